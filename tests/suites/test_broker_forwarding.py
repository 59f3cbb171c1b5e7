"""Forwarding to a stand-in for github-mcp-server, which is built on the official TypeScript SDK."""

import json
import re
from collections.abc import Iterator
from dataclasses import dataclass

import pytest

from harness.automaton import Deployment, Json
from harness.broker import (
    EVERY_CAPABILITY,
    Mint,
    Session,
    app_env,
    artifacts,
    bearer,
    mount,
    open_session,
    refusal_of,
    result_of,
)
from harness.recorder import Recorder, Reply, Request, forward_to, json_reply
from harness.upstream_tools import EVERY_TOOL, OWN_TOOLS, UPSTREAM_SCHEMAS, Upstream, methods

REPOSITORY, HERE = "acme/platform", {"owner": "acme", "repo": "platform"}
WEB = f"https://github.example/{REPOSITORY}"
SAMPLES = HERE | {"organization": "acme", "body": "It fails on Tuesdays.", "query": "cache"}


def text(value: object) -> list[Json]:
    return [{"type": "text", "text": value if isinstance(value, str) else json.dumps(value)}]


# These have the upstream's shapes: an id is a string, and a review is answered with a sentence.
FILE = {"type": "resource", "resource": {"uri": "repo://acme/platform/a", "text": "Vec<Item>\n"}}
REPLIES = {
    "create_pull_request": text({"id": "901", "url": f"{WEB}/pull/12"}),
    "issue_write": text({"id": "902", "url": f"{WEB}/issues/13"}),
    "add_issue_comment": text({"id": "903", "url": f"{WEB}/issues/13#issuecomment-903"}),
    "add_reply_to_pull_request_comment": text({"id": 904, "html_url": f"{WEB}/pull/12#discussion_r904"}),
    "create_repository": text({"id": "905", "url": "https://github.example/acme/new"}),
    "push_files": text({"ref": "refs/heads/x", "object": {"sha": "a" * 40}}),
    "create_or_update_file": text({"commit": {"sha": "b" * 40}}),
    "delete_file": text({"commit": {"sha": "c" * 40}, "content": None}),
    "merge_pull_request": text({"sha": "d" * 40, "merged": True}),
    "pull_request_review_write": text("Done."),
    "add_comment_to_pending_review": text("Done."),
    "get_file_contents": [*text("Read."), FILE],
    "list_branches": text([{"name": "main"}]),
    "search_code": text({"items": [{"repository": name} for name in (REPOSITORY, "other/public")]}),
}


def sample(name: str, schema: Json) -> object:
    if "properties" in schema:
        return {inner: sample(inner, each) for inner, each in schema["properties"].items()}
    if "items" in schema:
        return [sample(name, schema["items"])]
    by_type = {"string": "x", "number": 1, "boolean": True, "object": {"a": "b"}}
    return SAMPLES.get(name, schema.get("enum", [by_type[schema["type"]]])[0])


def arguments_for(tool: str, method: str | None = None) -> Json:
    """Every argument that the upstream declares, but for one of two that exclude each other."""
    arguments = sample(tool, UPSTREAM_SCHEMAS[tool]) | ({"method": method} if method else {})
    return {name: value for name, value in arguments.items() if name != "before_id"}


@dataclass
class World:
    app: Deployment
    mint: Mint
    api: Recorder
    upstream: Recorder

    def session(self, tools: list[str] = EVERY_TOOL) -> Session:
        return open_session(
            self.app, f"with-{len(tools)}-tools", mount(REPOSITORY, **EVERY_CAPABILITY), tools=tools
        )

    def forwarded(self) -> list[Request]:
        return [sent for sent in self.upstream.requests if sent.json()["method"] == "tools/call"]


def github(request: Request, forwarded: list[Request]) -> Reply:
    """Enough for the guards to pass."""
    issues = [{"id": 1, "url": f"/repos/{REPOSITORY}/issues/1"}]
    review = {
        "id": 906,
        "node_id": "R",
        "state": "COMMENTED",
        "body": forwarded[-1].json()["params"].get("arguments", {}).get("body") if forwarded else None,
        "html_url": f"{WEB}/pull/1#pullrequestreview-906",
    }
    replies = {
        "GET ": {"default_branch": "main"},
        "GET /pulls": [],
        "GET /pulls/1": {"head": {"ref": "x", "repo": {"full_name": REPOSITORY}}},
        "GET /pulls/1/reviews": [review],
        "POST /pulls/1/reviews": review,
        "GET /compare/x...x": {"commits": []},
        "GET /compare/main...forged": {
            "commits": [{"sha": "f" * 40, "commit": {"author": {"email": "a@sessions.automaton.invalid"}}}]
        },
        "GET /issues": issues,
        "GET /issues/1/sub_issues": issues,
        "GET /issues/1/labels": [{"name": "ready"}],
        "GET /issues/1/comments": [],
        "POST /issues/1/comments": {"id": 5},
        "DELETE /issues/comments/903": {},
        "POST /graphql": {"data": {"node": {"repository": {"nameWithOwner": REPOSITORY}}}},
    }
    line = f"{request.method} {re.sub('^/repos/acme/[^/]+', '', request.path)}"
    return json_reply(replies[line]) if line in replies else json_reply({"message": "Not Found"}, 404)


@pytest.fixture(scope="module")
def deployed(tmp_path_factory: pytest.TempPathFactory) -> Iterator[World]:
    folder, mint = tmp_path_factory.mktemp("forwarding"), Mint()
    with (
        Upstream(folder, REPLIES) as server,
        Recorder(forward_to(server.port)) as upstream,
        Recorder(lambda request: mint.answer(request) or github(request, upstream.requests)) as api,
        Deployment(folder, app_env(api.url) | {"AUTOMATON_GITHUB_MCP_URL": upstream.url}) as app,
    ):
        yield World(app, mint, api, upstream)


@pytest.fixture
def world(deployed: World) -> World:
    deployed.api.requests.clear()
    deployed.upstream.requests.clear()
    return deployed


def test_all_41_tools_are_forwarded_with_arguments_that_fit_the_upstreams_schemas(world: World) -> None:
    session = world.session()
    calls = [(tool, method) for tool, schema in UPSTREAM_SCHEMAS.items() for method in methods(tool, schema)]
    for tool, method in calls:
        if tool == "add_comment_to_pending_review" or method == "delete_pending":
            result_of(session.call("pull_request_review_write", method="create", pullNumber=1, **HERE))
        arguments = arguments_for(tool, method)
        if (tool, method) == ("pull_request_review_write", "create"):
            # The review that the first comment began is still pending.
            arguments["pullNumber"] = 2
        result_of(session.call(tool, **arguments))
        sent = world.forwarded()[-1]
        params, rewritten = sent.json()["params"], {"body": "", "query": ""}
        assert (params["name"], params["arguments"] | rewritten) == (tool, arguments | rewritten)
        assert world.mint.scopes[bearer(sent)]["repositories"] == ["platform"]
    assert len({sent.json()["params"]["name"] for sent in world.forwarded()}) == 41
    assert {sent.json()["method"] for sent in world.upstream.requests} <= {
        "initialize",
        "notifications/initialized",
        "tools/call",
    }


def test_each_call_carries_its_own_sessions_allowlist_and_none_of_its_headers(world: World) -> None:
    for listed in (["list_branches", "get_tag"], ["list_branches"]):
        session = world.session([*listed, "upsert_issue_comment"])
        session.transport["headers"] |= {"x-mcp-toolsets": "all", "x-mcp-tools": "get_me"}
        assert result_of(session.call("list_branches", **HERE)) == {"items": [{"name": "main"}]}
        sent = world.forwarded()[-1]
        assert set(sent.headers["x-mcp-tools"].split(",")) == set(listed)
        assert "x-mcp-toolsets" not in sent.headers and session.token not in str(sent)
        assert set(world.mint.scopes[bearer(sent)]["permissions"].values()) == {"read"}


def test_our_own_tools_and_method_are_not_forwarded(world: World) -> None:
    session, at = world.session(), HERE | {"pullNumber": 1}
    assert result_of(session.call("pull_request_read", method="get_labels", **at))["items"] == [
        {"name": "ready"}
    ]
    schemas = session.schemas()
    result_of(session.call("add_issue_comment", **arguments_for("add_issue_comment")))
    world.upstream.requests.clear()
    for tool in OWN_TOOLS:
        properties = schemas[tool]["properties"]
        arguments = {
            name: 1 if properties[name]["type"] == "integer" else SAMPLES.get(name, "x")
            for name in schemas[tool]["required"]
        }
        world.api.requests.clear()
        session.call(tool, **arguments | ({"comment_id": 903} if "comment_id" in arguments else {}))
        assert world.api.requests[-1].path.startswith(f"/repos/{REPOSITORY}/"), tool
    assert world.upstream.requests == []


@pytest.mark.parametrize(
    ("tool", "changes", "said"),
    [
        ("push_files", {"branch": "main"}, "merge: write"),
        ("add_issue_comment", {"body": "TODO"}, "placeholder"),
        ("create_pull_request", {"base": "main", "head": "forged"}, "f" * 40),
        ("get_file_contents", {"repo": "other"}, "not authorized"),
        ("get_file_contents", {"path": "../../other/a"}, ".."),
        ("pull_request_review_write", {"Owner": "other"}, "Owner"),
        ("list_tags", {}, "not enabled for this session"),
    ],
)
def test_the_guardrails_refuse_before_anything_is_forwarded(
    world: World, tool: str, changes: Json, said: str
) -> None:
    session = open_session(world.app, "plain", mount(REPOSITORY))
    assert said in refusal_of(session.call(tool, **arguments_for(tool) | changes))
    assert world.upstream.requests == []


def test_a_body_is_signed_and_a_search_is_confined(world: World) -> None:
    session = world.session()
    result_of(session.call("add_issue_comment", **arguments_for("add_issue_comment")))
    assert result_of(session.call("search_code", query="cache"))["items"] == [{"repository": REPOSITORY}]
    comment, search = (sent.json()["params"]["arguments"] for sent in world.forwarded())
    assert f"/sessions/{session.id}" in comment["body"].splitlines()[0]
    assert comment["body"].endswith(SAMPLES["body"]) and search["query"] == f"repo:{REPOSITORY} cache"


def test_the_upstreams_files_and_errors_reach_the_agent(world: World) -> None:
    session = open_session(world.app, "reader", mount(REPOSITORY), mount("acme/missing"))
    assert FILE in result_of(session.call("get_file_contents", path="a", **HERE))["content"]
    assert "404 Not Found" in refusal_of(session.call("get_file_contents", owner="acme", repo="missing"))


@pytest.mark.parametrize(
    ("tool", "kind", "reference"),
    [
        ("create_pull_request", "pull_request", "12"),
        ("issue_write", "issue", "13"),
        ("add_issue_comment", "comment", "903"),
        ("add_reply_to_pull_request_comment", "review_comment", "904"),
        ("create_repository", "repository", "acme/new"),
        ("create_branch", "branch", "x"),
        ("push_files", "commit", "a" * 40),
        ("create_or_update_file", "commit", "b" * 40),
        ("delete_file", "commit", "c" * 40),
        ("merge_pull_request", "commit", "d" * 40),
        ("pull_request_review_write", "review", "906"),
    ],
)
def test_a_write_is_attributed(world: World, tool: str, kind: str, reference: str) -> None:
    # The first session to make something keeps it, so each case has a repository of its own.
    entry, payload = mount("acme/{{payload.name}}", **EVERY_CAPABILITY), json.dumps({"name": tool})
    entry["mountPath"] = "/workspace/app"
    session = open_session(world.app, "maker", entry, tools=EVERY_TOOL, payload_json=payload)
    arguments = arguments_for(tool)
    result_of(session.call(tool, **arguments | ({"repo": tool} if "repo" in arguments else {})))
    assert artifacts(world.app, session) == {(kind, reference)}
