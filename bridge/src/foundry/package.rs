//! The module's manifest and archive, which name the address that they were fetched from.

use std::io::{Cursor, Write};

use axum::{
    Json,
    extract::State,
    http::{HeaderMap, StatusCode, header},
    response::{IntoResponse, Response},
};
use dreadtable_proto::limits;
use serde_json::Value;
use zip::{ZipWriter, result::ZipResult, write::SimpleFileOptions};

use crate::{bridge::Bridge, files::BROWSER_FILES, locales};

const TEMPLATE: &str = "foundry/module.json";

fn manifest_for(bridge: &Bridge, headers: &HeaderMap) -> Value {
    let mut manifest: Value = serde_json::from_str(include_str!("../../foundry/module.json")).expect("valid JSON");
    let address = bridge.site.url(headers);
    manifest["version"] = env!("CARGO_PKG_VERSION").into();
    manifest["languages"] = locales::foundry_languages();
    manifest["manifest"] = format!("{address}/foundry/module.json").into();
    manifest["download"] = format!("{address}/foundry/module.zip").into();
    manifest
}

pub(crate) async fn manifest(State(bridge): State<Bridge>, headers: HeaderMap) -> impl IntoResponse {
    ([(header::CACHE_CONTROL, "no-store")], Json(manifest_for(&bridge, &headers)))
}

pub(crate) async fn archive(State(bridge): State<Bridge>, headers: HeaderMap) -> Response {
    let headers_out = [(header::CONTENT_TYPE, "application/zip"), (header::CACHE_CONTROL, "no-store")];
    match limits::off_runtime(async { zipped(&manifest_for(&bridge, &headers)) }).await {
        Ok(archive) => (headers_out, archive).into_response(),
        Err(cause) => (StatusCode::INTERNAL_SERVER_ERROR, cause.to_string()).into_response(),
    }
}

/// The folders keep their places, so that the imports between them hold.
fn zipped(manifest: &Value) -> ZipResult<Vec<u8>> {
    let mut archive = ZipWriter::new(Cursor::new(Vec::new()));
    let manifest = ("module.json".to_owned(), format!("{manifest:#}").into());
    let files = BROWSER_FILES.iter().filter(|(path, _)| path != TEMPLATE && !path.ends_with(".html"));

    for (path, content) in [&manifest].into_iter().chain(files) {
        archive.start_file(path, SimpleFileOptions::default())?;
        archive.write_all(content)?;
    }
    Ok(archive.finish()?.into_inner())
}
