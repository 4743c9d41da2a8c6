// Generated from the .proto files, and served as /api/types.d.ts. Do not edit.

/** A message as it may be sent: any field left out, and enums short. */
export type Input<T> = T extends keyof ShortNames
  ? T | ShortNames[T]
  : T extends (infer Element)[]
    ? Input<Element>[]
    : T extends object
      ? { [Field in keyof T]?: Input<T[Field]> }
      : T;

/** What a record holds. */
export type Body = { "@type": string } & Records[keyof Records];

/** What each frame takes and gives. */
export interface Frames {
  /** Ties a socket to a seat. A snapshot, or the commits since the cursor, follow the result. */
  "auth": { takes: AuthFrame; gives: Welcome };
  /** Stops the simulation that this socket waits for, if there is one. That is then refused as CANCELLED. */
  "cancel": { takes: CancelFrame; gives: CancelFrame };
  /** Makes a table and its first GM seat. It needs the admin key or a tenant's, if the server has an admin key. */
  "table.create": { takes: CreateTableRequest; gives: CreateTableResponse };
  /** Reads the whole table. */
  "table.get": { takes: GetTableRequest; gives: GetTableResponse };
  /** Lists all tables for the admin key, and a tenant's own for theirs. */
  "table.list": { takes: ListTablesRequest; gives: ListTablesResponse };
  /** Deletes a table for good. It needs the admin key, or that of the tenant who made it. */
  "table.delete": { takes: DeleteTableRequest; gives: DeleteTableResponse };
  /** Gives a GM's seat a new token, ends the old one, and tells the table. It needs the admin key or the tenant's. */
  "table.recover": { takes: RecoverTableRequest; gives: RecoverTableResponse };
  /** Reads all of a stored table, and says what is damaged. It needs the admin key. */
  "table.check": { takes: CheckTableRequest; gives: CheckTableResponse };
  /** Reads a table's export page by page, while it is played. It needs the admin key. */
  "table.back-up": { takes: BackUpTableRequest; gives: BackUpTableResponse };
  /** Stores an export part by part. It needs the admin key. */
  "table.restore": { takes: RestoreTableRequest; gives: RestoreTableResponse };
  /** Gives the table another name. GM only. */
  "table.rename": { takes: RenameTableRequest; gives: Commit };
  /** Deletes the sender's table for good. GM only. */
  "table.remove": { takes: RemoveTableRequest; gives: RemoveTableResponse };
  /** Reads the campaign as a file, page by page: all that the GM may see, with no tokens and no seeds. GM only. */
  "campaign.download": { takes: DownloadCampaignRequest; gives: DownloadCampaignResponse };
  /** Loads such a file into a new table, part by part. The sender takes the seat of the GM who downloaded it. GM only. */
  "campaign.load": { takes: LoadCampaignRequest; gives: LoadCampaignResponse };
  /** Changes a tenant's quotas. It needs the admin key. */
  "tenant.update": { takes: UpdateTenantRequest; gives: UpdateTenantResponse };
  /** Issues a key that makes, lists and deletes tables of its own. It needs the admin key. */
  "tenant.create": { takes: CreateTenantRequest; gives: CreateTenantResponse };
  /** Lists the tenants. It needs the admin key. */
  "tenant.list": { takes: ListTenantsRequest; gives: ListTenantsResponse };
  /** Revokes a tenant's key. It needs the admin key. */
  "tenant.revoke": { takes: RevokeTenantRequest; gives: RevokeTenantResponse };
  /** Reads the history, newest first. */
  "table.history": { takes: ListCommitsRequest; gives: ListCommitsResponse };
  /** Asks for a pause, which any seat may, or ends it, which is the GM's. Nobody is told who asked. */
  "table.pause": { takes: PauseTableRequest; gives: Commit };
  /** Plays an encounter many times on a copy of the table, for at most 10 seconds. Hanging up stops it. GM only. */
  "table.simulate": { takes: Simulation; gives: Forecast };
  /** Says that this seat is here, learns who else is, and takes or renews a lease. Repeat it every few seconds. */
  "seat.attend": { takes: AttendRequest; gives: AttendResponse };
  /** Makes a token that opens nothing yet, and a claim to it that is no secret. It stores nothing. */
  "seat.request": { takes: RequestSeatRequest; gives: RequestSeatResponse };
  /** Makes a seat and its token, or admits a claim. GM only. */
  "seat.create": { takes: CreateSeatRequest; gives: CreateSeatResponse };
  /** Renames a seat or changes its role, which ends its open streams. GM only. */
  "seat.update": { takes: UpdateSeatRequest; gives: Commit };
  /** Gives a seat a new token, ends the old one, and tells the table. The seat keeps all that it has. GM only. */
  "seat.renew": { takes: RenewSeatRequest; gives: RenewSeatResponse };
  /** Takes a seat away, with its token and its open streams. GM only. */
  "seat.revoke": { takes: RevokeSeatRequest; gives: Commit };
  /** Makes a token for a program, which reads or acts for some seats and never manages any. The table is told. GM only. */
  "token.create": { takes: CreateTokenRequest; gives: CreateTokenResponse };
  /** Ends a program's token and its open streams. GM only. */
  "token.revoke": { takes: RevokeTokenRequest; gives: RevokeTokenResponse };
  /** Sends the table's public events to Discord or to a service of the GM's. The table is told. GM only. */
  "webhook.create": { takes: CreateWebhookRequest; gives: CreateWebhookResponse };
  /** Ends a webhook. GM only. */
  "webhook.remove": { takes: RemoveWebhookRequest; gives: RemoveWebhookResponse };
  /** Reads the initiative order. */
  "initiative.get": { takes: GetInitiativeRequest; gives: GetInitiativeResponse };
  /** Reads the characters' conditions. */
  "conditions.list": { takes: ListConditionsRequest; gives: ListConditionsResponse };
  /** Lists the entries of the table's packs and of the starter pack. */
  "pack.list": { takes: ListEntries; gives: EntryList };
  /** Lists the archetypes of Year Zero, with what each allows and suggests. */
  "archetype.list": { takes: ListArchetypes; gives: ArchetypeList };
  /** Works out the exact odds of a roll, without rolling or revealing anything. */
  "odds.get": { takes: GetOdds; gives: Odds };
  /** Works out the chance of each of a character's checks. */
  "odds.list": { takes: ListOdds; gives: OddsList };
  /** Says what the table's game offers this seat: its verbs, conditions, traits and horrors. */
  "game.get": { takes: GetGame; gives: GameGuide };
  /** Says where each value of a Phase Six sheet comes from. */
  "sheet.explain": { takes: ExplainSheet; gives: SheetExplanation };
  /** Gives a character as a file for `character.import`. */
  "character.export": { takes: ExportCharacter; gives: CharacterFile };
  /** Lists the abilities of a character, as far as this seat may know of them. */
  "ability.list": { takes: ListAbilities; gives: AbilityList };
  /** Lists the actions that the GM can undo and redo. Only a table can answer it, since the rules keep no past. */
  "undo.list": { takes: ListUndo; gives: UndoList };
  /** Says what a character can do now, with each cost and the legal targets, or why not. */
  "action.list": { takes: ListActions; gives: ActionList };
  /** Reads an entry back in words, with all of its faults, before it is saved. GM only. */
  "entry.check": { takes: CheckEntry; gives: EntryVerdict };
  /** Gives the GM's preparation as a file for `story.begin`. GM only. */
  "adventure.export": { takes: ExportAdventure; gives: AdventureFile };
  /** Offers what can follow the start of a line for `text.run`. */
  "text.complete": { takes: CompleteLine; gives: Completions };
  /** Rolls a dice formula. */
  "roll.formula": { takes: RollFormula; gives: Commit };
  /** Rolls a check for a character, a group or a bare pool of dice. */
  "roll.check": { takes: RollCheck; gives: Commit };
  /** Spends a bonus die, a destiny die or a reroll on an open roll. */
  "roll.spend": { takes: SpendOnRoll; gives: Commit };
  /** Looks a character or a group over for conspicuous gear. */
  "roll.concealment": { takes: RollConcealment; gives: Commit };
  /** Rolls on a result table from a pack, and applies the row. GM only. */
  "roll.table": { takes: RollTable; gives: Commit };
  /** Makes a supply roll. */
  "roll.supply": { takes: RollSupply; gives: Commit };
  /** Offers help with another character's next roll. */
  "roll.help": { takes: OfferHelp; gives: Commit };
  /** Rolls initiative and begins round 1. GM only. */
  "combat.start": { takes: StartFight; gives: Commit };
  /** Rolls initiative for latecomers. */
  "combat.join": { takes: JoinFight; gives: Commit };
  /** Takes a character out of the fight. */
  "combat.leave": { takes: LeaveFight; gives: Commit };
  /** Ends a turn and begins the next, or the next round. */
  "combat.next-turn": { takes: NextTurn; gives: Commit };
  /** Ends the fight. GM only. */
  "combat.end": { takes: EndFight; gives: Commit };
  /** Deals wounds that nothing can prevent. */
  "combat.wound": { takes: Wound; gives: Commit };
  /** Heals wounds or gives boosts. GM only. */
  "combat.heal": { takes: Heal; gives: Commit };
  /** Treats wounds, stops bleeding or stabilises the dying. */
  "combat.first-aid": { takes: FirstAid; gives: Commit };
  /** Gives, changes or ends a condition. GM only. */
  "combat.set-condition": { takes: SetCondition; gives: Commit };
  /** Attacks, and resolves all that follows. */
  "combat.attack": { takes: Attack; gives: Commit };
  /** Deals hits that come from no attack. GM only. */
  "combat.hit": { takes: Hit; gives: Commit };
  /** Throws a grenade or another item. */
  "combat.throw": { takes: Throw; gives: Commit };
  /** Walks, runs, crawls, hunkers or stands up. */
  "combat.move": { takes: Move; gives: Commit };
  /** Takes an item in hand, or puts it away. */
  "combat.ready": { takes: Ready; gives: Commit };
  /** Reloads a weapon. */
  "combat.reload": { takes: Reload; gives: Commit };
  /** Uses an item. */
  "combat.use-item": { takes: UseItem; gives: Commit };
  /** Does anything else that takes actions. */
  "combat.act": { takes: Act; gives: Commit };
  /** Aims, or prepares a precise attack. */
  "combat.aim": { takes: Aim; gives: Commit };
  /** Braces a weapon. */
  "combat.brace": { takes: Brace; gives: Commit };
  /** Raises or lowers a shield. */
  "combat.shield-block": { takes: ShieldBlock; gives: Commit };
  /** Says what cover a character's position gives. */
  "combat.set-cover": { takes: SetCover; gives: Commit };
  /** Buys an action with a bonus die, or steals one with a destiny die. */
  "combat.gain-action": { takes: GainAction; gives: Commit };
  /** Lays out zones and their borders. GM only. */
  "combat.set-map": { takes: Map; gives: Commit };
  /** Puts characters in a zone, or at Engaged range. GM only. */
  "combat.place": { takes: Place; gives: Commit };
  /** Swaps initiative cards. */
  "combat.exchange": { takes: ExchangeCards; gives: Commit };
  /** Sneaks up on someone. */
  "combat.sneak": { takes: Sneak; gives: Commit };
  /** Takes up or breaks off overwatch. */
  "combat.overwatch": { takes: Overwatch; gives: Commit };
  /** Attacks a locked door. */
  "combat.break-door": { takes: BreakDoor; gives: Commit };
  /** Exposes characters to fire, a fall, poison, cold or another hazard. GM only. */
  "combat.expose": { takes: Expose; gives: Commit };
  /** Tries to put out someone who is burning. */
  "combat.extinguish": { takes: Extinguish; gives: Commit };
  /** Gets into a vehicle or onto a mount, or takes the wheel. */
  "combat.board": { takes: Board; gives: Commit };
  /** Gets out of a vehicle, or dismounts. */
  "combat.alight": { takes: Alight; gives: Commit };
  /** Starts a vehicle's engine. */
  "combat.start-engine": { takes: StartEngine; gives: Commit };
  /** Uses an ability: a rule with `on = "use"`. */
  "combat.use-ability": { takes: UseAbility; gives: Commit };
  /** Shows the players a hidden zone. GM only. */
  "combat.reveal-zone": { takes: RevealZone; gives: Commit };
  /** Makes characters face something terrible. GM only. */
  "horror.confront": { takes: Confront; gives: Commit };
  /** Gives stress, or dread itself, with no test. GM only. */
  "horror.stress": { takes: GiveStress; gives: Commit };
  /** Lowers stress by an hour or more of something calming. In Year Zero the GM sends it. */
  "horror.calm": { takes: Calm; gives: Commit };
  /** Lowers stress or base stress, and cures quirks or ticks. GM only. */
  "horror.therapy": { takes: Therapy; gives: Commit };
  /** Writes a quirk or a tick on a sheet, or rewrites the one of that name. GM only. */
  "horror.set-quirk": { takes: SetQuirk; gives: Commit };
  /** Calls for a panic roll. GM only. */
  "horror.panic": { takes: RollPanic; gives: Commit };
  /** Gives a character a Will and the traits that bear on it. GM only. */
  "horror.set-will": { takes: SetWill; gives: Commit };
  /** Brings a character to the table. */
  "character.create": { takes: CreateCharacter; gives: Commit };
  /** Renames, hides, reveals or hands over a character. */
  "character.update": { takes: UpdateCharacter; gives: Commit };
  /** Takes a character off the table. GM only. */
  "character.remove": { takes: RemoveCharacter; gives: Commit };
  /** Puts an item on a sheet. */
  "character.add-item": { takes: AddItem; gives: Commit };
  /** Takes an item off a sheet. */
  "character.remove-item": { takes: RemoveItem; gives: Commit };
  /** Lets characters rest, and moves the clock. GM only. */
  "character.rest": { takes: Rest; gives: Commit };
  /** Brings in one or several foes on short sheets. GM only. */
  "character.add-foes": { takes: AddFoes; gives: Commit };
  /** Fits a modification to a weapon, or takes one off. */
  "character.modify-weapon": { takes: ModifyWeapon; gives: Commit };
  /** Spends, hands over or receives money. */
  "character.pay": { takes: Pay; gives: Commit };
  /** Changes an agenda, a dark secret, a weakness or a buddy. */
  "character.set-personality": { takes: SetPersonality; gives: Commit };
  /** Spends points on a template, or experience on a skill or a specialty. */
  "character.advance": { takes: Advance; gives: Commit };
  /** Repairs gear, armour or a vehicle. */
  "character.repair": { takes: Repair; gives: Commit };
  /** Hands over part of a consumable. */
  "character.share-supply": { takes: ShareSupply; gives: Commit };
  /** Hands an item to another character. */
  "character.give-item": { takes: GiveItem; gives: Commit };
  /** Gives a template back while a character is being built. */
  "character.drop-template": { takes: DropTemplate; gives: Commit };
  /** Ends the building of a character. */
  "character.finish": { takes: FinishCharacter; gives: Commit };
  /** Brings in a character who was exported from another table, or at a table of fright checks a GCS sheet. */
  "character.import": { takes: ImportCharacter; gives: Commit };
  /** Brings in a vehicle or a mount. GM only. */
  "character.add-vehicle": { takes: AddVehicle; gives: Commit };
  /** Answers a prompt, and lets its action go on. */
  "prompt.answer": { takes: Answer; gives: Commit };
  /** Says how a character answers from now on without being asked. */
  "prompt.set-orders": { takes: SetOrders; gives: Commit };
  /** Changes the table's settings. */
  "gm.configure": { takes: Settings; gives: Commit };
  /** Overrides values on a sheet. The log says so, and nothing else follows from it. */
  "gm.set": { takes: SetValues; gives: Commit };
  /** Awards destiny dice, reputation or grace. */
  "gm.award": { takes: Award; gives: Commit };
  /** Moves the clock, and ends what runs out. */
  "gm.pass-time": { takes: Span; gives: Commit };
  /** Takes back a whole action. */
  "gm.undo": { takes: Undo; gives: Commit };
  /** Loads a content pack into the table. */
  "gm.load-pack": { takes: LoadPack; gives: Commit };
  /** Removes a content pack. */
  "gm.remove-pack": { takes: RemovePack; gives: Commit };
  /** Begins the next act of a Flick. */
  "gm.next-act": { takes: NextAct; gives: Commit };
  /** Ends a session, and gives experience. */
  "gm.end-session": { takes: EndSession; gives: Commit };
  /** Reveals the evening's seeds, so that its dice can be checked, and starts new ones. It cannot be undone. */
  "gm.close-evening": { takes: CloseEvening; gives: Commit };
  /** Sets a new table up for a ready-made evening, with characters, foes and notes. */
  "gm.open-one-shot": { takes: OpenOneShot; gives: Commit };
  /** Sets the tags of the scene, which rules can test. */
  "gm.set-scene": { takes: SceneTags; gives: Commit };
  /** Takes back the latest undo. No die is rolled again. */
  "gm.redo": { takes: Redo; gives: Commit };
  /** Writes a foe, an item, a condition, a result table or a scene into the table's own pack. */
  "gm.save-entry": { takes: SaveEntry; gives: Commit };
  /** Takes an entry out of the table's own pack. */
  "gm.remove-entry": { takes: RemoveEntry; gives: Commit };
  /** Spends spell points on a spell. */
  "magic.learn": { takes: LearnSpell; gives: Commit };
  /** Spends spell points on a template for a learned spell. */
  "magic.modify": { takes: ModifySpell; gives: Commit };
  /** Forgets a spell, and gives its points back. */
  "magic.forget": { takes: ForgetSpell; gives: Commit };
  /** Casts a spell, or binds it in an item. */
  "magic.cast": { takes: CastSpell; gives: Commit };
  /** Ends a spell that lasts. */
  "magic.dismiss": { takes: DismissSpell; gives: Commit };
  /** Moves a spell that lasts to other targets. */
  "magic.redirect": { takes: RedirectSpell; gives: Commit };
  /** Challenges someone to a magical duel. */
  "magic.duel": { takes: Challenge; gives: Commit };
  /** Fights a duel for a spell that someone else keeps up. */
  "magic.take-over": { takes: TakeOverSpell; gives: Commit };
  /** Sets off the spell in an artifact. */
  "magic.use-artifact": { takes: UseArtifact; gives: Commit };
  /** Lets arcana flow into an item. */
  "magic.store": { takes: StoreArcana; gives: Commit };
  /** Takes arcana out of a store. */
  "magic.draw": { takes: DrawArcana; gives: Commit };
  /** Prays, blesses, consecrates or holds a service. */
  "magic.rite": { takes: Rite; gives: Commit };
  /** Begins a chase, and asks each side for its maneuver. GM only. */
  "chase.start": { takes: StartChase; gives: Commit };
  /** Lays a maneuver face down, as the answer to its prompt does. */
  "chase.choose": { takes: ChooseManeuver; gives: Commit };
  /** Reveals the obstacle and then the maneuvers, and plays the round. GM only. */
  "chase.reveal": { takes: RevealManeuvers; gives: Commit };
  /** Ends the chase, or turns it into a fight. GM only. */
  "chase.end": { takes: EndChase; gives: Commit };
  /** Makes the travel map, or changes its size. GM only. */
  "journey.set-map": { takes: SetTravelMap; gives: Commit };
  /** Paints hexes of the travel map. GM only. */
  "journey.paint": { takes: PaintHexes; gives: Commit };
  /** Puts a party on the travel map. GM only. */
  "journey.start": { takes: JourneySetup; gives: Commit };
  /** Changes who travels, where they are, the weather or the provisions. GM only. */
  "journey.update": { takes: JourneySetup; gives: Commit };
  /** Picks a traveller's task for the shift. */
  "journey.plan": { takes: PlanShift; gives: Commit };
  /** Says where the party is headed. */
  "journey.set-course": { takes: SetCourse; gives: Commit };
  /** Plays a shift, and asks those who have no task. GM only. */
  "journey.play-shift": { takes: PlayShift; gives: Commit };
  /** Has the lookout roll for an encounter. GM only. */
  "journey.encounter": { takes: Encounter; gives: Commit };
  /** Springs the camp's hidden mishap. GM only. */
  "journey.spring-mishap": { takes: SpringMishap; gives: Commit };
  /** Ends the journey. The map stays. GM only. */
  "journey.end": { takes: EndJourney; gives: Commit };
  /** Says something to the table, or whispers it. */
  "story.say": { takes: Say; gives: Commit };
  /** Writes a note or a handout. */
  "story.write-note": { takes: WriteNote; gives: Commit };
  /** Shows a note to others, or hides it again. */
  "story.show-note": { takes: ShowNote; gives: Commit };
  /** Removes a note. */
  "story.remove-note": { takes: RemoveNote; gives: Commit };
  /** Gives a character a portrait, or takes it away. */
  "story.set-portrait": { takes: SetPortrait; gives: Commit };
  /** Makes a clock, or changes one. GM only. */
  "story.set-clock": { takes: Countdown; gives: Commit };
  /** Starts a clock, and shows it or hides it. GM only. */
  "story.start-clock": { takes: StartClock; gives: Commit };
  /** Moves a clock by hand. GM only. */
  "story.move-clock": { takes: MoveClock; gives: Commit };
  /** Removes a clock. GM only. */
  "story.remove-clock": { takes: RemoveClock; gives: Commit };
  /** Asks characters for a check. GM only. */
  "story.call-for-roll": { takes: CallForRoll; gives: Commit };
  /** Opens a scene, and shows the players how it begins. GM only. */
  "story.open-scene": { takes: OpenScene; gives: Commit };
  /** Reveals or adds foes. GM only. */
  "story.bring-foes": { takes: BringFoes; gives: Commit };
  /** Sets a new table up for an adventure. GM only. */
  "story.begin": { takes: BeginAdventure; gives: Commit };
  /** Turns a line such as `attack ghoul with revolver` into a command, and plays that. */
  "text.run": { takes: RunLine; gives: Commit };
}

/** The body of a record, by the first part of its id. */
export interface Records {
  "act": FlickAct;
  "briefing": Briefing;
  "career": Career;
  "character": Character;
  "chase": Chase;
  "clock": Clock;
  "conditions": Conditions;
  "countdown": Countdown;
  "exposures": Exposures;
  "faith": Faith;
  "gear": Gear;
  "hexes": HexRow;
  "hidden-conditions": HiddenConditions;
  "history-notice": HistoryNotice;
  "initiative": Initiative;
  "journey": Journey;
  "journey-secrets": JourneySecrets;
  "maneuver": FaceDownManeuver;
  "map": Map;
  "nerve": Nerve;
  "note": Note;
  "open-countdown": OpenCountdown;
  "orders": StandingOrders;
  "pack": Pack;
  "pack-notice": PackNotice;
  "pack-rules": PackRules;
  "pause": Pause;
  "picture": Picture;
  "position": Position;
  "prompt": Prompt;
  "roll": OpenRoll;
  "rules": CharacterRules;
  "scene": CurrentScene;
  "scene-tags": SceneTags;
  "scenes": SceneProgress;
  "seat": Seat;
  "secret-spell": SecretSpell;
  "secrets": Secrets;
  "seeds": Seeds;
  "settings": Settings;
  "sheet": Sheet;
  "spells": Spellbook;
  "stance": Stance;
  "story": Story;
  "table": Table;
  "token": ProgramToken;
  "tracks": Tracks;
  "travel-map": TravelMap;
  "webhook": Webhook;
}

/** What a command may carry beside its data. */
export interface Options {
  /** Who sees the dice. */
  visibility: Visibility;
  /** The faces of dice that were rolled by hand, where the table allows them. */
  faces: number[];
  /** Refuses the command unless the table is at this version. */
  expectedVersion?: number;
  /** Forces the command past the checks of the rules, and logs that. GM only. */
  force: boolean;
  /** Refuses with a warning, unless it is forced, if the command would pass time in which someone may die, or cut hexes off the travel map. A player gets no such warnings. For any seat, a refusal by a rule of the game also names the further rules that the command breaks. */
  cautious: boolean;
  /** In milliseconds, from when the server reads the frame. */
  timeout: number;
  /** Or until this time by the server's clock, in milliseconds since 1970. It also counts the time on the way. */
  deadline: number;
  /** One of the token's seats, by id or name. If left out, its only seat, or else it reads as a spectator. */
  as: string;
}

/** How an enum's values may be written on input. */
export interface ShortNames {
  ACTIVITY_MEDITATION: "meditation";
  ACTIVITY_DIARY: "diary";
  ACTIVITY_TALK: "talk";
  ACTIVITY_CAT: "cat";
  ACTIVITY_DRUGS: "drugs";
  ACTIVITY_OTHER: "other";
  AMMUNITION_COUNTED: "counted";
  AMMUNITION_SUPPLY: "supply";
  AMMUNITION_AMMO_DICE: "ammo-dice";
  ARCHETYPE_AMBITIOUS_SCIENTIST: "ambitious-scientist";
  ARCHETYPE_BRAVE_ADVENTURER: "brave-adventurer";
  ARCHETYPE_BRAWNY_PROTECTOR: "brawny-protector";
  ARCHETYPE_CYNICAL_SURVIVOR: "cynical-survivor";
  ARCHETYPE_DEVOTED_CAREGIVER: "devoted-caregiver";
  ARCHETYPE_ENIGMATIC_ARTIST: "enigmatic-artist";
  ARCHETYPE_FEARLESS_YOUTH: "fearless-youth";
  ARCHETYPE_SEASONED_DETECTIVE: "seasoned-detective";
  ATTACK_MODE_MELEE: "melee";
  ATTACK_MODE_SINGLE_SHOT: "single-shot";
  ATTACK_MODE_BURST: "burst";
  ATTACK_MODE_SEMI_AUTOMATIC: "semi-automatic";
  ATTACK_MODE_FULL_AUTO: "full-auto";
  ATTACK_MODE_THROW: "throw";
  BARRIER_FURNITURE: "furniture";
  BARRIER_WOODEN_DOOR: "wooden-door";
  BARRIER_TREE_TRUNK: "tree-trunk";
  BARRIER_WOODEN_WALL: "wooden-wall";
  BARRIER_STONE_WALL: "stone-wall";
  BODY_STATE_PEACEFUL: "peaceful";
  BODY_STATE_UNMARKED: "unmarked";
  BODY_STATE_VIOLENT: "violent";
  CAMP_MISHAP_FOOD_SPOILED: "food-spoiled";
  CAMP_MISHAP_FLOODING: "flooding";
  CAMP_MISHAP_FIRE_DIES: "fire-dies";
  CAMP_MISHAP_WILDFIRE: "wildfire";
  CAMP_MISHAP_ANTS: "ants";
  CAMP_MISHAP_LICE: "lice";
  CAMP_MISHAP_MOSQUITOES: "mosquitoes";
  CAMP_MISHAP_SAVAGE_ANIMAL: "savage-animal";
  CAMP_MISHAP_LOST_GEAR: "lost-gear";
  CAMP_MISHAP_BROKEN_GEAR: "broken-gear";
  CAMP_MISHAP_OTHER: "other";
  CHASE_MANEUVER_FLEE: "flee";
  CHASE_MANEUVER_PURSUE: "pursue";
  CHASE_MANEUVER_HIDE: "hide";
  CHASE_MANEUVER_BLOCK: "block";
  CHASE_MANEUVER_CUT_OFF: "cut-off";
  CHASE_MANEUVER_STAND_AND_SHOOT: "stand-and-shoot";
  CHASE_MANEUVER_OTHER: "other";
  CLIMATE_MILD: "mild";
  CLIMATE_WARM: "warm";
  CLIMATE_WINTER: "winter";
  CONVEYANCE_VEHICLE: "vehicle";
  CONVEYANCE_MOUNT: "mount";
  DIE_KIND_PLAIN: "plain";
  DIE_KIND_BONUS: "bonus";
  DIE_KIND_DESTINY: "destiny";
  DIE_KIND_FATE: "fate";
  DIE_KIND_COIN: "coin";
  DIE_KIND_D66: "d66";
  DIE_KIND_ATTRIBUTE: "attribute";
  DIE_KIND_SKILL: "skill";
  DIE_KIND_GEAR: "gear";
  DIE_KIND_STRESS: "stress";
  DIE_KIND_AMMO: "ammo";
  DREAD_TABLE_PRINTED: "printed";
  DREAD_TABLE_ERRATA: "errata";
  EDITION_REVISED: "revised";
  EDITION_CLASSIC: "classic";
  ENTRY_KIND_WEAPON: "weapon";
  ENTRY_KIND_ARMOUR: "armour";
  ENTRY_KIND_ITEM: "item";
  ENTRY_KIND_MODIFICATION: "modification";
  ENTRY_KIND_QUIRK: "quirk";
  ENTRY_KIND_FOE: "foe";
  ENTRY_KIND_TABLE: "table";
  ENTRY_KIND_TEMPLATE: "template";
  ENTRY_KIND_SPELL: "spell";
  ENTRY_KIND_SPELL_TEMPLATE: "spell-template";
  ENTRY_KIND_VEHICLE: "vehicle";
  ENTRY_KIND_CONDITION: "condition";
  ENTRY_KIND_SPECIALTY: "specialty";
  ENTRY_KIND_ARCHETYPE: "archetype";
  ENTRY_KIND_SCENE: "scene";
  ERA_ANY: "any";
  ERA_ANTIQUITY: "antiquity";
  ERA_MIDDLE_AGES: "middle-ages";
  ERA_VICTORIAN: "victorian";
  ERA_WORLD_WARS: "world-wars";
  ERA_COLD_WAR: "cold-war";
  ERA_MODERN: "modern";
  ERA_SCIENCE_FICTION: "science-fiction";
  EXTENSION_MAGIC: "magic";
  EXTENSION_HORROR: "horror";
  EXTENSION_PANTHEON: "pantheon";
  GAME_PHASE_SIX: "phase-six";
  GAME_YEAR_ZERO: "year-zero";
  GAME_FRIGHT: "fright";
  HORROR_MODEL_DREAD: "dread";
  HORROR_MODEL_TICKS: "ticks";
  INTERVAL_STRETCH: "stretch";
  INTERVAL_SHIFT: "shift";
  INTERVAL_DAY: "day";
  LANGUAGE_EN: "en";
  LANGUAGE_DE: "de";
  MANEUVER_DISARM: "disarm";
  MANEUVER_TRIP: "trip";
  MANEUVER_SHOVE: "shove";
  MANEUVER_GRAPPLE: "grapple";
  MANEUVER_BREAK_FREE: "break-free";
  MANEUVER_RELEASE: "release";
  MANEUVER_DIVING_BLOW: "diving-blow";
  MANEUVER_COUP_DE_GRACE: "coup-de-grace";
  MANNER_REACTION: "reaction";
  MANNER_WALKING: "walking";
  MOMENT_FRIGHT: "fright";
  MOMENT_PANIC: "panic";
  MOMENT_DREAD: "dread";
  MOMENT_INJURY: "injury";
  MOMENT_DYING: "dying";
  MOMENT_DEATH: "death";
  MOVEMENT_WALK: "walk";
  MOVEMENT_RUN: "run";
  MOVEMENT_CRAWL: "crawl";
  MOVEMENT_HUNKER: "hunker";
  MOVEMENT_STAND: "stand";
  NEGOTIATION_FACTOR_COSTS_NOTHING: "costs-nothing";
  NEGOTIATION_FACTOR_OPPONENT_HURT: "opponent-hurt";
  NEGOTIATION_FACTOR_OPPONENT_CAPTIVE: "opponent-captive";
  NEGOTIATION_FACTOR_HELPED_BEFORE: "helped-before";
  NEGOTIATION_FACTOR_WELL_ARGUED: "well-argued";
  NEGOTIATION_FACTOR_RISK_FOR_OPPONENT: "risk-for-opponent";
  NEGOTIATION_FACTOR_NOTHING_TO_GAIN: "nothing-to-gain";
  NEGOTIATION_FACTOR_HELD_CAPTIVE: "held-captive";
  NEGOTIATION_FACTOR_HARD_TO_UNDERSTAND: "hard-to-understand";
  OBSTACLE_NONE: "none";
  OBSTACLE_DEAD_END: "dead-end";
  OBSTACLE_FOOD_STALL: "food-stall";
  OBSTACLE_CART: "cart";
  OBSTACLE_CROWD: "crowd";
  OBSTACLE_MONKS: "monks";
  OBSTACLE_GUARDS: "guards";
  OBSTACLE_OLD_MAN: "old-man";
  OBSTACLE_GARBAGE: "garbage";
  OBSTACLE_OPEN_SPACE: "open-space";
  OBSTACLE_THUGS: "thugs";
  OBSTACLE_DOWNPOUR: "downpour";
  OBSTACLE_TRAFFIC: "traffic";
  OBSTACLE_RED_LIGHTS: "red-lights";
  OBSTACLE_PATROL_CAR: "patrol-car";
  OBSTACLE_FREEWAY: "freeway";
  OBSTACLE_ROADWORK: "roadwork";
  OBSTACLE_CYCLISTS: "cyclists";
  OBSTACLE_TRUCK: "truck";
  OBSTACLE_ALLEYWAY: "alleyway";
  PERIOD_ROUND: "round";
  PERIOD_FIGHT: "fight";
  PERIOD_DAY: "day";
  PERIOD_EVENING: "evening";
  PLAY_MODE_FRANCHISE: "franchise";
  PLAY_MODE_FLICK: "flick";
  POISON_KIND_LETHAL: "lethal";
  POISON_KIND_PARALYSING: "paralysing";
  POISON_KIND_SLEEPING: "sleeping";
  PROTECTION_NORMAL: "normal";
  PROTECTION_CRITICAL: "critical";
  PROTECTION_STICKY: "sticky";
  PROTECTION_BLEEDING: "bleeding";
  PROTECTION_POISON: "poison";
  PROTECTION_FIRE: "fire";
  PROTECTION_REFLECTIVE: "reflective";
  PROTECTION_SHOCK: "shock";
  RANGE_ENGAGED: "engaged";
  RANGE_SHORT: "short";
  RANGE_MEDIUM: "medium";
  RANGE_LONG: "long";
  RANGE_EXTREME: "extreme";
  RECIPIENT_SELF: "self";
  RECIPIENT_OTHER: "other";
  RECIPIENT_NEAR: "near";
  RITE_FORM_QUICK_PRAYER: "quick-prayer";
  RITE_FORM_BLESSING: "blessing";
  RITE_FORM_LESSER_REQUEST: "lesser-request";
  RITE_FORM_INVOCATION: "invocation";
  RITE_FORM_CONSECRATION: "consecration";
  RITE_FORM_SILENT_DEVOTION: "silent-devotion";
  RITE_FORM_SERVICE: "service";
  ROLE_GM: "gm";
  ROLE_PLAYER: "player";
  ROLE_SPECTATOR: "spectator";
  SCHOOL_DAMAGE: "damage";
  SCHOOL_CONTROL: "control";
  SCHOOL_TRANSMUTATION: "transmutation";
  SCHOOL_HEALING: "healing";
  SCHOOL_ILLUSION: "illusion";
  SCHOOL_DIVINATION: "divination";
  SCHOOL_ABJURATION: "abjuration";
  SCHOOL_CONJURATION: "conjuration";
  SCHOOL_ENCHANTMENT: "enchantment";
  SCORING_TOTAL: "total";
  SCORING_SUCCESSES: "successes";
  SCORING_FACES: "faces";
  SHIFT_TASK_MARCH: "march";
  SHIFT_TASK_DRIVE: "drive";
  SHIFT_TASK_KEEP_WATCH: "keep-watch";
  SHIFT_TASK_FORAGE: "forage";
  SHIFT_TASK_FIND_WATER: "find-water";
  SHIFT_TASK_HUNT: "hunt";
  SHIFT_TASK_TRAP: "trap";
  SHIFT_TASK_FISH: "fish";
  SHIFT_TASK_MAKE_CAMP: "make-camp";
  SHIFT_TASK_MAKE_COLD_CAMP: "make-cold-camp";
  SHIFT_TASK_COOK: "cook";
  SHIFT_TASK_REST: "rest";
  SHIFT_TASK_SLEEP: "sleep";
  SHIFT_TASK_EXPLORE: "explore";
  SHIFT_TASK_GATHER: "gather";
  SHIFT_TASK_REPAIR: "repair";
  SITUATION_THREATENED: "threatened";
  SITUATION_FRIEND_INJURED: "friend-injured";
  SITUATION_UNNATURAL_SIGHT: "unnatural-sight";
  SITUATION_FRIEND_DIES: "friend-dies";
  SITUATION_INTERROGATED: "interrogated";
  SITUATION_SUPERNATURAL_BEING: "supernatural-being";
  SITUATION_MASSACRE: "massacre";
  SITUATION_TORTURED: "tortured";
  SITUATION_SUPERNATURAL_EVENT: "supernatural-event";
  SPECIAL_ATTACK_KNOCKOUT: "knockout";
  SPECIAL_ATTACK_DISARM: "disarm";
  SPECIAL_ATTACK_COUP_DE_GRACE: "coup-de-grace";
  STEALTH_FACTOR_BLENDS_IN: "blends-in";
  STEALTH_FACTOR_DIM_AREA: "dim-area";
  STEALTH_FACTOR_NOISY_AREA: "noisy-area";
  STEALTH_FACTOR_DISTRACTED: "distracted";
  STEALTH_FACTOR_STANDS_OUT: "stands-out";
  STEALTH_FACTOR_NO_HIDING_PLACE: "no-hiding-place";
  TEMPLATE_CATEGORY_LINEAGE: "lineage";
  TEMPLATE_CATEGORY_OCCUPATION: "occupation";
  TEMPLATE_CATEGORY_EDUCATION: "education";
  TEMPLATE_CATEGORY_INTERESTS: "interests";
  TEMPLATE_CATEGORY_CHARACTER: "character";
  TEMPLATE_CATEGORY_TALENT: "talent";
  TEMPLATE_CATEGORY_ENVIRONMENT: "environment";
  TERRAIN_OPEN: "open";
  TERRAIN_WOODS: "woods";
  TERRAIN_HILLS: "hills";
  TERRAIN_MOUNTAINS: "mountains";
  TERRAIN_LAKE: "lake";
  TERRAIN_SWAMP: "swamp";
  TERRAIN_RUINS: "ruins";
  TIME_OF_DAY_MORNING: "morning";
  TIME_OF_DAY_DAY: "day";
  TIME_OF_DAY_EVENING: "evening";
  TIME_OF_DAY_NIGHT: "night";
  TIME_UNIT_SECONDS: "seconds";
  TIME_UNIT_ACTIONS: "actions";
  TIME_UNIT_ROUNDS: "rounds";
  TIME_UNIT_MINUTES: "minutes";
  TIME_UNIT_HOURS: "hours";
  TIME_UNIT_DAYS: "days";
  TIME_UNIT_WEEKS: "weeks";
  TIME_UNIT_MONTHS: "months";
  TIME_UNIT_YEARS: "years";
  TRAIT_KIND_ATTRIBUTE: "attribute";
  TRAIT_KIND_SKILL: "skill";
  TRAIT_KIND_KNOWLEDGE: "knowledge";
  TRAIT_KIND_POOL: "pool";
  TRAIT_KIND_FIGURE: "figure";
  TRIGGER_USE: "use";
  TRIGGER_FIGHT_START: "fight-start";
  TRIGGER_TURN_START: "turn-start";
  TRIGGER_TURN_END: "turn-end";
  TRIGGER_TIME: "time";
  TRIGGER_HIT: "hit";
  TRIGGER_WOUNDED: "wounded";
  TRIGGER_DOWN: "down";
  TRIGGER_ROLLED: "rolled";
  TRIGGER_ENDED: "ended";
  VISIBILITY_PUBLIC: "public";
  VISIBILITY_GM: "gm";
  VISIBILITY_BLIND: "blind";
  VISIBILITY_SELF: "self";
  WAY_GROUND: "ground";
  WAY_WATER: "water";
  WAY_AIR: "air";
  WEATHER_FAIR: "fair";
  WEATHER_CLOUDY: "cloudy";
  WEATHER_HEAVY_RAIN: "heavy-rain";
  WEBHOOK_FORMAT_DISCORD: "discord";
  WEBHOOK_FORMAT_JSON: "json";
}

/** Ways to calm down. */
export type Activity =
  | "ACTIVITY_UNSPECIFIED"
  | "ACTIVITY_MEDITATION"
  | "ACTIVITY_DIARY"
  | "ACTIVITY_TALK"
  | "ACTIVITY_CAT"
  | "ACTIVITY_DRUGS"
  | "ACTIVITY_OTHER";

/** The ways to count ammunition. */
export type Ammunition =
  | "AMMUNITION_UNSPECIFIED"
  | "AMMUNITION_COUNTED"
  | "AMMUNITION_SUPPLY"
  | "AMMUNITION_AMMO_DICE";

/** The archetypes of Year Zero. */
export type Archetype =
  | "ARCHETYPE_UNSPECIFIED"
  | "ARCHETYPE_AMBITIOUS_SCIENTIST"
  | "ARCHETYPE_BRAVE_ADVENTURER"
  | "ARCHETYPE_BRAWNY_PROTECTOR"
  | "ARCHETYPE_CYNICAL_SURVIVOR"
  | "ARCHETYPE_DEVOTED_CAREGIVER"
  | "ARCHETYPE_ENIGMATIC_ARTIST"
  | "ARCHETYPE_FEARLESS_YOUTH"
  | "ARCHETYPE_SEASONED_DETECTIVE";

/** The ways to attack. */
export type AttackMode =
  | "ATTACK_MODE_UNSPECIFIED"
  | "ATTACK_MODE_MELEE"
  | "ATTACK_MODE_SINGLE_SHOT"
  | "ATTACK_MODE_BURST"
  | "ATTACK_MODE_SEMI_AUTOMATIC"
  | "ATTACK_MODE_FULL_AUTO"
  | "ATTACK_MODE_THROW";

/** What gives cover in Year Zero, with its armour rating. */
export type Barrier =
  | "BARRIER_UNSPECIFIED"
  | "BARRIER_FURNITURE"
  | "BARRIER_WOODEN_DOOR"
  | "BARRIER_TREE_TRUNK"
  | "BARRIER_WOODEN_WALL"
  | "BARRIER_STONE_WALL";

/** The state that a body is in. */
export type BodyState =
  | "BODY_STATE_UNSPECIFIED"
  | "BODY_STATE_PEACEFUL"
  | "BODY_STATE_UNMARKED"
  | "BODY_STATE_VIOLENT";

/** What can go wrong in a camp. */
export type CampMishap =
  | "CAMP_MISHAP_UNSPECIFIED"
  | "CAMP_MISHAP_FOOD_SPOILED"
  | "CAMP_MISHAP_FLOODING"
  | "CAMP_MISHAP_FIRE_DIES"
  | "CAMP_MISHAP_WILDFIRE"
  | "CAMP_MISHAP_ANTS"
  | "CAMP_MISHAP_LICE"
  | "CAMP_MISHAP_MOSQUITOES"
  | "CAMP_MISHAP_SAVAGE_ANIMAL"
  | "CAMP_MISHAP_LOST_GEAR"
  | "CAMP_MISHAP_BROKEN_GEAR"
  | "CAMP_MISHAP_OTHER";

/** What a side does in a round of a chase. */
export type ChaseManeuver =
  | "CHASE_MANEUVER_UNSPECIFIED"
  | "CHASE_MANEUVER_FLEE"
  | "CHASE_MANEUVER_PURSUE"
  | "CHASE_MANEUVER_HIDE"
  | "CHASE_MANEUVER_BLOCK"
  | "CHASE_MANEUVER_CUT_OFF"
  | "CHASE_MANEUVER_STAND_AND_SHOOT"
  | "CHASE_MANEUVER_OTHER";

/** The time of year. */
export type Climate =
  | "CLIMATE_UNSPECIFIED"
  | "CLIMATE_MILD"
  | "CLIMATE_WARM"
  | "CLIMATE_WINTER";

/** What carries characters. */
export type Conveyance =
  | "CONVEYANCE_UNSPECIFIED"
  | "CONVEYANCE_VEHICLE"
  | "CONVEYANCE_MOUNT";

/** Why a die is in a roll. */
export type DieKind =
  | "DIE_KIND_UNSPECIFIED"
  | "DIE_KIND_PLAIN"
  | "DIE_KIND_BONUS"
  | "DIE_KIND_DESTINY"
  | "DIE_KIND_FATE"
  | "DIE_KIND_COIN"
  | "DIE_KIND_D66"
  | "DIE_KIND_ATTRIBUTE"
  | "DIE_KIND_SKILL"
  | "DIE_KIND_GEAR"
  | "DIE_KIND_STRESS"
  | "DIE_KIND_AMMO";

/** The tables of dread's effects. */
export type DreadTable =
  | "DREAD_TABLE_UNSPECIFIED"
  | "DREAD_TABLE_PRINTED"
  | "DREAD_TABLE_ERRATA";

/** The editions of Phase Six. */
export type Edition =
  | "EDITION_UNSPECIFIED"
  | "EDITION_REVISED"
  | "EDITION_CLASSIC";

/** The sections of a pack. */
export type EntryKind =
  | "ENTRY_KIND_UNSPECIFIED"
  | "ENTRY_KIND_WEAPON"
  | "ENTRY_KIND_ARMOUR"
  | "ENTRY_KIND_ITEM"
  | "ENTRY_KIND_MODIFICATION"
  | "ENTRY_KIND_QUIRK"
  | "ENTRY_KIND_FOE"
  | "ENTRY_KIND_TABLE"
  | "ENTRY_KIND_TEMPLATE"
  | "ENTRY_KIND_SPELL"
  | "ENTRY_KIND_SPELL_TEMPLATE"
  | "ENTRY_KIND_VEHICLE"
  | "ENTRY_KIND_CONDITION"
  | "ENTRY_KIND_SPECIALTY"
  | "ENTRY_KIND_ARCHETYPE"
  | "ENTRY_KIND_SCENE";

/** The eras of Phase Six, which decide the templates and the gear that can be had. */
export type Era =
  | "ERA_UNSPECIFIED"
  | "ERA_ANY"
  | "ERA_ANTIQUITY"
  | "ERA_MIDDLE_AGES"
  | "ERA_VICTORIAN"
  | "ERA_WORLD_WARS"
  | "ERA_COLD_WAR"
  | "ERA_MODERN"
  | "ERA_SCIENCE_FICTION";

/** The extensions of Phase Six. */
export type Extension =
  | "EXTENSION_UNSPECIFIED"
  | "EXTENSION_MAGIC"
  | "EXTENSION_HORROR"
  | "EXTENSION_PANTHEON";

/** The games that a table can play. */
export type Game =
  | "GAME_UNSPECIFIED"
  | "GAME_PHASE_SIX"
  | "GAME_YEAR_ZERO"
  | "GAME_FRIGHT";

/** What stress leads to in Phase Six. */
export type HorrorModel =
  | "HORROR_MODEL_UNSPECIFIED"
  | "HORROR_MODEL_DREAD"
  | "HORROR_MODEL_TICKS";

/** The longer units of Year Zero's time. */
export type Interval =
  | "INTERVAL_UNSPECIFIED"
  | "INTERVAL_STRETCH"
  | "INTERVAL_SHIFT"
  | "INTERVAL_DAY";

/** The languages of narration and labels. */
export type Language =
  | "LANGUAGE_UNSPECIFIED"
  | "LANGUAGE_EN"
  | "LANGUAGE_DE";

/** What a close attack does in place of damage. */
export type Maneuver =
  | "MANEUVER_UNSPECIFIED"
  | "MANEUVER_DISARM"
  | "MANEUVER_TRIP"
  | "MANEUVER_SHOVE"
  | "MANEUVER_GRAPPLE"
  | "MANEUVER_BREAK_FREE"
  | "MANEUVER_RELEASE"
  | "MANEUVER_DIVING_BLOW"
  | "MANEUVER_COUP_DE_GRACE";

/** How something is done in a fight, if not simply on one's turn. */
export type Manner =
  | "MANNER_UNSPECIFIED"
  | "MANNER_REACTION"
  | "MANNER_WALKING";

/** Something grave that befalls a character. The later a value, the graver it is. */
export type Moment =
  | "MOMENT_UNSPECIFIED"
  | "MOMENT_FRIGHT"
  | "MOMENT_PANIC"
  | "MOMENT_DREAD"
  | "MOMENT_INJURY"
  | "MOMENT_DYING"
  | "MOMENT_DEATH";

/** The ways to move. */
export type Movement =
  | "MOVEMENT_UNSPECIFIED"
  | "MOVEMENT_WALK"
  | "MOVEMENT_RUN"
  | "MOVEMENT_CRAWL"
  | "MOVEMENT_HUNKER"
  | "MOVEMENT_STAND";

/** What helps or hinders a Persuasion roll. */
export type NegotiationFactor =
  | "NEGOTIATION_FACTOR_UNSPECIFIED"
  | "NEGOTIATION_FACTOR_COSTS_NOTHING"
  | "NEGOTIATION_FACTOR_OPPONENT_HURT"
  | "NEGOTIATION_FACTOR_OPPONENT_CAPTIVE"
  | "NEGOTIATION_FACTOR_HELPED_BEFORE"
  | "NEGOTIATION_FACTOR_WELL_ARGUED"
  | "NEGOTIATION_FACTOR_RISK_FOR_OPPONENT"
  | "NEGOTIATION_FACTOR_NOTHING_TO_GAIN"
  | "NEGOTIATION_FACTOR_HELD_CAPTIVE"
  | "NEGOTIATION_FACTOR_HARD_TO_UNDERSTAND";

/** What gets in the way of a chase. */
export type Obstacle =
  | "OBSTACLE_UNSPECIFIED"
  | "OBSTACLE_NONE"
  | "OBSTACLE_DEAD_END"
  | "OBSTACLE_FOOD_STALL"
  | "OBSTACLE_CART"
  | "OBSTACLE_CROWD"
  | "OBSTACLE_MONKS"
  | "OBSTACLE_GUARDS"
  | "OBSTACLE_OLD_MAN"
  | "OBSTACLE_GARBAGE"
  | "OBSTACLE_OPEN_SPACE"
  | "OBSTACLE_THUGS"
  | "OBSTACLE_DOWNPOUR"
  | "OBSTACLE_TRAFFIC"
  | "OBSTACLE_RED_LIGHTS"
  | "OBSTACLE_PATROL_CAR"
  | "OBSTACLE_FREEWAY"
  | "OBSTACLE_ROADWORK"
  | "OBSTACLE_CYCLISTS"
  | "OBSTACLE_TRUCK"
  | "OBSTACLE_ALLEYWAY";

/** How often a rule may fire. */
export type Period =
  | "PERIOD_UNSPECIFIED"
  | "PERIOD_ROUND"
  | "PERIOD_FIGHT"
  | "PERIOD_DAY"
  | "PERIOD_EVENING";

/** The two ways to play Year Zero. */
export type PlayMode =
  | "PLAY_MODE_UNSPECIFIED"
  | "PLAY_MODE_FRANCHISE"
  | "PLAY_MODE_FLICK";

/** What a poison does. */
export type PoisonKind =
  | "POISON_KIND_UNSPECIFIED"
  | "POISON_KIND_LETHAL"
  | "POISON_KIND_PARALYSING"
  | "POISON_KIND_SLEEPING";

/** The types of protection. Each stops a normal hit. */
export type Protection =
  | "PROTECTION_UNSPECIFIED"
  | "PROTECTION_NORMAL"
  | "PROTECTION_CRITICAL"
  | "PROTECTION_STICKY"
  | "PROTECTION_BLEEDING"
  | "PROTECTION_POISON"
  | "PROTECTION_FIRE"
  | "PROTECTION_REFLECTIVE"
  | "PROTECTION_SHOCK";

/** How far something is. */
export type Range =
  | "RANGE_UNSPECIFIED"
  | "RANGE_ENGAGED"
  | "RANGE_SHORT"
  | "RANGE_MEDIUM"
  | "RANGE_LONG"
  | "RANGE_EXTREME";

/** Whom an effect reaches. */
export type Recipient =
  | "RECIPIENT_UNSPECIFIED"
  | "RECIPIENT_SELF"
  | "RECIPIENT_OTHER"
  | "RECIPIENT_NEAR";

/** The ways to turn to a god. */
export type RiteForm =
  | "RITE_FORM_UNSPECIFIED"
  | "RITE_FORM_QUICK_PRAYER"
  | "RITE_FORM_BLESSING"
  | "RITE_FORM_LESSER_REQUEST"
  | "RITE_FORM_INVOCATION"
  | "RITE_FORM_CONSECRATION"
  | "RITE_FORM_SILENT_DEVOTION"
  | "RITE_FORM_SERVICE";

/** What a seat may do. */
export type Role =
  | "ROLE_UNSPECIFIED"
  | "ROLE_GM"
  | "ROLE_PLAYER"
  | "ROLE_SPECTATOR";

/** The schools of magic. Each adds an attribute to Spell Casting. */
export type School =
  | "SCHOOL_UNSPECIFIED"
  | "SCHOOL_DAMAGE"
  | "SCHOOL_CONTROL"
  | "SCHOOL_TRANSMUTATION"
  | "SCHOOL_HEALING"
  | "SCHOOL_ILLUSION"
  | "SCHOOL_DIVINATION"
  | "SCHOOL_ABJURATION"
  | "SCHOOL_CONJURATION"
  | "SCHOOL_ENCHANTMENT";

/** How a roll's dice make its result. */
export type Scoring =
  | "SCORING_UNSPECIFIED"
  | "SCORING_TOTAL"
  | "SCORING_SUCCESSES"
  | "SCORING_FACES";

/** What a traveller does for a shift. */
export type ShiftTask =
  | "SHIFT_TASK_UNSPECIFIED"
  | "SHIFT_TASK_MARCH"
  | "SHIFT_TASK_DRIVE"
  | "SHIFT_TASK_KEEP_WATCH"
  | "SHIFT_TASK_FORAGE"
  | "SHIFT_TASK_FIND_WATER"
  | "SHIFT_TASK_HUNT"
  | "SHIFT_TASK_TRAP"
  | "SHIFT_TASK_FISH"
  | "SHIFT_TASK_MAKE_CAMP"
  | "SHIFT_TASK_MAKE_COLD_CAMP"
  | "SHIFT_TASK_COOK"
  | "SHIFT_TASK_REST"
  | "SHIFT_TASK_SLEEP"
  | "SHIFT_TASK_EXPLORE"
  | "SHIFT_TASK_GATHER"
  | "SHIFT_TASK_REPAIR";

/** The stressful situations of the book. */
export type Situation =
  | "SITUATION_UNSPECIFIED"
  | "SITUATION_THREATENED"
  | "SITUATION_FRIEND_INJURED"
  | "SITUATION_UNNATURAL_SIGHT"
  | "SITUATION_FRIEND_DIES"
  | "SITUATION_INTERROGATED"
  | "SITUATION_SUPERNATURAL_BEING"
  | "SITUATION_MASSACRE"
  | "SITUATION_TORTURED"
  | "SITUATION_SUPERNATURAL_EVENT";

/** The special attacks that do something other than wound. */
export type SpecialAttack =
  | "SPECIAL_ATTACK_UNSPECIFIED"
  | "SPECIAL_ATTACK_KNOCKOUT"
  | "SPECIAL_ATTACK_DISARM"
  | "SPECIAL_ATTACK_COUP_DE_GRACE";

/** What helps or hinders a Stealth roll. */
export type StealthFactor =
  | "STEALTH_FACTOR_UNSPECIFIED"
  | "STEALTH_FACTOR_BLENDS_IN"
  | "STEALTH_FACTOR_DIM_AREA"
  | "STEALTH_FACTOR_NOISY_AREA"
  | "STEALTH_FACTOR_DISTRACTED"
  | "STEALTH_FACTOR_STANDS_OUT"
  | "STEALTH_FACTOR_NO_HIDING_PLACE";

/** The categories of character templates. */
export type TemplateCategory =
  | "TEMPLATE_CATEGORY_UNSPECIFIED"
  | "TEMPLATE_CATEGORY_LINEAGE"
  | "TEMPLATE_CATEGORY_OCCUPATION"
  | "TEMPLATE_CATEGORY_EDUCATION"
  | "TEMPLATE_CATEGORY_INTERESTS"
  | "TEMPLATE_CATEGORY_CHARACTER"
  | "TEMPLATE_CATEGORY_TALENT"
  | "TEMPLATE_CATEGORY_ENVIRONMENT";

/** The kinds of land on a travel map. */
export type Terrain =
  | "TERRAIN_UNSPECIFIED"
  | "TERRAIN_OPEN"
  | "TERRAIN_WOODS"
  | "TERRAIN_HILLS"
  | "TERRAIN_MOUNTAINS"
  | "TERRAIN_LAKE"
  | "TERRAIN_SWAMP"
  | "TERRAIN_RUINS";

/** The four shifts of a day. */
export type TimeOfDay =
  | "TIME_OF_DAY_UNSPECIFIED"
  | "TIME_OF_DAY_MORNING"
  | "TIME_OF_DAY_DAY"
  | "TIME_OF_DAY_EVENING"
  | "TIME_OF_DAY_NIGHT";

/** What a spell's duration is counted in. */
export type TimeUnit =
  | "TIME_UNIT_UNSPECIFIED"
  | "TIME_UNIT_SECONDS"
  | "TIME_UNIT_ACTIONS"
  | "TIME_UNIT_ROUNDS"
  | "TIME_UNIT_MINUTES"
  | "TIME_UNIT_HOURS"
  | "TIME_UNIT_DAYS"
  | "TIME_UNIT_WEEKS"
  | "TIME_UNIT_MONTHS"
  | "TIME_UNIT_YEARS";

/** The parts of a sheet. */
export type TraitKind =
  | "TRAIT_KIND_UNSPECIFIED"
  | "TRAIT_KIND_ATTRIBUTE"
  | "TRAIT_KIND_SKILL"
  | "TRAIT_KIND_KNOWLEDGE"
  | "TRAIT_KIND_POOL"
  | "TRAIT_KIND_FIGURE";

/** When a rule fires. */
export type Trigger =
  | "TRIGGER_UNSPECIFIED"
  | "TRIGGER_USE"
  | "TRIGGER_FIGHT_START"
  | "TRIGGER_TURN_START"
  | "TRIGGER_TURN_END"
  | "TRIGGER_TIME"
  | "TRIGGER_HIT"
  | "TRIGGER_WOUNDED"
  | "TRIGGER_DOWN"
  | "TRIGGER_ROLLED"
  | "TRIGGER_ENDED";

/** Who sees a command's dice and their outcome. Changes to a sheet always reach those who may see that sheet. */
export type Visibility =
  | "VISIBILITY_UNSPECIFIED"
  | "VISIBILITY_PUBLIC"
  | "VISIBILITY_GM"
  | "VISIBILITY_BLIND"
  | "VISIBILITY_SELF";

/** What a vehicle travels on. */
export type Way =
  | "WAY_UNSPECIFIED"
  | "WAY_GROUND"
  | "WAY_WATER"
  | "WAY_AIR";

/** The weather. */
export type Weather =
  | "WEATHER_UNSPECIFIED"
  | "WEATHER_FAIR"
  | "WEATHER_CLOUDY"
  | "WEATHER_HEAVY_RAIN";

/** What a webhook sends. */
export type WebhookFormat =
  | "WEBHOOK_FORMAT_UNSPECIFIED"
  | "WEBHOOK_FORMAT_DISCORD"
  | "WEBHOOK_FORMAT_JSON";

/** The abilities that a character has from their own rules, their sheet, their conditions and the house rules. */
export interface AbilityList {
  /** Each with the key that `combat.use-ability` takes. */
  abilities: Choice[];
  /** As in an OddsList. */
  restsOn: string[];
}

/** A quirk or a disadvantage that a fright has left. */
export interface AcquiredTrait {
  /** Its name. */
  name: string;
  /** What it took off the point total. */
  points: number;
}

/** Does anything else. */
export interface Act {
  /** Who does it. */
  character: string;
  /** What they do. */
  text: string;
  /** The actions that it takes. 1 if left out; only the GM names another cost. */
  cost?: number;
  /** What to roll for it, if anything. */
  trait: string;
  /** Added to the minimum roll. */
  difficulty: number;
  /** If not simply on one's turn. */
  manner: Manner;
  /** In Year Zero: a slow action, not a fast one. */
  slow: boolean;
}

/** The usual actions of a character, each tried on a copy of the table. Other commands may be possible too. */
export interface ActionList {
  /** The actions, whether they are possible now or not. */
  actions: ActionOffer[];
  /** In a fight: what the character has left to pay with, in the table's language. */
  actionsLeft: string;
  /** As in an OddsList. */
  restsOn: string[];
}

/** One thing that a character could do. */
export interface ActionOffer {
  /** Such as `aim`. One for an item, a spell or an ability ends in its id, as in `reload/<id>`. */
  key: string;
  /** What to write on its button, in the table's language. */
  label: string;
  /** What the label leaves out, such as the weapon in hand. */
  detail: string;
  /** Whether it is one of the few that matter most now. */
  main: boolean;
  /** The `type` of its frame, such as `combat.attack`. */
  verb: string;
  /** The command. It can be sent as it is, once a target's key is in `target_field`. */
  command?: Command;
  /** The fields of its data that hold only an example, and that the player should choose. */
  openFields: string[];
  /** What it costs in a fight, in the table's language. */
  cost: string;
  /** Why it cannot be done now. If it can, this is left out. */
  refusal?: ActionRefusal;
  /** The field of its data that takes a target, if it needs one. */
  targetField: string;
  /** The legal targets, the likeliest first. */
  targets: ActionTarget[];
  /** The targets for which it would be refused. */
  refusedTargets: ActionTarget[];
  /** How many further targets were not tried, because there are too many. */
  untriedTargets: number;
  /** The key of the target that is most likely meant, if only one is. */
  usualTarget: string;
  /** The set of choices that it is one of, if any: `rite`, `maneuver`, `chase` or `task`. */
  group: string;
  /** What to write on the button that opens its group, in the table's language. */
  groupLabel: string;
  /** For one of a group: what it does, in the table's language. */
  about: string;
}

/** The error that a command would get. */
export interface ActionRefusal {
  /** The error's stable reason, such as `NOT_YOUR_TURN`. */
  reason: string;
  /** Its sentence, in English. */
  message: string;
  /** Its values. With `forceable`, the GM can send the command with `force`. */
  metadata: { [key: string]: string };
  /** Its sentence for people, in the table's language. */
  localizedMessage: string;
}

/** An action, as a person would know it again. */
export interface ActionSummary {
  /** Its number, for `gm.undo` or `gm.redo`. */
  action: number;
  /** The verb that began it, such as `combat.attack`. */
  verb: string;
  /** The start of the first sentence that this seat was told of it. Empty if it was told none, or release 0.1.0 stored it. */
  summary: string;
}

/** A character or a zone that an action could be aimed at. */
export interface ActionTarget {
  /** What to send in the action's `target_field`. */
  key: string;
  /** Its name. */
  label: string;
  /** Why it is refused, unless the action's own `refusal` says the same. */
  refusal?: ActionRefusal;
}

/** A spell that lasts. */
export interface ActiveSpell {
  /** The spell as it was cast, with an id of its own and its full power. */
  spell?: Spell;
  /** The clock's seconds at which it ends, if it ends by itself. */
  endsAt?: number;
  /** What it does to each of its targets. */
  influence?: Influence;
}

/** Brings in foes. */
export interface AddFoes {
  /** The pack entry, by id or name. */
  entry: string;
  /** Or a short sheet of one's own. */
  foe?: Foe;
  /** How many. 1 if left out; several are numbered. */
  count: number;
  /** What the players are to call them, if not by the sheet's name. */
  name: string;
  /** Keeps their existence from the players. */
  hidden: boolean;
  /** Their side. `foes` if left out. */
  side: string;
}

/** Puts an item on a sheet. */
export interface AddItem {
  /** Who gets it. */
  character: string;
  /** The item. */
  item?: Item;
  /** Pays its price. */
  buy: boolean;
}

/** Brings in a vehicle or a mount. */
export interface AddVehicle {
  /** The pack entry, by id or name. */
  entry: string;
  /** Values that replace the entry's, or all of them. */
  vehicle?: Vehicle;
  /** Whether it is the other side's, so that its sheet is secret. */
  npc: boolean;
  /** Keeps its existence from the players. */
  hidden: boolean;
}

/** Spends points or experience. */
export interface Advance {
  /** Who learns. */
  character: string;
  /** In Year Zero: the skill to raise by one. */
  skill: string;
  /** In Year Zero: or the specialty to learn. */
  specialty: string;
  /** In Year Zero: who teaches it. That takes a shift, so the GM sends it. */
  teacher: string;
  /** In Phase Six: the template to take, by id or name. */
  template: string;
}

/** An adventure, with no history, seats or tokens. */
export interface AdventureFile {
  /** A name for the file. */
  fileName: string;
  /** The pack as TOML. */
  text: string;
}

/** A scene of an adventure. Only the GM can look it up. */
export interface AdventureScene {
  /** Its title, which the players see when it opens. */
  name: string;
  /** What is read out when it opens, in Markdown. */
  text: string;
  /** What only the GM knows of it, in Markdown. */
  notes: string;
  /** The id of a picture that the players see when it opens. In a pack, a name under `pictures`. */
  picture: string;
  /** The foes that may appear in it. */
  foes: BringFoes[];
  /** The terrible things that may be seen in it. */
  horrors: SceneHorror[];
  /** The rolls that it may call for. */
  rolls: CallForRoll[];
  /** Its handouts, by id or title. */
  handouts: string[];
  /** Its clocks, by id or name. */
  clocks: string[];
  /** The scene tags that the GM may want to set in it. */
  sceneTags: string[];
  /** Its zones. */
  map?: Map;
  /** Whether the next act of a Flick begins when it is first opened. */
  beginsAct: boolean;
  /** Its `text`, ready to be drawn. */
  formatted: TextNode[];
  /** Its `notes`, ready to be drawn. */
  formattedNotes: TextNode[];
}

/** Spends actions on the next attack. */
export interface Aim {
  /** Who aims. */
  character: string;
  /** How many actions. 1 if left out. */
  actions: number;
  /** Prepares a precise attack, which lowers the minimum roll and not the critical threshold. */
  precise: boolean;
  /** If not simply on one's turn. */
  manner: Manner;
  /** In Year Zero: a slow aim through a telescopic sight. */
  telescopic: boolean;
}

/** Gets out of a vehicle, or dismounts. */
export interface Alight {
  /** Who does it. */
  character: string;
}

/** A mount's attributes. */
export interface Animal {
  /** Its Strength, which is its health too. */
  strength: number;
  /** Its Agility, which its rider rolls. */
  agility: number;
}

/** Answers a prompt. */
export interface Answer {
  /** The prompt's id. */
  prompt: string;
  /** The key of one of its options. If left out, its default. */
  option: string;
  /** Free text, for an option that takes it. */
  text: string;
}

/** Arcana that is kept in an item. */
export interface ArcanaStore {
  /** How much. */
  arcana: number;
  /** The Magic Knowledge that a stranger needs to draw on it. */
  level: number;
  /** Whether its bearer made it. */
  own: boolean;
}

/** An archetype that a pack adds. */
export interface ArchetypeEntry {
  /** Its name. */
  name: string;
  /** What it is about. */
  text: string;
  /** The attribute that may start at 5. */
  keyAttribute: string;
  /** The skills that may start at 3. */
  keySkills: string[];
  /** The specialties to choose one from, by key, id or name. */
  specialties: string[];
  /** The rows of gear, of which a character takes one entry each from two. */
  gear: GearRow[];
  /** Agendas, dark secrets and weaknesses to choose from. */
  suggestions: Personality[];
}

/** What an archetype allows and suggests. */
export interface ArchetypeInfo {
  /** Which it is. */
  archetype: Archetype;
  /** Its name in the table's language. */
  label: string;
  /** The attribute that may start at 5. */
  keyAttribute: string;
  /** The skills that may start at 3. */
  keySkills: string[];
  /** The specialties to start with one of. */
  specialties: string[];
  /** Its rows of gear. A new character takes one entry from each of two. */
  gear: GearRow[];
  /** A suggestion. */
  personality?: Personality;
  /** The points to spread over the attributes. */
  attributePoints: number;
  /** The points to spread over the skills. */
  skillPoints: number;
  /** For one from a pack: what to give as `archetype_entry`. */
  entry: string;
  /** Other agendas, dark secrets and weaknesses to choose from. */
  suggestions: Personality[];
  /** What each attribute and skill may start at, by its key. */
  startingRanges: { [key: string]: StartingRange };
}

/** The archetypes. */
export interface ArchetypeList {
  /** The book's eight, and those of the table's packs. */
  archetypes: ArchetypeInfo[];
}

/** What makes an item armour or a shield. */
export interface Armour {
  /** Its units of protection. */
  protection: Protection[];
  /** Its protection in the classic edition. If left out, the number of its units. */
  classicProtection?: number;
  /** Makes it a shield that gives this cover: 5 is 5+. */
  cover: number;
  /** In Year Zero: its armour rating when it is whole. */
  rating: number;
  /** Whether it is heavy armour, whose encumbrance hinders casting. */
  heavy: boolean;
  /** Makes it a shield, even if it gives no cover. */
  shield: boolean;
  /** In Year Zero: whether it is of metal, and sinks its wearer. */
  metal: boolean;
  /** In Year Zero: whether it is a helmet, which adds to body armour. */
  helmet: boolean;
}

/** A spell that is bound in an item. */
export interface Artifact {
  /** The spell, with the power that it was cast with. */
  spell?: Spell;
  /** The uses that are left. If left out, they never end. */
  uses?: number;
  /** The Magic Knowledge that using it takes. */
  level: number;
  /** The word or the deed that sets it off. */
  trigger: string;
}

/** An attack, from the hit roll to the wounds. */
export interface Attack {
  /** Who attacks. */
  character: string;
  /** Who is attacked. */
  target: string;
  /** The weapon's id or name, or `unarmed`. If left out, the one in hand. */
  weapon: string;
  /** Dice to add, or to take away. */
  dice: number;
  /** Whether the target cannot perceive the attacker, and so cannot react. */
  unaware: boolean;
  /** If not simply on one's turn. */
  manner: Manner;
  /** The options of Phase Six. */
  phaseSix?: PhaseSixAttack;
  /** The options of Year Zero. */
  yearZero?: YearZeroAttack;
}

/** Says that a seat is here. */
export interface AttendRequest {
  /** The name of a job that only one client at a time should do. GM only. */
  lease: string;
  /** Tells this client from the seat's others. Use a UUID. */
  holder: string;
  /** Gives the lease up instead. */
  release: boolean;
}

/** Who is here. */
export interface AttendResponse {
  /** The ids of the seats that have lately attended. */
  present: string[];
  /** Whether this holder has the lease. */
  holdsLease: boolean;
  /** How long both last unless they are renewed. */
  seconds: number;
  /** The server's time, to tell the age of a commit by. */
  time?: string;
}

/** Who may see a record or an event. An empty audience is the GM alone. */
export interface Audience {
  /** Every seat, spectators too. */
  everyone: boolean;
  /** The ids of seats that may see it besides the GM's. */
  seats: string[];
  /** Keeps it from GM seats that `seats` does not list. */
  withoutGm: boolean;
}

/** Ties a socket to a seat. A snapshot, or the commits since the cursor, follow the result. */
export interface AuthFrame {
  /** The seat's token. */
  token: string;
  /** The cursor of the last `snapshot` or `commit` frame, to resume from. */
  cursor: string;
}

/** Awards something. With no amount it is one destiny die. */
export interface Award {
  /** Who gets it. If left out, every living player character who is present. */
  character: string;
  /** Destiny dice, which may exceed the character's maximum until the next rest. */
  destinyDice: number;
  /** Reputation. The books suggest 5 to 10 for a session. */
  reputation: number;
  /** Grace, or with a minus sign its loss. */
  grace: number;
}

/** Reads a page of a table's export, with all of its secrets. */
export interface BackUpTableRequest {
  /** The table's id. If left out, the tenants are exported. */
  tableId: string;
  /** The `next_page_token` of the page before. */
  pageToken: string;
  /** The admin key. A bearer token does as well. */
  adminKey: string;
}

/** A page of an export. All pages are of the table as it was at the first. */
export interface BackUpTableResponse {
  /** Each is one line of the export's file, in base64. */
  parts: string[];
  /** Where the next page starts. Empty after the last. */
  nextPageToken: string;
  /** If a damaged commit ends the export's history, its version. */
  damagedVersion: number;
}

/** Sets up a table that has no characters and no pack of its own. The file becomes that pack, and its first scene opens. If no other pack is loaded, the table takes the adventure's game. */
export interface BeginAdventure {
  /** The pack as TOML or JSON. */
  text: string;
  /** Or its file, of up to 16 MiB. */
  file: string;
}

/** Gets into a vehicle or onto a mount, or takes the wheel. */
export interface Board {
  /** Who does it. */
  character: string;
  /** The vehicle or the mount. */
  vehicle: string;
  /** Whether they take the wheel or the reins. If left out, they do if nobody has. */
  drives?: boolean;
}

/** A way between two zones. */
export interface Border {
  /** One zone's name. */
  from: string;
  /** The other's. */
  to: string;
  /** A door or a hatch, which blocks sight. */
  door: boolean;
  /** Whether the door lets nobody through. */
  locked: boolean;
  /** The damage that a locked door takes before it gives. 5 if left out. */
  health: number;
  /** The door's armour rating. */
  armour: number;
}

/** Rests the weapon in hand on something. */
export interface Brace {
  /** Who does it. */
  character: string;
  /** Picks the weapon up again instead, at no cost. */
  release: boolean;
}

/** Attacks a locked door. */
export interface BreakDoor {
  /** Who attacks it. */
  character: string;
  /** The zone behind it. */
  zone: string;
}

/** What only the GM knows of the story: the record `briefing`. */
export interface Briefing {
  /** The truth, and then the scenes. */
  parts: Story[];
  /** Its encounters. */
  horrors: ReadyHorror[];
}

/** Brings foes into sight. Hidden ones of this entry are revealed first, and the rest are added. They join a fight that is going on. */
export interface BringFoes {
  /** The foe's entry, by id or name. */
  entry: string;
  /** How many. 1 if left out. */
  count: number;
  /** The zone that they appear in, if the map has it. */
  zone: string;
}

/** Asks characters for a check. Each gets a prompt, and all results belong to one action. */
export interface CallForRoll {
  /** Who is asked. If left out, every member of the party who is present and able. */
  characters: string[];
  /** The check, with no character and no group. */
  check?: RollCheck;
  /** Only those who are asked learn of it, and only the GM sees the dice, which cannot be changed. */
  secret: boolean;
}

/** Calming down. */
export interface Calm {
  /** Who calms down. */
  character: string;
  /** How. */
  activity: Activity;
  /** The stress that it takes away, where the GM names it. */
  stress: number;
  /** In Year Zero: who calms them with Calming Presence. */
  helper: string;
}

/** The party's camp. */
export interface Camp {
  /** Whether its fire burns. */
  fire: boolean;
  /** Whether ants keep everyone in it awake. */
  ants: boolean;
  /** Whether a mishap has called for the roll against the cold of the shift to come. */
  chilled: boolean;
}

/** Stops the simulation that this socket waits for, if there is one. That is then refused as CANCELLED. */
export interface CancelFrame {
}

/** How Year Zero's cards are drawn. */
export interface CardDraw {
  /** NPCs who share a card. A group may include someone who is in the fight already. */
  groups: CardGroup[];
  /** Who has the surprise, and chooses a card. A successful sneak gives it by itself. */
  surprise: string;
  /** The card that they choose. The lowest if left out. */
  card: number;
  /** Those who walk into an ambush. */
  ambushed: string[];
  /** Whether the ambush is well prepared. */
  wellPrepared: boolean;
}

/** NPCs who share a card. */
export interface CardGroup {
  /** Who they are. */
  characters: string[];
}

/** A character's templates and points: the record `career/<character id>`. */
export interface Career {
  /** The character's id. */
  character: string;
  /** Their templates, in the order in which they were taken. */
  templates: Template[];
  /** Whether they are still being built. */
  draft: boolean;
  /** What they can spend on templates: career points in a draft, and then the reputation that is not used. */
  pointsLeft: number;
  /** All the reputation that they have gathered. */
  reputation: number;
}

/** Casts a spell. */
export interface CastSpell {
  /** Who casts it. */
  character: string;
  /** The spell. */
  spell: string;
  /** Whom it is cast on. Nobody, if it is cast on a thing or a place. */
  targets: string[];
  /** Metres to the farthest target. If left out, they are in range. */
  distance: number;
  /** Dice to add, or to take away. */
  dice: number;
  /** Added to the minimum roll. */
  difficulty: number;
  /** With blood magic: how much of the cost is paid in wounds. */
  wounds: number;
  /** The item to bind it in, which makes that an artifact. */
  item: string;
  /** The word or the deed that is to set the artifact off. */
  trigger: string;
  /** If not simply on one's turn. */
  manner: Manner;
}

/** A challenge to a magical duel, which the other may decline. */
export interface Challenge {
  /** Who challenges. */
  character: string;
  /** Who is challenged. */
  target: string;
  /** If not simply on one's turn. */
  manner: Manner;
}

/** How likely one result is. */
export interface Chance {
  /** The result. */
  value: number;
  /** Its chance. */
  probability: number;
}

/** Who a character is: the record `character/<id>`. */
export interface Character {
  /** Their id. */
  id: string;
  /** Their name. */
  name: string;
  /** Whether they are a non-player character. */
  npc: boolean;
  /** The id of the seat that plays them, if any. */
  owner: string;
  /** Whether only the GM and their owner know of them. */
  hidden: boolean;
  /** Whether they are left out of what happens to the whole group. */
  absent: boolean;
  /** The id that a virtual tabletop knows them by. */
  vttId: string;
  /** The version of the table at which they came to it. */
  joined: number;
  /** Whether it is a vehicle or a mount. Those have a sheet and can be named, but belong to no group. */
  conveyance: Conveyance;
  /** The side that they are on, if it is not the usual one: `party` for player characters, and `foes` for NPCs. */
  side: string;
  /** The id of their portrait, if they have one. */
  portrait: string;
}

/** Characters and their sheets. Every command names a character by its id, its VTT id or its name. */
export interface CharacterCommand {
  /** Brings a character to the table. */
  create?: CreateCharacter;
  /** Renames, hides, reveals or hands over a character. */
  update?: UpdateCharacter;
  /** Takes a character off the table. GM only. */
  remove?: RemoveCharacter;
  /** Puts an item on a sheet. */
  addItem?: AddItem;
  /** Takes an item off a sheet. */
  removeItem?: RemoveItem;
  /** Lets characters rest, and moves the clock. GM only. */
  rest?: Rest;
  /** Brings in one or several foes on short sheets. GM only. */
  addFoes?: AddFoes;
  /** Fits a modification to a weapon, or takes one off. */
  modifyWeapon?: ModifyWeapon;
  /** Spends, hands over or receives money. */
  pay?: Pay;
  /** Changes an agenda, a dark secret, a weakness or a buddy. */
  setPersonality?: SetPersonality;
  /** Spends points on a template, or experience on a skill or a specialty. */
  advance?: Advance;
  /** Repairs gear, armour or a vehicle. */
  repair?: Repair;
  /** Hands over part of a consumable. */
  shareSupply?: ShareSupply;
  /** Hands an item to another character. */
  giveItem?: GiveItem;
  /** Gives a template back while a character is being built. */
  dropTemplate?: DropTemplate;
  /** Ends the building of a character. */
  finish?: FinishCharacter;
  /** Brings in a character who was exported from another table, or at a table of fright checks a GCS sheet. */
  import?: ImportCharacter;
  /** Brings in a vehicle or a mount. GM only. */
  addVehicle?: AddVehicle;
}

/** A character apart from any table. It depends on no pack. */
export interface CharacterFile {
  /** The version of this format: 1. */
  format: number;
  /** Their name. */
  name: string;
  /** Anything else that belongs on the sheet. */
  notes: string;
  /** What their traits have from no template and no quirk, beyond where the game starts them, by key. */
  adjustments: { [key: string]: number };
  /** Where their tracks stand, by key. */
  tracks: { [key: string]: number };
  /** The knowledge that they have from no template and no quirk. */
  knowledge: Knowledge[];
  /** Their quirks or ticks. */
  quirks: Quirk[];
  /** What they carry. */
  items: Item[];
  /** Their money. */
  money: number;
  /** Their templates and points. */
  career?: Career;
  /** The spells that they know. */
  spells: Spell[];
  /** Their grace. */
  grace: number;
  /** Their Will, for Will rolls and fright checks. */
  fright?: WillTraits;
  /** The lasting traits that frights have left. */
  acquired: AcquiredTrait[];
  /** Their game. Phase Six if left out. */
  game: Game;
  /** The maximums of their tracks, by key, in a game that does not work them out. */
  maximums: { [key: string]: number };
  /** What Year Zero adds. */
  yearZero?: YearZeroFile;
}

/** What only the GM knows of a character's rules: the record `rules/<character id>`. */
export interface CharacterRules {
  /** The character's id. */
  character: string;
  /** A foe's own rules. */
  rules: Rule[];
  /** A foe's tags. */
  is: string[];
  /** A foe's places in the order of turns, if it has several. */
  turns: number;
  /** The table that a foe attacks by. */
  attackTable: string;
  /** The table of a foe's critical injuries, or `none`. */
  injuryTable: string;
  /** For each rule with `once` that has fired: the round, the fight or the day in which it did. */
  used: { [key: string]: RuleUse };
  /** For each rule with `every`: the clock's seconds at which it fires next. */
  due: { [key: string]: number };
  /** The id of the turn in which a foe last rolled on its attack table. */
  attackedIn: string;
  /** What a foe's rules do, in the table's language. */
  about: string;
}

/** A chase: the record `chase`, which everyone sees. */
export interface Chase {
  /** Its id. */
  id: string;
  /** The round, from 1. */
  round: number;
  /** How far apart the sides are. */
  range: Range;
  /** Those who flee. */
  prey?: ChaseSide;
  /** Those who follow. */
  pursuers?: ChaseSide;
  /** The last obstacle. */
  obstacle: Obstacle;
  /** Its name and what it does, in the table's language. */
  obstacleText: string;
  /** Whether the maneuvers have been revealed, and are being played out. */
  revealed: boolean;
  /** Whether a vehicle gains on runners. */
  openGround: boolean;
}

/** The chases of Year Zero. */
export interface ChaseCommand {
  /** Begins a chase, and asks each side for its maneuver. GM only. */
  start?: StartChase;
  /** Lays a maneuver face down, as the answer to its prompt does. */
  choose?: ChooseManeuver;
  /** Reveals the obstacle and then the maneuvers, and plays the round. GM only. */
  reveal?: RevealManeuvers;
  /** Ends the chase, or turns it into a fight. GM only. */
  end?: EndChase;
}

/** One side of a chase. */
export interface ChaseSide {
  /** The ids of all who are on it. */
  characters: string[];
  /** The id of the slowest, who chooses and rolls. */
  leader: string;
  /** Whether its next maneuver lies face down. */
  chosen: boolean;
  /** The last maneuver that it revealed. */
  maneuver: ChaseManeuver;
  /** That maneuver's name in the table's language. */
  label: string;
  /** The maneuvers that it can choose at the present range. */
  openManeuvers: ChaseManeuver[];
}

/** Asks what `gm.save-entry` would make of an entry. */
export interface CheckEntry {
  /** As in `gm.save-entry`. */
  id: string;
  /** The entry. */
  draft?: EntryDraft;
}

/** Reads all that is stored of a table. */
export interface CheckTableRequest {
  /** The table's id. */
  tableId: string;
  /** The admin key. A bearer token does as well. */
  adminKey: string;
}

/** What a check has found. */
export interface CheckTableResponse {
  /** The format that the table is stored in. Format 1 has no checksums, so less of its damage can be found. */
  format: number;
  /** How many of its commits could be read. */
  commits: number;
  /** What is damaged, in English. Empty if it is sound. */
  faults: string[];
}

/** Something that a prompt or an open roll offers. */
export interface Choice {
  /** What to send to take it. */
  key: string;
  /** What to write on its button. */
  label: string;
  /** Whether it needs a `text` in the answer. */
  takesText: boolean;
  /** What it does, in the table's language. */
  about: string;
}

/** Chooses a maneuver, or changes it before the reveal. */
export interface ChooseManeuver {
  /** The one who leads their side. */
  character: string;
  /** The maneuver. */
  maneuver: ChaseManeuver;
}

/** Time in the game: the record `clock`. */
export interface Clock {
  /** Seconds since the table was made. */
  seconds: number;
}

/** Closes an evening. */
export interface CloseEvening {
}

/** Bitter cold, until the GM ends the condition. */
export interface Cold {
  /** How often Stamina is rolled. Each shift if left out. */
  every: Interval;
  /** The dice that a blanket or the like adds. */
  dice: number;
}

/** Fights, wounds and conditions. */
export interface CombatCommand {
  /** Rolls initiative and begins round 1. GM only. */
  start?: StartFight;
  /** Rolls initiative for latecomers. */
  join?: JoinFight;
  /** Takes a character out of the fight. */
  leave?: LeaveFight;
  /** Ends a turn and begins the next, or the next round. */
  nextTurn?: NextTurn;
  /** Ends the fight. GM only. */
  end?: EndFight;
  /** Deals wounds that nothing can prevent. */
  wound?: Wound;
  /** Heals wounds or gives boosts. GM only. */
  heal?: Heal;
  /** Treats wounds, stops bleeding or stabilises the dying. */
  firstAid?: FirstAid;
  /** Gives, changes or ends a condition. GM only. */
  setCondition?: SetCondition;
  /** Attacks, and resolves all that follows. */
  attack?: Attack;
  /** Deals hits that come from no attack. GM only. */
  hit?: Hit;
  /** Throws a grenade or another item. */
  throw?: Throw;
  /** Walks, runs, crawls, hunkers or stands up. */
  move?: Move;
  /** Takes an item in hand, or puts it away. */
  ready?: Ready;
  /** Reloads a weapon. */
  reload?: Reload;
  /** Uses an item. */
  useItem?: UseItem;
  /** Does anything else that takes actions. */
  act?: Act;
  /** Aims, or prepares a precise attack. */
  aim?: Aim;
  /** Braces a weapon. */
  brace?: Brace;
  /** Raises or lowers a shield. */
  shieldBlock?: ShieldBlock;
  /** Says what cover a character's position gives. */
  setCover?: SetCover;
  /** Buys an action with a bonus die, or steals one with a destiny die. */
  gainAction?: GainAction;
  /** Lays out zones and their borders. GM only. */
  setMap?: Map;
  /** Puts characters in a zone, or at Engaged range. GM only. */
  place?: Place;
  /** Swaps initiative cards. */
  exchange?: ExchangeCards;
  /** Sneaks up on someone. */
  sneak?: Sneak;
  /** Takes up or breaks off overwatch. */
  overwatch?: Overwatch;
  /** Attacks a locked door. */
  breakDoor?: BreakDoor;
  /** Exposes characters to fire, a fall, poison, cold or another hazard. GM only. */
  expose?: Expose;
  /** Tries to put out someone who is burning. */
  extinguish?: Extinguish;
  /** Gets into a vehicle or onto a mount, or takes the wheel. */
  board?: Board;
  /** Gets out of a vehicle, or dismounts. */
  alight?: Alight;
  /** Starts a vehicle's engine. */
  startEngine?: StartEngine;
  /** Uses an ability: a rule with `on = "use"`. */
  useAbility?: UseAbility;
  /** Shows the players a hidden zone. GM only. */
  revealZone?: RevealZone;
}

/** One place in the initiative order. */
export interface Combatant {
  /** The character's id. */
  character: string;
  /** The character's name. */
  name: string;
  /** Their initiative, unless it was rolled out of this seat's sight. */
  initiative?: number;
  /** Whether it is their turn. */
  active: boolean;
  /** Whether the players do not know of them. */
  hidden: boolean;
  /** What sorts them, lowest first. Only in the GM's record. */
  rank: number[];
  /** Whether their initiative is kept from the players. Only in the GM's record. */
  veiled: boolean;
  /** Whether they have reacted to the latest action. Only in the GM's record. */
  reacted: boolean;
  /** The same for all who share a card. Only in the GM's record. */
  group: string;
  /** Which of a foe's several turns this is, from 0. */
  turnNumber: number;
  /** The ids of those whom they have attacked in this fight. Only in the GM's record. */
  attacked: string[];
  /** Whether their reaction was one of their own accord, and no defence. Only in the GM's record. */
  interrupted: boolean;
}

/** Anything that a seat can do in the game. A frame's `type` is `<family>.<verb>`. */
export interface Command {
  /** Rolls that are no part of a larger action. */
  roll?: RollCommand;
  /** Fights, wounds and conditions. */
  combat?: CombatCommand;
  /** Stress and what comes of it. */
  horror?: HorrorCommand;
  /** Characters and their sheets. */
  character?: CharacterCommand;
  /** The questions that the server asks. */
  prompt?: PromptCommand;
  /** What only the GM does. */
  gm?: GmCommand;
  /** Spells and rites. */
  magic?: MagicCommand;
  /** Chases. */
  chase?: ChaseCommand;
  /** The travel map, and journeys on it. */
  journey?: JourneyCommand;
  /** Talk, notes, clocks and scenes. */
  story?: StoryCommand;
  /** Typed lines. */
  text?: TextCommand;
}

/** One change to a table, as one seat may see it. */
export interface Commit {
  /** Where to resume after this commit. */
  cursor: string;
  /** How many commits the table has had, seen or not. */
  version: number;
  /** What happened, in order. */
  events: Event[];
  /** The records that are new or different to this seat, by id. */
  changed: { [key: string]: Record };
  /** The ids of the records that this seat no longer has. */
  removed: string[];
  /** Whether this is the first answer again, to a repeated request. */
  replayed: boolean;
  /** The number of the action that it belongs to, for `gm.undo`. 0 if it cannot be undone. */
  action: number;
  /** The number of the action that it took back, if any. */
  undoes: number;
  /** The id of the seat that sent the command. Empty for a pause. */
  seat: string;
  /** When it was stored. */
  time?: string;
  /** Whether its dice were rolled by hand. */
  givenFaces: boolean;
  /** What it drew from seeds whose dice this seat sees. */
  draws: SeedUse[];
  /** The seeds that it reveals to this seat. */
  reveals: SeedReveal[];
  /** The number of the undone action that it restored, if any. */
  redoes: number;
}

/** Asks what can follow the start of a line. */
export interface CompleteLine {
  /** What has been typed so far. */
  line: string;
  /** As in `text.run`. */
  character: string;
}

/** One way in which a line can go on. */
export interface Completion {
  /** The whole line, with this in place of its unfinished end. */
  line: string;
  /** The word or the name that it adds, in the table's language. */
  label: string;
  /** What it does, if that needs saying. */
  about: string;
}

/** The ways in which a line can go on. */
export interface Completions {
  /** At most 25, the best first. */
  completions: Completion[];
}

/** A state that a character is in. */
export interface Condition {
  /** Its key, such as `bleeding` or `dread-panic`. */
  key: string;
  /** Its name in the table's language. */
  label: string;
  /** How bad it is: 1 or more. */
  level: number;
  /** The clock's seconds at which it ends by itself, if it does. */
  endsAt?: number;
  /** The clock's seconds at which it next calls for a roll, if it does. */
  dueAt?: number;
  /** The seconds between those rolls. */
  period: number;
  /** Whether treating it has failed since the last of those rolls. */
  tended: boolean;
  /** Added to the rolls that it calls for. */
  modifier: number;
  /** The dice that a poison or a disease rolls against them. */
  potency: number;
  /** The id of the character who makes those rolls in the patient's place, if any. */
  carer: string;
  /** Tells apart several injuries of one key. */
  number: number;
  /** Whether its bearer can neither act nor notice anything, if it is from a pack. */
  helpless: boolean;
  /** What it does, and how it ends, in the table's language. */
  about: string;
  /** How many saving throws have failed to end it as time passed. */
  tries: number;
  /** The clock's seconds at which a treatment that has succeeded is finished, and works. */
  treatedAt?: number;
  /** Whether it can kill its bearer, or takes their actions out of their player's hands. */
  dangerous: boolean;
  /** Whether the roll at `due_at` is a death save. */
  lethal: boolean;
  /** Whether the roll at `due_at` is against HT, in place of Will. */
  byHt: boolean;
}

/** A condition that a pack adds. With the id of one of the game's own, it replaces that one's rules. */
export interface ConditionEntry {
  /** Its name. */
  name: string;
  /** What it is like. */
  text: string;
  /** How long it lasts where nothing else says so. Until it is cured if left out. */
  lasts?: Span;
  /** Whether only the GM knows of it, even on the bearer's own sheet. */
  hidden: boolean;
  /** Whether its bearer can neither act nor notice anything. */
  helpless: boolean;
  /** The rules that its bearer has. */
  rules: Rule[];
  /** Tags that its bearer has, and hits that cause it. */
  is: string[];
  /** Makes it a critical injury. */
  injury?: Injury;
  /** Marks it as one that can kill or take away control. A helpless condition and a lethal injury need no mark. */
  dangerous: boolean;
}

/** A character's conditions, in every game: the record `conditions/<character id>`. */
export interface Conditions {
  /** The character's id. */
  character: string;
  /** The conditions, oldest first. */
  conditions: Condition[];
}

/** An encounter: one stress test for each character, however many horrors there are. */
export interface Confront {
  /** Who faces it. If left out, every member of the party who is present and awake. */
  characters: string[];
  /** What they face. */
  horrors: Horror[];
  /** Added to the minimum roll, or in Year Zero taken off the dice. */
  difficulty: number;
  /** Makes it a fright check, in any game. */
  fright?: Fright;
}

/** A clock that counts down: the record `countdown/<id>`, which is the GM's. */
export interface Countdown {
  /** Its id. In `story.set-clock`, the clock to change; if left out, a new one. */
  id: string;
  /** Its name. */
  name: string;
  /** How many steps it has. */
  steps: number;
  /** Whether the players see it once it has started. */
  open: boolean;
  /** The game time that one step takes. If left out, it moves only by hand. */
  every?: Span;
  /** What everyone is told when it runs out. */
  text: string;
  /** What then happens to each member of the party who is present. Foes that it summons come only once. */
  effect?: Effect;
  /** Whether it has yet to be started. A pack's clocks wait. */
  waiting: boolean;
  /** How many steps have passed. */
  passed: number;
  /** The seconds of the game's clock at which its next step passes. */
  dueAt?: number;
  /** What its effect does, in the table's language. */
  about: string;
}

/** Brings a character to the table. */
export interface CreateCharacter {
  /** Their name. */
  name: string;
  /** Makes them a non-player character, whose sheet is secret and whose prompts answer themselves. GM only. */
  npc: boolean;
  /** The seat that plays them, by id or name. A player owns what they create. */
  owner: string;
  /** Keeps their existence from the players. GM only. */
  hidden: boolean;
  /** The id that a virtual tabletop knows them by. */
  vttId: string;
  /** Values as a paper sheet shows them, by the key of a trait or a track: `{"logic": 2, "courage": 5, "stress": 8}`. */
  values: { [key: string]: number };
  /** What they know. */
  knowledge: Knowledge[];
  /** What they carry. */
  items: Item[];
  /** The quirks or ticks that they already have. */
  quirks: Quirk[];
  /** The money that they have. */
  money: number;
  /** Anything else that belongs on the sheet. */
  notes: string;
  /** What Year Zero adds. */
  yearZero?: YearZeroCharacter;
  /** Their Will, for Will rolls and fright checks in any game. */
  fright?: WillTraits;
  /** Builds them from Phase Six's templates. They get the starting capital, and pay for their items. */
  phaseSix?: PhaseSixCharacter;
  /** Their side. If left out, `party` for a player character and `foes` for an NPC. GM only. */
  side: string;
}

/** Makes a seat. */
export interface CreateSeatRequest {
  /** Who sits there. No two seats share a name. */
  name: string;
  /** What they may do. A player if left out. */
  role: Role;
  /** A claim from `seat.request`, whose token then opens the seat. */
  claim: string;
}

/** A new seat. */
export interface CreateSeatResponse {
  /** The seat's id. */
  seatId: string;
  /** The seat's token, for the GM to pass on. Empty for a claim. */
  token: string;
  /** Whether this is the first answer again, to a repeated request. */
  replayed: boolean;
}

/** Makes a table. */
export interface CreateTableRequest {
  /** What its group calls it. */
  name: string;
  /** The game that it plays. */
  game: Game;
  /** Settings that differ from the defaults. */
  settings?: Settings;
  /** The name of the first seat. "GM" if left out. */
  gmName: string;
  /** The server's admin key if it has one, or a tenant's. A bearer token does as well. */
  adminKey: string;
}

/** A new table. */
export interface CreateTableResponse {
  /** The table's id. */
  tableId: string;
  /** The GM's token. The server cannot show it again. */
  token: string;
  /** The id of the GM's seat. */
  seatId: string;
}

/** Issues a tenant key. */
export interface CreateTenantRequest {
  /** What to call the tenant. */
  name: string;
  /** The most tables that they may have. 10 if left out. */
  quota: number;
  /** The admin key. A bearer token does as well. */
  adminKey: string;
  /** The MiB that their tables may take together. No limit if left out. */
  quotaMib: number;
}

/** A new tenant. */
export interface CreateTenantResponse {
  /** The tenant. */
  tenant?: Tenant;
  /** Their key. The server cannot show it again. */
  key: string;
}

/** Makes a token for a program. */
export interface CreateTokenRequest {
  /** What the program is called. */
  name: string;
  /** The seats that it may act for, by id or name. A frame chooses one with `as`. With none, it reads as a spectator. */
  seats: string[];
  /** Lets it see what those seats see, and change nothing. */
  readOnly: boolean;
  /** The seconds after which it stops working. It never does if this is left out. */
  expiresIn: number;
}

/** A new token. */
export interface CreateTokenResponse {
  /** Its id. */
  tokenId: string;
  /** The token. The server cannot show it again. */
  token: string;
}

/** Sends the table's public events to an address, from now on. */
export interface CreateWebhookRequest {
  /** The address. Its host must be one that the operator allows. */
  url: string;
  /** What to call it. Its host if left out. */
  name: string;
  /** What to send. */
  format: WebhookFormat;
}

/** A new webhook. */
export interface CreateWebhookResponse {
  /** Its id. */
  webhookId: string;
  /** For JSON: the secret that checks its signatures. The server cannot show it again. */
  secret: string;
}

/** What the players know of the scene that is being played: the record `scene`. */
export interface CurrentScene {
  /** Its title. */
  name: string;
  /** What was read out. */
  formatted: TextNode[];
  /** The id of its picture, if it has one. */
  picture: string;
  /** The version of the table at which it was opened. */
  opened: number;
}

/** Deletes a table. */
export interface DeleteTableRequest {
  /** The table's id. */
  tableId: string;
  /** The admin key, or that of the tenant who made it. A bearer token does as well. */
  adminKey: string;
}

/** A table is gone. */
export interface DeleteTableResponse {
}

/** A hex that has been picked over. */
export interface Depletion {
  /** Where it is. */
  at?: Spot;
  /** By foraging, hunting or fishing. */
  task: ShiftTask;
  /** In how many shifts. */
  times: number;
  /** The clock's seconds at which it has recovered. */
  endsAt: number;
}

/** What earns experience: 1 for each yes. */
export interface Deserts {
  /** Who did it. */
  character: string;
  /** Explored a new place. */
  explored: boolean;
  /** Defeated a dangerous adversary. */
  defeated: boolean;
  /** Overcame an obstacle without force. */
  overcame: boolean;
  /** Played their weakness, dark secret or buddy. */
  playedTraits: boolean;
  /** Did something else extraordinary. */
  extraordinary: boolean;
  /** Took a risk or made a sacrifice for their agenda. */
  furtheredAgenda: boolean;
  /** What the GM adds or takes away. */
  extra: number;
}

/** One die as it fell. */
export interface Die {
  /** How many sides it has. */
  sides: number;
  /** Its first face, and one more each time that it exploded. */
  faces: number[];
  /** The sum of its faces. */
  total: number;
  /** Why it is in the roll. */
  kind: DieKind;
  /** What it scored in a check. */
  successes: number;
  /** Whether a formula left it out of the total. */
  dropped: boolean;
  /** Which of a formula's dice terms it belongs to, from 0. */
  term: number;
  /** Whether a formula put a new die in its place. */
  rerolled: boolean;
  /** Whether it made a formula roll one more die. */
  exploded: boolean;
  /** What it counts for in a formula, if that is not its total. */
  count?: number;
  /** In a hit roll: 1 for a critical hit, and 1 more for each wound that a megacritical hit adds. */
  critical: number;
  /** The number of the table's seed that it was drawn from, or 0. */
  seed: number;
  /** For each of its faces, which of that seed's faces it is, from 0. */
  draws: number[];
  /** Whether it was rolled by hand. */
  given: boolean;
  /** Whether it lies as it did when the roll was last told. */
  kept: boolean;
}

/** A disease. */
export interface Disease {
  /** Its dice. 6 if left out. */
  virulence: number;
}

/** Ends a spell. */
export interface DismissSpell {
  /** Who keeps it up. */
  character: string;
  /** The active spell, by id or name. If left out, the one that they concentrate on. */
  activeSpell: string;
}

/** Reads a page of the GM's copy of a campaign. */
export interface DownloadCampaignRequest {
  /** The `next_page_token` of the page before. */
  pageToken: string;
}

/** A page of a campaign's file. All pages are of the table as it was at the first. */
export interface DownloadCampaignResponse {
  /** Each is a CampaignPart, compressed with zstd. In base64, it is one line of the file. */
  parts: string[];
  /** Where the next page starts. Empty after the last. */
  nextPageToken: string;
  /** If a damaged commit ends the file's history, its version. */
  damagedVersion: number;
}

/** Draws on an arcana store. */
export interface DrawArcana {
  /** Who draws. */
  character: string;
  /** The item's id or name. */
  item: string;
  /** How much. If left out, as much as they can hold. */
  arcana: number;
  /** If not simply on one's turn. */
  manner: Manner;
}

/** Gives a template back while a character is being built. */
export interface DropTemplate {
  /** Whose it is. */
  character: string;
  /** Its id or name. */
  template: string;
}

/** What a rule, an item or a row of a result table does to a character. Its formulas may use the traits of that character, and `@successes`, `@wounds` and `@level` where a rule or a check has given them. */
export interface Effect {
  /** Hits. */
  hits?: Hits;
  /** A number or a formula of wounds that neither cover nor protection prevents. */
  wounds: string;
  /** A number or a formula of wounds that heal. */
  heals: string;
  /** Boosts. */
  boosts: number;
  /** Stress, or with a minus sign relief. */
  stress: number;
  /** The levels of conditions that it adds. */
  conditions: { [key: string]: number };
  /** How long its conditions and modifiers last. */
  lasts?: Span;
  /** The conditions that it ends. */
  cures: string[];
  /** A quirk or a tick that it leaves. */
  quirk?: Quirk;
  /** Or a formula for how many seconds the conditions last. */
  lastsSeconds: string;
  /** How often a Will roll is made to end a fright's conditions. */
  recoverySeconds: number;
  /** Added to those Will rolls. */
  recoveryModifier: number;
  /** A number or a formula of fatigue that is lost. */
  fatigue: string;
  /** The points of a quirk or a disadvantage that the GM names. */
  traitPoints: number;
  /** Whom it reaches. If left out: the bearer of a rule, the target of an item, a spell or an ability, or for a part of another effect whom that one reached. */
  to: Recipient;
  /** With `near`: how far it reaches, as a range such as `short` or as a number of metres. */
  within: string;
  /** It reaches only those who have all of these tags or conditions. */
  only: string[];
  /** It spares those who have any of these tags or conditions. */
  except: string[];
  /** A roll whose outcome has effects of its own. */
  check?: EffectCheck;
  /** What it adds to traits while it lasts, by their keys. Each is a number or a formula. */
  modifiers: { [key: string]: string };
  /** What it adds to tracks, by their keys. Each is a number or a formula. */
  adjust: { [key: string]: string };
  /** Foes that it brings to the table. */
  summon?: Summon;
  /** An item that it gives. */
  give?: Gift;
  /** A result table that is rolled on, by id or name. */
  table: string;
  /** An attack by the rule's bearer, which meets the usual defences. */
  attack?: EffectAttack;
  /** A stress test. */
  stressTest?: StressTest;
  /** Whether it causes dread at once. */
  dread: boolean;
  /** Whether it calls for a panic roll. */
  panic: boolean;
  /** A fright check, for a character who has a Will. */
  fright?: EffectFright;
  /** Whether it causes a critical injury. */
  injury: boolean;
  /** Whether it kills. */
  kills: boolean;
  /** Further effects, which follow it. */
  also: Effect[];
  /** Or a formula of stress. */
  stressFormula: string;
  /** Or a formula of boosts. */
  boostsFormula: string;
  /** Conditions whose levels are formulas. */
  conditionFormulas: { [key: string]: string };
  /** Tags that rules can test on its wounds, such as `fire`. */
  is: string[];
  /** Makes the rolls of `recovery_seconds` against HT, in place of Will. */
  recoveryByHt: boolean;
}

/** An attack that an effect makes. With only a name, it is the bearer's own weapon of that name. */
export interface EffectAttack {
  /** What it is called. */
  name: string;
  /** Its whole pool. */
  dice: number;
  /** The wounds for each hit, or in Year Zero its base damage. 1 if left out. */
  wounds: number;
  /** The protection that it gets past. */
  piercing: number;
  /** Whether it is a shot, and not a blow. */
  ranged: boolean;
  /** Tags that rules can test, such as `acid`. */
  is: string[];
  /** What it does to a victim whom it wounds. */
  effect?: Effect;
}

/** A roll that an effect calls for. */
export interface EffectCheck {
  /** The attribute or skill that is rolled, or `will`. */
  trait: string;
  /** How much harder than usual it is. */
  difficulty: number;
  /** The successes that it needs, as a number or a formula. 1 if left out. */
  needed: string;
  /** What follows a success. */
  passed?: Effect;
  /** What follows a failure. */
  failed?: Effect;
  /** Or a formula for how much harder it is. */
  difficultyFormula: string;
}

/** A fright check that an effect calls for. */
export interface EffectFright {
  /** Added to Will. */
  modifier: number;
  /** The result table for a failure, by id or name. `fear` if left out. */
  table: string;
}

/** Someone is ahead. */
export interface Encounter {
  /** Whether they have a motor vehicle. */
  motorised: boolean;
  /** The hexes of movement that it costs the party in the shift to come. */
  delay: number;
}

/** Ends a chase. */
export interface EndChase {
  /** Whether those who were in it go on to fight. */
  fight: boolean;
}

/** Ends the fight. */
export interface EndFight {
}

/** Ends a journey. */
export interface EndJourney {
}

/** Ends a session. In a Franchise each player character who is present gets 1 XP, and those named get more. */
export interface EndSession {
  /** What each has done. */
  deserts: Deserts[];
}

/** What the workshop edits. Give one of them. */
export interface EntryDraft {
  /** A foe. */
  foe?: Foe;
  /** A weapon, armour or another item. */
  item?: Item;
  /** A condition. */
  condition?: ConditionEntry;
  /** A result table. */
  table?: ResultTable;
  /** A scene. */
  scene?: AdventureScene;
}

/** One thing that is wrong with an entry. */
export interface EntryFault {
  /** The path of its field, such as `rules[0].effect.wounds`. */
  field: string;
  /** What is wrong, in the table's language. */
  text: string;
}

/** A page of entries. */
export interface EntryList {
  /** Up to 100 entries, or 2,000 brief ones. */
  entries: PackEntry[];
  /** Where the next page starts. Empty after the last. */
  nextPageToken: string;
}

/** An entry in words, and what is wrong with it. */
export interface EntryVerdict {
  /** Its values in a line, in the table's language. */
  summary: string;
  /** What each of its rules does, in their order and in the table's language. Empty for a rule with a fault. */
  rules: string[];
  /** All that it does, if it has no fault. */
  about: string;
  /** Its faults. */
  faults: EntryFault[];
}

/** A figure from a sample, with its 95% confidence interval. */
export interface Estimate {
  /** What the sample gave. */
  value: number;
  /** The low end of the interval. */
  low: number;
  /** The high end of the interval. */
  high: number;
}

/** Something that happened, for the log. */
export interface Event {
  /** What happened, such as `check-rolled` or `wounded`. */
  kind: string;
  /** The event as a sentence in the table's language. */
  text: string;
  /** The id of the character that it is about, if any. */
  character: string;
  /** The id of a second character, if any: a patient or a target. */
  other: string;
  /** The dice, if it is a roll. */
  roll?: Roll;
  /** The numbers in the sentence, by name. */
  numbers: { [key: string]: number };
  /** The keys and texts in the sentence, by name. */
  words: { [key: string]: string };
  /** Who may see it. */
  audience?: Audience;
  /** The roll as Foundry's Roll JSON. Only in frames, to a client whose address has `?rolls=foundry`. */
  foundryRoll?: object;
  /** The sentence of a roll without its dice, modifiers and result, for a client that draws those. If empty, use `text`. */
  headline: string;
  /** Set if something grave befalls the character, which their player must not miss. */
  moment: Moment;
}

/** Swaps cards with someone whose turn is still to come. */
export interface ExchangeCards {
  /** Whose turn it is. */
  character: string;
  /** Who must go now. */
  target: string;
}

/** Asks where each value of a sheet comes from. */
export interface ExplainSheet {
  /** Whose sheet it is. */
  character: string;
}

/** An explosion. */
export interface Explosion {
  /** Its dice: 3, 6, 9 or 12. */
  blastPower: number;
  /** How far away it is, up to Medium. Short if left out. */
  range: Range;
}

/** Asks for the GM's preparation as a pack file: the table's own pack, the GM's notes and clocks, and the entries of other packs that those name. GM only. */
export interface ExportAdventure {
  /** What it is called. If left out, as the adventure or the table is. */
  name: string;
  /** What the players are told first. If left out, as before. */
  opening: string;
  /** Takes the table's player characters and hidden foes as they are now, in place of those that the adventure came with. */
  withCharacters: boolean;
}

/** Asks for a character as a file. */
export interface ExportCharacter {
  /** Who it is. */
  character: string;
}

/** Exposes characters to one of Year Zero's hazards. */
export interface Expose {
  /** Who is exposed. If left out, every player character who is present. */
  characters: string[];
  /** A fire. */
  fire?: Fire;
  /** An explosion. */
  explosion?: Explosion;
  /** A fall on a hard surface. */
  fall?: Fall;
  /** Deep water. */
  water?: Water;
  /** A poison. */
  poison?: Poison;
  /** A disease. */
  disease?: Disease;
  /** Bitter cold. */
  cold?: Cold;
  /** Going without food or sleep. */
  privation?: Privation;
}

/** One fright check. */
export interface Exposure {
  /** The threat's name. */
  threat: string;
  /** The clock's seconds at the time. */
  at: number;
}

/** What a character has faced in the last 24 hours: the record `exposures/<character id>`, which is the GM's. */
export interface Exposures {
  /** The character's id. */
  character: string;
  /** One for each fright check, oldest first. */
  exposures: Exposure[];
}

/** Tries to put out someone who is burning. */
export interface Extinguish {
  /** Who tries. */
  character: string;
  /** Who is burning. If left out, they themselves. */
  target: string;
  /** Whether they use a blanket or the like. */
  blanket: boolean;
}

/** A maneuver that lies face down: the record `maneuver/<character id>`. Only the seat that plays them sees it. */
export interface FaceDownManeuver {
  /** The character's id. */
  character: string;
  /** The maneuver. */
  maneuver: ChaseManeuver;
  /** Its name in the table's language. */
  label: string;
}

/** How a character stands with their god: the record `faith/<character id>`. */
export interface Faith {
  /** The character's id. */
  character: string;
  /** Their grace, which may be below 0. */
  grace: number;
  /** The clock's day, from 1, of their last request since they rested, or 0. */
  requestedOn: number;
  /** The same for their last silent devotion. */
  devotedOn: number;
}

/** A fall. */
export interface Fall {
  /** How far. */
  metres: number;
  /** Whether it is a controlled jump, which Mobility softens. */
  jump: boolean;
}

/** Ends the building of a character. The career points that are left become reputation. */
export interface FinishCharacter {
  /** Who is finished. */
  character: string;
}

/** A fire. */
export interface Fire {
  /** Its dice: as a rule from 3 to 9. */
  intensity: number;
}

/** Gives first aid. */
export interface FirstAid {
  /** Who gives it. */
  character: string;
  /** Who gets it. If left out, the giver. */
  patient: string;
  /** The aid to use, by id or name. If left out, the giver's first one that has a use left. */
  item: string;
  /** What to roll in place of First Aid, such as a knowledge of medicine. */
  trait: string;
  /** Added to the minimum roll. */
  difficulty: number;
  /** Uses no aid, even if the giver has one. */
  bareHanded: boolean;
  /** If not simply on one's turn. */
  manner: Manner;
  /** In Year Zero: the critical injury to treat. If left out, being broken comes first, then the most urgent. */
  injury: string;
  /** In Year Zero: a day's care for injuries that are healing, or care for the sick. */
  care: boolean;
}

/** What an item does for first aid. */
export interface FirstAidKit {
  /** The dice that it adds to the roll. */
  dice: number;
  /** The boosts that it gives in the classic edition, in place of one. */
  boosts: number;
}

/** How far a Flick has come: the record `act`. */
export interface FlickAct {
  /** From 1 to 3, and 4 when it is over. */
  number: number;
}

/** A foe's short sheet. */
export interface Foe {
  /** What it is called. */
  name: string;
  /** What the GM should know about it. */
  text: string;
  /** The wounds that it can take. A human's if left out. */
  health: number;
  /** The metres that it walks. If left out, they follow from Dexterity. */
  movement: number;
  /** Stands for Strength, Endurance and Resistance. 1 if left out. */
  strength?: number;
  /** Stands for Deftness and Quickness. 1 if left out. */
  dexterity?: number;
  /** Stands for every Persona attribute. 1 if left out. */
  mind?: number;
  /** Its innate protection. */
  protection: number;
  /** The stress for meeting it and passing the test. */
  passed: number;
  /** The stress for meeting it and failing the test. */
  failed: number;
  /** Its natural weapons, each with its own `dice`. */
  attacks: Item[];
  /** What it carries. */
  items: Item[];
  /** Any other values of a full sheet. */
  values: { [key: string]: number };
  /** In Year Zero: the potential stress of meeting it. */
  stress: number;
  /** In Year Zero: whether Occult Experience applies to it. */
  supernatural: boolean;
  /** In Year Zero: its specialties. */
  specialties: string[];
  /** Its rules, which only the GM sees. */
  rules: Rule[];
  /** Tags that rules can test, such as `silver`. */
  is: string[];
  /** Its places in the order of turns. 1 if left out. */
  turns: number;
  /** A result table that it rolls on to attack, by id or name. */
  attackTable: string;
  /** The table of its critical injuries, by id or name, or `none`. The one for people if left out. */
  injuryTable: string;
  /** Whether meeting it causes dread with no test. */
  dread: boolean;
  /** The id of its portrait. In a pack, a name under `pictures`. */
  portrait: string;
  /** Its Will, for Will rolls and fright checks. */
  fright?: WillTraits;
}

/** What came of a simulation. Chances run from 0 to 1. */
export interface Forecast {
  /** How many runs it rests on. */
  runs: number;
  /** Whether it was stopped before all the runs that were asked for. */
  cutShort: boolean;
  /** The seed, to play the same runs again. */
  seed: number;
  /** The chance that the party alone can fight on. This and the next four are left out if there is no fight. */
  partyWins?: Estimate;
  /** The chance that nobody in the party can fight on. */
  foesWin?: Estimate;
  /** The chance that both sides can still fight after the last round. */
  undecided?: Estimate;
  /** The rounds of a fight, on average. */
  rounds?: Estimate;
  /** How many fights ended in each round, from round 0: before the first blow. */
  fightsByRounds: number[];
  /** The chance that someone in the party is dying or dead at some point. */
  partyInPeril?: Estimate;
  /** The party, then its foes. */
  characters: Prospects[];
}

/** Forgets a spell. */
export interface ForgetSpell {
  /** Who forgets it. */
  character: string;
  /** The spell. */
  spell: string;
}

/** A fright check. */
export interface Fright {
  /** What is faced. Each check against the same name in the last 24 hours adds 1. */
  threat: string;
  /** The monster's own modifier, from -10 to 0. */
  monster: number;
  /** How many monsters there are. */
  monsters: number;
  /** The state of a body that is found. */
  body: BodyState;
  /** From 1 to 3: what a grisly mutilation takes off. */
  grisly: number;
  /** The victim was a dependent. */
  dependent: boolean;
  /** It touches them. */
  touched: boolean;
  /** It is 100 yards or more away. */
  distant: boolean;
  /** It is seen remotely. */
  remote: boolean;
  /** The place is isolated. */
  isolated: boolean;
  /** It is night, or dark. */
  dark: boolean;
  /** It is daylight, which troubles a night-dweller. */
  daylight: boolean;
  /** They are alone, or think so. */
  alone: boolean;
  /** They have met this kind of threat before. */
  experienced: boolean;
  /** From 1 to 3: how well they were told what to expect. */
  briefed: number;
  /** Their safety is at risk. */
  atRisk: boolean;
  /** They are charging in. */
  charging: boolean;
  /** It is what they are sworn to oppose. */
  sworn: boolean;
  /** Anything else. */
  modifier: number;
  /** The result table: `fear` if left out, `awe`, or one from a pack. */
  table: string;
  /** Applies the result without asking the GM whether it fits. */
  unreviewed: boolean;
}

/** How a roll of three dice against a target is read. */
export interface FrightRoll {
  /** What the dice must not exceed. */
  target: number;
  /** By how much it succeeded or failed. Never negative. */
  margin: number;
  /** Whether the success or the failure is critical. */
  critical: boolean;
}

/** Gains an action: for a bonus die, or for a destiny die from an opponent. */
export interface GainAction {
  /** Who gains it. */
  character: string;
  /** Whom it is stolen from. If left out, it is bought. */
  target: string;
}

/** What a client needs to draw its controls, so that it need not know the game. */
export interface GameGuide {
  /** The commands that the game has and this seat's role may send. */
  verbs: string[];
  /** The fields that only other games read: `Message.field`, or a bare name for that field in every message. */
  foreignFields: string[];
  /** The conditions that the GM can set. */
  conditions: Choice[];
  /** The sheet of a new character who was given no values. */
  sheet?: Sheet;
  /** That character's tracks. */
  tracks?: Tracks;
  /** The specialties that a character can have. */
  specialties: Choice[];
  /** For the GM: horrors from the one-shot, the packs' foes and the book. */
  horrors: ReadyHorror[];
  /** For the GM: the scene tags that the table's rules test. */
  sceneTags: string[];
  /** The difficulties that the book names, from the easiest. */
  difficulties: NamedDifficulty[];
  /** The kinds of prompt for which this seat can give standing orders. */
  prompts: PromptKind[];
  /** What else this seat cannot use at this table: fields, written as in `foreign_fields`, and the names of enum values. */
  unusable: string[];
  /** What the game says that an enum value does, by its name, such as `CHASE_MANEUVER_FLEE`. */
  explanations: { [key: string]: string };
  /** What the traits and tracks are, by their keys. */
  values: { [key: string]: ValueGuide };
}

/** What a character carries: the record `gear/<character id>`. */
export interface Gear {
  /** The character's id. */
  character: string;
  /** The items, in the order in which they were taken. */
  items: Item[];
  /** Their money, in the main unit of the table's currency. */
  money: number;
}

/** Gear to choose from. */
export interface GearRow {
  /** The ids of pack entries. */
  entries: string[];
}

/** Asks what the table's game offers this seat. */
export interface GetGame {
}

/** Reads the initiative order. */
export interface GetInitiativeRequest {
}

/** The initiative order. */
export interface GetInitiativeResponse {
  /** Left out when there is no fight. */
  initiative?: Initiative;
}

/** Asks for the odds of a roll that the seat could make now. It is refused as the command itself would be. */
export interface GetOdds {
  /** As in `roll.formula`. */
  formula?: RollFormula;
  /** As in `roll.check`. */
  check?: RollCheck;
  /** As in `combat.attack`. The odds are those of the attacker's dice, before any defence. */
  attack?: Attack;
  /** As in `horror.confront`. */
  confront?: Confront;
  /** As in `combat.first-aid`. */
  firstAid?: FirstAid;
  /** As in `combat.throw`. */
  throw?: Throw;
  /** As in `combat.sneak`. */
  sneak?: Sneak;
  /** The id of a roll that has been thrown and can still be changed. */
  roll?: string;
  /** As in `magic.cast`. */
  cast?: CastSpell;
  /** As in `magic.rite`. The odds are those of its first roll. */
  rite?: Rite;
  /** Gives the odds of pushing whenever the first throw fails. */
  push: boolean;
  /** The id of an open prompt. The result has only `options`: for each answer that makes the prompt's character roll, such as a dodge, the odds of that roll. */
  prompt?: string;
}

/** Reads the whole table. */
export interface GetTableRequest {
}

/** The whole table. */
export interface GetTableResponse {
  /** The table as this seat may see it. */
  snapshot?: Snapshot;
  /** The seat that asked. */
  seat?: Seat;
}

/** An item that an effect gives. */
export interface Gift {
  /** The item's entry, by id or name. */
  item: string;
  /** How many, as a number or a formula. 1 if left out. */
  count: string;
}

/** Hands an item over. */
export interface GiveItem {
  /** Who gives it. */
  character: string;
  /** The item's id or name. */
  item: string;
  /** Who gets it. */
  target: string;
}

/** Stress with no test. */
export interface GiveStress {
  /** Who gets it. If left out, every member of the party who is present and awake. */
  characters: string[];
  /** How much. */
  stress: number;
  /** Causes dread at once, in place of an amount. */
  dread: boolean;
}

/** What only the GM does. */
export interface GmCommand {
  /** Changes the table's settings. */
  configure?: Settings;
  /** Overrides values on a sheet. The log says so, and nothing else follows from it. */
  set?: SetValues;
  /** Awards destiny dice, reputation or grace. */
  award?: Award;
  /** Moves the clock, and ends what runs out. */
  passTime?: Span;
  /** Takes back a whole action. */
  undo?: Undo;
  /** Loads a content pack into the table. */
  loadPack?: LoadPack;
  /** Removes a content pack. */
  removePack?: RemovePack;
  /** Begins the next act of a Flick. */
  nextAct?: NextAct;
  /** Ends a session, and gives experience. */
  endSession?: EndSession;
  /** Reveals the evening's seeds, so that its dice can be checked, and starts new ones. It cannot be undone. */
  closeEvening?: CloseEvening;
  /** Sets a new table up for a ready-made evening, with characters, foes and notes. */
  openOneShot?: OpenOneShot;
  /** Sets the tags of the scene, which rules can test. */
  setScene?: SceneTags;
  /** Takes back the latest undo. No die is rolled again. */
  redo?: Redo;
  /** Writes a foe, an item, a condition, a result table or a scene into the table's own pack. */
  saveEntry?: SaveEntry;
  /** Takes an entry out of the table's own pack. */
  removeEntry?: RemoveEntry;
}

/** Those who roll together. */
export interface Group {
  /** Who they are. If left out, every member of the party who is present and able. */
  characters: string[];
}

/** Heals wounds or gives boosts. */
export interface Heal {
  /** Who is healed. */
  character: string;
  /** How many wounds to heal. */
  wounds: number;
  /** How many boosts to give. */
  boosts: number;
}

/** Ten kilometres of land. */
export interface Hex {
  /** Its column, from 1 in the west. */
  x: number;
  /** Its row, from 1 in the north. */
  y: number;
  /** Its terrain. If left out, it stays. */
  terrain: Terrain;
  /** Whether a main road runs through it, and over any water in it. */
  road: boolean;
  /** Whether a river runs through it. */
  river: boolean;
  /** Whether that river has a ford or a bridge. */
  ford: boolean;
  /** Whether it has a house, with beds and a kitchen. */
  shelter: boolean;
  /** What the players know it as. */
  name: string;
  /** What the GM is told when the party gets there. */
  notes: string;
  /** Whether the players have it on their map. If left out, that stays. */
  discovered?: boolean;
}

/** A row of the travel map. The record `hexes/<y>` is everyone's, and has what is discovered; `hexes/<y>/gm` has all. */
export interface HexRow {
  /** Its hexes, from west to east. */
  hexes: Hex[];
}

/** The conditions that only the GM knows of: the record `hidden-conditions/<character id>`. */
export interface HiddenConditions {
  /** The character's id. */
  character: string;
  /** The conditions, oldest first. */
  conditions: Condition[];
}

/** That a table is close to dropping its oldest history: the record `history-notice`, which is the GM's. */
export interface HistoryNotice {
  /** The version at which it came close. */
  since: number;
}

/** Hits from something other than an attack. */
export interface Hit {
  /** Who is hit. */
  targets: string[];
  /** The hits that each of them faces. */
  hits?: Hits;
  /** Their cover against it: 4, 5 or 6. */
  cover: number;
  /** What it is, for the log. */
  source: string;
}

/** Hits that come from no attack roll, such as a grenade's. Cover and protection work against them. */
export interface Hits {
  /** How many hits. */
  count: number;
  /** The wounds for each hit. 1 if left out. */
  wounds: number;
  /** The protection that they get past. */
  piercing: number;
  /** The levels of conditions that they add when they wound. */
  conditions: { [key: string]: number };
  /** Or a formula for how many hits. */
  formula: string;
  /** Or a formula for the wounds of each. */
  woundsFormula: string;
  /** Tags that rules can test, such as `silver`. */
  is: string[];
}

/** Something terrible. */
export interface Horror {
  /** What the players are told that it is. */
  name: string;
  /** The stress for passing the test: the 1 of "1/2". */
  passed: number;
  /** The stress for failing it: the 2 of "1/2". */
  failed: number;
  /** A foe from a pack, by id or name, to take the stress from. */
  entry: string;
  /** In Year Zero: one of the book's situations, which gives the name and the stress. */
  situation: Situation;
  /** In Year Zero: the potential stress. */
  stress: number;
  /** In Year Zero: whether Occult Experience applies. */
  supernatural: boolean;
  /** Whether it causes dread with no test. */
  dread: boolean;
}

/** Stress and what comes of it. */
export interface HorrorCommand {
  /** Makes characters face something terrible. GM only. */
  confront?: Confront;
  /** Gives stress, or dread itself, with no test. GM only. */
  stress?: GiveStress;
  /** Lowers stress by an hour or more of something calming. In Year Zero the GM sends it. */
  calm?: Calm;
  /** Lowers stress or base stress, and cures quirks or ticks. GM only. */
  therapy?: Therapy;
  /** Writes a quirk or a tick on a sheet, or rewrites the one of that name. GM only. */
  setQuirk?: SetQuirk;
  /** Calls for a panic roll. GM only. */
  panic?: RollPanic;
  /** Gives a character a Will and the traits that bear on it. GM only. */
  setWill?: SetWill;
}

/** Brings in a character from a file. */
export interface ImportCharacter {
  /** What `character.export` gave, or a GCS sheet, as JSON. */
  text: string;
  /** Or that as the file that it was saved in. */
  file: string;
  /** The seat that plays them, by id or name. A player owns what they import. */
  owner: string;
}

/** What a spell, a prayer or an effect does to a sheet while it lasts. */
export interface Influence {
  /** The id of the active spell that it comes from, if any. */
  spell: string;
  /** The name of what it comes from. */
  name: string;
  /** What it adds to traits, by their keys. */
  modifiers: { [key: string]: number };
  /** The levels of conditions that end with it. */
  conditions: { [key: string]: number };
  /** The clock's seconds at which it ends, if it is no spell's. */
  endsAt?: number;
  /** The rules that the character has while it lasts. */
  rules: Rule[];
  /** Whether a passive rule gives it, so that it lasts as long as that applies. */
  fromRule: boolean;
  /** What stands for `@power` and `@magicLevel` in those rules. */
  values: { [key: string]: number };
}

/** The fight, in every game. The record `initiative` is everyone's; `initiative/gm` also has what is hidden. */
export interface Initiative {
  /** The round, from 1. */
  round: number;
  /** The id of this turn. Empty while the round starts, and while it is the turn of someone hidden. */
  turn: string;
  /** The combatants, first to last. */
  combatants: Combatant[];
  /** The id of this fight. */
  fight: string;
  /** Whether the cards are hidden. Then those who have not acted are listed last, by name. */
  concealed: boolean;
  /** Whether it is the turn of someone hidden. Only in everyone's record. */
  hiddenTurn: boolean;
}

/** How a critical injury heals, and whether it kills. With no healing time it is permanent. */
export interface Injury {
  /** The days until it has healed, as a number or a formula. With 0 it is over at once. */
  days: string;
  /** Whether it ends once a Healing roll has succeeded. */
  untilTreated: boolean;
  /** If it is lethal: the time from one death save to the next. */
  deathSave?: Span;
  /** Added to the Healing roll that treats it. */
  treatment: number;
  /** Whether it kills at once. */
  fatal: boolean;
  /** The dice of a disease that its victim must resist at once. */
  virulence: number;
}

/** Something that a character carries. */
export interface Item {
  /** Its id, given by the server. */
  id: string;
  /** Its name. */
  name: string;
  /** What there is to know about it. */
  text: string;
  /** How easy it is to spot: the higher, the easier. */
  concealment: number;
  /** The uses that it has left, if they are counted. */
  charges?: number;
  /** Makes it a bandage or a like aid. */
  firstAid?: FirstAidKit;
  /** The pack entry that it is a copy of, by id or name. Fields that are given beside it replace the entry's. */
  entry: string;
  /** What it costs. */
  price: number;
  /** What it weighs: in kilograms, or in Year Zero as a number of regular items. */
  weight: number;
  /** What it takes off Evasion while it is ready. */
  encumbrance: number;
  /** Whether it is in hand, or worn. If left out, armour is worn and a first weapon is in hand. */
  ready?: boolean;
  /** Makes it a weapon. */
  weapon?: Weapon;
  /** Makes it armour or a shield. */
  armour?: Armour;
  /** What using it or throwing it does, and what a weapon does to a victim whom it wounds. */
  effect?: Effect;
  /** Its values in a line, in the table's language, with its modifications added in. Given by the server. */
  summary: string;
  /** In Year Zero: the gear dice that it adds when it is whole. */
  bonus: number;
  /** In Year Zero: what it has lost of its bonus or its armour rating. */
  wear: number;
  /** In Year Zero: its Supply rating, if it is a consumable or a weapon with such ammunition. */
  supply?: number;
  /** In Year Zero: whether the consumable is food. */
  food: boolean;
  /** In Year Zero: whether it doubles the carry limit. */
  backpack: boolean;
  /** In Year Zero: whether the weapon is one of three at hand. If left out, the first three are. */
  atHand?: boolean;
  /** Makes it an artifact. */
  artifact?: Artifact;
  /** Makes it an arcana store. */
  store?: ArcanaStore;
  /** What it has to do with a god. */
  sanctity?: Sanctity;
  /** In Year Zero: whether it is fishing gear. */
  fishing: boolean;
  /** In Year Zero: whether it is a tent. */
  tent: boolean;
  /** Whether a player wrote values on it that no pack has. Given by the server. A player cannot then use it to harm another's character with no roll, or to read their sheet. */
  playerWritten: boolean;
  /** The rules that its bearer has while it is not put away. Those about attacks apply to a weapon's own. */
  rules: Rule[];
  /** Tags that rules can test, such as `silver`. */
  is: string[];
  /** What it does in play, in the table's language. */
  about: string;
  /** In Year Zero: whether it is a tool that can block a weapon. */
  sturdy: boolean;
}

/** Brings latecomers into the fight. */
export interface JoinFight {
  /** Who joins. */
  characters: string[];
  /** How Year Zero's cards are drawn. */
  yearZero?: CardDraw;
}

/** A journey: the record `journey`, which everyone sees. */
export interface Journey {
  /** The party. */
  travellers: Traveller[];
  /** Where it is. */
  at?: Spot;
  /** The number of the shift to come, from 1. */
  shift: number;
  /** The day, from 1. */
  day: number;
  /** The time of day of the shift to come. */
  timeOfDay: TimeOfDay;
  /** Its weather. */
  weather: Weather;
  /** How far one can see. */
  visibility: Range;
  /** The time of year. */
  climate: Climate;
  /** What the party has. */
  provisions?: Provisions;
  /** Where it is headed. */
  course?: SetCourse;
  /** The hex that it is on its way into, if it is between two. */
  entering?: Spot;
  /** How much of that way it has covered, from 0 to 1. */
  progress: number;
  /** The hexes that are lost from the shift to come. */
  delay: number;
  /** The hexes of a way round that it must cover before it gets on. */
  detour: number;
  /** The hex that a roadblock keeps it out of, if any. */
  roadblock?: Spot;
  /** Its camp, if it has one here. */
  camp?: Camp;
  /** Whether a shift is being played, and waits for an answer. */
  underWay: boolean;
  /** The id of the last shift's lookout, if any. */
  lookout: string;
  /** The shifts that each mount has been ridden today, by its id. */
  ridden: { [key: string]: number };
  /** The hexes that have been picked over. */
  depletions: Depletion[];
  /** The seconds from the start of day 1 to the clock's 0, which may lie before it. */
  offset: number;
}

/** The journeys of Year Zero. */
export interface JourneyCommand {
  /** Makes the travel map, or changes its size. GM only. */
  setMap?: SetTravelMap;
  /** Paints hexes of the travel map. GM only. */
  paint?: PaintHexes;
  /** Puts a party on the travel map. GM only. */
  start?: JourneySetup;
  /** Changes who travels, where they are, the weather or the provisions. GM only. */
  update?: JourneySetup;
  /** Picks a traveller's task for the shift. */
  plan?: PlanShift;
  /** Says where the party is headed. */
  setCourse?: SetCourse;
  /** Plays a shift, and asks those who have no task. GM only. */
  playShift?: PlayShift;
  /** Has the lookout roll for an encounter. GM only. */
  encounter?: Encounter;
  /** Springs the camp's hidden mishap. GM only. */
  springMishap?: SpringMishap;
  /** Ends the journey. The map stays. GM only. */
  end?: EndJourney;
}

/** What only the GM knows of a journey: the record `journey-secrets`. */
export interface JourneySecrets {
  /** The camp's mishap that is yet to be sprung. */
  mishap: CampMishap;
  /** Its name in the table's language. */
  label: string;
  /** How many of the rations are badly cooked plants. */
  badPlants: number;
  /** How many are badly cooked meat. */
  badMeat: number;
  /** What the mishap does to each traveller, if it is from a pack's table. */
  effect?: Effect;
}

/** How a journey stands. What is left out stays, or takes its default. */
export interface JourneySetup {
  /** Who travels. At first, every living player character who is present. */
  characters: string[];
  /** Where they are. */
  at?: Spot;
  /** The shift that begins now. Morning at first. */
  timeOfDay: TimeOfDay;
  /** The weather. Fair at first. */
  weather: Weather;
  /** The time of year. Mild at first. */
  climate: Climate;
  /** What they have. */
  provisions?: Provisions;
}

/** A field of knowledge. */
export interface Knowledge {
  /** Its name, such as "Etiquette". */
  name: string;
  /** The skill that it adds to. */
  skill: string;
  /** Its own value, without the skill. */
  value: number;
}

/** Learns a spell. */
export interface LearnSpell {
  /** Who learns it. */
  character: string;
  /** The pack entry, by id or name. */
  entry: string;
  /** Spell templates to add at once, by id or name. */
  templates: string[];
}

/** Takes a character out of the fight. */
export interface LeaveFight {
  /** Who leaves. */
  character: string;
}

/** Asks for a character's abilities. */
export interface ListAbilities {
  /** Whose they are. */
  character: string;
}

/** Asks what a character can do now. */
export interface ListActions {
  /** A character whom the seat may act for. */
  character: string;
  /** Leaves out the targets of each action, which take most of the work. That is enough to draw buttons. */
  brief: boolean;
}

/** Asks for the archetypes. */
export interface ListArchetypes {
}

/** Reads a page of the history. */
export interface ListCommitsRequest {
  /** The most commits to return: 50 if left out, and 200 at most. */
  pageSize: number;
  /** The `next_page_token` of the page before. */
  pageToken: string;
}

/** A page of the history. */
export interface ListCommitsResponse {
  /** The commits, newest first. A page may be short, or empty, and still have a next one. */
  commits: Commit[];
  /** Where the next page starts. Empty after the last. */
  nextPageToken: string;
}

/** Reads conditions. */
export interface ListConditionsRequest {
}

/** The characters' conditions. */
export interface ListConditionsResponse {
  /** One entry for each character that has any. */
  characters: Conditions[];
  /** The names of those characters, by id. */
  names: { [key: string]: string };
}

/** Looks through the packs. */
export interface ListEntries {
  /** Only this section. */
  kind: EntryKind;
  /** Only entries whose name holds this. */
  search: string;
  /** The `next_page_token` of the page before. */
  pageToken: string;
  /** Leaves out the bodies and the summaries, so that a page holds more. */
  brief: boolean;
  /** A character whom the seat may act for. The entries then have `unaffordable` and `refundable_item`. */
  character: string;
}

/** Asks for the odds of a plain check of each of a character's traits. */
export interface ListOdds {
  /** Who would roll. */
  character: string;
}

/** Lists tables. */
export interface ListTablesRequest {
  /** The `next_page_token` of the page before. */
  pageToken: string;
  /** The admin key, or a tenant's. A bearer token does as well. */
  adminKey: string;
}

/** A page of tables. */
export interface ListTablesResponse {
  /** Up to 100, by id. */
  tables: TableSummary[];
  /** Where the next page starts. Empty after the last. */
  nextPageToken: string;
}

/** Lists the tenants. */
export interface ListTenantsRequest {
  /** The admin key. A bearer token does as well. */
  adminKey: string;
}

/** The tenants. */
export interface ListTenantsResponse {
  /** All of them. */
  tenants: Tenant[];
}

/** Asks what can be undone and redone. GM only. */
export interface ListUndo {
}

/** Where an entry belongs. A pack writes these fields beside the entry's name. */
export interface Listing {
  /** The heading that it stands under, such as "Pistols" or a tradition of magic. */
  group: string;
  /** The eras that have it. All if left out. */
  eras: Era[];
  /** The extensions that have it. If any are given, a table needs one of them. */
  extensions: Extension[];
  /** Any other words to find it by. */
  tags: string[];
}

/** Loads one part of a campaign's file. The first goes into a table that has just been made, and the others follow in order. */
export interface LoadCampaignRequest {
  /** The part. */
  part: string;
}

/** A part is loaded. */
export interface LoadCampaignResponse {
}

/** Loads a pack, in place of one with the same id. A result table, as CSV or as a Foundry RollTable, becomes a pack of its own. */
export interface LoadPack {
  /** The pack as TOML or JSON, or the result table. */
  text: string;
  /** That as a file of up to 16 MiB, in place of the text. */
  file: string;
  /** What the file is called. A result table that has no name is named after it. */
  fileName: string;
  /** For a result table: its name. */
  name: string;
  /** For a result table: what to roll. If left out, it is what the file says, or else what fits the rows. */
  formula: string;
  /** For a result table: the id or name of a table of the game's own whose place it takes, such as `fear`. */
  replaces: string;
}

/** The spells and the rites of Phase Six. A spell that a character knows is named by its id or its name. */
export interface MagicCommand {
  /** Spends spell points on a spell. */
  learn?: LearnSpell;
  /** Spends spell points on a template for a learned spell. */
  modify?: ModifySpell;
  /** Forgets a spell, and gives its points back. */
  forget?: ForgetSpell;
  /** Casts a spell, or binds it in an item. */
  cast?: CastSpell;
  /** Ends a spell that lasts. */
  dismiss?: DismissSpell;
  /** Moves a spell that lasts to other targets. */
  redirect?: RedirectSpell;
  /** Challenges someone to a magical duel. */
  duel?: Challenge;
  /** Fights a duel for a spell that someone else keeps up. */
  takeOver?: TakeOverSpell;
  /** Sets off the spell in an artifact. */
  useArtifact?: UseArtifact;
  /** Lets arcana flow into an item. */
  store?: StoreArcana;
  /** Takes arcana out of a store. */
  draw?: DrawArcana;
  /** Prays, blesses, consecrates or holds a service. */
  rite?: Rite;
}

/** The place of a fight: the record `map`, which everyone sees. While it has hidden zones, the GM has the whole of it as `map/gm`. One with no zones removes it. */
export interface Map {
  /** Its zones. */
  zones: Zone[];
  /** The ways between them. Where there is none, there is a wall. */
  borders: Border[];
  /** In `combat.set-map`: a zone to put the party in. */
  partyZone: string;
}

/** Something fitted to a weapon. Each number adds to the weapon's. */
export interface Modification {
  /** Its name. */
  name: string;
  /** What there is to know about it. */
  text: string;
  /** The pack entry that it is a copy of, by id or name. */
  entry: string;
  /** What it costs. */
  price: number;
  /** Added to the damage potential. */
  damagePotential: number;
  /** Added to the piercing. */
  piercing: number;
  /** Added to the wounds for each hit. */
  wounds: number;
  /** Added to the bonus wounds. */
  bonusWounds: number;
  /** Added to the range. */
  range: number;
  /** Added to the capacity. */
  capacity: number;
  /** Added to the actions for reloading. */
  reloadActions: number;
  /** Added to the actions for readying. */
  readyActions: number;
  /** Added to the recoil compensation. */
  recoilCompensation: number;
  /** Added to the accuracy. */
  accuracy: number;
  /** Added to the concealment. */
  concealment: number;
  /** Added to the conditions. */
  conditions: { [key: string]: number };
  /** Added to the threshold of critical hits. */
  critical: number;
  /** The rules that it adds to the weapon. */
  rules: Rule[];
  /** Tags that rules can test, such as `silver`. */
  is: string[];
}

/** One reason why a roll is what it is. */
export interface Modifier {
  /** The reason, for programs. */
  key: string;
  /** The reason, in the table's language. */
  label: string;
  /** The dice that it adds. */
  dice: number;
  /** What it adds to the minimum roll. */
  minimum: number;
  /** What it adds to the total. */
  total: number;
  /** What it adds to the critical threshold. */
  critical: number;
}

/** Adds a template to a learned spell. */
export interface ModifySpell {
  /** Whose spell it is. */
  character: string;
  /** The spell. */
  spell: string;
  /** The spell template, by id or name. */
  template: string;
}

/** Fits a modification to a weapon, or takes one off. */
export interface ModifyWeapon {
  /** Whose weapon it is. */
  character: string;
  /** The weapon's id or name. */
  weapon: string;
  /** What to fit. */
  modification?: Modification;
  /** Or the name of one to take off. */
  remove: string;
  /** Pays its price. */
  buy: boolean;
}

/** Moves. */
export interface Move {
  /** Who moves. */
  character: string;
  /** How. */
  movement: Movement;
  /** How far, in metres. If left out, as far as they can. */
  distance: number;
  /** If not simply on one's turn. */
  manner: Manner;
  /** In Year Zero: the next zone to move into. A driver or a rider may name one that is farther, and rolls for it. */
  zone: string;
  /** In Year Zero: whom to move up to. With neither, it is a move out to Short range. */
  engage: string;
  /** In Year Zero: the zones that a pilot climbs, or with a minus sign descends. */
  climb: number;
  /** In Year Zero: whether it is pitch dark, where there is no map to say so. */
  dark: boolean;
}

/** Moves a clock by hand, which starts it if it waits. */
export interface MoveClock {
  /** Its id or name. */
  clock: string;
  /** How many steps pass, or with a minus sign are taken back. 1 if left out. */
  steps: number;
}

/** A difficulty that a book names. */
export interface NamedDifficulty {
  /** What `difficulty_name` takes. */
  key: string;
  /** Its name in the table's language. */
  label: string;
  /** What it is as a `difficulty`. */
  value: number;
}

/** A character's Will: the record `nerve/<character id>`. */
export interface Nerve {
  /** The character's id. */
  character: string;
  /** Their Will and traits. */
  traits?: WillTraits;
  /** The quirks and disadvantages that frights have left. */
  acquired: AcquiredTrait[];
}

/** Ends an act of a Flick, and begins the next. */
export interface NextAct {
  /** Who furthered their agenda, and gets a Survival Point. */
  characters: string[];
  /** The new agendas, by character. */
  agendas: { [key: string]: string };
}

/** Ends a turn. */
export interface NextTurn {
  /** The `turn` of the initiative record, so that a second click skips nobody. */
  turn: string;
  /** Also ends the turns that follow, for as long as they are those of helpless NPCs. */
  passHelpless: boolean;
}

/** A note or a handout: the record `note/<id>`. */
export interface Note {
  /** Its id. */
  id: string;
  /** Its title. */
  name: string;
  /** Its text, in Markdown. */
  text: string;
  /** The id of its picture, if it has one. In a pack, a name under `pictures`. */
  picture: string;
  /** The id of the seat of the player who wrote it. Empty for one of the GM's. */
  author: string;
  /** Who may read it. */
  readers?: Audience;
  /** Its text, ready to be drawn. */
  formatted: TextNode[];
  /** The version of the table at which it was first written. */
  written: number;
}

/** The exact chances of a roll, each from 0 to 1. */
export interface Odds {
  /** The id of the character who rolls, if any. */
  character: string;
  /** What is rolled, in the table's language. */
  label: string;
  /** Where the pool and the target come from. */
  modifiers: Modifier[];
  /** The chance of each number of successes, or for a formula and a Will roll of each total, in rising order. */
  distribution: Chance[];
  /** The mean of that distribution. */
  mean: number;
  /** For a check: the chance that it succeeds. */
  success?: number;
  /** For a check: the chance that it calls for a panic roll. */
  panic?: number;
  /** The odds with each option that can be paid for, by its key. Before the throw, a die is always added, and a reroll or a push is taken if the throw fails. */
  options: { [key: string]: Odds };
  /** For a group: the odds of each member. */
  members: Odds[];
  /** Whether an opponent's dice have been left out, because the seat may not see their sheet. */
  opposed: boolean;
  /** As in an OddsList. Empty within `options` and `members`. */
  restsOn: string[];
}

/** The chances of a character's checks. */
export interface OddsList {
  /** The chance of success, by the key of each trait that can be rolled now. */
  success: { [key: string]: number };
  /** The ids of the records that this rests on. One that ends in `/` stands for all that begin so. A client need not ask again until a commit changes or removes one of them. If it is empty, ask again after every action. */
  restsOn: string[];
}

/** Offers help with another character's next roll. */
export interface OfferHelp {
  /** Who helps. */
  character: string;
  /** Whom they help. If left out, the offer is withdrawn. */
  target: string;
}

/** What the players see of an open clock: the record `open-countdown/<id>`. */
export interface OpenCountdown {
  /** Its id. */
  id: string;
  /** Its name. */
  name: string;
  /** How many steps it has. */
  steps: number;
  /** How many of them have passed. */
  passed: number;
}

/** Sets a table that has no characters up for its game's one-shot. */
export interface OpenOneShot {
  /** Also begins its first act, if it is played in acts. */
  begin: boolean;
}

/** A check that its owner may still change: the record `roll/<character id>/<roll id>`. Nothing waits for it. */
export interface OpenRoll {
  /** The roll as it stands. */
  roll?: Roll;
  /** What can be spent on it. */
  options: Choice[];
  /** Who may see its dice. */
  veil?: Veil;
  /** The version of the table at which it was last thrown. */
  version: number;
  /** For a pool with no character: the id of the seat that rolled it. */
  seat: string;
}

/** Opens a scene. */
export interface OpenScene {
  /** Its id or title. */
  scene: string;
}

/** Takes up an overwatch position. To fire, attack with the manner `reaction`. */
export interface Overwatch {
  /** Who watches. */
  character: string;
  /** In which direction. */
  text: string;
  /** Breaks it off instead. */
  release: boolean;
}

/** A content pack that a table has loaded: the record `pack/<id>`, which is the GM's. */
export interface Pack {
  /** Its id. If left out, it is made from the name. */
  id: string;
  /** Its name. */
  name: string;
  /** What it is about. */
  text: string;
  /** Who made it. */
  credit: string;
  /** The terms under which it may be used. */
  licence: string;
  /** The game that it is for. If left out, Phase Six, or any game for a pack of nothing but result tables. */
  game: Game;
  /** The version of the table at which it was loaded. A later pack's entry goes before an earlier one's. */
  loaded: number;
  /** For classic Phase Six: the attributes that skills rest on, in place of those that they would. */
  pairs: SkillPair[];
  /** House rules, which every character has while the pack is loaded. */
  rules: Rule[];
  /** The ids of the pictures that its entries and characters have. */
  pictureIds: string[];
}

/** A condition that a pack has brought to the table. */
export interface PackCondition {
  /** The id of its pack. Empty once that has been removed. */
  pack: string;
  /** What it does. */
  entry?: ConditionEntry;
}

/** One entry of a pack. A table keeps it as `shelf/<pack id>/<kind>/<id>`, which no snapshot holds. */
export interface PackEntry {
  /** The id of its pack. */
  pack: string;
  /** Its id within its pack and kind. */
  id: string;
  /** Its section. */
  kind: EntryKind;
  /** Its name. */
  name: string;
  /** A weapon, armour or another item. */
  item?: Item;
  /** A modification. */
  modification?: Modification;
  /** A quirk. */
  quirk?: Quirk;
  /** A foe. */
  foe?: Foe;
  /** A result table. */
  table?: ResultTable;
  /** A character template. */
  template?: Template;
  /** A spell. */
  spell?: Spell;
  /** A spell template. */
  spellTemplate?: SpellTemplate;
  /** A vehicle or a mount. */
  vehicle?: Vehicle;
  /** A condition. */
  condition?: ConditionEntry;
  /** A specialty. */
  specialty?: SpecialtyEntry;
  /** An archetype. */
  archetype?: ArchetypeEntry;
  /** A scene. */
  scene?: AdventureScene;
  /** Where it belongs. */
  listing?: Listing;
  /** In a list: its values in a line, in the table's language. */
  summary: string;
  /** In a list: whether the table's era or extensions rule it out. */
  unavailable: boolean;
  /** In a list: what its rules do, in the table's language. */
  about: string;
  /** For a template, a spell or a spell template: the points that it costs at this table. Below 0, it gives points. */
  points?: number;
  /** For a template: the reputation that it costs once a character is finished. Left out if it cannot be taken then. */
  reputation?: number;
  /** In a list for a character: whether it costs more money or points than they have. */
  unaffordable: boolean;
  /** In a list for a character: the id of their latest copy of it, if the seat may give that back for its price. */
  refundableItem: string;
}

/** Tells every seat that `pack.list` has entries of a pack for it: the record `pack-notice/<id>`. A pack that has only the GM's kinds of entry has none. */
export interface PackNotice {
  /** The version of the table at which the pack was loaded. */
  loaded: number;
}

/** What the loaded packs add to the rules of the whole table: the record `pack-rules`, which is the GM's. */
export interface PackRules {
  /** The packs that have house rules, each with only its id, its name and those. */
  houseRules: Pack[];
  /** The conditions by their keys. One stays when its pack is removed, since someone may have it. */
  conditions: { [key: string]: PackCondition };
}

/** Replaces hexes of the travel map. */
export interface PaintHexes {
  /** The hexes as they are to be. */
  hexes: Hex[];
}

/** Whether someone has asked to stop and talk: the record `pause`. It refuses no command. */
export interface Pause {
  /** Whether the game is paused. */
  paused: boolean;
}

/** Asks for a pause, or ends it. */
export interface PauseTableRequest {
  /** Ends the pause instead. */
  resume: boolean;
}

/** Moves money. */
export interface Pay {
  /** Who pays. If left out, the money comes from the GM. */
  character: string;
  /** How much. */
  amount: number;
  /** Who gets it. If left out, it is spent. */
  target: string;
}

/** A character's personality traits. On input, what is left out stays. */
export interface Personality {
  /** What they are after. Secret. */
  agenda?: string;
  /** What they hide. Secret. */
  darkSecret?: string;
  /** What gets them into trouble. */
  weakness?: string;
  /** Whom they are closest to. */
  buddy?: string;
  /** The thing that they always carry. */
  signatureItem?: string;
}

/** The options of a Phase Six attack. */
export interface PhaseSixAttack {
  /** One of the weapon's modes. If left out, its usual one. */
  mode: AttackMode;
  /** Metres to the target. If left out, it is in range. */
  distance: number;
  /** The target's cover against this attack: 4, 5 or 6. */
  cover: number;
  /** Added to the minimum roll. */
  difficulty: number;
  /** Makes it a special attack. */
  special: SpecialAttack;
  /** Makes it a massive attack, with this many further actions. */
  massive: number;
  /** Whether the target is asleep. GM only. */
  asleep: boolean;
}

/** Builds a Phase Six character from templates. */
export interface PhaseSixCharacter {
  /** Their lineage, by id or name. A human if left out. */
  lineage: string;
  /** The templates to begin with, by id or name. */
  templates: string[];
  /** Finishes them at once, as `character.finish` does. */
  finished: boolean;
}

/** The options of a Phase Six check. */
export interface PhaseSixCheck {
  /** Replaces the character's minimum roll, which is 5 for a bare pool. */
  minimum?: number;
}

/** How a Phase Six check is read. */
export interface PhaseSixRoll {
  /** The dice before any were added. It may be 0 or less. */
  pool: number;
  /** What a die must reach. */
  minimum: number;
  /** Whether sixes are rolled on. */
  exploding: boolean;
  /** Whether 11, 17, 23 and so on each give one more success. */
  criticalSuccesses: boolean;
  /** Whether a destiny die bought this throw, so that every die of it succeeds on 4+. */
  destined: boolean;
  /** Whether its successes are hits. */
  hitRoll: boolean;
  /** The total from which a hit is critical, or 0 if none can be. */
  criticalFrom: number;
  /** Whether a die that shows a 1 is thrown once more. */
  rerollOnes: boolean;
}

/** The options of Phase Six. */
export interface PhaseSixSettings {
  /** Revised at first. Fixed once the table has characters. */
  edition: Edition;
  /** Dread at first. Fixed once the table has characters. */
  horror: HorrorModel;
  /** Printed at first. */
  dreadTable: DreadTable;
  /** The maximum stress of new characters under ticks. 8 at first. */
  ticksMaxStress?: number;
  /** Whether an Apprehension check before round 1 gives an action to react with. Off at first. */
  quickReaction?: boolean;
  /** Whether a foe on a short sheet dies at 0 health, in place of Dying. Off at first. */
  foesDieOutright?: boolean;
  /** The era whose templates and gear can be had. Any at first. */
  era: Era;
  /** The money of a character who is built from templates. 1,000 at first. */
  startingCapital?: number;
  /** Whether there is magic. Off at first. */
  magic?: boolean;
  /** How strong magic is where the group is, in the revised edition. 3 at first. */
  magicLevel?: number;
  /** Whether gods answer rites, in the revised edition. Off at first. */
  pantheon?: boolean;
  /** How near the gods are where the group is. 3 at first. */
  faithLevel?: number;
  /** Whether a shot past a weapon's range is harder, and impossible past twice that. On if left out. */
  rangeRule?: boolean;
}

/** How a character stands in a Phase Six fight. */
export interface PhaseSixStance {
  /** The units that are left in the protection pool. */
  protection: Protection[];
  /** The units that were spent in this fight. */
  spent: Protection[];
  /** What aiming takes off the next attack's critical threshold. */
  aim: number;
  /** What a precise attack takes off the next attack's minimum roll. */
  precision: number;
  /** The id of the weapon that is braced, if any. */
  braced: string;
  /** Whether the shield is raised. */
  shieldBlock: boolean;
  /** The shots in a row so far. */
  shots: number;
  /** The round of those shots. */
  shotsRound: number;
  /** The actions that were stolen from the next turn. */
  stolen: number;
  /** The id of the weapon that is firing on full auto, if any. */
  fullAuto: string;
  /** A deed that takes more actions than there were, if one is under way. */
  unfinished: string;
  /** The actions that have gone into it. */
  progress: number;
  /** The round in which the shield was raised. It covers from the next. */
  shieldRound: number;
}

/** That a table has a picture: the record `picture/<id>`. The seats that see this record can fetch it. */
export interface Picture {
  /** Its id. */
  id: string;
  /** The size of its file, in bytes. */
  size: number;
  /** The id of the seat of the player who brought it. Empty for one of the GM's. */
  owner: string;
}

/** Puts characters somewhere, at no cost. */
export interface Place {
  /** Who. */
  characters: string[];
  /** In which zone. If left out, they stay in theirs. */
  zone: string;
  /** Whom they are engaged with, if anyone. */
  engage: string;
}

/** Picks a task. */
export interface PlanShift {
  /** The traveller. */
  character: string;
  /** The task, or marching and keeping watch. */
  tasks: ShiftTask[];
  /** Whether it takes the place of what they had picked. */
  replace: boolean;
}

/** Plays a shift. */
export interface PlayShift {
  /** The journey's `shift`, so that a second click plays no other. */
  shift: number;
  /** Whether the weather stays as it is, with no roll. */
  keepWeather: boolean;
  /** Whether something dramatic happened, so that nobody rests or sleeps. */
  interrupted: boolean;
  /** Whether the place is safe, so that resting or sleeping ends all stress. */
  safe: boolean;
}

/** A poison. */
export interface Poison {
  /** What it does. */
  kind: PoisonKind;
  /** Its dice: 3 is weak, 6 strong, and 9 or more extreme. */
  toxicity: number;
}

/** Where a character is: the record `position/<character id>`. */
export interface Position {
  /** The character's id. */
  character: string;
  /** Their zone, if they are on the map. */
  zone: string;
  /** The ids of those whom they have engaged. A pair is listed on one side only. */
  engaged: string[];
  /** The id of the vehicle or the mount that they are in or on, if any. */
  aboard: string;
  /** Whether they have its wheel or its reins. */
  drives: boolean;
  /** For a vehicle: whether its engine runs. */
  running: boolean;
  /** For a vehicle or a mount: the hex in which a journey went on without it. */
  leftAt?: Spot;
}

/** Going without, from now on. A journey keeps count by itself. */
export interface Privation {
  /** They have nothing to eat. */
  food: boolean;
  /** They do not sleep. */
  sleep: boolean;
}

/** What a program's token may do: the record `token/<id>`. The GM and the seats that it names see it. */
export interface ProgramToken {
  /** The token's id, which is no secret. */
  id: string;
  /** What the program is called. */
  name: string;
  /** The ids of the seats that it may act for. With none, it sees what a spectator sees. */
  seats: string[];
  /** Whether it only reads. */
  readOnly: boolean;
  /** When it stops working, if it does. */
  expires?: string;
}

/** A question that an action waits for: the record `prompt/<character id>/<prompt id>`. */
export interface Prompt {
  /** The prompt's id. */
  id: string;
  /** What sort of question it is, such as `spend` or `quirk`. */
  kind: string;
  /** The id of the character whose choice it is. */
  character: string;
  /** The question, in the table's language. */
  text: string;
  /** The answers on offer. */
  options: Choice[];
  /** The key of the option to take when in doubt. */
  defaultOption: string;
  /** The id of the seat that may answer besides the GM, if any. */
  seat: string;
  /** The number of the action that waits. */
  action: number;
  /** The id of the roll that it is about, if any. */
  roll: string;
}

/** The questions that the server asks. */
export interface PromptCommand {
  /** Answers a prompt, and lets its action go on. */
  answer?: Answer;
  /** Says how a character answers from now on without being asked. */
  setOrders?: SetOrders;
}

/** A kind of prompt that a standing order can answer. */
export interface PromptKind {
  /** Its key in the `answers` of `prompt.set-orders`. */
  key: string;
  /** What it asks, in the table's language. */
  label: string;
  /** The answers that an order can give. */
  options: Choice[];
}

/** What may become of one character. A chance that the game or the encounter has no use for is left out. */
export interface Prospects {
  /** Their name. */
  name: string;
  /** Whether they are in the party. */
  inParty: boolean;
  /** That they are helpless at some point. */
  down?: Estimate;
  /** That they are at some point dying, have a lethal injury, or die outright. */
  dying?: Estimate;
  /** That they are dead when the fight ends. */
  dead?: Estimate;
  /** In Phase Six: that they are overcome by dread, or get a tick. */
  dread?: Estimate;
  /** In Year Zero: that a panic roll of theirs comes to 7 or more. */
  panic?: Estimate;
  /** That they fail a fright check. */
  fright?: Estimate;
}

/** What a party has in common. On input, what is left out stays. */
export interface Provisions {
  /** Daily rations that are ready to eat. */
  rations?: number;
  /** Rations of raw plants. */
  rawPlants?: number;
  /** Rations of raw meat and fish. */
  rawMeat?: number;
  /** Daily rations of water. */
  drinkingWater?: number;
  /** Litres of spare fuel. */
  fuel?: number;
}

/** The public events of one commit. */
export interface PublicCommit {
  /** The table's id. */
  tableId: string;
  /** How many commits the table has had. */
  version: number;
  /** What happened, in order. */
  events: Event[];
  /** The number of the action that it belongs to. */
  action: number;
  /** The number of the action that it took back, if any. */
  undoes: number;
  /** The number of the undone action that it restored, if any. */
  redoes: number;
}

/** A lasting mark of horror: a quirk, or a tick. */
export interface Quirk {
  /** Its name. */
  name: string;
  /** What it means in play. */
  text: string;
  /** What it adds to traits, by their keys. */
  modifiers: { [key: string]: number };
  /** The pack entry that it is a copy of, by id or name. */
  entry: string;
  /** The knowledge that it brings. */
  knowledge: Knowledge[];
  /** The rules that its bearer has. */
  rules: Rule[];
  /** Tags that rules can test, such as `silver`. */
  is: string[];
  /** What it does in play, in the table's language. */
  about: string;
}

/** Takes a weapon or a shield in hand, pulls a stuck weapon free, or puts on armour. */
export interface Ready {
  /** Who does it. */
  character: string;
  /** The item's id or name. */
  item: string;
  /** Puts it away or takes it off instead. */
  stow: boolean;
  /** Takes it as a second weapon, in place of changing weapons. */
  offHand: boolean;
  /** If not simply on one's turn. */
  manner: Manner;
}

/** An encounter that can be sent as it is. */
export interface ReadyHorror {
  /** What to write on its button. */
  label: string;
  /** The data of `horror.confront`. */
  confront?: Confront;
  /** How bad it is, as the game's book writes that: `1/2`, `3` or `-5`. Given by `game.get`. */
  rating: string;
}

/** One piece of a table's state. A table is a map from ids, such as `clock` or `sheet/<character id>`, to records. */
export interface Record {
  /** Who may see it. */
  audience?: Audience;
  /** One of the messages whose comment names a record's id. */
  body?: Body;
}

/** Asks for a new link to a GM's seat. */
export interface RecoverTableRequest {
  /** The table's id. */
  tableId: string;
  /** The id or name of the seat. If left out, the one who has been GM longest. */
  seat: string;
  /** The admin key, or that of the tenant who made the table. A bearer token does as well. */
  adminKey: string;
}

/** A GM's new token. */
export interface RecoverTableResponse {
  /** The seat's id. */
  seatId: string;
  /** Its token. The server cannot show it again. */
  token: string;
}

/** Moves a spell to other targets. */
export interface RedirectSpell {
  /** Who keeps it up. */
  character: string;
  /** The active spell, by id or name. */
  activeSpell: string;
  /** All of its new targets. */
  targets: string[];
  /** Metres to the farthest of them. If left out, they are in range. */
  distance: number;
  /** If not simply on one's turn. */
  manner: Manner;
}

/** Takes back the latest undo. */
export interface Redo {
  /** The action that this undo took back, so that a second click restores no other. If left out, whichever it was. */
  action: number;
}

/** Reloads a weapon. */
export interface Reload {
  /** Who reloads. */
  character: string;
  /** The weapon's id or name. If left out, the one in hand. */
  weapon: string;
  /** If not simply on one's turn. */
  manner: Manner;
}

/** Takes a character off the table. */
export interface RemoveCharacter {
  /** Who to remove. */
  character: string;
}

/** Removes a clock. */
export interface RemoveClock {
  /** Its id or name. */
  clock: string;
}

/** Takes an entry out of the table's own pack. It is refused while another entry there names it. */
export interface RemoveEntry {
  /** Its section. */
  kind: EntryKind;
  /** Its id or name. */
  entry: string;
}

/** Takes an item off a sheet. */
export interface RemoveItem {
  /** Who loses it. */
  character: string;
  /** The item's id or name. */
  item: string;
  /** Gives its price back. For the GM, and for a character who is still being built. */
  refund: boolean;
}

/** Removes a note. The GM can also remove a player's that is shown to them. */
export interface RemoveNote {
  /** Its id or title. */
  note: string;
}

/** Removes a pack. What was copied from it stays on the sheets. */
export interface RemovePack {
  /** Its id or name. */
  pack: string;
}

/** Deletes the sender's table for good. */
export interface RemoveTableRequest {
}

/** The table is gone. */
export interface RemoveTableResponse {
}

/** Ends a webhook. */
export interface RemoveWebhookRequest {
  /** Its id or name. */
  webhookId: string;
}

/** A webhook that has ended. */
export interface RemoveWebhookResponse {
}

/** Gives the table another name. */
export interface RenameTableRequest {
  /** What its group calls it. */
  name: string;
}

/** Gives a seat a new token. */
export interface RenewSeatRequest {
  /** The seat's id or name. */
  seat: string;
  /** A claim from `seat.request`, whose token then opens the seat. The sender's own seat needs one, since the answer could be lost after the old token has ended. */
  claim: string;
}

/** A seat's new token. */
export interface RenewSeatResponse {
  /** The token, for the GM to pass on. Empty for a claim. */
  token: string;
}

/** Repairs gear, armour or a vehicle with a Crafting roll. */
export interface Repair {
  /** Who repairs it. */
  character: string;
  /** The item's id or name. */
  item: string;
  /** Whose item it is, if not their own. With no item, the vehicle to repair. */
  target: string;
  /** For a vehicle: `hull`, `armour` or the key of a condition. If left out, what keeps it from moving comes first. */
  part: string;
  /** Up to three who help. */
  helpers: string[];
}

/** Asks for a token that need not pass through anyone else's hands. */
export interface RequestSeatRequest {
  /** The table's id. */
  tableId: string;
}

/** A token that waits to be admitted. */
export interface RequestSeatResponse {
  /** For whoever asked to keep. */
  token: string;
  /** For the GM, who gives it to `seat.create`. */
  claim: string;
}

/** A rest. */
export interface Rest {
  /** Who rests. If left out, every living member of the party who is present. */
  characters: string[];
  /** How long it lasts. Phase Six: at least 6, and 6 if left out. Year Zero: a stretch if left out. */
  hours: number;
}

/** Stores one part of an export. The parts are sent in their order, and the table is there after the last. */
export interface RestoreTableRequest {
  /** The part. */
  part: string;
  /** Deletes the table that has this id, when the first part comes. */
  replace: boolean;
  /** Stores it under this id instead, as a copy whose seats have no links. */
  copyId: string;
  /** The admin key. A request over 64 KiB must have it as its bearer token. */
  adminKey: string;
}

/** A part is stored. */
export interface RestoreTableResponse {
  /** The table's id. */
  tableId: string;
}

/** A row of a result table. */
export interface ResultRow {
  /** The lowest total that gives it. It runs up to the next row, and the first and the last are open-ended. */
  from: number;
  /** What happens. */
  text: string;
  /** What the server applies. */
  effect?: Effect;
  /** In a table that the game itself rolls on: the name of a result that the game plays in its own way. */
  builtIn: string;
  /** A word by which programs know the row. */
  key: string;
}

/** A table to roll on. */
export interface ResultTable {
  /** Its name. */
  name: string;
  /** What it is for. */
  text: string;
  /** What to roll, such as `2d6`. */
  formula: string;
  /** Its rows, lowest first. */
  rows: ResultRow[];
}

/** Plays a round of the chase. */
export interface RevealManeuvers {
  /** The round that is meant, so that a second click plays no other. */
  round: number;
  /** The obstacle. If left out, it is rolled. */
  obstacle: Obstacle;
  /** Dice that the GM adds to the prey's maneuver, or takes away. */
  preyDice: number;
  /** The same for the pursuer. */
  pursuerDice: number;
}

/** Shows the players a hidden zone. */
export interface RevealZone {
  /** Its name. */
  zone: string;
}

/** Takes a seat away. */
export interface RevokeSeatRequest {
  /** The seat's id or name. */
  seat: string;
}

/** Revokes a tenant key. */
export interface RevokeTenantRequest {
  /** The tenant's id. */
  tenantId: string;
  /** The admin key. A bearer token does as well. */
  adminKey: string;
}

/** A revoked tenant. */
export interface RevokeTenantResponse {
  /** The tenant. */
  tenant?: Tenant;
}

/** Ends a program's token. */
export interface RevokeTokenRequest {
  /** Its id or name. */
  tokenId: string;
}

/** A token that has ended. */
export interface RevokeTokenResponse {
}

/** A rite. */
export interface Rite {
  /** The priest. */
  character: string;
  /** Its form. */
  form: RiteForm;
  /** The attribute or the skill that a quick prayer raises. */
  trait: string;
  /** The item that is blessed or consecrated. */
  item: string;
  /** Who is blessed, if it is no item. */
  target: string;
  /** What is asked for. */
  text: string;
  /** The grace that a lesser request or an invocation costs. GM only. If left out, the GM is asked. */
  cost: number;
  /** How many take part in a service. A lesser request or an invocation that gives this is made within one. */
  participants: number;
  /** Whether there are candles, clean cloths and the like. Without them the minimum roll is 5 higher. */
  ceremony: boolean;
  /** Whether a sacrifice is made: 3 lower. */
  sacrifice: boolean;
  /** Whether incense is burned: 2 lower. */
  incense: boolean;
  /** Whether it is Doldag, the holy day: 2 lower. */
  doldag: boolean;
  /** Whether it is sung: 5 lower, and a Performance roll comes first. */
  sung: boolean;
  /** How many further priests take part: each 1 lower. */
  priests: number;
  /** Whether what is asked goes against the god's virtues: 10 higher. */
  againstVirtues: boolean;
  /** Whether the priest's alignment is the opposite of the god's: 15 higher. */
  opposed: boolean;
  /** If not simply on one's turn. */
  manner: Manner;
  /** Whatever else the GM adds to the minimum roll. */
  difficulty: number;
}

/** A roll with every die and every reason. */
export interface Roll {
  /** The roll's id. */
  id: string;
  /** The id that it had before something was spent on it. */
  replaces: string;
  /** The id of the character who rolled, if any. */
  character: string;
  /** What was rolled, in the table's language. */
  label: string;
  /** What the roll was for. */
  remark: string;
  /** The dice, in the order in which they were rolled. */
  dice: Die[];
  /** Where the pool, the minimum roll and the total come from. */
  modifiers: Modifier[];
  /** The formula, if it is one. */
  formula: string;
  /** The total of a formula or of a roll that adds its dice. */
  total: number;
  /** The successes of a check. */
  successes: number;
  /** The successes that the check takes. */
  needed: number;
  /** Whether it has them. */
  success: boolean;
  /** How a Phase Six check is read. */
  phaseSix?: PhaseSixRoll;
  /** How a Year Zero roll is read. */
  yearZero?: YearZeroRoll;
  /** How a Will roll or a fright check is read. */
  fright?: FrightRoll;
  /** Which of its figures is the result. Rolls of release 0.1.0 do not say. */
  scoring: Scoring;
}

/** Rolls a check. */
export interface RollCheck {
  /** Who rolls. Leave it out for a bare pool or a group roll. */
  character: string;
  /** The attribute, skill or knowledge to roll, or `stress-test`. */
  trait: string;
  /** Dice to add, or to take away. Without a trait, this is the whole pool. */
  dice: number;
  /** Added to the minimum roll. */
  difficulty: number;
  /** The successes that it takes. 1 if left out. */
  needed: number;
  /** Makes it a group roll, in which everyone's successes are added up. The GM calls for it. */
  group?: Group;
  /** What the roll is for. */
  remark: string;
  /** The options of Phase Six. */
  phaseSix?: PhaseSixCheck;
  /** The options of Year Zero. */
  yearZero?: YearZeroCheck;
  /** Makes it a Will roll or a self-control roll, in any game. */
  fright?: WillRoll;
  /** Or a difficulty by its name in the game's book, such as `hard`. */
  difficultyName: string;
}

/** Rolls that are no part of a larger action. */
export interface RollCommand {
  /** Rolls a dice formula. */
  formula?: RollFormula;
  /** Rolls a check for a character, a group or a bare pool of dice. */
  check?: RollCheck;
  /** Spends a bonus die, a destiny die or a reroll on an open roll. */
  spend?: SpendOnRoll;
  /** Looks a character or a group over for conspicuous gear. */
  concealment?: RollConcealment;
  /** Rolls on a result table from a pack, and applies the row. GM only. */
  table?: RollTable;
  /** Makes a supply roll. */
  supply?: RollSupply;
  /** Offers help with another character's next roll. */
  help?: OfferHelp;
}

/** Rolls Perception plus the highest concealment among the gear of those watched. */
export interface RollConcealment {
  /** Who watches. */
  character: string;
  /** Who is watched. If left out, every other member of the party who is present. */
  watched: string[];
  /** Added to the minimum roll. */
  difficulty: number;
}

/** Rolls a dice formula. */
export interface RollFormula {
  /** Such as `2d6+1` or `4d6kh3 # a remark`. */
  formula: string;
  /** Who rolls, if it is a character. */
  character: string;
}

/** Calls for a panic roll. */
export interface RollPanic {
  /** Who rolls. */
  character: string;
}

/** Makes a supply roll. */
export interface RollSupply {
  /** Whose supply it is. */
  character: string;
  /** The consumable's id or name. */
  item: string;
}

/** Rolls on a result table. */
export interface RollTable {
  /** The table's id or name. */
  table: string;
  /** Whom the row's effect is for, if anyone. */
  character: string;
  /** Added to the total. */
  modifier: number;
}

/** What a foe, an item, a condition or the like does. With `on` it fires an effect, and without it is passive. */
export interface Rule {
  /** What the log and the page call it. If left out, the name of what it belongs to. */
  name: string;
  /** When it fires. */
  on: Trigger;
  /** With `time`: how often. */
  every?: Span;
  /** Facts that must all hold, such as `other:werewolf`. Each starts with `self:`, `other:`, `source:`, `roll:` or `scene:`. */
  when: string[];
  /** Facts of which none may hold. */
  unless: string[];
  /** A yes-or-no question to the GM before it fires. */
  ask: string;
  /** How often it may fire. */
  once: Period;
  /** What it does when it fires. */
  effect?: Effect;
  /** What it adds to traits, by their keys. */
  modifiers: { [key: string]: number };
  /** The dice that it adds to rolls. */
  dice: number;
  /** What it adds to the minimum roll. */
  minimumRoll: number;
  /** What it adds to an attack's piercing. */
  piercing: number;
  /** What it adds to the threshold of critical hits. */
  critical: number;
  /** Whether those four are for attacks on its bearer, and not for the bearer's own rolls. */
  incoming: boolean;
  /** Whether its numbers count once for each level of its condition. */
  perLevel: boolean;
  /** The percent of wounds that its bearer takes. */
  takes?: number;
  /** The percent of wounds that its bearer deals. */
  deals?: number;
  /** The actions that its bearer cannot take, and the conditions that they cannot get. */
  forbids: string[];
  /** Whether dice that show a 1 are thrown once more. */
  rerollOnes: boolean;
  /** How many more times a roll can be pushed. */
  pushes: number;
  /** An attribute that a roll rests on where that gives more dice. */
  attribute: string;
  /** What it adds to the cost of actions. With `use`: to the one action that the ability costs. */
  cost: number;
  /** The percent of a hit roll's hits that its bearer scores, before a parry, cover and protection. */
  scores?: number;
}

/** When a rule with `once` last fired. */
export interface RuleUse {
  /** What `once` says. */
  period: Period;
  /** The id of the fight, if there was one. */
  fight: string;
  /** The number of the round or the day. */
  number: number;
}

/** Plays a typed line. */
export interface RunLine {
  /** Such as `check courage +1`, `push`, `check stealth as marta` or `2d6+1`, in any of the server's languages. */
  line: string;
  /** Who acts if the line names nobody. The seat's own character if left out. */
  character: string;
  /** Whom it is aimed at if the line names nobody, such as the tokens that a VTT's user has targeted. */
  targets: string[];
  /** Who hears a `say` that names nobody, as in `story.say`. */
  to: string[];
}

/** What makes an item holy. */
export interface Sanctity {
  /** Its level as a relic, from 1 to 6. That counts once it is consecrated. */
  relic: number;
  /** Whether it has been blessed. */
  blessed: boolean;
  /** Whether it has been consecrated. */
  consecrated: boolean;
  /** Whether its consecration gave it a life of its own. */
  ensouled: boolean;
}

/** Writes an entry into the table's own pack, whose id is `~own`. */
export interface SaveEntry {
  /** Its id. An entry of that kind and id is replaced. If left out, it is made from the name, and must be new to the pack. */
  id: string;
  /** The entry. */
  draft?: EntryDraft;
  /** A new portrait for a foe or picture for a scene: up to 4 MiB, as PNG, JPEG or WebP. */
  file: string;
  /** Its place among the pack's entries of its kind, from 1. If left out, where it was, or else the last. */
  position: number;
}

/** Says something to the table, or whispers it. It cannot be undone. */
export interface Say {
  /** What is said. It is plain text. */
  text: string;
  /** Makes it a whisper to these seats, to the players of these characters, or to `gm`. The GM hears a player's whisper only if it is to them. */
  to: string[];
  /** The character who speaks. The GM can name any that the players know of. */
  character: string;
  /** Or a name to speak under, such as "A voice". GM only. */
  name: string;
}

/** An encounter that a scene has a button for. */
export interface SceneHorror {
  /** What to write on its button. */
  label: string;
  /** The data of `horror.confront`. */
  confront?: Confront;
}

/** How far the adventure has come: the record `scenes`, which is the GM's. */
export interface SceneProgress {
  /** The scene that is being played, as `<pack id>:<id>`. */
  current: string;
  /** All that have been opened, written in the same way. */
  opened: string[];
}

/** What is true of the scene: the record `scene-tags`, which is the GM's. */
export interface SceneTags {
  /** Words such as `night`, in place of the earlier ones. A rule tests one as `scene:night`. */
  tags: string[];
}

/** A place at the table: the record `seat/<id>`. */
export interface Seat {
  /** The seat's id. */
  id: string;
  /** Who sits there. */
  name: string;
  /** What they may do. */
  role: Role;
}

/** A spell that was cast in secret and is kept up: the record `secret-spell/<character id>/<spell id>`. */
export interface SecretSpell {
  /** The id of the character who keeps it up. */
  character: string;
  /** The spell. */
  active?: ActiveSpell;
  /** Who may see it. */
  veil?: Veil;
  /** The version of the table at which the character took it up. */
  version: number;
}

/** What only a character's player and the GM know: the record `secrets/<character id>`. */
export interface Secrets {
  /** The character's id. */
  character: string;
  /** What they are after. */
  agenda: string;
  /** What they hide. */
  darkSecret: string;
  /** Their initiative card while cards are hidden, or 0. */
  card: number;
}

/** A promise that a seed has been chosen. */
export interface SeedHash {
  /** The seed's number, which is the table's only once. */
  seed: number;
  /** The SHA-256 of its 32 bytes, in hex. */
  hash: string;
  /** Who sees the dice that are drawn from it, and will be shown the seed. */
  audience?: Audience;
}

/** A seed that is no longer in use. */
export interface SeedReveal {
  /** The seed's number. */
  seed: number;
  /** Its 32 bytes, in hex. */
  secret: string;
  /** How many faces were drawn from it in all. */
  faces: number;
  /** Who may see it. */
  audience?: Audience;
}

/** The faces that one command has drawn from one seed. */
export interface SeedUse {
  /** The seed's number. */
  seed: number;
  /** How many faces had been drawn from it before. */
  first: number;
  /** How many this command drew. */
  count: number;
  /** The 32 bytes that stand for the request, in hex. */
  nonce: string;
  /** Who may see it. */
  audience?: Audience;
}

/** The hashes of the seeds that a seat rolls with this evening: the record `seeds/<seat id>`. */
export interface Seeds {
  /** The seat's id. */
  seat: string;
  /** One for each audience that its dice can have. */
  seeds: SeedHash[];
}

/** Gives, changes or ends a condition. */
export interface SetCondition {
  /** Whose condition it is. */
  character: string;
  /** Its key, such as `bleeding`. */
  condition: string;
  /** Its new level: 0 ends it, and 1 is assumed. */
  level?: number;
  /** Ends it when this much time has passed on the clock. */
  lasts?: Span;
  /** With level 0: the `number` of the one injury of that key that ends. If left out, all of them do. */
  number?: number;
}

/** Says where the party is headed. */
export interface SetCourse {
  /** The hexes to make for, one after the other. With none, the party is asked at each hex. */
  waypoints: Spot[];
  /** Whether those who march swim a river that has no ford. */
  swim: boolean;
}

/** Says what cover a character has until they move. */
export interface SetCover {
  /** Who has it. */
  character: string;
  /** In Phase Six 4, 5 or 6; in Year Zero an armour rating. 0 for none. */
  cover: number;
  /** Or what they are behind. */
  barrier: Barrier;
}

/** Replaces a character's standing orders. */
export interface SetOrders {
  /** Whose orders they are. */
  character: string;
  /** Whether prompts that `answers` does not cover take their default at once. */
  automatic: boolean;
  /** By kind of prompt: the key of an option, `default` or `ask`. An option that is not on offer gives the default. */
  answers: { [key: string]: string };
}

/** Changes personality traits. In a Flick, only the GM gives agendas. */
export interface SetPersonality {
  /** Whose they are. */
  character: string;
  /** The new traits. */
  personality?: Personality;
}

/** Gives a character a portrait. */
export interface SetPortrait {
  /** Whose it is. */
  character: string;
  /** A picture of up to 4 MiB, as PNG, JPEG or WebP. If left out, the portrait is taken away. */
  file: string;
}

/** Writes a quirk or a tick on a sheet. */
export interface SetQuirk {
  /** Whose it is. */
  character: string;
  /** The quirk or tick. */
  quirk?: Quirk;
  /** The name of one that it takes the place of. */
  replaces: string;
}

/** Makes the travel map, or changes its size. What is still on it stays. */
export interface SetTravelMap {
  /** Its columns, up to 30. */
  width: number;
  /** Its rows, up to 30. */
  height: number;
  /** The terrain of new hexes. Open if left out. */
  terrain: Terrain;
}

/** Overrides values on a sheet. */
export interface SetValues {
  /** Whose sheet it is. */
  character: string;
  /** New values as the sheet is to show them, by the key of a trait or a track. */
  values: { [key: string]: number };
  /** Knowledge to add or rewrite. An entry with no skill is struck off. */
  knowledge: Knowledge[];
}

/** Gives a character a Will, or changes what frights have done to them. What is left out stays. */
export interface SetWill {
  /** Whose it is. */
  character: string;
  /** Replaces their Will and all of its traits. */
  traits?: WillTraits;
  /** The fatigue that they have now lost. */
  fatigueLost?: number;
  /** The name of an acquired trait to strike off, which gives its points back. */
  acquired: string;
  /** Renames that trait instead. */
  renameTo: string;
}

/** How a table plays: the record `settings`. On input, what is left out keeps its value. */
export interface Settings {
  /** The game, fixed when the table is made. */
  game: Game;
  /** The language of narration and labels. English at first. */
  language: Language;
  /** Whether commands may bring their own `faces`. Off at first. */
  physicalDice?: boolean;
  /** The options of Phase Six. */
  phaseSix?: PhaseSixSettings;
  /** What money is called, such as "dollars". Nothing at first. */
  currency?: string;
  /** The options of Year Zero. */
  yearZero?: YearZeroSettings;
  /** The tag of a language that `language` has no value for. Each folder under `locales/` is one. */
  languageTag: string;
}

/** Something that follows a character and has no value, such as a rival. */
export interface Shadow {
  /** Its name. */
  name: string;
  /** What it means in play. */
  text: string;
}

/** One part of a value. */
export interface Share {
  /** Where it comes from, in the table's language. */
  label: string;
  /** What it adds. */
  value: number;
}

/** Hands over steps of a Supply rating. */
export interface ShareSupply {
  /** Who gives. */
  character: string;
  /** The consumable's id or name. */
  item: string;
  /** Who gets it. */
  target: string;
  /** How many steps. */
  amount: number;
}

/** The parts of a value, which add up to it. */
export interface Shares {
  /** The parts. */
  shares: Share[];
}

/** What a character can do: the record `sheet/<character id>`. */
export interface Sheet {
  /** The character's id. */
  character: string;
  /** The traits, by key. */
  traits: { [key: string]: Trait };
  /** Their quirks or ticks. */
  quirks: Quirk[];
  /** Anything else that belongs on the sheet. */
  notes: string;
  /** Whether it was made from a foe's short sheet. */
  short: boolean;
  /** What Year Zero adds. */
  yearZero?: YearZeroSheet;
  /** The spells and prayers that bear on them. */
  influences: Influence[];
  /** For a foe from a pack, the entry as the GM named it. */
  entry: string;
}

/** Where the values of a sheet come from. */
export interface SheetExplanation {
  /** By the key of each trait. */
  traits: { [key: string]: Shares };
}

/** Raises a shield to block with. */
export interface ShieldBlock {
  /** Who does it. */
  character: string;
  /** Lowers the shield instead, at no cost. */
  lower: boolean;
}

/** Shows a note to more seats, or hides it from all of them again. */
export interface ShowNote {
  /** Its id or title. */
  note: string;
  /** The seats, the characters whose players are meant, or `gm`. If left out, everyone. */
  to: string[];
  /** Hides it instead. */
  hide: boolean;
}

/** An encounter to play many times on copies of the characters: first the horrors, then the fight. It needs one of them. */
export interface Simulation {
  /** Who faces it. If left out, everyone on the side `party` who is present and awake. */
  party: string[];
  /** New foes to fight. If they are terrible to see, the party first faces them as a horror. */
  foes: AddFoes[];
  /** Characters at the table to fight. */
  enemies: string[];
  /** Horrors to face, one after the other and with no rest between them. */
  horrors: Confront[];
  /** How often to play it: 1,000 if left out, and 1,000,000 at most. */
  runs: number;
  /** The same seed gives the same forecast. If left out, the service picks one. */
  seed?: number;
  /** The rounds after which a fight counts as undecided: 30 if left out, and 100 at most. */
  maxRounds: number;
  /** Keeps player characters from pushing, and from spending dice and rerolls on a roll that has failed. */
  holdBack: boolean;
}

/** The two attributes whose mean a classic skill starts from. */
export interface SkillPair {
  /** The skill's key. */
  skill: string;
  /** The keys of two different attributes. */
  attributes: string[];
}

/** A whole table, as one seat may see it. */
export interface Snapshot {
  /** Where to resume after this snapshot. */
  cursor: string;
  /** How many commits the table has had. */
  version: number;
  /** The records, by id. */
  records: { [key: string]: Record };
}

/** Sneaks up on someone for an attack. */
export interface Sneak {
  /** Who sneaks. */
  character: string;
  /** On whom. */
  target: string;
  /** All the way to Engaged range. */
  close: boolean;
  /** Whether the target is looking out, which makes it an opposed roll. */
  watched: boolean;
  /** Dice to add, or to take away. */
  dice: number;
  /** What helps or hinders them. */
  stealth: StealthFactor[];
}

/** A length of time in the game. The parts add up. */
export interface Span {
  /** Minutes. */
  minutes: number;
  /** Hours. */
  hours: number;
  /** Days. */
  days: number;
  /** Seconds. */
  seconds: number;
}

/** A specialty on a sheet. */
export interface Specialty {
  /** Its key. */
  key: string;
  /** Its name in the table's language. */
  label: string;
  /** For Weapon Specialist, the weapon's type or `unarmed`. */
  weapon: string;
  /** For one from a pack: its rules. */
  rules: Rule[];
  /** Tags that rules can test, such as `silver`. */
  is: string[];
  /** What it does in play, in the table's language. */
  about: string;
}

/** A specialty that a pack adds. */
export interface SpecialtyEntry {
  /** Its name. */
  name: string;
  /** What it is about. */
  text: string;
  /** The rules that its bearer has. */
  rules: Rule[];
  /** Tags that its bearer has. */
  is: string[];
}

/** A spell. One that has been learned has its templates added in. */
export interface Spell {
  /** Its id, given by the server. */
  id: string;
  /** Its name. */
  name: string;
  /** What it does. */
  text: string;
  /** The spell points that it costs. */
  points: number;
  /** The arcana that casting it costs. */
  arcana: number;
  /** Its power before the successes are added. 1 if left out. */
  power?: number;
  /** Its range in metres. 0 is the caster, or a touch. */
  range: number;
  /** The actions that casting it takes. 1 if left out. */
  actions: number;
  /** Its school. */
  school: School;
  /** Its element, such as fire. */
  element: string;
  /** The shape of its area, if it has one. Then it reaches all who are named as being inside. */
  shape: string;
  /** How many targets it has. 1 if left out. */
  targets: number;
  /** How long it lasts, if it is not over at once. */
  duration?: SpellDuration;
  /** Whether its caster must concentrate on it. */
  concentration: boolean;
  /** What the server applies. With none, the GM applies the text. */
  effect?: SpellEffect;
  /** The names of the spell templates that were added to it. */
  templates: string[];
  /** Its values in a line, in the table's language. Given by the server. */
  summary: string;
  /** The id of the pack entry that it is a copy of. Given by the server. */
  entry: string;
  /** Whether a player wrote a harmful effect for it that no pack has. Given by the server. A player cannot then set it off from an artifact against another's character. */
  playerWritten: boolean;
  /** Those with `use` fire for each target. The targets have the others while the spell lasts. */
  rules: Rule[];
  /** Tags that rules can test, such as `silver`. */
  is: string[];
  /** What it does in play, in the table's language. */
  about: string;
}

/** How long a spell lasts. With no amount it lasts until it is ended. */
export interface SpellDuration {
  /** A number, or a formula that may use `@power` and `@magicLevel`. */
  amount: string;
  /** What the amount counts. */
  unit: TimeUnit;
  /** Or the duration in words, for the GM to keep track of. */
  text: string;
}

/** What the server applies to each target. Each amount is a number, or a formula that may use `@power` and `@magicLevel`. */
export interface SpellEffect {
  /** Hits, which cover and protection work against. */
  hits: string;
  /** The protection that the hits get past. */
  piercing: number;
  /** Wounds that nothing prevents. */
  wounds: string;
  /** Wounds that heal. */
  heals: string;
  /** Boosts. */
  boosts: string;
  /** Stress, or with a minus sign relief. */
  stress: string;
  /** The levels of conditions that it adds. They end with a spell that lasts. */
  conditions: { [key: string]: string };
  /** The conditions that it ends. */
  cures: string[];
  /** What it adds to traits while it lasts, by their keys. */
  modifiers: { [key: string]: string };
}

/** Something that is added to a learned spell. Each number adds to the spell's. */
export interface SpellTemplate {
  /** Its name. */
  name: string;
  /** What it does. */
  text: string;
  /** The spell points that it costs. */
  points: number;
  /** Its cost in the classic edition, if that differs. */
  classicPoints?: number;
  /** Added to the power. */
  power: number;
  /** Added to the arcana, which stay at least 1. */
  arcana: number;
  /** Added to the range. */
  range: number;
  /** Added to the actions, which stay at least 1. */
  actions: number;
  /** Added to the targets. */
  targets: number;
  /** Whether it doubles the duration. */
  doublesDuration: boolean;
  /** The spell's new element. */
  element: string;
  /** The spell's new shape. */
  shape: string;
  /** The spell's new school. */
  school: School;
}

/** A character's spells: the record `spells/<character id>`. */
export interface Spellbook {
  /** The character's id. */
  character: string;
  /** The spells that they know. */
  spells: Spell[];
  /** The spells that they keep up, but for those that are a `SecretSpell`. */
  active: ActiveSpell[];
}

/** Changes an open roll. */
export interface SpendOnRoll {
  /** The roll's id. Each change gives the roll a new id, so a second click is refused. */
  roll: string;
  /** The key of one of the roll's options, such as `bonus-die`, `reroll` or `push`. */
  option: string;
}

/** A place on the travel map. Even rows lie half a hex further east. */
export interface Spot {
  /** Its column, from 1 in the west. */
  x: number;
  /** Its row, from 1 in the north. */
  y: number;
}

/** Springs the camp's mishap. */
export interface SpringMishap {
}

/** How a character stands in a fight: the record `stance/<character id>`. */
export interface Stance {
  /** The character's id. */
  character: string;
  /** The cover that their position gives, or 0. */
  cover: number;
  /** What Phase Six keeps track of. */
  phaseSix?: PhaseSixStance;
  /** What Year Zero keeps track of. */
  yearZero?: YearZeroStance;
}

/** How a character answers without being asked: the record `orders/<character id>`. */
export interface StandingOrders {
  /** The character's id. */
  character: string;
  /** Whether prompts that `answers` does not cover take their default at once. */
  automatic: boolean;
  /** By kind of prompt: the key of an option, `default` or `ask`. */
  answers: { [key: string]: string };
}

/** Begins a chase. Those who are in a fight leave it. */
export interface StartChase {
  /** Who flees. All who share a vehicle or a mount with one of them come along. */
  prey: string[];
  /** Who follows. */
  pursuers: string[];
  /** How far apart they are, up to Long. If left out, what the map says, or Medium. */
  range: Range;
  /** Whether the ground is so open that a vehicle gains on runners. */
  openGround: boolean;
}

/** Starts a clock that waits, and shows it or hides it. */
export interface StartClock {
  /** Its id or name. */
  clock: string;
  /** Whether the players see it. If left out, as before. */
  open?: boolean;
}

/** Starts a vehicle's engine. */
export interface StartEngine {
  /** Its driver. */
  character: string;
}

/** Starts a fight. */
export interface StartFight {
  /** Who fights, in the order in which they roll. If left out, every living character who is present. */
  characters: string[];
  /** How Year Zero's cards are drawn. */
  yearZero?: CardDraw;
}

/** The values that a new character may have in a trait. */
export interface StartingRange {
  /** The lowest. */
  min: number;
  /** The highest. */
  max: number;
}

/** Makes or fills an arcana store. That takes an hour for each point. */
export interface StoreArcana {
  /** Whose arcana it is. */
  character: string;
  /** The item's id or name. */
  item: string;
  /** How much. */
  arcana: number;
}

/** What everyone knows of the story: the record `story`. */
export interface Story {
  /** Its title. */
  title: string;
  /** How it begins. */
  text: string;
}

/** Talk, notes, clocks and scenes, at any table. */
export interface StoryCommand {
  /** Says something to the table, or whispers it. */
  say?: Say;
  /** Writes a note or a handout. */
  writeNote?: WriteNote;
  /** Shows a note to others, or hides it again. */
  showNote?: ShowNote;
  /** Removes a note. */
  removeNote?: RemoveNote;
  /** Gives a character a portrait, or takes it away. */
  setPortrait?: SetPortrait;
  /** Makes a clock, or changes one. GM only. */
  setClock?: Countdown;
  /** Starts a clock, and shows it or hides it. GM only. */
  startClock?: StartClock;
  /** Moves a clock by hand. GM only. */
  moveClock?: MoveClock;
  /** Removes a clock. GM only. */
  removeClock?: RemoveClock;
  /** Asks characters for a check. GM only. */
  callForRoll?: CallForRoll;
  /** Opens a scene, and shows the players how it begins. GM only. */
  openScene?: OpenScene;
  /** Reveals or adds foes. GM only. */
  bringFoes?: BringFoes;
  /** Sets a new table up for an adventure. GM only. */
  begin?: BeginAdventure;
}

/** A stress test that an effect calls for. */
export interface StressTest {
  /** The stress for passing it. */
  passed: number;
  /** The stress for failing it. */
  failed: number;
  /** The potential stress. */
  stress: number;
}

/** Foes that an effect brings. They join a fight that is going on. */
export interface Summon {
  /** The foe's entry, by id or name. */
  foe: string;
  /** How many, as a number or a formula. 1 if left out. */
  count: string;
  /** Whether the players do not know of them yet. */
  hidden: boolean;
  /** Whether they are on the side of whoever brings them, and not on that of the foes. */
  ally: boolean;
}

/** The record `table`. */
export interface Table {
  /** The table's id. */
  id: string;
  /** What its group calls it. */
  name: string;
}

/** What its host may know of a table. */
export interface TableSummary {
  /** The table's id. */
  id: string;
  /** What its group calls it. */
  name: string;
  /** The id of the tenant who made it, if one did. */
  tenantId: string;
  /** How many commits it has had. */
  version: number;
  /** When it had its last. */
  changed?: string;
  /** The KiB that count toward its budget. 0 until it has been stored in format 2. */
  kib: number;
}

/** A duel for a spell. The GM sends it if the holder's sheet is secret. */
export interface TakeOverSpell {
  /** Who wants the spell. */
  character: string;
  /** Who keeps it up. */
  target: string;
  /** The active spell, by id or name. */
  activeSpell: string;
  /** If not simply on one's turn. */
  manner: Manner;
}

/** A station in a Phase Six character's life. */
export interface Template {
  /** The id of the pack entry that it is a copy of. Given by the server. */
  entry: string;
  /** Its name. */
  name: string;
  /** Its description, and any rule that the GM applies. */
  text: string;
  /** Its category. */
  category: TemplateCategory;
  /** The career points or the reputation that it costs. Below 0 it gives some. */
  cost: number;
  /** What it adds to traits, by their keys. */
  modifiers: { [key: string]: number };
  /** The knowledge that it brings. One with no skill is rolled on its own value. */
  knowledge: Knowledge[];
  /** The shadows that it brings. */
  shadows: Shadow[];
  /** The template that must be taken with it or before it, by id or name. */
  requires: string;
  /** The traditions of magic that it teaches, as a pack's spells are grouped. */
  traditions: string[];
  /** Whether it lets wounds pay for spells. */
  bloodMagic: boolean;
  /** For a lineage: what it adds to a human's career points. */
  careerPoints: number;
  /** The rules that its bearer has. */
  rules: Rule[];
  /** Tags that rules can test, such as `silver`. */
  is: string[];
  /** What it does in play, in the table's language. */
  about: string;
}

/** Someone whom the operator lets make tables. */
export interface Tenant {
  /** Their id. */
  id: string;
  /** What the operator calls them. */
  name: string;
  /** The most tables that they may have. */
  quota: number;
  /** Whether their key no longer works. Their tables play on. */
  revoked: boolean;
  /** The MiB that their tables may take together. 0 if only each table's own budget holds. */
  quotaMib: number;
}

/** Commands as people type them. */
export interface TextCommand {
  /** Turns a line such as `attack ghoul with revolver` into a command, and plays that. */
  run?: RunLine;
}

/** A piece of a text that was written in Markdown. */
export interface TextNode {
  /** The HTML element that it is, such as `p`, `em` or `li`. Empty for plain text. */
  tag: string;
  /** Its text, if it is plain text. */
  text: string;
  /** For `a`: an address that starts with `http://`, `https://` or `mailto:`. */
  link: string;
  /** What it holds. */
  children: TextNode[];
}

/** What a therapy achieves. */
export interface Therapy {
  /** Who is treated. */
  character: string;
  /** The stress that it takes away. */
  stress: number;
  /** The base stress that it takes away. */
  baseStress: number;
  /** The names of the quirks or ticks that it cures. */
  quirks: string[];
}

/** Throws an item at a spot. */
export interface Throw {
  /** Who throws. */
  character: string;
  /** The item's id or name. */
  item: string;
  /** Those whom its effect reaches if it lands there. */
  targets: string[];
  /** Added to the minimum roll. */
  difficulty: number;
  /** If not simply on one's turn. */
  manner: Manner;
}

/** A value that rises and falls in play. */
export interface Track {
  /** Its name in the table's language. */
  label: string;
  /** Where it stands. */
  value: number;
  /** Its maximum, if it has one. */
  max?: number;
}

/** How a character is doing: the record `tracks/<character id>`. */
export interface Tracks {
  /** The character's id. */
  character: string;
  /** Health, stress and the dice left to spend, by key. */
  tracks: { [key: string]: Track };
}

/** A value that seldom changes. */
export interface Trait {
  /** Its name in the table's language. */
  label: string;
  /** Where it belongs on the sheet. */
  kind: TraitKind;
  /** What counts in play, with everything added in. */
  value: number;
  /** The part of the value that comes from no other trait, template, quirk or spell. */
  own: number;
  /** For knowledge, the key of the skill that it adds to. */
  skill: string;
  /** For knowledge, whether only templates and quirks bring it, so that it goes with them. */
  granted: boolean;
}

/** The size of the travel map: the record `travel-map`, which everyone sees. */
export interface TravelMap {
  /** Its columns. */
  width: number;
  /** Its rows. */
  height: number;
}

/** One of the party. */
export interface Traveller {
  /** Their id. */
  character: string;
  /** What they do in the shift to come. */
  tasks: ShiftTask[];
  /** The shifts that they have marched today. */
  marched: number;
  /** The shifts since they slept. */
  awake: number;
  /** The shifts since they ate. */
  unfed: number;
  /** The tasks that they could pick. */
  openTasks: ShiftTask[];
  /** The shifts for which they cannot sleep. */
  restless: number;
}

/** Takes back a whole action. */
export interface Undo {
  /** The `action` of one of its commits. If left out, the latest. */
  action: number;
}

/** What `gm.undo` and `gm.redo` would accept now. */
export interface UndoList {
  /** The actions that can be undone, the latest first. */
  undoable: ActionSummary[];
  /** The action that can be redone, if there is one. */
  redoable?: ActionSummary;
}

/** Changes who a character is at the table. What is left out stays. */
export interface UpdateCharacter {
  /** Who to change. */
  character: string;
  /** A new name. */
  name?: string;
  /** The seat that plays them, or "" for none. GM only. */
  owner?: string;
  /** Hides or reveals them. GM only. */
  hidden?: boolean;
  /** Leaves them out of what happens to the whole group. */
  absent?: boolean;
  /** The id that a virtual tabletop knows them by. */
  vttId?: string;
  /** Their side, such as `party` or `foes`. Empty for the usual one. GM only. */
  side?: string;
}

/** Changes a seat. What is left out stays. */
export interface UpdateSeatRequest {
  /** The seat's id or name. */
  seat: string;
  /** A new name. */
  name?: string;
  /** A new role. */
  role: Role;
}

/** Changes a tenant's quotas. What is left out stays. */
export interface UpdateTenantRequest {
  /** The tenant's id. */
  tenantId: string;
  /** The most tables that they may have. */
  quota?: number;
  /** The MiB that their tables may take together, or 0 for no limit. */
  quotaMib?: number;
  /** The admin key. A bearer token does as well. */
  adminKey: string;
}

/** A changed tenant. */
export interface UpdateTenantResponse {
  /** The tenant. */
  tenant?: Tenant;
}

/** Uses an ability. */
export interface UseAbility {
  /** Who uses it. */
  character: string;
  /** Its key or name, or the name of the item or the like that it belongs to. It may be left out if there is only one. */
  ability: string;
  /** Whom it is used on. The user if left out. */
  targets: string[];
}

/** Uses an artifact. */
export interface UseArtifact {
  /** Who uses it. */
  character: string;
  /** The item's id or name. */
  item: string;
  /** Whom its spell is for. */
  targets: string[];
  /** Metres to the farthest target. If left out, they are in range. */
  distance: number;
  /** If not simply on one's turn. */
  manner: Manner;
}

/** Uses an item. */
export interface UseItem {
  /** Who uses it. */
  character: string;
  /** The item's id or name. */
  item: string;
  /** Whom its effect is for. If left out, the user. */
  target: string;
  /** If not simply on one's turn. */
  manner: Manner;
}

/** What a trait or a track is for, and what `gm.set` takes for it. */
export interface ValueGuide {
  /** What it is for, in the table's language. Empty if its name says all. */
  about: string;
  /** For the GM: the least that it can be set to. */
  min?: number;
  /** For the GM: the most that it can be set to. Left out for a track that its own maximum bounds. */
  max?: number;
}

/** A vehicle or a mount, as a pack describes it. */
export interface Vehicle {
  /** What it is called. */
  name: string;
  /** What there is to know about it. */
  text: string;
  /** How many it carries besides the driver. */
  passengers: number;
  /** Added to the rolls to drive it. */
  maneuverability: number;
  /** The damage that wrecks it. */
  hull: number;
  /** Its armour rating. */
  armour: number;
  /** The hexes that it covers in a shift on a road. */
  roadSpeed: number;
  /** The same off the road. With 0 it cannot leave one. */
  offRoadSpeed: number;
  /** What it travels on. The ground if left out. */
  way: Way;
  /** Whether one sits on it, as on a motorcycle: that is quick to do, and gives no cover. */
  open: boolean;
  /** The litres in a full tank. With 0 its fuel is not counted. */
  fuelCapacity: number;
  /** The litres that it uses for a hex of road. */
  fuelConsumption: number;
  /** The weapons that are mounted on it. */
  weapons: Item[];
  /** Makes it a mount, which has no hull, armour or speed. */
  animal?: Animal;
}

/** The visibility that a roll was made under. */
export interface Veil {
  /** Whether it is hidden from anyone. If not, the other fields are empty. */
  drawn: boolean;
  /** The one seat besides the GM's that may see the dice, if any. */
  seat: string;
  /** Whether it is hidden from the GM too. */
  withoutGm: boolean;
  /** Whether a GM drew it. */
  byGm: boolean;
}

/** Deep water. */
export interface Water {
  /** Whether they are under it from the start. */
  under: boolean;
}

/** What makes an item a weapon. The values are without its modifications. */
export interface Weapon {
  /** How it can attack. Melee if left out. */
  modes: AttackMode[];
  /** Its class, such as "pistol". Two weapons of one class can be wielded together. */
  type: string;
  /** The dice that it adds in the revised edition. */
  damagePotential: number;
  /** The protection that it gets past. */
  piercing: number;
  /** The wounds for each hit. 1 if left out. */
  wounds: number;
  /** The wounds that it adds once in the classic edition. */
  bonusWounds: number;
  /** Its range in metres. If left out, there is no limit. A blow reaches 1 unless this is given and it is all that the weapon does. */
  range: number;
  /** The rounds that it holds. If left out, they are not counted. */
  capacity: number;
  /** The rounds that are in it. Full if left out. */
  loaded?: number;
  /** The rounds that a classic fire mode other than the single shot uses. 3 if left out. */
  rounds: number;
  /** The actions that reloading takes. 1 if left out. */
  reloadActions?: number;
  /** The actions that readying it takes. 1 if left out. */
  readyActions?: number;
  /** What it takes off the recoil of each shot. */
  recoilCompensation: number;
  /** What it takes off the minimum roll. */
  accuracy: number;
  /** The levels of conditions that it adds when it wounds. */
  conditions: { [key: string]: number };
  /** Whether it takes both hands. */
  twoHanded: boolean;
  /** Whether it can knock someone out. */
  blunt: boolean;
  /** Whether it is a bow or a sling, which cannot be braced. */
  bow: boolean;
  /** A foe's whole pool for this attack, in place of skill and damage potential. */
  dice: number;
  /** Whether it is part of the body, and so always ready. */
  natural: boolean;
  /** What has been fitted to it. */
  modifications: Modification[];
  /** Whether it is the second of two weapons. */
  offHand: boolean;
  /** Whether it is stuck in someone's armour. */
  stuck: boolean;
  /** In Year Zero: its base damage. 1 if left out. */
  damage: number;
  /** In Year Zero: its range. Engaged if left out. */
  reach: Range;
  /** In Year Zero: the most ammo dice that it takes. */
  rateOfFire: number;
  /** In Year Zero: whether it has a telescopic sight. */
  scope: boolean;
  /** Whether it was thrown or knocked away, so that picking it up takes an action. */
  dropped: boolean;
  /** In Year Zero: whether a vehicle's weapon has a targeting system. With `dice` of its own it needs no gunner. */
  targeting: boolean;
}

/** Where the table's public events are sent: the GM's record `webhook/<id>`. The address is in no record. */
export interface Webhook {
  /** The webhook's id. */
  id: string;
  /** What the GM calls it. */
  name: string;
  /** What it sends. */
  format: WebhookFormat;
  /** The host of its address. */
  host: string;
}

/** The body of a JSON webhook's request. */
export interface WebhookMessage {
  /** Always `table.commit`. */
  type: string;
  /** When the commit was stored. */
  timestamp?: string;
  /** What happened. */
  data?: PublicCommit;
}

/** The first message of a stream. */
export interface Welcome {
  /** The seat that the token belongs to. */
  seat?: Seat;
  /** The table's id. */
  tableId: string;
  /** The server's time, from which a client works out its frames' `deadline`. */
  time?: string;
}

/** A Will roll or a self-control roll. */
export interface WillRoll {
  /** Added to the target. */
  modifier: number;
  /** The disadvantage whose self-control number is rolled against, in place of Will. */
  selfControl: string;
  /** The Will to roll against, with no character. */
  will?: number;
  /** With no character: makes it a fright check, whose table total is rolled and not applied. */
  frightCheck: boolean;
  /** Rolls against the character's HT, in place of Will. */
  ht: boolean;
}

/** What Will rolls and fright checks need to know of a character, at a table of any game. */
export interface WillTraits {
  /** Their Will. */
  will: number;
  /** Levels of Fearlessness, or with a minus sign of Fearfulness. */
  fearlessness: number;
  /** +2 to fright checks. */
  combatReflexes: boolean;
  /** -2 to fright checks. */
  combatParalysis: boolean;
  /** From 1 to 4: what Cowardice takes off when their safety is at risk. */
  cowardice: number;
  /** From 1 to 4: what Xenophilia adds against monsters. */
  xenophilia: number;
  /** +1 when charging in. */
  daredevil: boolean;
  /** +1 against what they are sworn to oppose. */
  higherPurpose: boolean;
  /** Makes no fright checks. */
  unfazable: boolean;
  /** Fears daylight in place of the dark. */
  nightDweller: boolean;
  /** By disadvantage: 6, 9, 12 or 15. */
  selfControl: { [key: string]: number };
  /** Their point total. */
  points: number;
  /** The fatigue that they have lost. */
  fatigueLost: number;
  /** Their HT, which some results are recovered from by. 10 if left out. */
  ht?: number;
  /** Their fatigue points when they have lost none. If left out, only the loss is counted. */
  fatiguePoints?: number;
}

/** Deals wounds. A player may wound their own character. */
export interface Wound {
  /** Who is wounded. */
  character: string;
  /** How many wounds. */
  wounds: number;
  /** A formula to roll for the wounds, in place of a number. */
  formula: string;
  /** Tags, such as `silver`. With any, the rules that scale wounds apply. */
  is: string[];
}

/** Writes a note, or rewrites one. A new one is its writer's alone until it is shown. */
export interface WriteNote {
  /** The note to rewrite, by id or title. If left out, a new one. */
  note: string;
  /** Its title. */
  name: string;
  /** Its text, in Markdown. */
  text: string;
  /** A picture of up to 4 MiB, as PNG, JPEG or WebP. If left out, the note keeps the one that it has. */
  file: string;
  /** Takes its picture away. */
  removePicture: boolean;
}

/** The options of a Year Zero attack. */
export interface YearZeroAttack {
  /** The range, where there is no map. If left out, Engaged for a blow and Short for a shot. */
  range: Range;
  /** What it does in place of damage. */
  maneuver: Maneuver;
  /** As a fast action, with Jab or Rapid Fire. */
  fast: boolean;
  /** A burst of basic autofire. */
  autofire: boolean;
  /** The ammo dice to add, where the table uses them. */
  ammoDice: number;
  /** The target is large. */
  large: boolean;
  /** The target is small. */
  small: boolean;
  /** The light is dim. */
  dim: boolean;
  /** The target cannot be seen, behind cover or in smoke. */
  unseen: boolean;
  /** The attacker stands by a door and shoots through it. */
  peeking: boolean;
  /** Up to three who help. */
  helpers: string[];
  /** It is pitch dark, where there is no map to say so. */
  dark: boolean;
  /** The driver rams with their vehicle. */
  ram: boolean;
}

/** What a new Year Zero character has besides values. */
export interface YearZeroCharacter {
  /** With one, the limits of creation are checked and cash is rolled. Only the GM leaves it out. */
  archetype: Archetype;
  /** Keys such as `tough`, or `weapon-specialist:pistol`. */
  specialties: string[];
  /** One choice from each of two of the archetype's rows of gear. */
  gear: string[];
  /** Who they are. */
  personality?: Personality;
  /** Or an archetype from a pack, by id or name. */
  archetypeEntry: string;
}

/** The options of a Year Zero roll. */
export interface YearZeroCheck {
  /** The item whose bonus adds gear dice. */
  gear: string;
  /** Up to three who help. Another seat's character must have offered it. */
  helpers: string[];
  /** A passive roll cannot be pushed. */
  passive: boolean;
  /** Makes it an opposed roll against this character. */
  opponent: string;
  /** What the opponent rolls. If left out, what usually resists the skill, or else the same. */
  opponentTrait: string;
  /** The specialties that apply here, or `none`. If left out, the roller is asked about those that might. */
  specialties: string[];
  /** The stress dice of a pool with no character. */
  stress: number;
  /** For Stealth: what helps or hinders it. */
  stealth: StealthFactor[];
  /** For Persuasion: what helps or hinders it. */
  negotiation: NegotiationFactor[];
  /** For Persuasion: whether the opponent is a prisoner, who resists with Stamina. */
  interrogation: boolean;
}

/** The part of a character file that only Year Zero has. */
export interface YearZeroFile {
  /** Their archetype, if it is one of the book's. */
  archetype: Archetype;
  /** The name of their archetype, if it is from a pack. */
  archetypeName: string;
  /** Their specialties. */
  specialties: Specialty[];
  /** Who they are, with their agenda and their dark secret. */
  personality?: Personality;
  /** The skills that have succeeded since they were last raised. */
  marks: string[];
}

/** How a Year Zero roll is read. */
export interface YearZeroRoll {
  /** The attribute that it rests on. */
  attribute: string;
  /** The skill, if any. */
  skill: string;
  /** The id of the item that gave its gear dice, if any. */
  gear: string;
  /** How often it was pushed. */
  pushes: number;
  /** How often it can be pushed. */
  maxPushes: number;
  /** The opponent's successes, which are taken off. */
  opposing: number;
  /** Successes that came from no die. */
  granted: number;
  /** The sixes on ammo dice, which are not among its successes. */
  ammoSuccesses: number;
  /** The banes on gear dice that have worn the gear already. */
  worn: number;
  /** Whether banes on its stress dice cause no panic. */
  ignoresPanic: boolean;
  /** Whether a die of the first throw that shows a 1 is thrown once more. Stress dice never are. */
  rerollOnes: boolean;
  /** Whether an opponent has yet to roll against it, so that its outcome is still open. */
  awaitsOpposition: boolean;
}

/** The options of Year Zero. */
export interface YearZeroSettings {
  /** Franchise at first. Fixed once the table has characters. */
  mode: PlayMode;
  /** Counted at first. */
  ammunition: Ammunition;
  /** Whether a stress bane forbids the push, and a panic of 10 or more cancels the action. Off at first. */
  strictPanic?: boolean;
  /** Whether an attack with two successes causes a critical injury. On at first. */
  critsOnTwoSuccesses?: boolean;
  /** Whether cards are secret, and drawn anew each round. Off at first. */
  hiddenInitiative?: boolean;
}

/** The part of a sheet that only Year Zero has. */
export interface YearZeroSheet {
  /** The archetype, if any. */
  archetype: Archetype;
  /** The specialties. */
  specialties: Specialty[];
  /** The traits that are no secret. */
  personality?: Personality;
  /** The skills that have succeeded since they were last raised. */
  marks: string[];
  /** Whether Creative has been used in this session. */
  creativeUsed: boolean;
  /** For a vehicle: what it travels on. */
  way: Way;
  /** For a vehicle: whether one sits on it, with no cover. */
  open: boolean;
  /** The name of their archetype, if it is from a pack. */
  archetypeName: string;
}

/** How a character stands in Year Zero. */
export interface YearZeroStance {
  /** What aiming adds to the next shot. */
  aim: number;
  /** The round of that aim. */
  aimRound: number;
  /** Whether they are on overwatch. */
  overwatch: boolean;
  /** The id of the character whom they have crept up on. */
  stalking: string;
  /** The id of the character whom they ran up to in this round. */
  charged: string;
  /** The id of the character whom they hold in a grapple. */
  holds: string;
  /** The id of the character whom they have offered to help. */
  helping: string;
  /** Whether they have acted in this turn, or were handed it in an exchange. */
  committed: boolean;
  /** The last round in which their turn began. */
  turnRound: number;
  /** Whether this is the turn that a panic takes from them. */
  losingTurn: boolean;
  /** The clock's seconds at which they next heal by themselves. */
  recoversAt?: number;
  /** The clock's seconds until which they are busy with a patient, or a vehicle is being repaired. */
  busyUntil: number;
  /** The clock's seconds from which Calming Presence works again. */
  calmsAt: number;
  /** The clock's seconds from which care helps them again. */
  caredAt: number;
  /** The clock's seconds at which having crept up on someone no longer counts. */
  stalksUntil: number;
  /** The id of the character whom they must attack while berserk. */
  ragesAt: string;
  /** The last round in which they looked for a target in the dark, and found none. */
  searchedRound: number;
}

/** A room, a corridor or a patch of ground. */
export interface Zone {
  /** Its name. */
  name: string;
  /** Moving in takes a Mobility roll. */
  cluttered: boolean;
  /** It hinders sight and shots. */
  dimlyLit: boolean;
  /** One can only crawl in it. */
  cramped: boolean;
  /** It is pitch dark. */
  dark: boolean;
  /** To rename a zone of the present map: the name that it has now. Those who are in it stay there. */
  formerly: string;
  /** The players do not know of it yet, and no way leads through it. */
  hidden: boolean;
}
