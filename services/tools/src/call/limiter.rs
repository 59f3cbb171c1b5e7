//! Each account's rate limit: the toolkit's own, and any pause that the provider asks for.

use std::collections::HashMap;
use std::sync::Arc;
use std::time::{Duration, Instant};

use automaton_rpc::{Fault, Result, fault};
use automaton_toolkit::Toolkit;
use automaton_toolkit::definition::RateLimit;
use governor::clock::Clock;
use governor::{DefaultKeyedRateLimiter, Quota};
use parking_lot::Mutex;

#[derive(Default)]
pub struct Limiter(Mutex<State>);

#[derive(Default)]
struct State {
    quotas: HashMap<RateLimit, Arc<DefaultKeyedRateLimiter<String>>>,
    /// By account, then by the provider's name for the bucket. The empty name covers them all.
    pauses: HashMap<String, HashMap<String, Pause>>,
}

struct Pause {
    until: Instant,
    /// The tools that were seen to draw on this bucket.
    tools: Vec<String>,
}

pub fn rate_limited(cause: impl std::fmt::Display, wait: Duration) -> Fault {
    fault!(RateLimited, "{cause}; try again in {} s", wait.as_secs_f64().ceil().max(1.0)).retry_after(wait)
}

impl Limiter {
    pub fn admit(&self, toolkit: &Toolkit, account: &String, tool: &str) -> Result<()> {
        let mut state = self.0.lock();
        let pauses = state.pauses.get(account).into_iter().flatten();
        let applies = |(bucket, pause): &(&String, &Pause)| {
            is_general(bucket) || pause.tools.iter().any(|seen| seen == tool)
        };
        let until = pauses.filter(applies).map(|(_, pause)| pause.until).max();
        if let Some(wait) = until.and_then(|until| until.checked_duration_since(Instant::now())) {
            return Err(rate_limited(
                format_args!("{}'s rate limit for this account is used up", toolkit.name()),
                wait,
            ));
        }
        let Some(limit) = toolkit.rate_limit else { return Ok(()) };
        let quota = state.quotas.entry(limit).or_insert_with(|| {
            let period = (limit.per / limit.requests.get()).max(Duration::from_nanos(1));
            Arc::new(DefaultKeyedRateLimiter::keyed(
                Quota::with_period(period).expect("the period is not zero").allow_burst(limit.requests),
            ))
        });
        quota.check_key(account).map_err(|refusal| {
            rate_limited(
                format_args!("the account's rate limit of {limit} is used up"),
                refusal.wait_time_from(quota.clock().now()),
            )
        })
    }

    /// An exhausted search quota, say, must not stop the account's other calls.
    pub fn pause(&self, account: &str, bucket: &str, tool: &str, wait: Duration) {
        let (mut state, until) = (self.0.lock(), Instant::now() + wait);
        let buckets = state.pauses.entry(account.to_owned()).or_default();
        let pause = buckets.entry(bucket.to_owned()).or_insert(Pause { until, tools: Vec::new() });
        pause.until = pause.until.max(until);
        if !pause.tools.iter().any(|seen| seen == tool) {
            pause.tools.push(tool.to_owned());
        }
    }

    pub fn forget_idle(&self) {
        let (mut state, now) = (self.0.lock(), Instant::now());
        state.pauses.retain(|_, buckets| {
            buckets.retain(|_, pause| pause.until > now);
            !buckets.is_empty()
        });
        let quotas: Vec<_> = state.quotas.values().cloned().collect();
        drop(state);
        quotas.iter().for_each(|quota| quota.retain_recent());
    }
}

/// `core` is GitHub's name for the bucket that nearly everything draws on.
fn is_general(bucket: &str) -> bool {
    bucket.is_empty() || bucket == "core"
}
