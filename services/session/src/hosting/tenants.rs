//! Who may make tables: the operator with the admin key, and the tenants that they have given keys.

use dreadtable_proto::{
    Result, refusal, refuse,
    store::TenantKey,
    text,
    v1::{CreateTenantRequest, CreateTenantResponse, Tenant},
};
use prost::Message;
use tonic::Request;

use crate::{
    shared::Shared,
    store::Store,
    table::state,
    token::{self, Token},
};

/// The store keeps the tenants as the fields of a table with this id, which no token can name.
const TENANTS: &str = "~tenants";
const MAX_TENANTS: u32 = 10_000;
const DEFAULT_QUOTA: u32 = 10;

/// Who has sent a request that takes a key.
pub(crate) enum Caller {
    /// The server has no admin key.
    Anyone,
    Admin,
    Tenant(Tenant),
}

/// The key in a request, or else its bearer token.
pub(crate) fn key_of<'a, T>(request: &'a Request<T>, given: &'a str) -> &'a str {
    if given.is_empty() { token::bearer(request.metadata()).unwrap_or("") } else { given.trim() }
}

pub(crate) async fn find(store: &dyn Store, id: &str) -> Result<Option<TenantKey>> {
    store.field(TENANTS, id).await?.map(|bytes| state::decode(&bytes)).transpose()
}

impl Shared {
    pub(crate) async fn identify(&self, key: &str) -> Result<Caller> {
        let Some(admin_key) = &self.admin_key else { return Ok(Caller::Anyone) };
        let hash = |key: &str| token::hash(&[key.as_bytes()]);
        if token::same(&hash(admin_key), &hash(key)) {
            return Ok(Caller::Admin);
        }
        if let Some(token) = Token::read(key)
            && let Some(TenantKey { tenant: Some(tenant), key_hash }) = find(&*self.store, &token.seat).await?
            && token::same(&key_hash, &token.claim().0)
        {
            return Ok(Caller::Tenant(tenant));
        }
        refuse!(Unauthenticated, "BAD_ADMIN_KEY")
    }

    /// Refuses all but the admin and tenants. Returns the tenant, or `None` for the admin.
    pub(crate) async fn require_key(&self, key: &str) -> Result<Option<Tenant>> {
        match self.identify(key).await? {
            Caller::Anyone => refuse!(FailedPrecondition, "NO_ADMIN_KEY"),
            Caller::Admin => Ok(None),
            Caller::Tenant(tenant) => Ok(Some(tenant)),
        }
    }

    async fn require_admin(&self, key: &str) -> Result<()> {
        let refuse = |_| Err(refusal!(PermissionDenied, "ADMIN_ONLY"));
        self.require_key(key).await?.map_or(Ok(()), refuse)
    }

    pub(crate) async fn create_tenant(&self, key: &str, request: &CreateTenantRequest) -> Result<CreateTenantResponse> {
        self.require_admin(key).await?;
        let token = Token::new("tenant", &rand::random());
        let quota = if request.quota == 0 { DEFAULT_QUOTA } else { request.quota };
        let tenant = Tenant { id: token.seat.clone(), name: text::name("name", &request.name)?, quota, revoked: false };
        let stored = TenantKey { tenant: Some(tenant.clone()), key_hash: token.claim().0.to_vec() };
        if !self.store.set_field(TENANTS, &tenant.id, Some(stored.encode_to_vec()), MAX_TENANTS).await? {
            refuse!(ResourceExhausted, "TOO_MANY.tenants", limit = MAX_TENANTS);
        }
        Ok(CreateTenantResponse { tenant: Some(tenant), key: token.text })
    }

    pub(crate) async fn list_tenants(&self, key: &str) -> Result<Vec<Tenant>> {
        self.require_admin(key).await?;
        let all = self.store.load(TENANTS).await?;
        all.values().map(|bytes| Ok(state::decode::<TenantKey>(bytes)?.tenant.unwrap_or_default())).collect()
    }

    pub(crate) async fn revoke_tenant(&self, key: &str, id: &str) -> Result<Option<Tenant>> {
        self.require_admin(key).await?;
        let Some(tenant) = find(&*self.store, id).await?.and_then(|stored| stored.tenant) else {
            refuse!(NotFound, "UNKNOWN_TENANT", id = id);
        };
        let stored = TenantKey { tenant: Some(Tenant { revoked: true, ..tenant }), key_hash: Vec::new() };
        self.store.set_field(TENANTS, id, Some(stored.encode_to_vec()), MAX_TENANTS).await?;
        Ok(stored.tenant)
    }
}
