//! The HTTP side of webhooks: which addresses may be called, and the requests. The session service decides when.

mod discord;

use std::{
    sync::OnceLock,
    time::{Duration, SystemTime, UNIX_EPOCH},
};

use data_encoding::BASE64;
use dreadtable_proto::{
    Result, refusal, refuse,
    store::Secret,
    v1::{Commit, PublicCommit, WebhookFormat, WebhookMessage},
    webhooks::{Receipt, TIMEOUT, WebhookClient},
};
use hmac::{Hmac, KeyInit, Mac};
use reqwest::{Client, Response, StatusCode, Url, header, redirect};
use sha2::Sha256;

use crate::json;

/// How much of an answer is read, to find a `retry_after` in it.
const MAX_ANSWER_BYTES: usize = 4096;
/// The wait after a 429 that names none.
const USUAL_THROTTLE: Duration = Duration::from_secs(5);

/// Calls the hosts that the operator has listed, and no others.
pub struct Webhooks {
    /// Each with its scheme, host and port.
    origins: Vec<String>,
    /// One for https, and one for plain http, which must work on a system that has no authorities installed.
    clients: [OnceLock<Client>; 2],
}

impl Webhooks {
    pub const DISCORD_HOSTS: [&str; 4] = ["discord.com", "ptb.discord.com", "canary.discord.com", "discordapp.com"];

    /// Takes what [`Self::origin`] gives.
    pub fn new(origins: Vec<String>) -> Self {
        Self { origins, clients: Default::default() }
    }

    /// The origin of a host as an operator lists it. With no scheme it stands for https.
    pub fn origin(host: &str) -> Option<String> {
        let host = host.trim();
        let url = if host.contains("://") { parse(host) } else { parse(&format!("https://{host}")) };
        url.filter(|url| url.path() == "/" && !host.contains('*')).map(|url| url.origin().ascii_serialization())
    }

    fn client(&self, url: &Url) -> reqwest::Result<&Client> {
        let is_plain = url.scheme() == "http";
        let slot = &self.clients[usize::from(is_plain)];
        if let Some(client) = slot.get() {
            return Ok(client);
        }

        let builder = Client::builder()
            .redirect(redirect::Policy::none())
            .no_proxy()
            .timeout(TIMEOUT)
            .user_agent(concat!("Dreadtable/", env!("CARGO_PKG_VERSION")));
        let client = if is_plain { builder.tls_certs_only([]) } else { builder }.build()?;
        Ok(slot.get_or_init(|| client))
    }

    async fn try_post(&self, format: WebhookFormat, secret: &Secret, id: &str, body: &str) -> reqwest::Result<Receipt> {
        let Some(mut url) = parse(&secret.url) else { return Ok(Receipt::Gone) };
        if format == WebhookFormat::Discord {
            discord::wait_for_the_message(&mut url);
        }

        let mut request =
            self.client(&url)?.post(url).header(header::CONTENT_TYPE, "application/json").header("webhook-id", id);
        if format == WebhookFormat::Json {
            let now = SystemTime::now().duration_since(UNIX_EPOCH).unwrap_or_default().as_secs();
            let signature = signature(&secret.signing_key, &format!("{id}.{now}.{body}"));
            request = request.header("webhook-timestamp", now).header("webhook-signature", signature);
        }

        let response = request.body(body.to_owned()).send().await?;
        Ok(match response.status() {
            status if status.is_success() => Receipt::Delivered,
            StatusCode::TOO_MANY_REQUESTS => Receipt::Throttled(asked_wait(response).await.unwrap_or(USUAL_THROTTLE)),
            StatusCode::NOT_FOUND | StatusCode::GONE => Receipt::Gone,
            // Discord's answer to the token of a webhook that has been given a new one.
            StatusCode::UNAUTHORIZED if format == WebhookFormat::Discord => Receipt::Gone,
            status => Receipt::Failed(status.to_string()),
        })
    }
}

fn parse(text: &str) -> Option<Url> {
    let is_plain =
        |url: &Url| matches!(url.scheme(), "https" | "http") && url.username().is_empty() && url.password().is_none();
    Url::parse(text).ok().filter(is_plain)
}

fn signature(key: &[u8], content: &str) -> String {
    let mac = Hmac::<Sha256>::new_from_slice(key).expect("an HMAC takes a key of any length");
    format!("v1,{}", BASE64.encode(&mac.chain_update(content).finalize().into_bytes()))
}

/// Discord's `retry_after`, or else the header `Retry-After`. Both are seconds.
async fn asked_wait(mut response: Response) -> Option<Duration> {
    let in_header = response.headers().get(header::RETRY_AFTER).and_then(|value| value.to_str().ok()?.parse().ok());
    let mut body = Vec::new();
    while let Some(chunk) = response.chunk().await.ok().flatten().filter(|it| body.len() + it.len() <= MAX_ANSWER_BYTES)
    {
        body.extend(chunk);
    }
    let in_body = serde_json::from_slice::<serde_json::Value>(&body).ok().and_then(|it| it["retry_after"].as_f64());
    Duration::try_from_secs_f64(in_body.or(in_header)?).ok()
}

#[tonic::async_trait]
impl WebhookClient for Webhooks {
    fn check(&self, url: &str, asked: WebhookFormat) -> Result<(String, WebhookFormat)> {
        let url = parse(url).ok_or_else(|| refusal!(InvalidArgument, "BAD_WEBHOOK_ADDRESS"))?;
        let origin = url.origin().ascii_serialization();
        if !self.origins.contains(&origin) {
            refuse!(PermissionDenied, "WEBHOOK_NOT_ALLOWED", host = origin.trim_start_matches("https://"));
        }

        let host = url.host_str().unwrap_or_default().to_owned();
        let is_at_discord = Self::DISCORD_HOSTS.contains(&host.as_str());
        match asked {
            WebhookFormat::Discord | WebhookFormat::Unspecified if discord::is_webhook(&url) => {
                Ok((host, WebhookFormat::Discord))
            }
            WebhookFormat::Json | WebhookFormat::Unspecified if !is_at_discord => Ok((host, WebhookFormat::Json)),
            _ => refuse!(InvalidArgument, "BAD_WEBHOOK_ADDRESS.discord"),
        }
    }

    fn bodies(&self, format: WebhookFormat, table: &str, commit: &Commit) -> Result<Vec<String>> {
        if format == WebhookFormat::Discord {
            return Ok(discord::bodies(&commit.events));
        }
        let Commit { version, action, undoes, redoes, time, .. } = *commit;
        let data =
            PublicCommit { table_id: table.to_owned(), version, events: commit.events.clone(), action, undoes, redoes };
        Ok(vec![json::write(&WebhookMessage { r#type: "table.commit".to_owned(), timestamp: time, data: Some(data) })?])
    }

    async fn post(&self, format: WebhookFormat, secret: &Secret, id: &str, body: &str) -> Receipt {
        let receipt = self.try_post(format, secret, id, body).await;
        receipt.unwrap_or_else(|error| Receipt::Failed(format!("{:?}", error.without_url())))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn check(url: &str) -> Result<WebhookFormat, String> {
        let hosts = Webhooks::DISCORD_HOSTS.into_iter().chain(["bot.example", "http://127.0.0.1:81"]);
        let checked =
            Webhooks::new(hosts.filter_map(Webhooks::origin).collect()).check(url, WebhookFormat::Unspecified);
        checked.map(|(_, format)| format).map_err(|refusal| refusal.reason.clone())
    }

    #[test]
    fn only_a_listed_host_is_called_by_its_scheme_and_port() {
        assert_eq!(check("https://Discord.com:443/api/v10/webhooks/1/a-b?thread_id=2"), Ok(WebhookFormat::Discord));
        assert_eq!(check("https://bot.example/dice"), Ok(WebhookFormat::Json));
        assert_eq!(check("http://127.0.0.1:81/api/webhooks/1/a"), Ok(WebhookFormat::Discord));

        for url in
            ["http://bot.example/", "https://bot.example:81/", "https://a.bot.example/", "https://discord.com.example/"]
        {
            assert_eq!(check(url), Err("WEBHOOK_NOT_ALLOWED".to_owned()), "{url}");
        }
        for url in
            ["bot.example", "https://discord.com@bot.example/", "ftp://bot.example/", "https://discord.com/api/users/1"]
        {
            assert_eq!(check(url), Err("BAD_WEBHOOK_ADDRESS".to_owned()), "{url}");
        }
    }
}
