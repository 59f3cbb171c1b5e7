//! The broker's rules that need no I/O.

#![allow(clippy::unwrap_used)]

mod agent_files;
mod properties;
mod pushes;
mod scopes;
mod searches;
mod snapshots;

use std::fmt::Debug;

use automaton_authority::broker::{Demand, ToolFacts, ToolGate, read_agent};
use automaton_proto::v1::{Agent, RepositoryRule};
use automaton_toolkit::Invalid;

const TOOLS: [ToolFacts<'static>; 8] = [
    ToolFacts { name: "issue_read", is_default: true, gate: None },
    ToolFacts { name: "push_files", is_default: true, gate: None },
    ToolFacts { name: "list_tags", is_default: false, gate: None },
    ToolFacts { name: "merge", is_default: false, gate: Some(ToolGate::Merge) },
    ToolFacts { name: "auto_merge", is_default: false, gate: Some(ToolGate::Merge) },
    ToolFacts { name: "secret_list", is_default: false, gate: Some(ToolGate::SecretsRead) },
    ToolFacts { name: "secret_write", is_default: false, gate: Some(ToolGate::SecretsWrite) },
    ToolFacts { name: "rerun", is_default: false, gate: Some(ToolGate::Rerun) },
];

/// Each mount is a repository and its capabilities, such as `contents: read`. The first takes lines 3 to 7.
fn file(mounts: &[(&str, &str)]) -> String {
    let mut yaml = String::from("name: coder\nmounts:\n");
    for (repository, capabilities) in mounts {
        yaml += &format!("  - kind: git\n    repository: \"{repository}\"\n");
        yaml += &format!("    auth:\n      kind: githubApp\n      capabilities: {{ {capabilities} }}\n");
    }
    yaml
}

fn read(yaml: &str) -> Result<Agent, Invalid> {
    read_agent(yaml, &TOOLS, |repository| !repository.starts_with("pine/"))
}

fn agent(mounts: &[(&str, &str)]) -> Agent {
    read(&file(mounts)).unwrap()
}

fn allow(repository: &str) -> RepositoryRule {
    RepositoryRule { repository: repository.into(), denied: false, unmounted: false }
}

fn open(repository: &str) -> RepositoryRule {
    RepositoryRule { unmounted: true, ..allow(repository) }
}

fn deny(repository: &str) -> RepositoryRule {
    RepositoryRule { denied: true, ..allow(repository) }
}

/// A write with no gate.
fn demand(repository: &str, needs: &[&str]) -> Demand {
    let needs = needs.iter().map(|need| need.to_string()).collect();
    Demand { repository: repository.into(), needs, gate: None, is_read: false, mounts_only: false }
}

/// One of git's pkt-lines.
fn packet(line: &str) -> String {
    format!("{:04x}{line}", line.len() + 4)
}

#[track_caller]
fn assert_refused<T: Debug>(outcome: Result<T, Invalid>, mention: &str) {
    let refusal = outcome.unwrap_err().0;
    assert!(refusal.contains(mention), "{mention:?} is not in {refusal:?}");
}
