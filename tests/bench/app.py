"""Automaton as it is measured: one process on its own core, on SQLite, with the mock as GitHub."""

import json
import sqlite3
import tempfile
from collections.abc import Mapping
from pathlib import Path

from bench import load
from bench.machine import on_server_core
from bench.nginx import Mock
from bench.payloads import MARKER, OWNER
from harness.automaton import Deployment, Json

ENTITY = "user"
LOG_COMMITS = {"AUTOMATON_LOG": "info,automaton_db=debug"}


def call_request(slug: str = "github.get_repo", entity: str = ENTITY, **arguments: str) -> Json:
    text = json.dumps({"owner": OWNER, "repo": "app", **arguments})
    return {"slug": slug, "arguments_json": text, "entity_id": entity}


class App(Deployment):
    def __init__(self, folder: Path, mock: Mock, env: Mapping[str, str] | None = None) -> None:
        github = {"AUTOMATON_GITHUB_BASE_URL": mock.url, "AUTOMATON_GITHUB_RATE_LIMIT": "10000000/1s"}
        super().__init__(Path(tempfile.mkdtemp(dir=folder)), {**github, **(env or {})})
        self.mock, self.server = mock, self.servers[0]
        self.server.command = on_server_core(self.server.command)

    def connect_github(self) -> str:
        return self.connect("github", ENTITY, "made-up")

    def call_load(self, request: Json, connections: int, seconds: int) -> load.Run:
        """Repeats one `CallTool` over JSON."""
        requests = [load.rpc("Tools.CallTool", self.key(), request)]
        return self.mock.counted(lambda: load.wrk(self.server, requests, MARKER, connections, seconds))

    def commits(self) -> int:
        """How many batches have been committed so far. It needs `LOG_COMMITS`."""
        return self.server.log.read_text().count("committed a batch")

    def database(self, service: str) -> sqlite3.Connection:
        [file] = (self.folder / "data").glob(f"{service}.db")
        return sqlite3.connect(file, isolation_level=None)
