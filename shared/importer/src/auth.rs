//! Security schemes as a toolkit's `auth`.

use serde_json::{Map, Value, json};
use url::Url;

use crate::schema::follow;
use crate::{entries, items, text};

pub fn of_openapi(root: &Value) -> Value {
    let declared =
        entries(&root["components"]["securitySchemes"]).chain(entries(&root["securityDefinitions"]));
    let schemes: Vec<_> =
        declared.filter_map(|(name, scheme)| Some((name, follow(root, scheme).ok()?))).collect();
    let mut auth = Map::new();
    for (name, scheme) in &schemes {
        if scheme["type"] == "basic" || text(&scheme["scheme"]).eq_ignore_ascii_case("basic") {
            auth.insert("basic".into(), json!({}));
        }
        let flows = [
            ("oauth2", "authorizationCode", "accessCode"),
            ("client_credentials", "clientCredentials", "application"),
        ];
        for (ours, openapi, swagger) in flows {
            let flow = if scheme["flow"] == swagger { scheme } else { &scheme["flows"][openapi] };
            auth.extend(
                oauth(
                    flow,
                    ours == "oauth2",
                    items(&root["security"]).flat_map(|needs| items(&needs[*name])),
                )
                .map(|flow| (ours.into(), flow)),
            );
        }
    }
    // A header keeps a key out of the provider's logs, and `Authorization` is the likeliest to be the main one.
    let preference = |key: &Value| (key["placement"] != "header", key["name"] != "Authorization");
    let key = schemes.iter().filter_map(|(_, scheme)| api_key(scheme)).min_by_key(preference);
    // A token from elsewhere works where OAuth does, and many descriptions leave their auth out.
    let takes_token = schemes.is_empty() || auth.is_empty() || auth.contains_key("oauth2");
    auth.extend(
        key.or(takes_token.then(|| in_header("Authorization", "Bearer {key}")))
            .map(|key| ("api_key".into(), key)),
    );
    auth.extend(schemes.is_empty().then(|| ("none".into(), true.into())));
    auth.into()
}

fn in_header(name: &str, format: &str) -> Value {
    json!({ "placement": "header", "name": name, "format": format })
}

fn api_key(scheme: &Value) -> Option<Value> {
    let (name, advice) = (text(&scheme["name"]), text(&scheme["description"]).to_lowercase());
    match (text(&scheme["type"]), text(&scheme["in"])) {
        ("http", _) if text(&scheme["scheme"]).eq_ignore_ascii_case("bearer") => {
            Some(in_header("Authorization", "Bearer {key}"))
        }
        ("apiKey", "query") => Some(json!({ "placement": "query", "name": name })),
        // Only the prose can say what comes before the key.
        ("apiKey", "header") if name.eq_ignore_ascii_case("authorization") => {
            let formats = [
                ("token token=", "Token token={key}"),
                ("bearer", "Bearer {key}"),
                ("\"token\"", "token {key}"),
            ];
            Some(in_header(
                "Authorization",
                formats.iter().find(|(sign, _)| advice.contains(sign)).map_or("{key}", |(_, format)| format),
            ))
        }
        ("apiKey", "header") => Some(in_header(name, "{key}")),
        _ => None,
    }
}

fn oauth<'a>(flow: &Value, is_interactive: bool, scopes: impl Iterator<Item = &'a Value>) -> Option<Value> {
    let is_plain =
        |url: Url| url.scheme().starts_with("http") && url.username().is_empty() && url.password().is_none();
    let url = |key: &str| {
        flow[key].as_str().filter(|url| !url.contains('{') && Url::parse(url).is_ok_and(is_plain))
    };
    let mut ours = json!({ "token_url": url("tokenUrl")?, "default_scopes": scopes.filter_map(Value::as_str).collect::<Value>() });
    if is_interactive {
        ours["authorization_url"] = url("authorizationUrl")?.into();
    }
    Some(ours)
}
