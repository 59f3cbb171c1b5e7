//! Files, commits and tags.

use automaton_rpc::{Fault, Result, fault};
use automaton_toolkit::Tool;
use http::Method;
use serde_json::{Value, json};

use crate::broker::github::{Github, if_found, plain};
use crate::broker::text::author;
use crate::execute::read_contents;

const PLAIN_FILE: &str = "100644";
const EXECUTABLE: &str = "100755";

pub async fn file_contents(github: &mut Github<'_, '_>, call: &Tool) -> Result<Value> {
    let path = github.text("path");
    github.set("path", Some(path.trim_matches('/')).filter(|path| !path.is_empty()).unwrap_or("/"));
    if !github.text("sha").is_empty() {
        github.set("ref", github.text("sha"));
    }
    github.set("format", "text");
    let request = github.request_of(call)?;
    serde_json::from_str(&read_contents(github.dispatch, call, &request, &github.params).await?)
        .map_err(Fault::internal)
}

pub async fn commit(github: &mut Github<'_, '_>, call: &Tool) -> Result<Value> {
    let mut commit = github.run(call).await?;
    match (github.text("detail").as_str(), commit.as_object_mut()) {
        ("full_patch", _) | (_, None) => {}
        ("none", Some(fields)) => fields.retain(|name, _| name != "stats" && name != "files"),
        (_, Some(fields)) => {
            let files = fields.get_mut("files").and_then(Value::as_array_mut).into_iter().flatten();
            files.filter_map(Value::as_object_mut).for_each(|file| file.retain(|name, _| name != "patch"));
        }
    }
    Ok(commit)
}

pub async fn tag(github: &mut Github<'_, '_>) -> Result<Value> {
    let found = github.get(&["git/ref/tags", &github.text("tag")]).await?;
    let object = |holder: &Value| json!({ "type": holder["object"]["type"], "sha": holder["object"]["sha"] });
    if found["object"]["type"] != "tag" {
        return Ok(json!({ "ref": found["ref"], "object": object(&found) }));
    }
    let tag = github.get(&["git/tags", &plain(&found["object"]["sha"])]).await?;
    Ok(
        json!({ "ref": found["ref"], "tag": tag["tag"], "sha": tag["sha"], "message": tag["message"], "tagger": tag["tagger"], "object": object(&tag) }),
    )
}

/// One commit, on a branch that is cut from the default one if it is new.
pub async fn push_files(github: &mut Github<'_, '_>) -> Result<Value> {
    let (branch, files) =
        (github.text("branch"), github.value("files").as_array().cloned().unwrap_or_default());
    let branch = branch.strip_prefix("refs/heads/").unwrap_or(&branch);
    if files.is_empty() {
        return Err(fault!(InvalidArguments, "push_files: give at least one file"));
    }
    let existing = if_found(github.get(&["git/ref/heads", branch]).await)?;
    let start = match &existing {
        Some(found) => found.clone(),
        None => {
            let default = github.default_branch().await?;
            github.get(&["git/ref/heads", &default]).await?
        }
    };
    let parent = plain(&start["object"]["sha"]);
    let base_tree = plain(&github.get(&["git/commits", &parent]).await?["tree"]["sha"]);

    // A script that is replaced must stay executable.
    let listing = github
        .send(
            &github.request_to(Method::GET, &["git/trees", &base_tree], json!({ "recursive": 1 }), None)?,
            None,
        )
        .await?;
    let listing: Value = serde_json::from_slice(&listing.body).unwrap_or_default();
    let executables: Vec<_> = listing["tree"]
        .as_array()
        .into_iter()
        .flatten()
        .filter(|entry| entry["mode"] == EXECUTABLE)
        .map(|entry| &entry["path"])
        .collect();
    let entry = |file: &Value| {
        let mode = if executables.contains(&&file["path"]) { EXECUTABLE } else { PLAIN_FILE };
        json!({ "path": file["path"], "mode": mode, "type": "blob", "content": file["content"] })
    };
    let tree = github
        .write(
            Method::POST,
            &["git/trees"],
            json!({ "base_tree": base_tree, "tree": files.iter().map(entry).collect::<Value>() }),
        )
        .await?;
    let (name, email) = author(&github.call.caller);
    let commit = json!({ "message": github.value("message"), "tree": tree["sha"], "parents": [parent], "author": { "name": name, "email": email } });
    let commit = github.write(Method::POST, &["git/commits"], commit).await?;
    let full_name = format!("refs/heads/{branch}");
    match existing {
        Some(_) => {
            github
                .write(Method::PATCH, &["git", &full_name], json!({ "sha": commit["sha"], "force": false }))
                .await?
        }
        None => {
            github
                .write(Method::POST, &["git/refs"], json!({ "ref": full_name, "sha": commit["sha"] }))
                .await?
        }
    };
    Ok(
        json!({ "ref": full_name, "object": { "type": "commit", "sha": commit["sha"] }, "html_url": commit["html_url"] }),
    )
}
