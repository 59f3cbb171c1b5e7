//! A tool: one thing that an agent can do.

use std::collections::HashSet;

use http::Method;
use indexmap::IndexMap;
use schemars::JsonSchema;
use serde::Deserialize;
use serde_json::{Map, Value};

use super::{Argument, Location};
use crate::template::{Hole, holes_in};
use crate::{Invalid, Path, Shape, Template, invalid};

#[derive(Default, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Tool {
    #[serde(skip)]
    pub slug: String,
    #[serde(default)]
    pub description: String,
    #[serde(default)]
    pub class: Class,
    #[serde(default)]
    pub scopes: Vec<String>,
    pub request: Option<Route>,
    /// The tool's name at the toolkit's MCP server.
    pub remote: Option<String>,
    #[serde(default)]
    pub arguments: IndexMap<String, Argument>,
    #[serde(default)]
    pub one_of: Vec<Vec<String>>,
    #[serde(default)]
    pub query: Map<String, Value>,
    #[serde(default)]
    pub headers: IndexMap<String, Template>,
    pub body: Option<Value>,
    pub graphql: Option<String>,
    pub encoding: Option<Encoding>,
    pub select: Option<Path>,
    #[schemars(with = "Option<Value>")]
    pub result: Option<Shape>,
    #[serde(default)]
    pub constants: Map<String, Value>,
    pub paging: Option<Paging>,
    pub steps: Option<Steps>,
    pub uncallable: Option<String>,
    /// Ways in which people ask for this, from the toolkit's expansions file.
    #[serde(skip)]
    pub phrases: Vec<String>,
}

/// How much a tool can change. One that does not say is taken to be the worst.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Class {
    Read,
    Write,
    #[default]
    Destructive,
}

impl Class {
    pub fn as_str(self) -> &'static str {
        match self {
            Self::Read => "read",
            Self::Write => "write",
            Self::Destructive => "destructive",
        }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Encoding {
    #[default]
    Json,
    Form,
    Multipart,
    Related,
    Raw,
}

/// A built-in executor, for a tool that takes more than one request.
#[derive(Clone, Copy, Debug, PartialEq, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Steps {
    GithubContents,
}

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Paging {
    pub style: PagingStyle,
    #[serde(default)]
    pub carry: Vec<String>,
    pub param: Option<String>,
    #[serde(rename = "in")]
    pub location: Option<Location>,
    pub next: Option<Path>,
    pub total: Option<Path>,
    pub more: Option<Path>,
    pub last: Option<Path>,
}

#[derive(Clone, Copy, PartialEq, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum PagingStyle {
    Link,
    Cursor,
    Offset,
    Page,
}

/// A method and a path, such as `GET /user`.
#[derive(Clone, Deserialize, JsonSchema)]
#[serde(try_from = "String")]
#[schemars(with = "String")]
pub struct Route {
    pub method: Method,
    pub path: Template,
}

impl TryFrom<String> for Route {
    type Error = Invalid;

    fn try_from(text: String) -> Result<Self, Invalid> {
        let methods = [Method::GET, Method::HEAD, Method::POST, Method::PUT, Method::PATCH, Method::DELETE];
        let (method, path) = text.split_once(' ').unwrap_or_default();
        match methods.into_iter().find(|known| known == method) {
            Some(method) if path.starts_with('/') && !path.contains(['?', '#', ' ']) => {
                Ok(Self { method, path: path.parse()? })
            }
            _ => Err(invalid!(
                "{text:?} is not a method and a path such as \"GET /user\"; a query goes under `query`"
            )),
        }
    }
}

impl std::fmt::Display for Route {
    fn fmt(&self, formatter: &mut std::fmt::Formatter) -> std::fmt::Result {
        write!(formatter, "{} {}", self.method, self.path)
    }
}

impl Tool {
    /// The slug without its toolkit.
    pub fn name(&self) -> &str {
        self.slug.split_once('.').map_or(&self.slug, |(_, name)| name)
    }

    /// Every placeholder in the request's templates.
    pub(crate) fn holes(&self) -> Result<Vec<Hole>, Invalid> {
        let templates = self.request.iter().map(|route| &route.path).chain(self.headers.values());
        let mut holes: Vec<_> = templates.flat_map(Template::holes).cloned().collect();
        for value in self.query.values().chain(&self.body) {
            holes_in(value, &mut holes)?;
        }
        Ok(holes)
    }

    /// The names of the parameters that the request's templates use.
    pub fn params(&self) -> Vec<String> {
        let name = |hole| if let Hole::Param(name) = hole { Some(name) } else { None };
        self.holes().unwrap_or_default().into_iter().filter_map(name).collect()
    }

    /// Settles where each argument goes, once, so that calls need not.
    pub(crate) fn place_arguments(&mut self) {
        let templated: HashSet<_> = self.holes().unwrap_or_default().into_iter().collect();
        let bodiless = [Method::GET, Method::HEAD, Method::DELETE];
        let in_query = self.request.as_ref().is_some_and(|route| bodiless.contains(&route.method));
        for (name, argument) in &mut self.arguments {
            argument.location.get_or_insert(match () {
                () if templated.contains(&Hole::Param(name.clone())) => Location::Nowhere,
                () if in_query => Location::Query,
                () => Location::Body,
            });
        }
    }
}
