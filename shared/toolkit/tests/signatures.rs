//! Webhook signatures, as the bundled toolkits declare them. The first digest is GitHub's published
//! example, and the others were computed from the same secret and body with Python's `hmac`.

#![allow(clippy::unwrap_used)]

use std::sync::LazyLock;

use automaton_toolkit::definition::Signature;
use automaton_toolkit::{Catalog, Invalid, from_yaml};
use http::HeaderMap;

const SECRET: &str = "It's a Secret to Everybody";
const BODY: &str = "Hello, World!";
const SENT_AT: i64 = 1_700_000_000;
const GITHUB: &str = "sha256=757107ea0eb2509fc211221cce984b8a37570b6d7586c22c46f4379c8b043e17";
const WITH_EMPTY_SECRET: &str = "sha256=2bbcfa9524f3218c7a34b30e6936f8b1a4516cb097f1a85a1c7d98b5977ec769";
const SLACK: &str = "v0=ea77f8f5e5fa3d18e87d85ad3d0671d4155ce53da0d046159b838274dc6943c9";
const STRIPE: &str = "76c83fd0acdf22faed320674fe8e04d528cfe8a17905e720a9611e40677c03b7";
const SHA1: &str = "sha1=01dc10d0c83e72ed246219cdd91669667fe2ca59";
const IN_BASE64: &str = "dXEH6g6yUJ/CESIczphLijdXC211hsIsRvQ3nIsEPhc=";

fn of(toolkit: &str) -> &'static Signature {
    static CATALOG: LazyLock<Catalog> = LazyLock::new(|| Catalog::load(None, &|_| Ok(None)).unwrap());
    &CATALOG.get(toolkit).unwrap().webhook.as_ref().unwrap().signature
}

struct Post {
    headers: HeaderMap,
    body: &'static str,
    secrets: Vec<&'static str>,
    now: i64,
}

fn post(headers: &[(&'static str, &str)]) -> Post {
    let mut map = HeaderMap::new();
    for &(name, value) in headers {
        map.insert(name, value.parse().unwrap());
    }
    Post { headers: map, body: BODY, secrets: vec![SECRET], now: SENT_AT }
}

impl Post {
    fn verify(self, signature: &Signature) -> Result<(), Invalid> {
        let mut verifier = signature.verifier(&self.headers, self.secrets.into_iter(), self.now)?;
        self.body.as_bytes().chunks(5).for_each(|chunk| verifier.update(chunk));
        verifier.finish()
    }

    #[track_caller]
    fn assert_refused(self, signature: &Signature, cause: &str) {
        let Invalid(message) = self.verify(signature).unwrap_err();
        assert!(message.contains(cause), "{cause:?} is not in {message:?}");
    }
}

fn from_github(value: &str) -> Post {
    post(&[("x-hub-signature-256", value)])
}

#[test]
fn githubs_published_example_verifies() {
    from_github(GITHUB).verify(of("github")).unwrap();
}

#[test]
fn another_body_secret_or_digest_does_not_match() {
    Post { body: "Hello, World!\n", ..from_github(GITHUB) }.assert_refused(of("github"), "does not match");
    Post { secrets: vec!["another"], ..from_github(GITHUB) }.assert_refused(of("github"), "does not match");
    for digest in [&GITHUB[..GITHUB.len() - 2], "sha256="] {
        from_github(digest).assert_refused(of("github"), "does not match");
    }
}

#[test]
fn a_missing_or_malformed_signature_is_refused() {
    post(&[]).assert_refused(of("github"), "no signature in X-Hub-Signature-256");
    for value in ["", "sha256=not-hex", GITHUB.trim_start_matches("sha256="), SHA1] {
        from_github(value).assert_refused(of("github"), "no signature");
    }
}

#[test]
fn the_previous_secret_still_verifies_and_an_empty_one_never_does() {
    Post { secrets: vec!["the new one", SECRET], ..from_github(GITHUB) }.verify(of("github")).unwrap();
    for secrets in [vec![], vec![""]] {
        Post { secrets, ..from_github(WITH_EMPTY_SECRET) }.assert_refused(of("github"), "no signature");
    }
}

#[test]
fn a_signed_timestamp_must_be_within_five_minutes_and_cannot_be_changed() {
    let stamped = |time: &str| post(&[("x-slack-signature", SLACK), ("x-slack-request-timestamp", time)]);
    for offset in [-300, 0, 300] {
        Post { now: SENT_AT + offset, ..stamped("1700000000") }.verify(of("slack")).unwrap();
    }
    for offset in [-301, 301] {
        Post { now: SENT_AT + offset, ..stamped("1700000000") }.assert_refused(of("slack"), "five minutes");
    }
    stamped("1700000001").assert_refused(of("slack"), "does not match");
    for time in ["", "soon", "-9223372036854775808"] {
        stamped(time).assert_refused(of("slack"), "timestamp");
    }
}

#[test]
fn one_entry_of_a_list_is_enough_if_it_has_the_format() {
    let listed = |entries: String| post(&[("stripe-signature", format!("t={SENT_AT},{entries}").as_str())]);
    listed(format!("v1=00, v1={STRIPE},v0=00")).verify(of("stripe")).unwrap();
    listed(format!("v1=00,v0={STRIPE}")).assert_refused(of("stripe"), "does not match");
}

#[test]
fn sha1_and_base64_digests_verify() {
    post(&[("x-hub-signature", SHA1)]).verify(of("intercom")).unwrap();
    let in_base64: Signature =
        from_yaml("{ scheme: hmac_sha256, header: X-Signature, encoding: base64 }").unwrap();
    post(&[("x-signature", IN_BASE64)]).verify(&in_base64).unwrap();
}

#[test]
fn a_token_must_be_the_whole_secret() {
    post(&[("x-gitlab-token", SECRET)]).verify(of("gitlab")).unwrap();
    post(&[("x-gitlab-token", &SECRET[..10])]).assert_refused(of("gitlab"), "does not match");
    Post { secrets: vec![""], ..post(&[]) }.assert_refused(of("gitlab"), "does not match");
}
