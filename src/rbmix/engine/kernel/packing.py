"""Rounding weights into panels, with a bound on what the rounding can do to each unit's field.

Each target unit has its own quantum, so that one large weight coarsens only the two units that it joins.
`weights` is (visible bits, hidden bits) in both directions.
"""

import numpy as np

from rbmix.arrays import Array, Floats
from rbmix.engine.jit import called, compiled, inlined
from rbmix.engine.kernel.functions import ROUGH_ERROR
from rbmix.engine.kernel.layout import COARSE, FINE_LEVELS, LEVELS, PANEL, RESIDUE, Wiring
from rbmix.engine.kernel.simd import (
    LANES,
    Vector,
    byte_sums,
    convert,
    filled,
    lane_max,
    lane_sum,
    load,
    magnitude,
    nearest,
    store,
    transpose,
)

_SMALLEST_QUANTUM = 1e-30


@compiled
def pack_into_hidden(wiring: Wiring, model: int, part: int, weights: Floats, residues: Array, room: Floats) -> None:
    """A unit's weights are a column. Fills `residues`, shaped as `weights`, for the COARSE part.

    `room` is (3, hidden bits).
    """
    matrix, width = 2 * model + part, weights.shape[1]
    inverse, drift, spread = room[0], room[1], room[2]
    room[:] = 0
    for first in range(0, wiring.sources, 8):
        for unit in range(0, width, LANES):
            largest, total = load(inverse, (unit,)), filled(0.0)
            for bit in range(first, first + 8):
                size = magnitude(load(weights, (bit, unit)))
                largest, total = max(size, largest), total + size
            store(inverse, (unit,), max(total * 0.25, largest))
    for unit in range(width):
        inverse[unit] = _inverse_quantum(inverse[unit])
    for bit in range(wiring.sources):
        for panel in range(width // PANEL):
            both = filled(np.int32(0))
            for half in range(2):
                unit = panel * PANEL + half * LANES
                scaled = load(weights, (bit, unit)) * load(inverse, (unit,))
                if part == RESIDUE:
                    scaled = (scaled - nearest(scaled)) * LEVELS
                else:
                    residue = scaled - nearest(scaled)
                    store(residues, (bit, unit), _in_bytes(residue))
                    store(drift, (unit,), load(drift, (unit,)) + residue)
                    store(spread, (unit,), load(spread, (unit,)) + magnitude(residue))
                both += convert(nearest(scaled), np.int32) << 16 * half
            store(wiring.panels, (matrix, panel, bit, 0), both)
    for unit in range(width):
        if part == COARSE:
            describe(wiring, model, unit, 1 / inverse[unit], drift[unit], spread[unit])
        else:
            wiring.quantum[matrix, unit] = 1 / (inverse[unit] * LEVELS)


@compiled
def pack_into_visible(wiring: Wiring, model: int, weights: Floats, room: Array) -> None:
    """A unit's weights are a row. `room` is int32, (LANES, hidden bits), and holds a panel on its side."""
    for panel in range(wiring.panels.shape[1]):
        for place in range(PANEL):
            bit = panel * PANEL + place
            largest = drift = spread = filled(0.0)
            for unit in range(0, wiring.sources, LANES):
                size = magnitude(load(weights, (bit, unit)))
                largest = max(max(byte_sums(size) * 0.25, size), largest)
            inverse = _inverse_quantum(lane_max(largest))
            for unit in range(0, wiring.sources, LANES):
                scaled = load(weights, (bit, unit)) * inverse
                residue = scaled - nearest(scaled)
                store(wiring.residues, (model, bit, unit), _in_bytes(residue))
                drift, spread = drift + residue, spread + magnitude(residue)
                rounded, index = convert(nearest(scaled), np.int32), (place % LANES, unit)
                store(room, index, rounded if place < LANES else load(room, index) + (rounded << 16))
            describe(wiring, model, bit, 1 / inverse, lane_sum(drift), lane_sum(spread))
        rows = wiring.panels[2 * model + COARSE, panel]
        for unit in range(wiring.sources):
            for lane in range(LANES):
                rows[unit, lane] = room[lane, unit]


@inlined
def _in_bytes(residue: Vector) -> Vector:
    return convert(nearest(residue * FINE_LEVELS), np.int8)


@inlined
def _inverse_quantum(largest: float) -> float:
    """`largest` also covers a quarter of the weights from each byte of source bits, which tables add in 16 bits."""
    return 1 / max(largest / LEVELS, _SMALLEST_QUANTUM)


@inlined
def describe(wiring: Wiring, model: int, bit: int, quantum: float, drift: float, spread: float) -> None:
    """Record a unit's quantum, bias and tolerance, from the sum of its residues and of their magnitudes.

    No state moves the field by more than all the residues of one sign, plus float32's own rounding. The tolerance
    adds the error of the rough function that a draw passes through.
    """
    bias, quantum = wiring.bias[model, bit], quantum * wiring.coupled[model]
    reach = abs(bias) + quantum * LEVELS * wiring.sources
    wiring.quantum[2 * model + COARSE, bit] = quantum
    wiring.rough[model, 0, bit] = quantum
    wiring.rough[model, 1, bit] = bias
    wiring.rough[model, 2, bit] = quantum * (spread + abs(drift)) / 2 + reach * 2.0**-21 + ROUGH_ERROR


@called
def pack_rounded(up: Wiring, down: Wiring, weights: Array, first: int, inverse: float, room: Array) -> float:
    """For training: round the weights of PANEL visible bits once for both directions. Returns the largest.

    `room` is int32, (PANEL, LANES). Weights past SAFE_LEVELS quanta leave rubbish.
    """
    largest = filled(np.float32(0))
    for unit in range(0, weights.shape[1], PANEL):
        for lane in range(LANES):
            near, far = first + lane, first + lane + LANES
            left, right, largest = _rounded_row(weights, near, unit, inverse, largest)
            far_left, far_right, largest = _rounded_row(weights, far, unit, inverse, largest)
            store(up.panels, (COARSE, unit // PANEL, near, 0), left + (right << 16))
            store(up.panels, (COARSE, unit // PANEL, far, 0), far_left + (far_right << 16))
            store(room, (lane, 0), left + (far_left << 16))
            store(room, (lane + LANES, 0), right + (far_right << 16))
        transpose(room, 0, down.panels[COARSE, first // PANEL], unit)
        transpose(room, LANES, down.panels[COARSE, first // PANEL], unit + LANES)
    return float(lane_max(largest))


@inlined
def _rounded_row(weights: Array, bit: int, unit: int, inverse: float, largest: Vector) -> tuple[Vector, Vector, Vector]:
    left, right = load(weights, (bit, unit)), load(weights, (bit, unit + LANES))
    largest = max(max(magnitude(left), magnitude(right)), largest)
    return convert(nearest(left * inverse), np.int32), convert(nearest(right * inverse), np.int32), largest
