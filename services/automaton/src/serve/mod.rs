//! Running the server: listening, logging and stopping. [`wiring`] decides what it serves.

mod settings;
mod wiring;

use std::io::IsTerminal;
use std::net::{Ipv4Addr, SocketAddr};
use std::time::Duration;

use anyhow::Context;
use automaton_rpc::Tasks;
use axum::Router;
use axum::serve::ListenerExt;
use tokio::net::TcpListener;
use tracing_subscriber::EnvFilter;

pub use settings::{CatalogSettings, EgressSettings, SearchSettings, Settings, period};

use self::settings::LogFormat;
use self::wiring::Plan;
use crate::environment;

/// Under the 30 seconds that Kubernetes allows by default.
const LONGEST_DRAIN: Duration = Duration::from_secs(25);
/// These libraries log whole messages and URLs, which can hold secrets, so no setting turns them on.
const SILENCED: [&str; 7] = ["h2", "hyper", "hyper_util", "reqwest", "rmcp", "rustls", "sqlx"];

pub async fn run(settings: Settings) -> anyhow::Result<()> {
    start_logging(&settings)?;
    let plan = Plan::check(&settings)?;
    let stop = stop_signal()?;
    allow_many_sockets();
    let public = bind(settings.listen, "AUTOMATON_LISTEN").await?;
    let address = public.local_addr()?;
    let reachable = if address.ip().is_unspecified() {
        SocketAddr::new(Ipv4Addr::LOCALHOST.into(), address.port())
    } else {
        address
    };
    let public_url = settings
        .public_url
        .as_ref()
        .map_or(format!("http://{reachable}"), |url| url.as_str().trim_end_matches('/').into());

    let tasks = Tasks::default();
    let (endpoints, internal) = plan.start(&settings, public_url, tasks.clone()).await?;
    if let Some(routes) = internal {
        let listener = bind(settings.internal_listen, "AUTOMATON_INTERNAL_LISTEN").await?;
        println!("Other services reach this one on http://{}", listener.local_addr()?);
        serve(listener, routes.into_axum_router(), &tasks);
    }
    serve(public, endpoints.into_router(tasks.clone()).await, &tasks);
    println!("Automaton is listening on http://{reachable}");
    if settings.service.is_none() {
        print_next_steps(&settings);
    }

    stop.await;
    tracing::info!("finishing the work in progress");
    tokio::time::timeout(LONGEST_DRAIN, tasks.drain()).await.context("some work was still running at exit")
}

async fn bind(address: SocketAddr, setting: &str) -> anyhow::Result<TcpListener> {
    TcpListener::bind(address).await.with_context(|| format!("cannot listen on {address}; if Automaton is not already running, set {setting} to another address"))
}

fn serve(listener: TcpListener, router: Router, tasks: &Tasks) {
    let (listener, stopping) = (listener.tap_io(|stream| drop(stream.set_nodelay(true))), tasks.clone());
    let server =
        axum::serve(listener, router).with_graceful_shutdown(async move { stopping.stopped().await });
    tasks.spawn(async { drop(server.await) });
}

/// The usual soft limit of 1,024 files is less than a few slow providers can hold open.
fn allow_many_sockets() {
    #[cfg(unix)]
    {
        use rustix::process::{Resource, Rlimit, getrlimit, setrlimit};
        let limit = getrlimit(Resource::Nofile);
        let _ = setrlimit(Resource::Nofile, Rlimit { current: limit.maximum.or(Some(10_240)), ..limit });
    }
}

fn print_next_steps(settings: &Settings) {
    let keys = settings.keys_dir.clone().unwrap_or_else(environment::keys_dir);
    println!(
        "
Its keys are in {}. Back them up apart from the data.

Next, in another terminal:
  automaton connect github
  automaton search \"open a bug report\"
  automaton call github.get_repo owner=rust-lang repo=rust
  claude mcp add automaton -- automaton mcp
",
        keys.display()
    );
}

fn start_logging(settings: &Settings) -> anyhow::Result<()> {
    let names_silenced =
        |directive: &str| SILENCED.iter().any(|library| directive.trim().starts_with(library));
    let asked = settings.log.split(',').filter(|directive| !names_silenced(directive)).map(str::to_owned);
    let directives: Vec<_> = asked.chain(SILENCED.map(|library| format!("{library}=off"))).collect();
    let filter =
        EnvFilter::try_new(directives.join(",")).context("AUTOMATON_LOG must be a level such as info")?;
    let logger = tracing_subscriber::fmt().with_env_filter(filter).with_writer(std::io::stderr);
    match settings.log_format {
        LogFormat::Text => logger.with_ansi(std::io::stderr().is_terminal()).init(),
        LogFormat::Json => logger.json().flatten_event(true).init(),
    }
    Ok(())
}

#[cfg(unix)]
pub fn stop_signal() -> std::io::Result<impl Future<Output = ()>> {
    use tokio::signal::unix::{SignalKind, signal};
    let (mut terminate, mut interrupt) = (signal(SignalKind::terminate())?, signal(SignalKind::interrupt())?);
    Ok(async move {
        tokio::select! {
            _ = terminate.recv() => {}
            _ = interrupt.recv() => {}
        }
    })
}

#[cfg(not(unix))]
pub fn stop_signal() -> std::io::Result<impl Future<Output = ()>> {
    Ok(async { drop(tokio::signal::ctrl_c().await) })
}
