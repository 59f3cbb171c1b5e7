//! The bundled toolkits, embedded so that the binary runs from any folder.

pub struct Bundled {
    pub slug: &'static str,
    pub definition_json: &'static str,
    pub phrases_json: &'static str,
}

pub static BUNDLED: &[Bundled] = include!(concat!(env!("OUT_DIR"), "/bundled.rs"));
