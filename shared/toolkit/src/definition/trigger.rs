//! Triggers, and the webhook or the polling that fires them.

use http::HeaderMap;
use indexmap::IndexMap;
use schemars::JsonSchema;
use serde::Deserialize;
use serde_json::{Map, Value};

use super::{Period, Route, Transform};
use crate::template::{Hole, fill_json, holes_in};
use crate::{Condition, Path, Shape};

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Trigger {
    #[serde(default)]
    pub description: String,
    pub when: Option<When>,
    pub poll: Option<Poll>,
    pub artifact: Option<ArtifactRef>,
    #[schemars(with = "Value")]
    pub payload: Shape,
}

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct When {
    #[serde(default)]
    pub headers: IndexMap<String, String>,
    #[serde(default)]
    pub payload: Condition,
}

impl When {
    pub fn headers_match(&self, headers: &HeaderMap) -> bool {
        self.headers.iter().all(|(name, wanted)| headers.get(name).is_some_and(|value| value == wanted))
    }
}

/// The thing whose making caused an event, as the GitHub broker records it.
#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct ArtifactRef {
    pub kind: String,
    /// A path within the trimmed payload.
    pub reference: Path,
}

/// Fires for each item of a read tool's list that was not there before.
#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Poll {
    pub tool: String,
    #[serde(default)]
    pub arguments: Map<String, Value>,
    /// The path, within an item, of what tells it from the others.
    pub id: Path,
    pub every: Option<Period>,
    /// How the resource is written into the arguments.
    pub encode: Option<Transform>,
}

impl Poll {
    /// Whether the arguments hold the placeholder `params.<name>`.
    pub fn uses(&self, name: &str) -> bool {
        let mut holes = Vec::new();
        self.arguments.values().all(|value| holes_in(value, &mut holes).is_ok())
            && holes.contains(&Hole::Param(name.to_owned()))
    }

    /// The arguments for one poll.
    pub fn fill(&self, resource: &str, since_unix: i64) -> Map<String, Value> {
        let value_of = |hole: &Hole| match hole {
            Hole::Param(name) if name == "resource" => {
                Some(self.encode.map_or(resource.into(), |it| it.apply(resource)).into())
            }
            Hole::Param(name) if name == "since" => {
                Some(jiff::Timestamp::from_second(since_unix).ok()?.to_string().into())
            }
            Hole::Param(name) if name == "since_unix" => Some(since_unix.into()),
            _ => None,
        };
        self.arguments
            .iter()
            .filter_map(|(name, value)| Some((name.clone(), fill_json(value, &value_of)?)))
            .collect()
    }
}

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Webhook {
    pub signature: Signature,
    pub delivery_id: Option<DeliveryId>,
    /// Where the signed payload says when it was sent, in Unix milliseconds.
    pub sent_at_ms: Option<Path>,
    pub handshake: Option<Handshake>,
    pub sender: Option<Path>,
    pub resource: Option<Path>,
    pub access: Option<Access>,
    pub register: Option<Register>,
}

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Signature {
    pub scheme: SignatureScheme,
    pub header: String,
    pub format: Option<String>,
    pub separator: Option<String>,
    #[serde(default)]
    pub encoding: SignatureEncoding,
    pub signed: Option<String>,
    pub timestamp: Option<Timestamp>,
}

#[derive(Clone, Copy, PartialEq, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum SignatureScheme {
    HmacSha256,
    HmacSha1,
    Token,
}

#[derive(Clone, Copy, Default, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum SignatureEncoding {
    #[default]
    Hex,
    Base64,
}

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Timestamp {
    pub header: String,
    pub format: Option<String>,
}

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct DeliveryId {
    pub header: Option<String>,
    pub payload: Option<Path>,
}

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Handshake {
    pub when: Condition,
    pub echo: String,
}

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Access {
    pub request: Route,
    #[serde(default)]
    pub query: Map<String, Value>,
    pub public: Option<Condition>,
    /// For a provider that fails inside a 2xx, the failures that mean no. Others are waited out.
    pub refused: Option<Condition>,
}

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Register {
    pub create: Exchange,
    pub delete: Exchange,
}

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Exchange {
    pub request: Route,
    pub body: Option<Value>,
    pub id: Option<Path>,
}
