//! A scripted GitHub App, and agents that work through it.

use std::sync::LazyLock;

use aws_lc_rs::encoding::{AsDer, Pkcs8V1Der};
use aws_lc_rs::rsa::{KeyPair, KeySize};
use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use futures::future::join_all;
use serde_json::{Value, json};

use crate::harness::{App, Client, Reply, Seen, Setup, assert_refused, eventually, text};

pub const APP_ID: &str = "7";
pub const MINT: &str = "POST /app/installations/11/access_tokens";
pub const NOT_AUTHORIZED: &str = "repository is not authorized for this project";
const TOKEN_START: &str = "ghs_7_";
const TOKEN_FILLING: &str = "Zq.x-K_";

pub static KEY: LazyLock<KeyPair> = LazyLock::new(|| KeyPair::generate(KeySize::Rsa2048).unwrap());

pub fn setup() -> Setup {
    let der: Pkcs8V1Der<'static> = AsDer::as_der(&*KEY).unwrap();
    let bytes: &[u8] = der.as_ref();
    let lines: Vec<String> = bytes.chunks(48).map(|chunk| BASE64_STANDARD.encode(chunk)).collect();
    let pem = format!("-----BEGIN PRIVATE KEY-----\n{}\n-----END PRIVATE KEY-----\n", lines.join("\n"));
    Setup::default().env("AUTOMATON_GITHUB_APP_ID", APP_ID).env("AUTOMATON_GITHUB_APP_PRIVATE_KEY", &pem)
}

/// The token of a mint, counting from 1. It is as long as GitHub's longest, with the same punctuation.
pub fn token(mint: usize) -> String {
    format!("{TOKEN_START}{mint}_{}", TOKEN_FILLING.repeat(80))[..520].to_owned()
}

/// An agent file. Each mount is a repository and its capabilities, such as `contents: read`.
pub fn file(name: &str, mounts: &[(&str, &str)]) -> String {
    let mut yaml = format!("name: {name}\nmounts:\n");
    for (repository, capabilities) in mounts {
        yaml += &format!("  - kind: git\n    repository: \"{repository}\"\n");
        yaml += &format!("    auth: {{ kind: githubApp, capabilities: {{ {capabilities} }} }}\n");
    }
    yaml
}

/// The agent `coder`, with the default tools and capabilities on `oak/app`.
pub fn coder() -> String {
    file("coder", &[("oak/app", "")])
}

pub fn with_tools(file: String, tools: &str) -> String {
    format!("{file}tools:\n  github: {{ kind: github, tools: [{tools}] }}\n")
}

pub fn answer(app: &App, route: &str, body: Value) {
    app.provider.on(route, Reply::json(body));
}

/// Installs the App on `oak/app` and `oak/lib`, whose default branch is `main`.
pub fn install(app: &App, prefix: &str, installation: u32) {
    for name in ["app", "lib"] {
        answer(app, &format!("GET {prefix}/repos/oak/{name}/installation"), json!({ "id": installation }));
        answer(app, &format!("GET {prefix}/repos/oak/{name}"), json!({ "default_branch": "main" }));
        answer(app, &format!("GET {prefix}/repos/oak/{name}/pulls"), json!([]));
        answer(app, &format!("GET {prefix}/repos/oak/{name}/issues/1"), json!({ "number": 1 }));
    }
    let mut minted = 0;
    app.provider.script(&format!("POST {prefix}/app/installations/{installation}/access_tokens"), move |request| {
        minted += 1;
        let asked = request.json();
        let repositories = json!([{ "name": asked["repositories"][0] }]);
        let body =
            json!({ "token": token(minted), "permissions": asked["permissions"], "repositories": repositories });
        Reply::json(body).status(201)
    });
}

/// A request about one of the first project's repositories.
pub async fn rule(app: &App, repository: &str) -> Value {
    let projects = app.operator().rpc("Admin.ListProjects", json!({})).await;
    let first = projects["projects"].as_array().unwrap().iter().find(|project| project["name"] == "default");
    json!({ "project_id": first.unwrap()["id"], "repository": repository })
}

pub async fn apply(app: &App, file: &str) {
    app.rpc("Broker.ApplyAgent", json!({ "definition": file })).await;
}

pub async fn start(files: &[String]) -> App {
    start_with(setup(), files).await
}

/// Allows `oak/*` and applies the agent files. Each takes a second to answer, so they overlap.
pub async fn start_with(setup: Setup, files: &[String]) -> App {
    let app = setup.start().await;
    install(&app, "", 11);
    let (operator, request) = (app.operator(), rule(&app, "oak/*").await);
    let applying = async {
        eventually("the rule", async || {
            app.rpc("Broker.ListRepositories", json!({})).await["rules"].get(0).cloned()
        })
        .await;
        join_all(files.iter().map(|file| apply(&app, file))).await;
    };
    tokio::join!(operator.rpc("Broker.AllowRepository", request), applying);
    app
}

/// The bodies of the requests for tokens.
pub fn mints(app: &App) -> Vec<Value> {
    app.provider.seen(MINT).iter().map(Seen::json).collect()
}

/// The requests that could change something.
pub fn writes(app: &App) -> Vec<Seen> {
    let only_reads = |request: &Seen| {
        request.method == "GET"
            || request.path.ends_with("/access_tokens")
            || (request.path.ends_with("/graphql") && text(&request.json(), "/query").starts_with("query"))
    };
    app.provider.calls().into_iter().filter(|request| !only_reads(request)).collect()
}

#[track_caller]
fn assert_holds_no_token(place: &str, content: &str) {
    for part in [TOKEN_START, TOKEN_FILLING] {
        assert!(!content.contains(part) && !content.contains(&hex::encode(part)), "a token is in {place}");
    }
}

#[track_caller]
pub fn assert_no_token_is_kept(app: &App) {
    assert_holds_no_token("the log", &app.log());
    assert_holds_no_token("the database", &String::from_utf8_lossy(&app.stored_bytes()));
}

/// A session of an agent. Every reply that it gets is checked for tokens.
pub struct Agent<'a> {
    app: &'a App,
    pub client: Client,
    pub id: String,
}

impl<'a> Agent<'a> {
    pub async fn named(app: &'a App, name: &str) -> Self {
        Self::open(app, json!({ "agent": name })).await
    }

    pub async fn open(app: &'a App, request: Value) -> Self {
        let (client, id) = app.session(request).await;
        Self { app, client, id }
    }

    /// `owner` and `repo` are `oak` and `app` unless they are given, or the tool does without them.
    pub async fn call(&self, tool: &str, mut arguments: Value) -> Value {
        if !tool.starts_with("search_") && tool != "create_repository" {
            for (name, usual) in [("owner", "oak"), ("repo", "app")] {
                arguments.as_object_mut().unwrap().entry(name).or_insert(json!(usual));
            }
        }
        let response = self.client.try_call(&format!("broker.{tool}"), arguments, json!({})).await.unwrap();
        assert_holds_no_token("a reply", &response.to_string());
        response
    }

    pub async fn read_issue(&self, repo: &str, number: u32) -> Value {
        self.call("issue_read", json!({ "method": "get", "repo": repo, "issue_number": number })).await
    }

    /// A call that must be refused before anything is minted or sent.
    pub async fn is_refused(&self, tool: &str, arguments: Value, reason: &str, mention: &str) {
        let before = self.app.provider.calls().len();
        assert_refused(&self.call(tool, arguments).await, reason, mention);
        assert_eq!(self.app.provider.calls().len(), before, "{tool} reached GitHub");
    }

    /// A call that a guard must stop, having at most read from GitHub.
    pub async fn is_stopped(&self, tool: &str, arguments: Value, mention: &str) {
        let before = writes(self.app).len();
        assert_refused(&self.call(tool, arguments).await, "NOT_ALLOWED", mention);
        assert_eq!(writes(self.app).len(), before, "{tool} wrote to GitHub");
    }

    /// Posts to `/mcp/github`, and gives the HTTP status and the body.
    pub async fn mcp(&self, message: Value) -> (u16, Value) {
        let request = self
            .client
            .post("tools", "/mcp/github")
            .header("accept", "application/json, text/event-stream")
            .header("mcp-protocol-version", "2025-11-25");
        let response = request.body(message.to_string()).send().await.unwrap();
        let (status, body) = (response.status().as_u16(), response.text().await.unwrap());
        assert_holds_no_token("a reply", &body);
        (status, serde_json::from_str(&body).unwrap())
    }

    /// Pushes a commit to a ref as git does, and gives the answer's text.
    pub async fn push(&self, repo: &str, name: &str, commit: &str) -> String {
        let command = format!("{} {commit} {name}\0report-status\n", sha('1'));
        let url = format!("{}/git/oak/{repo}.git/git-receive-pack", self.client.url("tools"));
        let request = self.client.http.post(url).basic_auth("git", Some(&self.client.token));
        let response =
            request.body(format!("{:04x}{command}0000PACK", command.len() + 4)).send().await.unwrap();
        let report = response.text().await.unwrap();
        assert_holds_no_token("a reply", &report);
        report
    }
}

pub fn message(method: &str, params: Value) -> Value {
    json!({ "jsonrpc": "2.0", "id": 1, "method": method, "params": params })
}

pub fn sha(digit: char) -> String {
    digit.to_string().repeat(40)
}
