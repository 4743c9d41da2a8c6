//! A start with no arguments, from a terminal or by a double click. It ends with the table page in a browser.

use std::{io::IsTerminal, time::Duration};

use serde_json::Value;

use super::Options;
use crate::{
    failure::{Failure, Result},
    output::print_line,
    store::RunningServer,
};

const PROBE_TIMEOUT: Duration = Duration::from_secs(5);

/// Serves, or shows the page of the server that is already running.
pub(crate) async fn run(options: Options) -> Result<()> {
    let folder = options.store.embedded_folder().ok().flatten();
    let by_port = format!("http://{}", options.listen());
    let has_desktop = !options.in_container;
    let when_listening = |url: &str| {
        if has_desktop {
            show(url);
        }
    };
    let Err(failure) = super::serve(options, when_listening).await else {
        return Ok(());
    };

    let by_folder = folder.and_then(|folder| RunningServer::noted_in(&folder)).map(|server| server.url);
    for url in by_folder.into_iter().chain([by_port]) {
        if has_desktop && is_dreadtable(&url).await {
            print_line(format!("Dreadtable is already running at {url}"));
            show(&url);
            return Ok(());
        }
    }
    Err(keep_window_open(failure))
}

fn show(url: &str) {
    // The address has been printed, so a machine with no browser lacks nothing.
    open::that_detached(url).ok();
}

async fn is_dreadtable(url: &str) -> bool {
    let ask = async {
        let client = reqwest::Client::builder().no_proxy().timeout(PROBE_TIMEOUT).build()?;
        client.get(format!("{url}/api/address")).send().await?.json::<Value>().await
    };
    ask.await.is_ok_and(|answer| answer["reachable"].is_boolean())
}

/// Windows closes the window of a program that was started by a double click as soon as the program ends.
fn keep_window_open(failure: Failure) -> Failure {
    if cfg!(windows) && std::io::stdin().is_terminal() {
        let (Failure::BadInput(message) | Failure::Failed(message)) = &failure;
        eprintln!("{message}\nPress Enter to close this window.");
        std::io::stdin().read_line(&mut String::new()).ok();
    }
    failure
}
