"""Agents at work in the emulator, through the official MCP clients."""

from collections.abc import Iterator
from dataclasses import dataclass

import pytest

from harness.app_emulator import GRANTED, SECOND, AppEmulator, app_emulator
from harness.automaton import Deployment, Json
from harness.broker import Session, app_env, mount, open_session, refusal_of, result_of
from harness.events import EVENTS_ENV, shared_hook, subscribe
from harness.mcp_clients import CLIENTS, Calls
from harness.process import eventually
from harness.recorder import Recorder

HERE, THERE = {"owner": "acme", "repo": "granted"}, {"owner": "acme", "repo": "second"}
FILES = [{"path": "src/fix.rs", "content": "fn fix() {}\n"}, {"path": "NEWS", "content": "Fixed.\n"}]


@dataclass
class World:
    app: Deployment
    github: AppEmulator


@pytest.fixture(scope="module")
def world(tmp_path_factory: pytest.TempPathFactory) -> Iterator[World]:
    folder = tmp_path_factory.mktemp("agents")
    app = Deployment(folder, EVENTS_ENV)
    with app_emulator(folder, shared_hook(app)) as github:
        app.servers[0].env |= app_env(github.url)
        with app:
            yield World(app, github)


def converse(session: Session, calls: Calls, client: str = "python-2026-07-28") -> list[Json]:
    return CLIENTS[client](session.transport, calls).results


def propose(session: Session, where: Json, branch: str, client: str = "python-2026-07-28") -> int:
    calls = [
        ("create_branch", where | {"branch": branch}),
        ("push_files", where | {"branch": branch, "message": "Fix it", "files": FILES}),
        (
            "create_pull_request",
            where | {"title": "Fix it", "head": branch, "base": "main", "body": "A fix."},
        ),
    ]
    *_, opened = map(result_of, converse(session, calls, client))
    return opened["number"]


@pytest.mark.parametrize("client", CLIENTS)
def test_an_agent_opens_a_pull_request_and_keeps_one_status_comment(world: World, client: str) -> None:
    coder = open_session(world.app, "coder", mount(GRANTED))
    number = propose(coder, HERE, client, client)
    status = HERE | {"issue_number": number, "marker": "status"}
    updates = [("upsert_issue_comment", status | {"body": body}) for body in ("Building", "Checking", "Done")]
    conversation = CLIENTS[client](coder.transport, updates)
    assert len(conversation.tools) == 24
    assert [result_of(reply)["action"] for reply in conversation.results] == ["created", "updated", "updated"]

    pull = world.github.as_alice("GET", f"{GRANTED}/pulls/{number}")
    [comment] = world.github.as_alice("GET", f"{GRANTED}/issues/{number}/comments")
    assert "Done" in comment["body"] and "Checking" not in comment["body"]
    for body in (pull["body"], comment["body"]):
        assert f"/sessions/{coder.id}" in body.splitlines()[0] and body.count("/sessions/") == 1
    assert world.github.as_alice("GET", f"{GRANTED}/contents/src/fix.rs?ref={client}")["size"] == 12


def test_a_reviewer_reviews_but_can_neither_push_nor_merge(world: World) -> None:
    at = HERE | {"pullNumber": propose(open_session(world.app, "coder", mount(GRANTED)), HERE, "to-review")}
    reviewer = open_session(world.app, "reviewer", mount(GRANTED, contents="read"))
    calls = [
        ("get_file_contents", HERE | {"path": "NEWS", "ref": "to-review"}),
        ("pull_request_review_write", at | {"method": "create", "event": "COMMENT", "body": "Add a test."}),
    ]
    file, review = map(result_of, converse(reviewer, calls))
    assert (file["text"], review["state"]) == ("Fixed.\n", "COMMENTED")

    sent = len(world.github.requests)
    calls = [
        ("push_files", HERE | {"branch": "to-review", "message": "Mine", "files": FILES}),
        ("merge_pull_request", at),
    ]
    push, merge = map(refusal_of, converse(reviewer, calls))
    assert "contents" in push
    assert 'unknown tool "merge_pull_request": not enabled for this session' in merge
    assert world.github.requests[sent:] == []


def test_a_session_merges_only_in_the_mount_that_grants_it(world: World) -> None:
    merger = open_session(world.app, "merger", mount(GRANTED), mount(SECOND, merge="write"))
    here, there = propose(merger, HERE, "to-merge"), propose(merger, THERE, "to-merge")
    calls = [
        ("merge_pull_request", HERE | {"pullNumber": here}),
        ("merge_pull_request", THERE | {"pullNumber": there}),
    ]
    refused, merged = converse(merger, calls)
    assert "merge: write" in refusal_of(refused) and result_of(merged)["merged"]
    assert not world.github.as_alice("GET", f"{GRANTED}/pulls/{here}")["merged"]
    assert world.github.as_alice("GET", f"{SECOND}/pulls/{there}")["merged"]


def test_a_pull_request_and_its_event_bind_to_the_session(world: World, endpoint: Recorder) -> None:
    coder = open_session(world.app, "coder", mount(GRANTED))
    subscriber = subscribe(world.app, endpoint, "github.pull_request_opened", resource="acme/*")
    number = propose(coder, HERE, "to-bind")
    found = world.app.rpc(
        "Broker.GetArtifact", repository=GRANTED, kind="pull_request", reference=str(number)
    )
    assert (found["artifact"]["sessionId"], found["artifact"]["agent"]) == (coder.id, "coder")
    [event] = eventually(lambda: [each for each in subscriber.events() if "to-bind" in str(each)], 10)
    assert event["session_id"] == coder.id
