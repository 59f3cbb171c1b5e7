//! The toolkits in use, with the operator's settings applied.

use std::ops::Deref;
use std::sync::Arc;
use std::{fs, io};

use indexmap::IndexMap;
use secrecy::SecretString;

use crate::{Invalid, Template, Tool, Toolkit, excerpt, from_yaml, invalid};

/// What the operator set for a toolkit. One that a project uploaded has none of it.
#[derive(Default)]
pub struct Deployment {
    /// The operator chose its addresses, so they may be private.
    pub trusted: bool,
    pub client_id: Option<String>,
    pub client_secret: Option<SecretString>,
    pub webhook_secrets: Vec<SecretString>,
}

#[derive(Clone, Default)]
pub struct Catalog {
    toolkits: IndexMap<String, Arc<Toolkit>>,
}

/// A tool that keeps its toolkit alive.
#[derive(Clone)]
pub struct ToolRef {
    pub toolkit: Arc<Toolkit>,
    index: usize,
}

impl Deref for ToolRef {
    type Target = Tool;

    fn deref(&self) -> &Tool {
        &self.toolkit.tools[self.index]
    }
}

/// Looks up a setting by its full name.
type Settings<'a> = dyn Fn(&str) -> Result<Option<String>, Invalid> + 'a;

struct Source {
    name: String,
    definition: String,
    phrases: Option<String>,
}

impl Catalog {
    /// The bundled toolkits, and those in `folder`, which replace any of the same slug.
    pub fn load(folder: Option<&std::path::Path>, settings: &Settings) -> Result<Self, Invalid> {
        // The bundled ones are linted by a test, and need not be at every start.
        let bundled = automaton_catalog::BUNDLED.iter().map(|bundled| {
            let broken = |error| invalid!("the bundled toolkit {}: {error}", bundled.slug);
            let mut toolkit =
                serde_json::from_str::<Toolkit>(bundled.definition_json).map_err(broken)?.prepared();
            toolkit.set_phrases(serde_json::from_str(bundled.phrases_json).map_err(broken)?).map(|()| toolkit)
        });
        let added = folder.map(read_folder).transpose()?.unwrap_or_default();
        let mut catalog = Self::default();
        for toolkit in bundled.chain(added.iter().map(Source::parse)) {
            let mut toolkit = toolkit?;
            toolkit.deploy(settings)?;
            catalog.add(Arc::new(toolkit));
        }
        Ok(catalog)
    }

    pub fn add(&mut self, toolkit: Arc<Toolkit>) {
        self.toolkits.insert_sorted(toolkit.slug.clone(), toolkit);
    }

    pub fn toolkits(&self) -> impl Iterator<Item = &Arc<Toolkit>> {
        self.toolkits.values()
    }

    pub fn get(&self, slug: &str) -> Option<&Arc<Toolkit>> {
        self.toolkits.get(slug)
    }

    /// Like `get`, with a suggestion for a slip.
    pub fn toolkit(&self, slug: &str) -> Result<&Arc<Toolkit>, Invalid> {
        self.toolkits
            .get(slug)
            .ok_or_else(|| unknown("toolkit", slug, self.toolkits.keys().map(String::as_str)))
    }

    /// Every callable tool.
    pub fn tools(&self) -> impl Iterator<Item = ToolRef> {
        let of = |toolkit: &Arc<Toolkit>| {
            let toolkit = toolkit.clone();
            (0..toolkit.tools.len()).map(move |index| ToolRef { toolkit: toolkit.clone(), index })
        };
        self.toolkits().flat_map(of).filter(|tool| tool.uncallable.is_none())
    }

    /// A tool by its slug, callable or not.
    pub fn tool(&self, slug: &str) -> Option<ToolRef> {
        let (toolkit, name) = slug.split_once('.')?;
        let toolkit = self.toolkits.get(toolkit)?;
        Some(ToolRef { toolkit: toolkit.clone(), index: toolkit.tools.get_index_of(name)? })
    }
}

fn read_folder(folder: &std::path::Path) -> Result<Vec<Source>, Invalid> {
    let unreadable =
        |path: &std::path::Path, error: io::Error| invalid!("cannot read {}: {error}", path.display());
    let toolkits = folder.join("toolkits");
    let mut sources = Vec::new();
    for entry in fs::read_dir(&toolkits).map_err(|error| unreadable(&toolkits, error))? {
        let entry = entry.map_err(|error| unreadable(&toolkits, error))?;
        let (path, expansions) = (entry.path(), folder.join("expansions").join(entry.file_name()));
        if path.extension().is_some_and(|extension| extension == "yaml" || extension == "yml") {
            let read =
                |path: &std::path::Path| fs::read_to_string(path).map_err(|error| unreadable(path, error));
            let phrases = expansions.exists().then(|| read(&expansions)).transpose()?;
            sources.push(Source { name: path.display().to_string(), definition: read(&path)?, phrases });
        }
    }
    sources.sort_by(|one, other| one.name.cmp(&other.name));
    Ok(sources)
}

impl Source {
    fn parse(&self) -> Result<Toolkit, Invalid> {
        let mut toolkit =
            Toolkit::parse(&self.definition).map_err(|error| invalid!("{}: {error}", self.name))?;
        if let Some(phrases) = &self.phrases {
            toolkit
                .add_phrases(phrases)
                .map_err(|error| invalid!("the expansions of {}: {error}", self.name))?;
        }
        Ok(toolkit)
    }
}

impl Toolkit {
    pub fn add_phrases(&mut self, yaml: &str) -> Result<(), Invalid> {
        self.set_phrases(from_yaml(yaml)?)
    }

    fn set_phrases(&mut self, by_tool: IndexMap<String, Vec<String>>) -> Result<(), Invalid> {
        for (name, phrases) in by_tool {
            self.tools.get_mut(&name).ok_or_else(|| invalid!("there is no tool {name:?}"))?.phrases = phrases;
        }
        Ok(())
    }

    /// The name of one of this toolkit's settings.
    pub fn setting(&self, suffix: &str) -> String {
        format!("AUTOMATON_{}_{suffix}", self.slug.to_uppercase())
    }

    fn deploy(&mut self, settings: &Settings) -> Result<(), Invalid> {
        let get = |suffix: &str| settings(&self.setting(suffix));
        let url = |suffix: &str| {
            let check = |text: String| {
                text.parse().and_then(|url: Template| crate::lint::check_url(&url).map(|()| url))
            };
            get(suffix)?.map(check).transpose().map_err(|error| invalid!("{}: {error}", self.setting(suffix)))
        };
        let (base_url, authorization_url, token_url) =
            (url("BASE_URL")?, url("AUTHORIZATION_URL")?, url("TOKEN_URL")?);
        let revoke_url = url("REVOKE_URL")?;
        let rate_limit = get("RATE_LIMIT")?.map(TryInto::try_into).transpose();
        let rate_limit =
            rate_limit.map_err(|error: Invalid| invalid!("{}: {error}", self.setting("RATE_LIMIT")))?;
        // The previous secret counts only beside a present one.
        let (secret, previous) = (get("WEBHOOK_SECRET")?, get("PREVIOUS_WEBHOOK_SECRET")?);
        let secrets = secret.clone().into_iter().chain(secret.and(previous));
        self.deployment = Deployment {
            trusted: true,
            client_id: get("CLIENT_ID")?,
            client_secret: get("CLIENT_SECRET")?.map(Into::into),
            webhook_secrets: secrets.map(Into::into).collect(),
        };

        self.rate_limit = rate_limit.or(self.rate_limit);
        self.base_url = base_url.unwrap_or_else(|| self.base_url.clone());
        for flow in self.auth.oauth2.iter_mut().chain(&mut self.auth.client_credentials) {
            flow.authorization_url = authorization_url.clone().or(flow.authorization_url.take());
            if let Some(token_url) = &token_url {
                flow.token_url = token_url.clone();
                // Tokens from another server must not go to the usual one to be revoked.
                flow.revoke
                    .take_if(|revoke| revoke_url.is_none() && !revoke.url.to_string().starts_with('/'));
            }
            if let (Some(revoke), Some(url)) = (&mut flow.revoke, &revoke_url) {
                revoke.url = url.clone();
            }
        }
        Ok(())
    }
}

/// The candidate that `name` is most likely a slip for.
pub fn nearest<'a>(name: &str, candidates: impl Iterator<Item = &'a str>) -> Option<&'a str> {
    let name = excerpt(name, 100).to_lowercase();
    let likeness = |candidate: &str| {
        let short = candidate.split_once('.').map_or(candidate, |(_, short)| short);
        strsim::normalized_damerau_levenshtein(&name, candidate)
            .max(strsim::normalized_damerau_levenshtein(&name, short))
    };
    let scored = candidates.map(|candidate| (likeness(candidate), candidate));
    scored
        .filter(|(score, _)| *score >= 0.5)
        .max_by(|one, other| one.0.total_cmp(&other.0))
        .map(|(_, candidate)| candidate)
}

/// Says that nothing has this name, and suggests the nearest.
pub fn unknown<'a>(kind: &str, name: &str, candidates: impl Iterator<Item = &'a str>) -> Invalid {
    let hint = nearest(name, candidates).map(|near| format!("; did you mean {near}?")).unwrap_or_default();
    invalid!("unknown {kind} {:?}{hint}", excerpt(name, 100))
}
