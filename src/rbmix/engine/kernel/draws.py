"""Drawing a layer: 32 units at a time from rounded fields, and again where that is too close to call."""

from typing import Any

import numpy as np

from rbmix.arrays import Array, Floats
from rbmix.engine.jit import called, inlined
from rbmix.engine.kernel.close_calls import note_doubt, set_free, settle_doubts
from rbmix.engine.kernel.functions import ROUGH, exp, rough_log
from rbmix.engine.kernel.layout import SLOTS, Layer, Scratch, Wiring
from rbmix.engine.kernel.simd import LANES, Vector, convert, filled, load, load_row, magnitude, store_row
from rbmix.engine.kernel.sums import neighbour
from rbmix.engine.streams import HEADS, half_step_key, hash_block, heads

_FLOAT32_SLACK = 2.0**-20
"""More than float32 can lose in a probability, for each term of its denominator."""


@called
def draw_layer(
    wiring: Wiring,
    layer: Layer,
    source: Array,
    positions: Floats,
    keys: Array,
    first: int,
    last: int,
    step: int,
    which: int,
    scratch: Scratch,
) -> None:
    """Redraw the free units of a tile of chains, whose sums are up to date."""
    doubts = 0
    for chain in range(first, last):
        _fill_heads(half_step_key(keys[chain], step, which), layer.free.shape[1], scratch.heads)
        if layer.symbols:
            doubts = _draw_symbols(wiring, layer, chain, positions[chain], scratch, doubts)
        else:
            doubts = _draw_bits(wiring, layer, chain, positions[chain], scratch, doubts)
    settle_doubts(wiring, layer, source, positions, keys, step, which, scratch, doubts)


@inlined
def rough_field(wiring: Wiring, layer: Layer, chain: int, position: float, bit: int) -> tuple[Vector, Vector]:
    """The fields of 32 bits in float32, and their tolerances."""
    below, share = neighbour(position, 0)
    field, tolerance = _model_field(wiring, layer, chain, below, bit), load(wiring.rough, (below, 2, bit))
    if share < 1:
        field = field * share + _model_field(wiring, layer, chain, below + 1, bit) * (position - below)
        tolerance = tolerance * share + load(wiring.rough, (below + 1, 2, bit)) * (position - below)
    return field, tolerance


@inlined
def _model_field(wiring: Wiring, layer: Layer, chain: int, model: int, bit: int) -> Vector:
    """A model without weights has a quantum of zero, which cancels whatever its slot holds."""
    sums = convert(load(layer.sums, (2 * model & SLOTS - 1, chain, bit)), np.float32)
    return sums * load(wiring.rough, (model, 0, bit)) + load(wiring.rough, (model, 1, bit))


@inlined
def _fill_heads(key: np.uint64, blocks: int, into: Array) -> None:
    for pair in range(blocks + 1 >> 1):
        hashes = hash_block(key, pair)
        store_row(into, 2 * pair, heads(hashes, 0))
        store_row(into, 2 * pair + 1, heads(hashes, 1))


@inlined
def odds(head: Vector) -> tuple[Vector, Vector]:
    """u / (1 − u) in the middle of the range that the head leaves, and the head's distance from the nearer end."""
    rest = filled(np.float32(HEADS - 1)) - head
    return (head + 0.5) / (rest + 0.5), min(head, rest)


@inlined
def clear_calls(lead: Vector, tolerance: Vector, distance: Vector) -> Any:
    """u < σ(x) says that x leads ln(u / (1 − u)), which the head leaves open by less than 1 over its distance.

    NaN, from an overflow, is not clear.
    """
    return (magnitude(lead) - tolerance) * distance > 1


@inlined
def _draw_bits(wiring: Wiring, layer: Layer, chain: int, position: float, scratch: Scratch, doubts: int) -> int:
    """Returns the new number of doubts. The CPU overlaps short loops better than a long one."""
    blocks = layer.free.shape[1]
    for block in range(blocks):
        ratio, distance = odds(load_row(scratch.heads, block))
        store_row(scratch.vectors, block, ratio)
        store_row(scratch.heads, block, distance)
    for block in range(blocks):
        store_row(scratch.vectors, block, rough_log(load_row(scratch.vectors, block)))
    for block in range(blocks):
        field, tolerance = rough_field(wiring, layer, chain, position, block * LANES)
        lead, free = field - load_row(scratch.vectors, block), layer.free[chain, block]
        set_free(layer, chain, block, free, lead > 0)
        unsure = free & ~clear_calls(lead, tolerance, load_row(scratch.heads, block))
        doubts = note_doubt(scratch, doubts, chain, block, unsure)
    return doubts


@inlined
def _draw_symbols(wiring: Wiring, layer: Layer, chain: int, position: float, scratch: Scratch, doubts: int) -> int:
    for block in range(layer.free.shape[1]):
        uniforms = (load_row(scratch.heads, block) + 0.5) * (1 / HEADS)
        unsure = _draw_block(wiring, layer, chain, position, block, uniforms, scratch.vectors)
        doubts = note_doubt(scratch, doubts, chain, block, unsure)
    return doubts


@inlined
def _draw_block(
    wiring: Wiring, layer: Layer, chain: int, position: float, block: int, uniforms: Vector, cumulative: Array
) -> Any:
    blocks, free = layer.free.shape[1], layer.free[chain, block]
    top, worst, total = filled(np.float32(-np.inf)), filled(np.float32(0)), filled(np.float32(0))
    for symbol in range(layer.symbols):
        field, tolerance = rough_field(wiring, layer, chain, position, (symbol * blocks + block) * LANES)
        store_row(cumulative, symbol, field)
        top, worst = max(field, top), max(tolerance, worst)
    for symbol in range(layer.symbols):
        total += exp(load_row(cumulative, symbol) - top, ROUGH)
        store_row(cumulative, symbol, total)
    # The log-odds of "up to this symbol" are off by at most μ = 2·worst, and so its probability p by
    # p(1 − p)(e^μ − 1), where e^μ − 1 < μ + μ² for μ < 1.
    scale, growth = filled(np.float32(1)) / total, worst * (worst * 4 + 2)
    slack = 0.5 / HEADS + layer.symbols * _FLOAT32_SLACK
    decided, unplaced = np.int64(worst < 0.5), np.int64(free)
    for symbol in range(layer.symbols - 1):
        probability = load_row(cumulative, symbol) * scale
        beyond = unplaced & np.int64(probability < uniforms)
        set_free(layer, chain, symbol * blocks + block, free, unplaced & ~beyond)
        doubt = (probability - probability * probability) * growth + slack
        decided, unplaced = decided & np.int64(magnitude(probability - uniforms) > doubt), beyond
    set_free(layer, chain, (layer.symbols - 1) * blocks + block, free, unplaced)
    return np.int64(free) & ~decided
