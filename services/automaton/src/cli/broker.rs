//! `automaton repos`, `apply`, `agents` and `artifacts`.

use std::path::PathBuf;

use automaton_proto::v1::broker_service_client::BrokerServiceClient;
use automaton_proto::v1::*;
use clap::{Args, Subcommand};

use super::admin::WhichProject;
use super::output::Columns;
use super::{Client, Paging, input};

const ARTIFACT: Columns = &[
    ("repository", "/repository"),
    ("kind", "/kind"),
    ("reference", "/reference"),
    ("agent", "/agent"),
    ("session", "/sessionId"),
    ("url", "/url"),
];

#[derive(Subcommand)]
pub enum Repos {
    /// Let a project mount a repository, or all of an owner's with 'acme/*'
    Allow {
        repository: String,
        #[command(flatten)]
        project: WhichProject,
        /// Also open it to sessions that do not mount it
        #[arg(long)]
        unmounted: bool,
    },
    /// Take a repository away, also from running sessions
    Deny {
        repository: String,
        #[command(flatten)]
        project: WhichProject,
    },
    /// List a project's rules
    List(WhichProject),
}

impl Repos {
    pub async fn run(self, client: Client) -> anyhow::Result<()> {
        let (Self::Allow { project, .. } | Self::Deny { project, .. } | Self::List(project)) = &self;
        let project_id = project.id(&mut client.admin().await?).await?;
        let mut broker = BrokerServiceClient::new(client.as_operator().await?);
        match self {
            Self::Allow { repository, unmounted, .. } => client.tell(
                broker
                    .allow_repository(AllowRepositoryRequest { project_id, repository, unmounted })
                    .await?
                    .get_ref(),
                "Allowed.",
            ),
            Self::Deny { repository, .. } => client.tell(
                broker.deny_repository(DenyRepositoryRequest { project_id, repository }).await?.get_ref(),
                "Denied.",
            ),
            Self::List(_) => {
                let columns =
                    [("repository", "/repository"), ("denied", "/denied"), ("unmounted", "/unmounted")];
                client.list(
                    broker.list_repositories(ListRepositoriesRequest { project_id }).await?.get_ref(),
                    "/rules",
                    &columns,
                )
            }
        }
    }
}

#[derive(Args)]
pub struct Apply {
    /// An agent file
    file: PathBuf,
}

impl Apply {
    pub async fn run(self, client: Client) -> anyhow::Result<()> {
        let request = ApplyAgentRequest { definition: input::read(&self.file)? };
        let applied = BrokerServiceClient::new(client.transport().await?).apply_agent(request).await;
        let applied = applied
            .map_err(|status| anyhow::anyhow!("{}: {}", self.file.display(), status.message()))?
            .into_inner();
        let agent = applied.agent.clone().unwrap_or_default();
        client.tell(
            &applied,
            format_args!(
                "Applied {}. Mounts: {}. Tools: {}.",
                agent.name,
                agent.mounts.len(),
                agent.tools.len()
            ),
        )
    }
}

#[derive(Subcommand)]
pub enum Agents {
    /// List the applied agents
    List(Paging),
    /// Remove an agent, and take the broker from its running sessions
    Delete { name: String },
}

impl Agents {
    pub async fn run(self, client: Client) -> anyhow::Result<()> {
        let mut broker = BrokerServiceClient::new(client.transport().await?);
        match self {
            Self::List(paging) => {
                let found = broker
                    .list_agents(ListAgentsRequest { page_size: paging.limit, page_token: paging.page_token })
                    .await?;
                client.list(
                    found.get_ref(),
                    "/agents",
                    &[("name", "/name"), ("alias", "/alias"), ("first mount", "/mounts/0/repository")],
                )
            }
            Self::Delete { name } => client
                .tell(broker.delete_agent(DeleteAgentRequest { agent: name }).await?.get_ref(), "Deleted."),
        }
    }
}

#[derive(Subcommand)]
pub enum Artifacts {
    /// List what sessions made, newest first
    List {
        #[arg(long)]
        session: Option<String>,
        #[command(flatten)]
        paging: Paging,
    },
    /// Say which session made something
    #[command(after_help = "Example:\n  automaton artifacts get acme/platform pull_request 42")]
    Get { repository: String, kind: String, reference: String },
}

impl Artifacts {
    pub async fn run(self, client: Client) -> anyhow::Result<()> {
        let mut broker = BrokerServiceClient::new(client.transport().await?);
        match self {
            Self::List { session, paging } => {
                let request = ListArtifactsRequest {
                    session_id: session.unwrap_or_default(),
                    page_size: paging.limit,
                    page_token: paging.page_token,
                };
                client.list(broker.list_artifacts(request).await?.get_ref(), "/artifacts", ARTIFACT)
            }
            Self::Get { repository, kind, reference } => client.show(
                broker.get_artifact(GetArtifactRequest { repository, kind, reference }).await?.get_ref(),
                "/artifact",
                ARTIFACT,
            ),
        }
    }
}
