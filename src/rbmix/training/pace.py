"""The steps and the learning rate, and changing them when the persistent chains fall behind the model."""

from dataclasses import replace

import numpy as np

from rbmix.training.effort import can_afford
from rbmix.training.job import Job
from rbmix.training.state import Pace

_STEPS = {"tempering": 2, "unbiased": 2}
_USUAL_STEPS, _MOST_GROWTH = 10, 4
_SGD_RATE, _HIGHEST_RATE, _FIELD_JITTER = 0.05, 0.01, 0.1
_BEHIND, _NEARLY_FROZEN, _STRIKES = 0.5, 0.8, 3
_FEWEST_CHAINS = 16


def first_pace(job: Job) -> Pace:
    settings = job.settings
    return Pace(settings.steps or _STEPS.get(settings.method, _USUAL_STEPS), settings.learning_rate or _usual_rate(job))


def is_watched(job: Job) -> bool:
    return job.settings.method in ("auto", "pcd", "tempering") and job.settings.chain_count() >= _FEWEST_CHAINS


def adjusted(job: Job, pace: Pace, autocorrelation: float) -> Pace:
    """After several bad measurements in a row, double the steps; failing that, halve the rate. What the user set stays.

    The rate falls only so far, as the jitter of the weights is much of what drives chains from mode to mode.
    """
    pace = replace(pace, autocorrelation=autocorrelation, strikes=pace.strikes + 1 if autocorrelation > _BEHIND else 0)
    if not pace.strikes or pace.strikes % _STRIKES:
        return pace
    has_room = pace.steps < _MOST_GROWTH * first_pace(job).steps and can_afford(job, 2 * pace.steps)
    if job.settings.steps is None and has_room:
        return replace(pace, steps=2 * pace.steps)
    if job.settings.learning_rate is None and autocorrelation > _NEARLY_FROZEN:
        return replace(pace, rate=max(pace.rate / 2, _usual_rate(job) / _MOST_GROWTH))
    return pace


def is_slow(pace: Pace) -> bool:
    """Whether the masses of the modes may have drifted."""
    return is_behind(pace) or (pace.autocorrelation or 0) > _NEARLY_FROZEN


def is_behind(pace: Pace) -> bool:
    return pace.strikes >= _STRIKES


def _usual_rate(job: Job) -> float:
    """RMSprop moves each weight by about the rate, and so a field by the rate times the root of its inputs."""
    if job.settings.optimizer == "sgd":
        return _SGD_RATE
    return float(min(_HIGHEST_RATE, _FIELD_JITTER / np.sqrt(max(job.initial.visible.count, job.initial.hidden.count))))
