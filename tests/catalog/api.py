"""What the check needs from a description, whatever its format."""

from dataclasses import dataclass
from typing import Protocol

from catalog.recorder import Request
from catalog.schemas import Node


@dataclass
class Verdict:
    mismatches: list[str]
    # What a successful reply holds. None if the request names nothing in the description.
    reply: Node | None = None


class Api(Protocol):
    def judge(self, request: Request) -> Verdict: ...

    def takes(self, request: Request, name: str, in_body: bool) -> bool:
        """Whether the request's operation has this parameter too."""
