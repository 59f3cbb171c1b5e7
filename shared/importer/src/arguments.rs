//! A JSON Schema as a tool's arguments.

use serde_json::{Map, Value, json};

use crate::schema::Schema;
use crate::{identifier, items, summary, text, unique};

const DEEPEST: usize = 3;
/// A larger object is left open, since its schema would crowd a model's context.
const MOST_NESTED_PROPERTIES: usize = 60;

/// A tool's arguments, under names that model vendors accept.
#[derive(Default)]
pub struct Arguments(pub Map<String, Value>);

impl Arguments {
    /// Returns the name that it got.
    pub fn add(&mut self, wire_name: &str, mut argument: Value) -> String {
        let is_plain = (1..=60).contains(&wire_name.len())
            && wire_name.bytes().all(|byte| byte.is_ascii_alphanumeric() || b"_.-".contains(&byte));
        let wanted = if is_plain { wire_name.to_owned() } else { identifier(wire_name, "value") };
        let name =
            unique(wanted, |name| self.0.contains_key(name) || ["confirm", "page_token"].contains(&name));
        if name != wire_name && argument.get("as").is_none() {
            argument["as"] = wire_name.into();
        }
        self.0.insert(name.clone(), argument);
        name
    }

    /// Adds each property that a caller can set.
    pub fn add_properties(&mut self, schema: &Schema, finish: impl Fn(&mut Value)) {
        for (name, property) in
            schema.properties().iter().filter(|(_, property)| property.get("readOnly") != true)
        {
            let mut argument = argument(property, schema.requires(name), "");
            finish(&mut argument);
            self.add(name, argument);
        }
    }
}

pub fn argument(schema: &Schema, required: bool, description: &str) -> Value {
    let mut budget = MOST_NESTED_PROPERTIES;
    describe(schema, required, description, 0, &mut budget)
}

fn describe(schema: &Schema, required: bool, description: &str, depth: usize, budget: &mut usize) -> Value {
    let kind = match schema.kind() {
        _ if schema.is_binary() => "file",
        "array" if depth > DEEPEST => "any",
        kind => kind,
    };
    let mut argument = json!({ "type": kind });
    let has_kind = |value: &&Value| match kind {
        "string" => value.is_string(),
        "integer" | "number" => value.is_number(),
        _ => false,
    };
    let choices: Vec<_> = items(schema.get("enum")).filter(has_kind).collect();
    let description = summary(
        if description.is_empty() { text(schema.get("description")) } else { description },
        if depth == 0 { 250 } else { 120 },
    );
    // A required value with only one possibility need not trouble the caller.
    let only_choice = choices.first().filter(|_| required && choices.len() == 1 && depth == 0);
    let details = [
        ("required", required.then_some(true.into())),
        ("description", (!description.is_empty()).then(|| description.into())),
        ("enum", (1..=100).contains(&choices.len()).then(|| json!(choices))),
        ("default", only_choice.map(|choice| json!(choice))),
        ("minimum", schema.get("minimum").as_number().map(|number| json!(number))),
        ("maximum", schema.get("maximum").as_number().map(|number| json!(number))),
        ("nullable", (schema.is_nullable() && kind != "file").then_some(true.into())),
        ("secret", (schema.get("format") == "password").then_some(true.into())),
    ];
    for (key, detail) in details.into_iter().filter_map(|(key, detail)| Some((key, detail?))) {
        argument[key] = detail;
    }
    if kind == "array" {
        let item = describe(&schema.item(), false, "", depth + 1, budget);
        argument["items"] =
            if item.as_object().is_some_and(|item| item.len() == 1) { item["type"].clone() } else { item };
    }
    if kind == "object" && depth < DEEPEST && !schema.is_open() {
        let mut properties = schema.properties();
        properties.retain(|_, property| property.get("readOnly") != true);
        if (1..=*budget).contains(&properties.len()) {
            *budget -= properties.len();
            let inner = |(name, property): (&&str, &Schema)| {
                (name.to_string(), describe(property, schema.requires(name), "", depth + 1, budget))
            };
            argument["properties"] = properties.iter().map(inner).collect();
        }
    }
    argument
}
