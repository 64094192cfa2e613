"""Pair up two sets of points, one to one, in time that grows with their number."""

import numpy as np
from scipy.sparse import csr_array
from scipy.sparse.csgraph import min_weight_full_bipartite_matching
from scipy.spatial import KDTree


def nearby_pairs(
    first: np.ndarray, second: np.ndarray, reach: float
) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    """Return the indices and distance of every pair of points within `reach`."""
    if len(first) * len(second) < 20_000:  # building trees costs more than it saves
        squared = (first[:, None, 0] - second[:, 0]) ** 2 + (first[:, None, 1] - second[:, 1]) ** 2
        rows, columns = np.nonzero(squared <= reach**2)
        return rows, columns, np.sqrt(squared[rows, columns])
    pairs = KDTree(first).sparse_distance_matrix(KDTree(second), reach, output_type="ndarray")
    return pairs["i"], pairs["j"], pairs["v"]


def choose_pairs(rows: np.ndarray, columns: np.ndarray, gains: np.ndarray) -> np.ndarray:
    """Return the indices of the one-to-one pairs with the greatest total gain above zero."""
    allowed = np.flatnonzero(gains > 0)
    rows, columns = rows[allowed], columns[allowed]
    is_alone = (np.bincount(rows)[rows] == 1) & (np.bincount(columns)[columns] == 1)
    if is_alone.all():
        return allowed
    contested = allowed[~is_alone]
    rows, columns = (np.unique(i[~is_alone], return_inverse=True)[1] for i in (rows, columns))
    n_rows, n_columns, unpaired = rows.max() + 1, columns.max() + 1, gains[contested].max() + 1
    # Each row also gets a column of its own, in which it stays unpaired.
    costs = csr_array(
        (
            np.concatenate([unpaired - gains[contested], np.full(n_rows, unpaired)]),
            (np.append(rows, np.arange(n_rows)), np.append(columns, n_columns + np.arange(n_rows))),
        )
    )
    column_of_row = min_weight_full_bipartite_matching(costs)[1]
    return np.concatenate([allowed[is_alone], contested[column_of_row[rows] == columns]])


def match_points(first: np.ndarray, second: np.ndarray, reach: float) -> tuple[np.ndarray, ...]:
    """Pair as many points within `reach` as possible, the closest first. Return their indices."""
    rows, columns, distances = nearby_pairs(first, second, reach)
    chosen = choose_pairs(rows, columns, 10 - distances / reach)
    return rows[chosen], columns[chosen]
