"""Repairs, titles, lists and orders, from the marks that a network gets wrong."""

import pytest


def order(item, **details):
    return "add_item", {"item": item, **details}


@pytest.mark.parametrize(
    "text",
    [
        "<dim> dim the [hall](room) no the [porch](room)",
        "<dim> dim the [hall](room) sorry i mean [porch](room)",
        "<dim> dim the [hall](room) <> no wait <dim> dim the [porch](room)",
        "<dim> dim the [hall](room) <> or rather the porch",
        "<lock> lock up <> sorry <dim> dim the [porch](room)",
    ],
)
def test_only_the_correction_stands(house, text):
    assert house.calls(text) == [("dim", {"room": "porch"})]


def test_what_a_repair_takes_back_is_no_delay(house):
    text = "<set_timer> set a timer for ten minutes no [five minutes](duration)"
    assert house.calls(text) == [("set_timer", {"duration": 300})]


@pytest.mark.parametrize("repair", ["no", "no wait", "i mean"])
def test_a_value_that_holds_both_sides_of_a_repair_is_parted(house, repair):
    text = f"<set_timer> set a timer for [ten minutes {repair} five minutes](duration)"
    assert house.calls(text) == [("set_timer", {"duration": 300})]


@pytest.mark.parametrize("said", ["[six](time) no [seven](time)", "[six no seven](time)"])
def test_an_example_of_a_repair_makes_no_list_of_the_next(house, said):
    wanted = house.calls("<set_alarm> wake me at [seven](time)")
    assert len(wanted) == 1 and house.calls(f"<set_alarm> wake me at {said}") == wanted


def test_a_correction_that_cannot_be_read_is_passed_on(house):
    assert house.reasons("<call> call [tom](contact) sorry tymon") == ["correction"]


@pytest.mark.parametrize(
    ("text", "title"),
    [
        ("<play_music> play no woman no [cry](music)", "no woman no cry"),
        ("<play_music> play <call> call me maybe", "call me maybe"),
        ("<play_music> play call me maybe", "call me maybe"),
        ("<play_music> play [salt](music) and [pepper](music)", "salt and pepper"),
    ],
)
def test_a_title_that_reads_as_speech_is_whole(house, text, title):
    assert house.calls(text) == [("play_music", {"music": title})]


@pytest.mark.parametrize(
    ("said", "items"),
    [
        ("[6](item) [eggs](item)", ["6 eggs"]),
        ("[eggs milk](item) and [bread](item)", ["eggs", "milk", "bread"]),
        ("[olive oil](item) and [tea bags](item)", ["olive oil", "tea bags"]),
        ("[rice or](item) [pasta](item)", ["rice", "pasta"]),
        ("[vitamin plus](item) and [pasta](item)", ["vitamin plus", "pasta"]),
    ],
)
def test_free_values_are_whole_items(house, said, items):
    made = house.calls(f"<add_to_shopping_list> add {said} to the shopping list")
    assert made == [("add_to_shopping_list", {"item": item}) for item in items]


BURGER = order("cheeseburger", toppings=["bacon", "cheese"], without=["onions", "pickles"])
SALAD_AND_COKES = [order("caesar salad"), order("coke", quantity=4, size="large")]
TOPPED = "<add_item> a [burger](item) with [bacon](toppings) and [cheese](toppings)"


@pytest.mark.parametrize(
    ("text", "made"),
    [
        (f"{TOPPED} no [onions](without) no [pickles](without)", [BURGER]),
        (f"{TOPPED} no [onions](toppings) or [pickles](toppings)", [BURGER]),
        (f"{TOPPED} <add_item> no [onions](without) no [pickles](without)", [BURGER]),
        (
            "<add_item> get me a [salad](item) and [four](quantity) [large](size) [cokes](item)",
            SALAD_AND_COKES,
        ),
        (
            "<add_item> a [salad](item) [four](quantity) <add_item> [large](size) [cokes](item)",
            SALAD_AND_COKES,
        ),
        (
            "<add_item> [two](quantity) [pizzas](item) with [ham](toppings) and a [coke](item)",
            [order("pizza", quantity=2, toppings="ham"), order("coke")],
        ),
        (
            "<add_item> [two](quantity) sorry [three](quantity) [cheeseburgers](item)",
            [order("cheeseburger", quantity=3)],
        ),
        ("<add_item> i had a [salad](item) <> and <add_item> a [coke](item)", []),
        (
            "<remove_item> cancel the [salad](item) <> and <add_item> the [coke](item)",
            [("remove_item", {"item": "caesar salad"})],
        ),
    ],
)
def test_each_item_keeps_its_own_modifiers(restaurant, text, made):
    assert restaurant.calls(text) == made


def test_pairs_of_values_are_a_call_each(marked):
    text = "<send_robot> send [atlas](robot) to [packing](place) [comet](robot) to [returns](place)"
    assert marked("tuning/warehouse.yml").calls(text) == [
        ("send_robot", {"robot": "Atlas", "place": "packing"}),
        ("send_robot", {"robot": "Comet", "place": "returns"}),
    ]


def test_a_card_number_is_no_phone_number(marked):
    text = "<give_phone> my card number is [4111 1111 1111 1111](phone)"
    assert marked("restaurant.yml", "restaurant.slots.yml").calls(text) == []


@pytest.mark.parametrize(
    ("text", "call"),
    [
        ("<dim> dim the [living um living room](room)", ("dim", {"room": "living room"})),
        (
            "<set_timer> set a timer for [twenty uh five minutes](duration)",
            ("set_timer", {"duration": 1500}),
        ),
        ("<call> call [um tom](contact)", ("call", {"contact": "tom"})),
        ("<play_music> play [bye bye bye](music)", ("play_music", {"music": "bye bye bye"})),
        ("<call> call thessaly", ("call", {"contact": "thessaly"})),
    ],
)
def test_a_value_is_read_past_disfluencies_and_missed_names(house, text, call):
    assert house.calls(text) == [call]


@pytest.mark.parametrize(
    ("joiner", "passed_on"),
    [("yesterday ,", "i was out yesterday"), ("one more thing", "i was out")],
)
def test_a_word_that_is_mistaken_for_a_joiner_is_not_lost(house, joiner, passed_on):
    result = house.parse(f"<> i was out <+> {joiner} <dim> dim the [hall](room)")
    assert [frame.intent for frame in result.frames] == ["dim"]
    assert [result.text[span.start : span.end] for span in result.unparsed] == [passed_on]


@pytest.mark.parametrize("joiner", ["and", "then", "and also"])
def test_a_joiner_that_opens_the_turn_is_no_command(house, joiner):
    text = f"<play_music> {joiner} <play_music> let's have some music"
    assert house.calls(text) == [("play_music", {})]


def test_a_command_takes_the_listed_value_that_it_stops_short_of(house):
    (frame,) = house.parse("<dim> dim the <> [kitchen](room)").frames
    assert frame.end == len("dim the kitchen") and frame.slots[0].value == "kitchen"


def test_a_replacement_is_not_two_of_the_same_call(restaurant):
    text = "<remove_item> swap the [sprite](item) for a [coke](item)"
    assert set(restaurant.reasons(text)) == {"correction"}


def test_a_fronted_phrase_is_part_of_its_command(house):
    text = "<lights_on> in the [hall](room) <lights_on> please turn on the lights"
    assert house.calls(text) == [("lights_on", {"room": "hall"})]


def test_what_follows_an_attribution_is_reported(house):
    assert set(house.reasons("<> the note said <call> call [tom](contact)")) == {"reported"}


def test_a_listed_value_that_the_network_missed_fills_its_slot(house):
    assert house.calls("<dim> dim the kitchen") == [("dim", {"room": "kitchen"})]


def test_a_verb_that_is_said_again_starts_a_command(house):
    frames = house.parse("<dim> dim the [hall](room) and dim the [porch](room)").frames
    assert [[slot.value for slot in frame.slots] for frame in frames] == [["hall"], ["porch"]]
