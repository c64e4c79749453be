//! `join`: a bot plays through the file protocol.

use std::io::Write;
use std::thread;
use std::time::Instant;

use anyhow::ensure;
use battleship_core::{Fleet, Seed};
use battleship_files::protocol::{Client, ClientEvent, Step};
use parlour_arena::Ending;
use parlour_cli::{dismiss_after, inform, seed_or_fresh};

use crate::bots::{AnyBot, Contestant, ending, roster};
use crate::cli::JoinArgs;
use crate::files::fleet_from;
use crate::folders::PlayerEnd;
use crate::report::describe_reply;

pub(crate) fn run(args: &JoinArgs, out: &mut impl Write) -> anyhow::Result<()> {
    let entrant = roster(&args.externals)?.named(&args.bot)?;
    let given_fleet = fleet_from(args.fleet.as_deref(), args.rules)?;
    let seed = seed_or_fresh(args.seed);
    let mut contestants = [entrant.contestant(&args.log.open()?)];
    let played = play(args, &mut contestants[0], given_fleet, seed);
    let ending = match dismiss_after(played, &mut contestants)? {
        Ending::Win => "We win",
        Ending::Loss => "Game over: we did not win",
        Ending::Draw => "Draw",
    };
    Ok(writeln!(out, "Seed {seed}\n{ending}")?)
}

fn play(
    args: &JoinArgs,
    contestant: &mut Contestant,
    given_fleet: Option<Fleet>,
    seed: Seed,
) -> anyhow::Result<Ending> {
    let given_name = args.name.clone().filter(|name| !name.trim().is_empty());
    let team = given_name.unwrap_or_else(|| contestant.name());
    let mut bot = AnyBot::new(contestant, args.seat.seed(seed));
    let fleet = given_fleet.map_or_else(|| bot.place(args.rules), Ok)?;

    inform(format_args!("Joining {} as player {}.", args.folder.display(), args.seat));
    let mut folders = PlayerEnd::take_seat(&args.folder, args.seat, args.wait)?;
    let mut client = Client::new(args.seat, &team, fleet);
    let mut alone_since = None;
    let winner = loop {
        match client.step() {
            Step::Ended { winner } => break winner,
            Step::Aim => client.aim(bot.aim(&client.view())?),
            Step::Send { command, after } => {
                thread::sleep(after);
                let events = folders.exchange(&command, &mut client)?;
                events.iter().for_each(show);
                alone_since = (events == [ClientEvent::NoOpponent])
                    .then(|| alone_since.unwrap_or_else(Instant::now));
                let is_in_time = alone_since.is_none_or(|since| since.elapsed() < args.wait);
                ensure!(is_in_time, "no opponent came within {} s", args.wait.as_secs_f64());
            }
        }
    };
    let ending = ending(winner, args.seat);
    bot.tell_result(ending, &client.view(), None)?;
    Ok(ending)
}

fn show(event: &ClientEvent) {
    match *event {
        ClientEvent::Shot { number, at, reply } => {
            inform(format_args!("{number:>3}  {}", describe_reply(Some(at), reply, None)));
        }
        ClientEvent::OutOfCells => inform(
            "The match goes on, so a ship may have come after a miss. Shooting the misses again.",
        ),
        ClientEvent::Stale | ClientEvent::Seated | ClientEvent::NoOpponent => {}
    }
}
