"""The records that kernels work on, and where each unit lies in them."""

import math
from typing import NamedTuple

import numpy as np

from rbmix.arrays import Array, Floats
from rbmix.engine.kernel.simd import LANES
from rbmix.model.units import Categorical, Units

PANEL = 2 * LANES
"""Target units in a panel. A row of one is 32 integers, each holding the weights to two units: low + 2¹⁶·high."""
TILE = 256
"""Chains that take their turns on a panel while it is in the cache."""
GROUP = 4
"""Source units whose 2⁴ sums of rows a table holds."""
LEVELS = 2**13 - 2
"""The largest rounded weight: any four add up within 16 bits. So must the two groups that share a byte of the bits."""
SAFE_LEVELS = LEVELS // 2
"""Any eight such weights do."""
MIDDLE = 2**15
"""Added to low + 2¹⁶·high, it makes the low half positive, so that a shift gives `high`."""
FINE_LEVELS = 254
"""The parts into which a byte splits a quantum."""
COARSE, RESIDUE = 0, 1
"""Model k has the matrices 2k + COARSE, its rounded weights, and 2k + RESIDUE, what the rounding left, rounded."""
SLOTS = 4
"""A chain keeps the sums of matrix i in slot i mod 4, which is room for the two models that it lies between."""


class Wiring(NamedTuple):
    """The weights from one layer (the source) into the other (the target), for each model of a path."""

    panels: Array  # (matrices, panels, source bits + 1, LANES); the last row is zero
    sources: int  # the source bits up to the last that can be set
    targets: int  # and the target bits
    coupled: Array  # (models,): False if all weights are zero
    quantum: Floats  # (matrices, target bits): the weight that a rounded 1 stands for
    bias: Floats  # (models, target bits)
    rough: Array  # (models, 3, target bits): quantum, bias and tolerance, in float32
    residues: Array  # (models, target bits, source bits): what rounding left, int8; none in training
    weights: Floats  # (models, all weights), not rounded; none in training
    strides: tuple[int, int]  # between those of neighbouring source bits, and of neighbouring target bits


class Layer(NamedTuple):
    """One layer of a batch of chains."""

    bits: Array  # (chains, words)
    free: Array  # (chains, blocks of 32 units): the units to draw
    symbols: int  # 0 for units with two values
    sums: Array  # (SLOTS, chains, bits): the rows of a matrix, summed over the source bits in `summed`
    summed: Array  # (SLOTS, chains, source words)
    matrix: Array  # (SLOTS, chains): whose sums a slot holds, or −1


class Scratch(NamedTuple):
    """One thread's room to work on a tile."""

    rows: Array  # the rows to add and to subtract, or the entries of tables to look up, chain after chain
    jobs: Array  # (TILE, 3): see `sums.update_sums`
    table: Array  # the entries of two words' groups, half a row each
    totals: Array  # (TILE * LANES,): unfinished sums from tables
    block: Array  # (PANEL, LANES): weights on their way to the other direction
    doubts: Array  # (TILE * blocks, 3): a chain, a block and its units to draw again
    heads: Array  # (blocks, LANES), float32
    vectors: Array  # (blocks or symbols, LANES), float32
    exact: Floats  # (symbols,)


class BitOrder:
    """Two-valued unit i is bit i. Categorical units are one-hot, symbol by symbol, so that a word spans 32 units."""

    def __init__(self, units: Units) -> None:
        self.units = units
        self.symbols = units.symbols if isinstance(units, Categorical) else 0
        self.blocks = -(-units.count // LANES)
        planes, span = max(1, self.symbols), self.blocks * LANES
        self.size = -(-planes * span // PANEL) * PANEL
        self.used = (planes - 1) * span + units.count
        self.places: Array | slice = slice(units.count)
        """The bit of each feature."""
        if self.symbols:
            self.places = (np.arange(units.count)[:, None] + span * np.arange(planes)).ravel()

    def spread(self, values: Floats, padding: float) -> Floats:
        """One number for each feature, put in the order of the bits."""
        spread = np.full(self.size, padding)
        spread[self.places] = values
        return spread

    def words(self, flags: Array, size: int | None = None) -> Array:
        """One bit for each unit, in `size` bits or the fewest words."""
        packed = np.zeros((len(flags), (size or self.blocks * LANES) // 8), np.uint8)
        packed[:, : -(-flags.shape[1] // 8)] = np.packbits(flags, axis=1, bitorder="little")
        return packed.view(np.uint32)

    def encode(self, rows: Array) -> Array:
        if not self.symbols:
            return self.words(rows > 0, self.size)
        bits = np.zeros((len(rows), self.size // LANES), np.uint32)
        for symbol in range(self.symbols):
            bits[:, symbol * self.blocks : (symbol + 1) * self.blocks] = self.words(rows == symbol)
        return bits

    def decode(self, bits: Array) -> Array:
        if self.symbols:
            planes = bits[:, : self.symbols * self.blocks].reshape(len(bits), self.symbols, self.blocks)
            rows: Array = np.zeros((len(bits), self.units.count), self.units.dtype)
            for digit in range((self.symbols - 1).bit_length()):
                has_digit = np.bitwise_or.reduce(planes[:, np.arange(self.symbols) >> digit & 1 == 1], axis=1)
                rows |= self._flags(has_digit) << digit
            return rows
        return self._flags(bits) if self.units.values == (0, 1) else 2 * self._flags(bits) - 1

    def _flags(self, words: Array) -> Array:
        octets = np.ascontiguousarray(words).view(np.uint8)
        return np.unpackbits(octets, axis=1, count=self.units.count, bitorder="little").astype(self.units.dtype)


def aligned_zeros(shape: tuple[int, ...], dtype: type) -> Array:
    """Zeros on a cache-line boundary, as a load that straddles two lines costs double. Untouched pages cost nothing."""
    size = math.prod(shape) * np.dtype(dtype).itemsize
    raw = np.zeros(size + 64, np.uint8)
    return raw[-raw.ctypes.data % 64 :][:size].view(dtype).reshape(shape)


def new_wiring(source: BitOrder, target: BitOrder, bias: Floats) -> Wiring:
    """Empty, and without what close calls need."""
    models, width = bias.shape
    return Wiring(
        panels=aligned_zeros((2 * models, width // PANEL, source.size + 1, LANES), np.int32),
        sources=source.used,
        targets=target.used,
        coupled=np.ones(models, bool),
        quantum=np.zeros((2 * models, width)),
        bias=bias,
        rough=aligned_zeros((models, 3, width), np.float32),
        residues=np.zeros((0, 0, 0), np.int8),
        weights=np.zeros((0, 0)),
        strides=(0, 0),
    )


def new_layer(order: BitOrder, source: BitOrder, chains: int) -> Layer:
    return Layer(
        bits=np.zeros((chains, order.size // LANES), np.uint32),
        free=np.repeat(order.words(np.ones((1, order.units.count), bool)), chains, axis=0),
        symbols=order.symbols,
        sums=aligned_zeros((SLOTS, chains, order.size), np.int32),
        summed=np.zeros((SLOTS, chains, source.size // LANES), np.uint32),
        matrix=np.full((SLOTS, chains), -1, np.int32),
    )


def new_scratch(visible: BitOrder, hidden: BitOrder) -> Scratch:
    blocks, bits = max(visible.blocks, hidden.blocks), max(visible.size, hidden.size)
    units = max(visible.units.count, hidden.units.count)
    return Scratch(
        rows=np.empty(TILE * max(2 * (units + GROUP), bits // GROUP) + 8 * PANEL, np.uint32),
        jobs=np.empty((TILE, 3), np.int64),
        table=aligned_zeros(((PANEL // GROUP << GROUP) * LANES // 2,), np.int32),
        totals=aligned_zeros((TILE * LANES,), np.int32),
        block=aligned_zeros((PANEL, LANES), np.int32),
        doubts=np.empty((TILE * blocks, 3), np.uint32),
        heads=aligned_zeros((blocks + 1, LANES), np.float32),
        vectors=aligned_zeros((max(blocks, visible.symbols), LANES), np.float32),
        exact=np.empty(max(2, visible.symbols)),
    )
