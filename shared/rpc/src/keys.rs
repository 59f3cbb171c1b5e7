//! Sealing under a project's data keys, wherever those come from.

use std::collections::HashMap;

use automaton_seal::{Keyring, OpenError, Place, Zeroizing};
use futures::future::BoxFuture;

use crate::{Fault, Lease, Leases, Result};

type Source = dyn Fn(String) -> BoxFuture<'static, Result<HashMap<u32, Vec<u8>>>> + Send + Sync;

pub struct Keys {
    source: Box<Source>,
    keyrings: Leases<String, Keyring>,
}

impl Keys {
    /// `source` gives a project's keys by version.
    pub fn new<F>(source: impl Fn(String) -> F + Send + Sync + 'static) -> Self
    where
        F: Future<Output = Result<HashMap<u32, Vec<u8>>>> + Send + 'static,
    {
        Self { source: Box::new(move |project| Box::pin(source(project))), keyrings: Leases::default() }
    }

    pub async fn keyring(&self, project: &str) -> Result<Lease<Keyring>> {
        let fetch = || async {
            let keys = (self.source)(project.to_owned())
                .await?
                .into_iter()
                .map(|(version, key)| (version, Zeroizing::new(key)));
            Keyring::new(keys).ok_or_else(|| Fault::internal(format!("{project} has no usable data key")))
        };
        self.keyrings.get(project, fetch).await
    }

    pub async fn seal(&self, place: Place<'_>, value: &[u8]) -> Result<Vec<u8>> {
        Ok(self.keyring(place.project).await?.seal(place, value))
    }

    pub async fn open(&self, place: Place<'_>, sealed: &[u8]) -> Result<Zeroizing<Vec<u8>>> {
        let mut opened = self.keyring(place.project).await?.open(place, sealed);
        if let Err(OpenError::UnknownVersion(_)) = opened {
            // Another replica has seen a rotation that this one has not.
            self.keyrings.forget(place.project);
            opened = self.keyring(place.project).await?.open(place, sealed);
        }
        opened.map_err(|error| Fault::internal(format!("the {} of {}: {error}", place.purpose, place.row)))
    }

    pub async fn open_text(&self, place: Place<'_>, sealed: &[u8]) -> Result<String> {
        String::from_utf8(std::mem::take(&mut *self.open(place, sealed).await?)).map_err(Fault::internal)
    }
}
