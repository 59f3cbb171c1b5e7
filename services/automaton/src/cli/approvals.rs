//! `automaton approvals` and `automaton calls`.

use anyhow::Context;
use automaton_proto::v1::*;
use clap::{Args, Subcommand};

use super::output::Columns;
use super::{Client, Paging};

const COLUMNS: Columns = &[
    ("id", "/id"),
    ("status", "/status"),
    ("entity", "/entityId"),
    ("tool", "/slug"),
    ("arguments", "/argumentsJson"),
];
const DETAILS: Columns = &[
    ("note", "/note"),
    ("outcome", "/call/status"),
    ("result", "/call/resultJson"),
    ("error", "/call/error/message"),
    ("page", "/url"),
];

#[derive(Subcommand)]
pub enum Approvals {
    /// List the calls that wait, newest first
    List {
        /// Those that are decided or expired too
        #[arg(long)]
        all: bool,
        #[command(flatten)]
        paging: Paging,
    },
    /// Show one, with its exact arguments
    Get { id: String },
    /// Approve a call, which then runs
    Approve(Decision),
    /// Deny a call
    Deny(Decision),
}

#[derive(Args)]
pub struct Decision {
    id: String,
    #[arg(long)]
    note: Option<String>,
}

impl Approvals {
    pub async fn run(self, client: Client) -> anyhow::Result<()> {
        let (mut tools, fields) = (client.tools().await?, [COLUMNS, DETAILS].concat());
        let (status, Decision { id, note }) = match self {
            Self::List { all, paging } => {
                let status = if all { ApprovalStatus::Unspecified } else { ApprovalStatus::Pending }.into();
                let request = ListApprovalsRequest {
                    status,
                    page_size: paging.limit,
                    page_token: paging.page_token,
                    ..Default::default()
                };
                return client.list(tools.list_approvals(request).await?.get_ref(), "/approvals", COLUMNS);
            }
            Self::Get { id } => {
                return client.show(
                    tools.get_approval(GetApprovalRequest { approval_id: id }).await?.get_ref(),
                    "/approval",
                    &fields,
                );
            }
            Self::Approve(decision) => (ApprovalStatus::Approved, decision),
            Self::Deny(decision) => (ApprovalStatus::Denied, decision),
        };
        let request = DecideApprovalRequest {
            approval_id: id,
            decision: status.into(),
            note: note.unwrap_or_default(),
        };
        client.show(tools.decide_approval(request).await?.get_ref(), "/approval", &fields)
    }
}

#[derive(Subcommand)]
pub enum Calls {
    /// List calls, newest first
    List {
        #[arg(long)]
        entity: Option<String>,
        #[arg(long)]
        account: Option<String>,
        #[arg(long)]
        session: Option<String>,
        #[arg(long)]
        tool: Option<String>,
        /// Such as failed or outcome_unknown
        #[arg(long)]
        status: Option<String>,
        #[command(flatten)]
        paging: Paging,
    },
}

impl Calls {
    pub async fn run(self, client: Client) -> anyhow::Result<()> {
        let Self::List { entity, account, session, tool, status, paging } = self;
        let known = |word: String| {
            CallStatus::from_str_name(&format!("CALL_STATUS_{}", word.to_uppercase()))
                .with_context(|| format!("no call has the status {word:?}"))
        };
        let request = ListCallsRequest {
            entity_id: entity.unwrap_or_default(),
            connected_account_id: account.unwrap_or_default(),
            session_id: session.unwrap_or_default(),
            slug: tool.unwrap_or_default(),
            status: status.map(known).transpose()?.unwrap_or_default().into(),
            page_size: paging.limit,
            page_token: paging.page_token,
            ..Default::default()
        };
        let columns = [
            ("time", "/startTime"),
            ("tool", "/slug"),
            ("entity", "/entityId"),
            ("status", "/status"),
            ("reason", "/reason"),
            ("ms", "/durationMs"),
        ];
        client.list(client.tools().await?.list_calls(request).await?.get_ref(), "/calls", &columns)
    }
}
