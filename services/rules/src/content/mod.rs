//! Content packs: loading them into a table, and finding their entries.

mod audit;
mod browse;
mod catalogue;
mod document;
mod effects;
mod one_shot;
mod read;

use std::{rc::Rc, sync::LazyLock};

pub(crate) use audit::Audit;
pub(crate) use browse::{list, must_be_on_offer};
pub use catalogue::{Catalogue, Remark, catalogue_files, import_catalogue};
use dreadtable_proto::{
    Result,
    records::SHELF,
    refusal, refuse, text,
    v1::{pack_entry::Body, *},
};
pub(crate) use effects::reads_a_sheet;
pub(crate) use effects::{apply, hits_in, read_row, roll_on, roll_table, row_for, total, with_power, wounds_in};
pub(crate) use one_shot::{BRIEFING, open as open_one_shot};
use prost::Message;
use read::Contents;
pub use read::PackFault;

use crate::{
    input, prompts,
    table::{News, Table},
};

const PACK: &str = "pack/";
const STARTER_ID: &str = "starter";
const MAX_PACKS: usize = 20;
/// A refusal has to fit in a gRPC header.
const FAULTS_IN_REFUSAL: usize = 5;

pub(crate) const ITEMS: &[EntryKind] = &[EntryKind::Weapon, EntryKind::Armour, EntryKind::Item];

fn starter(game: Game, language: Language) -> &'static [PackEntry] {
    const SOURCES: [&str; 3] = [
        concat!(
            include_str!("starter/phase-six.toml"),
            include_str!("starter/templates.toml"),
            include_str!("starter/spells.toml")
        ),
        concat!(include_str!("starter/year-zero.toml"), include_str!("starter/travel.toml")),
        include_str!("starter/fright.toml"),
    ];
    static PACKS: LazyLock<[[Contents; 2]; 3]> = LazyLock::new(|| {
        let read = |source: &str, language| {
            let source = [source, include_str!("starter/fright-tables.toml")].concat();
            read::pack(&source, language, false).unwrap_or_else(|faults| panic!("{faults:?}"))
        };
        SOURCES.map(|source| [read(source, Language::En), read(source, Language::De)])
    });
    &PACKS[(game as usize).saturating_sub(1)][usize::from(language == Language::De)].entries
}

/// Says what a pack file holds, or all that is wrong with it.
pub fn check_pack(file: &[u8]) -> Result<String, Vec<PackFault>> {
    let text = text::decode(file).map_err(|refusal| {
        let line = refusal.metadata.get("line").and_then(|line| line.parse().ok()).unwrap_or(1);
        vec![PackFault { line, message: refusal.to_string() }]
    })?;
    let Contents { pack, entries } = read::pack(&text, Language::En, true)?;
    read::pack(&text, Language::De, true)?;
    let count = |kind: EntryKind| entries.iter().filter(|entry| entry.kind() == kind).count();
    let counts = read::SECTIONS.iter().filter(|(_, kind)| count(*kind) > 0);
    let counts: Vec<String> = counts.map(|(section, kind)| format!("{section} {}", count(*kind))).collect();
    Ok(format!("{} is sound: {}.", pack.name, counts.join(", ")))
}

fn shelf_id(entry: &PackEntry) -> String {
    format!("{SHELF}{}/{}/{}", entry.pack, entry.kind, entry.id)
}

fn packs(table: &Table) -> Result<Vec<Rc<Pack>>> {
    let mut packs = table.records.all::<Pack>(PACK)?;
    packs.sort_by_key(|pack| std::cmp::Reverse(pack.loaded));
    Ok(packs)
}

/// Those of the latest pack first.
pub(crate) fn pairs(table: &Table) -> Result<Vec<SkillPair>> {
    Ok(packs(table)?.iter().flat_map(|pack| pack.pairs.clone()).collect())
}

/// Works every sheet out again if the pairs are no longer what they were.
fn follow_pairs(table: &mut Table, old: &[SkillPair]) -> Result<()> {
    let cast = if pairs(table)? == old { Vec::new() } else { table.cast()? };
    cast.iter().try_for_each(|who| table.game().gear_changed(table, who))
}

pub(crate) fn load(table: &mut Table, load: &LoadPack) -> Result<()> {
    input::not_both(("text", !load.text.is_empty()), ("file", !load.file.is_empty()))?;
    let text = text::decode(if load.file.is_empty() { load.text.as_bytes() } else { &load.file })?;
    let Contents { pack, entries } = read::pack(&text, table.settings.language(), true).map_err(|faults| {
        let shown = faults
            .iter()
            .take(FAULTS_IN_REFUSAL)
            .map(|it| format!("\nLine {}: {}", it.line, text::excerpt(&it.message)));
        let message =
            format!("The pack cannot be used; `dreadtable pack check` lists every fault.{}", shown.collect::<String>());
        dreadtable_proto::Refusal::new(dreadtable_proto::Code::InvalidArgument, "BAD_PACK", message)
            .with("faults", faults.len())
    })?;
    if pack.game() != table.settings.game() {
        refuse!(FailedPrecondition, "WRONG_GAME", "{name} is for another game.", name = pack.name);
    }
    let old_pairs = pairs(table)?;
    unshelve(table, &pack.id)?;
    input::at_most("packs at a table", table.records.ids(PACK).len() + 1, MAX_PACKS)?;
    let news = News::only("pack-loaded", None, Audience::gm())
        .word("name", &pack.name)
        .number("entries", entries.len() as i32);
    let index = PackIndex { entries: entries.iter().map(|entry| PackEntry { body: None, ..entry.clone() }).collect() };
    for entry in entries {
        table.records.put(&shelf_id(&entry), entry, Audience::nobody());
    }
    table.records.put(&format!("{SHELF}{}", pack.id), index, Audience::nobody());
    table.records.put(&format!("{PACK}{}", pack.id), Pack { loaded: table.version, ..pack }, Audience::gm());
    follow_pairs(table, &old_pairs)?;
    table.tell(news)
}

pub(crate) fn remove(table: &mut Table, remove: &RemovePack) -> Result<()> {
    let (name, packs) = (input::required("pack", &remove.pack)?, packs(table)?);
    let Some(pack) = packs.iter().find(|pack| pack.id == name || text::same_name(&pack.name, name)) else {
        let refusal = refusal!(NotFound, "UNKNOWN_PACK", "No pack \"{name}\" is loaded.", name = name);
        return Err(refusal.suggest(name, packs.iter().map(|pack| &pack.name)));
    };
    let old_pairs = pairs(table)?;
    unshelve(table, &pack.id)?;
    follow_pairs(table, &old_pairs)?;
    table.tell(News::only("pack-removed", None, Audience::gm()).word("name", &pack.name))
}

fn unshelve(table: &mut Table, pack: &str) -> Result<()> {
    // Prompts may offer what a pack holds.
    prompts::touch_waiting(table)?;
    let (record, index) = (format!("{PACK}{pack}"), format!("{SHELF}{pack}"));
    if table.records.has(&record) {
        table
            .records
            .fetch::<PackIndex>(&index)?
            .entries
            .iter()
            .for_each(|entry| table.records.remove(&shelf_id(entry)));
        table.records.remove(&index);
        table.records.remove(&record);
    }
    Ok(())
}

/// The entries of some kinds, without their bodies: those of the latest pack first, and the starter pack's last.
pub(crate) fn index(table: &Table, kinds: &[EntryKind]) -> Result<Vec<PackEntry>> {
    let indexes =
        table.records.fetch_all::<PackIndex>(packs(table)?.iter().map(|pack| format!("{SHELF}{}", pack.id)))?;
    let all = indexes
        .iter()
        .flat_map(|index| &index.entries)
        .chain(starter(table.settings.game(), table.settings.language()));
    let bare = |it: &PackEntry| PackEntry {
        pack: it.pack.clone(),
        id: it.id.clone(),
        kind: it.kind,
        name: it.name.clone(),
        listing: it.listing.clone(),
        ..PackEntry::default()
    };
    Ok(all.filter(|entry| kinds.contains(&entry.kind())).map(bare).collect())
}

fn whole(table: &Table, entry: &PackEntry) -> Result<PackEntry> {
    let own = starter(table.settings.game(), table.settings.language());
    match own.iter().find(|own| (&own.pack, own.kind, &own.id) == (&entry.pack, entry.kind, &entry.id)) {
        Some(own) => Ok(own.clone()),
        None => table.records.fetch::<PackEntry>(&shelf_id(entry)).map(|entry| PackEntry::clone(&entry)),
    }
}

/// The entries that a name means: by `pack:id`, by id or by name, and only those of the first pack that has any.
fn meant<'a>(entries: impl Iterator<Item = &'a PackEntry>, name: &str) -> Vec<&'a PackEntry> {
    let is_id =
        |entry: &PackEntry| text::same_key(&entry.id, name) || name.split_once(':') == Some((&entry.pack, &entry.id));
    let mut found: Vec<&PackEntry> =
        entries.filter(|entry| is_id(entry) || text::same_name(&entry.name, name)).collect();
    let first = found.first().map(|entry| entry.pack.clone());
    found.retain(|entry| Some(&entry.pack) == first.as_ref());
    if found.iter().any(|entry| is_id(entry)) {
        found.retain(|entry| is_id(entry));
    }
    found
}

/// Whether a copy's entry is the one named, with or without its pack.
pub(crate) fn is_entry(entry: &str, name: &str) -> bool {
    let [entry, name] = [entry, name].map(|it| it.rsplit(':').next().unwrap_or(it));
    !entry.is_empty() && text::same_key(entry, name)
}

fn find(table: &Table, kinds: &[EntryKind], name: &str) -> Result<Body> {
    whole(table, &locate(table, kinds, name)?)?.body.ok_or_else(|| wrong_body(name))
}

/// The one entry that a name means, without its body.
fn locate(table: &Table, kinds: &[EntryKind], name: &str) -> Result<PackEntry> {
    let (name, index) = (name.trim(), index(table, kinds)?);
    match meant(index.iter(), name)[..] {
        [entry] => Ok(entry.clone()),
        [] => Err(refusal!(
            NotFound,
            "UNKNOWN_ENTRY",
            "No pack has \"{name}\"; pack.list shows what they have.",
            name = name
        )
        .suggest(name, index.iter().map(|entry| &entry.name))),
        ref several => refuse!(
            InvalidArgument,
            "AMBIGUOUS_ENTRY",
            "Several entries are called \"{name}\". Use an id: {ids}.",
            name = name,
            ids = several.iter().map(|entry| entry.id.as_str()).collect::<Vec<_>>().join(", ")
        ),
    }
}

fn wrong_body(name: &str) -> dreadtable_proto::Refusal {
    refusal!(InvalidArgument, "BAD_RECORD", "The entry {name} is not what its pack's index says.", name = name)
}

macro_rules! finders {
    ($($finder:ident: $body:ident($message:ty) in $kinds:expr;)*) => {
        $(pub(crate) fn $finder(table: &Table, name: &str) -> Result<$message> {
            match find(table, $kinds, name)? {
                Body::$body(found) => Ok(found),
                _ => Err(wrong_body(name)),
            }
        })*
    };
}

finders! {
    item: Item(Item) in ITEMS;
    modification: Modification(Modification) in &[EntryKind::Modification];
    quirk: Quirk(Quirk) in &[EntryKind::Quirk];
    foe: Foe(Foe) in &[EntryKind::Foe];
    result_table: Table(ResultTable) in &[EntryKind::Table];
    template: Template(Template) in &[EntryKind::Template];
    vehicle: Vehicle(Vehicle) in &[EntryKind::Vehicle];
    spell: Spell(Spell) in &[EntryKind::Spell];
    spell_template: SpellTemplate(SpellTemplate) in &[EntryKind::SpellTemplate];
}

/// What it is to see a foe.
pub(crate) fn sight_of(Foe { name, passed, failed, stress, supernatural, .. }: Foe) -> Horror {
    Horror { name, passed, failed, stress, supernatural, ..Horror::default() }
}

pub(crate) fn horror(table: &Table, given: &Horror) -> Result<Horror> {
    copy(table, given, &given.entry, |table, entry| foe(table, entry).map(sight_of))
}

/// What was given, laid over the entry that it names, if it names one. Lists add up.
pub(crate) fn copy<T: Message + Clone>(
    table: &Table,
    given: &T,
    entry: &str,
    find: fn(&Table, &str) -> Result<T>,
) -> Result<T> {
    if entry.trim().is_empty() {
        return Ok(given.clone());
    }
    let mut copy = find(table, entry)?;
    copy.merge(given.encode_to_vec().as_slice()).map(|()| copy).map_err(|_| wrong_body(entry))
}
