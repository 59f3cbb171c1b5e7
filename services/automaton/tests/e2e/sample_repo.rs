//! The repository `oak/app`, which the entity `ada` calls in many tests.

use serde_json::{Value, json};

use crate::harness::{App, Reply, Setup};

pub const GET_REPO: &str = "GET /repos/oak/app";
pub const CREATE_ISSUE: &str = "POST /repos/oak/app/issues";

/// Adds the owner and the repository to a tool's other arguments.
pub fn in_repo(mut arguments: Value) -> Value {
    arguments["owner"] = "oak".into();
    arguments["repo"] = "app".into();
    arguments
}

pub fn repo() -> Value {
    in_repo(json!({}))
}

pub fn new_issue() -> Value {
    in_repo(json!({ "title": "It crashes" }))
}

pub fn repo_reply() -> Reply {
    Reply::json(json!({ "full_name": "oak/app", "node_id": "undeclared" }))
}

pub fn issue_reply(number: u64) -> Reply {
    Reply::json(json!({ "number": number })).status(201)
}

/// `ada` is connected, and the provider answers [`GET_REPO`] and [`CREATE_ISSUE`].
pub async fn start_with_ada(setup: Setup) -> App {
    let app = setup.start().await;
    app.connect("ada").await;
    app.provider.on(GET_REPO, repo_reply());
    app.provider.on(CREATE_ISSUE, issue_reply(1));
    app
}
