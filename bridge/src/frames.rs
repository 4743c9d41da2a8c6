//! The frames that the server sends: results, errors, and what comes unasked.

use std::sync::LazyLock;

use dreadtable_proto::{
    Code, Refusal, refusal,
    words::{Phrase, ToWords},
};
use heck::ToShoutySnakeCase;
use prost_reflect::FieldDescriptor;
use serde_json::{Value, json};

use crate::limits::MAX_FRAME_BYTES;

pub(crate) const AUTH: &str = "auth";
pub(crate) const CANCEL: &str = "cancel";
pub(crate) const SIMULATE: &str = "table.simulate";

/// A result or an error, as JSON, with its status.
pub(crate) struct Answer {
    pub text: String,
    pub code: Code,
}

/// A frame that the server sends unasked. `data` is JSON already.
pub(crate) fn push(kind: &str, data: &str) -> String {
    [r#"{"type":""#, kind, r#"","data":"#, data, "}"].concat()
}

/// A status code's name, as gRPC spells it.
pub(crate) fn name_of(code: Code) -> &'static str {
    static NAMES: LazyLock<Vec<String>> = LazyLock::new(|| {
        (0..=Code::Unauthenticated as i32).map(|it| format!("{:?}", Code::from(it)).to_shouty_snake_case()).collect()
    });
    &NAMES[code as usize]
}

fn error_body(refusal: &Refusal) -> Value {
    json!({
        "code": name_of(refusal.code),
        "reason": refusal.reason,
        "message": refusal.message,
        "localizedMessage": refusal.localized_message(),
        "metadata": refusal.metadata,
    })
}

/// An error that belongs to no request, or to one whose `type` could not be read.
pub(crate) fn error(refusal: &Refusal) -> Answer {
    let text = json!({ "type": "error", "error": error_body(refusal) }).to_string();
    Answer { text, code: refusal.code }
}

pub(crate) fn too_large() -> Refusal {
    refusal!(ResourceExhausted, "FRAME_TOO_LARGE", limit = MAX_FRAME_BYTES >> 10)
}

pub(crate) fn not_text() -> Refusal {
    malformed(Phrase("frame-is-binary"))
}

pub(crate) fn too_many() -> Refusal {
    refusal!(ResourceExhausted, "RATE_LIMITED.frames")
}

pub(crate) fn malformed(cause: impl ToWords) -> Refusal {
    refusal!(InvalidArgument, "MALFORMED_FRAME", cause = cause)
}

/// The start of a result's JSON: its type and its request id.
#[derive(Clone)]
pub(crate) struct Head(String);

impl Head {
    /// The id is JSON already.
    pub(crate) fn new(kind: &str, id: &str) -> Self {
        Self(format!(r#"{{"type":{},"requestId":{id}"#, Value::from(kind)))
    }

    pub(crate) fn succeed(&self, data: &str) -> Answer {
        Answer { text: [&self.0, r#","data":"#, data, "}"].concat(), code: Code::Ok }
    }

    pub(crate) fn refuse(&self, refusal: &Refusal) -> Answer {
        Answer { text: format!(r#"{},"error":{}}}"#, self.0, error_body(refusal)), code: refusal.code }
    }
}

/// The fields of ExecuteRequest that stand in a frame beside `data`.
pub(crate) fn is_option(field: &FieldDescriptor) -> bool {
    !matches!(field.name(), "request_id" | "command")
}
