//! A project's own toolkits, kept as revisions that never change.

use std::sync::Arc;

use automaton_db::{new_id, sql};
use automaton_proto::internal::GetToolkitsResponse;
use automaton_proto::v1::{self, UploadToolkitRequest};
use automaton_rpc::{Catalogs, Fault, Result, fault, outlast_leases};
use automaton_toolkit::{Catalog, Toolkit};

use crate::Connections;

const MOST_TOOLKITS: usize = 100;

pub fn describe(toolkit: &Toolkit) -> v1::Toolkit {
    v1::Toolkit {
        slug: toolkit.slug.clone(),
        name: toolkit.name().to_owned(),
        version: toolkit.version.clone(),
        description: toolkit.description.clone(),
        tool_count: toolkit.tools.values().filter(|tool| tool.uncallable.is_none()).count() as u32,
        trigger_count: toolkit.triggers.len() as u32,
        uploaded: !toolkit.deployment.trusted,
    }
}

impl Connections {
    pub async fn catalog(&self, project: &str) -> Result<Arc<Catalog>> {
        self.catalogs.of(project, |known| self.uploads(project, known)).await
    }

    pub async fn toolkit(&self, project: &str, slug: &str) -> Result<Arc<Toolkit>> {
        match self.catalogs.shared.get(slug) {
            Some(toolkit) => Ok(toolkit.clone()),
            None => Ok(self.catalog(project).await?.toolkit(slug)?.clone()),
        }
    }

    pub async fn uploads(&self, project: &str, known_version: i64) -> Result<GetToolkitsResponse> {
        let version = sql("SELECT COUNT(*) FROM toolkit_revisions WHERE project_id = $1")
            .bind(project)
            .number(&self.db)
            .await?;
        let mut toolkits = Vec::new();
        if version != known_version {
            let newest = sql("SELECT definition, expansions FROM toolkit_revisions WHERE definition <> '' \
                 AND id IN (SELECT MAX(id) FROM toolkit_revisions WHERE project_id = $1 GROUP BY slug)");
            let rows = newest.bind(project).all(&self.db).await?;
            toolkits.extend(
                rows.into_iter()
                    .map(|(definition, expansions)| UploadToolkitRequest { definition, expansions }),
            );
        }
        Ok(GetToolkitsResponse { version, toolkits })
    }

    pub async fn upload_toolkit(
        &self,
        project: &str,
        upload: UploadToolkitRequest,
    ) -> Result<v1::UploadToolkitResponse> {
        let parse = move || Catalogs::parse(&upload).map(|toolkit| (describe(&toolkit), upload));
        let (toolkit, upload) = tokio::task::spawn_blocking(parse).await.map_err(Fault::internal)??;
        if self.catalogs.shared.get(&toolkit.slug).is_some() {
            return Err(fault!(
                InvalidRequest,
                "{} is one of the deployment's toolkits; choose another slug",
                toolkit.slug
            ));
        }
        let catalog = self.catalog(project).await?;
        if catalog.toolkits().filter(|other| !other.deployment.trusted && other.slug != toolkit.slug).count()
            >= MOST_TOOLKITS
        {
            return Err(fault!(LimitExceeded, "a project has at most {MOST_TOOLKITS} toolkits of its own"));
        }
        let revision_id = self.add_revision(project, &toolkit.slug, upload).await?;
        Ok(v1::UploadToolkitResponse { toolkit: Some(toolkit), revision_id })
    }

    pub async fn delete_toolkit(&self, project: &str, slug: &str) -> Result<()> {
        if self.catalog(project).await?.get(slug).is_none_or(|toolkit| toolkit.deployment.trusted) {
            return Err(Fault::not_found("toolkit of its own named", slug));
        }
        let accounts = sql(
            "SELECT COUNT(*) FROM accounts WHERE project_id = $1 AND toolkit = $2 AND sealed IS NOT NULL",
        );
        match accounts.bind(project).bind(slug).number(&self.db).await? {
            0 => self.add_revision(project, slug, UploadToolkitRequest::default()).await.map(drop),
            count => Err(fault!(
                FailedPrecondition,
                "{slug} still has {count} connected accounts; delete them first"
            )),
        }
    }

    async fn add_revision(&self, project: &str, slug: &str, upload: UploadToolkitRequest) -> Result<String> {
        let id = new_id("rev");
        let insert = sql(
            "INSERT INTO toolkit_revisions (id, project_id, slug, definition, expansions) VALUES ($1, $2, $3, $4, $5)",
        );
        insert
            .bind(&id)
            .bind(project)
            .bind(slug)
            .bind(upload.definition)
            .bind(upload.expansions)
            .run(&self.db)
            .await?;
        outlast_leases().await;
        Ok(id)
    }
}
