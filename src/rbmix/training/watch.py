"""How far the persistent chains moved in a block of updates, and weights for them where they did not move at all."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from rbmix.arrays import Array, Floats
from rbmix.model import Natural

_DIRECTIONS = 8
_FROZEN, _STRANDED = 0.95, 0.8
_IDLE_SPREAD, _LARGEST_LAG = 0.01, 0.15
_LEAST_WEIGHT = 0.2
"""Chains in a mode that the data lacks must still count against it."""


@dataclass(frozen=True, eq=False)
class Movement:
    """The chains' hidden means less the data's, along the directions in which that is largest, the widest first.

    Measured from their own mean, chains that are all caught in one mode would seem to mix well.
    """

    past: Floats
    """(chains, directions)"""
    places: Floats

    @classmethod
    def between(cls, model: Natural, before: Array, after: Array, data_means: Floats) -> "Movement":
        earlier, later = model.hidden_mean(before) - data_means, model.hidden_mean(after) - data_means
        # The data's means are a running average, whose lag would make constant units look like a frozen mode.
        is_live = (later.std(0) > _IDLE_SPREAD) | (abs(later.mean(0)) > _LARGEST_LAG)
        earlier, later = earlier * is_live, later * is_live
        directions = later[: min(_DIRECTIONS, len(later) // 8)].T
        for _ in range(4):  # subspace iteration, as a full decomposition would cost as much as the block
            directions = np.linalg.qr(later.T @ (later @ directions))[0]
        directions = directions @ np.linalg.svd(later @ directions, full_matrices=False)[2].T
        return cls(earlier @ directions, later @ directions)

    @property
    def autocorrelation(self) -> float:
        """Along the widest direction, or along a frozen one."""
        return max([self._along_widest, *self._frozen[0].tolist()])

    @property
    def is_stranded(self) -> bool:
        """Whether the chains sat together, away from the data. They would push their mode down by hundreds of nats."""
        return bool(self._along_widest > _STRANDED and abs(self.places[:, 0].mean()) > self.places[:, 0].std())

    def balanced_weights(self) -> Floats:
        """Weights of mean 1 under which the chains match the data's hidden means along the frozen directions.

        If a mode holds 30% of frozen chains and 25% of the data, no change of the model's masses mends that. The
        gradient then never vanishes, and bends the shapes of the modes instead. These weights, a regression estimator,
        remove that force and leave the masses to `reweighing`.
        """
        places = self._frozen[1]
        gaps = places.mean(0)
        spread = (places - gaps).T @ (places - gaps) / len(places) + 1e-9 * np.eye(len(gaps))
        weights = np.maximum(1 - (places - gaps) @ np.linalg.solve(spread, gaps), _LEAST_WEIGHT)
        return np.asarray(weights / weights.mean())

    @property
    def _along_widest(self) -> float:
        past, places = self.past[:, 0], self.places[:, 0]
        return float(past @ places / (np.linalg.norm(past) * np.linalg.norm(places) + 1e-9))

    @cached_property
    def _frozen(self) -> tuple[Floats, Floats]:
        """The autocorrelations of the frozen mixtures of the directions, and the places along them (time-lagged
        independent components). A wide direction may blend a frozen one with one that moves."""
        from scipy.linalg import eigh

        lagged = self.past.T @ self.places
        spread = self.past.T @ self.past + self.places.T @ self.places
        values, mixtures = eigh(lagged + lagged.T, spread + (1e-4 * np.trace(spread) + 1e-9) * np.eye(len(spread)))
        return values[values > _FROZEN], self.places @ mixtures[:, values > _FROZEN]
