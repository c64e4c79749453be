//! Plays a record again, to see what each player saw.

use std::error::Error;

use sheriff_core::{Action, Record, Verdict};

use crate::dossier::Dossier;
use crate::situation::Situation;

const OWN_NAME: &str = "spy";

pub(crate) fn study(line: &str, dossier: &mut Dossier) -> Result<(), Box<dyn Error>> {
    let mut game = serde_json::from_str::<Record>(line)?.replay()?;
    if game.players().len() != 2 {
        return Err("the spy studies only games of two".into());
    }
    let spy = game.players().iter().position(|name| name == OWN_NAME);
    let spy = spy.ok_or("nobody is called spy")?;
    let turns = game.turns().to_vec();
    game.restart();
    for turn in turns {
        let (merchant, bag) = (turn.merchant(), turn.bag());
        let situation = Situation::of(&game.view(merchant), merchant, bag.into());
        if merchant.index() == spy {
            dossier.note_verdict(situation, turn.verdict() == Verdict::Inspect);
        } else {
            dossier.note_bag(situation, bag.cards());
        }
        game.play(Action::Pack(bag))?;
        game.play(Action::Judge(merchant, turn.verdict()))?;
    }
    dossier.note_game(game.turns());
    Ok(())
}
