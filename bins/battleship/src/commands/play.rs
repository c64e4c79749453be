use std::io::Write;

use battleship_core::{Rng, Seat};
use parlour_command::seed_or_fresh;

use crate::cli::PlayArgs;
use crate::entries::fleet_from;
use crate::player::{Player, entrant, seat_seed};
use crate::screens::{Opponent, Play};

pub(crate) fn run(args: &PlayArgs, out: &mut impl Write) -> anyhow::Result<()> {
    let rules = args.table.rules;
    let entrant = entrant(&args.against, &args.table.externals)?;
    let own_fleet = fleet_from(args.fleet.as_deref(), rules)?;
    parlour_term::require_terminal()?;

    let seed = seed_or_fresh(args.seed);
    let mut player = Player::new(&entrant, seat_seed(seed, Seat::Second));
    let opponent = Opponent { name: entrant.name(), fleet: player.place(rules)?, player };
    let mut play = Play::new(opponent, own_fleet, Rng::new(seat_seed(seed, Seat::First)));
    parlour_term::run(&mut play)?;
    let result = play.finish()?;
    Ok(writeln!(out, "Seed {seed}\n{result}")?)
}
