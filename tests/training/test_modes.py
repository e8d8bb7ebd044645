"""Training where chains cannot cross between modes, or annealing cannot reach them."""

import numpy as np
import pytest
from equal_weights import EqualWeights

import rbmix
from rbmix.chains.annealing import shares
from rbmix.engine import Engine
from rbmix.model import natural
from rbmix.training import loop
from rbmix.training.strata import Strata
from rbmix.training.tilts import Tilts
from rbmix.training.watch import Movement

pytestmark = pytest.mark.filterwarnings("ignore::rbmix.RbmixWarning")
EVEN = EqualWeights(60, 40, coupling=3.0)


def _upper_mass(known, population):
    return shares(population.log_weights) @ (known.counts(population.visible) > known.n / 2)


def _population(form, rows, seed=0):
    rng = np.random.default_rng(seed)
    return Strata(form.visible, rows, rng).population(Engine(2), form, np.full(60, 0.5), 100_000, rng)


@pytest.mark.parametrize("mass", [0.3, 1e-6])
def test_strata_weigh_a_mode_however_light(mass):
    known = EqualWeights.with_upper_mass(60, 40, coupling=3.0, mass=mass)
    population = _population(natural(known.model), EVEN.draw(400, 0))
    assert population.error < 0.1
    assert population.log_partition == pytest.approx(known.log_z, abs=4 * population.error + 0.05)
    assert np.log(_upper_mass(known, population)) == pytest.approx(np.log(mass), abs=0.5)


def test_a_tilt_moves_mass_by_the_amount_asked():
    form, rows = natural(EVEN.model), EVEN.draw(400, 0)
    tilts = Tilts(form, rows, np.full(400, 1 / 400))
    moved = tilts.applied(tilts.raising(rows, 5.0 * (EVEN.counts(rows) > 30)))
    fresh = EVEN.draw(400, 1)
    gains, is_upper = form.free_energy(fresh) - moved.free_energy(fresh), EVEN.counts(fresh) > 30
    assert gains[is_upper].mean() - gains[~is_upper].mean() == pytest.approx(5, abs=0.1)
    assert max(gains[is_upper].std(), gains[~is_upper].std()) < 0.2


def _movement(upper_chains):
    """128 chains that stay in their modes, where the data has half of its rows in each."""
    form, rows = natural(EVEN.model), EVEN.draw(2000, 0)
    upper, lower = rows[EVEN.counts(rows) > 30], rows[EVEN.counts(rows) < 30]
    before, after = (np.r_[upper[k : k + upper_chains], lower[k : k + 128 - upper_chains]] for k in (0, 200))
    return Movement.between(
        form, before, after, (form.hidden_mean(upper).mean(0) + form.hidden_mean(lower).mean(0)) / 2
    )


def test_frozen_chains_are_weighted_to_the_shares_of_the_data():
    movement = _movement(40)
    assert movement.autocorrelation > 0.95
    assert not movement.is_stranded
    assert movement.balanced_weights()[:40].sum() / 128 == pytest.approx(0.5, abs=0.02)


def test_chains_that_are_all_in_one_mode_do_not_seem_to_mix():
    movement = _movement(128)
    assert movement.autocorrelation > 0.95
    assert movement.is_stranded


def test_a_model_too_large_to_enumerate_gets_the_masses_of_its_data():
    rng = np.random.default_rng(0)
    rows = EVEN.row(np.arange(400)[:, None] % 4 == 0) ^ (rng.random((400, 60)) < 0.03)
    run = rbmix.train(rows, 30, epochs=110, weight_decay=1e-3, seed=0)
    assert run.history[-1]["autocorrelation"] > 0.9
    assert _upper_mass(EVEN, _population(natural(run.model), rows)) == pytest.approx(0.25, abs=0.1)
    best = 60 * (0.03 * np.log(0.03) + 0.97 * np.log(0.97)) + 0.25 * np.log(0.25) + 0.75 * np.log(0.75)
    assert run.history[-1]["log_likelihood"] == pytest.approx(best, abs=1)


@pytest.mark.parametrize("weight_decay", [None, 0.01])
def test_a_final_model_that_annealing_fails_on_is_repaired_with_more_decay(monkeypatch, weight_decay):
    def gap(job, state, budget):
        return 9.0 * (state.stage.is_final and state.stage.updates >= 2000)

    monkeypatch.setattr(loop, "annealing_gap", gap)
    run = rbmix.train(np.random.default_rng(0).random((60, 9)) < 0.4, 2, weight_decay=weight_decay, seed=0)
    finals = [record for record in run.history if record["stage"] == "final" and "annealing_gap" in record]
    if weight_decay is None:
        assert [record["annealing_gap"] for record in finals] == [9, 0]
        assert finals[1]["weight_decay"] > finals[0]["weight_decay"]
    else:
        assert [record["weight_decay"] for record in finals] == [weight_decay]


def test_idle_hidden_units_are_not_taken_for_frozen_chains():
    form = natural(rbmix.RBM(np.full((60, 40), 1e-4), np.zeros(60), np.zeros(40)))
    before, after = np.random.default_rng(0).integers(2, size=(2, 128, 60))
    movement = Movement.between(form, before, after, np.full(40, 0.48))
    assert movement.autocorrelation < 0.5
    assert (movement.balanced_weights() == 1).all()
