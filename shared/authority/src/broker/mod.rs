//! What a session may do in GitHub. Each call gets the lower of its snapshot and what is applied now, so
//! revocation is live and a later grant never reaches a running session.

mod agent_file;
mod push;
mod search;
mod snapshot;

use std::collections::BTreeMap;

use automaton_proto::v1::{Agent, Mount, RepositoryRule};
use automaton_toolkit::Invalid;
use serde::Deserialize;

pub use agent_file::{ToolFacts, read_agent};
pub use push::{Push, RefUpdate};
pub use search::repository_searched;
pub use snapshot::snapshot;

pub const NOT_AUTHORIZED: &str = "repository is not authorized for this project";

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Level {
    None,
    Read,
    Write,
}

impl Level {
    pub fn as_str(self) -> &'static str {
        match self {
            Self::None => "none",
            Self::Read => "read",
            Self::Write => "write",
        }
    }

    fn named(name: &str) -> Self {
        [Self::Read, Self::Write].into_iter().find(|level| level.as_str() == name).unwrap_or(Self::None)
    }
}

/// Each capability, its default, and the token permission that always goes with it.
const CAPABILITIES: [(&str, Level, Option<&str>); 9] = [
    ("contents", Level::Write, Some("contents")),
    ("pullRequests", Level::Write, Some("pull_requests")),
    ("issues", Level::Write, Some("issues")),
    ("checks", Level::Read, Some("checks")),
    ("actions", Level::Read, Some("actions")),
    ("workflows", Level::None, Some("workflows")),
    ("secrets", Level::None, Some("secrets")),
    ("merge", Level::None, None),
    ("administration", Level::None, None),
];
/// Permissions that a token gets only for a call that needs them, and the capability that each comes under.
const ON_DEMAND: [(&str, &str); 3] =
    [("statuses", "checks"), ("issue_types", "issues"), ("administration", "administration")];

fn level_in(mount: &Mount, capability: &str) -> Level {
    mount.capabilities.get(capability).map_or(Level::None, |level| Level::named(level))
}

/// What a tool needs beyond a token's permissions.
#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum ToolGate {
    Merge,
    SecretsRead,
    SecretsWrite,
    Rerun,
}

impl ToolGate {
    fn capability(self) -> (&'static str, Level) {
        match self {
            Self::Merge => ("merge", Level::Write),
            Self::SecretsRead => ("secrets", Level::Read),
            Self::SecretsWrite => ("secrets", Level::Write),
            Self::Rerun => ("actions", Level::Write),
        }
    }
}

/// What one call asks for.
#[derive(Clone, Debug)]
pub struct Demand {
    /// `owner/name`.
    pub repository: String,
    /// All of these, each such as `contents:read` or `issues:write|pull_requests:write`.
    pub needs: Vec<String>,
    pub gate: Option<ToolGate>,
    pub is_read: bool,
    /// An authorized repository that is not a mount will not do.
    pub mounts_only: bool,
}

/// What a token may be minted for. Only [`Standing::scope`] makes one, and it always names one
/// repository and at least `metadata: read`, since GitHub takes an empty list for everything.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Scope {
    pub repository: String,
    pub permissions: BTreeMap<&'static str, Level>,
    pub may_merge: bool,
}

/// All that bears on a session's calls to the broker.
#[derive(Clone, Copy)]
pub struct Standing<'a> {
    pub snapshot: &'a Agent,
    /// `None` if the agent was deleted.
    pub applied: Option<&'a Agent>,
    pub rules: &'a [RepositoryRule],
}

impl Standing<'_> {
    pub fn scope(self, demand: &Demand) -> Result<Scope, Invalid> {
        let repository = &demand.repository;
        let refuse = || Invalid(format!("{NOT_AUTHORIZED}: {repository}"));
        let rule =
            rule_for(self.rules, repository).filter(|_| is_repository(repository)).ok_or_else(refuse)?;
        let applied = self.applied.filter(|agent| !agent.mounts.is_empty()).ok_or_else(refuse)?;
        let named =
            |name: &str| applied.mounts.iter().find(|mount| mount.repository.eq_ignore_ascii_case(name));
        let mounts =
            match self.snapshot.mounts.iter().find(|mount| mount.repository.eq_ignore_ascii_case(repository))
            {
                Some(frozen) => {
                    Some((frozen, named(repository).or_else(|| named(&frozen.template)).ok_or_else(refuse)?))
                }
                None if !demand.mounts_only
                    && rule.unmounted
                    && rule_for(&self.snapshot.repositories, repository)
                        .is_some_and(|rule| rule.unmounted) =>
                {
                    None
                }
                None if demand.mounts_only => {
                    return Err(Invalid(format!("{}; git serves only the session's mounts", refuse())));
                }
                None => return Err(refuse()),
            };
        let level = |capability: &str| match mounts {
            Some((frozen, applied)) => level_in(frozen, capability).min(level_in(applied, capability)),
            None => {
                let default = CAPABILITIES
                    .iter()
                    .find(|known| known.0 == capability)
                    .map_or(Level::None, |known| known.1);
                named(repository)
                    .map_or(default, |mounted_since| level_in(mounted_since, capability).min(default))
            }
        };
        let lacks = |capability: &str, wanted: Level| {
            Invalid(format!(
                "this needs the capability {capability}: {} on {repository}, which the session lacks",
                wanted.as_str()
            ))
        };
        if let Some((capability, wanted)) =
            demand.gate.map(ToolGate::capability).filter(|(capability, wanted)| level(capability) < *wanted)
        {
            return Err(lacks(capability, wanted));
        }

        let ceiling = if demand.is_read { Level::Read } else { Level::Write };
        let usual = CAPABILITIES
            .iter()
            .filter_map(|(capability, _, permission)| Some(((*permission)?, level(capability).min(ceiling))));
        // `workflows` has no level but write.
        let mut permissions: BTreeMap<_, _> = usual
            .filter(|granted| granted.1 != Level::None && *granted != ("workflows", Level::Read))
            .collect();
        permissions.insert("metadata", Level::Read);
        for need in &demand.needs {
            let options: Vec<_> = need.split('|').filter_map(read_need).collect();
            match (
                options.iter().find(|(_, capability, wanted)| level(capability).min(ceiling) >= *wanted),
                options.first(),
            ) {
                (Some((permission, _, wanted)), _) => drop(permissions.entry(permission).or_insert(*wanted)),
                (None, Some((_, capability, wanted))) => return Err(lacks(capability, *wanted)),
                (None, None) => return Err(Invalid(format!("no capability gives {need}"))),
            }
        }
        Ok(Scope { repository: repository.clone(), permissions, may_merge: level("merge") == Level::Write })
    }
}

/// The permission, its capability and the level in a text such as `issues:write`.
fn read_need(text: &str) -> Option<(&'static str, &'static str, Level)> {
    let (name, level) = text.split_once(':')?;
    let mut known = CAPABILITIES
        .iter()
        .filter_map(|(capability, _, permission)| Some(((*permission)?, *capability)))
        .chain(ON_DEMAND);
    known
        .find(|(permission, _)| *permission == name)
        .map(|(permission, capability)| (permission, capability, Level::named(level)))
}

/// The rule that lets a project use a repository, if one does.
pub fn rule_for<'a>(rules: &'a [RepositoryRule], repository: &str) -> Option<&'a RepositoryRule> {
    let named = |name: &str| rules.iter().find(|rule| rule.repository.eq_ignore_ascii_case(name));
    named(repository)
        .or_else(|| named(&format!("{}/*", repository.split_once('/')?.0)))
        .filter(|rule| !rule.denied)
}

/// Whether this is `owner/name` in the characters that GitHub allows, and so is safe in any URL or query.
pub fn is_repository(text: &str) -> bool {
    let is_name = |name: &str| {
        (1..=100).contains(&name.len())
            && name != "."
            && name != ".."
            && name.bytes().all(|byte| byte.is_ascii_alphanumeric() || b"._-".contains(&byte))
    };
    text.split_once('/').is_some_and(|(owner, name)| is_name(owner) && is_name(name))
}
