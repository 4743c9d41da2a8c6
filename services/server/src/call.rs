//! `call`: one frame to a running server.

use std::time::Duration;

use clap::Args;
use serde_json::{Value, json};

use crate::{
    dice,
    failure::{Failure, Result},
    say,
    serve::DEFAULT_ADDRESS,
};

#[derive(Args)]
#[command(after_help = r#"Examples:
  dreadtable call table.create '{"name":"Lindfield","game":"phase-six"}'
  dreadtable call --token TOKEN --text roll.formula '{"formula":"2d6+1"}'
  dreadtable call --token TOKEN '{"type":"table.get"}'"#)]
pub(crate) struct Options {
    /// A frame's type, or a whole frame as JSON
    frame: String,
    /// The frame's data as JSON
    data: Option<String>,
    /// The server's address
    #[arg(long, env = "DREADTABLE_URL", default_value = DEFAULT_ADDRESS)]
    url: String,
    /// A seat's token, or for table.create the admin key
    #[arg(long, env = "DREADTABLE_TOKEN", hide_env_values = true)]
    token: Option<String>,
    /// The faces of dice that were rolled by hand, such as 4,2,6
    #[arg(long, value_delimiter = ',', allow_hyphen_values = true, value_parser = dice::face)]
    faces: Vec<i32>,
    /// Print only the narration, or the token of a new table or seat
    #[arg(long)]
    text: bool,
}

fn parse(what: &str, text: &str) -> Result<Value> {
    serde_json::from_str(text).map_err(|cause| Failure::BadInput(format!("The {what} is no JSON: {cause}.")))
}

fn frame(options: &Options) -> Result<Value> {
    let is_whole = options.frame.trim_start().starts_with('{');
    let mut frame = if is_whole { parse("frame", &options.frame)? } else { json!({ "type": options.frame }) };
    if let Some(data) = &options.data {
        frame["data"] = parse("data", data)?;
    }
    if !options.faces.is_empty() {
        frame["faces"] = json!(options.faces);
    }
    Ok(frame)
}

pub(crate) async fn run(options: Options) -> Result<()> {
    let base = options.url.trim_end_matches('/').trim_end_matches("/api").trim_end_matches("/ws");
    let url = format!("http://{}/api", base.trim_start_matches("http://").trim_start_matches("ws://"));
    let url = reqwest::Url::parse(&url).ok().filter(|url| !url.path().starts_with("//"));
    let url = url.ok_or_else(|| Failure::BadInput(format!("--url takes an http address, not {}.", options.url)))?;
    let unreachable = |_| Failure::Failed(format!("No Dreadtable server answers at {url}. Is it running?"));
    let client = reqwest::Client::builder().no_proxy().timeout(Duration::from_secs(60)).build().map_err(unreachable)?;
    let mut request = client.post(url.clone()).json(&frame(&options)?);
    if let Some(token) = options.token.as_deref().map(str::trim) {
        if !token.chars().all(|c| c == ' ' || c.is_ascii_graphic()) {
            return Err(Failure::BadInput("That is no token.".into()));
        }
        request = request.bearer_auth(token);
    }
    let response = request.send().await.map_err(unreachable)?;
    let is_ours = response.status().is_server_error();
    let result: Value = response.json().await.map_err(unreachable)?;

    let data = &result["data"];
    match (options.text, data["events"].as_array(), data["token"].as_str()) {
        (true, Some(events), _) => events.iter().filter_map(|event| event["text"].as_str()).for_each(say),
        (true, _, Some(token)) => say(token),
        (true, ..) if data.is_null() => {}
        _ => say(format!("{result:#}")),
    }
    let text = |field: &str| result["error"][field].as_str();
    match text("message").zip(text("reason")).map(|(message, reason)| format!("{message} ({reason})")) {
        Some(message) if is_ours => Err(Failure::Failed(message)),
        Some(message) => Err(Failure::BadInput(message)),
        None => Ok(()),
    }
}
