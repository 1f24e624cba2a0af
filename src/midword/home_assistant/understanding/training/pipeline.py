"""From a language's templates to a trained network."""

from pathlib import Path
from random import Random
from typing import Any

from hassil.intents import Intents

from midword.augment.language import Phrases, phrases
from midword.home_assistant.understanding.blocks import find_blocks
from midword.home_assistant.understanding.folder import KNOWLEDGE, WEIGHTS
from midword.home_assistant.understanding.knowledge import Knowledge
from midword.home_assistant.understanding.phrases import language_phrases
from midword.home_assistant.understanding.training.network import fit
from midword.home_assistant.understanding.training.sampling import Sampler
from midword.home_assistant.understanding.training.survey import survey
from midword.home_assistant.understanding.training.turns import Material, Turns
from midword.home_assistant.understanding.training.wording import OTHER, TALK, load_wording
from midword.languages import language_data
from midword.schema import base_language

_SAMPLES_A_STEP = 12  # so that a command is seen about twice, with other slips and values
_OWN_WORDING = 0.5  # samples of our own wording, for each of the templates
_NEAR_MISSES, _TALK = 0.15, 0.1


def train(document: dict[str, Any], folder: Path, steps: int, seed: int = 0) -> None:
    """Train for `steps` batches on the templates of `document`, and write into `folder`."""
    rng = Random(seed)
    material, knowledge = prepare(document, steps * _SAMPLES_A_STEP, rng)
    fit(Turns(material, knowledge, rng), knowledge, steps, seed).save(folder / WEIGHTS)
    knowledge.save(folder / KNOWLEDGE)


def prepare(document: dict[str, Any], count: int, rng: Random) -> tuple[Material, Knowledge]:
    """What turns are made of, with about `count` commands from the templates of `document`."""
    language = base_language(document["language"])
    intents, wording = Intents.from_dict(document), load_wording(document)
    blocks, own = find_blocks(intents), find_blocks(wording.intents)
    domains = sorted({domain for block in blocks for domain in block.data.domains})
    actions = {block.action for block in blocks}
    commands = list(Sampler(intents, blocks, domains, rng).samples(count))
    worded = Sampler(wording.intents, [b for b in own if b.action in actions], domains, rng)
    commands += worded.samples(round(count * _OWN_WORDING))
    others, talk = (
        Sampler(wording.intents, [b for b in own if b.action.intent == intent], domains, rng)
        for intent in (OTHER, TALK)
    )
    speech = language_data(language, "other_speech")
    material = Material(
        commands,
        list(others.samples(round(count * _NEAR_MISSES))),
        tuple(sample.words for sample in talk.samples(round(count * _TALK))),
        phrases(speech.get("talk", "").splitlines()),
        phrases(speech.get("requests", "").splitlines()),
        phrases(intents.skip_words),
        language_phrases(language),
        wording,
    )
    said = {word for phrase in _other_speech(material) for word in phrase}
    return material, survey(commands, language, said, wording.names)


def _other_speech(material: Material) -> Phrases:
    said = material.phrases
    return (
        *(sample.words for sample in material.near_misses),
        *(value for values in material.wording.values.values() for value in values),
        *material.chatter,
        *(*material.talk, *material.requests, *material.skip_words, said.common),
        *(*said.joiners, *said.fillers, *said.transitions, *said.lead_ins),
        *(*material.wording.openings, *material.wording.closings),
        *(*said.negations, *said.retractions, *said.after_answers),
    )
