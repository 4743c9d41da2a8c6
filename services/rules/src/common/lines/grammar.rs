//! The parts of a line: a keyword, what it is about, and clauses such as `with revolver`, `as marta` and `+1`.

use dreadtable_proto::locales;

use super::names::{self, Fit, Named, words};
use crate::common::prelude::*;

/// How many words of a line may each begin a clause or be part of a name. Each doubles the readings to try.
const MAX_DOUBTFUL_CUTS: usize = 3;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Keyword {
    Check,
    Attack,
    Cast,
    Answer,
    EndTurn,
    Roll,
    Say,
    Whisper,
    Act,
    StartFight,
    EndFight,
    Undo,
    Redo,
    Help,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Clause {
    /// What comes before any other.
    Object,
    As,
    With,
    On,
    To,
    Modifier,
}

/// The spellings of a keyword or a clause in one language, the usual one first.
pub(super) fn spellings(narrator: Narrator, word: impl std::fmt::Debug) -> Vec<String> {
    narrator.label_of("line", word).split(", ").map(str::to_owned).collect()
}

pub(super) fn narrators(ctx: &Context) -> impl Iterator<Item = Narrator> + use<> {
    let game = ctx.game();
    locales::tags().map(move |tag| game.narrator(tag))
}

pub(super) fn in_any_language(ctx: &Context, word: impl std::fmt::Debug + Copy) -> Vec<String> {
    narrators(ctx).flat_map(|narrator| spellings(narrator, word)).collect()
}

/// The lists of words that are neither keywords nor clauses.
#[derive(Clone, Copy, Debug)]
pub(super) enum Word {
    Fillers,
    Hands,
    Oneself,
}

/// The text without articles and the like, if it has any. The words of its clauses stay.
pub(super) fn without_fillers(ctx: &Context, text: &str, clauses: &[Clause]) -> Option<String> {
    let mut fillers = in_any_language(ctx, Word::Fillers);
    let kept: Vec<_> = clauses.iter().flat_map(|clause| in_any_language(ctx, *clause)).collect();
    fillers.retain(|filler| !kept.contains(filler));

    let is_filler = |token: &&str| fillers.iter().any(|filler| text::same_name(filler, token));
    let plain: Vec<_> = text.split_whitespace().filter(|token| !is_filler(token)).collect();
    (plain.len() < text.split_whitespace().count()).then(|| plain.join(" "))
}

/// A line without the mark that a chat puts before a command.
pub(super) fn unmarked(line: &str) -> &str {
    line.trim_start().trim_start_matches(['/', '!']).trim_start()
}

/// Each run of text between spaces, with where it ends.
fn tokens(text: &str) -> impl Iterator<Item = (&str, usize)> {
    text.split_whitespace().map(|token| (token, token.as_ptr().addr() - text.as_ptr().addr() + token.len()))
}

/// Each way to split a text between two words, and the whole of it. The longest start comes first.
pub(super) fn splits(text: &str, max_words: usize) -> Vec<(&str, &str)> {
    let mut all: Vec<_> = tokens(text).take(max_words).map(|(_, end)| text.split_at(end)).collect();
    all.reverse();
    all
}

impl Keyword {
    pub(super) const ALL: [Self; 14] = [
        Self::Check,
        Self::Attack,
        Self::Cast,
        Self::Answer,
        Self::EndTurn,
        Self::Roll,
        Self::Say,
        Self::Whisper,
        Self::Act,
        Self::StartFight,
        Self::EndFight,
        Self::Undo,
        Self::Redo,
        Self::Help,
    ];

    /// The keyword that a line begins with, and the rest of the line.
    pub(super) fn of<'l>(ctx: &Context, line: &'l str) -> Option<(Self, &'l str)> {
        let named = |keyword| Named::new(keyword, "").also(in_any_language(ctx, keyword));
        let all = Self::ALL.map(named);
        splits(line, 3).into_iter().find_map(|(start, rest)| {
            let is_plain = start.chars().all(|c| c.is_alphabetic() || c.is_whitespace() || c == '-');
            let found = names::find(start, &all, Fit::Whole).ok()?;
            found.filter(|_| is_plain).map(|keyword| (*keyword, rest))
        })
    }

    /// Those that may follow its object.
    pub(super) fn clauses(self) -> &'static [Clause] {
        match self {
            Self::Check => &[Clause::As, Clause::Modifier],
            Self::Attack => &[Clause::With, Clause::As, Clause::Modifier],
            Self::Cast => &[Clause::On, Clause::As, Clause::Modifier],
            Self::Answer | Self::Roll | Self::Act => &[Clause::As],
            _ => &[],
        }
    }
}

/// Where a clause may begin.
#[derive(Clone, Copy)]
struct Cut {
    clause: Clause,
    start: usize,
    /// Where the clause's own text starts.
    text_start: usize,
    /// Whether it may be part of a name, as in `Thing on the Moor` or `Ghoul-2`.
    is_doubtful: bool,
}

/// One way to take a text apart. Each part keeps its spaces, and the last reaches to the text's end.
pub(super) struct Reading<'l>(Vec<(Clause, &'l str)>);

impl<'l> Reading<'l> {
    /// All ways, from that with the fewest clauses to that with the most.
    pub(super) fn all(ctx: &Context, text: &'l str, clauses: &[Clause]) -> Vec<Self> {
        let cuts = cuts(ctx, text, clauses);
        let doubtful: Vec<usize> = cuts.iter().rev().filter(|cut| cut.is_doubtful).map(|cut| cut.start).collect();
        let mut choices: Vec<usize> = (0..1 << doubtful.len().min(MAX_DOUBTFUL_CUTS)).collect();
        choices.sort_by_key(|choice| choice.count_ones());

        let reading = |choice: usize| {
            let is_chosen =
                |cut: &Cut| (0..MAX_DOUBTFUL_CUTS).any(|bit| choice >> bit & 1 == 1 && doubtful[bit] == cut.start);
            Self::cut_at(text, cuts.iter().filter(|cut| !cut.is_doubtful || is_chosen(cut)))
        };
        let all: Vec<_> = choices.into_iter().filter_map(reading).collect();
        if all.is_empty() { vec![Self(vec![(Clause::Object, text)])] } else { all }
    }

    /// `None` if a clause comes twice, or a modifier is more than a number.
    fn cut_at<'c>(text: &'l str, cuts: impl Iterator<Item = &'c Cut>) -> Option<Self> {
        let mut parts = Vec::new();
        let mut open = (Clause::Object, 0);
        for cut in cuts {
            parts.push((open.0, text.get(open.1..cut.start)?));
            open = (cut.clause, cut.text_start);
            if parts.iter().any(|(clause, _)| *clause == cut.clause) {
                return None;
            }
        }
        parts.push((open.0, &text[open.1..]));

        let reading = Self(parts);
        reading.get(Clause::Modifier).is_none_or(|it| number(it).is_some()).then_some(reading)
    }

    pub(super) fn get(&self, clause: Clause) -> Option<&'l str> {
        self.0.iter().find(|(it, _)| *it == clause).map(|(_, text)| text.trim())
    }

    pub(super) fn object(&self) -> &'l str {
        self.0[0].1.trim()
    }

    pub(super) fn modifier(&self) -> i32 {
        self.get(Clause::Modifier).and_then(number).unwrap_or(0)
    }

    pub(super) fn last(&self) -> (Clause, &'l str) {
        self.0[self.0.len() - 1]
    }
}

fn number(text: &str) -> Option<i32> {
    text.replace(['−', '–'], "-").split_whitespace().collect::<String>().parse().ok()
}

fn cuts(ctx: &Context, text: &str, clauses: &[Clause]) -> Vec<Cut> {
    let mut cuts = Vec::new();
    for &clause in clauses.iter().filter(|it| **it != Clause::Modifier) {
        let spellings: Vec<_> = in_any_language(ctx, clause).iter().map(|it| words(it)).collect();
        let found = tokens(text).filter(|(token, end)| *end < text.len() && spellings.contains(&words(token)));
        cuts.extend(found.map(|(token, end)| Cut {
            clause,
            start: end - token.len(),
            text_start: end,
            is_doubtful: true,
        }));
    }

    for (start, sign) in text.match_indices(['+', '-', '−', '–']).filter(|_| clauses.contains(&Clause::Modifier)) {
        if text[start + sign.len()..].trim_start().starts_with(|c: char| c.is_ascii_digit()) {
            let is_doubtful = sign == "-" && text[..start].ends_with(char::is_alphanumeric);
            cuts.push(Cut { clause: Clause::Modifier, start, text_start: start, is_doubtful });
        }
    }
    cuts.sort_by_key(|cut| cut.start);
    cuts
}
