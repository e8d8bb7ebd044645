"""Free energies from the sums of both the rounded weights and their residues.

Together these hold each weight to 2⁻²⁶ of its hidden unit's largest. Each softplus is good to about 10⁻⁷.
"""

import numpy as np

from rbmix.arrays import Array, Floats
from rbmix.engine.jit import called, inlined
from rbmix.engine.kernel.functions import FINE, exp
from rbmix.engine.kernel.layout import COARSE, RESIDUE, SLOTS, Layer, Wiring
from rbmix.engine.kernel.simd import (
    LANES,
    Vector,
    convert,
    filled,
    lane_product,
    lane_sum,
    load,
    magnitude,
    masked,
)
from rbmix.engine.kernel.sums import neighbour

_FACTORS = 16 * LANES
"""Factors 1 + e^−|x| that share one logarithm: their product is at most 2⁵¹²."""


@called
def free_energy(
    wiring: Wiring, hidden: Layer, visible: Array, visible_bias: Floats, offsets: Floats, chain: int, position: float
) -> float:
    """F = offset − a·v − Σ softplus(field), with softplus(x) = max(x, 0) + ln(1 + e^−|x|)."""
    energy, gains = 0.0, filled(0.0)
    for side in range(2):
        model, share = neighbour(position, side)
        if share > 0:
            energy += share * offsets[model]
            for word in range(visible.shape[1]):
                gains += masked(load(visible_bias, (model, word * LANES)), visible[chain, word]) * share
    width = hidden.free.shape[1] * LANES
    for start in range(0, width, _FACTORS):
        product = filled(np.float32(1))
        for bit in range(start, min(start + _FACTORS, width), LANES):
            field = _precise_field(wiring, hidden, chain, position, bit)
            gains += max(field, 0.0)
            product += product * exp(magnitude(convert(field, np.float32)) * -1, FINE)
        energy -= np.log(lane_product(convert(product, np.float64)))
    return energy - float(lane_sum(gains))


@inlined
def _precise_field(wiring: Wiring, hidden: Layer, chain: int, position: float, bit: int) -> Vector:
    field = filled(0.0)
    for side in range(2):
        model, share = neighbour(position, side)
        if share > 0:
            own = load(wiring.bias, (model, bit))
            if wiring.coupled[model]:
                for matrix in (2 * model + COARSE, 2 * model + RESIDUE):
                    sums = convert(load(hidden.sums, (matrix & SLOTS - 1, chain, bit)), np.float64)
                    own += sums * load(wiring.quantum, (matrix, bit))
            field += own * share
    return field
