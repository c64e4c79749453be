mod completions;
mod pages;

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
        let mut for_pages = Cli::command().disable_help_subcommand(true);
        for_pages.build();
        match self {
            Self::Completions { shell } => completions::write_script(out, Cli::command(), shell)?,
            Self::Man { folder: None } => pages::write_page(out, &for_pages)?,
            Self::Man { folder: Some(folder) } => pages::write_pages(&folder, &for_pages)
                .with_context(|| format!("cannot write man pages to {}", folder.display()))?,
        }
        Ok(())
    }
}
