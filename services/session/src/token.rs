//! Tokens, hashes and random ids. A token reads `<table id>.<seat id>.<secret>`.

use data_encoding::BASE32_NOPAD;
use dreadtable_proto::{ACTS_FOR, Refusal, Result, no_token, refusal};
use sha2::{Digest, Sha256};
use subtle::ConstantTimeEq;
use tonic::metadata::MetadataMap;

#[derive(Clone)]
pub(crate) struct Token {
    pub table: String,
    pub seat: String,
    pub text: String,
    /// The id or name of the seat that a program's request is for, or nothing.
    pub acts_for: String,
}

/// The refusal of every bad token. It is always the same, so that it does not tell which tables and seats exist.
pub(crate) fn rejected() -> Refusal {
    refusal!(Unauthenticated, "BAD_TOKEN")
}

pub(crate) fn bearer(metadata: &MetadataMap) -> Option<&str> {
    let (scheme, credential) = metadata.get("authorization")?.to_str().ok()?.split_once(' ')?;
    scheme.eq_ignore_ascii_case("bearer").then(|| credential.trim())
}

impl Token {
    pub(crate) fn of(metadata: &MetadataMap) -> Result<Self> {
        let token = Self::read(bearer(metadata).ok_or_else(no_token)?).ok_or_else(rejected)?;
        let acts_for = metadata.get_bin(ACTS_FOR).map(|name| name.to_bytes()).transpose().map_err(|_| rejected())?;
        Ok(Self { acts_for: String::from_utf8_lossy(&acts_for.unwrap_or_default()).into_owned(), ..token })
    }

    pub(crate) fn read(text: &str) -> Option<Self> {
        match text.split('.').collect::<Vec<_>>()[..] {
            ref parts @ [table, seat, _] if parts.iter().all(|part| is_part(part)) => Some(Self {
                table: table.to_owned(),
                seat: seat.to_owned(),
                text: text.to_owned(),
                acts_for: String::new(),
            }),
            _ => None,
        }
    }

    pub(crate) fn new(table: &str, secret: &[u8; 32]) -> Self {
        let secret = base32(&secret[..20]);
        let seat = Claim(hash(&[secret.as_bytes()])).seat();
        Self { text: format!("{table}.{seat}.{secret}"), table: table.to_owned(), seat, acts_for: String::new() }
    }

    /// What a webhook reads its table with. It has no text, so no request can bring it.
    pub(crate) fn of_webhook(table: &str, id: &str) -> Self {
        Self { table: table.to_owned(), seat: id.to_owned(), text: String::new(), acts_for: String::new() }
    }

    pub(crate) fn is_of_a_webhook(&self) -> bool {
        self.text.is_empty()
    }

    /// Derives the token of a seat that this one creates, so that a repeated request gets it again without it being stored.
    pub(crate) fn derive(&self, salt: &[u8]) -> Self {
        Self::new(&self.table, &hash(&[self.text.as_bytes(), salt]))
    }

    pub(crate) fn claim(&self) -> Claim {
        Claim(hash(&[self.text.rsplit('.').next().unwrap_or_default().as_bytes()]))
    }
}

/// Whether a text can be one of a token's three parts.
pub(crate) fn is_part(part: &str) -> bool {
    (1..=64).contains(&part.len()) && part.bytes().all(|byte| byte.is_ascii_alphanumeric())
}

/// The hash of a token's secret, which is all that a table keeps of it.
pub(crate) struct Claim(pub [u8; 32]);

impl Claim {
    pub(crate) fn read(text: &str) -> Result<Self> {
        let bytes = BASE32_NOPAD.decode(text.trim().to_ascii_uppercase().as_bytes()).ok();
        let claim = bytes.and_then(|bytes| bytes.try_into().ok()).map(Self);
        claim.ok_or_else(|| refusal!(InvalidArgument, "BAD_CLAIM"))
    }

    pub(crate) fn text(&self) -> String {
        base32(&self.0)
    }

    /// The seat's id. It is a hash, so that nobody can choose a revoked seat's id and read what that seat was told.
    pub(crate) fn seat(&self) -> String {
        base32(&hash(&[b"seat", &self.0])[..10])
    }
}

/// The SHA-256 of the parts, each after its length as 8 big-endian bytes.
pub(crate) fn hash(parts: &[&[u8]]) -> [u8; 32] {
    let hasher = parts
        .iter()
        .fold(Sha256::new(), |hasher, part| hasher.chain_update((part.len() as u64).to_be_bytes()).chain_update(part));
    hasher.finalize().into()
}

/// Compares two secrets in constant time.
pub(crate) fn same(a: &[u8], b: &[u8]) -> bool {
    a.ct_eq(b).into()
}

pub(crate) fn base32(bytes: &[u8]) -> String {
    BASE32_NOPAD.encode(bytes).to_ascii_lowercase()
}

pub(crate) fn random_id() -> String {
    base32(&rand::random::<[u8; 10]>())
}
