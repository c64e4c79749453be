//! Plays a record's moves through the engine, and trusts nothing that the record claims.

use std::fmt::Display;

use parlour_files::{Diagnostic, Json, JsonDocument, Source, counted, quoted};
use sheriff_core::{Action, Bag, Cards, Coins, Edition, Game, IllegalMove, Outcome, Seat, Verdict};

use super::FORMAT;
use crate::input::card;
use crate::input::json::read_setup;

const KEYS: [&str; 7] = ["format", "edition", "rounds", "players", "deck", "turns", "ranking"];
const TURN_KEYS: [&str; 8] =
    ["round", "sheriff", "merchant", "bag", "declared", "bribe", "inspected", "bribe_taken"];
const RANK_KEYS: [&str; 3] = ["seat", "name", "score"];

/// A turn as the record tells it.
struct Claim<'a> {
    place: Json<'a>,
    number: usize,
    round: usize,
    sheriff: usize,
    merchant: Seat,
    bag: Bag,
    verdict: Verdict,
    /// What is wrong with it whatever the position. It waits until the turns before it have been played.
    flaw: Option<String>,
}

/// The finished game that a record describes.
pub(crate) fn referee(source: &Source) -> Result<(Game, Outcome), Diagnostic> {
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
    if setup.rounds.is_none() && setup.edition != Edition::Y2018 {
        setup.rounds = claims.last().map(|last| (last.round, last.place.place()));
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
    Ok((game, outcome))
}

fn play(game: &mut Game, claims: &[Claim<'_>]) -> Result<(), Diagnostic> {
    let Some(first_to_pack) = game.to_move() else {
        return Err(claims[0].broken(IllegalMove::GameOver));
    };
    let view = game.view(first_to_pack);
    let (round, sheriff) = (view.round(), view.sheriff());
    for (earlier, claim) in claims.iter().enumerate() {
        if let Some(flaw) = &claim.flaw {
            return Err(claim.broken(flaw));
        }
        if (claim.round, claim.sheriff) != (round, sheriff.index()) {
            return Err(claim.broken(format!("it is round {round}, and seat {sheriff} is sheriff")));
        }
        let has_packed = claims[..earlier].iter().any(|other| other.merchant == claim.merchant);
        if has_packed || claim.merchant == sheriff || claim.merchant.index() >= game.players().len()
        {
            return Err(claim.broken(IllegalMove::NoBag(claim.merchant)));
        }
    }
    if claims.len() + 1 < game.players().len() {
        // The caller reports a record that ends too soon.
        return Ok(());
    }
    let mut by_seat: Vec<&Claim<'_>> = claims.iter().collect();
    by_seat.sort_by_key(|claim| claim.merchant);
    let bags = by_seat.into_iter().map(|claim| (claim, Action::Pack(claim.bag)));
    for (claim, action) in
        bags.chain(claims.iter().map(|claim| (claim, Action::Judge(claim.merchant, claim.verdict))))
    {
        game.play(action).map_err(|refusal| claim.broken(refusal))?;
    }
    Ok(())
}

fn check_ranking(ranking: Json<'_>, game: &Game, outcome: &Outcome) -> Result<(), Diagnostic> {
    let mut truth = outcome.ranking().into_iter().zip(1..);
    ranking.list(|entry| {
        let ((seat, score), rank) = truth.next().ok_or_else(|| entry.error("the ranking has more entries than players"))?;
        let name = &game.players()[seat.index()];
        let claim = entry.object()?;
        claim.skip_unknown(&RANK_KEYS);
        let agrees = claim.required("seat")?.integer::<usize>()? == seat.index()
            && claim.required("name")?.text()?.to_lowercase() == name.to_lowercase()
            && claim.required("score")?.integer::<i32>()? == score.get();
        let cause = || format!("the ranking is wrong: place {rank} goes to {} in seat {seat}, with a score of {score}", quoted(name));
        agrees.then_some(()).ok_or_else(|| entry.error(cause()))
    })?;
    match truth.next() {
        Some(((seat, _), _)) => Err(ranking.error(format!("the ranking leaves out seat {seat}"))),
        None => Ok(()),
    }
}

impl<'a> Claim<'a> {
    fn read(place: Json<'a>, number: usize, edition: Edition) -> Result<Self, Diagnostic> {
        let turn = place.object()?;
        turn.skip_unknown(&TURN_KEYS);
        let good = |item: Json<'_>| card(&item.text()?, item.place(), edition);
        let cards = turn.required("bag")?.list(good)?;
        let packed = Cards::from_slice(&cards);
        let bribe = Coins::new(turn.required("bribe")?.integer()?);
        let bag = Bag::new(packed.unwrap_or_default(), good(turn.required("declared")?)?)
            .with_bribe(bribe);
        let (inspected, bribe_taken) =
            (turn.required("inspected")?.boolean()?, turn.required("bribe_taken")?.boolean()?);
        let verdict = match (inspected, bribe_taken) {
            (true, _) => Verdict::Inspect,
            (false, false) if bribe != Coins::ZERO => Verdict::PassRefusingBribe,
            (false, _) => Verdict::Pass,
        };
        let flaw = match (inspected, bribe_taken) {
            _ if packed.is_none() => Some(IllegalMove::BagSize(cards.len(), edition).to_string()),
            (true, true) => Some("a sheriff who inspects cannot take the bribe".to_owned()),
            (false, true) if bribe == Coins::ZERO => Some("there is no bribe to take".to_owned()),
            _ => None,
        };
        let merchant = turn.required("merchant")?;
        let merchant = Seat::new(merchant.integer()?)
            .ok_or_else(|| merchant.error("no table has this seat"))?;
        let (round, sheriff) =
            (turn.required("round")?.integer()?, turn.required("sheriff")?.integer()?);
        Ok(Self { place, number, round, sheriff, merchant, bag, verdict, flaw })
    }

    fn broken(&self, cause: impl Display) -> Diagnostic {
        self.place.error(format!("turn {} breaks the rules: {cause}", self.number))
    }
}
