//! Verifying a webhook post, on its raw bytes and in constant time.

use aws_lc_rs::constant_time::verify_slices_are_equal;
use aws_lc_rs::hmac;
use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use http::HeaderMap;

use crate::definition::{Signature, SignatureEncoding, SignatureScheme, Webhook};
use crate::{Document, Invalid, invalid};

const TOLERANCE_SECONDS: u64 = 300;

/// Checks a body as it streams in, against each secret that may have signed it.
pub struct Verifier {
    /// Empty for a scheme that does not sign the body.
    macs: Vec<hmac::Context>,
    suffix: String,
    claimed: Vec<Vec<u8>>,
}

impl Signature {
    /// Refuses at once what the headers alone show to be wrong.
    pub fn verifier<'a>(
        &self,
        headers: &HeaderMap,
        secrets: impl Iterator<Item = &'a str>,
        now_seconds: i64,
    ) -> Result<Verifier, Invalid> {
        let mut signed = self.signed.clone().unwrap_or_else(|| "{body}".to_owned());
        if let Some(timestamp) = &self.timestamp {
            let text =
                self.values(headers, &timestamp.header, timestamp.format.as_deref(), "{timestamp}").next();
            let fresh = |text: &&str| {
                text.parse::<i64>().is_ok_and(|time| time.abs_diff(now_seconds) <= TOLERANCE_SECONDS)
            };
            let text = text
                .filter(fresh)
                .ok_or_else(|| invalid!("the post's timestamp is missing, or over five minutes off"))?;
            signed = signed.replace("{timestamp}", text);
        }
        let mut texts = self.values(headers, &self.header, self.format.as_deref(), "{signature}");
        let secrets: Vec<_> = secrets.filter(|secret| !secret.is_empty()).collect();
        let algorithm = match self.scheme {
            SignatureScheme::HmacSha256 => hmac::HMAC_SHA256,
            SignatureScheme::HmacSha1 => hmac::HMAC_SHA1_FOR_LEGACY_USE_ONLY,
            SignatureScheme::Token => {
                let known =
                    texts.any(|text| secrets.iter().any(|secret| equal(text.as_bytes(), secret.as_bytes())));
                return known
                    .then(|| Verifier { macs: Vec::new(), suffix: String::new(), claimed: Vec::new() })
                    .ok_or_else(mismatch);
            }
        };
        let decode = |text: &str| match self.encoding {
            SignatureEncoding::Hex => hex::decode(text).ok(),
            SignatureEncoding::Base64 => BASE64_STANDARD.decode(text).ok(),
        };
        let claimed: Vec<_> = texts.filter_map(decode).collect();
        if claimed.is_empty() || secrets.is_empty() {
            return Err(invalid!("the post has no signature in {}", self.header));
        }
        let (prefix, suffix) = signed.split_once("{body}").ok_or_else(mismatch)?;
        let begin = |secret: &&str| {
            let mut mac = hmac::Context::with_key(&hmac::Key::new(algorithm, secret.as_bytes()));
            mac.update(prefix.as_bytes());
            mac
        };
        Ok(Verifier { macs: secrets.iter().map(begin).collect(), suffix: suffix.to_owned(), claimed })
    }

    /// What stands in place of `hole` in each of a header's entries that has the format.
    fn values<'a>(
        &'a self,
        headers: &'a HeaderMap,
        name: &str,
        format: Option<&'a str>,
        hole: &str,
    ) -> impl Iterator<Item = &'a str> + use<'a> {
        let (before, after) = format.and_then(|format| format.split_once(hole)).unwrap_or_default();
        let header = headers.get(name).and_then(|value| value.to_str().ok()).unwrap_or_default();
        header
            .split(self.separator.as_deref().unwrap_or("\n"))
            .filter_map(move |entry| entry.trim().strip_prefix(before)?.strip_suffix(after))
    }
}

impl Webhook {
    /// Refuses an old post, for a provider that puts its timestamp in the payload.
    pub fn check_age(&self, payload: &Document, now_seconds: i64) -> Result<(), Invalid> {
        let sent = self.sent_at_ms.as_ref().and_then(|path| payload.text(path)?.parse::<i64>().ok());
        match sent.is_some_and(|sent| (sent / 1000).abs_diff(now_seconds) > TOLERANCE_SECONDS) {
            true => Err(invalid!("the post's timestamp is over five minutes off")),
            false => Ok(()),
        }
    }
}

impl Verifier {
    pub fn update(&mut self, chunk: &[u8]) {
        self.macs.iter_mut().for_each(|mac| mac.update(chunk));
    }

    pub fn finish(self) -> Result<(), Invalid> {
        let already_proven = self.macs.is_empty();
        let proven = self.macs.into_iter().any(|mut mac| {
            mac.update(self.suffix.as_bytes());
            let tag = mac.sign();
            self.claimed.iter().any(|claimed| equal(claimed, tag.as_ref()))
        });
        if proven || already_proven { Ok(()) } else { Err(mismatch()) }
    }
}

fn equal(one: &[u8], other: &[u8]) -> bool {
    verify_slices_are_equal(one, other).is_ok()
}

fn mismatch() -> Invalid {
    invalid!("the signature does not match")
}
