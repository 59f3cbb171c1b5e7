//! What holds for every bundled toolkit.

#![allow(clippy::unwrap_used)]

use automaton_toolkit::Catalog;
use automaton_toolkit::lint::lint;
use serde_json::Value;

fn catalog() -> Catalog {
    Catalog::load(None, &|_| Ok(None)).unwrap()
}

/// Adds the places in a schema that a model vendor may reject.
fn find_rejected(schema: &Value, place: &str, found: &mut Vec<String>) {
    for keyword in ["anyOf", "oneOf", "allOf", "$ref"] {
        if schema.get(keyword).is_some() {
            found.push(format!("{place} has {keyword}"));
        }
    }
    if schema["type"] == "array" || schema["type"][0] == "array" {
        if schema["items"].get("type").is_none() {
            found.push(format!("{place} has items of no type"));
        }
        find_rejected(&schema["items"], &format!("{place}[]"), found);
    }
    for (name, property) in schema["properties"].as_object().into_iter().flatten() {
        find_rejected(property, &format!("{place}.{name}"), found);
    }
}

#[test]
fn every_definition_lints_clean_and_is_named_for_its_slug() {
    let catalog = catalog();
    for bundled in automaton_catalog::BUNDLED {
        let file = format!("{}/../../catalog/toolkits/{}.yaml", env!("CARGO_MANIFEST_DIR"), bundled.slug);
        let findings = lint(&std::fs::read_to_string(&file).unwrap()).unwrap();
        assert!(findings.is_empty(), "{file}: {findings:#?}");
        assert!(catalog.get(bundled.slug).is_some(), "{file}");
    }
}

#[test]
fn every_schema_is_an_object_whose_arrays_have_typed_items() {
    let mut rejected = Vec::new();
    for tool in catalog().tools() {
        let schema = tool.input_schema(true);
        assert_eq!(schema["type"], "object", "{}", tool.slug);
        assert_eq!(tool.output_schema()["type"], "object", "{}", tool.slug);
        find_rejected(&schema, &tool.slug, &mut rejected);
    }
    assert!(rejected.is_empty(), "{rejected:#?}");
}

#[test]
fn it_has_30_toolkits_800_tools_and_triggers_for_10() {
    let catalog = catalog();
    assert!(catalog.toolkits().count() >= 30);
    assert!(catalog.tools().count() >= 800);
    assert!(catalog.toolkits().filter(|toolkit| !toolkit.triggers.is_empty()).count() >= 10);
}

#[test]
fn every_toolkit_uses_https_says_how_it_was_checked_and_has_phrases() {
    let catalog = catalog();
    for toolkit in catalog.toolkits() {
        assert!(toolkit.base_url.to_string().starts_with("https://"), "{}", toolkit.slug);
        assert!(!toolkit.checked.is_empty(), "{}", toolkit.slug);
    }
    for tool in catalog.tools() {
        assert!(!tool.phrases.is_empty(), "{}", tool.slug);
    }
}
