//! Freezing an agent into a session.

use automaton_authority::broker::{NOT_AUTHORIZED, snapshot};
use automaton_proto::v1::Agent;
use automaton_toolkit::Invalid;
use serde_json::{Value, json};

use crate::{agent, allow, assert_refused, deny};

fn freeze(git_ref: &str, payload: Value) -> Result<Agent, Invalid> {
    let mut templated = agent(&[("{{payload.repository}}", "contents: read"), ("oak/docs", "")]);
    templated.mounts[0].r#ref = git_ref.into();
    snapshot(&templated, &payload, &[allow("oak/*"), deny("oak/vault")])
}

#[test]
fn a_repository_and_a_ref_are_filled_from_the_payload() {
    let payload = json!({ "repository": "oak/app", "github": { "pull_request": { "number": 7 } } });
    let frozen = freeze("refs/pull/{{payload.github.pullRequest.number}}/head", payload).unwrap();
    assert_eq!(frozen.mounts[0].repository, "oak/app");
    assert_eq!(frozen.mounts[0].r#ref, "refs/pull/7/head");
    assert_eq!(frozen.mounts[0].capabilities["contents"], "read");
}

#[test]
fn an_unfilled_placeholder_is_an_error() {
    assert_refused(freeze("", json!({})), "no value for payload.repository");
    for branch in [json!(null), json!(""), json!({}), json!(["main"])] {
        let payload = json!({ "repository": "oak/app", "branch": branch });
        assert_refused(freeze("{{payload.branch}}", payload), "no value for payload.branch");
    }
}

#[test]
fn a_templated_repository_is_authorized_when_the_session_is_made() {
    for name in ["pine/ops", "oak/vault", "OAK/Vault", "oak/*", "oak/../pine/ops", "oak/{{payload.x}}"] {
        assert_refused(freeze("", json!({ "repository": name })), NOT_AUTHORIZED);
    }
}

#[test]
fn a_payload_cannot_lay_one_mount_over_another() {
    assert_refused(freeze("", json!({ "repository": "Oak/Docs" })), "two mounts of oak/docs");
}

#[test]
fn a_payload_cannot_turn_a_ref_into_an_option_or_a_refspec() {
    for branch in ["--upload-pack=x", "+main", "main:other", "a..b", "a b", "a\nb"] {
        let payload = json!({ "repository": "oak/app", "branch": branch });
        assert_refused(freeze("{{payload.branch}}", payload), "is not a git ref");
    }
}
