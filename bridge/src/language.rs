//! The language of the bridge's own refusals. Those of session and of the rules come in the table's language already.

use dreadtable_proto::{Code, Refusal, Session, locales, words::Reader};

use crate::methods;

/// Where the language of a sender's table comes from.
#[derive(Clone, Copy)]
pub(crate) enum Language<'a> {
    /// A socket follows it on its stream.
    Known(&'static str),
    /// Over HTTP, session is asked once there is a refusal.
    OfToken(&'a str),
}

impl<'a> Language<'a> {
    pub(crate) fn of_token(token: Option<&'a str>) -> Self {
        token.map_or(Self::Known(locales::ENGLISH), Self::OfToken)
    }

    pub(crate) async fn localize(self, session: &Session, refusal: Refusal) -> Refusal {
        let tag = match self {
            Self::Known(tag) => tag,
            Self::OfToken(token) if is_worth_asking(&refusal) => {
                Box::pin(methods::language_of(session, token)).await.unwrap_or(locales::ENGLISH)
            }
            Self::OfToken(_) => locales::ENGLISH,
        };
        refusal.localize(&Reader::of(tag))
    }
}

/// Session is not asked about a bad token, during a flood, or when it has just failed to answer.
fn is_worth_asking(refusal: &Refusal) -> bool {
    refusal.needs_language()
        && refusal.code != Code::Unauthenticated
        && !matches!(refusal.reason.as_str(), "RATE_LIMITED" | "SERVICE_UNAVAILABLE")
}
