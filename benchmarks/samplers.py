"""Effective samples per second of a model's slowest mode, for each sampler, beside rbms's tempering.

    python benchmarks/samplers.py ../shared/data [--only snp805 ...] [--seconds 5] [--threads 2]

The mode is the slowest linear function of plain Gibbs chains started at the data. Chains run for a fixed time, and
earn one effective sample for each integrated autocorrelation time, which short runs tend to underestimate.
A population earns the effective count of its families.
Choosing paths and ladders is not timed. rbms is measured if it can be imported; it is no dependency of rbmix.
"""

import argparse
import importlib.util
import time
from pathlib import Path

import numpy as np
from peers import import_rbms

import rbmix
from rbmix.chains.annealing import Route
from rbmix.chains.paths import candidate_paths, gather_clues
from rbmix.chains.population import anneal_population, effective_count, resample
from rbmix.chains.slow_modes import fit_slow_modes
from rbmix.engine import open_engine
from rbmix.generation.job import Job
from rbmix.generation.tempered import STEPS_PER_ROUND, annealed_ladders, fitted_rungs
from rbmix.io import conform
from rbmix.likelihood.pilot import run_pilot
from rbmix.model import natural

MODELS = ("mnist_cd25_500", "mnist_sgd_500", "mnist_centering_500", "mnist_fang_500", "snp805")
CHAINS, LADDERS, ANNEALING_STEPS, POPULATION = 128, 8, 500, 1024


def load(folder, name, threads):
    rows = np.load(folder / "sets" / f"{'snp805' if name == 'snp805' else 'binarized_mnist'}.npz")["train"]
    if name == "snp805":
        return rbmix.train(rows, 100, epochs=100, seed=0, threads=threads).model, rows
    return rbmix.from_arrays(dict(np.load(folder / "models" / f"{name}.npz"))), rows


def slowest_mode(job):
    """A function from rows to their place along the mode, in units of its spread over chains."""
    chains, draws = job.engine.chains(job.form, job.clues.rows[:CHAINS], job.rng), []
    for _ in range(24):
        chains.advance(50)
        draws.append(chains.visible)
    settled = np.stack(draws[8:], 1)
    modes = fit_slow_modes([settled], 1)
    spread = modes.project(settled).std()
    return lambda rows: modes.project(rows)[:, 0] / spread


def chain_rate(advance, mode, seconds):
    """`advance` takes a few steps and returns rows. Only it is timed."""
    advance()
    series, spent = [], 0.0
    while spent < seconds or len(series) < 4:
        started = time.perf_counter()
        rows = advance()
        spent += time.perf_counter() - started
        series.append(mode(rows))
    return np.size(series) / integrated_time(np.array(series)) / spent


def integrated_time(series):
    """Of (draw, chain). Correlations come from the distance moved, so chains stuck apart earn nothing."""
    total, variance = 1.0, max(1.0, series.var())
    for lag in range(1, len(series) // 2 + 1):
        correlation = 1 - ((series[lag:] - series[:-lag]) ** 2).mean() / (2 * variance)
        if correlation < 0.05:
            return total
        total += 2 * correlation
    return total - 2 * correlation * lag / np.log(min(correlation, 1 - 1e-9))  # the rest, if it decays as so far


def gibbs(job, route, mode, seconds):
    chains = job.engine.chains(job.form, job.clues.rows[:CHAINS], job.rng)
    chains.advance(200)
    return chain_rate(lambda: (chains.advance(20), chains.visible)[1], mode, seconds)


def tempering(job, route, mode, seconds):
    ladders = annealed_ladders(job, route, fitted_rungs(job, route, ANNEALING_STEPS), LADDERS, ANNEALING_STEPS)
    return chain_rate(lambda: (ladders.advance(2, STEPS_PER_ROUND), ladders.visible)[1], mode, seconds)


def population(job, route, mode, seconds):
    started = time.perf_counter()
    runs = anneal_population(job.engine, route, POPULATION, ANNEALING_STEPS, job.rng)
    parents = resample(runs.log_weights, POPULATION, job.rng)
    chains = job.engine.chains(job.form, runs.visible[parents], job.rng)
    chains.advance(ANNEALING_STEPS // 2)
    return effective_count(mode(chains.visible), runs.families[parents]) / (time.perf_counter() - started)


def rbms_tempering(job, route, mode, seconds):
    """rbms's own sweeps and swaps, on a ladder of temperatures fitted by rbmix: its ladder search fails in 0.6.0."""
    import torch

    rbms = import_rbms()
    from rbms.sampler.pt import swap_configurations

    torch.set_num_threads(job.engine.threads)
    route = Route.even("uniform", candidate_paths(job.form, job.clues)["uniform"])
    rungs = fitted_rungs(job, route, ANNEALING_STEPS)
    states = annealed_ladders(job, route, rungs, LADDERS, ANNEALING_STEPS).states
    arrays = (job.form.weights, job.form.visible_bias, job.form.hidden_bias)
    peer = rbms.BBRBM(*(torch.tensor(array, dtype=torch.float32) for array in arrays))
    chains = [
        peer.init_chains(LADDERS, start_v=torch.tensor(rows, dtype=torch.float32)) for rows in states.swapaxes(0, 1)
    ]

    def advance():
        for rung, beta in enumerate(rungs):
            chains[rung] = peer.sample_state(chains=chains[rung], n_steps=STEPS_PER_ROUND, beta=float(beta))
        chains[:] = swap_configurations(chains, peer, torch.tensor(rungs))[0]
        return chains[-1]["visible"].numpy()

    return chain_rate(advance, mode, seconds)


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("data", type=Path, help="the folder with sets/ and models/")
    parser.add_argument("--only", nargs="+", choices=MODELS, default=MODELS)
    parser.add_argument("--seconds", type=float, default=5)
    parser.add_argument("--threads", type=int)
    arguments = parser.parse_args()
    samplers = {"Gibbs": gibbs, "Tempering": tempering, "Population": population}
    if importlib.util.find_spec("rbms"):
        samplers["rbms tempering"] = rbms_tempering
    print("| Model | Path |", " | ".join(samplers), "|\n|" + "---|" * (2 + len(samplers)))
    for name in arguments.only:
        model, rows = load(arguments.data, name, arguments.threads)
        form, rng = natural(model), np.random.default_rng(0)
        with open_engine(arguments.threads) as engine:
            job = Job(engine, form, gather_clues(form, conform(rows, model), model.info, rng), 1, 0.01, 10**6, rng)
            route = run_pilot(engine, form, job.clues, job.budget, rng, lambda *_: None).plan.main
            mode = slowest_mode(job)
            rates = [f"{sampler(job, route, mode, arguments.seconds):.3g}" for sampler in samplers.values()]
        print(f"| `{name}` | {route.name} |", " | ".join(rates), "|", flush=True)


if __name__ == "__main__":
    main()
