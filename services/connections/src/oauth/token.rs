//! The token endpoint. Requests and replies are adapted on their way through our own HTTP client, so
//! that the `oauth2` crate sees a provider that follows the standard.

use std::time::Duration;

use automaton_db::{millis, now};
use automaton_egress::{Egress, Reach, SendError};
use automaton_rpc::{Fault, Result, fault};
use automaton_toolkit::definition::{ClientAuth, Encoding, OAuth, Scheme};
use automaton_toolkit::{AccountValues, Path, Reply, Request, Toolkit, excerpt};
use futures::future::BoxFuture;
use http::header::CONTENT_TYPE;
use http::{HeaderValue, StatusCode};
use oauth2::basic::BasicClient;
use oauth2::{
    AsyncHttpClient, AuthType, AuthorizationCode, ClientId, ClientSecret, HttpRequest, HttpResponse,
    PkceCodeVerifier, RefreshToken, RequestTokenError, TokenResponse, TokenUrl,
};
use serde_json::{Map, Value, json};
use tokio::time::Instant;
use url::{Url, form_urlencoded};

use super::{Client, Tokens, USUAL_LIFETIME};
use crate::Connections;
use crate::credential::{Secret, secret_text};

pub const TIMEOUT: Duration = Duration::from_secs(15);
/// The codes by which RFC 6749, GitHub and Slack say that a grant is over for good.
const GRANT_REFUSED: [&str; 4] =
    ["invalid_grant", "bad_refresh_token", "invalid_refresh_token", "token_revoked"];
const CLIENT_REFUSED: [&str; 2] = ["invalid_client", "unauthorized_client"];
const LONGEST_LIFETIME_SECONDS: f64 = 10.0 * 365.0 * 86_400.0;

pub enum Grant {
    Code { code: String, verifier: String, redirect_uri: String, scopes: Vec<String> },
    Refresh { token: String, last_lifetime: Option<i64> },
    ClientCredentials { scopes: Vec<String> },
}

#[derive(Debug, thiserror::Error)]
#[error("{fault}")]
pub struct Failure {
    pub fault: Fault,
    /// The provider said that it will never honour this grant.
    pub definite: bool,
    /// The provider may have issued tokens that we did not get.
    pub in_doubt: bool,
}

impl From<Fault> for Failure {
    fn from(fault: Fault) -> Self {
        Self { fault, definite: false, in_doubt: false }
    }
}

pub struct TokenEndpoint<'a> {
    egress: &'a Egress,
    toolkit: &'a Toolkit,
    flow: &'a OAuth,
    client: &'a Client,
    scheme: Scheme,
    pub url: Url,
}

impl Connections {
    pub fn token_endpoint<'a>(
        &'a self,
        toolkit: &'a Toolkit,
        scheme: Scheme,
        values: &AccountValues,
        client: &'a Client,
    ) -> Result<TokenEndpoint<'a>> {
        let flow = toolkit
            .auth
            .oauth(scheme)
            .ok_or_else(|| fault!(FailedPrecondition, "{} no longer offers {scheme}", toolkit.slug))?;
        let url = Url::parse(&flow.token_url.for_account(values)?).map_err(Fault::internal)?;
        Ok(TokenEndpoint { egress: &self.context.egress, toolkit, flow, client, scheme, url })
    }
}

impl<'c> AsyncHttpClient<'c> for TokenEndpoint<'_> {
    type Error = Failure;
    type Future = BoxFuture<'c, std::result::Result<HttpResponse, Failure>>;

    fn call(&'c self, request: HttpRequest) -> Self::Future {
        Box::pin(self.exchange(request))
    }
}

impl TokenEndpoint<'_> {
    pub async fn request(&self, grant: Grant) -> std::result::Result<Tokens, Failure> {
        let auth_type = if self.flow.client_auth == ClientAuth::Basic {
            AuthType::BasicAuth
        } else {
            AuthType::RequestBody
        };
        let mut client = BasicClient::new(ClientId::new(self.client.id.clone()))
            .set_auth_type(auth_type)
            .set_token_uri(TokenUrl::from_url(self.url.clone()));
        if let Some(secret) = &self.client.secret {
            client = client.set_client_secret(ClientSecret::new(secret.clone()));
        }
        let asked_at = now();
        let (response, asked_scopes, kept_token, last_lifetime) = match grant {
            Grant::Code { code, verifier, redirect_uri, scopes } => {
                let request = client
                    .exchange_code(AuthorizationCode::new(code))
                    .set_pkce_verifier(PkceCodeVerifier::new(verifier));
                (
                    request.add_extra_param("redirect_uri", redirect_uri).request_async(self).await,
                    Some(scopes),
                    None,
                    None,
                )
            }
            Grant::Refresh { token, last_lifetime } => {
                let response = client
                    .exchange_refresh_token(&RefreshToken::new(token.clone()))
                    .request_async(self)
                    .await;
                (response, None, Some(token), last_lifetime)
            }
            Grant::ClientCredentials { scopes } => {
                let mut request = client.exchange_client_credentials();
                if !scopes.is_empty() {
                    request = request.add_extra_param(
                        "scope",
                        scopes.join(self.flow.scope_separator.as_deref().unwrap_or(" ")),
                    );
                }
                (request.request_async(self).await, Some(scopes), None, None)
            }
        };
        let response = response.map_err(|error| match error {
            RequestTokenError::Request(failure) => failure,
            // The crate's other errors can hold the reply, and so a token.
            _ => self.unusable("a reply that is not a token"),
        })?;

        let mut secret = Secret::bearer(response.access_token().secret());
        secret.refresh_token = response.refresh_token().map(|token| token.secret().clone()).or(kept_token);
        secret.client_secret =
            self.client.secret.clone().filter(|_| self.scheme == Scheme::ClientCredentials);
        let renewable = secret.refresh_token.is_some() || secret.client_secret.is_some();
        let lifetime = response
            .expires_in()
            .map(millis)
            .or(last_lifetime)
            .or(renewable.then_some(millis(USUAL_LIFETIME)));
        // RFC 6749 lets a provider leave the scopes out when it granted those that were asked for.
        let granted = response.scopes().map(|scopes| {
            scopes.iter().filter(|scope| !scope.is_empty()).map(|scope| scope.to_string()).collect()
        });
        let scopes = granted.or(asked_scopes.filter(|scopes| !scopes.is_empty()));
        Ok(Tokens { secret, scopes, lifetime, expires_at: lifetime.map(|lifetime| asked_at + lifetime) })
    }

    async fn exchange(&self, request: HttpRequest) -> std::result::Result<HttpResponse, Failure> {
        let (mut head, form) = request.into_parts();
        let mut params: Vec<(String, String)> = form_urlencoded::parse(&form).into_owned().collect();
        params.extend(self.flow.token_params.clone());
        let body = if self.flow.token_encoding == Some(Encoding::Json) {
            head.headers.insert(CONTENT_TYPE, HeaderValue::from_static("application/json"));
            params.iter().cloned().collect::<Value>().to_string()
        } else {
            form_urlencoded::Serializer::new(String::new()).extend_pairs(&params).finish()
        };
        let request = Request {
            method: head.method,
            url: self.url.clone(),
            headers: head.headers,
            body: Some(body.into()),
        };
        let sent = self
            .egress
            .send(request, Reach::of(self.toolkit, &self.flow.token_url), Instant::now() + TIMEOUT)
            .await;
        let reply = sent.map_err(|error| Failure {
            in_doubt: matches!(error, SendError::Lost(_)),
            ..Fault::unsent(&format!("{}'s token endpoint", self.toolkit.name()), error).into()
        })?;

        Ok(HttpResponse::new(self.standard_reply(&reply, &params)?.to_string().into()))
    }

    fn standard_reply(
        &self,
        reply: &Reply,
        params: &[(String, String)],
    ) -> std::result::Result<Value, Failure> {
        let sent = |name: &str| params.iter().find(|param| param.0 == name).map(|param| &param.1);
        let json = reply.text();
        let unavailable = reply.status.is_server_error() || reply.status == StatusCode::TOO_MANY_REQUESTS;
        // GitHub and Slack send their errors with 200.
        let code = Path::from("error").text(json).filter(|code| code != "false");
        if code.is_some() || !reply.status.is_success() {
            let said = code
                .iter()
                .cloned()
                .chain(Path::from("error_description").text(json))
                .fold(reply.status.to_string(), |all, part| all + ", " + &part);
            let secrets = ["refresh_token", "code", "code_verifier"]
                .into_iter()
                .filter_map(sent)
                .chain(&self.client.secret);
            let said = excerpt(&secrets.fold(said, |said, secret| said.replace(secret, "[redacted]")), 300);
            let (provider, code) = (self.toolkit.name(), code.unwrap_or_default());
            let own_client = self.scheme == Scheme::ClientCredentials;
            let definite = !unavailable
                && (GRANT_REFUSED.contains(&&*code) || own_client && CLIENT_REFUSED.contains(&&*code));
            let fault = match () {
                () if unavailable => {
                    fault!(ProviderUnavailable, "{provider} cannot issue a token now ({said}); try again")
                        .retry_after(Duration::from_secs(1))
                }
                () if definite => fault!(CredentialRejected, "{provider} refused to issue a token ({said})"),
                () => fault!(ProviderError, "{provider} did not issue a token ({said})"),
            };
            return Err(Failure { fault, definite, in_doubt: false });
        }
        if serde_json::from_str::<Map<String, Value>>(json).is_err() {
            return Err(self.unusable("something that is not JSON"));
        }
        let nested = self.flow.token_path.as_ref().map_or(Some(json), |path| path.find(json));
        // Slack nests a user's first token, and sends its refreshed ones at the top.
        let holder = nested.or(sent("refresh_token").map(|_| json)).unwrap_or_default();
        let field = |name: &str| Path::from(name).text(holder);
        let token = field("access_token")
            .filter(|token| secret_text("", token).is_ok())
            .ok_or_else(|| self.unusable("no access token"))?;
        let expires_in = field("expires_in")
            .and_then(|seconds| seconds.parse::<f64>().ok())
            .filter(|seconds| *seconds >= 1.0);
        // Scopes come apart at spaces or commas, or as a JSON list.
        let scope =
            Path::from("scope").find(holder).and_then(|scope| match serde_json::from_str(scope).ok()? {
                Value::Array(scopes) => {
                    Some(scopes.iter().filter_map(Value::as_str).collect::<Vec<_>>().join(" "))
                }
                scopes => Some(
                    scopes
                        .as_str()?
                        .replace(',', " ")
                        .replace(self.flow.scope_separator.as_deref().unwrap_or(" "), " "),
                ),
            });
        Ok(json!({
            "access_token": token,
            "token_type": "bearer",
            "refresh_token": field("refresh_token"),
            "expires_in": expires_in.map(|seconds| seconds.min(LONGEST_LIFETIME_SECONDS) as u64),
            "scope": scope,
        }))
    }

    fn unusable(&self, what: &str) -> Failure {
        Failure {
            in_doubt: true,
            ..fault!(ProviderError, "{}'s token endpoint answered with {what}", self.toolkit.name()).into()
        }
    }
}
