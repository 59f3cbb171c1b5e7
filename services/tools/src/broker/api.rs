//! The broker's gRPC handlers.

use automaton_proto::internal::attribution_service_server::AttributionService;
use automaton_proto::internal::*;
use automaton_proto::v1::broker_service_server::BrokerService;
use automaton_proto::v1::*;
use automaton_rpc::{Answer, Page, Peer, Result, answer, bearer, fault, not_the_operator};
use tonic::Request;

use super::no_broker;
use super::text::author;
use crate::api::Api;

impl Api {
    /// The App is shared by all projects, so only the operator says who may use it where.
    async fn operator<T>(&self, request: Request<T>) -> Result<T> {
        let token = bearer(request.metadata().as_ref())?;
        if self.vault.is_operator(token).await? {
            Ok(request.into_inner())
        } else {
            Err(not_the_operator(token))
        }
    }
}

#[tonic::async_trait]
impl BrokerService for Api {
    async fn allow_repository(
        &self,
        request: Request<AllowRepositoryRequest>,
    ) -> Answer<AllowRepositoryResponse> {
        let request = self.operator(request).await?;
        let rule =
            RepositoryRule { repository: request.repository, denied: false, unmounted: request.unmounted };
        self.set_repository_rule(&request.project_id, rule).await?;
        answer(AllowRepositoryResponse {})
    }

    async fn deny_repository(
        &self,
        request: Request<DenyRepositoryRequest>,
    ) -> Answer<DenyRepositoryResponse> {
        let request = self.operator(request).await?;
        let rule = RepositoryRule { repository: request.repository, denied: true, unmounted: false };
        self.set_repository_rule(&request.project_id, rule).await?;
        answer(DenyRepositoryResponse {})
    }

    async fn list_repositories(
        &self,
        request: Request<ListRepositoriesRequest>,
    ) -> Answer<ListRepositoriesResponse> {
        let project = match self.vault.is_operator(bearer(request.metadata().as_ref())?).await? {
            true => request.into_inner().project_id,
            false => self.backend(request).await?.0.project().to_owned(),
        };
        answer(ListRepositoriesResponse { rules: self.repository_rules(&project).await? })
    }

    async fn apply_agent(&self, request: Request<ApplyAgentRequest>) -> Answer<ApplyAgentResponse> {
        let (caller, request) = self.backend(request).await?;
        answer(ApplyAgentResponse {
            agent: Some(self.0.apply_agent(caller.project(), &request.definition).await?),
        })
    }

    async fn list_agents(&self, request: Request<ListAgentsRequest>) -> Answer<ListAgentsResponse> {
        let (caller, request) = self.backend(request).await?;
        answer(self.0.list_agents(caller.project(), Page::new(request.page_size, &request.page_token)).await?)
    }

    async fn delete_agent(&self, request: Request<DeleteAgentRequest>) -> Answer<DeleteAgentResponse> {
        let (caller, request) = self.backend(request).await?;
        self.0.delete_agent(caller.project(), &request.agent).await?;
        answer(DeleteAgentResponse {})
    }

    async fn get_workspace(&self, request: Request<GetWorkspaceRequest>) -> Answer<GetWorkspaceResponse> {
        let (caller, _) = self.anyone(request).await?;
        let (mounts, (author_name, author_email)) =
            (caller.snapshot().ok_or_else(no_broker)?.mounts.clone(), author(&caller));
        answer(GetWorkspaceResponse { mounts, author_name, author_email })
    }

    async fn get_artifact(&self, request: Request<GetArtifactRequest>) -> Answer<GetArtifactResponse> {
        let (caller, request) = self.backend(request).await?;
        let found = self
            .find_artifact(caller.project(), &request.repository, &request.kind, &request.reference)
            .await?;
        answer(GetArtifactResponse {
            artifact: Some(found.ok_or_else(|| fault!(NotFound, "no session of this project made that"))?),
        })
    }

    async fn list_artifacts(&self, request: Request<ListArtifactsRequest>) -> Answer<ListArtifactsResponse> {
        let (caller, request) = self.backend(request).await?;
        answer(self.0.list_artifacts(caller.project(), &request).await?)
    }
}

#[tonic::async_trait]
impl AttributionService for Api {
    async fn get_repository_rules(
        &self,
        request: Request<GetRepositoryRulesRequest>,
    ) -> Answer<GetRepositoryRulesResponse> {
        self.peers.require(Peer::Triggers, &request)?;
        let request = request.into_inner();
        answer(GetRepositoryRulesResponse { rules: self.repository_rules(&request.project_id).await? })
    }

    async fn find_maker(&self, request: Request<FindMakerRequest>) -> Answer<FindMakerResponse> {
        self.peers.require(Peer::Triggers, &request)?;
        let request = request.into_inner();
        answer(self.0.find_maker(&request.project_id, &request.artifact.unwrap_or_default()).await?)
    }

    async fn note_event(&self, request: Request<NoteEventRequest>) -> Answer<NoteEventResponse> {
        self.peers.require(Peer::Triggers, &request)?;
        let request = request.into_inner();
        self.0.note_event(&request).await?;
        answer(NoteEventResponse {})
    }
}
