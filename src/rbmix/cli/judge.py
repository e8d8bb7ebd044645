"""`rbmix diagnose` and `rbmix score`."""

import warnings
from dataclasses import replace
from typing import Annotated

import typer
from typer import Option

import rbmix
from rbmix.cli.command import given, print_json
from rbmix.cli.options import AsJson, Budget, DataFile, Distributed, ModelFile, Reading, SampleWeight, read_weights

REQUIREMENT_NOT_MET = 1


def diagnose(
    model_file: ModelFile,
    *,
    data: Annotated[str | None, Option(help="Data, for hard starts and to check that chains stay like it.")] = None,
    eps: Annotated[float, Option(help="The total variation distance that counts as mixed.")] = 0.25,
    confidence: Annotated[float, Option(help="That all confidence statements of the report hold.")] = 0.99,
    budget: Budget = None,
    start: Annotated[str | None, Option(help="Rows: also report how long chains from them need.")] = None,
    require_steps: Annotated[
        int | None, Option(metavar="N", help="Exit with 1 unless an upper bound shows that N steps are enough.")
    ] = None,
    as_json: AsJson = False,
    running: Distributed,
    reading: Reading,
) -> None:
    """Say how many Gibbs steps a model needs, and how surely."""
    from rbmix.mixing.wording import requirement

    model = model_file.load()
    rows, starts = reading.read_if_named(data, model), replace(reading, drop=None).read_if_named(start, model)
    with running.opened() as options:
        question = given(eps=eps, confidence=confidence, budget=budget, start=starts, require_steps=require_steps)
        report = rbmix.diagnose(model, rows, **question, **options)
    outcome = None if require_steps is None else report.judge(require_steps)
    if as_json:
        print_json({**report.to_dict(), **given(require_steps=require_steps, requirement=outcome)})
    else:
        typer.echo(report)
    if require_steps is not None:
        typer.echo(f"\n{requirement(report, require_steps)}", err=as_json)
    if outcome not in (None, "met"):
        raise typer.Exit(REQUIREMENT_NOT_MET)


def score(
    model_file: ModelFile,
    data: DataFile,
    *,
    method: Annotated[str, Option(help="auto, exact, annealing, or pseudo for the pseudo-likelihood.")] = "auto",
    steps: Annotated[
        int | None, Option(help="Anneal for this many steps each way. [default: until they agree]")
    ] = None,
    path: Annotated[str, Option(help="Of annealing: auto, uniform, base_rates or trajectory.")] = "auto",
    budget: Budget = None,
    sample_weight: SampleWeight = None,
    as_json: AsJson = False,
    running: Distributed,
    reading: Reading,
) -> None:
    """Give the mean log-likelihood of data, with an interval."""
    from rbmix.checks import one_of
    from rbmix.likelihood.partition import METHODS, UNRELIABLE

    one_of("method", method, (*METHODS, "pseudo"))
    model = model_file.load()
    rows, weights = reading.read(data, model), read_weights(sample_weight)
    if not as_json:  # the sentence below gives the same reasons
        warnings.filterwarnings("ignore", UNRELIABLE)
    if method == "pseudo":
        options = given(seed=running.seed, threads=running.threads, progress=running.progress)
        name, estimate = "log pseudo-likelihood", rbmix.pseudo_likelihood(model, rows, sample_weight=weights, **options)
    else:
        with running.opened() as options:
            choices = given(method=method, steps=steps, path=path, budget=budget, sample_weight=weights)
            name, estimate = "log-likelihood", rbmix.score(model, rows, **choices, **options)
    if as_json:
        print_json(estimate.to_dict())
    else:
        typer.echo(f"Mean {name} of {len(rows):,} rows, in nats: {estimate}")
