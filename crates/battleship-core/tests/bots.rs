//! The built-in bots under any rules: they play legally, and use what the rules tell them.

use std::convert::Infallible;

use battleship_core::{
    Bot, BuiltIn, Cell, Fleet, Game, Naming, Radar, Reply, Rng, RuleOptions, Rules, Seat, Seed,
    Setup, Size, Strategy, View, hardest_fleet, solo,
};

const REASONING: [Strategy; 3] = [Strategy::Density, Strategy::Expert, Strategy::Admiral];

fn custom(size: &str, ships: &[usize], options: RuleOptions) -> Rules {
    Rules::Classic.with(&options.size(size.parse().unwrap()).ships(ships)).unwrap()
}

fn random_rules(rng: &mut Rng) -> Rules {
    loop {
        let mut from = |least: u32, most: u32| (least + rng.below(most - least + 1)) as usize;
        let size: Size = format!("{}x{}", from(4, 11), from(4, 11)).parse().unwrap();
        let longest = from(1, 11) as u32;
        let ships: Vec<usize> = (0..from(1, 12)).map(|_| from(1, longest)).collect();
        let options = RuleOptions::default()
            .size(size)
            .ships(ships)
            .touch(from(0, 1) == 0)
            .names([Naming::Never, Naming::Sunk, Naming::Hit][from(0, 2)])
            .salvo(from(0, 2) == 0);
        if let Ok(rules) = Rules::Classic.with(&options) {
            return rules;
        }
    }
}

/// Each bot hides a legal fleet, and sinks it without a wasted shot.
fn check_every_bot(rules: Rules, seed: Seed) {
    for strategy in Strategy::ALL {
        let mut bot = strategy.bot(seed);
        let fleet = bot.place(rules);
        let written = fleet.ships().iter().map(ToString::to_string);
        assert_eq!(Fleet::parse(rules, written).as_ref(), Ok(&fleet), "{strategy}, {rules}");
        let mut radar = Radar::new(rules);
        while !radar.is_finished() {
            let cell = bot.aim(&radar.view());
            assert!(radar.view().untried().any(|free| free == cell), "{strategy}, {rules}: {cell}");
            radar.shoot_at(&fleet, cell);
        }
        assert_eq!(radar.view().score(), rules.fleet_cells(), "{strategy}, {rules}");
    }
}

fn mean_shots(strategy: Strategy, rules: Rules, games: u64) -> f64 {
    let mut rng = Rng::new(Seed::new(1));
    let mut play = |game| {
        let mut bot = strategy.bot(Seed::new(game));
        let fleet = Fleet::random(rules, &mut rng);
        let Ok(shots) = solo(&fleet, |view| Ok::<_, Infallible>(bot.aim(view)));
        shots
    };
    (0..games).map(&mut play).sum::<usize>() as f64 / games as f64
}

#[test]
fn every_bot_plays_under_random_rules() {
    let mut rng = Rng::new(Seed::new(1));
    for game in 0..150 {
        check_every_bot(random_rules(&mut rng), Seed::new(game));
    }
}

#[test]
fn every_bot_plays_at_the_limits_of_the_rules() {
    let fleets: [(&str, &[usize], bool); 9] = [
        ("11x11", &[11; 11], true),
        ("11x11", &[6; 12], true),
        ("11x11", &[11, 10, 9, 8, 7, 6, 5, 4, 3, 2, 1], true),
        ("11x11", &[2; 12], true),
        ("11x11", &[1; 12], false),
        ("11x11", &[11; 6], false),
        ("4x11", &[11], true),
        ("4x4", &[4; 4], true),
        ("4x4", &[1; 4], false),
    ];
    for (size, ships, touch) in fleets {
        for (names, salvo) in [(Naming::Never, false), (Naming::Hit, true)] {
            let options = RuleOptions::default().touch(touch).names(names).salvo(salvo);
            check_every_bot(custom(size, ships, options), Seed::new(1));
        }
    }
}

#[test]
fn reasoning_pays_on_other_boards() {
    for rules in [
        custom("8x8", &[4, 3, 3, 2], RuleOptions::default()),
        custom("11x7", &[9, 7, 2], RuleOptions::default().touch(false)),
        custom("11x11", &[6, 6, 5, 5, 4, 4, 3, 3, 2, 2], RuleOptions::default()),
    ] {
        let simple = mean_shots(Strategy::Adjacent, rules, 40);
        for strategy in REASONING {
            let shots = mean_shots(strategy, rules, 40);
            assert!(shots < 0.9 * simple, "{strategy}, {rules}: {shots} and {simple}");
        }
    }
}

#[test]
fn hits_that_name_two_ships_are_not_taken_for_a_line() {
    let rules = Rules::Classic.with(&RuleOptions::default().names(Naming::Hit)).unwrap();
    let mut radar = Radar::new(rules);
    // The carrier must run down from A1, while the destroyer has two ways to lie.
    radar.record_hit_on("A1".parse().unwrap(), rules.ships()[0]);
    radar.record_hit_on("B1".parse().unwrap(), rules.ships()[4]);
    for strategy in REASONING {
        let cell = strategy.bot(Seed::new(1)).aim(&radar.view());
        assert_eq!(cell.column(), 0, "{strategy}: {cell}");
    }
}

/// A plain way to aim a salvo, after a first shot by a built-in bot.
struct PlainSalvo {
    bot: BuiltIn,
    /// Whether it aims as if the earlier shots miss, or else at the likeliest cells.
    expects_misses: bool,
}

impl Bot for PlainSalvo {
    fn place(&mut self, rules: Rules) -> Fleet {
        self.bot.place(rules)
    }

    fn aim(&mut self, view: &View<'_>) -> Cell {
        let mut imagined = Radar::new(view.rules());
        view.shots().iter().for_each(|&shot| imagined.note(shot));
        view.aimed().for_each(|cell| imagined.record(cell, Reply::Miss));
        let is_first = view.aimed().next().is_none();
        if is_first || (self.expects_misses && imagined.view().chances().is_some()) {
            return self.bot.aim(&imagined.view());
        }
        let chances = view.chances().unwrap();
        view.untried().max_by_key(|&cell| chances.per_mille(cell)).unwrap()
    }
}

/// The share of the decided matches that a built-in bot wins against its plain twin.
fn share_won(strategy: Strategy, rules: Rules, expects_misses: bool, games: u64) -> f64 {
    let mut rng = Rng::new(Seed::new(1));
    let (mut won, mut decided) = (0, 0);
    for game in 0..games {
        let plain = PlainSalvo { bot: strategy.bot(Seed::new(game).derive(1)), expects_misses };
        let mut bots: [Box<dyn Bot>; 2] =
            [Box::new(strategy.bot(Seed::new(game))), Box::new(plain)];
        let own_seat = game as usize % 2;
        bots.swap(0, own_seat);
        let setup = Setup::new([(); 2].map(|()| Fleet::random(rules, &mut rng)));
        if let Some(winner) = Game::new(setup).unwrap().run(&mut bots).winner() {
            decided += 1;
            won += u32::from(Seat::index(winner) == own_seat);
        }
    }
    f64::from(won) / f64::from(decided)
}

#[test]
fn a_whole_salvo_beats_the_likeliest_cells() {
    let rules = Rules::Classic.with(&RuleOptions::default().salvo(true)).unwrap();
    let share = share_won(Strategy::Density, rules, false, 600);
    assert!(share > 0.5, "{share}");
}

#[test]
fn the_search_ends_where_hardly_any_fleet_fits() {
    for (size, ships) in [("4x5", [4, 4, 4]), ("5x5", [5, 5, 5])] {
        let rules = custom(size, &ships, RuleOptions::default().touch(false));
        let Ok(fleet) = hardest_fleet(rules, 200, Seed::new(1), |_, _| Ok::<_, Infallible>(1));
        assert_eq!(fleet.rules(), rules);
    }
}
