"""What happens on GitHub's emulator and on a real Gitea reaches those who may know of it."""

import base64
from collections.abc import Iterator

import pytest
import yaml

from harness.automaton import HTTP, Deployment, Json, RpcError
from harness.custom_toolkit import catalog_env
from harness.emulator import ALICE, BOB, Emulator, github_seed
from harness.events import EVENTS_ENV, SECRET, accept, settle, shared_hook, subscribe
from harness.gitea import Gitea
from harness.process import CHECKOUT, eventually
from harness.recorder import Recorder

TRIGGERS = ("issue_opened", "push", "pull_request_opened")


class Forge:
    """A user at a forge's API, who acts there without Automaton."""

    def __init__(self, url: str, token: str) -> None:
        self.url, self.token = url, token

    def send(self, method: str, path: str, **body: object) -> Json:
        headers = {"authorization": f"Bearer {self.token}"}
        response = HTTP.request(method, self.url + path, json=body or None, headers=headers)
        assert response.is_success, response.text
        return response.json() if response.content else {}

    def new_repository(self, name: str) -> str:
        return self.send("POST", "/user/repos", name=name, private=True, auto_init=True)["full_name"]

    def add_hook(self, repository: str, url: str) -> None:
        config = {"url": url, "secret": SECRET, "content_type": "json"}
        hook = {"name": "web", "type": "gitea", "active": True, "events": ["issues", "push", "pull_request"]}
        self.send("POST", f"/repos/{repository}/hooks", config=config, **hook)

    def open_issue(self, repository: str, title: str) -> None:
        self.send("POST", f"/repos/{repository}/issues", title=title)


class EmulatedGithub(Forge):
    def push(self, repository: str, branch: str, **file: str) -> str:
        head = self.send("GET", f"/repos/{repository}/branches/main")["commit"]["sha"]
        self.send("POST", f"/repos/{repository}/git/refs", ref=f"refs/heads/{branch}", sha=head)
        return self.send("PUT", f"/repos/{repository}/contents/a.txt", branch=branch, **file)["commit"]["sha"]


class RealGitea(Forge):
    def push(self, repository: str, branch: str, **file: str) -> str:
        path = f"/repos/{repository}/contents/a.txt"
        return self.send("POST", path, new_branch=branch, **file)["commit"]["sha"]


@pytest.fixture(scope="module")
def emulator(tmp_path_factory) -> Iterator[EmulatedGithub]:
    with Emulator("github", tmp_path_factory.mktemp("emulator"), github_seed()) as server:
        yield EmulatedGithub(server.url, ALICE)


@pytest.fixture(scope="module")
def gitea() -> Iterator[RealGitea]:
    with Gitea() as server:
        yield RealGitea(server.api_url, server.token)


@pytest.fixture(params=["emulator", "gitea"])
def forge(request) -> Forge:
    return request.getfixturevalue(request.param)


def deploy(folder, forge: Forge, **env: str) -> Deployment:
    return Deployment(folder, EVENTS_ENV | {"AUTOMATON_GITHUB_BASE_URL": forge.url} | env)


def assert_an_issue_a_push_and_a_pull_request_arrive(forge, repository, account, subscribers):
    forge.open_issue(repository, "Café is closed")
    commit = forge.push(repository, "topic", message="Add a", content=base64.b64encode(b"a").decode())
    forge.send("POST", f"/repos/{repository}/pulls", title="Open it", head="topic", base="main")

    [issue] = subscribers["issue_opened"].wait_for()
    assert issue["data"]["issue"]["title"] == "Café is closed"
    [pull] = subscribers["pull_request_opened"].wait_for()
    assert pull["data"]["pull_request"]["head"] == {"ref": "topic", "sha": commit}
    pushes = subscribers["push"].events
    [push] = eventually(lambda: [it for it in pushes() if it["data"]["after"] == commit], what="the push")
    assert push["data"]["ref"] == "refs/heads/topic"
    for trigger, event in zip(TRIGGERS, (issue, push, pull), strict=True):
        assert event["type"] == f"github.{trigger}"
        assert (event["entity_id"], event["connected_account_id"]) == ("u1", account)
        assert event["data"]["repository"]["full_name"] == repository


def test_a_users_own_issue_push_and_pull_request_arrive_signed(tmp_path, forge, endpoint):
    with deploy(tmp_path, forge) as app:
        repository = forge.new_repository("own")
        forge.add_hook(repository, shared_hook(app))
        account = app.connect("github", "u1", forge.token)
        subscribers = {
            trigger: subscribe(app, endpoint, f"github.{trigger}", connected_account_id=account)
            for trigger in TRIGGERS
        }
        assert_an_issue_a_push_and_a_pull_request_arrive(forge, repository, account, subscribers)


def test_subscriptions_share_the_hook_that_they_create_and_the_last_removes_it(tmp_path, forge, endpoint):
    env = {"AUTOMATON_GITHUB_WEBHOOK_SECRET": ""}
    if isinstance(forge, RealGitea):
        # Gitea wants a hook's type, a field that GitHub does not allow.
        github = yaml.safe_load((CHECKOUT / "catalog/toolkits/github.yaml").read_text())
        github["webhook"]["register"]["create"]["body"]["type"] = "gitea"
        env |= catalog_env(tmp_path, github)
    with deploy(tmp_path, forge, **env) as app:
        repository, account = forge.new_repository("managed"), app.connect("github", "u1", forge.token)
        request = {"connected_account_id": account, "resource": repository, "create_hook": True}
        subscribers = {it: subscribe(app, endpoint, f"github.{it}", **request) for it in TRIGGERS}
        [hook] = app.rpc("Triggers.ListHooks")["hooks"]
        assert_an_issue_a_push_and_a_pull_request_arrive(forge, repository, account, subscribers)

        for subscriber in subscribers.values():
            [registered] = forge.send("GET", f"/repos/{repository}/hooks")
            assert registered["config"]["url"] == hook["url"]
            app.rpc("Triggers.DeleteSubscription", subscription_id=subscriber.id)
        eventually(lambda: forge.send("GET", f"/repos/{repository}/hooks") == [], what="the hook's removal")


def test_a_hook_that_the_provider_refuses_leaves_nothing_behind(tmp_path, gitea, endpoint):
    with deploy(tmp_path, gitea) as app:
        account = app.connect("github", "u1", gitea.token)
        request = {"connected_account_id": account, "resource": "alice/missing", "create_hook": True}
        with pytest.raises(RpcError, match="404"):
            subscribe(app, endpoint, "github.push", **request)
        assert not app.rpc("Triggers.ListHooks").get("hooks")
        assert not app.rpc("Triggers.ListSubscriptions").get("subscriptions")


def test_projects_that_watch_different_private_repositories_never_see_each_others_events(tmp_path, emulator):
    users = {"alice": emulator, "bob": EmulatedGithub(emulator.url, BOB)}
    repositories = {name: user.new_repository("diary") for name, user in users.items()}
    with deploy(tmp_path, emulator) as app, Recorder(accept) as endpoint:
        keys, watching = {}, {}
        for name, user in users.items():
            user.add_hook(repositories[name], shared_hook(app))
            key = keys[name] = app.rpc("Admin.CreateProject", name=name)["apiKey"]
            # Both projects use the same entity id, and each also asks for the other's repository.
            account = app.connect("github", "u1", user.token, key)
            for owner, resource in [*repositories.items(), ("sender", "")]:
                watching[name, owner] = subscribe(
                    app, endpoint, "github.issue_opened", key, connected_account_id=account, resource=resource
                )
        for name, user in users.items():
            user.open_issue(repositories[name], f"Only for {name}")
        for name in users:
            watching[name, name].wait_for()

        for name, other in [("alice", "bob"), ("bob", "alice")]:
            settle(app, keys[name])
            for route in (name, "sender"):
                titles = [event["data"]["issue"]["title"] for event in watching[name, route].events()]
                assert titles == [f"Only for {name}"]
            assert watching[name, other].requests() == []

            listed = app.rpc("Triggers.ListDeliveries", keys[name])["deliveries"]
            assert sorted(it["subscriptionId"] for it in listed) == sorted(
                watching[name, route].id for route in (name, "sender")
            )
            assert not app.rpc("Triggers.ListPosts", keys[name]).get("posts")
            with pytest.raises(RpcError) as refusal:
                app.rpc("Triggers.GetDelivery", keys[other], delivery_id=listed[0]["id"])
            assert refusal.value.reason == "ERROR_REASON_NOT_FOUND"
