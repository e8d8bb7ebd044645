"""Bringing each chain's sums of weights up to date with the other layer's state."""

from typing import Any

import numpy as np
from numba.cpython.unsafe.numbers import trailing_zeros

from rbmix.arrays import Array, Floats
from rbmix.engine.jit import called, inlined, typed
from rbmix.engine.kernel.layout import GROUP, MIDDLE, PANEL, SLOTS, Layer, Scratch, Wiring
from rbmix.engine.kernel.simd import LANES, Vector, count_ones, filled, load, store
from rbmix.engine.kernel.tables import sum_from_tables

_CHAIN, _MATRIX, _FRESH = range(3)
COARSE_ONLY, WITH_RESIDUES = typed(1), typed(2)
"""Values of `parts`."""
_NONE = typed(0)
_STOP = np.uint32(2**32 - 1)
"""Ends a chain's list. A loop of known length would be unrolled, at the price of a branch that nobody could predict."""
_ONE, _TWO = np.uint64(1), np.uint64(2)


@inlined
def neighbour(position: float, side: int) -> tuple[int, float]:
    """The model below (side 0) or above (side 1) a position, and its share of the energy, which may be 0."""
    below = int(position)
    return below + side, position - below if side else 1 - (position - below)


@called
def update_sums(
    wiring: Wiring, layer: Layer, source: Array, positions: Floats, first: int, last: int, parts: int, scratch: Scratch
) -> None:
    """For a tile of chains, update the sums of the first `parts` matrices of each model that a chain lies next to."""
    for side in range(2):
        for part in range(parts):
            jobs = reads = _NONE
            alike = True
            for chain in range(first, last):
                model, share = neighbour(positions[chain], side)
                if share > 0 and wiring.coupled[model]:
                    scratch.jobs[jobs, _CHAIN], scratch.jobs[jobs, _MATRIX] = chain, 2 * model + part
                    alike &= scratch.jobs[0, _MATRIX] == 2 * model + part
                    reads += _count_reads(layer, source, chain, 2 * model + part)
                    jobs += 1
            if jobs and alike and _tables_are_faster(wiring, jobs, reads):
                sum_from_tables(wiring, layer, source, scratch.jobs[:jobs, _CHAIN], scratch.jobs[0, _MATRIX], scratch)
            elif jobs:
                _sum_from_rows(wiring, layer, source, scratch, jobs, reads)
            for job in range(jobs):
                chain, matrix = scratch.jobs[job, _CHAIN], scratch.jobs[job, _MATRIX]
                layer.matrix[matrix & SLOTS - 1, chain] = matrix
                for word in range(source.shape[1]):
                    layer.summed[matrix & SLOTS - 1, chain, word] = source[chain, word]


@inlined
def _tables_are_faster(wiring: Wiring, chains: int, reads: int) -> bool:
    """Both ways give the same sums. Costs are measured, in reads of a row for each panel."""
    listing = (2 * reads + 16 * chains) / wiring.panels.shape[1]
    return bool(wiring.sources / GROUP * (chains + 20) * 0.75 < reads + 8 * chains + listing)


@inlined
def _count_reads(layer: Layer, source: Array, chain: int, matrix: int) -> int:
    slot, reads = matrix & SLOTS - 1, 0
    kept = np.uint64(-1 if layer.matrix[slot, chain] == matrix else 0)
    for word in range(0, source.shape[1], 2):
        reads += count_ones(_long_word(source, chain, word) ^ _long_word(layer.summed[slot], chain, word) & kept)
    return reads


@called
def _sum_from_rows(wiring: Wiring, layer: Layer, source: Array, scratch: Scratch, count: int, reads: int) -> None:
    """Add the rows of the units that came on and subtract those that went off; start afresh in a new matrix."""
    jobs, rows, listed, zero_row = scratch.jobs, scratch.rows, _NONE, (wiring.panels.shape[2] - 1) * LANES
    usual = reads / (count * source.shape[1])  # of the bits of a long word that came on, or that went off
    for job in range(count):
        chain, matrix = jobs[job, _CHAIN], jobs[job, _MATRIX]
        jobs[job, _FRESH], start = layer.matrix[matrix & SLOTS - 1, chain] != matrix, listed
        if jobs[job, _FRESH]:
            listed = _list_active(source, chain, rows, listed, int(3 * usual + 2))
        else:
            listed = _list_flips(
                source, layer.summed[matrix & SLOTS - 1], chain, rows, listed, zero_row, int(1.5 * usual + 2)
            )
        while (listed - start) % GROUP:
            rows[listed], listed = zero_row, listed + 1
        rows[listed], listed = _STOP, listed + 1
    for panel in range(wiring.panels.shape[1]):
        entry = np.uint64(0)
        for job in range(count):
            matrix, fresh = jobs[job, _MATRIX], jobs[job, _FRESH]
            if fresh:
                total, high, entry = _gather(wiring.panels[matrix, panel], rows, entry, 1)
            else:
                total, high, entry = _gather(wiring.panels[matrix, panel], rows, entry, -1)
            _finish(layer, jobs[job, _CHAIN], matrix, panel, total, high, not fresh)


@inlined
def _gather(weights: Array, rows: Array, entry: Any, sign: int) -> tuple[Vector, Vector, Any]:
    """The rows in the even places, plus `sign` times those in the odd: their total, and that of their high halves.

    Also returns where the next list begins.
    """
    total = high = filled(np.int32(0))
    while rows[entry] != _STOP:
        even = load(weights, (0, rows[entry])) + load(weights, (0, rows[entry + _TWO]))
        odd = load(weights, (0, rows[entry + _ONE])) + load(weights, (0, rows[entry + _ONE + _TWO]))
        group = even + odd * sign
        total, high, entry = total + group, high + (group + MIDDLE >> 16), entry + np.uint64(GROUP)
    return total, high, entry + _ONE


@inlined
def _finish(layer: Layer, chain: int, matrix: int, panel: int, total: Vector, high: Vector, add: bool) -> None:
    """`total` is Σ(low + 2¹⁶·high) and may have wrapped round; less 2¹⁶·Σ high, it is Σ low all the same."""
    low, slot = total - (high << 16), matrix & SLOTS - 1
    low_index, high_index = (slot, chain, panel * PANEL), (slot, chain, panel * PANEL + LANES)
    if add:
        low, high = low + load(layer.sums, low_index), high + load(layer.sums, high_index)
    store(layer.sums, low_index, low)
    store(layer.sums, high_index, high)


@inlined
def _list_flips(source: Array, summed: Array, chain: int, rows: Array, start: int, zero_row: int, burst: int) -> int:
    """Units that came on go in the even places and those that went off in the odd; zero rows fill the gaps."""
    rising, falling = np.uint64(start), np.uint64(start + 1)
    for word in range(0, source.shape[1], 2):
        now, before = _long_word(source, chain, word), _long_word(summed, chain, word)
        rising = _list_bits(now & ~before, word, rows, rising, _TWO, burst)
        falling = _list_bits(before & ~now, word, rows, falling, _TWO, burst)
    end = max(rising, falling - _ONE)
    for gap in range(min(rising, falling), end, _TWO):
        rows[gap] = zero_row
    return int(np.int64(end))


@inlined
def _list_active(source: Array, chain: int, rows: Array, start: int, burst: int) -> int:
    listed = np.uint64(start)
    for word in range(0, source.shape[1], 2):
        listed = _list_bits(_long_word(source, chain, word), word, rows, listed, _ONE, burst)
    return int(np.int64(listed))


@inlined
def _list_bits(bits: Any, word: int, rows: Array, place: Any, stride: Any, burst: int) -> Any:
    """Writes at least `burst` entries, as rubbish past the end costs less than a branch that nobody could predict."""
    end, floor = place + stride * np.uint64(count_ones(bits)), place + stride * np.uint64(burst)
    while place < max(end, floor):
        for _ in range(2):
            rows[place] = (np.uint64(word * LANES) + trailing_zeros(bits)) * np.uint64(LANES)
            place, bits = place + stride, bits & bits - _ONE
    return end


@inlined
def _long_word(bits: Array, chain: int, word: int) -> Any:
    return np.uint64(bits[chain, word]) | np.uint64(bits[chain, word + 1]) << np.uint64(LANES)
