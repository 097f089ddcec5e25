"""The three loops that numpy cannot do fast enough for training."""

import numpy as np
from numba import njit

from game.cpu.master.months import Array


@njit(fastmath=True, cache=True)
def gather(signal: Array, table: Array, patterns: Array, weights: Array) -> None:
    """Adds each position's weighted rows to its signal, four rows a pass to spare the stores."""
    rows, scales = np.zeros(patterns.shape[1] + 4, np.int32), np.zeros(patterns.shape[1] + 4, np.float32)
    for position in range(len(signal)):
        count = 0
        for slot in range(patterns.shape[1]):
            rows[count], scales[count] = patterns[position, slot], weights[position, slot]
            count += scales[count] != 0
        scales[count:] = 0
        total = signal[position]
        for at in range(0, count, 4):
            a, b, c, d = table[rows[at]], table[rows[at + 1]], table[rows[at + 2]], table[rows[at + 3]]
            p, q, r, s = scales[at], scales[at + 1], scales[at + 2], scales[at + 3]
            for unit in range(len(total)):
                total[unit] += p * a[unit] + q * b[unit] + r * c[unit] + s * d[unit]


@njit(fastmath=True, cache=True)
def scatter(table: Array, errors: Array, patterns: Array, weights: Array) -> None:
    for position in range(len(errors)):
        error = errors[position]
        for slot in range(patterns.shape[1]):
            weight, row = weights[position, slot], table[patterns[position, slot]]
            if weight:
                for unit in range(len(error)):
                    row[unit] += weight * error[unit]


@njit(fastmath=True, cache=True, error_model="numpy")
def rmsprop(table: Array, gradient: Array, squares: Array, rate: float, decay: float, floor: float) -> None:
    """Steps the rows that have a gradient, and clears it. Each row has one running mean of its squares."""
    keep = np.float32(1 - decay)
    for index in range(len(table)):
        row, slope = table[index], gradient[index]
        square = np.float32(0)
        for unit in range(len(row)):
            square += slope[unit] * slope[unit]
        squares[index] = 0.995 * squares[index] + 0.005 * square / len(row)
        if square:
            step = np.float32(rate / (np.sqrt(squares[index]) + floor))
            for unit in range(len(row)):
                row[unit] = keep * row[unit] - step * slope[unit]
                slope[unit] = 0
