"""Both ends of an event's way: posts as GitHub signs them, and subscribers that verify what arrives."""

import hmac
import json
import uuid
from dataclasses import dataclass

import httpx
from standardwebhooks import Webhook

from harness.automaton import HTTP, Deployment, Json
from harness.process import eventually
from harness.recorder import Recorder, Reply, Request, json_reply

SECRET = "test-webhook-secret"
EVENTS_ENV = {"AUTOMATON_GITHUB_WEBHOOK_SECRET": SECRET, "AUTOMATON_EGRESS_ALLOW": "127.0.0.1/32"}
REPOSITORY = "acme/platform"


def accept(_: Request) -> Reply:
    return Reply(204, {}, b"")


def generous_github(request: Request) -> Reply:
    """Takes any key as alice's, and lets her read every repository."""
    return json_reply({"id": 1, "login": "alice"} if request.path == "/user" else {"private": True})


def issue_opened(number: int, repository: str = REPOSITORY, private: bool = False) -> Json:
    return {
        "action": "opened",
        "issue": {"number": number, "title": f"Café {number}"},
        "repository": {"full_name": repository, "private": private},
        "sender": {"id": 1, "login": "alice"},
    }


def github_headers(body: bytes, event: str, delivery: str, secret: str = SECRET) -> dict[str, str]:
    return {
        "content-type": "application/json",
        "x-github-event": event,
        "x-github-delivery": delivery,
        "x-hub-signature-256": f"sha256={hmac.digest(secret.encode(), body, 'sha256').hex()}",
    }


def shared_hook(app: Deployment, replica: int = 0) -> str:
    return f"{app.url('triggers', replica)}/webhooks/github"


def post(
    url: str, payload: Json, event: str = "issues", delivery: str | None = None, secret: str = SECRET
) -> httpx.Response:
    body = json.dumps(payload, ensure_ascii=False).encode()
    return HTTP.post(
        url, content=body, headers=github_headers(body, event, delivery or str(uuid.uuid4()), secret)
    )


def outcome(response: httpx.Response) -> str:
    assert response.is_success, response.text
    return str(response.json()["status"])


def settle(app: Deployment, token: str | None = None, timeout: float = 30) -> None:
    """Waits until nothing more is on its way to a project, so that a test can say what did not arrive."""

    def is_settled() -> bool:
        shared = app.rpc("Triggers.GetEventCounts", app.key("operator"))
        own = app.rpc("Triggers.GetEventCounts", token)
        counts = [shared.get("posts", {}), own.get("posts", {}), own.get("deliveries", {})]
        return not any(count for each in counts for name, count in each.items() if "PENDING" in name.upper())

    eventually(is_settled, timeout, "every post to be routed and every delivery to end")


@dataclass
class Subscriber:
    """A subscription with a path of its own at `endpoint`."""

    endpoint: Recorder
    path: str
    id: str
    secret: str
    cursor: str

    def requests(self) -> list[Request]:
        return [request for request in self.endpoint.requests if request.path == self.path]

    def events(self) -> list[Json]:
        """What has arrived, each verified by the Standard Webhooks library."""
        webhook = Webhook(self.secret)
        return [webhook.verify(request.body, request.headers) for request in self.requests()]

    def wait_for(self, count: int = 1, timeout: float = 30) -> list[Json]:
        eventually(lambda: len(self.requests()) >= count, timeout, f"{count} deliveries")
        return self.events()

    def issue_numbers(self) -> list[int]:
        return sorted(event["data"]["issue"]["number"] for event in self.events())


def subscribe(
    app: Deployment, endpoint: Recorder, trigger: str, token: str | None = None, **request: object
) -> Subscriber:
    path = f"/{uuid.uuid4()}"
    made = app.rpc("Triggers.CreateSubscription", token, trigger=trigger, url=endpoint.url + path, **request)
    return Subscriber(endpoint, path, made["subscription"]["id"], made["signingSecret"], made["cursor"])


def watch_issues(
    app: Deployment, endpoint: Recorder, repository: str = REPOSITORY, token: str | None = None
) -> Subscriber:
    """For a deployment whose GitHub is `generous_github`."""
    account = app.connect("github", f"user-{uuid.uuid4()}", "any-key", token)
    return subscribe(
        app, endpoint, "github.issue_opened", token, connected_account_id=account, resource=repository
    )
