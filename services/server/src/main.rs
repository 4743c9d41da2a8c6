//! The `dreadtable` command.

mod audit;
mod call;
mod checks;
mod dice;
mod failure;
mod files;
mod odds;
mod output;
mod pack;
mod play;
mod serve;
mod simulate;
mod store;
mod tables;
mod year_zero;

use std::process::ExitCode;

use clap::{CommandFactory, FromArgMatches, Parser, Subcommand};
use output::print_line;

/// A command makes hundreds of small allocations, which the system's allocator is much slower at.
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

/// A larger block goes back to the system as soon as it is freed. The allocator would keep it for some seconds, in which
/// the blocks of one large request after another add up.
const LARGEST_POOLED_KIB: std::ffi::c_long = 4 << 10;

/// A referee for horror tabletop games. With no command, it serves and opens the table page in your browser.
#[derive(Parser)]
#[command(name = "dreadtable", version)]
#[command(after_help = "Examples:\n  dreadtable                 serve, and open http://127.0.0.1:8666\n  \
                        dreadtable roll 4d6kh3\n  dreadtable help simulate")]
struct Cli {
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
    /// Run the server, or one of its three services
    Serve(Box<serve::Options>),
    /// Play scenario files, and check what they expect
    Play(play::Options),
    /// Send one frame, or a typed line, to a running server
    Call(call::Options),
    /// Roll a dice formula
    Roll(dice::RollOptions),
    /// Roll a game's check
    #[command(
        subcommand,
        after_help = "Examples:\n  dreadtable check phase-six --dice 5 --minimum 14 --faces 4,2,6,6,1,6,1,1\n  \
                      dreadtable check year-zero --attribute 2 --skill 2 --push\n  dreadtable check fright --will 12 --modifier -6"
    )]
    Check(checks::Check<dice::Output>),
    /// Work out the exact odds of a formula or a check
    Odds(odds::Options),
    /// Play an encounter many times, and say what it does to the party
    Simulate(simulate::Options),
    /// Print all of a table's log that a seat may see
    Export(audit::ExportOptions),
    /// Check the dice in an exported log against their seeds
    Verify(audit::VerifyOptions),
    /// Check, load or import a content pack
    #[command(
        subcommand,
        after_help = "Examples:\n  dreadtable pack check harbour.toml\n  dreadtable pack load harbour.toml --token TOKEN\n  \
                      dreadtable pack import frights.csv --replaces fear --output frights.toml"
    )]
    Pack(pack::Options),
    /// List, check, back up, restore or delete the tables in a store, or make a GM a new link
    #[command(subcommand)]
    Table(tables::Options),
    /// Print the script that completes these commands in a shell
    #[command(after_help = "Examples:\n  source <(dreadtable completions bash)\n  \
                            dreadtable completions fish > ~/.config/fish/completions/dreadtable.fish")]
    Completions { shell: clap_complete::Shell },
}

impl Cli {
    fn read(has_arguments: bool) -> Self {
        let words =
            if has_arguments { std::env::args_os().collect() } else { vec!["dreadtable".into(), "serve".into()] };
        let matches = without_empty_variables(Self::command()).get_matches_from(words);
        Self::from_arg_matches(&matches).unwrap_or_else(|error| error.exit())
    }
}

/// Compose and Helm write an empty variable for a setting that is left out. An empty secret is still refused, since it is
/// more likely a slip, and would leave the server unguarded or on another store.
fn without_empty_variables(command: clap::Command) -> clap::Command {
    let is_empty = |arg: &clap::Arg| arg.get_env().and_then(std::env::var_os).is_some_and(|value| value.is_empty());
    command
        .mut_args(|arg| if is_empty(&arg) && !arg.is_hide_env_values_set() { arg.env(None) } else { arg })
        .mut_subcommands(without_empty_variables)
}

#[tokio::main]
async fn main() -> ExitCode {
    mimalloc::option_set(mimalloc::sys::mi_option_arena_max_object_size, LARGEST_POOLED_KIB);

    let has_arguments = std::env::args_os().len() > 1;
    let cli = Cli::read(has_arguments);
    rustls::crypto::CryptoProvider::install_default(serve::cryptography()).ok();
    let result = match cli.command {
        Command::Serve(options) if has_arguments => serve::serve(*options, |_| {}).await,
        Command::Serve(options) => serve::desktop::run(*options).await,
        Command::Table(options) => tables::run(options).await,
        Command::Play(options) => play::run(options).await,
        Command::Call(options) => call::run(options).await,
        Command::Roll(options) => dice::roll(options).await,
        Command::Check(options) => dice::check(options).await,
        Command::Odds(options) => odds::run(options).await,
        Command::Simulate(options) => simulate::run(options).await,
        Command::Export(options) => audit::export(options).await,
        Command::Verify(options) => audit::verify(options),
        Command::Pack(options) => pack::run(options).await,
        Command::Completions { shell } => {
            let mut script = Vec::new();
            clap_complete::generate(shell, &mut Cli::command(), "dreadtable", &mut script);
            print_line(String::from_utf8_lossy(&script));
            Ok(())
        }
    };
    result.map_or_else(failure::Failure::report, |()| ExitCode::SUCCESS)
}
