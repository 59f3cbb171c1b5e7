//! Group commit: rows from many callers share one transaction, and so one flush to disk.

use std::time::Duration;

use tokio::sync::{mpsc, oneshot};
use tokio::time::{Instant, timeout_at};

use crate::{Error, Result};

const LARGEST_BATCH: usize = 512;
const QUEUE: usize = 4096;
/// How long rows that nobody waits for may gather.
const LINGER: Duration = Duration::from_millis(100);

/// Stores a batch in one transaction, and gives a result for each item, in order.
pub trait Committer: Send + 'static {
    type Item: Send + 'static;
    type Stored: Send + 'static;

    fn commit(&self, items: Vec<Self::Item>) -> impl Future<Output = Result<Vec<Self::Stored>>> + Send;
}

enum Message<C: Committer> {
    Item(C::Item, Option<oneshot::Sender<C::Stored>>),
    Flush(oneshot::Sender<()>),
}

impl<C: Committer> Message<C> {
    fn is_awaited(&self) -> bool {
        !matches!(self, Self::Item(_, None))
    }
}

pub struct Batcher<C: Committer>(mpsc::Sender<Message<C>>);

impl<C: Committer> Batcher<C> {
    /// The task ends when the batcher is dropped.
    pub fn spawn(committer: C) -> Self {
        let (sender, receiver) = mpsc::channel(QUEUE);
        tokio::spawn(run(committer, receiver));
        Self(sender)
    }

    /// Returns once the item is durable.
    pub async fn commit(&self, item: C::Item) -> Result<C::Stored> {
        let (done, stored) = oneshot::channel();
        let _ = self.0.send(Message::Item(item, Some(done))).await;
        stored.await.map_err(|_| Error::BatchFailed)
    }

    /// Stores the item soon. Waits only while the queue is full.
    pub async fn enqueue(&self, item: C::Item) {
        let _ = self.0.send(Message::Item(item, None)).await;
    }

    /// Returns once everything enqueued so far has had its turn.
    pub async fn flush(&self) {
        let (done, flushed) = oneshot::channel();
        let _ = self.0.send(Message::Flush(done)).await;
        let _ = flushed.await;
    }
}

async fn run<C: Committer>(committer: C, mut receiver: mpsc::Receiver<Message<C>>) {
    let mut batch = Vec::new();
    while receiver.recv_many(&mut batch, LARGEST_BATCH).await > 0 {
        let latest = Instant::now() + LINGER;
        let mut seen = 0;
        while batch.len() < LARGEST_BATCH && !batch[seen..].iter().any(Message::is_awaited) {
            seen = batch.len();
            if !matches!(timeout_at(latest, receiver.recv_many(&mut batch, LARGEST_BATCH)).await, Ok(1..)) {
                break;
            }
        }
        // Callers that are ready to run get to join this commit instead of paying for the next.
        tokio::task::yield_now().await;
        batch.extend(std::iter::from_fn(|| receiver.try_recv().ok()).take(LARGEST_BATCH));

        let (mut items, mut waiters, mut flushes) = (Vec::new(), Vec::new(), Vec::new());
        for message in batch.drain(..) {
            match message {
                Message::Item(item, waiter) => {
                    items.push(item);
                    waiters.push(waiter);
                }
                Message::Flush(waiter) => flushes.push(waiter),
            }
        }
        if !items.is_empty() {
            let rows = items.len();
            match committer.commit(items).await {
                Ok(results) => {
                    tracing::debug!(rows, "committed a batch");
                    for (waiter, stored) in waiters.into_iter().zip(results) {
                        waiter.map(|waiter| waiter.send(stored));
                    }
                }
                Err(error) => tracing::error!(%error, rows, "a batch was not committed"),
            }
        }
        for waiter in flushes {
            let _ = waiter.send(());
        }
    }
}
