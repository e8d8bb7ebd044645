"""The run: blocks of updates, with records and the ends of stages between them."""

from collections.abc import Iterator
from dataclasses import replace

import numpy as np

from rbmix.arrays import Array
from rbmix.engine import fill_missing, fresh_memory
from rbmix.model import independent_log_partition
from rbmix.training.block import learning_rate, run_block
from rbmix.training.effort import sweeps_per_update
from rbmix.training.feed import generator
from rbmix.training.job import Job
from rbmix.training.pace import adjusted, first_pace, is_slow, is_watched
from rbmix.training.reweighing import reweighed
from rbmix.training.search import after_stage, first_stage
from rbmix.training.state import Stage, State, Trainee
from rbmix.training.tracking import annealing_gap, followed, log_likelihood, measured
from rbmix.training.watch import Movement

_BLOCK = 100
_KEPT_SHARE = 0.25
"""Of stranded chains, in case their mode is one that the data lacks."""
_FEWEST_RECORDS, _MOST_RECORDS, _SWEEPS_PER_RECORD = 4, 20, 200_000
_LEAST_BUDGET = 100_000
_FOLLOWING_SHARE, _LAST_SHARE, _MEASURING_SHARE = 0.004, 0.01, 0.12
"""Of the sweeps spent on training."""


def first_state(job: Job) -> State:
    chains = {"visible": _rows_for_chains(job, generator(job.seed, "chains"))}
    trainee = Trainee(job.initial, fresh_memory(job.initial, job.rates), chains)
    pace = first_pace(job)
    return State(0, first_stage(job, pace.steps), pace, trainee, job.base, independent_log_partition(job.base))


def states(job: Job, state: State) -> Iterator[State]:
    """The state after each block, until the run is done."""
    while not state.is_done:
        stage, before = state.stage, state.trainee.chains["visible"]
        count = min(_block_updates(stage), stage.end - state.update)
        state = run_block(job, state, count)
        if is_watched(job) and count == _BLOCK:
            state = _watched(job, state, before)
        if state.update == stage.end:
            state = _end_stage(job, state)
        elif stage.is_final and (state.update - stage.first_update) % _record_updates(job, stage) == 0:
            state = _recorded(job, _followed(job, state))
        yield state


def _rows_for_chains(job: Job, rng: np.random.Generator) -> Array:
    return fill_missing(job.base, job.searched.draw(job.settings.chain_count(), rng), rng)


def _watched(job: Job, state: State, before: Array) -> State:
    trainee, after = state.trainee, state.trainee.chains["visible"]
    movement = Movement.between(trainee.model, before, after, trainee.memory["hidden_centre"])
    found = movement.autocorrelation
    if job.settings.minds_modes and movement.is_stranded:
        rng = generator(job.seed, "chains", state.update)
        kept = rng.random((len(after), 1)) < _KEPT_SHARE
        trainee = replace(trainee, chains={"visible": np.where(kept, after, _rows_for_chains(job, rng))})
    elif job.settings.minds_modes:
        trainee = replace(trainee, chains={**trainee.chains, "weights": movement.balanced_weights()})
    # Once the rate falls, slow chains do less harm, and more steps could no longer pay.
    is_early = learning_rate(job, state, state.update) == state.pace.rate
    pace = adjusted(job, state.pace, found) if is_early else replace(state.pace, autocorrelation=found)
    return replace(state, trainee=trainee, pace=pace)


def _end_stage(job: Job, state: State) -> State:
    if state.average is not None:
        state = replace(state, trainee=replace(state.trainee, model=state.average))
    budget = max(_LEAST_BUDGET, int(_MEASURING_SHARE * min(state.stage.updates, 10_000) * _sweeps_per_update(job)))
    if job.settings.minds_modes and is_slow(state.pace):
        state = replace(state, trainee=reweighed(job, state, budget))
    if not job.searches:
        return replace(_recorded(job, _followed(job, state)), is_done=True)
    assert job.validation is not None
    state = _recorded(job, measured(job, state, budget), annealing_gap=annealing_gap(job, state, budget))
    state = after_stage(job, state, log_likelihood(job, state, job.validation))
    if state.trainee.model is not state.tracked and not state.is_done:  # an earlier model, whose ln Z was not kept
        state = measured(job, state, budget)
    return state


def _followed(job: Job, state: State) -> State:
    share = _LAST_SHARE if state.update == state.stage.end else _FOLLOWING_SHARE
    return followed(job, state, int(share * _record_updates(job, state.stage) * _sweeps_per_update(job)))


def _recorded(job: Job, state: State, **extras: float) -> State:
    record = {
        "update": state.update,
        "epoch": state.update / job.batches(state.stage).per_epoch,
        **{name: log_likelihood(job, state, feed) for name, feed in job.probes.items()},
        "log_likelihood_error": state.log_partition_error,
        "stage": "final" if state.stage.is_final else "search",
        "weight_decay": state.stage.weight_decay,
        "learning_rate": learning_rate(job, state, state.update),
        "steps": state.pace.steps,
        "autocorrelation": state.pace.autocorrelation,
        **extras,
    }
    return replace(state, history=(*state.history, record))


def _block_updates(stage: Stage) -> int:
    return min(_BLOCK, -(-stage.updates // _FEWEST_RECORDS))


def _record_updates(job: Job, stage: Stage) -> int:
    """A whole number of blocks."""
    records = np.clip(stage.updates * _sweeps_per_update(job) / _SWEEPS_PER_RECORD, _FEWEST_RECORDS, _MOST_RECORDS)
    return _block_updates(stage) * int(np.ceil(stage.updates / records / _block_updates(stage)))


def _sweeps_per_update(job: Job) -> int:
    """At the first pace, so that the records of a stage stay evenly spaced."""
    return sweeps_per_update(job, first_pace(job).steps)
