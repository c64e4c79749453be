use std::io::Write;

use battleship_core::{Fleet, Rng, Rules, Seat, Seed};
use parlour_command::seed_or_fresh;

use crate::cli::PlayArgs;
use crate::entries::fleet_from;
use crate::player::{Contestant, Player, dismiss_after, entrant, seat_seed};
use crate::screens::{Opponent, Play};

pub(crate) fn run(args: &PlayArgs, out: &mut impl Write) -> anyhow::Result<()> {
    let rules = args.table.rules;
    let entrant = entrant(&args.against, &args.table.externals)?;
    let own_fleet = fleet_from(args.fleet.as_deref(), rules)?;
    parlour_term::require_terminal()?;

    let seed = seed_or_fresh(args.seed);
    let mut contestants = [entrant.contestant(&args.log.open()?)];
    let played = play(&mut contestants[0], own_fleet, rules, seed);
    let result = dismiss_after(played, &mut contestants)?;
    Ok(writeln!(out, "Seed {seed}\n{result}")?)
}

/// Says how the game ended.
fn play(
    bot: &mut Contestant,
    own_fleet: Option<Fleet>,
    rules: Rules,
    seed: Seed,
) -> anyhow::Result<String> {
    let name = bot.name();
    let mut player = Player::new(bot, seat_seed(seed, Seat::Second));
    let opponent = Opponent { name, fleet: player.place(rules)?, player };
    let mut play = Play::new(opponent, own_fleet, Rng::new(seat_seed(seed, Seat::First)));
    parlour_term::run(&mut play)?;
    Ok(play.finish()?)
}
