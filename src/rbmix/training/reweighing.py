"""Putting the masses of a model's modes right after a stage of training.

Chains that cannot cross between modes say nothing about their masses, which can then drift by tens of nats. Annealed
or enumerated rows do weigh the modes.
"""

from dataclasses import replace

import numpy as np

from rbmix.arrays import Array, Floats
from rbmix.chains.annealing import Population, log_sum
from rbmix.engine import fill_missing
from rbmix.likelihood.exact import exact_samples
from rbmix.model import Natural
from rbmix.training.feed import generator
from rbmix.training.job import Job
from rbmix.training.state import State, Trainee
from rbmix.training.strata import Strata
from rbmix.training.tilts import RIDGE, Tilts
from rbmix.training.tracking import is_cheaper_to_enumerate

_MOST_ROWS, _MOST_ENTRIES, _REGRESSED_ROWS = 4000, 2**23, 1500
_EXACT_ROUNDS, _ROUNDS = 16, 5
_ROUGH_SHARE, _LAST_SHARE = 0.4, 2.0
"""Of the budget: for a round, and for the one that ends a final stage."""
_SMALL_GAIN, _SETTLED_GAIN = 0.5, 0.01
_TRUSTED_CHANGE = 8.0
"""In a row's ln p. Rows drawn from one model say nothing about another that is further away."""


def reweighed(job: Job, state: State, budget: int) -> Trainee:
    trainee, rng = state.trainee, generator(job.seed, "reweighing", state.update)
    model, count = trainee.model, int(np.clip(_MOST_ENTRIES / sum(job.initial.weights.shape), 256, _MOST_ROWS))
    feed = job.batches(state.stage).feed.at_most(count, rng)
    rows, weights = fill_missing(job.base, given := feed.take(slice(None)), rng), feed.weights / feed.weights.sum()
    if feed.rows.has_missing:
        clamped = job.engine.chains(model, rows, rng, clamp=~np.isnan(given))
        clamped.advance(state.pace.steps)
        rows = clamped.visible
    if is_cheaper_to_enumerate(model, budget):
        return replace(trainee, model=_by_exact_rows(job, model, rows, weights, count, rng))

    strata = Strata(model.visible, rows, rng)
    for _ in range(_ROUNDS):
        drawn = strata.population(job.engine, model, job.rates, int(_ROUGH_SHARE * budget), rng)
        model, gain = _improved(model, strata, rows, weights, drawn, rng)
        if gain < _SMALL_GAIN:
            break
    if state.stage.is_final:
        drawn = strata.population(job.engine, model, job.rates, int(_LAST_SHARE * budget), rng)
        model = _improved(model, strata, rows, weights, drawn, rng)[0]
    return replace(trainee, model=model)


def _improved(
    model: Natural, strata: Strata, rows: Array, weights: Floats, drawn: Population, rng: np.random.Generator
) -> tuple[Natural, float]:
    """And the expected gain. Clusters that are far off are raised or lowered as wholes; finer faults come after."""
    tilts, cells = Tilts(model, rows, weights), strata.cells(drawn.visible)
    wanted = np.bincount(strata.cells(rows), weights, len(strata)) + 1e-9
    masses = np.array([log_sum(np.where(cells == cell, drawn.log_weights, -np.inf)) for cell in range(len(strata))])
    masses = np.maximum(masses, masses[masses > -np.inf].min()) - log_sum(masses)
    shortfalls = np.log(wanted) - masses
    if (gain := float(wanted @ shortfalls)) > _SMALL_GAIN:
        both = np.concatenate([rng.permutation(some)[:_REGRESSED_ROWS] for some in (rows, drawn.visible)])
        return tilts.applied(tilts.raising(both, shortfalls[strata.cells(both)])), gain
    change, gain = tilts.likeliest(drawn.visible, drawn.log_weights)
    return tilts.applied(change * _TRUSTED_CHANGE / max(_TRUSTED_CHANGE, np.ptp(tilts.effects(change)))), gain


def _by_exact_rows(
    job: Job, model: Natural, rows: Array, weights: Floats, count: int, rng: np.random.Generator
) -> Natural:
    reach, growth, last = _TRUSTED_CHANGE, 2.0, np.zeros(len(rows))
    for _ in range(_EXACT_ROUNDS):
        tilts = Tilts(model, rows, weights)
        change, gain = tilts.likeliest(exact_samples(job.engine, model, count, rng)[0], np.zeros(count))
        effects = tilts.effects(change)
        # A mode that is missing from the drawn rows may be far off: double the reach until past it, then halve it.
        growth = 0.5 if effects @ last < 0 else growth
        reach, last = max(_TRUSTED_CHANGE, reach * growth) if last.any() else reach, effects
        model = tilts.applied(change * (reach / np.ptp(effects) if np.ptp(effects) > _TRUSTED_CHANGE else 1.0))
        if gain < _SETTLED_GAIN + 1 / (2 * RIDGE * count):  # the most that noise alone gains
            break
    return model
