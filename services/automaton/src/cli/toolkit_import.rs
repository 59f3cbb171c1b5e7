//! `automaton toolkit import` and `pin`, which write a definition from what a provider says of itself.

use std::fs;
use std::path::PathBuf;

use anyhow::{Context, bail, ensure};
use automaton_importer::{Options, UNKNOWN_HOST, import, pin};
use automaton_proto::v1::ListRemoteToolsRequest;
use automaton_toolkit::Toolkit;
use clap::Args;
use serde_json::json;
use url::Url;

use super::events::only_account;
use super::output::harmless;
use super::{Client, DEFAULT_ENTITY, input, say};

#[derive(Args)]
#[command(
    after_help = "Example:\n  automaton toolkit import openapi.json --slug acme --out my-catalog --tag issues"
)]
pub struct Import {
    /// OpenAPI 3, Swagger 2 or a Google discovery document, as JSON or YAML
    spec: PathBuf,
    #[arg(long)]
    slug: String,
    /// A catalog folder. The definition goes in its `toolkits/`
    #[arg(long)]
    out: PathBuf,
    /// Keep the operations with this tag
    #[arg(long = "tag")]
    tags: Vec<String>,
    /// Keep the operations whose path begins with this
    #[arg(long = "path")]
    paths: Vec<String>,
    /// The API's address, in place of the description's
    #[arg(long)]
    base_url: Option<Url>,
    /// Replace a definition that is already there
    #[arg(long)]
    force: bool,
}

impl Import {
    pub fn run(self, client: Client) -> anyhow::Result<()> {
        let options =
            Options { slug: self.slug, tags: self.tags, paths: self.paths, base_url: self.base_url };
        let imported =
            import(&input::read(&self.spec)?, &options).with_context(|| self.spec.display().to_string())?;
        let toolkit = Toolkit::parse(&imported.yaml).context("the definition would not load")?;
        let file = self.out.join(format!("toolkits/{}.yaml", toolkit.slug));
        let is_safe = self.force || !file.exists() || input::read(&file)? == imported.yaml;
        ensure!(is_safe, "{} is already there and differs; use --force to replace it", file.display());
        fs::create_dir_all(self.out.join("toolkits"))
            .and_then(|()| fs::write(&file, &imported.yaml))
            .with_context(|| format!("cannot write {}", file.display()))?;
        if imported.base_url.starts_with(UNKNOWN_HOST) {
            eprintln!(
                "The description names no host. Give --base-url, or set {}.",
                toolkit.setting("BASE_URL")
            );
        }
        match client.json {
            true => {
                say(json!({ "file": file, "callable": imported.callable, "uncallable": imported.uncallable }))
            }
            false => say(format_args!(
                "Wrote {}: {} tools, and {} operations that cannot be called.",
                file.display(),
                imported.callable,
                imported.uncallable
            )),
        }
    }
}

#[derive(Args)]
pub struct Pin {
    /// The definition of a toolkit that has `mcp: true`, is live and is connected
    file: PathBuf,
    /// The user whose account asks the server
    #[arg(long, default_value = DEFAULT_ENTITY)]
    entity: String,
    #[arg(long)]
    account: Option<String>,
    /// Write the server's present tools into the file
    #[arg(long)]
    accept: bool,
}

impl Pin {
    pub async fn run(self, client: Client) -> anyhow::Result<()> {
        let definition = input::read(&self.file)?;
        let connected_account_id = match self.account {
            Some(id) => id,
            None => only_account(client, &self.entity, &Toolkit::parse(&definition)?.slug).await?,
        };
        let listed =
            client.tools().await?.list_remote_tools(ListRemoteToolsRequest { connected_account_id }).await?;
        let pinned = pin(&definition, &listed.get_ref().tools_json)?;
        if client.json {
            let differences: Vec<_> = pinned
                .differences
                .iter()
                .map(|(tool, before, after)| json!({ "tool": tool, "before": before, "after": after }))
                .collect();
            say(json!({ "differences": differences }))?;
        }
        for (name, before, after) in pinned.differences.iter().filter(|_| !client.json) {
            let marked = [('-', before), ('+', after)].into_iter().flat_map(|(mark, text)| {
                text.iter().flat_map(|text| text.lines()).map(move |line| format!("{mark} {line}\n"))
            });
            say(harmless(&format!("{name}\n{}", marked.collect::<String>())))?;
        }
        match (pinned.differences.len(), self.accept) {
            (0, _) => eprintln!("The server's tools are those that are pinned."),
            (count, false) => {
                bail!("{count} tools differ from those that are pinned; to take them, add --accept")
            }
            (_, true) => {
                Toolkit::parse(&pinned.yaml).context("the definition would not load")?;
                fs::write(&self.file, pinned.yaml)?;
                eprintln!(
                    "Pinned. It takes effect with `automaton toolkit add`, or when the server next starts."
                );
            }
        }
        Ok(())
    }
}
