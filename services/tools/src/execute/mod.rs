//! Executors: a request from a definition, a few steps in Rust, or a remote MCP server.

mod dispatch;
mod github_contents;
mod remote;

use automaton_proto::v1::ConnectedAccount;
use automaton_rpc::{Fault, Result};
use automaton_toolkit::definition::Steps;
use automaton_toolkit::{Arguments, Invalid, Request, ToolRef};

pub use dispatch::{Borrowed, Dispatch};
pub use github_contents::read as read_contents;
pub use remote::{RemoteSessions, call as call_remote};

use crate::broker::BrokerCall;

/// How a call will be carried out. It is made before any gate, so that bad arguments are refused first.
pub enum Plan {
    Request(Request),
    GithubContents(Request),
    Remote,
    Broker(Box<BrokerCall>),
}

impl Plan {
    pub fn new(
        tool: &ToolRef,
        arguments: &Arguments,
        account: &ConnectedAccount,
    ) -> std::result::Result<Self, Invalid> {
        if tool.toolkit.mcp {
            return Ok(Self::Remote);
        }
        let request = tool.toolkit.request(tool, arguments, &account.account_values)?;
        Ok(match tool.steps {
            Some(Steps::GithubContents) => Self::GithubContents(request),
            None => Self::Request(request),
        })
    }

    /// Gives the result, as the text of a JSON object.
    pub async fn execute(&self, dispatch: &mut Dispatch<'_>, arguments: &Arguments) -> Result<String> {
        let result = match self {
            Self::Request(request) => {
                Ok(dispatch.tool.read_result(arguments, &dispatch.send(request).await?))
            }
            Self::GithubContents(request) => {
                Box::pin(read_contents(dispatch, dispatch.tool, request, arguments)).await
            }
            Self::Remote => Box::pin(call_remote(dispatch, dispatch.tool.wire_arguments(arguments))).await,
            Self::Broker(call) => Box::pin(call.execute(dispatch)).await,
        };
        // Decoding can bring out a credential that the raw reply hid.
        result
            .map(|json| dispatch.strike(json))
            .map_err(|fault| Fault { message: dispatch.strike(fault.message), ..fault })
    }
}
