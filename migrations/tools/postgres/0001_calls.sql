-- Times are Unix milliseconds. Enumerations hold their numbers in the API.

CREATE TABLE policies (
    project_id TEXT PRIMARY KEY,
    policy     BYTEA NOT NULL
);

CREATE TABLE sessions (
    id         TEXT PRIMARY KEY,
    project_id TEXT NOT NULL,
    entity_id  TEXT NOT NULL,
    token_hash BYTEA NOT NULL UNIQUE,
    -- The project key that opened it. The session ends with that key.
    key_hash   BYTEA NOT NULL,
    -- The Session message as it was created.
    session    BYTEA NOT NULL,
    calls_made BIGINT NOT NULL DEFAULT 0,
    expires_at BIGINT NOT NULL,
    revoked_at BIGINT
);
CREATE INDEX sessions_by_project ON sessions (project_id, id);
CREATE INDEX sessions_by_entity ON sessions (project_id, entity_id, id);
CREATE INDEX sessions_by_expiry ON sessions (expires_at);

CREATE TABLE calls (
    project_id  TEXT NOT NULL,
    id          TEXT NOT NULL,
    slug        TEXT NOT NULL,
    entity_id   TEXT NOT NULL,
    account_id  TEXT NOT NULL,
    session_id  TEXT NOT NULL,
    key_id      TEXT NOT NULL,
    gate        BIGINT NOT NULL,
    status      BIGINT NOT NULL,
    reason      BIGINT NOT NULL,
    started_at  BIGINT NOT NULL,
    duration_ms BIGINT NOT NULL,
    PRIMARY KEY (project_id, id)
);
CREATE INDEX calls_by_entity ON calls (project_id, entity_id, id);

CREATE TABLE idempotency_keys (
    -- A hash of the project, the entity and the key.
    id          TEXT PRIMARY KEY,
    project_id  TEXT NOT NULL,
    account_id  TEXT NOT NULL,
    call_id     TEXT NOT NULL,
    -- Sealed, since a bare hash would confirm a guess at the arguments.
    fingerprint BYTEA NOT NULL,
    -- Sealed. NULL while the call is in flight, which it is until held_until.
    response    BYTEA,
    held_until  BIGINT NOT NULL,
    expires_at  BIGINT NOT NULL
);
CREATE INDEX idempotency_keys_by_account ON idempotency_keys (account_id);
CREATE INDEX idempotency_keys_by_expiry ON idempotency_keys (expires_at);

-- Whole results, sealed, of calls whose answer was cut to fit.
CREATE TABLE results (
    id         TEXT PRIMARY KEY,
    project_id TEXT NOT NULL,
    account_id TEXT NOT NULL,
    session_id TEXT NOT NULL,
    slug       TEXT NOT NULL,
    result     BYTEA NOT NULL,
    expires_at BIGINT NOT NULL
);
CREATE INDEX results_by_account ON results (account_id);
CREATE INDEX results_by_expiry ON results (expires_at);

CREATE TABLE approvals (
    id         TEXT PRIMARY KEY,
    project_id TEXT NOT NULL,
    entity_id  TEXT NOT NULL,
    account_id TEXT NOT NULL,
    session_id TEXT NOT NULL,
    -- Of the session token or the project key that made the call.
    token_hash BYTEA NOT NULL,
    slug       TEXT NOT NULL,
    -- The CallToolRequest and its CallToolResponse, sealed.
    request    BYTEA NOT NULL,
    response   BYTEA,
    -- The row of idempotency_keys that the call will claim, if it came with a key.
    idempotency_id TEXT,
    status     BIGINT NOT NULL,
    note       TEXT NOT NULL DEFAULT '',
    created_at BIGINT NOT NULL,
    expires_at BIGINT NOT NULL,
    decided_at BIGINT,
    -- An approved call with no response is still running until this time.
    held_until BIGINT
);
CREATE INDEX approvals_by_project ON approvals (project_id, id);
CREATE INDEX approvals_by_account ON approvals (account_id, status);
CREATE INDEX approvals_by_expiry ON approvals (status, expires_at);
CREATE UNIQUE INDEX approvals_pending ON approvals (idempotency_id, session_id) WHERE status = 1;

-- Events of this service, with a row for each service that has yet to pull them.
CREATE TABLE outbox (
    consumer   TEXT NOT NULL,
    id         TEXT NOT NULL,
    event      BYTEA NOT NULL,
    PRIMARY KEY (consumer, id)
);
