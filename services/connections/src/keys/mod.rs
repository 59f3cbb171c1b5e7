//! Data keys: one per project and service, in versions, each stored wrapped by a master key.

mod master;
mod rotation;

use std::collections::HashMap;

use anyhow::{anyhow, bail};
use automaton_db::{Db, Query, sql};
use automaton_rpc::{Fault, Result};
use automaton_seal::{Place, Zeroizing};
use parking_lot::Mutex;

pub use master::MasterKeys;

pub const OWN: &str = "connections";
const SERVICES: [&str; 3] = [OWN, "tools", "triggers"];

type PlainKey = Zeroizing<Vec<u8>>;

#[derive(sqlx::FromRow)]
struct WrappedKey {
    project_id: String,
    service: String,
    version: i64,
    master_id: String,
    wrapped: Vec<u8>,
}

const WRAPPED_KEYS: &str = "SELECT project_id, service, version, master_id, wrapped FROM data_keys";

impl WrappedKey {
    fn name(&self) -> String {
        format!("{}/{}", self.service, self.version)
    }
}

fn place<'a>(project: &'a str, name: &'a str) -> Place<'a> {
    Place { project, row: name, purpose: "data key" }
}

pub struct DataKeys {
    db: Db,
    masters: MasterKeys,
    /// A version never changes, so it is unwrapped once, and an outage of the transit engine stops little.
    unwrapped: Mutex<HashMap<(String, String), PlainKey>>,
}

impl DataKeys {
    pub fn new(db: Db, masters: MasterKeys) -> Self {
        Self { db, masters, unwrapped: Mutex::default() }
    }

    pub async fn any_stored(db: &Db) -> Result<bool> {
        Ok(db.has_table("data_keys").await?
            && sql(WRAPPED_KEYS).push(" LIMIT 1").optional::<WrappedKey>(db).await?.is_some())
    }

    /// Proves that every master key in use is here and is the right one.
    pub async fn check_master_keys(&self) -> anyhow::Result<()> {
        if !Self::any_stored(&self.db).await? {
            return Ok(());
        }
        for (id,) in sql("SELECT DISTINCT master_id FROM data_keys").all::<(String,)>(&self.db).await? {
            if !self.masters.has(&id) {
                bail!(
                    "wrong master key: the data was sealed with {id}, and AUTOMATON_MASTER_KEY or master.key holds {}. Nothing was changed",
                    self.masters.ids()
                );
            }
            for key in
                sql(WRAPPED_KEYS).then(" WHERE master_id = ", &id).push(" LIMIT 1").all(&self.db).await?
            {
                self.unwrap(&key).await.map_err(|cause| {
                    anyhow!("the master key {id} does not open the data: {cause}. Nothing was changed")
                })?;
            }
        }
        Ok(())
    }

    /// One service's keys for a project, by version.
    pub async fn of(&self, project: &str, service: &str) -> Result<HashMap<u32, Vec<u8>>> {
        let mut keys = HashMap::new();
        for key in sql(WRAPPED_KEYS)
            .then(" WHERE project_id = ", project)
            .then(" AND service = ", service)
            .all::<WrappedKey>(&self.db)
            .await?
        {
            keys.insert(key.version as u32, self.unwrap(&key).await?.to_vec());
        }
        Ok(keys)
    }

    async fn unwrap(&self, key: &WrappedKey) -> Result<PlainKey> {
        let id = (key.project_id.clone(), key.name());
        if let Some(known) = self.unwrapped.lock().get(&id) {
            return Ok(known.clone());
        }
        let plain = self.masters.unwrap(&key.master_id, place(&id.0, &id.1), &key.wrapped).await?;
        self.unwrapped.lock().insert(id, plain.clone());
        Ok(plain)
    }

    /// Makes a version for each service. The inserts come back unrun, so that no transaction waits on wrapping.
    pub async fn generate(&self, project: &str, version: i64) -> Result<Vec<Query>> {
        let mut inserts = Vec::new();
        for service in SERVICES {
            let key = Zeroizing::new(automaton_seal::random::<32>());
            let wrapped = self.masters.wrap(place(project, &format!("{service}/{version}")), &*key).await?;
            let insert = sql(
                "INSERT INTO data_keys (project_id, service, version, master_id, wrapped) VALUES ($1, $2, $3, $4, $5) ON CONFLICT DO NOTHING",
            );
            inserts.push(
                insert.bind(project).bind(service).bind(version).bind(self.masters.current()).bind(wrapped),
            );
        }
        Ok(inserts)
    }

    async fn newest_version(&self, project: &str) -> Result<i64> {
        match sql("SELECT MAX(version) FROM data_keys WHERE project_id = $1")
            .bind(project)
            .number(&self.db)
            .await?
        {
            0 => Err(crate::projects::unknown_project(project)),
            version => Ok::<_, Fault>(version),
        }
    }
}
