//! Background work: expiring what is old, and erasing what a deleted account leaves behind.

use std::sync::Arc;
use std::time::Duration;

use automaton_db::{millis, now, sql};
use automaton_proto::internal::OutboxEvent;
use automaton_proto::v1::ApprovalStatus;
use automaton_rpc::{LEASE, Result, outbox};

use crate::Tools;

pub fn start(service: &Arc<Tools>) {
    let tasks = &service.context.tasks;
    let (eraser, expirer, sweeper, flusher) =
        (service.clone(), service.clone(), service.clone(), service.clone());
    tasks.every(Duration::from_millis(500), "erase deleted accounts' data", move || {
        let service = eraser.clone();
        async move { outbox::consume(service.vault.transport(), |events| service.erase(events)).await }
    });
    tasks.every(Duration::from_secs(1), "expire approvals", move || {
        let service = expirer.clone();
        async move { service.expire_approvals().await }
    });
    tasks.every(service.retention.min(Duration::from_secs(60)), "remove old records", move || {
        sweeper.clone().sweep()
    });
    tasks.at_exit(async move { flusher.log.flush().await });
}

impl Tools {
    /// Waits out the leases first, since a call on the old authority could still store something.
    async fn erase(&self, deletions: Vec<OutboxEvent>) -> Result<Vec<String>> {
        let due: Vec<_> =
            deletions.into_iter().filter(|event| event.created_at + millis(LEASE) < now()).collect();
        for table in ["approvals", "results", "idempotency_keys"].into_iter().filter(|_| !due.is_empty()) {
            sql(format!("DELETE FROM {table} WHERE account_id"))
                .among(due.iter().map(|event| &event.connected_account_id))
                .run(&self.db)
                .await?;
        }
        Ok(due.into_iter().map(|event| event.id).collect())
    }

    async fn sweep(self: Arc<Self>) -> Result<()> {
        let cutoff = now() - millis(self.retention);
        self.limiter.forget_idle();
        self.db.expire("idempotency_keys", "expires_at", now()).await?;
        self.db.expire("results", "expires_at", now()).await?;
        self.db.expire("sessions", "expires_at", cutoff).await?;
        let ended = [ApprovalStatus::Approved, ApprovalStatus::Denied, ApprovalStatus::Expired]
            .map(|status| status as i32);
        sql("DELETE FROM approvals WHERE expires_at < $1 AND status")
            .bind(cutoff)
            .among(ended)
            .run(&self.db)
            .await?;
        self.expire_calls(cutoff).await
    }
}
