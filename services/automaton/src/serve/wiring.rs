//! Which services run in this process, and how each reaches the others.

use std::sync::Arc;
use std::time::Duration;

use anyhow::{Context as _, anyhow, bail};
use automaton_authority::random_token;
use automaton_db::Location;
use automaton_egress::Egress;
use automaton_rpc::{Context, Endpoints, Peer, Peers, Tasks, Transport};
use automaton_toolkit::Catalog;
use automaton_tools::search;
use tonic::service::Routes;
use tonic::transport::Endpoint;
use url::Url;

use super::settings::{Service, Settings};
use crate::environment::{self, setting};

const SHORTEST_SECRET: usize = 16;

/// Settings that have all been checked. Making one changes nothing.
pub struct Plan {
    location: Location,
    catalog: Catalog,
    egress: Arc<Egress>,
    search: search::Settings,
    tools_token: Option<String>,
    triggers_token: Option<String>,
    operator_key: Option<String>,
}

/// Gathers every problem, so that one run reports them all.
#[derive(Default)]
struct Problems(Vec<String>);

impl Problems {
    fn check<T>(&mut self, result: anyhow::Result<T>) -> Option<T> {
        result.inspect_err(|error| self.0.push(format!("{error:#}"))).ok()
    }
}

fn secret(name: &str, required: bool) -> anyhow::Result<Option<String>> {
    match setting(name)? {
        Some(secret)
            if secret.len() >= SHORTEST_SECRET && secret.bytes().all(|byte| byte.is_ascii_graphic()) =>
        {
            Ok(Some(secret))
        }
        None if !required => Ok(None),
        _ => bail!(
            "{name} must be set to at least {SHORTEST_SECRET} characters with no spaces; make one with `openssl rand -hex 32`"
        ),
    }
}

fn github_app() -> anyhow::Result<Option<(String, secrecy::SecretString)>> {
    match (setting("AUTOMATON_GITHUB_APP_ID")?, setting("AUTOMATON_GITHUB_APP_PRIVATE_KEY")?) {
        (Some(id), Some(key)) => Ok(Some((id, key.into()))),
        (None, None) => Ok(None),
        _ => bail!("AUTOMATON_GITHUB_APP_ID and AUTOMATON_GITHUB_APP_PRIVATE_KEY must be set together"),
    }
}

fn location(settings: &Settings) -> anyhow::Result<Location> {
    const EXAMPLE: &str = "such as postgres://automaton:password@db/automaton";
    match setting("AUTOMATON_DATABASE_URL")? {
        Some(url) if url.starts_with("postgres://") || url.starts_with("postgresql://") => {
            Ok(Location::Postgres(url))
        }
        Some(_) => bail!("AUTOMATON_DATABASE_URL must be a URL {EXAMPLE}"),
        None if settings.service.is_some() => {
            bail!("a service that runs alone needs AUTOMATON_DATABASE_URL, {EXAMPLE}")
        }
        None => Ok(Location::Folder(settings.data_dir.clone().unwrap_or_else(environment::data_dir))),
    }
}

impl Plan {
    pub fn check(settings: &Settings) -> anyhow::Result<Self> {
        let mut problems = Problems::default();
        let runs_alone =
            |services: &[Service]| settings.service.is_some_and(|service| services.contains(&service));
        let mut token = |name, required| match settings.service {
            None => Some(random_token()),
            Some(_) => problems.check(secret(name, required)).flatten(),
        };
        let tools_token = token("AUTOMATON_TOOLS_TOKEN", runs_alone(&[Service::Connections, Service::Tools]));
        let triggers_token = token("AUTOMATON_TRIGGERS_TOKEN", runs_alone(&[Service::Triggers]));
        let rules = [
            (
                tools_token.is_some() && tools_token == triggers_token,
                "AUTOMATON_TOOLS_TOKEN and AUTOMATON_TRIGGERS_TOKEN must differ",
            ),
            (
                runs_alone(&[Service::Tools, Service::Triggers]) && settings.connections_url.is_none(),
                "AUTOMATON_CONNECTIONS_URL must be set, such as http://connections:7421",
            ),
            (
                runs_alone(&[Service::Triggers]) && settings.tools_url.is_none(),
                "AUTOMATON_TOOLS_URL must be set, such as http://tools:7421",
            ),
            (
                runs_alone(&[Service::Connections]) && matches!(setting("AUTOMATON_MASTER_KEY"), Ok(None)),
                "AUTOMATON_MASTER_KEY must be set; make one with `openssl rand -base64 32`",
            ),
        ];
        problems
            .0
            .extend(rules.into_iter().filter(|(broken, _)| *broken).map(|(_, problem)| problem.to_owned()));
        let operator_key = problems.check(secret("AUTOMATON_OPERATOR_KEY", false)).flatten();
        let (location, catalog) =
            (problems.check(location(settings)), problems.check(settings.catalog.load()));
        let (egress, search) =
            (problems.check(settings.egress.build()), problems.check(settings.search.build()));
        let plan = || {
            Some(Self {
                location: location?,
                catalog: catalog?,
                egress: egress?,
                search: search?,
                tools_token,
                triggers_token,
                operator_key,
            })
        };
        plan().filter(|_| problems.0.is_empty()).ok_or_else(|| anyhow!(problems.0.join("\n       ")))
    }

    /// Gives what to serve on the public port and, for a service that runs alone, on the internal one.
    pub async fn start(
        self,
        settings: &Settings,
        public_url: String,
        tasks: Tasks,
    ) -> anyhow::Result<(Endpoints, Option<Routes>)> {
        let context = Context {
            location: self.location,
            catalog: Arc::new(self.catalog),
            egress: self.egress,
            public_url,
            tasks,
        };
        let runs = |service| settings.service.is_none_or(|only| only == service);
        let (tools_token, triggers_token) = (self.tools_token.as_deref(), self.triggers_token.as_deref());
        let (mut public, mut connections, mut tools) = (Endpoints::default(), None, None);

        if runs(Service::Connections) {
            let own = automaton_connections::Settings {
                keys_dir: settings.keys_dir.clone().unwrap_or_else(environment::keys_dir),
                master_keys: setting("AUTOMATON_MASTER_KEY")?.map(Into::into),
                vault_token: setting("AUTOMATON_VAULT_TOKEN")?.map(Into::into),
                operator_key: self.operator_key.map(Into::into),
                github_app: github_app()?,
                link_lifetime: settings.link_lifetime,
                peers: Peers::default().with(Peer::Tools, tools_token).with(Peer::Triggers, triggers_token),
            };
            connections = Some(
                automaton_connections::start(context.clone(), own, &mut public)
                    .await
                    .context("connections cannot start")?,
            );
        }
        if runs(Service::Tools) {
            let own = automaton_tools::Settings {
                connections: transport(&connections, &settings.connections_url, tools_token)?,
                peers: Peers::default().with(Peer::Triggers, triggers_token),
                search: self.search,
                broker: automaton_tools::broker::Settings {
                    upstream: settings.github_mcp_url.clone(),
                    git_url: settings.github_git_url.clone(),
                },
                approval_lifetime: settings.approval_lifetime,
                retention: settings.retention,
                loopback_only: settings.listen.ip().is_loopback(),
            };
            tools = Some(
                automaton_tools::start(context.clone(), own, &mut public)
                    .await
                    .context("tools cannot start")?,
            );
        }
        if runs(Service::Triggers) {
            let own = automaton_triggers::Settings {
                connections: transport(&connections, &settings.connections_url, triggers_token)?,
                tools: transport(&tools, &settings.tools_url, triggers_token)?,
                retention: settings.retention,
                retry_window: settings.retry_window,
            };
            automaton_triggers::start(context, own, &mut public).await.context("triggers cannot start")?;
        }
        Ok((public, settings.service.and(connections.or(tools))))
    }
}

/// To a service in this process if it is here, and else over the network.
fn transport(here: &Option<Routes>, url: &Option<Url>, token: Option<&str>) -> anyhow::Result<Transport> {
    let token = token.unwrap_or_default();
    if let Some(routes) = here {
        return Ok(Transport::in_process(routes.clone(), token));
    }
    let endpoint = Endpoint::new(url.as_ref().context("another service's URL is missing")?.to_string())?
        .connect_timeout(Duration::from_secs(3))
        .http2_keep_alive_interval(Duration::from_secs(5))
        .keep_alive_timeout(Duration::from_secs(5));
    Ok(Transport::remote(endpoint.connect_lazy(), token))
}
