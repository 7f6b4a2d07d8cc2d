"""The fine-tuning peer of `./run bench gpu`. Prints one JSON line: a step's seconds in each pass, by precision.

gpu_tuning.py ITEMS.json CHECKPOINT DEVICE BATCH PASSES
"""

import json
import sys
import time
from pathlib import Path

import torch
from transformers import AutoModelForMultipleChoice, AutoTokenizer


def tune(batches: list[dict[str, torch.Tensor]], checkpoint: str, device: str, passes: int, bf16: bool) -> list[float]:
    """As in Epilogue, embeddings are frozen and attention has no dropout."""
    model = AutoModelForMultipleChoice.from_pretrained(checkpoint, attention_probs_dropout_prob=0).to(device).train()
    model.base_model.embeddings.requires_grad_(False)
    trained = [parameter for parameter in model.parameters() if parameter.requires_grad]
    optimiser = torch.optim.AdamW(trained, lr=2e-5, fused=True)
    labels = torch.zeros(len(batches[0]["input_ids"]), dtype=torch.long, device=device)
    steps = len(batches) // passes
    seconds: list[float] = []
    for first in range(0, steps * passes, steps):
        start = time.perf_counter()
        for batch in batches[first : first + steps]:
            inputs = {name: values.to(device, non_blocking=True) for name, values in batch.items()}
            with torch.autocast(labels.device.type, torch.bfloat16, enabled=bf16):
                loss = model(**inputs, labels=labels).loss
            loss.backward()
            torch.nn.utils.clip_grad_norm_(trained, 1)
            optimiser.step()
            optimiser.zero_grad()
        labels.cpu()  # Waits for the GPU.
        seconds.append((time.perf_counter() - start) / steps)
    return seconds


def main() -> None:
    path, checkpoint, device = sys.argv[1:4]
    size, passes = map(int, sys.argv[4:])
    items = json.loads(Path(path).read_text(encoding="utf-8"))
    tokenizer = AutoTokenizer.from_pretrained(checkpoint)
    batches = []
    for first in range(0, len(items) - size + 1, size):
        pairs = [(plot, ending) for plot, *endings in items[first : first + size] for ending in endings]
        tokens = tokenizer(pairs, padding=True, return_tensors="pt")
        batches.append({name: values.view(size, 2, -1) for name, values in tokens.items()})
    print(json.dumps({name: tune(batches, checkpoint, device, passes, name == "bf16") for name in ("fp32", "bf16")}))


if __name__ == "__main__":
    main()
