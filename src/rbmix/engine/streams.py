"""Random streams: every uniform is a pure function of (chain's key, half-step, unit).

So a chain's fate depends on no other chain, thread or worker; any step can be replayed; and chains that are given one
key share their uniforms, which is Tosh's coupling. A uniform's first 16 bits come from a cheap 32-bit hash, which the
kernel computes for many units at once. The rest come from a 64-bit hash, needed only when the first 16 do not decide.
"""

import numpy as np

from rbmix.arrays import Array, Floats
from rbmix.engine.jit import compiled, inlined
from rbmix.engine.kernel.simd import LANES, Vector, convert, load

HIDDEN, VISIBLE = 0, 1
GOLDEN = 0x9E3779B97F4A7C15
SPLITMIX = ((30, 0xBF58476D1CE4E5B9), (27, 0x94D049BB133111EB), (31, 1))
"""The shifts and multipliers of Steele, Lea and Flood's SplitMix64."""
TRIPLE32 = ((17, 0xED5AD4BB), (11, 0xAC4C1B51), (15, 0x31848BAB), (14, 1))
"""The shifts and multipliers of Wellons's triple32."""
BELOW_ONE = 1 - 2.0**-53
HEADS = 2**16
_LANE_NUMBERS = np.arange(LANES, dtype=np.uint32)


def new_keys(rng: np.random.Generator, count: int) -> Array:
    return rng.integers(2**64, size=count, dtype=np.uint64)


def uniforms(keys: Array, step: int, layer: int, count: int) -> Floats:
    """(keys, count) uniforms in (0, 1) that draw `layer` at `step`, which may be negative."""
    out = np.empty((len(keys), count))
    _fill(half_step_keys(keys, step, layer), out)
    return out


def half_step_keys(keys: Array, step: int, layer: int) -> Array:
    mixed = np.array(keys)
    _mix_keys(mixed, step, layer)
    return mixed


@compiled
def _mix_keys(keys: Array, step: int, layer: int) -> None:
    for chain in range(len(keys)):
        keys[chain] = half_step_key(keys[chain], step, layer)


@inlined
def _mix64(x: np.uint64) -> np.uint64:
    for shift, multiplier in _SPLITMIX:
        x = (x ^ (x >> shift)) * multiplier
    return x


@inlined
def half_step_key(key: np.uint64, step: int, layer: int) -> np.uint64:
    return _mix64(key ^ _mix64(np.uint64(2 * step + layer) * np.uint64(GOLDEN)))


@inlined
def uniform(key: np.uint64, unit: int) -> float:
    """One uniform of a half-step. Units 32 apart in a block of 64 use the two halves of one 32-bit hash."""
    x = np.uint32(np.uint32(unit >> 6 << 5 | unit & 31) + np.uint32(key))
    for round_, (shift, multiplier) in enumerate(_TRIPLE32):
        x = np.uint32(np.uint32(x ^ (x >> shift)) * multiplier)
        if round_ == 0:
            x = np.uint32(x ^ np.uint32(key >> np.uint64(32)))
    head = x >> np.uint32(16 * (unit >> 5 & 1)) & np.uint32(0xFFFF)
    tail = _mix64(key + np.uint64(unit + 1) * np.uint64(GOLDEN)) >> np.uint64(12)
    return min((float(head) + (float(np.int64(tail)) + 0.5) * 2.0**-52) / HEADS, BELOW_ONE)


@inlined
def hash_block(key: np.uint64, block: int) -> Vector:
    """The 32-bit hashes of `uniform` for the units from 64·block on, all at once."""
    return hashes(load(_LANE_NUMBERS, (0,)) + (np.uint32(key) + np.uint32(block * LANES)), key >> np.uint64(32))


@inlined
def hashes(x: Vector, high: Vector) -> Vector:
    """`x` is a unit's number plus the low half of the key, and `high` the high half, for each lane or for all."""
    for round_, (shift, multiplier) in enumerate(_TRIPLE32):
        x = (x ^ (x >> shift)) * multiplier
        if round_ == 0:
            x = x ^ high
    return x


@inlined
def heads(hashed: Vector, half: int) -> Vector:
    """For one half of a block, the whole numbers k for which the uniforms lie between k/HEADS and (k + 1)/HEADS."""
    return convert(hashed >> 16 * half & 0xFFFF, np.float32)


@compiled
def _fill(keys: Array, out: Floats) -> None:
    for chain in range(len(keys)):
        for unit in range(out.shape[1]):
            out[chain, unit] = uniform(keys[chain], unit)


_SPLITMIX = tuple((np.uint64(shift), np.uint64(multiplier)) for shift, multiplier in SPLITMIX)
_TRIPLE32 = tuple((np.uint32(shift), np.uint32(multiplier)) for shift, multiplier in TRIPLE32)
