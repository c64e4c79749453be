use std::io::{self, Write};

use parlour_text::listed;
use sheriff_core::{Action, Coins, Game, Setup, Turn, Verdict};

use super::{called, heading, labelled, or_nothing};

/// Plays the game again, since only the engine knows what each hand held.
pub(super) fn write_rounds(out: &mut impl Write, finished: &Game) -> anyhow::Result<()> {
    let edition = finished.edition();
    let mut game = Game::new(
        Setup::new(edition, finished.players(), finished.deck()).with_rounds(finished.rounds()),
    )?;
    writeln!(
        out,
        "Sheriff of Nottingham, {edition} edition. Everyone starts with {} coins.",
        edition.starting_coins()
    )?;

    for turns in finished.turns().chunk_by(|first, second| first.sheriff() == second.sheriff()) {
        let title = format!(
            "Round {} of {}: {} is sheriff",
            turns[0].round(),
            game.rounds(),
            called(&game, turns[0].sheriff())
        );
        writeln!(out, "\n{}", heading(&title))?;
        for &turn in turns {
            write_turn(out, &game, turn)?;
        }
        let settled = turns.iter().map(|turn| (turn.merchant(), turn.bag(), turn.verdict()));
        for (_, action) in Action::in_order_of_play(settled) {
            game.play(action)?;
        }
        let coins: Vec<String> = game
            .seats()
            .map(|seat| format!("{} in seat {seat}", game.score(seat).coins()))
            .collect();
        writeln!(out, "After this sheriff\n{}", labelled("coins", &coins.join(", ")))?;
    }
    Ok(())
}

fn write_turn(out: &mut impl Write, before: &Game, turn: Turn) -> io::Result<()> {
    let bag = turn.bag();
    let bribe = match bag.bribe() {
        Coins::ZERO => String::new(),
        bribe => format!(", with a bribe of {bribe}"),
    };
    writeln!(out, "{}", called(before, turn.merchant()))?;
    writeln!(out, "{}", labelled("hand", &before.view(turn.merchant()).hand().to_string()))?;
    writeln!(out, "{}", labelled("bag", &or_nothing(bag.cards())))?;
    writeln!(
        out,
        "{}",
        labelled("declares", &format!("{} {}{bribe}", bag.cards().len(), bag.declared()))
    )?;
    writeln!(out, "{}", labelled("verdict", &verdict(turn)))?;
    writeln!(out, "{}", labelled("delivers", &or_nothing(turn.delivered())))
}

fn verdict(turn: Turn) -> String {
    let payment = turn.payment();
    match turn.verdict() {
        Verdict::Inspect if turn.bag().is_honest() => {
            format!("inspected and honest: the sheriff pays {}", -payment)
        }
        Verdict::Inspect => format!(
            "caught lying: pays {payment} and loses {}",
            listed(turn.confiscated().iter(), "and")
        ),
        _ if turn.bag().bribe() == Coins::ZERO => "let through".to_owned(),
        Verdict::Pass => format!("let through: the sheriff takes the bribe of {payment}"),
        _ => "let through: the sheriff refuses the bribe".to_owned(),
    }
}
