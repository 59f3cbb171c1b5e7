//! Deleting accounts. The secret is erased first, so a provider that is down cannot keep an account alive.

use automaton_db::sql;
use automaton_proto::v1::{self, AccountStatus};
use automaton_rpc::outbox::ACCOUNT_DELETED;
use automaton_rpc::{Fault, Result, fault, outlast_leases};
use futures::{StreamExt, stream};

use crate::Connections;
use crate::account::{Account, COLUMNS, selection};

const BATCH: i64 = 200;
const REVOCATIONS_AT_ONCE: usize = 32;

impl Connections {
    pub async fn delete_account(
        &self,
        project: &str,
        id: &str,
    ) -> Result<v1::DeleteConnectedAccountResponse> {
        let erased = self.erase(project, vec![id.to_owned()]).await?;
        let (revoked, ()) = tokio::join!(self.revoke_all(&erased), outlast_leases());
        let mut account = erased.first().ok_or_else(|| Fault::not_found("connected account", id))?.to_proto();
        account.set_status(AccountStatus::Deleted);
        Ok(v1::DeleteConnectedAccountResponse {
            connected_account: Some(account),
            revoked_at_provider: revoked == 1,
        })
    }

    pub async fn delete_accounts(
        &self,
        project: &str,
        request: &v1::DeleteConnectedAccountsRequest,
    ) -> Result<v1::DeleteConnectedAccountsResponse> {
        if request.entity_id.is_empty() && request.toolkit.is_empty() && !request.all {
            return Err(fault!(
                InvalidRequest,
                "give entity_id or toolkit, or set `all` to delete every account of the project"
            ));
        }
        let mut counts = v1::DeleteConnectedAccountsResponse::default();
        loop {
            let next: Vec<Account> = selection(project, &request.entity_id, &request.toolkit)
                .then(" LIMIT ", BATCH)
                .all(&self.db)
                .await?;
            if next.is_empty() {
                outlast_leases().await;
                return Ok(counts);
            }
            let erased = self.erase(project, next.into_iter().map(|account| account.id).collect()).await?;
            counts.deleted += erased.len() as u32;
            counts.revoked_at_provider += self.revoke_all(&erased).await;
        }
    }

    async fn erase(&self, project: &str, ids: Vec<String>) -> Result<Vec<Account>> {
        let mut tx = self.db.begin().await?;
        let delete = sql("DELETE FROM accounts WHERE project_id = $1 AND id").bind(project).among(ids);
        let erased: Vec<Account> = delete.push(" RETURNING ").push(COLUMNS).all(&mut tx).await?;
        for account in &erased {
            account.announce(&mut tx, ACCOUNT_DELETED).await?;
        }
        tx.commit().await?;
        Ok(erased)
    }

    async fn revoke_all(&self, accounts: &[Account]) -> u32 {
        let revocations: Vec<_> = accounts.iter().map(|account| self.try_revoke(account)).collect();
        stream::iter(revocations)
            .buffer_unordered(REVOCATIONS_AT_ONCE)
            .fold(0, async |count, revoked| count + u32::from(revoked))
            .await
    }

    pub async fn try_revoke(&self, account: &Account) -> bool {
        let revoked = self.revoke_at_provider(account).await;
        revoked
            .inspect_err(|fault| tracing::warn!(account.id, %fault, "cannot revoke at the provider"))
            .unwrap_or(false)
    }
}
