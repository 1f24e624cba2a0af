"""En-Mistral's method: a decoder with LoRA writes the intents and a dictionary of slots."""

import ast
from collections.abc import Iterator
from itertools import count
from pathlib import Path
from random import Random
from typing import Any

import peft
import torch
import transformers

from benchmarks.common import Stopwatch
from benchmarks.measures import on_tests
from benchmarks.papers.text_to_text import Pair, in_batches, inputs_of, located, pairs_of, train
from benchmarks.runs import Run
from midword import Utterance
from midword.training.data.batches import IGNORE, bucketed
from midword.training.engine.device import find_machine, seeded
from midword.training.models.backbones import add_lora

PROMPT = "[Instruction]\nGive the intents and slots.\n[Input]\nutterance: {}\n[Response]\n"
LONGEST_ANSWER = 256  # tokens
BATCH = 384 if torch.cuda.is_available() else 48

Tokens = tuple[list[int], list[int]]  # of a prompt, and of its answer


def written(row: Utterance) -> str:
    slots: dict[str, list[str]] = {}
    for name, value in pairs_of(row):
        slots.setdefault(name, []).append(value)
    intents = "#".join(dict.fromkeys(frame.intent for frame in row.frames if frame.intent))
    return f"intent: {intents}\nentity_slot: {slots}"


def read(text: str, answer: str) -> Utterance:
    """Whatever cannot be read is empty."""
    intents, _, slots = answer.removeprefix("intent:").partition("\nentity_slot:")
    pairs: list[Pair] = []
    try:
        for name, values in ast.literal_eval(slots.strip().split("\n")[0]).items():
            pairs += [(str(name), str(value)) for value in values]
    except (ValueError, SyntaxError, AttributeError, TypeError):
        pairs = []
    return located(text, dict.fromkeys(filter(None, intents.strip().split("#"))), pairs)


class Writer:
    """Greedy, with a key-value cache, and stopped at the end of its answer."""

    def __init__(self, folder: Path) -> None:
        self._machine = find_machine()
        adapter = peft.PeftConfig.from_pretrained(folder).base_model_name_or_path
        model, self._tokenizer = _load(adapter)
        model = peft.PeftModel.from_pretrained(model, folder).merge_and_unload()
        self._model = model.to(self._machine.device, self._machine.dtype).eval()

    def write(self, texts: list[str]) -> list[str]:
        tokenizer, prompts = self._tokenizer, list(map(PROMPT.format, texts))
        inputs = tokenizer(prompts, padding=True, padding_side="left", return_tensors="pt")
        ids, mask = (
            inputs[key].to(self._machine.device) for key in ("input_ids", "attention_mask")
        )
        answers: list[list[int]] = [[] for _ in texts]
        # By hand: `generate` goes on computing the rows that have ended.
        live, cache = list(range(len(texts))), transformers.DynamicCache()
        with torch.inference_mode():
            while live and len(answers[live[0]]) < LONGEST_ANSWER:
                places = (mask.cumsum(1) - 1).clamp(min=0)[:, -ids.shape[1] :]
                ids = self._model(ids, mask, places, cache, logits_to_keep=1).logits.argmax(-1)
                going = (ids[:, 0] != tokenizer.eos_token_id).nonzero()[:, 0]
                if len(going) < len(live):
                    cache.batch_select_indices(going)
                    live, ids, mask = [live[at] for at in going], ids[going], mask[going]
                mask = torch.nn.functional.pad(mask, (0, 1), value=1)
                for row, token in zip(live, ids[:, 0].tolist(), strict=True):
                    answers[row].append(token)
        return [tokenizer.decode(each) for each in answers]

    def parse_many(self, texts: list[str]) -> list[Utterance]:
        return list(map(read, texts, in_batches(self.write, texts, BATCH)))


def _load(name: str) -> tuple[Any, Any]:
    torch.backends.cuda.enable_cudnn_sdp(False)  # it would compile a kernel for each length
    tokenizer = transformers.AutoTokenizer.from_pretrained(name)
    tokenizer.pad_token = tokenizer.eos_token
    return transformers.AutoModelForCausalLM.from_pretrained(name, dtype=torch.float32), tokenizer


def measure(run: Run, out: Path, scratch: Path) -> dict[str, Any]:
    (config, rows), machine, watch = inputs_of(run, scratch), find_machine(), Stopwatch(out)
    base, tokenizer = _load(config.backbone)
    items: list[Tokens] = [
        (
            tokenizer.encode(PROMPT.format(row.text)),
            [*tokenizer.encode(written(row), add_special_tokens=False), tokenizer.eos_token_id],
        )
        for row in rows
    ]

    def batches(size: int) -> Iterator[list[Tokens]]:
        rng = Random(run.seed)
        drawn = (item for _ in count() for item in rng.sample(items, len(items)))
        return bucketed(drawn, size, lambda item: sum(map(len, item)), rng)

    def loss_of(batch: list[Tokens]) -> torch.Tensor:
        """On the answers alone. Padding is on the right, where no earlier token sees it."""
        longest = max(sum(map(len, item)) for item in batch)
        ids = torch.zeros(len(batch), longest + -longest % 8, dtype=torch.long)
        wanted = torch.full_like(ids, IGNORE)
        for row, (prompt, answer) in enumerate(batch):
            ids[row, : len(prompt) + len(answer)] = torch.tensor(prompt + answer)
            wanted[row, len(prompt) - 1 :][: len(answer)] = torch.tensor(answer)
        ids, wanted = ids.to(machine.device), wanted.to(machine.device)
        with machine.autocast():
            states = base.get_decoder()(input_ids=ids, use_cache=False).last_hidden_state
            logits = base.get_output_embeddings()(states[wanted != IGNORE])
        return torch.nn.functional.cross_entropy(logits.float(), wanted[wanted != IGNORE])

    with seeded(run.seed, machine):
        model = add_lora(base, config.lora, machine).to(machine.device)
        train(model, {"generator": (len(items), batches)}, loss_of, config, machine, out)
    return {"training_seconds": watch.seconds(), **on_tests(run, Writer(out).parse_many)}
