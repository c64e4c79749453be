use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use anyhow::Context;
use parlour_cli::{seed_or_fresh, warn};
use parlour_text::{Diagnostic, counted, harmless, listed};
use sheriff_core::Seed;
use sheriff_marking::{Mistake, Strictness, Suite, TestGame};

use crate::cli::SuiteArgs;
use crate::explain::labelled;

const INDEX: &str = "index.txt";
/// How many of a game's rarest situations the index lists.
const SITUATIONS_LISTED: usize = 4;

pub(crate) fn run(args: &SuiteArgs, out: &mut impl Write) -> anyhow::Result<()> {
    let count = usize::from(args.count);
    let names = (0..count).flat_map(|n| [format!("test{n}.in"), format!("test{n}.ref")]);
    let paths: Vec<PathBuf> =
        names.chain([INDEX.to_owned()]).map(|name| args.folder.join(name)).collect();
    if let Some(taken) = paths.iter().find(|path| path.symlink_metadata().is_ok()) {
        let error = Diagnostic::about(&taken.to_string_lossy(), "this file is in the way");
        return Err(error.help("nothing is overwritten, so name a new folder").into());
    }
    fs::create_dir_all(&args.folder)
        .with_context(|| format!("cannot make the folder {}", args.folder.display()))?;

    let seed = seed_or_fresh(args.seed);
    let strictness = if args.strict { Strictness::Strict } else { Strictness::Lenient };
    let suite = Suite::compose(args.edition, count, strictness, seed);
    let mut contents = Vec::new();
    for TestGame { game, .. } in &suite.games {
        let reference = game.right_answer().lines().join("\n") + "\n";
        contents.extend([game.to_game().course_file(), reference].map(String::into_bytes));
    }
    contents.push(index(&suite, args, seed)?);
    create_all_or_none(&paths, &contents)?;

    let folder = harmless(&args.folder.to_string_lossy());
    writeln!(out, "Wrote {} and {INDEX} to {folder} (seed {seed}).", counted(count, "game"))?;
    if !suite.uncaught.is_empty() {
        warn(format_args!("no game catches {}\nhelp: use a higher --count", ids(&suite.uncaught)));
    } else if !suite.unreached.is_empty() {
        let left_out = counted(suite.unreached.len(), "situation");
        warn(format_args!("there was no room for {left_out}; see the end of {INDEX}"));
    }
    Ok(())
}

fn index(suite: &Suite, args: &SuiteArgs, seed: Seed) -> io::Result<Vec<u8>> {
    let mut text = Vec::new();
    let SuiteArgs { edition, count, .. } = args;
    let strict = if args.strict { " --strict" } else { "" };
    writeln!(
        text,
        "sheriff suite DIR --edition {edition} --count {count} --seed {seed}{strict}\n"
    )?;
    writeln!(
        text,
        "Each game has its rarest situations, and the mistakes that change its ranking."
    )?;
    if args.strict {
        writeln!(text, "What it adds is in none of the course's own games.")?;
    }
    for (number, TestGame { game, situations, catches }) in suite.games.iter().enumerate() {
        let (added, game) = (game.beyond_the_course(), game.to_game());
        write!(text, "\ntest{number}: {}", game.players().join(", "))?;
        if edition.has_choice_of_rounds() {
            write!(text, "; {}", counted(game.rounds(), "round"))?;
        }
        writeln!(text)?;
        write_list(&mut text, "has", situations.iter().take(SITUATIONS_LISTED))?;
        if !catches.is_empty() {
            writeln!(text, "{}", labelled("catches", &ids(catches)))?;
        }
        write_list(&mut text, "adds", added)?;
    }
    if !suite.uncaught.is_empty() || !suite.unreached.is_empty() {
        writeln!(text, "\nLeft out, for lack of room")?;
        write_list(&mut text, "mistakes", suite.uncaught.iter().map(|mistake| mistake.id))?;
        write_list(&mut text, "no game", &suite.unreached)?;
    }
    Ok(text)
}

/// One item a line, with the label beside the first.
fn write_list(
    out: &mut impl Write,
    mut label: &str,
    items: impl IntoIterator<Item: ToString>,
) -> io::Result<()> {
    for item in items {
        writeln!(out, "{}", labelled(label, &item.to_string()))?;
        label = "";
    }
    Ok(())
}

fn ids(mistakes: &[&Mistake]) -> String {
    listed(mistakes.iter().map(|mistake| mistake.id), "and")
}

/// Half a suite would pass for a whole one, and stand in the way of the next try.
fn create_all_or_none(paths: &[PathBuf], contents: &[Vec<u8>]) -> anyhow::Result<()> {
    let mut created: Vec<&Path> = Vec::new();
    let written = paths.iter().zip(contents).try_for_each(|(path, bytes)| {
        let file = File::create_new(path).inspect(|_| created.push(path));
        file.and_then(|mut file| file.write_all(bytes))
            .with_context(|| format!("cannot write {}", path.display()))
    });
    if written.is_err() {
        created.into_iter().for_each(|path| drop(fs::remove_file(path)));
    }
    written
}
