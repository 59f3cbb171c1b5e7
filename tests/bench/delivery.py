"""Timing events from post to delivery. Posts go out on schedule, however slow the answers are."""

import asyncio
import hashlib
import hmac
import time
import uuid
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

import aiohttp
from aiohttp import web

from bench.load import BadRun
from bench.payloads import encode, issue_opened
from harness.process import free_port

WEBHOOK_PATH = "/webhooks/github"
WEBHOOK_SECRET = "made-up"
RATE = 500
PATIENCE_SECONDS = 30


def signed_headers(body: bytes, delivery_id: str) -> dict[str, str]:
    signature = hmac.new(WEBHOOK_SECRET.encode(), body, hashlib.sha256).hexdigest()
    return {
        "content-type": "application/json",
        "x-github-event": "issues",
        "x-github-delivery": delivery_id,
        "x-hub-signature-256": f"sha256={signature}",
    }


class Endpoints:
    """`/healthy` notes when each issue arrives, and `/hanging/<name>` does not answer."""

    def __init__(self) -> None:
        self.port = free_port()
        self.url = f"http://127.0.0.1:{self.port}"
        self.arrivals: dict[int, float] = {}
        self.hanging: set[str] = set()

    @asynccontextmanager
    async def serving(self) -> AsyncIterator[None]:
        closing = asyncio.Event()

        async def receive(request: web.Request) -> web.Response:
            number = (await request.json())["data"]["issue"]["number"]
            self.arrivals.setdefault(number, time.perf_counter())
            return web.Response()

        async def hang(request: web.Request) -> web.Response:
            self.hanging.add(request.match_info["name"])
            await closing.wait()
            return web.Response(status=503)

        routes = web.Application()
        routes.add_routes([web.post("/healthy", receive), web.post("/hanging/{name}", hang)])
        runner = web.AppRunner(routes, access_log=None)
        await runner.setup()
        await web.TCPSite(runner, "127.0.0.1", self.port, backlog=1024).start()
        try:
            yield
        finally:
            closing.set()
            await runner.cleanup()


async def time_deliveries(url: str, endpoints: Endpoints, seconds: int, hanging: int) -> list[float]:
    """Posts issues of the repository `app`, and gives each one's delay, after a second's warm-up.

    With `hanging` endpoints, which subscribe to `stuck`, that repository gets an issue each second.
    """
    bodies = [encode(issue_opened("app", number)) for number in range((seconds + 1) * RATE)]
    stuck = encode(issue_opened("stuck", 1))
    departures: dict[bytes, float] = {}

    async def send(body: bytes) -> None:
        headers = signed_headers(body, str(uuid.uuid4()))
        departures[body] = time.perf_counter()
        async with session.post(url + WEBHOOK_PATH, data=body, headers=headers) as response:
            if '"accepted"' not in (answer := await response.text()):
                raise BadRun(f"a post was answered {response.status} {answer}")

    async def wait_for(seen: dict[int, float] | set[str], count: int, what: str) -> None:
        deadline = time.monotonic() + PATIENCE_SECONDS
        while len(seen) < count:
            if time.monotonic() > deadline:
                raise BadRun(f"only {len(seen)} of {count} {what}")
            await asyncio.sleep(0.02)

    async with endpoints.serving(), aiohttp.ClientSession(connector=aiohttp.TCPConnector(limit=0)) as session:
        if hanging:
            await send(stuck)
            await wait_for(endpoints.hanging, hanging, "hanging endpoints were tried")
        async with asyncio.TaskGroup() as posts:
            began = time.perf_counter()
            for number, body in enumerate(bodies):
                await asyncio.sleep(began + number / RATE - time.perf_counter())
                posts.create_task(send(body))
                if hanging and number % RATE == 0:
                    posts.create_task(send(stuck))
        await wait_for(endpoints.arrivals, len(bodies), "events were delivered")
    return [endpoints.arrivals[number] - departures[body] for number, body in enumerate(bodies)][RATE:]
