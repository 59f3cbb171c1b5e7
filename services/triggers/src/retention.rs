//! Removing what is older than retention, and counting what goes undelivered.

use std::collections::BTreeMap;
use std::sync::Arc;

use automaton_db::{id_at, millis, now, sql};
use automaton_proto::v1::DeliveryStatus;
use automaton_rpc::Result;

use crate::Triggers;

impl Triggers {
    pub async fn sweep(self: Arc<Self>) -> Result<()> {
        let cutoff = now() - millis(self.retention);
        let old_posts = sql("DELETE FROM posts WHERE id IN (SELECT id FROM posts WHERE id < $1 AND payload IS NULL LIMIT 500)").bind(id_at("post", cutoff));
        while old_posts.clone().run(&self.db).await? > 0 && !self.context.tasks.is_stopping() {}
        while self.expire_some_deliveries(cutoff).await? && !self.context.tasks.is_stopping() {}
        Ok(())
    }

    async fn expire_some_deliveries(&self, cutoff: i64) -> Result<bool> {
        let mut tx = self.db.begin().await?;
        let delete = sql("DELETE FROM deliveries WHERE id IN (SELECT id FROM deliveries WHERE id < $1 AND created_at < $2 ORDER BY id LIMIT 500").push(self.db.skip_locked());
        let expired: Vec<(String, Option<i64>, i64)> = delete
            .push(") RETURNING project_id, position, status")
            .bind(id_at("dlv", cutoff))
            .bind(cutoff)
            .all(&mut tx)
            .await?;
        let mut by_project: BTreeMap<&str, (i64, i64)> = BTreeMap::new();
        for (project, position, status) in &expired {
            let (last, undelivered) = by_project.entry(project).or_default();
            *last = position.unwrap_or(0).max(*last);
            *undelivered +=
                i64::from([DeliveryStatus::Pending as i64, DeliveryStatus::Dead as i64].contains(status));
        }
        for (project, (last, undelivered)) in by_project {
            if undelivered > 0 {
                tracing::warn!(project, undelivered, "deliveries expired before they were delivered");
            }
            let note = sql(
                "INSERT INTO streams (project_id, last_position, expired_undelivered) VALUES ($1, 0, $2) ON CONFLICT (project_id) DO UPDATE SET \
                 expired_undelivered = streams.expired_undelivered + $2, \
                 expired_position = CASE WHEN streams.expired_position > $3 THEN streams.expired_position ELSE $3 END",
            );
            note.bind(project).bind(undelivered).bind(last).run(&mut tx).await?;
        }
        tx.commit().await?;
        Ok(!expired.is_empty())
    }
}
