//! The Pantheon: grace, and the ways to turn to a god.

use std::ops::RangeInclusive;

use dreadtable_proto::steps::Praying;

use crate::common::{
    clock::DAY,
    traits::{find_trait, unknown_value},
};
use crate::games::phase_six::{combat::actions::Deed, prelude::*};

pub(crate) const MAX_GRACE: i32 = 999;
const CHARM: &str = "charm";
const WILLPOWER: &str = "willpower";

struct Form {
    rolls: &'static [&'static str],
    /// If there is a choice, it is the GM's.
    cost: RangeInclusive<i32>,
    seconds: u32,
}

impl Form {
    fn of(form: RiteForm) -> Self {
        let (rolls, cost, seconds): (&[&str], _, _) = match form {
            RiteForm::QuickPrayer => (&[CHARM], 2..=2, 3),
            RiteForm::Blessing => (&[WILLPOWER, CHARM], 5..=5, 5 * 60),
            RiteForm::LesserRequest => (&[CHARM], 2..=12, 15 * 60),
            RiteForm::Invocation => (&[CHARM, CHARM, WILLPOWER], 10..=25, 30 * 60),
            RiteForm::Consecration => (&[CHARM, CHARM, CHARM, "strength"], 7..=7, 120 * 60),
            RiteForm::SilentDevotion => (&[CHARM], 0..=0, 60 * 60),
            RiteForm::Service | RiteForm::Unspecified => (&[], 0..=0, 0),
        };
        Self { rolls, cost, seconds }
    }

    fn is_request(&self) -> bool {
        *self.cost.end() > 0
    }

    fn has_open_cost(&self) -> bool {
        self.cost.start() != self.cost.end()
    }
}

fn today(ctx: &Context) -> Result<u32> {
    Ok(clock::now(ctx)? / DAY + 1)
}

pub(crate) fn begin_day(ctx: &mut Context, who: &Who) -> Result<()> {
    let faith = ctx.part::<Faith>(who)?;
    if faith.requested_on + faith.devoted_on == 0 {
        return Ok(());
    }
    ctx.change(who, |faith: &mut Faith| (faith.requested_on, faith.devoted_on) = (0, 0))
}

pub(crate) fn move_grace(ctx: &mut Context, who: &Who, by: i32) -> Result<()> {
    let grace = (ctx.part::<Faith>(who)?.grace + by).clamp(-MAX_GRACE, MAX_GRACE);
    ctx.change(who, |faith: &mut Faith| faith.grace = grace)?;
    let kind = if by < 0 { "grace-spent" } else { "grace-gained" };
    ctx.tell(Report::sheet(kind, who).number("grace", by.abs()).number("now", grace))
}

/// Checks a rite against its form, and gives it ids and keys in place of names.
fn checked(ctx: &Context, who: &Who, given: &Rite) -> Result<Rite> {
    use RiteForm::*;
    let form = input::known("form", given.form)?;
    let mut rite = given.clone();
    if form == Unspecified {
        refuse!(InvalidArgument, "MISSING_FIELD.give-value-field", field = "form");
    }
    let fields: [(&str, bool, &[RiteForm]); 5] = [
        ("trait", !rite.r#trait.is_empty(), &[QuickPrayer]),
        ("item", !rite.item.is_empty(), &[Blessing, Consecration]),
        ("target", !rite.target.is_empty(), &[Blessing]),
        ("cost", rite.cost != 0, &[LesserRequest, Invocation]),
        ("participants", rite.participants != 0, &[LesserRequest, Invocation, Service]),
    ];
    if let Some((field, ..)) = fields.iter().find(|(_, is_given, forms)| *is_given && !forms.contains(&form)) {
        let form = narration::key(form);
        refuse!(InvalidArgument, "CONFLICTING_FIELDS.form-takes-no", form = form, field = field);
    }
    input::not_both(("item", !rite.item.is_empty()), ("target", !rite.target.is_empty()))?;
    input::within("participants", rite.participants, i32::from(form == Service)..=9999)?;
    input::within("priests", rite.priests, 0..=99)?;
    input::within("difficulty", rite.difficulty, input::MODIFIER)?;
    if input::within("cost", rite.cost, AMOUNT)? > 0 {
        ctx.caller.require_gm_to("name-cost-request")?;
    }
    rite.text = text::line("text", &rite.text, 200)?;
    if form == QuickPrayer {
        let sheet = ctx.part::<Sheet>(who)?;
        let name = input::required("trait", &given.r#trait)?;
        let found = find_trait(&sheet, name).ok_or_else(|| unknown_value(name, sheet.traits.keys()))?;
        if !matches!(found.1.kind(), TraitKind::Attribute | TraitKind::Skill) {
            refuse!(InvalidArgument, "UNKNOWN_TRAIT.neither-attribute-nor", name = name);
        }
        rite.r#trait.clone_from(found.0);
    }
    if form == Consecration || !rite.item.is_empty() {
        rite.item = gear::find(ctx, who, &given.item)?.id;
    }
    if !rite.target.is_empty() {
        rite.target.clone_from(&lookup::find(ctx, &given.target)?.id);
    }
    Ok(rite)
}

pub(crate) fn begin(ctx: &mut Context, rite: &Rite) -> Result<()> {
    let who = lookup::find_own(ctx, &rite.character)?;
    let rite = checked(ctx, &who, rite)?;
    let form = Form::of(rite.form());
    let today = today(ctx)?;
    if rite.form() != RiteForm::QuickPrayer {
        fight::require_not_in_fight(ctx, &who)?;
    }
    Deed::new("rite", 1, rite.manner)?.pay(ctx, &who)?;
    if rite.form() == RiteForm::SilentDevotion {
        if ctx.part::<Faith>(&who)?.devoted_on == today {
            let again = refusal!(FailedPrecondition, "ONCE_A_DAY", name = who.name);
            ctx.refuse_unless_forced(&who, again)?;
        }
        ctx.change(&who, |faith: &mut Faith| faith.devoted_on = today)?;
    }
    if rite.participants > 0 {
        ctx.tell(Report::dice("service-held", Some(&who)).number("participants", rite.participants))?;
        move_grace(ctx, &who, rite.participants.min(2 * edition::options(ctx).faith_level()))?;
    }
    if rite.form() != RiteForm::Service {
        let report = Report::dice(if rite.text.is_empty() { "rite-begun" } else { "rite-begun-for" }, Some(&who));
        let report = report.word("form", &narration::key(rite.form())).fill("rite", label(ctx, &rite));
        let report = report.number("seconds", form.seconds as i32).fill("time", ctx.narrator().duration(form.seconds));
        ctx.tell(report.fill("text", &rite.text))?;
        if rite.cost == 0 && form.has_open_cost() {
            ctx.tell(Report::dice("rite-awaits-cost", Some(&who)))?;
        }
        ctx.then(step(&who, Task::Praying(Praying { rite: Some(rite), ..Praying::default() }.into())));
    }
    Ok(())
}

fn label(ctx: &Context, rite: &Rite) -> String {
    ctx.narrator().label("rite", &narration::key(rite.form()))
}

pub(crate) fn question(ctx: &Context, who: &Who, praying: &Praying) -> Option<Question> {
    let rite = praying.rite.as_ref().filter(|rite| rite.cost == 0 && Form::of(rite.form()).has_open_cost())?;
    let cost = Form::of(rite.form()).cost;
    let args = Args::default().text("who", &who.name);
    Some(Question {
        kind: questions::GRACE,
        text: ctx.narrator().say("ask-grace", &args.text("rite", label(ctx, rite))),
        default: cost.start().to_string(),
        options: cost.map(|it| Choice { key: it.to_string(), label: it.to_string(), takes_text: false }).collect(),
    })
}

/// The book's twelve, as they stand before the rite is paid for.
fn modifiers(ctx: &Context, who: &Who, rite: &Rite) -> Result<Vec<Modifier>> {
    let faith = ctx.part::<Faith>(who)?;
    let gear = ctx.part::<Gear>(who)?;
    let relics = gear.items.iter().filter_map(|item| item.sanctity).filter(|it| it.consecrated);
    let is_repeated = Form::of(rite.form()).is_request() && faith.requested_on == today(ctx)?;
    let when = |is_so: bool, minimum: i32| i32::from(is_so) * minimum;
    let all = [
        ("grace", -(faith.grace / 2)),
        ("against-virtues", when(rite.against_virtues, 10)),
        ("no-ceremony", when(!rite.ceremony && rite.participants == 0, 5)),
        ("opposed", when(rite.opposed, 15)),
        ("further-request", when(is_repeated, 2)),
        ("sacrifice", when(rite.sacrifice, -3)),
        ("incense", when(rite.incense, -2)),
        ("doldag", when(rite.doldag, -2)),
        ("sung", when(rite.sung, -5)),
        ("faith-level", -edition::options(ctx).faith_level()),
        ("priests", -rite.priests),
        ("relic", -relics.map(|it| it.relic).max().unwrap_or(0)),
    ];
    let modifier = |(key, minimum): (&str, i32)| Modifier { key: key.to_owned(), minimum, ..Modifier::default() };
    Ok(all.into_iter().filter(|(_, minimum)| *minimum != 0).map(modifier).collect())
}

/// Pays for the rite or reads its latest roll, and then makes the next one or lets it work.
pub(crate) fn go_on(
    ctx: &mut Context,
    who: &Who,
    mut praying: Praying,
    successes: Option<i32>,
    reply: Option<Reply>,
) -> Result<()> {
    let mut rite = praying.rite.take().unwrap_or_default();
    let form = Form::of(rite.form());
    match successes {
        None => {
            praying.modifiers = modifiers(ctx, who, &rite)?;
            let named = reply.and_then(|reply| reply.option.parse().ok()).or(Some(rite.cost).filter(|cost| *cost > 0));
            rite.cost = named.unwrap_or(*form.cost.start());
            if form.is_request() {
                let today = today(ctx)?;
                ctx.change(who, |faith: &mut Faith| faith.requested_on = today)?;
                move_grace(ctx, who, -rite.cost)?;
            }
        }
        Some(0) => return ctx.tell(Report::dice("rite-failed", Some(who)).fill("rite", label(ctx, &rite))),
        Some(_) => praying.passed += 1,
    }
    let mut rolls = rite.sung.then_some("performance").into_iter().chain(form.rolls.iter().copied());
    let Some(key) = rolls.nth(praying.passed.unsigned_abs() as usize) else {
        return work(ctx, who, &rite, successes.unwrap_or(0));
    };
    let mut check = Check::of(ctx, who, key)?;
    praying.modifiers.iter().for_each(|it| check.minimum(&it.key, it.minimum));
    check.difficulty(rite.difficulty)?;
    Deed::new("rite", 1, rite.manner)?.hinder(ctx, &mut check);
    let each_counts = rite.form() == RiteForm::SilentDevotion && rolls.next().is_none();
    check.roll_and(ctx, who, Task::Praying(Praying { rite: Some(rite), ..praying }.into()), (!each_counts).into())
}

fn work(ctx: &mut Context, who: &Who, rite: &Rite, successes: i32) -> Result<()> {
    let level = edition::options(ctx).faith_level();
    let item = gear::by_id(ctx, who, &rite.item)?;
    match (rite.form(), item, ctx.by_id(&rite.target)?) {
        (RiteForm::SilentDevotion, ..) => move_grace(ctx, who, successes),
        (RiteForm::QuickPrayer, ..) if level > 0 => {
            let seconds = level.unsigned_abs() * 60;
            let name = label(ctx, rite);
            influences::lift(ctx, who, |it| it.spell.is_empty() && it.modifiers.contains_key(&rite.r#trait))?;
            ctx.tell(Report::dice("prayer-heard", Some(who)).fill("time", ctx.narrator().duration(seconds)))?;
            let modifiers = [(rite.r#trait.clone(), level)].into();
            let ends_at = Some(clock::after(ctx, seconds)?);
            influences::lay(ctx, who, &Influence { name, modifiers, ends_at, ..Influence::default() })
        }
        (RiteForm::Blessing, Some(item), _) => {
            gear::edit(ctx, who, &item.id, |item| item.sanctity.get_or_insert_default().blessed = true)?;
            ctx.tell(Report::effect("item-blessed", who).word("item", &item.name))
        }
        (RiteForm::Blessing, _, Some(target)) => ctx.tell(Report::dice("blessed", Some(who)).other(&target)),
        (RiteForm::Consecration, Some(item), _) => {
            let formula = format!("1d6 # {}", ctx.narrator().phrase("ensouled-from"));
            let ensouled = rolls::roll_formula(ctx, Some(who), &formula)? >= 4.0;
            gear::edit(ctx, who, &item.id, |item| {
                let old = item.sanctity.unwrap_or_default();
                item.sanctity = Some(Sanctity { consecrated: true, ensouled: ensouled || old.ensouled, ..old });
            })?;
            let report = Report::effect("item-consecrated", who).word("item", &item.name);
            ctx.tell(report.number("ensouled", ensouled.into()))
        }
        _ => ctx.tell(Report::dice("rite-heard", Some(who)).fill("rite", label(ctx, rite))),
    }
}
