"""Every engine against enumeration, and against each other."""

import numpy as np
import pytest
from brute_force import Enumeration, assert_follows, random_model
from scipy import stats
from scipy.special import expit

from rbmix import RBM
from rbmix.engine import Engine, new_keys, random_rows
from rbmix.model import Path, base_model, natural

COMPILED, PLAIN, TORCH = Engine(threads=2), Engine(reference=True), Engine(device="cpu:0")
DISCRETE = [("binary", "binary"), ("spin", "spin"), ("categorical", "binary"), ("binary", "spin")]


@pytest.fixture(params=[COMPILED, PLAIN, TORCH], ids=["compiled", "plain", "torch"])
def engine(request):
    if request.param is TORCH:
        pytest.importorskip("torch")
    return request.param


@pytest.mark.parametrize(("visible_type", "hidden_type"), DISCRETE)
def test_one_step_follows_the_transition_matrix(engine, visible_type, hidden_type):
    model = random_model(3, 3, 0, 0.8, visible_type, hidden_type)
    exact = Enumeration(model)
    for state in (0, 5):
        chains = engine.chains(natural(model), np.tile(exact.visible[state], (30_000, 1)), np.random.default_rng(state))
        chains.advance(1)
        law = exact.hidden_given_visible[state][:, None] * exact.visible_given_hidden
        assert_follows(
            exact.hidden_index(chains.hidden) * len(exact.visible) + exact.visible_index(chains.visible), law
        )


@pytest.mark.parametrize(("visible_type", "hidden_type"), DISCRETE)
def test_equilibrium_does_not_drift(engine, visible_type, hidden_type):
    model = random_model(4, 3, 1, 1.5, visible_type, hidden_type)  # strong enough for a wrong field to show
    exact = Enumeration(model)
    chains = engine.chains(natural(model), exact.draw_visible(20_000, 0), np.random.default_rng(1))
    for steps in (1, 3, 12):
        chains.advance(steps)
        assert_follows(exact.visible_index(chains.visible), exact.p_visible)


@pytest.mark.parametrize(("n", "m"), [(1, 129), (63, 65), (64, 64), (65, 63), (129, 1)])
def test_half_steps_follow_their_conditionals_at_word_boundaries(engine, n, m):
    model, count = random_model(n, m, n, 0.2), 4000
    start = np.random.default_rng(0).integers(2, size=(count, n))
    chains = engine.chains(natural(model), start, np.random.default_rng(1))
    chains.advance(1)
    hidden = chains.hidden
    laws = expit(start @ model.weights + model.hidden_bias), expit(hidden @ model.weights.T + model.visible_bias)
    for drawn, law in zip((hidden, chains.visible), laws, strict=True):
        for probe in (1, law - law.mean(0)):  # the second would see a draw that ignored the other layer
            score = ((drawn - law) * probe).sum(0) / np.sqrt((law * (1 - law) * probe**2).sum(0))
            assert np.abs(score).max() < stats.norm.isf(1e-6 / len(score))


def test_continuous_units_follow_their_conditionals(engine):
    count, rng = 20_000, np.random.default_rng(0)
    model = random_model(2, 2, 0, visible_type="gaussian")
    chains = engine.chains(natural(model), np.ones((count, 2)), rng)
    chains.advance(1)
    noise = (chains.visible - model.visible_bias) / model.visible_scale - chains.hidden @ model.weights.T
    assert stats.kstest(noise.ravel(), "norm").pvalue > 1e-6

    fields = np.array([2.0, -1.0, -29.0, -80.0])
    chains = engine.chains(natural(RBM([fields], [0], np.zeros(4), hidden_type="relu")), np.ones((count, 1)), rng)
    chains.advance(1)
    for field, drawn in zip(fields, chains.hidden.T, strict=True):
        assert stats.kstest(drawn, stats.truncnorm(-field, np.inf, loc=field).cdf).pvalue > 1e-6


def _journey(engine, path, seed, count=150):
    """States and energies through every call, with chains clamped and spread along the path."""
    rng = np.random.default_rng(seed)
    start = random_rows(path.target, count, rng)
    chains = engine.chains(path, start, rng, clamp=rng.random(start.shape) < 0.1)
    chains.positions[:] = np.linspace(0, path.end, count)
    chains.advance(8)
    states, energies = [chains.visible, chains.hidden], [chains.free_energy(), chains.free_energy(0.3)]
    chains.select(rng.integers(count, size=count))
    chains.fix(None)
    energies.append(chains.anneal(np.linspace(0, path.end, 13)))
    return np.hstack([*states, chains.visible, chains.hidden]), np.array(energies)


@pytest.mark.parametrize("seed", range(16))
def test_compiled_states_equal_the_plain_engines(seed):
    """From hot chains, which use the tables, to weights so large that every rounding matters."""
    rng = np.random.default_rng(seed)
    n, m = rng.integers(1, 150, 2)
    scale = [0.01, 0.3, 5, 2000][seed // 4]
    models = [natural(random_model(n, m, rng, scale, *DISCRETE[seed % 4], symbols=5)) for _ in range(3)]
    path = Path((base_model(models[0]), *models))
    (states, energies), (expected_states, expected_energies) = (_journey(e, path, seed) for e in (COMPILED, PLAIN))
    np.testing.assert_array_equal(states, expected_states)
    weight_error = 2.0**-28 * max(np.abs(model.without_spins().weights).max() for model in models)
    np.testing.assert_allclose(energies, expected_energies, rtol=0, atol=1e-4 + 6 * np.sqrt(n * m) * weight_error)


def _assert_same_states(form, start, steps, clamp=None):
    keys = new_keys(np.random.default_rng(0), len(start))
    compiled, plain = (engine.chains(form, start, keys, clamp=clamp) for engine in (COMPILED, PLAIN))
    for count in steps:
        compiled.advance(count)
        plain.advance(count)
        np.testing.assert_array_equal(compiled.visible, plain.visible)
        np.testing.assert_array_equal(compiled.hidden, plain.hidden)
    rounding = 6 * np.sqrt(form.weights.size) * 2.0**-26 * np.abs(form.without_spins().weights).max()
    np.testing.assert_allclose(compiled.free_energy(), plain.free_energy(), rtol=0, atol=1e-4 + rounding)


@pytest.mark.parametrize(("n", "m", "count"), [(1, 1, 16), (16, 8, 500), (32, 32, 97), (7, 31, 33), (33, 5, 40)])
@pytest.mark.parametrize("scale", [0.2, 3000])
def test_tiny_models_get_the_plain_engines_states(n, m, count, scale):
    rng = np.random.default_rng(n)
    form = natural(random_model(n, m, rng, scale, *DISCRETE[n % 2]))
    start = random_rows(form, count, rng)
    _assert_same_states(form, start, (1, 40), clamp=rng.random(start.shape) < 0.2)


@pytest.mark.parametrize("weight", [0.01, -0.01])
def test_equal_weights_do_not_overflow_the_tables(weight):
    form = natural(RBM(np.full((200, 150), weight), np.full(200, -75 * weight), np.full(150, -100 * weight)))
    _assert_same_states(form, random_rows(form, 200, np.random.default_rng(0)), (4,))


def test_weights_that_cancel_are_drawn_from_all_their_bits():
    """The fields are of size 1, where a quantum is 10 and its bytes still leave 0.04."""
    rng = np.random.default_rng(0)
    weights = rng.normal(size=(40, 40))
    weights[0], weights[1] = weights[0] + 8e4, weights[1] - 8e4
    start, clamp = np.ones((300, 40)), np.tile(np.arange(40) < 2, (300, 1))
    _assert_same_states(natural(RBM(weights, np.zeros(40), np.zeros(40))), start, (3,), clamp)


def test_one_huge_weight_does_not_round_the_others_away():
    rng = np.random.default_rng(0)
    weights = rng.normal(size=(40, 40))
    weights[0], weights[:, 0] = 1e5, 1e5
    biases = np.r_[-1e8, np.zeros(39)]  # the units with the huge weights stay off
    form, start, keys = natural(RBM(weights, biases, biases)), np.zeros((200, 40)), new_keys(rng, 200)
    compiled, plain = (engine.chains(form, start, keys) for engine in (COMPILED, PLAIN))
    compiled.advance(10)
    plain.advance(10)
    np.testing.assert_array_equal(compiled.visible, plain.visible)


def test_torch_states_equal_the_plain_engines():
    pytest.importorskip("torch")
    model = natural(random_model(70, 9, 0, 0.5, "categorical"))
    path = Path((base_model(model), model))
    (states, energies), (expected_states, expected_energies) = (_journey(e, path, 0, 30) for e in (TORCH, PLAIN))
    np.testing.assert_array_equal(states, expected_states)
    np.testing.assert_allclose(energies, expected_energies, atol=1e-9)


def test_threads_change_no_bit():
    model = natural(random_model(200, 130, 0, 0.3))
    path = Path((base_model(model), model))
    first, *others = (_journey(Engine(threads), path, 0, 700) for threads in (1, 2, 5))
    for states, energies in others:
        np.testing.assert_array_equal(states, first[0])
        np.testing.assert_array_equal(energies, first[1])


def test_free_energy_along_a_path_is_that_of_the_blended_model(engine):
    first, second = (random_model(4, 3, seed, visible_type="spin") for seed in (0, 1))
    names = ("weights", "visible_bias", "hidden_bias")
    exact = Enumeration(
        RBM(*(0.75 * getattr(first, n) + 0.25 * getattr(second, n) for n in names), visible_type="spin")
    )
    chains = engine.chains(Path((natural(first), natural(second))), exact.visible, np.random.default_rng(0))
    np.testing.assert_allclose(chains.free_energy(0.25), exact.free_energy, atol=2e-6)


def test_clamped_units_keep_their_values_and_the_rest_follow_the_conditional(engine):
    model, count = random_model(4, 3, 2, 0.7), 20_000
    exact = Enumeration(model)
    clamp = np.tile([True, False, False, True], (count, 1))
    chains = engine.chains(natural(model), np.tile([1, 0, 0, 0], (count, 1)), np.random.default_rng(0), clamp=clamp)
    chains.advance(25)
    assert (chains.visible[:, [0, 3]] == [1, 0]).all()
    law = exact.p_visible * (exact.visible[:, [0, 3]] == [1, 0]).all(1)
    assert_follows(exact.visible_index(chains.visible), law / law.sum())


def test_chains_with_one_key_are_coupled_monotonically():
    model = RBM(np.full((50, 50), 0.05), np.full(50, -1.25), np.full(50, -1.25))
    keys = np.repeat(new_keys(np.random.default_rng(0), 100), 2)
    chains = COMPILED.chains(natural(model), np.tile([[0], [1]], (100, 50)), keys)
    chains.advance(2)
    low, high = chains.visible[::2], chains.visible[1::2]
    assert (low <= high).all()
    assert (low < high).any()


def test_models_past_the_kernels_range_still_get_the_right_draws():
    rng = np.random.default_rng(0)
    wide = COMPILED.chains(natural(RBM(np.ones((270_000, 1)), np.zeros(270_000), [0])), np.ones((2, 270_000)), rng)
    wide.advance(1)
    assert wide.hidden.all()
    cancelling = natural(RBM([[1e11], [0.3]], [0, 0], [-1e11]))
    chains = COMPILED.chains(cancelling, np.ones((20_000, 2)), rng)
    chains.advance(1)
    assert_follows(chains.hidden[:, 0], [expit(-0.3), expit(0.3)])
