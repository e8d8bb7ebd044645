"""Short runs that choose a path, set its pace, and look for the modes that it misses."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from rbmix.arrays import Array
from rbmix.chains.annealing import Population, Route, anneal_forward, anneal_reverse, log_mean, log_sum, tuned
from rbmix.chains.paths import Clues, anchored_path, candidate_paths, expected_rates
from rbmix.chains.population import resample
from rbmix.engine import Engine
from rbmix.errors import InvalidValueError
from rbmix.likelihood.plan import Mode, Plan
from rbmix.likelihood.probes import hard_starts
from rbmix.messages import Tick
from rbmix.model import Natural, Path, base_model

_RUNS = 32
_KEPT_PROBES = 16
_MOST_ANCHORS = 8
_NEGLIGIBLE = np.log(1e-3)  # a mode with less of the mass changes no answer


@dataclass(frozen=True, eq=False)
class Pilot:
    plan: Plan
    roughness: float
    """The variance of a run's log weight times its steps, which is about constant."""
    data_probes: Array
    other_probes: Array
    """States that annealing might fail to reach, from which longer runs should be reversed."""
    cost: int
    is_named: bool
    """Whether the user chose the path, so that the plan may not be extended to the modes that it misses."""


class _Meter:
    """A tick that also adds up the steps."""

    def __init__(self, tick: Tick) -> None:
        self._tick, self.total = tick, 0

    def __call__(self, amount: float, status: str | None = None) -> None:
        self.total += int(amount)
        self._tick(amount, status)


def run_pilot(
    engine: Engine, form: Natural, clues: Clues, budget: int, rng: np.random.Generator, tick: Tick, path: str = "auto"
) -> Pilot:
    """Spends up to a fifth of `budget`, but never under some 20,000 steps. A named `path` is followed alone."""
    engine, meter = engine.local(), _Meter(tick)
    steps = int(np.clip(min(budget / 4000, sum(form.weights.shape)), 32, 1024))
    data, others = (_settled(engine, form, rows, steps // 4, rng, meter) for rows in hard_starts(form, clues, rng))
    trials = [_paced(engine, Route.even(*named), steps, rng, meter) for named in _paths(form, clues, path)]
    if path == "auto":
        routes = [_mode_around(engine, form, others[0], steps, rng, meter).route]
        if clues.rates is None:
            routes.append(_fitted(form, np.concatenate([trials[0][1].visible, others])))
        trials += [_paced(engine, route, steps, rng, meter) for route in routes]
    route, population = tuned(engine, _smoothest(engine, trials, data, steps, rng, meter), 2 * _RUNS, steps, rng, meter)
    if route.name == "fitted":  # its own rows are more like the model's than those that it was fitted to
        trials = [_paced(engine, _fitted(form, population.visible), steps, rng, meter), (route, population)]
        route = _smoothest(engine, trials, data, steps, rng, meter)
        route, population = tuned(engine, route, 2 * _RUNS, steps, rng, meter)

    probes = np.concatenate([data, others])
    own = population.visible[resample(population.log_weights, _RUNS, rng)]
    back, probed = np.split(anneal_reverse(engine, route, np.concatenate([own, probes]), steps, rng, meter), [_RUNS])
    suspects = [index for index in np.argsort(-probed) if probed[index] > back.mean() + 3 * back.std() + 1]
    modes, open_ = _missed_modes(engine, form, population, probes, suspects, steps, rng, meter)
    plan = Plan(route, modes if path == "auto" else ())

    variance = max(float(back.mean() - np.median(population.log_weights)), float(back.var()))
    ranked = len(data) + np.argsort(-probed[len(data) :])
    kept = probes[ranked[open_[ranked]][:_KEPT_PROBES]]
    return Pilot(plan, variance * steps, data[open_[: len(data)]], kept, meter.total, path != "auto")


def log_mass_around(
    engine: Engine, form: Natural, rows: Array, steps: int, rng: np.random.Generator, tick: Tick
) -> float:
    """Of the modes that hold these rows. It errs high: runs go in reverse, and a mode may be counted twice."""
    masses = []
    while len(rows):
        mode = _mode_around(engine, form, rows[0], steps, rng, tick)
        masses.append(np.median(anneal_reverse(engine, mode.route, np.repeat(rows[:1], 8, 0), steps, rng, tick)))
        rows = rows[1:][~mode.contains(rows[1:])]
    return log_sum(np.array(masses))


def _missed_modes(
    engine: Engine,
    form: Natural,
    population: Population,
    probes: Array,
    suspects: list[np.intp],
    steps: int,
    rng: np.random.Generator,
    tick: Tick,
) -> tuple[tuple[Mode, ...], Array]:
    """The suspects' modes that `population` lacks; and for each probe, False if its mode has no mass to speak of."""
    modes, open_ = [], np.ones(len(probes), bool)
    for _ in range(_MOST_ANCHORS):
        if not suspects:
            break
        mode = _mode_around(engine, form, probes[suspects[0]], steps, rng, tick)
        inside = mode.contains(probes) | (np.arange(len(probes)) == suspects[0])
        suspects = [index for index in suspects if not inside[index]]
        mass = _log_mass_in(mode, anneal_forward(engine, mode.route, _RUNS, steps // 2, rng, tick))
        if mass < population.log_partition + _NEGLIGIBLE:
            # Forward runs err low, by many nats in a rugged mode. Only runs that err high can clear it.
            most = np.median(anneal_reverse(engine, mode.route, probes[inside][:_RUNS], steps // 2, rng, tick))
            open_ &= ~inside | (most > population.log_partition + _NEGLIGIBLE)
        elif mass > _log_mass_in(mode, population) + 1:
            modes.append(mode)
    return tuple(modes), open_


def _paths(form: Natural, clues: Clues, name: str) -> list[tuple[str, Path]]:
    paths = candidate_paths(form, clues)
    if name != "auto" and name not in paths:
        needs = "data, or a model trained by rbmix" if name == "base_rates" else "a discrete model trained by rbmix"
        raise InvalidValueError(f'path="{name}" needs {needs}. Use path="auto".')
    return [named for named in paths.items() if name in ("auto", named[0])]


def _fitted(form: Natural, rows: Array) -> Route:
    return Route.even("fitted", Path((base_model(form, expected_rates(form, rows)), form)))


def _settled(engine: Engine, form: Natural, rows: Array, steps: int, rng: np.random.Generator, tick: Tick) -> Array:
    if not len(rows):
        return rows
    chains = engine.chains(form, rows, rng)
    chains.advance(steps, tick)
    return chains.visible


def _paced(engine: Engine, route: Route, steps: int, rng: np.random.Generator, tick: Tick) -> tuple[Route, Population]:
    """Each round looks closer at the stretch where the last one found the most change."""
    for length in (steps // 16, steps // 4, steps):
        route, population = tuned(engine, route, _RUNS, length, rng, tick)
    return route, population


def _smoothest(
    engine: Engine,
    trials: Sequence[tuple[Route, Population]],
    data: Array,
    steps: int,
    rng: np.random.Generator,
    tick: Tick,
) -> Route:
    """The route with the least gap between its two directions, when reversed from what *any* route or the data found.

    A route's own error bars look healthiest when it has lost a mode. Reversed from that mode, it shows a wide gap.
    """
    if len(trials) == 1:
        return trials[0][0]
    found = np.concatenate([population.visible for _, population in trials])
    softened = np.concatenate([population.log_weights for _, population in trials]) / 3  # keeps the light modes
    start = np.concatenate([found[resample(softened, _RUNS, rng)], data[: _RUNS // 2]])
    gaps = [
        anneal_reverse(engine, route, start, steps, rng, tick).mean() - np.median(population.log_weights)
        for route, population in trials
    ]
    # Earlier routes assume less, so a later one has to be clearly better; one that knows a single mode, far better.
    gaps = [
        max(0.0, gap) * (4 if route.name == "anchored" else 1) for (route, _), gap in zip(trials, gaps, strict=True)
    ]
    return next(route for (route, _), gap in zip(trials, gaps, strict=True) if gap <= 1.2 * min(gaps) + 0.3)


def _mode_around(engine: Engine, form: Natural, row: Array, steps: int, rng: np.random.Generator, tick: Tick) -> Mode:
    chains = engine.chains(form, np.repeat(row[None], _RUNS, 0), rng)
    chains.advance(steps // 8, tick)
    path = anchored_path(form, chains.visible, chains.hidden)
    chains.advance(steps // 8, tick)
    energies = path.models[0].visible_energy(chains.visible)
    # The constant leaves room for a rare flip or two in a mode so deep that these chains saw none.
    return Mode(Route.even("anchored", path), float(energies.max() + 4 * energies.std() + 12))


def _log_mass_in(mode: Mode, population: Population) -> float:
    return log_mean(np.where(mode.contains(population.visible), population.log_weights, -np.inf))
