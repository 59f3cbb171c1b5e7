"""Other people's clients search for a tool and call it: the official MCP SDKs, grpcurl and curl."""

import json
import re
import subprocess
from collections.abc import Callable, Iterator

import pytest

from harness.automaton import BINARY, Deployment, Json
from harness.emulator import BOB, Emulator, github_seed
from harness.mcp_clients import CLIENTS, Calls, Conversation

HELLO = {"owner": "alice", "repo": "hello"}
SEARCH = {"query": "open a new GitHub issue"}
Converse = Callable[..., Conversation]


@pytest.fixture(scope="module")
def app(tmp_path_factory: pytest.TempPathFactory) -> Iterator[Deployment]:
    folder = tmp_path_factory.mktemp("clients")
    with (
        Emulator("github", folder, github_seed()) as github,
        Deployment(folder, {"AUTOMATON_GITHUB_BASE_URL": github.url}) as deployment,
    ):
        deployment.connect("github", "u1", BOB)
        yield deployment


def new_token(app: Deployment, list_tools: bool = False, tools: str = "github.*") -> str:
    return app.rpc("Tools.CreateSession", entity_id="u1", tools=[tools], list_tools=list_tools)["token"]


def assert_bob_opened(app: Deployment, issue: Json, title: str) -> None:
    """The emulator takes an unknown token for alice's, so only bob's name proves which was sent."""
    stored = app.result("github.get_issue", HELLO | {"issue_number": issue["number"]}, entity_id="u1")
    assert (stored["title"], stored["user"]) == (title, {"login": "bob"})


def succeeded(result: Json) -> Json:
    assert not result.get("isError"), result
    assert [json.loads(block["text"]) for block in result["content"]] == [result["structuredContent"]]
    return result["structuredContent"]


@pytest.fixture(params=[(name, way) for name in CLIENTS for way in ("http", "stdio")], ids="-".join)
def converse(request: pytest.FixtureRequest, app: Deployment) -> Converse:
    client, way = request.param

    def run(calls: Calls, list_tools: bool = False, tools: str = "github.*") -> Conversation:
        if way == "http":
            headers = {"Authorization": f"Bearer {new_token(app, list_tools, tools)}"}
            transport: Json = {"url": f"{app.url()}/mcp", "headers": headers}
        else:
            arguments = ["mcp", "--entity", "u1", "--tools", tools, *(["--list-tools"] if list_tools else [])]
            transport = {"command": str(BINARY), "args": arguments, "env": app.cli_env()}
        conversation = CLIENTS[client](transport, calls)
        assert BOB not in repr(conversation)
        return conversation

    return run


def test_an_mcp_client_searches_and_calls(app: Deployment, converse: Converse) -> None:
    seen = converse(
        [
            ("search_tools", SEARCH),
            ("call_tool", {"slug": "github.create_issue", "arguments": HELLO | {"title": "Café ☕"}}),
            ("call_tool", {"slug": "github.create_issue", "arguments": HELLO}),
        ]
    )
    found, created, refused = seen.results
    assert {"search_tools", "call_tool"} <= {tool["name"] for tool in seen.tools}
    schemas = {tool["slug"]: tool["input_schema"] for tool in succeeded(found)["tools"]}
    assert schemas["github.create_issue"]["required"] == ["owner", "repo", "title"]
    assert_bob_opened(app, succeeded(created), "Café ☕")
    assert refused["isError"]
    assert "title" in refused["content"][0]["text"]


def test_an_mcp_client_calls_tools_that_are_listed_directly(app: Deployment, converse: Converse) -> None:
    calls = [
        ("github_create_issue", HELLO | {"title": "Listed"}),
        ("github_list_issues", HELLO),
        ("github_delete_repo", HELLO),
        ("github_get_issue", HELLO | {"issue_number": 9999}),
    ]
    seen = converse(calls, list_tools=True)
    created, listed, held, missing = seen.results
    tools = {tool["name"]: tool for tool in seen.tools if tool["name"].startswith("github_")}
    assert len(tools) == 36
    assert all(tool["outputSchema"]["type"] == "object" for tool in tools.values())
    assert tools["github_list_issues"]["annotations"]["readOnlyHint"]
    assert tools["github_delete_repo"]["annotations"]["destructiveHint"]
    assert not tools["github_create_issue"]["annotations"]["destructiveHint"]

    assert_bob_opened(app, succeeded(created), "Listed")
    assert succeeded(created)["number"] in [issue["number"] for issue in succeeded(listed)["items"]]
    assert held["isError"]
    assert held["structuredContent"]["status"] == "CALL_STATUS_NEEDS_CONFIRMATION"
    assert missing["isError"]
    assert "404" in missing["content"][0]["text"]


def test_an_mcp_client_accepts_the_whole_catalog_listed_directly(app: Deployment, converse: Converse) -> None:
    names = [tool["name"] for tool in converse([], list_tools=True, tools="*").tools]
    toolkits = app.rpc("Connections.ListToolkits")["toolkits"]
    assert all(any(name.startswith(f"{toolkit['slug']}_") for name in names) for toolkit in toolkits)
    assert len(set(names)) == len(names)
    assert all(re.fullmatch(r"[A-Za-z0-9_-]{1,64}", f"mcp__automaton__{name}") for name in names)


def output_of(*command: str) -> str:
    run = subprocess.run(command, capture_output=True, text=True, timeout=60)
    assert run.returncode == 0, run.stdout + run.stderr
    return run.stdout


def curl(url: str, token: str, body: Json, *headers: str) -> Json:
    headers = (f"Authorization: Bearer {token}", "Content-Type: application/json", *headers)
    flags = [flag for header in headers for flag in ("-H", header)]
    command = ["curl", "-sS", "--fail-with-body", "--noproxy", "*", *flags, "-d", json.dumps(body), url]
    return json.loads(output_of(*command))


def over_json(app: Deployment, token: str, method: str, body: Json) -> Json:
    return curl(f"{app.url()}/automaton.v1.ToolsService/{method}", token, body)


def over_grpc(app: Deployment, token: str, method: str, body: Json) -> Json:
    """It is given no protos, so it depends on reflection."""
    flags = ["-plaintext", "-rpc-header", f"authorization: Bearer {token}", "-d", json.dumps(body)]
    address = app.url().removeprefix("http://")
    return json.loads(output_of("grpcurl", *flags, address, f"automaton.v1.ToolsService/{method}"))


@pytest.mark.parametrize("send", [over_grpc, over_json], ids=["grpcurl", "curl"])
@pytest.mark.parametrize("bearer", ["project key", "session token"])
def test_a_command_line_client_searches_and_calls(
    app: Deployment, send: Callable[[Deployment, str, str, Json], Json], bearer: str
) -> None:
    token = app.key() if bearer == "project key" else new_token(app)
    found = send(app, token, "SearchTools", SEARCH)
    assert "github.create_issue" in [tool["slug"] for tool in found["tools"]]

    arguments = json.dumps(HELLO | {"title": bearer})
    request = {"slug": "github.create_issue", "entity_id": "u1", "arguments_json": arguments}
    response = send(app, token, "CallTool", request)
    assert response["status"] == "CALL_STATUS_SUCCEEDED"
    assert_bob_opened(app, json.loads(response["resultJson"]), bearer)


def test_grpcurl_lists_only_public_services_and_checks_health(app: Deployment) -> None:
    address = app.url().removeprefix("http://")
    services = output_of("grpcurl", "-plaintext", address, "list").split()
    assert {f"automaton.v1.{name}Service" for name in ("Admin", "Connections", "Tools")} <= set(services)
    assert not [service for service in services if ".internal." in service]
    health = output_of("grpcurl", "-plaintext", address, "grpc.health.v1.Health/Check")
    assert json.loads(health) == {"status": "SERVING"}


def test_curl_searches_and_calls_over_mcp(app: Deployment) -> None:
    token = new_token(app)

    def call(name: str, arguments: Json) -> Json:
        params = {"name": name, "arguments": arguments}
        message = {"jsonrpc": "2.0", "id": 1, "method": "tools/call", "params": params}
        headers = ["Accept: application/json, text/event-stream", "MCP-Protocol-Version: 2025-06-18"]
        return succeeded(curl(f"{app.url()}/mcp", token, message, *headers)["result"])

    assert "github.create_issue" in [tool["slug"] for tool in call("search_tools", SEARCH)["tools"]]
    created = call("call_tool", {"slug": "github.create_issue", "arguments": HELLO | {"title": "By curl"}})
    assert_bob_opened(app, created, "By curl")
