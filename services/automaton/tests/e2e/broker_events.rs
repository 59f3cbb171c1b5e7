//! The App's events: who gets them, which session caused one, and sessions that begin from one.

use std::time::Duration;

use aws_lc_rs::hmac;
use serde_json::{Value, json};

use crate::broker_app::{
    Agent, NOT_AUTHORIZED, answer, assert_no_token_is_kept, coder, file, rule, setup, sha, start_with,
};
use crate::harness::{App, Reply, eventually, result, text};

const SECRET: &str = "secret-of-the-app";
const OPENED: &str = "github.pull_request_opened";

async fn start(file: String) -> App {
    start_with(setup().env("AUTOMATON_GITHUB_WEBHOOK_SECRET", SECRET), &[file]).await
}

async fn subscribe(app: &App, trigger: &str, exclude_sessions: bool) -> String {
    let request = json!({ "trigger": trigger, "resource": "oak/*", "exclude_sessions": exclude_sessions });
    text(&app.rpc("Triggers.CreateSubscription", request).await, "/subscription/id").to_owned()
}

/// Posts a `pull_request` event, whose head is the commit `aaa…`.
async fn post(app: &App, action: &str, repository: &str, number: u64) {
    let body = json!({
        "action": action,
        "number": number,
        "after": (action == "synchronize").then(|| sha('a')),
        "pull_request": { "number": number, "head": { "sha": sha('a') } },
        "repository": { "full_name": repository, "private": true },
        "sender": { "id": 1, "login": "ada" },
    })
    .to_string();
    let signature = hmac::sign(&hmac::Key::new(hmac::HMAC_SHA256, SECRET.as_bytes()), body.as_bytes());
    let request = app
        .with_token("")
        .post("triggers", "/webhooks/github")
        .header("x-github-event", "pull_request")
        .header("x-github-delivery", automaton_db::new_id("delivery"))
        .header("x-hub-signature-256", format!("sha256={}", hex::encode(signature.as_ref())));
    assert_eq!(request.body(body).send().await.unwrap().status(), 200);
}

/// A subscription's events by pull request, once every post is routed. There must be exactly these.
async fn events(app: &App, subscription: &str, numbers: &[u64]) -> Vec<Value> {
    let operator = app.operator();
    let deliveries = eventually("the events", async || {
        let counts = operator.rpc("Triggers.GetEventCounts", json!({})).await;
        let listed = app.rpc("Triggers.ListDeliveries", json!({ "subscription_id": subscription })).await;
        let is_routed = counts["posts"]["POST_OUTCOME_PENDING"].is_null();
        listed["deliveries"].as_array().filter(|all| is_routed && all.len() >= numbers.len()).cloned()
    })
    .await;
    let mut events: Vec<Value> = Vec::new();
    for delivery in deliveries {
        let read = app.rpc("Triggers.GetDelivery", json!({ "delivery_id": delivery["id"] })).await;
        events.push(serde_json::from_str(text(&read, "/delivery/bodyJson")).unwrap());
    }
    let number = |event: &Value| event["data"]["pull_request"]["number"].as_u64().unwrap();
    events.sort_by_key(number);
    assert_eq!(events.iter().map(number).collect::<Vec<_>>(), numbers);
    events
}

#[tokio::test]
async fn one_subscription_and_one_agent_file_serve_every_authorized_repository_and_no_other() {
    let reviewer = file("reviewer", &[("{{payload.github.repository.fullName}}", "contents: read")])
        + "    ref: refs/pull/{{payload.github.pullRequest.number}}/head\n";
    let app = start(reviewer).await;
    app.operator().rpc("Broker.DenyRepository", rule(&app, "oak/vault").await).await;
    let (subscription, stranger) = (subscribe(&app, OPENED, false).await, app.new_project("other").await);
    let request = json!({ "trigger": OPENED, "resource": "oak/*" });
    let refusal = stranger.try_rpc("Triggers.CreateSubscription", request).await.unwrap_err();
    assert!(refusal.message.contains(NOT_AUTHORIZED), "{refusal:?}");
    for (number, repository) in [(1, "oak/vault"), (2, "pine/ops"), (3, "oak/lib"), (4, "Oak/App")] {
        post(&app, "opened", repository, number).await;
    }
    let events = events(&app, &subscription, &[3, 4]).await;
    assert!(app.provider.calls().is_empty());

    let agent = Agent::open(&app, json!({ "agent": "reviewer", "event_id": events[0]["id"] })).await;
    let workspace = agent.client.rpc("Broker.GetWorkspace", json!({})).await;
    assert_eq!(text(&workspace, "/mounts/0/repository"), "oak/lib");
    assert_eq!(text(&workspace, "/mounts/0/ref"), "refs/pull/3/head");
    result(&agent.read_issue("lib", 1).await);
    agent.is_refused("list_commits", json!({ "repo": "app" }), "NOT_ALLOWED", NOT_AUTHORIZED).await;
    for (event, mention) in [("", "no value for payload.github"), ("evt_unknown", "has no event")] {
        let request = json!({ "agent": "reviewer", "event_id": event });
        let refusal = app.try_rpc("Tools.CreateSession", request).await.unwrap_err();
        assert!(refusal.message.contains(mention), "{refusal:?}");
    }
}

#[tokio::test]
async fn a_pull_request_binds_to_its_session_whichever_of_webhook_and_reply_comes_first_and_can_be_excluded()
{
    let app = start(coder()).await;
    let (all, of_people) = (subscribe(&app, OPENED, false).await, subscribe(&app, OPENED, true).await);
    let (route, opened) =
        ("POST /repos/oak/app/pulls", |number: u64| Reply::json(json!({ "number": number })));
    app.provider.in_turn(route, [opened(1), opened(2).after(Duration::from_secs(1))]);
    let (quick, slow) = (Agent::named(&app, "coder").await, Agent::named(&app, "coder").await);
    let open = json!({ "title": "t", "head": "work", "base": "main" });

    result(&quick.call("create_pull_request", open.clone()).await);
    post(&app, "opened", "oak/app", 1).await;
    let (reply, ()) = tokio::join!(slow.call("create_pull_request", open), async {
        eventually("the write", async || (app.provider.seen(route).len() == 2).then_some(())).await;
        post(&app, "opened", "oak/app", 2).await;
        post(&app, "opened", "oak/app", 3).await;
    });
    result(&reply);

    let causes: Vec<_> =
        events(&app, &all, &[1, 2, 3]).await.iter().map(|it| it["session_id"].clone()).collect();
    assert_eq!(causes, [json!(quick.id), json!(slow.id), Value::Null]);
    events(&app, &of_people, &[3]).await;
    assert_no_token_is_kept(&app);
}

#[tokio::test]
async fn a_persons_edit_is_not_put_down_to_the_session_that_made_the_head_commit() {
    let app = start(coder()).await;
    let subscription = subscribe(&app, "github.pull_request_updated", false).await;
    answer(&app, "PUT /repos/oak/app/contents/a", json!({ "commit": { "sha": sha('a') } }));
    let agent = Agent::named(&app, "coder").await;
    let write = json!({ "branch": "work", "message": "m", "path": "a", "content": "b" });
    result(&agent.call("create_or_update_file", write).await);
    post(&app, "synchronize", "oak/app", 1).await;
    post(&app, "edited", "oak/app", 2).await;
    let events = events(&app, &subscription, &[1, 2]).await;
    assert_eq!(events[0]["session_id"], agent.id);
    assert_eq!(events[1]["session_id"], Value::Null);
}
