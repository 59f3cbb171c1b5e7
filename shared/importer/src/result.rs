//! A reply's schema as result fields: as deep as it can go while staying lean.

use serde_json::{Map, Value, json};

use crate::schema::Schema;

const MOST_FIELDS: usize = 100;
const DEEPEST: usize = 4;
/// All that is kept of an object at the edge.
const NAMING_FIELDS: [&str; 10] =
    ["id", "gid", "sid", "key", "name", "login", "title", "email", "sha", "ref"];

pub fn shape(schema: &Schema) -> Value {
    let lean = (2..=DEEPEST).rev().find_map(|depth| within(schema, depth, &mut { MOST_FIELDS }).ok());
    lean.or_else(|| within(schema, 1, &mut { 100 * MOST_FIELDS }).ok())
        .flatten()
        .unwrap_or_else(|| "any".into())
}

struct TooMany;

/// `None` if nothing of it is kept.
fn within(schema: &Schema, depth: usize, budget: &mut usize) -> Result<Option<Value>, TooMany> {
    *budget = budget.checked_sub(1).ok_or(TooMany)?;
    match schema.kind() {
        scalar @ ("string" | "integer" | "number" | "boolean") => return Ok(Some(scalar.into())),
        "array" if schema.item().kind() == "array" => return Ok(Some("any".into())),
        "array" => return Ok(within(&schema.item(), depth, budget)?.map(|item| json!([item]))),
        _ => {}
    }
    let properties = schema.properties();
    if properties.is_empty() {
        return Ok(Some("any".into()));
    }
    let is_link = |name: &str| name.ends_with("_url");
    let has_many_links = properties.keys().filter(|name| is_link(name)).count() > 5;
    let mut fields = Map::new();
    for (name, property) in &properties {
        // Links to the API's own endpoints are of no use to a caller who has only tools.
        let is_api_link = has_many_links && is_link(name) && !["html_url", "web_url"].contains(name);
        let is_kept = if depth == 0 {
            NAMING_FIELDS.contains(name) && !["object", "array", "any"].contains(&property.kind())
        } else {
            !is_api_link
        };
        if is_kept && let Some(field) = within(property, depth.saturating_sub(1), budget)? {
            fields.insert(name.to_string(), field);
        }
    }
    Ok((!fields.is_empty()).then(|| fields.into()))
}
