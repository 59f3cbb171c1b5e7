//! The requests that the triggers service may have sent: only those that a toolkit declares for its triggers.

use std::sync::Arc;
use std::time::Duration;

use automaton_proto::internal::provider_service_server::ProviderService;
use automaton_proto::internal::*;
use automaton_rpc::{Answer, Fault, Peer, Reason, Result, answer, fault};
use automaton_toolkit::definition::{Exchange, Webhook};
use automaton_toolkit::{Class, Condition, Document, Reply, Tool, Toolkit};
use tokio::time::Instant;
use tonic::Request;

use crate::Tools;
use crate::accounts::Account;
use crate::api::Api;
use crate::execute::{Dispatch, Plan};

const TIMEOUT: Duration = Duration::from_secs(20);

/// An account, its toolkit, and the resource in question.
struct Errand<'a> {
    service: &'a Tools,
    target: Target,
    account: Account,
    toolkit: Arc<Toolkit>,
}

impl Api {
    async fn errand<T>(&self, request: &Request<T>, target: &Option<Target>) -> Result<Errand<'_>> {
        self.peers.require(Peer::Triggers, request)?;
        let target = target.clone().unwrap_or_default();
        let account = self.account(&target.project_id, &target.connected_account_id).await?;
        let toolkit = self.vault.catalog(&target.project_id).await?.toolkit(&account.toolkit)?.clone();
        Ok(Errand { service: self, target, account, toolkit })
    }
}

impl Errand<'_> {
    fn declared<'a, T>(&'a self, part: impl FnOnce(&'a Webhook) -> &'a Option<T>) -> Result<&'a T> {
        let found = self.toolkit.webhook.as_ref().and_then(|webhook| part(webhook).as_ref());
        found.ok_or_else(|| fault!(FailedPrecondition, "{} declares no such request", self.toolkit.slug))
    }

    fn dispatch<'a>(&'a self, tool: &'a Tool) -> Result<Dispatch<'a>> {
        self.service.limiter.admit(&self.toolkit, &self.account.id, &tool.slug)?;
        Ok(Dispatch::new(
            self.service,
            &self.target.project_id,
            &self.toolkit,
            tool,
            &self.account,
            Instant::now() + TIMEOUT,
        ))
    }

    fn request(&self, tool: Tool, params: &[(&str, &str)]) -> Result<automaton_toolkit::Request> {
        let params = [params, &[("resource", &self.target.resource)]].concat();
        Ok(self.toolkit.own_request(tool, &params, &self.account.account_values)?)
    }

    async fn change(&self, exchange: &Exchange, params: &[(&str, &str)]) -> Result<Reply> {
        let tool =
            Tool { request: Some(exchange.request.clone()), body: exchange.body.clone(), ..Tool::default() };
        self.dispatch(&Tool { class: Class::Write, ..Tool::default() })?
            .send(&self.request(tool, params)?)
            .await
    }
}

#[tonic::async_trait]
impl ProviderService for Api {
    async fn check_access(&self, request: Request<CheckAccessRequest>) -> Answer<CheckAccessResponse> {
        let errand = self.errand(&request, &request.get_ref().target).await?;
        let access = errand.declared(|webhook| &webhook.access)?;
        let tool =
            Tool { request: Some(access.request.clone()), query: access.query.clone(), ..Tool::default() };
        // A resource that cannot be put in a request cannot be read either.
        let Ok(check) = errand.request(tool, &[]) else {
            return answer(CheckAccessResponse { allowed: false });
        };
        let reading = Tool { class: Class::Read, ..Tool::default() };
        let mut dispatch = errand.dispatch(&reading)?;
        let reply = dispatch.exchange(&check).await?;
        let says_no =
            |refused: &Condition| Document::parse(reply.text()).is_ok_and(|json| refused.holds(&json));
        let allowed = match errand.toolkit.failure(&reply, false) {
            None => true,
            Some(_)
                if [403, 404, 410, 451].contains(&reply.status.as_u16())
                    || access.refused.as_ref().is_some_and(says_no) =>
            {
                false
            }
            Some(failure) => return Err(dispatch.explain(failure).into()),
        };
        answer(CheckAccessResponse { allowed })
    }

    async fn register_hook(&self, request: Request<RegisterHookRequest>) -> Answer<RegisterHookResponse> {
        let (errand, hook) = (self.errand(&request, &request.get_ref().target).await?, request.get_ref());
        let create = &errand.declared(|webhook| &webhook.register)?.create;
        let id = hook.hook_id.replace(|character: char| !character.is_ascii_alphanumeric(), "_");
        let url = format!("{}/webhooks/{}/{id}", self.context.public_url, errand.toolkit.slug);
        let reply = errand.change(create, &[("url", &url), ("secret", &hook.secret)]).await?;
        let provider_hook_id = create.id.as_ref().and_then(|path| path.text(reply.text()));
        answer(RegisterHookResponse {
            provider_hook_id: provider_hook_id
                .ok_or_else(|| fault!(ProviderError, "the provider did not give the new hook's id"))?,
        })
    }

    async fn unregister_hook(
        &self,
        request: Request<UnregisterHookRequest>,
    ) -> Answer<UnregisterHookResponse> {
        let errand = self.errand(&request, &request.get_ref().target).await?;
        let delete = &errand.declared(|webhook| &webhook.register)?.delete;
        match errand.change(delete, &[("id", &request.get_ref().provider_hook_id)]).await {
            // Removing twice does no harm, so any doubt is worth another try.
            Err(fault)
                if fault.reason == Reason::OutcomeUnknown
                    || fault.provider_status.is_some_and(|status| status >= 500) =>
            {
                Err(Fault::new(Reason::ProviderUnavailable, fault.message).into())
            }
            Err(fault) if fault.provider_status != Some(404) => Err(fault.into()),
            _ => answer(UnregisterHookResponse {}),
        }
    }

    async fn poll(&self, request: Request<PollRequest>) -> Answer<PollResponse> {
        let (errand, asked) = (self.errand(&request, &request.get_ref().target).await?, request.get_ref());
        let poll = errand.toolkit.triggers.get(&asked.trigger).and_then(|trigger| trigger.poll.as_ref());
        let catalog = self.vault.catalog(&errand.target.project_id).await?;
        let found = poll
            .and_then(|poll| Some((poll, catalog.tool(&format!("{}.{}", errand.toolkit.slug, poll.tool))?)));
        let (poll, tool) = found.ok_or_else(|| {
            fault!(FailedPrecondition, "{} has no such polled trigger", errand.toolkit.slug)
        })?;

        let mut given = poll.fill(&errand.target.resource, asked.since_unix);
        given.extend(
            tool.paging.as_ref().map(|_| ("page_token".to_owned(), asked.page_token.as_str().into())),
        );
        let arguments = tool.check(given).map_err(Fault::from)?;
        let plan = Plan::new(&tool, &arguments, &errand.account).map_err(Fault::from)?;
        answer(PollResponse { result_json: plan.execute(&mut errand.dispatch(&tool)?, &arguments).await? })
    }
}
