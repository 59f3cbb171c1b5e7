//! The GitHub toolkit keeps every fact of its contract. It may add to them.

#![allow(clippy::unwrap_used)]

use std::sync::{Arc, LazyLock};

use automaton_toolkit::definition::{Placement, SignatureScheme};
use automaton_toolkit::{Catalog, Path, Shape, Toolkit};
use serde_json::{Value, json};

static GITHUB: LazyLock<Arc<Toolkit>> =
    LazyLock::new(|| Catalog::load(None, &|_| Ok(None)).unwrap().get("github").unwrap().clone());
static CONTRACT: LazyLock<Value> =
    LazyLock::new(|| serde_json::from_str(include_str!("github-contract.json")).unwrap());

fn entries(object: &Value) -> impl Iterator<Item = (&str, &Value)> {
    object.as_object().into_iter().flatten().map(|(name, value)| (name.as_str(), value))
}

/// The type at a path such as `items[].login`, in the contract's words.
fn type_at(shape: &Shape, path: &str) -> Option<&'static str> {
    let mut found = shape;
    for step in path.split('.') {
        let Shape::Fields(fields) = found else { return None };
        found = &fields.iter().find(|field| field.0 == step.trim_end_matches("[]"))?.1;
        if step.ends_with("[]") {
            let Shape::List(item) = found else { return None };
            found = item.as_ref();
        }
    }
    match found {
        Shape::Scalar(kind) => Some(*kind),
        Shape::Fields(_) => Some("object"),
        Shape::List(item) if matches!(**item, Shape::Fields(_)) => Some("array of object"),
        _ => None,
    }
}

#[test]
fn its_address_limit_auth_and_webhook_are_the_contracts() {
    assert_eq!(CONTRACT["base_url"], GITHUB.base_url.to_string());
    let limit = GITHUB.rate_limit.unwrap();
    assert_eq!(CONTRACT["rate_limit"]["requests"], limit.requests.get());
    assert_eq!(CONTRACT["rate_limit"]["per"], format!("{}h", limit.per.as_secs_f64() / 3600.0));

    let (oauth, facts) = (GITHUB.auth.oauth2.as_ref().unwrap(), &CONTRACT["auth"]["oauth2"]);
    assert_eq!(facts["authorization_url"], oauth.authorization_url.as_ref().unwrap().to_string());
    assert_eq!(facts["token_url"], oauth.token_url.to_string());
    assert_eq!(facts["default_scopes"], json!(oauth.default_scopes));
    let key = GITHUB.auth.api_key.as_ref().unwrap();
    let placement = if key.placement == Placement::Header { "header" } else { "query" };
    assert_eq!(
        CONTRACT["auth"]["api_key"],
        json!({ "placement": placement, "name": key.name, "format": key.format })
    );

    let (webhook, facts) = (GITHUB.webhook.as_ref().unwrap(), &CONTRACT["webhook"]);
    assert!(webhook.signature.scheme == SignatureScheme::HmacSha256);
    assert_eq!(facts["signature_header"], webhook.signature.header);
    assert_eq!(
        facts["signature_format"],
        webhook.signature.format.as_ref().unwrap().replace("{signature}", "{sig}")
    );
    assert_eq!(facts["delivery_id_header"], json!(webhook.delivery_id.as_ref().unwrap().header));
    assert_eq!(facts["secret_env"], GITHUB.setting("WEBHOOK_SECRET"));
}

#[test]
fn all_36_tools_have_their_class_request_and_scopes() {
    assert_eq!(entries(&CONTRACT["tools"]).count(), 36);
    for (name, facts) in entries(&CONTRACT["tools"]) {
        let tool = GITHUB.tools.get(name).unwrap_or_else(|| panic!("{name} is missing"));
        let route = tool.request.as_ref().unwrap();
        assert!(tool.uncallable.is_none(), "{name}");
        assert_eq!(facts["class"], tool.class.as_str(), "{name}");
        assert_eq!(facts["method"], route.method.as_str(), "{name}");
        assert_eq!(facts["path"], route.path.to_string(), "{name}");
        assert_eq!(facts["extra_scopes"], json!(tool.scopes), "{name}");
    }
}

#[test]
fn each_argument_is_as_the_contract_says_and_added_ones_are_optional() {
    for (name, facts) in entries(&CONTRACT["tools"]) {
        let tool = &GITHUB.tools[name];
        let schema = tool.input_schema(false);
        for (argument, facts) in entries(&facts["arguments"]) {
            let own = &schema["properties"][argument];
            assert_eq!(own["type"], facts["type"], "{name} {argument}");
            assert_eq!(own["items"]["type"], facts["items"], "{name} {argument}");
            assert_eq!(own["enum"], facts["enum"], "{name} {argument}");
            assert_eq!(own["format"], facts["format"], "{name} {argument}");
            // `content` is required unless its alternative, `text`, is given.
            let has_alternative = tool.one_of.iter().flatten().any(|member| member == argument);
            assert_eq!(
                facts["required"],
                tool.arguments[argument].required || has_alternative,
                "{name} {argument}"
            );
        }
        for (argument, own) in &tool.arguments {
            assert!(!own.required || facts["arguments"].get(argument).is_some(), "{name} adds {argument}");
        }
    }
}

#[test]
fn each_result_has_the_contracts_fields_and_every_list_pages() {
    for (name, facts) in entries(&CONTRACT["tools"]) {
        let tool = &GITHUB.tools[name];
        let shape = tool.output_shape();
        assert!(!shape.paths().is_empty(), "{name} declares no fields");
        for (path, kind) in entries(&facts["result_fields"]) {
            assert_eq!(type_at(&shape, path), kind.as_str(), "{name} {path}");
        }
        if name.starts_with("list_") || name.starts_with("search_") {
            assert!(tool.paging.is_some(), "{name}");
            assert_eq!(type_at(&shape, "items"), Some("array of object"), "{name}");
        }
    }
}

#[test]
fn each_trigger_has_the_contracts_condition_and_fields() {
    assert_eq!(entries(&CONTRACT["triggers"]).count(), 3);
    for (name, facts) in entries(&CONTRACT["triggers"]) {
        let trigger = &GITHUB.triggers[name];
        let when = trigger.when.as_ref().unwrap();
        assert_eq!(facts["when"]["headers"], json!(when.headers), "{name}");
        for (path, value) in entries(&facts["when"]["payload"]) {
            assert_eq!(when.payload.0.get(&Path::from(path)), Some(value), "{name} {path}");
        }
        for (path, kind) in entries(&facts["payload_fields"]) {
            assert_eq!(type_at(&trigger.payload, path), kind.as_str(), "{name} {path}");
        }
    }
}
