use automaton_proto::v1::admin_service_server::AdminService;
use automaton_proto::v1::*;
use automaton_rpc::{Answer, Page, Result, answer, bearer};
use tonic::Request;

use super::Api;

impl Api {
    async fn operator<T>(&self, request: Request<T>) -> Result<T> {
        self.authenticate_operator(bearer(request.metadata().as_ref())?).await?;
        Ok(request.into_inner())
    }
}

#[tonic::async_trait]
impl AdminService for Api {
    async fn create_project(&self, request: Request<CreateProjectRequest>) -> Answer<CreateProjectResponse> {
        let request = self.operator(request).await?;
        answer(self.0.create_project(&request.name).await?)
    }

    async fn list_projects(&self, request: Request<ListProjectsRequest>) -> Answer<ListProjectsResponse> {
        let request = self.operator(request).await?;
        answer(self.0.list_projects(Page::new(request.page_size, &request.page_token)).await?)
    }

    async fn create_project_key(
        &self,
        request: Request<CreateProjectKeyRequest>,
    ) -> Answer<CreateProjectKeyResponse> {
        let request = self.operator(request).await?;
        answer(self.0.create_project_key(&request.project_id, &request.name).await?)
    }

    async fn list_project_keys(
        &self,
        request: Request<ListProjectKeysRequest>,
    ) -> Answer<ListProjectKeysResponse> {
        let request = self.operator(request).await?;
        answer(
            self.0
                .list_project_keys(&request.project_id, Page::new(request.page_size, &request.page_token))
                .await?,
        )
    }

    async fn revoke_project_key(
        &self,
        request: Request<RevokeProjectKeyRequest>,
    ) -> Answer<RevokeProjectKeyResponse> {
        let request = self.operator(request).await?;
        answer(RevokeProjectKeyResponse { key: Some(self.0.revoke_project_key(&request.key_id).await?) })
    }

    async fn rotate_master_key(
        &self,
        request: Request<RotateMasterKeyRequest>,
    ) -> Answer<RotateMasterKeyResponse> {
        self.operator(request).await?;
        answer(self.data_keys.rewrap_some().await?)
    }

    async fn rotate_data_key(&self, request: Request<RotateDataKeyRequest>) -> Answer<RotateDataKeyResponse> {
        let request = self.operator(request).await?;
        answer(self.reseal_some(&request.project_id, request.new_version).await?)
    }
}
