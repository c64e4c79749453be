use std::io::{self, Write};
use std::path::Path;
use std::process::ExitCode;
use std::{env, error, fmt};

use clap::Parser;
use parlour_text::{quoted, suggestion};

use crate::output::{Output, StandardOutput, complain, inform, is_closed_output, mark_if_closed};
use crate::signals;

const BAD_USAGE: u8 = 2;

/// The arguments parse but make no sense together. The command exits with 2.
#[derive(Debug)]
pub struct BadUsage(pub String);

impl fmt::Display for BadUsage {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

impl error::Error for BadUsage {}

/// Parses the command line, runs `command`, and turns its result into a message and an exit code.
pub fn run<Cli: Parser>(command: impl FnOnce(Cli, &mut Output) -> anyhow::Result<()>) -> ExitCode {
    let cli = match Cli::try_parse() {
        Ok(cli) => cli,
        Err(mistake) if mistake.use_stderr() => {
            match mistyped_subcommand::<Cli>() {
                Some(message) => complain(&anyhow::anyhow!(message)),
                // Not printed by clap, because it repeats the user's words.
                None => inform(mistake.render().to_string().trim_end()),
            }
            return ExitCode::from(BAD_USAGE);
        }
        Err(help) => {
            let printed = help.print().and_then(|()| io::stdout().flush());
            return exit_code(printed.map_err(|error| mark_if_closed(error).into()));
        }
    };
    let mut out = Output::new(StandardOutput);
    let result = command(cli, &mut out);
    signals::block_if_dying();
    let flushed = out.flush();
    let code = exit_code(result.and(flushed.map_err(Into::into)));
    signals::die_if_interrupted();
    code
}

fn exit_code(result: anyhow::Result<()>) -> ExitCode {
    match result {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) if is_closed_output(&error) => ExitCode::SUCCESS,
        Err(error) => {
            complain(&error);
            if error.is::<BadUsage>() { ExitCode::from(BAD_USAGE) } else { ExitCode::FAILURE }
        }
    }
}

/// Where a file may come first, clap takes a mistyped subcommand for one and blames the next word.
fn mistyped_subcommand<Cli: Parser>() -> Option<String> {
    let command = Cli::command();
    let word = env::args_os()
        .nth(1)?
        .into_string()
        .ok()
        .filter(|word| word.chars().all(char::is_alphabetic))?;
    let is_known =
        word == "help" || command.find_subcommand(&word).is_some() || Path::new(&word).exists();
    let mend = suggestion(&word, command.get_subcommands().map(clap::Command::get_name));
    (!is_known).then(|| format!("unknown subcommand {}\nhelp: {mend}", quoted(&word)))
}
