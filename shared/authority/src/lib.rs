//! Who may do what. Nothing here does I/O, so every decision can be tested by itself.

pub mod broker;
mod policy;
mod token;

pub use policy::{Authority, Decision, RAW_REQUEST, Refusal, class_of, open_policy, validate};
pub use token::{TokenHash, TokenKind, random_token};
