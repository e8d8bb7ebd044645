"""Putting the masses of a model's modes right after a stage of training.

Chains that cannot cross between modes say nothing about their masses, which can then drift by tens of nats. Annealed
rows do weigh the modes, and a very small change of all the parameters moves mass between distant modes without changing
their shapes. So the likelihood is maximised over small changes, with annealed rows standing for the model (Geyer and
Thompson 1992).
"""

from collections.abc import Callable
from dataclasses import replace

import numpy as np

from rbmix.arrays import Array, Floats
from rbmix.chains.annealing import log_sum, shares
from rbmix.chains.population import effective_size
from rbmix.engine import fill_missing
from rbmix.likelihood.exact import exact_samples
from rbmix.model import Natural
from rbmix.model.units import Gaussian
from rbmix.training.feed import generator
from rbmix.training.job import Job
from rbmix.training.state import State, Trainee
from rbmix.training.strata import stratified_population
from rbmix.training.tracking import is_cheaper_to_enumerate

_MOST_ROWS, _MOST_ENTRIES = 4000, 2**23
_ANNEALINGS = 2, 3
"""After a stage of the search, and after a final one."""
_MOST_STEPS, _SMALL_GAIN, _SETTLED_GAIN = 16, 0.3, 0.01
_RIDGE = 0.02
"""Directions with less than this share of the variance of x·yᵀ hold noise, not modes."""
_TRUSTED_CHANGE = 8.0
"""In a row's ln p. Rows drawn from one model say nothing about another that is further away."""


def reweighed(job: Job, state: State, budget: int) -> Trainee:
    """Each annealing takes about `budget` steps."""
    trainee, rng = state.trainee, generator(job.seed, "reweighing", state.update)
    model, count = trainee.model, int(np.clip(_MOST_ENTRIES / sum(job.initial.weights.shape), 256, _MOST_ROWS))
    feed = job.batches(state.stage).feed.at_most(count, rng)
    rows = fill_missing(job.base, given := feed.take(slice(None)), rng)
    if feed.rows.has_missing:
        clamped = job.engine.chains(model, rows, rng, clamp=~np.isnan(given))
        clamped.advance(state.pace.steps)
        rows = clamped.visible
    weights = feed.weights / feed.weights.sum()
    if is_cheaper_to_enumerate(model, budget):
        return replace(trainee, model=_by_exact_rows(job, model, rows, weights, count, rng))
    drawn, log_weights = rows[:0], np.zeros(0)
    for _ in range(_ANNEALINGS[state.stage.is_final]):
        fresh = stratified_population(job.engine, model, rows, job.rates, budget, rng)
        drawn = np.concatenate([drawn, fresh.visible])
        log_weights = np.concatenate([log_weights, _by_worth(fresh.log_weights)])
        moved = _fitted(model, rows, weights, drawn, log_weights)
        model, log_weights = moved, _by_worth(log_weights + model.free_energy(drawn) - moved.free_energy(drawn))
    return replace(trainee, model=model)


def _by_worth(log_weights: Floats) -> Floats:
    """Scaled to add up to their effective number, which is how much they should count beside others."""
    return log_weights - log_sum(log_weights) + float(np.log(effective_size(shares(log_weights))))


def _fitted(model: Natural, rows: Array, weights: Floats, drawn: Array, log_weights: Floats) -> Natural:
    """Steps for as long as the drawn rows, weighed anew each time, show a gain."""
    for _ in range(_MOST_STEPS):
        step, effects, gain = _best_step(model, rows, weights, drawn, log_weights)
        moved = _moved(model, step, _TRUSTED_CHANGE / max(_TRUSTED_CHANGE, np.ptp(effects)))
        model, log_weights = moved, log_weights + model.free_energy(drawn) - moved.free_energy(drawn)
        if gain < _SMALL_GAIN:
            break
    return model


def _by_exact_rows(
    job: Job, model: Natural, rows: Array, weights: Floats, count: int, rng: np.random.Generator
) -> Natural:
    reach, growth, last = _TRUSTED_CHANGE, 2.0, np.zeros(len(rows))
    for _ in range(_MOST_STEPS):
        drawn = exact_samples(job.engine, model, count, rng)[0]
        step, effects, gain = _best_step(model, rows, weights, drawn, np.zeros(count))
        # A mode that is missing from the drawn rows may be far off: double the reach until past it, then halve it.
        growth = 0.5 if effects @ last < 0 else growth
        reach, last = max(_TRUSTED_CHANGE, reach * growth) if last.any() else reach, effects
        model = _moved(model, step, reach / np.ptp(effects) if np.ptp(effects) > _TRUSTED_CHANGE else 1.0)
        if gain < _SETTLED_GAIN + 1 / (2 * _RIDGE * count):  # the most that noise alone gains
            break
    return model


def _moved(model: Natural, step: dict[str, Floats], share: float) -> Natural:
    return replace(model, **{name: getattr(model, name) + share * change for name, change in step.items()})


def _best_step(
    model: Natural, rows: Array, weights: Floats, drawn: Array, log_weights: Floats
) -> tuple[dict[str, Floats], Floats, float]:
    """The change of each parameter, its effect on each row's −F, and the gain in the mean log-likelihood.

    With x and y centred and given a last entry of 1, a change D adds xᵀDy to a row's −F, to first order.
    """
    from scipy.optimize import minimize

    # Under Gaussian units the hidden biases alone move mass, while any other change would move the centres.
    is_moved = not isinstance(model.visible, Gaussian)
    layers: list[Callable[[Array], Floats]] = [lambda some: model.visible.features(some) * is_moved, model.hidden_mean]
    mu, nu = centres = [weights @ layer(rows) for layer in layers]
    (seen_x, x), (seen_y, y) = (
        [np.c_[layer(some) - centre, np.ones(len(some))] for some in (rows, drawn)]
        for layer, centre in zip(layers, centres, strict=True)
    )
    target = seen_x.T @ (weights[:, None] * seen_y)
    ridge = _RIDGE * (weights @ ((seen_x**2).sum(1) * (seen_y**2).sum(1)) - (target**2).sum() + 1)

    def tilted(change: Floats) -> Floats:
        return np.asarray(log_weights + (x @ change * y).sum(1) - (change * target).sum())

    def loss(flat: Floats) -> tuple[float, Floats]:
        tilt = tilted(flat.reshape(target.shape))
        slope = x.T @ (shares(tilt)[:, None] * y) - target
        return log_sum(tilt) + ridge * float(flat @ flat) / 2, slope.ravel() + ridge * flat

    options = {"maxiter": 30, "maxcor": 5, "ftol": 1e-5}
    change = minimize(loss, np.zeros(target.size), jac=True, method="L-BFGS-B", options=options).x.reshape(target.shape)
    pairs, effects = change[:-1, :-1], (seen_x @ change * seen_y).sum(1)
    step = {"weights": pairs, "visible_bias": change[:-1, -1] - pairs @ nu, "hidden_bias": change[-1, :-1] - mu @ pairs}
    return step, effects - weights @ effects, log_sum(log_weights) - log_sum(tilted(change))
