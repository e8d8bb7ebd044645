"""The log-likelihood during a run: followed cheaply from record to record, and measured afresh after a stage."""

from dataclasses import replace

import numpy as np

from rbmix.arrays import Array, Floats
from rbmix.chains.annealing import Route, anneal_forward, anneal_reverse, log_mean, log_mean_error
from rbmix.engine import fill_missing, independent_rows
from rbmix.io import Rows
from rbmix.likelihood.exact import enumeration_cost, exact_log_partition
from rbmix.likelihood.partition import estimate_log_partition
from rbmix.model import ModelInfo, Natural, Path, base_model, independent_log_partition
from rbmix.model.units import Gaussian
from rbmix.training.columns import independent_log_likelihood
from rbmix.training.feed import Feed, generator
from rbmix.training.job import Job
from rbmix.training.pace import is_slow
from rbmix.training.state import State
from rbmix.training.strata import Strata

_RUNS, _PLAIN_STEPS = 32, 10_000
_CHEAP_ENUMERATION = 2**21
_CLAMPED_ANNEALING = 64
_BLOCK = 512
_LARGEST_ERROR, _TELLING_ERROR = 0.7, 0.3
_STRATIFIED_STEPS = 50_000


def is_cheaper_to_enumerate(model: Natural, steps: int) -> bool:
    return enumeration_cost(model) <= 100 * steps


def followed(job: Job, state: State, budget: int) -> State:
    """Anneal from the last record's model to this one and back, in about `budget` steps.

    Errors add up from record to record. Once they are large, independent units are tried as the start instead.
    Frozen chains do not stand for the model, so then each cluster of the data is weighed afresh.
    """
    model, rng = state.trainee.model, generator(job.seed, "tracking", state.update)
    if enumeration_cost(model) <= _CHEAP_ENUMERATION:
        return replace(state, tracked=model, log_partition=exact_log_partition(job.engine, model))
    if job.settings.minds_modes and is_slow(state.pace):
        rows = fill_missing(job.base, job.searched.draw(_BLOCK, rng), rng)
        found = Strata(model.visible, rows, rng).population(
            job.engine, model, job.rates, max(budget, _STRATIFIED_STEPS), rng
        )
        if found.error < _TELLING_ERROR:
            return _with_log_partition(state, found.log_partition, found.error)
    moved = _bridged(job, state, budget, rng)
    if moved.log_partition_error < _LARGEST_ERROR or state.tracked_rows is None:
        return moved
    base = base_model(model, job.rates)
    afresh = replace(
        state, tracked=base, tracked_rows=None, log_partition=independent_log_partition(base), log_partition_error=0.0
    )
    return min(moved, _bridged(job, afresh, budget, rng), key=lambda found: found.log_partition_error)


def _bridged(job: Job, state: State, budget: int, rng: np.random.Generator) -> State:
    """Forward annealing errs low and reverse high, so ln Z moves by their mean.

    Each direction starts from training's own chains: one that went on from the other would share its missed modes.
    """
    model, earlier, rows, log_z = state.trainee.model, state.tracked, state.tracked_rows, state.log_partition
    if isinstance(earlier.visible, Gaussian) and isinstance(model.visible, Gaussian):  # Z ∝ s, at fixed features
        ratio = model.visible.scale / earlier.visible.scale
        earlier, log_z = replace(earlier, visible=model.visible), log_z + float(np.log(ratio).sum())
        rows = None if rows is None else rows * ratio
    rows = independent_rows(earlier, _RUNS, rng) if rows is None else rows
    chains = job.engine.chains(Path((earlier, model)), rows, rng)
    chains.positions[:] = 0
    schedule = np.linspace(0, 1, max(16, budget // (2 * _RUNS)) + 1)
    forward = chains.anneal(schedule[1:])
    chains.restart(rows := _model_rows(state))
    low, high = log_mean(forward), -log_mean(chains.anneal(schedule[-2::-1]))
    error = state.log_partition_error + abs(high - low) / 2 + log_mean_error(forward)
    return replace(
        state, tracked=model, tracked_rows=rows, log_partition=log_z + (low + high) / 2, log_partition_error=error
    )


def _model_rows(state: State) -> Array:
    rows = state.trainee.chains["visible"]
    return np.resize(rows, (_RUNS, rows.shape[1]))


def measured(job: Job, state: State, budget: int) -> State:
    """Anneal from independent units. The error reaches up to the top of the interval, which is what a score fears."""
    model, rng = state.trainee.model, generator(job.seed, "measuring", state.update)
    estimate = estimate_log_partition(
        job.engine,
        model,
        rng,
        rows=Rows(fill_missing(job.base, job.searched.draw(_BLOCK, rng), rng)),
        info=None if isinstance(model.visible, Gaussian) else ModelInfo(base_rates=job.rates),
        budget=budget,
        method="exact" if is_cheaper_to_enumerate(model, budget) else "annealing",
    )
    return _with_log_partition(state, estimate.value, estimate.high - estimate.value)


def _with_log_partition(state: State, value: float, error: float) -> State:
    model, rows = state.trainee.model, _model_rows(state)
    return replace(state, tracked=model, tracked_rows=rows, log_partition=value, log_partition_error=error)


def annealing_gap(job: Job, state: State, budget: int) -> float:
    """How far apart the plainest annealing leaves ln Z: forward from the base rates, and back from the data.

    It is large where that path has a phase transition, which whoever is given the bare weights will meet.
    """
    model, rng = state.trainee.model, generator(job.seed, "gap", state.update)
    if is_cheaper_to_enumerate(model, budget) or isinstance(model.visible, Gaussian):
        return 0.0
    route, steps = Route.even("base_rates", Path((job.base, model))), min(_PLAIN_STEPS, budget // (2 * _RUNS))
    rows = fill_missing(job.base, job.searched.draw(budget // (2 * steps), rng), rng)
    forward = anneal_forward(job.engine, route, len(rows), steps, rng).log_partition
    return max(0.0, float(anneal_reverse(job.engine, route, rows, steps, rng).mean()) - forward)


def log_likelihood(job: Job, state: State, feed: Feed) -> float:
    """The weighted mean over the rows, in the user's units, of the model whose ln Z the state holds."""
    rng = generator(job.seed, "scoring")
    parts = []
    for first in range(0, len(feed), _BLOCK):
        rows = feed.take(slice(first, first + _BLOCK))
        stretch = 0.0 if feed.standardiser is None else ~np.isnan(rows) @ np.log(feed.standardiser.spread)
        parts.append(_unnormalised(job, state.tracked, rows, feed.rows.has_missing, rng) - stretch)
    return float(np.average(np.concatenate(parts), weights=feed.weights)) - state.log_partition


def _unnormalised(job: Job, model: Natural, rows: Array, has_missing: bool, rng: np.random.Generator) -> Floats:
    """ln Σ e^−F over the missing entries, by one short annealing run for each row, which errs low."""
    if not has_missing:
        return np.asarray(-model.free_energy(model.visible.realise(rows, rng)))
    base, missing = base_model(model, job.rates), np.isnan(rows)
    given = np.where(missing, np.nan, fill_missing(base, rows, rng))
    route = Route.even("base_rates", Path((base, model)))
    gains = route.start(job.engine, len(rows), rng, given).anneal(route.schedule(_CLAMPED_ANNEALING)[1:])
    return independent_log_partition(base) + independent_log_likelihood(base, given) + gains
