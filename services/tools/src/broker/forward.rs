//! Forwarding a call to `github-mcp-server`. It gets one `tools/call`, with arguments written anew.

use automaton_rpc::{Fault, Result, fault};
use automaton_toolkit::{Class, Toolkit};
use serde_json::{Value, json};

use super::github::{Github, plain};
use super::plan::PATH_ARGUMENTS;
use crate::execute::call_remote;

pub async fn call<'d>(github: &mut Github<'_, 'd>, upstream: &'d Toolkit) -> Result<Value> {
    // That server writes these into a URL as they are.
    if let Some(name) =
        PATH_ARGUMENTS.into_iter().find(|name| *name != "name" && github.text(name).contains(['?', '#', '%']))
    {
        return Err(fault!(
            InvalidArguments,
            "{name} cannot hold ?, # or % while calls are forwarded; use git for it"
        ));
    }
    let own = std::mem::replace(&mut github.dispatch.toolkit, upstream);
    (github.dispatch.is_read, github.dispatch.is_graphql) =
        (github.dispatch.tool.class == Class::Read, false);
    let outcome = call_remote(github.dispatch, github.call.values.clone().into()).await;
    github.dispatch.toolkit = own;

    // That server puts its JSON in a block of text.
    let result: Value = serde_json::from_str(&outcome?).map_err(Fault::internal)?;
    Ok(match result["text"].as_str().and_then(|text| serde_json::from_str(text).ok()) {
        Some(Value::Array(items)) => json!({ "items": items }),
        Some(object @ Value::Object(_)) => object,
        _ if github.call.tool == "pull_request_review_write" && github.call.method == "create" => {
            newest_review(github).await.unwrap_or(result)
        }
        _ => result,
    })
}

/// That server answers a new review with a sentence, so its id has to be looked up.
async fn newest_review(github: &mut Github<'_, '_>) -> Option<Value> {
    let reviews =
        github.get_all(&["pulls", &github.text("pullNumber"), "reviews"], json!({}), None).await.ok()?;
    let is_ours = |review: &&Value| {
        review["state"] == "PENDING" || plain(&review["body"]).contains(github.call.caller.session_id())
    };
    let review = reviews.iter().rfind(is_ours)?;
    Some(
        json!({ "id": review["id"], "node_id": review["node_id"], "state": review["state"], "html_url": review["html_url"] }),
    )
}
