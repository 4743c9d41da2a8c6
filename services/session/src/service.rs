//! The RPCs of `SessionService`.

use std::{
    sync::{Arc, atomic::Ordering::SeqCst},
    time::Duration,
};

use dreadtable_proto::{
    Result, Rules, Updates,
    limits::{self, Deadline},
    locales,
    shared_commits::{SeenCommit, SharedCommits, SharedUpdate, SharedUpdates},
    v1::{session_service_server::SessionService, *},
    webhooks::WebhookClient,
    words::Reader,
};
use futures_util::{StreamExt, TryStreamExt};
use tonic::{Request, Response, Status, metadata::MetadataMap};

use crate::{
    changes::{
        integrations, seats,
        submission::{Intent, Submission},
    },
    hosting::{directory, tenants::key_of},
    limits::Limits,
    reads::{history, lookups, watch},
    shared::Shared,
    store::{Notice, Storage},
    table::{draft::Committed, filter},
    tasks::spawn_abort_on_drop,
    token::{self, Claim, Token},
    webhooks,
};

type Reply<T> = Result<Response<T>, Status>;

/// The session service. Clones share everything.
#[derive(Clone)]
pub struct Tables(Arc<Shared>);

impl Tables {
    /// With an admin key, only those who know it can make tables.
    pub fn new(storage: Storage, rules: Arc<dyn Rules>, limits: Limits, admin_key: Option<String>) -> Self {
        let shared = Shared::new(storage, rules, limits, admin_key);
        let listener = Arc::downgrade(&shared.cache);
        shared.store.listen(Box::new(move |notice| listener.upgrade().map(|cache| cache.notify(notice)).is_some()));
        Self(Arc::new(shared))
    }

    /// A random key for whoever can read this process's files. It counts as the admin key, also where there is none.
    pub fn operator_key(&self) -> &str {
        self.0.operator_key.get_or_init(|| token::random_id() + &token::random_id())
    }

    /// Brings every table of an older format into the present one. Otherwise each is migrated as it is played.
    pub async fn migrate(&self) -> Result<()> {
        self.0.migrate().await
    }

    /// Lets GMs make webhooks. The future sends them until the service closes, whenever this process has the lease.
    #[doc(hidden)]
    pub fn send_webhooks(&self, client: Arc<dyn WebhookClient>) -> impl Future<Output = ()> + use<> {
        let client = self.0.webhook_client.get_or_init(|| client).clone();
        webhooks::Sender::new(self.0.clone(), client).run()
    }

    /// Whether the store can be written to.
    pub async fn ready(&self) -> Result<()> {
        self.0.store.ping().await
    }

    /// Ends all streams, so that their clients resume elsewhere.
    pub fn close(&self) {
        self.0.is_closing.store(true, SeqCst);
        self.0.cache.notify(Notice::Missed);
    }

    /// Deletes the tables that have had no commit for so long, and that nobody sits at.
    pub async fn expire(&self, idle: Duration) -> Result<()> {
        self.0.expire(idle).await
    }

    /// The seat whose token a request's metadata holds, for a check before its body is read.
    pub async fn authenticate(&self, metadata: &MetadataMap) -> Result<Seat> {
        self.0.seat(&Token::of(metadata)?).await
    }

    /// Whether a request's metadata holds the admin key, for the same check.
    pub async fn is_admin(&self, metadata: &MetadataMap) -> bool {
        self.0.require_admin(token::bearer(metadata).unwrap_or_default()).await.is_ok()
    }

    /// Returns the sender's token too.
    async fn submit<T>(&self, request: Request<T>, intent: fn(T) -> Intent) -> Result<(Token, Committed)> {
        let token = Token::of(request.metadata())?;
        let deadline = Deadline::of(request.metadata());
        let submitted =
            async { self.0.submit(Submission::new(token.clone(), intent(request.into_inner()), deadline)?).await };
        let committed = self.0.localized(&token, submitted.await).await?;
        Ok((token, committed))
    }

    /// Tells a bridge the table's language, in which it words its own refusals.
    fn with_language<T>(&self, token: &Token, message: T) -> Response<T> {
        locales::response_in(self.0.cache.get(&token.table).language(), message)
    }

    async fn commit<T>(&self, request: Request<T>, intent: fn(T) -> Intent) -> Result<Option<Commit>> {
        let (_, Committed { entry, seat, replayed }) = self.submit(request, intent).await?;
        Ok(Some(Commit { replayed, ..filter::commit(&entry, &seat) }))
    }
}

#[tonic::async_trait]
impl SharedCommits for Tables {
    async fn execute_shared(&self, request: Request<ExecuteRequest>) -> Result<Arc<SeenCommit>, Status> {
        let (_, Committed { entry, seat, replayed }) = self.submit(request, |it| Intent::Execute(it.into())).await?;
        Ok(if replayed {
            SeenCommit::new(Commit { replayed, ..filter::commit(&entry, &seat) })
        } else {
            entry.seen_by(&seat)
        })
    }

    async fn watch_shared(&self, request: Request<WatchRequest>) -> Reply<SharedUpdates> {
        let token = Token::of(request.metadata())?;
        let opened = spawn_abort_on_drop(watch::open(self.0.clone(), token.clone(), request.into_inner().cursor)).await;
        let updates = self.0.localized(&token, opened).await?;
        Ok(self.with_language(&token, updates))
    }
}

#[tonic::async_trait]
impl SessionService for Tables {
    type WatchStream = Updates;

    async fn create_table(&self, request: Request<CreateTableRequest>) -> Reply<CreateTableResponse> {
        let language = request.get_ref().settings.as_ref().map_or(locales::ENGLISH, locales::of_settings);
        let created = self.0.create_table(request.get_ref(), key_of(&request, &request.get_ref().admin_key)).await;
        let token = created.map_err(|refusal| refusal.localize(&Reader::of(language)))?;
        Ok(Response::new(CreateTableResponse { table_id: token.table, token: token.text, seat_id: token.seat }))
    }

    async fn get_table(&self, request: Request<GetTableRequest>) -> Reply<GetTableResponse> {
        let token = Token::of(request.metadata())?;
        if request.metadata().contains_key(limits::SEAT_ONLY) {
            let seat = self.0.localized(&token, self.0.seat(&token).await).await?;
            return Ok(self.with_language(&token, GetTableResponse { snapshot: None, seat: Some(seat) }));
        }
        let table = self.0.read_rate_limited(&token, |state, seat| {
            Ok(GetTableResponse { snapshot: Some(filter::snapshot(state, seat)), seat: Some(seat.clone()) })
        });
        Ok(Response::new(self.0.localized(&token, table.await).await?))
    }

    async fn list_tables(&self, request: Request<ListTablesRequest>) -> Reply<ListTablesResponse> {
        let ListTablesRequest { page_token, admin_key } = request.get_ref();
        let tenant = self.0.require_key(key_of(&request, admin_key)).await?;
        Ok(Response::new(directory::page(&*self.0.store, tenant.as_ref(), page_token).await?))
    }

    async fn delete_table(&self, request: Request<DeleteTableRequest>) -> Reply<DeleteTableResponse> {
        let DeleteTableRequest { table_id, admin_key } = request.get_ref();
        let tenant = self.0.require_key(key_of(&request, admin_key)).await?;
        directory::delete(&*self.0.store, table_id, tenant.as_ref()).await?;
        self.0.cache.wake(table_id);
        Ok(Response::new(DeleteTableResponse {}))
    }

    async fn recover_table(&self, request: Request<RecoverTableRequest>) -> Reply<RecoverTableResponse> {
        let RecoverTableRequest { table_id, seat, admin_key } = request.get_ref();
        let tenant = self.0.require_key(key_of(&request, admin_key)).await?;
        directory::find(&*self.0.store, table_id, tenant.as_ref()).await?;

        let token = Token::new(table_id, &rand::random());
        let submission =
            Submission::new(token.clone(), Intent::Recover(seat.clone()), Deadline::of(request.metadata()))?;
        let seat_id = self.0.submit(submission).await?.entry.ends_streams_of.clone();
        Ok(Response::new(RecoverTableResponse { seat_id, token: token.text }))
    }

    async fn check_table(&self, request: Request<CheckTableRequest>) -> Reply<CheckTableResponse> {
        let CheckTableRequest { table_id, admin_key } = request.get_ref();
        self.0.require_admin(key_of(&request, admin_key)).await?;
        Ok(Response::new(self.0.check(table_id).await?))
    }

    async fn back_up_table(&self, request: Request<BackUpTableRequest>) -> Reply<BackUpTableResponse> {
        let BackUpTableRequest { table_id, page_token, admin_key } = request.get_ref();
        self.0.require_admin(key_of(&request, admin_key)).await?;
        Ok(Response::new(self.0.back_up(table_id, page_token).await?))
    }

    async fn restore_table(&self, request: Request<RestoreTableRequest>) -> Reply<RestoreTableResponse> {
        self.0.require_admin(key_of(&request, &request.get_ref().admin_key)).await?;
        Ok(Response::new(RestoreTableResponse { table_id: self.0.restore(request.get_ref()).await? }))
    }

    async fn rename_table(&self, request: Request<RenameTableRequest>) -> Reply<RenameTableResponse> {
        Ok(Response::new(RenameTableResponse { commit: self.commit(request, Intent::Rename).await? }))
    }

    async fn remove_table(&self, request: Request<RemoveTableRequest>) -> Reply<RemoveTableResponse> {
        let token = Token::of(request.metadata())?;
        let removed = async {
            self.0
                .read_rate_limited(&token, |state, seat| filter::require_gm(seat).and(state.require_may_manage(&token)))
                .await?;
            Deadline::of(request.metadata()).check()?;
            directory::delete(&*self.0.store, &token.table, None).await
        };
        self.0.localized(&token, removed.await).await?;
        self.0.cache.wake(&token.table);
        Ok(Response::new(RemoveTableResponse {}))
    }

    async fn download_campaign(&self, request: Request<DownloadCampaignRequest>) -> Reply<DownloadCampaignResponse> {
        let token = Token::of(request.metadata())?;
        let page = self.0.download_campaign(&token, &request.get_ref().page_token).await;
        Ok(Response::new(self.0.localized(&token, page).await?))
    }

    async fn load_campaign(&self, request: Request<LoadCampaignRequest>) -> Reply<LoadCampaignResponse> {
        self.submit(request, Intent::LoadCampaign).await?;
        Ok(Response::new(LoadCampaignResponse {}))
    }

    async fn update_tenant(&self, request: Request<UpdateTenantRequest>) -> Reply<UpdateTenantResponse> {
        let tenant = self.0.update_tenant(key_of(&request, &request.get_ref().admin_key), request.get_ref()).await?;
        Ok(Response::new(UpdateTenantResponse { tenant }))
    }

    async fn create_tenant(&self, request: Request<CreateTenantRequest>) -> Reply<CreateTenantResponse> {
        Ok(Response::new(
            self.0.create_tenant(key_of(&request, &request.get_ref().admin_key), request.get_ref()).await?,
        ))
    }

    async fn list_tenants(&self, request: Request<ListTenantsRequest>) -> Reply<ListTenantsResponse> {
        let tenants = self.0.list_tenants(key_of(&request, &request.get_ref().admin_key)).await?;
        Ok(Response::new(ListTenantsResponse { tenants }))
    }

    async fn revoke_tenant(&self, request: Request<RevokeTenantRequest>) -> Reply<RevokeTenantResponse> {
        let RevokeTenantRequest { tenant_id, admin_key } = request.get_ref();
        Ok(Response::new(RevokeTenantResponse {
            tenant: self.0.revoke_tenant(key_of(&request, admin_key), tenant_id).await?,
        }))
    }

    async fn request_seat(&self, request: Request<RequestSeatRequest>) -> Reply<RequestSeatResponse> {
        Ok(Response::new(seats::request(&request.get_ref().table_id)?))
    }

    async fn create_seat(&self, request: Request<CreateSeatRequest>) -> Reply<CreateSeatResponse> {
        let claim = request.get_ref().claim.clone();
        let (creator, committed) = self.submit(request, Intent::CreateSeat).await?;
        let (seat_id, token) = if claim.is_empty() {
            let token = creator.derive(&committed.entry.token_salt);
            (token.seat, token.text)
        } else {
            (Claim::read(&claim)?.seat(), String::new())
        };
        Ok(Response::new(CreateSeatResponse { seat_id, token, replayed: committed.replayed }))
    }

    async fn update_seat(&self, request: Request<UpdateSeatRequest>) -> Reply<UpdateSeatResponse> {
        Ok(Response::new(UpdateSeatResponse { commit: self.commit(request, Intent::UpdateSeat).await? }))
    }

    async fn renew_seat(&self, request: Request<RenewSeatRequest>) -> Reply<RenewSeatResponse> {
        let has_claim = !request.get_ref().claim.is_empty();
        let (sender, committed) = self.submit(request, Intent::RenewSeat).await?;
        let token = if has_claim { String::new() } else { sender.derive(&committed.entry.token_salt).text };
        Ok(Response::new(RenewSeatResponse { token }))
    }

    async fn revoke_seat(&self, request: Request<RevokeSeatRequest>) -> Reply<RevokeSeatResponse> {
        Ok(Response::new(RevokeSeatResponse { commit: self.commit(request, Intent::RevokeSeat).await? }))
    }

    async fn create_token(&self, request: Request<CreateTokenRequest>) -> Reply<CreateTokenResponse> {
        let (creator, committed) = self.submit(request, Intent::CreateToken).await?;
        let token = creator.derive(&committed.entry.token_salt);
        Ok(Response::new(CreateTokenResponse { token_id: token.seat, token: token.text }))
    }

    async fn revoke_token(&self, request: Request<RevokeTokenRequest>) -> Reply<RevokeTokenResponse> {
        self.submit(request, Intent::RevokeToken).await?;
        Ok(Response::new(RevokeTokenResponse {}))
    }

    async fn create_webhook(&self, request: Request<CreateWebhookRequest>) -> Reply<CreateWebhookResponse> {
        let (creator, committed) = self.submit(request, Intent::CreateWebhook).await?;
        Ok(Response::new(integrations::created_webhook(&creator, &committed.entry)?))
    }

    async fn remove_webhook(&self, request: Request<RemoveWebhookRequest>) -> Reply<RemoveWebhookResponse> {
        self.submit(request, Intent::RemoveWebhook).await?;
        Ok(Response::new(RemoveWebhookResponse {}))
    }

    async fn pause_table(&self, request: Request<PauseTableRequest>) -> Reply<PauseTableResponse> {
        Ok(Response::new(PauseTableResponse { commit: self.commit(request, Intent::Pause).await? }))
    }

    async fn attend(&self, request: Request<AttendRequest>) -> Reply<AttendResponse> {
        let token = Token::of(request.metadata())?;
        let attendance = self.0.attend(&token, request.get_ref()).await;
        Ok(Response::new(self.0.localized(&token, attendance).await?))
    }

    async fn execute(&self, request: Request<ExecuteRequest>) -> Reply<ExecuteResponse> {
        Ok(Response::new(ExecuteResponse {
            commit: self.commit(request, |request| Intent::Execute(request.into())).await?,
        }))
    }

    async fn ask(&self, request: Request<AskRequest>) -> Reply<AskResponse> {
        let token = Token::of(request.metadata())?;
        let finding = self.0.ask(&token, &request.into_inner().query.unwrap_or_default()).await;
        Ok(Response::new(AskResponse { finding: self.0.localized(&token, finding).await? }))
    }

    async fn simulate(&self, request: Request<SimulateRequest>) -> Reply<SimulateResponse> {
        let token = Token::of(request.metadata())?;
        let shared = self.0.clone();
        let simulation = request.into_inner().simulation.unwrap_or_default();
        let sender = token.clone();
        let forecast = spawn_abort_on_drop(async move { shared.simulate(&sender, &simulation).await }).await;
        Ok(Response::new(SimulateResponse { forecast: self.0.localized(&token, forecast).await? }))
    }

    async fn watch(&self, request: Request<WatchRequest>) -> Reply<Updates> {
        let copy = |update: SharedUpdate| WatchResponse { update: Some(update.into()) };
        Ok(self.watch_shared(request).await?.map(|updates| updates.map_ok(copy).boxed()))
    }

    async fn list_commits(&self, request: Request<ListCommitsRequest>) -> Reply<ListCommitsResponse> {
        let token = Token::of(request.metadata())?;
        let page = history::page(&self.0, &token, request.get_ref()).await;
        Ok(Response::new(self.0.localized(&token, page).await?))
    }

    async fn get_initiative(&self, request: Request<GetInitiativeRequest>) -> Reply<GetInitiativeResponse> {
        let token = Token::of(request.metadata())?;
        let initiative = self.0.read_rate_limited(&token, lookups::initiative);
        Ok(Response::new(GetInitiativeResponse { initiative: self.0.localized(&token, initiative.await).await? }))
    }

    async fn list_conditions(&self, request: Request<ListConditionsRequest>) -> Reply<ListConditionsResponse> {
        let token = Token::of(request.metadata())?;
        let list = self.0.read_rate_limited(&token, lookups::conditions);
        Ok(Response::new(self.0.localized(&token, list.await).await?))
    }

    async fn get_picture(&self, request: Request<GetPictureRequest>) -> Reply<GetPictureResponse> {
        let token = Token::of(request.metadata())?;
        let picture = self.0.picture(&token, &request.get_ref().id).await;
        Ok(Response::new(GetPictureResponse { picture: Some(self.0.localized(&token, picture).await?) }))
    }
}
