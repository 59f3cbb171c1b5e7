"""Reads queries, forms and multipart bodies back into the values that they stand for."""

import json
import re
from collections.abc import Iterable
from contextlib import suppress
from email import message_from_bytes, policy
from email.message import EmailMessage
from typing import Any

from catalog.recorder import Request
from catalog.schemas import JSON_TYPES, Node
from harness.automaton import Json


def nest(pairs: Iterable[tuple[str, str]], declared: set[str]) -> Json:
    """Makes `a[b]=1` an object, unless that is a declared name. Each leaf is the list of its values."""
    top: Json = {}
    for name, value in pairs:
        *parents, last = [name] if name in declared else re.findall(r"[^\[\]]+", name)
        holder = top
        for parent in parents:
            holder = holder.setdefault(parent, {})
        holder.setdefault(last, []).append(value)
    return top


def typed(value: Json | list[str], node: Node) -> Any:
    """Gives what `nest` made the types that the description expects, wherever the text allows it."""
    if isinstance(value, dict):
        if "array" in node.types and all(key.isdigit() for key in value):
            return [typed(item, node.under("items")) for item in value.values()]
        return {name: typed(item, node.field(name)) for name, item in value.items()}
    if len(value) > 1 or ("array" in node.types and node.types <= {"array", "string"}):
        return [typed([item], node.under("items")) for item in value]
    with suppress(ValueError):
        parsed = json.loads(value[0])
        kind = JSON_TYPES.get(type(parsed))
        if kind in node.types or (kind == "integer" and "number" in node.types):
            return parsed
    return value[0]


def parts(request: Request) -> list[EmailMessage]:
    head = f"Content-Type: {request.headers['content-type']}\r\n\r\n".encode()
    message = message_from_bytes(head + request.body, policy=policy.HTTP)
    return [part for part in message.iter_parts() if isinstance(part, EmailMessage)]


def text_of(part: EmailMessage) -> str:
    payload = part.get_payload(decode=True)
    assert isinstance(payload, bytes)
    return payload.decode(errors="replace")
