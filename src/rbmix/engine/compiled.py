"""The compiled engine: shares chains among threads, and keeps kernel calls short enough for Ctrl-C."""

import time
from collections.abc import Callable
from functools import partial
from itertools import pairwise

import numpy as np

from rbmix.arrays import Array, Floats
from rbmix.engine.chains import Chains
from rbmix.engine.kernel.across import new_bundle, suits_across, sweep_across
from rbmix.engine.kernel.layout import TILE, Scratch, new_layer, new_scratch
from rbmix.engine.kernel.sweep import sweep
from rbmix.engine.packed import Packed, PackedPath, packed_path
from rbmix.engine.threads import in_threads
from rbmix.messages import Tick
from rbmix.model import Path

_ROUND_SECONDS = 0.25
_FIRST_ROUND_WORK = 2e9
_THREADED_WORK = 3e7
"""Work is sweeps times padded weights. Less than this is done before a second thread would wake."""
_NOTHING = np.empty(0)


class CompiledChains(Chains):
    def __init__(
        self, path: Path, start: Array, keys: Array, clamp: Array | None, threads: int, packed: Packed | None = None
    ) -> None:
        super().__init__(path, keys)
        self.packed = packed = packed or packed_path(path, threads)
        self.visible_layer = new_layer(packed.visible, packed.hidden, len(keys))
        self.hidden_layer = new_layer(packed.hidden, packed.visible, len(keys))
        self._threads = threads
        self._is_across = suits_across(packed.up, packed.visible.symbols, len(keys))
        self._work = len(keys) * (packed.visible.size + 128) * (packed.hidden.size + 128)
        self._round_steps = max(1, int(_FIRST_ROUND_WORK / max(1, self._work)))
        shares = threads * min(8, -(-len(keys) // (threads * TILE)))
        edges = sorted({len(keys) * share // max(1, shares) for share in range(shares + 1)})
        self._spans = [(begin, end, new_scratch(packed.visible, packed.hidden)) for begin, end in pairwise(edges)]
        self.restart(start)
        self.fix(clamp)

    @property
    def visible(self) -> Array:
        return self.packed.visible.decode(self.visible_layer.bits)

    @property
    def hidden(self) -> Array:
        return self.packed.hidden.decode(self.hidden_layer.bits)

    def restart(self, visible: Array) -> None:
        self.visible_layer.bits[:] = self.packed.visible.encode(visible)

    def fix(self, clamp: Array | None) -> None:
        self.clamp = clamp
        free = np.ones((1, self.path.target.visible.count), bool) if clamp is None else ~clamp
        self.visible_layer.free[:] = self.packed.visible.words(free)

    def select(self, parents: Array) -> None:
        for layer in (self.visible_layer, self.hidden_layer):
            layer.bits[:] = layer.bits[parents]

    def advance(self, steps: int, tick: Tick | None = None) -> None:
        self._in_rounds(steps, _NOTHING, _NOTHING, tick)

    def free_energy(self, positions: Floats | float | None = None) -> Floats:
        energies = np.zeros(len(self))
        self._sweep(self.positions if positions is None else energies + positions, 0, _NOTHING, energies)
        return energies

    def anneal(self, schedule: Floats, tick: Tick | None = None) -> Floats:
        log_weights = np.zeros(len(self))
        self._in_rounds(len(schedule), self._on_path(np.array(schedule, float)), log_weights, tick)
        return log_weights

    def forget_sums(self) -> None:
        """To be called when the weights have been packed anew."""
        self.visible_layer.matrix[:] = self.hidden_layer.matrix[:] = -1

    def on_spans(self, kernel: Callable[[int, int, Scratch], None], steps: int) -> None:
        """Run `kernel(begin, end, scratch)`, which costs about `steps` steps, over all chains."""
        threads = self._threads if self._work * max(1, steps) > _THREADED_WORK else 1
        in_threads(lambda span: kernel(*span), self._spans, threads)

    def _in_rounds(self, steps: int, schedule: Floats, log_weights: Floats, tick: Tick | None) -> None:
        """The clock sets the length of a round, which changes no result."""
        done = 0
        while done < steps:
            count, started = min(self._round_steps, steps - done), time.perf_counter()
            self._sweep(self.positions, count, schedule[done:], log_weights)
            affordable = count * _ROUND_SECONDS / (time.perf_counter() - started + 1e-9)
            self._round_steps = max(1, int(min(affordable, 64 * self._round_steps)))
            self.step, done = self.step + count, done + count
            if tick:
                tick(count * len(self))

    def _sweep(self, positions: Floats, steps: int, schedule: Floats, energies: Floats) -> None:
        packed = self.packed
        if len(energies):
            assert isinstance(packed, PackedPath), "a learner's chains have no free energies"
            packed.need_residues()
        elif self._is_across:
            run = packed.up, packed.down, self.visible_layer, self.hidden_layer, self.keys, int(self.step), int(steps)
            self.on_spans(lambda begin, end, scratch: sweep_across(*run, begin, end, new_bundle()), steps)
            return
        layers = packed.up, packed.down, self.visible_layer, self.hidden_layer, packed.offsets
        task = (*layers, self.keys, self._on_path(positions), int(self.step), int(steps), schedule, energies)
        self.on_spans(partial(sweep, *task), steps)

    def _on_path(self, positions: Floats) -> Floats:
        """The kernel checks no index."""
        if len(positions) and not 0 <= positions.min() <= positions.max() <= self.path.end:
            raise ValueError(f"positions must lie between 0 and {self.path.end}")
        return positions
