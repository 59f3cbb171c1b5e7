//! A scripted HTTP server that remembers what it was sent.

use std::sync::Arc;
use std::time::Duration;

use axum::body::{Body, Bytes};
use axum::extract::{Request, State};
use axum::response::Response;
use http::HeaderMap;
use parking_lot::Mutex;
use serde_json::{Value, json};

/// A request as it arrived. `path` and `query` are still percent-encoded.
#[derive(Clone, Debug)]
pub struct Seen {
    pub method: String,
    pub path: String,
    pub query: String,
    pub headers: HeaderMap,
    pub body: Bytes,
}

impl Seen {
    /// Empty if it is absent.
    pub fn header(&self, name: &str) -> &str {
        self.headers.get(name).map_or("", |value| value.to_str().unwrap())
    }

    pub fn json(&self) -> Value {
        serde_json::from_slice(&self.body).unwrap()
    }

    /// A decoded parameter of the query or, failing that, of a form body.
    pub fn param(&self, name: &str) -> Option<String> {
        let mut pairs =
            url::form_urlencoded::parse(self.query.as_bytes()).chain(url::form_urlencoded::parse(&self.body));
        pairs.find(|pair| pair.0 == name).map(|pair| pair.1.into_owned())
    }
}

#[derive(Clone)]
pub struct Reply {
    status: u16,
    headers: Vec<(String, String)>,
    body: Bytes,
    delay: Duration,
    broken: bool,
}

impl Reply {
    pub fn bytes(body: impl Into<Bytes>) -> Self {
        Self { status: 200, headers: Vec::new(), body: body.into(), delay: Duration::ZERO, broken: false }
    }

    pub fn json(body: Value) -> Self {
        Self::bytes(body.to_string()).header("content-type", "application/json")
    }

    /// The connection breaks in place of an answer.
    pub fn broken() -> Self {
        Self { broken: true, ..Self::bytes("") }
    }

    pub fn status(self, status: u16) -> Self {
        Self { status, ..self }
    }

    pub fn header(mut self, name: &str, value: impl ToString) -> Self {
        self.headers.push((name.to_owned(), value.to_string()));
        self
    }

    pub fn after(self, delay: Duration) -> Self {
        Self { delay, ..self }
    }
}

type Script = Box<dyn FnMut(&Seen) -> Reply + Send>;

#[derive(Default)]
struct Stage {
    scripts: Vec<(String, Script)>,
    seen: Vec<Seen>,
}

#[derive(Clone)]
pub struct Provider {
    pub url: String,
    stage: Arc<Mutex<Stage>>,
}

impl Provider {
    /// It knows `GET /user`: the key `ada-anything` belongs to the login `ada`, whose id is `id-ada`.
    /// Whatever else has no script gets 404.
    pub async fn start() -> Self {
        let listener = tokio::net::TcpListener::bind("127.0.0.1:0").await.unwrap();
        let provider =
            Self { url: format!("http://{}", listener.local_addr().unwrap()), stage: Arc::default() };
        provider.script("GET /user", |request| {
            let login =
                request.header("authorization").trim_start_matches("Bearer ").split('-').next().unwrap();
            Reply::json(json!({ "id": format!("id-{login}"), "login": login }))
        });
        let router = axum::Router::new().fallback(answer).with_state(provider.clone());
        tokio::spawn(async { axum::serve(listener, router).await });
        provider
    }

    /// Answers a route such as `GET /repos/o/r`, or one that ends in `*`. The latest script wins.
    pub fn script(&self, route: &str, script: impl FnMut(&Seen) -> Reply + Send + 'static) {
        self.stage.lock().scripts.push((route.to_owned(), Box::new(script)));
    }

    pub fn on(&self, route: &str, reply: Reply) {
        self.script(route, move |_| reply.clone());
    }

    /// Gives these replies in turn, and then the last one again and again.
    pub fn in_turn(&self, route: &str, replies: impl IntoIterator<Item = Reply>) {
        let mut replies: Vec<_> = replies.into_iter().collect();
        self.script(route, move |_| if replies.len() > 1 { replies.remove(0) } else { replies[0].clone() });
    }

    /// The requests that matched a route, oldest first.
    pub fn seen(&self, route: &str) -> Vec<Seen> {
        self.stage.lock().seen.iter().filter(|request| matches(route, request)).cloned().collect()
    }

    /// Every request but the identity lookups that connecting makes.
    pub fn calls(&self) -> Vec<Seen> {
        self.seen("*").into_iter().filter(|request| !matches("GET /user", request)).collect()
    }
}

fn matches(route: &str, request: &Seen) -> bool {
    let actual = format!("{} {}", request.method, request.path);
    route.strip_suffix('*').map_or(actual == route, |start| actual.starts_with(start))
}

async fn answer(State(provider): State<Provider>, request: Request) -> Response {
    let (head, body) = request.into_parts();
    let seen = Seen {
        method: head.method.to_string(),
        path: head.uri.path().to_owned(),
        query: head.uri.query().unwrap_or_default().to_owned(),
        headers: head.headers,
        body: axum::body::to_bytes(body, usize::MAX).await.unwrap(),
    };
    let reply = {
        let mut stage = provider.stage.lock();
        stage.seen.push(seen.clone());
        let script = stage.scripts.iter_mut().rev().find(|(route, _)| matches(route, &seen));
        script.map_or_else(
            || Reply::json(json!({ "message": "Not Found" })).status(404),
            |(_, script)| script(&seen),
        )
    };
    tokio::time::sleep(reply.delay).await;
    let broken = futures::stream::iter([Err::<Bytes, _>(std::io::Error::other("broken on purpose"))]);
    let response = reply
        .headers
        .iter()
        .fold(Response::builder(), |response, (name, value)| response.header(name, value));
    response
        .status(reply.status)
        .body(if reply.broken { Body::from_stream(broken) } else { reply.body.into() })
        .unwrap()
}
