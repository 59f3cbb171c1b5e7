//! The checks that need GitHub's own answers. They close the ways round the capabilities, and keep the
//! sessions that share the App's identity out of each other's work.

use std::collections::HashMap;

use automaton_db::{now, sql};
use automaton_rpc::{Result, fault};
use serde_json::{Map, Value, json};

use super::github::{Github, if_found, plain};
use super::text::session_claimed;

pub async fn before(github: &mut Github<'_, '_>) -> Result<()> {
    match (github.call.tool.as_str(), github.call.method.as_str()) {
        ("create_or_update_file" | "delete_file" | "push_files", _) => {
            may_move(github, &github.text("branch")).await
        }
        ("update_pull_request_branch", _) => may_update_head(github).await,
        ("create_pull_request", _) => authors_are_true(github).await,
        ("delete_issue_comment", _) => comment_is_own(github).await,
        ("rerun_failed_jobs_for_pr_head", _) => run_is_current(github).await,
        ("sub_issue_write", _) => issues_are_here(github).await,
        ("pull_request_review_write", "resolve_thread" | "unresolve_thread") => thread_is_here(github).await,
        ("pull_request_review_write", "create") => no_other_draft(github).await,
        ("pull_request_review_write" | "add_comment_to_pending_review", _) => use_own_draft(github).await,
        _ => Ok(()),
    }
}

pub async fn after(github: &Github<'_, '_>, result: &mut Result<Value>) {
    let (call, db) = (github.call, &github.service().db);
    if let Some(items) = result
        .as_mut()
        .ok()
        .and_then(|result| result.get_mut("items")?.as_array_mut())
        .filter(|_| call.tool.starts_with("search_"))
    {
        items.retain(|item| is_from(item, github.repository()));
    }
    // GitHub answers a line that is not in the diff with no thread and no error.
    if call.tool == "add_comment_to_pending_review"
        && result.as_ref().is_ok_and(|thread| *thread == json!({}))
    {
        *result = Err(fault!(
            ProviderError,
            "GitHub added no comment; check that the path and line are in the pull request's diff"
        ));
    }
    let note = match (call.tool.as_str(), call.method.as_str(), &*result) {
        ("pull_request_review_write", "create", Ok(review)) if !call.values.contains_key("event") => {
            let upsert = sql(
                "INSERT INTO pending_reviews (id, session_id, review_id, node_id) VALUES ($1, $2, $3, $4) \
                 ON CONFLICT (id) DO UPDATE SET session_id = $2, review_id = $3, node_id = $4",
            );
            upsert
                .bind(draft_key(github))
                .bind(call.caller.session_id())
                .bind(plain(&review["id"]))
                .bind(plain(&review["node_id"]))
        }
        ("pull_request_review_write", "submit_pending" | "delete_pending", outcome)
            if outcome.as_ref().err().is_none_or(|fault| fault.provider_status == Some(404)) =>
        {
            sql("DELETE FROM pending_reviews WHERE id = $1").bind(draft_key(github))
        }
        _ => return,
    };
    if let Err(error) = note.run(db).await {
        tracing::error!(%error, "cannot note whose pending review this is");
    }
}

fn is_from(item: &Value, repository: &str) -> bool {
    let names =
        [&item["repository"]["full_name"], &item["repository"], &item["full_name"], &item["repository_url"]];
    let name = names.into_iter().find_map(Value::as_str).unwrap_or_default();
    name.split_once("/repos/").map_or(name, |(_, name)| name).eq_ignore_ascii_case(repository)
}

/// Without `merge`, nothing may move the default branch, or a branch that would merge by itself.
pub async fn may_move(github: &mut Github<'_, '_>, branch: &str) -> Result<()> {
    if github.call.scope.may_merge {
        return Ok(());
    }
    let refuse = |what: &str| {
        Err(fault!(
            NotAllowed,
            "{what} needs the capability merge: write; work on another branch and open a pull request"
        ))
    };
    let branch = branch.trim().trim_start_matches("refs/").trim_start_matches("heads/");
    // GitHub takes an empty branch, and HEAD, for the default one.
    if ["", "HEAD", "@"].contains(&branch) || branch.eq_ignore_ascii_case(&github.default_branch().await?) {
        return refuse("changing the default branch");
    }
    if branch.starts_with("tags/") {
        return refuse("changing a tag");
    }
    let owner = github.repository().split('/').next().unwrap_or_default();
    let open = github
        .get_all(&["pulls"], json!({ "state": "open", "head": format!("{owner}:{branch}") }), None)
        .await?;
    match open.iter().any(|pull| pull["head"]["ref"] == branch && !pull["auto_merge"].is_null()) {
        true => refuse("changing a branch whose pull request has auto-merge on"),
        false => Ok(()),
    }
}

/// Updating a pull request commits to its head, which may be the default branch or in a fork.
async fn may_update_head(github: &mut Github<'_, '_>) -> Result<()> {
    let pull = github.get(&["pulls", &github.text("pullNumber")]).await?;
    if !plain(&pull["head"]["repo"]["full_name"]).eq_ignore_ascii_case(github.repository()) {
        return Err(fault!(
            NotAllowed,
            "this pull request's branch is in another repository, which the call would change"
        ));
    }
    if !pull["auto_merge"].is_null() && !github.call.scope.may_merge {
        return Err(fault!(
            NotAllowed,
            "changing a branch whose pull request has auto-merge on needs the capability merge: write"
        ));
    }
    may_move(github, &plain(&pull["head"]["ref"])).await
}

/// A commit that claims a session must have been made, or pushed, by that session.
async fn authors_are_true(github: &mut Github<'_, '_>) -> Result<()> {
    let range = format!("{}...{}", github.text("base"), github.text("head"));
    let Some(commits) = if_found(github.get_all(&["compare", &range], json!({}), Some("commits")).await)?
    else {
        return Ok(());
    };
    let claims = |commit: &Value| session_claimed(commit["commit"]["author"]["email"].as_str()?);
    if commits.iter().all(|commit| claims(commit).is_none()) {
        return Ok(());
    }
    let recorded = sql(
        "SELECT reference, session_id, pushed_over FROM artifacts WHERE project_id = $1 AND repository = $2 AND kind = 'commit' AND reference",
    );
    let recorded = recorded
        .bind(github.call.caller.project())
        .bind(github.repository().to_lowercase())
        .among(commits.iter().map(|commit| plain(&commit["sha"])));
    let recorded: Vec<(String, String, String)> = recorded.all(&github.service().db).await?;
    let mut makers: HashMap<_, _> =
        recorded.iter().map(|(sha, session, _)| (sha.as_str(), session)).collect();
    let by_sha: HashMap<_, _> =
        commits.iter().filter_map(|commit| Some((commit["sha"].as_str()?, commit))).collect();
    // Only the last commit of a push is recorded. It stands for its ancestors, back to where the ref was.
    for (tip, session, pushed_over) in recorded.iter().filter(|(.., pushed_over)| !pushed_over.is_empty()) {
        let mut pending = vec![tip.as_str()];
        while let Some(sha) = pending.pop() {
            let parents = by_sha
                .get(sha)
                .and_then(|commit| commit["parents"].as_array())
                .into_iter()
                .flatten()
                .filter_map(|parent| parent["sha"].as_str());
            pending.extend(parents.filter(|parent| {
                parent != pushed_over
                    && !makers.contains_key(parent)
                    && makers.insert(parent, session).is_none()
            }));
        }
    }
    match commits.iter().find(|commit| {
        claims(commit).is_some_and(|claimed| makers.get(&*plain(&commit["sha"])) != Some(&&claimed))
    }) {
        Some(commit) => Err(fault!(
            NotAllowed,
            "the commit {} names as its author a session that did not make it",
            plain(&commit["sha"])
        )),
        None => Ok(()),
    }
}

/// Anyone can paste a header, so only our own record proves whose a comment is.
async fn comment_is_own(github: &mut Github<'_, '_>) -> Result<()> {
    let made = github
        .service()
        .find_artifact(
            github.call.caller.project(),
            github.repository(),
            "comment",
            &github.text("comment_id"),
        )
        .await?;
    match made.is_some_and(|comment| {
        github.call.caller.session().is_some_and(|session| session.agent == comment.agent)
    }) {
        true => Ok(()),
        false => Err(fault!(NotAllowed, "an agent can delete only comments that it wrote itself")),
    }
}

async fn run_is_current(github: &mut Github<'_, '_>) -> Result<()> {
    let expected = github.text("expectedHeadSha").to_lowercase();
    let (pull, run) = (
        github.get(&["pulls", &github.text("pullNumber")]).await?,
        github.get(&["actions/runs", &github.text("run_id")]).await?,
    );
    let rules = [
        (pull["state"] == "open", "the pull request is not open"),
        (
            pull["head"]["sha"] == expected,
            "the pull request's head is not expectedHeadSha, which must be a full SHA",
        ),
        (run["head_sha"] == expected, "the run is not of expectedHeadSha"),
        (
            run["run_attempt"] == *github.value("expected_run_attempt"),
            "the run's attempt is not expected_run_attempt",
        ),
        (
            run["status"] == "completed" && run["conclusion"] == "failure",
            "the attempt has not completed with the conclusion failure",
        ),
    ];
    rules
        .iter()
        .find(|(holds, _)| !holds)
        .map_or(Ok(()), |(_, broken)| Err(fault!(NotAllowed, "nothing was rerun: {broken}")))
}

/// These ids are global, and GitHub has no way to ask where one belongs.
async fn issues_are_here(github: &mut Github<'_, '_>) -> Result<()> {
    let issues = match github.call.method.as_str() {
        "add" => github.get_all(&["issues"], json!({ "state": "all" }), None).await?,
        _ => github.get_all(&["issues", &github.text("issue_number"), "sub_issues"], json!({}), None).await?,
    };
    let is_here = |url: &Value| {
        plain(url).to_lowercase().contains(&format!("/repos/{}/issues/", github.repository().to_lowercase()))
    };
    for name in
        ["sub_issue_id", "after_id", "before_id"].into_iter().filter(|name| !github.value(name).is_null())
    {
        let issue = issues.iter().find(|issue| issue["id"] == *github.value(name) && is_here(&issue["url"]));
        if !issue
            .is_some_and(|issue| issue["parent_issue_url"].is_null() || is_here(&issue["parent_issue_url"]))
        {
            return Err(fault!(
                NotAllowed,
                "{name} must be the id, not the number, of an issue that belongs only to {}",
                github.repository()
            ));
        }
    }
    Ok(())
}

async fn thread_is_here(github: &mut Github<'_, '_>) -> Result<()> {
    let query = "query($id: ID!) { node(id: $id) { ... on PullRequestReviewThread { repository { nameWithOwner } } } }";
    let found =
        github.graphql(query, Map::from_iter([("id".into(), github.value("threadId").clone())])).await?;
    match plain(&found["node"]["repository"]["nameWithOwner"]).eq_ignore_ascii_case(github.repository()) {
        true => Ok(()),
        false => Err(fault!(NotAllowed, "threadId is not a review thread of {}", github.repository())),
    }
}

fn draft_key(github: &Github) -> String {
    format!("{}#{}", github.repository().to_lowercase(), github.text("pullNumber"))
}

/// The session that has the pending review, the review's two ids, and whether that session is still running.
async fn draft(github: &Github<'_, '_>) -> Result<Option<(String, String, String, i64)>> {
    let find = sql(
        "SELECT session_id, review_id, node_id, (SELECT COUNT(*) FROM sessions WHERE sessions.id = session_id \
         AND revoked_at IS NULL AND expires_at > $2) FROM pending_reviews WHERE id = $1",
    );
    Ok(find.bind(draft_key(github)).bind(now()).optional(&github.service().db).await?)
}

async fn no_other_draft(github: &mut Github<'_, '_>) -> Result<()> {
    match draft(github).await? {
        Some((session, ..)) if session == github.call.caller.session_id() => {
            Err(fault!(NotAllowed, "this session already has a pending review here; submit or delete it"))
        }
        Some((.., 1)) => Err(fault!(
            NotAllowed,
            "another session has a pending review on this pull request; try again when it is submitted"
        )),
        // Nobody can finish an ended session's draft, and it would block every later review.
        Some(_) => {
            let number = github.text("pullNumber");
            for review in github
                .get_all(&["pulls", &number, "reviews"], json!({}), None)
                .await?
                .iter()
                .filter(|review| review["state"] == "PENDING")
            {
                github
                    .write(
                        http::Method::DELETE,
                        &["pulls", &number, "reviews", &plain(&review["id"])],
                        json!({}),
                    )
                    .await?;
            }
            Ok(sql("DELETE FROM pending_reviews WHERE id = $1")
                .bind(draft_key(github))
                .run(&github.service().db)
                .await
                .map(drop)?)
        }
        None => Ok(()),
    }
}

async fn use_own_draft(github: &mut Github<'_, '_>) -> Result<()> {
    let own = draft(github).await?.filter(|(session, ..)| session == github.call.caller.session_id());
    let (_, id, node_id, _) = own.ok_or_else(|| {
        fault!(
            NotAllowed,
            "this session has no pending review on this pull request; begin one with the method create"
        )
    })?;
    github.set("review_id", id);
    github.set("review_node_id", node_id);
    Ok(())
}
