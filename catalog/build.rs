//! Converts the toolkits to JSON, which the server parses many times faster at each start.

use std::error::Error;
use std::fmt::Write;
use std::path::Path;
use std::{env, fs};

fn as_json(path: &Path) -> Result<String, Box<dyn Error>> {
    let options = serde_saphyr::options! {
        strict_booleans: true,
        budget: serde_saphyr::budget! { enforce_alias_anchor_ratio: false },
    };
    let yaml = if path.exists() { fs::read_to_string(path)? } else { "{}".into() };
    let value: serde_json::Value = serde_saphyr::from_str_with_options(&yaml, options)
        .map_err(|error| format!("{}: {error}", path.display()))?;
    Ok(value.to_string())
}

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed=toolkits");
    println!("cargo::rerun-if-changed=expansions");
    let mut paths =
        fs::read_dir("toolkits")?.map(|entry| Ok(entry?.path())).collect::<std::io::Result<Vec<_>>>()?;
    paths.retain(|path| path.extension().is_some_and(|extension| extension == "yaml"));
    paths.sort();
    let mut code = String::from("&[");
    for path in paths {
        let slug = path.file_stem().unwrap_or_default().display().to_string();
        let (definition, phrases) =
            (as_json(&path)?, as_json(Path::new(&format!("expansions/{slug}.yaml")))?);
        write!(
            code,
            "Bundled {{ slug: {slug:?}, definition_json: {definition:?}, phrases_json: {phrases:?} }},"
        )?;
    }
    Ok(fs::write(Path::new(&env::var("OUT_DIR")?).join("bundled.rs"), code + "]")?)
}
