-- Times are Unix milliseconds. Enumerations hold their numbers in the API.

CREATE TABLE projects (
    id         TEXT PRIMARY KEY,
    name       TEXT NOT NULL,
    created_at BIGINT NOT NULL
);

CREATE TABLE operator (
    id       BIGINT PRIMARY KEY CHECK (id = 1),
    key_hash BYTEA NOT NULL
);

CREATE TABLE project_keys (
    id         TEXT PRIMARY KEY,
    project_id TEXT NOT NULL REFERENCES projects (id),
    name       TEXT NOT NULL,
    key_hash   BYTEA NOT NULL UNIQUE,
    created_at BIGINT NOT NULL,
    revoked_at BIGINT
);
CREATE INDEX project_keys_by_project ON project_keys (project_id, id);

CREATE TABLE data_keys (
    project_id TEXT NOT NULL REFERENCES projects (id),
    service    TEXT NOT NULL,
    version    BIGINT NOT NULL,
    master_id  TEXT NOT NULL,
    wrapped    BYTEA NOT NULL,
    PRIMARY KEY (project_id, service, version)
);
CREATE INDEX data_keys_by_master ON data_keys (master_id);

-- Never changed. A toolkit is its newest revision, and one with no definition withdraws it.
CREATE TABLE toolkit_revisions (
    id         TEXT PRIMARY KEY,
    project_id TEXT NOT NULL REFERENCES projects (id),
    slug       TEXT NOT NULL,
    definition TEXT NOT NULL,
    expansions TEXT NOT NULL
);
CREATE INDEX toolkit_revisions_by_slug ON toolkit_revisions (project_id, slug, id);

CREATE TABLE auth_configs (
    id          TEXT PRIMARY KEY,
    project_id  TEXT NOT NULL REFERENCES projects (id),
    toolkit     TEXT NOT NULL,
    client_id   TEXT NOT NULL,
    sealed      BYTEA NOT NULL,
    key_version BIGINT NOT NULL,
    updated_at  BIGINT NOT NULL,
    UNIQUE (project_id, toolkit, client_id)
);

CREATE TABLE accounts (
    id             TEXT PRIMARY KEY,
    project_id     TEXT NOT NULL REFERENCES projects (id),
    entity_id      TEXT NOT NULL,
    toolkit        TEXT NOT NULL,
    auth_scheme    TEXT NOT NULL,
    status         BIGINT NOT NULL,
    disabled       BOOLEAN NOT NULL DEFAULT FALSE,
    error          BYTEA,
    account_values TEXT NOT NULL,
    identity_id    TEXT NOT NULL DEFAULT '',
    identity_name  TEXT NOT NULL DEFAULT '',
    -- A JSON list, or NULL where the provider does not say.
    scopes         TEXT,
    -- The origins that the toolkit had when it was connected, separated by spaces.
    origins        TEXT NOT NULL DEFAULT '',
    client_id      TEXT NOT NULL DEFAULT '',
    sealed         BYTEA,
    key_version    BIGINT,
    generation     BIGINT NOT NULL DEFAULT 0,
    expires_at     BIGINT,
    lifetime       BIGINT,
    refresh_at     BIGINT,
    -- While this is set, one replica is refreshing. It stays set if that replica dies.
    refreshing_until BIGINT,
    -- A refresh was sent whose reply was never stored.
    refresh_in_doubt BOOLEAN NOT NULL DEFAULT FALSE,
    import_id      TEXT,
    awaiting_cut_over BOOLEAN NOT NULL DEFAULT FALSE,
    created_at     BIGINT NOT NULL
);
CREATE INDEX accounts_by_project ON accounts (project_id, id);
CREATE INDEX accounts_by_entity ON accounts (project_id, entity_id, id);
CREATE INDEX accounts_by_toolkit ON accounts (project_id, toolkit, id);
CREATE INDEX accounts_by_key_version ON accounts (project_id, key_version);
CREATE INDEX accounts_by_identity ON accounts (identity_id) WHERE identity_id <> '';
CREATE INDEX accounts_to_refresh ON accounts (refresh_at) WHERE refresh_at IS NOT NULL;
CREATE INDEX accounts_unconnected ON accounts (created_at) WHERE sealed IS NULL;
CREATE UNIQUE INDEX accounts_imported ON accounts (project_id, import_id) WHERE import_id IS NOT NULL;

CREATE TABLE links (
    id             TEXT PRIMARY KEY,
    project_id     TEXT NOT NULL,
    account_id     TEXT NOT NULL REFERENCES accounts (id) ON DELETE CASCADE,
    token_hash     BYTEA NOT NULL UNIQUE,
    auth_scheme    TEXT NOT NULL,
    scopes         TEXT NOT NULL,
    account_values TEXT NOT NULL,
    return_url     TEXT NOT NULL,
    -- Set while a browser is at the provider.
    state_hash     BYTEA UNIQUE,
    browser_hash   BYTEA,
    verifier       BYTEA,
    client_id      TEXT NOT NULL DEFAULT '',
    done           BOOLEAN NOT NULL DEFAULT FALSE,
    error          BYTEA,
    expires_at     BIGINT NOT NULL
);
CREATE INDEX links_by_account ON links (account_id, id);
CREATE INDEX links_by_expiry ON links (expires_at);

-- Events of this service, with a row for each service that has yet to pull them.
CREATE TABLE outbox (
    consumer   TEXT NOT NULL,
    id         TEXT NOT NULL,
    event      BYTEA NOT NULL,
    PRIMARY KEY (consumer, id)
);
