//! `automaton toolkit`.

use std::path::{Path, PathBuf};

use anyhow::bail;
use automaton_proto::v1::{DeleteToolkitRequest, ListToolkitsRequest, UploadToolkitRequest};
use automaton_toolkit::Toolkit;
use automaton_toolkit::lint::{Severity, lint};
use clap::Subcommand;
use serde_json::{Value, json};

use super::output::harmless;
use super::toolkit_import::{Import, Pin};
use super::toolkit_pages::Docs;
use super::{Client, input, say};

#[derive(Subcommand)]
pub enum Toolkits {
    /// List the toolkits that the project can use
    List,
    /// Check definitions for mistakes
    Lint {
        #[arg(required = true)]
        files: Vec<PathBuf>,
        /// Fail on warnings too
        #[arg(long)]
        strict: bool,
    },
    /// Write a definition from an API's own description
    Import(Import),
    /// Compare a remote MCP server's tools with those that its definition pins
    Pin(Pin),
    /// Write a Markdown page for each toolkit
    Docs(Docs),
    /// Upload a toolkit for this project alone, with its phrases if `../expansions` has them
    Add { file: PathBuf },
    /// Withdraw an uploaded toolkit
    Remove { slug: String },
    /// Print the format's JSON Schema, for editors
    Schema,
}

impl Toolkits {
    pub async fn run(self, client: Client) -> anyhow::Result<()> {
        match self {
            Self::List => {
                let columns = [
                    ("slug", "/slug"),
                    ("name", "/name"),
                    ("tools", "/toolCount"),
                    ("triggers", "/triggerCount"),
                    ("uploaded", "/uploaded"),
                ];
                client.list(
                    client.connections().await?.list_toolkits(ListToolkitsRequest {}).await?.get_ref(),
                    "/toolkits",
                    &columns,
                )
            }
            Self::Lint { files, strict } => lint_files(client, &files, strict),
            Self::Import(command) => command.run(client),
            Self::Pin(command) => command.run(client).await,
            Self::Docs(command) => command.run(),
            Self::Add { file } => upload(client, &file).await,
            Self::Remove { slug } => client.tell(
                client
                    .connections()
                    .await?
                    .delete_toolkit(DeleteToolkitRequest { toolkit: slug })
                    .await?
                    .get_ref(),
                "Removed.",
            ),
            Self::Schema => say(format_args!("{:#}", schemars::schema_for!(Toolkit).as_value())),
        }
    }
}

async fn upload(client: Client, file: &Path) -> anyhow::Result<()> {
    let expansions = file.with_file_name("../expansions").join(file.file_name().unwrap_or_default());
    let expansions = if expansions.exists() { input::read(&expansions)? } else { String::new() };
    let uploaded = client
        .connections()
        .await?
        .upload_toolkit(UploadToolkitRequest { definition: input::read(file)?, expansions })
        .await?
        .into_inner();
    let toolkit = uploaded.toolkit.clone().unwrap_or_default();
    client.tell(&uploaded, format_args!("{} is live, with {} tools.", toolkit.slug, toolkit.tool_count))
}

fn lint_files(client: Client, files: &[PathBuf], strict: bool) -> anyhow::Result<()> {
    let mut findings = Vec::new();
    for file in files {
        let file_name = file.display().to_string();
        match input::read(file).and_then(|yaml| Ok(lint(&yaml)?)) {
            Ok(found) => {
                findings.extend(found.into_iter().map(|finding| {
                    (file_name.clone(), Some(finding.line), finding.severity, finding.message)
                }))
            }
            Err(error) => findings.push((file_name, None, Severity::Error, format!("{error:#}"))),
        }
    }
    let word = |severity: &Severity| if *severity == Severity::Error { "error" } else { "warning" };
    if client.json {
        let findings = findings.iter().map(|(file, line, severity, message)| json!({ "file": file, "line": line, "severity": word(severity), "message": message }));
        say(json!({ "findings": findings.collect::<Value>() }))?;
    } else if findings.is_empty() {
        say("No problems found.")?;
    }
    for (file, line, severity, message) in findings.iter().filter(|_| !client.json) {
        say(format_args!(
            "{file}{}: {}: {}",
            line.map(|line| format!(":{line}")).unwrap_or_default(),
            word(severity),
            harmless(message)
        ))?;
    }
    match findings.iter().filter(|finding| strict || finding.2 == Severity::Error).count() {
        0 => Ok(()),
        count => bail!("problems that must be fixed: {count}"),
    }
}
