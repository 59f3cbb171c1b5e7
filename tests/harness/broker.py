"""The broker's two ends: a GitHub App that mints tokens, and agents' sessions."""

import json
import re
import secrets
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache

import jwt
import yaml
from cryptography.hazmat.primitives import serialization
from cryptography.hazmat.primitives.asymmetric import rsa

from harness.automaton import HTTP, Deployment, Json
from harness.recorder import Reply, Request, json_reply

APP_ID = 12345
INSTALLATION = 100
MINT_PATH = f"/app/installations/{INSTALLATION}/access_tokens"
WRITABLE = ("contents", "pullRequests", "issues", "checks", "actions", "secrets", "merge", "administration")
EVERY_CAPABILITY = dict.fromkeys(WRITABLE, "write")
MCP_HEADERS = {"accept": "application/json, text/event-stream", "mcp-protocol-version": "2025-06-18"}

# Applying waits a second for the change to reach every session, so a file is not applied twice.
APPLIED: dict[tuple[Deployment, str], Json] = {}


@cache
def app_key() -> rsa.RSAPrivateKey:
    return rsa.generate_private_key(65537, 2048)


def app_pem() -> str:
    form = serialization.PrivateFormat.TraditionalOpenSSL
    return app_key().private_bytes(serialization.Encoding.PEM, form, serialization.NoEncryption()).decode()


def app_env(github_url: str) -> dict[str, str]:
    return {
        "AUTOMATON_GITHUB_BASE_URL": github_url,
        "AUTOMATON_GITHUB_APP_ID": str(APP_ID),
        "AUTOMATON_GITHUB_APP_PRIVATE_KEY": app_pem(),
    }


def bearer(request: Request) -> str:
    return request.headers["authorization"].removeprefix("Bearer ")


class Mint:
    """The App's own endpoints, for a mock. `scopes` has what each token was asked for with."""

    def __init__(self) -> None:
        self.scopes: dict[str, Json] = {}

    def answer(self, request: Request) -> Reply | None:
        if request.path != MINT_PATH and not re.fullmatch(r"/repos/[^/]+/[^/]+/installation", request.path):
            return None
        jwt.decode(bearer(request), app_key().public_key(), ["RS256"], issuer=str(APP_ID))
        if request.method == "GET":
            return json_reply({"id": INSTALLATION})
        token = f"ghs_{secrets.token_hex(18)}"
        self.scopes[token] = request.json()
        return json_reply({"token": token, "permissions": request.json()["permissions"]}, 201)


def mount(repository: str, ref: str | None = None, **capabilities: str) -> Json:
    path = f"/workspace/{repository.partition('/')[2]}"
    auth = {"kind": "githubApp", "capabilities": capabilities}
    entry = {"kind": "git", "repository": repository, "mountPath": path, "auth": auth}
    return entry | ({"ref": ref} if ref else {})


@dataclass
class Session:
    id: str
    token: str
    # The URL and headers of the client configuration that came with it.
    transport: Json

    def ask(self, method: str, **params: object) -> Json:
        message = {"jsonrpc": "2.0", "id": 1, "method": method, "params": params}
        headers = MCP_HEADERS | self.transport["headers"]
        response = HTTP.post(self.transport["url"], json=message, headers=headers)
        assert response.is_success and "result" in response.json(), response.text
        return dict(response.json()["result"])

    def schemas(self) -> dict[str, Json]:
        return {tool["name"]: tool["inputSchema"] for tool in self.ask("tools/list")["tools"]}

    def call(self, tool: str, /, **arguments: object) -> Json:
        return self.ask("tools/call", name=tool, arguments=arguments)


def result_of(reply: Json) -> Json:
    """What a call that must succeed gave."""
    assert not reply.get("isError"), reply["content"]
    return dict(json.loads(reply["content"][0]["text"]))


def refusal_of(reply: Json) -> str:
    """What a call that must fail said."""
    assert reply.get("isError"), reply
    return str(reply["content"][0]["text"])


def allow(app: Deployment, repository: str = "acme/*") -> None:
    allowed = app.cli("repos", "allow", repository)
    assert allowed.returncode == 0, allowed.stderr


def open_session(
    app: Deployment, agent: str, *mounts: Json, tools: Sequence[str] | None = None, **request: object
) -> Session:
    """Applies an agent file and starts the agent. A project with no rules is allowed all of acme's."""
    if not app.rpc("Broker.ListRepositories").get("rules"):
        allow(app)
    file: Json = {"name": agent, "mounts": list(mounts)}
    if tools is not None:
        file["tools"] = {"github": {"kind": "github", "tools": list(tools)}}
    if APPLIED.get((app, agent)) != file:
        app.rpc("Broker.ApplyAgent", definition=yaml.safe_dump(file))
        APPLIED[app, agent] = file
    made = app.rpc("Tools.CreateSession", agent=agent, **request)
    server = json.loads(made["mcpConfigJson"])["mcpServers"]["github"]
    return Session(made["session"]["id"], made["token"], {key: server[key] for key in ("url", "headers")})


def artifacts(app: Deployment, session: Session) -> set[tuple[str, str]]:
    """The kind and reference of all that a session made."""
    listed = app.rpc("Broker.ListArtifacts", session_id=session.id, page_size=500)
    return {(each["kind"], each["reference"]) for each in listed.get("artifacts", [])}
