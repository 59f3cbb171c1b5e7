//! Cutting a result to fit a context window. It stays well formed, lists are cut between items, and
//! every cut is reported with the place to go on from.

use indexmap::IndexMap;
use serde::Serialize;
use serde_json::Value;
use serde_json::value::RawValue;

use crate::{Invalid, invalid};

/// A share smaller than this would say nothing.
const LEAST_SHARE: usize = 64;

#[derive(Debug, PartialEq, Serialize)]
pub struct Cut {
    /// A JSON Pointer into the whole result.
    pub path: String,
    /// Counted in items, fields or characters.
    pub next_offset: usize,
    pub total: usize,
}

#[derive(Default)]
pub struct Fitted {
    pub json: String,
    pub cuts: Vec<Cut>,
}

/// The value at `pointer` in `json`, from `offset` on, in about `budget` bytes. It always makes progress.
pub fn fit(json: &str, pointer: &str, offset: usize, budget: usize) -> Result<Fitted, Invalid> {
    let mut found = Some(json);
    for step in pointer.split('/').skip(1) {
        found = found.and_then(|json| crate::path::child(json, &step.replace("~1", "/").replace("~0", "~")));
    }
    let found = found.filter(|_| pointer.is_empty() || pointer.starts_with('/'));
    let mut fitted = Fitted::default();
    fitted.write(
        found.ok_or_else(|| invalid!("the result has nothing at that path"))?,
        pointer,
        offset,
        budget,
    );
    Ok(fitted)
}

impl Fitted {
    fn write(&mut self, json: &str, path: &str, offset: usize, budget: usize) {
        let too_deep = path.matches('/').count() > crate::MAX_DEPTH;
        let reached = match json.as_bytes().first() {
            _ if offset == 0 && (json.len() <= budget || too_deep) => None,
            Some(b'"') => {
                serde_json::from_str::<String>(json).ok().map(|text| self.text(&text, offset, budget))
            }
            Some(b'[') => {
                serde_json::from_str::<Vec<_>>(json).ok().map(|items| self.list(&items, path, offset, budget))
            }
            Some(b'{') => {
                serde_json::from_str(json).ok().map(|fields| self.object(&fields, path, offset, budget))
            }
            _ => None,
        };
        match reached {
            Some((next_offset, total)) if next_offset < total => {
                self.cuts.push(Cut { path: path.to_owned(), next_offset, total })
            }
            Some(_) => {}
            None => self.json.push_str(json),
        }
    }

    fn text(&mut self, text: &str, offset: usize, budget: usize) -> (usize, usize) {
        let escaped_length = |character: char| match character {
            '"' | '\\' | '\n' | '\r' | '\t' => 2,
            '\0'..='\x1f' => 6,
            other => other.len_utf8(),
        };
        let mut spent = 2;
        let fitting = text.chars().skip(offset).take_while(|character| {
            spent += escaped_length(*character);
            spent <= budget
        });
        let (fitting, total) = (fitting.count(), text.chars().count());
        // Whole groups of four keep each piece of base64 decodable.
        let count = if offset + fitting >= total { fitting } else { (fitting - fitting % 4).max(4) };
        self.json
            .push_str(&Value::from(text.chars().skip(offset).take(count).collect::<String>()).to_string());
        (offset + count, total)
    }

    fn list(&mut self, items: &[&RawValue], path: &str, offset: usize, budget: usize) -> (usize, usize) {
        let (start, mut next) = (self.json.len(), offset);
        self.json.push('[');
        for item in items.iter().skip(offset) {
            if next == offset {
                self.write(item.get(), &format!("{path}/{next}"), 0, budget.saturating_sub(2));
            } else if self.json.len() - start + item.get().len() + 2 <= budget {
                self.json.extend([",", item.get()]);
            } else {
                break;
            }
            next += 1;
        }
        self.json.push(']');
        (next, items.len())
    }

    /// Small fields stay whole, and the large ones share what is left.
    fn object(
        &mut self,
        fields: &IndexMap<String, &RawValue>,
        path: &str,
        offset: usize,
        budget: usize,
    ) -> (usize, usize) {
        let (mut kept, mut least, mut left) = (Vec::new(), 2, budget.saturating_sub(2));
        for (name, value) in fields.iter().skip(offset) {
            let (key, size) = (Value::from(name.as_str()).to_string(), value.get().len());
            // A field that must be cut costs an entry in the report as well.
            least += key.len() + 2 + size.min(LEAST_SHARE * 4);
            if least > budget && !kept.is_empty() {
                break;
            }
            left = left.saturating_sub(key.len() + 2);
            kept.push((name, key, value.get()));
        }
        let mut sizes: Vec<_> = kept.iter().map(|field| field.2.len()).collect();
        sizes.sort_unstable();
        let mut share = left;
        for (index, size) in sizes.iter().enumerate() {
            share = left / (sizes.len() - index);
            if *size > share {
                break;
            }
            left -= size;
        }
        self.json.push('{');
        for (index, (name, key, value)) in kept.iter().enumerate() {
            self.json.extend([if index == 0 { "" } else { "," }, key, ":"]);
            let path = format!("{path}/{}", name.replace('~', "~0").replace('/', "~1"));
            self.write(value, &path, 0, share.max(LEAST_SHARE));
        }
        self.json.push('}');
        (offset + kept.len(), fields.len())
    }
}
