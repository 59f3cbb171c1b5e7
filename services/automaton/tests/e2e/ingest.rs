//! Taking webhook posts: what is refused, what counts as a copy, and what is kept.

use automaton_db::sql;
use automaton_migrations::TRIGGERS;
use futures::future::join_all;
use serde_json::{Value, json};
use tokio::io::{AsyncBufReadExt, AsyncWriteExt, BufReader};
use tokio::net::TcpStream;

use crate::harness::{App, assert_refused, text};
use crate::notes::{each, is_stored};
use crate::webhook_posts::{
    Hook, ISSUE_OPENED, SECRET, arrived, assert_answer, caused_by, deliver_to, is_signed_by, issue,
    issues_at, outcome, settle, setup, slack_post, start,
};

const FORM: &str = "application/x-www-form-urlencoded";
const TOO_LARGE: usize = (25 << 20) + 1;

const SENSOR: &str = r#"
slug: sensor
base_url: "{provider}"
auth: { none: true }
webhook:
  signature: { scheme: hmac_sha256, header: X-Hub-Signature-256, format: "sha256={signature}" }
triggers:
  urgent:
    description: An urgent reading arrived.
    when: { payload: { kind: reading, urgent: true } }
    payload: { b: number, a: string }
  reading:
    description: A reading arrived.
    when: { payload: { kind: reading } }
    payload: { b: number, a: string }
"#;

/// The status line that answers a post which is never finished, and so cannot race with its refusal.
async fn answer_to_unfinished(app: &App, rest: &str) -> String {
    let mut socket = TcpStream::connect(app.url("triggers").trim_start_matches("http://")).await.unwrap();
    let head = "POST /webhooks/github HTTP/1.1\r\nhost: localhost\r\nx-hub-signature-256: sha256=00\r\n";
    socket.write_all(format!("{head}{rest}").as_bytes()).await.unwrap();
    BufReader::new(socket).lines().next_line().await.unwrap().unwrap()
}

/// The posts to the deployment's hooks, newest first.
async fn posts(app: &App) -> Value {
    app.operator().rpc("Triggers.ListPosts", json!({})).await["posts"].clone()
}

#[tokio::test]
async fn a_bad_post_is_refused_with_its_cause_and_never_stored() {
    let app = setup().start().await;
    let (hook, body) = (Hook::shared(&app), issue(1, "ada").to_string());
    let unsigned = app.with_token("").post("triggers", "/webhooks/github").body(body.clone());
    for (request, status, mention) in [
        (unsigned, 401, "no signature"),
        (hook.signed_by("another-secret").issues(&body), 401, "does not match"),
        (hook.issues(&body).body(format!("{body} ")), 401, "does not match"),
        (hook.signed_by("another-secret").issues("{"), 401, "does not match"),
        (hook.issues("{"), 400, "not JSON"),
        (hook.issues(""), 400, "not JSON"),
        (hook.issues("other=1").header("content-type", FORM), 400, "`payload`"),
        (Hook::at(&app, "/webhooks/absent", SECRET).issues(&body), 404, "no webhook"),
        (Hook::at(&app, "/webhooks/github/hook_absent", SECRET).issues(&body), 404, "no webhook"),
    ] {
        assert_answer(request, status, mention).await;
    }
    let declared = format!("content-length: {TOO_LARGE}\r\n\r\n");
    let streamed = format!("transfer-encoding: chunked\r\n\r\n{TOO_LARGE:x}\r\n{}", " ".repeat(TOO_LARGE));
    for rest in [declared, streamed] {
        assert_eq!(answer_to_unfinished(&app, &rest).await, "HTTP/1.1 413 Payload Too Large");
    }
    assert_eq!(posts(&app).await, json!([]));

    // A post that could not be stored is no duplicate when it comes again.
    let db = app.database(&TRIGGERS).await;
    sql("ALTER TABLE posts RENAME TO posts_away").run(&db).await.unwrap();
    assert_answer(hook.request("issues", "first", &body), 503, "database").await;
    sql("ALTER TABLE posts_away RENAME TO posts").run(&db).await.unwrap();
    assert_answer(hook.request("issues", "first", &body), 200, "accepted").await;
}

#[tokio::test]
async fn a_subscription_that_could_never_work_is_refused() {
    let (app, subscriber) = start(setup().env("AUTOMATON_EGRESS_ALLOW", "")).await;
    let (ada, other) = (app.connect("ada").await, app.new_project("other").await);
    for (field, value, reason, mention) in [
        ("url", json!(subscriber.url), "ADDRESS_NOT_ALLOWED", "AUTOMATON_EGRESS_ALLOW"),
        ("url", json!(subscriber.url.replace("http", "ftp")), "INVALID_REQUEST", "http or https"),
        ("trigger", json!("github.pus"), "INVALID_REQUEST", "did you mean github.push"),
        ("trigger", json!("slack.app_mentioned"), "INVALID_REQUEST", "not of slack"),
        ("filter", json!({ "issue.absent": "1" }), "INVALID_REQUEST", "issue.title"),
        ("connected_account_id", json!(""), "INVALID_REQUEST", "give connected_account_id"),
        ("create_hook", json!(true), "INVALID_REQUEST", "needs a resource"),
    ] {
        let mut request = json!({ "trigger": ISSUE_OPENED, "connected_account_id": ada });
        request[field] = value;
        let error = app.try_rpc("Triggers.CreateSubscription", request).await.unwrap_err();
        assert!(error.reason == reason && error.message.contains(mention), "{field}: {error:?}");
    }
    let foreign = json!({ "trigger": ISSUE_OPENED, "connected_account_id": ada });
    assert_eq!(other.try_rpc("Triggers.CreateSubscription", foreign).await.unwrap_err().reason, "NOT_FOUND");
    assert_refused(&app.call("ada", ISSUE_OPENED, json!({})).await, "UNKNOWN_TOOL", ISSUE_OPENED);
    assert_eq!(app.rpc("Triggers.ListSubscriptions", json!({})).await["subscriptions"], json!([]));
    assert!(subscriber.seen("*").is_empty() && app.provider.calls().is_empty());
}

#[tokio::test]
async fn a_post_counts_once_in_either_encoding_and_under_either_secret_of_a_rotation() {
    let (mut app, subscriber) = start(setup().env("AUTOMATON_GITHUB_PREVIOUS_WEBHOOK_SECRET", "older")).await;
    deliver_to(&app, &subscriber, "ada", caused_by(&app.connect("ada").await)).await;
    let (hook, body) = (Hook::shared(&app), issue(1, "ada").to_string());

    let answers = join_all((0..20).map(|_| outcome(hook.request("issues", "first", &body)))).await;
    let count = |word: &str| answers.iter().filter(|answer| answer.0 == 200 && answer.1 == word).count();
    assert_eq!((count("accepted"), count("duplicate")), (1, 19));

    let mut payload = issue(2, "ada");
    payload["issue"]["title"] = "c++ & é=100%".into();
    let encoded: String = url::form_urlencoded::byte_serialize(payload.to_string().as_bytes()).collect();
    let form = hook.issues(&format!("payload={encoded}")).header("content-type", FORM);
    assert_answer(form, 200, "accepted").await;
    hook.signed_by("older").post(issue(3, "ada")).await;
    settle(&app).await;
    assert_eq!(issues_at(&subscriber, "ada"), [1, 2, 3]);
    assert!(arrived(&subscriber, "ada").iter().any(|seen| seen.json()["data"]["issue"] == payload["issue"]));

    app.env.remove("AUTOMATON_GITHUB_PREVIOUS_WEBHOOK_SECRET");
    app.restart().await.unwrap();
    let hook = Hook::shared(&app);
    assert_answer(hook.request("issues", "first", &body), 200, "duplicate").await;
    assert_answer(hook.signed_by("older").issues(&body), 401, "does not match").await;
}

#[tokio::test]
async fn the_first_matching_trigger_wins_and_signatures_cover_the_exact_bytes() {
    let (app, subscriber) = start(setup().toolkit(SENSOR)).await;
    let hook = Hook::own(&app, "sensor").await;
    let to = |trigger: &str| json!({ "trigger": trigger, "hook_id": hook.id });
    let urgent = deliver_to(&app, &subscriber, "urgent", to("sensor.urgent")).await;
    deliver_to(&app, &subscriber, "reading", to("sensor.reading")).await;

    let both = r#"{"kind": "reading", "urgent": true, "b": 1.0, "a": "é"}"#;
    assert_answer(hook.issues(both), 200, "accepted").await;
    // This provider has no delivery ids, so an equal body is a copy.
    assert_answer(hook.issues(both), 200, "duplicate").await;
    assert_answer(hook.issues(r#"{"kind": "reading", "b": 9007199254740993}"#), 200, "accepted").await;
    settle(&app).await;

    for (name, data) in [("urgent", r#"{"b":1.0,"a":"é"}"#), ("reading", r#"{"b":9007199254740993}"#)] {
        let seen = arrived(&subscriber, name);
        assert_eq!(seen.len(), 1, "{seen:?}");
        assert!(String::from_utf8_lossy(&seen[0].body).contains(data), "{seen:?}");
        assert_eq!(is_signed_by(&seen[0], &urgent.secret), name == "urgent");
    }
}

#[tokio::test]
async fn slacks_handshake_is_answered_only_when_it_is_signed_and_fresh() {
    let app = setup().start().await;
    let handshake = json!({ "type": "url_verification", "challenge": "say-this-back" });
    assert_answer(slack_post(&app, SECRET, 0, &handshake), 200, "say-this-back").await;
    assert_answer(slack_post(&app, "another-secret", 0, &handshake), 401, "does not match").await;
    for age in [400, -400] {
        assert_answer(slack_post(&app, SECRET, age, &handshake), 401, "five minutes").await;
    }
    assert_eq!(posts(&app).await, json!([]));

    // A retry is signed anew, and keeps its event id.
    let event = json!({ "type": "event_callback", "event_id": "Ev1", "event": { "type": "app_mention" } });
    assert_answer(slack_post(&app, SECRET, 200, &event), 200, "accepted").await;
    assert_answer(slack_post(&app, SECRET, 0, &event), 200, "duplicate").await;
}

#[tokio::test]
async fn every_post_can_be_inspected_and_nothing_undeclared_is_stored_or_delivered() {
    let (app, subscriber) = start(setup()).await;
    let ada = app.connect("ada").await;
    deliver_to(&app, &subscriber, "ada", caused_by(&ada)).await;
    let hook = Hook::shared(&app);
    for (event, action, sender, status) in [
        ("issues", "opened", "ada", "accepted"),
        ("issues", "opened", "eve", "accepted"),
        ("issues", "closed", "ada", "ignored"),
        // The header is not signed, so it alone must not choose the trigger.
        ("push", "opened", "ada", "ignored"),
    ] {
        let mut payload = issue(1, sender);
        payload["action"] = action.into();
        payload["issue"]["node_id"] = "undeclared-value".into();
        let delivery = format!("{event}-{action}-{sender}");
        assert_answer(hook.request(event, &delivery, &payload.to_string()), 200, status).await;
    }
    settle(&app).await;

    let seen = arrived(&subscriber, "ada");
    assert_eq!(seen.len(), 1);
    let body = seen[0].json();
    let expected = json!({
        "id": seen[0].header("webhook-id"),
        "type": ISSUE_OPENED,
        "timestamp": text(&body, "/timestamp"),
        "entity_id": "ada",
        "connected_account_id": ada,
        "data": {
            "action": "opened",
            "issue": { "number": 1, "title": "It crashes" },
            "repository": { "full_name": "oak/app" },
            "sender": { "login": "ada" },
        },
    });
    assert_eq!(body, expected);
    assert!(is_stored(&app, "issues-closed-ada") && !is_stored(&app, "undeclared-value"));

    let listed = posts(&app).await;
    assert_eq!(
        each(&listed, "providerDeliveryId"),
        ["push-opened-ada", "issues-closed-ada", "issues-opened-eve", "issues-opened-ada"]
    );
    assert_eq!(listed[1]["summary"], "X-GitHub-Event=issues action=closed");
    assert_eq!(listed[2]["outcome"], "POST_OUTCOME_NO_SUBSCRIBER");
    assert_eq!(listed[2]["senderId"], "id-eve");
    assert_eq!(
        app.operator().rpc("Triggers.GetEventCounts", json!({})).await["posts"],
        json!({ "POST_OUTCOME_ROUTED": 1, "POST_OUTCOME_NO_SUBSCRIBER": 1, "POST_OUTCOME_NO_TRIGGER": 2 })
    );
    // The deployment's posts are about every tenant, so no project sees them.
    assert_eq!(app.rpc("Triggers.ListPosts", json!({})).await["posts"], json!([]));
}
