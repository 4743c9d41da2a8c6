//! Which pages may use the server. Programs send no origin, and are not held to this.

use axum::{
    extract::{Request, State},
    http::{HeaderMap, HeaderValue, Method, StatusCode, header, request::Parts},
    middleware::Next,
    response::{IntoResponse, Response},
};
use dreadtable_proto::Result;

use crate::{bridge::Bridge, foundry::RollFormat, frames, http};

impl Bridge {
    /// With an admin key, a page that passes for the server's own can do no more than any stranger.
    pub(crate) async fn check_host(&self, headers: &HeaderMap) -> Result<()> {
        match self.site.check_host(headers) {
            Err(_) if self.has_admin_key().await? => Ok(()),
            checked => checked.inspect_err(|refusal| tracing::warn!("{}", refusal.message)),
        }
    }

    /// What both kinds of socket check before their first frame.
    pub(crate) async fn admit(&self, head: &Parts) -> Result<RollFormat> {
        self.check_browser(&head.headers).await?;
        RollFormat::of(&head.uri)
    }

    async fn check_browser(&self, headers: &HeaderMap) -> Result<()> {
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
