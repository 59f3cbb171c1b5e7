//! A project's policy, and explaining what it decides.

use automaton_authority::{open_policy, validate};
use automaton_db::sql;
use automaton_proto::v1::{self, Gate, Policy};
use automaton_rpc::{Reason, Result, fault, outlast_leases};
use prost::Message;

use crate::Tools;
use crate::broker::BrokerCall;
use crate::caller::Caller;
use crate::listing::is_brokered;

impl Tools {
    pub async fn load_policy(&self, project: &str) -> Result<Policy> {
        match sql("SELECT policy FROM policies WHERE project_id = $1")
            .bind(project)
            .optional::<(Vec<u8>,)>(&self.db)
            .await?
        {
            Some((stored,)) => Ok(Policy::decode(&*stored)?),
            None => Ok(open_policy()),
        }
    }

    pub async fn set_policy(&self, caller: &Caller, policy: Option<Policy>) -> Result<Policy> {
        let policy = policy.ok_or_else(|| fault!(InvalidRequest, "policy is required"))?;
        validate(&policy, &caller.catalog, &self.broker.definitions().toolkit)?;
        let upsert = sql(
            "INSERT INTO policies (project_id, policy) VALUES ($1, $2) ON CONFLICT (project_id) DO UPDATE SET policy = $2",
        );
        upsert.bind(caller.project()).bind(policy.encode_to_vec()).run(&self.db).await?;
        outlast_leases().await;
        Ok(policy)
    }

    /// Decides as that session's own call would be decided.
    pub async fn explain(
        &self,
        caller: &Caller,
        request: &v1::ExplainDecisionRequest,
    ) -> Result<v1::ExplainDecisionResponse> {
        let deny =
            |explanation: String| Ok(v1::ExplainDecisionResponse { gate: Gate::Deny.into(), explanation });
        let caller = match request.session_id.as_str() {
            "" => caller.clone(),
            id => {
                let session = self.get_session(caller.project(), id).await?;
                if session.call_budget > 0 && session.calls_made >= session.call_budget {
                    return deny("the session's call budget is used up".into());
                }
                match self.authenticate(self.bearer_of_session(id).await?).await {
                    Err(ended) if ended.reason == Reason::Unauthenticated => return deny(ended.message),
                    outcome => outcome?,
                }
            }
        };
        let tool = caller.find_tool(&request.slug)?;
        let arguments = (!request.arguments_json.is_empty())
            .then(|| tool.check_json(&request.arguments_json))
            .transpose()?;
        let gate = match caller.decide(&tool, arguments.as_ref()) {
            Ok(gate) => gate,
            Err(refusal) => return deny(refusal.to_string()),
        };
        if let Some(Err(refusal)) = arguments
            .filter(|_| is_brokered(&tool.slug))
            .map(|arguments| BrokerCall::plan(&caller, &tool, &arguments))
        {
            return deny(refusal.message);
        }
        let explanation = match gate {
            Gate::Approve => "the tool is granted, and a gate rule has a person approve each call",
            Gate::Confirm => "the tool is granted, and each call must carry \"confirm\": true",
            _ => "the tool is granted, and no rule holds it",
        };
        Ok(v1::ExplainDecisionResponse { gate: gate.into(), explanation: explanation.into() })
    }
}
