//! The one error type: a gRPC code, a stable reason for programs, and a sentence for people.

use std::{collections::BTreeMap, error::Error, fmt, ops::Deref};

use tonic::{Code, Status};
use tonic_types::{ErrorDetails, StatusExt};

use crate::text::excerpt;

pub type Result<T, E = Refusal> = std::result::Result<T, E>;

/// How close a name must be to be suggested, from 0 to 1.
const ALIKE: f64 = 0.6;
/// The search for a suggestion stops after this many pairs of letters, which is several thousand names.
const MAX_COMPARED_LETTERS: usize = 1_000_000;

/// Builds a [`Refusal`]. Each named value of the sentence also goes into its metadata.
#[macro_export]
macro_rules! refusal {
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

#[derive(Debug, Clone, PartialEq)]
pub struct Details {
    pub code: Code,
    pub reason: String,
    pub message: String,
    pub metadata: BTreeMap<String, String>,
}

impl Refusal {
    #[cold]
    pub fn new(code: Code, reason: &str, message: String) -> Self {
        Self(Box::new(Details { code, reason: reason.to_owned(), message, metadata: BTreeMap::new() }))
    }

    pub fn with(mut self, name: &str, value: impl ToString) -> Self {
        self.0.metadata.insert(name.to_owned(), value.to_string());
        self
    }

    /// Adds "Did you mean ...?" if one of the known names is close to the given one.
    pub fn suggest<S: AsRef<str>>(mut self, given: &str, known: impl IntoIterator<Item = S>) -> Self {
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
        self.0.message += &format!(" Did you mean \"{}\"?", name.as_ref());
        self.with("suggestion", name.as_ref())
    }
}

#[doc(hidden)]
pub fn no_token() -> Refusal {
    refusal!(Unauthenticated, "NO_TOKEN", "Send a seat's token: in an auth frame, or as a bearer token.")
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
        let Details { code, reason, message, metadata } = *refusal.0;
        let metadata: std::collections::HashMap<_, _> = metadata.into_iter().collect();
        Self::with_error_details(code, message, ErrorDetails::with_error_info(reason, "dreadtable", metadata))
    }
}

impl From<Status> for Refusal {
    fn from(status: Status) -> Self {
        if let Some(info) = status.get_details_error_info() {
            let (message, metadata) = (status.message().to_owned(), info.metadata.into_iter().collect());
            return Self(Box::new(Details { code: status.code(), reason: info.reason, message, metadata }));
        }
        // A status with no reason comes from the transport, and may hold addresses that are not the caller's business.
        match status.code() {
            Code::OutOfRange => refusal!(ResourceExhausted, "MESSAGE_TOO_LARGE", "The table is too large to send."),
            _ => refusal!(
                Unavailable,
                "SERVICE_UNAVAILABLE",
                "A part of the server cannot be reached. Send the same request again in a moment."
            ),
        }
    }
}
