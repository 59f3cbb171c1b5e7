//! Reading Google's discovery documents.

use serde_json::{Map, Value, json};

use crate::operation::{Content, Operation, Parameter};
use crate::{Api, UNKNOWN_HOST, entries, text};

pub fn read(root: &Value) -> Api<'_> {
    let mut operations = Vec::new();
    collect(root, &mut operations);
    // The broadest scope has the shortest name, and the others narrow it.
    let broadest =
        entries(&root["auth"]["oauth2"]["scopes"]).map(|(scope, _)| scope).min_by_key(|scope| scope.len());
    let mut auth = json!({ "api_key": { "placement": "header", "name": "X-Goog-Api-Key" } });
    if let Some(scope) = broadest {
        auth["oauth2"] = json!({
            "authorization_url": "https://accounts.google.com/o/oauth2/v2/auth",
            "token_url": "https://oauth2.googleapis.com/token",
            "default_scopes": [scope],
            "authorization_params": { "access_type": "offline", "prompt": "consent" },
        });
    }
    let is_plain = |url: &String| {
        url.starts_with("http") && !url.contains(['{', '@', '?', '#']) && url::Url::parse(url).is_ok()
    };
    let base_url = Some([text(&root["rootUrl"]), text(&root["servicePath"])].concat())
        .filter(is_plain)
        .unwrap_or(UNKNOWN_HOST.into());
    Api {
        title: text(&root["title"]),
        description: text(&root["description"]),
        base_url,
        account_values: Map::new(),
        auth,
        operations,
    }
}

fn collect<'a>(resource: &'a Value, operations: &mut Vec<Operation<'a>>) {
    for (_, method) in entries(&resource["methods"]) {
        let json = |key: &str| {
            method.get(key).map(|schema| Content { media_type: "application/json", schema, required: false })
        };
        let parameter = |(name, parameter): (&'a String, &'a Value)| Parameter {
            name,
            location: text(&parameter["location"]),
            required: parameter["required"] == true,
            description: text(&parameter["description"]),
            schema: parameter,
            joined: false,
            spans_segments: false,
            repeated: parameter["repeated"] == true,
        };
        // An id is the API's name, the resources that lead to the method, and the method's own name.
        let id = text(&method["id"]).split_once('.').map_or("", |(_, id)| id);
        operations.push(Operation {
            id: id.to_owned(),
            description: text(&method["description"]),
            tags: id.split('.').rev().skip(1).collect(),
            method: text(&method["httpMethod"]).to_owned(),
            path: format!("/{}", text(&method["path"]).trim_start_matches('/')),
            parameters: entries(&method["parameters"]).map(parameter).collect(),
            body: json("request"),
            reply: json("response"),
            ..Operation::default()
        });
    }
    entries(&resource["resources"]).for_each(|(_, inner)| collect(inner, operations));
}
