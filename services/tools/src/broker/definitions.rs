//! The broker's tools. Most operations are one request, written as in a toolkit, and the rest name a few steps of Rust.

use std::sync::Arc;

use automaton_authority::broker::{ToolFacts, ToolGate};
use automaton_proto::v1::Agent;
use automaton_toolkit::definition::{Argument, Location, Route};
use automaton_toolkit::{Catalog, Class, Path, Tool, ToolRef, Toolkit, from_yaml};
use indexmap::IndexMap;
use serde::Deserialize;
use serde_json::{Map, Value, json};
use url::Url;

use super::steps::Steps;

pub const SLUG: &str = automaton_toolkit::lint::BROKER_SLUG;
const FILES: [&str; 4] = [
    include_str!("tools/repos.yaml"),
    include_str!("tools/issues.yaml"),
    include_str!("tools/pull_requests.yaml"),
    include_str!("tools/actions.yaml"),
];
/// Git's requests are not tools, but policy and the log know them by these names.
pub const GIT_FETCH: &str = "git_fetch";
pub const GIT_PUSH: &str = "git_push";

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Definition {
    description: String,
    class: Class,
    #[serde(default)]
    default: bool,
    pub gate: Option<ToolGate>,
    /// It is never forwarded.
    #[serde(default)]
    pub own: bool,
    arguments: IndexMap<String, Argument>,
    /// By the `method` argument, or under `call` if there is none.
    pub operations: IndexMap<String, Operation>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Operation {
    #[serde(default)]
    pub needs: Vec<String>,
    /// Arguments that this method needs, beyond those that the tool always does.
    #[serde(default)]
    pub requires: Vec<String>,
    #[serde(default)]
    pub lookups: Vec<Lookup>,
    /// The operation to use instead when an argument is absent.
    #[serde(default)]
    pub without: IndexMap<String, String>,
    /// The kind of artifact that it creates.
    pub makes: Option<String>,
    #[serde(default)]
    pub call: Tool,
    pub steps: Option<Steps>,
}

/// A read made first, whose answer gives more parameters.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Lookup {
    request: Route,
    #[serde(default)]
    query: Map<String, Value>,
    pub keep: IndexMap<String, Path>,
    pub only_with: Option<String>,
    pub only_without: Option<String>,
    #[serde(skip)]
    pub call: Tool,
}

pub struct Definitions {
    /// Holds the one toolkit whose tools callers see.
    pub catalog: Catalog,
    pub toolkit: Arc<Toolkit>,
    pub by_name: IndexMap<String, Definition>,
    /// The server to forward to, as a remote toolkit.
    pub upstream: Option<Toolkit>,
}

/// The slugs that a snapshot grants.
pub fn granted_slugs(snapshot: &Agent) -> Vec<String> {
    snapshot
        .tools
        .iter()
        .map(String::as_str)
        .chain([GIT_FETCH, GIT_PUSH])
        .map(|name| format!("{SLUG}.{name}"))
        .collect()
}

fn toolkit_at(base_url: String, github: &Toolkit) -> Toolkit {
    let definition = json!({ "slug": SLUG, "name": "GitHub", "base_url": base_url, "auth": {}, "errors": { "message": ["message", "errors"] } });
    let mut toolkit: Toolkit =
        serde_json::from_value(definition).expect("the broker's toolkit is well formed");
    (toolkit.headers, toolkit.deployment.trusted) = (github.headers.clone(), true);
    toolkit
}

/// Lets a request's templates use the tool's arguments, and whatever else the broker fills in.
fn bind(call: &mut Tool, declared: &IndexMap<String, Argument>) {
    let filled_in = Argument { slashes: true, ..Argument::default() };
    let argument = |name: String| {
        let argument = Argument {
            location: Some(Location::Nowhere),
            ..declared.get(&name).unwrap_or(&filled_in).clone()
        };
        (name, argument)
    };
    call.arguments = call.params().into_iter().map(argument).collect();
}

impl Definitions {
    pub fn load(github: &Toolkit, upstream: Option<&Url>) -> Self {
        let parse = |file| {
            from_yaml::<IndexMap<String, Definition>>(file)
                .unwrap_or_else(|error| panic!("the broker's tools: {error}"))
        };
        let mut by_name: IndexMap<_, _> = FILES.into_iter().flat_map(parse).collect();
        by_name.sort_keys();
        let mut toolkit = toolkit_at(github.base_url.to_string(), github);
        for (name, Definition { description, class, arguments, operations, .. }) in &mut by_name {
            for operation in operations.values_mut() {
                bind(&mut operation.call, arguments);
                for lookup in &mut operation.lookups {
                    lookup.call = Tool {
                        request: Some(lookup.request.clone()),
                        query: lookup.query.clone(),
                        ..Tool::default()
                    };
                    bind(&mut lookup.call, arguments);
                }
            }
            let (description, arguments) = (description.clone(), arguments.clone());
            toolkit.tools.insert(
                name.clone(),
                Tool {
                    slug: format!("{SLUG}.{name}"),
                    description,
                    class: *class,
                    arguments,
                    ..Tool::default()
                },
            );
        }
        for (name, class) in [(GIT_FETCH, Class::Read), (GIT_PUSH, Class::Write)] {
            let arguments = ["owner", "repo"].map(|name| (name.to_owned(), Argument::default())).into();
            toolkit.tools.insert(
                name.into(),
                Tool {
                    slug: format!("{SLUG}.{name}"),
                    class,
                    arguments,
                    uncallable: Some("use git".into()),
                    ..Tool::default()
                },
            );
        }
        let upstream = upstream.map(|url| {
            let allowlist = (
                "X-MCP-Tools".to_owned(),
                "{{account.allowlist}}".parse().expect("the template is well formed"),
            );
            let mut upstream = toolkit_at(url.to_string(), github);
            (upstream.mcp, upstream.headers) = (true, [allowlist].into());
            upstream
        });
        let (mut catalog, toolkit) = (Catalog::default(), Arc::new(toolkit));
        catalog.add(toolkit.clone());
        Self { catalog, toolkit, by_name, upstream }
    }

    pub fn tool(&self, name: &str) -> Option<ToolRef> {
        self.catalog.tool(&format!("{SLUG}.{name}"))
    }

    pub fn facts(&self) -> Vec<ToolFacts<'_>> {
        self.by_name
            .iter()
            .map(|(name, tool)| ToolFacts { name, is_default: tool.default, gate: tool.gate })
            .collect()
    }
}
