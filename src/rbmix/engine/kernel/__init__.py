"""The compiled sweep, for discrete units.

States are bits. Each chain keeps, for every unit, the sum of the weights from the active units of the other layer, so
that only units that flipped cost work. The sums are integers, and so never drift, of weights rounded to 14 bits, and so
need little cache. The rounding decides nothing: where it could change a draw, that unit is drawn again from finer
weights. The states are therefore those of the plain engine.

    simd         vectors of 32 numbers, as a Numba type
    functions    the exponential and the logarithm of a vector
    layout       the records that kernels work on
    packing      rounding the weights into panels
    sums         bringing the sums up to date
    tables       making them afresh, for hot chains
    draws        drawing a layer
    close_calls  drawing one unit again
    energy       free energies
    sweep        the loop over chains and steps
    across       the sweep of tiny models, with a chain in each lane
    learning     the statistics and the update of training
"""
