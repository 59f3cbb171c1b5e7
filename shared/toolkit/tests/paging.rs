//! Each paging style reaches every item and then stops, and a token changes nothing but the page.

#![allow(clippy::unwrap_used)]

use automaton_toolkit::{AccountValues, Invalid, Reply, Request, Toolkit};
use base64::Engine;
use base64::prelude::BASE64_URL_SAFE_NO_PAD;
use http::{HeaderMap, StatusCode};
use serde_json::{Value, json};

const TOTAL: usize = 75;
const PAGE: usize = 30;
const LISTS: &str = r#"
slug: lists
base_url: https://api.lists.example
auth: { none: true }
tools:
  link:
    <<: &list
      description: Lists numbers.
      request: GET /numbers
      arguments: { kind: { type: string } }
      select: data
      result: [integer]
    paging: { style: link, carry: [from] }
  link_in_body: { <<: *list, paging: { style: link, carry: [from], next: "@odata.nextLink" } }
  cursor: { <<: *list, paging: { style: cursor, param: from, next: meta.next } }
  last_item: { <<: *list, paging: { style: cursor, param: from, next: data.-1, more: has_more } }
  offset: { <<: *list, paging: { style: offset, param: from, total: total } }
  offset_to_empty: { <<: *list, paging: { style: offset, param: from } }
  page: { <<: *list, paging: { style: page, param: page, total: pages } }
  page_to_flag: { <<: *list, paging: { style: page, param: page, last: is_last } }
  posted: { <<: *list, request: POST /numbers, paging: { style: cursor, param: paging.from, in: body, next: meta.next } }
  graphql: { <<: *list, request: POST /graphql, graphql: "{ numbers }", paging: { style: cursor, param: from, next: meta.next } }
"#;

/// The numbers 1 to 75 by 30, with every style's signs of what follows.
fn provider(request: &Request) -> Reply {
    let sent: Value = request.body.as_ref().map_or(Value::Null, |body| serde_json::from_slice(body).unwrap());
    let number = |name: &str| {
        let in_query = request.url.query_pairs().find(|pair| pair.0 == name).map(|pair| pair.1.into_owned());
        let in_body = sent["paging"][name].as_str().or(sent["variables"][name].as_str()).map(str::to_owned);
        in_query.or(in_body).map(|text| text.parse::<usize>().unwrap())
    };
    let from = number("from").or(number("page").map(|page| (page - 1) * PAGE)).unwrap_or(0);
    let (data, next): (Vec<usize>, usize) = ((1..=TOTAL).skip(from).take(PAGE).collect(), from + PAGE);
    let more = next < TOTAL;
    let link = more.then(|| format!("https://other.example/elsewhere?kind=changed&from={next}"));
    let cursor = if more { next.to_string() } else { String::new() };
    let body = json!({
        "data": data, "total": TOTAL, "pages": 3, "has_more": more, "is_last": !more,
        "meta": { "next": cursor }, "@odata.nextLink": link,
    });
    let mut headers = HeaderMap::new();
    if let Some(link) = link {
        let both = format!("<https://other.example/?from=0>; rel=\"first\", <{link}>; rel=\"next\"");
        headers.insert("link", both.parse().unwrap());
    }
    Reply { status: StatusCode::OK, headers, body: body.to_string().into() }
}

fn call(tool: &str, arguments: &Value) -> Result<(Request, Value), Invalid> {
    let toolkit = Toolkit::parse(LISTS).unwrap();
    let tool = &toolkit.tools[tool];
    let arguments = tool.check_json(&arguments.to_string())?;
    let request = toolkit.request(tool, &arguments, &AccountValues::new())?;
    let result = serde_json::from_str(&tool.read_result(&arguments, &provider(&request))).unwrap();
    Ok((request, result))
}

/// Follows the tokens to the end, checks that every item came once, and gives the requests.
fn walk(tool: &str) -> Vec<Request> {
    let (mut arguments, mut items, mut requests) = (json!({ "kind": "odd" }), Vec::new(), Vec::new());
    loop {
        let (request, result) = call(tool, &arguments).unwrap();
        items.extend(result["items"].as_array().unwrap().iter().map(|item| item.as_u64().unwrap() as usize));
        requests.push(request);
        assert!(requests.len() < 10, "{tool} never ends");
        match result.get("next_page_token") {
            Some(token) => arguments["page_token"] = token.clone(),
            None => break,
        }
    }
    assert_eq!(items, (1..=TOTAL).collect::<Vec<_>>(), "{tool}");
    requests
}

fn queries(tool: &str) -> Vec<String> {
    let query = |request: &Request| {
        request.url.as_str().strip_prefix("https://api.lists.example/numbers?").unwrap().to_owned()
    };
    walk(tool).iter().map(query).collect()
}

#[test]
fn a_link_gives_only_its_carried_parameters() {
    for tool in ["link", "link_in_body"] {
        assert_eq!(queries(tool), ["kind=odd", "kind=odd&from=30", "kind=odd&from=60"]);
    }
}

#[test]
fn a_cursor_ends_when_it_is_empty_or_a_flag_says_so() {
    for tool in ["cursor", "last_item"] {
        assert_eq!(queries(tool), ["kind=odd", "kind=odd&from=30", "kind=odd&from=60"]);
    }
}

#[test]
fn a_cursor_can_travel_in_the_body_or_as_a_variable() {
    let last_body = |tool: &str| -> Value {
        let request = walk(tool).pop().unwrap();
        assert_eq!(request.url.query(), None);
        serde_json::from_slice(&request.body.unwrap()).unwrap()
    };
    assert_eq!(last_body("posted"), json!({ "kind": "odd", "paging": { "from": "60" } }));
    assert_eq!(last_body("graphql")["variables"], json!({ "kind": "odd", "from": "60" }));
}

#[test]
fn an_offset_ends_at_the_total_or_at_an_empty_page() {
    assert_eq!(queries("offset"), ["kind=odd", "kind=odd&from=30", "kind=odd&from=60"]);
    assert_eq!(
        queries("offset_to_empty"),
        ["kind=odd", "kind=odd&from=30", "kind=odd&from=60", "kind=odd&from=75"]
    );
}

#[test]
fn pages_count_from_one_and_end_at_their_number_or_a_flag() {
    for tool in ["page", "page_to_flag"] {
        assert_eq!(queries(tool), ["kind=odd", "kind=odd&page=2", "kind=odd&page=3"]);
    }
}

#[test]
fn a_token_works_only_for_the_call_that_it_came_from() {
    let token = call("cursor", &json!({ "kind": "odd" })).unwrap().1["next_page_token"].clone();
    for (tool, kind) in [("cursor", "even"), ("offset", "odd")] {
        let Invalid(message) = call(tool, &json!({ "kind": kind, "page_token": token })).unwrap_err();
        assert!(message.contains("belongs to a call with other arguments"), "{message}");
    }
}

#[test]
fn an_edited_token_cannot_set_another_parameter() {
    let (_, first) = call("cursor", &json!({})).unwrap();
    let decoded = BASE64_URL_SAFE_NO_PAD.decode(first["next_page_token"].as_str().unwrap()).unwrap();
    let edited = String::from_utf8(decoded).unwrap().replace("from", "kind");
    for token in [BASE64_URL_SAFE_NO_PAD.encode(edited), "2".to_owned(), "https://other.example/".to_owned()]
    {
        let Invalid(message) = call("cursor", &json!({ "page_token": token })).unwrap_err();
        assert_eq!(message, "page_token is not one that this tool returned");
    }
}

#[test]
fn an_empty_token_means_the_first_page() {
    for token in [json!(""), Value::Null] {
        assert_eq!(call("cursor", &json!({ "page_token": token })).unwrap().1["items"][0], 1);
    }
}
