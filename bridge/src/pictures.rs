//! `GET /api/pictures/<id>`, with a seat's token as the bearer.

use axum::{
    extract::{Path, Request, State},
    http::header,
    response::{IntoResponse, Response},
};
use dreadtable_proto::{
    Code, Result,
    v1::{GetPictureRequest, PictureFile},
};

use crate::{bridge::Bridge, client::Client, frames, http, methods};

pub(crate) async fn get(State(bridge): State<Bridge>, Path(id): Path<String>, request: Request) -> Response {
    let (head, _) = request.into_parts();
    let mut found = fetch(&bridge, http::bearer(&head.headers), id).await;
    if found.as_ref().is_err_and(|refusal| refusal.code == Code::Unauthenticated) {
        found = Client::of(&head.extensions).count_seatless_request().and(found);
    }

    match found {
        Ok(PictureFile { media_type, data }) => {
            let headers = [
                (header::CONTENT_TYPE, media_type.as_str()),
                // Another seat may use the same browser.
                (header::CACHE_CONTROL, "no-store"),
                (header::CONTENT_SECURITY_POLICY, "default-src 'none'; sandbox"),
                (header::X_CONTENT_TYPE_OPTIONS, "nosniff"),
            ];
            (headers, data).into_response()
        }
        Err(refusal) => http::respond(refusal.code, frames::error(&refusal).text),
    }
}

async fn fetch(bridge: &Bridge, token: Option<&str>, id: String) -> Result<PictureFile> {
    let request = methods::authorized(token, GetPictureRequest { id })?;
    Ok(bridge.session.get_picture(request).await?.into_inner().picture.unwrap_or_default())
}
