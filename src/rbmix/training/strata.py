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
from rbmix.model.units import Gaussian

_CLUSTERS, _ITERATIONS = 14, 10


def stratified_population(
    engine: Engine, model: Natural, rows: Array, rates: Floats, budget: int, rng: np.random.Generator
) -> Population:
    """In about `budget` steps. `rows` are the data's, and `rates` their means."""
    features = model.visible.features(rows)
    centres = _centres(features, rng)
    clusters = _nearest(features, centres)
    paths = list(candidate_paths(model, Clues(rates=rates)).values())  # these find modes that the data lacks
    for cluster in np.unique(clusters):
        own = rows[clusters == cluster]
        means = centres[cluster] if isinstance(model.visible, Gaussian) else smoothed_rates(model, own)
        paths.append(Path((base_model(model, means), model)))

    runs = max(8, int(1.5 * np.sqrt(budget) / len(paths)))
    steps = max(16, budget // (runs * len(paths)))
    parts = engine.local().map(_annealed, (runs, steps), list(zip(paths, rng.spawn(len(paths)), strict=True)))
    drawn, log_weights = (np.concatenate(column) for column in zip(*parts, strict=True))
    routes, cells = np.repeat(np.arange(len(paths)), runs), _nearest(model.visible.features(drawn), centres)
    arrivals = np.zeros((len(paths), len(centres)))
    np.add.at(arrivals, (routes, cells), 1)
    trust = arrivals / (1 + log_weights.reshape(len(paths), runs).var(1, keepdims=True))  # rough paths err low
    factors = len(paths) * trust[routes, cells] / trust.sum(0)[cells]
    return Population(drawn, log_weights + np.log(factors), np.arange(len(drawn)))


def _annealed(engine: Engine, size: tuple[int, int], task: tuple[Path, np.random.Generator]) -> tuple[Array, Floats]:
    population = anneal_forward(engine, Route.even("cluster", task[0]), *size, task[1])
    return population.visible, population.log_weights


def _centres(features: Floats, rng: np.random.Generator) -> Floats:
    """k-means, from the spread-out seeds of Arthur and Vassilvitskii (2007)."""
    from scipy.cluster.vq import kmeans2

    count = min(_CLUSTERS, len(np.unique(features, axis=0)))
    with warnings.catch_warnings(action="ignore"):  # of a cluster that falls empty
        return np.asarray(kmeans2(features.astype(float), count, _ITERATIONS, minit="++", seed=rng)[0])


def _nearest(features: Floats, centres: Floats) -> Array:
    return np.asarray(np.argmax(features @ centres.T - (centres**2).sum(1) / 2, axis=1))
