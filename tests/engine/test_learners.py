import numpy as np
import pytest
from brute_force import random_model
from scipy.special import expit

from rbmix.engine import Engine, Rule, Term, fresh_memory, random_rows
from rbmix.model import natural

RULES = [
    Rule(rmsprop=False, centered=False),
    Rule(rmsprop=False, centered=True, weight_decay=0.1, l1=0.02),
    Rule(rmsprop=True, centered=True, weight_decay=0.1),
    Rule(rmsprop=False, centered=True, fit_biases=False),
]


def _after_updates(engine, form, rule, updates=3, rows=70):
    rng = np.random.default_rng(0)
    learner = engine.learner(form, rule, fresh_memory(form, form.visible.features(random_rows(form, 50, rng)).mean(0)))
    for _ in range(updates):
        weights = rng.uniform(0.5, 1, rows)
        data = Term(learner.chains(random_rows(form, rows, rng), rng), weights / weights.sum())
        assert learner.update(data, Term(learner.chains(random_rows(form, 45, rng), rng), np.full(45, 1 / 45)), 0.1)
        learner = engine.learner(learner.model, rule, learner.memory)
    model = learner.model
    return np.r_[model.weights.ravel(), model.visible_bias, model.hidden_bias]


@pytest.mark.parametrize("rule", RULES)
@pytest.mark.parametrize("types", [("binary", "binary"), ("spin", "spin"), ("categorical", "spin")])
def test_the_compiled_update_is_the_plain_one(rule, types):
    form = natural(random_model(70, 67, 0, 0.1, *types))
    differences = np.abs(_after_updates(Engine(2), form, rule) - _after_updates(Engine(reference=True), form, rule))
    # Means are rounded to 1 part in 4,000. RMSprop magnifies that where a first gradient is nearly zero, and the l1
    # penalty jumps where a weight is: there one entry, and the two biases that make up for it, may differ.
    if rule.rmsprop:
        assert np.quantile(differences, 0.9) < 5e-3
    else:
        assert (differences > 5e-4).sum() <= (3 if rule.l1 else 0)


@pytest.mark.parametrize("engine", [Engine(), Engine(reference=True), Engine(device="cpu:0")])
def test_the_plain_rule_is_fengs(engine):
    if engine.device:
        pytest.importorskip("torch")
    model, rng = random_model(9, 5, 0), np.random.default_rng(0)
    data, fantasy = rng.integers(2, size=(7, 9)), rng.integers(2, size=(20, 9))
    learner = engine.learner(natural(model), RULES[0], fresh_memory(natural(model), data.mean(0)))
    learner.update(
        *(Term(learner.chains(rows, rng), np.full(len(rows), 1 / len(rows))) for rows in (data, fantasy)), 0.5
    )
    seen, dreamt = (expit(rows @ model.weights + model.hidden_bias) for rows in (data, fantasy))
    gradient = data.T @ seen / 7 - fantasy.T @ dreamt / 20
    np.testing.assert_allclose(learner.model.weights, model.weights + 0.5 * gradient, atol=1e-4)
    np.testing.assert_allclose(
        learner.model.hidden_bias, model.hidden_bias + 0.5 * (seen.mean(0) - dreamt.mean(0)), atol=1e-4
    )
    np.testing.assert_allclose(learner.model.visible_bias, model.visible_bias + 0.5 * (data.mean(0) - fantasy.mean(0)))


@pytest.mark.parametrize("scale", [0, 0.01, 1])
def test_a_learners_chains_follow_its_weights_as_they_grow(scale):
    rng = np.random.default_rng(0)
    form = natural(random_model(70, 130, 0, scale))
    learner = Engine(2).learner(form, RULES[2], fresh_memory(form, np.full(70, 0.5)))
    for _ in range(3):
        terms = (Term(learner.chains(random_rows(form, 20, rng), rng), np.full(20, 0.05)) for _ in range(2))
        assert learner.update(*terms, 0.2)
    start = random_rows(form, 300, rng)
    own, plain = (
        learner.chains(start, np.random.default_rng(1)),
        Engine(reference=True).chains(learner.model, start, np.random.default_rng(1)),
    )
    own.advance(1)
    plain.advance(1)
    # Fields are off by about 0.001, which changes one draw in 10,000; a wrong weight would change one in 20.
    assert (own.hidden != plain.hidden).mean() < 1e-3
    assert (own.visible != plain.visible).mean() < 5e-3


def test_threads_change_no_bit_of_an_update():
    form = natural(random_model(400, 300, 0, 0.05))
    first, *others = (_after_updates(Engine(threads), form, RULES[2], rows=300) for threads in (1, 2, 5))
    for other in others:
        np.testing.assert_array_equal(other, first)
