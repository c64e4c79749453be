//! What all three commands do alike. Each command's tests include this module.

use crate::command::{command, run};

#[test]
fn help_ends_with_examples() {
    for subcommand in crate::SUBCOMMANDS.iter().map(|&name| vec![name]).chain([vec![]]) {
        let help = run(&[&subcommand[..], &["--help"]].concat()).text();
        assert!(help.rsplit("\n\n").next().unwrap().starts_with("Examples:"), "{help}");
    }
}

#[test]
fn version_completions_and_man_pages_exist() {
    assert!(run(&["--version"]).text().ends_with(concat!(" ", env!("CARGO_PKG_VERSION"), "\n")));
    for shell in ["bash", "zsh", "fish"] {
        assert!(run(&["completions", shell]).text().contains(crate::SUBCOMMANDS[0]));
    }
    assert!(run(&["man"]).text().contains(".SH SYNOPSIS"));
    let folder = tempfile::tempdir().unwrap();
    run(&["man", folder.path().to_str().unwrap()]).text();
    assert!(folder.path().read_dir().unwrap().count() > crate::SUBCOMMANDS.len());
}

#[test]
fn bad_usage_exits_2_and_echoes_no_control_character() {
    let refused = run(&["--no\x1b[2Jsuch\x07"]);
    assert_eq!((refused.code, &*refused.stdout), (Some(2), ""));
    assert!(!refused.stderr.contains(['\x1b', '\x07']), "{:?}", refused.stderr);
}

#[test]
fn a_closed_pipe_ends_the_command_quietly() {
    for args in [crate::PRINTS_A_RESULT, &["completions", "bash"], &["man"], &["--help"]] {
        let (reader, writer) = std::io::pipe().unwrap();
        drop(reader);
        let output = command(args).stdout(writer).output().unwrap();
        assert_eq!((output.status.code(), &*output.stderr), (Some(0), &[][..]), "{args:?}");
    }
}
