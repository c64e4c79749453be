use std::io::Write;

use anyhow::bail;
use battleship_core::{Fleet, Radar, Reply, Seed};
use parlour_arena::Ending;
use parlour_command::{inform, seed_or_fresh};
use parlour_files::counted;

use crate::cli::JoinArgs;
use crate::entries::fleet_from;
use crate::external::Position;
use crate::player::{Contestant, Player, dismiss_after, entrant, seat_seed};
use crate::protocol::{Client, Message};
use crate::report::describe_shot;

pub(crate) fn run(args: &JoinArgs, out: &mut impl Write) -> anyhow::Result<()> {
    let rules = args.shared.rules;
    let entrant = entrant(&args.bot, &args.externals)?;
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
    let (rules, bots_name) = (args.shared.rules, bot.name());
    let mut player = Player::new(bot, seat_seed(seed, args.seat));
    let fleet = player.place_unless(given_fleet, rules)?;

    inform(format_args!("Joining {} as player {}.", args.shared.folder.display(), args.seat));
    let team = match &args.name {
        Some(name) if !name.trim().is_empty() => name.clone(),
        _ => bots_name,
    };
    let mut client = Client::shake_hands(&args.shared.folder, args.seat, &team, args.wait)?;
    place(&mut client, &fleet)?;

    let mut radar = Radar::new(rules);
    let ending = loop {
        let cell = player.aim(Position { view: &radar.view(), joined_with: Some(&fleet) })?;
        let reply = match client.attack(cell)? {
            Message::Failed => Reply::Miss,
            Message::Damaged => Reply::Hit,
            Message::Destroyed => Reply::Sunk(None),
            Message::Winner => break Ending::Win,
            Message::GameOver => break Ending::Loss,
            Message::Draw => break Ending::Draw,
            other => bail!(
                "the referee answered the attack on {cell} with {other}\nhelp: do both sides use the same --rules?"
            ),
        };
        radar.record(cell, reply);
        let shots = radar.view().shots().len();
        inform(format_args!("{shots:>3}  {}", describe_shot(Some(cell), reply)));
        if shots > rules.shot_limit() {
            bail!("the referee has let {} pass without ending the match", counted(shots, "shot"));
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
            other => bail!(
                "the referee answered the ship {ship} with {other}\nhelp: do both sides use the same --rules?"
            ),
        }
    }
    Ok(())
}
