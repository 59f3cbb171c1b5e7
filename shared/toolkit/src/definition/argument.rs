//! A tool's arguments: their types, and where each goes in the request.

use std::fmt;

use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use indexmap::IndexMap;
use schemars::JsonSchema;
use serde::de::value::MapAccessDeserializer;
use serde::de::{IntoDeserializer, MapAccess, Visitor};
use serde::{Deserialize, Deserializer};
use serde_json::{Number, Value};

#[derive(Clone, Default, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Argument {
    #[serde(rename = "type")]
    pub kind: Kind,
    #[serde(default)]
    pub required: bool,
    #[serde(default)]
    pub description: String,
    #[serde(default, rename = "enum")]
    pub choices: Vec<Value>,
    pub minimum: Option<Number>,
    pub maximum: Option<Number>,
    pub format: Option<String>,
    pub default: Option<Value>,
    #[serde(default)]
    pub nullable: bool,
    #[serde(default, deserialize_with = "kind_or_argument")]
    #[schemars(with = "Option<Value>")]
    pub items: Option<Box<Argument>>,
    pub properties: Option<IndexMap<String, Argument>>,
    #[serde(rename = "in")]
    pub location: Option<Location>,
    #[serde(rename = "as")]
    pub wire_name: Option<String>,
    pub style: Option<ArrayStyle>,
    #[serde(default)]
    pub slashes: bool,
    #[serde(default)]
    pub root: bool,
    pub encode: Option<Transform>,
    #[serde(default)]
    pub secret: bool,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Kind {
    #[default]
    String,
    Integer,
    Number,
    Boolean,
    Array,
    Object,
    Any,
    File,
    Email,
}

#[derive(Clone, Copy, Debug, PartialEq, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Location {
    Query,
    Body,
    Header,
    /// It is not sent by itself: a template or a built-in executor uses it.
    Nowhere,
}

#[derive(Clone, Copy, Default, PartialEq, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum ArrayStyle {
    #[default]
    Repeat,
    Comma,
    Brackets,
    Indexed,
}

#[derive(Clone, Copy, PartialEq, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Transform {
    Base64,
    /// These three are for a quoted string in the provider's query language.
    SingleQuoted,
    DoubleQuoted,
    Odata,
}

impl Transform {
    pub fn apply(self, text: &str) -> String {
        match self {
            Self::Base64 => BASE64_STANDARD.encode(text),
            Self::SingleQuoted => text.replace('\\', r"\\").replace('\'', r"\'"),
            Self::DoubleQuoted => text.replace('\\', r"\\").replace('"', r#"\""#),
            Self::Odata => text.replace('\'', "''"),
        }
    }
}

impl Argument {
    /// The fields of an object, a file or an email.
    pub fn fields(&self) -> Option<&IndexMap<String, Self>> {
        use std::sync::LazyLock;
        static BUILT_IN: LazyLock<IndexMap<String, IndexMap<String, Argument>>> = LazyLock::new(|| {
            crate::from_yaml(include_str!("built_in_types.yaml")).expect("the built-in types parse")
        });
        match self.kind {
            Kind::File => BUILT_IN.get("file"),
            Kind::Email => BUILT_IN.get("email"),
            _ => self.properties.as_ref(),
        }
    }
}

/// An untagged enum would do this too, but would lose the place and cause of a mistake.
fn kind_or_argument<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Option<Box<Argument>>, D::Error> {
    struct Items;

    impl<'de> Visitor<'de> for Items {
        type Value = Argument;

        fn expecting(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
            formatter.write_str("a type, or an argument")
        }

        fn visit_str<E: serde::de::Error>(self, kind: &str) -> Result<Argument, E> {
            Kind::deserialize(kind.into_deserializer()).map(|kind| Argument { kind, ..Argument::default() })
        }

        fn visit_map<A: MapAccess<'de>>(self, map: A) -> Result<Argument, A::Error> {
            Argument::deserialize(MapAccessDeserializer::new(map))
        }
    }

    deserializer.deserialize_any(Items).map(|items| Some(Box::new(items)))
}
