//! Rotation, a batch at a time. Each row changes by itself and stays readable throughout, so a
//! rotation can stop anywhere and be run again.

use automaton_db::sql;
use automaton_proto::v1::{RotateDataKeyResponse, RotateMasterKeyResponse};
use automaton_rpc::{Reason, Result, outlast_leases};
use automaton_seal::Place;

use super::{DataKeys, WRAPPED_KEYS, WrappedKey, place};
use crate::{Connections, auth_configs, credential};

const BATCH: i64 = 200;
/// Each table that holds sealed values for long, and their purpose.
const SEALED: [(&str, &str); 2] =
    [("accounts", credential::PURPOSE), ("auth_configs", auth_configs::PURPOSE)];

impl DataKeys {
    pub async fn rewrap_some(&self) -> Result<RotateMasterKeyResponse> {
        let current = self.masters.current();
        let prefix = self.masters.current_prefix().await?;
        let outdated = |select: &str| {
            sql(format!("{select} WHERE master_id <> $1 OR substr(wrapped, 1, {}) <> $2", prefix.len()))
                .bind(current)
                .bind(prefix.clone())
        };
        let stale: Vec<WrappedKey> = outdated(WRAPPED_KEYS).then(" LIMIT ", BATCH).all(&self.db).await?;
        for key in &stale {
            let wrapped =
                self.masters.wrap(place(&key.project_id, &key.name()), &self.unwrap(key).await?).await?;
            let update = sql(
                "UPDATE data_keys SET master_id = $1, wrapped = $2 WHERE project_id = $3 AND service = $4 AND version = $5",
            );
            update
                .bind(current)
                .bind(wrapped)
                .bind(&key.project_id)
                .bind(&key.service)
                .bind(key.version)
                .run(&self.db)
                .await?;
        }
        let remaining = outdated("SELECT COUNT(*) FROM data_keys").number(&self.db).await?;
        Ok(RotateMasterKeyResponse { rewrapped: stale.len() as u32, remaining: remaining as u32 })
    }
}

impl Connections {
    /// Old versions are kept, since the other services' values and a write in flight may still need them.
    pub async fn reseal_some(&self, project: &str, new_version: bool) -> Result<RotateDataKeyResponse> {
        let mut version = self.data_keys.newest_version(project).await?;
        if new_version {
            version += 1;
            let inserts = self.data_keys.generate(project, version).await?;
            let mut tx = self.db.begin().await?;
            for insert in inserts {
                insert.run(&mut tx).await?;
            }
            tx.commit().await?;
            outlast_leases().await;
        }
        let mut progress = RotateDataKeyResponse { version: version as u32, ..Default::default() };
        for (table, purpose) in SEALED {
            let stale = |columns| {
                sql(format!("SELECT {columns} FROM {table} WHERE project_id = $1 AND key_version < $2"))
                    .bind(project)
                    .bind(version)
            };
            for (id, old) in
                stale("id, sealed").then(" LIMIT ", BATCH).all::<(String, Vec<u8>)>(&self.db).await?
            {
                let place = Place { project, row: &id, purpose };
                let plain = match self.keys.open(place, &old).await {
                    // It is logged, and stays as unreadable as it was, so it must not hold up the others.
                    Err(fault) if fault.reason == Reason::Internal => {
                        sql(format!("UPDATE {table} SET key_version = $1 WHERE id = $2"))
                            .bind(version)
                            .bind(&id)
                            .run(&self.db)
                            .await?;
                        progress.damaged += 1;
                        continue;
                    }
                    opened => opened?,
                };
                let keyring = self.keys.keyring(project).await?;
                // A refresh may have replaced the value meanwhile, and must win.
                let update = sql(format!(
                    "UPDATE {table} SET sealed = $1, key_version = $2 WHERE id = $3 AND sealed = $4"
                ));
                progress.resealed += update
                    .bind(keyring.seal(place, &plain))
                    .bind(keyring.version())
                    .bind(&id)
                    .bind(old)
                    .run(&self.db)
                    .await? as u32;
            }
            progress.remaining += stale("COUNT(*)").number(&self.db).await? as u32;
        }
        Ok(progress)
    }
}
