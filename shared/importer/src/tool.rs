//! One operation as a tool. Whatever is odd about it makes that tool uncallable, and spoils nothing else.

use automaton_toolkit::lint::is_settable_header;
use serde_json::{Map, Value, json};

use crate::arguments::{Arguments, argument};
use crate::operation::{Content, Operation, Parameter, is_json};
use crate::schema::{Schema, follow};
use crate::{identifier, paging, result, summary, text};

const DESTRUCTIVE_VERBS: [&str; 9] =
    ["delete", "destroy", "purge", "remove", "revoke", "refund", "terminate", "erase", "wipe"];

pub fn name(operation: &Operation) -> String {
    let by_route = identifier(&format!("{} {}", operation.method, operation.path), "operation");
    identifier(&operation.id, &by_route)
}

pub fn define(root: &Value, operation: &Operation, auth: &Value) -> Value {
    let (title, details) = (summary(operation.summary, 150), summary(operation.description, 400));
    let description = match (title.trim_end_matches('.'), details) {
        ("", details) if details.is_empty() => {
            format!("{} {}", operation.method, summary(&operation.path, 200))
        }
        (title, details) if details.starts_with(title) => details,
        (title, details) => format!("{title}. {details}").trim_end().to_owned(),
    };
    let class = match operation.method.as_str() {
        "GET" | "HEAD" => "read",
        "DELETE" => "destructive",
        _ if name(operation).split('_').any(|word| DESTRUCTIVE_VERBS.contains(&word)) => "destructive",
        _ => "write",
    };
    let mut tool =
        Map::from_iter([("description".into(), description.into()), ("class".into(), class.into())]);
    match (Builder { root, operation, auth, arguments: Arguments::default(), rest: Map::new() }).build() {
        Ok(rest) => tool.extend(rest),
        Err(obstacle) => {
            drop(tool.insert("uncallable".into(), automaton_toolkit::excerpt(&obstacle, 300).into()))
        }
    }
    tool.into()
}

struct Builder<'a> {
    root: &'a Value,
    operation: &'a Operation<'a>,
    auth: &'a Value,
    arguments: Arguments,
    /// The keys that come after `arguments`.
    rest: Map<String, Value>,
}

impl Builder<'_> {
    fn build(mut self) -> Result<Map<String, Value>, String> {
        let operation = self.operation;
        if let Some(obstacle) = &operation.obstacle {
            return Err(obstacle.clone());
        }
        if !["GET", "HEAD", "POST", "PUT", "PATCH", "DELETE"].contains(&operation.method.as_str()) {
            return Err(format!("the method {} is not supported", operation.method));
        }
        let request = format!("{} {}", operation.method, self.path()?);
        let reply = operation.reply.as_ref().map(|reply| (reply, Schema::new(self.root, reply.schema)));
        let paging = reply
            .as_ref()
            .filter(|_| operation.method == "GET")
            .and_then(|(_, schema)| paging::detect(operation, schema));
        for parameter in &operation.parameters {
            if !paging.as_ref().is_some_and(|(_, taken)| taken.contains(&parameter.name)) {
                self.parameter(parameter)?;
            }
        }
        // Generators often give a GET an empty body that it does not take.
        if let Some(body) = operation.body.as_ref().filter(|body| {
            operation.method != "GET" || !Schema::new(self.root, body.schema).properties().is_empty()
        }) {
            self.body(body)?;
        }
        // A body can have a field of the same name as the parameter that paging took over.
        let is_free = |(_, taken): &(Value, Vec<&str>)| {
            !self.arguments.0.iter().any(|(name, it)| taken.contains(&it["as"].as_str().unwrap_or(name)))
        };
        let paging = paging.filter(is_free);
        self.rest.extend(paging.map(|(paging, _)| ("paging".into(), paging)));
        let shape = match reply {
            Some((content, schema)) if schema.is_binary() || !is_json(content.media_type) => "file".into(),
            Some((_, schema)) => result::shape(&schema),
            None => "any".into(),
        };
        let start = [("request".into(), request.into()), ("arguments".into(), self.arguments.0.into())];
        Ok(start.into_iter().chain(self.rest).chain([("result".into(), shape)]).collect())
    }

    fn set(&mut self, section: &str, name: &str, value: &str) {
        self.rest.entry(section).or_insert_with(|| json!({}))[name] = value.into();
    }

    /// The path with our placeholders, each of which becomes an argument.
    fn path(&mut self) -> Result<String, String> {
        // A fragment only tells apart operations that share a path.
        let path = self.operation.path.split('#').next().unwrap_or_default();
        let (path, query) = path.split_once('?').unwrap_or((path, ""));
        for (name, value) in url::form_urlencoded::parse(query.as_bytes())
            .filter(|(name, value)| !name.contains('{') && !value.contains('{'))
        {
            self.set("query", &name, &value);
        }
        let (mut ours, mut named) =
            (String::from(if path.starts_with('/') { "" } else { "/" }), Vec::<(&str, String)>::new());
        let mut rest = path;
        while let Some((before, after)) = rest.split_once('{') {
            let (placeholder, after) = after
                .split_once('}')
                .filter(|(inside, _)| !inside.contains('{'))
                .ok_or("its path has unbalanced braces")?;
            let bare = placeholder.trim_matches(['+', '*']);
            if named.iter().all(|(known, _)| *known != bare) {
                let declared = self
                    .operation
                    .parameters
                    .iter()
                    .find(|it| it.location == "path" && [bare, placeholder].contains(&it.name));
                let mut argument = declared.map_or(json!({ "type": "string", "required": true }), |it| {
                    argument(&Schema::new(self.root, it.schema), true, it.description)
                });
                if bare != placeholder || declared.is_some_and(|it| it.spans_segments) {
                    argument["slashes"] = true.into();
                }
                let name = self.arguments.add(bare, argument);
                self.arguments.0[&name].as_object_mut().map(|argument| argument.shift_remove("as"));
                named.push((bare, name));
            }
            let name = named.iter().find(|(known, _)| *known == bare).map_or("", |(_, name)| name);
            ours += &format!("{before}{{{{params.{name}}}}}");
            rest = after;
        }
        Ok((ours + rest).replace(' ', "%20"))
    }

    fn parameter(&mut self, parameter: &Parameter) -> Result<(), String> {
        let (name, key) = (parameter.name, &self.auth["api_key"]);
        let is_credential =
            key["placement"] == parameter.location && text(&key["name"]).eq_ignore_ascii_case(name);
        let is_ours = ["accept", "content-type", "authorization"].contains(&name.to_lowercase().as_str())
            || !is_settable_header(name);
        let schema = Schema::new(self.root, parameter.schema);
        let mut argument = argument(&schema, parameter.required, parameter.description);
        if parameter.repeated && argument["type"] != "array" {
            argument = json!({ "type": "array", "required": parameter.required, "description": argument["description"].as_str().unwrap_or_default(), "items": argument["type"] });
        }
        let usual = if self.has_query_by_default() { "query" } else { "body" };
        let location = match parameter.location {
            _ if is_credential || name.is_empty() => return Ok(()),
            "cookie" if parameter.required => return Err(format!("it needs the cookie {name}")),
            "header" if !is_ours => "header",
            "query" => "query",
            "formData" => {
                let has_file = self.operation.parameters.iter().any(|other| other.schema["type"] == "file");
                self.rest.insert("encoding".into(), if has_file { "multipart" } else { "form" }.into());
                "body"
            }
            _ => return Ok(()),
        };
        if location != usual {
            argument["in"] = location.into();
        }
        if parameter.joined && argument["type"] == "array" {
            argument["style"] = "comma".into();
        }
        self.arguments.add(name, argument);
        Ok(())
    }

    fn has_query_by_default(&self) -> bool {
        ["GET", "HEAD", "DELETE"].contains(&self.operation.method.as_str())
    }

    fn body(&mut self, body: &Content) -> Result<(), String> {
        follow(self.root, body.schema)?;
        let (schema, media_type) = (Schema::new(self.root, body.schema), body.media_type);
        let properties = schema.properties();
        let is_file = |property: &Schema| {
            property.is_binary() || property.kind() == "array" && property.item().is_binary()
        };
        let encoding = match () {
            () if is_json(media_type) && !schema.is_binary() => "json",
            () if media_type.contains("form-data")
                || media_type.contains("form-urlencoded") && properties.values().any(is_file) =>
            {
                "multipart"
            }
            () if media_type.contains("form-urlencoded") => "form",
            () => "raw",
        };
        if encoding != "json" {
            self.rest.insert("encoding".into(), encoding.into());
        }
        if ["json", "raw"].contains(&encoding)
            && !["application/json", "application/octet-stream"].contains(&media_type)
            && !media_type.contains(['*', '{'])
        {
            self.set("headers", "Content-Type", media_type);
        }
        let needs_place = self.has_query_by_default();
        let finish = |argument: &mut Value| {
            if needs_place {
                argument["in"] = "body".into();
            }
            // Forms that nest are in the style of Rails, which Stripe's is too.
            if encoding == "form"
                && argument["type"] == "array"
                && properties.values().any(|property| property.kind() == "object")
            {
                argument["style"] = "indexed".into();
            }
        };
        // A renamed argument finds its place by a dotted path, so a name with a dot in it must not be renamed.
        let can_spread = schema.kind() == "object"
            && !properties.is_empty()
            && !schema.is_open()
            && (encoding != "json" || properties.keys().all(|name| !name.contains('.')));
        if encoding != "raw" && can_spread {
            self.arguments.add_properties(&schema, finish);
            return Ok(());
        }
        let mut whole = match encoding {
            "raw" => {
                json!({ "type": "file", "required": body.required, "description": format!("The request's body, as {media_type}.") })
            }
            _ if schema.is_binary() => return Err("its form has no named fields".into()),
            _ => argument(&schema, body.required, ""),
        };
        whole["as"] = ".".into();
        finish(&mut whole);
        self.arguments.add("body", whole);
        Ok(())
    }
}
