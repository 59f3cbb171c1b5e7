"""GitHub's sample payloads, from `@octokit/webhooks-examples`."""

import json
from collections import Counter

import yaml

from harness.automaton import Deployment
from harness.events import outcome, post, settle, subscribe
from harness.process import CHECKOUT, TOOLS

EXAMPLES = TOOLS / "npm/node_modules/@octokit/webhooks-examples/api.github.com/index.json"
# By event and action. No other pair may fire a trigger.
TRIGGER_OF = {
    ("issues", "opened"): "issue_opened",
    ("issue_comment", "created"): "issue_comment_created",
    ("pull_request", "opened"): "pull_request_opened",
    ("pull_request", "synchronize"): "pull_request_updated",
    ("pull_request", "edited"): "pull_request_updated",
    ("pull_request", "reopened"): "pull_request_updated",
    ("pull_request", "ready_for_review"): "pull_request_ready",
    ("pull_request", "closed"): "pull_request_closed",
    ("pull_request_review", "submitted"): "pull_request_review_submitted",
    ("pull_request_review_comment", "created"): "pull_request_review_comment_created",
    ("push", None): "push",
    ("workflow_run", "completed"): "workflow_run_completed",
}
# GitHub's OpenAPI description has both.
IN_NO_EXAMPLE = {
    "issue_comment_created.issue.pull_request.html_url",
    "pull_request_review_comment_created.comment.in_reply_to_id",
}
TYPES = {"string": str, "integer": int, "boolean": bool}


def declared_part(value, shape):
    if value is None:
        return None
    if isinstance(shape, dict):
        return {name: declared_part(value[name], inner) for name, inner in shape.items() if name in value}
    if isinstance(shape, list):
        return [declared_part(item, shape[0]) for item in value]
    assert type(value) is TYPES[shape]
    return value


def paths(value, prefix=""):
    if isinstance(value, dict):
        return {path for name, inner in value.items() for path in paths(inner, f"{prefix}.{name}")}
    return {path for item in value for path in paths(item, prefix)} if isinstance(value, list) else {prefix}


def canonical(value):
    return json.dumps(value, sort_keys=True)


def test_every_example_fires_the_right_trigger_or_none_with_exactly_the_declared_fields(
    tmp_path, events_env, endpoint
):
    triggers = yaml.safe_load((CHECKOUT / "catalog/toolkits/github.yaml").read_text())["triggers"]
    assert set(triggers) == set(TRIGGER_OF.values())
    expected = {name: [] for name in triggers}
    with Deployment(tmp_path, events_env) as app:
        made = app.rpc("Triggers.CreateHook", toolkit="github")
        subscribers = {
            it: subscribe(app, endpoint, f"github.{it}", hook_id=made["hook"]["id"]) for it in triggers
        }
        for event in json.loads(EXAMPLES.read_text()):
            for example in event["examples"]:
                kind = event["name"], example.get("action")
                answer = outcome(post(made["hook"]["url"], example, event["name"], secret=made["secret"]))
                assert answer == ("accepted" if kind in TRIGGER_OF else "ignored"), kind
                if name := TRIGGER_OF.get(kind):
                    expected[name].append(declared_part(example, triggers[name]["payload"]))
        settle(app)

    for name, subscriber in subscribers.items():
        delivered = [event["data"] for event in subscriber.events()]
        assert Counter(map(canonical, delivered)) == Counter(map(canonical, expected[name])), name
    # A misspelt field would be left out on both sides above.
    unseen = {
        name + path for name in triggers for path in paths(triggers[name]["payload"]) - paths(expected[name])
    }
    assert unseen == IN_NO_EXAMPLE
