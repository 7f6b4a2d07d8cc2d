"""Times lm-evaluation-harness on items that `epilogue export` wrote, without loading the model.

Usage: harness.py CHECKPOINT ITEMS.jsonl DTYPE BATCH_SIZE...
"""

import json
import sys
import time
from pathlib import Path

from lm_eval.api.instance import Instance
from lm_eval.models.huggingface import HFLM


def main(checkpoint: str, path: str, dtype: str, *batch_sizes: str) -> None:
    items = [json.loads(line) for line in Path(path).read_text(encoding="utf-8").splitlines()]
    requests = [
        Instance("loglikelihood", {}, (" ".join(item["plot"]), " " + ending), 0)
        for item in items
        for ending in item["endings"]
    ]
    model = HFLM(pretrained=checkpoint, dtype=dtype, device="cpu")
    for size in batch_sizes:
        model.batch_size_per_gpu = int(size)
        start = time.perf_counter()
        model.loglikelihood(requests, disable_tqdm=True)
        print(json.dumps({"batch_size": int(size), "seconds": time.perf_counter() - start}), flush=True)


if __name__ == "__main__":
    main(*sys.argv[1:])
