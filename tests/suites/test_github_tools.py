"""Every GitHub tool against the emulator, with each request held to GitHub's OpenAPI description."""

import base64
import json
from collections.abc import Iterator
from dataclasses import dataclass

import pytest

from harness.automaton import HTTP, Deployment, Json
from harness.emulator import ALICE, BOB, Emulator, github_seed
from harness.github_openapi import GitHubDescription
from harness.recorder import Recorder, Request, forward_to, json_reply

REPO = {"owner": "alice", "repo": "tour"}
TOKENS = {"alice": ALICE, "bob": BOB}
MARKUP = 'Vec<Item> && n < 3 "ok"'


@dataclass
class Step:
    tool: str
    arguments: Json
    user: str
    requests: list[Request]


class Tour:
    """Makes calls that must succeed, and keeps what each one sent."""

    def __init__(self, app: Deployment, proxy: Recorder, github: Emulator) -> None:
        self.app, self.proxy, self.github = app, proxy, github
        self.steps: list[Step] = []
        listed = app.rpc("Tools.ListTools", toolkit="github", page_size=500)["tools"]
        self.schemas = {
            tool["slug"].removeprefix("github."): json.loads(tool["inputSchemaJson"])["properties"]
            for tool in listed
        }

    def call(self, tool: str, user: str = "alice", /, **arguments: object) -> Json:
        """A tool that takes a repository gets the tour's own, unless another is named."""
        arguments = (REPO if "repo" in self.schemas[tool] else {}) | arguments
        start = len(self.proxy.requests)
        result = self.app.result(f"github.{tool}", arguments, entity_id=user)
        self.steps.append(Step(tool, arguments, user, self.proxy.requests[start:]))
        return result

    def all(self, tool: str, field: str, /, **arguments: object) -> list[object]:
        """One field of every item, read in pages of one."""
        page = self.call(tool, per_page=1, **arguments)
        items = page["items"]
        while token := page.get("next_page_token"):
            page = self.call(tool, per_page=1, page_token=token, **arguments)
            items += page["items"]
        return [item[field] for item in items]

    def prepare(self, path: str, **body: object) -> None:
        """Makes what no tool can, without passing the proxy."""
        headers = {"authorization": f"Bearer {ALICE}"}
        HTTP.post(f"{self.github.url}/repos/alice/tour/{path}", json=body, headers=headers).raise_for_status()


def visit_repositories(tour: Tour) -> None:
    made = tour.call("create_repo", name="tour", description=MARKUP, private=False, auto_init=True)
    assert made["full_name"] == "alice/tour"
    assert tour.call("get_repo")["description"] == MARKUP
    assert {"alice/hello", "alice/tour"} <= set(
        tour.all("list_my_repos", "full_name", visibility="public", sort="full_name")
    )
    assert tour.call("fork_repo", repo="hello", organization="acme")["full_name"] == "acme/hello"
    head = tour.call("list_branches")["items"][0]["commit"]["sha"]
    for branch in ("feature/one", "two", "stable"):
        tour.prepare("git/refs", ref=f"refs/heads/{branch}", sha=head)
    assert set(tour.all("list_branches", "name")) == {"main", "feature/one", "two", "stable"}


def visit_files(tour: Tour) -> None:
    note = {"path": "docs/a b#1.md", "branch": "main"}
    first = tour.call("create_or_update_file", **note, message="Add", text="draft")
    second = tour.call(
        "create_or_update_file", **note, message="Edit", text=MARKUP, sha=first["content"]["sha"]
    )
    assert tour.call("get_file_contents", path=note["path"], ref="main", format="text")["text"] == MARKUP
    assert [entry["name"] for entry in tour.call("get_file_contents", path="docs")["items"]] == ["a b#1.md"]
    assert "docs" in [entry["name"] for entry in tour.call("get_file_contents", path="/")["items"]]

    binary = base64.b64encode(b"\xff\x00\xc8").decode()
    blob = tour.call("create_or_update_file", path="blob.bin", message="Add bytes", content=binary)["content"]
    assert tour.call("get_file_contents", path="blob.bin")["content"] == binary
    gone = tour.call(
        "delete_file", path="blob.bin", message="Drop", sha=blob["sha"], branch="main", confirm=True
    )
    assert gone["commit"]["message"] == "Drop"

    period = {"since": "2020-01-01T00:00:00Z", "until": "2099-01-01T00:00:00+02:00"}
    commits = tour.all("list_commits", "sha", sha="main", path=note["path"], author="alice", **period)
    assert set(commits) == {first["commit"]["sha"], second["commit"]["sha"]}
    changed = tour.call("get_commit", ref=second["commit"]["sha"], per_page=10)["files"]
    assert [file["filename"] for file in changed] == [note["path"]]


def visit_releases(tour: Tour) -> None:
    details = {"target_commitish": "main", "name": "Next", "body": MARKUP, "draft": False, "prerelease": True}
    for tag in ("v1", "v2"):
        assert tour.call("create_release", tag_name=tag, **details)["tag_name"] == tag
    assert set(tour.all("list_releases", "tag_name")) == {"v1", "v2"}


def visit_issues(tour: Tour) -> None:
    tour.prepare("milestones", title="Soon")
    details = {"body": MARKUP, "labels": ["bug"], "assignees": ["alice"], "milestone": 1}
    numbers = [tour.call("create_issue", title=f"Crash {number}", **details)["number"] for number in (1, 2)]
    issue = {"issue_number": numbers[0]}
    assert tour.call("get_issue", **issue)["body"] == MARKUP
    filters = {"state": "open", "labels": "bug", "assignee": "alice", "creator": "alice"}
    assert sorted(tour.all("list_issues", "number", **filters, sort="created", direction="asc")) == numbers

    for user in TOKENS:
        assert tour.call("add_issue_comment", user, **issue, body=f"From {user}")["body"] == f"From {user}"
    assert tour.all("list_issue_comments", "user", **issue) == [{"login": "alice"}, {"login": "bob"}]

    added = tour.call("add_labels", **issue, labels=["needs triage"])["items"]
    assert {label["name"] for label in added} == {"bug", "needs triage"}
    assert [label["name"] for label in tour.call("remove_label", **issue, name="needs triage")["items"]] == [
        "bug"
    ]
    assert {"bug", "needs triage"} <= set(tour.all("list_labels", "name"))
    assert {"login": "bob"} in tour.call("add_assignees", **issue, assignees=["bob"])["assignees"]

    edits = {"title": "Fixed", "body": "Done", "state_reason": "completed", "labels": [], "assignees": []}
    assert tour.call("update_issue", **issue, state="closed", **edits)["state"] == "closed"
    assert tour.call("get_issue", **issue)["labels"] == []


def visit_pull_requests(tour: Tour) -> None:
    numbers = []
    for branch in ("feature/one", "two"):
        tour.call("create_or_update_file", path=f"{branch}.txt", message="Add", text=branch, branch=branch)
        opened = tour.call(
            "create_pull_request", title=branch, head=branch, base="main", body="Why", draft=False
        )
        numbers.append(opened["number"])
    pull = {"pull_number": numbers[0]}
    filters = {"state": "open", "base": "main", "sort": "created", "direction": "asc"}
    assert sorted(tour.all("list_pull_requests", "number", **filters)) == numbers
    assert tour.all("list_pull_requests", "number", head="alice:two") == numbers[1:]
    edits = {"title": "Later", "body": "Not now", "state": "closed", "base": "stable"}
    assert tour.call("update_pull_request", pull_number=numbers[1], **edits)["state"] == "closed"
    # The emulator lists no files for any pull request.
    assert tour.all("list_pull_request_files", "filename", **pull) == []

    asked = tour.call("request_reviewers", **pull, reviewers=["bob"], team_reviewers=[])
    assert asked["requested_reviewers"] == [{"login": "bob"}]
    for event in ("COMMENT", "APPROVE"):
        tour.call("create_pull_request_review", "bob", **pull, event=event, body="Read it")
    assert tour.all("list_pull_request_reviews", "state", **pull) == ["COMMENTED", "APPROVED"]

    commit = {"merge_method": "squash", "commit_title": "One", "commit_message": "All of it"}
    assert tour.call("merge_pull_request", **pull, **commit, confirm=True)["merged"] is True
    assert tour.call("get_pull_request", **pull)["merged"] is True


def visit_searches(tour: Tour) -> None:
    assert "alice/tour" in tour.all("search_repositories", "full_name", q="tour", sort="stars", order="desc")
    query = "Crash repo:alice/tour is:issue"
    assert tour.all("search_issues", "title", q=query, sort="created", order="asc") == ["Crash 2"]
    assert "README.md" in tour.all("search_code", "path", q="tour repo:alice/tour")
    assert tour.all("search_users", "login", q="bob", sort="joined", order="asc") == ["bob"]


@pytest.fixture(scope="module")
def tour(tmp_path_factory: pytest.TempPathFactory) -> Iterator[Tour]:
    folder = tmp_path_factory.mktemp("github")
    with (
        Emulator("github", folder, github_seed()) as github,
        Recorder(forward_to(github.port)) as proxy,
        Deployment(folder, {"AUTOMATON_GITHUB_BASE_URL": proxy.url}) as app,
    ):
        for user, token in TOKENS.items():
            app.connect("github", user, token)
        tour = Tour(app, proxy, github)
        visit_repositories(tour)
        visit_files(tour)
        visit_releases(tour)
        visit_issues(tour)
        visit_pull_requests(tour)
        visit_searches(tour)
        assert tour.call("delete_repo", confirm=True) == {"deleted": True}
        assert app.call("github.get_repo", REPO, entity_id="alice")["error"]["providerStatus"] == 404
        yield tour


@pytest.fixture(scope="module")
def description() -> GitHubDescription:
    return GitHubDescription()


def test_all_36_tools_succeed_with_every_argument(tour: Tour) -> None:
    assert len(tour.schemas) == 36
    used = {(step.tool, name) for step in tour.steps for name in step.arguments}
    declared = {(tool, name) for tool, schema in tour.schemas.items() for name in schema}
    # Not every list of the emulator's reaches a second page.
    assert {(tool, name) for tool, name in declared - used if name != "page_token"} == set()
    assert {step.tool for step in tour.steps} == set(tour.schemas)


def test_each_call_is_one_request_with_its_own_users_key(tour: Tour) -> None:
    for step in tour.steps:
        keys = [request.headers["authorization"] for request in step.requests]
        assert keys == [f"Bearer {TOKENS[step.user]}"], step


def test_every_request_fits_githubs_description(tour: Tour, description: GitHubDescription) -> None:
    assert len(tour.proxy.requests) >= len(tour.steps)
    problems = [
        (sent.target, problem) for sent in tour.proxy.requests for problem in description.problems(sent)
    ]
    assert problems == []


def test_github_knows_every_value_that_an_enum_offers(
    tour: Tour, description: GitHubDescription, monkeypatch: pytest.MonkeyPatch
) -> None:
    sent: list[Request] = []
    monkeypatch.setattr(tour.proxy, "requests", sent)
    monkeypatch.setattr(tour.proxy, "respond", lambda _: json_reply({}))
    variants = [
        (tool, arguments | {name: value})
        for tool, arguments in {step.tool: step.arguments for step in reversed(tour.steps)}.items()
        for name, schema in tour.schemas[tool].items()
        for value in schema.get("enum", [])
    ]
    for tool, arguments in variants:
        tour.app.call(f"github.{tool}", arguments, entity_id="alice")

    assert len(sent) == len(variants) > 0
    assert [(request, problem) for request in sent for problem in description.problems(request)] == []


@pytest.mark.parametrize(
    ("method", "target", "body", "complaint"),
    [
        ("GET", "/repos/a/b/issuez", "", "no operation"),
        ("GET", "/repos/a/b/issues?label=bug", "", "unknown query parameter label"),
        ("GET", "/repos/a/b/issues?state=shut", "", "shut"),
        ("GET", "/repos/a/b/issues/seven", "", "issue_number"),
        ("POST", "/repos/a/b/issues", '{"title": "x", "confirm": true}', "unknown body field confirm"),
        ("PUT", "/repos/a/b/contents/x/y.txt", '{"content": ""}', "message"),
    ],
)
def test_the_description_catches_a_wrong_request(
    description: GitHubDescription, method: str, target: str, body: str, complaint: str
) -> None:
    request = Request(method, target, {"content-type": "application/json"}, body.encode())
    assert complaint in " ".join(description.problems(request))
