from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from midword.augment import word_noise
from midword.augment.digits import renumber
from midword.augment.example import Segment, WordSpan, forms, to_example, to_utterance
from midword.augment.noise import KINDS, add_noise, confuse, self_repair
from midword.augment.non_commands import NonCommands
from midword.augment.resources import Resources
from midword.schema import SlotLabel

TIME = SlotLabel("time")


def command(intent, text, value=""):
    spans = (WordSpan(tuple(text.split())), WordSpan(tuple(value.split()), TIME))
    return (Segment(tuple(span for span in spans if span.words), (intent,)),)


def outline(example):
    commands = (segment for segment in example if segment.intents)
    return [
        (segment.intents, [span.slot for span in segment.spans if span.slot])
        for segment in commands
    ]


def outcomes(change, example, resources):
    return {" ".join(forms(change(example, resources, Random(seed)))) for seed in range(200)}


def non_commands(examples):
    maker = NonCommands(Resources("en", examples, ("giraffe", "tuba")))
    segments = (maker.draw(segment, Random(seed)) for seed in range(600) for (segment,) in examples)
    return {" ".join(forms((segment,))) for segment in segments if segment}


@pytest.fixture(scope="module")
def english(toy_examples):
    return Resources("en", toy_examples, ("kitchen", "kitten", "catching"))


@settings(max_examples=25)
@given(st.integers())
def test_every_noise_keeps_the_commands_and_their_spans(toy_examples, english, seed):
    for change in (add_noise, confuse, *KINDS.values()):
        for example in toy_examples:
            noisy = change(example, english, Random(seed))
            assert all(
                span.words and all(span.words) for segment in noisy for span in segment.spans
            )
            assert outline(to_example(to_utterance(noisy))) == outline(example)


@pytest.mark.parametrize(
    ("language", "written", "said"),
    [
        ("en", "18:30", {"eighteen thirty", "six thirty p m", "1830"}),
        ("en", "9:05", {"nine oh five", "five past nine"}),
        ("en", "23rd 1999", {"twenty third nineteen ninety nine"}),
        ("en", "twenty five", {"25"}),
        ("en", "007 a1", {"007 a1"}),
        ("de", "21", {"einundzwanzig"}),
        ("tlh", "21", {"21"}),
    ],
)
def test_numbers_change_between_digits_and_words(language, written, said):
    assert said <= outcomes(renumber, command("a", "", written), Resources(language, [], ()))


def test_words_are_misheard_as_others_of_their_sound(english):
    heard = outcomes(
        word_noise.at_rate(1, word_noise.sound_alike), command("a", "off lights"), english
    )
    assert heard == {"of lites"}


def test_a_repaired_value_fills_no_slot():
    examples = [command("wake", "wake me at", hour) for hour in ("six", "seven")]
    resources = Resources("en", examples, ())
    assert "wake me at six no seven" in outcomes(self_repair, examples[1], resources)
    for seed in range(20):
        (frame,) = to_utterance(self_repair(examples[1], resources, Random(seed))).frames
        assert [slot.text for slot in frame.slots] == ["seven"]


def test_commands_are_negated_retracted_and_cut_to_their_values():
    texts = non_commands([command("wake", "could you wake me at", "six")])
    assert {"don t wake me at six", "could you wake me at six never mind", "six"} <= texts


def test_the_users_own_examples_are_never_taught_as_no_command():
    own = {"stop": "stop", "go": "don t stop now", "greet": "hello", "cancel": "never mind"}
    examples = [command(*pair) for pair in own.items()] + [command("inform", "", "six")]
    texts = non_commands(examples)
    assert not texts & {*own.values(), "don t stop", "do not stop", "six", "stop never mind"}
