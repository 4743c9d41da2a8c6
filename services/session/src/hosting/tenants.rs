//! Who may make tables: the operator with the admin key, and the tenants that they have given keys.

use dreadtable_proto::{
    Result, refusal, refuse,
    store::TenantKey,
    text,
    v1::{CreateTenantRequest, CreateTenantResponse, Tenant, UpdateTenantRequest},
};
use tonic::Request;

use crate::{
    checksum,
    shared::Shared,
    table::listings::{self, TENANTS},
    token::{self, Token},
};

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

impl Shared {
    pub(crate) async fn identify(&self, key: &str) -> Result<Caller> {
        let hash = |key: &str| token::hash(&[key.as_bytes()]);
        if self.admin_key.iter().chain(self.operator_key.get()).any(|known| token::same(&hash(known), &hash(key))) {
            return Ok(Caller::Admin);
        }
        if self.admin_key.is_none() {
            return Ok(Caller::Anyone);
        }
        if let Some(token) = Token::read(key)
            && let Some(TenantKey { tenant: Some(tenant), key_hash }) =
                listings::tenant(&*self.store, &token.seat).await?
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

    pub(crate) async fn require_admin(&self, key: &str) -> Result<()> {
        let refuse = |_| Err(refusal!(PermissionDenied, "ADMIN_ONLY"));
        self.require_key(key).await?.map_or(Ok(()), refuse)
    }

    pub(crate) async fn create_tenant(&self, key: &str, request: &CreateTenantRequest) -> Result<CreateTenantResponse> {
        self.require_admin(key).await?;
        let token = Token::new("tenant", &rand::random());
        let quota = if request.quota == 0 { DEFAULT_QUOTA } else { request.quota };
        let name = text::name("name", &request.name)?;
        let tenant = Tenant { id: token.seat.clone(), name, quota, quota_mib: request.quota_mib, revoked: false };
        self.put_tenant(&tenant.id, &TenantKey { tenant: Some(tenant.clone()), key_hash: token.claim().0.to_vec() })
            .await?;
        Ok(CreateTenantResponse { tenant: Some(tenant), key: token.text })
    }

    pub(super) async fn put_tenant(&self, id: &str, stored: &TenantKey) -> Result<()> {
        if !self.store.set_field(TENANTS, id, Some(checksum::encode(id, stored)), MAX_TENANTS).await? {
            refuse!(ResourceExhausted, "TOO_MANY.tenants", limit = MAX_TENANTS);
        }
        Ok(())
    }

    pub(crate) async fn list_tenants(&self, key: &str) -> Result<Vec<Tenant>> {
        self.require_admin(key).await?;
        let all = self.store.load(TENANTS).await?;
        let stored = all.iter().map(|(id, bytes)| checksum::decode_any_format::<TenantKey>(id, bytes));
        stored.map(|stored| Ok(stored?.tenant.unwrap_or_default())).collect()
    }

    async fn change_tenant(&self, key: &str, id: &str, change: impl FnOnce(&mut Tenant)) -> Result<Option<Tenant>> {
        self.require_admin(key).await?;
        let Some(TenantKey { tenant: Some(mut tenant), key_hash }) = listings::tenant(&*self.store, id).await? else {
            refuse!(NotFound, "UNKNOWN_TENANT", id = id);
        };
        change(&mut tenant);

        let key_hash = if tenant.revoked { Vec::new() } else { key_hash };
        let stored = TenantKey { tenant: Some(tenant), key_hash };
        self.put_tenant(id, &stored).await.map(|()| stored.tenant)
    }

    pub(crate) async fn update_tenant(&self, key: &str, request: &UpdateTenantRequest) -> Result<Option<Tenant>> {
        let change = |tenant: &mut Tenant| {
            tenant.quota = request.quota.unwrap_or(tenant.quota);
            tenant.quota_mib = request.quota_mib.unwrap_or(tenant.quota_mib);
        };
        self.change_tenant(key, &request.tenant_id, change).await
    }

    pub(crate) async fn revoke_tenant(&self, key: &str, id: &str) -> Result<Option<Tenant>> {
        self.change_tenant(key, id, |tenant| tenant.revoked = true).await
    }
}
