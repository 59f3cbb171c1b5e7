"""Concurrent callers of the `whoami` tool, spread over the replicas as by a load balancer."""

import asyncio
import itertools
import json
import threading
import time
from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Self

import aiohttp

from harness.automaton import Deployment
from harness.process import eventually
from harness.whoami import WHOAMI

SUCCEEDED = "succeeded"


@dataclass(frozen=True)
class Call:
    tag: str
    replica: int
    began: float
    # SUCCEEDED only if the provider named the right user. Otherwise, an error's reason if it has one.
    outcome: str
    detail: str


class Callers:
    """Until the block ends, the callers go round `users`: pairs of a bearer token and an entity."""

    def __init__(
        self, app: Deployment, users: Sequence[tuple[str, str]], count: int, pause: float = 0.02
    ) -> None:
        self.users, self.count, self.pause = users, count, pause
        self.urls = [f"{server.url}/automaton.v1.ToolsService/CallTool" for server in app.replicas["tools"]]
        self.in_service = list(range(len(self.urls)))
        self.in_flight: Counter[int] = Counter()
        self.calls: list[Call] = []
        self.numbers = itertools.count()
        self.lock, self.stopping = threading.Lock(), threading.Event()
        self.thread = threading.Thread(target=lambda: asyncio.run(self._run()))

    def __enter__(self) -> Self:
        self.thread.start()
        return self

    def __exit__(self, *_: object) -> None:
        self.stopping.set()
        self.thread.join()

    def failures(self) -> dict[str, tuple[int, str]]:
        """For each way that calls failed, how many did, and the last one's message."""
        counts = Counter(call.outcome for call in self.calls)
        failed = (call for call in self.calls if call.outcome != SUCCEEDED)
        return {call.outcome: (counts[call.outcome], call.detail) for call in failed}

    def next_calls(self, each: int = 20) -> list[Call]:
        """Waits for calls that begin after now, at least `each` through every replica in service."""
        now, known = time.monotonic(), len(self.calls)

        def enough() -> list[Call]:
            calls = [call for call in self.calls[known:] if call.began > now]
            counts = Counter(call.replica for call in calls)
            return calls if all(counts[replica] >= each for replica in self.in_service) else []

        return eventually(enough, 60, "calls through every replica")

    @contextmanager
    def draining(self, replica: int) -> Iterator[None]:
        with self.lock:
            self.in_service.remove(replica)
        eventually(lambda: self.in_flight[replica] == 0, 60, "a replica to drain")
        yield
        with self.lock:
            self.in_service.append(replica)

    async def _run(self) -> None:
        async with aiohttp.ClientSession(connector=aiohttp.TCPConnector(limit=0)) as session:
            await asyncio.gather(*(self._keep_calling(session) for _ in range(self.count)))

    async def _keep_calling(self, session: aiohttp.ClientSession) -> None:
        while not self.stopping.is_set():
            number = next(self.numbers)
            with self.lock:
                turn, place = divmod(number, len(self.in_service))
                replica = self.in_service[place]
                self.in_flight[replica] += 1
            token, entity = self.users[turn % len(self.users)]
            tag, began = f"{id(self)}-{number}", time.monotonic()
            try:
                outcome, detail = await self._call(session, self.urls[replica], token, entity, tag)
            except Exception as error:
                outcome, detail = "no answer", repr(error)
            self.calls.append(Call(tag, replica, began, outcome, detail))
            self.in_flight[replica] -= 1
            await asyncio.sleep(self.pause)

    @staticmethod
    async def _call(
        session: aiohttp.ClientSession, url: str, token: str, entity: str, tag: str
    ) -> tuple[str, str]:
        request = {"slug": WHOAMI, "entity_id": entity, "arguments_json": json.dumps({"tag": tag})}
        async with session.post(url, json=request, headers={"authorization": f"Bearer {token}"}) as response:
            body = await response.json()
        if not response.ok:
            return body["details"][0]["debug"]["reason"] if body["details"] else body["code"], body["message"]
        if body["status"] != "CALL_STATUS_SUCCEEDED":
            return body["error"]["reason"], body["error"]["message"]
        user = json.loads(body["resultJson"])["sub"]
        return (SUCCEEDED, "") if user == entity else ("another user's credential", user)
