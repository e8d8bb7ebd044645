"""One update of training.

The gradient's Σ x·yᵀ adds up, for each visible bit, the hidden means of the rows in which it is set. That is the sum
that `update_sums` makes, with rows for sources, visible bits for chains and weighted hidden means for weights.
"""

from typing import NamedTuple

import numpy as np
from numba.cpython.unsafe.numbers import trailing_zeros

from rbmix.arrays import Array, Floats
from rbmix.engine.jit import compiled, inlined, typed
from rbmix.engine.kernel.draws import rough_field
from rbmix.engine.kernel.functions import FINE, exp
from rbmix.engine.kernel.layout import COARSE, MIDDLE, PANEL, TILE, Layer, Scratch, Wiring
from rbmix.engine.kernel.packing import describe, pack_rounded
from rbmix.engine.kernel.simd import LANES, convert, filled, lane_sum, load, load_row, nearest, root, store, store_row
from rbmix.engine.kernel.sums import COARSE_ONLY, update_sums

_FIRST, _LAST = typed(0), typed(PANEL)


class Climb(NamedTuple):
    """The numbers of one step. See `learner.Rule`."""

    quantum: float  # the weighted mean that a rounded 1 stands for
    spin_factor: float  # a weight between bits, over the same weight between the model's own units
    weight_decay: float
    l1: float
    share: float  # of this gradient in the mean square; 0 without RMSprop
    smallest_square: float
    rate: float


@compiled
def enter_means(
    up: Wiring,
    hidden: Layer,
    visible: Array,
    positions: Floats,
    factors: Floats,
    panels: Array,
    first_row: int,
    begin: int,
    end: int,
    scratch: Scratch,
) -> None:
    """Write factor·p(h | v), rounded, for each chain into `panels`, from `first_row` on."""
    for first in range(begin, end, TILE):
        update_sums(up, hidden, visible, positions, first, min(first + TILE, end), COARSE_ONLY, scratch)
        for chain in range(first, min(first + TILE, end)):
            for panel in range(panels.shape[1]):
                both = filled(np.int32(0))
                for half in range(2):
                    unit = panel * PANEL + half * LANES
                    against = exp(rough_field(up, hidden, chain, 0.0, unit)[0] * -1, FINE)
                    rounded = convert(nearest(filled(np.float32(factors[chain])) / (against + 1)), np.int32)
                    both += rounded << 16 * half
                store(panels, (0, panel, first_row + chain, 0), both)


@compiled
def enter_bits(
    visible: Array, weights: Floats, first_row: int, rows_of_bit: Array, totals: Floats, panels: Array, means: Array
) -> None:
    """For each visible bit, mark the rows in which it is set, and add up their weights. Add up their means too."""
    for panel in range(panels.shape[1]):
        total = high = filled(np.int32(0))
        for row in range(first_row, first_row + len(visible)):
            both = load(panels, (0, panel, row, 0))
            total, high = total + both, high + (both + MIDDLE >> 16)
        store(means, (panel * PANEL,), total - (high << 16))
        store(means, (panel * PANEL + LANES,), high)
    for chain in range(len(visible)):
        row_word, row_mask = (first_row + chain) // LANES, np.uint32(1 << (first_row + chain) % LANES)
        for word in range(visible.shape[1] if weights[chain] else 0):
            active = np.int64(visible[chain, word])
            while active:
                bit = np.uint64(word * LANES + trailing_zeros(active))
                rows_of_bit[bit, row_word] |= row_mask
                totals[bit] += weights[chain]
                active &= active - 1


@compiled
def step_weights(
    up: Wiring,
    down: Wiring,
    inverse: float,
    means: Wiring,
    rows_of_bit: Array,
    zeros: Floats,
    weights: Array,
    squares: Array,
    visible: Floats,
    hidden: Array,
    climb: Climb,
    visible_shift: Floats,
    hidden_shift: Array,
    begin: int,
    end: int,
    scratch: Scratch,
    pairs: Layer,
) -> float:
    """Step the weights of the visible bits from `begin` to `end`, PANEL at a time, and pack them while they are in
    the cache. Returns the largest.

    `visible` and `hidden` hold each layer's centre and then its bias's gradient. The shifts are what the step does to
    the fields at the centre: step·ν, and μ·step for each PANEL bits, kept apart so that threads change no rounding.
    """
    row, largest = scratch.heads, 0.0
    for first in range(begin, end, PANEL):
        pairs.matrix[0] = -1
        update_sums(means, pairs, rows_of_bit[first : first + PANEL], zeros, _FIRST, _LAST, COARSE_ONLY, scratch)
        hidden_shift[first // PANEL] = 0
        for bit in range(first, min(first + PANEL, up.sources)):
            _fill_gradient(
                pairs.sums[0, bit - first], weights[bit], visible[0, bit], visible[1, bit], hidden, climb, row
            )
            if climb.share:
                _normalise(row, squares[bit], climb)
            shift = filled(np.float32(0))
            for unit in range(0, weights.shape[1], LANES):
                step, place = load_row(row, unit // LANES) * (climb.rate * climb.spin_factor), (first // PANEL, unit)
                store(weights, (bit, unit), load(weights, (bit, unit)) + step)
                store(hidden_shift, place, load(hidden_shift, place) + step * visible[0, bit])
                shift += step * load(hidden, (0, unit))
            visible_shift[bit] = lane_sum(shift)
        largest = max(largest, pack_rounded(up, down, weights, first, inverse, scratch.block))
    return largest


@inlined
def _fill_gradient(
    pairs: Array, weights: Array, centre: float, own: float, hidden: Array, climb: Climb, gradients: Array
) -> None:
    scale = climb.spin_factor
    for block in range(len(weights) // LANES):
        gradient = convert(load_row(pairs, block), np.float32) * (climb.quantum * scale)
        gradient -= load_row(hidden[1], block) * (centre * scale) + load_row(hidden[0], block) * (own * scale)
        gradient -= load_row(weights, block) * (climb.weight_decay / scale)
        if climb.l1:
            gradient -= min(max(load_row(weights, block) * 1e30, -1.0), 1.0) * climb.l1
        store_row(gradients, block, gradient)


@inlined
def _normalise(gradients: Array, squares: Array, climb: Climb) -> None:
    """RMSprop. The slow root and division get a loop of their own, in which the CPU can overlap them."""
    for block in range(len(squares) // LANES):
        gradient, square = load_row(gradients, block), load_row(squares, block)
        store_row(squares, block, square + (gradient * gradient + climb.smallest_square - square) * climb.share)
    for block in range(len(squares) // LANES):
        store_row(gradients, block, load_row(gradients, block) / root(load_row(squares, block)))


@compiled
def step_biases(wiring: Wiring, gradient: Floats, shift: Floats, squares: Floats, stretch: float, climb: Climb) -> bool:
    """Make up for the shift, step if `stretch` is not 0, and return whether all are finite."""
    total = 0.0
    for bit in range(len(gradient)):
        step = stretch * gradient[bit]
        if climb.share and stretch:
            squares[bit] += climb.share * (step * step + climb.smallest_square - squares[bit])
            step /= np.sqrt(squares[bit])
        wiring.bias[0, bit] += stretch * climb.rate * step - shift[bit]
        describe(wiring, 0, bit, wiring.quantum[COARSE, bit], 0.0, 0.0)
        total += wiring.bias[0, bit]
    return bool(np.isfinite(total))


@compiled
def repack(up: Wiring, down: Wiring, weights: Array, quantum: float, room: Array) -> None:
    for first in range(0, len(weights), PANEL):
        pack_rounded(up, down, weights, first, 1 / quantum, room)
    for wiring in (up, down):
        for bit in range(wiring.bias.shape[1]):
            describe(wiring, 0, bit, quantum, 0.0, 0.0)
