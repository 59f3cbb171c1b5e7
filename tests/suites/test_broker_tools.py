"""Every broker tool and method: against the emulator where it can answer, and else against a mock."""

import base64
import json
from collections.abc import Callable, Iterator
from dataclasses import dataclass

import pytest
from cryptography.hazmat.primitives.asymmetric.x25519 import X25519PrivateKey

from harness.app_emulator import GRANTED, AppEmulator, app_emulator
from harness.automaton import Deployment, Json
from harness.broker import (
    EVERY_CAPABILITY,
    MINT_PATH,
    app_env,
    artifacts,
    bearer,
    mount,
    open_session,
    result_of,
)
from harness.github_mocks import Examples, GraphqlMock
from harness.recorder import Recorder, Reply, Request, Responder, json_reply
from harness.upstream_tools import EVERY_TOOL, UPSTREAM_SCHEMAS, methods

MARKUP = 'Vec<Item> && n < 3 "ok" café\n'
PAGE = {"page": 1, "perPage": 50}
LONG_AGO, FAR_OFF = "2020-01-01T00:00:00Z", "2099-01-01T00:00:00Z"


@dataclass
class Step:
    tool: str
    arguments: Json
    requests: list[Request]
    tokens: list[bytes]


class Tour:
    """Makes calls that must succeed, and keeps what each one sent."""

    def __init__(self, app: Deployment, github: AppEmulator) -> None:
        self.app, self.github, self.examples = app, github, Examples()
        self.session = open_session(app, "tourist", mount(GRANTED, **EVERY_CAPABILITY), tools=EVERY_TOOL)
        self.schemas = self.session.schemas()
        self.steps: list[Step] = []
        self.failures: dict[str, Exception] = {}
        self.graphql_mocks: list[GraphqlMock] = []

    def call(self, tool: str, method: str | None = None, /, **arguments: object) -> Json:
        usual = {"owner": "acme", "repo": "granted", "method": method}
        arguments = {key: usual[key] for key in usual if key in self.schemas[tool]["properties"]} | arguments
        sent, minted = len(self.github.requests), len(self.github.tokens)
        reply = self.session.call(tool, **arguments)
        self.steps.append(Step(tool, arguments, self.github.requests[sent:], self.github.tokens[minted:]))
        return result_of(reply)

    def each(self, field: str, tool: str, method: str | None = None, /, **arguments: object) -> list[object]:
        return [item[field] for item in self.call(tool, method, **arguments)["items"]]

    def last(self) -> Request:
        return self.github.requests[-1]

    def person(self, method: str, path: str, /, **body: object) -> Json:
        return self.github.as_alice(method, f"{GRANTED}/{path}", **body)

    def issue(self, title: str, **more: object) -> Json:
        return self.call("issue_write", "create", title=title, **more)

    def pull_request(self, branch: str, **more: object) -> int:
        self.call("push_files", branch=branch, message="Add", files=[{"path": branch, "content": "one\n"}])
        return self.call("create_pull_request", title=branch, head=branch, base="main", **more)["number"]

    def graphql(self, **root: object) -> dict[str, Responder]:
        self.graphql_mocks.append(GraphqlMock(root))
        return {"POST /graphql": self.graphql_mocks[-1]}


def files_and_commits(tour: Tour) -> None:
    assert tour.call("create_branch", branch="work/a")["ref"] == "refs/heads/work/a"
    tour.call("create_branch", branch="work/b", from_branch="work/a")
    assert {"main", "work/a", "work/b"} <= set(tour.each("name", "list_branches", **PAGE))

    file = {"path": "docs/a b#1.md", "branch": "work/a"}
    first = tour.call("create_or_update_file", content="one", message="Add", **file)
    sha = first["content"]["sha"]
    second = tour.call("create_or_update_file", content=MARKUP, message="Edit", sha=sha, **file)["commit"]
    assert tour.session.id in second["author"]["email"]
    assert tour.call("get_file_contents", path=file["path"], ref="work/a")["text"] == MARKUP
    assert tour.call("get_file_contents", path=file["path"], sha=first["commit"]["sha"])["text"] == "one"
    assert "README.md" in tour.each("name", "get_file_contents")
    assert "README.md" in tour.each("name", "get_file_contents", path="/")

    files = [{"path": "src/a.rs", "content": MARKUP}, {"path": "src/b.rs", "content": ""}]
    pushed = tour.call("push_files", branch="work/a", message="Two", files=files)["object"]["sha"]
    assert tour.each("name", "get_file_contents", path="src", ref="work/a") == ["a.rs", "b.rs"]
    filters = {"path": "src", "since": LONG_AGO, "until": FAR_OFF}
    assert tour.each("sha", "list_commits", sha="work/a", **filters, **PAGE) == [pushed]
    assert tour.each("sha", "list_commits", author="nobody") == []
    assert tour.call("list_commits", sha="work/a", perPage=1)["next_page"] == 2

    assert "files" not in tour.call("get_commit", sha=second["sha"], detail="none")
    assert "patch" not in tour.call("get_commit", sha=second["sha"], **PAGE)["files"][0]
    assert (
        "+Vec<Item>" in tour.call("get_commit", sha=second["sha"], detail="full_patch")["files"][0]["patch"]
    )

    removed = tour.call("delete_file", path="src/b.rs", branch="work/a", message="Drop")["commit"]["sha"]
    assert tour.each("name", "get_file_contents", path="src", ref="work/a") == ["a.rs"]
    made = {("branch", "work/a"), ("commit", second["sha"]), ("commit", pushed), ("commit", removed)}
    assert made <= artifacts(tour.app, tour.session)


def tags_and_releases(tour: Tour) -> None:
    tip = tour.person("GET", "git/ref/heads/main")["object"]["sha"]
    annotated = tour.person("POST", "git/tags", tag="v2", message="Second", object=tip, type="commit")
    tour.person("POST", "git/refs", ref="refs/tags/v1", sha=tip)
    tour.person("POST", "git/refs", ref="refs/tags/v2", sha=annotated["sha"])
    tour.person("POST", "releases", tag_name="v1", body=MARKUP)
    assert "v2" in tour.each("name", "list_tags", **PAGE)
    assert tour.call("get_tag", tag="v1")["object"] == {"type": "commit", "sha": tip}
    assert tour.call("get_tag", tag="v2")["message"] == "Second"
    assert tour.each("tag_name", "list_releases", **PAGE) == ["v1"]
    assert tour.call("get_latest_release")["body"] == MARKUP
    assert tour.call("get_release_by_tag", tag="v1")["body"] == MARKUP


def repositories(tour: Tour) -> None:
    tour.person("PUT", "collaborators/bob", permission="push")
    assert "bob" in tour.each("login", "list_repository_collaborators", affiliation="all", **PAGE)
    # The emulator refuses a fork beside its parent.
    fork = tour.examples.reply("repos/create-fork")
    with tour.github.mocking({"POST /orgs/acme/repos": tour.github.forward_as_alice, "POST .*/forks": fork}):
        made = tour.call("create_repository", name="new", organization="acme", description="x", autoInit=True)
        assert (made["full_name"], made["private"]) == ("acme/new", True)
        assert not tour.call("create_repository", name="open", organization="acme", private=False)["private"]
        forked = tour.call("fork_repository", organization="acme")
        assert forked["full_name"] == tour.examples.body("repos/create-fork")["full_name"]
    assert ("repository", "acme/new") in artifacts(tour.app, tour.session)


def issues(tour: Tour) -> None:
    tour.person("POST", "labels", name="area/ui", color="ff0000")
    milestone = tour.person("POST", "milestones", title="One")["number"]
    fields = {
        "body": MARKUP,
        "labels": ["area/ui"],
        "assignees": ["bob"],
        "milestone": milestone,
        "type": "Bug",
    }
    original, copy = tour.issue("Crash", **fields), tour.issue("Crash again")
    at = {"issue_number": original["number"]}
    read = tour.call("issue_read", "get", **at)
    assert read["body"].endswith(MARKUP) and tour.session.id in read["body"]
    assert (read["assignees"], read["milestone"]["title"]) == ([{"login": "bob"}], "One")
    assert tour.each("name", "issue_read", "get_labels", **at, **PAGE) == ["area/ui"]
    assert tour.call("get_label", name="area/ui")["color"] == "ff0000"

    assert tour.call("issue_write", "update", title="Hang", **fields, **at)["title"] == "Hang"
    closing = {"state": "closed", "state_reason": "duplicate", "duplicate_of": original["number"]}
    assert tour.call("issue_write", "update", issue_number=copy["number"], **closing)["state"] == "closed"
    assert tour.last().json()["duplicate_issue_id"] == original["id"]

    found = tour.call("list_issues", state="OPEN", labels=["area/ui"], since=LONG_AGO, orderBy="UPDATED_AT")
    assert [issue["title"] for issue in found["issues"]] == ["Hang"]
    first = tour.call("list_issues", direction="ASC", perPage=1)
    second = tour.call("list_issues", direction="ASC", perPage=1, after=first["pageInfo"]["endCursor"])
    assert first["pageInfo"]["hasNextPage"] and first["issues"] != second["issues"] != []

    with tour.github.mocking({"GET /orgs/acme/issue-types": tour.examples.reply("orgs/list-issue-types")}):
        assert tour.each("name", "list_issue_types") == ["Task", "Bug"]


def sub_issues(tour: Tour) -> None:
    parent, *children = (tour.issue(title) for title in ("Parent", "First", "Second"))
    listed = [tour.person("GET", f"issues/{child['number']}") for child in children]
    at, sibling = {"issue_number": parent["number"], "sub_issue_id": children[0]["id"]}, children[1]["id"]
    mocks = {
        "GET .*/sub_issues": lambda _: json_reply(listed),
        "POST .*/sub_issues": tour.examples.reply("issues/add-sub-issue"),
        "PATCH .*/sub_issues/priority": tour.examples.reply("issues/reprioritize-sub-issue"),
        "DELETE .*/sub_issue": tour.examples.reply("issues/remove-sub-issue"),
    }
    changes = [("add", {"replace_parent": True}), ("remove", {})]
    changes += [("reprioritize", {side: sibling}) for side in ("after_id", "before_id")]
    with tour.github.mocking(mocks):
        titles = tour.each("title", "issue_read", "get_sub_issues", issue_number=parent["number"])
        assert titles == ["First", "Second"]
        for method, more in changes:
            assert tour.call("sub_issue_write", method, **at, **more)["number"]
            assert tour.last().json() == {"sub_issue_id": children[0]["id"], **more}


def comments(tour: Tour) -> None:
    at = {"issue_number": tour.issue("Talk")["number"]}
    added = tour.call("add_issue_comment", body=MARKUP, **at)
    for action in ("created", "updated"):
        assert tour.call("upsert_issue_comment", marker="ci", body=f"Now {action}", **at)["action"] == action
    remark, status = tour.each("body", "issue_read", "get_comments", **at)
    assert remark.endswith(MARKUP) and "Now updated" in status
    assert tour.call("delete_issue_comment", comment_id=added["id"])["deleted"]
    assert tour.each("body", "issue_read", "get_comments", **at) == [status]

    # The emulator renders no HTML. Neither link is fetched.
    link = "https://github.com/user-attachments/assets/0a1b2c3d-4e5f"
    signed = "https://private-user-images.githubusercontent.com/1/2-0a1b2c3d-4e5f.png?jwt=x"
    comment = tour.examples.reply(
        "issues/get-comment", body=f"![]({link})", body_html=f'<img src="{signed}">'
    )
    with tour.github.mocking({"GET .*/issues/comments/7": comment}):
        assert tour.call("download_comment_attachment", comment_id=7, attachment_url=link)["url"] == signed


def pull_requests(tour: Tour) -> None:
    number = tour.pull_request("topic", body=MARKUP, draft=False, maintainer_can_modify=True)
    at = {"pullNumber": number}
    read = tour.call("pull_request_read", "get", **at)
    head = read["head"]["sha"]
    assert read["body"].endswith(MARKUP)
    filters = {"state": "open", "head": "acme:topic", "base": "main", "sort": "updated", "direction": "asc"}
    assert tour.each("number", "list_pull_requests", **filters, **PAGE) == [number]

    tour.person("POST", f"issues/{number}/labels", labels=["ready"])
    tour.person("POST", f"issues/{number}/comments", body="Why?")
    tour.person("POST", "check-runs", name="lint", head_sha=head)
    assert tour.each("name", "pull_request_read", "get_labels", **at) == ["ready"]
    assert tour.each("body", "pull_request_read", "get_comments", **at, **PAGE) == ["Why?"]
    assert head in tour.each("sha", "pull_request_read", "get_commits", **at)
    assert tour.call("pull_request_read", "get_check_runs", **at)["check_runs"][0]["name"] == "lint"
    # The emulator lists no files for any pull request.
    assert tour.each("filename", "pull_request_read", "get_files", **at) == []

    diff = Reply(
        200, {"content-type": "application/vnd.github.v3.diff; charset=utf-8"}, f"+{MARKUP}".encode()
    )
    mocks = {
        f"GET .*/pulls/{number}": lambda sent: diff if "diff" in sent.headers["accept"] else json_reply(read),
        "GET .*/files": tour.examples.reply("pulls/list-files"),
        f"GET .*/commits/{head}/status": tour.examples.reply("repos/get-combined-status-for-ref"),
    }
    with tour.github.mocking(mocks):
        assert tour.call("pull_request_read", "get_diff", **at)["text"] == f"+{MARKUP}"
        assert tour.call("pull_request_read", "get_files", **at)["items"][0]["patch"].startswith("@@")
        assert tour.call("pull_request_read", "get_status", **at)["statuses"][0]["state"] == "success"

    edits = {
        "title": "Better",
        "body": "Anew",
        "state": "open",
        "base": "main",
        "maintainer_can_modify": False,
    }
    tour.call("update_pull_request", reviewers=["bob"], **edits, **at)
    edited = tour.call("pull_request_read", "get", **at)
    assert (edited["title"], edited["requested_reviewers"]) == ("Better", [{"login": "bob"}])
    tour.call("update_pull_request_branch", expectedHeadSha=head, **at)
    assert tour.call("pull_request_read", "get", **at)["head"]["sha"] != head

    assert tour.call("merge_pull_request", merge_method="squash", commit_title="A", commit_message="B", **at)[
        "merged"
    ]
    assert tour.call("get_file_contents", path="topic")["text"] == "one\n"


def drafts_and_auto_merge(tour: Tour) -> None:
    for draft, mutation in ((True, "convertPullRequestToDraft"), (False, "markPullRequestReadyForReview")):
        number = tour.pull_request(f"draft-{draft}", draft=not draft)
        node = tour.person("GET", f"pulls/{number}")["node_id"]
        with tour.github.mocking(tour.graphql(**{mutation: {"pullRequest": {"isDraft": draft}}})):
            tour.call("update_pull_request", pullNumber=number, draft=draft)
        assert mutation in tour.last().json()["query"] and tour.last().json()["variables"] == {"id": node}

    pull = {
        "number": number,
        "url": "u",
        "autoMergeRequest": {"mergeMethod": "SQUASH", "enabledAt": LONG_AGO},
    }
    choices = {
        "merge_method": "squash",
        "commit_title": "A",
        "commit_message": "B",
        "expectedHeadSha": "a" * 40,
    }
    with tour.github.mocking(tour.graphql(enablePullRequestAutoMerge={"pullRequest": pull})):
        for chosen in ({}, choices):
            enabled = tour.call("enable_pull_request_auto_merge", pullNumber=number, **chosen)
            assert (enabled["enabled"], enabled["number"]) == (True, number)
            assert tour.last().json()["variables"]["input"]["pullRequestId"] == node


def reviews(tour: Tour) -> None:
    at = {"pullNumber": tour.pull_request("reviewed")}
    head = tour.call("pull_request_read", "get", **at)["head"]["sha"]
    tour.call("pull_request_review_write", "create", event="COMMENT", body=MARKUP, commitID=head, **at)
    assert tour.each("body", "pull_request_read", "get_reviews", **at)[0].endswith(MARKUP)

    comment = {"fullDatabaseId": "77", "body": MARKUP, "path": "reviewed", "line": 1, "url": "u"}
    comment |= {"createdAt": LONG_AGO, "updatedAt": LONG_AGO}
    thread = {"__typename": "PullRequestReviewThread", "id": "T1", "repository": {"nameWithOwner": GRANTED}}
    thread |= dict.fromkeys(("isResolved", "isOutdated", "isCollapsed"), False)
    thread["comments"] = {"totalCount": 1, "nodes": [comment]}
    threads = {"totalCount": 1, "pageInfo": {"hasNextPage": False}, "nodes": [thread]}
    mocks = tour.graphql(
        node=thread,
        repository={"pullRequest": {"reviewThreads": threads}},
        addPullRequestReviewThread={"thread": thread},
        resolveReviewThread={"thread": thread | {"isResolved": True}},
        unresolveReviewThread={"thread": thread},
    )
    mocks["DELETE .*/reviews/.*"] = tour.examples.reply("pulls/delete-pending-review")
    mocks["POST .*/comments/77/replies"] = tour.examples.reply("pulls/create-reply-for-review-comment")
    lines = {"subjectType": "LINE", "line": 2, "side": "RIGHT", "startLine": 1, "startSide": "RIGHT"}
    with tour.github.mocking(mocks):
        pending = tour.call("pull_request_review_write", "create", **at)
        for place in ({"subjectType": "FILE"}, lines):
            added = tour.call("add_comment_to_pending_review", path="reviewed", body="Why?", **place, **at)
            assert added["id"] == "77"
            assert tour.last().json()["variables"]["input"]["pullRequestReviewId"] == pending["node_id"]
        submitted = tour.call("pull_request_review_write", "submit_pending", event="COMMENT", **at)
        assert (submitted["id"], submitted["state"]) == (pending["id"], "COMMENTED")
        dropped = tour.call("pull_request_review_write", "create", **at)
        assert tour.call("pull_request_review_write", "delete_pending", **at)["deleted"]
        assert tour.last().path.endswith(f"/reviews/{dropped['id']}")

        for paging in ({}, {"perPage": 5, "after": "c"}):
            [found] = tour.call("pull_request_read", "get_review_comments", **paging, **at)["nodes"]
            assert found["comments"]["nodes"][0]["body"] == MARKUP
        assert tour.call("pull_request_review_write", "resolve_thread", threadId="T1", **at)["isResolved"]
        assert not tour.call("pull_request_review_write", "unresolve_thread", threadId="T1", **at)[
            "isResolved"
        ]
        replied = tour.call("add_reply_to_pull_request_comment", commentId=77, body="Because.", **at)
    made = {("review", str(pending["id"])), ("review_comment", "77"), ("review_comment", str(replied["id"]))}
    assert made <= artifacts(tour.app, tour.session)


def searches(tour: Tour) -> None:
    issue, pull = tour.issue("quokka")["number"], tour.pull_request("quokka")
    tour.github.as_alice("POST", "alice/hello/issues", title="quokka")
    tour.call("create_or_update_file", path="q.txt", content="quokka", message="Feed quokka", branch="main")
    order = {"order": "asc", **PAGE}
    assert tour.each("number", "search_issues", query="quokka", sort="created", **order) == [issue]

    def with_repository_urls(request: Request) -> Reply:
        """Unlike GitHub, the emulator leaves this field out of a pull request that it finds."""
        found = json.loads(tour.github.forward(request).body)
        items = [item | {"repository_url": item["base"]["repo"]["url"]} for item in found["items"]]
        return json_reply(found | {"items": items})

    with tour.github.mocking({"GET /search/issues": with_repository_urls}):
        assert tour.each("number", "search_pull_requests", query="quokka", sort="created", **order) == [pull]
    order["order"] = "desc"
    assert "q.txt" in tour.each("path", "search_code", query="quokka", sort="indexed", **order)
    [commit] = tour.each("commit", "search_commits", query="quokka", sort="author-date", **order)
    assert commit["message"] == "Feed quokka"
    found = tour.each(
        "full_name", "search_repositories", query="granted", sort="stars", minimal_output=True, **order
    )
    assert found == [GRANTED]


def reading_actions(tour: Tour) -> None:
    # The emulator cannot be given a workflow, so all that it can answer is empty.
    assert tour.call("actions_list", "list_workflows", page=1, per_page=5)["workflows"] == []
    runs_filter = {"actor": "bob", "branch": "work/a", "event": "push", "status": "completed"}
    assert (
        tour.call("actions_list", "list_workflow_runs", workflow_runs_filter=runs_filter)["total_count"] == 0
    )
    assert dict(tour.last().query) == runs_filter

    jobs_filter = {"workflow_jobs_filter": {"filter": "all"}}
    lists = [
        ("list_workflow_runs", "workflows/5/runs", "list-workflow-runs", "workflow_runs", {}),
        ("list_workflow_jobs", "runs/5/jobs", "list-jobs-for-workflow-run", "jobs", jobs_filter),
        ("list_workflow_run_artifacts", "runs/5/artifacts", "list-workflow-run-artifacts", "artifacts", {}),
    ]
    for method, path, operation, field, more in lists:
        with tour.github.mocking({f"GET .*/actions/{path}": tour.examples.reply(f"actions/{operation}")}):
            listed = tour.call("actions_list", method, resource_id="5", **more)
        assert listed[field][0]["id"] == tour.examples.body(f"actions/{operation}")[field][0]["id"]
    gets = [
        ("get_workflow", "workflows/5", "get-workflow", "path"),
        ("get_workflow_run", "runs/5", "get-workflow-run", "head_sha"),
        ("get_workflow_job", "jobs/5", "get-job-for-workflow-run", "conclusion"),
        ("get_workflow_run_usage", "runs/5/timing", "get-workflow-run-usage", "run_duration_ms"),
    ]
    for method, path, operation, field in gets:
        with tour.github.mocking({f"GET .*/actions/{path}": tour.examples.reply(f"actions/{operation}")}):
            found = tour.call("actions_get", method, resource_id="5")
        assert found[field] == tour.examples.body(f"actions/{operation}")[field]


def downloads(tour: Tour) -> None:
    jobs = [
        {"id": 8, "name": "lint", "conclusion": "success"},
        {"id": 9, "name": "test", "conclusion": "failure"},
    ]
    with Recorder(lambda _: Reply(200, {}, f"start\n{MARKUP}".encode())) as storage:
        signed = f"{storage.url}/blob?sig=abc"
        mocks = {
            "GET .*/(logs|zip)": lambda _: Reply(302, {"location": signed}, b""),
            "GET .*/runs/5/jobs": lambda _: json_reply({"total_count": 2, "jobs": jobs}),
        }
        with tour.github.mocking(mocks):
            for method in ("download_workflow_run_artifact", "get_workflow_run_logs_url"):
                assert tour.call("actions_get", method, resource_id="5")["download_url"] == signed
            assert tour.call("get_job_logs", job_id=9)["logs_url"] == signed
            assert storage.requests == []
            [log] = tour.call("get_job_logs", run_id=5, failed_only=True, return_content=True, tail_lines=1)[
                "logs"
            ]
        assert (log["job_name"], log["logs_content"]) == ("test", MARKUP)
        assert ["authorization" in request.headers for request in storage.requests] == [False]


def running_actions(tour: Tour) -> None:
    number = tour.pull_request("flaky")
    head = tour.call("pull_request_read", "get", pullNumber=number)["head"]["sha"]
    failed = {"head_sha": head, "run_attempt": 2, "status": "completed", "conclusion": "failure"}
    run, dispatch = {"run_id": 5}, {"workflow_id": "ci.yml", "ref": "flaky", "inputs": {"level": "high"}}
    current = run | {"pullNumber": number, "expectedHeadSha": head, "expected_run_attempt": 2}
    rerun_failed = ("POST", "runs/5/rerun-failed-jobs", "re-run-workflow-failed-jobs")
    trigger = "actions_run_trigger"
    calls = [
        (
            trigger,
            "run_workflow",
            dispatch,
            "POST",
            "workflows/ci.yml/dispatches",
            "create-workflow-dispatch",
        ),
        (trigger, "rerun_workflow_run", run, "POST", "runs/5/rerun", "re-run-workflow"),
        (trigger, "cancel_workflow_run", run, "POST", "runs/5/cancel", "cancel-workflow-run"),
        (trigger, "delete_workflow_run_logs", run, "DELETE", "runs/5/logs", "delete-workflow-run-logs"),
        (trigger, "rerun_failed_jobs", run, *rerun_failed),
        ("rerun_failed_jobs", None, run, *rerun_failed),
        ("rerun_failed_jobs_for_pr_head", None, current, *rerun_failed),
    ]
    for tool, method, arguments, verb, path, operation in calls:
        mocks = {
            f"{verb} .*/actions/{path}": tour.examples.reply(f"actions/{operation}"),
            "GET .*/runs/5": tour.examples.reply("actions/get-workflow-run", **failed),
        }
        with tour.github.mocking(mocks):
            assert tour.call(tool, method, **arguments)["message"]
        assert (tour.last().method, tour.last().path) == (verb, f"/repos/{GRANTED}/actions/{path}")


def secrets(tour: Tour) -> None:
    key = base64.b64encode(X25519PrivateKey.generate().public_key().public_bytes_raw()).decode()
    public_key = tour.examples.reply("actions/get-repo-public-key", key=key, key_id="k1")
    with tour.github.mocking({"GET .*/public-key": public_key, "PUT .*": tour.github.forward_as_alice}):
        for action in ("created", "updated"):
            assert tour.call("actions_secret_write", name="deploy_key", value="hunter2")["action"] == action
    sealed = base64.b64decode(tour.last().json()["encrypted_value"])
    # A sealed box adds a 32-byte key and a 16-byte tag.
    assert (tour.last().json()["key_id"], len(sealed), b"hunter2" in sealed) == ("k1", 48 + 7, False)
    [secret] = tour.call("actions_secret_list", **PAGE)["secrets"]
    assert secret["name"] == "DEPLOY_KEY" and set(secret) == {"name", "created_at", "updated_at"}


VISITS = [
    *(files_and_commits, tags_and_releases, repositories, issues, sub_issues, comments, pull_requests),
    *(drafts_and_auto_merge, reviews, searches, reading_actions, downloads, running_actions, secrets),
]


@pytest.fixture(scope="module")
def tour(tmp_path_factory: pytest.TempPathFactory) -> Iterator[Tour]:
    folder = tmp_path_factory.mktemp("broker")
    with app_emulator(folder) as github, Deployment(folder, app_env(github.url)) as app:
        tour = Tour(app, github)
        for visit in VISITS:
            try:
                visit(tour)
            except Exception as failure:
                tour.failures[visit.__name__] = failure
        yield tour


@pytest.mark.parametrize("visit", VISITS)
def test_the_tools_do_their_work(tour: Tour, visit: Callable[[Tour], None]) -> None:
    if failure := tour.failures.get(visit.__name__):
        raise failure


def test_every_tool_method_and_argument_was_used(tour: Tour) -> None:
    assert set(tour.schemas) == set(EVERY_TOOL) and len(EVERY_TOOL) == 49
    offered = {(tool, method) for tool, schema in tour.schemas.items() for method in methods(tool, schema)}
    assert {(step.tool, step.arguments.get("method")) for step in tour.steps} == offered
    declared = {(tool, name) for tool, schema in tour.schemas.items() for name in schema["properties"]}
    assert {(step.tool, name) for step in tour.steps for name in step.arguments} == declared


def test_the_tools_take_the_upstreams_arguments(tour: Tour) -> None:
    def facts(schema: Json) -> object:
        inner = {name: facts(each) for name, each in schema.get("properties", {}).items()}
        choices = set(schema.get("enum", []))
        items = facts(schema["items"]) if "items" in schema else None
        return (
            schema["type"].replace("integer", "number"),
            choices,
            set(schema.get("required", [])),
            inner,
            items,
        )

    expected = json.loads(json.dumps(UPSTREAM_SCHEMAS))
    expected["pull_request_read"]["properties"]["method"]["enum"].append("get_labels")
    assert [tool for tool in expected if facts(tour.schemas[tool]) != facts(expected[tool])] == []


# GitHub has deprecated the order of a code search, which the upstream's tool still takes.
@pytest.mark.filterwarnings("ignore:(sort|order) parameter is deprecated")
def test_every_rest_request_fits_githubs_description(tour: Tour) -> None:
    distinct = {(sent.method, sent.target, sent.body): sent for sent in tour.github.requests}
    rest = [sent for sent in distinct.values() if sent.path != "/graphql"]
    problems = [(sent.method, sent.target, each) for sent in rest for each in tour.examples.problems(sent)]
    assert rest and problems == []


def test_every_graphql_request_fits_githubs_schema(tour: Tour) -> None:
    assert tour.graphql_mocks and [each for mock in tour.graphql_mocks for each in mock.problems] == []


def test_a_call_sends_its_own_token_after_at_most_a_read_only_one_for_its_guards(tour: Tour) -> None:
    mints = [sent.json() for sent in tour.github.requests if sent.path == MINT_PATH]
    levels = dict(zip(tour.github.tokens, (set(mint["permissions"].values()) for mint in mints), strict=True))
    for step in tour.steps:
        own = [sent for sent in step.requests if sent.path != MINT_PATH and "/installation" not in sent.path]
        *for_guards, token = dict.fromkeys(bearer(sent).encode() for sent in own)
        assert token in levels and [levels[each] for each in for_guards] in ([], [{"read"}]), step.tool
        # Past the pace of minting, a call reuses an earlier token.
        assert set(step.tokens) <= {*for_guards, token}, step.tool
    assert {tuple(mint["repositories"]) for mint in mints} == {("granted",)}
