//! The client, the table page and the Foundry module, embedded in the binary.

use std::{
    collections::HashMap,
    hash::{DefaultHasher, Hash, Hasher},
    sync::{LazyLock, OnceLock},
};

use axum::{
    body::Bytes,
    http::{HeaderMap, StatusCode, Uri, header},
    response::{IntoResponse, Response},
};
use dreadtable_proto::limits;
use include_dir::{Dir, DirEntry, include_dir};

use crate::{locales, reference};

static FOLDERS: [(&str, Dir); 3] = [
    ("foundry", include_dir!("$CARGO_MANIFEST_DIR/foundry")),
    ("client", include_dir!("$CARGO_MANIFEST_DIR/client")),
    ("web", include_dir!("$CARGO_MANIFEST_DIR/web")),
];

const POLICY: &str = "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' blob:; connect-src 'self'; \
    base-uri 'none'; form-action 'none'; frame-ancestors 'none'; require-trusted-types-for 'script'";

const INDEX: &str = "web/index.html";

/// The message that the bridge puts in place of its id in the page's `<noscript>`.
const NOSCRIPT_MESSAGE: &str = "needs-javascript";

/// A file's content and its entity tag.
type Served = (Bytes, String);

fn with_tag(content: Bytes) -> Served {
    let mut hasher = DefaultHasher::new();
    content.hash(&mut hasher);
    (content, format!("\"{:x}\"", hasher.finish()))
}

/// Each file of the reference is made when it is first asked for, since the page needs only one of them.
fn find(path: &str) -> Option<&'static Served> {
    static FOR_BROWSERS: LazyLock<HashMap<&str, Served>> = LazyLock::new(|| {
        BROWSER_FILES.iter().map(|(path, content)| (path.as_str(), with_tag(content.clone()))).collect()
    });
    static REFERENCE: [OnceLock<Served>; reference::FILES.len()] = [const { OnceLock::new() }; _];

    match reference::FILES.iter().zip(&REFERENCE).find(|((known, _), _)| *known == path) {
        Some(((_, make), made)) => Some(made.get_or_init(|| limits::blocking(|| with_tag(make().into())))),
        None => FOR_BROWSERS.get(path),
    }
}

/// A proxy that compresses makes the tag weak, and a cache may ask with several.
fn is_known(request: &HeaderMap, tag: &str) -> bool {
    let lists = request.get_all(header::IF_NONE_MATCH).into_iter().filter_map(|list| list.to_str().ok());
    lists.flat_map(|list| list.split(',')).any(|known| ["*", tag].contains(&known.trim().trim_start_matches("W/")))
}

/// The files of the client, the page and the module, embedded or generated, each with its path under `bridge/`.
pub(crate) static BROWSER_FILES: LazyLock<Vec<(String, Bytes)>> = LazyLock::new(|| {
    let embedded = embedded().into_iter().map(|(path, content)| {
        let content = if path == INDEX { with_noscript_text(content) } else { Bytes::from(content) };
        (path, content)
    });
    let generated = locales::generated_files().into_iter().map(|(path, text)| (path, Bytes::from(text)));
    embedded.chain(generated).collect()
});

fn with_noscript_text(html: &[u8]) -> Bytes {
    let text = locales::in_every_language(NOSCRIPT_MESSAGE);
    String::from_utf8_lossy(html).replace(NOSCRIPT_MESSAGE, &html_escape::encode_text(&text)).into()
}

fn embedded() -> Vec<(String, &'static [u8])> {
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
    let path = match uri.path() {
        "/" => INDEX,
        "/overlay" => "web/overlay/index.html",
        path => &path[1..],
    };
    let Some((content, tag)) = find(path) else {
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
    if is_known(&request, tag) {
        return (StatusCode::NOT_MODIFIED, headers).into_response();
    }
    (headers, content.clone()).into_response()
}
