//! The totals that a row is for, as books print them and as spreadsheets rewrite them.

use std::sync::LazyLock;

use regex_lite::Regex;

/// The largest total that a pack's row can have.
pub(super) const MAX_TOTAL: i32 = 9999;
const MAX_CELL_BYTES: usize = 60;
const DICE: [i32; 6] = [6, 4, 8, 10, 12, 20];

/// How the names of the months begin, in English and in German.
const MONTHS: [&str; 12] =
    ["jan", "feb", "mar mär mrz", "apr", "may mai", "jun", "jul", "aug", "sep", "oct okt", "nov", "dec dez"];

#[derive(Clone, Copy, PartialEq)]
pub(super) struct Range {
    pub low: i32,
    pub high: i32,
}

/// What a cell says.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Reading {
    Range(Range),
    /// A range such as `4-5` that a spreadsheet has turned into a date. Only the rows around it show that it is right.
    Date(Range),
}

impl Reading {
    pub(super) fn range(self) -> Range {
        let (Self::Range(range) | Self::Date(range)) = self;
        range
    }
}

/// From the numbers in a cell to what it says.
type Meaning = fn(&[i32]) -> Option<Reading>;

/// `N` stands for a number. The first that fits counts.
const FORMS: [(&str, Meaning); 12] = [
    (r"N(?:[.,]0+)?", |it| between(it[0], it[0])),
    (r"N ?(?:-|\.\.+|…|~|to|bis) ?N", |it| between(it[0], it[1])),
    (r"N ?-- ?N", |it| between(it[0], it[1])),
    (r"N ?(?:\+|(?:or|and|oder|und|&) (?:more|higher|above|over|up|greater|mehr|höher))", |it| between(it[0], it[0])),
    (r"N ?(?:-|(?:or|and|oder|und|&) (?:less|lower|below|under|fewer|weniger|niedriger))", |it| between(it[0], it[0])),
    (r"(?:>=|≥|<=|≤|ab|bis|up to) ?N", |it| between(it[0], it[0])),
    (r"> ?N", |it| between(it[0] + 1, it[0] + 1)),
    (r"< ?N", |it| between(it[0] - 1, it[0] - 1)),
    (r"N ?(?:[,/&]|or|oder) ?N(?: ?[,/] ?N)?(?: ?[,/] ?N)?", consecutive),
    (r"\d{4}-(\d\d)-(\d\d)(?:[ t][\d:]+)?", |it| date(it[0], it[1])),
    (r"(\d\d?)[./-](\d\d?)[./-]\d{2,4}(?: [\d:]+)?", |it| date(it[0], it[1])),
    (r"(\d\d?)[./](\d\d?)", |it| date(it[0], it[1])),
];

static PATTERNS: LazyLock<Vec<(Regex, Meaning)>> = LazyLock::new(|| {
    let whole = |form: &str| Regex::new(&format!("^(?:{})$", form.replace('N', r"(-?\d{1,4})")));
    FORMS.iter().map(|(form, meaning)| (whole(form).expect("a valid pattern"), *meaning)).collect()
});

/// On percentile dice `00` is 100, and on a d10 `0` is 10.
fn between(low: i32, high: i32) -> Option<Reading> {
    let high = match (low, high) {
        (1..=9, 0) => 10,
        (10..=99, 0) => 100,
        (100..=999, 0) => 1000,
        _ => high,
    };
    (low <= high && low >= -MAX_TOTAL && high <= MAX_TOTAL).then_some(Reading::Range(Range { low, high }))
}

fn consecutive(numbers: &[i32]) -> Option<Reading> {
    numbers.windows(2).all(|pair| pair[1] == pair[0] + 1).then(|| between(numbers[0], *numbers.last()?))?
}

/// Whether the day or the month comes first depends on the country, and the range is the same for both.
fn date(one: i32, other: i32) -> Option<Reading> {
    Some(Reading::Date(Range { low: one.min(other), high: one.max(other) }))
}

/// Such as `5-Apr`, `04. Mai` or `Jan-20`, with or without a year at its end.
fn date_with_month(cell: &str) -> Option<Reading> {
    let parts: Vec<&str> = cell.split([' ', '-', '.', '/', ',']).filter(|part| !part.is_empty()).collect();
    let month = |word: &str| {
        let is_it = |starts: &&str| starts.split(' ').any(|start| word.starts_with(start));
        MONTHS.iter().position(is_it).filter(|_| word.len() <= "september".len()).map(|index| index as i32 + 1)
    };
    let number = |word: &str| word.parse::<u8>().ok().map(i32::from);

    let ([one, other] | [one, other, _]) = parts[..] else { return None };
    let has_only_a_year_more = parts.get(2).is_none_or(|year| year.parse::<u16>().is_ok());
    let (month, day) = month(one).zip(number(other)).or(month(other).zip(number(one)))?;
    date(month, day).filter(|_| has_only_a_year_more)
}

pub(super) fn read(cell: &str) -> Option<Reading> {
    if cell.len() > MAX_CELL_BYTES || !cell.contains(|c: char| c.is_ascii_digit()) {
        return None;
    }
    let cell = cell.to_lowercase().replace(['‐', '‑', '‒', '–', '—', '−'], "-").replace('%', "");
    let cell = Vec::from_iter(cell.split_whitespace()).join(" ");
    // People write `'4-5` or `="4-5"` to keep a spreadsheet from making a date of it.
    let cell = cell.trim_start_matches(['\'', '=', '"']).trim_end_matches(['"', '.', ':', ')']);

    let by_pattern = |(pattern, meaning): &(Regex, Meaning)| {
        let numbers = pattern.captures(cell)?;
        meaning(&Vec::from_iter(numbers.iter().skip(1).flatten().filter_map(|it| it.as_str().parse().ok())))
    };
    PATTERNS.iter().find_map(by_pattern).or_else(|| date_with_month(cell))
}

/// Whether a total can be thrown with a d6 for each digit.
fn has_only_faces(total: i32) -> bool {
    total.to_string().chars().all(|digit| ('1'..='6').contains(&digit))
}

/// The formula of a D66 or a D666, if the rows are those of one. They must rise.
fn digit_dice(rows: &[Range]) -> Option<&'static str> {
    let formula = match (rows.first()?.low, rows.last()?.high) {
        (11, 61..=66) => "d66",
        (111, 611..=666) => "100*d6+10*d6+d6",
        _ => return None,
    };
    rows.iter().all(|row| has_only_faces(row.low) && has_only_faces(row.high)).then_some(formula)
}

/// The first total between a row and the one before it that the dice can show.
pub(super) fn missing_before(rows: &[Range], index: usize) -> Option<i32> {
    let skips_some = digit_dice(rows).is_some();
    (rows[index.checked_sub(1)?].high + 1..rows[index].low).find(|total| !skips_some || has_only_faces(*total))
}

/// The usual dice for rows that rise.
pub(super) fn fitting_formula(rows: &[Range]) -> String {
    let low = rows.first().map_or(1, |row| row.low);
    let high = rows.last().map_or(1, |row| row.high);
    if let Some(formula) = digit_dice(rows) {
        return formula.to_owned();
    }

    match (low, DICE.into_iter().find(|sides| low * sides == high)) {
        (1, _) => format!("1d{}", sides(high)),
        // Such a table is rolled with something added, such as the margin of a failure.
        (3 | 4, _) if high > 24 => "3d6".to_owned(),
        (2..=4, Some(sides)) => format!("{low}d{sides}"),
        _ => format!("1d{}{:+}", sides(high - low + 1), low - 1),
    }
}

/// A bare 66 would be read as tens and ones.
fn sides(count: i32) -> String {
    if count == 66 { "(66)".to_owned() } else { count.to_string() }
}
