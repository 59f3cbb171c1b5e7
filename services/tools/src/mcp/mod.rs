//! MCP at `/mcp` and `/mcp/github`, on the official Rust SDK. It keeps no state between requests, so any replica can answer.

mod handler;
mod listing;

use std::sync::Arc;

use automaton_rpc::{LARGEST_REQUEST, Reason, Result, bearer, fault};
use axum::Router;
use axum::extract::Request;
use axum::response::{IntoResponse, Response};
use axum::routing::any;
use http::header::{HOST, ORIGIN, WWW_AUTHENTICATE};
use http::uri::Authority;
use http::{HeaderMap, HeaderValue};
use rmcp::transport::streamable_http_server::session::never::NeverSessionManager;
use rmcp::transport::{StreamableHttpServerConfig, StreamableHttpService};

use self::handler::Handler;
use crate::Tools;
use crate::broker::no_broker;
use crate::caller::{Bearer, Caller};

struct Endpoint {
    service: Arc<Tools>,
    transport: StreamableHttpService<Handler, NeverSessionManager>,
    public_origin: String,
    is_broker: bool,
    loopback_only: bool,
}

pub fn router(service: Arc<Tools>, loopback_only: bool) -> Router {
    // Hosts and origins are checked below, before the token is.
    let config = StreamableHttpServerConfig::default()
        .with_legacy_session_mode(false)
        .with_json_response(true)
        .with_max_request_body_bytes(LARGEST_REQUEST)
        .disable_allowed_hosts()
        .disable_allowed_origins();
    let endpoint = |is_broker| {
        let handler = Handler { service: service.clone(), is_broker };
        let endpoint = Arc::new(Endpoint {
            transport: StreamableHttpService::new(
                move || Ok(handler.clone()),
                Arc::default(),
                config.clone(),
            ),
            public_origin: service.context.public_url.splitn(4, '/').take(3).collect::<Vec<_>>().join("/"),
            service: service.clone(),
            is_broker,
            loopback_only,
        });
        any(|request: Request| async move { endpoint.serve(request).await })
    };
    Router::new().route("/mcp", endpoint(false)).route("/mcp/github", endpoint(true))
}

impl Endpoint {
    async fn serve(&self, mut request: Request) -> Response {
        match self.admit(request.headers()).await {
            Ok(caller) if self.is_broker && caller.snapshot().is_none() => no_broker().into_response(),
            Ok(caller) => {
                request.extensions_mut().insert(caller);
                self.transport.handle(request).await.into_response()
            }
            Err(fault) if fault.reason == Reason::Unauthenticated && bearer(request.headers()).is_ok() => {
                let challenge =
                    HeaderValue::from_static("Bearer realm=\"automaton\", error=\"invalid_token\"");
                ([(WWW_AUTHENTICATE, challenge)], fault).into_response()
            }
            Err(fault) => fault.into_response(),
        }
    }

    async fn admit(&self, headers: &HeaderMap) -> Result<Caller> {
        let text = |name| headers.get(name).map(|value| value.to_str().unwrap_or_default());
        // A page that rebinds its own name to this machine still sends that name.
        if self.loopback_only
            && text(HOST).is_some_and(|host| !is_loopback(host) && authority_of(&self.public_origin) != host)
        {
            return Err(fault!(
                PermissionDenied,
                "this server does not answer to that Host; set AUTOMATON_PUBLIC_URL"
            ));
        }
        let is_own = |origin: &str| {
            origin == self.public_origin
                || Some(authority_of(origin)) == text(HOST).filter(|host| is_loopback(host))
        };
        if !text(ORIGIN).is_none_or(is_own) {
            return Err(fault!(PermissionDenied, "requests from that Origin are refused"));
        }
        match Bearer::of(bearer(headers)?) {
            Ok(session @ Bearer::Session(_)) => self.service.authenticate(session).await,
            _ => Err(fault!(Unauthenticated, "MCP takes a session token; make one with CreateSession")),
        }
    }
}

fn authority_of(origin: &str) -> &str {
    origin.split_once("://").map_or("", |(_, authority)| authority)
}

fn is_loopback(authority: &str) -> bool {
    let is_local = |host: &str| {
        host == "localhost"
            || host
                .trim_matches(['[', ']'])
                .parse()
                .is_ok_and(|address: std::net::IpAddr| address.is_loopback())
    };
    authority.parse::<Authority>().is_ok_and(|authority| is_local(authority.host()))
}
