//! What each player sent, in files that give the same match when fed back.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::Context;
use battleship_core::{Game, Seat};
use parlour_cli::BadUsage;
use parlour_text::{Source, harmless, write_atomically};

pub(crate) fn transcript_files(folder: &Path) -> impl Iterator<Item = PathBuf> {
    Seat::ALL.into_iter().flat_map(|seat| files_of(seat, folder))
}

fn files_of(seat: Seat, folder: &Path) -> [PathBuf; 2] {
    ["fleet", "attacks"].map(|part| folder.join(format!("p{seat}-{part}.txt")))
}

/// Refuses a folder in which a transcript would replace something that a person has written.
pub(crate) fn check_transcript_folder(folder: &Path) -> Result<(), BadUsage> {
    let is_ours = |line: &str| {
        let command = line.split_once('=').map(|(command, _)| command);
        matches!(command, Some("PLACEFLEET" | "ATTACK" | "REPEAT" | "HANDSHAKE"))
    };
    let is_in_the_way = |path: &PathBuf| {
        let is_transcript = |source: Source| source.all().text().trim().lines().all(is_ours);
        path.is_file() && !Source::read_even_if_empty(path).is_ok_and(is_transcript)
    };
    match transcript_files(folder).find(is_in_the_way) {
        Some(path) => Err(BadUsage(format!(
            "will not write to {}: it is not a transcript\nhelp: name another folder",
            path.display()
        ))),
        None => Ok(()),
    }
}

pub(crate) fn write_transcript(
    folder: &Path,
    game: &Game,
    names: &[String; 2],
) -> anyhow::Result<()> {
    fs::create_dir_all(folder)
        .with_context(|| format!("cannot create the folder {}", folder.display()))?;
    for seat in Seat::ALL {
        let fleet =
            game.fleet(seat).ships().iter().map(|ship| format!("PLACEFLEET={ship}\n")).collect();
        let texts = [fleet, attacks(game, seat, &names[seat.index()])];
        for (path, text) in files_of(seat, folder).into_iter().zip(texts) {
            write_atomically(&path, text.as_bytes(), folder)
                .with_context(|| format!("cannot write {}", path.display()))?;
        }
    }
    Ok(())
}

fn attacks(game: &Game, seat: Seat, name: &str) -> String {
    let shots = game.view(seat).shots();
    if shots.is_empty() {
        // An empty file would be refused.
        return format!("HANDSHAKE={}\n", harmless(name));
    }
    let line = |place: usize| {
        let cell = shots[place].at();
        let command = if shots[..place].iter().any(|earlier| earlier.at() == cell) {
            "REPEAT"
        } else {
            "ATTACK"
        };
        format!("{command}={cell}\n")
    };
    (0..shots.len()).map(line).collect()
}
