//! What the server and the command line both read from the environment.

use std::path::PathBuf;
use std::{env, fs};

use automaton_rpc::fields::pasted;
use automaton_toolkit::Invalid;

pub const DEFAULT_LISTEN: &str = "127.0.0.1:7420";

/// A variable's value, or what is in the file that `<name>_FILE` names. Empty means unset.
pub fn setting(name: &str) -> Result<Option<String>, Invalid> {
    let variable = |name: &str| env::var(name).ok().filter(|value| !value.is_empty());
    let text = match (variable(name), variable(&format!("{name}_FILE"))) {
        (Some(_), Some(_)) => return Err(Invalid(format!("{name} and {name}_FILE are both set; keep one"))),
        (None, Some(path)) => fs::read_to_string(&path)
            .map_err(|error| Invalid(format!("{name}_FILE: cannot read {path}: {error}")))?,
        (value, None) => value.unwrap_or_default(),
    };
    Ok(Some(pasted(&text).to_owned()).filter(|text| !text.is_empty()))
}

fn folder(variable: &str, base: Option<PathBuf>, within: &str) -> PathBuf {
    env::var_os(variable)
        .filter(|path| !path.is_empty())
        .map_or_else(|| base.unwrap_or_default().join("automaton").join(within), Into::into)
}

// Only on Linux do the two base folders differ. Elsewhere, a name of its own keeps each apart.
pub fn data_dir() -> PathBuf {
    folder("AUTOMATON_DATA_DIR", dirs::data_local_dir(), if cfg!(target_os = "linux") { "" } else { "data" })
}

pub fn keys_dir() -> PathBuf {
    folder(
        "AUTOMATON_KEYS_DIR",
        dirs::config_local_dir(),
        if cfg!(target_os = "linux") { "" } else { "keys" },
    )
}

pub fn cache_dir() -> PathBuf {
    folder("AUTOMATON_CACHE_DIR", dirs::cache_dir(), "")
}

pub fn is_loopback(url: &url::Url) -> bool {
    match url.host() {
        Some(url::Host::Domain(name)) => name == "localhost",
        Some(url::Host::Ipv4(address)) => address.is_loopback(),
        Some(url::Host::Ipv6(address)) => address.is_loopback(),
        None => false,
    }
}
