//! Connect links. One expires, and completes or fails once.

use std::sync::Arc;
use std::time::Duration;

use automaton_authority::{TokenHash, random_token};
use automaton_db::{Query, Tx, millis, new_id, now, sql};
use automaton_proto::v1::{self, AccountStatus};
use automaton_rpc::{Fault, Result, fault};
use automaton_toolkit::AccountValues;
use automaton_toolkit::definition::Scheme;
use serde_json::json;
use tokio::time::Instant;

use crate::Connections;
use crate::account::Account;

const MOST_PER_ACCOUNT: i64 = 100;
const POLL: Duration = Duration::from_millis(150);
/// How long a used link, or an account that never connected, stays to be asked about.
const KEPT: Duration = Duration::from_secs(24 * 3600);

#[derive(Clone, sqlx::FromRow)]
pub struct Link {
    pub id: String,
    pub project_id: String,
    pub account_id: String,
    #[sqlx(try_from = "String")]
    pub auth_scheme: Scheme,
    scopes: String,
    account_values: String,
    pub return_url: String,
    pub browser_hash: Option<Vec<u8>>,
    pub verifier: Option<Vec<u8>>,
    pub client_id: String,
    done: bool,
    error: Option<Vec<u8>>,
    pub expires_at: i64,
}

pub fn links() -> Query {
    sql(
        "SELECT id, project_id, account_id, auth_scheme, scopes, account_values, return_url, browser_hash, verifier, client_id, \
         done, error, expires_at FROM links",
    )
}

pub fn used_up() -> Fault {
    fault!(NotFound, "this link has expired or was already used; ask for a new one")
}

impl Link {
    pub fn new(
        account: &Account,
        scheme: Scheme,
        scopes: &[String],
        values: &AccountValues,
        return_url: String,
        lifetime: Duration,
    ) -> Self {
        Self {
            id: new_id("lnk"),
            project_id: account.project_id.clone(),
            account_id: account.id.clone(),
            auth_scheme: scheme,
            scopes: json!(scopes).to_string(),
            account_values: json!(values).to_string(),
            return_url,
            browser_hash: None,
            verifier: None,
            client_id: String::new(),
            done: false,
            error: None,
            expires_at: now() + millis(lifetime),
        }
    }

    /// Returns the token for its URL.
    pub async fn store(&self, tx: &mut Tx) -> Result<String> {
        let token = random_token();
        let insert = sql(
            "INSERT INTO links (id, project_id, account_id, token_hash, auth_scheme, scopes, account_values, return_url, expires_at) \
             VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9)",
        );
        let insert = insert
            .bind(&self.id)
            .bind(&self.project_id)
            .bind(&self.account_id)
            .bind(TokenHash::of(&token).as_bytes());
        let insert = insert
            .bind(self.auth_scheme.as_str())
            .bind(&self.scopes)
            .bind(&self.account_values)
            .bind(&self.return_url);
        insert.bind(self.expires_at).run(&mut *tx).await?;
        let older = sql(
            "DELETE FROM links WHERE account_id = $1 AND id < (SELECT id FROM links WHERE account_id = $1 ORDER BY id DESC LIMIT 1 OFFSET $2)",
        );
        older.bind(&self.account_id).bind(MOST_PER_ACCOUNT - 1).run(tx).await?;
        Ok(token)
    }

    pub fn is_open(&self) -> bool {
        !self.done && now() < self.expires_at
    }

    pub fn scopes(&self) -> Vec<String> {
        serde_json::from_str(&self.scopes).unwrap_or_default()
    }

    pub fn values(&self) -> AccountValues {
        serde_json::from_str(&self.account_values).unwrap_or_default()
    }
}

/// Closes all of an account's links now that it is connected. Fails if `used` was closed first.
pub async fn complete(tx: &mut Tx, account: &Account, used: Option<&Link>) -> Result<()> {
    let close = sql(
        "UPDATE links SET done = TRUE, state_hash = NULL, verifier = NULL WHERE account_id = $1 AND NOT done RETURNING id",
    );
    let closed: Vec<(String,)> = close.bind(&account.id).all(tx).await?;
    if used.is_none_or(|used| closed.iter().any(|(id,)| *id == used.id)) { Ok(()) } else { Err(used_up()) }
}

impl Connections {
    pub async fn open_link(&self, token: &str) -> Result<Link> {
        let link =
            links().then(" WHERE token_hash = ", TokenHash::of(token).as_bytes()).optional(&self.db).await?;
        link.filter(Link::is_open).ok_or_else(used_up)
    }

    pub async fn newest_link(&self, account: &Account) -> Result<Option<Link>> {
        Ok(links()
            .then(" WHERE account_id = ", &account.id)
            .push(" ORDER BY id DESC LIMIT 1")
            .optional(&self.db)
            .await?)
    }

    /// An account that has a credential keeps it, and its status.
    pub async fn fail_link(&self, link: &Link, fault: &Fault) -> Result<()> {
        let mut tx = self.db.begin().await?;
        let account = sql("UPDATE accounts SET status = $1, error = $2 WHERE id = $3 AND sealed IS NULL");
        account
            .bind(AccountStatus::Failed as i32)
            .bind(fault.stored())
            .bind(&link.account_id)
            .run(&mut tx)
            .await?;
        let close = sql(
            "UPDATE links SET done = TRUE, state_hash = NULL, verifier = NULL, error = $1 WHERE id = $2 AND NOT done",
        );
        close.bind(fault.stored()).bind(&link.id).run(&mut tx).await?;
        Ok(tx.commit().await?)
    }

    pub async fn wait_for_link(
        &self,
        project: &str,
        account_id: &str,
        timeout: Duration,
    ) -> Result<v1::WaitForConnectionResponse> {
        let deadline = Instant::now() + timeout;
        let account = self.account(project, account_id).await?;
        let link = loop {
            let link = self.newest_link(&account).await?;
            if !link.as_ref().is_some_and(Link::is_open)
                || Instant::now() >= deadline
                || !self.context.tasks.pause(POLL).await
            {
                break link;
            }
        };
        let error = match &link {
            Some(link) if !link.done && !link.is_open() => {
                Some(fault!(ConsentDenied, "the link expired before it was used").into())
            }
            Some(link) => Fault::from_stored(link.error.as_deref()),
            None => None,
        };
        let connected_account = Some(self.account(project, account_id).await?.to_proto());
        Ok(v1::WaitForConnectionResponse {
            connected_account,
            done: !link.as_ref().is_some_and(Link::is_open),
            error,
        })
    }

    pub async fn sweep_links(self: Arc<Self>) -> Result<()> {
        let cutoff = now() - millis(KEPT);
        self.db.expire("links", "expires_at", cutoff).await?;
        let unused = sql(
            "DELETE FROM accounts WHERE sealed IS NULL AND created_at < $1 AND NOT EXISTS (SELECT 1 FROM links WHERE account_id = accounts.id)",
        );
        unused.bind(cutoff).run(&self.db).await?;
        Ok(())
    }
}
