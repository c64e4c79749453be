use std::io::Write;
use std::path::Path;

use anyhow::ensure;
use parlour_command::{expand_wildcards, read_file};
use parlour_files::{Diagnostic, columns, counted, fitted, harmless};
use sheriff_core::{Coins, Edition, Game, Setup};

use crate::cli::DuelArgs;
use crate::input::{self, Input};
use crate::player::{self, Entrant, Lineup, Roster, names};

struct Duel {
    file: String,
    opponent: String,
    /// The challenger's lead from the first seat, and from the second.
    margins: [Coins; 2],
}

pub(crate) fn run(args: &DuelArgs, out: &mut impl Write) -> anyhow::Result<()> {
    let roster = player::roster(&args.externals)?;
    let challenger = roster.named(&args.challenger)?;
    // All are played before any is printed, so that a bad file leaves no partial result.
    let duels = expand_wildcards(&args.files)
        .iter()
        .map(|path| Duel::play(path, &challenger, roster))
        .collect::<anyhow::Result<Vec<_>>>()?;

    let width = duels.iter().map(|duel| columns(&duel.file)).max().unwrap_or(0);
    for duel @ Duel { file, opponent, margins: [first, second] } in &duels {
        let result = if duel.is_won() { "won " } else { "lost" };
        writeln!(
            out,
            "{}  {result} {:>+4} against {opponent} ({first:+}, {second:+})",
            fitted(file, width),
            *first + *second
        )?;
    }
    let won = duels.iter().filter(|duel| duel.is_won()).count();
    writeln!(out, "{won}/{} won", duels.len())?;
    ensure!(
        won == duels.len(),
        "{} lost {}",
        challenger.name(),
        counted(duels.len() - won, "duel")
    );
    Ok(())
}

impl Duel {
    fn play(path: &Path, challenger: &Entrant, roster: Roster<'_>) -> anyhow::Result<Self> {
        let (deck, opponent, file) =
            read_file(path, |source| match input::read(source, roster)? {
                Input::Bonus(deck, opponent) => Ok((deck, opponent, source.name().to_owned())),
                Input::Game(..) => Err(source
                    .error("this is a whole game, not a bonus file")
                    .help("a bonus file has a deck in [ ] and then one bare name")),
            })?;
        let entrants = [challenger.clone(), opponent];
        let mut game = Game::new(Setup::new(Edition::Y2018, names(&entrants), deck))
            .map_err(|error| Diagnostic::about(&file, error))?;
        let mut lineup = Lineup::new(&entrants);
        let mut margins = [Coins::ZERO; 2];
        for (seat, margin) in margins.iter_mut().enumerate() {
            let outcome = lineup.play(&mut game).map_err(|stop| stop.into_error(&file))?;
            *margin = outcome.scores()[seat] - outcome.scores()[1 - seat];
            game.rotate();
            lineup.rotate();
        }
        Ok(Self { file: harmless(&file), opponent: harmless(&entrants[1].name()), margins })
    }

    fn is_won(&self) -> bool {
        self.margins[0] + self.margins[1] > Coins::ZERO
    }
}
