//! An OAuth provider that checks PKCE and lets each refresh token work once, and a browser to visit it.

use std::collections::{BTreeMap, HashMap, HashSet};
use std::sync::Arc;
use std::time::Duration;

use automaton_authority::TokenHash;
use automaton_db::sql;
use automaton_migrations::CONNECTIONS;
use base64::Engine;
use base64::prelude::BASE64_URL_SAFE_NO_PAD;
use http::HeaderMap;
use parking_lot::Mutex;
use serde_json::{Map, Value, json};
use url::Url;

use crate::harness::{App, Client, Provider, Reply, Seen, Setup, eventually, text};
use crate::notes;

/// Tokens are named `<user>-access-<n>` and `<user>-refresh-<n>`, for the nth pair that was issued.
#[derive(Clone)]
pub struct OAuthServer {
    provider: Provider,
    grants: Arc<Mutex<Grants>>,
}

#[derive(Default)]
struct Grants {
    /// The authorization request behind each unused code.
    codes: HashMap<String, Seen>,
    access_tokens: HashSet<String>,
    refresh_tokens: HashSet<String>,
    issued: u32,
    overrides: Map<String, Value>,
    refresh_delay: Duration,
}

impl Grants {
    fn authorize(&mut self, request: &Seen) -> Reply {
        let mut callback = Url::parse(&request.param("redirect_uri").unwrap()).unwrap();
        callback.query_pairs_mut().append_pair("state", &request.param("state").unwrap());
        if request.param("user").is_some() {
            let code = automaton_db::new_id("code");
            callback.query_pairs_mut().append_pair("code", &code);
            self.codes.insert(code, request.clone());
        } else {
            callback.query_pairs_mut().append_pair("error", "access_denied");
        }
        Reply::bytes("").status(302).header("location", callback)
    }

    fn token(&mut self, request: &Seen) -> Reply {
        let (user, delay) = match request.param("refresh_token") {
            Some(token) => (self.redeem_refresh_token(&token), self.refresh_delay),
            None => (self.redeem_code(request), Duration::ZERO),
        };
        let reply = match user {
            Some(user) => Reply::json(self.issue(&user)),
            None => Reply::json(json!({ "error": "invalid_grant" })).status(400),
        };
        reply.after(delay)
    }

    fn redeem_code(&mut self, request: &Seen) -> Option<String> {
        let asked = self.codes.remove(&request.param("code")?)?;
        let challenge =
            BASE64_URL_SAFE_NO_PAD.encode(TokenHash::of(request.param("code_verifier")?).as_bytes());
        let fits = asked.param("code_challenge") == Some(challenge)
            && asked.param("redirect_uri") == request.param("redirect_uri");
        asked.param("user").filter(|_| fits)
    }

    fn redeem_refresh_token(&mut self, token: &str) -> Option<String> {
        let rotates = !self.overrides.contains_key("refresh_token");
        let is_valid =
            if rotates { self.refresh_tokens.remove(token) } else { self.refresh_tokens.contains(token) };
        is_valid.then(|| token.split('-').next().unwrap().to_owned())
    }

    fn issue(&mut self, user: &str) -> Value {
        self.issued += 1;
        let access = format!("{user}-access-{}", self.issued);
        let refresh = format!("{user}-refresh-{}", self.issued);
        let mut reply = json!({ "access_token": access, "token_type": "bearer", "refresh_token": refresh, "expires_in": 2400 });
        self.access_tokens.insert(access);
        self.refresh_tokens.insert(refresh);
        let fields = reply.as_object_mut().unwrap();
        fields.extend(self.overrides.clone());
        fields.retain(|_, value| !value.is_null());
        reply
    }
}

impl OAuthServer {
    /// Starts an app whose provider this is. `notes.list_notes` then needs a live access token.
    pub async fn start(setup: Setup) -> (App, Self) {
        let app = notes::start(setup).await;
        let server = Self { provider: app.provider.clone(), grants: Arc::default() };
        let (consent, api) = (server.grants.clone(), server.grants.clone());
        app.provider.script("GET /authorize", move |request| consent.lock().authorize(request));
        app.provider.script("GET /notes", move |request| {
            let token = request.header("authorization").trim_start_matches("Bearer ");
            if api.lock().access_tokens.contains(token) {
                Reply::json(notes::listing())
            } else {
                Reply::json(json!({ "message": "Bad token" })).status(401)
            }
        });
        app.provider.on("POST /revoke", Reply::json(json!({})));
        server.serve_tokens();
        (app, server)
    }

    /// Also takes the token endpoint back from a test's own script.
    pub fn serve_tokens(&self) {
        let grants = self.grants.clone();
        self.provider.script("POST /token", move |request| grants.lock().token(request));
    }

    /// Sets fields of the token replies to come. A null leaves its field out.
    pub fn override_replies(&self, fields: Value) {
        self.grants.lock().overrides = fields.as_object().unwrap().clone();
    }

    /// A refresh rotates the token at once, and answers this much later.
    pub fn delay_refreshes(&self, delay: Duration) {
        self.grants.lock().refresh_delay = delay;
    }

    /// A pair of tokens that another system obtained.
    pub fn issue(&self, user: &str) -> Value {
        self.grants.lock().issue(user)
    }

    /// Ends them early, which Automaton learns only from a 401.
    pub fn end_access_tokens(&self) {
        self.grants.lock().access_tokens.clear();
    }

    pub fn end_refresh_tokens(&self) {
        self.grants.lock().refresh_tokens.clear();
    }

    /// Lets an account's access token run out, without waking the background refresher.
    pub async fn expire(&self, app: &App, id: &str) {
        let owner = format!("{}-", text(&notes::account(app, id).await, "/identity/name"));
        self.grants.lock().access_tokens.retain(|token| !token.starts_with(&owner));
        let db = app.database(&CONNECTIONS).await;
        sql("UPDATE accounts SET expires_at = 0 WHERE id = $1").bind(id).run(&db).await.unwrap();
    }

    pub fn refreshes(&self) -> Vec<Seen> {
        let requests = self.provider.seen("POST /token");
        requests.into_iter().filter(|request| request.param("refresh_token").is_some()).collect()
    }

    pub async fn await_refreshes(&self, count: usize) {
        eventually("a refresh", async || (self.refreshes().len() >= count).then_some(())).await;
    }
}

/// Begins a connection, and gives the account's id and the link.
pub async fn initiate(backend: &Client, request: Value) -> (String, String) {
    let begun = backend.rpc("Connections.InitiateConnection", request).await;
    (text(&begun, "/connectedAccount/id").to_owned(), text(&begun, "/redirectUrl").to_owned())
}

pub async fn reauthorization_link(backend: &Client, id: &str) -> String {
    initiate(backend, json!({ "connected_account_id": id })).await.1
}

/// Connects an entity to `notes` as the provider's user of the same name, and gives the account's id.
pub async fn sign_in(backend: &Client, entity: &str) -> String {
    let (id, link) = initiate(backend, json!({ "toolkit": "notes", "entity_id": entity })).await;
    Browser::default().complete(&link, entity).await.assert(200, "You are connected");
    id
}

#[derive(Debug)]
pub struct Page {
    pub status: u16,
    pub headers: HeaderMap,
    pub html: String,
}

impl Page {
    #[track_caller]
    pub fn assert(&self, status: u16, words: &str) {
        assert!(
            self.status == status && self.html.contains(words),
            "expected {status} and {words:?}: {self:?}"
        );
    }

    #[track_caller]
    pub fn header(&self, name: &str) -> &str {
        self.headers.get(name).unwrap_or_else(|| panic!("no {name} in {self:?}")).to_str().unwrap()
    }
}

/// It keeps cookies, and follows a redirect only when told to.
#[derive(Default)]
pub struct Browser {
    client: Client,
    cookies: BTreeMap<String, String>,
}

impl Browser {
    pub async fn get(&mut self, url: &str) -> Page {
        let request = self.client.http.get(url);
        self.send(request).await
    }

    pub async fn submit(&mut self, url: &str, form: &[(&str, &str)]) -> Page {
        self.submit_from("same-origin", url, form).await
    }

    /// `site` is what the browser says of the page that held the form.
    pub async fn submit_from(&mut self, site: &str, url: &str, form: &[(&str, &str)]) -> Page {
        let request = self.client.http.post(url).header("sec-fetch-site", site).form(form);
        self.send(request).await
    }

    /// Goes from a link to the provider, where `user` consents or nobody does. Gives the callback's URL.
    pub async fn visit_provider(&mut self, link: &str, user: Option<&str>) -> String {
        let mut url = Url::parse(self.submit(link, &[]).await.header("location")).unwrap();
        if let Some(user) = user {
            url.query_pairs_mut().append_pair("user", user);
        }
        self.get(url.as_str()).await.header("location").to_owned()
    }

    pub async fn complete(&mut self, link: &str, user: &str) -> Page {
        let callback = self.visit_provider(link, Some(user)).await;
        self.get(&callback).await
    }

    async fn send(&mut self, request: reqwest::RequestBuilder) -> Page {
        let cookies: Vec<_> = self.cookies.iter().map(|(name, value)| format!("{name}={value}")).collect();
        let response = request.header("cookie", cookies.join("; ")).send().await.unwrap();
        for cookie in response.headers().get_all("set-cookie") {
            let (name, value) = cookie.to_str().unwrap().split(';').next().unwrap().split_once('=').unwrap();
            self.cookies.insert(name.to_owned(), value.to_owned());
        }
        let (status, headers) = (response.status().as_u16(), response.headers().clone());
        Page { status, headers, html: response.text().await.unwrap() }
    }
}
