//! Sealing. A sealed value opens only with its project's key, in its own row, for its own purpose.
//!
//! The stored form is the key's version (4 bytes, big-endian), a random nonce (12 bytes), and the
//! AES-256-GCM ciphertext with its tag.

use std::collections::BTreeMap;

use aes_gcm::aead::{Aead, KeyInit, Payload};
use aes_gcm::{Aes256Gcm, Nonce};
pub use zeroize::Zeroizing;

#[derive(Debug, PartialEq, thiserror::Error)]
pub enum OpenError {
    #[error("the value is sealed with key version {0}, which is not here")]
    UnknownVersion(u32),
    #[error("the sealed value is damaged, or belongs to another key or row")]
    Mismatch,
}

/// Bytes from the system's secure generator.
pub fn random<const N: usize>() -> [u8; N] {
    let mut bytes = [0; N];
    aws_lc_rs::rand::fill(&mut bytes).expect("the system has a random generator");
    bytes
}

/// Where a sealed value is kept. It is authenticated along with the value.
#[derive(Clone, Copy)]
pub struct Place<'a> {
    pub project: &'a str,
    pub row: &'a str,
    pub purpose: &'a str,
}

impl Place<'_> {
    /// Each part comes after its length, so no two places encode alike.
    pub fn associated_data(&self) -> Vec<u8> {
        let mut data = Vec::with_capacity(128);
        for part in [self.project, self.row, self.purpose] {
            data.extend((part.len() as u64).to_be_bytes());
            data.extend(part.as_bytes());
        }
        data
    }
}

/// Every version of a key. The newest seals, and any of them opens.
pub struct Keyring {
    versions: BTreeMap<u32, Aes256Gcm>,
}

impl Keyring {
    /// `None` if there is no version, or one is not 32 bytes long.
    pub fn new<K: AsRef<[u8]>>(keys: impl IntoIterator<Item = (u32, K)>) -> Option<Self> {
        let cipher =
            |(version, key): (u32, K)| Some((version, Aes256Gcm::new_from_slice(key.as_ref()).ok()?));
        let versions: BTreeMap<_, _> = keys.into_iter().map(cipher).collect::<Option<_>>()?;
        (!versions.is_empty()).then_some(Self { versions })
    }

    fn newest(&self) -> (&u32, &Aes256Gcm) {
        self.versions.last_key_value().expect("a keyring is never empty")
    }

    pub fn version(&self) -> u32 {
        *self.newest().0
    }

    pub fn seal(&self, place: Place, value: &[u8]) -> Vec<u8> {
        let (version, cipher) = self.newest();
        let nonce = random::<12>();
        let payload = Payload { msg: value, aad: &place.associated_data() };
        let ciphertext = cipher.encrypt(&Nonce::from(nonce), payload).expect("the value is under 64 GiB");
        [&version.to_be_bytes()[..], &nonce, &ciphertext].concat()
    }

    pub fn open(&self, place: Place, sealed: &[u8]) -> Result<Zeroizing<Vec<u8>>, OpenError> {
        let (version, rest) = sealed.split_first_chunk().ok_or(OpenError::Mismatch)?;
        let (nonce, ciphertext) = rest.split_first_chunk::<12>().ok_or(OpenError::Mismatch)?;
        let version = u32::from_be_bytes(*version);
        let cipher = self.versions.get(&version).ok_or(OpenError::UnknownVersion(version))?;
        let payload = Payload { msg: ciphertext, aad: &place.associated_data() };
        cipher.decrypt(&Nonce::from(*nonce), payload).map(Zeroizing::new).map_err(|_| OpenError::Mismatch)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const HOME: Place = Place { project: "ash", row: "one", purpose: "credential" };

    #[test]
    fn a_value_opens_only_where_it_was_sealed() {
        let keys = Keyring::new([(1, random::<32>())]).unwrap();
        let sealed = keys.seal(HOME, b"secret");
        assert_eq!(*keys.open(HOME, &sealed).unwrap(), b"secret");
        for elsewhere in [
            Place { project: "elm", ..HOME },
            Place { row: "two", ..HOME },
            Place { purpose: "result", ..HOME },
            Place { project: "asho", row: "ne", ..HOME },
        ] {
            assert_eq!(keys.open(elsewhere, &sealed), Err(OpenError::Mismatch));
        }
        assert_eq!(keys.open(HOME, &sealed[..10]), Err(OpenError::Mismatch));
    }

    #[test]
    fn the_newest_version_seals_and_older_ones_still_open() {
        let (first, second) = (random::<32>(), random::<32>());
        let old = Keyring::new([(1, first)]).unwrap();
        let new = Keyring::new([(1, first), (2, second)]).unwrap();
        assert_eq!(*new.open(HOME, &old.seal(HOME, b"x")).unwrap(), b"x");
        assert_eq!(old.open(HOME, &new.seal(HOME, b"x")), Err(OpenError::UnknownVersion(2)));
    }
}
