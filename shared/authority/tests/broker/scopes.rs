//! What a call's token may do.

use automaton_authority::broker::{Demand, NOT_AUTHORIZED, Scope, Standing, ToolGate, snapshot};
use automaton_proto::v1::{Agent, RepositoryRule};
use automaton_toolkit::Invalid;
use serde_json::json;

use crate::{agent, allow, assert_refused, demand, deny, open};

const DEFAULTS: &str =
    "actions:read checks:read contents:write issues:write metadata:read pull_requests:write";
const EVERYTHING: &str =
    "merge: write, secrets: write, actions: write, workflows: write, administration: write";

/// A running session, whose `applied` and `rules` can change under it.
struct Session {
    frozen: Agent,
    applied: Option<Agent>,
    rules: Vec<RepositoryRule>,
}

impl Session {
    fn under(rule: RepositoryRule, mounts: &[(&str, &str)]) -> Self {
        let (applied, rules) = (agent(mounts), vec![rule]);
        let frozen = snapshot(&applied, &json!({ "name": "app" }), &rules).unwrap();
        Self { frozen, applied: Some(applied), rules }
    }

    fn with(capabilities: &str) -> Self {
        Self::under(allow("oak/*"), &[("oak/app", capabilities), ("oak/lib", "")])
    }

    fn apply(&mut self, mounts: &[(&str, &str)]) {
        self.applied = Some(agent(mounts));
    }

    fn scope(&self, demand: Demand) -> Result<Scope, Invalid> {
        Standing { snapshot: &self.frozen, applied: self.applied.as_ref(), rules: &self.rules }.scope(&demand)
    }

    fn permissions(&self, demand: Demand) -> String {
        let granted = self.scope(demand).unwrap().permissions;
        granted.iter().map(|(name, level)| format!("{name}:{}", level.as_str())).collect::<Vec<_>>().join(" ")
    }
}

fn on(repository: &str) -> Demand {
    demand(repository, &[])
}

fn gated(repository: &str, gate: ToolGate) -> Demand {
    Demand { gate: Some(gate), ..on(repository) }
}

#[test]
fn each_mount_gives_its_own_capabilities() {
    let session = Session::with("contents: read, issues: none, workflows: write");
    assert_eq!(
        session.permissions(on("oak/app")),
        "actions:read checks:read contents:read metadata:read pull_requests:write workflows:write"
    );
    assert_eq!(session.permissions(on("oak/lib")), DEFAULTS);
    assert_refused(session.scope(demand("oak/app", &["contents:write"])), "contents: write on oak/app");
    assert!(session.scope(demand("oak/app", &["issues:write|pull_requests:write"])).is_ok());
}

#[test]
fn a_read_only_tool_gets_each_level_lowered_to_read() {
    assert_eq!(
        Session::with(EVERYTHING).permissions(Demand { is_read: true, ..on("oak/app") }),
        "actions:read checks:read contents:read issues:read metadata:read pull_requests:read secrets:read"
    );
}

#[test]
fn a_permission_list_is_never_empty() {
    let session =
        Session::with("contents: none, pullRequests: none, issues: none, checks: none, actions: none");
    assert_eq!(session.permissions(on("oak/app")), "metadata:read");
}

#[test]
fn statuses_issue_types_and_administration_are_given_only_to_the_call_that_needs_them() {
    let (granting, withholding) = (Session::with(EVERYTHING), Session::with("checks: none, issues: none"));
    for (need, capability) in [
        ("statuses:read", "checks: read"),
        ("issue_types:read", "issues: read"),
        ("administration:write", "administration: write"),
    ] {
        assert!(granting.permissions(demand("oak/app", &[need])).contains(need));
        assert!(!granting.permissions(on("oak/app")).contains(need));
        assert_refused(withholding.scope(demand("oak/app", &[need])), capability);
    }
    assert_refused(granting.scope(demand("oak/app", &["members:read"])), "no capability gives members:read");
}

#[test]
fn merge_secrets_and_reruns_are_checked_against_the_targets_own_mount() {
    let session = Session::with(EVERYTHING);
    for (gate, capability) in [
        (ToolGate::Merge, "merge: write"),
        (ToolGate::SecretsRead, "secrets: read"),
        (ToolGate::SecretsWrite, "secrets: write"),
        (ToolGate::Rerun, "actions: write"),
    ] {
        assert!(session.scope(gated("oak/app", gate)).is_ok());
        assert_refused(session.scope(gated("oak/lib", gate)), &format!("{capability} on oak/lib"));
    }
    assert!(
        session.scope(on("oak/app")).unwrap().may_merge && !session.scope(on("oak/lib")).unwrap().may_merge
    );
}

#[test]
fn an_allowed_repository_is_closed_to_sessions_that_do_not_mount_it() {
    for name in ["oak/docs", "pine/ops", "oak/*", "oak/", "oak/app/..", ""] {
        assert_refused(Session::with("").scope(on(name)), NOT_AUTHORIZED);
    }
}

#[test]
fn an_unmounted_repository_gets_the_defaults_and_never_merge_secrets_or_a_rerun() {
    let session = Session::under(open("oak/*"), &[("oak/app", EVERYTHING)]);
    assert_eq!(session.permissions(on("oak/docs")), DEFAULTS);
    for gate in [ToolGate::Merge, ToolGate::SecretsRead, ToolGate::SecretsWrite, ToolGate::Rerun] {
        assert_refused(session.scope(gated("oak/docs", gate)), "on oak/docs, which the session lacks");
    }
    for name in ["oakland/docs", "oak/*", "oak/.."] {
        assert_refused(session.scope(on(name)), NOT_AUTHORIZED);
    }
}

#[test]
fn git_serves_only_mounts() {
    let session = Session::under(open("oak/*"), &[("oak/app", "")]);
    assert!(session.scope(Demand { mounts_only: true, ..on("oak/app") }).is_ok());
    assert_refused(session.scope(Demand { mounts_only: true, ..on("oak/docs") }), NOT_AUTHORIZED);
}

#[test]
fn another_case_names_the_same_mount() {
    let session = Session::under(open("oak/*"), &[("oak/app", "contents: read")]);
    assert_refused(session.scope(demand("OAK/App", &["contents:write"])), "contents: write");
}

#[test]
fn a_call_gets_the_lower_of_the_snapshot_and_the_applied_mount() {
    for name in ["oak/app", "oak/{{payload.name}}"] {
        let mut session = Session::under(allow("oak/*"), &[(name, "issues: read, merge: write")]);
        session.apply(&[(name, "contents: read, checks: none, secrets: write")]);
        assert_eq!(
            session.permissions(on("oak/app")),
            "actions:read contents:read issues:read metadata:read pull_requests:write"
        );
        assert_refused(session.scope(gated("oak/app", ToolGate::Merge)), "merge: write");
    }
}

#[test]
fn a_rerun_needs_actions_write_in_both_the_snapshot_and_the_applied_mount() {
    for (frozen, applied) in [("actions: write", ""), ("", "actions: write")] {
        let mut session = Session::with(frozen);
        session.apply(&[("oak/app", applied)]);
        assert_refused(session.scope(gated("oak/app", ToolGate::Rerun)), "actions: write");
    }
}

#[test]
fn a_removed_mount_gets_nothing_even_where_unmounted_repositories_are_open() {
    let mut session = Session::under(open("oak/*"), &[("oak/app", ""), ("oak/lib", "")]);
    session.apply(&[("oak/lib", "")]);
    assert_refused(session.scope(on("oak/app")), NOT_AUTHORIZED);
    session.applied = None;
    assert_refused(session.scope(on("oak/lib")), NOT_AUTHORIZED);
    assert_refused(session.scope(on("oak/docs")), NOT_AUTHORIZED);
}

#[test]
fn a_denied_repository_gets_nothing_though_its_owner_is_allowed() {
    let mut session = Session::with("");
    session.rules.push(deny("oak/app"));
    assert_refused(session.scope(on("Oak/APP")), NOT_AUTHORIZED);
    assert!(session.scope(on("oak/lib")).is_ok());
}

#[test]
fn a_later_mount_or_rule_never_reaches_a_running_session() {
    let mut session = Session::with("");
    session.apply(&[("oak/app", ""), ("oak/docs", "")]);
    session.rules = vec![open("oak/*"), open("elm/*")];
    assert_refused(session.scope(on("oak/docs")), NOT_AUTHORIZED);
    assert_refused(session.scope(on("elm/site")), NOT_AUTHORIZED);
}

#[test]
fn a_narrow_mount_applied_later_limits_a_repository_that_was_reached_unmounted() {
    let mut session = Session::under(open("oak/*"), &[("oak/app", "")]);
    session.apply(&[("oak/app", ""), ("oak/docs", "contents: read")]);
    assert_refused(session.scope(demand("oak/docs", &["contents:write"])), "contents: write on oak/docs");
}
