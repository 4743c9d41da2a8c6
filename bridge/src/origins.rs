//! Which other sites' pages may use the server. Programs send no origin, and are not held to this.

use axum::{
    extract::{Request, State},
    http::{HeaderMap, HeaderValue, Method, StatusCode, header},
    middleware::Next,
    response::{IntoResponse, Response},
};
use dreadtable_proto::{Result, refusal};

use crate::{Bridge, Site, frames, http, site};

impl Site {
    pub(crate) fn check_origin(&self, headers: &HeaderMap) -> Result<()> {
        let Some(origin) = headers.get(header::ORIGIN) else { return Ok(()) };
        let origin = String::from_utf8_lossy(origin.as_bytes());
        let host = |url: &str| url.split('/').nth(2).map(str::to_lowercase);
        let own = [self.public_url.as_deref().and_then(host), site::host(headers).map(str::to_lowercase)];
        let is_listed = self.origins.iter().any(|allowed| allowed == "*" || allowed.eq_ignore_ascii_case(&origin));
        if is_listed || host(&origin).is_some_and(|host| own.contains(&Some(host))) {
            return Ok(());
        }
        let refusal = refusal!(
            PermissionDenied,
            "ORIGIN_NOT_ALLOWED",
            "Pages of {origin} may not use this server. Its operator can allow them with --allow-origin {origin}",
            origin = origin
        );
        tracing::warn!("{}", refusal.message);
        Err(refusal)
    }
}

/// A page that is refused may still read why, since nothing else is done for it.
pub(crate) async fn guard(State(bridge): State<Bridge>, request: Request, next: Next) -> Response {
    let origin = request.headers().get(header::ORIGIN).cloned();
    let mut response = if request.method() == Method::OPTIONS {
        (StatusCode::NO_CONTENT, [(header::ACCESS_CONTROL_ALLOW_HEADERS, "authorization, content-type")])
            .into_response()
    } else if let Err(refusal) = bridge.site.check_origin(request.headers()) {
        http::respond(refusal.code, frames::error(&refusal).text)
    } else {
        next.run(request).await
    };
    response.headers_mut().extend(origin.map(|origin| (header::ACCESS_CONTROL_ALLOW_ORIGIN, origin)));
    response.headers_mut().insert(header::VARY, HeaderValue::from_static("origin"));
    response
}
