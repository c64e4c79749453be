//! Plays a record's moves through the engine, and trusts nothing that the record claims.

use parlour_text::{Diagnostic, Json, JsonDocument, Source, counted, quoted};
use sheriff_core::{Action, Game, IllegalMove, Outcome, View};

use super::claim::Claim;
use super::{Departure, FORMAT};
use crate::input::conventions::{Conventions, Rounds};
use crate::input::json::read_setup;
use crate::input::setup::Placed;

const KEYS: [&str; 9] =
    ["game", "format", "edition", "rounds", "players", "deck", "turns", "ranking", "forfeits"];
const RANK_KEYS: [&str; 3] = ["seat", "name", "score"];

/// The finished game that a record describes.
pub(crate) struct Replayed {
    pub(crate) game: Game,
    pub(crate) outcome: Outcome,
    pub(crate) forfeits: Vec<Departure>,
}

pub(crate) fn referee(source: &Source) -> Result<Replayed, Diagnostic> {
    let document = JsonDocument::below_title(source)?;
    let root = document.root()?.object()?;
    root.check_format(FORMAT)?;
    let turns = root.required("turns")?;
    root.skip_unknown(&KEYS);
    let mut setup = read_setup(&root, |name, _| Ok(name))?;
    let mut number = 0;
    let claims = turns.list(|turn| {
        number += 1;
        Claim::read(turn, number, setup.edition)
    })?;
    if setup.rounds.is_none() && Conventions::of(setup.edition).rounds == Rounds::Stated {
        setup.rounds =
            claims.last().map(|last| Placed { value: last.round, place: last.json.place() });
    }

    let mut game = setup.into_game()?;
    for under_one_sheriff in claims.chunks(game.players().len() - 1) {
        play(&mut game, under_one_sheriff)?;
    }
    let Some(outcome) = game.outcome() else {
        return Err(turns.error(format!(
            "the record ends after {}, before the game does",
            counted(claims.len(), "turn")
        )));
    };
    check_ranking(root.required("ranking")?, &game, &outcome)?;
    let forfeits = match root.optional("forfeits") {
        Some(forfeits) => forfeits.list(|forfeit| Departure::read(forfeit, &game))?,
        None => Vec::new(),
    };
    Ok(Replayed { game, outcome, forfeits })
}

/// Plays the turns under one sheriff.
fn play(game: &mut Game, claims: &[Claim<'_>]) -> Result<(), Diagnostic> {
    let Some(first_to_pack) = game.to_move() else {
        return Err(claims[0].breaks_rules(IllegalMove::GameOver));
    };
    for (index, claim) in claims.iter().enumerate() {
        check_claim(claim, &claims[..index], &game.view(first_to_pack))?;
    }
    let merchants = game.players().len() - 1;
    if claims.len() < merchants {
        // The caller reports a record that ends too soon.
        return Ok(());
    }
    let settled = claims.iter().map(|claim| (claim.merchant, claim.bag, claim.verdict));
    for (merchant, action) in Action::in_order_of_play(settled) {
        if let Err(refusal) = game.play(action) {
            let claim = claims.iter().find(|claim| claim.merchant == merchant);
            return Err(claim.expect("every move comes from a claim").breaks_rules(refusal));
        }
    }
    Ok(())
}

/// Checks what the engine cannot, since a move does not say when or by whom it was made.
fn check_claim(
    claim: &Claim<'_>,
    earlier: &[Claim<'_>],
    view: &View<'_>,
) -> Result<(), Diagnostic> {
    if let Some(flaw) = &claim.flaw {
        return Err(claim.breaks_rules(flaw));
    }
    let (round, sheriff) = (view.round(), view.sheriff());
    if claim.round != round || claim.sheriff != sheriff.index() {
        let cause = format!("it is round {round}, and seat {sheriff} is sheriff");
        return Err(claim.breaks_rules(cause));
    }
    let is_merchant = claim.merchant != sheriff && claim.merchant.index() < view.players().len();
    let is_repeated = earlier.iter().any(|other| other.merchant == claim.merchant);
    if !is_merchant || is_repeated {
        return Err(claim.breaks_rules(IllegalMove::NoBag(claim.merchant)));
    }
    Ok(())
}

fn check_ranking(ranking: Json<'_>, game: &Game, outcome: &Outcome) -> Result<(), Diagnostic> {
    let mut expected = outcome.ranking().into_iter();
    let mut rank = 0;
    ranking.list(|entry| {
        rank += 1;
        let Some((seat, score)) = expected.next() else {
            return Err(entry.error("the ranking has more entries than players"));
        };
        let name = &game.players()[seat.index()];
        let claimed = entry.object()?;
        claimed.skip_unknown(&RANK_KEYS);
        let agrees = claimed.required("seat")?.integer::<usize>()? == seat.index()
            && claimed.required("name")?.text()?.to_lowercase() == name.to_lowercase()
            && claimed.required("score")?.integer::<i32>()? == score.get();
        if !agrees {
            let holder = format!("{} in seat {seat}, with a score of {score}", quoted(name));
            return Err(entry.error(format!("the ranking is wrong: place {rank} goes to {holder}")));
        }
        Ok(())
    })?;
    match expected.next() {
        Some((seat, _)) => Err(ranking.error(format!("the ranking leaves out seat {seat}"))),
        None => Ok(()),
    }
}
