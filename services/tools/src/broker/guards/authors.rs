//! A commit that names a session as its author must have been made, or first pushed, by that session.

use std::collections::{HashMap, HashSet};

use automaton_db::{Query, sql};
use automaton_rpc::{Result, fault};
use serde_json::{Value, json};

use crate::broker::github::{Github, if_found, plain};
use crate::broker::text::session_claimed;

const MOST_PUSHES_READ: i64 = 20;

/// A commit that a session made through a tool, or the last commit of one of its pushes.
#[derive(sqlx::FromRow)]
struct Record {
    /// Sorts by time.
    id: String,
    reference: String,
    session_id: String,
    pushed_over: String,
}

fn records(github: &Github) -> Query {
    let all = sql(
        "SELECT id, reference, session_id, pushed_over FROM artifacts WHERE project_id = $1 AND repository = $2 AND kind = 'commit'",
    );
    all.bind(github.call.caller.project()).bind(github.repository().to_lowercase())
}

async fn commits_beyond_base(github: &mut Github<'_, '_>, head: &str) -> Result<Vec<Value>> {
    let range = format!("{}...{head}", github.text("base"));
    Ok(if_found(github.get_all(&["compare", &range], json!({}), Some("commits")).await)?.unwrap_or_default())
}

pub async fn check(github: &mut Github<'_, '_>) -> Result<()> {
    let commits = commits_beyond_base(github, &github.text("head")).await?;
    let claim = |commit: &Value| {
        Some((plain(&commit["sha"]), session_claimed(commit["commit"]["author"]["email"].as_str()?)?))
    };
    let claims: Vec<_> = commits.iter().filter_map(claim).collect();
    if claims.is_empty() {
        return Ok(());
    }
    let recorded =
        records(github).push(" AND reference").among(commits.iter().map(|commit| plain(&commit["sha"])));
    let recorded: Vec<Record> = recorded.push(" ORDER BY id").all(&github.service().db).await?;
    let (makers, mut pushed_earlier) = (makers(&commits, &recorded), HashSet::new());
    for (sha, session) in claims {
        let maker = makers.get(sha.as_str());
        if maker.is_some_and(|maker| maker.session_id == session)
            || pushed_earlier.contains(&(sha.clone(), session.clone()))
        {
            continue;
        }
        // This branch may have been cut from the middle of one of that session's pushes.
        let pushes = records(github)
            .then(" AND pushed_over <> '' AND session_id = ", &session)
            .and("id < ", maker.map(|maker| &maker.id));
        for push in pushes
            .then(" ORDER BY id DESC LIMIT ", MOST_PUSHES_READ)
            .all::<Record>(&github.service().db)
            .await?
        {
            let brought = commits_beyond_base(github, &push.reference).await?;
            pushed_earlier.extend(
                self::makers(&brought, &[push]).into_keys().map(|sha| (sha.to_owned(), session.clone())),
            );
        }
        if !pushed_earlier.contains(&(sha.clone(), session)) {
            return Err(fault!(
                NotAllowed,
                "the commit {sha} names as its author a session that did not make it"
            ));
        }
    }
    Ok(())
}

/// The record that accounts for each commit. A push stands for its ancestors, back to where its ref was,
/// and the earliest push of a commit counts.
fn makers<'a>(commits: &'a [Value], oldest_first: &'a [Record]) -> HashMap<&'a str, &'a Record> {
    let by_sha: HashMap<_, _> =
        commits.iter().filter_map(|commit| Some((commit["sha"].as_str()?, commit))).collect();
    let mut makers: HashMap<_, _> =
        oldest_first.iter().map(|record| (record.reference.as_str(), record)).collect();
    for push in oldest_first.iter().filter(|record| !record.pushed_over.is_empty()) {
        let mut pending = vec![push.reference.as_str()];
        while let Some(sha) = pending.pop() {
            let parents = by_sha
                .get(sha)
                .and_then(|commit| commit["parents"].as_array())
                .into_iter()
                .flatten()
                .filter_map(|parent| parent["sha"].as_str());
            pending.extend(parents.filter(|parent| {
                *parent != push.pushed_over
                    && !makers.contains_key(parent)
                    && makers.insert(parent, push).is_none()
            }));
        }
    }
    makers
}
