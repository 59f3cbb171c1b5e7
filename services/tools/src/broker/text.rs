//! What an agent writes: its attribution, and whether it says anything.

use automaton_rpc::{Result, fault};
use serde_json::{Map, Value};

use crate::caller::Caller;

const HEADER_START: &str = "> Written by the agent [";
const HIDDEN_START: &str = "<!-- automaton:";
const EMAIL_DOMAIN: &str = "@sessions.automaton.invalid";
/// Their bodies get a header even when the agent gives none.
const ALWAYS_SIGNED: [(&str, &str); 3] = [
    ("create_pull_request", "call"),
    ("issue_write", "create"),
    ("pull_request_review_write", "submit_pending"),
];
const PLACEHOLDERS: [&str; 16] = [
    "placeholder",
    "todo",
    "tbd",
    "test",
    "testing",
    "test comment",
    "comment",
    "body",
    "text",
    "null",
    "undefined",
    "none",
    "n a",
    "your comment here",
    "comment here",
    "lorem ipsum",
];

/// The name and the email that a session commits under.
pub fn author(caller: &Caller) -> (String, String) {
    let agent = caller.session().map_or("", |session| &session.agent);
    (format!("{agent} (Automaton)"), format!("{}{EMAIL_DOMAIN}", caller.session_id()))
}

/// The session that a commit's email claims.
pub fn session_claimed(email: &str) -> Option<String> {
    email.trim().to_lowercase().strip_suffix(EMAIL_DOMAIN).map(str::to_owned)
}

/// Hidden in a comment, to find it again. It is of one agent, so another's cannot be taken over.
pub fn marker(agent: &str, marker: &str) -> String {
    format!("{HIDDEN_START}marker {agent} {} -->", hex::encode(marker))
}

/// Puts the session's header on a body, in place of any that the text came with.
pub fn prepare_body(caller: &Caller, tool: &str, values: &mut Map<String, Value>) -> Result<()> {
    let method = values.get("method").and_then(Value::as_str).unwrap_or("call");
    let submits = tool == "pull_request_review_write" && values.contains_key("event");
    let (Some(session), Some(applied)) = (caller.session(), &caller.applied) else { return Ok(()) };
    let Some(body) = values
        .get("body")
        .and_then(Value::as_str)
        .or((submits || ALWAYS_SIGNED.contains(&(tool, method))).then_some(""))
    else {
        return Ok(());
    };
    let is_ours = |line: &&str| {
        let bare = line.trim_start_matches(|it: char| !it.is_alphanumeric());
        bare.starts_with(&HEADER_START[2..])
            || line.trim().starts_with(HIDDEN_START) && line.trim().ends_with("-->")
    };
    let own_words: String = body.split_inclusive('\n').filter(|line| !is_ours(line)).collect();
    let own_words =
        if own_words.len() < body.len() { own_words.trim_start_matches(['\r', '\n']) } else { body };
    if ["add_issue_comment", "upsert_issue_comment"].contains(&tool) && !has_substance(own_words) {
        return Err(fault!(
            InvalidArguments,
            "the body is empty or a placeholder, so nothing was posted; write what you mean to say"
        ));
    }
    let (agent, id, base) = (&session.agent, &session.id, &applied.broker.public_url);
    values.insert(
        "body".into(),
        format!("{HEADER_START}{agent}]({base}/sessions/{id}) {HIDDEN_START}session {id} -->\n\n{own_words}")
            .into(),
    );
    Ok(())
}

fn has_substance(body: &str) -> bool {
    let body = body.trim();
    let words: Vec<_> =
        body.split(|character: char| !character.is_alphanumeric()).filter(|word| !word.is_empty()).collect();
    let said = words.join(" ").to_lowercase();
    let is_unfilled = [("{{", "}}"), ("${", "}"), ("<", ">"), ("[", "]")].iter().any(|(open, close)| {
        body.strip_prefix(open)
            .and_then(|rest| rest.strip_suffix(close))
            .is_some_and(|inside| !inside.contains(open) && (words.len() <= 4 || body.starts_with("<!--")))
    });
    // An emoji, or one character of another script, can be a whole answer.
    let is_foreign = |character: char| {
        !character.is_ascii()
            && !matches!(character, '\u{80}'..='\u{bf}' | '\u{2000}'..='\u{206f}' | '\u{3000}'..='\u{3002}' | '\u{feff}')
    };
    (said.len() >= 2 || body.contains(is_foreign) || ["+1", "-1"].contains(&body))
        && !is_unfilled
        && !PLACEHOLDERS.contains(&said.as_str())
}
