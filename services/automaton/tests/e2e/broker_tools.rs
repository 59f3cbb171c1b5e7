//! Which of the broker's tools a session has, who may give them, and where they run.

use serde_json::{Value, json};

use crate::broker_app::{
    Agent, NOT_AUTHORIZED, answer, assert_no_token_is_kept, coder, file, message, rule, setup, start,
    start_with, token, with_tools, writes,
};
use crate::harness::{App, Reply, Seen, assert_refused, result, text};

const CONTRACT: &str = include_str!("broker_tools.txt");

async fn listed(agent: &Agent<'_>) -> Vec<Value> {
    agent.mcp(message("tools/list", json!({}))).await.1["result"]["tools"].as_array().unwrap().clone()
}

/// A tool as a line of the contract. GitHub's own server calls every integer a number.
fn contract_line(tool: &Value, defaults: &[Value]) -> String {
    let schema = &tool["inputSchema"];
    let mut arguments: Vec<_> = schema["properties"].as_object().unwrap().iter().collect();
    arguments.sort_by_key(|argument| argument.0.clone());
    let is_default = defaults.iter().any(|default| default["name"] == tool["name"]);
    let mut line = text(tool, "/name").to_owned();
    line += if is_default { " default" } else { " optional" };
    line += if tool["annotations"]["readOnlyHint"] == true { " reads" } else { " writes" };
    for (name, argument) in arguments {
        line += &format!(" {name}:{}", text(argument, "/type").replace("integer", "number"));
        if schema["required"].as_array().is_some_and(|required| required.contains(&json!(name))) {
            line += "!";
        }
        if let Some(choices) = argument["enum"].as_array() {
            line += &format!("={}", choices.iter().filter_map(Value::as_str).collect::<Vec<_>>().join("|"));
        }
    }
    line
}

#[tokio::test]
async fn the_49_tools_have_the_contracts_names_arguments_and_24_defaults() {
    let lines: Vec<_> = CONTRACT.lines().filter(|line| !line.starts_with('#')).collect();
    let names: Vec<_> = lines.iter().map(|line| line.split(' ').next().unwrap()).collect();
    let everything = file("all", &[("oak/app", "merge: write, secrets: write, actions: write")]);
    let app = start(&[coder(), with_tools(everything, &names.join(", "))]).await;
    let defaults = listed(&Agent::named(&app, "coder").await).await;
    let all = listed(&Agent::named(&app, "all").await).await;
    assert_eq!((lines.len(), all.len(), defaults.len()), (49, 49, 24));
    for (name, line) in names.into_iter().zip(lines) {
        let tool = all.iter().find(|tool| tool["name"] == name).unwrap();
        assert_eq!(contract_line(tool, &defaults), line);
        if name.starts_with("rerun_") {
            assert!(text(tool, "/description").contains("only when a person explicitly tells you to"));
        }
    }
}

#[tokio::test]
async fn only_the_operator_opens_a_repository_and_only_a_session_with_an_app_mount_has_the_broker() {
    let unmounted = "name: idle\ntools: { github: { kind: github } }\n".to_owned();
    let app = start(&[coder() + "tools: { forge: { kind: github } }\n", unmounted]).await;
    let created = app.rpc("Tools.CreateSession", json!({ "agent": "coder" })).await;
    let config: Value = serde_json::from_str(text(&created, "/mcpConfigJson")).unwrap();
    assert!(text(&config, "/mcpServers/forge/url").ends_with("/mcp/github"));
    assert!(text(&config, "/mcpServers/forge/headers/Authorization").ends_with(text(&created, "/token")));

    for request in [json!({ "agent": "idle" }), json!({ "entity_id": "ada" })] {
        let (status, body) = Agent::open(&app, request).await.mcp(message("tools/list", json!({}))).await;
        assert_eq!(status, 403);
        assert!(text(&body, "/message").contains("githubApp mount"));
    }
    let refusal = app.try_rpc("Broker.AllowRepository", rule(&app, "pine/*").await).await.unwrap_err();
    assert_eq!(refusal.message, "this needs the operator key");
    let definition = json!({ "definition": coder() });
    let session = app.with_token(text(&created, "/token"));
    let refusal = session.try_rpc("Broker.ApplyAgent", definition.clone()).await.unwrap_err();
    assert_eq!(refusal.reason, "PERMISSION_DENIED");
    let refusal = app.new_project("other").await.try_rpc("Broker.ApplyAgent", definition).await.unwrap_err();
    assert!(refusal.message.contains(&format!("line 4: {NOT_AUTHORIZED}")), "{refusal:?}");
    assert!(app.provider.calls().is_empty());
}

#[tokio::test]
async fn a_tool_that_the_session_lacks_a_batch_and_an_undeclared_key_are_refused_unsent() {
    let app = start(&[with_tools(coder(), "issue_read, push_files, merge_pull_request")]).await;
    let agent = Agent::named(&app, "coder").await;
    let arguments = json!({ "method": "get", "owner": "oak", "repo": "app", "issue_number": 1 });
    let call = |name: &str| message("tools/call", json!({ "name": name, "arguments": arguments }));
    for name in ["merge_pull_request", "add_issue_comment", "git_push", "call_tool"] {
        let (status, body) = agent.mcp(call(name)).await;
        assert_eq!((status, &body["result"]["isError"]), (200, &json!(true)));
        let expected = format!("unknown tool \"{name}\": not enabled for this session");
        assert_eq!(text(&body, "/result/content/0/text"), expected);
    }
    agent
        .is_refused("merge_pull_request", json!({ "pullNumber": 7 }), "NOT_ALLOWED", "does not include")
        .await;
    let (status, body) = agent.mcp(json!([call("issue_read"), call("issue_read")])).await;
    assert_eq!((status, &body["error"]["code"]), (400, &json!(-32600)));
    let shadowed = json!({ "method": "get", "issue_number": 1, "Owner": "pine" });
    agent.is_refused("issue_read", shadowed, "INVALID_ARGUMENTS", "unknown argument Owner").await;
    let nested =
        json!({ "branch": "work", "message": "m", "files": [{ "path": "a", "content": "", "mode": "1" }] });
    agent.is_refused("push_files", nested, "INVALID_ARGUMENTS", "unknown argument files[0].mode").await;
    assert!(app.provider.calls().is_empty());

    assert_eq!(agent.mcp(call("issue_read")).await.1["result"]["structuredContent"]["number"], 1);
}

#[tokio::test]
async fn merge_and_secrets_work_only_on_their_own_mount_with_no_confirm_but_any_approval() {
    let app = start(&[file("lead", &[("oak/app", "merge: write, secrets: read"), ("oak/lib", "")])]).await;
    answer(&app, "PUT /repos/oak/app/pulls/7/merge", json!({ "merged": true }));
    answer(
        &app,
        "GET /repos/oak/app/actions/secrets",
        json!({ "secrets": [{ "name": "KEY", "value": "x" }] }),
    );
    let agent = Agent::named(&app, "lead").await;
    for tool in ["merge_pull_request", "enable_pull_request_auto_merge"] {
        let elsewhere = json!({ "repo": "lib", "pullNumber": 7 });
        agent.is_refused(tool, elsewhere, "NOT_ALLOWED", "merge: write on oak/lib").await;
    }
    agent.is_refused("actions_secret_list", json!({ "repo": "lib" }), "NOT_ALLOWED", "secrets: read").await;

    let gates = json!([{ "tool_class": "TOOL_CLASS_DESTRUCTIVE", "gate": "GATE_APPROVE" }]);
    let held = Agent::open(&app, json!({ "agent": "lead", "gates": gates })).await;
    held.is_refused("merge_pull_request", json!({ "pullNumber": 7 }), "APPROVAL_REQUIRED", "must approve")
        .await;

    assert_eq!(result(&agent.call("merge_pull_request", json!({ "pullNumber": 7 })).await)["merged"], true);
    assert_eq!(
        result(&agent.call("actions_secret_list", json!({})).await)["secrets"],
        json!([{ "name": "KEY" }])
    );
    assert_eq!(writes(&app).len(), 1);
}

/// With a stand-in for GitHub's own MCP server, which says that it made a thing with the id 5.
async fn start_forwarding(file: String) -> App {
    let app = start_with(setup().env("AUTOMATON_GITHUB_MCP_URL", "{provider}/mcp"), &[file]).await;
    app.provider.script("POST /mcp", |request| {
        let asked = request.json();
        let result = match text(&asked, "/method") {
            "initialize" => json!({ "protocolVersion": "2025-11-25", "capabilities": { "tools": {} } }),
            "tools/call" => json!({ "content": [{ "type": "text", "text": r#"{"id":"5"}"# }] }),
            _ => return Reply::bytes("").status(202),
        };
        Reply::json(json!({ "jsonrpc": "2.0", "id": asked["id"], "result": result }))
    });
    app
}

fn forwarded(app: &App) -> Vec<Seen> {
    let is_handshake = |request: &Seen| text(&request.json(), "/method").contains("initialize");
    app.provider.seen("POST /mcp").into_iter().filter(|request| !is_handshake(request)).collect()
}

#[tokio::test]
async fn only_tools_call_is_forwarded_with_arguments_written_anew_and_never_for_our_own_tools() {
    let app = start_forwarding(with_tools(coder(), "add_issue_comment, delete_issue_comment")).await;
    answer(&app, "DELETE /repos/oak/app/issues/comments/5", json!({}));
    let agent = Agent::named(&app, "coder").await;
    let (_, body) = agent.mcp(message("resources/read", json!({ "uri": "repo://oak/app/contents/a" }))).await;
    assert_eq!(body["error"]["code"], -32601);
    result(&agent.call("add_issue_comment", json!({ "issue_number": 1, "body": "LGTM" })).await);
    result(&agent.call("delete_issue_comment", json!({ "comment_id": 5 })).await);

    let sent = forwarded(&app);
    assert_eq!(sent.len(), 1);
    assert_eq!(sent[0].header("authorization"), format!("Bearer {}", token(1)));
    assert_eq!(sent[0].header("x-mcp-tools"), "add_issue_comment");
    assert_eq!(sent[0].json()["params"]["name"], "add_issue_comment");
    assert!(text(&sent[0].json(), "/params/arguments/body").starts_with("> Written by the agent [coder]"));
    assert_no_token_is_kept(&app);
}

#[tokio::test]
async fn a_forwarded_call_meets_the_same_guards() {
    let app = start_forwarding(coder()).await;
    answer(
        &app,
        "GET /repos/oak/app/pulls/7",
        json!({ "number": 7, "auto_merge": { "merge_method": "merge" } }),
    );
    let agent = Agent::named(&app, "coder").await;
    let write = json!({ "branch": "main", "path": "a", "content": "b", "message": "m" });
    assert_refused(&agent.call("create_or_update_file", write).await, "NOT_ALLOWED", "the default branch");
    agent
        .is_stopped("update_pull_request", json!({ "pullNumber": 7, "base": "main" }), "auto-merge on")
        .await;
    assert!(forwarded(&app).is_empty());
}
