//! Looking through references and combinations in a JSON Schema. Cycles end, and nothing is fetched.

use indexmap::IndexMap;
use percent_encoding::percent_decode_str;
use serde_json::Value;

use crate::{entries, items, text};

const MOST_HOPS: usize = 32;
const MOST_PARTS: usize = 64;

/// What a `$ref` points to, or the value itself. `Err` says why it cannot be had.
pub fn follow<'a>(root: &'a Value, mut value: &'a Value) -> Result<&'a Value, String> {
    for _ in 0..MOST_HOPS {
        let Some(reference) = value["$ref"].as_str() else { return Ok(value) };
        value = match reference.strip_prefix('#') {
            Some(pointer) => root
                .pointer(&percent_decode_str(pointer).decode_utf8_lossy())
                .ok_or_else(|| format!("{reference} points to nothing"))?,
            // Discovery documents refer to schemas by name.
            None => root["schemas"]
                .get(reference)
                .ok_or_else(|| format!("{reference} is in another file, which is never fetched"))?,
        };
    }
    Err("its references go round in a circle".into())
}

/// A schema, with all that it includes (`allOf`) or may be (`oneOf`, `anyOf`) laid side by side.
pub struct Schema<'a> {
    pub root: &'a Value,
    /// Each part, and whether it always applies.
    parts: Vec<(&'a Value, bool)>,
}

impl<'a> Schema<'a> {
    pub fn new(root: &'a Value, value: &'a Value) -> Self {
        let mut schema = Self { root, parts: Vec::new() };
        schema.add(value, true);
        schema
    }

    fn add(&mut self, value: &'a Value, always: bool) {
        if self.parts.len() >= MOST_PARTS || self.parts.iter().any(|(part, _)| std::ptr::eq(*part, value)) {
            return;
        }
        self.parts.push((value, always));
        if let Ok(target) = follow(self.root, value) {
            self.add(target, always);
        }
        items(&value["allOf"]).for_each(|part| self.add(part, always));
        // Stripe lets an empty string stand for "unset" beside the real type.
        let is_real = |choice: &&Value| choice["type"] != "null" && choice["enum"] != serde_json::json!([""]);
        let choices = items(&value["oneOf"]).chain(items(&value["anyOf"])).filter(is_real);
        let is_only = choices.clone().count() == 1;
        choices.for_each(|choice| self.add(choice, always && is_only));
    }

    /// A keyword that always applies.
    pub fn get(&self, keyword: &str) -> &'a Value {
        self.parts
            .iter()
            .find_map(|(part, always)| part.get(keyword).filter(|_| *always))
            .unwrap_or(&Value::Null)
    }

    /// Its one type, or `any`.
    pub fn kind(&self) -> &'a str {
        let kinds_of = |part: &'a Value| {
            let implied = [("properties", "object"), ("items", "array")]
                .into_iter()
                .find(|(keyword, _)| part.get(keyword).is_some());
            let stated = part["type"].as_str().into_iter().chain(items(&part["type"]).map(text));
            stated.chain(implied.filter(|_| part["type"].is_null()).map(|(_, kind)| kind))
        };
        let mut kinds = self.parts.iter().flat_map(|(part, _)| kinds_of(part)).filter(|kind| *kind != "null");
        let known = ["string", "integer", "number", "boolean", "array", "object", "file"];
        let first = kinds.next().filter(|first| kinds.all(|other| other.eq_ignore_ascii_case(first)));
        known
            .into_iter()
            .find(|known| first.is_some_and(|first| first.eq_ignore_ascii_case(known)))
            .unwrap_or("any")
    }

    pub fn is_binary(&self) -> bool {
        self.kind() == "file" || self.get("format") == "binary"
    }

    pub fn is_nullable(&self) -> bool {
        let says_null = |part: &Value| {
            let choices = items(&part["oneOf"]).chain(items(&part["anyOf"])).map(|choice| &choice["type"]);
            part["nullable"] == true || items(&part["type"]).chain(choices).any(|kind| kind == "null")
        };
        self.parts.iter().any(|(part, _)| says_null(part))
    }

    pub fn item(&self) -> Self {
        let mut item = Self { root: self.root, parts: Vec::new() };
        self.parts
            .iter()
            .filter_map(|(part, always)| Some((part.get("items")?, *always)))
            .for_each(|(items, always)| item.add(items, always));
        item
    }

    /// A property that several choices have is described by all of them.
    pub fn properties(&self) -> IndexMap<&'a str, Self> {
        let mut properties: IndexMap<_, Vec<_>> = IndexMap::new();
        for (part, always) in &self.parts {
            entries(&part["properties"]).for_each(|(name, property)| {
                properties.entry(name.as_str()).or_default().push((property, *always))
            });
        }
        let merge = |descriptions: Vec<(&'a Value, bool)>| {
            let mut schema = Self { root: self.root, parts: Vec::new() };
            descriptions
                .iter()
                .for_each(|(property, always)| schema.add(property, *always || descriptions.len() == 1));
            schema
        };
        properties.into_iter().map(|(name, descriptions)| (name, merge(descriptions))).collect()
    }

    pub fn requires(&self, name: &str) -> bool {
        self.parts
            .iter()
            .any(|(part, always)| *always && items(&part["required"]).any(|required| required == name))
    }

    /// It says outright that it takes other keys than its properties.
    pub fn is_open(&self) -> bool {
        self.parts
            .iter()
            .any(|(part, _)| part["additionalProperties"] == true || part["additionalProperties"].is_object())
    }
}
