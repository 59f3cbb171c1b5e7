//! The page that an attribution header links to. Anyone who reads the repository can open it, so it shows
//! no more than the header does, and when the session ran.

use std::sync::Arc;

use automaton_db::sql;
use automaton_pages::notice;
use automaton_rpc::{Fault, Result, http_status};
use axum::Router;
use axum::extract::{Path, State};
use axum::response::Response;
use axum::routing::get;
use http::StatusCode;

use crate::Tools;

pub fn router(service: Arc<Tools>) -> Router {
    Router::new().route("/sessions/{id}", get(show)).with_state(service)
}

async fn show(State(service): State<Arc<Tools>>, Path(id): Path<String>) -> Response {
    let describe = async {
        let first = sql("SELECT agent, created_at FROM artifacts WHERE session_id = $1 ORDER BY id LIMIT 1")
            .bind(&id)
            .optional(&service.db)
            .await?;
        let (agent, time): (String, i64) = first.ok_or_else(|| {
            Fault::new(
                automaton_rpc::Reason::NotFound,
                "no session of this server made anything under that id",
            )
        })?;
        let day = jiff::Timestamp::from_millisecond(time).map_err(Fault::internal)?.strftime("%Y-%m-%d");
        let message = format!(
            "This is the work of the AI agent {agent}, on {day}. Those who run it can see what else it did with: automaton artifacts list --session {id}"
        );
        Result::Ok(notice(StatusCode::OK, "An agent's session", &message))
    };
    describe.await.unwrap_or_else(|fault| notice(http_status(&fault), "No such session", &fault.message))
}
