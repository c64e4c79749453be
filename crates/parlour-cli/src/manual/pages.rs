//! Man pages. The generator's own synopsis omits values and its examples reflow, so those are ours.

use std::fs;
use std::io::{self, Write};
use std::path::Path;

use clap::{Arg, ArgAction, Command};
use clap_mangen::Man;
use clap_mangen::roff::{Inline, Roff, bold, italic, roman};

/// Writes a page for the command and one for each subcommand.
pub(super) fn write_pages(folder: &Path, command: &Command) -> io::Result<()> {
    fs::create_dir_all(folder)?;
    for command in [command].into_iter().chain(command.get_subcommands()) {
        let mut page = Vec::new();
        write_page(&mut page, command)?;
        fs::write(folder.join(Man::new(command.clone()).get_filename()), page)?;
    }
    Ok(())
}

pub(super) fn write_page(out: &mut impl Write, command: &Command) -> io::Result<()> {
    let man = Man::new(command.clone());
    man.render_title(out)?;
    man.render_name_section(out)?;
    synopsis(command).to_writer(out)?;
    man.render_description_section(out)?;
    man.render_options_section(out)?;
    if command.has_subcommands() {
        man.render_subcommands_section(out)?;
    }
    if let Some(help) = command.get_after_help() {
        examples(&help.to_string()).to_writer(out)?;
    }
    if command.get_version().is_some() {
        man.render_version_section(out)?;
    }
    Ok(())
}

fn synopsis(command: &Command) -> Roff {
    let name = command.get_bin_name().unwrap_or(command.get_name());
    let is_option =
        |arg: &&Arg| !arg.is_positional() && !["help", "version"].contains(&arg.get_id().as_str());
    let mut words = vec![bold(name)];
    for arg in command.get_arguments().filter(is_option).chain(command.get_positionals()) {
        words.push(roman(" "));
        words.extend(usage_of(arg));
    }

    let mut roff = Roff::new();
    // Flush left and without hyphenation, which would break options apart.
    roff.control("SH", ["SYNOPSIS"]).control("ad", ["l"]).control("nh", []).text(words);
    if command.has_subcommands() {
        roff.control("PP", []).text([bold(name), roman(" "), italic("SUBCOMMAND"), roman(" ...")]);
    }
    roff
}

/// As in `[--seed N]` or `PLAYER...`.
fn usage_of(arg: &Arg) -> Vec<Inline> {
    let mut usage = Vec::new();
    usage.extend(arg.get_long().map(|long| bold(format!("--{long}"))));
    if arg.get_action().takes_values() {
        let value = arg.get_value_names().and_then(<[_]>::first).map_or("VALUE", |name| name);
        usage.extend((!arg.is_positional()).then(|| roman(" ")));
        usage.push(italic(value));
    }
    if !arg.is_required_set() {
        usage.insert(0, roman("["));
        usage.push(roman("]"));
    }
    if matches!(arg.get_action(), ArgAction::Append) {
        usage.push(roman("..."));
    }
    usage
}

/// `help` is a heading and then an indented example a line.
fn examples(help: &str) -> Roff {
    let mut roff = Roff::new();
    roff.control("SH", ["EXAMPLES"]).control("nf", []);
    for example in help.lines().skip(1) {
        roff.text([roman(example.trim_start())]);
    }
    roff.control("fi", []);
    roff
}
