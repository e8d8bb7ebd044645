"""Very small changes of all the parameters, which move mass between distant modes and hardly change their shapes.

With the two layers' means x and y centred and given a last entry of 1, a change D adds xᵀDy to a row's −F, to first
order.
"""

from dataclasses import replace

import numpy as np

from rbmix.arrays import Array, Floats
from rbmix.chains.annealing import log_sum, shares
from rbmix.model import Natural
from rbmix.model.units import Gaussian

RIDGE = 0.02
"""Directions with less than this share of the variance of x·yᵀ hold noise, not modes."""
_REGRESSION_RIDGE = 0.3
"""Of a row's own |x·yᵀ|²."""


class Tilts:
    """The changes of one model, centred on the data's rows, whose weights add up to 1."""

    def __init__(self, model: Natural, rows: Array, weights: Floats) -> None:
        self._model, self._weights = model, weights
        layers = self._layers(rows)
        self._centres = [weights @ layer for layer in layers]
        self._seen = self._terms(layers)

    def applied(self, change: Floats) -> Natural:
        model, (mu, nu), pairs = self._model, self._centres, change[:-1, :-1]
        return replace(
            model,
            weights=model.weights + pairs,
            visible_bias=model.visible_bias + change[:-1, -1] - pairs @ nu,
            hidden_bias=model.hidden_bias + change[-1, :-1] - mu @ pairs,
        )

    def effects(self, change: Floats) -> Floats:
        """On the ln p of each of the data's rows, less their mean."""
        effects = (self._seen[0] @ change * self._seen[1]).sum(1)
        return np.asarray(effects - self._weights @ effects)

    def likeliest(self, drawn: Array, log_weights: Floats) -> tuple[Floats, float]:
        """The change that most raises the mean log-likelihood, with drawn rows standing for the model (Geyer and
        Thompson 1992), and by how much. A second change from the same rows would fit their noise."""
        from scipy.optimize import minimize

        (seen_x, seen_y), (x, y) = self._seen, self._terms(self._layers(drawn))
        target = seen_x.T @ (self._weights[:, None] * seen_y)
        ridge = RIDGE * (self._weights @ ((seen_x**2).sum(1) * (seen_y**2).sum(1)) - (target**2).sum() + 1)

        def tilted(change: Floats) -> Floats:
            return np.asarray(log_weights + (x @ change * y).sum(1) - (change * target).sum())

        def loss(flat: Floats) -> tuple[float, Floats]:
            tilt = tilted(flat.reshape(target.shape))
            slope = x.T @ (shares(tilt)[:, None] * y) - target
            return log_sum(tilt) + ridge * float(flat @ flat) / 2, slope.ravel() + ridge * flat

        options = {"maxiter": 30, "maxcor": 5, "ftol": 1e-5}
        best = minimize(loss, np.zeros(target.size), jac=True, method="L-BFGS-B", options=options).x
        return best.reshape(target.shape), log_sum(log_weights) - log_sum(tilted(best.reshape(target.shape)))

    def raising(self, rows: Array, amounts: Floats) -> Floats:
        """The change that adds about these amounts to the rows' −F, and a constant: kernel ridge regression."""
        from scipy.linalg import solve

        x, y = self._terms(self._layers(rows))
        kernel = (x @ x.T) * (y @ y.T)
        own = float(np.diag(kernel).mean())
        factors = solve(
            kernel + own * (1 + _REGRESSION_RIDGE * np.eye(len(rows))), amounts - amounts.mean(), assume_a="pos"
        )
        return np.asarray(x.T @ (factors[:, None] * y))

    def _layers(self, rows: Array) -> tuple[Floats, Floats]:
        # Under Gaussian units the hidden biases alone move mass, while any other change would move the centres.
        is_moved = not isinstance(self._model.visible, Gaussian)
        return self._model.visible.features(rows) * is_moved, self._model.hidden_mean(rows)

    def _terms(self, layers: tuple[Floats, Floats]) -> list[Floats]:
        pairs = zip(layers, self._centres, strict=True)
        return [np.c_[layer - centre, np.ones(len(layer))] for layer, centre in pairs]
