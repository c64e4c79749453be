//! Plays a record again, to see what each player saw.

use std::error::Error;

use serde::Deserialize;
use sheriff_core::{Action, Bag, Cards, Coins, Edition, Game, Good, Setup, Verdict};

use crate::dossier::Dossier;
use crate::situation::Situation;

const OWN_NAME: &str = "spy";

#[derive(Deserialize)]
struct Record {
    edition: Edition,
    rounds: usize,
    players: [String; 2],
    deck: Vec<Good>,
    turns: Vec<RecordedTurn>,
}

#[derive(Deserialize)]
struct RecordedTurn {
    bag: Cards,
    declared: Good,
    bribe: Coins,
    inspected: bool,
    bribe_taken: bool,
}

pub(crate) fn study(line: &str, dossier: &mut Dossier) -> Result<(), Box<dyn Error>> {
    let Record { edition, rounds, players, deck, turns } = serde_json::from_str(line)?;
    let spy = players.iter().position(|name| name == OWN_NAME).ok_or("nobody is called spy")?;
    let mut game = Game::new(Setup::new(edition, players, deck).with_rounds(rounds))?;
    for turn in turns {
        let merchant = game.to_move().ok_or("the record has too many turns")?;
        let bag = Bag::new(turn.bag, turn.declared).with_bribe(turn.bribe);
        let situation = Situation::of(&game.view(merchant), merchant, bag.into());
        if merchant.index() == spy {
            dossier.note_verdict(situation, turn.inspected);
        } else {
            dossier.note_bag(situation, bag.cards());
        }
        game.play(Action::Pack(bag))?;
        game.play(Action::Judge(merchant, turn.verdict()))?;
    }
    dossier.note_game(game.turns());
    Ok(())
}

impl RecordedTurn {
    fn verdict(&self) -> Verdict {
        if self.inspected {
            Verdict::Inspect
        } else if self.bribe_taken || self.bribe == Coins::ZERO {
            Verdict::Pass
        } else {
            Verdict::PassRefusingBribe
        }
    }
}
