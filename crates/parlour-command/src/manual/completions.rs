use std::io::{self, Write};

use clap::{Arg, Command, ValueHint};
use clap_complete::Shell;

pub(super) fn write_script(out: &mut impl Write, command: Command, shell: Shell) -> io::Result<()> {
    let mut command = offering_files_only_for_paths(command);
    let name = command.get_name().to_owned();
    // Into memory first: the generator panics if it cannot write.
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut command, &name, &mut script);
    if shell != Shell::Fish {
        return out.write_all(&script);
    }
    // An option that still lacks its value fails fish's parser, but is no sign of a subcommand.
    let script = String::from_utf8_lossy(&script).replacen("or return\n", "or return 0\n", 1);
    out.write_all(script.as_bytes())?;
    write_fish_positionals(out, &command)
}

/// Shells offer file names for a value of which they are told nothing, such as a number.
fn offering_files_only_for_paths(command: Command) -> Command {
    let hint = |arg: Arg| match arg.get_value_hint() {
        ValueHint::Unknown if arg.get_action().takes_values() => arg.value_hint(ValueHint::Other),
        _ => arg,
    };
    command.mut_args(hint).mut_subcommands(offering_files_only_for_paths)
}

/// The generator passes over these, for which fish would then offer file names.
fn write_fish_positionals(out: &mut impl Write, command: &Command) -> io::Result<()> {
    let name = command.get_name();
    for subcommand in command.get_subcommands() {
        let Some(positional) = subcommand.get_positionals().next() else { continue };
        let values = positional.get_possible_values();
        let values: Vec<&str> = values.iter().map(|value| value.get_name()).collect();
        if !values.is_empty() {
            let condition = format!("__fish_{name}_using_subcommand {}", subcommand.get_name());
            writeln!(out, "complete -c {name} -n \"{condition}\" -f -a \"{}\"", values.join(" "))?;
        }
    }
    Ok(())
}
