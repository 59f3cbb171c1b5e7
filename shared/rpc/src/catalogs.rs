//! Each project's view of the catalog: the deployment's toolkits and its own.

use std::collections::HashMap;
use std::sync::Arc;

use automaton_proto::internal::GetToolkitsResponse;
use automaton_proto::v1::UploadToolkitRequest;
use automaton_toolkit::{Catalog, Invalid, Toolkit};
use parking_lot::Mutex;

use crate::{Fault, Result};

pub struct Catalogs {
    pub shared: Arc<Catalog>,
    /// Only projects that have uploaded something, each with the version that was parsed.
    own: Mutex<HashMap<String, (i64, Arc<Catalog>)>>,
}

impl Catalogs {
    pub fn new(shared: Arc<Catalog>) -> Self {
        Self { shared, own: Mutex::default() }
    }

    pub fn parse(upload: &UploadToolkitRequest) -> std::result::Result<Toolkit, Invalid> {
        let mut toolkit = Toolkit::parse(&upload.definition)?;
        if !upload.expansions.trim().is_empty() {
            toolkit
                .add_phrases(&upload.expansions)
                .map_err(|error| Invalid(format!("expansions: {error}")))?;
        }
        Ok(toolkit)
    }

    /// `fetch` is told the version already here, and gives the uploads if there is a newer one.
    pub async fn of<F>(&self, project: &str, fetch: impl FnOnce(i64) -> F) -> Result<Arc<Catalog>>
    where
        F: Future<Output = Result<GetToolkitsResponse>>,
    {
        let (version, known) =
            self.own.lock().get(project).cloned().unwrap_or_else(|| (0, self.shared.clone()));
        let latest = fetch(version).await?;
        if latest.version == version {
            return Ok(known);
        }
        let mut catalog = Catalog::clone(&self.shared);
        let parse = move || {
            for upload in &latest.toolkits {
                match Self::parse(upload) {
                    Ok(toolkit) if catalog.get(&toolkit.slug).is_none() => catalog.add(Arc::new(toolkit)),
                    Ok(toolkit) => tracing::warn!(
                        toolkit.slug,
                        "an uploaded toolkit has the slug of one of the deployment's"
                    ),
                    Err(error) => tracing::error!(%error, "an uploaded toolkit no longer loads"),
                }
            }
            (latest.version, Arc::new(catalog))
        };
        let (version, catalog) = tokio::task::spawn_blocking(parse).await.map_err(Fault::internal)?;
        self.own.lock().insert(project.to_owned(), (version, catalog.clone()));
        Ok(catalog)
    }
}
