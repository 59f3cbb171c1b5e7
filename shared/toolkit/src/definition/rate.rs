//! Periods such as `7d`, and rates such as `5000/1h`.

use std::num::NonZeroU32;
use std::str::FromStr;
use std::time::Duration;

use schemars::JsonSchema;
use serde::Deserialize;

use crate::{Invalid, invalid};

#[derive(Clone, Copy, Debug, PartialEq, Deserialize, JsonSchema)]
#[serde(try_from = "String")]
#[schemars(with = "String")]
pub struct Period(pub Duration);

impl FromStr for Period {
    type Err = Invalid;

    fn from_str(text: &str) -> Result<Self, Invalid> {
        [("s", 1), ("m", 60), ("h", 3600), ("d", 86_400)]
            .into_iter()
            .find_map(|(unit, seconds)| {
                Some(u64::from(text.strip_suffix(unit)?.parse::<NonZeroU32>().ok()?.get()) * seconds)
            })
            .map(|seconds| Self(Duration::from_secs(seconds)))
            .ok_or_else(|| invalid!("{text:?} is not a period such as 30s, 5m, 1h or 7d"))
    }
}

impl TryFrom<String> for Period {
    type Error = Invalid;

    fn try_from(text: String) -> Result<Self, Invalid> {
        text.parse()
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Deserialize, JsonSchema)]
#[serde(try_from = "String")]
#[schemars(with = "String")]
pub struct RateLimit {
    pub requests: NonZeroU32,
    pub per: Duration,
}

impl TryFrom<String> for RateLimit {
    type Error = Invalid;

    fn try_from(text: String) -> Result<Self, Invalid> {
        text.split_once('/')
            .and_then(|(requests, per)| {
                Some(Self { requests: requests.parse().ok()?, per: per.parse::<Period>().ok()?.0 })
            })
            .ok_or_else(|| invalid!("{text:?} is not a rate such as 5000/1h"))
    }
}

impl std::fmt::Display for RateLimit {
    fn fmt(&self, formatter: &mut std::fmt::Formatter) -> std::fmt::Result {
        write!(formatter, "{} requests in {} s", self.requests, self.per.as_secs())
    }
}
