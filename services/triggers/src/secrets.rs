//! The secrets of hooks and subscriptions, which overlap while they rotate, and Standard Webhooks signatures.

use std::time::Duration;

use automaton_db::{millis, now, sql};
use automaton_rpc::{Fault, Result};
use automaton_seal::Place;
use aws_lc_rs::hmac;
use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use http::header::CONTENT_TYPE;
use http::{HeaderMap, HeaderName, HeaderValue};

use crate::Triggers;

const PREFIX: &str = "whsec_";
const OVERLAP: Duration = Duration::from_secs(24 * 3600);

#[derive(Clone, sqlx::FromRow)]
pub struct SealedSecrets {
    secret: Vec<u8>,
    previous_secret: Option<Vec<u8>>,
    rotated_at: i64,
}

pub fn new_signing_secret() -> String {
    format!("{PREFIX}{}", BASE64_STANDARD.encode(automaton_seal::random::<32>()))
}

/// The headers of a delivery of exactly these bytes, with a signature by each secret.
pub fn signed_headers(secrets: &[String], event_id: &str, unix_seconds: i64, body: &[u8]) -> HeaderMap {
    let sign = |secret: &String| {
        let key = BASE64_STANDARD.decode(secret.strip_prefix(PREFIX)?).ok()?;
        let mut mac = hmac::Context::with_key(&hmac::Key::new(hmac::HMAC_SHA256, &key));
        mac.update(format!("{event_id}.{unix_seconds}.").as_bytes());
        mac.update(body);
        Some(format!("v1,{}", BASE64_STANDARD.encode(mac.sign())))
    };
    let signatures = secrets.iter().filter_map(sign).collect::<Vec<_>>().join(" ");
    let headers = [
        ("webhook-id", event_id.to_owned()),
        ("webhook-timestamp", unix_seconds.to_string()),
        ("webhook-signature", signatures),
    ];
    let headers = headers
        .into_iter()
        .filter_map(|(name, value)| Some((HeaderName::from_static(name), value.try_into().ok()?)));
    headers.chain([(CONTENT_TYPE, HeaderValue::from_static("application/json"))]).collect()
}

fn place<'a>(project: &'a str, row: &'a str) -> Place<'a> {
    Place { project, row, purpose: "webhook secret" }
}

impl Triggers {
    pub async fn seal_secret(&self, project: &str, row: &str, secret: &str) -> Result<Vec<u8>> {
        self.vault.keys.seal(place(project, row), secret.as_bytes()).await
    }

    /// The secrets in force, newest first.
    pub async fn open_secrets(
        &self,
        project: &str,
        row: &str,
        sealed: &SealedSecrets,
    ) -> Result<Vec<String>> {
        let mut secrets = vec![self.vault.keys.open_text(place(project, row), &sealed.secret).await?];
        if let Some(previous) =
            sealed.previous_secret.as_ref().filter(|_| now() < sealed.rotated_at + millis(OVERLAP))
        {
            secrets.push(self.vault.keys.open_text(place(project, row), previous).await?);
        }
        Ok(secrets)
    }

    /// `kind` is `hook` or `subscription`.
    pub async fn rotate_secret(
        &self,
        kind: &'static str,
        project: &str,
        id: &str,
        secret: &str,
    ) -> Result<()> {
        let rotate = sql(format!(
            "UPDATE {kind}s SET previous_secret = secret, secret = $1, rotated_at = $2 WHERE id = $3 AND project_id = $4"
        ));
        match rotate
            .bind(self.seal_secret(project, id, secret).await?)
            .bind(now())
            .bind(id)
            .bind(project)
            .run(&self.db)
            .await?
        {
            0 => Err(Fault::not_found(kind, id)),
            _ => {
                automaton_rpc::outlast_leases().await;
                Ok(())
            }
        }
    }
}

#[test]
fn the_published_example_has_its_signature() {
    let (secret, body) = (
        "whsec_C2FVsBQIhrscChlQIMV+b5sSYspob7oD".to_owned(),
        br#"{"email":"test@example.com","username":"test_user"}"#,
    );
    let headers = signed_headers(&[secret], "msg_27UH4WbU6Z5A5EzD8u03UvzRbpk", 1649367553, body);
    assert_eq!(headers["webhook-signature"], "v1,tZ1I4/hDygAJgO5TYxiSd6Sd0kDW6hPenDe+bTa3Kkw=");
}
