"""A training task: the data in the forms that the run needs."""

from dataclasses import dataclass, replace
from functools import cached_property, partial

import numpy as np

from rbmix.arrays import Array, Floats
from rbmix.engine import Engine
from rbmix.io import Rows
from rbmix.model import Natural, base_model
from rbmix.model.units import Categorical, Gaussian, Units
from rbmix.training.columns import Standardiser, feature_means, independent_log_likelihood
from rbmix.training.feed import Batches, Feed, generator
from rbmix.training.settings import Settings
from rbmix.training.split import equal_rows, hold_out
from rbmix.training.state import Stage

_INITIAL_WEIGHT, _INITIAL_SCALE, _CRITICAL_NORM = 0.01, 0.6, 2.0
_ACTIVE_UNITS = 25
"""Sparse codes are learned sooner, and fewer of their units flip in a sweep."""
_PROBE_ROWS, _MOST_SCORED_ROWS = 512, 10_000


@dataclass(frozen=True, eq=False)
class Job:
    engine: Engine
    settings: Settings
    seed: int
    everything: Feed
    searched: Feed
    """What the stages of the search train on: all rows, less any that were held out."""
    validation: Feed | None
    rates: Floats
    """The smoothed means of the visible features."""
    initial: Natural
    is_continued: bool
    """Whether `initial` is a model that the user gave."""

    @property
    def searches(self) -> bool:
        return self.settings.epochs is None and self.validation is not None

    @cached_property
    def base(self) -> Natural:
        """Independent columns with the data's means."""
        return base_model(self.initial, self.rates)

    @cached_property
    def probes(self) -> dict[str, Feed]:
        """The few rows whose likelihood is followed, by the name that it is recorded under."""
        feeds = {"log_likelihood": self.searched, "validation_log_likelihood": self.validation}
        rng = generator(self.seed, "probes")
        return {name: feed.at_most(_PROBE_ROWS, rng) for name, feed in feeds.items() if feed is not None}

    def batches(self, stage: Stage) -> Batches:
        return self._batches[stage.is_final]

    @cached_property
    def _batches(self) -> list[Batches]:
        feeds = self.searched, self.everything
        return [Batches(feed, self.settings.rows_per_batch(len(feed)), self.seed) for feed in feeds]


def new_job(
    engine: Engine,
    settings: Settings,
    seed: int,
    start: Natural | tuple[Units, Units],
    rows: Rows,
    weights: Floats,
    families: Array | None,
    validation: Rows | None,
) -> Job:
    """`start` is a model to go on from, or the two layers of a new one."""
    visible = start.visible if isinstance(start, Natural) else start[0]
    standardiser = Standardiser.of(rows, weights) if isinstance(visible, Gaussian) else None
    if standardiser and not settings.fit_biases:
        standardiser = replace(standardiser, mean=np.zeros(rows.width))
    everything = searched = Feed(rows, weights, standardiser)
    rates = feature_means(visible, rows, weights / weights.mean())
    if isinstance(start, Natural):
        initial = standardiser.model(start) if standardiser else start
    else:
        initial = _initial_model(*start, everything, rates if settings.fit_biases else None, generator(seed, "weights"))

    scored = None if validation is None else Feed(validation, np.ones(len(validation)), standardiser)
    if scored is None and settings.epochs is None:
        repeats = visible.values and families is None
        chance = partial(independent_log_likelihood, base_model(initial, rates)) if repeats else None
        families = equal_rows(rows) if families is None else families
        if parts := hold_out(rows, weights, families, chance, generator(seed, "split")):
            searched, scored = (everything.subset(part) for part in parts)
    scored = scored and scored.at_most(_MOST_SCORED_ROWS, generator(seed, "validation"))
    return Job(engine, settings, seed, everything, searched, scored, rates, initial, isinstance(start, Natural))


def _initial_model(
    visible: Units, hidden: Units, feed: Feed, rates: Floats | None, rng: np.random.Generator
) -> Natural:
    """Small random weights, with biases under which the columns have their means and few hidden bits are on."""
    weights = rng.normal(0, _INITIAL_WEIGHT, (visible.width, hidden.width))
    if isinstance(visible, Categorical) and visible.absent is not None:
        weights[visible.absent.ravel()] = 0
    if isinstance(visible, Gaussian):
        # From small weights one normal fits best, and clusters are never found. So start where modes begin to form.
        leads = np.nan_to_num(feed.draw(hidden.width, rng) - feed.draw(hidden.width, rng)).T + weights
        weights = leads * _CRITICAL_NORM / np.linalg.norm(leads, 2)
        visible = replace(visible, scale=np.full(visible.count, _INITIAL_SCALE))
    if not hidden.values or hidden.values[0]:  # these units vary four times as much as a bit, or nearly
        weights /= 2
    model = base_model(Natural(weights, None, None, visible, hidden), rates)
    if rates is None:
        return replace(model, weights=weights)
    field = np.zeros(hidden.width)
    if visible.values and hidden.values == (0, 1):
        field -= np.log(max(1.0, hidden.count / _ACTIVE_UNITS - 1))
    resting = hidden.mean_features(field[None])[0]
    return Natural(weights, model.visible_bias - weights @ resting, field - rates @ weights, visible, hidden)
