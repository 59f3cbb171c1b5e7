//! One port for gRPC, JSON and pages.

use std::sync::Arc;

use automaton_db::{Db, sql};
use automaton_proto::PUBLIC_DESCRIPTOR;
use axum::Router;
use axum::extract::Request;
use axum::response::IntoResponse;
use axum::routing::{get, post};
use http::StatusCode;
use http::header::CONTENT_TYPE;
use prost_reflect::DescriptorPool;
use tonic::server::NamedService;
use tonic::service::Routes;
use tonic_health::ServingStatus;
use tower::{Service, ServiceExt};

use crate::{Tasks, bridge};

pub const LARGEST_REQUEST: usize = 8 << 20;

/// What the services in this process offer on the public port.
#[derive(Default)]
pub struct Endpoints {
    grpc: Routes,
    services: Vec<&'static str>,
    http: Router,
    databases: Vec<Db>,
}

impl Endpoints {
    pub fn grpc<S>(&mut self, service: S)
    where
        S: Service<http::Request<tonic::body::Body>, Error = std::convert::Infallible>
            + NamedService
            + Clone
            + Send
            + Sync
            + 'static,
        S::Response: IntoResponse,
        S::Future: Send + 'static,
    {
        self.services.push(S::NAME);
        self.grpc = std::mem::take(&mut self.grpc).add_service(service);
    }

    pub fn http(&mut self, router: Router) {
        self.http = std::mem::take(&mut self.http).merge(router);
    }

    /// The process is ready only while this database answers.
    pub fn depends_on(&mut self, db: Db) {
        self.databases.push(db);
    }

    pub async fn into_router(self, tasks: Tasks) -> Router {
        let pool = DescriptorPool::decode(PUBLIC_DESCRIPTOR).expect("the descriptor was made by the build");
        let (reporter, health) = tonic_health::server::health_reporter();
        let reflection = || {
            let builder = tonic_reflection::server::Builder::configure()
                .register_encoded_file_descriptor_set(PUBLIC_DESCRIPTOR)
                .register_encoded_file_descriptor_set(tonic_health::pb::FILE_DESCRIPTOR_SET);
            self.services
                .iter()
                .chain(&["grpc.health.v1.Health"])
                .fold(builder, |builder, name| builder.with_service_name(*name))
        };
        let standard = Routes::new(health)
            .add_service(reflection().build_v1().expect("the descriptor is valid"))
            .add_service(reflection().build_v1alpha().expect("the descriptor is valid"))
            .prepare();

        // Each method is registered by name, because tonic's own router answers 200 to any URL.
        let (mut router, grpc) = (self.http, self.grpc.prepare());
        for service in pool.services().filter(|service| self.services.contains(&service.full_name())) {
            reporter.set_service_status(service.full_name(), ServingStatus::Serving).await;
            for method in service.methods() {
                let (path, grpc) = (format!("/{}/{}", service.full_name(), method.name()), grpc.clone());
                let handler = |request: Request| async move {
                    if is_grpc(&request) {
                        grpc.oneshot(request).await.into_response()
                    } else {
                        bridge::call(grpc, &method, request).await
                    }
                };
                router = router.route(&path, post(handler));
            }
        }
        let unknown = |request: Request| async move {
            match is_grpc(&request) {
                true => standard.oneshot(request).await.into_response(),
                false => (StatusCode::NOT_FOUND, "Nothing is served at this path.\n").into_response(),
            }
        };
        let databases = Arc::new(self.databases);
        let ready = || async move {
            for db in databases.iter() {
                if tasks.is_stopping() || sql("SELECT 1").run(db).await.is_err() {
                    return (StatusCode::SERVICE_UNAVAILABLE, "not ready\n");
                }
            }
            (StatusCode::OK, "ready\n")
        };
        router.route("/healthz", get("ok\n")).route("/readyz", get(ready)).fallback(unknown).with_state(())
    }
}

fn is_grpc(request: &Request) -> bool {
    request
        .headers()
        .get(CONTENT_TYPE)
        .is_some_and(|media_type| media_type.as_bytes().starts_with(b"application/grpc"))
}
