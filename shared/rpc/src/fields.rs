//! Checks and conversions for the fields that many RPCs have.

use std::time::Duration;

pub use prost_types::Timestamp;

use crate::{Result, fault};

const LONGEST_NAME: usize = 256;

/// A short piece of text on one line, which may be empty.
pub fn label<'a>(field: &str, text: &'a str) -> Result<&'a str> {
    if text.len() > LONGEST_NAME || text.contains(char::is_control) {
        return Err(fault!(
            InvalidRequest,
            "{field} must be at most {LONGEST_NAME} bytes, with no control characters"
        ));
    }
    Ok(text)
}

pub fn required<'a>(field: &str, text: &'a str) -> Result<&'a str> {
    if text.is_empty() { Err(fault!(InvalidRequest, "{field} is required")) } else { label(field, text) }
}

/// A secret as it was meant, without the newline or byte-order mark that a file adds.
pub fn pasted(secret: &str) -> &str {
    secret.trim_start_matches('\u{feff}').trim()
}

/// A number of seconds, where 0 means the default.
pub fn seconds(field: &str, given: u32, default: u32, most: u32) -> Result<Duration> {
    match given {
        0 => Ok(Duration::from_secs(default.into())),
        _ if given > most => Err(fault!(InvalidRequest, "{field} must be at most {most}")),
        _ => Ok(Duration::from_secs(given.into())),
    }
}

/// From Unix milliseconds.
pub fn timestamp(time: impl Into<Option<i64>>) -> Option<Timestamp> {
    time.into().map(|time| Timestamp {
        seconds: time.div_euclid(1000),
        nanos: time.rem_euclid(1000) as i32 * 1_000_000,
    })
}

pub fn unix_millis(time: Timestamp) -> i64 {
    time.seconds.saturating_mul(1000).saturating_add((time.nanos / 1_000_000).into())
}
