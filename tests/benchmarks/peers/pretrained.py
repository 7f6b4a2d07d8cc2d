"""The peer of `./run bench pretrained`. Prints one JSON line with the seconds of each round or step.

pretrained.py encode SENTENCES.json int8|fp32 VECTORS_OUT
pretrained.py tune ITEMS.json CHECKPOINT fp32|bf16
"""

import json
import os
import sys
import time
from pathlib import Path

import numpy as np

ONNX_ENCODER = "Xenova/all-MiniLM-L6-v2"
ONNX_FILES = {"int8": "onnx/model_quantized.onnx", "fp32": "onnx/model.onnx"}
SENTENCES_AT_ONCE = 32  # The fastest of 16 to 128.
ITEMS_IN_A_STEP = 16


def encode(sentences: list[str], precision: str, out: str) -> list[float]:
    """ONNX Runtime, in batches sorted by length. The time includes tokenizing, and not loading."""
    import onnxruntime
    from huggingface_hub import hf_hub_download
    from tokenizers import Tokenizer

    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = int(os.environ["OMP_NUM_THREADS"])
    session = onnxruntime.InferenceSession(hf_hub_download(ONNX_ENCODER, ONNX_FILES[precision]), options)
    tokenizer = Tokenizer.from_file(hf_hub_download(ONNX_ENCODER, "tokenizer.json"))
    tokenizer.no_padding()
    tokenizer.enable_truncation(256)

    start = time.perf_counter()
    texts = [encoded.ids for encoded in tokenizer.encode_batch_fast(sentences)]
    order = sorted(range(len(texts)), key=lambda index: len(texts[index]))
    vectors = np.empty((len(texts), session.get_outputs()[0].shape[-1]), dtype="<f4")
    for first in range(0, len(order), SENTENCES_AT_ONCE):
        chosen = order[first : first + SENTENCES_AT_ONCE]
        ids = np.zeros((len(chosen), len(texts[chosen[-1]])), dtype=np.int64)
        for row, index in enumerate(chosen):
            ids[row, : len(texts[index])] = texts[index]
        mask = (ids != 0).astype(np.int64)
        states = session.run(None, {"input_ids": ids, "attention_mask": mask, "token_type_ids": np.zeros_like(ids)})[0]
        vectors[chosen] = np.einsum("bt,bth->bh", mask.astype(np.float32), states)
    vectors /= np.linalg.norm(vectors, axis=1, keepdims=True)
    seconds = time.perf_counter() - start
    vectors.tofile(out)
    return [seconds]


def tune(items: list[list[str]], checkpoint: str, precision: str) -> list[float]:
    """Each item is a plot and two endings. As in Epilogue, embeddings are frozen and attention has no dropout."""
    import torch
    from transformers import AutoModelForMultipleChoice, AutoTokenizer

    tokenizer = AutoTokenizer.from_pretrained(checkpoint)
    model = AutoModelForMultipleChoice.from_pretrained(checkpoint, attention_probs_dropout_prob=0).train()
    model.base_model.embeddings.requires_grad_(False)
    trained = [parameter for parameter in model.parameters() if parameter.requires_grad]
    optimiser = torch.optim.AdamW(trained, lr=2e-5, fused=True)
    seconds: list[float] = []
    for first in range(0, len(items), ITEMS_IN_A_STEP):
        pairs = [(plot, ending) for plot, *endings in items[first : first + ITEMS_IN_A_STEP] for ending in endings]
        tokens = tokenizer(pairs, padding=True, return_tensors="pt")
        start = time.perf_counter()
        inputs = {name: values.view(ITEMS_IN_A_STEP, 2, -1) for name, values in tokens.items()}
        with torch.autocast("cpu", torch.bfloat16, enabled=precision == "bf16"):
            loss = model(**inputs, labels=torch.zeros(ITEMS_IN_A_STEP, dtype=torch.long)).loss
        loss.backward()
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
