//! `automaton toolkit docs`: a Markdown page for each toolkit.

use std::fs;
use std::path::PathBuf;

use askama::Template;
use automaton_toolkit::definition::{Argument, Trigger};
use automaton_toolkit::{Class, Toolkit};
use clap::Args;

use super::eval::{Score, Scorecard};
use crate::serve::CatalogSettings;

#[derive(Args)]
pub struct Docs {
    /// The folder to write to
    #[arg(long)]
    out: PathBuf,
    /// From `automaton eval`, for each toolkit's routing accuracy
    #[arg(long)]
    scorecard: Option<PathBuf>,
    #[command(flatten)]
    catalog: CatalogSettings,
}

#[derive(Template)]
#[template(path = "toolkit.md")]
struct ToolkitPage<'a> {
    toolkit: &'a Toolkit,
    score: Option<Score>,
}

#[derive(Template)]
#[template(path = "toolkits.md")]
struct IndexPage<'a> {
    pages: &'a [ToolkitPage<'a>],
}

impl Docs {
    pub fn run(self) -> anyhow::Result<()> {
        let (catalog, scorecard) =
            (self.catalog.load()?, self.scorecard.as_deref().map(Scorecard::read).transpose()?);
        let score = |toolkit: &Toolkit| scorecard.as_ref()?.by_toolkit.get(&toolkit.slug).copied();
        let pages: Vec<_> =
            catalog.toolkits().map(|toolkit| ToolkitPage { toolkit, score: score(toolkit) }).collect();
        fs::create_dir_all(&self.out)?;
        for page in &pages {
            fs::write(self.out.join(format!("{}.md", page.toolkit.slug)), page.render()?)?;
        }
        Ok(fs::write(self.out.join("README.md"), IndexPage { pages: &pages }.render()?)?)
    }
}

impl ToolkitPage<'_> {
    fn count(&self, class: Class) -> usize {
        self.toolkit.tools.values().filter(|tool| tool.class == class).count()
    }

    fn accuracy(&self) -> String {
        let describe = |Score { cases, top1, top8 }| {
            format!(
                "{:.0}% first and {:.0}% in the top eight, on {cases} model-labelled cases",
                100.0 * top1,
                100.0 * top8
            )
        };
        self.score.map_or("not measured".into(), describe)
    }
}

fn cell(text: &str) -> String {
    text.trim().replace('|', "\\|").replace('\n', " ").replace('<', "&lt;")
}

fn codes(names: &[String]) -> String {
    if names.is_empty() { "none named".into() } else { format!("`{}`", names.join("`, `")) }
}

fn kind(argument: &Argument) -> String {
    let choices: Vec<_> = argument
        .choices
        .iter()
        .map(|choice| choice.as_str().map_or_else(|| choice.to_string(), str::to_owned))
        .collect();
    let kind = if choices.is_empty() {
        format!("{:?}", argument.kind).to_lowercase()
    } else {
        cell(&codes(&choices))
    };
    if argument.required { kind + ", required" } else { kind }
}

fn cause(trigger: &Trigger) -> String {
    let headers =
        trigger.when.iter().flat_map(|when| &when.headers).map(|(name, value)| format!("{name}: {value}"));
    let fields =
        trigger.when.iter().flat_map(|when| &when.payload.0).map(|(path, value)| format!("{path} = {value}"));
    match &trigger.poll {
        Some(poll) => format!("for each new item of `{}`", poll.tool),
        None => format!("on a post with {}", codes(&headers.chain(fields).collect::<Vec<_>>())),
    }
}
