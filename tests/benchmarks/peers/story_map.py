"""The peer of `./run bench map`: story_map.py POINTS.npy MAP.npy

Prints umap-learn's time, and the trustworthiness of its map and of the given one.
"""

import json
import sys
import time

import numpy as np
from numpy.typing import NDArray
from sklearn.metrics import pairwise_distances
from umap import UMAP

NEIGHBOURS = 15
QUERIES = 1000


def trustworthiness(points: NDArray[np.float32], plane: NDArray[np.float32]) -> float:
    """Venna and Kaski's, averaged over a sample of points, each ranked against all."""
    queries = np.random.default_rng(1).choice(len(points), QUERIES, replace=False)
    excess = 0.0
    for apart, drawn in zip(pairwise_distances(points[queries], points), pairwise_distances(plane[queries], plane)):
        nearest = np.argpartition(drawn, NEIGHBOURS)[: NEIGHBOURS + 1]
        ranks = (apart[None, :] < apart[nearest, None]).sum(1)
        excess += float(np.maximum(ranks - NEIGHBOURS, 0).sum())
    return 1 - 2 * excess / (QUERIES * NEIGHBOURS * (2 * len(points) - 3 * NEIGHBOURS - 1))


def main() -> None:
    points, given = (np.load(path) for path in sys.argv[1:3])
    start = time.perf_counter()
    own = UMAP().fit_transform(points)
    seconds = time.perf_counter() - start
    print(json.dumps({"seconds": seconds, "own": trustworthiness(points, own), "given": trustworthiness(points, given)}))


if __name__ == "__main__":
    main()
