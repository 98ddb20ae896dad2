"""Events as JSON text, for storage."""

import json
from functools import cache

from pydantic import TypeAdapter

from engine import events as game_events
from engine.events import Event
from engine.flow import events as evening_events
from engine.flow.state import Terms
from engine.rules.house import House
from engine.state import Setup

_CLASSES: dict[str, type[Event]] = {
    name: value
    for module in (game_events, evening_events)
    for name, value in vars(module).items()
    if isinstance(value, type) and issubclass(value, Event)
}


@cache
def _adapter(name: str) -> TypeAdapter[Event]:
    return TypeAdapter(_CLASSES[name])


def encode(event: Event) -> str:
    """Raises ValueError for an event that holds rules which cannot be stored."""
    match event:
        case game_events.Dealt(setup=Setup(house=House() as house)):
            house.check_storable()
        case evening_events.Opened(terms=Terms(house=House() as house)):
            house.check_storable()
    name = type(event).__name__
    return f'{{"type":"{name}",{_adapter(name).dump_json(event).decode()[1:]}'


def decode(text: str) -> Event:
    fields = json.loads(text)
    return _adapter(fields.pop("type")).validate_python(fields)
