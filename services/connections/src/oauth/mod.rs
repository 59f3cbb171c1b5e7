//! OAuth 2.0, on the `oauth2` crate. Each provider's quirks come from its toolkit.

mod authorize;
mod revoke;
mod token;

use std::time::Duration;

use automaton_db::{millis, now};
use automaton_toolkit::Toolkit;
use automaton_toolkit::definition::Scheme;

pub use authorize::Callback;
pub use token::{Failure, Grant, TIMEOUT};

use crate::credential::Secret;

/// A token is refreshed this long before it expires, or a quarter of its life if that is less.
const LONGEST_MARGIN: Duration = Duration::from_secs(300);
/// Assumed of a token that can be renewed, when no lifetime was ever stated.
pub const USUAL_LIFETIME: Duration = Duration::from_secs(3600);

pub struct Client {
    pub id: String,
    /// A public client has none.
    pub secret: Option<String>,
}

/// A credential, and what is known of its life. Times are in milliseconds.
pub struct Tokens {
    pub secret: Secret,
    pub scopes: Option<Vec<String>>,
    pub lifetime: Option<i64>,
    pub expires_at: Option<i64>,
}

impl Tokens {
    pub fn lasting(secret: Secret) -> Self {
        Self { secret, scopes: None, lifetime: None, expires_at: None }
    }

    /// When the refresher should next look at the account.
    pub fn refresh_at(&self, toolkit: &Toolkit, scheme: Scheme) -> Option<i64> {
        // Client credentials cannot lapse, so they are renewed only on demand.
        let flow = toolkit.auth.oauth2.as_ref().filter(|_| scheme == Scheme::OAuth2)?;
        if self.secret.refresh_token.is_none() {
            return self.expires_at;
        }
        let lifetime = self.lifetime.unwrap_or(millis(USUAL_LIFETIME));
        let expires_at = self.expires_at.unwrap_or_else(now);
        let keep_alive = flow.refresh_idle_limit.map(|limit| expires_at - lifetime + millis(limit.0) / 2);
        keep_alive.into_iter().chain([expires_at - (lifetime / 4).min(millis(LONGEST_MARGIN))]).min()
    }
}
