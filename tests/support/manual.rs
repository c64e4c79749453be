//! Runs this command's examples in the README and the docs, so that they cannot go stale.
//!
//! In a `console` block a line after `$ ` is run, and the lines below it are its standard output,
//! in which `...` stands for any lines.

use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs};

use crate::command::{Finished, repository};

/// Each command with its expected output.
fn examples(page: &str) -> Vec<(&str, &str)> {
    let blocks = page.split("```console").skip(1).map(|rest| rest.split("```").next().unwrap());
    blocks
        .flat_map(|block| block.split("\n$ ").skip(1))
        .map(|example| example.split_once('\n').unwrap_or((example, "")))
        .collect()
}

fn fits(printed: &str, expected: &str) -> bool {
    match expected.split_once("...\n") {
        None => printed == expected,
        Some((start, rest)) => printed.strip_prefix(start).is_some_and(|after| {
            after.char_indices().map(|(at, _)| &after[at..]).chain([""]).any(|end| fits(end, rest))
        }),
    }
}

fn pages() -> Vec<PathBuf> {
    let docs = fs::read_dir(repository().join("docs")).unwrap().map(|entry| entry.unwrap().path());
    docs.filter(|path| path.is_file()).chain([repository().join("README.md")]).collect()
}

#[test]
#[cfg_attr(not(unix), ignore = "the examples need a POSIX shell")]
fn the_examples_print_what_the_manual_says() {
    let binary = Path::new(crate::BINARY);
    let name = binary.file_name().unwrap().to_str().unwrap();
    let search_path =
        format!("{}:{}", binary.parent().unwrap().display(), env::var("PATH").unwrap());
    let mut checked = 0;
    for page in pages().iter().map(|path| fs::read_to_string(path).unwrap()) {
        for (line, expected) in examples(&page) {
            let line = line.replace(&format!("cargo run -q --bin {name} --"), name);
            if line.starts_with(name) {
                let output = Command::new("sh")
                    .args(["-c", &line])
                    .current_dir(repository())
                    .env("PATH", &search_path)
                    .output()
                    .unwrap();
                let printed = Finished::from(output).text();
                assert!(
                    fits(&printed, &format!("{}\n", expected.trim_end())),
                    "$ {line}\n{printed}"
                );
                checked += 1;
            }
        }
    }
    assert!(checked > 0);
}

/// A heading as the anchor that links to it.
fn anchor(heading: &str) -> String {
    let words = heading.trim_start_matches('#').trim().to_lowercase().replace(' ', "-");
    words.chars().filter(|&c| c.is_alphanumeric() || "-_".contains(c)).collect()
}

#[test]
fn every_link_in_the_manual_leads_somewhere() {
    for path in pages() {
        let page = fs::read_to_string(&path).unwrap();
        for link in page.split("](").skip(1).map(|rest| rest.split(')').next().unwrap()) {
            let (file, section) = link.split_once('#').unwrap_or((link, ""));
            let target = if file.is_empty() { path.clone() } else { path.with_file_name(file) };
            let text = fs::read_to_string(&target).unwrap_or_default();
            let has_section =
                text.lines().any(|line| line.starts_with('#') && anchor(line) == section);
            let is_sound = if section.is_empty() { target.is_file() } else { has_section };
            assert!(is_sound || link.starts_with("https:"), "{link} in {}", path.display());
        }
    }
}
