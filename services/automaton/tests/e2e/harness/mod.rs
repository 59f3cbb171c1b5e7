mod app;
mod process;
mod provider;

use std::time::Duration;

use serde_json::Value;
use tokio::time::{Instant, sleep};

pub use app::{App, Client, RpcError, Setup, process_of};
pub use provider::{Provider, Reply, Seen};

/// The string at a JSON Pointer.
#[track_caller]
pub fn text<'a>(json: &'a Value, pointer: &str) -> &'a str {
    json.pointer(pointer).and_then(Value::as_str).unwrap_or_else(|| panic!("no text at {pointer} in {json}"))
}

/// The result of a call that must have succeeded.
#[track_caller]
pub fn result(response: &Value) -> Value {
    assert_eq!(response["status"], "CALL_STATUS_SUCCEEDED", "{response}");
    serde_json::from_str(text(response, "/resultJson")).unwrap()
}

/// Checks a call's reason, such as `INVALID_ARGUMENTS`, and that its message names `mention`.
#[track_caller]
pub fn assert_refused(response: &Value, reason: &str, mention: &str) {
    assert_eq!(text(response, "/error/reason"), format!("ERROR_REASON_{reason}"), "{response}");
    assert!(text(response, "/error/message").contains(mention), "{mention:?} is not in {response}");
}

/// The first `Some` that `check` gives.
pub async fn eventually<T>(what: &str, mut check: impl AsyncFnMut() -> Option<T>) -> T {
    let deadline = Instant::now() + Duration::from_secs(30);
    loop {
        if let Some(value) = check().await {
            return value;
        }
        assert!(Instant::now() < deadline, "waited too long for {what}");
        sleep(Duration::from_millis(25)).await;
    }
}
