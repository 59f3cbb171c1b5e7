//! The one decision behind listing, searching and calling. A session never exceeds its project.

use std::fmt;

use automaton_proto::v1::{Constraint, Gate, Policy, ToolClass};
use automaton_toolkit::{Arguments, Catalog, Class, Invalid, Tool, Toolkit, unknown};
use wildmatch::WildMatch;

/// The name under which each toolkit's raw requests are decided and logged.
pub const RAW_REQUEST: &str = "raw_request";
const MOST_ENTRIES: usize = 1000;
const LONGEST_PATTERN: usize = 256;

/// The policies that bind a caller.
#[derive(Clone, Copy)]
pub struct Authority<'a> {
    pub project: &'a Policy,
    pub session: Option<&'a Policy>,
}

/// The gate that a call must pass, or why it cannot be made.
pub type Decision<'a> = Result<Gate, Refusal<'a>>;

#[derive(Debug, PartialEq)]
pub struct Refusal<'a> {
    by: &'static str,
    cause: Cause<'a>,
}

#[derive(Debug, PartialEq)]
enum Cause<'a> {
    NotGranted,
    Denied,
    Class(ToolClass),
    Constraint(&'a Constraint),
    Unsatisfiable(&'a Constraint),
}

impl fmt::Display for Refusal<'_> {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let by = self.by;
        match self.cause {
            Cause::NotGranted => write!(formatter, "{by} does not include this tool"),
            Cause::Denied => write!(formatter, "{by} denies this tool"),
            Cause::Class(ToolClass::Read) => write!(formatter, "{by} allows only tools that read"),
            Cause::Class(_) => write!(formatter, "{by} allows no destructive tools"),
            Cause::Constraint(rule) => {
                write!(formatter, "{by} requires {} to be one of {:?}", rule.argument, rule.values)
            }
            Cause::Unsatisfiable(rule) => {
                write!(
                    formatter,
                    "{by} requires {} to be one of {:?}, which no call to this tool can meet",
                    rule.argument, rule.values
                )
            }
        }
    }
}

/// The policy of a project that has set none.
pub fn open_policy() -> Policy {
    Policy { tools: vec!["*".into()], ..Policy::default() }
}

pub fn class_of(tool: &Tool) -> ToolClass {
    match tool.class {
        Class::Read => ToolClass::Read,
        Class::Write => ToolClass::Write,
        Class::Destructive => ToolClass::Destructive,
    }
}

impl<'a> Authority<'a> {
    /// Decides one call or, without arguments, whether any call to the tool could be allowed.
    pub fn decide(self, tool: &Tool, arguments: Option<&Arguments>) -> Decision<'a> {
        let usual = if tool.class == Class::Destructive { Gate::Confirm } else { Gate::Allow };
        let policies = [
            ("the project's policy", Some(self.project), usual),
            ("the session's grant", self.session, Gate::Allow),
        ];
        let mut strictest = Gate::Allow;
        let mut constraints = Vec::new();
        for (by, policy, default_gate) in policies {
            let Some(policy) = policy else { continue };
            strictest =
                strictest.max(gate(policy, tool, default_gate).map_err(|cause| Refusal { by, cause })?);
            constraints.extend(
                policy.constraints.iter().filter(|rule| covers(&rule.tools, tool)).map(|rule| (by, rule)),
            );
        }
        let all = || constraints.iter().map(|(_, rule)| *rule);
        for &(by, rule) in &constraints {
            if !is_satisfiable(tool, rule, all) {
                return Err(Refusal { by, cause: Cause::Unsatisfiable(rule) });
            }
            if arguments.is_some_and(|arguments| !is_met(rule, arguments)) {
                return Err(Refusal { by, cause: Cause::Constraint(rule) });
            }
        }
        Ok(strictest)
    }
}

fn gate(policy: &Policy, tool: &Tool, default: Gate) -> Result<Gate, Cause<'static>> {
    let (class, highest) = (class_of(tool), policy.highest_class());
    let applies = |tool_class| [ToolClass::Unspecified, class].contains(&tool_class);
    let rule = policy.gates.iter().find(|rule| applies(rule.tool_class()) && covers(&rule.tools, tool));
    match rule.map_or(default, |rule| rule.gate()) {
        _ if !any_matches(&policy.tools, tool) => Err(Cause::NotGranted),
        _ if any_matches(&policy.denied_tools, tool) => Err(Cause::Denied),
        _ if highest != ToolClass::Unspecified && class > highest => Err(Cause::Class(highest)),
        Gate::Deny | Gate::Unspecified => Err(Cause::Denied),
        gate => Ok(gate),
    }
}

fn is_met(rule: &Constraint, arguments: &Arguments) -> bool {
    let texts = arguments.texts(&rule.argument).unwrap_or_default();
    !texts.is_empty() && texts.iter().all(|text| rule.values.contains(text))
}

/// Whether some value of the rule suits the argument's type and every other rule.
fn is_satisfiable<'a, I: Iterator<Item = &'a Constraint>>(
    tool: &Tool,
    rule: &Constraint,
    all: impl Fn() -> I,
) -> bool {
    let Some(argument) = tool.arguments.get(&rule.argument) else { return false };
    let mut groups = tool.one_of.iter().filter(|group| group.contains(&rule.argument));
    let excluded = groups
        .any(|group| all().any(|other| other.argument != rule.argument && group.contains(&other.argument)));
    let agreed =
        |value: &String| all().all(|other| other.argument != rule.argument || other.values.contains(value));
    !excluded && rule.values.iter().any(|value| agreed(value) && argument.value_from(value).is_some())
}

/// A rule that names no tools covers them all.
fn covers(patterns: &[String], tool: &Tool) -> bool {
    patterns.is_empty() || any_matches(patterns, tool)
}

fn any_matches(patterns: &[String], tool: &Tool) -> bool {
    patterns.iter().any(|pattern| matches(pattern, &tool.slug))
}

fn matches(pattern: &str, slug: &str) -> bool {
    // The common forms need no matcher built for them.
    match pattern.find(['*', '?']) {
        None => pattern == slug,
        Some(index) if &pattern[index..] == "*" => slug.starts_with(&pattern[..index]),
        Some(_) => WildMatch::new(pattern).matches(slug),
    }
}

/// Refuses a policy with a slip in it, which would otherwise allow or deny other than was meant.
pub fn validate(policy: &Policy, catalog: &Catalog, broker: &Toolkit) -> Result<(), Invalid> {
    let rules =
        policy.constraints.iter().map(|rule| &rule.tools).chain(policy.gates.iter().map(|rule| &rule.tools));
    let patterns: Vec<_> = policy.tools.iter().chain(&policy.denied_tools).chain(rules.flatten()).collect();
    let values: usize = policy.constraints.iter().map(|rule| rule.values.len()).sum();
    if patterns.len() + values + policy.gates.len() > MOST_ENTRIES
        || patterns.iter().any(|it| it.len() > LONGEST_PATTERN)
    {
        return Err(Invalid(format!(
            "a policy holds at most {MOST_ENTRIES} entries, and a pattern {LONGEST_PATTERN} bytes"
        )));
    }
    let tools = || catalog.toolkits().flat_map(|toolkit| toolkit.tools.values()).chain(broker.tools.values());
    let is_raw = |pattern: &str| {
        catalog.toolkits().any(|toolkit| matches(pattern, &format!("{}.{RAW_REQUEST}", toolkit.slug)))
    };
    if let Some(pattern) = patterns
        .into_iter()
        .find(|pattern| !tools().any(|tool| matches(pattern, &tool.slug)) && !is_raw(pattern))
    {
        return Err(match catalog.toolkit(pattern) {
            Ok(_) => Invalid(format!("{pattern} is a toolkit; write {pattern}.* for all of its tools")),
            Err(_) => unknown("tool", pattern, tools().map(|tool| tool.slug.as_str())),
        });
    }
    for rule in &policy.constraints {
        let covered = || tools().filter(|tool| covers(&rule.tools, tool));
        if !covered().any(|tool| tool.arguments.contains_key(&rule.argument)) {
            return Err(unknown(
                "argument",
                &rule.argument,
                covered().flat_map(|tool| tool.arguments.keys().map(String::as_str)),
            ));
        }
        if rule.values.is_empty() {
            return Err(Invalid(format!("the constraint on {} needs at least one value", rule.argument)));
        }
    }
    let classes = policy.gates.iter().map(|rule| rule.tool_class).chain([policy.highest_class]);
    if classes.into_iter().any(|class| ToolClass::try_from(class).is_err())
        || policy.gates.iter().any(|rule| rule.gate() == Gate::Unspecified)
    {
        return Err(Invalid("each gate rule needs a gate, and each class must be a known one".into()));
    }
    Ok(())
}
