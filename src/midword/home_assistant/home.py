"""What a home has: its floors, its areas and the entities that are exposed to voice."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any


@dataclass(frozen=True)
class Floor:
    """A storey."""

    id: str
    name: str
    aliases: tuple[str, ...] = ()


@dataclass(frozen=True)
class Area:
    """A room, or another place that entities are in."""

    id: str
    name: str
    aliases: tuple[str, ...] = ()
    floor_id: str | None = None


@dataclass(frozen=True)
class Entity:
    """A device, a scene, a list or anything else that can be named in a command."""

    id: str
    name: str
    domain: str
    aliases: tuple[str, ...] = ()
    area_id: str | None = None
    attributes: Mapping[str, Any] = field(default_factory=dict)  # such as `device_class`


@dataclass(frozen=True)
class Home:
    """Everything that a command can name."""

    floors: tuple[Floor, ...] = ()
    areas: tuple[Area, ...] = ()
    entities: tuple[Entity, ...] = ()
    # The id of a satellite or of a device, to the id of the area that it stands in.
    speaker_areas: Mapping[str, str] = field(default_factory=dict)
    language: str | None = field(default=None, compare=False)  # the one that it is set to
