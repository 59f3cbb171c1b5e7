//! Workflow logs, downloads and secrets.

use automaton_egress::Reach;
use automaton_rpc::{Fault, Result, fault};
use automaton_toolkit::{Request, Tool, decode_base64};
use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use crypto_box::PublicKey;
use crypto_box::aead::OsRng;
use http::{HeaderMap, Method, StatusCode};
use serde_json::{Value, json};
use url::Url;

use crate::broker::github::{Github, plain};

const USUAL_TAIL_LINES: u64 = 500;

/// Where GitHub redirects a download to: a signed URL that works for about a minute.
async fn signed_url(github: &mut Github<'_, '_>, request: &Request) -> Result<Url> {
    let reply = github.dispatch.exchange(request).await?;
    match (
        reply.header("location").and_then(|location| request.url.join(location).ok()),
        github.dispatch.toolkit.failure(&reply, false),
    ) {
        (Some(url), _) if reply.status == StatusCode::FOUND => Ok(url),
        (_, Some(failure)) => Err(github.dispatch.explain(failure)),
        _ => Err(fault!(ProviderError, "GitHub gave no URL to download from")),
    }
}

pub async fn location(github: &mut Github<'_, '_>, call: &Tool) -> Result<Value> {
    let url = signed_url(github, &github.request_of(call)?).await?;
    Ok(json!({ "download_url": url, "note": "It works for about a minute, with no credential." }))
}

pub async fn job_logs(github: &mut Github<'_, '_>) -> Result<Value> {
    let (run, job) = (github.text("run_id"), github.text("job_id"));
    match github.value("failed_only").as_bool().unwrap_or(false) {
        false if !job.is_empty() => log_of(github, &job).await,
        true if !run.is_empty() => {
            let jobs = github
                .get_all(&["actions/runs", &run, "jobs"], json!({ "filter": "latest" }), Some("jobs"))
                .await?;
            let mut logs = Vec::new();
            for job in jobs.iter().filter(|job| job["conclusion"] == "failure") {
                let log = log_of(github, &plain(&job["id"])).await;
                logs.push_mut(
                    log.unwrap_or_else(|fault| json!({ "job_id": job["id"], "error": fault.message })),
                )["job_name"] = job["name"].clone();
            }
            Ok(
                json!({ "run_id": github.value("run_id"), "total_jobs": jobs.len(), "failed_jobs": logs.len(), "logs": logs }),
            )
        }
        _ => Err(fault!(InvalidArguments, "get_job_logs: give job_id, or run_id with failed_only")),
    }
}

async fn log_of(github: &mut Github<'_, '_>, job: &str) -> Result<Value> {
    let request = github.request_to(Method::GET, &["actions/jobs", job, "logs"], Value::Null, None)?;
    let (url, job_id) = (signed_url(github, &request).await?, job.parse::<u64>().ok());
    if github.value("return_content") != true {
        return Ok(json!({ "job_id": job_id, "logs_url": url }));
    }
    // The URL carries its own proof, and the token must not follow it. The operator's code host chose it.
    let download = Request { method: Method::GET, url, headers: HeaderMap::new(), body: None };
    let reply =
        github.service().context.egress.send(download, Reach::Trusted, github.dispatch.deadline).await;
    let reply = reply.map_err(|error| Fault::unsent("the log's host", error))?;
    if !reply.status.is_success() {
        return Err(fault!(ProviderError, "the log's host answered {}", reply.status));
    }
    let text = String::from_utf8_lossy(&reply.body);
    let lines: Vec<_> = text.split_inclusive('\n').collect();
    let tail = &lines[lines
        .len()
        .saturating_sub(github.value("tail_lines").as_u64().unwrap_or(USUAL_TAIL_LINES) as usize)..];
    Ok(json!({ "job_id": job_id, "logs_content": tail.concat(), "original_length": lines.len() }))
}

pub async fn write_secret(github: &mut Github<'_, '_>) -> Result<Value> {
    let name = github.text("name").to_uppercase();
    let is_word = name.bytes().all(|byte| byte.is_ascii_alphanumeric() || byte == b'_');
    if !is_word || name.starts_with("GITHUB_") || !name.starts_with(|first: char| !first.is_ascii_digit()) {
        return Err(fault!(
            InvalidArguments,
            "a secret's name is letters, digits and _, and cannot begin with a digit or GITHUB_"
        ));
    }
    let key = github.get(&["actions/secrets/public-key"]).await?;
    let public_key = decode_base64(&plain(&key["key"])).and_then(|bytes| PublicKey::from_slice(&bytes).ok());
    let public_key =
        public_key.ok_or_else(|| fault!(ProviderError, "GitHub gave no key to seal the secret with"))?;
    let sealed = public_key.seal(&mut OsRng, github.text("value").as_bytes()).map_err(Fault::internal)?;
    let body = json!({ "encrypted_value": BASE64_STANDARD.encode(sealed), "key_id": key["key_id"] });
    let reply = github
        .send(&github.request_to(Method::PUT, &["actions/secrets", &name], Value::Null, Some(body))?, None)
        .await?;
    Ok(
        json!({ "name": name, "action": if reply.status == StatusCode::CREATED { "created" } else { "updated" } }),
    )
}
