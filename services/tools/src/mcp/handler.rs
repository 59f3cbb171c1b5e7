//! MCP's requests, mapped onto the same functions that the RPCs call.

use std::borrow::Cow;
use std::sync::Arc;

use automaton_proto::v1::{
    CallStatus, CallToolRequest, CallToolResponse, Ranking, ReadResultRequest, SearchToolsRequest,
    WaitForApprovalRequest,
};
use automaton_rpc::{Result, fault};
use automaton_toolkit::excerpt;
use rmcp::model::{
    self, CacheScope, CallToolRequestParams, CallToolResult, ContentBlock, Implementation, JsonObject,
    ListToolsResult, PaginatedRequestParams, ProtocolVersion, ServerCapabilities, ServerConfig,
};
use rmcp::service::RequestContext;
use rmcp::{ErrorData, RoleServer, ServerHandler};
use serde_json::{Value, json};

use crate::Tools;
use crate::call::{Circumstances, failed};
use crate::caller::Caller;

const REVISIONS: &[ProtocolVersion] = &[
    ProtocolVersion::V_2025_03_26,
    ProtocolVersion::V_2025_06_18,
    ProtocolVersion::V_2025_11_25,
    ProtocolVersion::V_2026_07_28,
];
const LIST_TTL_MS: u64 = 60_000;
/// Where a tool that is listed under its own name takes an idempotency key.
const IDEMPOTENCY_META: &str = "automaton/idempotency_key";

#[derive(Clone)]
pub struct Handler {
    pub service: Arc<Tools>,
    pub is_broker: bool,
}

fn caller_of(context: &RequestContext<RoleServer>) -> std::result::Result<Caller, ErrorData> {
    let caller = context
        .extensions
        .get::<http::request::Parts>()
        .and_then(|request| request.extensions.get::<Caller>());
    caller.cloned().ok_or_else(|| ErrorData::internal_error("the request was not authenticated", None))
}

impl ServerHandler for Handler {
    fn get_info(&self) -> ServerConfig {
        ServerConfig::new(ServerCapabilities::builder().enable_tools().build())
            .with_server_info(Implementation::new("automaton", env!("CARGO_PKG_VERSION")))
    }

    fn supported_protocol_versions(&self) -> Cow<'static, [ProtocolVersion]> {
        REVISIONS.into()
    }

    async fn list_tools(
        &self,
        request: Option<PaginatedRequestParams>,
        context: RequestContext<RoleServer>,
    ) -> std::result::Result<ListToolsResult, ErrorData> {
        if request.is_some_and(|request| request.cursor.is_some()) {
            return Err(ErrorData::invalid_params("the list has one page, so there is no cursor", None));
        }
        let caller = caller_of(&context)?;
        Ok(ListToolsResult::with_all_items(if self.is_broker {
            caller.broker_tools()
        } else {
            caller.mcp_tools()
        })
        .with_ttl_ms(LIST_TTL_MS)
        .with_cache_scope(CacheScope::Private))
    }

    async fn call_tool(
        &self,
        request: CallToolRequestParams,
        context: RequestContext<RoleServer>,
    ) -> std::result::Result<model::CallToolResponse, ErrorData> {
        let (caller, name, given) =
            (caller_of(&context)?, &request.name, request.arguments.unwrap_or_default());
        let outcome = async {
            if let Some(own) = caller.own_tool(name, self.is_broker) {
                return Ok(match own.check(given) {
                    Ok(arguments) => self.run_own(caller, name, arguments.values).await,
                    Err(problem) => Err(fault!(InvalidArguments, "{name}: {problem}")),
                });
            }
            let unknown = format!("unknown tool {:?}", excerpt(name, 100));
            let tool = match if self.is_broker { caller.broker_tool(name) } else { caller.tool_named(name) } {
                Some(tool) => tool,
                // A model that guesses a name that it knows from elsewhere should be able to read why it failed.
                None if self.is_broker => {
                    return Ok(Err(fault!(UnknownTool, "{unknown}: not enabled for this session")));
                }
                None => return Err(ErrorData::invalid_params(unknown, None)),
            };
            let idempotency_key =
                context.meta.get(IDEMPOTENCY_META).and_then(Value::as_str).unwrap_or_default().to_owned();
            let call = CallToolRequest {
                slug: tool.slug.clone(),
                arguments_json: Value::from(given).to_string(),
                idempotency_key,
                ..Default::default()
            };
            Ok(self.service.call(caller, call, Circumstances::default()).await.map(render))
        };
        let outcome = context
            .ct
            .run_until_cancelled(outcome)
            .await
            .ok_or_else(|| ErrorData::internal_error("cancelled", None))??;
        Ok(outcome.unwrap_or_else(|fault| render(failed(fault))).into())
    }
}

impl Handler {
    async fn run_own(&self, caller: Caller, name: &str, given: JsonObject) -> Result<CallToolResult> {
        let text = |name: &str| given.get(name).and_then(Value::as_str).unwrap_or_default().to_owned();
        let number = |name: &str| given.get(name).and_then(Value::as_u64).unwrap_or(0) as u32;
        let list = |name: &str| {
            given
                .get(name)
                .and_then(Value::as_array)
                .into_iter()
                .flatten()
                .filter_map(Value::as_str)
                .map(str::to_owned)
                .collect()
        };
        match name {
            "call_tool" => {
                let request = CallToolRequest {
                    slug: text("slug"),
                    arguments_json: given.get("arguments").map(Value::to_string).unwrap_or_default(),
                    connected_account_id: text("connected_account_id"),
                    idempotency_key: text("idempotency_key"),
                    fields: list("fields"),
                    ..Default::default()
                };
                self.service.call(caller, request, Circumstances::default()).await.map(render)
            }
            "search_tools" => {
                let request = SearchToolsRequest {
                    query: text("query"),
                    limit: number("limit"),
                    toolkits: list("toolkits"),
                    ..Default::default()
                };
                let found = Box::pin(self.service.search_tools(&caller, &request)).await?;
                let ranking = if found.ranking() == Ranking::Hybrid { "hybrid" } else { "lexical" };
                let tools = found.tools.iter().map(|tool| {
                    let class = tool.tool_class().as_str_name().trim_start_matches("TOOL_CLASS_").to_lowercase();
                    let schema: Value = serde_json::from_str(&tool.input_schema_json).unwrap_or_default();
                    json!({ "slug": tool.slug, "description": tool.description, "class": class, "connected": tool.connected, "input_schema": schema })
                });
                Ok(CallToolResult::structured(
                    json!({ "tools": tools.collect::<Value>(), "ranking": ranking }),
                ))
            }
            "read_result" => {
                let request = ReadResultRequest {
                    call_id: text("call_id"),
                    path: text("path"),
                    offset: number("offset"),
                    max_result_bytes: 0,
                };
                Box::pin(self.service.read_result(&caller, &request)).await.map(success)
            }
            _ => {
                let request = WaitForApprovalRequest {
                    approval_id: text("approval_id"),
                    timeout_seconds: number("timeout_seconds"),
                };
                Box::pin(self.service.wait_for_approval(&caller, &request)).await.map(render)
            }
        }
    }
}

/// Older clients read only the text, so the JSON goes both ways.
fn success(json: String) -> CallToolResult {
    let structured = serde_json::from_str(&json).ok();
    let mut result = CallToolResult::success(vec![ContentBlock::text(json)]);
    result.structured_content = structured;
    result
}

/// Anything but success is an error that the model can read.
fn render(response: CallToolResponse) -> CallToolResult {
    let (status, Some(error)) = (response.status(), response.error) else {
        return success(response.result_json);
    };
    let mut details = json!({ "status": status.as_str_name(), "error": { "reason": error.reason().as_str_name(), "message": error.message } });
    if status == CallStatus::NeedsApproval {
        details["approval_id"] = response.approval_id.into();
    }
    if !error.connect_url.is_empty() {
        details["error"]["connect_url"] = error.connect_url.into();
    }
    let mut result = CallToolResult::error(vec![ContentBlock::text(error.message)]);
    result.structured_content = Some(details);
    result
}
