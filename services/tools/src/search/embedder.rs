//! Runs the model on threads of its own, at low priority, so that inference never stalls a call.

use std::path::{Path, PathBuf};
use std::sync::{Arc, Weak};
use std::time::Duration;

use automaton_egress::Egress;
use automaton_search::{Index, Model, VectorCache};
use tokio::sync::{mpsc, oneshot};

use super::ModelSource;

/// With more queries than this waiting, a search goes by words alone instead of queueing.
const MOST_WAITING: usize = 64;
const DOWNLOAD_RETRY: Duration = Duration::from_secs(600);

type Query = (String, oneshot::Sender<Vec<f32>>);

pub struct Embedder {
    queries: mpsc::Sender<Query>,
    indexes: mpsc::UnboundedSender<Weak<Index>>,
}

impl Embedder {
    pub fn start(source: ModelSource, cache_dir: PathBuf, egress: Arc<Egress>) -> Self {
        let ((queries, asked), (indexes, waiting)) = (mpsc::channel(MOST_WAITING), mpsc::unbounded_channel());
        tokio::spawn(async move {
            let folder = loop {
                match source.folder(&cache_dir, &egress).await {
                    Ok(folder) => break folder,
                    Err(error) => tracing::warn!(
                        "search is lexical for now, because the model cannot be fetched: {error:#}"
                    ),
                }
                tokio::time::sleep(DOWNLOAD_RETRY).await;
            };
            let index_folder = folder.clone();
            std::thread::spawn(move || load(&folder).map(|model| answer_queries(&model, asked)));
            std::thread::spawn(move || embed_indexes(&index_folder, &cache_dir, waiting));
        });
        Self { queries, indexes }
    }

    pub fn embed_later(&self, index: &Arc<Index>) {
        let _ = self.indexes.send(Arc::downgrade(index));
    }

    pub async fn embed(&self, query: &str) -> Option<Vec<f32>> {
        let (answer, vector) = oneshot::channel();
        self.queries.try_send((query.to_owned(), answer)).ok()?;
        vector.await.ok()
    }
}

fn load(folder: &Path) -> Option<Model> {
    // On Linux, priority belongs to a thread, and those that it starts inherit it.
    #[cfg(target_os = "linux")]
    let _ = rustix::process::setpriority_process(Some(rustix::thread::gettid()), 10);
    let loaded = Model::load(folder);
    loaded
        .inspect_err(|error| tracing::error!(%error, "search is lexical, because the model does not load"))
        .ok()
}

fn answer_queries(model: &Model, mut asked: mpsc::Receiver<Query>) {
    while let Some((query, answer)) = asked.blocking_recv() {
        match model.embed(&query) {
            Ok(vector) => drop(answer.send(vector)),
            Err(error) => tracing::warn!(%error, "cannot embed a query"),
        }
    }
}

/// Has its own copy of the model while it works, so that queries never wait behind an index.
fn embed_indexes(folder: &Path, cache_dir: &Path, mut waiting: mpsc::UnboundedReceiver<Weak<Index>>) {
    while let Some(index) = waiting.blocking_recv() {
        let Some((index, model)) = index.upgrade().and_then(|index| Some((index, load(folder)?))) else {
            continue;
        };
        match index.embed(&model, &VectorCache::open(cache_dir, &model)) {
            Ok(()) => tracing::info!(tools = index.documents.len(), "search is hybrid"),
            Err(error) => tracing::error!(%error, "search is lexical, because the tools cannot be embedded"),
        }
    }
}
