"""The peer of `./run bench pretrained`. Prints one JSON line of timings.

pretrained.py encode SENTENCES.json ENCODER VECTORS_OUT
pretrained.py tune ITEMS.json CHECKPOINT
"""

import json
import sys
import time
from pathlib import Path

import torch
from sentence_transformers import SentenceTransformer
from transformers import AutoModelForMultipleChoice, AutoTokenizer

BATCH = 16


def encode(sentences: list[str], encoder: str, out: str) -> list[float]:
    model = SentenceTransformer(encoder, device="cpu")
    start = time.perf_counter()
    vectors = model.encode(sentences)
    seconds = time.perf_counter() - start
    vectors.astype("<f4").tofile(out)
    return [seconds]


def tune(items: list[list[str]], checkpoint: str) -> list[float]:
    """Each item is a plot and two endings. As in Epilogue, embeddings are frozen and attention has no dropout."""
    tokenizer = AutoTokenizer.from_pretrained(checkpoint)
    model = AutoModelForMultipleChoice.from_pretrained(checkpoint, attention_probs_dropout_prob=0).train()
    model.base_model.embeddings.requires_grad_(False)
    trained = [parameter for parameter in model.parameters() if parameter.requires_grad]
    optimiser = torch.optim.AdamW(trained, lr=2e-5, fused=True)
    seconds: list[float] = []
    for first in range(0, len(items), BATCH):
        pairs = [(plot, ending) for plot, *endings in items[first : first + BATCH] for ending in endings]
        tokens = tokenizer(pairs, padding=True, return_tensors="pt")
        start = time.perf_counter()
        inputs = {name: values.view(BATCH, 2, -1) for name, values in tokens.items()}
        model(**inputs, labels=torch.zeros(BATCH, dtype=torch.long)).loss.backward()
        torch.nn.utils.clip_grad_norm_(trained, 1)
        optimiser.step()
        optimiser.zero_grad()
        seconds.append(time.perf_counter() - start)
    return seconds


def main() -> None:
    task, path, *rest = sys.argv[1:]
    texts = json.loads(Path(path).read_text(encoding="utf-8"))
    print(json.dumps({"seconds": encode(texts, *rest) if task == "encode" else tune(texts, *rest)}))


if __name__ == "__main__":
    main()
