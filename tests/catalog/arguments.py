"""Makes up arguments for a tool from its definition."""

from collections.abc import Iterator
from typing import Any

from harness.automaton import Json

# Digits, because many providers' ids are numbers held in strings.
TEXT = "1234567890"
FORMATTED = {
    "date-time": "2030-01-02T03:04:05Z",
    "date": "2030-01-02",
    "uuid": "123e4567-e89b-42d3-a456-426614174000",
    "base64": "aGVsbG8=",
}
BUILT_IN = {
    "file": {"name": "note.txt", "media_type": "text/plain", "text": "hello"},
    "email": {"to": ["to@example.com"], "subject": "Subject", "text": "hello"},
    "any": TEXT,
}


def argument_sets(name: str, tool: Json, samples: Json) -> Iterator[Json]:
    """Only the required arguments, then all of them, until every choice and both bounds have been used."""
    arguments, groups = tool.get("arguments", {}), tool.get("one_of", [])
    prefix = f"{name}."
    samples = samples | {
        key.removeprefix(prefix): it for key, it in samples.items() if key.startswith(prefix)
    }
    turns = max([2, *map(len, groups), *map(choices, arguments.values())])
    made: list[Json] = []
    for everything, turn in [(False, 0), *((True, turn) for turn in range(turns))]:
        chosen = {group[turn % len(group)] for group in groups}
        rivals = {member for group in groups for member in group} - chosen
        values = {
            key: make(key, argument, samples, everything, turn)
            for key, argument in arguments.items()
            if key not in rivals and (everything or key in chosen or argument.get("required"))
        }
        if values not in made:
            made.append(values)
            yield values | ({"confirm": True} if tool["class"] == "destructive" else {})


def choices(argument: Json | str) -> int:
    if isinstance(argument, str):
        return 1
    children = [argument.get("items", "any"), *argument.get("properties", {}).values()]
    return max(len(argument.get("enum", [])), *map(choices, children))


def make(name: str, argument: Json | str, samples: Json, everything: bool, turn: int) -> Any:
    if isinstance(argument, str):
        argument = {"type": argument}
    kind = argument["type"]
    if "enum" in argument:
        return argument["enum"][turn % len(argument["enum"])]
    if kind == "array" and not isinstance(samples.get(name), list):
        items = [make(name, argument["items"], samples, everything, turn + step) for step in (0, 1)]
        if items[0] == items[1] and items[0] in (TEXT, FORMATTED["uuid"]):
            items[1] = items[1][:-1] + "1"
        return items
    if name in samples:
        return samples[name]
    if kind == "object":
        return {
            key: make(key, it, samples, everything, turn)
            for key, it in argument.get("properties", {}).items()
            if everything or (isinstance(it, dict) and it.get("required"))
        }
    if kind in ("integer", "number"):
        least = argument.get("minimum", 1)
        return argument.get("maximum", least + 1) if turn % 2 else least
    if kind == "boolean":
        return turn % 2 == 0
    if kind == "string":
        return FORMATTED.get(argument.get("format", ""), TEXT)
    return BUILT_IN[kind]
