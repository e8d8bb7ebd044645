"""ln Z: exact where a layer is small, and annealed in both directions elsewhere."""

from typing import Any

import numpy as np

from rbmix.chains.paths import PATH_NAMES, gather_clues
from rbmix.checks import Seed, one_of, random_generator, whole_number
from rbmix.engine import Engine, open_engine
from rbmix.errors import InvalidValueError
from rbmix.io import Rows, conform
from rbmix.likelihood.budget import checked_budget, default_budget
from rbmix.likelihood.exact import can_enumerate, exact_log_partition
from rbmix.likelihood.passes import both_ways, lengthened, runs_in_passes
from rbmix.likelihood.pilot import run_pilot
from rbmix.likelihood.precision import allowing_for_rounding
from rbmix.messages import warn
from rbmix.model import RBM, ModelInfo, Natural, natural
from rbmix.results import Estimate

METHODS = ("auto", "exact", "annealing")
UNRELIABLE = "The estimate is not reliable."
_RUNS = 128
_WANTED_WIDTH = 0.25
_LARGEST_ERROR = 0.35  # fewer than about eight runs carry the weight, so the error bar itself is a guess


def log_partition(
    model: RBM,
    data: Any = None,
    *,
    method: str = "auto",
    seed: Seed = None,
    budget: int | None = None,
    steps: int | None = None,
    path: str = "auto",
    threads: int | None = None,
    progress: bool | None = None,
    executor: Any = None,
    device: str | None = None,
) -> Estimate:
    """ln Z, with an interval that spans both directions of annealing and three standard errors.

    `method` is "exact" (one layer has at most 2²⁴ states), "annealing" or "auto". Annealing is lengthened until its
    directions agree or `budget`, in steps summed over chains, is spent; `steps` fixes its length each way instead.
    `path` is "uniform", "base_rates", "trajectory" or "auto". `data` helps to find modes that annealing would miss.
    """
    form, rng = natural(model), random_generator(seed)
    rows = None if data is None else conform(data, model, missing=True)
    with open_engine(threads, progress, executor, device) as engine:
        estimate = estimate_log_partition(
            engine, form, rng, rows=rows, info=model.info, budget=budget, method=method, steps=steps, path=path
        )
    return warned(allowing_for_rounding(estimate, form))


def estimate_log_partition(
    engine: Engine,
    form: Natural,
    rng: np.random.Generator,
    *,
    rows: Rows | None = None,
    info: ModelInfo | None = None,
    budget: int | None = None,
    method: str = "auto",
    steps: int | None = None,
    path: str = "auto",
) -> Estimate:
    """The inside of `log_partition`. It warns of nothing: look at `.reliable`."""
    one_of("method", method, METHODS)
    one_of("path", path, ("auto", *PATH_NAMES))
    budget, steps = checked_budget(budget), None if steps is None else whole_number("steps", steps)
    asks_to_anneal = steps is not None or path != "auto"
    if method == "exact" and asks_to_anneal:
        raise InvalidValueError('steps and path belong to annealing. Leave them out, or use method="annealing".')
    if method == "exact" or (method == "auto" and not asks_to_anneal and can_enumerate(form)):
        value = exact_log_partition(engine, form)
        return Estimate(value, value, value, "exact", "enumeration")

    allowed = budget or default_budget(form)
    with engine.bar("Annealing", allowed) as tick:
        pilot = run_pilot(engine, form, gather_clues(form, rows, info, rng), allowed, rng, tick, path)
        if steps is None:
            passes = lengthened(engine, pilot, _RUNS, allowed - pilot.cost, _WANTED_WIDTH, rng, tick)
        else:
            spare = (allowed - pilot.cost) // steps - runs_in_passes(pilot, 0)
            passes = both_ways(engine, pilot, int(np.clip(spare / 2, 32, _RUNS)), steps, rng, tick)
    doubts = passes.doubts
    if passes.forward.error > _LARGEST_ERROR:
        doubts += ("A few runs carry nearly all the weight.",)
    advice = (f"Raise {'the budget' if steps is None else 'steps'}.",) if doubts else ()
    notes = (f"Annealed in {passes.steps:,} steps each way, {pilot.plan}.", *doubts, *advice)
    return Estimate(passes.value, passes.low, passes.high, "estimate", "annealing", not doubts, notes)


def warned(estimate: Estimate) -> Estimate:
    if not estimate.reliable:
        warn(" ".join([UNRELIABLE, *estimate.notes]))
    return estimate
