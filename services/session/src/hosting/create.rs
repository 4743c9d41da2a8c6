//! Making a table, with its GM's seat.

use dreadtable_proto::{
    Result,
    limits::Deadline,
    records::TABLE,
    refuse, text,
    v1::{command::Family, *},
};

use super::{directory, tenants::Caller};
use crate::{
    changes::seats,
    commit::write::{Terms, Written},
    shared::Shared,
    table::{draft::Draft, state::State},
    token::{self, Token},
};

impl Shared {
    /// Returns the GM's token.
    pub(crate) async fn create_table(&self, request: &CreateTableRequest, key: &str) -> Result<Token> {
        let tenant = match self.identify(key).await? {
            Caller::Tenant(tenant) => Some(tenant),
            Caller::Admin | Caller::Anyone => None,
        };

        let settings = settings_of(request)?;
        let table = Table { id: token::random_id(), name: text::name("name", &request.name)? };
        let token = Token::new(&table.id, &rand::random());
        let name = if request.gm_name.is_empty() { "GM".to_owned() } else { text::name("gmName", &request.gm_name)? };
        let gm = Seat { id: token.seat.clone(), name, role: Role::Gm.into() };

        let mut draft = self.draft_settings(settings, &gm).await?;
        draft.patch.records.insert(TABLE.to_owned(), Some(Record::new(&table, Audience::everyone())));
        seats::add(&State::default(), &mut draft, gm, Some(&token.claim()));

        self.write_first_commit(&table.id, tenant.as_ref(), draft).await?;
        Ok(token)
    }

    /// Has the rules check the settings, and make the first records from them.
    async fn draft_settings(&self, settings: Settings, gm: &Seat) -> Result<Draft> {
        let scene = Scene { seat: Some(gm.clone()), version: 1, seed: vec![0; 32], ..Scene::default() };
        let configure = Family::Gm(GmCommand { verb: Some(gm_command::Verb::Configure(settings)) });
        let mut draft = Draft::of(self.rules.resolve(&scene, &Command { family: Some(configure) }).await?);
        draft.entry.seat.clone_from(&gm.id);
        Ok(draft)
    }

    async fn write_first_commit(&self, id: &str, tenant: Option<&Tenant>, draft: Draft) -> Result<()> {
        let table = self.cache.get(id);
        let mut cached = table.lock().await?;
        directory::add(&*self.store, id, tenant, self.limits.tables).await?;

        let mut state = State::default();
        let terms = Terms { repeat_key: "table".to_owned(), deadline: Deadline::NEVER, is_store_full: false };
        match self.write(&table, terms, &mut state, draft).await {
            Ok(Written::Stored(_)) => *cached = Some(state),
            Ok(Written::Refused(refusal)) | Err(refusal) => {
                // Nobody has its token, so it must not count against a quota.
                directory::delete(&*self.store, id, None).await.ok();
                return Err(refusal);
            }
            Ok(_) => refuse!(Aborted, "TABLE_EXISTS.id-taken"),
        }
        Ok(())
    }
}

/// The request may name its game beside the settings or in them.
fn settings_of(request: &CreateTableRequest) -> Result<Settings> {
    let mut settings = request.settings.clone().unwrap_or_default();
    settings.game = match (request.game, settings.game) {
        (0, 0) => refuse!(InvalidArgument, "MISSING_FIELD.game"),
        (game, 0) | (0, game) => game,
        (game, other) if game == other => game,
        _ => refuse!(InvalidArgument, "CONFLICTING_FIELDS.two-games"),
    };
    Ok(settings)
}
