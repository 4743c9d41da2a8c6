use serde_json::Value;

use super::{Server, eventually};

impl Server {
    pub(crate) fn http() -> reqwest::Client {
        #[allow(deprecated, reason = "as in the server")]
        rustls::crypto::ring::default_provider().install_default().ok();
        reqwest::Client::builder().no_proxy().tls_certs_only([]).build().unwrap()
    }

    pub(crate) async fn get(&self, path: &str) -> (u16, String) {
        let response = Self::http().get(format!("http://{}{path}", self.address)).send().await.unwrap();
        (response.status().as_u16(), response.text().await.unwrap())
    }

    pub(crate) async fn post(&self, token: &str, body: impl ToString) -> (u16, Value) {
        let request = Self::http().post(format!("http://{}/api", self.address)).body(body.to_string());
        let response = if token.is_empty() { request } else { request.bearer_auth(token) }.send().await.unwrap();
        (response.status().as_u16(), response.json().await.unwrap())
    }

    pub(crate) async fn until_ready(&self) {
        eventually(async || self.get("/readyz").await.0 == 200).await;
    }
}
