//! An operation, as every dialect describes it.

use serde_json::Value;

#[derive(Default)]
pub struct Operation<'a> {
    pub id: String,
    pub summary: &'a str,
    pub description: &'a str,
    pub tags: Vec<&'a str>,
    pub method: String,
    /// With `{name}` placeholders.
    pub path: String,
    pub parameters: Vec<Parameter<'a>>,
    pub body: Option<Content<'a>>,
    pub reply: Option<Content<'a>>,
    pub has_link_header: bool,
    /// Why it cannot be called.
    pub obstacle: Option<String>,
}

pub struct Parameter<'a> {
    pub name: &'a str,
    /// `path`, `query`, `header`, `cookie`, or Swagger's `formData`.
    pub location: &'a str,
    pub required: bool,
    pub description: &'a str,
    pub schema: &'a Value,
    /// A list is sent as one value, with commas.
    pub joined: bool,
    /// It may be given more than once, though its schema is of one value.
    pub repeated: bool,
    /// In a path, its value may hold slashes.
    pub spans_segments: bool,
}

pub struct Content<'a> {
    pub media_type: &'a str,
    pub schema: &'a Value,
    pub required: bool,
}

pub fn is_json(media_type: &str) -> bool {
    media_type.contains("json") && !media_type.contains("ndjson") || media_type.starts_with("*/")
}

/// The media type that is easiest to work with.
pub fn best_media_type<'a>(offered: impl Iterator<Item = &'a str>) -> Option<&'a str> {
    offered.min_by_key(|media_type| match *media_type {
        "application/json" => 0,
        other if is_json(other) => 1,
        other if other.contains("form-urlencoded") => 2,
        other if other.contains("form-data") => 3,
        _ => 4,
    })
}
