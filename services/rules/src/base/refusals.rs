//! Refusals, whose sentences are in `locales/en/refusals`. A message there is named after its reason. Where one reason
//! has several sentences, each is an attribute of it, and is written `"REASON.attribute"` in the code.

use std::{
    fmt::{self, Display},
    sync::LazyLock,
};

use dreadtable_proto::{Code, Refusal, text};
use fluent_bundle::FluentArgs;

use super::locales::{self, Bundle};

/// Builds a [`Refusal`]. Each named value goes into its sentence and into its metadata.
macro_rules! refusal {
    ($code:ident, $id:literal $(, $name:ident = $value:expr)* $(,)?) => {
        $crate::base::refusals::new(dreadtable_proto::Code::$code, $id, &[$((stringify!($name), &$value)),*])
    };
}

/// Returns a [`Refusal`] from the function that it stands in.
macro_rules! refuse {
    ($($refusal:tt)*) => {
        return Err(refusal!($($refusal)*).into())
    };
}

/// A refusal's `message` is English at every table, since programs log it.
static SENTENCES: LazyLock<Bundle> = LazyLock::new(|| locales::bundle(locales::ENGLISH, &["refusals"]));

/// A few words that a refusal takes as a value, such as what there are too many of. It names `phrase-<key>`.
#[derive(Clone, Copy)]
pub(crate) struct Phrase(pub &'static str);

impl Display for Phrase {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(&sentence(&format!("phrase-{}", self.0), &FluentArgs::new()))
    }
}

/// A phrase that takes values.
pub(crate) fn phrase_with(key: &str, values: &[(&str, &dyn Display)]) -> String {
    sentence(&format!("phrase-{key}"), &values.iter().map(|(name, value)| (*name, value.to_string())).collect())
}

#[cold]
pub(crate) fn new(code: Code, id: &str, values: &[(&str, &dyn Display)]) -> Refusal {
    let values: Vec<_> = values.iter().map(|(name, value)| (*name, text::excerpt(&value.to_string()))).collect();
    let args = values.iter().map(|(name, value)| (*name, value.as_str())).collect();
    let reason = id.split('.').next().unwrap_or(id);
    let refusal = Refusal::new(code, reason, sentence(id, &args));
    values.iter().fold(refusal, |refusal, (name, value)| refusal.with(name, value))
}

pub(crate) fn sentence(id: &str, args: &FluentArgs) -> String {
    let pattern = match id.split_once('.') {
        Some((message, attribute)) => {
            SENTENCES.get_message(message).and_then(|it| Some(it.get_attribute(attribute)?.value()))
        }
        None => SENTENCES.get_message(id).and_then(|it| it.value()),
    };
    pattern.map_or_else(|| id.to_owned(), |it| SENTENCES.format_pattern(it, Some(args), &mut Vec::new()).into_owned())
}
