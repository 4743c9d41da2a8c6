//! The one error type: a gRPC code, a stable reason for programs, and a sentence in English and in the table's
//! language.

use std::{collections::BTreeMap, error::Error, fmt, ops::Deref};

use tonic::{Code, Status};
use tonic_types::{ErrorDetails, StatusExt};

use crate::{
    locales::ENGLISH,
    text::excerpt,
    words::{self, Reader, ToWords, Words, phrase_with},
};

pub type Result<T, E = Refusal> = std::result::Result<T, E>;

/// How close a name must be to be suggested, from 0 to 1.
const ALIKE: f64 = 0.6;
/// The search for a suggestion stops after this many pairs of letters, which is several thousand names.
const MAX_COMPARED_LETTERS: usize = 1_000_000;
/// The localized message has to fit in a gRPC header, beside the message and the metadata.
const MAX_LOCALIZED_BYTES: usize = 1500;

/// Builds a [`Refusal`]. Each named value of the sentence also goes into its metadata.
///
/// The sentence is the message in `locales/<tag>/refusals/` that is named after the reason. Where one reason has several
/// sentences, each is an attribute of it, and is written `"REASON.attribute"`. A program that has no place in the
/// locale tree gives a format string after the reason, which is then the sentence in every language.
#[macro_export]
macro_rules! refusal {
    ($code:ident, $id:literal $(, $name:ident = $value:expr)* $(,)?) => {
        $crate::Refusal::from_locales($crate::Code::$code, $id, &[$((stringify!($name), &$value)),*])
    };
    ($code:ident, $reason:literal, $text:literal $(, $name:ident = $value:expr)* $(,)?) => {{
        // All at once, so that one value's name cannot shadow a variable in the next.
        let ($($name,)*) = ($($crate::text::excerpt(&$value.to_string()),)*);
        $crate::Refusal::new($crate::Code::$code, $reason, format!($text $(, $name = $name)*))
            $(.with(stringify!($name), &$name))*
    }};
}

/// Returns a [`Refusal`] from the function that it stands in.
#[macro_export]
macro_rules! refuse {
    ($($refusal:tt)*) => {
        return Err($crate::refusal!($($refusal)*).into())
    };
}

/// Why a request was not carried out.
#[derive(Debug, Clone, PartialEq)]
pub struct Refusal(Box<Details>);

#[derive(Debug, Clone)]
pub struct Details {
    pub code: Code,
    pub reason: String,
    pub message: String,
    pub metadata: BTreeMap<String, String>,
    for_people: ForPeople,
}

/// Most refusals of odds and simulations are never read, so one is put into a language only when it leaves its service.
#[derive(Debug, Clone)]
enum ForPeople {
    /// The message is all that there is.
    Message,
    Unsaid(Words),
    Said {
        language: String,
        text: String,
    },
}

/// A refusal is the same in any language.
impl PartialEq for Details {
    fn eq(&self, other: &Self) -> bool {
        (self.code, &self.reason, &self.message, &self.metadata)
            == (other.code, &other.reason, &other.message, &other.metadata)
    }
}

impl Refusal {
    #[cold]
    pub fn new(code: Code, reason: &str, message: String) -> Self {
        let reason = reason.to_owned();
        Self(Box::new(Details { code, reason, message, metadata: BTreeMap::new(), for_people: ForPeople::Message }))
    }

    /// What [`refusal!`] calls.
    #[cold]
    #[doc(hidden)]
    pub fn from_locales(code: Code, id: &'static str, values: &[(&'static str, &dyn ToWords)]) -> Self {
        let values: Vec<_> = values.iter().map(|(name, value)| (*name, value.to_words())).collect();
        let spelled = words::values_for_programs(&values);
        let reason = id.split('.').next().unwrap_or(id);

        let mut refusal = Self::new(code, reason, words::message_for_programs(id, &spelled));
        refusal.0.metadata = spelled.into_iter().map(|(name, value)| (name.to_owned(), value)).collect();
        refusal.0.for_people = ForPeople::Unsaid(Words::Message { id: id.into(), values });
        refusal
    }

    /// Adds to the sentence, and not to the metadata.
    #[doc(hidden)]
    pub fn followed_by(mut self, more: Words) -> Self {
        self.0.for_people = ForPeople::Unsaid(Words::Joined(vec![self.words(), more.clone()]));
        self.0.message += &more.for_programs();
        self
    }

    /// The sentence, to stand within another.
    #[doc(hidden)]
    pub fn words(&self) -> Words {
        match &self.for_people {
            ForPeople::Unsaid(words) => words.clone(),
            ForPeople::Message | ForPeople::Said { .. } => Words::Plain(self.message.clone()),
        }
    }

    /// Whether [`Self::localize`] would do anything.
    #[doc(hidden)]
    pub fn needs_language(&self) -> bool {
        matches!(self.for_people, ForPeople::Unsaid(_))
    }

    /// Puts the sentence into the reader's language, unless a service that it came through has chosen one.
    #[doc(hidden)]
    pub fn localize(mut self, reader: &Reader) -> Self {
        if let ForPeople::Unsaid(words) = &self.for_people {
            self.0.for_people = ForPeople::Said { language: reader.language.to_owned(), text: say(reader, words) };
        }
        self
    }

    /// The sentence to show to people. It is in the table's language, or in English where no table is known.
    pub fn localized_message(&self) -> String {
        match &self.for_people {
            ForPeople::Message => self.message.clone(),
            ForPeople::Unsaid(words) => say(&Reader::of(ENGLISH), words),
            ForPeople::Said { text, .. } => text.clone(),
        }
    }

    /// The language tag of [`Self::localized_message`].
    pub fn language(&self) -> &str {
        match &self.for_people {
            ForPeople::Message | ForPeople::Unsaid(_) => ENGLISH,
            ForPeople::Said { language, .. } => language,
        }
    }

    pub fn with(mut self, name: &str, value: impl ToString) -> Self {
        self.0.metadata.insert(name.to_owned(), value.to_string());
        self
    }

    /// Adds "Did you mean ...?" if one of the known names is close to the given one.
    pub fn suggest<S: AsRef<str>>(self, given: &str, known: impl IntoIterator<Item = S>) -> Self {
        let given = excerpt(given).to_lowercase();
        let length = given.chars().count();
        let mut pairs_left = MAX_COMPARED_LETTERS;
        let likeness = |name: S| {
            let known = name.as_ref().to_lowercase();
            let known_length = known.chars().count();
            if (length.min(known_length) as f64) < ALIKE * length.max(known_length) as f64 {
                return Some((0.0, name));
            }
            pairs_left = pairs_left.checked_sub(length * known_length)?;
            Some((strsim::normalized_damerau_levenshtein(&given, &known), name))
        };

        let nearest = known.into_iter().map_while(likeness).max_by(|a, b| a.0.total_cmp(&b.0));
        let Some((ALIKE.., name)) = nearest else { return self };
        let question = phrase_with("did-you-mean", &[("name", &name.as_ref())]);
        self.followed_by(Words::spaced(question)).with("suggestion", name.as_ref())
    }
}

fn say(reader: &Reader, words: &Words) -> String {
    let mut text = reader.say(words);
    if text.len() > MAX_LOCALIZED_BYTES {
        text.truncate(text.floor_char_boundary(MAX_LOCALIZED_BYTES));
        text.push('…');
    }
    text
}

#[doc(hidden)]
pub fn no_token() -> Refusal {
    refusal!(Unauthenticated, "NO_TOKEN")
}

impl Deref for Refusal {
    type Target = Details;

    fn deref(&self) -> &Details {
        &self.0
    }
}

impl fmt::Display for Refusal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.message)
    }
}

impl Error for Refusal {}

impl From<Refusal> for Status {
    fn from(refusal: Refusal) -> Self {
        let mut details = ErrorDetails::with_localized_message(refusal.language(), refusal.localized_message());
        let Details { code, reason, message, metadata, .. } = *refusal.0;
        let metadata: std::collections::HashMap<_, _> = metadata.into_iter().collect();
        details.set_error_info(reason, "dreadtable", metadata);
        Self::with_error_details(code, message, details)
    }
}

impl From<Status> for Refusal {
    fn from(status: Status) -> Self {
        if let Some(info) = status.get_details_error_info() {
            let (message, metadata) = (status.message().to_owned(), info.metadata.into_iter().collect());
            let for_people = match status.get_details_localized_message() {
                Some(localized) => ForPeople::Said { language: localized.locale, text: localized.message },
                None => ForPeople::Message,
            };
            return Self(Box::new(Details { code: status.code(), reason: info.reason, message, metadata, for_people }));
        }
        // A status with no reason comes from the transport, and may hold addresses that are not the caller's business.
        match status.code() {
            Code::OutOfRange => refusal!(ResourceExhausted, "MESSAGE_TOO_LARGE.table"),
            _ => refusal!(Unavailable, "SERVICE_UNAVAILABLE"),
        }
    }
}
