//! Carrying out an operation: its lookups, then its one request or its few steps.

mod actions;
mod issues;
mod repos;

use automaton_rpc::{Result, fault};
use serde::Deserialize;
use serde_json::Value;

use super::definitions::Operation;
use super::github::Github;

#[derive(Clone, Copy, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Steps {
    FileContents,
    Commit,
    Tag,
    PushFiles,
    Issues,
    UpsertComment,
    Attachment,
    UpdatePullRequest,
    Location,
    JobLogs,
    WriteSecret,
}

pub async fn run(github: &mut Github<'_, '_>, operation: &Operation) -> Result<Value> {
    for lookup in &operation.lookups {
        let has = |name: &String| github.call.values.contains_key(name);
        if lookup.only_with.as_ref().is_none_or(has) && !lookup.only_without.as_ref().is_some_and(has) {
            let reply = github.send(&github.request_of(&lookup.call)?, None).await?;
            for (name, path) in &lookup.keep {
                let found = path.find(reply.text()).and_then(|json| serde_json::from_str::<Value>(json).ok());
                github.set(
                    name,
                    found.ok_or_else(|| {
                        fault!(ProviderError, "GitHub's answer has no {path}, which this call needs")
                    })?,
                );
            }
        }
    }
    // GraphQL spells its enumerations in capitals.
    if operation.call.graphql.is_some() && !github.value("merge_method").is_null() {
        github.set("merge_method", github.text("merge_method").to_uppercase());
    }
    let call = &operation.call;
    match operation.steps {
        None => github.run(call).await,
        Some(Steps::FileContents) => repos::file_contents(github, call).await,
        Some(Steps::Commit) => repos::commit(github, call).await,
        Some(Steps::Tag) => repos::tag(github).await,
        Some(Steps::PushFiles) => repos::push_files(github).await,
        Some(Steps::Issues) => issues::list(github, call).await,
        Some(Steps::UpsertComment) => issues::upsert_comment(github).await,
        Some(Steps::Attachment) => issues::attachment(github).await,
        Some(Steps::UpdatePullRequest) => issues::update_pull_request(github, call).await,
        Some(Steps::Location) => actions::location(github, call).await,
        Some(Steps::JobLogs) => actions::job_logs(github).await,
        Some(Steps::WriteSecret) => actions::write_secret(github).await,
    }
}
