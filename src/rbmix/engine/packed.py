"""A path of discrete models, in the form that the kernel reads."""

import threading
from collections.abc import Callable
from functools import partial
from weakref import WeakKeyDictionary

import numpy as np

from rbmix.engine.kernel.layout import COARSE, LEVELS, PANEL, RESIDUE, BitOrder, aligned_zeros, new_wiring
from rbmix.engine.kernel.packing import pack_into_hidden, pack_into_visible
from rbmix.engine.kernel.simd import LANES
from rbmix.engine.threads import in_threads
from rbmix.model import Natural, Path

_OFF = -100.0
"""The bias of padding bits, which then add nothing to a free energy."""
_LARGEST_WEIGHT = 1e6
_THREADED_WEIGHTS = 100_000


class Packed:
    """Room for a path. Spin units are packed as the binary units that they reparametrise."""

    def __init__(self, path: Path, precision: type) -> None:
        models = [model.without_spins() for model in path.models]
        self.visible, self.hidden = BitOrder(path.target.visible), BitOrder(path.target.hidden)
        self.offsets = np.array([model.offset for model in models])
        self.coupled = np.array([model.weights.any() for model in models])
        self.weights = aligned_zeros((len(models), self.visible.size, self.hidden.size), precision)
        """In the order of the bits."""
        for index in np.flatnonzero(self.coupled):
            self.weights[index, self.visible.places, self.hidden.places] = models[index].weights
        self.up = new_wiring(
            self.visible, self.hidden, np.array([self.hidden.spread(one.hidden_bias, _OFF) for one in models])
        )
        self.down = new_wiring(
            self.hidden, self.visible, np.array([self.visible.spread(one.visible_bias, _OFF) for one in models])
        )

    def threads_for_weights(self, threads: int) -> int:
        """As many as pay for one pass over the weights."""
        return threads if self.weights.size > _THREADED_WEIGHTS else 1


class PackedPath(Packed):
    """With all that exact draws and free energies need."""

    def __init__(self, path: Path, threads: int) -> None:
        super().__init__(path, np.float64)
        models, visible, hidden = self.weights.shape
        self.up, self.down = (
            wiring._replace(
                coupled=self.coupled,
                residues=aligned_zeros((models, *shape), np.int8),
                weights=self.weights.reshape(models, -1),
                strides=strides,
            )
            for wiring, shape, strides in (
                (self.up, (hidden, visible), (hidden, 1)),
                (self.down, (visible, hidden), (1, hidden)),
            )
        )
        self._lock, self._has_residues = threading.Lock(), False
        packers: list[Callable[[], None]] = [self._pack_down, partial(self._pack_up, COARSE)]
        in_threads(lambda pack: pack(), packers, self.threads_for_weights(threads))

    def need_residues(self) -> None:
        with self._lock:
            if not self._has_residues:
                self._pack_up(RESIDUE)
                self._has_residues = True

    def _pack_up(self, part: int) -> None:
        residues = np.zeros(self.weights.shape[1:] if part == COARSE else (0, 0), np.int8)
        for model, weights in enumerate(self.weights):
            pack_into_hidden(self.up, model, part, weights, residues, np.empty((3, self.hidden.size)))
            for start in range(0, len(residues), PANEL):  # a strip at a time stays in the cache
                self.up.residues[model, :, start : start + PANEL] = residues[start : start + PANEL].T

    def _pack_down(self) -> None:
        # An odd number of cache lines to a row, or reading down a column would evict itself.
        room = np.empty((LANES, self.hidden.size + 16), np.int32)
        for model, weights in enumerate(self.weights):
            pack_into_visible(self.down, model, weights, room)


def suits_kernel(model: Natural) -> bool:
    """Discrete units; few enough for their sums to fit 32 bits; and no weight whose rounding would blur an energy."""
    if not (model.visible.values and model.hidden.values):
        return False
    if max(model.visible.count, model.hidden.count) * LEVELS >= 2**31:
        return False
    return model in _packed or bool(max(model.weights.max(), -model.weights.min()) < _LARGEST_WEIGHT)


_packed: WeakKeyDictionary[Natural | Path, PackedPath] = WeakKeyDictionary()


def packed_path(path: Path, threads: int) -> PackedPath:
    """Packed once for as long as the model or path lives, provided that its weights cannot change."""
    if any(model.weights.flags.writeable for model in path.models):
        return PackedPath(path, threads)
    owner = path if path.end else path.target
    if owner not in _packed:
        _packed[owner] = PackedPath(path, threads)
    return _packed[owner]
