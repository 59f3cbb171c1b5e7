//! A credential in use. It goes only to its own origins, and is struck from whatever comes back.

use bytes::Bytes;
use http::{HeaderName, HeaderValue};
use memchr::memmem;
use percent_encoding::utf8_percent_encode;
use secrecy::{ExposeSecret, SecretString};
use url::Url;

use crate::request::RESERVED;
use crate::{Invalid, Request, invalid};

/// Striking a shorter secret would damage ordinary words.
const SHORTEST_STRUCK: usize = 8;

const STRUCK: &str = "[redacted]";

pub struct Credential {
    /// The header, or the query parameter, that carries it. Empty if the provider needs none.
    name: String,
    value: SecretString,
    in_query: bool,
    /// Each way in which a provider might repeat it.
    spellings: Vec<SecretString>,
    origins: Vec<String>,
}

/// A URL's scheme, host and port.
pub fn origin_of(url: &Url) -> &str {
    &url[..url::Position::BeforePath]
}

impl Credential {
    pub fn new(name: String, value: String, in_query: bool, secret: &str, origins: Vec<String>) -> Self {
        let in_json = serde_json::Value::from(secret).to_string();
        let in_json = &in_json[1..in_json.len() - 1];
        let mut spellings = vec![
            secret.to_owned(),
            in_json.to_owned(),
            in_json.replace('/', "\\/"),
            utf8_percent_encode(secret, RESERVED).to_string(),
            value.strip_prefix("Basic ").unwrap_or_default().to_owned(),
        ];
        spellings.retain(|spelling| spelling.len() >= SHORTEST_STRUCK);
        spellings.dedup();
        Self {
            name,
            value: value.into(),
            in_query,
            spellings: spellings.into_iter().map(Into::into).collect(),
            origins,
        }
    }

    pub fn attach(&self, request: &mut Request) -> Result<(), Invalid> {
        let origin = origin_of(&request.url);
        if !self.origins.iter().any(|own| own == origin) {
            return Err(invalid!(
                "the account was not connected for {origin}, so its credential is not sent there"
            ));
        }
        if self.in_query {
            request.url.query_pairs_mut().append_pair(&self.name, self.value.expose_secret());
        } else if !self.name.is_empty() {
            let (Ok(name), Ok(mut value)) =
                (HeaderName::try_from(&self.name), HeaderValue::try_from(self.value.expose_secret()))
            else {
                return Err(invalid!("the credential holds a line break or a control character"));
            };
            value.set_sensitive(true);
            request.headers.insert(name, value);
        }
        Ok(())
    }

    pub fn strike_text(&self, text: String) -> String {
        let is_in = |spelling: &&SecretString| {
            memmem::find(text.as_bytes(), spelling.expose_secret().as_bytes()).is_some()
        };
        let found: Vec<_> = self.spellings.iter().filter(is_in).collect();
        found.into_iter().fold(text, |text, spelling| text.replace(spelling.expose_secret(), STRUCK))
    }

    pub fn strike(&self, body: Bytes) -> Bytes {
        self.spellings.iter().fold(body, |body, spelling| {
            let spelling = spelling.expose_secret();
            let (mut struck, mut kept) = (Vec::new(), 0);
            for start in memmem::find_iter(&body, spelling) {
                struck.extend_from_slice(&body[kept..start]);
                struck.extend_from_slice(STRUCK.as_bytes());
                kept = start + spelling.len();
            }
            if kept == 0 { body } else { [&struck, &body[kept..]].concat().into() }
        })
    }
}
