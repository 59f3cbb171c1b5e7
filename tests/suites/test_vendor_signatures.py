"""Each bundled webhook takes posts signed as its vendor's SDK or documentation says."""

import hmac
import json
import time
import uuid

import pytest
import yaml

from harness.automaton import HTTP, Deployment
from harness.events import EVENTS_ENV, outcome, subscribe
from harness.process import CHECKOUT

SECRET = "whsec_dGVzdC13ZWJob29rLXNlY3JldA"


def mac(secret: str, message: bytes, digest: str = "sha256") -> str:
    return hmac.digest(secret.encode(), message, digest).hex()


# From the secret, the body, the time and the delivery's id.
HEADERS = {
    "bitbucket": lambda secret, body, _, id: {
        "X-Hub-Signature": f"sha256={mac(secret, body)}",
        "X-Event-Key": "repo:push",
        "X-Request-UUID": id,
    },
    "github": lambda secret, body, _, id: {
        "X-Hub-Signature-256": f"sha256={mac(secret, body)}",
        "X-GitHub-Event": "issues",
        "X-GitHub-Delivery": id,
    },
    "gitlab": lambda secret, _body, _, id: {"X-Gitlab-Token": secret, "Idempotency-Key": id},
    "intercom": lambda secret, body, *_: {"X-Hub-Signature": f"sha1={mac(secret, body, 'sha1')}"},
    "jira": lambda secret, body, _, id: {
        "X-Hub-Signature": f"sha256={mac(secret, body)}",
        "X-Atlassian-Webhook-Identifier": id,
    },
    "linear": lambda secret, body, _, id: {"Linear-Signature": mac(secret, body), "Linear-Delivery": id},
    # PagerDuty and Stripe list one signature for each secret that is in use.
    "pagerduty": lambda secret, body, *_: {
        "X-PagerDuty-Signature": f"v1={mac('retiring', body)},v1={mac(secret, body)}"
    },
    "sentry": lambda secret, body, now, id: {
        "Sentry-Hook-Signature": mac(secret, body),
        "Sentry-Hook-Resource": "issue",
        "Sentry-Hook-Timestamp": str(now),
        "Request-ID": id,
    },
    "slack": lambda secret, body, now, _: {
        "X-Slack-Signature": f"v0={mac(secret, b'v0:%d:%b' % (now, body))}",
        "X-Slack-Request-Timestamp": str(now),
    },
    "stripe": lambda secret, body, now, _: {
        "Stripe-Signature": ",".join(
            [f"t={now}", *(f"v1={mac(it, b'%d.%b' % (now, body))}" for it in ("retiring", secret)), "v0=00"]
        )
    },
}
# A trigger, and the least payload that fires it, from the time and the delivery's id.
EVENTS = {
    "bitbucket": ("push", lambda *_: {"push": {"changes": [{"forced": False}]}}),
    "github": ("issue_opened", lambda *_: {"action": "opened", "issue": {"number": 1}}),
    "gitlab": ("issue_opened", lambda *_: {"object_kind": "issue", "object_attributes": {"action": "open"}}),
    "intercom": ("conversation_started", lambda _, id: {"id": id, "topic": "conversation.user.created"}),
    "jira": ("issue_created", lambda *_: {"webhookEvent": "jira:issue_created"}),
    "linear": (
        "issue_created",
        lambda now, _: {"type": "Issue", "action": "create", "webhookTimestamp": now * 1000},
    ),
    "pagerduty": (
        "incident_triggered",
        lambda _, id: {"event": {"id": id, "event_type": "incident.triggered"}},
    ),
    "sentry": ("issue_created", lambda *_: {"action": "created", "data": {"issue": {"id": "1"}}}),
    "slack": (
        "app_mentioned",
        lambda _, id: {"event_id": id, "type": "event_callback", "event": {"type": "app_mention"}},
    ),
    "stripe": ("payment_succeeded", lambda _, id: {"id": id, "type": "payment_intent.succeeded"}),
}


@pytest.fixture(scope="module")
def app(tmp_path_factory):
    with Deployment(tmp_path_factory.mktemp("signatures"), EVENTS_ENV) as app:
        yield app


def new_hook(app, vendor):
    return app.rpc("Triggers.CreateHook", toolkit=vendor, secret=SECRET)["hook"]


def signed(vendor, id, secret=SECRET, age=0, payload=None):
    now = int(time.time()) - age
    # Spacing and a non-ASCII letter, which a parsed and rewritten body would not keep.
    body = json.dumps(
        payload or EVENTS[vendor][1](now, id) | {"note": "é"}, indent=1, ensure_ascii=False
    ).encode()
    return {
        "content": body,
        "headers": HEADERS[vendor](secret, body, now, id) | {"Content-Type": "application/json"},
    }


def test_every_bundled_webhook_is_covered_here():
    files = (CHECKOUT / "catalog/toolkits").glob("*.yaml")
    assert {it.stem for it in files if "webhook" in yaml.load(it.read_text(), yaml.CSafeLoader)} == set(
        HEADERS
    )


@pytest.mark.parametrize("vendor", HEADERS)
def test_a_signed_post_is_delivered_and_its_retry_is_a_duplicate(app, endpoint, vendor):
    hook, trigger = new_hook(app, vendor), f"{vendor}.{EVENTS[vendor][0]}"
    subscriber = subscribe(app, endpoint, trigger, hook_id=hook["id"])
    first, second = str(uuid.uuid4()), str(uuid.uuid4())
    answers = [outcome(HTTP.post(hook["url"], **signed(vendor, id))) for id in (first, first, second)]
    assert answers == ["accepted", "duplicate", "accepted"]
    assert [event["type"] for event in subscriber.wait_for(2)] == [trigger, trigger]


@pytest.mark.parametrize("vendor", HEADERS)
def test_another_secret_is_refused(app, vendor):
    assert HTTP.post(new_hook(app, vendor)["url"], **signed(vendor, "1", "another-secret")).status_code == 401


# GitLab's token does not cover the body.
@pytest.mark.parametrize("vendor", sorted(set(HEADERS) - {"gitlab"}))
def test_a_changed_body_is_refused(app, vendor):
    request = signed(vendor, "1")
    request["content"] += b" "
    assert HTTP.post(new_hook(app, vendor)["url"], **request).status_code == 401


@pytest.mark.parametrize("vendor", ["slack", "stripe"])
def test_a_post_signed_long_ago_is_refused(app, vendor):
    assert HTTP.post(new_hook(app, vendor)["url"], **signed(vendor, "1", age=600)).status_code == 401


def test_slacks_challenge_is_echoed(app):
    request = signed("slack", "1", payload={"type": "url_verification", "challenge": "abc"})
    assert HTTP.post(new_hook(app, "slack")["url"], **request).json() == {"challenge": "abc"}
