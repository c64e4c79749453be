//! The referee and the client against each other, with no folder and no clock.

use std::time::Duration;

use battleship_core::{
    Bot, Fleet, Forfeit, ForfeitReason, Player, Rng, Rules, Seat, SeatedBot, Seed, Session, Size,
    Strategy,
};
use battleship_files::protocol::{Answer, Client, ClientEvent, Command, Dialect, Referee, Step};

const WAIT: Duration = Duration::from_secs(60);
const SEED: Seed = Seed::new(5);

fn answer(text: &str) -> Answer {
    Answer::read(text.as_bytes()).value.unwrap()
}

/// Carries a client's next command to the referee as text, and the answers back to both clients.
fn take_step(seat: Seat, clients: &mut [Client; 2], bot: &mut impl Bot, referee: &mut Referee) {
    let client = &mut clients[seat.index()];
    match client.step() {
        Step::Aim => client.aim(bot.aim(&client.view())),
        Step::Send { command, .. } if referee.is_listening_to(seat) => {
            let command = Command::read(command.as_bytes(), referee.rules()).value;
            for response in referee.receive(seat, command, Duration::ZERO) {
                let text = response.answer.to_text(referee.dialect());
                clients[response.seat.index()].receive(&answer(&text)).unwrap();
            }
        }
        Step::Send { .. } | Step::Ended { .. } => {}
    }
}

#[test]
fn two_clients_play_the_match_that_their_bots_would_play_in_a_session() {
    for dialect in Dialect::ALL {
        let rules = dialect.rules();
        let mut referee = Referee::new(rules, dialect, WAIT, SEED);
        let mut bots = Seat::ALL.map(|seat| SeatedBot::new(Strategy::Adjacent, seat.seed(SEED)));
        let mut clients =
            Seat::ALL.map(|seat| Client::new(seat, "adjacent", bots[seat.index()].place(rules)));
        for seat in Seat::ALL.into_iter().cycle().take(1000) {
            take_step(seat, &mut clients, &mut bots[seat.index()], &mut referee);
        }

        let expected = Session::new(rules, [Player::Bot(Strategy::Adjacent); 2], SEED);
        assert_eq!(referee.session().unwrap().game(), expected.game());
        assert!(referee.has_told_both());
        let winner = expected.outcome().unwrap().winner();
        assert!(clients.iter().all(|client| client.step() == Step::Ended { winner }));
    }
}

#[test]
fn a_late_player_forfeits_only_to_one_who_has_a_fleet() {
    let (rules, mut bot) = (Rules::Course, Strategy::Random.bot(SEED));
    let late = |steps: usize, bot: &mut dyn Bot| {
        let mut referee = Referee::new(rules, Dialect::Spec, WAIT, SEED);
        let mut clients = Seat::ALL.map(|seat| Client::new(seat, "team", bot.place(rules)));
        (0..steps).for_each(|_| take_step(Seat::First, &mut clients, &mut &mut *bot, &mut referee));
        assert_eq!(referee.late_player(WAIT / 2), None);
        let told = referee.time_out(WAIT).len();
        assert!(referee.is_over());
        (told, referee.session().and_then(Session::forfeit), referee.owed_by(Seat::Second))
    };
    assert_eq!(late(3, &mut bot), (0, None, "a handshake".into()));
    // The first player's attack was held, and is now answered.
    let forfeit = Forfeit { by: Seat::Second, reason: ForfeitReason::Timeout };
    assert_eq!(late(20, &mut bot), (1, Some(forfeit), "a handshake".into()));
}

#[test]
fn a_client_that_only_misses_shoots_three_more_rounds_and_gives_up() {
    let mut client = Client::new(Seat::First, "x", Fleet::random(Rules::Utec, &mut Rng::new(SEED)));
    let miss = answer("ATTACK\nSTATUS=ACCEPTED\nMESSAGE=FAILED\n");
    assert_eq!(client.receive(&miss).unwrap(), [ClientEvent::Stale]);
    client.receive(&answer("HANDSHAKE\nSTATUS=ACCEPTED\nTOKEN=1\nMESSAGE=CONTINUE\n")).unwrap();
    for _ in Rules::Utec.ships() {
        client.receive(&answer("PLACEFEET\nSTATUS=ACCEPTED\nMESSAGE=CONTINUE\n")).unwrap();
    }
    for cell in Size::TEN_BY_TEN.cells() {
        client.aim(cell);
        client.receive(&miss).unwrap();
    }
    let error = (0..1000).find_map(|_| client.receive(&miss).err()).unwrap();
    assert!(error.to_string().starts_with("the referee has let 400 shots pass"), "{error}");
}
