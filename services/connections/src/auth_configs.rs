//! OAuth clients: a project's own, with the deployment's as the default.

use automaton_authority::TokenHash;
use automaton_db::{now, sql};
use automaton_proto::v1;
use automaton_rpc::fields::{pasted, required, timestamp};
use automaton_rpc::{Fault, Page, Result, fault};
use automaton_seal::Place;
use automaton_toolkit::Toolkit;
use automaton_toolkit::definition::Scheme;
use secrecy::ExposeSecret;

use crate::Connections;
use crate::connect::check_scheme;
use crate::credential::secret_text;
use crate::oauth::Client;

pub const PURPOSE: &str = "client secret";

impl Connections {
    /// The client with this id or, without one, the client for new connections.
    pub async fn find_oauth_client(
        &self,
        project: &str,
        toolkit: &Toolkit,
        id: Option<&str>,
    ) -> Result<Option<Client>> {
        let own =
            sql("SELECT id, client_id, sealed FROM auth_configs WHERE project_id = $1 AND toolkit = $2")
                .bind(project)
                .bind(&toolkit.slug);
        let own = own.and("client_id = ", id).push(" ORDER BY updated_at DESC LIMIT 1");
        if let Some((row, id, sealed)) = own.optional::<(String, String, Vec<u8>)>(&self.db).await? {
            let secret = self.keys.open_text(Place { project, row: &row, purpose: PURPOSE }, &sealed).await?;
            return Ok(Some(Client { id, secret: Some(secret).filter(|secret| !secret.is_empty()) }));
        }
        let shared = toolkit.deployment.client_id.clone().filter(|shared| id.is_none_or(|id| id == shared));
        let secret =
            toolkit.deployment.client_secret.as_ref().map(|secret| secret.expose_secret().to_owned());
        Ok(shared.map(|id| Client { id, secret }))
    }

    pub async fn oauth_client(&self, project: &str, toolkit: &Toolkit, id: Option<&str>) -> Result<Client> {
        self.find_oauth_client(project, toolkit, id).await?.ok_or_else(|| {
            let which = id.map(|id| format!(" with the id {id:?}")).unwrap_or_default();
            let setting = toolkit.setting("CLIENT_ID");
            fault!(
                FailedPrecondition,
                "{} has no OAuth client{which}; call SetAuthConfig, or have the operator set {setting}",
                toolkit.slug
            )
        })
    }

    pub async fn set_auth_config(
        &self,
        project: &str,
        request: v1::SetAuthConfigRequest,
    ) -> Result<v1::AuthConfig> {
        let toolkit = self.toolkit(project, &request.toolkit).await?;
        check_scheme(&toolkit, Scheme::OAuth2.as_str())?;
        let client_id = required("client_id", pasted(&request.client_id))?;
        let secret = if pasted(&request.client_secret).is_empty() {
            ""
        } else {
            secret_text("client_secret", &request.client_secret)?
        };
        // The secret is sealed to its row, so the id must be the same whoever writes it first.
        let id = format!(
            "cfg_{}",
            hex::encode(&TokenHash::of(format!("{project} {} {client_id}", toolkit.slug)).as_bytes()[..16])
        );
        let (keyring, updated_at) = (self.keys.keyring(project).await?, now());
        let sealed = keyring.seal(Place { project, row: &id, purpose: PURPOSE }, secret.as_bytes());
        let upsert = sql(
            "INSERT INTO auth_configs (id, project_id, toolkit, client_id, sealed, key_version, updated_at) \
             VALUES ($1, $2, $3, $4, $5, $6, $7) ON CONFLICT (id) DO UPDATE SET sealed = $5, key_version = $6, updated_at = $7",
        );
        upsert
            .bind(&id)
            .bind(project)
            .bind(&toolkit.slug)
            .bind(client_id)
            .bind(sealed)
            .bind(keyring.version())
            .bind(updated_at)
            .run(&self.db)
            .await?;
        Ok(auth_config((id, request.toolkit, client_id.to_owned(), updated_at)))
    }

    pub async fn list_auth_configs(
        &self,
        project: &str,
        page: Page<'_>,
    ) -> Result<v1::ListAuthConfigsResponse> {
        let all = sql("SELECT id, toolkit, client_id, updated_at FROM auth_configs WHERE project_id = $1")
            .bind(project);
        let (rows, next_page_token) =
            page.read::<(String, String, String, i64)>(&self.db, all, |row| &row.0).await?;
        Ok(v1::ListAuthConfigsResponse {
            auth_configs: rows.into_iter().map(auth_config).collect(),
            next_page_token,
        })
    }

    pub async fn delete_auth_config(&self, project: &str, id: &str) -> Result<()> {
        let own = |statement| sql(statement).bind(id).bind(project);
        let unused = own(
            "DELETE FROM auth_configs WHERE id = $1 AND project_id = $2 AND NOT EXISTS (SELECT 1 FROM accounts \
             WHERE project_id = $2 AND toolkit = auth_configs.toolkit AND client_id = auth_configs.client_id)",
        );
        if unused.run(&self.db).await? == 1 {
            return Ok(());
        }
        match own("SELECT COUNT(*) FROM auth_configs WHERE id = $1 AND project_id = $2")
            .number(&self.db)
            .await?
        {
            0 => Err(Fault::not_found("auth config", id)),
            _ => Err(fault!(
                FailedPrecondition,
                "accounts still refresh with this client; delete or reauthorize them first"
            )),
        }
    }

    pub async fn describe_auth(&self, project: &str, slug: &str) -> Result<v1::DescribeAuthResponse> {
        let toolkit = self.toolkit(project, slug).await?;
        let has_client = self.find_oauth_client(project, &toolkit, None).await?.is_some();
        let describe = |scheme| v1::AuthScheme {
            ready: scheme != Scheme::OAuth2 || has_client,
            ..describe_scheme(&toolkit, scheme)
        };
        Ok(v1::DescribeAuthResponse {
            toolkit_name: toolkit.name().to_owned(),
            schemes: toolkit.auth.schemes().map(describe).collect(),
            callback_url: self.callback_url(project, &toolkit),
            account_values: toolkit.account_values.clone().into_iter().collect(),
        })
    }
}

fn auth_config((id, toolkit, client_id, updated_at): (String, String, String, i64)) -> v1::AuthConfig {
    v1::AuthConfig { id, toolkit, client_id, update_time: timestamp(updated_at) }
}

pub fn describe_scheme(toolkit: &Toolkit, scheme: Scheme) -> v1::AuthScheme {
    let flow = toolkit.auth.oauth(scheme);
    let setup_url = flow.map_or("", |flow| &flow.setup_url);
    let (help_url, key_id_label, key_label) = match (scheme, &toolkit.auth.api_key, &toolkit.auth.basic) {
        (Scheme::ApiKey, Some(key), _) => (key.help_url.as_str(), "", "API key"),
        (Scheme::Basic, _, Some(basic)) => (
            basic.help_url.as_str(),
            basic.username.as_deref().unwrap_or("User name"),
            basic.password.as_deref().unwrap_or("Password"),
        ),
        (Scheme::ClientCredentials, ..) => (setup_url, "Client ID", "Client secret"),
        _ => (setup_url, "", ""),
    };
    v1::AuthScheme {
        name: scheme.to_string(),
        ready: true,
        // It becomes a link, and an uploaded toolkit could make it a script.
        help_url: if help_url.starts_with("https://") { help_url.to_owned() } else { String::new() },
        default_scopes: flow.map(|flow| flow.default_scopes.clone()).unwrap_or_default(),
        key_label: key_label.to_owned(),
        key_id_label: key_id_label.to_owned(),
    }
}
