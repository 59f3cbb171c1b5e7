"""A notebook on the official Python SDK. Notes go to a file, so they outlast a restart.

Usage: KEY=... python mcp_server.py PORT NOTES_FILE stateful|stateless sse|json
"""

import os
import sys

import uvicorn
from mcp.server.mcpserver import MCPServer
from mcp.server.mcpserver.exceptions import ToolError
from pydantic import BaseModel
from starlette.datastructures import Headers
from starlette.responses import Response
from starlette.types import Receive, Scope, Send

port, notes_file, state, replies = sys.argv[1:]
notebook = MCPServer("notebook")


class Total(BaseModel):
    sum: int


@notebook.tool(name="add-numbers")
def add_numbers(a: int, b: int) -> Total:
    return Total(sum=a + b)


@notebook.tool(name="write-note", structured_output=False)
def write_note(text: str) -> str:
    with open(notes_file, "a", encoding="utf-8") as notes:
        notes.write(f"{text}\n")
    return f"wrote {text}"


@notebook.tool()
def fail() -> str:
    raise ToolError("the notebook is full")


app = notebook.streamable_http_app(stateless_http=state == "stateless", json_response=replies == "json")


async def behind_key(scope: Scope, receive: Receive, send: Send) -> None:
    if scope["type"] == "http" and Headers(scope=scope).get("authorization") != f"Bearer {os.environ['KEY']}":
        await Response(status_code=401)(scope, receive, send)
    else:
        await app(scope, receive, send)


uvicorn.run(behind_key, host="127.0.0.1", port=int(port))
