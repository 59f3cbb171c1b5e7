//! Turns an API's own description into a toolkit definition for a person to curate. It reads OpenAPI 3.0
//! and 3.1, Swagger 2 and Google discovery documents, and never fetches anything.

mod arguments;
mod auth;
mod discovery;
mod openapi;
mod operation;
mod paging;
mod remote;
mod result;
mod schema;
mod tool;
mod yaml;

use automaton_toolkit::{Invalid, from_yaml};
use serde_json::{Map, Value, json};
use url::Url;

pub use remote::{Pin, pin};

use crate::operation::Operation;

/// Stands in for a host that the description does not name. It can never resolve.
pub const UNKNOWN_HOST: &str = "https://host.invalid";

#[derive(Default)]
pub struct Options {
    pub slug: String,
    /// Keep only operations with one of these tags, or whose path begins with one of these paths.
    pub tags: Vec<String>,
    pub paths: Vec<String>,
    /// Replaces the description's own. Without a path, it keeps the description's.
    pub base_url: Option<Url>,
}

pub struct Imported {
    pub yaml: String,
    pub base_url: String,
    pub callable: usize,
    pub uncallable: usize,
}

/// A description, whatever its dialect.
struct Api<'a> {
    title: &'a str,
    description: &'a str,
    base_url: String,
    account_values: Map<String, Value>,
    auth: Value,
    operations: Vec<Operation<'a>>,
}

pub fn import(text: &str, options: &Options) -> Result<Imported, Invalid> {
    let text = text.trim_start_matches('\u{feff}');
    let root: Value = match text.trim_start().starts_with('{') {
        true => serde_json::from_str(text).map_err(|error| Invalid(format!("not valid JSON: {error}")))?,
        false => from_yaml(text)?,
    };
    let version = |key: &str| root[key].to_string().trim_matches('"').to_owned();
    let mut api =
        match () {
            () if version("openapi").starts_with("3.") || version("swagger").starts_with('2') => {
                openapi::read(&root)?
            }
            () if root["kind"] == "discovery#restDescription" => discovery::read(&root),
            () => return Err(Invalid(
                "the top level has no `openapi: 3.x`, `swagger: 2.0` or `kind: discovery#restDescription`"
                    .into(),
            )),
        };
    if let Some(given) = &options.base_url {
        let own_path = api.base_url.splitn(4, '/').nth(3).filter(|_| given.path() == "/").unwrap_or_default();
        api.base_url = format!("{given}{own_path}");
        api.account_values.retain(|name, _| api.base_url.contains(&format!("account.{name}")));
    }

    let is_wanted = |operation: &&Operation| {
        let tagged = operation
            .tags
            .iter()
            .any(|tag| options.tags.iter().any(|wanted| wanted.eq_ignore_ascii_case(tag)));
        options.tags.is_empty() && options.paths.is_empty()
            || tagged
            || options.paths.iter().any(|path| operation.path.starts_with(path))
    };
    let mut tools = Map::new();
    for operation in api.operations.iter().filter(is_wanted) {
        tools.insert(
            unique(tool::name(operation), |name| tools.contains_key(name)),
            tool::define(&root, operation, &api.auth),
        );
    }
    if tools.is_empty() && !api.operations.is_empty() {
        return Err(Invalid("no operation has those tags or paths".into()));
    }
    let uncallable = tools.values().filter(|tool| tool.get("uncallable").is_some()).count();
    let (callable, base_url) = (tools.len() - uncallable, api.base_url.trim_end_matches('/').to_owned());
    let mut definition = json!({
        "slug": options.slug,
        "name": summary(if api.title.trim().is_empty() { &options.slug } else { api.title }, 100),
        "version": "0.1.0",
        "description": summary(api.description, 300),
        "checked": "Imported from the API's own description, and not run against the live service.",
        "base_url": base_url,
        "account_values": api.account_values,
        "auth": api.auth,
    });
    definition["tools"] = tools.into();
    Ok(Imported { yaml: yaml::write(&definition), base_url, callable, uncallable })
}

/// The name itself or, if that is taken, the name and a number.
fn unique(name: String, is_taken: impl Fn(&str) -> bool) -> String {
    let numbered = (2..).map(|number| format!("{name}_{number}"));
    std::iter::once(name.clone()).chain(numbered).find(|candidate| !is_taken(candidate)).unwrap_or_default()
}

/// Lower-case ASCII words joined by `_`, which is a valid name everywhere.
fn identifier(text: &str, otherwise: &str) -> String {
    let mut name = heck::AsSnakeCase(text.replace(|character: char| !character.is_ascii(), " ")).to_string();
    name.truncate(60);
    if name.is_empty() { otherwise.to_owned() } else { name }
}

/// The first paragraph on one line, cut at a sentence if it is too long.
fn summary(text: &str, most: usize) -> String {
    let lines = text
        .lines()
        .map(str::trim)
        .skip_while(|line| line.is_empty() || line.starts_with('#'))
        .take_while(|line| !line.is_empty());
    let words = lines
        .flat_map(|line| line.split(|character: char| character.is_whitespace() || character.is_control()));
    let line = words.filter(|word| !word.is_empty()).collect::<Vec<_>>().join(" ");
    match line[..line.floor_char_boundary(most)].rfind(". ") {
        Some(end) if line.len() > most => line[..=end].to_owned(),
        _ => automaton_toolkit::excerpt(&line, most),
    }
}

fn text(value: &Value) -> &str {
    value.as_str().unwrap_or_default()
}

fn items(value: &Value) -> impl Iterator<Item = &Value> + Clone {
    value.as_array().into_iter().flatten()
}

fn entries(value: &Value) -> impl Iterator<Item = (&String, &Value)> + Clone {
    value.as_object().into_iter().flatten()
}
