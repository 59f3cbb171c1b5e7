//! Signed posts on the way in and a subscriber on the way out, for the tests of triggers.

use automaton_db::{new_id, sql};
use automaton_migrations::TRIGGERS;
use aws_lc_rs::hmac;
use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use serde_json::{Value, json};

use crate::harness::{App, Client, Provider, Reply, Seen, Setup, eventually, text};

pub const SECRET: &str = "secret-of-the-deployment";
pub const ISSUE_OPENED: &str = "github.issue_opened";

pub fn setup() -> Setup {
    Setup::default()
        .env("AUTOMATON_EGRESS_ALLOW", "127.0.0.1/32")
        .env("AUTOMATON_GITHUB_WEBHOOK_SECRET", SECRET)
        .env("AUTOMATON_SLACK_WEBHOOK_SECRET", SECRET)
}

/// An app, and a subscriber that takes whatever is posted to it.
pub async fn start(setup: Setup) -> (App, Provider) {
    let subscriber = Provider::start().await;
    subscriber.on("POST /*", answer(200));
    (setup.start().await, subscriber)
}

pub fn answer(status: u16) -> Reply {
    Reply::json(json!({})).status(status)
}

/// `sender` opens an issue in the public repository `oak/app`.
pub fn issue(number: u64, sender: &str) -> Value {
    json!({
        "action": "opened",
        "issue": { "number": number, "title": "It crashes" },
        "repository": { "full_name": "oak/app", "private": false },
        "sender": { "id": format!("id-{sender}"), "login": sender },
    })
}

pub fn private_issue(number: u64, sender: &str, repository: &str) -> Value {
    let mut payload = issue(number, sender);
    payload["repository"] = json!({ "full_name": repository, "private": true });
    payload
}

fn mac(key: &[u8], message: &[u8]) -> Vec<u8> {
    hmac::sign(&hmac::Key::new(hmac::HMAC_SHA256, key), message).as_ref().to_vec()
}

/// An HTTP status, and the answer's `status`, `challenge` or error message.
pub async fn outcome(request: reqwest::RequestBuilder) -> (u16, String) {
    let response = request.send().await.unwrap();
    let (status, body) = (response.status().as_u16(), response.json::<Value>().await.unwrap());
    let words = ["status", "challenge", "message"].iter().find_map(|key| body[*key].as_str());
    (status, words.unwrap_or_default().to_owned())
}

pub async fn assert_answer(request: reqwest::RequestBuilder, status: u16, mention: &str) {
    let got = outcome(request).await;
    assert!(got.0 == status && got.1.contains(mention), "expected {status} {mention:?}, got {got:?}");
}

/// A webhook URL, to which posts are signed as GitHub signs them.
#[derive(Clone)]
pub struct Hook {
    pub id: String,
    http: reqwest::Client,
    url: String,
    secret: String,
}

impl Hook {
    /// The deployment's.
    pub fn shared(app: &App) -> Self {
        Self::at(app, "/webhooks/github", SECRET)
    }

    pub async fn own(backend: &Client, toolkit: &str) -> Self {
        let created = backend.rpc("Triggers.CreateHook", json!({ "toolkit": toolkit })).await;
        Self {
            id: text(&created, "/hook/id").to_owned(),
            http: backend.http.clone(),
            url: text(&created, "/hook/url").to_owned(),
            secret: text(&created, "/secret").to_owned(),
        }
    }

    pub fn at(client: &Client, path: &str, secret: &str) -> Self {
        let url = format!("{}{path}", client.url("triggers"));
        Self { id: String::new(), http: client.http.clone(), url, secret: secret.to_owned() }
    }

    pub fn signed_by(&self, secret: &str) -> Self {
        Self { secret: secret.to_owned(), ..self.clone() }
    }

    pub fn request(&self, event: &str, delivery: &str, body: &str) -> reqwest::RequestBuilder {
        let signature = hex::encode(mac(self.secret.as_bytes(), body.as_bytes()));
        self.http
            .post(&self.url)
            .header("x-github-event", event)
            .header("x-github-delivery", delivery)
            .header("x-hub-signature-256", format!("sha256={signature}"))
            .body(body.to_owned())
    }

    /// An `issues` event under a new delivery id.
    pub fn issues(&self, body: &str) -> reqwest::RequestBuilder {
        self.request("issues", &new_id("delivery"), body)
    }

    /// Posts an `issues` event that must be accepted.
    pub async fn post(&self, payload: Value) {
        assert_answer(self.issues(&payload.to_string()), 200, "accepted").await;
    }
}

/// A post to the deployment's Slack hook, signed `age` seconds ago.
pub fn slack_post(app: &App, secret: &str, age: i64, payload: &Value) -> reqwest::RequestBuilder {
    let time = automaton_db::now() / 1000 - age;
    let signature = hex::encode(mac(secret.as_bytes(), format!("v0:{time}:{payload}").as_bytes()));
    app.http
        .post(format!("{}/webhooks/slack", app.url("triggers")))
        .header("x-slack-request-timestamp", time.to_string())
        .header("x-slack-signature", format!("v0={signature}"))
        .body(payload.to_string())
}

pub struct Subscription {
    pub id: String,
    pub secret: String,
    pub cursor: String,
}

impl Subscription {
    /// A request that names it.
    pub fn named(&self) -> Value {
        json!({ "subscription_id": self.id })
    }

    /// Newest first.
    pub async fn deliveries(&self, backend: &Client) -> Vec<Value> {
        backend.rpc("Triggers.ListDeliveries", self.named()).await["deliveries"].as_array().unwrap().clone()
    }

    pub async fn read(&self, backend: &Client) -> Value {
        backend.rpc("Triggers.GetSubscription", self.named()).await["subscription"].clone()
    }
}

/// The trigger is [`ISSUE_OPENED`], unless the request names another.
pub async fn subscribe(backend: &Client, mut request: Value) -> Subscription {
    if request["trigger"].is_null() {
        request["trigger"] = ISSUE_OPENED.into();
    }
    let created = backend.rpc("Triggers.CreateSubscription", request).await;
    Subscription {
        id: text(&created, "/subscription/id").to_owned(),
        secret: text(&created, "/signingSecret").to_owned(),
        cursor: text(&created, "/cursor").to_owned(),
    }
}

/// Subscribes, with deliveries going to the subscriber's path `/<name>`.
pub async fn deliver_to(
    backend: &Client,
    subscriber: &Provider,
    name: &str,
    mut request: Value,
) -> Subscription {
    request["url"] = format!("{}/{name}", subscriber.url).into();
    subscribe(backend, request).await
}

/// A request for the events that an account's user causes.
pub fn caused_by(account: &str) -> Value {
    json!({ "connected_account_id": account })
}

/// A request for a resource's events.
pub fn watching(account: &str, resource: &str) -> Value {
    json!({ "connected_account_id": account, "resource": resource })
}

/// Waits until a query of the triggers database gives this number.
pub async fn await_count(app: &App, query: &'static str, expected: i64) {
    let db = app.database(&TRIGGERS).await;
    eventually(query, async || (sql(query).number(&db).await.unwrap() == expected).then_some(())).await;
}

/// Waits until no post and no delivery is pending, so that what has not arrived never will. It asks the
/// database, since the API hides a delivery until the account's access is known.
pub async fn settle(app: &App) {
    let pending = "SELECT (SELECT COUNT(*) FROM posts WHERE outcome = 1) \
        + (SELECT COUNT(*) FROM deliveries WHERE status = 1)";
    await_count(app, pending, 0).await;
}

/// What came to the path `/<name>`.
pub fn arrived(subscriber: &Provider, name: &str) -> Vec<Seen> {
    subscriber.seen(&format!("POST /{name}"))
}

pub async fn await_arrivals(subscriber: &Provider, name: &str, count: usize) -> Vec<Seen> {
    eventually(name, async || Some(arrived(subscriber, name)).filter(|seen| seen.len() >= count)).await
}

/// The numbers of the issues that came, sorted, since deliveries have no promised order.
pub fn issues_at(subscriber: &Provider, name: &str) -> Vec<u64> {
    let number = |seen: &Seen| seen.json()["data"]["issue"]["number"].as_u64().unwrap();
    let mut numbers: Vec<u64> = arrived(subscriber, name).iter().map(number).collect();
    numbers.sort();
    numbers
}

/// Checks a delivery as a Standard Webhooks library does.
pub fn is_signed_by(delivery: &Seen, secret: &str) -> bool {
    let key = BASE64_STANDARD.decode(secret.strip_prefix("whsec_").unwrap()).unwrap();
    let (id, time) = (delivery.header("webhook-id"), delivery.header("webhook-timestamp"));
    let mut signed = format!("{id}.{time}.").into_bytes();
    signed.extend_from_slice(&delivery.body);
    let expected = format!("v1,{}", BASE64_STANDARD.encode(mac(&key, &signed)));
    let is_fresh = (automaton_db::now() / 1000 - time.parse::<i64>().unwrap()).abs() < 300;
    is_fresh && delivery.header("webhook-signature").split(' ').any(|signature| signature == expected)
}
