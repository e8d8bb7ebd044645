"""Annealing in both directions, and what their agreement says about ln Z."""

from dataclasses import dataclass, replace

import numpy as np

from rbmix.arrays import Floats
from rbmix.chains.annealing import Population, log_mean, log_mean_error
from rbmix.chains.population import resample
from rbmix.engine import Engine
from rbmix.likelihood.pilot import Pilot, log_mass_around
from rbmix.messages import Tick

_ERRORS = 3
_TOLERANCE = 0.1
_DATA_TOLERANCE = 0.3  # wider, as the data's modes need not have the model's proportions
_MOST_WEIGHED, _WEIGHING_STEPS = 24, 1000
_LIGHT = np.log(0.15)  # missed modes with less of the mass only widen the interval by that much
_WANTED_VARIANCE = 0.4  # of a log weight; below this, more runs buy as much as longer ones


@dataclass(frozen=True)
class Reading:
    value: float
    error: float

    def exceeds(self, other: "Reading", tolerance: float = _TOLERANCE) -> bool:
        return self.value - other.value > _ERRORS * float(np.hypot(self.error, other.error)) + tolerance


@dataclass(frozen=True)
class Passes:
    steps: int
    forward: Reading
    value: float
    low: float
    high: float
    doubts: tuple[str, ...]
    """Signs that annealing misses part of the model."""
    cost: int


def runs_in_passes(pilot: Pilot, count: int) -> int:
    return 2 * count + len(pilot.data_probes) + len(pilot.other_probes)


def both_ways(engine: Engine, pilot: Pilot, count: int, steps: int, rng: np.random.Generator, tick: Tick) -> Passes:
    """`count` forward runs; then reverse runs from where they ended, from the data, and from the other probes."""
    population = pilot.plan.forward(engine, count, steps, rng, tick)
    ends = population.visible[resample(population.log_weights, count, rng)]
    start = np.concatenate([ends, pilot.data_probes, pilot.other_probes])
    own, probed = np.split(pilot.plan.reverse(engine, start, steps, rng, tick), [len(ends)])

    forward, reverse = Reading(population.log_partition, population.error), _reverse_reading(population, own)
    low = min(reading.value - _ERRORS * reading.error for reading in (forward, reverse))
    high = max(reading.value + _ERRORS * reading.error for reading in (forward, reverse))
    doubts = []
    if reverse.exceeds(forward) or forward.exceeds(reverse):
        doubts.append(f"Forward annealing gives ln Z = {forward.value:.2f}, but reverse gives {reverse.value:.2f}.")
    if len(pilot.data_probes):
        from_data = _reverse_reading(population, probed[: len(pilot.data_probes)])
        high = max(high, from_data.value)
        if from_data.exceeds(forward, _DATA_TOLERANCE):
            high = max(high, from_data.value + _ERRORS * from_data.error)
            doubts.append(
                f"Forward annealing gives ln Z = {forward.value:.2f}, but reverse from the data {from_data.value:.2f}."
            )
    # A mean over reverse runs hides a missed mode unless nearly all of them start in it, so look at single runs.
    if (missed := probed > own.max() + 4 * own.std() + 2).any():
        rows, form, mass = start[len(ends) :][missed], pilot.plan.main.path.target, np.inf
        if pilot.is_named and len(rows) <= _MOST_WEIGHED:
            mass = log_mass_around(engine.local(), form, rows, min(steps, _WEIGHING_STEPS), rng, tick)
        if mass < forward.value + _LIGHT:
            high = float(np.logaddexp(high, mass))
        else:
            high = max(high, float(probed.max()))
            doubts.append(
                "Some states lie in a mode that annealing does not reach, and that may hold much of the mass."
            )
    trust = (reverse.error**2 + 1e-12) / (forward.error**2 + reverse.error**2 + 2e-12)
    value = trust * forward.value + (1 - trust) * reverse.value
    unseen = _ERRORS / count  # the share of the mass that so many runs could all have missed by chance
    cost = steps * runs_in_passes(pilot, count)
    return Passes(steps, forward, value, low - unseen, high + unseen, tuple(doubts), cost)


def lengthened(
    engine: Engine,
    pilot: Pilot,
    count: int,
    budget: int,
    width: float,
    rng: np.random.Generator,
    tick: Tick,
    longest: float = np.inf,
) -> Passes:
    """Longer and more runs until the interval is narrower than `width` and free of doubt, or a limit is met."""
    steps, spent = max(64, int(pilot.roughness / _WANTED_VARIANCE)), 0
    while True:
        affordable = (budget - spent) // runs_in_passes(pilot, count)
        steps = int(min(steps, longest))
        if is_last := 3 * steps > affordable:  # no room would be left for a better try, so spend everything
            steps = int(min(longest, affordable, max(steps / 2, affordable / 3)))
            count = max(count, ((budget - spent) // max(16, steps) - runs_in_passes(pilot, 0)) // 2)
        steps = max(16, steps)
        passes = both_ways(engine, pilot, count, steps, rng, tick)
        spent += passes.cost
        excess = (passes.high - passes.low) / width
        if is_last or (excess < 1 and not passes.doubts) or steps + 1 > longest:
            return replace(passes, cost=spent)
        if passes.doubts or count * passes.forward.error**2 > 1:
            steps *= 2
        # Modes of unequal mass spread the weights however long the runs are; only more runs help there.
        room = (budget - spent) / (steps * runs_in_passes(pilot, count))
        count = int(count * np.clip(min(1.5 * excess**2, room), 1, 2 if passes.doubts else 8))


def _reverse_reading(forward: Population, log_weights: Floats) -> Reading:
    """Z = Pr(a forward run is in A) / E[1/Ẑ; a reverse run is in A], for any set A of runs.

    Forward runs that end in a mode of no mass have no counterpart in reverse, so A leaves out the weights that no
    reverse run came near. Where the directions do not overlap at all, A is everything, and the reading errs high.
    """
    overlap = float(np.mean(forward.log_weights > log_weights.min() - 0.5)) or 1.0
    overlap_variance = (1 - overlap) / (overlap * len(forward.log_weights))
    error = np.sqrt(log_mean_error(-log_weights) ** 2 + overlap_variance)
    return Reading(float(np.log(overlap)) - log_mean(-log_weights), float(error))
