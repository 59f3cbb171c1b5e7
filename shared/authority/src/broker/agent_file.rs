//! Reading an agent file. A mistake is refused with its line and its fix.

use automaton_proto::v1::{Agent, Mount};
use automaton_toolkit::{Invalid, from_yaml, unknown};
use indexmap::IndexMap;
use serde::Deserialize;
use serde_saphyr::Spanned;

use super::snapshot::fill;
use super::{CAPABILITIES, Level, ToolGate, is_repository, level_in};

const MOST_MOUNTS: usize = 100;

/// What the rules need to know of one of the broker's tools.
pub struct ToolFacts<'a> {
    pub name: &'a str,
    pub is_default: bool,
    pub gate: Option<ToolGate>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct File {
    name: Spanned<String>,
    #[serde(default)]
    mounts: Vec<MountEntry>,
    #[serde(default)]
    tools: IndexMap<String, ToolEntry>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields, rename_all = "camelCase")]
struct MountEntry {
    kind: Spanned<String>,
    repository: Spanned<String>,
    mount_path: Option<Spanned<String>>,
    #[serde(rename = "ref")]
    git_ref: Option<Spanned<String>>,
    auth: Option<AuthEntry>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct AuthEntry {
    kind: Spanned<String>,
    #[serde(default)]
    capabilities: IndexMap<String, Spanned<Level>>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct ToolEntry {
    kind: Spanned<String>,
    tools: Option<Vec<Spanned<String>>>,
}

fn at<T>(place: &Spanned<T>, problem: impl std::fmt::Display) -> Invalid {
    Invalid(format!("line {}: {problem}", place.referenced.line()))
}

fn require<T>(holds: bool, place: &Spanned<T>, problem: &str) -> Result<(), Invalid> {
    if holds { Ok(()) } else { Err(at(place, problem)) }
}

fn is_name(text: &str) -> bool {
    (1..=64).contains(&text.len())
        && text.bytes().all(|byte| byte.is_ascii_alphanumeric() || b"_-".contains(&byte))
}

/// `may_mount` says whether the project is authorized for a repository.
pub fn read_agent(
    yaml: &str,
    known: &[ToolFacts],
    may_mount: impl Fn(&str) -> bool,
) -> Result<Agent, Invalid> {
    let file: File = from_yaml(yaml)?;
    require(is_name(&file.name.value), &file.name, "a name is 1 to 64 letters, digits, _ and -")?;
    let mut mounts: Vec<Mount> = Vec::new();
    for entry in &file.mounts {
        let name = &entry.repository;
        require(
            !mounts.iter().any(|other| other.repository.eq_ignore_ascii_case(&name.value)),
            name,
            "this repository is already mounted; keep one",
        )?;
        require(mounts.len() < MOST_MOUNTS, name, "an agent has at most 100 mounts")?;
        let Some(mount) = read_mount(entry)? else { continue };
        if !name.value.contains("{{") && !may_mount(&name.value) {
            return Err(at(
                name,
                format_args!(
                    "{}: {1}; have the operator run `automaton repos allow {1}`",
                    super::NOT_AUTHORIZED,
                    name.value
                ),
            ));
        }
        mounts.push(mount);
    }

    let (mut alias, mut listed) = ("github", None);
    for (index, (name, entry)) in file.tools.iter().enumerate() {
        require(
            entry.kind.value == "github" && index == 0,
            &entry.kind,
            "`tools` takes one entry, with `kind: github`",
        )?;
        require(is_name(name), &entry.kind, "an alias is 1 to 64 letters, digits, _ and -")?;
        if let Some(wrong) =
            entry.tools.iter().flatten().find(|tool| known.iter().all(|known| known.name != tool.value))
        {
            return Err(at(wrong, unknown("tool", &wrong.value, known.iter().map(|tool| tool.name))));
        }
        (alias, listed) = (name, entry.tools.as_ref());
    }
    let has = |tool: &&ToolFacts| {
        // Merge and secrets tools follow their capability. A rerun must always be named.
        let granted = tool.gate.filter(|gate| *gate != ToolGate::Rerun).map(ToolGate::capability);
        let granted = granted
            .map(|(capability, wanted)| mounts.iter().any(|mount| level_in(mount, capability) >= wanted));
        match listed {
            Some(listed) => listed.iter().any(|name| name.value == tool.name) && granted != Some(false),
            None => granted.unwrap_or(tool.is_default),
        }
    };
    let tools =
        known.iter().filter(has).filter(|_| !mounts.is_empty()).map(|tool| tool.name.to_owned()).collect();
    Ok(Agent { name: file.name.value, alias: alias.to_owned(), tools, mounts, repositories: Vec::new() })
}

/// `None` for a mount that does not use the App, and so is none of the broker's business.
fn read_mount(entry: &MountEntry) -> Result<Option<Mount>, Invalid> {
    require(entry.kind.value == "git", &entry.kind, "a mount's kind must be git")?;
    let sample = |template: &Spanned<String>| {
        fill(&template.value, |_| Some("sample".into())).map_err(|problem| at(template, problem))
    };
    let repository = sample(&entry.repository)?;
    let is_whole_template = repository == "sample" && entry.repository.value != repository;
    require(
        is_repository(&repository) || is_whole_template,
        &entry.repository,
        "write the repository as owner/name",
    )?;
    entry.git_ref.as_ref().map(sample).transpose()?;
    if let Some(path) = &entry.mount_path {
        require(
            !path.value.is_empty()
                && !automaton_toolkit::has_dot_segment(path.value.trim_start_matches("./")),
            path,
            "a mountPath cannot be empty or hold ..",
        )?;
    }
    let Some(auth) = entry.auth.as_ref().filter(|auth| auth.kind.value != "none") else { return Ok(None) };
    require(auth.kind.value == "githubApp", &auth.kind, "auth's kind must be githubApp or none")?;

    for (name, level) in &auth.capabilities {
        if CAPABILITIES.iter().all(|known| known.0 != name) {
            return Err(at(level, unknown("capability", name, CAPABILITIES.iter().map(|known| known.0))));
        }
        let is_all_or_nothing = ["workflows", "merge", "administration"].contains(&name.as_str());
        require(
            !(is_all_or_nothing && level.value == Level::Read),
            level,
            "this capability is either none or write",
        )?;
    }
    let level = |name: &str, default| auth.capabilities.get(name).map_or(default, |level| level.value);
    if let Some(merge) = auth.capabilities.get("merge").filter(|merge| merge.value == Level::Write) {
        let can_write =
            ["contents", "pullRequests"].iter().all(|name| level(name, Level::Write) == Level::Write);
        require(
            can_write,
            merge,
            "merge: write needs contents: write and pullRequests: write on the same mount",
        )?;
    }
    let text =
        |field: &Option<Spanned<String>>| field.as_ref().map(|it| it.value.clone()).unwrap_or_default();
    Ok(Some(Mount {
        repository: entry.repository.value.clone(),
        mount_path: text(&entry.mount_path),
        r#ref: text(&entry.git_ref),
        capabilities: CAPABILITIES
            .iter()
            .map(|(name, default, _)| (name.to_string(), level(name, *default).as_str().to_owned()))
            .collect(),
        template: String::new(),
    }))
}
