//! `automaton search` and `automaton call`.

use std::path::PathBuf;

use anyhow::{Context, bail};
use automaton_proto::v1::{CallToolRequest, CallToolResponse, SearchToolsRequest};
use clap::Args;
use serde_json::{Map, Value};

use super::output::to_json;
use super::{Client, DEFAULT_ENTITY, input, say};

#[derive(Args)]
#[command(after_help = "Example:\n  automaton search \"open a bug report\" --toolkit github")]
pub struct Search {
    #[arg(required = true)]
    query: Vec<String>,
    #[arg(long, default_value_t = 8)]
    limit: u32,
    /// Search only this toolkit
    #[arg(long = "toolkit")]
    toolkits: Vec<String>,
    /// Prefer the toolkits that this user has connected
    #[arg(long, default_value = "", hide_default_value = true)]
    entity: String,
}

/// A session token brings its own entity, and a named account needs none.
fn entity_or_default(client: Client, entity: String, account: &str) -> anyhow::Result<String> {
    let is_session = automaton_authority::TokenKind::of(&client.project_key()?)
        == Some(automaton_authority::TokenKind::Session);
    Ok(if entity.is_empty() && account.is_empty() && !is_session { DEFAULT_ENTITY.into() } else { entity })
}

impl Search {
    pub async fn run(self, client: Client) -> anyhow::Result<()> {
        let mut tools = client.tools().await?;
        let entity_id = entity_or_default(client, self.entity, "")?;
        let request = SearchToolsRequest {
            query: self.query.join(" "),
            limit: self.limit,
            toolkits: self.toolkits,
            entity_id,
        };
        let mut found = tools.search_tools(request).await?.into_inner();
        for tool in found.tools.iter_mut().filter(|_| !client.json) {
            tool.description = automaton_toolkit::excerpt(
                tool.description.split_inclusive(". ").next().unwrap_or_default().trim(),
                90,
            );
        }
        client.list(
            &found,
            "/tools",
            &[("tool", "/slug"), ("class", "/toolClass"), ("description", "/description")],
        )
    }
}

#[derive(Args)]
#[command(after_help = "Examples:
  automaton call github.get_repo owner=rust-lang repo=rust
  automaton call github.create_issue owner=acme repo=app title='It crashes' labels='[\"bug\"]'
  automaton call github.delete_repo owner=acme repo=old confirm=true")]
pub struct Call {
    slug: String,
    /// name=value, converted to the argument's type, or name:=json
    #[arg(value_parser = input::pair)]
    arguments: Vec<(String, String)>,
    /// Read the arguments as a JSON object from this file, or from standard input for -
    #[arg(long)]
    input: Option<PathBuf>,
    /// The user whose account is used [default: default]
    #[arg(long, default_value = "", hide_default_value = true)]
    entity: String,
    /// The account, if the entity has several
    #[arg(long, default_value = "", hide_default_value = true)]
    account: String,
    /// A repeat with this key returns the first result
    #[arg(long, default_value = "", hide_default_value = true)]
    idempotency_key: String,
    /// Keep only these result fields
    #[arg(long, value_delimiter = ',')]
    fields: Vec<String>,
}

impl Call {
    pub async fn run(self, client: Client) -> anyhow::Result<()> {
        let mut arguments = match &self.input {
            Some(path) => {
                serde_json::from_str(&input::read(path)?).context("--input must hold a JSON object")?
            }
            None => Map::new(),
        };
        for (name, text) in self.arguments {
            let (name, value) = match name.strip_suffix(':').or((name == "confirm").then_some(&name)) {
                Some(name) => (
                    name.to_owned(),
                    serde_json::from_str(&text).with_context(|| format!("{name} must be JSON"))?,
                ),
                None => (name, Value::String(text)),
            };
            if arguments.insert(name.clone(), value).is_some() {
                bail!("{name} is given twice; write a list as {name}='[\"a\", \"b\"]'");
            }
        }
        let mut tools = client.tools().await?;
        let request = CallToolRequest {
            slug: self.slug,
            arguments_json: Value::Object(arguments).to_string(),
            entity_id: entity_or_default(client, self.entity, &self.account)?,
            connected_account_id: self.account,
            idempotency_key: self.idempotency_key,
            fields: self.fields,
            ..Default::default()
        };
        print_outcome(client, tools.call_tool(request).await?.into_inner())
    }
}

fn print_outcome(client: Client, response: CallToolResponse) -> anyhow::Result<()> {
    if client.json {
        say(to_json(&response)?)?;
    } else if response.error.is_none() {
        say(format_args!("{:#}", serde_json::from_str::<Value>(&response.result_json)?))?;
    }
    match response.error {
        Some(error) => bail!(error.message),
        None => Ok(()),
    }
}
