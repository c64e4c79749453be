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

#[cfg(target_os = "linux")]
#[test]
fn a_full_disk_is_a_failure() {
    for args in [crate::PRINTS_A_RESULT, &["completions", "fish"], &["--help"], &["--version"]] {
        let full = std::fs::File::create("/dev/full").unwrap();
        let finished = crate::command::Finished::from(command(args).stdout(full).output().unwrap());
        finished.fails_with(&["No space left"]);
    }
}

#[test]
fn a_man_page_keeps_examples_as_typed_and_names_each_value() {
    let (help, page) = (run(&["--help"]).text(), run(&["man"]).text());
    let plain =
        ["\\fB", "\\fI", "\\fR", "\\"].iter().fold(page, |page, code| page.replace(code, ""));
    let examples = help.split_once("Examples:\n").unwrap().1;
    assert!(plain.contains(examples), "{plain}");

    let options = help.lines().filter_map(|line| line.trim().strip_prefix("--")?.split_once('>'));
    let options = Vec::from_iter(options.map(|(option, _)| format!("--{option}>")));
    assert!(!options.is_empty() && options.iter().all(|option| plain.contains(option)), "{plain}");
}

#[test]
fn completions_offer_names_where_there_are_some_and_files_only_for_paths() {
    let [bash, zsh, fish] =
        ["bash", "zsh", "fish"].map(|shell| run(&["completions", shell]).text());
    assert!(!zsh.contains(":_default"), "{zsh}");
    assert_eq!(fish.lines().find(|line| line.ends_with(" -r")), None);
    // The first word is the subcommand, even where a file may stand in its place.
    assert!(zsh.contains("case $line[1] in") && !zsh.contains("$line[2]"), "{zsh}");
    for names in crate::NAMES_TO_COMPLETE {
        assert!(bash.contains(names) && zsh.contains(&format!("({names})")), "{names}");
    }
}
