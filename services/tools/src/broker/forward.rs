//! Forwarding a call to `github-mcp-server`. It gets one `tools/call`, with arguments written anew.

use automaton_rpc::{Fault, Result};
use automaton_toolkit::{Class, Toolkit};
use serde_json::{Value, json};

use super::github::Github;
use crate::execute::call_remote;

pub async fn call<'d>(github: &mut Github<'_, 'd>, upstream: &'d Toolkit) -> Result<Value> {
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
        _ => result,
    })
}
