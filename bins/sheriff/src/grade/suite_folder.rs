//! Reads a folder of tests: each is an input with a `.ref` file of the same name.

use std::fs::{self, File};
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use anyhow::Context;
use parlour_cli::{read_file, warn};
use parlour_text::{Diagnostic, Source, counted, quoted};
use sheriff_marking::{Answer, Points, ScriptedGame, Test, read_points};

use crate::input::{self, Input};
use crate::player;

const INPUT_EXTENSIONS: [&str; 2] = ["in", "json"];
/// The course ships its inputs in one of these, with the references in a folder beside it.
const INPUT_FOLDERS: [&str; 2] = ["in", "input"];
const REFERENCE_FOLDER: &str = "ref";
const POINTS_FILE: &str = "points.csv";
/// The most that a ranking may take, the program's or the expected one.
pub(super) const LONGEST_RANKING: usize = 1 << 20;

/// In the order of their numbers.
pub(crate) fn read_tests(folder: &Path) -> anyhow::Result<Vec<Test>> {
    let input_folder =
        INPUT_FOLDERS.iter().map(|name| folder.join(name)).find(|path| path.is_dir());
    let (inputs, references) = match (input_folder, folder.join(REFERENCE_FOLDER)) {
        (Some(inputs), references) if references.is_dir() => (inputs, references),
        _ => (folder.to_owned(), folder.to_owned()),
    };
    let mut references = files_in(&references, &["ref"])?;
    let (mut tests, mut unpaired) = (Vec::new(), Vec::new());
    for input in files_in(&inputs, &INPUT_EXTENSIONS)? {
        // Either NAME.ref or NAME.in.ref.
        let is_its = |reference: &PathBuf| {
            [input.file_stem(), input.file_name()].contains(&reference.file_stem())
        };
        match references.iter().position(is_its) {
            Some(place) => tests.push(read_test(&input, &references.remove(place))?),
            None => unpaired.push(input),
        }
    }
    if tests.is_empty() {
        let error =
            Diagnostic::about(&folder.to_string_lossy(), "there are no tests in this folder");
        let help = "a test is NAME.in with NAME.ref, and \"sheriff suite\" writes some";
        return Err(error.help(help).into());
    }
    warn_of_unpaired(&unpaired, ".ref file");
    warn_of_unpaired(&references, "input");

    let is_points = |path: &PathBuf| {
        path.file_name().is_some_and(|name| name.eq_ignore_ascii_case(POINTS_FILE))
    };
    if let Some(path) = files_in(folder, &["csv"])?.into_iter().find(is_points) {
        read_file(&path, |source| read_points(source, &mut tests))?;
    }
    Ok(tests)
}

fn files_in(folder: &Path, extensions: &[&str]) -> anyhow::Result<Vec<PathBuf>> {
    let listed = fs::read_dir(folder)
        .and_then(|entries| entries.map(|entry| Ok(entry?.path())).collect::<io::Result<Vec<_>>>());
    let mut paths =
        listed.with_context(|| format!("cannot read the folder {}", folder.display()))?;
    paths.retain(|path| {
        let extension = path.extension().unwrap_or_default();
        // An archive made on a Mac has a hidden twin of every file.
        let is_hidden = name_of(path).starts_with('.');
        !is_hidden && extensions.iter().any(|wanted| extension.eq_ignore_ascii_case(wanted))
    });
    paths.sort_by_cached_key(|path| (in_number_order(&name_of(path)), path.clone()));
    Ok(paths)
}

fn name_of(path: &Path) -> String {
    path.file_stem().unwrap_or_default().to_string_lossy().into_owned()
}

/// Pads each number with zeros, so that `test2` sorts before `test10`.
pub(super) fn in_number_order(name: &str) -> Vec<String> {
    let characters: Vec<char> = name.chars().collect();
    let pieces = characters.chunk_by(|one, next| one.is_ascii_digit() == next.is_ascii_digit());
    let padded = |piece: &[char]| {
        let text = String::from_iter(piece);
        if piece[0].is_ascii_digit() { format!("{text:0>20}") } else { text }
    };
    pieces.map(padded).collect()
}

fn warn_of_unpaired(files: &[PathBuf], lacking: &str) {
    if let Some(first) = files.first().and_then(|path| path.file_name()) {
        let (skipped, first) = (counted(files.len(), "file"), quoted(&first.to_string_lossy()));
        warn(format_args!("skipped {skipped} with no {lacking}, starting with {first}"));
    }
}

fn read_test(path: &Path, reference: &Path) -> anyhow::Result<Test> {
    let cannot_read = |path: &Path| format!("cannot read {}", path.display());
    let expected = read_ranking(reference).with_context(|| cannot_read(reference))?;
    // This comes first because it refuses a file that is too large.
    let game = scripted_game(&Source::read(path)?);
    let input = fs::read(path).with_context(|| cannot_read(path))?;
    let file_name = path.file_name().unwrap_or_default().to_string_lossy().into_owned();
    Ok(Test { name: name_of(path), file_name, input, expected, game, points: Points::ONE })
}

/// The reference decides a test, so an input that we cannot play is no error.
fn scripted_game(source: &Source) -> Option<ScriptedGame> {
    match input::read(source, player::built_in()).ok()? {
        Input::Game(game, _) => ScriptedGame::new(&game),
        Input::Bonus(..) => None,
    }
}

pub(super) fn read_ranking(path: &Path) -> io::Result<Answer> {
    // Opening a named pipe would wait for ever.
    if !fs::metadata(path)?.is_file() {
        return Err(io::Error::other("it is not a plain file"));
    }
    let mut bytes = Vec::new();
    File::open(path)?.take(LONGEST_RANKING as u64 + 1).read_to_end(&mut bytes)?;
    if bytes.len() > LONGEST_RANKING {
        return Err(io::Error::new(io::ErrorKind::FileTooLarge, "it is over 1 MiB"));
    }
    Ok(answer_in(&bytes))
}

/// Bytes that are no text still make an answer, so that the report can show them.
pub(super) fn answer_in(bytes: &[u8]) -> Answer {
    Answer::new(
        &parlour_text::decode(bytes).unwrap_or_else(|_| String::from_utf8_lossy(bytes).into()),
    )
}
