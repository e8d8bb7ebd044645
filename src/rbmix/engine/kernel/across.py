"""The sweep of a model with a few dozen units, which would leave most lanes empty. Here each lane is a chain."""

from typing import NamedTuple

import numpy as np
from numba.cpython.unsafe.numbers import trailing_zeros

from rbmix.arrays import Array
from rbmix.engine.jit import compiled, inlined
from rbmix.engine.kernel.draws import clear_calls, odds
from rbmix.engine.kernel.functions import ROUGH_ERROR, rough_log
from rbmix.engine.kernel.layout import Layer, Wiring, aligned_zeros
from rbmix.engine.kernel.simd import LANES, filled, load, load_row, masked, store_row
from rbmix.engine.streams import HIDDEN, half_step_key, hashes, heads, uniform

_FEWEST_CHAINS = 16
_BIAS, _TOLERANCE = LANES, LANES + 1


class Bundle(NamedTuple):
    """Room for 32 chains. A first axis of 2 is the layer."""

    states: Array  # (2, units): a bit for each chain
    free: Array  # (2, units)
    terms: Array  # (2, units, sources + 2): a unit's weights, its bias and its tolerance, float32
    keys: Array  # (2, LANES): the low and the high halves of each chain's key for this half-step
    sources: Array  # (units, LANES): the other layer, float32
    distances: Array  # (units, LANES): see `draws.odds`
    noise: Array  # (units, LANES)


def new_bundle() -> Bundle:
    states, free, keys = np.zeros((3, 2, LANES), np.uint32)
    vectors = aligned_zeros((3, LANES, LANES), np.float32)
    return Bundle(states, free, np.zeros((2, LANES, LANES + 2), np.float32), keys, *vectors)


def suits_across(up: Wiring, symbols: int, chains: int) -> bool:
    """One model, not in training, with a word of two-valued units in each layer."""
    return len(up.weights) == 1 and not symbols and max(up.sources, up.targets) <= LANES and chains >= _FEWEST_CHAINS


@compiled
def sweep_across(
    up: Wiring,
    down: Wiring,
    visible: Layer,
    hidden: Layer,
    keys: Array,
    first_step: int,
    steps: int,
    begin: int,
    end: int,
    bundle: Bundle,
) -> None:
    """Take `steps` steps with the chains from `begin` to `end`."""
    wirings, layers = (up, down), (hidden, visible)
    for which in range(2):
        _fill_terms(wirings[which], bundle.terms[which])
    for first in range(begin, end, LANES):
        last = min(first + LANES, end)
        for which in range(2):
            count = wirings[which].targets
            _turn(layers[which].bits[first:last, 0], bundle.states[which, :count])
            _turn(layers[which].free[first:last, 0], bundle.free[which, :count])
        for step in range(first_step, first_step + steps):
            for which in range(2):
                _draw(up if which == HIDDEN else down, keys[first:last], step, which, bundle)
        for which in range(2):
            _turn(bundle.states[which, : wirings[which].targets], layers[which].bits[first:last, 0])


@inlined
def _fill_terms(wiring: Wiring, terms: Array) -> None:
    """Each of float32's roundings, two for a term, loses under 2⁻²⁴ of all the terms' sizes."""
    for unit in range(wiring.targets):
        terms[unit, _BIAS], reach = wiring.bias[0, unit], abs(wiring.bias[0, unit])
        for source in range(wiring.sources):
            terms[unit, source] = _weight(wiring, source, unit)
            reach += abs(terms[unit, source])
        terms[unit, _TOLERANCE] = reach * (wiring.sources + 2) * 2.0**-23 + ROUGH_ERROR


@inlined
def _weight(wiring: Wiring, source: int, unit: int) -> float:
    return float(wiring.weights[0, source * wiring.strides[0] + unit * wiring.strides[1]])


@inlined
def _turn(words: Array, turned: Array) -> None:
    """Bit j of word i becomes bit i of word j."""
    for bit in range(len(turned)):
        word = 0
        for index in range(len(words)):
            word |= (words[index] >> bit & 1) << index
        turned[bit] = word


@inlined
def _draw(wiring: Wiring, keys: Array, step: int, which: int, bundle: Bundle) -> None:
    for chain in range(len(keys)):
        key = half_step_key(keys[chain], step, which)
        bundle.keys[0, chain], bundle.keys[1, chain] = np.uint32(key), np.uint32(key >> np.uint64(32))
    for source in range(wiring.sources):
        store_row(bundle.sources, source, masked(filled(np.float32(1)), bundle.states[1 - which, source]))
    for unit in range(wiring.targets):
        ratio, distance = odds(heads(hashes(load(bundle.keys, (0, 0)) + unit, load(bundle.keys, (1, 0))), 0))
        store_row(bundle.noise, unit, ratio)
        store_row(bundle.distances, unit, distance)
    for unit in range(wiring.targets):
        store_row(bundle.noise, unit, rough_log(load_row(bundle.noise, unit)))
    for unit in range(wiring.targets):
        terms, free = bundle.terms[which, unit], bundle.free[which, unit]
        field = filled(terms[_BIAS])
        for source in range(wiring.sources):
            field += load_row(bundle.sources, source) * terms[source]
        lead = field - load_row(bundle.noise, unit)
        drawn = np.int64(lead > 0)
        unsure = np.int64(free & ~clear_calls(lead, filled(terms[_TOLERANCE]), load_row(bundle.distances, unit)))
        while unsure:
            chain, exact = trailing_zeros(unsure), wiring.bias[0, unit]
            for source in range(wiring.sources):
                exact += _weight(wiring, source, unit) * bundle.sources[source, chain]
            is_on = uniform(half_step_key(keys[chain], step, which), unit) < 1 / (1 + np.exp(-exact))
            drawn, unsure = drawn & ~(1 << chain) | is_on << chain, unsure & unsure - 1
        bundle.states[which, unit] = bundle.states[which, unit] & ~free | drawn & free
