//! One `automaton serve` process.

use std::collections::BTreeMap;
use std::fs::File;
use std::path::Path;
use std::process::Stdio;

use tokio::io::{AsyncBufReadExt, BufReader};
use tokio::process::{Child, Command};

pub type Env = BTreeMap<String, String>;

/// The binary, with no setting from the developer's own shell.
pub fn automaton(env: &Env) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_automaton"));
    for (name, _) in std::env::vars()
        .filter(|(name, _)| name.starts_with("AUTOMATON_") || name.to_lowercase().ends_with("_proxy"))
    {
        command.env_remove(name);
    }
    command.envs(env).kill_on_drop(true);
    command
}

pub struct Process {
    pub child: Child,
    pub url: String,
    pub internal_url: String,
}

impl Process {
    /// Gives what it logged if it does not start.
    pub async fn start(service: Option<&str>, env: &Env, log: &Path) -> Result<Self, String> {
        let log_file = File::options().create(true).append(true).open(log).unwrap();
        let logged_before = log_file.metadata().unwrap().len() as usize;
        let mut child = automaton(env)
            .arg("serve")
            .args(service)
            .stdout(Stdio::piped())
            .stderr(log_file)
            .spawn()
            .unwrap();
        let mut lines = BufReader::new(child.stdout.take().unwrap()).lines();
        let mut internal_url = String::new();
        while let Some(line) = lines.next_line().await.unwrap() {
            let url = line.rsplit(' ').next().unwrap().to_owned();
            if line.contains("listening on") {
                tokio::spawn(async move { while let Ok(Some(_)) = lines.next_line().await {} });
                return Ok(Self { child, url, internal_url });
            }
            internal_url = url;
        }
        assert!(!child.wait().await.unwrap().success(), "it ended with no error");
        Err(std::fs::read_to_string(log).unwrap().split_off(logged_before))
    }
}
