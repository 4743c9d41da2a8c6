# Talk, notes, pictures, clocks, adventures and the workshop.

ADVENTURE_INCOMPLETE = The adventure cannot be saved, since no table could open it: { $cause }
BAD_PICTURE = The file is no PNG, JPEG or WebP picture.
    .too-many-pixels = A picture has at most { $limit } million pixels.
CLOCK_AT_ITS_END = The clock “{ $name }” has run out already.
    .start = The clock “{ $name }” is at its start.
ENTRY_IN_USE = { $name } cannot be removed while { $user } names it.
NOT_PLAYED = Nobody plays { $name }, so nobody would get it.
NOT_YOUR_NOTE = Someone else has written “{ $name }”.
SPEAKER_HIDDEN = { $name } is hidden, so nobody would hear them. Reveal them, or speak under a name.
TOO_MANY_PICTURES = A table holds { $limit } MiB of pictures. Remove one first.
    .player = A player can have { $limit } MiB of pictures. Remove one first.
UNKNOWN_CLOCK = There is no clock “{ $name }”.
UNKNOWN_NOTE = There is no note “{ $name }”.
UNKNOWN_PICTURE = There is no such picture.
UNKNOWN_RECIPIENT = There is no seat and no character “{ $name }”.
ZONE_NOT_HIDDEN = { $name } is not hidden.

gm-only-speak-under-a-name = speak under another name
phrase-bytes-in-an-entry = bytes in an entry
phrase-clocks-at-a-table = clocks at a table
phrase-entries-in-a-pack = entries in a pack
phrase-horror-needs-values = it needs a horror or a fright check
phrase-no-such-picture = the pack has no picture “{ $name }”
phrase-notes-of-a-seat = notes of one seat
phrase-nothing-of-that-name = there is none called “{ $name }”
phrase-pictures-at-a-table = pictures at a table
phrase-recipients = recipients
phrase-the-group-chooses-that = the language and physical dice are for each group to choose
