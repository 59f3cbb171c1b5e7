use automaton_proto::internal::outbox_service_server::OutboxService;
use automaton_proto::internal::vault_service_server::VaultService;
use automaton_proto::internal::*;
use automaton_rpc::{Answer, Peer, answer, outbox};
use tonic::Request;

use super::Api;
use crate::account::Account;

#[tonic::async_trait]
impl VaultService for Api {
    async fn authenticate(&self, request: Request<AuthenticateRequest>) -> Answer<AuthenticateResponse> {
        self.peers.identify(&request)?;
        let request = request.into_inner();
        answer(self.0.authenticate(&request.key_hash).await?)
    }

    async fn check_operator(&self, request: Request<CheckOperatorRequest>) -> Answer<CheckOperatorResponse> {
        self.peers.identify(&request)?;
        answer(CheckOperatorResponse { is_operator: self.is_operator(&request.get_ref().key_hash).await? })
    }

    async fn get_data_keys(&self, request: Request<GetDataKeysRequest>) -> Answer<GetDataKeysResponse> {
        let peer = self.peers.identify(&request)?;
        answer(GetDataKeysResponse {
            keys: self.data_keys.of(&request.get_ref().project_id, peer.name()).await?,
        })
    }

    async fn get_toolkits(&self, request: Request<GetToolkitsRequest>) -> Answer<GetToolkitsResponse> {
        self.peers.identify(&request)?;
        let request = request.into_inner();
        answer(self.uploads(&request.project_id, request.known_version).await?)
    }

    async fn find_accounts(&self, request: Request<FindAccountsRequest>) -> Answer<FindAccountsResponse> {
        self.peers.identify(&request)?;
        let request = request.into_inner();
        let accounts = match request.connected_account_id.as_str() {
            "" => self.accounts_of(&request.project_id, &request.entity_id).await?,
            id => vec![self.account(&request.project_id, id).await?],
        };
        answer(FindAccountsResponse { accounts: accounts.iter().map(Account::to_proto).collect() })
    }

    async fn identify_account(
        &self,
        request: Request<IdentifyAccountRequest>,
    ) -> Answer<IdentifyAccountResponse> {
        self.peers.identify(&request)?;
        let request = request.into_inner();
        let account = self.account(&request.project_id, &request.connected_account_id).await?;
        answer(IdentifyAccountResponse { account: Some(self.identify(account).await?.to_proto()) })
    }

    async fn lease_credential(
        &self,
        request: Request<LeaseCredentialRequest>,
    ) -> Answer<LeaseCredentialResponse> {
        self.peers.require(Peer::Tools, &request)?;
        let request = request.into_inner();
        let (account, secret) = self
            .usable_secret(&request.project_id, &request.connected_account_id, request.rejected_generation)
            .await?;
        answer(secret.lend(&account))
    }

    async fn mint_token(&self, request: Request<MintTokenRequest>) -> Answer<MintTokenResponse> {
        self.peers.require(Peer::Tools, &request)?;
        answer(self.mint(request.get_ref()).await?)
    }

    async fn create_link(&self, request: Request<CreateLinkRequest>) -> Answer<CreateLinkResponse> {
        self.peers.require(Peer::Tools, &request)?;
        let request = request.into_inner();
        let url = self.link_for_agent(&request.project_id, request.connection.unwrap_or_default()).await?;
        answer(CreateLinkResponse { url })
    }
}

#[tonic::async_trait]
impl OutboxService for Api {
    async fn pull_events(&self, request: Request<PullEventsRequest>) -> Answer<PullEventsResponse> {
        let consumer = self.peers.identify(&request)?;
        answer(PullEventsResponse {
            events: outbox::pull(&self.db, consumer, request.into_inner().acknowledged_ids).await?,
        })
    }
}
