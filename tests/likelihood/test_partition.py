import json
from dataclasses import replace

import numpy as np
import pytest
from brute_force import Enumeration, random_model
from equal_weights import EqualWeights
from hidden_well import HiddenWell
from scipy import integrate

import rbmix
from rbmix import RBM, ModelInfo, RbmixError, RbmixWarning, log_partition
from rbmix.likelihood import pilot
from rbmix.model import Snapshot

TYPES = [
    ("binary", "binary"),
    ("spin", "spin"),
    ("categorical", "binary"),
    ("gaussian", "binary"),
    ("gaussian", "spin"),
    ("binary", "relu"),
]


def assert_covers(estimate, truth, tolerance):
    assert estimate.reliable
    assert estimate.kind == "estimate"
    assert estimate.low <= truth <= estimate.high
    assert abs(estimate.value - truth) < tolerance


def test_reference_models(shared):
    for case in json.loads((shared / "reference.json").read_text())["models"]:
        assert log_partition(RBM(case["W"], case["a"], case["b"])).value == pytest.approx(case["log_z"], rel=1e-11)


def test_small_model_is_exact():
    model = random_model(5, 4, 0)
    estimate = log_partition(model)
    assert (estimate.kind, estimate.reliable) == ("exact", True)
    assert estimate.low == estimate.value == estimate.high == pytest.approx(Enumeration(model).log_z)


@pytest.mark.parametrize(("visible", "hidden"), [("gaussian", "binary"), ("binary", "relu")])
def test_continuous_units_match_quadrature(visible, hidden):
    model = random_model(1, 1, 3, 1.0, visible, hidden)
    if visible == "gaussian":
        z = sum(integrate.quad(lambda v, h=h: np.exp(-model.energy([v], [h])), -40, 40)[0] for h in (0, 1))
    else:
        z = sum(integrate.quad(lambda h, v=v: np.exp(-model.energy([v], [h])), 0, 40)[0] for v in (0, 1))
    assert log_partition(model).value == pytest.approx(np.log(z))


@pytest.mark.parametrize(("visible", "hidden"), TYPES)
def test_annealing_covers_the_exact_value(visible, hidden):
    model = random_model(9, 7, 1, 0.7, visible, hidden)
    assert_covers(log_partition(model, method="annealing", seed=0), log_partition(model).value, 0.15)


def test_interval_covers_on_random_models():
    # At three standard errors, two misses in twelve would have a chance under 1 in 1,000.
    misses = 0
    for seed in range(12):
        model = random_model(12, 10, seed, scale=[0.3, 1, 2.5][seed % 3])
        estimate = log_partition(model, method="annealing", budget=100_000, seed=seed)
        misses += not estimate.low <= log_partition(model).value <= estimate.high
    assert misses <= 1


@pytest.mark.parametrize("with_data", [False, True])
def test_two_modes_of_unequal_mass(with_data):
    known = EqualWeights.with_upper_mass(50, 40, coupling=2.5, mass=0.3)
    assert_covers(log_partition(known.model, known.draw(300, 0) if with_data else None, seed=0), known.log_z, 0.15)


def test_distant_gaussian_clusters():
    weights = np.zeros((4, 30))
    weights[:, 0] = 20
    hidden_bias = np.r_[np.log(2) - 4 * (25**2 - 5**2) / 2, np.zeros(29)]
    model = RBM(weights, np.full(4, 40), hidden_bias, visible_type="gaussian", visible_scale=8)
    assert_covers(log_partition(model, budget=2e5, seed=0), 2 * np.log(128 * np.pi) + np.log(3) + 29 * np.log(2), 0.4)


@pytest.mark.parametrize("log_odds", [0, 25])
def test_narrow_well_is_found_and_weighed(log_odds):
    known = HiddenWell(60, 30, log_odds)
    data = np.vstack([np.random.default_rng(1).integers(2, size=(300, 60)), known.pattern])
    assert_covers(log_partition(known.model, data, seed=0), known.log_z, 0.15)


def test_path_that_misses_the_well_says_so():
    known = HiddenWell(60, 30, 25)
    with pytest.warns(RbmixWarning, match="does not reach"):
        estimate = log_partition(known.model, path="uniform", steps=100, seed=0)
    assert not estimate.reliable
    assert estimate.value < known.log_z - 20
    assert estimate.high > known.log_z


def test_a_light_mode_that_a_named_path_misses_widens_the_interval_by_its_mass_alone():
    known = HiddenWell(60, 30, -3.5)
    data = np.vstack([np.random.default_rng(1).integers(2, size=(300, 60)), known.pattern])
    estimate = log_partition(known.model, data, path="uniform", steps=100, seed=0)
    assert estimate.reliable
    assert known.log_z < estimate.high < known.log_z + 0.2


def test_a_mode_is_not_dismissed_because_short_forward_runs_err_low(monkeypatch):
    true_mass = pilot._log_mass_in
    monkeypatch.setattr(pilot, "_log_mass_in", lambda mode, population: true_mass(mode, population) - 40)
    known = HiddenWell(60, 30, 25)
    with pytest.warns(RbmixWarning, match="does not reach"):
        assert log_partition(known.model, path="uniform", steps=100, seed=0).high > known.log_z


def test_short_annealing_disagrees_and_widens():
    model = random_model(200, 16, 0, scale=1.5)
    with pytest.warns(RbmixWarning, match="reverse gives"):
        estimate = log_partition(model, path="uniform", steps=2, seed=0)
    assert estimate.low < log_partition(model).value < estimate.high


def test_paths_from_training():
    model = random_model(12, 8, 0)
    snapshots = tuple(Snapshot(i, s * model.weights, s * model.visible_bias, model.hidden_bias) for i, s in [(1, 0.4)])
    trained = replace(model, info=ModelInfo(base_rates=np.full(12, 0.4), snapshots=snapshots))
    for path in ("base_rates", "trajectory"):
        estimate = log_partition(trained, path=path, steps=300, seed=0)
        assert_covers(estimate, log_partition(model).value, 0.15)
        assert f'300 steps each way, along the "{path}"' in str(estimate)
        with pytest.raises(RbmixError, match="trained by rbmix"):
            log_partition(model, path=path)


def test_seed_fixes_the_answer_on_any_threads():
    model = random_model(40, 30, 0, 0.3)
    first, second = (log_partition(model, seed=1, threads=threads) for threads in (1, 3))
    assert first.to_dict() == second.to_dict()


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"method": "exact"}, "at most 24"),
        ({"method": "fast"}, "method"),
        ({"budget": 0}, "budget"),
        ({"steps": -1}, "steps"),
        ({"method": "exact", "steps": 5}, "belong to annealing"),
    ],
)
def test_bad_options(options, cause):
    with pytest.raises(RbmixError, match=cause):
        rbmix.log_partition(random_model(30, 30, 0), **options)
