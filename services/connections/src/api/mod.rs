//! The gRPC handlers. Each authenticates, calls the domain and wraps the answer.

mod admin;
mod connections;
mod internal;

use std::ops::Deref;
use std::sync::Arc;

use crate::Connections;

#[derive(Clone)]
pub(crate) struct Api(pub Arc<Connections>);

impl Deref for Api {
    type Target = Arc<Connections>;

    fn deref(&self) -> &Arc<Connections> {
        &self.0
    }
}
