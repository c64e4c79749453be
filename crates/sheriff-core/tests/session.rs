//! A session plays its bots, tells what happened, and goes on the same after it has been stored.

use sheriff_core::Player::{Bot as Built, Caller};
use sheriff_core::Strategy::{Basic, Bribed, Greedy, Wizard};
use sheriff_core::{
    Action, Bot, Edition, Event, Game, Good, IllegalMove, Player, Report, Rng, Seat, Seed, Session,
    SessionError, Setup, Verdict, View,
};

const SEED: Seed = Seed::new(7);
const PLAYERS: [Player; 4] = [Built(Wizard), Caller, Built(Bribed), Caller];

fn setup(edition: Edition) -> Setup {
    Setup::shuffled(edition, ["wizard", "ann", "bribed", "bob"], SEED)
}

fn random_move(view: &View<'_>, rng: &mut Rng) -> Action {
    *rng.choose(&view.legal_actions().collect::<Vec<_>>()).unwrap()
}

/// Makes a move in a bare game, and gives the events that a session should tell of it.
fn events_of(game: &mut Game, action: Action) -> Vec<Event> {
    let mover = game.to_move().unwrap();
    let Report::Settled(turn) = game.play(action).unwrap() else {
        return vec![Event::Packed(mover)];
    };
    let view = game.view(mover);
    let sequel = match game.outcome() {
        Some(outcome) => Some(Event::GameOver(outcome)),
        None if view.offers().next().is_some() => None,
        None => Some(Event::NewSheriff { round: view.round(), sheriff: view.sheriff() }),
    };
    [Event::Settled(turn)].into_iter().chain(sequel).collect()
}

fn play_bots(game: &mut Game) -> Vec<Event> {
    let mut events = Vec::new();
    while let Some(seat) = game.to_move()
        && let Built(strategy) = PLAYERS[seat.index()]
    {
        let action = strategy.bot(SEED.derive(1)).act(&game.view(seat));
        events.extend(events_of(game, action));
    }
    events
}

#[test]
fn it_is_the_game_that_stepping_by_hand_gives() {
    let mut rng = Rng::new(SEED);
    for &edition in Edition::ALL {
        let mut session = Session::new(setup(edition), PLAYERS, SEED).unwrap();
        let mut game = Game::new(setup(edition)).unwrap();
        play_bots(&mut game);
        while let Some(seat) = session.waiting_for() {
            assert_eq!(PLAYERS[seat.index()], Caller);
            assert_eq!(session.view(seat), game.view(seat));
            assert_eq!((session.outcome(), session.record()), (None, None));
            let action = random_move(&session.view(seat), &mut rng);
            let expected = [events_of(&mut game, action), play_bots(&mut game)].concat();
            assert_eq!(session.play(action), Ok(expected));
        }
        assert_eq!(session.record().unwrap().replay().unwrap().outcome(), game.outcome());
    }
}

#[test]
fn it_shows_the_table_on_either_side_of_each_verdict() {
    for &edition in Edition::ALL {
        let session = Session::new(setup(edition), [Built(Bribed); 4], SEED).unwrap();
        let mut game = Game::new(setup(edition)).unwrap();
        while let Some(mover) = game.to_move() {
            let before = game.clone();
            let Ok(Report::Settled(turn)) = game.play(Bribed.act(&game.view(mover))) else {
                continue;
            };
            for seat in game.seats() {
                assert_eq!(session.view_before(turn, seat).unwrap().view(), before.view(seat));
                assert_eq!(session.view_after(turn, seat).unwrap().view(), game.view(seat));
            }
        }
        let fresh = Session::new(setup(edition), [Caller; 4], SEED).unwrap();
        assert_eq!(fresh.view_before(game.turns()[0], Seat::new(0).unwrap()), None);
    }
}

#[test]
fn a_tip_is_legal_and_has_a_secret_of_its_own() {
    let mut session = Session::new(setup(Edition::Y2018), PLAYERS, SEED).unwrap();
    let mut unlike_the_bots = 0;
    while let Some(seat) = session.waiting_for() {
        let tip = session.tip().unwrap();
        unlike_the_bots += usize::from(tip != Wizard.bot(SEED.derive(1)).act(&session.view(seat)));
        session.play(tip).unwrap();
    }
    assert!(unlike_the_bots > 0);
    assert_eq!(session.tip(), None);
}

#[test]
fn a_refused_move_changes_nothing_even_after_the_bots_have_moved() {
    // The first refill takes five cards, and the second fails.
    let short = Setup::new(Edition::Y2018, ["ann", "basic"], vec![Good::Apple; 18]);
    let mut session = Session::new(short, [Caller, Built(Basic)], SEED).unwrap();
    let (ann, rival) = (Seat::new(0).unwrap(), Seat::new(1).unwrap());
    session.play(Action::Judge(rival, Verdict::Pass)).unwrap();

    let before = session.clone();
    assert_eq!(session.play(Action::Judge(rival, Verdict::Pass)), Err(IllegalMove::BagDue(ann)));
    assert_eq!(session.play(Basic.act(&session.view(ann))), Err(IllegalMove::DeckRunsOut(2)));
    assert_eq!(session.waiting_for(), Some(ann));
    assert_eq!([ann, rival].map(|s| session.view(s)), [ann, rival].map(|s| before.view(s)));
}

#[test]
fn every_seat_needs_a_player() {
    let refusal = Session::new(setup(Edition::Y2018), [Caller, Built(Greedy)], SEED).unwrap_err();
    assert_eq!(refusal, SessionError::Players { seats: 4, players: 2 });
}

#[cfg(feature = "serde")]
mod stored {
    use serde_json::{Value, from_value, json};

    use super::*;

    const RELEASED: &str = include_str!("../../../tests/compat/sheriff-session-format-1.json");

    #[test]
    fn a_restored_session_goes_on_as_the_original_does() {
        let mut rng = Rng::new(SEED);
        for &edition in Edition::ALL {
            let mut session = Session::new(setup(edition), PLAYERS, SEED).unwrap();
            while let Some(seat) = session.waiting_for() {
                let mut restored: Session = from_value(json!(session)).unwrap();
                assert_eq!(restored.view(seat), session.view(seat));
                assert_eq!(restored.tip(), session.tip());
                let action = random_move(&session.view(seat), &mut rng);
                assert_eq!(restored.play(action), session.play(action));
            }
            assert_eq!(from_value::<Session>(json!(session)).unwrap().record(), session.record());
        }
    }

    #[test]
    fn the_first_format_opens_whole() {
        let stored: Value = serde_json::from_str(RELEASED).unwrap();
        let session: Session = from_value(stored.clone()).unwrap();
        assert_eq!(json!(session), stored);
        let view = session.view(session.waiting_for().unwrap());
        assert_eq!((view.seat().index(), view.turns().len(), view.offers().count()), (1, 4, 2));
    }

    #[test]
    fn a_damaged_session_is_refused() {
        for (pointer, value, message) in [
            ("/format", json!(2), "format 2 is newer"),
            ("/players", json!(["caller"]), "the table has 4 seats"),
            ("/players/0/bot", json!("oracle"), "no built-in strategy"),
            ("/setup/rounds", json!(9), "1 to 5 rounds"),
            ("/actions/0/pack/bribe", json!(81), "cannot offer a bribe"),
        ] {
            let mut stored: Value = serde_json::from_str(RELEASED).unwrap();
            *stored.pointer_mut(pointer).unwrap() = value;
            let error = from_value::<Session>(stored).unwrap_err().to_string();
            assert!(error.contains(message), "{error}");
        }
    }
}
