from random import Random

import numpy as np
import pytest
import torch
from hassil.intents import Intents
from home_assistant_intents import get_languages

from midword.home_assistant.understanding import Recogniser
from midword.home_assistant.understanding.blocks import find_blocks
from midword.home_assistant.understanding.folder import KNOWLEDGE
from midword.home_assistant.understanding.knowledge import Knowledge
from midword.home_assistant.understanding.reading.network import Network, word_ids
from midword.home_assistant.understanding.reading.tokens import tokenise
from midword.home_assistant.understanding.sentences import load_sentences
from midword.home_assistant.understanding.training.network import Tagger
from midword.home_assistant.understanding.training.pipeline import prepare
from midword.home_assistant.understanding.training.turns import Turns
from midword.home_assistant.understanding.training.wording import OTHER, TALK, load_wording


def test_numpy_gives_what_torch_does(untrained, tmp_path):
    knowledge = Knowledge.load(untrained / KNOWLEDGE)
    (tagger := Tagger(knowledge)).save(tmp_path / "weights.npz")
    tokens = tokenise("turn on the zorb lights now")
    ids = word_ids([each.form for each in tokens], {w: n for n, w in enumerate(knowledge.words)})
    scores = Network(tmp_path / "weights.npz", knowledge)(tokens)
    for ours, logits in zip(scores, tagger(torch.tensor([ids])), strict=True):
        np.testing.assert_allclose(ours, logits[0].log_softmax(-1).detach(), atol=1e-5)


@pytest.mark.parametrize("language", ["en", "de"])
def test_all_our_wording_is_for_blocks_that_home_assistant_has(language):
    document = load_sentences(language, {})
    theirs = {block.action for block in find_blocks(Intents.from_dict(document))}
    ours = {block.action for block in find_blocks(load_wording(document).intents)}
    assert {action.intent for action in ours - theirs} == {OTHER, TALK}


QUICK = ("hu", "zh-CN")
SLOW = [pytest.param(each, marks=pytest.mark.slow) for each in get_languages() if each not in QUICK]


@pytest.mark.parametrize("language", [*QUICK, *SLOW])
def test_every_block_of_a_language_is_trained_on(language):
    document, rng = load_sentences(language, {}), Random(0)
    material, knowledge = prepare(document, 100, rng)
    blocks = find_blocks(Intents.from_dict(document))
    assert set(knowledge.actions) == {block.action for block in blocks}
    turns = Turns(material, knowledge, rng)
    assert all(turns.draw() for _ in range(300))


UNDERSTOOD = {
    "kill the lights": [("HassTurnOff", "light", "Kitchen")],
    "it's too loud": [("HassSetVolumeRelative", "down", "Kitchen")],
    "make it brighter in here": [("HassLightSet", "light", 100, "Kitchen")],
    "hi there, lock the bakc door, thanks": [("HassTurnOn", "Back Door")],
    "could you um turn the desk lmap off": [("HassTurnOff", "Desk Lamp")],
    "i'm home so open the garage door": [("HassTurnOn", "Garage Door")],
    "set a timr for twenty five minutes": [("HassStartTimer", 25)],
    "unlock the back door and pause the sonos": [
        ("HassTurnOff", "Back Door"),
        ("HassMediaPause", "Sonos"),
    ],
    "turn on the desk lamp and the ceiling fan": [
        ("HassTurnOn", "Desk Lamp"),
        ("HassTurnOn", "Ceiling Fan"),
    ],
    "put the bedroom lights on": [("HassTurnOn", "light", "Bedroom")],
}
PASSED_ON = (
    "don't unlock the back door",
    "i unlocked the back door",
    "open the back door",
    "turn off the shed lights",
    "turn off the lights when i leave",
    "turn off all the lights except the kitchen",
    "what time is it in tokyo",
    "tell me a joke",
)


@pytest.mark.slow
@pytest.mark.xdist_group("home_assistant")
def test_a_short_training_understands_what_the_templates_do_not(trained, house):
    recogniser = Recogniser.open(trained, house)

    def calls(text):
        found = recogniser.recognise(text, area=house.areas[0])
        return [(call.intent, *call.slots.values()) for call in found.calls]

    assert not any(map(calls, PASSED_ON))
    found = {text: calls(text) for text in UNDERSTOOD if calls(text)}
    assert found.items() <= UNDERSTOOD.items()
    assert len(found) >= 0.7 * len(UNDERSTOOD)
