//! A credential as it is sealed, and finding out whose it is.

use std::time::Duration;

use automaton_egress::{Reach, Redirects, SendError, backoff, rate_limit_pause};
use automaton_proto::internal::LeaseCredentialResponse;
use automaton_proto::v1::Identity;
use automaton_rpc::fields::pasted;
use automaton_rpc::{Fault, Result, fault};
use automaton_seal::{Place, Zeroizing};
use automaton_toolkit::definition::{Placement, Scheme};
use automaton_toolkit::{AccountValues, Credential, Tool, Toolkit, excerpt, origin_of};
use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use serde::{Deserialize, Serialize};
use tokio::time::Instant;
use url::Url;

use crate::Connections;
use crate::account::Account;

pub const PURPOSE: &str = "credential";
const LONGEST_SECRET: usize = 16 << 10;
const LOOKUP_TIMEOUT: Duration = Duration::from_secs(15);
const LOOKUP_ATTEMPTS: u32 = 3;

/// What is sealed. It holds its own placement, so that a later upload cannot move it somewhere that leaks.
#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Secret {
    name: String,
    value: String,
    in_query: bool,
    /// The part of `value` that is secret.
    pub token: String,
    pub refresh_token: Option<String>,
    /// With client credentials, the account is itself the OAuth client.
    pub client_secret: Option<String>,
}

/// A secret that a person or a provider gave, checked to be fit for a header.
pub fn secret_text<'a>(field: &str, text: &'a str) -> Result<&'a str> {
    match pasted(text) {
        "" => Err(fault!(InvalidRequest, "{field} is required")),
        text if text.len() > LONGEST_SECRET || text.contains(char::is_control) => {
            Err(fault!(InvalidRequest, "{field} must be one line of at most 16 KiB"))
        }
        text => Ok(text),
    }
}

impl Secret {
    fn header(value: String, token: &str) -> Self {
        Self { name: "authorization".into(), value, token: token.into(), ..Self::default() }
    }

    pub fn bearer(token: &str) -> Self {
        Self::header(format!("Bearer {token}"), token)
    }

    /// For the schemes whose credential is simply what was submitted.
    pub fn from_key(toolkit: &Toolkit, scheme: Scheme, key_id: &str, key: &str) -> Result<Self> {
        match (scheme, &toolkit.auth.api_key) {
            (Scheme::ApiKey, Some(placed)) => {
                let key = secret_text("api_key", key)?;
                if !key.is_ascii() {
                    return Err(fault!(
                        InvalidRequest,
                        "the key holds a character that is not ASCII; copy it again"
                    ));
                }
                let value = placed.format.as_deref().unwrap_or("{key}").replace("{key}", key);
                let in_query = placed.placement == Placement::Query;
                Ok(Self { name: placed.name.clone(), value, in_query, token: key.into(), ..Self::default() })
            }
            (Scheme::Basic, _) => {
                let (user, password) = (secret_text("key_id", key_id)?, secret_text("api_key", key)?);
                if user.contains(':') {
                    return Err(fault!(InvalidRequest, "a user name cannot hold a colon"));
                }
                Ok(Self::header(
                    format!("Basic {}", BASE64_STANDARD.encode(format!("{user}:{password}"))),
                    password,
                ))
            }
            (Scheme::None, _) => Ok(Self::default()),
            _ => Err(fault!(
                FailedPrecondition,
                "this account uses {scheme}, so it takes no key; open its connect link"
            )),
        }
    }

    pub fn usable(&self, origins: Vec<String>) -> Credential {
        Credential::new(self.name.clone(), self.value.clone(), self.in_query, &self.token, origins)
    }

    pub fn lend(self, account: &Account) -> LeaseCredentialResponse {
        let Self { name, value, in_query, token: secret, .. } = self;
        LeaseCredentialResponse {
            generation: account.generation,
            name,
            value,
            in_query,
            secret,
            origins: account.origins(),
        }
    }
}

/// Every origin that an account's credential may ever be sent to, fixed when it is connected.
pub fn origins(toolkit: &Toolkit, scheme: Scheme, values: &AccountValues) -> Result<Vec<String>> {
    let flow = toolkit.auth.oauth(scheme);
    let revoke = flow.and_then(|flow| flow.revoke.as_ref()).map(|revoke| &revoke.url);
    let mut origins = Vec::new();
    for url in [&toolkit.base_url].into_iter().chain(flow.map(|flow| &flow.token_url)).chain(revoke) {
        origins.extend(Url::parse(&url.for_account(values)?).ok().map(|url| origin_of(&url).to_owned()));
    }
    origins.dedup();
    Ok(origins)
}

impl Connections {
    /// The sealed bytes, and the version of the key that sealed them.
    pub async fn seal_secret(&self, project: &str, account: &str, secret: &Secret) -> Result<(Vec<u8>, u32)> {
        let keyring = self.keys.keyring(project).await?;
        let json = Zeroizing::new(serde_json::to_vec(secret).map_err(Fault::internal)?);
        Ok((keyring.seal(Place { project, row: account, purpose: PURPOSE }, &json), keyring.version()))
    }

    pub async fn open_secret(&self, account: &Account) -> Result<Secret> {
        let sealed = account
            .sealed
            .as_ref()
            .ok_or_else(|| fault!(AccountNotConnected, "{} has not been connected yet", account.id))?;
        let json = self
            .keys
            .open(Place { project: &account.project_id, row: &account.id, purpose: PURPOSE }, sealed)
            .await?;
        serde_json::from_slice(&json)
            .map_err(|_| Fault::internal(format!("the credential of {} is not readable", account.id)))
    }

    /// Asks the provider whose credential this is. Empty if the toolkit has no way to ask.
    pub async fn look_up_identity(
        &self,
        toolkit: &Toolkit,
        credential: &Credential,
        values: &AccountValues,
    ) -> Result<Identity> {
        let Some(lookup) = &toolkit.identity else { return Ok(Identity::default()) };
        let tool = Tool {
            request: Some(lookup.request.clone()),
            graphql: lookup.graphql.clone(),
            ..Tool::default()
        };
        let request = toolkit.own_request(tool, &[], values)?;
        let (provider, reach, deadline) =
            (toolkit.name(), Reach::of(toolkit, &toolkit.base_url), Instant::now() + LOOKUP_TIMEOUT);
        let mut attempt = 1;
        let reply = loop {
            let sent = self
                .context
                .egress
                .send_as(credential, &request, reach, Redirects::WithinOrigin, deadline)
                .await;
            let passing = sent.as_ref().map_or_else(
                |error| matches!(error, SendError::Lost(_)),
                |reply| reply.status.is_server_error(),
            );
            if !passing || attempt == LOOKUP_ATTEMPTS || Instant::now() >= deadline {
                break sent.map_err(|error| match error {
                    SendError::Credential(cause) => fault!(InvalidRequest, "{cause}; check it and try again"),
                    error => Fault::unsent(provider, error),
                })?;
            }
            tokio::time::sleep(backoff(Duration::from_millis(200) * attempt)).await;
            attempt += 1;
        };
        if let Some(failure) = toolkit.failure(&reply, lookup.graphql.is_some()) {
            let said = format!("{}: {}", failure.status, credential.strike_text(failure.message));
            return Err(
                match !failure.unauthorized
                    && (reply.status.is_server_error() || rate_limit_pause(&reply).is_some())
                {
                    true => fault!(
                        ProviderUnavailable,
                        "{provider} cannot check the credential now ({said}); try again"
                    ),
                    false => fault!(CredentialRejected, "{provider} rejected the credential ({said})"),
                },
            );
        }
        let field = |path: &automaton_toolkit::Path| {
            Some(excerpt(&path.text(reply.text())?.replace(char::is_control, ""), 256))
        };
        let id = field(&lookup.id)
            .ok_or_else(|| fault!(ProviderError, "{provider} did not say whose credential it is"))?;
        Ok(Identity { name: lookup.name.as_ref().and_then(field).unwrap_or_else(|| id.clone()), id })
    }
}
