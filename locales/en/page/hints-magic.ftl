### Hints for Phase Six’s spells, artifacts and rites.

## Learning and casting

hint-magic-learn = Spends spell points on a new spell.
hint-LearnSpell-entry = The spell to learn.
hint-LearnSpell-templates = Improvements to buy with it, such as more range, for further spell points.
hint-magic-modify = Spends spell points to improve a spell that you know.
hint-ModifySpell-template = The improvement; the same one can be added more than once.
hint-magic-forget = Strikes a spell off, and gives all of its spell points back.

hint-magic-cast = Rolls to cast a spell, which costs its arcana even if it fails.
hint-CastSpell-targets = Tick nobody to cast it on a thing or a place.
hint-CastSpell-wounds = With blood magic: how much of the cost you pay in wounds instead of arcana.
hint-CastSpell-item = Binds the spell in this item, which becomes an artifact; usually empty.
hint-CastSpell-trigger = The word or gesture that will set the artifact off.

hint-magic-dismiss = Ends a lasting spell of yours early.
hint-DismissSpell-activeSpell = Leave it empty for the one that you are concentrating on.
hint-magic-redirect = Moves a lasting spell to other targets, for an action, 1 arcana and a roll.
hint-RedirectSpell-targets = Everyone whom it is to affect from now on.

hint-magic-duel = Challenges someone to roll Spell Casting against you; the loser takes the difference as wounds.
hint-magic-take-over = Forces a magical duel to seize a spell that someone else keeps up.
hint-TakeOverSpell-target = Who keeps the spell up now.

## Artifacts and stores

hint-magic-use-artifact = Sets off the spell in an artifact, at no cost in arcana.
hint-magic-store = Moves some of your arcana into an item, to draw on later.
hint-StoreArcana-arcana = How much of your own you put in; at least 1.
hint-magic-draw = Takes arcana back out of an item that stores it.
hint-DrawArcana-arcana = Leave it empty for as much as you can hold.
hint-Artifact-spell = The spell inside it, with the power that it was cast with.
hint-Artifact-uses = How many are left; leave it empty if they never end.
hint-Artifact-level = The Magic Knowledge that it takes to use it without a roll.
hint-Artifact-trigger = The word or gesture that sets it off.
hint-ArcanaStore-arcana = How much it holds now.
hint-ArcanaStore-level = The Magic Knowledge that anyone but its maker needs to draw on it.
hint-ArcanaStore-own = Its bearer made it, and can always draw on it.

## A spell’s values

hint-Spell-text = What it does, in words.
hint-Spell-points = The spell points that learning it costs.
hint-Spell-arcana = What each casting costs.
hint-Spell-power = Its power before each success adds 1; 1 if empty.
hint-Spell-range = In metres; 0 is a touch.
hint-Spell-actions = How many actions casting it takes; 1 if empty.
hint-Spell-school = Decides which attribute is added to Spell Casting.
hint-Spell-element = Such as fire or water.
hint-Spell-shape = Such as a cone, for a spell that reaches everyone in an area.
hint-Spell-targets = How many it can affect at once; 1 if empty.
hint-Spell-duration = Tick it for a spell that is not over at once.
hint-Spell-concentration = Its caster can cast nothing else, and loses it when wounded.
hint-Spell-effect = What happens to its targets by itself; without this, the GM goes by the text.
hint-Spell-templates = The names of the improvements that it already has.
hint-SpellDuration-amount = A number or dice; @power stands for the spell’s power.
hint-SpellDuration-text = Or the duration in words, for the GM to keep track of.
hint-SpellEffect-hits = Hits that cover and protection can stop: a number, dice, or @power for the spell’s power.
hint-SpellEffect-wounds = Wounds that nothing stops: a number, dice or @power.
hint-SpellEffect-heals = Wounds that heal: a number, dice or @power.
hint-SpellEffect-boosts = Each absorbs one later wound: a number, dice or @power.
hint-SpellEffect-stress = { hint-Effect-stress }
hint-SpellEffect-conditions = The conditions that it causes, each with its level; they end with a lasting spell.
hint-SpellEffect-modifiers = The values that it raises or lowers while it lasts.

## Rites

hint-magic-rite = Prays, blesses, consecrates or holds a service, which spends or earns grace.
hint-Rite-form = Only a quick prayer fits into a fight.
hint-Rite-trait = The attribute or skill that a quick prayer raises.
hint-Rite-item = What is blessed or consecrated.
hint-Rite-target = Who is blessed, in place of an item.
hint-Rite-text = What you ask of the god.
hint-Rite-cost = The GM’s price in grace: 2 to 12 for a lesser request, 10 to 25 for an invocation.
hint-Rite-participants = How many attend the service; a request made within one counts as a ceremony.
hint-Rite-ceremony = Candles, clean cloths and the like; without them the minimum roll is 5 higher.
hint-Rite-sacrifice = Lowers the minimum roll by 3.
hint-Rite-incense = Lowers the minimum roll by 2.
hint-Rite-doldag = It is the holy day, which lowers the minimum roll by 2.
hint-Rite-sung = Lowers the minimum roll by 5, but takes a Performance roll first.
hint-Rite-priests = Each further priest lowers the minimum roll by 1.
hint-Rite-againstVirtues = You ask for what the god disapproves of, which raises the minimum roll by 10.
hint-Rite-opposed = Your alignment is the opposite of the god’s, which raises the minimum roll by 15.
hint-Sanctity-relic = From 1 to 6; once consecrated, it lowers the minimum roll of rites by that much.
hint-Sanctity-ensouled = Its consecration has given it a life of its own.
