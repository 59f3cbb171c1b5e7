//! Bearer tokens: random, prefixed so that secret scanners can find them, and stored only as a hash.

use aws_lc_rs::digest::{SHA256, digest};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum TokenKind {
    Operator,
    Project,
    Session,
}

impl TokenKind {
    fn prefix(self) -> &'static str {
        match self {
            Self::Operator => "atm_operator_",
            Self::Project => "atm_project_",
            Self::Session => "atm_session_",
        }
    }

    /// What a token claims to be.
    pub fn of(token: &str) -> Option<Self> {
        [Self::Session, Self::Project, Self::Operator]
            .into_iter()
            .find(|kind| token.starts_with(kind.prefix()))
    }

    pub fn mint(self) -> String {
        [self.prefix(), &random_token()].concat()
    }
}

/// 192 random bits that are safe in a URL, a cookie or a header.
pub fn random_token() -> String {
    hex::encode(automaton_seal::random::<24>())
}

/// A token is too random to guess, so one round of SHA-256 protects it.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct TokenHash([u8; 32]);

impl TokenHash {
    pub fn of(token: impl AsRef<[u8]>) -> Self {
        Self(digest(&SHA256, token.as_ref()).as_ref().try_into().expect("SHA-256 gives 32 bytes"))
    }

    pub fn from_stored(bytes: &[u8]) -> Option<Self> {
        bytes.try_into().ok().map(Self)
    }

    pub fn as_bytes(&self) -> &[u8] {
        &self.0
    }
}
