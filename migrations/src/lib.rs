//! Each service's migrations, embedded. A released file never changes: add another beside it.

use sqlx::migrate;
use sqlx::migrate::Migrator;

pub struct Schema {
    /// Names the SQLite file or the PostgreSQL schema.
    pub service: &'static str,
    pub sqlite: Migrator,
    pub postgres: Migrator,
}

pub static CONNECTIONS: Schema = Schema {
    service: "connections",
    sqlite: migrate!("./connections/sqlite"),
    postgres: migrate!("./connections/postgres"),
};

pub static TOOLS: Schema =
    Schema { service: "tools", sqlite: migrate!("./tools/sqlite"), postgres: migrate!("./tools/postgres") };

pub static TRIGGERS: Schema = Schema {
    service: "triggers",
    sqlite: migrate!("./triggers/sqlite"),
    postgres: migrate!("./triggers/postgres"),
};
