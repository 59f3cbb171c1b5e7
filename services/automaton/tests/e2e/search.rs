//! Searching by words: what is found, who may find it, and a reranker's say.

use std::time::{Duration, Instant};

use serde_json::{Value, json};

use crate::harness::{App, Client, Reply, Setup, text};

const RERANK: &str = "POST /rerank";
const NOTES: &str = "
slug: notes
base_url: '{provider}'
auth: { none: true }
tools:
  jot:
    description: Writes down a thought about the weather, a recipe, a dream, a book, a journey or other issues.
    class: write
    request: POST /notes
  in_russian: { description: Создаёт заметку в блокноте., class: write, request: POST /ru }
  in_chinese: { description: 删除笔记本里的旧笔记, class: write, request: POST /zh }
  stream: { description: Streams zeppelins., uncallable: it needs a WebSocket }
";

fn slugs(response: &Value) -> Vec<String> {
    response["tools"].as_array().unwrap().iter().map(|tool| text(tool, "/slug").to_owned()).collect()
}

async fn search(client: &Client, request: Value) -> Vec<String> {
    slugs(&client.rpc("Tools.SearchTools", request).await)
}

async fn start_with_reranker() -> App {
    let setup = Setup::default().env("AUTOMATON_RERANKER_URL", "{provider}/rerank");
    setup
        .env("AUTOMATON_RERANKER_TIMEOUT", "1s")
        .env("AUTOMATON_RERANKER_API_KEY", "reranker-key")
        .start()
        .await
}

/// Scores 20 documents so that the last is best.
fn reversing() -> Reply {
    let results: Value = (0..20).map(|index| json!({ "index": index, "relevance_score": index })).collect();
    Reply::json(json!({ "results": results }))
}

#[tokio::test]
async fn plain_words_typos_and_exact_slugs_find_the_tool() {
    let app = App::start().await;
    let cases = [
        ("open a bug report on github", "github.create_issue"),
        ("github merge a pull request", "github.merge_pull_request"),
        ("github mrege a pull reqeust", "github.merge_pull_request"),
        ("mergePullRequest github", "github.merge_pull_request"),
        ("gitlab.list_issues", "gitlab.list_issues"),
        (" GitHub.Get_Repo ", "github.get_repo"),
    ];
    for (query, best) in cases {
        assert_eq!(search(&app, json!({ "query": query })).await[0], best, "{query}");
    }
}

#[tokio::test]
async fn a_result_is_ready_to_call() {
    let app = App::start().await;
    let response = app.rpc("Tools.SearchTools", json!({ "query": "github.delete_repo" })).await;
    assert_eq!(response["ranking"], "RANKING_LEXICAL");
    assert_eq!(response["reranked"], false);
    assert_eq!(response["tools"][0]["toolClass"], "TOOL_CLASS_DESTRUCTIVE");
    let schema: Value = serde_json::from_str(text(&response, "/tools/0/inputSchemaJson")).unwrap();
    assert_eq!(schema["required"], json!(["owner", "repo"]));
    assert_eq!(schema["properties"]["confirm"]["type"], "boolean");
}

#[tokio::test]
async fn any_script_is_searched_and_no_match_is_an_empty_list() {
    let app = Setup::default().toolkit(NOTES).start().await;
    assert_eq!(search(&app, json!({ "query": "ЗАМЕТКУ" })).await, ["notes.in_russian"]);
    assert_eq!(search(&app, json!({ "query": "删除笔记" })).await, ["notes.in_chinese"]);
    for query in ["???", "🙂", "zzzzqqqq", "مرحبا", "zeppelins"] {
        assert!(search(&app, json!({ "query": query })).await.is_empty(), "{query}");
    }
    assert!(!search(&app, json!({ "query": "notes.stream" })).await.contains(&"notes.stream".to_owned()));
}

#[tokio::test]
async fn limits_hold_and_bad_requests_are_explained() {
    let app = App::start().await;
    let most = search(&app, json!({ "query": "list", "limit": 1000 })).await;
    assert_eq!(most.len(), 100);
    assert_eq!(search(&app, json!({ "query": "list" })).await, most[..8].to_vec());
    assert_eq!(search(&app, json!({ "query": "list", "limit": 1 })).await, most[..1].to_vec());
    assert!(search(&app, json!({ "query": "é".repeat(4000) })).await.is_empty());

    let cases = [
        (json!({ "query": " \n" }), "1 to 4,000 characters"),
        (json!({ "query": "a".repeat(4001) }), "1 to 4,000 characters"),
        (json!({ "query": "list", "toolkits": ["githbu"] }), "did you mean github?"),
    ];
    for (request, cause) in cases {
        let error = app.try_rpc("Tools.SearchTools", request).await.unwrap_err();
        assert!(error.reason == "INVALID_REQUEST" && error.message.contains(cause), "{error:?}");
    }
}

#[tokio::test]
async fn what_a_caller_may_not_use_is_removed_before_the_list_is_cut() {
    let app = Setup::default().toolkit(NOTES).start().await;
    let overall = search(&app, json!({ "query": "list issues", "limit": 30 })).await;
    assert!(!overall.contains(&"notes.jot".to_owned()), "it must rank low for this to prove anything");

    assert_eq!(search(&app, json!({ "query": "list issues", "toolkits": ["notes"] })).await, ["notes.jot"]);
    let (agent, _) = app.session(json!({ "entity_id": "ada", "tools": ["notes.*"] })).await;
    assert_eq!(search(&agent, json!({ "query": "list issues" })).await, ["notes.jot"]);
    assert!(search(&agent, json!({ "query": "list issues", "toolkits": ["github"] })).await.is_empty());
    let by_slug = search(&agent, json!({ "query": "github.list_issues" })).await;
    assert!(by_slug.iter().all(|slug| slug.starts_with("notes.")), "{by_slug:?}");
}

#[tokio::test]
async fn an_empty_grant_finds_nothing() {
    let app = App::start().await;
    let (agent, _) = app.session(json!({ "entity_id": "ada", "tools": [] })).await;
    for query in ["list issues", "github.get_repo"] {
        assert_eq!(search(&app, json!({ "query": query })).await.len(), 8);
        assert!(search(&agent, json!({ "query": query })).await.is_empty());
    }
}

#[tokio::test]
async fn an_entitys_connected_toolkits_are_marked_and_preferred() {
    let app = App::start().await;
    app.connect("ada").await;
    let mut places = Vec::new();
    for entity in ["ada", "bo"] {
        let request = json!({ "query": "list issues", "entity_id": entity, "limit": 20 });
        let response = app.rpc("Tools.SearchTools", request).await;
        for tool in response["tools"].as_array().unwrap() {
            assert_eq!(
                tool["connected"],
                entity == "ada" && text(tool, "/slug").starts_with("github."),
                "{tool}"
            );
        }
        places.push(slugs(&response).iter().position(|slug| slug == "github.list_issues").unwrap());
    }
    assert!(places[0] == 0 && places[1] > 0, "{places:?}");
}

#[tokio::test]
async fn a_reranker_reorders_more_candidates_than_are_returned_but_not_an_exact_slug() {
    let app = start_with_reranker().await;
    // With no script the reranker fails, which gives the order by words.
    let by_words = search(&app, json!({ "query": "list issues", "limit": 20 })).await;
    app.provider.on(RERANK, reversing());

    let response = app.rpc("Tools.SearchTools", json!({ "query": "list issues" })).await;
    assert_eq!(response["reranked"], true);
    assert_eq!(slugs(&response), by_words.into_iter().rev().take(8).collect::<Vec<_>>());
    let asked = app.provider.seen(RERANK).pop().unwrap();
    assert_eq!(asked.header("authorization"), "Bearer reranker-key");
    assert_eq!(asked.json()["query"], "list issues");

    assert_eq!(search(&app, json!({ "query": "github.get_repo" })).await[0], "github.get_repo");
    assert_eq!(app.provider.seen(RERANK).len(), 2);
}

#[tokio::test]
async fn a_reranker_that_fails_or_is_slow_leaves_the_order_as_it_was() {
    let (plain, app) = tokio::join!(App::start(), start_with_reranker());
    let by_words = search(&plain, json!({ "query": "list issues" })).await;
    let replies = [
        reversing().status(500),
        Reply::broken(),
        Reply::bytes("<html>"),
        Reply::json(json!({ "results": [{ "index": 99, "relevance_score": 1 }] })),
        reversing().after(Duration::from_secs(60)),
    ];
    for reply in replies {
        app.provider.on(RERANK, reply);
        let started = Instant::now();
        let response = app.rpc("Tools.SearchTools", json!({ "query": "list issues" })).await;
        assert!(started.elapsed() < Duration::from_secs(15));
        assert_eq!(response["reranked"], false);
        assert_eq!(slugs(&response), by_words);
    }
    assert_eq!(app.provider.seen(RERANK).len(), 5);
    assert!(!app.log().contains("reranker-key"));
}
