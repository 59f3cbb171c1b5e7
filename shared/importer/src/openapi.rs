//! Reading OpenAPI 3 and Swagger 2.

use automaton_toolkit::Invalid;
use serde_json::{Map, Value};
use url::Url;

use crate::operation::{Content, Operation, Parameter, best_media_type};
use crate::schema::follow;
use crate::{Api, UNKNOWN_HOST, auth, entries, identifier, items, summary, text};

const METHODS: [&str; 8] = ["get", "head", "post", "put", "patch", "delete", "options", "trace"];

pub fn read(root: &Value) -> Result<Api<'_>, Invalid> {
    if !root["paths"].is_object() && !root["paths"].is_null() {
        return Err(Invalid("`paths` must map each path to its operations".into()));
    }
    let (mut operations, mut account_values) = (Vec::new(), Map::new());
    // Some descriptions name their server only beside each path or operation.
    let first_server = [root]
        .into_iter()
        .chain(entries(&root["paths"]).map(|(_, item)| item))
        .chain(entries(&root["paths"]).flat_map(|(_, item)| METHODS.map(|method| &item[method])))
        .map(|holder| &holder["servers"])
        .find(|servers| servers[0].is_object());
    let server = first_server.and_then(|servers| {
        items(servers).find(|server| text(&server["url"]).starts_with("https")).or(servers.get(0))
    });
    for (path, item) in entries(&root["paths"]).filter(|(path, _)| !path.starts_with("x-")) {
        match follow(root, item) {
            Ok(item) => {
                let found = METHODS.into_iter().filter(|method| item[*method].is_object());
                operations.extend(found.map(|method| operation(root, path, method, item, server)));
            }
            Err(obstacle) => operations.push(Operation {
                path: path.clone(),
                obstacle: Some(obstacle),
                ..Operation::default()
            }),
        }
    }
    let base_url = match server {
        Some(server) => server_url(server, &mut account_values),
        None if root["host"].is_string() => {
            let only_http = items(&root["schemes"]).any(|scheme| scheme == "http")
                && items(&root["schemes"]).all(|scheme| scheme != "https");
            format!(
                "{}://{}{}",
                if only_http { "http" } else { "https" },
                text(&root["host"]),
                text(&root["basePath"])
            )
        }
        None => text(&root["basePath"]).to_owned(),
    };
    let sample = base_url.replace("{{", "").replace("}}", "");
    let is_usable = |url: Url| {
        url.scheme().starts_with("http")
            && url.username().is_empty()
            && url.query().is_none()
            && !sample.contains(['{', '#'])
    };
    let base_url = match base_url.strip_prefix("//") {
        _ if Url::parse(&sample).is_ok_and(is_usable) => base_url,
        Some(rest) if Url::parse(&format!("https://{rest}")).is_ok_and(is_usable) => {
            format!("https://{rest}")
        }
        _ => format!(
            "{UNKNOWN_HOST}{}",
            if base_url.starts_with('/') && !base_url.contains('{') { &base_url } else { "" }
        ),
    };
    account_values.retain(|name, _| base_url.contains(&format!("account.{name}")));
    let (title, description) = (text(&root["info"]["title"]), text(&root["info"]["description"]));
    Ok(Api { title, description, auth: auth::of_openapi(root), base_url, account_values, operations })
}

/// A variable that is a free part of the host is asked of each account. The others take their defaults.
fn server_url(server: &Value, account_values: &mut Map<String, Value>) -> String {
    entries(&server["variables"]).fold(text(&server["url"]).to_owned(), |url, (name, variable)| {
        let (placeholder, own_name) = (format!("{{{name}}}"), identifier(name, "value"));
        let in_host = url.split('/').nth(2).is_some_and(|host| host.contains(&format!("{placeholder}.")));
        if !in_host || variable["enum"].is_array() {
            return url.replace(&placeholder, variable["default"].to_string().trim_matches('"'));
        }
        let question =
            Some(summary(text(&variable["description"]), 150)).filter(|question| !question.is_empty());
        account_values.insert(own_name.clone(), question.unwrap_or_else(|| name.clone()).into());
        url.replace(&placeholder, &format!("{{{{account.{own_name}}}}}"))
    })
}

fn operation<'a>(
    root: &'a Value,
    path: &str,
    method: &str,
    item: &'a Value,
    server: Option<&Value>,
) -> Operation<'a> {
    let described = &item[method];
    let own_or_usual = |key: &str| described.get(key).unwrap_or(&root[key]);
    let mut operation = Operation {
        id: text(&described["operationId"]).to_owned(),
        summary: text(&described["summary"]),
        description: text(&described["description"]),
        tags: items(&described["tags"]).map(text).collect(),
        method: method.to_uppercase(),
        path: path.to_owned(),
        ..Operation::default()
    };
    let servers = described.get("servers").or(item.get("servers")).filter(|servers| servers[0].is_object());
    let same_url = |one: &Value, other: &Value| without_scheme(one) == without_scheme(other);
    if let Some(elsewhere) =
        servers.filter(|servers| !items(servers).any(|own| server.is_some_and(|main| same_url(own, main))))
    {
        operation.obstacle =
            Some(format!("it is served from {}, and a toolkit has one base URL", text(&elsewhere[0]["url"])));
    }
    let swagger_type =
        |key: &str| best_media_type(items(own_or_usual(key)).map(text)).unwrap_or("application/json");
    for parameter in items(&item["parameters"]).chain(items(&described["parameters"])) {
        match follow(root, parameter) {
            Err(obstacle) => operation.obstacle = Some(obstacle),
            Ok(body) if body["in"] == "body" => {
                operation.body = Some(Content {
                    media_type: swagger_type("consumes"),
                    schema: &body["schema"],
                    required: body["required"] == true,
                });
            }
            Ok(parameter) => {
                let parameter = read_parameter(parameter, root["swagger"].is_null());
                operation
                    .parameters
                    .retain(|other| (other.name, other.location) != (parameter.name, parameter.location));
                operation.parameters.push(parameter);
            }
        }
    }
    match follow(root, &described["requestBody"]) {
        Ok(body) => operation.body = content(body).or(operation.body),
        Err(obstacle) => operation.obstacle = Some(obstacle),
    }
    let success = entries(&described["responses"])
        .filter(|(status, _)| status.starts_with('2'))
        .min_by_key(|(status, _)| *status);
    if let Some(Ok(reply)) = success.map(|(_, reply)| follow(root, reply)) {
        operation.has_link_header =
            entries(&reply["headers"]).any(|(name, _)| name.eq_ignore_ascii_case("link"));
        operation.reply = content(reply).or(reply.get("schema").map(|schema| Content {
            media_type: swagger_type("produces"),
            schema,
            required: true,
        }));
    }
    operation
}

fn without_scheme(server: &Value) -> &str {
    let url = text(&server["url"]).trim_end_matches('/');
    url.split_once("//").map_or(url, |(_, rest)| rest)
}

fn read_parameter(parameter: &Value, is_openapi_3: bool) -> Parameter<'_> {
    let in_content = entries(&parameter["content"]).next().map(|(_, content)| &content["schema"]);
    Parameter {
        name: text(&parameter["name"]),
        location: text(&parameter["in"]),
        required: parameter["required"] == true,
        description: text(&parameter["description"]),
        schema: parameter.get("schema").or(in_content).unwrap_or(parameter),
        joined: if is_openapi_3 {
            parameter["explode"] == false
        } else {
            parameter["collectionFormat"] != "multi"
        },
        repeated: false,
        spans_segments: parameter["x-multi-segment"] == true || parameter["allowReserved"] == true,
    }
}

fn content(holder: &Value) -> Option<Content<'_>> {
    let media_type = best_media_type(entries(&holder["content"]).map(|(media_type, _)| media_type.as_str()))?;
    Some(Content {
        media_type,
        schema: &holder["content"][media_type]["schema"],
        required: holder["required"] == true,
    })
}
