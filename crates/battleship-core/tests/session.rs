//! A session against the game that it wraps, and its stored form and record against itself.

use battleship_core::{
    Action, Bot, Cell, Event, Fleet, Forfeit, ForfeitReason, Game, IllegalMove, Move,
    PlacementError, Player, Rng, Rules, Seat, SeatedBot, Seed, Session, SessionSetup, Setup, Size,
    Strategy,
};

fn random_fleet(rules: Rules, seed: u64) -> Fleet {
    Fleet::random(rules, &mut Rng::new(Seed::new(seed)))
}

fn against(strategy: Strategy, rules: Rules) -> Session {
    Session::new(rules, [Player::Waiting, Player::Bot(strategy)], Seed::new(7))
}

/// Ships one by one, and shots of which some are wasted or off the board.
fn make_a_move(session: &mut Session, rng: &mut Rng) -> Vec<Event> {
    let mut seats = Seat::ALL.to_vec();
    seats.retain(|&seat| session.owes_a_move(seat) && session.player(seat) == Player::Waiting);
    let seat = *rng.choose(&seats).unwrap();
    let next = if session.is_placing(seat) {
        let fleet = random_fleet(session.rules(), seat.index() as u64);
        Move::PlaceShip(fleet.ships()[session.ships(seat).len()])
    } else {
        Size::TEN_BY_TEN.cells().nth(rng.below(110) as usize).map_or(Move::ShootWide, Move::Shoot)
    };
    session.play_for(seat, next).unwrap()
}

#[test]
fn two_bots_play_the_game_that_their_seats_seeds_give() {
    let (strategies, seed) = ([Strategy::Admiral, Strategy::Adjacent], Seed::new(3));
    for &rules in Rules::ALL {
        let mut bots = Seat::ALL.map(|at| SeatedBot::new(strategies[at.index()], at.seed(seed)));
        let mut game = Game::new(Setup::new(bots.each_mut().map(|bot| bot.place(rules)))).unwrap();
        let outcome = game.run(&mut bots);

        let session = Session::new(rules, strategies.map(Player::Bot), seed);
        assert_eq!((session.game(), session.outcome()), (Some(&game), Some(outcome)));
        assert_eq!(session.waiting_for(), None);
    }
}

#[test]
fn the_events_tell_the_whole_match_in_order() {
    for &rules in Rules::ALL {
        let (mut session, mut rng) = (against(Strategy::Density, rules), Rng::new(Seed::new(1)));
        let mut events = Vec::new();
        while let Some(seat) = session.waiting_for() {
            assert_eq!(seat, Seat::First);
            events.extend(make_a_move(&mut session, &mut rng));
        }
        let mut expected = vec![Event::FleetPlaced(Seat::First), Event::BattleBegan];
        expected.extend(session.reports().iter().copied().map(Event::Shot));
        expected.push(Event::Ended(session.outcome().unwrap()));
        assert_eq!(events, expected);
    }
}

#[test]
fn a_refused_move_changes_nothing() {
    fn refuses(session: &mut Session, seat: Seat, wrong: Move, error: IllegalMove) {
        let before = format!("{session:?}");
        assert_eq!(session.play_for(seat, wrong), Err(error));
        assert_eq!(format!("{session:?}"), before);
    }
    let (fleet, shot) = (random_fleet(Rules::Classic, 1), Move::Shoot(Cell::A1));
    let (carrier, forfeit) = (fleet.ships()[0], Move::Forfeit(ForfeitReason::Crash));
    let session = &mut Session::new(Rules::Classic, [Player::Waiting; 2], Seed::new(1));

    refuses(session, Seat::First, shot.clone(), IllegalMove::StillPlacing);
    let other_fleet = Move::PlaceFleet(random_fleet(Rules::Sea, 1));
    refuses(session, Seat::First, other_fleet, IllegalMove::OtherRules(Rules::Sea));
    session.play(Move::PlaceShip(carrier)).unwrap();
    let extra = PlacementError::Extra(carrier.kind()).into();
    refuses(session, Seat::First, Move::PlaceShip(carrier), extra);
    session.play(Move::PlaceFleet(fleet.clone())).unwrap();
    refuses(session, Seat::First, Move::PlaceFleet(fleet.clone()), IllegalMove::AlreadyPlaced);
    refuses(session, Seat::First, forfeit.clone(), IllegalMove::NothingOwed(Seat::First));
    session.play(Move::PlaceFleet(fleet)).unwrap();
    refuses(session, Seat::Second, shot.clone(), IllegalMove::TurnOf(Seat::First));
    session.play(forfeit).unwrap();
    refuses(session, Seat::First, shot, IllegalMove::GameOver);
}

#[test]
fn the_caller_cannot_move_for_a_bot_even_where_there_are_no_turns() {
    let mut session = against(Strategy::Random, Rules::Utec);
    session.play(Move::PlaceFleet(random_fleet(Rules::Utec, 1))).unwrap();
    let refusal = session.play_for(Seat::Second, Action::ShootWide);
    assert_eq!(refusal, Err(IllegalMove::TurnOf(Seat::First)));
}

#[test]
fn a_forfeit_ends_the_match_for_the_other_seat() {
    let mut session = against(Strategy::Random, Rules::Standard);
    session.play(Move::PlaceFleet(random_fleet(Rules::Standard, 1))).unwrap();
    let events = session.play(Move::Forfeit(ForfeitReason::Timeout)).unwrap();
    let forfeit = Forfeit { by: Seat::First, reason: ForfeitReason::Timeout };
    let outcome = session.outcome().unwrap();
    assert_eq!(events, [Event::Forfeited(forfeit), Event::Ended(outcome)]);
    assert_eq!((outcome.winner(), session.waiting_for()), (Some(Seat::Second), None));
    assert_eq!(session.view(Seat::First).legal_actions().count(), 0);
}

#[test]
fn a_view_does_not_depend_on_the_other_fleet() {
    let [one, other] = [1, 2].map(|seed| {
        let mut session = Session::new(Rules::Sea, [Player::Waiting; 2], Seed::new(1));
        session.play_for(Seat::Second, Move::PlaceFleet(random_fleet(Rules::Sea, seed))).unwrap();
        let placing = session.clone();
        session.play(Move::PlaceFleet(random_fleet(Rules::Sea, 3))).unwrap();
        [placing, session]
    });
    for (one, other) in one.iter().zip(&other) {
        assert_eq!(one.view(Seat::First), other.view(Seat::First));
    }
}

#[test]
fn another_winning_score_is_checked_and_played_to() {
    assert!(SessionSetup::new(Rules::Classic, 18).is_err());
    let setup = SessionSetup::new(Rules::Classic, 3).unwrap();
    let session = Session::new(setup, [Player::Bot(Strategy::Density); 2], Seed::new(1));
    assert_eq!(session.outcome().unwrap().scores().iter().max(), Some(&3));
}

#[cfg(feature = "serde")]
mod stored {
    use battleship_core::Record;
    use proptest::prelude::{ProptestConfig, prop_assert_eq, prop_oneof, proptest};
    use proptest::sample::select;
    use proptest::test_runner::RngSeed;
    use serde_json::{Value, from_value, json};

    use super::*;

    const SAMPLE: &str = include_str!("../../../tests/compat/battleship-session-format-1.json");
    const AWKWARD_NAME: &str = "[ a#\"'“”\\\\{`=\\x00\\r\\n\\x1a\u{feff}\u{200b}\u{2028}İ船]{0,8}";

    #[test]
    fn a_restored_session_goes_on_as_the_original() {
        for (&strategy, &rules) in Strategy::ALL.iter().zip(Rules::ALL.iter().rev()) {
            let (mut original, mut rng) = (against(strategy, rules), Rng::new(Seed::new(1)));
            let mut moves = 0;
            while original.waiting_for().is_some() && moves < 60 {
                let mut restored: Session = from_value(json!(original)).unwrap();
                for _ in 0..7 {
                    if original.waiting_for().is_some() {
                        let events = make_a_move(&mut restored, &mut rng.clone());
                        assert_eq!(events, make_a_move(&mut original, &mut rng), "{strategy}");
                        moves += 1;
                    }
                }
            }
        }
    }

    #[test]
    fn the_stored_sample_opens_and_keeps_its_form() {
        let sample: Value = serde_json::from_str(SAMPLE).unwrap();
        let mut session: Session = from_value(sample.clone()).unwrap();
        assert_eq!(json!(session), sample);
        assert_eq!(session.play(Move::Shoot(Cell::A1)).unwrap().len(), 2);
    }

    #[test]
    fn a_damaged_session_is_refused() {
        for (pointer, value, message) in [
            ("/format", json!(2), "format 2 is newer"),
            ("/players/1/bot", json!("nobody"), "unknown variant"),
            ("/record/seed", Value::Null, "missing field `seed`"),
            ("/record/shots/1/by", json!(1), "shot 2 breaks the rules"),
            ("/record/players/1/fleet/0", json!("C-J1-H"), "runs off the board"),
        ] {
            let mut damaged: Value = serde_json::from_str(SAMPLE).unwrap();
            *damaged.pointer_mut(pointer).unwrap() = value;
            let error = from_value::<Session>(damaged).unwrap_err().to_string();
            assert!(error.contains(message), "{pointer}: {error}");
        }
    }

    #[test]
    fn the_released_records_are_written_back_byte_for_byte() {
        for released in [
            include_str!("../../../tests/compat/battleship-standard-format-1.json"),
            include_str!("../../../tests/compat/battleship-classic-format-1.json"),
            include_str!("../../../tests/compat/battleship-forfeit-format-1.json"),
            include_str!("../../../tests/compat/battleship-utec-format-1.json"),
        ] {
            let session = serde_json::from_str::<Record>(released).unwrap().replay().unwrap();
            assert_eq!(serde_json::to_string(&session.record()).unwrap(), released.trim_end());
        }
    }

    #[test]
    fn a_record_may_have_names_in_any_case_and_numbers_with_or_without_quotes() {
        let clean = serde_json::from_str::<Value>(SAMPLE).unwrap()["record"].take();
        let mut retyped = clean.clone();
        for (pointer, value) in [
            ("/format", json!("1")),
            ("/rules", json!("Classic")),
            ("/seed", json!(7)),
            ("/win_score", json!(" 17")),
            ("/shots/0", json!({"by": "1", "at": "e 5", "result": "MISS"})),
        ] {
            *retyped.pointer_mut(pointer).unwrap() = value;
        }
        assert_eq!(json!(from_value::<Record>(retyped).unwrap().replay().unwrap().record()), clean);
    }

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

        #[test]
        fn every_record_that_can_be_written_is_accepted(
            rules in select(Rules::ALL),
            moves in prop_oneof![0..22_usize, 0..300_usize],
            names in [AWKWARD_NAME, AWKWARD_NAME],
            seed: u64,
            quitter in proptest::option::of(select(&Seat::ALL)),
        ) {
            let (seed, mut rng) = (Seed::new(seed), Rng::new(Seed::new(seed)));
            let win_score = 1 + rng.below(rules.fleet_cells() as u32) as usize;
            let setup = SessionSetup::new(rules, win_score).unwrap();
            let mut session = Session::new(setup, [Player::Waiting; 2], seed);
            Seat::ALL.into_iter().zip(names).for_each(|(seat, name)| session.set_name(seat, name));
            for _ in 0..moves {
                if session.waiting_for().is_some() {
                    make_a_move(&mut session, &mut rng);
                }
            }
            if let Some(seat) = quitter.filter(|&seat| session.owes_a_move(seat)) {
                session.play_for(seat, Move::Forfeit(ForfeitReason::Illegal)).unwrap();
            }

            let record: Record = from_value(json!(session.record())).unwrap();
            prop_assert_eq!(record.replay()?.record(), session.record());
        }
    }
}
