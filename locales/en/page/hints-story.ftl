### Hints for talk, notes, clocks, calls for rolls, scenes and the workshop.

## Talk and notes

hint-story-say = Says something to the table, or whispers it.
hint-Say-to = Only they hear it; choose nobody to speak to everyone.
hint-Say-name = A name to speak under, in place of a character.
hint-story-write-note = Only you can read a note until you show it to others.
hint-WriteNote-note = The note to rewrite; choose none for a new one.
hint-WriteNote-text = Write *italics*, **bold**, # a heading, - a list or > a quotation.
hint-WriteNote-file = PNG, JPEG or WebP. It is scaled down, and what a camera has noted in it is removed.
hint-story-show-note = Lets others read one of your notes, or hides it from them again.
hint-ShowNote-to = Choose nobody to show it to everyone.
hint-story-remove-note = Removes a note for everyone who can read it.
warning-story-remove-note = A player’s note cannot be brought back.
hint-story-set-portrait = Everyone who knows of the character sees the portrait.
hint-SetPortrait-file = PNG, JPEG or WebP. With no picture, the portrait is taken away.

## Clocks

hint-story-set-clock = A clock counts down to something, by hand or as game time passes.
hint-Countdown-id = The id or name of a clock to change; empty for a new one.
hint-Countdown-steps = It runs out once so many have passed.
hint-Countdown-every = How long one step takes.
hint-Countdown-text = Everyone reads this, even if the clock is secret.
hint-Countdown-effect = It happens to each member of the party. Foes that it summons come only once.
hint-Countdown-waiting = It stays still and unseen until you start it.
hint-story-start-clock = Starts a clock that waits, and shows it or hides it.
hint-story-move-clock = Moves a clock on by hand, or back.
hint-MoveClock-steps = Usually 1; a minus sign takes steps back.
hint-story-remove-clock = Takes a clock off the table.

## Calls for rolls, and scenes

hint-story-call-for-roll = Gives some or all of the party a button for a check, and you one card with the results.
hint-CallForRoll-secret = Only those whom you ask learn of it, and only you see the dice.
hint-story-open-scene = Shows the players a scene’s title, picture and opening text.
hint-story-bring-foes = Reveals hidden foes of a kind, and adds any that are missing.
hint-story-begin = Sets this table up from an adventure’s file, with its scenes, characters and handouts. The table takes the adventure’s game.
hint-combat-reveal-zone = Shows the players a zone that was hidden.
hint-Zone-hidden = The players do not know of it until you reveal it, or put someone there whom they see.
hint-Map-partyZone = The name of a zone; usually empty, which leaves everyone where they are.
hint-AdventureScene-text = The players see this when the scene opens. Markdown works, such as *italics*.
hint-AdventureScene-foes = Each gets a button that brings it in.
hint-AdventureScene-horrors = Each gets a button that confronts the party with it.
hint-AdventureScene-handouts = Write them first, under Notes and handouts.
hint-AdventureScene-clocks = Make them first, under Clocks.
hint-AdventureScene-sceneTags = Words that rules test, such as night. Each gets a switch.
hint-AdventureScene-beginsAct = In a Flick, opening it for the first time begins the next act.

## The workshop

hint-gm-save-entry = Writes an entry into this table’s own pack. The workshop has shorter forms for it.
hint-gm-remove-entry = Takes an entry out of this table’s own pack.
hint-ConditionEntry-lasts = If you give no time, it lasts until it is cured.
hint-ConditionEntry-hidden = Only you know of it, and not even its bearer’s player.
hint-ConditionEntry-helpless = Its bearer can neither act nor notice anything.
hint-ResultTable-formula = What is rolled, such as 2d6.
hint-ResultRow-from = The row counts up to the next one.
