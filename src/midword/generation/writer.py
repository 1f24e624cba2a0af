"""Ask for each kind of line until there are enough good ones, and write the file."""

import logging
from collections import Counter
from contextlib import closing
from dataclasses import dataclass
from math import ceil
from pathlib import Path
from random import Random

from tqdm import tqdm

from midword import corpus
from midword.corpus.loading import Paths
from midword.corpus.syntax.messages import quote
from midword.errors import MidwordError
from midword.generation.client import KEY, Client
from midword.generation.domain import gather_intents
from midword.generation.journal import Journal
from midword.generation.output import to_yaml
from midword.generation.prompts import MOST_EXAMPLES, SYSTEM, Prompter
from midword.generation.replies import split_reply
from midword.generation.review import Fault, Reviewer
from midword.generation.tasks import Kind, Task, plan

log = logging.getLogger("midword")

MOST_FOR_AN_INTENT = 1000
_BATCH = 15  # lines in a reply; longer lists fall into one pattern
_SPARE_LINES = 2  # asked for beyond the need, as some will be left out
_SPARE_REQUESTS = 3  # for a task, beyond what it would take if every line were good
_PATIENCE = 8  # requests before the first good line, after which the LLM is given up on


@dataclass(frozen=True)
class Written:
    """What `write` did: the lines `kept` of each kind, and those `left_out` for each reason."""

    path: Path
    kept: dict[str, int]
    left_out: dict[str, int]
    requests: int
    empty_replies: int  # malformed ones too

    def summary(self) -> str:
        """A few lines for people."""
        lines = [f"Wrote {sum(self.kept.values())} examples to {self.path}: {_counts(self.kept)}."]
        if self.left_out:
            lines.append(f"Left out {sum(self.left_out.values())}: {_counts(self.left_out)}.")
        if self.empty_replies:
            lines.append(
                f"{self.empty_replies} of {self.requests} replies were empty or malformed."
            )
        return "\n".join(lines)


def write_examples(
    paths: Paths, out: Path, url: str, model: str, examples: int, seed: int
) -> Written:
    """See `midword.write`. `paths` is its `data`, and `url` its `llm`."""
    if not isinstance(examples, int) or not 1 <= examples <= MOST_FOR_AN_INTENT:
        raise MidwordError(f"`examples` must be from 1 to {MOST_FOR_AN_INTENT}, not {examples!r}.")
    if out.suffix.lower() not in (".yml", ".yaml"):
        raise MidwordError(f"{out}: the examples are YAML. Name the file FILE.yml.")
    if out.exists() or out.is_symlink():
        raise MidwordError(f"{out} exists, and is never overwritten. Choose another name.")
    data, _ = corpus.read_training(paths, unwritten=True)
    run = _Run(data, examples, Random(seed))
    try:
        with closing(Client(url, model)) as client:
            journal, finished = Journal(out, client), False
            try:
                run.announce(client, journal.kept)
                run.ask_all(journal)
                if run.has_requests():
                    text = to_yaml([row for _, row in run.reviewer.kept], data.schema, model)
                    with out.open("x", encoding="utf-8") as file:
                        file.write(text)
                finished = True
            finally:
                journal.close(finished)
    except OSError as error:
        raise MidwordError(f"Cannot write {out}: {error.strerror}. Choose another file.") from None
    return run.report(out)


class _Run:
    """The tasks for `examples` requests of each intent of `data`, and what came of them."""

    def __init__(self, data: corpus.Corpus, examples: int, rng: Random) -> None:
        intents = gather_intents(data)
        if not intents:
            raise MidwordError("The data has no intents to write for. Give tools or `intents:`.")
        self.reviewer = Reviewer(data, intents)
        self._has_examples = bool(data.utterances)
        self._tasks = plan(intents, examples, rng)
        self._prompter = Prompter(intents, data.schema, rng)
        self._requests = self._empty = 0

    def announce(self, client: Client, resumed: int) -> None:
        fewest = sum(ceil(task.wanted / _BATCH) for task in self._tasks)
        own = f", and up to {MOST_EXAMPLES} of your examples for each intent"
        log.info(
            f"Sending to {client.model} at {client.url}, in {fewest} to "
            f"{fewest + _SPARE_REQUESTS * len(self._tasks)} requests"
            f"{f' with the key in {KEY}' if client.has_key else ''}: the names, descriptions and "
            f"listed values of your intents and slots{own if self._has_examples else ''}."
        )
        if resumed:
            log.info(f"Going on from {resumed} earlier replies.")

    def ask_all(self, journal: Journal) -> None:
        total, quiet = sum(task.wanted for task in self._tasks), not log.isEnabledFor(logging.INFO)
        with tqdm(total=total, unit=" lines", disable=quiet or None, leave=False) as bar:
            for task in self._tasks:
                name = f"{task.intents[0].name}, {task.kind}" if task.intents else task.kind.value
                bar.set_description(ascii(name)[1:-1])
                for _ in range(ceil(task.wanted / _BATCH) + _SPARE_REQUESTS):
                    if self._requests >= _PATIENCE and not self.reviewer.kept:
                        return
                    self._ask(task, journal)
                    bar.update(len(self.reviewer.kept) - bar.n)
                    if len(self.reviewer.lines_of(task)) == task.wanted:
                        break
                if bar.disable:
                    log.info(f"{name}: {len(self.reviewer.lines_of(task))} of {task.wanted}")

    def _ask(self, task: Task, journal: Journal) -> None:
        written = self.reviewer.lines_of(task)
        count = min(_BATCH, task.wanted - len(written) + _SPARE_LINES)
        reply = journal.ask(SYSTEM, self._prompter.prompt(task, count, written))
        lines = split_reply(reply)
        self._requests += 1
        self._empty += not reply.text.strip()
        self.reviewer.faults += Counter(
            {Fault.NOT_AN_EXAMPLE: lines.other, Fault.CUT_OFF: int(lines.cut_off)}
        )
        self.reviewer.review(task, lines.examples)

    def has_requests(self) -> bool:
        return any(row.frames for _, row in self.reviewer.kept)

    def report(self, out: Path) -> Written:
        left_out = {fault.value: count for fault, count in self.reviewer.faults.most_common()}
        if not self.has_requests():
            causes = _counts(left_out | {"empty or malformed replies": self._empty})
            raise MidwordError(
                f"{self._requests} replies gave no usable request ({causes}), so nothing is "
                "written. Check that the URL is an OpenAI-compatible API, or try a larger model."
            )
        for task in self._tasks:
            found = len(self.reviewer.lines_of(task))
            if task.kind is Kind.REQUESTS and found < task.wanted / 2:
                log.warning(
                    f"Only {found} of {task.wanted} requests for {quote(task.intents[0].name)} "
                    "were usable. Describe it, give a few examples, or try a larger model."
                )
        kept = Counter(task.kind.value for task, _ in self.reviewer.kept)
        return Written(out, dict(kept), left_out, self._requests, self._empty)


def _counts(counts: dict[str, int]) -> str:
    return ", ".join(f"{name} {count}" for name, count in counts.items() if count)
