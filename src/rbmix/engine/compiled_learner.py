"""The compiled learner, for discrete units. Weights and hidden means enter an update rounded to 13 bits."""

from dataclasses import replace
from functools import partial
from itertools import pairwise

import numpy as np

from rbmix.arrays import Array, Floats
from rbmix.engine.chains import Chains
from rbmix.engine.compiled import CompiledChains
from rbmix.engine.kernel.layout import (
    PANEL,
    SAFE_LEVELS,
    BitOrder,
    Wiring,
    aligned_zeros,
    new_layer,
    new_scratch,
    new_wiring,
)
from rbmix.engine.kernel.learning import Climb, enter_bits, enter_means, repack, step_biases, step_weights
from rbmix.engine.kernel.simd import LANES
from rbmix.engine.learner import SMALLEST_GRADIENT, Learner, Rule, Term
from rbmix.engine.packed import Packed
from rbmix.engine.streams import new_keys
from rbmix.engine.threads import in_threads
from rbmix.model import Natural, Path
from rbmix.model.units import Binary, Spin

_HEADROOM = 1.05
"""Weights that grow by less need no new quantum."""


class _Side:
    """One layer's biases and their memory, in the order of the bits. A feature is stretch·bit − (stretch − 1)."""

    def __init__(self, order: BitOrder, bias: Floats, centre: Floats, squares: Floats) -> None:
        self.order, self.bias = order, bias
        self.stretch = 2.0 if isinstance(order.units, Spin) else 1.0
        self.origin = order.spread(np.full(len(centre), 1 - 1 / self.stretch), 0.0)
        """The centre at which the step is the model's own uncentred one."""
        self.centre, self.squares = order.spread(centre, 0.0), order.spread(squares, 0.0)

    def centre_of_bits(self, centered: bool) -> Floats:
        return self.origin + self.centre / self.stretch if centered else self.origin


class _Sums:
    """Room for the gradient of up to `rows` rows."""

    def __init__(self, rows: int, packed: Packed, threads: int) -> None:
        self.rows = BitOrder(Binary(rows))
        visible, hidden = packed.visible, packed.hidden
        self.wiring = new_wiring(self.rows, hidden, np.zeros((1, hidden.size)))
        self.means = np.zeros((2, hidden.size), np.int32)
        """Summed over the data's rows, and over the model's."""
        self.rows_of_bit = np.zeros((visible.size, self.rows.size // LANES), np.uint32)
        edges = sorted({visible.size // PANEL * share // threads * PANEL for share in range(threads + 1)})
        self.spans = [
            (begin, end, new_scratch(self.rows, hidden), new_layer(hidden, self.rows, PANEL))
            for begin, end in pairwise(edges)
        ]


class CompiledLearner(Learner):
    def __init__(self, model: Natural, rule: Rule, memory: dict[str, Array], threads: int) -> None:
        super().__init__(model, rule, memory)
        self._threads, self._memory, self._path = threads, memory, Path((model,))
        self._packed = packed = Packed(self._path, np.float32)
        self._repack(float(np.abs(packed.weights).max()))
        self._visible = _Side(packed.visible, packed.down.bias[0], memory["visible_centre"], memory["visible_squares"])
        self._hidden = _Side(packed.hidden, packed.up.bias[0], memory["hidden_centre"], memory["hidden_squares"])
        self._places = packed.visible.places, packed.hidden.places
        self._squares = aligned_zeros(packed.weights.shape[1:], np.float32)
        self._squares[self._places] = memory["weight_squares"]
        self._visible_terms, self._hidden_terms = (
            np.zeros((2, packed.visible.size)),
            np.zeros((2, packed.hidden.size), np.float32),
        )
        self._visible_shift, self._zeros = np.zeros((2, packed.visible.size))
        self._hidden_shift = np.zeros((packed.visible.size // PANEL, packed.hidden.size), np.float32)
        self._sums: _Sums | None = None

    @property
    def model(self) -> Natural:
        start, visible, hidden = self._start, self._visible, self._hidden
        weights = self._packed.weights[0][self._places].astype(float) / (visible.stretch * hidden.stretch)
        if not self.rule.fit_biases:
            return replace(start, weights=weights)
        visible_bias = visible.bias[visible.order.places] / visible.stretch + (hidden.stretch - 1) * weights.sum(1)
        hidden_bias = hidden.bias[hidden.order.places] / hidden.stretch + (visible.stretch - 1) * weights.sum(0)
        return replace(start, weights=weights, visible_bias=visible_bias, hidden_bias=hidden_bias)

    @property
    def memory(self) -> dict[str, Array]:
        visible, hidden = self._places
        return {
            **self._memory,
            "updates": np.array(self._updates),
            "hidden_centre": self._hidden.centre[hidden].copy(),
            "weight_squares": self._squares[self._places].copy(),
            "visible_squares": self._visible.squares[visible].copy(),
            "hidden_squares": self._hidden.squares[hidden].copy(),
        }

    def chains(self, start: Array, rng: np.random.Generator) -> Chains:
        return CompiledChains(self._path, start, new_keys(rng, len(start)), None, self._threads, self._packed)

    def update(self, data: Term, model: Term, rate: float) -> bool:
        visible, hidden, rule = self._visible, self._hidden, self.rule
        share, centre_share = self._count_update()
        seen, rows = len(data.weights), len(data.weights) + len(model.weights)
        if self._sums is None or self._sums.rows.used < rows:
            self._sums = _Sums(rows, self._packed, self._packed.threads_for_weights(self._threads))
        sums, quantum = self._sums, max(abs(data.weights).max(), abs(model.weights).max()) / SAFE_LEVELS
        sums.rows_of_bit[:] = self._visible_terms[1] = 0
        self._enter(sums, data.chains, data.weights, quantum, 0, sums.means[0])
        self._enter(sums, model.chains, -model.weights, quantum, seen, sums.means[1])

        observed = sums.means[0] * quantum
        self._hidden_terms[1] = hidden_gradient = observed + sums.means[1] * quantum
        hidden.centre += centre_share * (
            (observed / data.weights.sum() - hidden.origin) * hidden.stretch - hidden.centre
        )
        self._visible_terms[0] = visible.centre_of_bits(rule.centered)
        self._hidden_terms[0] = hidden.centre_of_bits(rule.centered)
        factor, memory = visible.stretch * hidden.stretch, share * rule.rmsprop
        climb = Climb(*map(float, (quantum, factor, rule.weight_decay, rule.l1, memory, SMALLEST_GRADIENT**2, rate)))
        self._step_weights(sums, climb)

        down, up = self._packed.down, self._packed.up
        is_finite = self._step_biases(down, visible, self._visible_terms[1], self._visible_shift, climb)
        return self._step_biases(up, hidden, hidden_gradient, self._hidden_shift.sum(0, float), climb) and is_finite

    def _step_biases(self, wiring: Wiring, side: _Side, gradient: Floats, shift: Floats, climb: Climb) -> bool:
        return step_biases(wiring, gradient, shift, side.squares, side.stretch * self.rule.fit_biases, climb)

    def _enter(
        self, sums: _Sums, chains: Chains, weights: Floats, quantum: float, first_row: int, means: Array
    ) -> None:
        assert isinstance(chains, CompiledChains)
        bits = chains.visible_layer.bits
        fields = self._packed.up, chains.hidden_layer, bits, chains.positions
        output = weights / quantum, sums.wiring.panels, first_row
        chains.on_spans(partial(enter_means, *fields, *output), 1)
        enter_bits(bits, weights, first_row, sums.rows_of_bit, self._visible_terms[1], sums.wiring.panels, means)
        chains.forget_sums()

    def _step_weights(self, sums: _Sums, climb: Climb) -> None:
        packed = self._packed
        gradient = sums.wiring, sums.rows_of_bit, self._zeros, packed.weights[0], self._squares
        step = (*gradient, self._visible_terms, self._hidden_terms, climb, self._visible_shift, self._hidden_shift)
        kernel = partial(step_weights, packed.up, packed.down, SAFE_LEVELS / self._range, *step)
        largest = max(in_threads(lambda span: kernel(*span), sums.spans, self._threads))
        if not self._range / 2 < largest <= self._range:
            self._repack(largest)

    def _repack(self, largest: float) -> None:
        """Both directions share one rounding, so the chains are exact Gibbs chains of the rounded model."""
        packed, self._range = self._packed, _HEADROOM * largest + 1e-20
        repack(packed.up, packed.down, packed.weights[0], self._range / SAFE_LEVELS, np.empty((PANEL, LANES), np.int32))
