//! Which pages may use the server. Programs send no origin, and are not held to this.

use axum::{
    extract::{Request, State},
    http::{HeaderMap, HeaderValue, Method, StatusCode, header},
    middleware::Next,
    response::{IntoResponse, Response},
};
use dreadtable_proto::{Result, refusal};

use crate::{Bridge, Site, frames, http, site};

fn host_of(url: &str) -> Option<String> {
    url.split('/').nth(2).map(str::to_lowercase)
}

impl Site {
    /// Refuses a request from a page that is neither the server's own nor allowed.
    pub fn check_origin(&self, headers: &HeaderMap) -> Result<()> {
        let Some(origin) = headers.get(header::ORIGIN) else { return Ok(()) };
        let origin = String::from_utf8_lossy(origin.as_bytes());
        let own = [self.public_url.as_deref().and_then(host_of), site::host(headers).map(str::to_lowercase)];
        let is_listed = self.origins.iter().any(|allowed| allowed == "*" || allowed.eq_ignore_ascii_case(&origin));
        if is_listed || host_of(&origin).is_some_and(|host| own.contains(&Some(host))) {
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

    /// Refuses a browser that reaches a loopback server under a stranger's name. Any site can point its own name at
    /// 127.0.0.1, and its pages then pass for the server's own. Over TLS the certificate rules that out.
    pub fn check_host(&self, headers: &HeaderMap) -> Result<()> {
        let wants_a_page = headers.get(header::ACCEPT).is_some_and(|kinds| kinds.as_bytes().starts_with(b"text/html"));
        if !self.is_loopback || self.has_tls || !(wants_a_page || headers.contains_key(header::ORIGIN)) {
            return Ok(());
        }

        // Not the forwarded host, which such a page could set.
        let host = headers.get(header::HOST).map(|host| String::from_utf8_lossy(host.as_bytes()).to_lowercase());
        let host = host.unwrap_or_default();
        let public = self.public_url.as_deref().and_then(host_of);
        if site::is_loopback(&host) || public.is_some_and(|it| site::without_port(&it) == site::without_port(&host)) {
            return Ok(());
        }
        Err(refusal!(
            PermissionDenied,
            "HOST_NOT_ALLOWED",
            "This server has no admin key, so it answers browsers only at its own address. If {host} is yours, start it with --public-url http://{host} and an --admin-key.",
            host = host
        ))
    }
}

impl Bridge {
    /// With an admin key, a page that passes for the server's own can do no more than any stranger.
    pub(crate) async fn check_host(&self, headers: &HeaderMap) -> Result<()> {
        match self.site.check_host(headers) {
            Err(_) if self.has_admin_key().await? => Ok(()),
            checked => checked.inspect_err(|refusal| tracing::warn!("{}", refusal.message)),
        }
    }

    pub(crate) async fn check_browser(&self, headers: &HeaderMap) -> Result<()> {
        self.check_host(headers).await?;
        self.site.check_origin(headers)
    }
}

/// For the API. A page that is refused may still read why, since nothing else is done for it.
pub(crate) async fn guard(State(bridge): State<Bridge>, request: Request, next: Next) -> Response {
    let origin = request.headers().get(header::ORIGIN).cloned();
    let mut response = if request.method() == Method::OPTIONS {
        (StatusCode::NO_CONTENT, [(header::ACCESS_CONTROL_ALLOW_HEADERS, "authorization, content-type")])
            .into_response()
    } else if let Err(refusal) = bridge.check_browser(request.headers()).await {
        http::respond(refusal.code, frames::error(&refusal).text)
    } else {
        next.run(request).await
    };
    response.headers_mut().extend(origin.map(|origin| (header::ACCESS_CONTROL_ALLOW_ORIGIN, origin)));
    response.headers_mut().insert(header::VARY, HeaderValue::from_static("origin"));
    response
}

/// For the table page, so that the refusal is the first thing that a person sees.
pub(crate) async fn guard_page(State(bridge): State<Bridge>, request: Request, next: Next) -> Response {
    match bridge.check_host(request.headers()).await {
        Ok(()) => next.run(request).await,
        Err(refusal) => (http::status(refusal.code), format!("{refusal}\n")).into_response(),
    }
}
