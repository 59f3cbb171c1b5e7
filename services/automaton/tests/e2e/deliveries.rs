//! Deliveries to endpoints that fail, hang or go away, and what can be done about them afterwards.

use std::time::{Duration, Instant};

use automaton_db::{now, sql};
use automaton_migrations::TRIGGERS;
use futures::future::join_all;
use serde_json::{Value, json};

use crate::harness::{App, Provider, Setup, assert_refused, eventually, text};
use crate::notes::{each, is_stored, refusal};
use crate::webhook_posts::{
    Hook, Subscription, answer, arrived, await_arrivals, await_count, caused_by, deliver_to, is_signed_by,
    issue, issues_at, settle, setup, start,
};

/// `ada`'s issues go to each of these paths of the subscriber.
async fn with_endpoints(setup: Setup, names: &[&str]) -> (App, Provider, Vec<Subscription>) {
    let (app, subscriber) = start(setup).await;
    let (ada, mut subscriptions) = (app.connect("ada").await, Vec::new());
    for name in names {
        subscriptions.push(deliver_to(&app, &subscriber, name, caused_by(&ada)).await);
    }
    (app, subscriber, subscriptions)
}

/// The HTTP status of each attempt.
fn attempts(delivery: &Value) -> Vec<u64> {
    delivery["attempts"].as_array().unwrap().iter().map(|it| it["httpStatus"].as_u64().unwrap()).collect()
}

/// The newest delivery, once an attempt at it is recorded.
async fn once_tried(app: &App, subscription: &Subscription) -> Value {
    eventually("an attempt", async || {
        subscription.deliveries(app).await.into_iter().next().filter(|it| !attempts(it).is_empty())
    })
    .await
}

async fn replay(app: &App, request: Value) -> Value {
    let replayed = app.rpc("Triggers.ReplayDeliveries", request).await["replayed"].clone();
    settle(app).await;
    replayed
}

#[tokio::test]
async fn only_a_failing_endpoint_is_retried_and_its_dead_delivery_replays_to_it_alone() {
    let short = setup().env("AUTOMATON_RETRY_WINDOW", "1s");
    let (app, subscriber, subscriptions) = with_endpoints(short, &["sound", "failing", "moved"]).await;
    subscriber.on("POST /failing", answer(500));
    subscriber.on("POST /moved", answer(307).header("location", format!("{}/target", subscriber.url)));
    Hook::shared(&app).post(issue(1, "ada")).await;
    settle(&app).await;

    let dead = subscriptions[1].deliveries(&app).await.remove(0);
    assert_eq!(dead["status"], "DELIVERY_STATUS_DEAD");
    assert_eq!(attempts(&dead), [500, 500]);
    assert_eq!(attempts(&subscriptions[2].deliveries(&app).await[0]), [307, 307]);
    assert!(arrived(&subscriber, "target").is_empty());
    assert_eq!(
        app.rpc("Triggers.GetEventCounts", json!({})).await["deliveries"],
        json!({ "DELIVERY_STATUS_DELIVERED": 1, "DELIVERY_STATUS_DEAD": 2 })
    );

    subscriber.on("POST /failing", answer(200));
    let named = json!({ "delivery_id": dead["id"] });
    assert_eq!(replay(&app, named.clone()).await, 1);
    let delivery = app.rpc("Triggers.GetDelivery", named).await["delivery"].clone();
    assert_eq!(delivery["status"], "DELIVERY_STATUS_DELIVERED");
    assert_eq!(attempts(&delivery), [500, 500, 200]);
    assert_eq!(["sound", "failing", "moved"].map(|name| arrived(&subscriber, name).len()), [1, 3, 2]);
    for seen in arrived(&subscriber, "failing") {
        assert_eq!(seen.header("webhook-id"), text(&dead, "/eventId"));
        assert_eq!(String::from_utf8_lossy(&seen.body), text(&delivery, "/bodyJson"));
        assert!(is_signed_by(&seen, &subscriptions[1].secret));
    }
}

#[tokio::test]
async fn retry_after_is_obeyed_and_a_pause_by_hand_or_by_410_loses_nothing() {
    let (app, subscriber, subscriptions) = with_endpoints(setup(), &["busy", "gone", "paused"]).await;
    let (hook, gone, paused) = (Hook::shared(&app), &subscriptions[1], &subscriptions[2]);
    subscriber.in_turn("POST /busy", [answer(429).header("retry-after", 3600), answer(200)]);
    subscriber.in_turn("POST /gone", [answer(410), answer(200)]);
    app.rpc("Triggers.PauseSubscription", paused.named()).await;
    hook.post(issue(1, "ada")).await;

    let waiting = once_tried(&app, &subscriptions[0]).await;
    let due = sql("SELECT due_at FROM deliveries WHERE id = $1").bind(text(&waiting, "/id"));
    let seconds = (due.number(&app.database(&TRIGGERS).await).await.unwrap() - now()) / 1000;
    assert!((3570..=3600).contains(&seconds), "it is due in {seconds} s");
    assert_eq!(once_tried(&app, gone).await["status"], "DELIVERY_STATUS_PENDING");
    let stopped = gone.read(&app).await;
    assert_eq!(stopped["paused"], true);
    assert_refused(&stopped, "FAILED_PRECONDITION", "410");

    hook.post(issue(2, "ada")).await;
    await_arrivals(&subscriber, "busy", 2).await;
    assert_eq!(["gone", "paused"].map(|name| arrived(&subscriber, name).len()), [1, 0]);
    for subscription in [gone, paused] {
        let resumed = app.rpc("Triggers.ResumeSubscription", subscription.named()).await;
        assert!(resumed["subscription"]["error"].is_null(), "{resumed}");
    }
    await_count(&app, "SELECT COUNT(*) FROM deliveries WHERE status = 1", 1).await;
    assert_eq!(issues_at(&subscriber, "busy"), [1, 2]);
    assert_eq!(issues_at(&subscriber, "gone"), [1, 1, 2]);
    assert_eq!(issues_at(&subscriber, "paused"), [1, 2]);
}

#[tokio::test]
async fn a_hanging_endpoint_with_a_backlog_delays_no_other() {
    let (app, subscriber, _) = with_endpoints(setup(), &["hanging"]).await;
    subscriber.on("POST /hanging", answer(200).after(Duration::from_secs(60)));
    deliver_to(&app, &subscriber, "bob", caused_by(&app.connect("bob").await)).await;
    let hook = Hook::shared(&app);
    join_all((0..100).map(|number| hook.post(issue(number, "ada")))).await;
    await_arrivals(&subscriber, "hanging", 1).await;

    let posted = Instant::now();
    hook.post(issue(100, "bob")).await;
    await_arrivals(&subscriber, "bob", 1).await;
    assert!(posted.elapsed() < Duration::from_secs(5), "it took {:?}", posted.elapsed());
    assert!(arrived(&subscriber, "hanging").len() <= 16, "attempts at one endpoint are not capped");
}

#[tokio::test]
async fn a_slow_delivery_is_sent_once_and_an_attempt_that_lost_its_claim_records_nothing() {
    let (app, subscriber, subscriptions) = with_endpoints(setup(), &["slow"]).await;
    let (hook, db, delay) = (Hook::shared(&app), app.database(&TRIGGERS).await, Duration::from_secs(1));
    subscriber.in_turn("POST /slow", [answer(500).after(delay), answer(200), answer(200).after(delay)]);
    hook.post(issue(1, "ada")).await;
    await_arrivals(&subscriber, "slow", 1).await;
    // The claim lapses, as it does when a replica stalls.
    assert_eq!(sql("UPDATE deliveries SET due_at = 1").run(&db).await.unwrap(), 1);
    await_arrivals(&subscriber, "slow", 2).await;

    // This one ends after the stalled attempt has.
    hook.post(issue(2, "ada")).await;
    settle(&app).await;
    assert_eq!(issues_at(&subscriber, "slow"), [1, 1, 2]);
    let recorded: Vec<_> = subscriptions[0].deliveries(&app).await.iter().map(attempts).collect();
    assert_eq!(recorded, [[200], [200]]);
}

#[tokio::test]
async fn a_span_of_deliveries_replays_under_both_secrets_of_a_rotation() {
    let (app, subscriber, subscriptions) = with_endpoints(setup(), &["ada"]).await;
    let (hook, subscription) = (Hook::shared(&app), &subscriptions[0]);
    for number in 1..=3 {
        hook.post(issue(number, "ada")).await;
        settle(&app).await;
    }
    let rotated = app.rpc("Triggers.RotateSigningSecret", subscription.named()).await;
    let secret = text(&rotated, "/signingSecret");
    assert!(!is_stored(&app, secret));

    let page = app.rpc("Triggers.ListDeliveries", json!({ "page_size": 2 })).await;
    let rest = app.rpc("Triggers.ListDeliveries", json!({ "page_token": page["nextPageToken"] })).await;
    assert_eq!(each(&rest["deliveries"], "eventId"), [arrived(&subscriber, "ada")[0].header("webhook-id")]);

    assert_eq!(refusal(&app, "Triggers.ReplayDeliveries", json!({})).await, "INVALID_REQUEST");
    let only_dead = json!({ "subscription_id": subscription.id, "status": "DELIVERY_STATUS_DEAD" });
    assert_eq!(replay(&app, only_dead).await, 0);
    let times = each(&page["deliveries"], "createTime");
    let span = json!({ "subscription_id": subscription.id, "since": times[1], "until": times[0] });
    assert_eq!(replay(&app, span).await, 1);
    assert_eq!(issues_at(&subscriber, "ada"), [1, 2, 2, 3]);

    let seen = arrived(&subscriber, "ada");
    assert!(!is_signed_by(&seen[1], secret));
    assert!(is_signed_by(&seen[3], secret) && is_signed_by(&seen[3], &subscription.secret));
}

#[tokio::test]
async fn old_events_are_erased_and_those_never_delivered_are_counted() {
    let short = setup().env("AUTOMATON_RETENTION", "1s");
    let (app, subscriber, subscriptions) = with_endpoints(short, &["sound", "paused"]).await;
    app.rpc("Triggers.PauseSubscription", subscriptions[1].named()).await;
    Hook::shared(&app).post(issue(1, "ada")).await;
    await_arrivals(&subscriber, "sound", 1).await;

    await_count(&app, "SELECT (SELECT COUNT(*) FROM posts) + (SELECT COUNT(*) FROM deliveries)", 0).await;
    let counts = app.rpc("Triggers.GetEventCounts", json!({})).await;
    assert_eq!(counts, json!({ "posts": {}, "deliveries": {}, "expiredUndelivered": 1 }));
    assert!(arrived(&subscriber, "paused").is_empty());
}
