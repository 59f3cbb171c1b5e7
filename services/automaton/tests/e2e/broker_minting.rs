//! The token that each of the broker's calls gets.

use std::time::{Duration, Instant};

use aws_lc_rs::signature::{KeyPair as _, RSA_PKCS1_2048_8192_SHA256, UnparsedPublicKey};
use base64::Engine;
use base64::prelude::BASE64_URL_SAFE_NO_PAD;
use serde_json::{Value, json};

use crate::broker_app::{
    APP_ID, Agent, KEY, MINT, NOT_AUTHORIZED, answer, apply, assert_no_token_is_kept, coder, file, install,
    mints, rule, setup, start, start_with, token,
};
use crate::harness::{App, Reply, assert_refused, result};

const READ: &str = "GET /repos/oak/app/issues/1";

fn comment() -> Value {
    json!({ "issue_number": 1, "body": "LGTM" })
}

fn bearer(mint: usize) -> String {
    format!("Bearer {}", token(mint))
}

fn bearers(app: &App, route: &str) -> Vec<String> {
    app.provider.seen(route).iter().map(|request| request.header("authorization").to_owned()).collect()
}

#[tokio::test]
async fn each_call_gets_a_fresh_token_for_one_repository_that_is_sent_whole_and_shown_nowhere() {
    let app = start(&[file("coder", &[("oak/app", "contents: read, actions: none, checks: none")])]).await;
    answer(&app, "POST /repos/oak/app/issues/1/comments", json!({ "id": 5 }));
    let agent = Agent::named(&app, "coder").await;
    for (owner, repo) in [("oak", "lib"), ("pine", "ops"), ("oak", "app/../lib"), ("oak", "*")] {
        let arguments = json!({ "method": "get", "owner": owner, "repo": repo, "issue_number": 1 });
        agent.is_refused("issue_read", arguments, "NOT_ALLOWED", NOT_AUTHORIZED).await;
    }
    result(&agent.read_issue("app", 1).await);
    result(&agent.read_issue("app", 1).await);
    result(&agent.call("add_issue_comment", comment()).await);
    let scope = |level: &str| {
        let permissions =
            json!({ "contents": "read", "issues": level, "pull_requests": level, "metadata": "read" });
        json!({ "repositories": ["app"], "permissions": permissions })
    };
    assert_eq!(mints(&app), [scope("read"), scope("read"), scope("write")]);
    assert_eq!(bearers(&app, READ), [bearer(1), bearer(2)]);

    for status in [200, 422] {
        app.provider.script(READ, move |request| {
            let echo = request.header("authorization");
            Reply::json(json!({ "title": echo, "message": echo })).status(status)
        });
        assert!(agent.read_issue("app", 1).await.to_string().contains("[redacted]"));
    }
    // The new name was never authorized.
    app.provider.on(READ, Reply::json(json!({})).status(301).header("location", "/repos/pine/ops/issues/1"));
    assert_refused(&agent.read_issue("app", 1).await, "PROVIDER_ERROR", "moved");
    assert!(app.provider.seen("GET /repos/pine/*").is_empty());
    assert_no_token_is_kept(&app);
}

#[tokio::test]
async fn an_enterprise_server_whose_clock_is_behind_gets_every_request_under_its_prefix_and_accepts_the_jwt()
{
    let app = start_with(setup().env("AUTOMATON_GITHUB_BASE_URL", "{provider}/api/v3"), &[coder()]).await;
    install(&app, "/api/v3", 11);
    let threads = json!({ "reviewThreads": { "totalCount": 2 } });
    answer(&app, "POST /api/graphql", json!({ "data": { "repository": { "pullRequest": threads } } }));
    let agent = Agent::named(&app, "coder").await;
    result(&agent.read_issue("app", 1).await);
    let arguments = json!({ "method": "get_review_comments", "pullNumber": 7 });
    assert_eq!(result(&agent.call("pull_request_read", arguments).await)["totalCount"], 2);
    let (seen, mint) = (app.provider.calls(), "/api/v3/app/installations/11/access_tokens");
    assert_eq!(
        seen.iter().map(|request| request.path.as_str()).collect::<Vec<_>>(),
        ["/api/v3/repos/oak/app/installation", mint, "/api/v3/repos/oak/app/issues/1", mint, "/api/graphql"]
    );

    let jwt = seen[1].header("authorization").strip_prefix("Bearer ").unwrap();
    let (signed, signature) = jwt.rsplit_once('.').unwrap();
    let decode = |part: &str| BASE64_URL_SAFE_NO_PAD.decode(part).unwrap();
    let public_key: &[u8] = KEY.public_key().as_ref();
    UnparsedPublicKey::new(&RSA_PKCS1_2048_8192_SHA256, public_key)
        .verify(signed.as_bytes(), &decode(signature))
        .unwrap();
    let claims: Value = serde_json::from_slice(&decode(signed.split_once('.').unwrap().1)).unwrap();
    let now = automaton_db::now() / 1000;
    assert_eq!(claims["iss"], APP_ID);
    assert!(claims["iat"].as_i64().unwrap() <= now - 60, "{claims}");
    assert!((now + 60..=now + 540).contains(&claims["exp"].as_i64().unwrap()), "{claims}");
    assert_eq!(seen[3].header("authorization"), seen[1].header("authorization"));
}

#[tokio::test]
async fn a_token_that_is_not_known_yet_is_tried_again_for_a_few_seconds_and_never_minted_again() {
    let app = start(&[coder()]).await;
    let unknown = Reply::json(json!({ "message": "Bad credentials" })).status(401);
    app.provider.on("GET /repos/oak/app/issues/2", unknown.clone());
    let mut first_try: Option<Instant> = None;
    app.provider.script(READ, move |_| {
        let is_known = first_try.get_or_insert_with(Instant::now).elapsed() >= Duration::from_secs(2);
        if is_known { Reply::json(json!({ "number": 1 })) } else { unknown.clone() }
    });
    let agent = Agent::named(&app, "coder").await;
    let (late, never) = tokio::join!(agent.read_issue("app", 1), agent.read_issue("app", 2));
    assert_eq!(result(&late)["number"], 1);
    assert_refused(&never, "CREDENTIAL_REJECTED", "Bad credentials");
    let tries = bearers(&app, READ);
    assert!(tries.len() > 1 && tries.iter().all(|bearer| *bearer == tries[0]));
    assert_eq!(mints(&app).len(), 2);
    assert_no_token_is_kept(&app);
}

#[tokio::test]
async fn a_reinstalled_app_is_looked_up_once_and_minted_for_again() {
    let app = start(&[coder()]).await;
    let agent = Agent::named(&app, "coder").await;
    result(&agent.read_issue("app", 1).await);
    app.provider.on(MINT, Reply::json(json!({ "message": "Not Found" })).status(404));
    install(&app, "", 12);
    result(&agent.read_issue("app", 1).await);
    result(&agent.read_issue("app", 1).await);
    assert_eq!(app.provider.seen("GET /repos/oak/app/installation").len(), 2);
    assert_eq!((mints(&app).len(), app.provider.seen("POST /app/installations/12/*").len()), (2, 2));
}

#[tokio::test]
async fn a_missing_installation_or_permission_is_named_and_a_token_wider_than_asked_is_discarded() {
    let app = start(&[file("coder", &[("oak/app", ""), ("oak/lib", ""), ("oak/docs", "")])]).await;
    answer(
        &app,
        "GET /repos/oak/lib/installation",
        json!({ "id": 11, "permissions": { "contents": "read" } }),
    );
    let agent = Agent::named(&app, "coder").await;
    assert_refused(&agent.read_issue("docs", 1).await, "PROVIDER_ERROR", "not installed on oak/docs");
    assert_refused(&agent.read_issue("lib", 1).await, "PROVIDER_ERROR", "permission issues:read on oak/lib");
    assert!(mints(&app).is_empty());
    for mut wider in [
        json!({ "permissions": { "issues": "write" } }),
        json!({ "repositories": [{ "name": "app" }, { "name": "lib" }] }),
        json!({ "repository_selection": "all" }),
    ] {
        wider["token"] = token(1).into();
        answer(&app, MINT, wider);
        assert_refused(&agent.read_issue("app", 1).await, "PROVIDER_ERROR", "more than was asked for");
    }
    assert!(app.provider.seen(READ).is_empty());
    assert_no_token_is_kept(&app);
}

#[tokio::test]
async fn past_the_pace_only_an_ungated_call_of_exactly_the_same_scope_reuses_a_token() {
    let app = start(&[file("lead", &[("oak/app", "secrets: read"), ("oak/lib", "secrets: read")])]).await;
    answer(&app, "GET /repos/oak/app/actions/secrets", json!({ "secrets": [] }));
    answer(&app, "POST /repos/oak/app/issues/1/comments", json!({ "id": 5 }));
    let agent = Agent::named(&app, "lead").await;
    let mut calls = 0;
    while app.provider.seen(MINT).len() == calls {
        assert!(calls < 180, "minting is not paced");
        result(&agent.read_issue("app", 1).await);
        calls += 1;
    }
    let minted = calls - 1;
    assert_eq!(bearers(&app, READ).pop(), Some(bearer(minted)));
    result(&agent.call("actions_secret_list", json!({})).await);
    result(&agent.read_issue("lib", 1).await);
    result(&agent.call("add_issue_comment", comment()).await);
    assert_eq!(mints(&app).len(), minted + 3);
    assert_no_token_is_kept(&app);
}

#[tokio::test]
async fn revocation_reaches_a_running_session_and_a_later_grant_does_not() {
    let app =
        start(&[file("coder", &[("oak/app", "contents: read"), ("oak/lib", ""), ("oak/old", "")])]).await;
    let agent = Agent::named(&app, "coder").await;
    result(&agent.read_issue("lib", 1).await);
    let changed =
        file("coder", &[("oak/app", "issues: read, pullRequests: read"), ("oak/lib", ""), ("oak/new", "")]);
    apply(&app, &changed).await;
    app.operator().rpc("Broker.DenyRepository", rule(&app, "OAK/Lib").await).await;

    agent.is_refused("add_issue_comment", comment(), "NOT_ALLOWED", "issues: write").await;
    agent.is_refused("create_branch", json!({ "branch": "work" }), "NOT_ALLOWED", "contents: write").await;
    for repo in ["lib", "old", "new"] {
        agent.is_refused("list_commits", json!({ "repo": repo }), "NOT_ALLOWED", NOT_AUTHORIZED).await;
    }
    result(&agent.read_issue("app", 1).await);
}
