//! Tools' vectors, kept on disk by the content that they were made from.
//!
//! The file is a SHA-256 of what follows, then entries: a content hash, a length and that many floats.

use std::collections::HashMap;
use std::io::{ErrorKind, Write};
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicBool, Ordering};
use std::{fs, io};

use aws_lc_rs::digest::{SHA256, digest};
use parking_lot::Mutex;

use crate::{Model, ModelError};

type Hash = [u8; 32];

fn hash(bytes: &[u8]) -> Hash {
    digest(&SHA256, bytes).as_ref().try_into().expect("SHA-256 gives 32 bytes")
}

pub struct VectorCache {
    path: PathBuf,
    vectors: Mutex<HashMap<Hash, Vec<f32>>>,
    changed: AtomicBool,
}

impl VectorCache {
    pub fn open(folder: &Path, model: &Model) -> Self {
        let path = folder.join(format!("vectors-{:016x}.bin", u64::from_be_bytes(model.fingerprint)));
        let vectors = match fs::read(&path) {
            Err(error) if error.kind() == ErrorKind::NotFound => Some(HashMap::new()),
            read => read.ok().and_then(|bytes| decode(&bytes)),
        };
        let vectors = vectors.unwrap_or_else(|| {
            tracing::warn!(path = %path.display(), "the vector cache is corrupt, and will be replaced");
            HashMap::new()
        });
        Self { path, vectors: Mutex::new(vectors), changed: AtomicBool::new(false) }
    }

    pub(crate) fn get_or_make(
        &self,
        content: &str,
        make: impl FnOnce() -> Result<Vec<f32>, ModelError>,
    ) -> Result<Vec<f32>, ModelError> {
        let key = hash(content.as_bytes());
        if let Some(vector) = self.vectors.lock().get(&key) {
            return Ok(vector.clone());
        }
        let vector = make()?;
        self.vectors.lock().insert(key, vector.clone());
        self.changed.store(true, Ordering::Relaxed);
        Ok(vector)
    }

    /// A cache that cannot be written only costs time at the next start.
    pub(crate) fn save(&self) {
        if self.changed.swap(false, Ordering::Relaxed)
            && let Err(error) = self.write()
        {
            tracing::warn!(path = %self.path.display(), %error, "cannot save the vector cache");
        }
    }

    fn write(&self) -> io::Result<()> {
        let mut entries = Vec::new();
        for (key, vector) in self.vectors.lock().iter() {
            entries.extend(key.iter().copied().chain((vector.len() as u32).to_le_bytes()));
            entries.extend(vector.iter().flat_map(|value| value.to_le_bytes()));
        }
        let folder = self.path.parent().unwrap_or(Path::new("."));
        fs::create_dir_all(folder)?;
        let mut file = tempfile::NamedTempFile::new_in(folder)?;
        file.write_all(&hash(&entries))?;
        file.write_all(&entries)?;
        file.persist(&self.path)?;
        Ok(())
    }
}

fn decode(file: &[u8]) -> Option<HashMap<Hash, Vec<f32>>> {
    let (_, mut rest) = file.split_first_chunk().filter(|(checksum, entries)| **checksum == hash(entries))?;
    let mut vectors = HashMap::new();
    while let Some((key, after)) = rest.split_first_chunk() {
        let (length, after) = after.split_first_chunk()?;
        let (floats, after) = after.split_at_checked(u32::from_le_bytes(*length) as usize * 4)?;
        vectors.insert(*key, floats.as_chunks().0.iter().map(|bytes| f32::from_le_bytes(*bytes)).collect());
        rest = after;
    }
    Some(vectors)
}
