//! A call's request says what the caller meant, and its result says what the provider answered.

use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use serde_json::{Value, json};

use crate::grpc;
use crate::harness::{Provider, Reply, Setup, assert_refused, result, text};
use crate::sample_repo::{CREATE_ISSUE, GET_REPO, in_repo, new_issue, repo, repo_reply, start_with_ada};

#[tokio::test]
async fn a_call_carries_its_entitys_key_and_returns_only_declared_fields() {
    let app = start_with_ada(Setup::default()).await;
    let bo = app.connect("bo").await;

    assert_eq!(result(&app.call("ada", "github.get_repo", repo()).await), json!({ "full_name": "oak/app" }));
    result(&app.try_call("github.get_repo", repo(), json!({ "connected_account_id": bo })).await.unwrap());

    let sent = app.provider.seen(GET_REPO);
    assert_eq!(sent[0].header("authorization"), "Bearer ada-secret-key");
    assert_eq!(sent[1].header("authorization"), "Bearer bo-secret-key");
    assert_eq!(sent[0].header("accept"), "application/vnd.github+json");
    assert!(sent[0].header("user-agent").starts_with("automaton/"));
}

#[tokio::test]
async fn fields_narrows_the_items_of_a_list() {
    let app = start_with_ada(Setup::default()).await;
    let issues = json!([{ "number": 1, "title": "One", "user": { "login": "bo", "id": 2 } }]);
    app.provider.on("GET /repos/oak/app/issues", Reply::json(issues));

    let only = json!({ "entity_id": "ada", "fields": ["number", "user.login"] });
    let narrowed = app.try_call("github.list_issues", repo(), only).await.unwrap();
    assert_eq!(result(&narrowed), json!({ "items": [{ "number": 1, "user": { "login": "bo" } }] }));
}

#[tokio::test]
async fn a_destructive_call_waits_for_a_confirmation_that_is_never_sent() {
    let app = start_with_ada(Setup::default()).await;
    app.provider.on("DELETE *", Reply::bytes("").status(204));

    for arguments in
        [json!({}), json!({ "confirm": false }), json!({ "confirm": "true" }), json!({ "confirm": 1 })]
    {
        let held = app.call("ada", "github.delete_repo", in_repo(arguments)).await;
        assert_eq!(held["status"], "CALL_STATUS_NEEDS_CONFIRMATION");
        assert_refused(&held, "CONFIRMATION_REQUIRED", "\"confirm\": true");
    }
    assert!(app.provider.calls().is_empty());

    let deleted = app.call("ada", "github.delete_repo", in_repo(json!({ "confirm": true }))).await;
    assert_eq!(result(&deleted), json!({ "deleted": true }));
    let file = json!({ "path": "a.txt", "message": "Drop it", "sha": "abc", "confirm": true });
    result(&app.call("ada", "github.delete_file", in_repo(file)).await);

    let sent = app.provider.calls();
    assert!(sent.iter().all(|request| request.query.is_empty()));
    assert!(sent[0].body.is_empty());
    assert_eq!(sent[1].json(), json!({ "message": "Drop it", "sha": "abc" }));
}

#[tokio::test]
async fn path_and_query_arguments_are_encoded_once() {
    let app = start_with_ada(Setup::default()).await;
    app.provider.on("*", Reply::json(json!({})));

    result(&app.call("ada", "github.get_repo", json!({ "owner": "oak", "repo": "a/b?c#d %" })).await);
    result(&app.call("ada", "github.get_file_contents", in_repo(json!({ "path": "docs/é %2F?.md" }))).await);
    result(&app.call("ada", "github.search_code", json!({ "q": "c++ & x=1" })).await);

    let sent = app.provider.calls();
    assert_eq!(sent[0].path, "/repos/oak/a%2Fb%3Fc%23d%20%25");
    assert_eq!(sent[1].path, "/repos/oak/app/contents/docs/%C3%A9%20%252F%3F.md");
    assert!(sent[0].query.is_empty() && sent[1].query.is_empty());
    assert_eq!(url::form_urlencoded::parse(sent[2].query.as_bytes()).count(), 1);
    assert_eq!(sent[2].param("q").unwrap(), "c++ & x=1");
}

#[tokio::test]
async fn a_reply_that_is_not_json_is_text_or_a_provider_error() {
    let app = start_with_ada(Setup::default()).await;
    app.provider.on(GET_REPO, Reply::bytes("pong").header("content-type", "text/plain"));
    assert_eq!(result(&app.call("ada", "github.get_repo", repo()).await), json!({ "text": "pong" }));

    let page = Reply::bytes("<html><h1>Bad Gateway</h1></html>").header("content-type", "text/html");
    app.provider.on(GET_REPO, page.status(502));
    let failed = app.call("ada", "github.get_repo", repo()).await;
    assert_refused(&failed, "PROVIDER_ERROR", "502");
    assert_eq!(failed["error"]["providerStatus"], 502);

    let invalid = json!({ "message": "Validation Failed", "errors": [{ "field": "title" }] });
    app.provider.on(CREATE_ISSUE, Reply::json(invalid).status(422));
    let failed = app.call("ada", "github.create_issue", new_issue()).await;
    assert_refused(&failed, "PROVIDER_ERROR", "Validation Failed");
    assert_refused(&failed, "PROVIDER_ERROR", "title");
    assert_eq!(failed["status"], "CALL_STATUS_FAILED");
}

#[tokio::test]
async fn values_are_converted_only_by_schema_and_text_passes_unchanged() {
    let app = start_with_ada(Setup::default()).await;
    let code = "Vec<Item> && n < 3 \"ok\" {{params.owner}} é";
    let arguments = json!({ "title": "007", "milestone": "42", "body": code });
    result(&app.call("ada", "github.create_issue", in_repo(arguments)).await);
    assert_eq!(app.provider.calls()[0].json(), json!({ "title": "007", "milestone": 42, "body": code }));

    app.provider.on("GET /repos/oak/app/issues/1", Reply::json(json!({ "body": code })));
    let issue = app.call("ada", "github.get_issue", in_repo(json!({ "issue_number": "1" }))).await;
    assert_eq!(result(&issue)["body"], code);
}

#[tokio::test]
async fn every_digit_of_an_id_survives_json_grpc_and_mcp() {
    const EXACT: &str = r#"{"id":9007199254740993}"#;
    let app = start_with_ada(Setup::default()).await;
    let route = "POST /repos/oak/app/issues/31000000/comments";
    app.provider.on(route, Reply::bytes(EXACT));
    let slug = "github.add_issue_comment";
    let comment = |number: Value| in_repo(json!({ "issue_number": number, "body": "Seen" }));

    for number in [json!(31_000_000), json!(3.1e7), json!("31000000")] {
        assert_eq!(app.call("ada", slug, comment(number)).await["resultJson"], EXACT);
    }
    let request = grpc::call_request("ada", slug, comment(json!(31_000_000)));
    assert_eq!(grpc::tools(&app).await.call_tool(request).await.unwrap().into_inner().result_json, EXACT);

    let (agent, _) = app.session(json!({ "entity_id": "ada", "tools": ["*"] })).await;
    let call = json!({ "name": "call_tool", "arguments": { "slug": slug, "arguments": comment(json!(31_000_000)) } });
    let answer = agent.mcp("tools/call", call).await;
    assert_eq!(text(&answer, "/result/content/0/text"), EXACT);
    assert_eq!(answer["result"]["structuredContent"].to_string(), EXACT);
    assert_eq!(app.provider.seen(route).len(), 5);
}

#[tokio::test]
async fn every_item_of_a_long_list_can_be_reached() {
    let app = start_with_ada(Setup::default()).await;
    let url = app.provider.url.clone();
    app.provider.script("GET /repos/oak/app/issues", move |request| {
        let page: usize = request.param("page").map_or(1, |page| page.parse().unwrap());
        let items = (1..=75).skip((page - 1) * 30).take(30).map(|number| json!({ "number": number }));
        let reply = Reply::json(items.collect());
        let next = format!("<{url}/repositories/7/issues?state=all&page={}>; rel=\"next\"", page + 1);
        if page < 3 { reply.header("link", next) } else { reply }
    });

    let (mut arguments, mut numbers) = (in_repo(json!({ "state": "all" })), Vec::new());
    for has_more in [true, true, false] {
        let page = result(&app.call("ada", "github.list_issues", arguments.clone()).await);
        numbers.extend(page["items"].as_array().unwrap().iter().map(|item| item["number"].as_u64().unwrap()));
        assert_eq!(page["next_page_token"].is_string(), has_more);
        arguments["page_token"] = page["next_page_token"].clone();
    }
    assert_eq!(numbers, (1..=75).collect::<Vec<u64>>());
    assert!(app.provider.calls().iter().all(|request| request.param("state").unwrap() == "all"));
}

#[tokio::test]
async fn a_files_bytes_are_written_and_read_back_unchanged() {
    let app = start_with_ada(Setup::default()).await;
    app.provider.on("PUT *", Reply::json(json!({})));
    let cases = [("content", "/wDI", "/wDI", Value::Null), ("text", "é < 3", "w6kgPCAz", json!("é < 3"))];
    for (argument, given, encoded, as_text) in cases {
        let mut file = in_repo(json!({ "path": "a", "message": "Add it" }));
        file[argument] = given.into();
        result(&app.call("ada", "github.create_or_update_file", file).await);
        let stored = app.provider.calls().pop().unwrap().json();
        assert_eq!(stored, json!({ "message": "Add it", "content": encoded }));

        let reply = json!({ "encoding": "base64", "content": format!("{encoded}\n") });
        app.provider.on("GET /repos/oak/app/contents/a", Reply::json(reply));
        let read =
            result(&app.call("ada", "github.get_file_contents", in_repo(json!({ "path": "a" }))).await);
        assert_eq!(read["content"], encoded);
        assert_eq!(read["encoding"], "base64");
        assert_eq!(read["text"], as_text);
    }
}

#[tokio::test]
async fn a_directory_and_a_file_over_a_megabyte_get_true_answers() {
    let app = start_with_ada(Setup::default()).await;
    let entries = json!([{ "name": "src", "type": "dir" }, { "name": "big.txt", "type": "file" }]);
    app.provider.on("GET /repos/oak/app/contents", Reply::json(entries.clone()));
    let top = app.call("ada", "github.get_file_contents", in_repo(json!({ "path": "/" }))).await;
    assert_eq!(result(&top), json!({ "items": entries }));

    let large = "a line of text\n".repeat(80_000);
    let raw = large.clone();
    app.provider.script("GET /repos/oak/app/contents/big.txt", move |request| {
        match request.header("accept").contains("raw") {
            true => Reply::bytes(raw.clone()),
            false => Reply::json(json!({ "encoding": "none", "content": "", "size": raw.len() })),
        }
    });
    let file =
        result(&app.call("ada", "github.get_file_contents", in_repo(json!({ "path": "big.txt" }))).await);
    assert!(BASE64_STANDARD.decode(text(&file, "/content")).unwrap() == large.as_bytes());

    let as_text = in_repo(json!({ "path": "big.txt", "format": "text" }));
    let file = result(&app.call("ada", "github.get_file_contents", as_text).await);
    assert!(text(&file, "/text") == large);
    assert!(file.get("content").is_none());
}

#[tokio::test]
async fn lookups_and_calls_use_the_proxy_unless_the_host_is_exempt() {
    let proxy = Provider::start().await;
    proxy.on(GET_REPO, repo_reply());
    let mut app = start_with_ada(Setup::default().env("HTTP_PROXY", &proxy.url)).await;
    result(&app.call("ada", "github.get_repo", repo()).await);

    let relayed = proxy.seen("*");
    assert_eq!(
        relayed.iter().map(|request| request.path.as_str()).collect::<Vec<_>>(),
        ["/user", "/repos/oak/app"]
    );
    assert!(relayed.iter().all(|request| format!("http://{}", request.header("host")) == app.provider.url));
    assert!(app.provider.seen("*").is_empty());

    app.env.insert("NO_PROXY".into(), "127.0.0.1".into());
    app.restart().await.unwrap();
    result(&app.call("ada", "github.get_repo", repo()).await);
    assert_eq!((proxy.seen("*").len(), app.provider.calls().len()), (2, 1));
}

#[tokio::test]
async fn the_log_has_every_call_and_none_of_its_arguments() {
    let app = start_with_ada(Setup::default()).await;
    let read = app.call("ada", "github.get_repo", repo()).await;
    let write = app.call("ada", "github.create_issue", new_issue()).await;
    let held = app.call("ada", "github.delete_repo", repo()).await;
    let refused = app.call("ada", "github.get_issue", repo()).await;

    let log = app.rpc("Tools.ListCalls", json!({})).await;
    let lines = log["calls"].as_array().unwrap();
    assert_eq!(lines.len(), 4);
    for (line, response) in lines.iter().zip([refused, held, write, read]) {
        assert_eq!((&line["id"], &line["status"]), (&response["callId"], &response["status"]));
        assert_eq!(line["entityId"], "ada");
    }
    assert_eq!(lines[0]["reason"], "ERROR_REASON_INVALID_ARGUMENTS");
    assert!(!String::from_utf8_lossy(&app.stored_bytes()).contains("It crashes"));
    let other = app.new_project("elm").await;
    assert_eq!(other.rpc("Tools.ListCalls", json!({})).await["calls"], json!([]));
}
