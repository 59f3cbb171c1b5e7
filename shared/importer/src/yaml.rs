//! Writing a definition the way a person would: whatever fits on a line goes on one.

use std::fmt::Write;

use serde_json::Value;

const WIDTH: usize = 120;

pub fn write(definition: &Value) -> String {
    let mut text = String::new();
    block(&mut text, definition, 0);
    text
}

fn block(text: &mut String, map: &Value, indent: usize) {
    let is_empty = |key: &str, value: &Value| {
        ["arguments", "account_values"].contains(&key)
            && indent <= 4
            && value.as_object().is_some_and(|it| it.is_empty())
    };
    for (key, value) in crate::entries(map).filter(|(key, value)| !is_empty(key, value)) {
        let _ = write!(text, "{:indent$}{}:", "", scalar(key));
        let mut line = String::new();
        let fits = flow(&mut line, value, WIDTH.saturating_sub(indent + key.len() + 2));
        match value {
            Value::Object(fields)
                if !fields.is_empty()
                    && (!fits || indent == 0 || indent == 2 && fields.contains_key("description")) =>
            {
                text.push('\n');
                block(text, value, indent + 2);
            }
            Value::Array(items)
                if !fits && items.len() == 1 && items[0].as_object().is_some_and(|item| !item.is_empty()) =>
            {
                text.push('\n');
                let dash = text.len() + indent + 2;
                block(text, &items[0], indent + 4);
                text.replace_range(dash..=dash, "-");
            }
            _ => {
                text.push(' ');
                flow(text, value, usize::MAX);
                text.push('\n');
            }
        }
    }
}

/// Returns false, having stopped, once `text` is longer than `most`.
fn flow(text: &mut String, value: &Value, most: usize) -> bool {
    let (open, close, parts): (_, _, Vec<_>) = match value {
        Value::Object(fields) if !fields.is_empty() => {
            ("{ ", " }", fields.iter().map(|(key, value)| (Some(key), value)).collect())
        }
        Value::Array(items) => ("[", "]", items.iter().map(|item| (None, item)).collect()),
        single => {
            text.push_str(&single.as_str().map_or_else(|| single.to_string(), scalar));
            return text.len() <= most;
        }
    };
    text.push_str(open);
    for (index, (key, part)) in parts.into_iter().enumerate() {
        text.push_str(if index == 0 { "" } else { ", " });
        text.extend(key.map(|key| scalar(key) + ": "));
        if !flow(text, part, most) {
            return false;
        }
    }
    text.push_str(close);
    text.len() <= most
}

/// Bare where no YAML reader could take it for anything but this text.
fn scalar(text: &str) -> String {
    let keywords = ["null", "true", "false", "yes", "no", "on", "off", "y", "n", "nan", "inf", "infinity"];
    let is_bare = text.starts_with(|first: char| first.is_ascii_alphabetic())
        && !text.ends_with(' ')
        && text.bytes().all(|byte| byte.is_ascii_alphanumeric() || b" _-./()'".contains(&byte))
        && !keywords.iter().any(|keyword| keyword.eq_ignore_ascii_case(text));
    if is_bare {
        return text.to_owned();
    }
    let is_unprintable = |character: char| {
        character.is_control()
            || matches!(character, '\u{2028}' | '\u{2029}' | '\u{feff}' | '\u{fffe}' | '\u{ffff}')
    };
    let quoted = Value::from(text).to_string();
    match quoted.contains(is_unprintable) {
        true => quoted
            .chars()
            .map(|it| if is_unprintable(it) { format!("\\u{:04x}", it as u32) } else { it.into() })
            .collect(),
        false => quoted,
    }
}
