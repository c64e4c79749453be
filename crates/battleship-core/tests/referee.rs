//! Games under random rules, against a plain, slow referee that shares no code with the engine.

use battleship_core::{
    Action, Cell, Direction, Fleet, Game, IllegalMove, Layout, Naming, PlacementError, Reply,
    Report, Rng, RuleOptions, Rules, RulesError, Seat, Seed, Setup, Ship, Size,
};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

type Square = (usize, usize);

/// The rules in the words of the manual.
#[derive(Clone, Debug)]
struct Asked {
    preset: Rules,
    columns: usize,
    rows: usize,
    ships: Vec<usize>,
    touch: bool,
    again: bool,
    names: Naming,
    salvo: bool,
}

impl Asked {
    fn options(&self) -> RuleOptions {
        let options = RuleOptions::default().size(Size::new(self.columns, self.rows).unwrap());
        options
            .ships(self.ships.clone())
            .touch(self.touch)
            .again(self.again)
            .names(self.names)
            .salvo(self.salvo)
    }

    fn rules(&self) -> Rules {
        self.preset.with(&self.options()).unwrap()
    }
}

fn any_rules() -> impl Strategy<Value = Asked> {
    let board =
        (4..=11_usize, 4..=11_usize, prop::collection::vec(1..=11_usize, 1..=12), any::<bool>());
    let play =
        (prop::sample::select(&Rules::ALL[..4]), prop::sample::select(&Naming::ALL[..]), 0..3);
    let asked =
        (board, play).prop_map(|((columns, rows, mut ships, touch), (preset, names, turn))| {
            ships.iter_mut().for_each(|length| *length = 1 + (*length - 1) % columns.max(rows));
            while ships.len() > 1 && ships.iter().sum::<usize>() * 4 > columns * rows {
                ships.pop();
            }
            Asked { preset, columns, rows, ships, touch, again: turn == 1, names, salvo: turn == 2 }
        });
    asked.prop_filter("the fleet must fit", |asked| asked.preset.with(&asked.options()).is_ok())
}

fn squares(ship: Ship) -> Vec<Square> {
    let (x, y) = (ship.start().column(), ship.start().row());
    let is_across = ship.direction() == Direction::Horizontal;
    (0..ship.kind().length()).map(|n| if is_across { (x + n, y) } else { (x, y + n) }).collect()
}

fn may_join(asked: &Asked, placed: &[Ship], ship: Ship) -> bool {
    let gap = usize::from(!asked.touch);
    let clashes = |(x, y): Square| {
        placed
            .iter()
            .flat_map(|&other| squares(other))
            .any(|(a, b)| x.abs_diff(a) <= gap && y.abs_diff(b) <= gap)
    };
    squares(ship).into_iter().all(|(x, y)| x < asked.columns && y < asked.rows && !clashes((x, y)))
}

/// Who shot, the result, and the letter of the ship that it names.
type Told = (usize, &'static str, Option<char>);

struct Referee {
    asked: Asked,
    fleets: [Vec<Ship>; 2],
    shots: [Vec<Square>; 2],
    win_score: usize,
}

impl Referee {
    fn afloat(&self, owner: usize) -> usize {
        let is_afloat = |ship: &&Ship| {
            squares(**ship).iter().any(|square| !self.shots[1 - owner].contains(square))
        };
        self.fleets[owner].iter().filter(is_afloat).count()
    }

    fn score(&self, player: usize) -> usize {
        let all = self.fleets[1 - player].iter().flat_map(|&ship| squares(ship));
        all.filter(|square| self.shots[player].contains(square)).count()
    }

    fn turn_size(&self, player: usize) -> usize {
        let left = self.asked.columns * self.asked.rows - self.shots[player].len();
        left.min(if self.asked.salvo { self.afloat(player) } else { 1 })
    }

    fn shoot(&mut self, player: usize, at: Square) -> Told {
        let (is_new, afloat) = (!self.shots[player].contains(&at), self.afloat(1 - player));
        self.shots[player].push(at);
        let ship =
            self.fleets[1 - player].iter().find(|&&ship| is_new && squares(ship).contains(&at));
        let letter = ship.map(|ship| ship.kind().letter());
        match ship {
            None => (player, "miss", None),
            Some(_) if self.afloat(1 - player) < afloat => {
                (player, "sunk", letter.filter(|_| self.asked.names != Naming::Never))
            }
            Some(_) => (player, "hit", letter.filter(|_| self.asked.names == Naming::Hit)),
        }
    }

    fn has_finished(&self, player: usize) -> bool {
        self.score(player) >= self.win_score
    }

    fn next(&self, player: usize, has_hit: bool) -> Option<usize> {
        let order = match (self.has_finished(0), self.has_finished(1)) {
            (true, _) if player == 0 && self.asked.preset == Rules::Course => vec![1],
            (false, false) if has_hit && self.asked.again => vec![player, 1 - player],
            (false, false) => vec![1 - player, player],
            _ => vec![],
        };
        order.into_iter().find(|&next| self.turn_size(next) > 0)
    }
}

fn told(report: &Report) -> Told {
    (report.by().index(), report.reply().name(), report.ship().map(|kind| kind.letter()))
}

/// Mostly at an untried cell, so that games end in wins as well as draws.
fn any_cell(game: &Game, seat: Seat, rng: &mut Rng) -> Cell {
    let untried = Vec::from_iter(game.view(seat).untried());
    let any = Vec::from_iter(game.rules().size().cells());
    *rng.choose(&untried).filter(|_| rng.below(12) > 0).unwrap_or_else(|| rng.choose(&any).unwrap())
}

fn fleets(rules: Rules, rng: &mut Rng) -> [Fleet; 2] {
    [(); 2].map(|()| Fleet::random(rules, rng))
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 200, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn every_reply_turn_and_result_is_the_plain_referees(asked in any_rules(), seed: u64, points_off in 0..3_usize) {
        let (rules, mut rng) = (asked.rules(), Rng::new(Seed::new(seed)));
        prop_assert_eq!(rules.win_score(), asked.ships.iter().sum::<usize>());
        let (fleets, win_score) = (fleets(rules, &mut rng), rules.win_score().saturating_sub(points_off).max(1));
        let ships = fleets.each_ref().map(|fleet| fleet.ships().to_vec());
        let mut plain = Referee { asked, fleets: ships, shots: [Vec::new(), Vec::new()], win_score };
        let mut game = Game::new(Setup::new(fleets).with_win_score(win_score)).unwrap();
        let mut next = Some(0);
        while let Some(player) = next {
            let (seat, size) = (Seat::ALL[player], plain.turn_size(player));
            let (mut expected, before) = (Vec::new(), game.view(seat).shots().to_vec());
            for aimed in 0..size {
                let view = game.view(seat);
                prop_assert_eq!((game.to_move(), view.salvo_size(), view.aimed().count()), (Some(seat), size, aimed));
                prop_assert_eq!(view.shots(), &before, "no reply comes before the whole salvo is aimed");
                let cell = any_cell(&game, seat, &mut rng);
                expected.push(plain.shoot(player, (cell.column(), cell.row())));
                let got = Vec::from_iter(game.shoot(Action::Shoot(cell)).unwrap().iter().map(told));
                prop_assert_eq!(&got[..], if aimed + 1 == size { &expected[..] } else { &[] });
            }
            next = plain.next(player, expected[0].1 != "miss");
        }
        let outcome = game.outcome().unwrap();
        let winner = (0..2).find(|&player| plain.has_finished(player) && !plain.has_finished(1 - player));
        prop_assert_eq!((outcome.winner().map(Seat::index), outcome.scores()), (winner, [plain.score(0), plain.score(1)]));
    }

    #[test]
    fn a_ship_is_placed_exactly_where_the_plain_rule_allows(asked in any_rules(), seed: u64) {
        let (rules, mut rng) = (asked.rules(), Rng::new(Seed::new(seed)));
        let mut layout = Layout::new(rules);
        for &ship in Fleet::random(rules, &mut rng).ships() {
            let anywhere = Size::LARGEST.cells().flat_map(|start| Direction::ALL.map(|way| Ship::new(ship.kind(), start, way)));
            for other in anywhere.flatten() {
                prop_assert_eq!(layout.check(other).is_ok(), may_join(&asked, layout.ships(), other), "{}", other);
            }
            layout.place(ship).unwrap();
        }
        let mut lengths = asked.ships.clone();
        lengths.sort_by(|one, other| other.cmp(one));
        prop_assert_eq!(Vec::from_iter(layout.ships().iter().map(|ship| ship.kind().length())), lengths);
    }

    #[test]
    fn the_options_of_any_rules_make_them_again(asked in any_rules()) {
        let rules = asked.rules();
        prop_assert_eq!(rules.preset().with(&rules.options()), Ok(rules));
    }

    #[cfg(feature = "serde")]
    #[test]
    fn a_match_is_stored_asked_about_and_replayed_at_any_moment(asked in any_rules(), seed: u64, moves in 0..40) {
        use battleship_core::protocol::Question;
        use battleship_core::{Move, Observation, Player, Record, Session, Strategy};
        use serde_json::{from_value, json};

        let (rules, mut rng) = (asked.rules(), Rng::new(Seed::new(seed)));
        let mut session = Session::new(rules, [Player::Waiting, Player::Bot(Strategy::Adjacent)], Seed::new(seed));
        let fleet = Fleet::random(rules, &mut rng);
        prop_assert_eq!(&from_value::<Fleet>(json!(fleet)).unwrap(), &fleet);
        session.play(Move::PlaceFleet(fleet)).unwrap();
        for _ in 0..moves {
            let Some(seat) = session.waiting_for() else { break };
            let (view, question) = (session.view(seat), json!(Question::aim(&session.view(seat))));
            let heard: Observation = from_value(question.clone()).unwrap();
            prop_assert_eq!(json!(Question::aim(&heard.view())), question);
            prop_assert!(heard.view().untried().eq(view.untried()) && heard.view().shots() == view.shots());
            session.play(Move::Shoot(any_cell(session.game().unwrap(), seat, &mut rng))).unwrap();
        }
        let replayed = from_value::<Record>(json!(session.record())).unwrap().replay().unwrap();
        prop_assert_eq!(replayed.game(), session.game());
        let mut restored: Session = from_value(json!(session)).unwrap();
        while let Some(seat) = session.waiting_for() {
            let shot = Move::Shoot(any_cell(session.game().unwrap(), seat, &mut rng));
            prop_assert_eq!(restored.play(shot.clone()), session.play(shot));
        }
    }
}

#[test]
fn options_that_change_nothing_leave_the_preset() {
    let same = RuleOptions::default()
        .size(Size::TEN_BY_TEN)
        .ships([2, 3, 3, 4, 5])
        .touch(true)
        .again(false)
        .names(Naming::Sunk);
    assert_eq!(Rules::Classic.with(&same), Ok(Rules::Classic));
    let own_ships = RuleOptions::default().ships(Rules::Standard.lengths());
    let all_twenty = Rules::Standard.with(&own_ships).unwrap();
    assert_eq!((all_twenty.ships(), all_twenty.win_score()), (Rules::Standard.ships(), 20));
}

#[test]
fn impossible_rules_are_refused_with_their_cause() {
    let small = Size::new(4, 4).unwrap();
    let on_small = |ships: &[usize]| RuleOptions::default().size(small).ships(ships);
    for (options, error) in [
        (on_small(&[]), RulesError::ShipCount(0)),
        (on_small(&[1; 13]), RulesError::ShipCount(13)),
        (on_small(&[2, 0]), RulesError::EmptyShip),
        (on_small(&[260]), RulesError::ShipTooLong(260, small)),
        (RuleOptions::default().size(small), RulesError::ShipTooLong(5, small)),
        (on_small(&[4, 4, 4, 4, 1]), RulesError::TooManyCells(17, small)),
        (on_small(&[4, 3, 3, 3, 3]).touch(false), RulesError::NoRoomApart(small)),
        (
            RuleOptions::default().size(Size::new(7, 4).unwrap()).ships([5; 5]),
            RulesError::NoRoom(Size::new(7, 4).unwrap()),
        ),
        (RuleOptions::default().salvo(true).again(true), RulesError::SalvoAndAgain),
    ] {
        assert_eq!(Rules::Classic.with(&options), Err(error));
    }
    assert_eq!(Rules::Utec.with(&on_small(&[2])), Err(RulesError::Utec));
    assert!(!Rules::Sea.with(&RuleOptions::default().salvo(true)).unwrap().hit_shoots_again());
}

#[test]
fn a_cell_that_the_board_lacks_is_refused() {
    let size = Size::new(8, 8).unwrap();
    let rules = Rules::Classic.with(&RuleOptions::default().size(size).salvo(true)).unwrap();
    let mut game = Game::new(Setup::new(fleets(rules, &mut Rng::new(Seed::new(1))))).unwrap();
    let (before, outside): (_, Cell) = (game.clone(), "I1".parse().unwrap());
    assert_eq!(game.shoot(Action::Shoot(outside)), Err(IllegalMove::NoSuchCell(outside, size)));
    assert_eq!(
        game.play(Action::Shoot(Cell::A1)).map(Report::reply),
        Err::<Reply, _>(IllegalMove::Salvo)
    );
    assert_eq!(game, before);
    let ship = Ship::new(rules.ships()[0], "E1".parse().unwrap(), Direction::Horizontal).unwrap();
    assert_eq!(Layout::new(rules).place(ship), Err(PlacementError::OffTheBoard(ship, size)));
}
