use std::io::Write;
use std::ops::ControlFlow::{self, Break, Continue};
use std::thread;
use std::time::Duration;

use anyhow::bail;
use battleship_core::{Cell, Fleet, Radar, Reply, Seed, View};
use parlour_arena::Ending;
use parlour_cli::{dismiss_after, inform, seed_or_fresh};
use parlour_text::counted;

use crate::cli::JoinArgs;
use crate::entries::fleet_from;
use crate::external::Position;
use crate::player::{Contestant, Player, roster, seat_seed};
use crate::protocol::{Client, Message, unexpected};
use crate::report::describe_shot;

/// How many times in a row to go over the misses in vain, with a pause for a slow opponent after each.
const FRUITLESS_ROUNDS: usize = 3;
const PAUSE: Duration = Duration::from_secs(1);

pub(crate) fn run(args: &JoinArgs, out: &mut impl Write) -> anyhow::Result<()> {
    let rules = args.rules;
    let entrant = roster(&args.externals)?.named(&args.bot)?;
    let given_fleet = fleet_from(args.fleet.as_deref(), rules)?;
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
    bot: &mut Contestant,
    given_fleet: Option<Fleet>,
    seed: Seed,
) -> anyhow::Result<Ending> {
    let (rules, bots_name) = (args.rules, bot.name());
    let mut player = Player::new(bot, seat_seed(seed, args.seat));
    let fleet = player.place_unless(given_fleet, rules)?;

    inform(format_args!("Joining {} as player {}.", args.folder.display(), args.seat));
    let team = match &args.name {
        Some(name) if !name.trim().is_empty() => name.clone(),
        _ => bots_name,
    };
    let mut client = Client::shake_hands(&args.folder, args.seat, &team, args.wait)?;
    place(&mut client, &fleet)?;

    let mut gun = Gun { client, shots: 0 };
    let mut radar = Radar::new(rules);
    let ending = loop {
        if gun.shots == Cell::COUNT {
            break shoot_misses_again(&mut gun, &radar.view())?;
        }
        let cell = player.aim(Position { view: &radar.view(), joined_with: Some(&fleet) })?;
        match gun.fire(cell)? {
            Continue(reply) => radar.record(cell, reply),
            Break(ending) => break ending,
        }
    };
    player.tell_result(ending, Position { view: &radar.view(), joined_with: Some(&fleet) })?;
    Ok(ending)
}

fn place(client: &mut Client, fleet: &Fleet) -> anyhow::Result<()> {
    for &ship in fleet.ships() {
        match client.place(ship)? {
            // The course's server has one ship of each kind, and rejects the rest with the last two.
            Message::Continue | Message::Complete | Message::Full => {}
            other => return Err(unexpected(format_args!("the ship {ship}"), other)),
        }
    }
    Ok(())
}

/// Attacks, and shows each shot.
struct Gun {
    client: Client,
    shots: usize,
}

impl Gun {
    fn fire(&mut self, cell: Cell) -> anyhow::Result<ControlFlow<Ending, Reply>> {
        let reply = match self.client.attack(cell)? {
            Message::Failed => Reply::Miss,
            Message::Damaged => Reply::Hit,
            Message::Destroyed => Reply::Sunk(None),
            Message::Winner => return Ok(Break(Ending::Win)),
            Message::GameOver => return Ok(Break(Ending::Loss)),
            Message::Draw => return Ok(Break(Ending::Draw)),
            other => return Err(unexpected(format_args!("the attack on {cell}"), other)),
        };
        self.shots += 1;
        inform(format_args!("{:>3}  {}", self.shots, describe_shot(Some(cell), reply)));
        Ok(Continue(reply))
    }
}

/// The course's server takes attacks while a fleet is being placed, so an early miss may now hold a ship.
///
/// The bot is not asked, since no bot expects more shots than there are cells.
fn shoot_misses_again(gun: &mut Gun, view: &View<'_>) -> anyhow::Result<Ending> {
    inform("The match goes on, so a ship may have come after a miss. Shooting the misses again.");
    let mut targets: Vec<Cell> = Vec::new();
    for cell in view.shots().iter().map(|shot| shot.at()) {
        if view.reply_at(cell) == Some(Reply::Miss) && !targets.contains(&cell) {
            targets.push(cell);
        }
    }
    // An external bot may have spent shots on one cell twice.
    targets.extend(view.untried());

    let mut fruitless_rounds = 0;
    while fruitless_rounds < FRUITLESS_ROUNDS {
        if fruitless_rounds > 0 {
            thread::sleep(PAUSE);
        }
        let mut misses = Vec::new();
        for &cell in &targets {
            match gun.fire(cell)? {
                Continue(Reply::Miss) => misses.push(cell),
                Continue(_) => {}
                Break(ending) => return Ok(ending),
            }
        }
        fruitless_rounds = if misses == targets { fruitless_rounds + 1 } else { 0 };
        targets = misses;
    }
    bail!(
        "the referee has let {} pass without ending the match\nhelp: has the opponent placed its fleet?",
        counted(gun.shots, "shot")
    )
}
