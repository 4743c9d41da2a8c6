//! `call`: one frame to a running server.

mod frame;

use std::{error::Error, time::Duration};

use clap::Args;
use serde_json::{Value, json};

use crate::{
    dice,
    failure::{Failure, Result},
    output::print_line,
    serve::DEFAULT_ADDRESS,
};

#[derive(Args)]
#[command(after_help = r#"Examples:
  dreadtable call table.create name=Lindfield game=phase-six
  dreadtable call --token TOKEN --text check courage +1
  dreadtable call --token TOKEN roll.check character=Ann trait=courage phaseSix.minimum=4
  dreadtable call --token TOKEN character.create @marta.json
  dreadtable call --token TOKEN '{"type":"table.get"}'
  dreadtable call --token TOKEN - < frame.json"#)]
pub(crate) struct Options {
    /// A frame's type and then its data, or a whole frame, or a line such as `attack ghoul`. A frame or its data is JSON,
    /// @FILE, or - for standard input. Data can also be key=value
    #[arg(required = true, value_name = "FRAME", allow_negative_numbers = true)]
    words: Vec<String>,
    /// With a program's token: the seat to act for
    #[arg(long = "as", value_name = "SEAT")]
    seat: Option<String>,
    #[command(flatten)]
    connection: Connection,
    /// The faces of dice that were rolled by hand, such as 4,2,6
    #[arg(long, value_delimiter = ',', allow_hyphen_values = true, value_parser = dice::face)]
    faces: Vec<i32>,
    /// For a command, print only its narration and choices; for a new table or seat, its token
    #[arg(long)]
    text: bool,
}

#[derive(Args)]
pub(crate) struct Connection {
    /// The server's address
    #[arg(long, env = "DREADTABLE_URL", default_value = DEFAULT_ADDRESS)]
    url: String,
    /// A seat's token, or the admin key or a tenant's
    #[arg(long, env = "DREADTABLE_TOKEN", hide_env_values = true)]
    token: Option<String>,
}

/// What to print of a result.
pub(crate) enum Print {
    Json,
    /// Only the narration and the choices, or a new token.
    Text,
}

pub(crate) async fn run(options: Options) -> Result<()> {
    let mut frame = frame::of(&options.words)?;
    if !options.faces.is_empty() {
        frame["faces"] = json!(options.faces);
    }
    if let Some(seat) = options.seat {
        frame["as"] = seat.into();
    }

    let print = if options.text { Print::Text } else { Print::Json };
    options.connection.send(&frame, print).await
}

/// The id that the next command must name, if a record waits for one.
fn follow_up(id: &str, body: &Value) -> Option<String> {
    let options = || {
        let keys: Vec<&str> = body["options"].as_array()?.iter().filter_map(|option| option["key"].as_str()).collect();
        (!keys.is_empty()).then(|| keys.join(", "))
    };
    match id.split('/').collect::<Vec<_>>()[..] {
        ["prompt", _, prompt] => Some(format!("  prompt.answer: prompt {prompt}, option {}", options()?)),
        ["roll", _, roll] => Some(format!("  roll.spend: roll {roll}, option {}", options()?)),
        ["initiative"] => {
            Some(format!("  combat.next-turn: turn {}", body["turn"].as_str().filter(|turn| !turn.is_empty())?))
        }
        _ => None,
    }
}

impl Connection {
    pub(crate) fn new(url: String, token: Option<String>) -> Self {
        Self { url, token }
    }

    pub(crate) fn url(&self) -> &str {
        &self.url
    }

    /// The result frame, and whether the fault is the server's if it is an error.
    async fn post(&self, frame: &Value) -> Result<(Value, bool)> {
        let base = self.url.trim_end_matches('/').trim_end_matches("/api").trim_end_matches("/ws");
        let (scheme, place) = base.split_once("://").unwrap_or(("http", base));
        let url = format!("{}://{place}/api", scheme.replace("ws", "http"));
        let url = reqwest::Url::parse(&url).ok().filter(|url| matches!(url.scheme(), "http" | "https"));
        let url = url.ok_or_else(|| Failure::BadInput(format!("--url takes an http address, not {}.", self.url)))?;

        let unreachable = |error: reqwest::Error| {
            let causes = std::iter::successors(Some(&error as &dyn Error), |&cause| cause.source());
            Failure::Failed(match causes.map(ToString::to_string).find(|cause| cause.contains("certificate")) {
                Some(cause) => format!("{url}: {cause}. For an authority of your own, set SSL_CERT_FILE."),
                None => format!("No Dreadtable server answers at {url}. Is it running?"),
            })
        };
        let client = reqwest::Client::builder().no_proxy().timeout(Duration::from_secs(60));
        // Plain http must work on a system that has no authorities installed.
        let client =
            if url.scheme() == "http" { client.tls_certs_only([]) } else { client }.build().map_err(unreachable)?;

        let mut request = client.post(url.clone()).json(frame);
        if let Some(token) = self.token.as_deref().map(str::trim) {
            if !token.chars().all(|c| c == ' ' || c.is_ascii_graphic()) {
                return Err(Failure::BadInput("That is no token.".into()));
            }
            request = request.bearer_auth(token);
        }

        let response = request.send().await.map_err(unreachable)?;
        let is_server_error = response.status().is_server_error();
        Ok((response.json().await.map_err(unreachable)?, is_server_error))
    }

    /// The result's data.
    pub(crate) async fn ask(&self, frame: &Value) -> Result<Value> {
        let (mut result, mut is_server_error) = self.post(frame).await?;
        // A long history has more pages than a seat may ask for at once.
        if result["error"]["reason"] == "RATE_LIMITED" {
            tokio::time::sleep(Duration::from_secs(1)).await;
            (result, is_server_error) = self.post(frame).await?;
        }
        check_result(&result, is_server_error).map(|()| result["data"].take())
    }

    /// Sends a frame, and prints its result or only the text of it.
    pub(crate) async fn send(&self, frame: &Value, print: Print) -> Result<()> {
        let (result, is_server_error) = self.post(frame).await?;

        let data = &result["data"];
        match (print, data["events"].as_array(), data["token"].as_str().or(data["key"].as_str())) {
            (Print::Text, Some(events), _) => {
                events.iter().filter_map(|event| event["text"].as_str()).for_each(print_line);
                data["changed"]
                    .as_object()
                    .into_iter()
                    .flatten()
                    .filter_map(|(id, record)| follow_up(id, &record["body"]))
                    .for_each(print_line);
            }
            (Print::Text, _, Some(token)) => print_line(token),
            (Print::Text, ..) if data.is_null() => {}
            _ => print_line(format!("{result:#}")),
        }
        check_result(&result, is_server_error)
    }
}

pub(crate) fn check_result(result: &Value, is_server_error: bool) -> Result<()> {
    let text = |field: &str| result["error"][field].as_str();
    match text("message").zip(text("reason")).map(|(message, reason)| format!("{message} ({reason})")) {
        Some(message) if is_server_error => Err(Failure::Failed(message)),
        Some(message) => Err(Failure::BadInput(message)),
        None => Ok(()),
    }
}
