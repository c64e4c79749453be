//! What `make web` and `make serve` run.

mod assemble;
mod files;
mod serve;

use std::path::PathBuf;

use clap::Parser;

#[derive(Parser)]
#[command(about)]
enum Command {
    /// Writes the site to a folder
    Assemble {
        /// The compiled app
        wasm: PathBuf,
        /// The folder of its page, styles and pictures
        assets: PathBuf,
        site: PathBuf,
    },
    /// Serves a site to this machine alone
    Serve {
        site: PathBuf,
        /// 0 takes any that is free
        port: u16,
    },
}

fn main() -> anyhow::Result<()> {
    match Command::parse() {
        Command::Assemble { wasm, assets, site } => assemble::run(&wasm, &assets, &site),
        Command::Serve { site, port } => serve::run(&site, port),
    }
}
