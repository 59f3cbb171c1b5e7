//! Telling how an operation pages, from the names that APIs commonly use.

use serde_json::{Value, json};

use crate::operation::Operation;
use crate::schema::Schema;

/// Each cursor parameter, and where in a reply its next value may be.
const CURSORS: [(&str, &[&str]); 9] = [
    ("pageToken", &["nextPageToken"]),
    ("page_token", &["next_page_token"]),
    ("next_page_token", &["next_page_token"]),
    ("NextToken", &["NextToken"]),
    ("nextToken", &["nextToken"]),
    ("start_cursor", &["next_cursor"]),
    ("cursor", &["next_cursor", "nextCursor", "response_metadata.next_cursor", "meta.next_cursor"]),
    ("offset", &["next_page.offset"]),
    ("marker", &["next_marker"]),
];

/// The `paging` block, and the parameters that it takes over from the caller.
pub fn detect(operation: &Operation, reply: &Schema) -> Option<(Value, Vec<&'static str>)> {
    let parameter = |name: &str| {
        operation.parameters.iter().find(|it| it.name == name && it.location == "query" && !it.required)
    };
    let in_reply = |path: &str| {
        path.split('.')
            .try_fold(reply.properties(), |mut found, step| Some(found.swap_remove(step)?.properties()))
            .is_some()
    };
    for (param, places) in CURSORS.into_iter().filter(|(param, _)| parameter(param).is_some()) {
        if let Some(next) = places.iter().find(|path| in_reply(path)) {
            return Some((json!({ "style": "cursor", "param": param, "next": next }), vec![param]));
        }
    }
    if parameter("starting_after").is_some() && in_reply("has_more") && in_reply("data") {
        let paging =
            json!({ "style": "cursor", "param": "starting_after", "next": "data.-1.id", "more": "has_more" });
        return Some((paging, vec!["starting_after", "ending_before"]));
    }
    let carried: Vec<_> = ["page", "cursor", "after", "before", "PageToken", "Page"]
        .into_iter()
        .filter(|name| parameter(name).is_some())
        .collect();
    if !carried.is_empty() && (operation.has_link_header || in_reply("next_page_uri")) {
        let mut paging = json!({ "style": "link", "carry": carried });
        if !operation.has_link_header {
            paging["next"] = "next_page_uri".into();
        }
        // `after` and `before` are filters as often as they are cursors, so the caller keeps them.
        return Some((
            paging,
            carried.into_iter().filter(|name| !["after", "before"].contains(name)).collect(),
        ));
    }
    // Counting needs one list, and pages that are numbered from 1.
    let is_one_list = reply.kind() == "array"
        || reply.properties().values().filter(|property| property.kind() == "array").count() == 1;
    let counted =
        [("page", "page"), ("offset", "offset"), ("startAt", "offset")].into_iter().find(|(name, style)| {
            parameter(name).map(|it| Schema::new(reply.root, it.schema)).is_some_and(|schema| {
                let from_zero = schema.get("default") == 0 || schema.get("minimum") == 0;
                schema.kind() == "integer" && (*style == "offset" || !from_zero)
            })
        });
    counted
        .filter(|_| is_one_list)
        .map(|(param, style)| (json!({ "style": style, "param": param }), vec![param]))
}
