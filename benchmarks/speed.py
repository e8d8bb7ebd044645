"""Sweeps and training beside scikit-learn, torch, JAX and rbms, as ratios within one run.

    python benchmarks/speed.py ../shared/data [--threads 1] [--only sweeps shapes training threads scaling streaming]

Public calls are timed whole, on a model built anew each time, so rbmix pays for its set-up; the peers' set-up and JAX's
compilation are not timed. Each figure is the median of three turns, taken in rotation after a warm-up, or one turn
where that is long. The process is confined to as many cores as it has threads, which is the only way to limit JAX.
Linux only.
"""

import argparse
import logging
import os
import re
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import numpy as np
from peers import SAMPLERS, rbms_trainer

import rbmix

CORES = sorted(os.sched_getaffinity(0))
SHAPES = [  # visible, symbols, hidden, chains, steps
    (16, 0, 8, 1024, 1000),
    (128, 0, 64, 1024, 200),
    (10_000, 0, 2000, 256, 20),
    (784, 0, 500, 1, 1000),
    (784, 0, 500, 16, 500),
    (784, 0, 500, 100_000, 3),
    (100, 21, 200, 1024, 20),
]


def medians(calls, turns=3):
    times = {name: [] for name in calls}
    for _ in range(turns):
        for name, call in calls.items():
            started = time.perf_counter()
            call()
            times[name].append(time.perf_counter() - started)
    return {name: float(np.median(values)) for name, values in times.items()}


def build(parameters):
    return rbmix.RBM(*parameters, visible_type="categorical" if parameters[0].ndim == 3 else "binary")


def rbmix_sampler(parameters, start, steps, threads):
    return lambda: (
        rbmix.sample(build(parameters), len(start), steps=steps, start=start, seed=0, threads=threads).visible
    )


def samplers(parameters, start, steps, threads):
    singles = [np.ascontiguousarray(array, np.float32) for array in (*parameters, start)]
    peers = {name: make for name, make in SAMPLERS.items() if parameters[0].ndim == 2 or name != "scikit-learn"}
    calls = {name: make(*singles, steps) for name, make in peers.items()}
    return {"rbmix": rbmix_sampler(parameters, start, steps, threads), **calls}


def check_marginals(threads):
    """Every sampler must reach the exact means of a small model, within five standard errors."""
    rng = np.random.default_rng(0)
    for shape in ((6,), (4, 3)):
        parameters = rng.normal(size=(*shape, 4)), rng.normal(size=shape), rng.normal(size=4)
        exact = rbmix.training.exact_expectation(build(parameters)).visible
        for name, call in samplers(parameters, np.zeros((20_000, shape[0])), 50, threads).items():
            rows = np.asarray(call()).astype(int)
            means = rows.mean(0) if len(shape) == 1 else np.eye(3)[rows].mean(0)
            assert np.abs(means - exact).max() < 5 * 0.5 / np.sqrt(len(rows)), name


def flip_rate(parameters, start):
    model = build(parameters)
    before = rbmix.sample(model, len(start), steps=10, start=start, seed=0)
    after = rbmix.sample(model, len(start), steps=1, start=before.visible, seed=1)
    return np.hstack([before.visible != after.visible, before.hidden != after.hidden]).mean()


def flipping_model(visible, symbols, hidden, target):
    """Gaussian weights and biases, scaled by bisection until about `target` of the units change in a sweep."""
    rng, shape = np.random.default_rng(0), (visible, symbols) if symbols else (visible,)
    weights = rng.normal(size=(*shape, hidden)) / (visible * hidden) ** 0.25
    biases = rng.normal(size=shape), rng.normal(size=hidden)
    start, low, high = rng.integers(2, size=(max(4, 4096 // visible), visible)), 0.05, 30.0
    for _ in range(7):
        scale = np.sqrt(low * high)
        parameters = [(scale * array).astype(np.float32) for array in (weights, *biases)]
        low, high = (scale, high) if flip_rate(parameters, start) > target else (low, scale)
    return parameters


def sweep_row(title, parameters, start, steps, threads):
    calls = samplers(parameters, start, steps, threads)
    is_long = len(start) * steps * parameters[0].size > 5e10
    if not is_long:
        medians(calls, turns=1)
    cost = {name: 1e6 * seconds / (len(start) * steps) for name, seconds in medians(calls, 1 if is_long else 3).items()}
    cells = [f"{cost[name]:.3g}" if name in cost else "" for name in ("rbmix", *SAMPLERS)]
    ratio = min(value for name, value in cost.items() if name != "rbmix") / cost["rbmix"]
    print(f"| {title} | {flip_rate(parameters, start[:64]):.0%} | {' | '.join(cells)} | {ratio:.1f} |", flush=True)


def sweep_header():
    print(f"\n| µs per sweep and chain | Flips | rbmix | {' | '.join(SAMPLERS)} | Ratio |\n{'|---' * 8}|")


def sweeps(mnist, trained, threads):
    sweep_header()
    sweep_row("`mnist_cd25_500`, 1,024 chains", trained, mnist[:1024], 100, threads)
    untrained = np.random.default_rng(0).normal(0, 0.01, (784, 500)), np.zeros(784), np.zeros(500)
    sweep_row("Untrained, 1,024 chains", untrained, mnist[:1024], 50, threads)


def shapes(mnist, trained, threads):
    sweep_header()
    for visible, symbols, hidden, chains, steps in SHAPES:
        start = np.random.default_rng(0).integers(2, size=(chains, visible), dtype=np.uint8)
        title = " × ".join(f"{size:,}" for size in (visible, symbols, hidden) if size)
        title += f", {chains:,} chain{'s' * (chains > 1)}, {steps:,} steps"
        for target in (0.08, 0.495):
            sweep_row(title, flipping_model(visible, symbols, hidden, target), start, steps, threads)


def training(mnist, trained, threads):
    from sklearn.neural_network import BernoulliRBM

    def ours(rows, steps, epochs):
        return lambda: rbmix.train(rows, 500, steps=steps, epochs=epochs, batch_size=100, seed=0, threads=threads)

    ours(mnist[:200], 1, 1)()
    print("\n| Training on MNIST, batches of 100 | rbmix | Peer | Ratio |\n|---|---|---|---|")
    with rbms_trainer(mnist, 500, updates=1000, steps=10, batch_size=100, learning_rate=0.05) as rbms:
        long_chains = medians({"rbmix": ours(mnist, 10, 2), "rbms": rbms})
    singles = mnist.astype(np.float32)
    theirs = BernoulliRBM(500, batch_size=100, n_iter=3, random_state=0)
    short_chains = medians({"rbmix": ours(mnist, 1, 3), "scikit-learn": lambda: theirs.fit(singles)})
    for title, times in (("PCD-10, 2 epochs", long_chains), ("PCD-1, 3 epochs", short_chains)):
        (_, own), (peer, other) = times.items()
        print(f"| {title} | {own:.1f} s | {peer}, {other:.1f} s | {other / own:.1f} |", flush=True)


def two_threads(mnist, trained, threads):
    os.sched_setaffinity(0, CORES)
    for steps, turns in ((100, 15), (1000, 5)):
        times = medians({count: rbmix_sampler(trained, mnist[:1024], steps, count) for count in (1, 2)}, turns)
        print(f"Two threads against one, `mnist_cd25_500`, {steps:,} steps: {times[1] / times[2]:.2f}", flush=True)
    os.sched_setaffinity(0, CORES[:threads])


def scaling(mnist, trained, threads):
    def train(rows):
        return lambda: rbmix.train(rows, 500, epochs=1, steps=1, seed=0, threads=threads)

    pairs = {
        "chains": [rbmix_sampler(trained, mnist[:count], 100, threads) for count in (1024, 10_240)],
        "steps": [rbmix_sampler(trained, mnist[:1024], steps, threads) for steps in (100, 1000)],
        "rows": [train(rows) for rows in (mnist, np.tile(mnist, (10, 1)))],
    }
    for name, calls in pairs.items():
        times = medians(dict(enumerate(calls)))
        print(f"Ten times the {name}: {times[1] / times[0]:.1f} times as long", flush=True)


def streaming(mnist, trained, threads):
    """The peak is read by the process itself: a child's `ru_maxrss` starts from its parent's."""
    program = "import rbmix.cli as c; c.app(standalone_mode=False); print(open('/proc/self/status').read())"
    with tempfile.TemporaryDirectory() as folder:
        model, rows = Path(folder, "model.safetensors"), Path(folder, "rows.npy")
        rbmix.save(build(trained), model)
        arguments = ["sample", model, "--count", "1000000", "--steps", "10", "-o", rows]
        status = subprocess.run([sys.executable, "-c", program, *arguments], capture_output=True, text=True, check=True)
        peak = int(re.search(r"VmHWM:\s*(\d+)", status.stdout)[1]) / 1000
        print(f"Peak memory for {len(np.load(rows, mmap_mode='r')):,} samples written to a file: {peak:.0f} MB")


def main():
    parts = {"sweeps": sweeps, "shapes": shapes, "training": training, "scaling": scaling, "threads": two_threads}
    parts["streaming"] = streaming
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("data", type=Path)
    parser.add_argument("--threads", type=int, default=1)
    parser.add_argument("--only", nargs="+", choices=parts, default=list(parts))
    options = parser.parse_args()
    logging.getLogger("rbmix").setLevel(logging.ERROR)
    os.sched_setaffinity(0, CORES[: options.threads])

    import threadpoolctl
    import torch

    torch.set_num_threads(options.threads)
    threadpoolctl.threadpool_limits(options.threads)
    cpu = Path("/proc/cpuinfo").read_text()
    print(
        re.findall(r"model name\s*: (.*)", cpu)[:1],
        "AVX-512" if "avx512f" in cpu else "AVX2",
        options.threads,
        "thread(s)",
    )
    check_marginals(options.threads)
    mnist = np.load(options.data / "sets" / "binarized_mnist.npz")["train"]
    arrays = np.load(options.data / "models" / "mnist_cd25_500.npz")
    for name in options.only:
        parts[name](mnist, [arrays[key] for key in ("W", "vbias", "hbias")], options.threads)


if __name__ == "__main__":
    main()
