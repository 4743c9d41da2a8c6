//! The bridge's entrances: its HTTP routes, and a call within the process.

use axum::{
    Router, middleware,
    routing::{any, get, post},
};

use crate::{
    bridge::Bridge, client::Client, files, foundry, http, invitations, origins, pictures, reference, request,
    socket_io, websocket,
};

impl Bridge {
    /// The frames, their reference, the table page and the Foundry module.
    pub fn routes(&self) -> Router {
        let guard = middleware::from_fn_with_state(self.clone(), origins::guard);
        let page = get(files::get).layer(middleware::from_fn_with_state(self.clone(), origins::guard_page));
        Router::new()
            .route("/api", get(reference::page::page).post(http::post))
            .route("/api/address", get(invitations::address))
            .route("/api/pictures/{id}", get(pictures::get))
            .route("/api/qr-code", post(invitations::qr_code))
            .layer(guard.clone())
            .route("/ws", any(websocket::upgrade))
            .route("/api/{name}", post(http::post).options(http::post).layer(guard).get(files::get))
            .route("/client/{*file}", get(files::get))
            .route("/web/{*file}", get(files::get))
            .route("/", page.clone())
            .route("/overlay", page)
            .route("/foundry/module.json", get(foundry::package::manifest))
            .route("/foundry/module.zip", get(foundry::package::archive))
            .with_state(self.clone())
            .merge(socket_io::routes(self.clone()))
    }

    /// Answers one frame, as `POST /api` does.
    pub async fn call(&self, token: Option<&str>, frame: &str) -> String {
        request::answer(self, &Client::default(), token, (None, frame.to_owned())).await.text
    }
}
