//! Plays a record's shots through the engine, and trusts nothing that the record claims.

use std::fmt::Display;

use battleship_core::{Action, Game, IllegalMove, Layout, Reply, Rules, Seat, Setup};
use parlour_arena::FaultKind;
use parlour_files::{Diagnostic, Json, JsonDocument, JsonObject, Source, counted, suggestion};

use super::{FORMAT, Progress, Record, result_name};
use crate::cli::parse_rules;
use crate::entries::lacking;
use crate::notation::{self, Mistake};

const KEYS: [&str; 8] =
    ["format", "rules", "win_score", "seed", "players", "shots", "winner", "forfeit"];

/// A player as the record tells it.
struct Claim<'a> {
    place: Json<'a>,
    name: String,
    layout: Layout,
    score: Option<Json<'a>>,
}

pub(crate) fn referee(source: &Source) -> Result<Record, Diagnostic> {
    let document = JsonDocument::below_title(source)?;
    let root = document.root()?.object()?;
    root.check_format(FORMAT)?;
    let (shots, mut number) = (root.required("shots")?, 0);
    root.skip_unknown(&KEYS);
    let rules = root.required("rules")?;
    let rules =
        parse_rules(&rules.text()?).map_err(|mend| rules.error("unknown rules").help(mend))?;
    let seed = root
        .optional("seed")
        .map(|seed| seed.text()?.parse().map_err(|error| seed.error(error)))
        .transpose()?;
    let forfeit = root.optional("forfeit").map(read_forfeit).transpose()?;
    let players = read_players(root.required("players")?, rules)?;

    let mut progress = start(&root, &players, rules, forfeit.is_some())?;
    shots.list(|shot| {
        number += 1;
        play(shot, number, &mut progress)
    })?;
    let record = Record {
        seed,
        names: players.each_ref().map(|player| player.name.clone()),
        progress,
        forfeit,
    };

    let owes_a_move = |seat: Seat| {
        record.game().map_or(players[seat.index()].layout.fleet().is_none(), |game| {
            game.to_move() == Some(seat)
        })
    };
    match forfeit {
        Some((by, _)) if !owes_a_move(by) => {
            return Err(root
                .required("forfeit")?
                .error(format!("player {by} owed no move, so cannot forfeit")));
        }
        None if Seat::ALL.into_iter().any(owes_a_move) => {
            return Err(shots.error(format!(
                "the record ends after {}, before the game does",
                counted(number, "shot")
            )));
        }
        _ => {}
    }
    check_result(root.required("winner")?, &players, &record)?;
    Ok(record)
}

fn read_forfeit(forfeit: Json<'_>) -> Result<(Seat, FaultKind), Diagnostic> {
    let forfeit = forfeit.object()?;
    forfeit.skip_unknown(&["by", "reason"]);
    let reason = forfeit.required("reason")?;
    let name = reason.text()?;
    let kind = FaultKind::ALL.into_iter().find(|kind| kind.name().eq_ignore_ascii_case(&name));
    let kind = kind.ok_or_else(|| {
        reason.error("unknown reason").help(suggestion(&name, FaultKind::ALL.map(FaultKind::name)))
    })?;
    Ok((read_seat(forfeit.required("by")?)?, kind))
}

fn read_seat(number: Json<'_>) -> Result<Seat, Diagnostic> {
    let seat = number.integer::<usize>()?.checked_sub(1).and_then(|index| Seat::ALL.get(index));
    seat.copied().ok_or_else(|| number.error("the players are 1 and 2"))
}

fn read_players(players: Json<'_>, rules: Rules) -> Result<[Claim<'_>; 2], Diagnostic> {
    let not_two = || players.error("a match has two players");
    let mut seats = Seat::ALL.into_iter();
    let claims = players.list(|place| {
        let (seat, player) = (seats.next().ok_or_else(not_two)?, place.object()?);
        player.skip_unknown(&["name", "fleet", "score"]);
        let mut layout = Layout::new(rules);
        player.required("fleet")?.list(|item| {
            let ship =
                notation::ship(&item.text()?, rules).map_err(|mistake| misread(mistake, item))?;
            layout.place(ship).map_err(|error| {
                item.error(format!("player {seat}'s fleet breaks the rules: {error}"))
            })
        })?;
        Ok(Claim {
            place,
            name: player.required("name")?.text()?,
            layout,
            score: player.optional("score"),
        })
    })?;
    claims.try_into().map_err(|_| not_two())
}

fn start(
    root: &JsonObject<'_>,
    players: &[Claim<'_>; 2],
    rules: Rules,
    was_forfeited: bool,
) -> Result<Progress, Diagnostic> {
    match players.each_ref().map(|player| player.layout.fleet()) {
        [Some(first), Some(second)] => {
            let win_score = root.required("win_score")?;
            let game = Game::new(Setup::new([first, second]).with_win_score(win_score.integer()?));
            Ok(Progress::Battle(Box::new(game.map_err(|error| win_score.error(error))?)))
        }
        _ if was_forfeited => Ok(Progress::Placing(
            rules,
            players.each_ref().map(|player| player.layout.ships().to_vec()),
        )),
        [first, _] => {
            let player = &players[usize::from(first.is_some())];
            Err(player
                .place
                .error(format!("the fleet is missing {}", lacking(&player.layout, rules))))
        }
    }
}

fn play(place: Json<'_>, number: usize, progress: &mut Progress) -> Result<(), Diagnostic> {
    let broken =
        |cause: &dyn Display| place.error(format!("shot {number} breaks the rules: {cause}"));
    let Progress::Battle(game) = progress else { return Err(broken(&"a fleet is not yet placed")) };
    let shot = place.object()?;
    shot.skip_unknown(&["by", "at", "result", "ship"]);
    let to_move = game.to_move().ok_or_else(|| broken(&IllegalMove::GameOver))?;
    if read_seat(shot.required("by")?)? != to_move {
        return Err(broken(&format!("it is player {to_move}'s turn")));
    }
    let action = match shot.required("at")?.unless_null() {
        Some(at) => {
            Action::Shoot(notation::cell(&at.text()?).map_err(|mistake| broken(&mistake.cause))?)
        }
        None => Action::ShootWide,
    };
    let reply = game.play(action).map_err(|error| broken(&error))?.reply();
    if !shot.required("result")?.text()?.eq_ignore_ascii_case(result_name(reply)) {
        return Err(broken(&format!("its result is \"{}\"", result_name(reply))));
    }
    match (shot.optional("ship"), reply) {
        (None, _) => Ok(()),
        (Some(ship), Reply::Sunk(Some(kind)))
            if ship.text()?.eq_ignore_ascii_case(&kind.letter().to_string()) =>
        {
            Ok(())
        }
        (Some(_), Reply::Sunk(Some(kind))) => {
            Err(broken(&format!("the ship that it sinks is the {kind}")))
        }
        (Some(_), _) => Err(broken(&"its reply names no ship")),
    }
}

fn check_result(
    winner: Json<'_>,
    players: &[Claim<'_>; 2],
    record: &Record,
) -> Result<(), Diagnostic> {
    if winner.unless_null().map(read_seat).transpose()? != record.winner() {
        let truth = record
            .winner()
            .map_or("the match is a draw".to_owned(), |seat| format!("player {seat} wins"));
        return Err(winner.error(format!("the winner is wrong: {truth}")));
    }
    for (seat, score) in
        Seat::ALL.into_iter().filter_map(|seat| Some((seat, players[seat.index()].score?)))
    {
        if score.integer::<usize>()? != record.score(seat) {
            return Err(score
                .error(format!("the score is wrong: player {seat} has {}", record.score(seat))));
        }
    }
    Ok(())
}

fn misread(mistake: Mistake, item: Json<'_>) -> Diagnostic {
    item.error(mistake.cause).help(mistake.mend)
}
