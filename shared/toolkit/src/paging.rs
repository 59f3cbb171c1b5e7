//! Page tokens. One holds only the values of declared paging parameters, so even a forged token cannot
//! change a request's host, its path or its other arguments.

use aws_lc_rs::digest::{SHA256, digest};
use base64::Engine;
use base64::prelude::BASE64_URL_SAFE_NO_PAD;
use http::header::LINK;
use serde::de::IgnoredAny;
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};

use crate::definition::{Location, Paging, PagingStyle};
use crate::template::plain;
use crate::{Arguments, Invalid, Path, Reply, Tool, invalid};

#[derive(Serialize, Deserialize)]
pub(crate) struct Position {
    /// Tells which listing this is a position in.
    #[serde(rename = "l")]
    listing: String,
    #[serde(rename = "p")]
    pub params: Map<String, Value>,
}

impl Paging {
    fn carries(&self, name: &str) -> bool {
        self.carry.iter().chain(&self.param).any(|carried| carried == name)
    }
}

impl Tool {
    pub(crate) fn pages_in_body(&self) -> bool {
        self.graphql.is_some()
            || self.paging.as_ref().is_some_and(|paging| paging.location == Some(Location::Body))
    }

    fn is_carried(&self, name: &str) -> bool {
        let wire_name =
            self.arguments.get(name).and_then(|argument| argument.wire_name.as_deref()).unwrap_or(name);
        self.paging.as_ref().is_some_and(|paging| paging.carries(wire_name))
    }

    fn listing(&self, values: &Map<String, Value>) -> String {
        let mut fixed: Value = values
            .iter()
            .filter(|(name, _)| !self.is_carried(name))
            .map(|(k, v)| (k.clone(), v.clone()))
            .collect();
        fixed.sort_all_objects();
        hex::encode(&digest(&SHA256, format!("{} {fixed}", self.slug).as_bytes()).as_ref()[..4])
    }

    pub(crate) fn resume(&self, token: &str, values: &Map<String, Value>) -> Result<Position, Invalid> {
        let declared = |position: &Position| {
            let fits = |(name, value): (&String, &Value)| {
                (value.is_string() || value.is_number())
                    && self.paging.as_ref().is_some_and(|paging| paging.carries(name))
            };
            position.params.iter().all(fits)
        };
        let position =
            BASE64_URL_SAFE_NO_PAD.decode(token).ok().and_then(|json| serde_json::from_slice(&json).ok());
        let position = position
            .filter(declared)
            .ok_or_else(|| invalid!("page_token is not one that this tool returned"))?;
        let agrees = |(name, value): (&String, &Value)| {
            position.params.get(name).is_none_or(|carried| plain(carried) == plain(value))
        };
        if position.listing != self.listing(values) || !values.iter().all(agrees) {
            return Err(invalid!(
                "page_token belongs to a call with other arguments; repeat those, or leave it out to start again"
            ));
        }
        Ok(position)
    }

    /// The token for the page after `reply`, whose trimmed result is `result`.
    pub(crate) fn next_page_token(
        &self,
        arguments: &Arguments,
        reply: &Reply,
        json: &str,
        result: &str,
    ) -> Option<String> {
        let paging = self.paging.as_ref()?;
        let flag = |path: &Option<Path>| path.as_ref().map(|path| path.find(json) == Some("true"));
        if flag(&paging.more) == Some(false) || flag(&paging.last) == Some(true) {
            return None;
        }
        let params = match (paging.style, paging.param.clone()) {
            (PagingStyle::Link, _) => {
                let link = match &paging.next {
                    Some(path) => path.text(json)?,
                    None => next_link(reply)?,
                };
                let carried = form_urlencoded::parse(link.split_once('?')?.1.as_bytes())
                    .filter(|(name, _)| paging.carries(name));
                carried.map(|(name, value)| (name.into_owned(), value.into())).collect()
            }
            (PagingStyle::Cursor, param) => {
                let cursor = serde_json::from_str::<Value>(paging.next.as_ref()?.find(json)?)
                    .ok()
                    .filter(|cursor| cursor != "")?;
                Map::from_iter([(param?, cursor)])
            }
            (counted, param) => {
                let (param, items) = (param?, count_items(result).filter(|count| *count > 0)?);
                let present =
                    arguments.position.as_ref().and_then(|position| position.params.get(&param)?.as_u64());
                let (done, next) = match counted {
                    PagingStyle::Offset => (present.unwrap_or(0).saturating_add(items), 0),
                    _ => (present.unwrap_or(1), 1),
                };
                let total = paging.total.as_ref().and_then(|path| path.text(json)?.parse::<u64>().ok());
                total
                    .is_none_or(|total| done < total)
                    .then(|| Map::from_iter([(param, done.saturating_add(next).into())]))?
            }
        };
        let position = Position { listing: self.listing(&arguments.values), params };
        (!position.params.is_empty())
            .then(|| BASE64_URL_SAFE_NO_PAD.encode(serde_json::json!(position).to_string()))
    }
}

fn next_link(reply: &Reply) -> Option<String> {
    reply.headers.get_all(LINK).iter().find_map(|header| {
        let next = parse_link_header::parse_with_rel(header.to_str().ok()?).ok()?.remove("next")?;
        // Sentry always sends a next link, and says beside it whether it leads anywhere.
        next.params.get("results").is_none_or(|results| results != "false").then_some(next.raw_uri)
    })
}

/// The length of the result's first list.
fn count_items(result: &str) -> Option<u64> {
    let fields: indexmap::IndexMap<String, &serde_json::value::RawValue> =
        serde_json::from_str(result).ok()?;
    fields
        .values()
        .find_map(|field| serde_json::from_str::<Vec<IgnoredAny>>(field.get()).ok())
        .map(|items| items.len() as u64)
}
