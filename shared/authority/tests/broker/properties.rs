//! Properties over random agent files, demands, pushes and queries.

use automaton_authority::broker::{
    Demand, Level, Push, Standing, ToolGate, is_repository, repository_searched, snapshot,
};
use automaton_proto::v1::Agent;
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::{select, subsequence};
use proptest::test_runner::RngSeed;
use serde_json::json;

use crate::{agent, allow, demand, deny, open, packet};

/// Each capability, the levels that a file can give it, and the permissions that come under it.
const CAPABILITIES: [(&str, &[&str], &[&str]); 9] = [
    ("contents", &["none", "read", "write"], &["contents"]),
    ("pullRequests", &["none", "read", "write"], &["pull_requests"]),
    ("issues", &["none", "read", "write"], &["issues", "issue_types"]),
    ("checks", &["none", "read", "write"], &["checks", "statuses"]),
    ("actions", &["none", "read", "write"], &["actions"]),
    ("secrets", &["none", "read", "write"], &["secrets"]),
    ("workflows", &["none", "write"], &["workflows"]),
    ("administration", &["none", "write"], &["administration"]),
    ("merge", &["none", "write"], &[]),
];
const TARGETS: [&str; 8] =
    ["oak/app", "OAK/App", "oak/lib", "oak/docs", "pine/ops", "oak/*", "oak/app/x", ""];
const NEEDS: [&str; 7] = [
    "contents:write",
    "issues:write|pull_requests:write",
    "statuses:read",
    "issue_types:read",
    "administration:write",
    "secrets:read",
    "actions:write",
];
const QUERY_PIECES: [&str; 14] =
    ["repo:", "RePo:", "oak/app", "pine/ops", " ", " ", "OR", "org:", "-", "\"", "(", ",", "İ", "\u{a0}"];

fn capabilities() -> impl Strategy<Value = String> {
    vec(0..6usize, CAPABILITIES.len()).prop_map(|mut picks| {
        // A file can grant merge only beside both of these writes.
        if picks[8] % 2 == 1 {
            (picks[0], picks[1]) = (2, 2);
        }
        let levels = CAPABILITIES.iter().zip(picks);
        let named =
            levels.map(|((name, levels, _), pick)| format!("{name}: {}", levels[pick % levels.len()]));
        named.collect::<Vec<_>>().join(", ")
    })
}

fn any_agent() -> impl Strategy<Value = Agent> {
    (subsequence(vec!["oak/app", "oak/lib"], 1..=2), vec(capabilities(), 2)).prop_map(|(names, granted)| {
        agent(&names.into_iter().zip(granted.iter().map(String::as_str)).collect::<Vec<_>>())
    })
}

fn every_demand() -> Vec<Demand> {
    let gates = [ToolGate::Merge, ToolGate::SecretsRead, ToolGate::SecretsWrite, ToolGate::Rerun];
    let mut all = Vec::new();
    for target in TARGETS {
        for is_read in [true, false] {
            all.push(Demand { is_read, ..demand(target, &[]) });
            all.extend(NEEDS.map(|need| Demand { is_read, ..demand(target, &[need]) }));
            all.extend(gates.map(|gate| Demand { is_read, gate: Some(gate), ..demand(target, &[]) }));
        }
    }
    all
}

/// `None` if the agent does not mount the repository.
fn granted(agent: &Agent, repository: &str, capability: &str) -> Option<Level> {
    let mount = agent.mounts.iter().find(|mount| mount.repository.eq_ignore_ascii_case(repository))?;
    Some(serde_json::from_value(json!(mount.capabilities[capability])).unwrap())
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 256,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn each_scope_names_one_repository_and_never_exceeds_the_snapshot_or_the_applied_mount(
        first in any_agent(),
        applied in any_agent(),
        was_open in any::<bool>(),
        is_open in any::<bool>(),
        is_denied in any::<bool>(),
    ) {
        let rule = |unmounted: bool| if unmounted { open("oak/*") } else { allow("oak/*") };
        let frozen = snapshot(&first, &json!({}), &[rule(was_open)]).unwrap();
        let rules = [rule(is_open), if is_denied { deny("oak/lib") } else { deny("oak/other") }];
        let standing = Standing { snapshot: &frozen, applied: Some(&applied), rules: &rules };
        let defaults = agent(&[("oak/app", "")]);
        for demand in every_demand() {
            let Ok(scope) = standing.scope(&demand) else { continue };
            let name = scope.repository.as_str();
            prop_assert!(name == demand.repository && is_repository(name));
            prop_assert!(name != "pine/ops" && !(is_denied && name == "oak/lib"));
            let ceiling = |capability: &str| {
                match (granted(&frozen, name, capability), granted(&applied, name, capability)) {
                    (Some(then), Some(now)) => Some(then.min(now)),
                    (None, now) if was_open && is_open => {
                        Some(granted(&defaults, "oak/app", capability)?.min(now.unwrap_or(Level::Write)))
                    }
                    _ => None,
                }
            };
            prop_assert!(ceiling("merge").is_some(), "{:?}", demand);
            prop_assert_eq!(scope.may_merge, ceiling("merge") == Some(Level::Write));
            prop_assert!(scope.may_merge || demand.gate != Some(ToolGate::Merge));
            prop_assert_eq!(scope.permissions.get("metadata"), Some(&Level::Read));
            for (permission, level) in scope.permissions.iter().filter(|entry| *entry.0 != "metadata") {
                let capability = CAPABILITIES.iter().find(|known| known.2.contains(permission)).unwrap().0;
                prop_assert!(Some(*level) <= ceiling(capability), "{} in {:?}", permission, scope);
                prop_assert!(*level == Level::Read || (*level == Level::Write && !demand.is_read));
            }
        }
    }

    #[test]
    fn a_mangled_push_never_panics_or_gives_a_ref_outside_refs(
        edits in vec((0..200usize, any::<u8>()), 0..4),
        length in 0..400usize,
    ) {
        let line = packet(&format!("{} {} refs/heads/work\0side-band\n", "1".repeat(40), "2".repeat(40)));
        let mut bytes = format!("{line}{line}0000PACK").into_bytes();
        for (place, byte) in edits {
            bytes[place] = byte;
        }
        bytes.truncate(length);
        if let Ok(Some(push)) = Push::parse(&bytes) {
            prop_assert!(push.updates.iter().all(|update| update.name.starts_with("refs/")));
            prop_assert!(push.rejection("no").ends_with(b"0000"));
        }
    }

    #[test]
    fn a_mangled_query_never_panics_or_hides_a_qualifier(pieces in vec(select(QUERY_PIECES.to_vec()), 0..8)) {
        let query = pieces.concat();
        if let Ok(named) = repository_searched(&query) {
            prop_assert!(named.is_none_or(is_repository));
            for word in query.split_whitespace() {
                prop_assert!(word != "OR" && !word.starts_with("org:") && !word.starts_with("-repo:"));
                prop_assert!(named.is_some() || !word.to_lowercase().starts_with("repo:"));
            }
        }
    }
}
