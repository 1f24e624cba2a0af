from random import Random

import pytest

from midword.home_assistant.home import Area, Entity, Floor, Home
from midword.home_assistant.understanding.folder import KNOWLEDGE, WEIGHTS
from midword.home_assistant.understanding.sentences import load_sentences


@pytest.fixture(scope="session")
def house():
    rooms = ("Kitchen", "Living Room", "Bedroom", "Garage")
    return Home(
        (Floor("up", "Upstairs"),),
        tuple(Area(name.lower(), name) for name in rooms),
        (
            Entity("light.desk", "Desk Lamp", "light", area_id="bedroom"),
            Entity("light.loft", "Loft Spot", "light"),
            Entity("light.two", "Strip 2", "light"),
            Entity("fan.ceiling", "Ceiling Fan", "fan"),
            Entity("lock.back", "Back Door", "lock"),
            Entity("cover.garage", "Garage Door", "cover"),
            Entity("media_player.sonos", "Sonos", "media_player", ("Boom Box",)),
        ),
    )


@pytest.fixture(scope="session")
def untrained(tmp_path_factory):
    """A folder with all that training finds out about English, and a network that knows nothing."""
    from midword.home_assistant.understanding.training.network import Tagger
    from midword.home_assistant.understanding.training.pipeline import prepare

    folder = tmp_path_factory.mktemp("untrained")
    _, knowledge = prepare(load_sentences("en", {}), 15_000, Random(0))
    knowledge.save(folder / KNOWLEDGE)
    Tagger(knowledge).save(folder / WEIGHTS)
    return folder
