use std::fs;
use std::io::Write;
use std::path::PathBuf;

use anyhow::Context;
use clap::{CommandFactory, Subcommand};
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
        let mut command = Cli::command();
        match self {
            Self::Completions { shell } => {
                // Into memory first: the generator panics if it cannot write.
                let mut script = Vec::new();
                let name = command.get_name().to_owned();
                clap_complete::generate(shell, &mut command, name, &mut script);
                out.write_all(&script)?;
            }
            Self::Man { folder: None } => {
                clap_mangen::Man::new(command.disable_help_subcommand(true)).render(out)?
            }
            Self::Man { folder: Some(folder) } => fs::create_dir_all(&folder)
                .and_then(|()| clap_mangen::generate_to(command, &folder))
                .with_context(|| format!("cannot write man pages to {}", folder.display()))?,
        }
        Ok(())
    }
}
