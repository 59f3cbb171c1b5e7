//! Pending reviews. GitHub lets the App have one on each pull request, and only its own session may touch it.

use automaton_db::{now, sql};
use automaton_rpc::{Result, fault};
use serde_json::{Value, json};

use crate::broker::github::{Github, plain};

/// Keeps our record in step with what a call did.
pub async fn note(github: &Github<'_, '_>, result: &Result<Value>) {
    let (call, db) = (github.call, &github.service().db);
    let note = match (call.tool.as_str(), call.method.as_str(), result) {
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

pub async fn make_room(github: &mut Github<'_, '_>) -> Result<()> {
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
            github.use_own_token();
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

pub async fn use_own(github: &mut Github<'_, '_>) -> Result<()> {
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
