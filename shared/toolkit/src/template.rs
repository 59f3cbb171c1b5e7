//! Text with `{{params.name}}` and `{{account.name}}` placeholders. What fills one is never read as a template.

use std::fmt;
use std::str::FromStr;

use schemars::JsonSchema;
use serde::Deserialize;
use serde_json::Value;

use crate::{AccountValues, Invalid, invalid};

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Hole {
    Param(String),
    Account(String),
}

#[derive(Clone, Debug)]
pub(crate) enum Part {
    Text(String),
    Hole(Hole),
}

#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(try_from = "String")]
#[schemars(with = "String")]
pub struct Template {
    pub(crate) parts: Vec<Part>,
}

impl FromStr for Template {
    type Err = Invalid;

    fn from_str(text: &str) -> Result<Self, Invalid> {
        let (mut parts, mut rest) = (Vec::new(), text);
        while let Some((before, after)) = rest.split_once("{{") {
            let (inside, after) =
                after.split_once("}}").ok_or_else(|| invalid!("{text:?} has {{{{ without }}}}"))?;
            let hole = match inside.trim().split_once('.') {
                Some(("params", name)) => Hole::Param(name.to_owned()),
                Some(("account", name)) => Hole::Account(name.to_owned()),
                _ => return Err(invalid!("the placeholder {inside:?} must be params.NAME or account.NAME")),
            };
            parts.extend((!before.is_empty()).then(|| Part::Text(before.to_owned())));
            parts.push(Part::Hole(hole));
            rest = after;
        }
        parts.extend((!rest.is_empty()).then(|| Part::Text(rest.to_owned())));
        Ok(Self { parts })
    }
}

impl TryFrom<String> for Template {
    type Error = Invalid;

    fn try_from(text: String) -> Result<Self, Invalid> {
        text.parse()
    }
}

impl fmt::Display for Template {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        self.parts.iter().try_for_each(|part| match part {
            Part::Text(text) => formatter.write_str(text),
            Part::Hole(Hole::Param(name)) => write!(formatter, "{{{{params.{name}}}}}"),
            Part::Hole(Hole::Account(name)) => write!(formatter, "{{{{account.{name}}}}}"),
        })
    }
}

impl Template {
    pub(crate) fn holes(&self) -> impl Iterator<Item = &Hole> {
        self.parts.iter().filter_map(|part| match part {
            Part::Hole(hole) => Some(hole),
            Part::Text(_) => None,
        })
    }

    pub(crate) fn has_fixed_host(&self) -> bool {
        match self.parts.as_slice() {
            [Part::Text(start), rest @ ..] => rest.is_empty() || start.matches('/').count() >= 3,
            _ => false,
        }
    }

    /// `None` if any placeholder has no value.
    pub(crate) fn fill(&self, value_of: &impl Fn(&Hole) -> Option<Value>) -> Option<String> {
        self.parts.iter().try_fold(String::new(), |text, part| match part {
            Part::Text(fixed) => Some(text + fixed),
            Part::Hole(hole) => Some(text + &plain(&value_of(hole)?)),
        })
    }

    /// Fills a template that holds only an account's values, such as a base URL.
    pub fn for_account(&self, account: &AccountValues) -> Result<String, Invalid> {
        let value_of = |hole: &Hole| match hole {
            Hole::Account(name) => account.get(name).map(|value| value.as_str().into()),
            Hole::Param(_) => None,
        };
        self.fill(&value_of).ok_or_else(|| invalid!("the account lacks a value that {self} needs"))
    }
}

/// A value as it appears in a URL, a form or a header: a string without quotes, anything else as JSON.
pub(crate) fn plain(value: &Value) -> std::borrow::Cow<'_, str> {
    match value {
        Value::String(text) => text.into(),
        other => other.to_string().into(),
    }
}

/// Fills the strings of a JSON template. An entry with nothing to fill it is left out, and so is a
/// list or an object that lost all of its placeholders that way.
pub(crate) fn fill_json(template: &Value, value_of: &impl Fn(&Hole) -> Option<Value>) -> Option<Value> {
    let nested = |value: &Value| {
        let mut holes = Vec::new();
        let _ = holes_in(value, &mut holes);
        (holes.is_empty() || holes.iter().any(|hole| value_of(hole).is_some()))
            .then(|| fill_json(value, value_of))?
    };
    match template {
        Value::String(text) => {
            let template: Template = text.parse().ok()?;
            match template.parts.as_slice() {
                [Part::Hole(hole)] => value_of(hole),
                _ => template.fill(value_of).map(Value::String),
            }
        }
        Value::Array(items) => Some(items.iter().filter_map(nested).collect()),
        Value::Object(fields) => {
            Some(fields.iter().filter_map(|(key, value)| Some((key.clone(), nested(value)?))).collect())
        }
        fixed => Some(fixed.clone()),
    }
}

pub(crate) fn holes_in(template: &Value, holes: &mut Vec<Hole>) -> Result<(), Invalid> {
    match template {
        Value::String(text) => holes.extend(text.parse::<Template>()?.holes().cloned()),
        Value::Array(items) => items.iter().try_for_each(|item| holes_in(item, holes))?,
        Value::Object(fields) => fields.values().try_for_each(|field| holes_in(field, holes))?,
        _ => {}
    }
    Ok(())
}
