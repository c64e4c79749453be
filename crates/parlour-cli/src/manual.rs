//! Man pages and completion scripts.

use std::fs;
use std::io::{self, Write};
use std::path::PathBuf;

use anyhow::Context;
use clap::{Arg, Command, CommandFactory, Subcommand, ValueHint};
use clap_complete::Shell;

/// The subcommands with which a command documents itself.
#[derive(Debug, Subcommand)]
pub enum Manual {
    /// Print a completion script for a shell
    Completions {
        /// The shell that will read the script
        shell: Shell,
    },
    /// Print the man page
    Man {
        /// Write a page for each subcommand into this folder instead
        #[arg(value_name = "DIR")]
        folder: Option<PathBuf>,
    },
}

impl Manual {
    /// Writes the script or the pages for the command line `Cli`.
    ///
    /// # Errors
    ///
    /// If they cannot be written.
    pub fn write<Cli: CommandFactory>(self, out: &mut impl Write) -> anyhow::Result<()> {
        let command = Cli::command();
        match self {
            Self::Completions { shell } => write_completions(out, command, shell)?,
            Self::Man { folder: None } => {
                clap_mangen::Man::new(command.disable_help_subcommand(true)).render(out)?;
            }
            Self::Man { folder: Some(folder) } => fs::create_dir_all(&folder)
                .and_then(|()| clap_mangen::generate_to(command, &folder))
                .with_context(|| format!("cannot write man pages to {}", folder.display()))?,
        }
        Ok(())
    }
}

fn write_completions(out: &mut impl Write, command: Command, shell: Shell) -> io::Result<()> {
    let mut command = offering_files_only_for_paths(command);
    let name = command.get_name().to_owned();
    let file_may_come_first = shell == Shell::Zsh && command.get_positionals().next().is_some();
    if file_may_come_first {
        // Else zsh takes the first word for the file, and looks for the subcommand in the second.
        let options = command.get_arguments().filter(|arg| !arg.is_positional()).cloned();
        let subcommands = command.get_subcommands().cloned();
        command = Command::new(&name).version("").args(options).subcommands(subcommands);
    }
    // Into memory first: the generator panics if it cannot write.
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut command, &name, &mut script);
    let mut script = String::from_utf8_lossy(&script).into_owned();
    if file_may_come_first {
        // No `Command` makes the generator offer both subcommands and files for one word.
        let subcommands = format!("_{name}_commands");
        script = script.replacen(&subcommands, &format!("{{{subcommands}; _files}}"), 1);
    }
    out.write_all(script.as_bytes())
}

/// Shells offer file names for a value of which they are told nothing, such as a number.
fn offering_files_only_for_paths(command: Command) -> Command {
    let hint = |arg: Arg| match arg.get_value_hint() {
        ValueHint::Unknown if arg.get_action().takes_values() => arg.value_hint(ValueHint::Other),
        _ => arg,
    };
    command.mut_args(hint).mut_subcommands(offering_files_only_for_paths)
}
