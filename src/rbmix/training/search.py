"""The stages of a run.

The search starts with a strong weight decay and weakens it stage by stage, each going on from the last, until the
validation score stops rising. A stage is scored by the low end of its interval, so a model that annealing cannot
measure loses. A longer final stage then goes on from the best one, with its decay, on all the rows. Long training
sharpens a model too: if annealing then fails, short stages with more decay repair it. The best of all stages is kept.
"""

from dataclasses import replace

import numpy as np

from rbmix.training.effort import final_updates, repair_updates, stage_updates
from rbmix.training.job import Job
from rbmix.training.pace import first_pace
from rbmix.training.state import Record, Stage, State

# A decay of c/rows is a normal prior of variance 1/c on each weight.
_STRONGEST_PRIOR, _USUAL_PRIOR, _STRONGEST_DECAY = 100.0, 5.0, 0.1
_WEAKENING = 2.5
_MOST_STAGES, _PATIENCE = 10, 2
_STRENGTHENING, _MOST_REPAIRS = 1.7, 2
_USUAL_GAP, _HARMLESS_SHARE = 0.75, 0.025
_TELLING_EPOCHS = 4
_MATERIAL_SHARE = 0.002
"""Of the score. Smaller changes are not worth another stage."""


def first_stage(job: Job, steps: int) -> Stage:
    settings, rows = job.settings, len(job.everything)
    if job.searches:
        return Stage(0, stage_updates(job, steps), _stage_decay(job, 0), is_final=False)
    epoch = -(-rows // settings.rows_per_batch(rows))
    updates = final_updates(job, steps) if settings.epochs is None else settings.epochs * epoch
    return Stage(0, updates, _usual_decay(job), is_final=True)


def after_stage(job: Job, state: State, score: float) -> State:
    """The state at the start of the next stage, or at the end of the run."""
    score -= max(state.log_partition_error, state.history[-1]["annealing_gap"]) + _hidden_overfit(job, state)
    best = state.trainee if not state.scores or score > max(state.scores) else state.best
    state = replace(state, best=best, scores=(*state.scores, score), average=None, averaged=0)
    assert best is not None
    # Slow chains need both their steps and their updates, so longer steps are only half paid for by fewer updates.
    steps = round(np.sqrt(state.pace.steps * first_pace(job).steps))
    ends = [record for record in state.history if record["stage"] == "search" or "annealing_gap" in record]
    best_decay = ends[int(np.argmax(state.scores))]["weight_decay"]

    if state.stage.is_final and _needs_repair(job, ends):
        decay = max(state.stage.weight_decay * _STRENGTHENING, _strongest_harmless_decay(ends))
        return replace(state, stage=Stage(state.update, repair_updates(job, steps), decay, is_final=True))
    if state.stage.is_final:
        return replace(state, trainee=best, stage=replace(state.stage, weight_decay=best_decay), is_done=True)
    if _is_worth_going_on(job, state.scores):
        decay = _stage_decay(job, len(ends))
        return replace(state, stage=Stage(state.update, stage_updates(job, steps), decay, is_final=False))
    return replace(state, trainee=best, stage=Stage(state.update, final_updates(job, steps), best_decay, is_final=True))


def _needs_repair(job: Job, ends: list[Record]) -> bool:
    """Whether plain annealing fails on the last stage's model, while an earlier one shows that it need not."""
    gaps, repairs = [end.get("annealing_gap", 0) for end in ends], sum(end["stage"] == "final" for end in ends) - 1
    is_free = job.settings.fixed_decay is None and not job.is_continued
    return is_free and repairs < _MOST_REPAIRS and bool(gaps[-1] > _USUAL_GAP >= min(gaps))


def _strongest_harmless_decay(ends: list[Record]) -> float:
    """Later stages of the search have also trained for longer, so a small lead may owe nothing to the decay."""
    fits = {end["weight_decay"]: end["validation_log_likelihood"] for end in ends if end["stage"] == "search"}
    fit = fits[next(end["weight_decay"] for end in ends if end["stage"] == "final")]
    return float(max(decay for decay, other in fits.items() if other >= fit - _HARMLESS_SHARE * abs(fit)))


def _hidden_overfit(job: Job, state: State) -> float:
    """A stage of few epochs has shown only part of the overfitting that the long final one will bring out."""
    record, epochs = state.history[-1], state.stage.updates / job.batches(state.stage).per_epoch
    gap = max(0.0, record["log_likelihood"] - record["validation_log_likelihood"])
    return float(gap * min(0.5, _TELLING_EPOCHS / epochs))


def _is_worth_going_on(job: Job, scores: tuple[float, ...]) -> bool:
    """Under a strong decay the scores are flat only because the weights are still zero, which is no reason to stop."""
    if len(scores) <= _PATIENCE or len(scores) == _MOST_STAGES:
        return len(scores) < _MOST_STAGES
    earlier, margin = max(scores[:-_PATIENCE]), _MATERIAL_SHARE * abs(scores[-1])
    is_strong = _stage_decay(job, len(scores) - 1) > _decay(job, _USUAL_PRIOR, _STRONGEST_DECAY / 20)
    return max(scores[-_PATIENCE:]) > (earlier - margin if is_strong else earlier + margin)


def _stage_decay(job: Job, number: int) -> float:
    if job.is_continued:  # a strong decay would undo the model that was given
        return _usual_decay(job)
    return _decay(job, _STRONGEST_PRIOR / _WEAKENING**number, _STRONGEST_DECAY / _WEAKENING**number)


def _usual_decay(job: Job) -> float:
    share = min(1.0, job.initial.weights.size / len(job.everything))  # few weights cannot overfit many rows
    return _decay(job, _USUAL_PRIOR * share, _STRONGEST_DECAY / 10)


def _decay(job: Job, prior: float, most: float) -> float:
    fixed = job.settings.fixed_decay
    return min(prior / job.everything.effective_count, most) if fixed is None else fixed
