//! Freezing an agent's definition into a session, with its placeholders filled from a payload.

use automaton_proto::v1::{Agent, RepositoryRule};
use automaton_toolkit::{Invalid, excerpt};
use serde_json::Value;

use super::{NOT_AUTHORIZED, is_repository, rule_for};

pub fn snapshot(agent: &Agent, payload: &Value, rules: &[RepositoryRule]) -> Result<Agent, Invalid> {
    // Agent files say `pullRequest`, and GitHub's events `pull_request`.
    let value_at = |path: &str| {
        let found = path.split('.').try_fold(payload, |parent, key| {
            parent.get(key).or_else(|| parent.get(heck::AsSnakeCase(key).to_string()))
        })?;
        found.as_str().map(str::to_owned).or_else(|| found.as_number().map(ToString::to_string))
    };
    let mut frozen = Agent { repositories: rules.to_vec(), mounts: Vec::new(), ..agent.clone() };
    for mount in &agent.mounts {
        let (repository, git_ref) = (fill(&mount.repository, value_at)?, fill(&mount.r#ref, value_at)?);
        if !is_repository(&repository) || rule_for(rules, &repository).is_none() {
            return Err(Invalid(format!("{NOT_AUTHORIZED}: {}", excerpt(&repository, 200))));
        }
        if frozen.mounts.iter().any(|other| other.repository.eq_ignore_ascii_case(&repository)) {
            return Err(Invalid(format!("this payload makes two mounts of {repository}")));
        }
        // A ref comes from outside, and ends up on git's command line.
        if git_ref.starts_with(['-', '+'])
            || git_ref.contains("..")
            || git_ref.contains(|it: char| it.is_control() || " ~^:?*[\\".contains(it))
        {
            return Err(Invalid(format!("{:?} is not a git ref", excerpt(&git_ref, 200))));
        }
        frozen.mounts.push(automaton_proto::v1::Mount {
            repository,
            r#ref: git_ref,
            template: mount.repository.clone(),
            ..mount.clone()
        });
    }
    Ok(frozen)
}

/// Fills each `{{payload.path}}`. One with no value is an error.
pub(super) fn fill(template: &str, value_at: impl Fn(&str) -> Option<String>) -> Result<String, Invalid> {
    let (mut filled, mut rest) = (String::new(), template);
    while let Some((before, after)) = rest.split_once("{{") {
        let placeholder = after
            .split_once("}}")
            .and_then(|(inside, after)| Some((inside.trim().strip_prefix("payload.")?, after)));
        let (path, after) =
            placeholder.ok_or_else(|| Invalid("write a placeholder as {{payload.some.field}}".into()))?;
        let value = value_at(path).filter(|value| !value.is_empty());
        filled.extend([
            before,
            &value.ok_or_else(|| Invalid(format!("the payload has no value for payload.{path}")))?,
        ]);
        rest = after;
    }
    Ok(filled + rest)
}
