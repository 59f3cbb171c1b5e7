//! Reading a caller's token, and telling the services apart by theirs.

use automaton_authority::{TokenHash, TokenKind};

use crate::{Fault, Result, fault};

/// The token of an `authorization: Bearer …` header.
pub fn bearer(headers: &http::HeaderMap) -> Result<&str> {
    let header = headers.get(http::header::AUTHORIZATION).and_then(|header| header.to_str().ok());
    match header.and_then(|header| header.split_once(' ')) {
        Some((scheme, token)) if scheme.eq_ignore_ascii_case("bearer") => Ok(token.trim()),
        _ => Err(fault!(Unauthenticated, "send a key or a session token, as `authorization: Bearer …`")),
    }
}

/// The hash to look up for an RPC that needs a project key.
pub fn project_key(token: &str) -> Result<TokenHash> {
    match TokenKind::of(token) {
        Some(TokenKind::Session) => {
            Err(fault!(PermissionDenied, "this needs a project key, not a session token"))
        }
        Some(TokenKind::Operator) => {
            Err(fault!(PermissionDenied, "this needs a project key, not the operator key"))
        }
        _ => Ok(TokenHash::of(token)),
    }
}

pub fn not_the_operator(token: &str) -> Fault {
    match TokenKind::of(token) {
        Some(TokenKind::Project | TokenKind::Session) => {
            fault!(PermissionDenied, "this needs the operator key")
        }
        _ => fault!(Unauthenticated, "this is not the operator key"),
    }
}

/// A service that calls another.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Peer {
    Tools,
    Triggers,
}

impl Peer {
    pub fn name(self) -> &'static str {
        match self {
            Self::Tools => "tools",
            Self::Triggers => "triggers",
        }
    }
}

/// The services that may call this one's internal port.
#[derive(Clone, Default)]
pub struct Peers(Vec<(Peer, TokenHash)>);

impl Peers {
    pub fn with(mut self, peer: Peer, token: Option<&str>) -> Self {
        self.0.extend(token.map(|token| (peer, TokenHash::of(token))));
        self
    }

    pub fn identify<T>(&self, request: &tonic::Request<T>) -> Result<Peer> {
        let presented = bearer(request.metadata().as_ref()).ok().map(TokenHash::of);
        let known = self.0.iter().find(|(_, hash)| Some(*hash) == presented);
        // The public caller's token is not at fault, so it must not be told so.
        known.map(|(peer, _)| *peer).ok_or_else(|| {
            fault!(Unavailable, "a service was refused by another: their service tokens differ")
        })
    }

    pub fn require<T>(&self, wanted: Peer, request: &tonic::Request<T>) -> Result<()> {
        match self.identify(request)? == wanted {
            true => Ok(()),
            false => Err(fault!(PermissionDenied, "only the {} service may ask this", wanted.name())),
        }
    }
}
