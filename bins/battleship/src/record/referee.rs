//! Plays a record's shots through the engine, and trusts nothing that the record claims.

use std::fmt::Display;

use battleship_core::{Action, Game, Layout, Reply, Rules, Seat};
use parlour_arena::FaultKind;
use parlour_text::{Diagnostic, Json, JsonDocument, JsonObject, Source, counted};

use super::{FORMAT, Progress, Record, result_name};
use crate::cli::parse_rules;
use crate::notation::{self, Mistake, missing_ships};

const KEYS: [&str; 10] = [
    "game",
    "format",
    "rules",
    "win_score",
    "seed",
    "players",
    "shots",
    "winner",
    "forfeit",
    "interrupted",
];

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
    let shots = root.required("shots")?;
    root.skip_unknown(&KEYS);
    let rules = root.required("rules")?;
    let rules =
        parse_rules(&rules.text()?).map_err(|mend| rules.error("unknown rules").help(mend))?;
    let seed = match root.optional("seed") {
        Some(seed) => Some(seed.text()?.parse().map_err(|error| seed.error(error))?),
        None => None,
    };
    let forfeit = root.optional("forfeit").map(read_forfeit).transpose()?;
    let interrupted = root.optional("interrupted").map(Json::boolean).transpose()? == Some(true);
    let players = read_players(root.required("players")?, rules)?;

    let mut progress = start(&root, &players, rules, forfeit.is_some() || interrupted)?;
    let mut number = 0;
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

    let owes_a_move = |seat: Seat| record.progress.owes_a_move(seat);
    match forfeit {
        Some((by, _)) if !owes_a_move(by) => {
            return Err(root
                .required("forfeit")?
                .error(format!("player {by} owed no move, so cannot forfeit")));
        }
        _ if interrupted && !record.was_interrupted() => {
            return Err(root.required("interrupted")?.error("the match had ended"));
        }
        None if record.was_interrupted() && !interrupted => {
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
    let kind = FaultKind::read(forfeit.required("reason")?)?;
    Ok((read_seat(forfeit.required("by")?)?, kind))
}

fn read_seat(number: Json<'_>) -> Result<Seat, Diagnostic> {
    match number.integer::<usize>()? {
        1 => Ok(Seat::First),
        2 => Ok(Seat::Second),
        _ => Err(number.error("the players are 1 and 2")),
    }
}

fn read_players(players: Json<'_>, rules: Rules) -> Result<[Claim<'_>; 2], Diagnostic> {
    let not_two = || players.error("a match has two players");
    let mut seats = Seat::ALL.into_iter();
    let claims = players.list(|place| {
        let seat = seats.next().ok_or_else(not_two)?;
        let player = place.object()?;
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
    was_cut_short: bool,
) -> Result<Progress, Diagnostic> {
    let layouts = players.each_ref().map(|player| player.layout.clone());
    let placing = Progress::Placing { rules, layouts };
    if let Some(setup) = placing.setup() {
        let win_score = root.required("win_score")?;
        let game = Game::new(setup.with_win_score(win_score.integer()?));
        return Ok(Progress::Battle(Box::new(game.map_err(|error| win_score.error(error))?)));
    }
    if was_cut_short {
        return Ok(placing);
    }
    let [first, second] = players;
    let unfinished = if placing.has_whole_fleet(Seat::First) { second } else { first };
    Err(unfinished.place.error(missing_ships(&unfinished.layout, rules)))
}

fn play(place: Json<'_>, number: usize, progress: &mut Progress) -> Result<(), Diagnostic> {
    let broken =
        |cause: &dyn Display| place.error(format!("shot {number} breaks the rules: {cause}"));
    let Progress::Battle(game) = progress else { return Err(broken(&"a fleet is not yet placed")) };
    let shot = place.object()?;
    shot.skip_unknown(&["by", "at", "result", "ship"]);
    let by = read_seat(shot.required("by")?)?;
    let action = match shot.required("at")?.unless_null() {
        Some(at) => {
            Action::Shoot(notation::cell(&at.text()?).map_err(|mistake| broken(&mistake.cause))?)
        }
        None => Action::ShootWide,
    };
    let reply = game.play_for(by, action).map_err(|error| broken(&error))?.reply();
    if !shot.required("result")?.text()?.eq_ignore_ascii_case(result_name(reply)) {
        return Err(broken(&format!("its result is \"{}\"", result_name(reply))));
    }
    if let Some(ship) = shot.optional("ship") {
        let Reply::Sunk(Some(kind)) = reply else { return Err(broken(&"its reply names no ship")) };
        if !ship.text()?.eq_ignore_ascii_case(&kind.letter().to_string()) {
            return Err(broken(&format!("the ship that it sinks is the {kind}")));
        }
    }
    Ok(())
}

fn check_result(
    winner: Json<'_>,
    players: &[Claim<'_>; 2],
    record: &Record,
) -> Result<(), Diagnostic> {
    if winner.unless_null().map(read_seat).transpose()? != record.winner() {
        let truth = match record.winner() {
            Some(seat) => format!("player {seat} wins"),
            None if record.was_interrupted() => "the match was interrupted".to_owned(),
            None => "the match is a draw".to_owned(),
        };
        return Err(winner.error(format!("the winner is wrong: {truth}")));
    }
    for seat in Seat::ALL {
        if let Some(score) = players[seat.index()].score
            && score.integer::<usize>()? != record.score(seat)
        {
            return Err(score
                .error(format!("the score is wrong: player {seat} has {}", record.score(seat))));
        }
    }
    Ok(())
}

fn misread(mistake: Mistake, item: Json<'_>) -> Diagnostic {
    item.error(mistake.cause).help(mistake.mend)
}
