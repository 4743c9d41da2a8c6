//! The client, the table page and the Foundry module, embedded in the binary.

use std::{
    collections::HashMap,
    hash::{DefaultHasher, Hash, Hasher},
    sync::LazyLock,
};

use axum::{
    body::Bytes,
    http::{HeaderMap, StatusCode, Uri, header},
    response::{IntoResponse, Response},
};
use include_dir::{Dir, DirEntry, include_dir};

use crate::schema;

static FOLDERS: [(&str, Dir); 3] = [
    ("foundry", include_dir!("$CARGO_MANIFEST_DIR/foundry")),
    ("client", include_dir!("$CARGO_MANIFEST_DIR/client")),
    ("web", include_dir!("$CARGO_MANIFEST_DIR/web")),
];

const POLICY: &str = "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'; \
    base-uri 'none'; form-action 'none'; frame-ancestors 'none'; require-trusted-types-for 'script'";

/// By path: the content and its entity tag.
static SERVED: LazyLock<HashMap<String, (Bytes, String)>> = LazyLock::new(|| {
    let made = [("api/schema.json", schema::json()), ("api/types.d.ts", schema::typescript())];
    let made = made.into_iter().map(|(path, text)| (path.to_owned(), Bytes::from(text)));
    let tagged = |(path, content): (String, Bytes)| {
        let mut hasher = DefaultHasher::new();
        content.hash(&mut hasher);
        (path, (content, format!("\"{:x}\"", hasher.finish())))
    };
    embedded().into_iter().map(|(path, content)| (path, Bytes::from(content))).chain(made).map(tagged).collect()
});

/// Every embedded file, with its path under `bridge/`.
pub(crate) fn embedded() -> Vec<(String, &'static [u8])> {
    let mut found = Vec::new();
    for (name, folder) in &FOLDERS {
        let mut entries: Vec<&DirEntry> = folder.entries().iter().collect();
        while let Some(entry) = entries.pop() {
            entries.extend(entry.children());
            let path = format!("{name}/{}", entry.path().display()).replace('\\', "/");
            found.extend(entry.as_file().map(|file| (path, file.contents())));
        }
    }
    found
}

pub(crate) async fn get(uri: Uri, request: HeaderMap) -> Response {
    let path = if uri.path() == "/" { "web/index.html" } else { &uri.path()[1..] };
    let Some((content, tag)) = SERVED.get(path) else {
        return (StatusCode::NOT_FOUND, "There is no such file.\n").into_response();
    };
    let kind = match path.rsplit('.').next() {
        Some("html") => "text/html; charset=utf-8",
        Some("js") => "text/javascript; charset=utf-8",
        Some("css") => "text/css; charset=utf-8",
        Some("json") => "application/json",
        Some("svg") => "image/svg+xml",
        _ => "text/plain; charset=utf-8",
    };
    let headers = [
        (header::CONTENT_TYPE, kind),
        (header::ETAG, tag),
        // Asked for again at each load, so that an upgrade never leaves half of an old page behind.
        (header::CACHE_CONTROL, "no-cache"),
        (header::CONTENT_SECURITY_POLICY, POLICY),
        (header::X_CONTENT_TYPE_OPTIONS, "nosniff"),
        (header::REFERRER_POLICY, "no-referrer"),
        // None of it is secret, and modules on other origins import the client.
        (header::ACCESS_CONTROL_ALLOW_ORIGIN, "*"),
    ];
    if request.get(header::IF_NONE_MATCH).is_some_and(|known| known == tag) {
        return (StatusCode::NOT_MODIFIED, headers).into_response();
    }
    (headers, content.clone()).into_response()
}
