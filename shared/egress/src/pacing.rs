//! How long to wait: what a server's headers ask for, and backoff where they say nothing.

use std::time::{Duration, SystemTime};

use automaton_toolkit::Reply;
use http::{HeaderMap, StatusCode};

/// A mistaken header must not shut an account out for longer than this.
const LONGEST_PAUSE: Duration = Duration::from_secs(3600);
/// A reset below this counts seconds from now, and one above it is a Unix time.
const EARLIEST_UNIX_TIME: f64 = 1e9;
/// GitHub's advice for a secondary limit that comes with no header.
const SECONDARY_LIMIT_PAUSE: Duration = Duration::from_secs(60);

/// `Retry-After`, as seconds or as a date.
pub fn retry_after(headers: &HeaderMap) -> Option<Duration> {
    let text = headers.get(http::header::RETRY_AFTER)?.to_str().ok()?;
    match text.parse::<f64>() {
        Ok(seconds) => Duration::try_from_secs_f64(seconds).ok(),
        Err(_) => {
            Some(httpdate::parse_http_date(text).ok()?.duration_since(SystemTime::now()).unwrap_or_default())
        }
    }
}

/// How long the provider wants no more requests, if this reply says that its limit is reached.
pub fn rate_limit_pause(reply: &Reply) -> Option<Duration> {
    let limit_header = |long, short| reply.header(long).or_else(|| reply.header(short));
    let until_reset = || {
        limit_header("x-ratelimit-remaining", "ratelimit-remaining").filter(|remaining| *remaining == "0")?;
        let reset: f64 = limit_header("x-ratelimit-reset", "ratelimit-reset")?.parse().ok()?;
        let now = SystemTime::UNIX_EPOCH.elapsed().ok()?.as_secs_f64();
        Duration::try_from_secs_f64(if reset < EARLIEST_UNIX_TIME { reset } else { (reset - now).max(0.0) })
            .ok()
    };
    let pause = match reply.status {
        StatusCode::TOO_MANY_REQUESTS | StatusCode::FORBIDDEN => retry_after(&reply.headers)
            .or_else(until_reset)
            .or_else(|| reply.text().contains("secondary rate limit").then_some(SECONDARY_LIMIT_PAUSE))
            .or((reply.status == StatusCode::TOO_MANY_REQUESTS).then_some(Duration::from_secs(1))),
        _ => until_reset(),
    };
    pause.map(|pause| pause.min(LONGEST_PAUSE))
}

/// Between half of `usual` and all of it, so that those who failed together do not return together.
pub fn backoff(usual: Duration) -> Duration {
    usual.mul_f64(0.5 + fastrand::f64() / 2.0)
}
