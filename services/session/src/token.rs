//! Tokens, and the other random things. A token reads `<table id>.<seat id>.<secret>`.

use data_encoding::BASE32_NOPAD;
use dreadtable_proto::{Refusal, Result, no_token, refusal};
use sha2::{Digest, Sha256};
use subtle::ConstantTimeEq;
use tonic::metadata::MetadataMap;

#[derive(Clone)]
pub(crate) struct Token {
    pub table: String,
    pub seat: String,
    pub text: String,
}

/// One answer for every fault, so that it does not tell which tables and seats exist.
pub(crate) fn rejected() -> Refusal {
    refusal!(Unauthenticated, "BAD_TOKEN", "This token is wrong or was revoked. Ask the GM for a new one.")
}

pub(crate) fn bearer(metadata: &MetadataMap) -> Option<&str> {
    let (scheme, credential) = metadata.get("authorization")?.to_str().ok()?.split_once(' ')?;
    scheme.eq_ignore_ascii_case("bearer").then(|| credential.trim())
}

impl Token {
    pub(crate) fn of(metadata: &MetadataMap) -> Result<Self> {
        Self::read(bearer(metadata).ok_or_else(no_token)?).ok_or_else(rejected)
    }

    pub(crate) fn read(text: &str) -> Option<Self> {
        match text.split('.').collect::<Vec<_>>()[..] {
            ref parts @ [table, seat, _] if parts.iter().all(|part| is_part(part)) => {
                Some(Self { table: table.to_owned(), seat: seat.to_owned(), text: text.to_owned() })
            }
            _ => None,
        }
    }

    pub(crate) fn new(table: &str, secret: &[u8; 32]) -> Self {
        let secret = spell(&secret[..20]);
        let seat = Claim(hash(&[secret.as_bytes()])).seat();
        Self { text: format!("{table}.{seat}.{secret}"), table: table.to_owned(), seat }
    }

    /// The token of a seat that this one makes. A repeated request gets it again though it is stored nowhere.
    pub(crate) fn beget(&self, salt: &[u8]) -> Self {
        Self::new(&self.table, &hash(&[self.text.as_bytes(), salt]))
    }

    pub(crate) fn claim(&self) -> Claim {
        Claim(hash(&[self.text.rsplit('.').next().unwrap_or_default().as_bytes()]))
    }
}

pub(crate) fn is_part(part: &str) -> bool {
    (1..=64).contains(&part.len()) && part.bytes().all(|byte| byte.is_ascii_alphanumeric())
}

/// The hash of a token's secret, which is all that a table keeps of it.
pub(crate) struct Claim(pub [u8; 32]);

impl Claim {
    pub(crate) fn read(text: &str) -> Result<Self> {
        let bytes = BASE32_NOPAD.decode(text.trim().to_ascii_uppercase().as_bytes()).ok();
        let claim = bytes.and_then(|bytes| bytes.try_into().ok()).map(Self);
        claim.ok_or_else(|| refusal!(InvalidArgument, "BAD_CLAIM", "That is no claim. Get one with seat.request."))
    }

    pub(crate) fn text(&self) -> String {
        spell(&self.0)
    }

    /// Nobody can choose their seat's id, and so inherit what a revoked seat was told.
    pub(crate) fn seat(&self) -> String {
        spell(&hash(&[b"seat", &self.0])[..10])
    }
}

/// The SHA-256 of the parts, each after its length as 8 big-endian bytes.
pub(crate) fn hash(parts: &[&[u8]]) -> [u8; 32] {
    let hasher = parts
        .iter()
        .fold(Sha256::new(), |hasher, part| hasher.chain_update((part.len() as u64).to_be_bytes()).chain_update(part));
    hasher.finalize().into()
}

/// Takes the same time wherever two secrets differ.
pub(crate) fn same(a: &[u8], b: &[u8]) -> bool {
    a.ct_eq(b).into()
}

fn spell(bytes: &[u8]) -> String {
    BASE32_NOPAD.encode(bytes).to_ascii_lowercase()
}

pub(crate) fn random_id() -> String {
    spell(&rand::random::<[u8; 10]>())
}
