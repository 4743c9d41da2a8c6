//! A result table as a spreadsheet saves it: in each row a roll or a range, and then the text.

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};

use super::{
    Draft, MAX_BYTES, MAX_ROWS, Row,
    ranges::{self, Range, Reading},
    row_text,
};
use crate::common::prelude::*;
use crate::dice::formula;

/// Of two that find as many rows, the later one counts, since a comma is more often part of a cell.
const SEPARATORS: [u8; 4] = *b",|;\t";
const MAX_LINES: usize = 5 * MAX_ROWS;
const MAX_COLUMNS: usize = 20;
/// The rolls are in one of the first columns.
const ROLL_COLUMNS: usize = 4;
/// Enough of a file to tell whether it is a table.
const SAMPLE_BYTES: usize = 32 << 10;

/// A row of the spreadsheet that is not empty.
struct Line {
    number: u64,
    cells: Vec<String>,
}

impl Line {
    fn cell(&self, column: usize) -> &str {
        self.cells.get(column).map_or("", |cell| cell.trim())
    }

    fn filled(&self) -> impl Iterator<Item = &str> {
        self.cells.iter().map(|cell| cell.trim()).filter(|cell| !cell.is_empty())
    }

    fn place(&self) -> Words {
        phrase_with("line-of-a-file", &[("number", &self.number)])
    }
}

struct Grid {
    separator: u8,
    lines: Vec<Line>,
    /// The column of the rolls.
    column: usize,
}

/// A line that has a roll.
struct Found<'g> {
    line: &'g Line,
    reading: Reading,
    text: String,
}

/// Unlike TOML and JSON, CSV has no fixed encoding: Excel saves it in that of the system.
fn decode(bytes: &[u8]) -> String {
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(bytes, bytes.len() != SAMPLE_BYTES);
    detector.guess(None, Utf8Detection::Allow).decode(bytes).0.replace("\r\n", "\n").replace('\r', "\n")
}

/// Whether a good part of a file's first lines have a roll and a text.
pub(crate) fn has_rows(bytes: &[u8]) -> bool {
    let grid = Grid::of(&decode(&bytes[..bytes.len().min(SAMPLE_BYTES)]));
    let (rows, _) = score(&grid.lines, grid.column);
    bytes.len() <= MAX_BYTES && rows > 0 && rows * 4 >= grid.lines.len()
}

fn split(text: &str, separator: u8) -> Vec<Line> {
    let mut builder = csv::ReaderBuilder::new();
    let records = builder.delimiter(separator).has_headers(false).flexible(true).from_reader(text.as_bytes());
    let line = |record: csv::StringRecord| {
        // A record's position is before the empty lines above it.
        let (start, line) = record.position().map_or((0, 0), |it| (it.byte() as usize, it.line()));
        let skipped = text.as_bytes()[start..].iter().take_while(|byte| **byte == b'\n').count();
        Line { number: line + skipped as u64, cells: record.iter().take(MAX_COLUMNS).map(str::to_owned).collect() }
    };
    let lines = records.into_records().flatten().map(line);
    lines.filter(|line| line.filled().next().is_some()).take(MAX_LINES + 1).collect()
}

/// How many lines have a roll in a column and something beside it, and how many of those rolls are ranges.
fn score(lines: &[Line], column: usize) -> (usize, usize) {
    let rows = lines.iter().filter(|line| line.filled().count() > 1);
    let rolls = Vec::from_iter(rows.filter_map(|line| ranges::read(line.cell(column))));
    (rolls.len(), rolls.iter().filter(|it| matches!(it, Reading::Range(it) if it.low < it.high)).count())
}

impl Grid {
    /// With the separator and the column that find the most rows.
    fn of(text: &str) -> Self {
        let with = |separator| {
            let lines = split(text, separator);
            let column = (0..ROLL_COLUMNS).rev().max_by_key(|column| score(&lines, *column)).unwrap_or(0);
            Self { separator, lines, column }
        };
        let grids = SEPARATORS.into_iter().map(with);
        grids.max_by_key(|grid| score(&grid.lines, grid.column)).unwrap_or_else(|| with(b','))
    }

    fn roll(&self, line: &Line) -> Option<Reading> {
        ranges::read(line.cell(self.column))
    }

    /// Whether the next column has the highest total of each row, as in `From, To, Text`.
    fn has_column_of_highs(&self) -> bool {
        let rows = self.lines.iter().filter_map(|line| Some((self.roll(line)?.range(), line.cell(self.column + 1))));
        let rows = Vec::from_iter(rows);
        let fits = |(roll, high): &(Range, &str)| {
            roll.low == roll.high
                && (high.is_empty() || ranges::read(high).is_some_and(|it| it.range().low >= roll.low))
        };
        let has_gaps = rows.windows(2).any(|pair| pair[1].0.low.abs_diff(pair[0].0.low) > 1);
        let repeats = rows.iter().any(|(roll, high)| high.parse() == Ok(roll.low));
        rows.iter().all(fits) && (has_gaps || repeats) && rows.iter().any(|(_, high)| !high.is_empty())
    }

    /// The cells from a column on, or else those before the rolls.
    fn text(&self, line: &Line, first: usize) -> String {
        let after = line.cells.get(first..).unwrap_or_default();
        let before = line.cells.get(..self.column).unwrap_or_default();
        let is_filled = |cell: &&String| !cell.trim().is_empty();
        let cells = if after.iter().any(|cell| is_filled(&cell)) { after } else { before };

        let mut text = String::new();
        for cell in cells.iter().filter(is_filled) {
            match cell.starts_with(' ') && b",;".contains(&self.separator) {
                _ if text.is_empty() => {}
                // Someone who types a file does not quote a text that has the separator in it.
                true => text.push(char::from(self.separator)),
                false => text.push_str(" – "),
            }
            text.push_str(cell.trim_end());
        }
        text
    }

    /// Refuses a cell that has swallowed the rows after it.
    fn require_closed_quotes(&self, line: &Line) -> Result<()> {
        let Some(own) = self.roll(line) else { return Ok(()) };
        let is_next_row = |inner: &str| {
            let cell = inner.split(char::from(self.separator)).nth(self.column).filter(|cell| *cell != inner);
            cell.and_then(ranges::read).is_some_and(|it| it.range().low == own.range().high + 1)
        };
        if line.cells.iter().flat_map(|cell| cell.lines().skip(1)).any(is_next_row) {
            refuse!(InvalidArgument, "BAD_TABLE.open-quote", place = line.place());
        }
        Ok(())
    }

    fn unreadable(&self, line: &Line) -> Refusal {
        let cell = line.cell(self.column);
        // A date that is formatted as a number is the count of days since 1900.
        if cell.parse().is_ok_and(|days: u32| (30_000..60_000).contains(&days)) {
            return bad_date(line, cell);
        }
        refusal!(InvalidArgument, "BAD_TABLE.no-roll", place = line.place(), cell = cell)
    }

    /// Whether a line above or below the rows looks like one more of them, whose roll cannot be read.
    fn is_meant_as_a_row(&self, line: &Line) -> bool {
        let cell = line.cell(self.column);
        cell.starts_with(|c: char| c.is_ascii_digit()) && line.filled().count() > 1 && formula_in(cell).is_none()
    }
}

fn bad_date(line: &Line, cell: &str) -> Refusal {
    refusal!(InvalidArgument, "BAD_TABLE.date", place = line.place(), cell = cell)
}

/// The dice in a heading such as `d100` or `Roll (2d6)`.
fn formula_in(heading: &str) -> Option<String> {
    let has_dice = |word: &&str| {
        let word = word.to_lowercase();
        word.contains(['d', 'w']) && word.contains(|c: char| c.is_ascii_digit() || c == '%')
    };
    let words = std::iter::once(heading).chain(heading.split([' ', '(', ')', ':'])).take(MAX_COLUMNS);
    words.filter(has_dice).find(|word| formula::parse(word).is_ok()).map(str::to_owned)
}

pub(super) fn read(bytes: &[u8]) -> Result<Draft> {
    let grid = Grid::of(&decode(bytes));
    if grid.lines.len() > MAX_LINES {
        input::at_most(Phrase("rows-of-a-table"), grid.lines.len(), MAX_ROWS)?;
    }

    let is_row = |line: &Line| grid.roll(line).is_some() && line.filled().count() > 1;
    let Some(first) = grid.lines.iter().position(is_row) else { return Ok(Draft::default()) };
    let (above, rest) = grid.lines.split_at(first);
    let mut draft = read_heading(&grid, above)?;

    let mut found = read_rows(&grid, rest, above.last(), &mut draft.remarks)?;
    put_in_order(&mut found);
    require_each_total_once(&grid, &found)?;

    for Found { line, reading, text } in found {
        if let Reading::Date(Range { low, high }) = reading {
            let cell = line.cell(grid.column);
            let values: [(_, &dyn ToWords); _] =
                [("line", &line.number), ("cell", &cell), ("low", &low), ("high", &high)];
            draft.remarks.push(phrase_with("remark-date", &values));
        }
        draft.rows.push(Row { range: reading.range(), text: row_text(&text, &line.place())? });
    }
    Ok(draft)
}

/// The lines above the first row may have a title, and the dice as the heading of the rolls.
fn read_heading(grid: &Grid, above: &[Line]) -> Result<Draft> {
    if let Some(line) = above.iter().find(|line| grid.is_meant_as_a_row(line)) {
        return Err(grid.unreadable(line));
    }
    if let Some(line) = above.last().filter(|line| matches!(grid.roll(line), Some(Reading::Range(_)))) {
        refuse!(InvalidArgument, "BAD_TABLE.no-text", place = line.place(), cell = line.cell(grid.column));
    }

    let alone = above.iter().filter(|line| line.filled().count() == 1).flat_map(Line::filled);
    let title = alone.into_iter().find(|cell| !cell.starts_with("sep=")).unwrap_or_default().to_owned();
    let formula = above.last().and_then(|line| formula_in(line.cell(grid.column))).unwrap_or_default();
    Ok(Draft { title, formula, ..Draft::default() })
}

fn read_rows<'g>(
    grid: &Grid,
    lines: &'g [Line],
    header: Option<&Line>,
    remarks: &mut Vec<Words>,
) -> Result<Vec<Found<'g>>> {
    let has_highs = grid.has_column_of_highs();
    let text_column = grid.column + 1 + usize::from(has_highs);
    let last_row = lines.iter().rposition(|line| grid.roll(line).is_some()).unwrap_or(0);

    let mut found: Vec<Found> = Vec::new();
    for (index, line) in lines.iter().enumerate() {
        let text = grid.text(line, text_column);
        let cell = line.cell(grid.column);
        grid.require_closed_quotes(line)?;

        match (grid.roll(line), found.last_mut()) {
            (Some(_), _) if text.is_empty() => {
                refuse!(InvalidArgument, "BAD_TABLE.no-text", place = line.place(), cell = cell)
            }
            (Some(mut reading), _) => {
                if let Some(high) = ranges::read(line.cell(grid.column + 1)).filter(|_| has_highs) {
                    reading = Reading::Range(Range { high: high.range().high, ..reading.range() });
                }
                found.push(Found { line, reading, text });
            }
            // A table that was copied from several pages has its header on each.
            _ if header.is_some_and(|header| header.filled().eq(line.filled())) => {}
            // The cell of the roll was merged with the one above, whose text goes on here.
            (None, Some(above)) if cell.is_empty() => above.text += &format!(" {text}"),
            _ if index < last_row || grid.is_meant_as_a_row(line) => return Err(grid.unreadable(line)),
            _ => {
                let text = Vec::from_iter(line.filled()).join(" ");
                remarks.push(phrase_with("remark-left-out", &[("line", &line.number), ("text", &text)]));
            }
        }
    }
    Ok(found)
}

/// A last row of `00` or `0` is the 100 of percentile dice, or the 10 of a d10.
fn put_in_order(found: &mut [Found]) {
    if let [.., before, last] = found
        && last.reading.range() == (Range { low: 0, high: 0 })
        && let top @ (10 | 100 | 1000) = before.reading.range().high + 1
    {
        last.reading = Reading::Range(Range { low: top, high: top });
    }
    found.sort_by_key(|it| it.reading.range().low);
}

/// A gap or an overlap is most likely a slip, and no reading of it is sure to be the one that was meant.
fn require_each_total_once(grid: &Grid, found: &[Found]) -> Result<()> {
    let all = Vec::from_iter(found.iter().map(|it| it.reading.range()));
    for (index, pair) in found.windows(2).enumerate() {
        let (from, place) = (all[index + 1].low, pair[1].line.place());
        let missing = ranges::missing_before(&all, index + 1);
        if missing.is_none() && from > all[index].high {
            continue;
        }

        if let Some(Found { line, .. }) = pair.iter().find(|it| matches!(it.reading, Reading::Date(_))) {
            return Err(bad_date(line, line.cell(grid.column)));
        }
        match missing {
            Some(missing) => refuse!(InvalidArgument, "BAD_TABLE.gap", place = place, from = from, missing = missing),
            None => {
                refuse!(InvalidArgument, "BAD_TABLE.overlap", place = place, other = pair[0].line.number, total = from)
            }
        }
    }
    Ok(())
}
