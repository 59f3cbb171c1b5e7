"""The official MCP clients, behind one interface: list the tools, then make some calls."""

import asyncio
import json
import subprocess
from collections.abc import Callable, Sequence
from contextlib import AsyncExitStack
from dataclasses import dataclass
from functools import partial
from typing import Any

import httpx2
import mcp
from mcp.client.streamable_http import streamable_http_client

from harness.automaton import Json
from harness.process import CHECKOUT

Calls = Sequence[tuple[str, Json]]


@dataclass
class Conversation:
    """Both are as they were on the wire."""

    tools: list[Json]
    results: list[Json]


# A transport is `{url, headers}` or `{command, args, env}`.
McpClient = Callable[[Json, Calls], Conversation]


def typescript(transport: Json, calls: Calls) -> Conversation:
    script = CHECKOUT / "tests/counterparts/mcp-client.mjs"
    plan = json.dumps({"transport": transport, "calls": calls})
    run = subprocess.run(["node", script], input=plan, capture_output=True, text=True, timeout=90)
    assert run.returncode == 0, run.stderr
    return Conversation(**json.loads(run.stdout))


def python(mode: str, revision: str, transport: Json, calls: Calls) -> Conversation:
    def wire(model: Any) -> Json:
        return dict(model.model_dump(mode="json", by_alias=True, exclude_none=True))

    async def converse() -> Conversation:
        async with AsyncExitStack() as stack:
            server: Any
            if "url" in transport:
                http = httpx2.AsyncClient(headers=transport["headers"], timeout=60, trust_env=False)
                await stack.enter_async_context(http)
                server = streamable_http_client(transport["url"], http_client=http)
            else:
                server = mcp.StdioServerParameters(**transport)
            client = await stack.enter_async_context(mcp.Client(server, mode=mode, read_timeout_seconds=60))
            assert client.protocol_version == revision
            tools = [wire(tool) for tool in (await client.list_tools()).tools]
            return Conversation(tools, [wire(await client.call_tool(*call)) for call in calls])

    return asyncio.run(converse())


CLIENTS: dict[str, McpClient] = {
    "typescript": typescript,
    "python-2026-07-28": partial(python, "auto", "2026-07-28"),
    "python-2025-11-25": partial(python, "legacy", "2025-11-25"),
}
