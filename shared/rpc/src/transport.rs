//! What carries one service's calls to another. Both deployment modes use the same generated clients.

use std::task::{Context, Poll};
use std::time::Duration;

use futures::future::BoxFuture;
use http::header::AUTHORIZATION;
use http::{HeaderValue, Request, Response};
use tonic::Status;
use tonic::body::Body;
use tonic::service::Routes;
use tonic::transport::Channel;
use tower::{Service, ServiceExt};

/// Longer than any internal call waits for a provider.
const TIMEOUT: Duration = Duration::from_secs(45);

#[derive(Clone)]
pub struct Transport {
    route: Route,
    authorization: HeaderValue,
}

#[derive(Clone)]
enum Route {
    InProcess(Routes),
    Remote(Channel),
}

impl Transport {
    pub fn in_process(routes: Routes, token: &str) -> Self {
        Self::new(Route::InProcess(routes.prepare()), token)
    }

    pub fn remote(channel: Channel, token: &str) -> Self {
        Self::new(Route::Remote(channel), token)
    }

    /// A token that cannot be a header is sent as none, and so is refused by name.
    fn new(route: Route, token: &str) -> Self {
        let mut authorization =
            HeaderValue::try_from(format!("Bearer {token}")).unwrap_or(HeaderValue::from_static(""));
        authorization.set_sensitive(true);
        Self { route, authorization }
    }

    /// Bounds a call between services. A frozen peer would otherwise hold its caller for ever.
    pub fn bounded<T>(message: T) -> tonic::Request<T> {
        let mut request = tonic::Request::new(message);
        request.set_timeout(TIMEOUT);
        request
    }
}

impl Service<Request<Body>> for Transport {
    type Response = Response<Body>;
    type Error = Status;
    type Future = BoxFuture<'static, Result<Response<Body>, Status>>;

    fn poll_ready(&mut self, _: &mut Context) -> Poll<Result<(), Status>> {
        Poll::Ready(Ok(()))
    }

    fn call(&mut self, mut request: Request<Body>) -> Self::Future {
        request.headers_mut().insert(AUTHORIZATION, self.authorization.clone());
        match self.route.clone() {
            Route::InProcess(routes) => {
                // Over a socket these would not arrive.
                request.extensions_mut().clear();
                Box::pin(async { routes.oneshot(request).await.map_err(|never| match never {}) })
            }
            Route::Remote(channel) => Box::pin(async {
                let cause = |error| Status::unavailable(automaton_egress::root_cause(&error).to_string());
                channel.oneshot(request).await.map_err(cause)
            }),
        }
    }
}
