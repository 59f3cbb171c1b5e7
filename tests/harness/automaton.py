"""Automaton itself, driven as its users drive it."""

import base64
import json
import os
import secrets
import subprocess
from collections.abc import Mapping
from pathlib import Path
from typing import Any, Self

import httpx

from harness.process import CHECKOUT, Process, free_port

BINARY = Path(os.environ.get("AUTOMATON_BINARY", CHECKOUT / "target/release/automaton"))
# Nothing listens here, so a toolkit that a test has not set up reaches no provider.
NOWHERE = "http://127.0.0.1:9"
SERVICES = {
    "Admin": "connections",
    "Broker": "tools",
    "Connections": "connections",
    "Tools": "tools",
    "Triggers": "triggers",
}
HTTP = httpx.Client(timeout=90, trust_env=False, limits=httpx.Limits(max_connections=None))

Json = dict[str, Any]


class RpcError(Exception):
    def __init__(self, response: httpx.Response) -> None:
        body = response.json()
        super().__init__(body["message"])
        self.code: str = body["code"]
        self.reason: str = body["details"][0]["debug"]["reason"] if body["details"] else ""


class Server(Process):
    """One `automaton serve` process."""

    def __init__(self, service: str | None, folder: Path, env: Mapping[str, str]) -> None:
        port, internal = free_port(), f"127.0.0.1:{free_port()}"
        own = {"AUTOMATON_LISTEN": f"127.0.0.1:{port}", "AUTOMATON_INTERNAL_LISTEN": internal}
        command = [str(BINARY), "serve", *([service] if service else [])]
        super().__init__(command, port, folder / f"{service or 'all'}-{port}.log", {**env, **own})
        self.internal_url = f"http://{internal}"

    def is_ready(self) -> bool:
        try:
            return HTTP.get(f"{self.url}/readyz").is_success
        except httpx.TransportError:
            return False


class Deployment:
    """All in one process, or with `replicas`, a process for each replica of each service.

    Before it starts, `servers` already have their addresses and their `env` can be changed.
    """

    def __init__(
        self,
        folder: Path,
        env: Mapping[str, str] | None = None,
        database_url: str | None = None,
        replicas: Mapping[str, int] | None = None,
    ) -> None:
        self.folder = folder
        folder.mkdir(parents=True, exist_ok=True)
        self.env = {
            f"AUTOMATON_{toolkit.stem.upper()}_{setting}": NOWHERE
            for toolkit in (CHECKOUT / "catalog/toolkits").glob("*.yaml")
            for setting in ("BASE_URL", "AUTHORIZATION_URL", "TOKEN_URL")
        }
        self.env |= {
            f"AUTOMATON_{name.upper()}_DIR": str(folder / name) for name in ("data", "keys", "cache")
        }
        self.env["AUTOMATON_SEARCH_MODEL"] = "none"
        if database_url:
            self.env["AUTOMATON_DATABASE_URL"] = database_url
            self.env["AUTOMATON_MASTER_KEY"] = base64.b64encode(secrets.token_bytes(32)).decode()
            self.env["AUTOMATON_TOOLS_TOKEN"] = secrets.token_hex(16)
            self.env["AUTOMATON_TRIGGERS_TOKEN"] = secrets.token_hex(16)
        self.env |= env or {}
        if replicas is None:
            self.servers = [Server(None, folder, self.env)]
            self.replicas = dict.fromkeys(SERVICES.values(), self.servers)
            return
        self.replicas = {
            name: [Server(name, folder, self.env) for _ in range(count)] for name, count in replicas.items()
        }
        self.servers = [server for servers in self.replicas.values() for server in servers]
        for servers in self.replicas.values():
            for index, server in enumerate(servers):
                for name, peers in self.replicas.items():
                    server.env[f"AUTOMATON_{name.upper()}_URL"] = peers[index % len(peers)].internal_url

    def __enter__(self) -> Self:
        try:
            for server in [server.spawn() for server in self.servers]:
                server.wait()
        except BaseException:
            self.__exit__()
            raise
        return self

    def __exit__(self, *_: object) -> None:
        for server in self.servers:
            server.kill()

    def url(self, service: str = "tools", replica: int = 0) -> str:
        return self.replicas[service][replica].url

    def key(self, name: str = "project") -> str:
        return (self.folder / "keys" / f"{name}.key").read_text().strip()

    def rpc(self, method: str, token: str | None = None, replica: int = 0, /, **request: Any) -> Json:
        """Calls a method such as `Tools.CallTool` over JSON, by default with the right local key."""
        service, name = method.split(".")
        token = token or self.key("operator" if service == "Admin" else "project")
        url = f"{self.url(SERVICES[service], replica)}/automaton.v1.{service}Service/{name}"
        response = HTTP.post(url, json=request, headers={"authorization": f"Bearer {token}"})
        if not response.is_success:
            raise RpcError(response)
        return dict(response.json())

    def connect(self, toolkit: str, entity: str, api_key: str, token: str | None = None, **more: Any) -> str:
        """Connects an account with a key, and returns its id."""
        scheme = more.pop("auth_scheme", "api_key")
        begun = self.rpc(
            "Connections.InitiateConnection", token, toolkit=toolkit, entity_id=entity, auth_scheme=scheme
        )
        account = str(begun["connectedAccount"]["id"])
        self.rpc("Connections.SubmitApiKey", token, connected_account_id=account, api_key=api_key, **more)
        return account

    def call(
        self, slug: str, arguments: Json, token: str | None = None, replica: int = 0, **more: Any
    ) -> Json:
        return self.rpc(
            "Tools.CallTool", token, replica, slug=slug, arguments_json=json.dumps(arguments), **more
        )

    def result(self, slug: str, arguments: Json, token: str | None = None, **more: Any) -> Json:
        """The result of a call that must succeed."""
        response = self.call(slug, arguments, token, **more)
        assert response["status"] == "CALL_STATUS_SUCCEEDED", (slug, response)
        return dict(json.loads(response["resultJson"]))

    def cli_env(self, service: str = "tools") -> dict[str, str]:
        return {**os.environ, **self.env, "AUTOMATON_URL": self.url(service)}

    def cli(
        self, *arguments: str, stdin: str = "", service: str = "tools"
    ) -> subprocess.CompletedProcess[str]:
        command = [str(BINARY), *arguments]
        return subprocess.run(command, env=self.cli_env(service), input=stdin, capture_output=True, text=True)
