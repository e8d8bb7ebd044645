"""Sums for hot chains: tabulate the 16 sums of every four rows, and look each chain's bits up.

Half a panel and two words of sources are taken at a time, so that the tables stay in the first-level cache.
"""

from typing import Any

import numpy as np

from rbmix.arrays import Array
from rbmix.engine.jit import called, inlined
from rbmix.engine.kernel.layout import GROUP, MIDDLE, PANEL, SLOTS, Layer, Scratch, Wiring
from rbmix.engine.kernel.simd import LANES, Vector, load_half, store

_WIDTH, _ENTRIES, _GROUPS = LANES // 2, 1 << GROUP, PANEL // GROUP


@called
def sum_from_tables(wiring: Wiring, layer: Layer, source: Array, chains: Array, matrix: int, scratch: Scratch) -> None:
    table, totals, entries, slot = scratch.table, scratch.totals, scratch.rows, matrix & SLOTS - 1
    words = -(-wiring.sources // LANES)
    _list_entries(source, chains, entries)
    for strip in range(2 * wiring.panels.shape[1]):
        weights, lane = wiring.panels[matrix, strip >> 1], (strip & 1) * _WIDTH
        column = (strip >> 1) * PANEL + lane
        if column >= wiring.targets:
            break
        totals[: len(chains) * LANES] = 0
        for word in range(0, words, 2):
            has_both = word + 1 < words
            for group in range(_GROUPS if has_both else _GROUPS // 2):
                _tabulate(weights, word * LANES + group * GROUP, lane, table, group * _ENTRIES * _WIDTH)
            for job in range(len(chains)):
                first = np.uint64((word // 2 * len(chains) + job) * _GROUPS)
                total, high = load_half(totals, (job * LANES,)), load_half(totals, (job * LANES + _WIDTH,))
                total, high = _add_word(table, entries, first, total, high)
                if has_both:
                    total, high = _add_word(table, entries, first + np.uint64(_GROUPS // 2), total, high)
                store(totals, (job * LANES,), total)
                store(totals, (job * LANES + _WIDTH,), high)
        for job in range(len(chains)):
            total, high = load_half(totals, (job * LANES,)), load_half(totals, (job * LANES + _WIDTH,))
            store(layer.sums, (slot, chains[job], column), total - (high << 16) - MIDDLE * 4 * words)
            store(layer.sums, (slot, chains[job], column + LANES), high)


@inlined
def _list_entries(source: Array, chains: Array, entries: Array) -> None:
    """Where in the tables each group's bits point: for each two words, chain after chain."""
    for job in range(len(chains)):
        for word in range(source.shape[1]):
            bits = np.int64(source[chains[job], word])
            for place in range(_GROUPS // 2):
                group = (word & 1) * (_GROUPS // 2) + place
                entry = group * _ENTRIES + (bits >> GROUP * place & _ENTRIES - 1)
                entries[np.uint64((word // 2 * len(chains) + job) * _GROUPS + group)] = entry * _WIDTH


@inlined
def _add_word(table: Array, entries: Array, first: Any, total: Vector, high: Vector) -> tuple[Vector, Vector]:
    """As in `sums`: the total of low + 2¹⁶·high, and that of the high halves. Two groups add up within 16 bits."""
    for byte in range(4):
        entry = first + np.uint64(2 * byte)
        pair = load_half(table, (entries[entry],)) + load_half(table, (entries[entry + np.uint64(1)],))
        total, high = total + pair, high + (pair >> 16)
    return total, high


@inlined
def _tabulate(weights: Array, row: int, lane: int, table: Array, start: int) -> None:
    """Entry e is half of MIDDLE plus the rows that the bits of e pick."""
    first, second = load_half(weights, (row, lane)), load_half(weights, (row + 1, lane))
    third, fourth = load_half(weights, (row + 2, lane)), load_half(weights, (row + 3, lane))
    for upper in range(4):
        entry, place = third * (upper & 1) + fourth * (upper >> 1) + MIDDLE // 2, start + 4 * upper * _WIDTH
        store(table, (place,), entry)
        store(table, (place + _WIDTH,), entry + first)
        store(table, (place + 2 * _WIDTH,), entry + second)
        store(table, (place + 3 * _WIDTH,), entry + first + second)
