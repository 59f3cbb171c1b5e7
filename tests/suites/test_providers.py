"""Bundled toolkits connect to the emulated providers and do real work there."""

import base64
from contextlib import ExitStack
from html.parser import HTMLParser
from urllib.parse import urljoin

import httpx
import pytest

from harness.automaton import Deployment
from harness.emulator import Emulator

ALICE, BOB = "alice@example.com", "bob@example.com"
CLIENT_ID, CLIENT_SECRET = "automaton", "client-secret"
# The emulated service, and the paths of its authorization and token endpoints.
OAUTH = {
    "slack": ("slack", "/oauth/v2/authorize", "/api/oauth.v2.access"),
    "gmail": ("google", "/o/oauth2/v2/auth", "/oauth2/token"),
    "google_calendar": ("google", "/o/oauth2/v2/auth", "/oauth2/token"),
    "linear": ("linear", "/oauth/authorize", "/oauth/token"),
}


@pytest.fixture(scope="module")
def app(tmp_path_factory):
    folder = tmp_path_factory.mktemp("providers")
    app = Deployment(folder)
    callback = f"{app.url()}/oauth/callback"
    clients = [
        {
            "client_id": CLIENT_ID,
            "client_secret": CLIENT_SECRET,
            "name": "Automaton",
            "redirect_uris": [callback],
        }
    ]
    users = [{"name": "alice", "email": ALICE}, {"name": "bob", "email": BOB}]
    seeds = {
        "slack": {"users": users, "oauth_apps": clients, "strict_scopes": True},
        "google": {"users": users, "oauth_clients": clients},
        "linear": {"users": users, "oauth_apps": clients, "strict_scopes": True},
        "stripe": {},
    }
    with ExitStack() as stack:
        urls = {
            name: stack.enter_context(Emulator(name, folder, {name: seed})).url
            for name, seed in seeds.items()
        }
        env = app.servers[0].env
        env["AUTOMATON_STRIPE_BASE_URL"] = urls["stripe"]
        for toolkit, (service, authorization, token) in OAUTH.items():
            settings = {
                "BASE_URL": urls[service],
                "AUTHORIZATION_URL": urls[service] + authorization,
                "TOKEN_URL": urls[service] + token,
                "CLIENT_ID": CLIENT_ID,
                "CLIENT_SECRET": CLIENT_SECRET,
            }
            env |= {f"AUTOMATON_{toolkit.upper()}_{name}": value for name, value in settings.items()}
        yield stack.enter_context(app)


class Forms(HTMLParser):
    """A page's forms, each with its action, its fields and its text."""

    def __init__(self, html):
        super().__init__()
        self.forms = []
        self.feed(html)

    def handle_starttag(self, tag, attrs):
        attrs = dict(attrs)
        if tag == "form":
            self.forms.append({"action": attrs.get("action", ""), "fields": {}, "text": ""})
        elif tag == "input":
            self.forms[-1]["fields"][attrs["name"]] = attrs.get("value", "")

    def handle_data(self, data):
        if self.forms:
            self.forms[-1]["text"] += data


def press(browser, page, label):
    form = next(form for form in Forms(page.text).forms if label in form["text"])
    # httpx leaves the media type off a form with no fields, and a browser does not.
    headers = {"content-type": "application/x-www-form-urlencoded"}
    action = urljoin(str(page.url), form["action"])
    return browser.post(action, data=form["fields"], headers=headers).raise_for_status()


class Account:
    def __init__(self, app, account_id):
        self.app, self.id = app, account_id
        found = app.rpc("Connections.GetConnectedAccount", connected_account_id=account_id)
        self.record = found["connectedAccount"]
        assert self.record["status"] == "ACCOUNT_STATUS_ACTIVE", self.record

    def __call__(self, tool, **arguments):
        return self.app.result(f"{self.record['toolkit']}.{tool}", arguments, connected_account_id=self.id)

    def items(self, tool, **arguments):
        return self(tool, **arguments)["items"]

    def unsuccessful(self, tool, **arguments):
        response = self.app.call(f"{self.record['toolkit']}.{tool}", arguments, connected_account_id=self.id)
        assert response["status"] != "CALL_STATUS_SUCCEEDED", response
        return response


def sign_in(app, toolkit, email):
    begun = app.rpc("Connections.InitiateConnection", toolkit=toolkit, entity_id=email, auth_scheme="oauth2")
    with httpx.Client(follow_redirects=True, trust_env=False, timeout=60) as browser:
        consent = press(browser, browser.get(begun["redirectUrl"]), "Continue to")
        press(browser, consent, email)
    return Account(app, begun["connectedAccount"]["id"])


def test_slack_connects_by_oauth_and_holds_a_conversation(app):
    slack = sign_in(app, "slack", BOB)
    assert slack.record["identity"]["name"] == "bob"
    assert "chat:write" in slack.record["scopes"]

    channel = slack("create_channel", name="launch")["id"]
    alice = slack("find_user_by_email", email=ALICE)["id"]
    slack("invite_to_channel", channel=channel, users=alice)
    assert set(slack.items("list_channel_members", channel=channel)) == {
        alice,
        slack.record["identity"]["id"],
    }

    ts = slack("send_message", channel=channel, text="Ship it & tell José?")["ts"]
    slack("reply_in_thread", channel=channel, thread_ts=ts, text="Shipped")
    thread = slack.items("list_thread_replies", channel=channel, ts=ts)
    assert [message["text"] for message in thread] == ["Ship it & tell José?", "Shipped"]
    assert {message["user"] for message in thread} == {slack.record["identity"]["id"]}

    slack("add_reaction", channel=channel, ts=ts, emoji="rocket")
    assert [it["name"] for it in slack("get_reactions", channel=channel, ts=ts)["reactions"]] == ["rocket"]

    slack("send_message", channel=channel, text="Next up")
    first = slack("list_messages", channel=channel, limit=1)
    second = slack("list_messages", channel=channel, limit=1, page_token=first["next_page_token"])
    assert [first["items"][0]["text"], second["items"][0]["ts"]] == ["Next up", ts]

    # Slack says no inside a 200.
    refusal = slack.unsuccessful("send_message", channel="C000MISSING", text="Anyone?")
    assert "channel_not_found" in refusal["error"]["message"]


def leaves(part):
    return [leaf for child in part["parts"] for leaf in leaves(child)] if part.get("parts") else [part]


def test_gmail_connects_by_oauth_sends_mail_and_reads_it_back_as_text(app):
    gmail = sign_in(app, "gmail", BOB)
    assert gmail.record["identity"]["name"] == BOB

    text, picture = "The figures are attached. Grüße!", bytes(range(256))
    attachment = {
        "name": "chart.png",
        "media_type": "image/png",
        "base64": base64.b64encode(picture).decode(),
    }
    sent = gmail(
        "send_email", email={"to": [ALICE], "subject": "Figures", "text": text, "attachments": [attachment]}
    )
    assert [it["id"] for it in gmail.items("list_messages", query="subject:Figures")] == [sent["id"]]

    payload = gmail("get_message", message_id=sent["id"])["payload"]
    headers = {header["name"]: header["value"] for header in payload["headers"]}
    assert ALICE in headers["To"] and headers["Subject"] == "Figures"
    bodies = {part["mimeType"]: part["body"] for part in leaves(payload)}
    assert bodies["text/plain"]["data"].strip() == text
    assert "data" not in bodies["image/png"]
    file = gmail("get_attachment", message_id=sent["id"], attachment_id=bodies["image/png"]["attachmentId"])
    assert base64.urlsafe_b64decode(file["data"] + "==") == picture

    reply = {"to": [ALICE], "subject": "Figures", "text": "One more thing."}
    draft = gmail("create_draft", email=reply, thread_id=sent["threadId"])["id"]
    assert gmail("get_draft", draft_id=draft)["message"]["payload"]["body"]["data"].strip() == reply["text"]
    gmail("send_draft", draft_id=draft)
    thread = gmail("get_thread", thread_id=sent["threadId"])["messages"]
    assert {leaves(it["payload"])[0]["body"]["data"].strip() for it in thread} == {text, reply["text"]}

    label = gmail("create_label", name="Reports")["id"]
    gmail("modify_message_labels", message_id=sent["id"], add_label_ids=[label])
    assert [it["id"] for it in gmail.items("list_messages", label_ids=[label])] == [sent["id"]]
    assert "TRASH" in gmail("trash_message", message_id=sent["id"])["labelIds"]


def test_calendar_connects_by_oauth_books_an_hour_and_frees_it(app):
    calendar = sign_in(app, "google_calendar", BOB)
    assert calendar.record["identity"]["name"] == BOB
    day = {"time_min": "2030-01-07T00:00:00Z", "time_max": "2030-01-08T00:00:00Z"}
    start, end = "2030-01-07T09:00:00Z", "2030-01-07T10:00:00Z"

    def busy():
        return calendar("get_free_busy", calendars=[{"id": "primary"}], **day)["calendars"]["primary"]["busy"]

    event = calendar(
        "create_event", summary="Review", start_time=start, end_time=end, attendees=[{"email": ALICE}]
    )
    (listed,) = calendar.items("list_events", **day)
    assert (listed["id"], listed["summary"], listed["start"]["dateTime"]) == (event["id"], "Review", start)
    assert [attendee["email"] for attendee in event["attendees"]] == [ALICE]
    assert busy() == [{"start": start, "end": end}]

    calendar("delete_event", event_id=event["id"], confirm=True)
    assert calendar.items("list_events", **day) == []
    assert busy() == []


def test_linear_connects_by_oauth_and_takes_an_issue_to_done(app):
    linear = sign_in(app, "linear", BOB)
    assert linear.record["identity"]["name"] == BOB

    team = linear.items("list_teams")[0]["id"]
    bob = linear("get_current_user")["id"]
    issue = linear("create_issue", team_id=team, title="Export is slow", assignee_id=bob)["identifier"]
    assert [it["identifier"] for it in linear.items("list_issues", title_contains="Export is")] == [issue]

    linear("create_comment", issue=issue, body='It was the "totals" query.')
    assert [it["body"] for it in linear.items("list_comments", issue=issue)] == ['It was the "totals" query.']

    done = next(it for it in linear.items("list_workflow_states", team_id=team) if it["type"] == "completed")
    linear("update_issue", issue=issue, state_id=done["id"])
    found = linear("get_issue", issue=issue)
    assert (found["title"], found["state"]["name"], found["assignee"]["id"]) == (
        "Export is slow",
        done["name"],
        bob,
    )

    # GraphQL says no in a list of errors.
    refusal = linear.unsuccessful("update_issue", issue="NONE-1", title="Lost")
    assert "not found" in refusal["error"]["message"].lower()


def test_stripe_connects_by_key_and_takes_a_payment_only_once_confirmed(app):
    stripe = Account(app, app.connect("stripe", BOB, "sk_test_emulated"))

    customer = stripe("create_customer", name="Acme & Co", email=ALICE, metadata={"plan": "team"})["id"]
    assert stripe("get_customer", customer=customer)["metadata"] == {"plan": "team"}
    assert [it["name"] for it in stripe.items("list_customers", email=ALICE)] == ["Acme & Co"]

    payment = stripe("create_payment_intent", amount=2500, currency="usd", customer=customer)["id"]
    held = stripe.unsuccessful("confirm_payment_intent", payment_intent=payment)
    assert held["status"] == "CALL_STATUS_NEEDS_CONFIRMATION"
    assert stripe.items("list_charges", customer=customer) == []
    assert stripe("confirm_payment_intent", payment_intent=payment, confirm=True)["status"] == "succeeded"
    assert [it["amount"] for it in stripe.items("list_charges", customer=customer)] == [2500]

    product = stripe("create_product", name="Seat")["id"]
    price = stripe("create_price", product=product, unit_amount=900, currency="usd")["id"]
    order = {"line_items": [{"price": price, "quantity": 3}], "success_url": f"{app.url()}/paid"}
    session = stripe("create_checkout_session", mode="payment", customer=customer, **order)["id"]
    assert stripe("get_checkout_session", session=session)["status"] == "open"
