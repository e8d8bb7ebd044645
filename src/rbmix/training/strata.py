"""Weighted rows that stand for a model, with some from each cluster of the data however light the model makes it.

One annealing path reaches some modes and not others. So each cluster gets its own, from independent units with that
cluster's means, and the runs that end nearest a cluster are averaged over whichever paths led there.
"""

import warnings

import numpy as np

from rbmix.arrays import Array, Floats
from rbmix.chains.annealing import Population, Route, anneal_forward
from rbmix.chains.paths import Clues, candidate_paths, smoothed_rates
from rbmix.engine import Engine
from rbmix.model import Natural, Path, base_model
from rbmix.model.units import Gaussian, Units

_CLUSTERS, _ITERATIONS = 14, 10


class Strata:
    """The cells around the centres that k-means finds in some rows of the data."""

    def __init__(self, units: Units, rows: Array, rng: np.random.Generator) -> None:
        from scipy.cluster.vq import kmeans2

        self._units, self._rows = units, rows
        count = min(_CLUSTERS, len(np.unique(rows, axis=0)))
        with warnings.catch_warnings(action="ignore"):  # of a cluster that falls empty
            centres, labels = kmeans2(units.features(rows).astype(float), count, _ITERATIONS, minit="++", seed=rng)
        self._centres = centres[np.unique(labels)]

    def __len__(self) -> int:
        return len(self._centres)

    def cells(self, rows: Array) -> Array:
        nearness = self._units.features(rows) @ self._centres.T - (self._centres**2).sum(1) / 2
        return np.asarray(np.argmax(nearness, axis=1))

    def population(
        self, engine: Engine, model: Natural, rates: Floats, budget: int, rng: np.random.Generator
    ) -> Population:
        """In about `budget` steps. `rates` are the means of all the data."""
        paths = list(candidate_paths(model, Clues(rates=rates)).values())  # these find modes that the data lacks
        own = self.cells(self._rows)
        for cell in np.unique(own):
            is_real = isinstance(model.visible, Gaussian)
            means = self._centres[cell] if is_real else smoothed_rates(model, self._rows[own == cell])
            paths.append(Path((base_model(model, means), model)))
        runs = max(8, int(1.5 * np.sqrt(budget) / len(paths)))
        size = runs, max(16, budget // (runs * len(paths)))
        parts = engine.local().map(_annealed, size, list(zip(paths, rng.spawn(len(paths)), strict=True)))

        drawn, log_weights = (np.concatenate(column) for column in zip(*parts, strict=True))
        routes, cells = np.repeat(np.arange(len(paths)), runs), self.cells(drawn)
        arrivals = np.zeros((len(paths), len(self)))
        np.add.at(arrivals, (routes, cells), 1)
        trust = arrivals / (1 + log_weights.reshape(len(paths), runs).var(1, keepdims=True))  # rough paths err low
        factors = len(paths) * trust[routes, cells] / trust.sum(0)[cells]
        return Population(drawn, log_weights + np.log(factors), np.arange(len(drawn)))


def _annealed(engine: Engine, size: tuple[int, int], task: tuple[Path, np.random.Generator]) -> tuple[Array, Floats]:
    population = anneal_forward(engine, Route.even("cluster", task[0]), *size, task[1])
    return population.visible, population.log_weights
