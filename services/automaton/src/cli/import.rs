//! `automaton accounts import`. Each batch is stored whole or not at all, so a run can be repeated after any failure.

use std::collections::HashMap;
use std::io::{BufRead, IsTerminal};
use std::path::PathBuf;

use anyhow::{Context, bail};
use automaton_proto::v1::connections_service_client::ConnectionsServiceClient;
use automaton_proto::v1::{ImportConnectedAccountsRequest, ImportOutcome, ImportedAccount};
use automaton_rpc::Transport;
use automaton_rpc::fields::pasted;
use clap::Args;
use prost::Message;
use serde::Serialize;
use serde_json::Value;

use super::output::{from_json, harmless};
use super::{Client, input, say};

const BATCH_ROWS: usize = 500;
const BATCH_BYTES: usize = 2 << 20;

#[derive(Args)]
#[command(after_help = r#"Each line is a JSON object:
  {"entity_id": "u1", "toolkit": "github", "api_key": "..."}
  {"entity_id": "u2", "toolkit": "github", "access_token": "...", "refresh_token": "...", "expire_time": "2027-01-31T09:00:00Z"}"#)]
pub struct Import {
    /// JSON Lines, or - for standard input
    file: PathBuf,
    /// Check every row, and store nothing
    #[arg(long)]
    dry_run: bool,
}

#[derive(Default, Serialize)]
struct Report {
    dry_run: bool,
    created: usize,
    updated: usize,
    skipped: usize,
    errors: Vec<RowError>,
}

#[derive(Serialize)]
struct RowError {
    line: usize,
    message: String,
}

impl Import {
    pub async fn run(
        self,
        client: Client,
        mut connections: ConnectionsServiceClient<Transport>,
    ) -> anyhow::Result<()> {
        let mut report = Report { dry_run: self.dry_run, ..Report::default() };
        let (mut batch, mut bytes, mut seen) = (Vec::new(), 0, HashMap::new());
        for (line, text) in (1..).zip(input::open(&self.file)?.lines()) {
            let text = text.with_context(|| format!("cannot read line {line}"))?;
            if pasted(&text).is_empty() {
                continue;
            }
            if pasted(&text).starts_with('[') && seen.is_empty() && report.errors.is_empty() {
                bail!("this is a JSON list; give one object a line, as `jq -c '.[]'` writes them");
            }
            let row = parse(pasted(&text)).and_then(|row| {
                match *seen
                    .entry([&row.toolkit, &row.entity_id, &row.external_id].map(Clone::clone))
                    .or_insert(line)
                {
                    first if first == line => Ok(row),
                    first => Err(format!(
                        "line {first} has the same toolkit and entity_id; tell them apart with external_id"
                    )),
                }
            });
            match row {
                Ok(row) => bytes += batch.push_mut((line, row)).1.encoded_len(),
                Err(message) => report.errors.push(RowError { line, message }),
            }
            if batch.len() == BATCH_ROWS || bytes > BATCH_BYTES {
                report.send(&mut connections, std::mem::take(&mut batch)).await?;
                bytes = 0;
            }
        }
        if seen.is_empty() && report.errors.is_empty() {
            bail!("{} holds no accounts", self.file.display());
        }
        report.send(&mut connections, batch).await?;
        report.print(client)
    }
}

/// The parser's own message could quote a secret, so only its place or the field's name is passed on.
fn parse(text: &str) -> Result<ImportedAccount, String> {
    let fields: serde_json::Map<String, Value> = serde_json::from_str(text)
        .map_err(|error| format!("not a JSON object (column {})", error.column()))?;
    from_json(fields.clone().into()).map_err(|_| {
        let is_bad = |(name, value): &(String, Value)| {
            from_json::<ImportedAccount>(serde_json::json!({ name: value })).is_err()
        };
        let name = fields
            .into_iter()
            .find(is_bad)
            .map(|(name, _)| automaton_toolkit::excerpt(&name, 40))
            .unwrap_or_default();
        match name.as_str() {
            "expire_time" => "expire_time must be a time such as \"2027-01-31T09:00:00Z\"".into(),
            "scopes" => "scopes must be a list of strings".into(),
            _ => format!("the field {name:?} is unknown, or is not a string in quotes; see --help"),
        }
    })
}

impl Report {
    async fn send(
        &mut self,
        connections: &mut ConnectionsServiceClient<Transport>,
        batch: Vec<(usize, ImportedAccount)>,
    ) -> anyhow::Result<()> {
        let (lines, accounts): (Vec<_>, _) = batch.into_iter().unzip();
        let response = connections
            .import_connected_accounts(ImportConnectedAccountsRequest { accounts, dry_run: self.dry_run })
            .await;
        let response = response.inspect_err(|_| {
            eprintln!(
                "The import stopped at line {}. It is safe to run it again.",
                lines.first().unwrap_or(&1)
            )
        })?;
        for (line, result) in lines.into_iter().zip(response.into_inner().results) {
            match result.outcome() {
                ImportOutcome::Created => self.created += 1,
                ImportOutcome::Updated => self.updated += 1,
                ImportOutcome::Skipped => self.skipped += 1,
                _ => self.errors.push(RowError { line, message: result.error.unwrap_or_default().message }),
            }
        }
        if std::io::stderr().is_terminal() {
            eprint!("{} rows\r", self.created + self.updated + self.skipped + self.errors.len());
        }
        Ok(())
    }

    fn print(mut self, client: Client) -> anyhow::Result<()> {
        self.errors.sort_by_key(|error| error.line);
        if client.json {
            say(serde_json::to_string(&self)?)?;
        } else {
            self.errors
                .iter()
                .for_each(|error| eprintln!("line {}: {}", error.line, harmless(&error.message)));
            let next = if self.dry_run {
                "This was a dry run: nothing was stored."
            } else {
                "Refresh is off until you run `automaton accounts cut-over`."
            };
            say(format_args!(
                "{} created, {} updated, {} skipped, {} invalid. {next}",
                self.created,
                self.updated,
                self.skipped,
                self.errors.len()
            ))?;
        }
        match self.errors.len() {
            0 => Ok(()),
            count => bail!("invalid rows: {count}"),
        }
    }
}
