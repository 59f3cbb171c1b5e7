//! What a session's grant and its project's policy let an agent do, and the log of what it did.

use futures::future::join_all;
use serde_json::{Value, json};

use crate::harness::{Client, assert_refused, eventually, result, text};
use crate::notes::{self, each, last_credential, list, refusal, sent, session};

async fn listed(caller: &Client) -> Vec<String> {
    each(&caller.rpc("Tools.ListTools", json!({})).await["tools"], "slug")
}

async fn add(caller: &Client, notebook: Option<&str>) -> Value {
    caller.call("ada", "notes.add_note", json!({ "title": "Milk", "notebook": notebook })).await
}

async fn logged(backend: &Client, filter: Value) -> Vec<String> {
    each(&backend.rpc("Tools.ListCalls", filter).await["calls"], "id")
}

#[tokio::test]
async fn listing_search_and_calls_all_follow_the_grant() {
    let (app, _) = notes::with_ada().await;
    let grants = [
        (json!({ "tools": [] }), vec![], "does not include"),
        (json!({ "tools": ["notes.list_notes"] }), vec!["notes.list_notes"], "does not include"),
        (
            json!({ "denied_tools": ["notes.add_*", "notes.export_notes"] }),
            vec!["notes.delete_notes", "notes.list_notes"],
            "denies",
        ),
        (
            json!({ "highest_class": "TOOL_CLASS_READ" }),
            vec!["notes.export_notes", "notes.list_notes"],
            "only tools that read",
        ),
    ];
    for (terms, usable, cause) in grants {
        let (agent, _) = session(&app, terms).await;
        assert_eq!(listed(&agent).await, usable);
        let mut found =
            each(&agent.rpc("Tools.SearchTools", json!({ "query": "notes" })).await["tools"], "slug");
        found.sort();
        assert_eq!(found, usable);
        assert_refused(&add(&agent, None).await, "NOT_ALLOWED", cause);
    }
    assert!(sent(&app).is_empty());
}

#[tokio::test]
async fn a_grant_with_a_slip_is_refused_at_creation() {
    let (app, _) = notes::with_ada().await;
    let slips = [
        ("tools", json!(["notes.list_note"]), "did you mean notes.list_notes"),
        ("tools", json!(["notes"]), "notes.*"),
        ("denied_tools", json!(["notes.remove_*"]), "unknown tool"),
        (
            "constraints",
            json!([{ "tools": ["notes.*"], "argument": "notebok", "values": ["docs"] }]),
            "did you mean notebook",
        ),
        ("constraints", json!([{ "argument": "notebook" }]), "at least one value"),
        ("gates", json!([{ "tools": ["notes.*"] }]), "needs a gate"),
        ("ttl_seconds", json!(31 * 86_400), "ttl_seconds"),
        ("entity_id", json!(""), "entity_id"),
    ];
    for (field, value, words) in slips {
        let mut request = json!({ "entity_id": "ada", "tools": ["notes.*"] });
        request[field] = value;
        let error = app.try_rpc("Tools.CreateSession", request).await.unwrap_err();
        assert!(error.reason == "INVALID_REQUEST" && error.message.contains(words), "{field}: {error:?}");
    }
    assert_eq!(app.rpc("Tools.ListSessions", json!({})).await["sessions"], json!([]));
}

#[tokio::test]
async fn a_constraint_pins_an_argument_and_hides_tools_that_lack_it() {
    let (app, _) = notes::with_ada().await;
    let (agent, _) =
        session(&app, json!({ "constraints": [{ "argument": "notebook", "values": ["docs"] }] })).await;
    assert_eq!(listed(&agent).await, ["notes.add_note", "notes.list_notes"]);

    for notebook in [Some("ops"), Some("Docs"), Some("docs "), None] {
        assert_refused(&add(&agent, notebook).await, "NOT_ALLOWED", "requires notebook");
    }
    assert_refused(
        &agent.call("ada", "notes.export_notes", json!({})).await,
        "NOT_ALLOWED",
        "requires notebook",
    );
    assert!(sent(&app).is_empty());
    result(&add(&agent, Some("docs")).await);
}

#[tokio::test]
async fn the_projects_policy_binds_direct_calls_and_sessions_old_and_new() {
    let (app, _) = notes::with_ada().await;
    let (earlier, _) = session(&app, json!({})).await;
    result(&add(&earlier, None).await);

    let policy = json!({
        "tools": ["notes.*"],
        "highest_class": "TOOL_CLASS_READ",
        "gates": [{ "tools": ["notes.list_notes"], "gate": "GATE_CONFIRM" }],
    });
    let stored = app.rpc("Tools.SetPolicy", json!({ "policy": policy })).await;
    assert_eq!(app.rpc("Tools.GetPolicy", json!({})).await, stored);
    let wider = json!({ "tools": ["*"], "highest_class": "TOOL_CLASS_DESTRUCTIVE", "gates": [{ "gate": "GATE_ALLOW" }] });
    let (later, _) = session(&app, wider).await;

    for caller in [&*app, &earlier, &later] {
        assert_eq!(listed(caller).await, ["notes.export_notes", "notes.list_notes"]);
        assert_refused(&add(caller, None).await, "NOT_ALLOWED", "the project's policy");
        assert_refused(&list(caller, "ada").await, "CONFIRMATION_REQUIRED", "confirm");
    }
    assert_eq!(sent(&app).len(), 1);
}

#[tokio::test]
async fn a_session_reaches_only_its_own_entitys_pinned_accounts() {
    let (app, personal) = notes::with_ada().await;
    let work = app.connect_with("notes", "ada", "work-secret-key").await;
    let bobs = notes::connect(&app, "bob").await;
    let (free, _) = session(&app, json!({})).await;
    let (pinned, _) = session(&app, json!({ "connected_account_ids": [work] })).await;

    let attempts = [
        (&free, json!({ "entity_id": "bob" }), "PERMISSION_DENIED"),
        (&free, json!({ "connected_account_id": bobs }), "NOT_FOUND"),
        (&pinned, json!({ "connected_account_id": personal }), "NOT_FOUND"),
    ];
    for (agent, target, reason) in attempts {
        assert_eq!(agent.try_call("notes.list_notes", json!({}), target).await.unwrap_err().reason, reason);
    }
    let crossed = json!({ "entity_id": "ada", "tools": ["*"], "connected_account_ids": [bobs] });
    assert_eq!(refusal(&app, "Tools.CreateSession", crossed).await, "NOT_FOUND");
    assert!(sent(&app).is_empty());

    result(&list(&pinned, "ada").await);
    assert_eq!(last_credential(&app), "Bearer work-secret-key");
}

#[tokio::test]
async fn a_session_cannot_approve_its_own_call_or_widen_its_grant() {
    let (app, _) = notes::with_ada().await;
    let (agent, _) = session(&app, json!({ "gates": [{ "gate": "GATE_APPROVE" }] })).await;
    let held = agent.call("ada", "notes.add_note", json!({ "title": "Milk", "confirm": true })).await;
    let id = text(&held, "/approvalId");

    let attempts = [
        ("Tools.DecideApproval", json!({ "approval_id": id, "decision": "APPROVAL_STATUS_APPROVED" })),
        ("Tools.GetApproval", json!({ "approval_id": id })),
        ("Tools.CreateSession", json!({ "entity_id": "ada", "tools": ["*"] })),
        ("Tools.SetPolicy", json!({ "policy": { "tools": ["*"] } })),
    ];
    for (method, request) in attempts {
        assert_eq!(refusal(&agent, method, request).await, "PERMISSION_DENIED");
    }
    let approval = app.rpc("Tools.GetApproval", json!({ "approval_id": id })).await;
    assert_eq!(approval["approval"]["status"], "APPROVAL_STATUS_PENDING");
    assert!(sent(&app).is_empty());
}

#[tokio::test]
async fn racing_calls_spend_exactly_the_budget_and_refused_ones_spend_none() {
    let (app, _) = notes::with_ada().await;
    let (agent, id) = session(&app, json!({ "call_budget": 3 })).await;
    assert_refused(&agent.call("ada", "notes.add_note", json!({})).await, "INVALID_ARGUMENTS", "title");

    let responses = join_all((0..10).map(|_| list(&agent, "ada"))).await;
    let refused: Vec<_> =
        responses.iter().filter(|response| response["status"] != "CALL_STATUS_SUCCEEDED").collect();
    assert_eq!((refused.len(), sent(&app).len()), (7, 3));
    for response in refused {
        assert_refused(response, "BUDGET_EXHAUSTED", "3 calls");
    }
    assert_eq!(app.rpc("Tools.GetSession", json!({ "session_id": id })).await["session"]["callsMade"], 3);
}

#[tokio::test]
async fn a_session_ends_when_it_is_revoked_or_expires() {
    let (app, _) = notes::with_ada().await;
    let (brief, brief_id) = session(&app, json!({ "ttl_seconds": 1 })).await;
    app.rpc("Broker.ApplyAgent", json!({ "definition": "name: helper" })).await;
    let (revoked, id) = session(&app, json!({ "agent": "helper" })).await;
    session(&app, json!({ "entity_id": "bob" })).await;
    result(&list(&revoked, "ada").await);

    app.rpc("Tools.RevokeSession", json!({ "session_id": id })).await;
    let call = json!({ "slug": "notes.list_notes" });
    assert_eq!(refusal(&revoked, "Tools.CallTool", call.clone()).await, "UNAUTHENTICATED");
    eventually("the session to expire", async || brief.try_rpc("Tools.ListTools", json!({})).await.err())
        .await;
    assert_eq!(refusal(&brief, "Tools.CallTool", call).await, "UNAUTHENTICATED");
    assert_eq!(sent(&app).len(), 1);

    let all = app.rpc("Tools.ListSessions", json!({ "entity_id": "ada" })).await;
    assert_eq!(each(&all["sessions"], "id"), [id, brief_id]);
    assert_eq!(all["sessions"][0]["agent"], "helper");
    assert!(all["sessions"][0]["revokeTime"].is_string() && !all.to_string().contains(&revoked.token));
}

#[tokio::test]
async fn a_decision_is_explained_without_making_the_call() {
    let (app, _) = notes::with_ada().await;
    let terms = json!({
        "denied_tools": ["notes.export_notes"],
        "constraints": [{ "tools": ["notes.add_note"], "argument": "notebook", "values": ["docs"] }],
        "gates": [{ "tool_class": "TOOL_CLASS_WRITE", "gate": "GATE_APPROVE" }],
    });
    let (_, id) = session(&app, terms).await;
    let questions = [
        ("notes.list_notes", "", "GATE_ALLOW", "granted"),
        ("notes.delete_notes", "", "GATE_CONFIRM", "confirm"),
        ("notes.export_notes", "", "GATE_DENY", "the session's grant denies"),
        ("notes.add_note", "", "GATE_APPROVE", "approve"),
        ("notes.add_note", r#"{"title": "Milk", "notebook": "ops"}"#, "GATE_DENY", "requires notebook"),
    ];
    for (slug, arguments, gate, words) in questions {
        let request = json!({ "slug": slug, "arguments_json": arguments, "session_id": id });
        let answer = app.rpc("Tools.ExplainDecision", request).await;
        assert!(answer["gate"] == gate && text(&answer, "/explanation").contains(words), "{slug}: {answer}");
    }
    let direct = app.rpc("Tools.ExplainDecision", json!({ "slug": "notes.export_notes" })).await;
    assert_eq!(direct["gate"], "GATE_ALLOW");
    assert!(sent(&app).is_empty() && logged(&app, json!({})).await.is_empty());
}

#[tokio::test]
async fn the_call_log_says_who_did_what_and_holds_no_arguments() {
    let (app, account) = notes::with_ada().await;
    notes::connect(&app, "bob").await;
    let (agent, id) = session(&app, json!({ "highest_class": "TOOL_CLASS_WRITE" })).await;
    let responses = [
        add(&agent, Some("a-private-notebook")).await,
        agent.call("ada", "notes.delete_notes", json!({})).await,
        list(&app, "bob").await,
    ];
    let [write, refused, direct] = [0_usize, 1, 2].map(|index| text(&responses[index], "/callId"));

    let log = app.rpc("Tools.ListCalls", json!({})).await;
    assert_eq!(each(&log["calls"], "id"), [direct, refused, write]);
    let expected = [
        ("slug", "notes.add_note"),
        ("entityId", "ada"),
        ("connectedAccountId", account.as_str()),
        ("sessionId", id.as_str()),
        ("gate", "GATE_ALLOW"),
        ("status", "CALL_STATUS_SUCCEEDED"),
    ];
    for (field, value) in expected {
        assert_eq!(log["calls"][2][field], value);
    }
    assert_eq!(log["calls"][1]["gate"], "GATE_DENY");
    assert_eq!(log["calls"][1]["reason"], "ERROR_REASON_NOT_ALLOWED");
    assert!(!notes::is_stored(&app, "a-private-notebook") && !app.log().contains("a-private-notebook"));

    assert_eq!(logged(&app, json!({ "session_id": id })).await, [refused, write]);
    assert_eq!(logged(&app, json!({ "entity_id": "bob" })).await, [direct]);
    assert_eq!(
        logged(&app, json!({ "connected_account_id": account, "slug": "notes.add_note" })).await,
        [write]
    );
    assert_eq!(logged(&app, json!({ "status": "CALL_STATUS_FAILED" })).await, [refused]);
    assert_eq!(logged(&app, json!({ "since": "2020-01-01T00:00:00Z" })).await.len(), 3);
    assert!(logged(&app, json!({ "until": "2020-01-01T00:00:00Z" })).await.is_empty());
    let page = app.rpc("Tools.ListCalls", json!({ "page_size": 2 })).await;
    assert_eq!(logged(&app, json!({ "page_token": page["nextPageToken"] })).await, [write]);
}

#[tokio::test]
async fn the_call_log_forgets_what_is_past_its_retention() {
    let app = notes::start(notes::setup().env("AUTOMATON_RETENTION", "2s")).await;
    notes::connect(&app, "ada").await;
    result(&list(&app, "ada").await);
    assert_eq!(logged(&app, json!({})).await.len(), 1);
    eventually("the log to empty", async || logged(&app, json!({})).await.is_empty().then_some(())).await;
}
