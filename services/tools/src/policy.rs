//! A project's policy, and explaining what it decides.

use automaton_authority::{Authority, open_policy, validate};
use automaton_db::{now, sql};
use automaton_proto::v1::{self, Gate, Policy};
use automaton_rpc::fields::unix_millis;
use automaton_rpc::{Result, fault, outlast_leases};
use prost::Message;

use crate::Tools;
use crate::caller::Caller;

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

    pub async fn explain(
        &self,
        caller: &Caller,
        request: &v1::ExplainDecisionRequest,
    ) -> Result<v1::ExplainDecisionResponse> {
        let tool = caller.find_tool(&request.slug)?;
        let arguments = (!request.arguments_json.is_empty())
            .then(|| tool.check_json(&request.arguments_json))
            .transpose()?;
        let session = match request.session_id.as_str() {
            "" => v1::Session::default(),
            id => self.get_session(caller.project(), id).await?,
        };
        let ended = match () {
            () if session.revoke_time.is_some() => Some("the session was revoked"),
            () if session.expire_time.is_some_and(|time| unix_millis(time) <= now()) => {
                Some("the session has expired")
            }
            () if session.call_budget > 0 && session.calls_made >= session.call_budget => {
                Some("the session's call budget is used up")
            }
            () => None,
        };
        let decision = Authority { session: session.grant.as_ref(), ..caller.authority() }
            .decide(&tool, arguments.as_ref());
        let (gate, explanation) = match (ended, decision) {
            (Some(cause), _) => (Gate::Deny, cause.into()),
            (_, Err(refusal)) => (Gate::Deny, refusal.to_string()),
            (_, Ok(gate @ Gate::Approve)) => {
                (gate, "the tool is granted, and a gate rule has a person approve each call".into())
            }
            (_, Ok(gate @ Gate::Confirm)) => {
                (gate, "the tool is granted, and each call must carry \"confirm\": true".into())
            }
            (_, Ok(gate)) => (gate, "the tool is granted, and no rule holds it".into()),
        };
        Ok(v1::ExplainDecisionResponse { gate: gate.into(), explanation })
    }
}
