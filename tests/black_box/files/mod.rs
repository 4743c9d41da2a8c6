//! The files that people bring: result tables, characters, and files of the wrong kind.

mod characters;
mod result_tables;
mod wrong_kinds;

use data_encoding::BASE64;
use serde_json::{Value, json};

/// The data of a command that takes a file.
fn upload(bytes: impl AsRef<[u8]>) -> Value {
    json!({ "file": BASE64.encode(bytes.as_ref()) })
}

fn gcs_sheet() -> Value {
    let attribute = |id, value| json!({ "attr_id": id, "calc": { "value": value } });
    json!({ "version": 5, "profile": { "name": "Osk" }, "attributes": [attribute("will", 12), attribute("hp", 9)] })
}
