"""Drawing one unit that the rounded weights left open: with eight more bits of them and, if need be, with all."""

from typing import Any

import numpy as np
from numba.cpython.unsafe.numbers import trailing_zeros

from rbmix.arrays import Array, Floats
from rbmix.engine.jit import called, inlined
from rbmix.engine.kernel.layout import FINE_LEVELS, SLOTS, Layer, Scratch, Wiring
from rbmix.engine.kernel.simd import LANES, convert, count_ones, filled, lane_sum, load, masked, prefetch
from rbmix.engine.kernel.sums import neighbour
from rbmix.engine.streams import half_step_key, uniform

_AHEAD = 2


@inlined
def set_free(layer: Layer, chain: int, word: int, free: Any, drawn: Any) -> None:
    layer.bits[chain, word] = layer.bits[chain, word] & ~free | drawn & free


@inlined
def note_doubt(scratch: Scratch, count: int, chain: int, block: int, units: Any) -> int:
    """Returns the new count. Writing in any case avoids a branch that nobody could predict."""
    entry = np.uint64(count)
    scratch.doubts[entry, 0], scratch.doubts[entry, 1], scratch.doubts[entry, 2] = chain, block, units
    return count + bool(units)


@called
def settle_doubts(
    wiring: Wiring,
    layer: Layer,
    source: Array,
    positions: Floats,
    keys: Array,
    step: int,
    which: int,
    scratch: Scratch,
    count: int,
) -> None:
    """Most of the cost is in waiting for memory, so each unit's is asked for a little ahead."""
    doubts = scratch.doubts
    for entry in range(-_AHEAD, count):
        if entry + _AHEAD < count:
            chain, block, units = doubts[entry + _AHEAD, 0], doubts[entry + _AHEAD, 1], doubts[entry + _AHEAD, 2]
            _fetch(wiring, layer, chain, int(positions[chain]), block * LANES + trailing_zeros(np.int64(units)))
        if entry >= 0:
            chain, block, unsure = doubts[entry, 0], doubts[entry, 1], np.int64(doubts[entry, 2])
            while unsure:
                unit, unsure = block * LANES + trailing_zeros(unsure), unsure & unsure - 1
                u = uniform(half_step_key(keys[chain], step, which), unit)
                _draw_exactly(wiring, layer, source, chain, positions[chain], unit, u, scratch.exact)


@inlined
def _fetch(wiring: Wiring, layer: Layer, chain: int, model: int, bit: int) -> None:
    prefetch(layer.sums, (2 * model & SLOTS - 1, chain, bit))
    prefetch(wiring.bias, (model, bit))
    prefetch(wiring.quantum, (2 * model, bit))
    for start in range(0, min(wiring.residues.shape[2], 2048), 64):
        prefetch(wiring.residues, (model, bit, start))


@inlined
def _draw_exactly(
    wiring: Wiring, layer: Layer, source: Array, chain: int, position: float, unit: int, u: float, cumulative: Floats
) -> None:
    """A bit is drawn as the first of two symbols, of which the second has no field."""
    block, blocks, mask = unit // LANES, layer.free.shape[1], 1 << unit % LANES
    planes, chosen = max(1, layer.symbols), 0
    for is_last in (False, True):
        worst = cumulative[1] = 0.0
        for symbol in range(planes):
            bit = symbol * blocks * LANES + unit
            cumulative[symbol], error = _field(wiring, layer, source, chain, position, bit, is_last)
            worst = max(worst, error)
        chosen, is_clear = _choose(cumulative, max(2, planes), u, worst)
        if is_clear or not worst:
            break
    for symbol in range(planes):
        set_free(layer, chain, symbol * blocks + block, mask, mask if symbol == chosen else 0)


@inlined
def _choose(fields: Floats, count: int, u: float, error: float) -> tuple[int, bool]:
    """The symbol, and whether fields that are off by `error` would all give it. Overwrites the fields.

    They move the odds of "up to this symbol" by a factor of at most e^μ, with μ = 2·error, and e^μ − 1 < 2μ for μ < 1.
    """
    top, total, chosen, is_clear = -np.inf, 0.0, 0, error < 0.5
    for symbol in range(count):
        top = max(top, fields[symbol])
    for symbol in range(count):
        total += np.exp(fields[symbol] - top)
        fields[symbol] = total
    for symbol in range(count - 1):
        chosen += fields[symbol] < u * total
        doubt = 4 * error * min(fields[symbol], total - fields[symbol]) + 1e-14 * total
        is_clear &= abs(fields[symbol] - u * total) > doubt
    return chosen, is_clear


@inlined
def _field(
    wiring: Wiring, layer: Layer, source: Array, chain: int, position: float, bit: int, is_last: bool
) -> tuple[float, float]:
    """A bit's field in float64, and the most that it can be off by."""
    field = error = 0.0
    for side in range(2):
        model, share = neighbour(position, side)
        if share > 0:
            field += share * wiring.bias[model, bit]
            if is_last:
                field += share * _weighed(wiring, source, chain, model, bit)
                continue
            quantum, quanta = share * wiring.quantum[2 * model, bit], layer.sums[2 * model & SLOTS - 1, chain, bit]
            field += quantum * quanta
            if wiring.residues.size and quantum:
                left, active = filled(np.int32(0)), 0
                for word in range(source.shape[1]):
                    residues = masked(load(wiring.residues, (model, bit, word * LANES)), source[chain, word])
                    left, active = left + convert(residues, np.int32), active + count_ones(source[chain, word])
                field += quantum / FINE_LEVELS * lane_sum(left)
                error += quantum / FINE_LEVELS * active * 0.501 + abs(wiring.bias[model, bit]) * 2.0**-50
    return field, error


@inlined
def _weighed(wiring: Wiring, source: Array, chain: int, model: int, bit: int) -> float:
    total = 0.0
    for word in range(source.shape[1]):
        active = np.int64(source[chain, word])
        while active:
            place = (word * LANES + trailing_zeros(active)) * wiring.strides[0] + bit * wiring.strides[1]
            total, active = total + wiring.weights[model, place], active & active - 1
    return total
