//! Properties of the policy decision, over random policies and every call from a small set of values.

#![allow(clippy::unwrap_used)]

use std::sync::LazyLock;

use automaton_authority::Authority;
use automaton_proto::v1::{Constraint, Gate, GateRule, Policy, ToolClass};
use automaton_toolkit::{Arguments, Tool, Toolkit};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::RngSeed;
use serde_json::{Map, Value, json};
use wildmatch::WildMatch;

const DEFINITION: &str = r#"
slug: notes
base_url: https://notes.example
auth: { none: true }
tools:
  list:
    description: Lists notes.
    class: read
    request: GET /notes
    arguments:
      notebook: { type: string }
      limit: { type: integer, maximum: 5 }
      state: { type: string, enum: [open, docs], default: open }
  add:
    description: Adds a note.
    class: write
    request: POST /notes
    arguments:
      notebook: { type: string, required: true }
      text: { type: string }
      link: { type: string }
    one_of: [[text, link]]
  erase:
    description: Erases notes.
    class: destructive
    request: DELETE /notes
    arguments:
      notebook: { type: array, items: string }
      limit: { type: integer }
"#;
const PATTERNS: &[&str] = &["*", "notes.*", "notes.list", "notes.?dd", "*.erase", "other.*"];
const ARGUMENTS: &[&str] = &["notebook", "notebook", "limit", "state", "text", "link"];
/// Constraints draw on these alone, so trying them all settles whether any call could be allowed.
const VALUES: &[&str] = &["docs", "open", "1", "9"];

static TOOLKIT: LazyLock<Toolkit> = LazyLock::new(|| Toolkit::parse(DEFINITION).unwrap());
static CALLS: LazyLock<Vec<(&'static Tool, Vec<Arguments>)>> =
    LazyLock::new(|| TOOLKIT.tools.values().map(|tool| (tool, valid_calls(tool))).collect());

fn valid_calls(tool: &Tool) -> Vec<Arguments> {
    // A null counts as absent.
    let mut choices = vec![Value::Null, json!([])];
    choices.extend(VALUES.iter().flat_map(|value| [json!(value), json!([value]), json!([value, "docs"])]));
    let mut calls: Vec<Map<String, Value>> = vec![Map::new()];
    for name in tool.arguments.keys() {
        for call in std::mem::take(&mut calls) {
            for choice in &choices {
                let mut longer = call.clone();
                longer.insert(name.clone(), choice.clone());
                calls.push(longer);
            }
        }
    }
    let valid: Vec<_> = calls.into_iter().filter_map(|call| tool.check(call).ok()).collect();
    assert!(!valid.is_empty());
    valid
}

fn some_of(
    texts: &'static [&'static str],
    count: std::ops::Range<usize>,
) -> impl Strategy<Value = Vec<String>> {
    vec(select(texts).prop_map(String::from), count)
}

fn class() -> impl Strategy<Value = i32> {
    let classes = vec![ToolClass::Unspecified, ToolClass::Read, ToolClass::Write, ToolClass::Destructive];
    select(classes).prop_map(|class| class as i32)
}

/// Most leave some tools granted, since a refusal says little about gates and constraints.
fn policy() -> impl Strategy<Value = Policy> {
    let constraint = (some_of(PATTERNS, 0..2), select(ARGUMENTS), some_of(VALUES, 1..4))
        .prop_map(|(tools, argument, values)| Constraint { tools, argument: argument.to_owned(), values });
    let gate = select(vec![Gate::Allow, Gate::Confirm, Gate::Approve, Gate::Deny]);
    let rule = (some_of(PATTERNS, 0..2), class(), gate).prop_map(|(tools, tool_class, gate)| GateRule {
        tools,
        tool_class,
        gate: gate as i32,
    });
    let parts = (
        some_of(PATTERNS, 0..8),
        some_of(&PATTERNS[2..], 0..2),
        class(),
        vec(constraint, 0..3),
        vec(rule, 0..3),
    );
    parts.prop_map(|(tools, denied_tools, highest_class, constraints, gates)| Policy {
        tools,
        denied_tools,
        highest_class,
        constraints,
        gates,
    })
}

fn decide(
    project: &Policy,
    session: Option<&Policy>,
    tool: &Tool,
    arguments: Option<&Arguments>,
) -> Option<Gate> {
    Authority { project, session }.decide(tool, arguments).ok()
}

/// What constraints mean for one call, said without any reasoning about other calls.
fn meets_constraints(policy: &Policy, tool: &Tool, arguments: &Arguments) -> bool {
    policy.constraints.iter().all(|rule| {
        let covered =
            rule.tools.is_empty() || rule.tools.iter().any(|glob| WildMatch::new(glob).matches(&tool.slug));
        let given = arguments.texts(&rule.argument).unwrap_or_default();
        !covered || (!given.is_empty() && given.iter().all(|text| rule.values.contains(text)))
    })
}

fn unconstrained(policy: &Policy) -> Policy {
    Policy { constraints: Vec::new(), ..policy.clone() }
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 512,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn a_session_never_exceeds_its_projects_policy(project in policy(), grant in policy()) {
        for (tool, calls) in CALLS.iter() {
            for arguments in calls.iter().map(Some).chain([None]) {
                if let Some(gate) = decide(&project, Some(&grant), tool, arguments) {
                    let ceiling = decide(&project, None, tool, arguments);
                    prop_assert!(ceiling.is_some_and(|ceiling| gate >= ceiling), "{}", tool.slug);
                }
            }
        }
    }

    #[test]
    fn a_tool_is_listed_exactly_when_some_call_to_it_is_allowed(project in policy(), grant in policy()) {
        for (tool, calls) in CALLS.iter() {
            let allowed = calls.iter().find_map(|call| decide(&project, Some(&grant), tool, Some(call)));
            prop_assert_eq!(decide(&project, Some(&grant), tool, None), allowed, "{}", tool.slug);
        }
    }

    #[test]
    fn constraints_refuse_exactly_the_calls_that_break_them(project in policy(), grant in policy()) {
        for (tool, calls) in CALLS.iter() {
            let gate = decide(&unconstrained(&project), Some(&unconstrained(&grant)), tool, None);
            for call in calls {
                let expected = gate.filter(|_| meets_constraints(&project, tool, call) && meets_constraints(&grant, tool, call));
                prop_assert_eq!(decide(&project, Some(&grant), tool, Some(call)), expected, "{}", tool.slug);
            }
        }
    }
}
