"""How long a run is when the user does not say: more data earns more time, and slower updates are fewer."""

import numpy as np

from rbmix.engine.costs import sweep_microseconds
from rbmix.training.job import Job

_LONGEST_SECONDS = 800.0
_FEWEST_UPDATES = 2000
_SWEEPS_PER_STEP = {"tempering": 40, "unbiased": 20}


def final_updates(job: Job, steps: int) -> int:
    return _in_hundreds(min(_affordable_updates(job, steps), 10 * len(job.everything)), _FEWEST_UPDATES, 100_000)


def stage_updates(job: Job, steps: int) -> int:
    return _in_hundreds(final_updates(job, steps) / 8, 500, 3000)


def repair_updates(job: Job, steps: int) -> int:
    return _in_hundreds(final_updates(job, steps) / 4, 500, 10_000)


def can_afford(job: Job, steps: int) -> bool:
    return _affordable_updates(job, steps) >= _FEWEST_UPDATES


def sweeps_per_update(job: Job, steps: int) -> int:
    """Taking in a batch and new weights costs about four sweeps of each chain."""
    return job.settings.chain_count() * (steps * _SWEEPS_PER_STEP.get(job.settings.method, 1) + 4)


def _affordable_updates(job: Job, steps: int) -> float:
    """By `costs`, the final stage gets 3 s of one core for 300 × 20 entries, 20 for 2,000 × 100 and 800 for MNIST."""
    entries = len(job.everything) * job.initial.visible.width
    seconds = min(0.04 * np.sqrt(entries) + 1.3e-5 * entries, _LONGEST_SECONDS)
    return float(1e6 * seconds / (sweeps_per_update(job, steps) * sweep_microseconds(job.initial) + 400))


def _in_hundreds(updates: float, fewest: int, most: int) -> int:
    return int(round(float(np.clip(updates, fewest, most)), -2))
