# The files that people bring: characters, result tables, and files of the wrong kind.

BAD_FILE =
    .file-cause = { $file }: { $cause }
    .no-entry-files = There is no entry in files such as { $file }.
    .file-no-json = The file is no JSON: { $cause }.
    .file-not-what = The file is no exported character.
    .wrong-kind = { $advice }
    .no-gcs-sheet = The GCS sheet cannot be read: { $cause }.
    .gcs-without-will = The GCS sheet has no value for Will. Open it in a current version of GCS, and save it again.
BAD_TABLE =
    .no-rows = The file holds no result table. Each row needs a roll or a range, such as 4, 4-5 or 40+, and then its text.
    .no-roll = { $place }: “{ $cell }” is no roll or range, such as 4, 4-5 or 40+.
    .no-text = { $place }: the roll { $cell } has no text.
    .date = { $place }: the spreadsheet has turned a range into the date “{ $cell }”. Format that column as text, and type the range again.
    .gap = { $place } begins at { $from }, so no row has { $missing }. Give every total a row.
    .overlap = { $place } and line { $other } both have { $total }. Give each total one row.
    .open-quote = { $place } opens a quotation mark that is not closed.
    .long-text = { $place }: a row's text has at most { $limit } characters.
    .formula = The formula “{ $formula }” cannot be rolled: { $cause }. Give another one.
    .no-roll-table = The RollTable cannot be read: { $cause }.
    .range = { $place } has no range of two whole numbers up to { $limit }.
    .not-a-table = A name, a formula and a table to replace can be given only with a result table, and this file is none.
    .nothing-to-replace = The game has no table “{ $name }” to replace.

phrase-the-imported-file = The file
phrase-traits-on-a-sheet = traits on a sheet
phrase-rows-of-a-table = rows in a result table
phrase-line-of-a-file = Line { $number }
phrase-row-of-a-table = Row { $number }

phrase-is-a-pack = This is a content pack, which the GM loads with “{ verb-gm-load-pack }” in the menu or with `dreadtable pack load`.
phrase-is-a-character = This is a character file, which goes into “{ verb-character-import }” at a table of its game.
phrase-is-a-gcs-sheet = This is a GURPS character sheet from GCS, which goes into “{ verb-character-import }” at a table for fright checks.
phrase-is-an-old-gcs-sheet = This is a sheet from an early version of GCS, which goes into “{ verb-character-import }” once a current GCS has saved it again.
phrase-is-a-roll-table = This is a RollTable from Foundry, which the GM loads with “{ verb-gm-load-pack }” in the menu or makes a pack of with `dreadtable pack import`.
phrase-is-from-foundry = This is an export from Foundry that is no RollTable, and only a RollTable can be used, with “{ verb-gm-load-pack }” in the menu.
phrase-is-a-csv-table = This is a result table as CSV, which the GM loads with “{ verb-gm-load-pack }” in the menu or makes a pack of with `dreadtable pack import`.
phrase-is-a-workbook = This is a spreadsheet's workbook or another archive; a result table in it goes into “{ verb-gm-load-pack }” once it is saved as CSV.
phrase-is-a-table-archive = This is the export of a whole table, which whoever runs the server adds with `dreadtable table import`.
phrase-is-a-campaign = This is a whole campaign, which you open on the first page with “A campaign from a file”.
phrase-is-a-log = This is a table's exported log, whose dice `dreadtable verify` checks.
phrase-is-a-scenario = This is a scenario, which `dreadtable play` plays.
phrase-is-a-picture = This is a picture, which goes into a handout or a portrait on the table page.
phrase-is-a-pdf = This is a PDF document; a result table in it goes into “{ verb-gm-load-pack }” once it is copied into a spreadsheet and saved as CSV.

# What the GM is told about a result table that has been read.
phrase-unnamed-table = Result table
phrase-roll-again = Roll again.
phrase-remark-formula = The file does not say what to roll, so the table has { $formula }. If that is wrong, import it again with a formula.
phrase-remark-replaces = It takes the place of the table “{ $name }”.
phrase-remark-date = Line { $line }: the date “{ $cell }” was read as the range { $low }-{ $high }.
phrase-remark-left-out = Line { $line } is no row, and was left out: { $text }
phrase-remark-gap = No row has { $total }, so that total says to roll again.
phrase-remark-link = “{ $text }” links to another table. Import that one too, and roll on it when the row comes up.
