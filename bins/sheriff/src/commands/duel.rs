use std::io::Write;
use std::path::Path;

use anyhow::ensure;
use parlour_arena::{Log, number_workers};
use parlour_cli::{expand_wildcards, read_file};
use parlour_text::{Diagnostic, Table, counted};
use sheriff_core::{Coins, Edition, Game, Setup};

use crate::cli::DuelArgs;
use crate::input::{self, Input};
use crate::player::{self, Entrant, Roster, USUAL_SECRET, names, play_single};

struct Duel {
    file: String,
    opponent: String,
    /// The challenger's lead from the first seat, and from the second.
    margins: [Coins; 2],
}

pub(crate) fn run(args: &DuelArgs, out: &mut impl Write) -> anyhow::Result<()> {
    let roster = args.externals.roster(player::built_in())?;
    let challenger = roster.named(&args.challenger)?;
    let log = args.log.open()?;
    // All are played before any is printed, so that a bad file leaves no partial result.
    let duels = expand_wildcards(&args.files)
        .iter()
        .zip((1..).step_by(2))
        .map(|(path, first_game)| Duel::play(path, &challenger, roster, &log, first_game))
        .collect::<anyhow::Result<Vec<_>>>()?;

    let mut table = Table::untitled();
    for duel @ Duel { file, opponent, margins: [first, second] } in &duels {
        let (result, sum) = (if duel.is_won() { "won " } else { "lost" }, *first + *second);
        table
            .add([file, &format!("{result} {sum:>+4} against {opponent} ({first:+}, {second:+})")]);
    }
    writeln!(out, "{table}")?;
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
    fn play(
        path: &Path,
        challenger: &Entrant,
        roster: Roster<'_>,
        log: &Log,
        first_game: u64,
    ) -> anyhow::Result<Self> {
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
        let mut margins = [Coins::ZERO; 2];
        for (seat, margin) in margins.iter_mut().enumerate() {
            // As a new worker, since the last one has seen the hand that is now its rival's.
            let mut seated = entrants.clone();
            number_workers(&mut seated, seat, 2);
            seated.rotate_left(seat);
            let outcome =
                play_single(&mut game, &seated, USUAL_SECRET, log, first_game + seat as u64)
                    .map_err(|stop| stop.into_error(&file))?;
            *margin = outcome.scores()[seat] - outcome.scores()[1 - seat];
            game.rotate();
        }
        Ok(Self { file, opponent: entrants[1].name(), margins })
    }

    fn is_won(&self) -> bool {
        self.margins[0] + self.margins[1] > Coins::ZERO
    }
}
