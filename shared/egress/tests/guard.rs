//! A tenant's request reaches only public addresses. Names come from a scripted resolver, and nothing but
//! the test's own server on loopback is ever dialled.

#![allow(clippy::unwrap_used)]

use std::net::{IpAddr, SocketAddr};
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::time::Duration;

use automaton_egress::{Egress, Guard, Reach, SendError};
use automaton_toolkit::{Reply, Request};
use axum::Router;
use axum::response::Redirect;
use axum::routing::get;
use axum::serve::ListenerExt;
use http::{HeaderMap, Method};
use reqwest::dns::{Addrs, Name, Resolve, Resolving};
use tokio::net::TcpListener;
use tokio::time::Instant;
use url::Url;

const PUBLIC: &str = "8.8.8.8";

/// Gives each answer in turn and then keeps to the last. An empty one is a failure to resolve.
struct Answers {
    answers: Vec<Vec<&'static str>>,
    asked: AtomicUsize,
}

impl Resolve for Answers {
    fn resolve(&self, _: Name) -> Resolving {
        let turn = self.asked.fetch_add(1, Ordering::SeqCst).min(self.answers.len() - 1);
        let found: Vec<_> = self.answers[turn].iter().map(|text| SocketAddr::new(address(text), 0)).collect();
        Box::pin(async move {
            if found.is_empty() {
                Err("no such name".into())
            } else {
                Ok(Box::new(found.into_iter()) as Addrs)
            }
        })
    }
}

fn address(text: &str) -> IpAddr {
    text.parse().unwrap()
}

fn guard(allowed: &[&str], answers: Vec<Vec<&'static str>>) -> Guard {
    let allowed = allowed.iter().map(|range| range.parse().unwrap()).collect();
    Guard::new(allowed).with_resolver(Arc::new(Answers { answers, asked: AtomicUsize::new(0) }))
}

/// A server that counts its connections, and a way out that is behind a guard.
struct Scene {
    egress: Egress,
    port: u16,
    connections: Arc<AtomicUsize>,
}

impl Scene {
    async fn start(guard: Guard) -> Self {
        for name in ["HTTP_PROXY", "http_proxy", "ALL_PROXY", "all_proxy"] {
            assert!(
                std::env::var_os(name).is_none(),
                "unset {name}, or these requests would go to that proxy"
            );
        }
        let listener = TcpListener::bind("127.0.0.1:0").await.unwrap();
        let (port, connections) = (listener.local_addr().unwrap().port(), Arc::new(AtomicUsize::new(0)));
        let counter = connections.clone();
        let listener = listener.tap_io(move |_| {
            counter.fetch_add(1, Ordering::SeqCst);
        });
        let router: Router = Router::new()
            .route("/", get(|| async { "here" }))
            .route("/moved", get(|| async { Redirect::to("/") }));
        tokio::spawn(async move { axum::serve(listener, router).await });
        Self { egress: Egress::new(guard, None).unwrap(), port, connections }
    }

    fn url(&self, host: &str, path: &str) -> Url {
        format!("http://{host}:{}{path}", self.port).parse().unwrap()
    }

    async fn get(&self, host: &str, path: &str, reach: Reach) -> Result<Reply, SendError> {
        let request =
            Request { method: Method::GET, url: self.url(host, path), headers: HeaderMap::new(), body: None };
        self.egress.send(request, reach, Instant::now() + Duration::from_secs(20)).await
    }

    async fn assert_blocked(&self, host: &str) {
        let outcome = self.get(host, "/", Reach::Public).await;
        assert!(matches!(outcome, Err(SendError::Blocked(_))), "{host}: {outcome:?}");
    }

    fn connections(&self) -> usize {
        self.connections.load(Ordering::SeqCst)
    }
}

#[test]
fn special_purpose_ranges_are_refused_and_their_neighbours_are_not() {
    let refused = "0.0.0.0 10.0.0.0 10.255.255.255 100.64.0.0 100.127.255.255 127.0.0.1 127.255.255.255 169.254.0.0 \
        169.254.255.255 172.16.0.0 172.31.255.255 192.0.0.1 192.0.2.1 192.168.0.0 192.168.255.255 198.18.0.0 \
        198.19.255.255 198.51.100.1 203.0.113.1 224.0.0.1 240.0.0.1 255.255.255.255 \
        :: ::1 ::127.0.0.1 ::ffff:127.0.0.1 ::ffff:10.0.0.1 64:ff9b::10.0.0.1 64:ff9b:1::1 100::1 2001::1 \
        2001:db8::1 2002:7f00:1:: 3fff::1 fc00::1 fd00::1 fe80::1 fec0::1 ff02::1";
    let permitted = "1.0.0.0 9.255.255.255 11.0.0.0 100.63.255.255 100.128.0.0 126.255.255.255 128.0.0.0 \
        169.253.255.255 169.255.0.0 172.15.255.255 172.32.0.0 192.167.255.255 192.169.0.0 198.17.255.255 \
        198.20.0.0 223.255.255.255 ::ffff:8.8.8.8 64:ff9b::8.8.8.8 2001:200::1 2606:4700::1";
    let guard = Guard::new(Vec::new());
    for (addresses, expected) in [(refused, false), (permitted, true)] {
        for text in addresses.split_whitespace() {
            assert_eq!(guard.permits(address(text)), expected, "{text}");
        }
    }
}

#[test]
fn an_allowed_range_opens_only_itself() {
    let guard = Guard::new(vec!["10.1.0.0/16".parse().unwrap()]);
    for text in ["10.1.0.0", "10.1.255.255", "::ffff:10.1.2.3", PUBLIC] {
        assert!(guard.permits(address(text)), "{text}");
    }
    for text in ["10.0.255.255", "10.2.0.0", "127.0.0.1"] {
        assert!(!guard.permits(address(text)), "{text}");
    }
}

#[tokio::test]
async fn a_name_passes_only_if_all_of_its_addresses_do() {
    let guard = guard(&[], vec![vec![PUBLIC], vec![PUBLIC, "127.0.0.1"], vec![]]);
    let url: Url = "https://tenant.test/".parse().unwrap();
    guard.check(&url).await.unwrap();
    assert!(matches!(guard.check(&url).await, Err(SendError::Blocked(_))));
    assert!(matches!(guard.check(&url).await, Err(SendError::NotSent(_))));
}

#[tokio::test]
async fn loopback_is_not_dialled_by_name_or_by_any_spelling() {
    let scene = Scene::start(guard(&[], vec![vec!["127.0.0.1"]])).await;
    for host in
        ["tenant.test", "127.0.0.1", "127.1", "2130706433", "0x7f000001", "0177.0.0.1", "[::ffff:7f00:1]"]
    {
        scene.assert_blocked(host).await;
    }
    assert_eq!(scene.connections(), 0);
}

#[tokio::test]
async fn a_name_that_passed_a_check_is_checked_again_when_it_is_dialled() {
    // The first answer is allowed but only checked. The second is where the server is.
    let scene = Scene::start(guard(&["127.0.0.2/32"], vec![vec!["127.0.0.2"], vec!["127.0.0.1"]])).await;
    scene.egress.guard().check(&scene.url("tenant.test", "/")).await.unwrap();
    scene.assert_blocked("tenant.test").await;
    assert_eq!(scene.connections(), 0);
}

#[tokio::test]
async fn an_allowed_range_is_dialled_and_a_redirect_is_not_followed() {
    let scene = Scene::start(guard(&["127.0.0.1/32"], vec![vec!["127.0.0.1"]])).await;
    for host in ["tenant.test", "127.0.0.1"] {
        assert_eq!(scene.get(host, "/", Reach::Public).await.unwrap().text(), "here");
    }
    assert_eq!(scene.get("tenant.test", "/moved", Reach::Public).await.unwrap().status.as_u16(), 303);
}

#[tokio::test]
async fn a_tenant_cannot_ride_on_the_operators_open_connection() {
    let scene = Scene::start(guard(&[], vec![vec!["127.0.0.1"]])).await;
    for host in ["127.0.0.1", "localhost"] {
        assert_eq!(scene.get(host, "/", Reach::Trusted).await.unwrap().text(), "here");
        scene.assert_blocked(host).await;
    }
    assert_eq!(scene.connections(), 2);
}

#[tokio::test]
async fn a_name_that_does_not_resolve_is_unsent_and_its_error_holds_no_query() {
    let scene = Scene::start(guard(&[], vec![vec![]])).await;
    let error = scene.get("tenant.test", "/?key=planted", Reach::Public).await.unwrap_err();
    assert!(matches!(error, SendError::NotSent(_)), "{error:?}");
    assert!(!format!("{error} {error:?}").contains("planted"));
}
