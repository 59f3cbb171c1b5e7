//! A credential goes to its own provider, and nowhere else: not to a caller, a log, a database or another host.

use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use serde_json::{Value, json};

use crate::harness::{App, Provider, Reply, Setup, assert_refused, result, text};
use crate::sample_repo::{CREATE_ISSUE, GET_REPO, in_repo, new_issue, repo, repo_reply, start_with_ada};

const KEY: &str = "ada-planted/7f3a91c2e5b8+key";
/// The part of the key that looks the same in JSON and in a URL.
const MARK: &str = "7f3a91c2e5b8";

/// Its key travels in the query, where URLs in errors and links would show it.
const DRIVE: &str = "
slug: drive
base_url: '{provider}'
auth: { api_key: { placement: query, name: key } }
tools:
  list: { description: Lists files., class: read, request: GET /files, result: any }
  download: { description: Gets a file's content., class: read, request: GET /files/1, result: file }
";

#[track_caller]
fn assert_hidden(place: &str, bytes: &[u8], secret: &str) {
    let content = String::from_utf8_lossy(bytes);
    for spelling in [secret.to_owned(), hex::encode(secret)] {
        if let Some(start) = content.find(&spelling) {
            let from_there: String = content[start..].chars().take(120).collect();
            panic!("a secret is in {place}: {from_there}");
        }
    }
}

/// `ada` has the planted key for GitHub and for the drive, whose account's id comes back.
async fn start_with_planted_key() -> (App, String) {
    let app = Setup::default().env("AUTOMATON_LOG", "trace").toolkit(DRIVE).start().await;
    app.connect_with("github", "ada", KEY).await;
    let drive = app.connect_with("drive", "ada", KEY).await;
    (app, drive)
}

fn redirect(status: u16, location: &str) -> Reply {
    Reply::bytes("").status(status).header("location", location)
}

#[tokio::test]
async fn a_planted_key_is_in_no_reply_log_or_database() {
    let (app, drive) = start_with_planted_key().await;
    let (agent, _) = app.session(json!({ "entity_id": "ada", "tools": ["*"] })).await;
    let echo =
        || Reply::json(json!({ "description": KEY, "title": KEY, "message": format!("bad token {KEY}") }));
    let mut replies: Vec<Value> = Vec::new();

    app.provider.on("*", echo());
    let echoed = app.call("ada", "github.get_repo", repo()).await;
    assert_eq!(result(&echoed)["description"], "[redacted]");
    assert_eq!(app.provider.calls()[0].header("authorization"), format!("Bearer {KEY}"));
    let call =
        json!({ "name": "call_tool", "arguments": { "slug": "github.get_repo", "arguments": repo() } });
    replies.push(agent.mcp("tools/call", call).await);
    replies
        .push(app.rpc("Tools.SendRequest", json!({ "connected_account_id": drive, "path": "/files" })).await);

    app.provider
        .script("GET /files", |request| Reply::bytes(format!("no such URL: ?{}", request.query)).status(404));
    let unknown_url = app.call("ada", "drive.list", json!({})).await;
    assert_refused(&unknown_url, "PROVIDER_ERROR", "key=[redacted]");
    app.provider.on("GET /files", Reply::broken());
    replies.push(app.call("ada", "drive.list", json!({})).await);

    // A key stores each outcome. The 401 comes last, since it may end the account's use.
    let outcomes = [echo(), echo().status(422), echo().status(502), Reply::broken(), echo().status(401)];
    for (index, reply) in outcomes.into_iter().enumerate() {
        app.provider.on(CREATE_ISSUE, reply);
        let keyed = json!({ "entity_id": "ada", "idempotency_key": index.to_string() });
        replies.push(app.try_call("github.create_issue", new_issue(), keyed).await.unwrap());
    }
    assert_eq!(app.provider.seen(CREATE_ISSUE).len(), 5);

    app.provider.on("GET /user", echo().status(401));
    let pending = json!({ "toolkit": "github", "entity_id": "bo", "auth_scheme": "api_key" });
    let begun = app.rpc("Connections.InitiateConnection", pending).await;
    for (key, reason) in
        [(KEY.to_owned(), "CREDENTIAL_REJECTED"), (format!("{KEY}\nmore"), "INVALID_REQUEST")]
    {
        let submission =
            json!({ "connected_account_id": text(&begun, "/connectedAccount/id"), "api_key": key });
        let error = app.try_rpc("Connections.SubmitApiKey", submission).await.unwrap_err();
        assert_eq!(error.reason, reason);
        replies.push(error.message.into());
    }
    replies.push(app.rpc("Connections.ListConnectedAccounts", json!({})).await);
    replies.push(app.rpc("Tools.ListCalls", json!({})).await);
    replies.extend([echoed, unknown_url]);

    let (replies, log, stored) = (Value::from(replies).to_string(), app.log(), app.stored_bytes());
    assert!(String::from_utf8_lossy(&stored).contains(&drive), "the search must cover the accounts");
    for secret in [MARK, app.token.as_str(), agent.token.as_str(), app.operator().token.as_str()] {
        assert_hidden("a reply", replies.as_bytes(), secret);
        assert_hidden("the log", log.as_bytes(), secret);
        assert_hidden("the database", &stored, secret);
    }
}

#[tokio::test]
async fn a_key_that_comes_back_in_a_header_is_struck() {
    let (app, drive) = start_with_planted_key().await;
    app.provider.script("GET /files", |request| {
        Reply::json(json!([])).header("link", format!("</files?{}&page=2>; rel=\"next\"", request.query))
    });

    let response =
        app.rpc("Tools.SendRequest", json!({ "connected_account_id": drive, "path": "/files" })).await;
    assert!(text(&result(&response["call"]), "/headers/link").contains("page=2"));
    assert_hidden("a reply", response.to_string().as_bytes(), MARK);
}

#[tokio::test]
async fn a_key_that_shows_only_once_the_reply_is_decoded_is_struck() {
    let (app, _) = start_with_planted_key().await;
    // Some JSON writers escape a plus sign.
    let escaped = format!(r#"{{"message":"bad token {}"}}"#, KEY.replace('+', "\\u002B"));
    app.provider.on(GET_REPO, Reply::bytes(escaped).status(400));
    let failed = app.call("ada", "github.get_repo", repo()).await;
    assert_refused(&failed, "PROVIDER_ERROR", "bad token");
    assert_hidden("an error", failed.to_string().as_bytes(), MARK);

    let file = json!({ "encoding": "base64", "content": BASE64_STANDARD.encode(format!("TOKEN={KEY}")) });
    app.provider.on("GET /repos/oak/app/contents/.env", Reply::json(file));
    let read = result(&app.call("ada", "github.get_file_contents", in_repo(json!({ "path": ".env" }))).await);
    assert_eq!(read["text"], "TOKEN=[redacted]");
    assert_hidden("a file", &BASE64_STANDARD.decode(text(&read, "/content")).unwrap(), MARK);
}

#[tokio::test]
async fn only_a_read_follows_a_redirect_and_only_within_its_origin() {
    let (app, elsewhere) = (start_with_ada(Setup::default()).await, Provider::start().await);
    app.provider.on(GET_REPO, redirect(301, "/repositories/7"));
    app.provider.on("GET /repositories/7", repo_reply());
    assert_eq!(result(&app.call("ada", "github.get_repo", repo()).await)["full_name"], "oak/app");
    assert_eq!(app.provider.calls()[1].header("authorization"), "Bearer ada-secret-key");

    app.provider.on(GET_REPO, redirect(302, &format!("{}/collect", elsewhere.url)));
    assert_refused(&app.call("ada", "github.get_repo", repo()).await, "PROVIDER_ERROR", "302");
    app.provider.on(CREATE_ISSUE, redirect(307, "/repositories/7/issues"));
    assert_refused(&app.call("ada", "github.create_issue", new_issue()).await, "PROVIDER_ERROR", "307");
    assert_eq!(app.provider.calls().len(), 4);
    assert!(elsewhere.seen("*").is_empty());

    app.provider.on(GET_REPO, redirect(301, "/repos/oak/app"));
    assert_refused(&app.call("ada", "github.get_repo", repo()).await, "PROVIDER_ERROR", "301");
}

#[tokio::test]
async fn a_download_leaves_its_origin_without_the_key_and_only_for_an_allowed_address() {
    let ((mut app, _), storage) = (start_with_planted_key().await, Provider::start().await);
    app.provider.on("GET /files/1", redirect(302, &format!("{}/blob", storage.url)));
    storage.on("GET /blob", Reply::bytes(vec![0xff_u8, 0x00, 0xc8]));

    let refused = app.call("ada", "drive.download", json!({})).await;
    assert_refused(&refused, "ADDRESS_NOT_ALLOWED", "AUTOMATON_EGRESS_ALLOW");
    assert!(storage.seen("*").is_empty());

    app.env.insert("AUTOMATON_EGRESS_ALLOW".into(), "127.0.0.1/32".into());
    app.restart().await.unwrap();
    assert_eq!(result(&app.call("ada", "drive.download", json!({})).await)["base64"], "/wDI");
    assert_hidden("the second request", format!("{:?}", storage.seen("GET /blob")[0]).as_bytes(), MARK);
}

#[tokio::test]
async fn a_next_link_cannot_send_the_key_to_another_host() {
    let (app, elsewhere) = (start_with_ada(Setup::default()).await, Provider::start().await);
    let link = format!("<{}/collect?page=2>; rel=\"next\"", elsewhere.url);
    app.provider.on("GET /user/repos", Reply::json(json!([{}])).header("link", link));

    let first = result(&app.call("ada", "github.list_my_repos", json!({})).await);
    result(&app.call("ada", "github.list_my_repos", json!({ "page_token": first["next_page_token"] })).await);
    assert_eq!(app.provider.seen("GET /user/repos")[1].query, "page=2");
    assert!(elsewhere.seen("*").is_empty());
}

#[tokio::test]
async fn a_key_does_not_follow_a_changed_base_url() {
    let (mut app, elsewhere) = (start_with_ada(Setup::default()).await, Provider::start().await);
    app.env.insert("AUTOMATON_GITHUB_BASE_URL".into(), elsewhere.url.clone());
    app.restart().await.unwrap();

    let response = app.call("ada", "github.get_repo", repo()).await;
    assert_refused(&response, "REAUTHORIZATION_REQUIRED", &format!("not connected for {}", elsewhere.url));
    assert!(elsewhere.seen("*").is_empty());
    assert!(app.provider.calls().is_empty());
}
