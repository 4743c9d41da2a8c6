### The story's pane, talk, and the moments that take a player's screen.

moment-death = Death
moment-dread = Dread
moment-dying = At death’s door
moment-fright = Fright
moment-injury = Critical injury
moment-panic = Panic
story-begin = Begin
story-for-the-gm = For your eyes only
story-invite-to-show = Once you have invited players, you can show it to one alone.
story-lay-out-map-first = Lay out the scene’s map first, so that they have a place on it.
story-read-aloud = Read this aloud
story-reveals-zone = this reveals { $zone }
story-title = Story

## Scenes

story-being-played = Being played
story-bring-in = { $count ->
    [1] Bring in: { $name }
   *[other] Bring in: { $count } × { $name }
    }
story-call-for = Ask for a roll: { $check }
story-confront-with = Horror: { $label }
story-in-this-scene = In this scene
story-lay-out-map = Lay out its map
story-no-scenes = There are no scenes yet. Write one in the workshop, or just play.
story-scenes = Scenes
story-tag-off = Turn off: { $tag }
story-tag-on = Turn on: { $tag }
story-the-truth = The truth, for your eyes only

## Notes

story-change-note = Change the note
story-edit = Edit
story-handout = Handout
story-hide-again = Hide again
story-no-picture = { $name } is no PNG, JPEG or WebP picture.
story-note-from = From { $name }
story-note-gone = This note is no longer there.
story-notes = Notes and handouts
story-only-you = Only you can read it
story-remove-note-warning = “{ $name }” is removed for everyone who can read it.
story-show-everyone = Show everyone
story-show-to = Show { $name }
story-shown-to = Shown to { $names }
story-shown-to-everyone = Shown to everyone

## Clocks

story-at-its-end = At its end: { $effect }
story-clock-open = Open to the players
story-clock-secret = Secret
story-clocks = Clocks
story-next-step-in = Next step in { $time }
story-not-started = Not started
story-run-out = Run out
story-start-clock = Start
story-step-back = One step back
story-step-on = One step on
story-steps-left = { $left } of { $steps } left

## Talk

story-a-voice = A voice
story-say = Say
story-speak-as = As { $name }
story-speak-as-someone = As someone else…
story-speaker-name = The speaker’s name
story-to-everyone = To everyone
story-whisper = Whisper
story-whisper-to = Whisper to { $name }
story-who-hears = Who hears it
story-who-speaks = Who speaks

## Adventure files

story-download = Download
story-save-adventure = Save as an adventure
story-save-adventure-help = The file holds the workshop’s entries and your notes, clocks and pictures, with every note hidden and every clock not yet started. It has no history, no seats and no links, so you can pass it on.
story-with-characters = With the player characters and hidden foes as they are now
story-completions = What can follow
story-do-it = Do it
