//! A game in which whoever is due makes small choices, until they add up to a move.

use sheriff_core::{Action, Bag, Bot, Coins, Edition, Game, Good, Seat, Seed, Setup, SetupError};

use super::actions::{Choice, Choices, LARGEST_BRIBE};
use super::observation::{self, Sight, Stage};
use crate::resuming::{ResumeError, check_settings};
use crate::{End, Figures, Layout, Observed, Step};

/// What came of an action.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Chosen {
    PartOfABag,
    /// It completed a move of the game.
    Move,
    /// With what that costs.
    Illegal(Step),
}

/// A game, and the bag that is being packed.
///
/// An illegal action changes nothing and costs a point. Once a seat has lost as many that way as the
/// worst margin would, the episode is cut short. So stalling is never better than playing on.
#[derive(Clone, Debug)]
pub struct Table {
    game: Game,
    choices: Choices,
    /// That of the seat whose choices it takes.
    sight: Sight,
    widest_margin: i32,
    /// By seat.
    illegal_actions: Vec<i32>,
}

impl Table {
    /// It has begun with the seed 0.
    ///
    /// # Errors
    ///
    /// If the edition has no such table.
    pub fn new<'a>(
        edition: Edition,
        rounds: Option<usize>,
        names: impl IntoIterator<Item = &'a str>,
    ) -> Result<Self, SetupError> {
        let setup = Setup::shuffled(edition, names, Seed::new(0));
        let game = Game::new(rounds.into_iter().fold(setup, Setup::with_rounds))?;
        let limits = game.score_limits();
        Ok(Self {
            choices: Choices::of(edition),
            sight: Sight::of(&game, game.to_move().expect("a new game is not over")),
            widest_margin: (*limits.end() - *limits.start()).get(),
            illegal_actions: vec![0; game.players().len()],
            game,
        })
    }

    /// The game, without the bag that is being packed.
    #[inline]
    pub fn game(&self) -> &Game {
        &self.game
    }

    /// Starts again, for a learner in every seat.
    pub fn redeal(&mut self, seed: Seed) {
        self.redeal_rotated(seed, 0);
        self.turn_to_whoever_is_due();
    }

    /// Starts again, with everyone so many seats lower.
    pub(super) fn redeal_rotated(&mut self, seed: Seed, seats: usize) {
        self.game.redeal(seed);
        (0..seats).for_each(|_| self.game.rotate());
        self.illegal_actions.fill(0);
    }

    /// After moves have been made, takes this seat's choices next.
    #[inline]
    pub(super) fn turn_to(&mut self, seat: Seat) {
        self.sight.look(&self.game, seat);
    }

    fn turn_to_whoever_is_due(&mut self) {
        self.turn_to(self.game.to_move().unwrap_or(self.sight.seat));
    }

    /// Goes on with another game, from the start of its next move. The seats keep this table's names.
    ///
    /// # Errors
    ///
    /// If it is over, or has another edition, length or number of players.
    pub fn resume(&mut self, game: &Game) -> Result<(), ResumeError> {
        let seat = self.seat_to_resume(game)?;
        let earlier = std::mem::replace(&mut self.game, game.clone());
        for (seat, name) in earlier.seats().zip(earlier.players()) {
            self.game.rename(seat, name);
        }
        self.sight = Sight::of(&self.game, seat);
        self.illegal_actions.fill(0);
        Ok(())
    }

    /// The seat that is due in a game that fits this table.
    pub(super) fn seat_to_resume(&self, game: &Game) -> Result<Seat, ResumeError> {
        let settings = |game: &Game| (game.edition(), game.players().len(), game.rounds());
        check_settings(settings(game), settings(&self.game), |(edition, players, rounds)| {
            format!("edition={edition}, players={players} and rounds={rounds}")
        })?;
        game.to_move().ok_or(ResumeError::Over)
    }

    /// Takes an action of the seat that is due, and gives what it brings each seat.
    pub fn choose_for_all(&mut self, action: usize) -> Vec<Step> {
        let (chooser, chosen) = (self.sight.seat, self.choose(action));
        if chosen == Chosen::Move {
            self.turn_to_whoever_is_due();
        }
        let step = |seat| match chosen {
            Chosen::PartOfABag | Chosen::Move => self.last_step(seat),
            Chosen::Illegal(penalty) if seat == chooser => penalty,
            Chosen::Illegal(penalty) => Step { reward: 0.0, ..penalty },
        };
        self.game.seats().map(step).collect()
    }

    #[inline]
    pub(super) fn choose(&mut self, action: usize) -> Chosen {
        let Self { sight, game, .. } = self;
        let choice = self.choices.get(action).filter(|&choice| sight.allows(choice));
        let next = match (choice, sight.stage) {
            (Some(Choice::Add(good)), _) => {
                sight.bag.push(good);
                return Chosen::PartOfABag;
            }
            (Some(Choice::Declare(good)), _) => {
                sight.stage = Stage::Bribing(good);
                return Chosen::PartOfABag;
            }
            (Some(Choice::Bribe(coins)), Stage::Bribing(good)) => {
                Action::Pack(Bag::new(sight.bag, good).with_bribe(coins))
            }
            (Some(Choice::Judge(verdict)), Stage::Judging(offer)) => {
                Action::Judge(offer.merchant(), verdict)
            }
            _ => return self.charge_for_an_illegal_action(),
        };
        if game.play(next).is_ok() { Chosen::Move } else { self.charge_for_an_illegal_action() }
    }

    fn charge_for_an_illegal_action(&mut self) -> Chosen {
        let count = &mut self.illegal_actions[self.sight.seat.index()];
        *count += 1;
        let end = if *count < self.widest_margin { End::NotYet } else { End::Truncated };
        Chosen::Illegal(Step { reward: -1.0, end })
    }

    /// What a legal action has brought a seat: nothing until the end, and then its margin.
    #[inline]
    pub(super) fn last_step(&self, seat: Seat) -> Step {
        match self.game.to_move() {
            Some(_) => Step::default(),
            None => Step { reward: self.margin(seat) as f32, end: End::Terminated },
        }
    }

    /// Writes what a seat may know. Its mask is empty unless it is due.
    #[inline]
    pub fn observe(&self, seat: Seat, observation: &mut [i16], mask: &mut [i8]) {
        if seat == self.sight.seat {
            self.sight.write(observation, mask);
        } else {
            Sight::of(&self.game, seat).write(observation, mask);
        }
    }

    #[inline]
    pub(super) fn play_bot(&mut self, bot: &mut impl Bot) {
        let Some(seat) = self.game.to_move() else { return };
        self.game.play(bot.act(&self.game.view(seat))).expect("a built-in bot keeps to the rules");
    }

    /// The next small action on the way to a bot's move, as far as the bag so far allows.
    pub(super) fn next_towards(&self, bot: &mut impl Bot) -> usize {
        let (sight, view) = (&self.sight, self.game.view(self.sight.seat));
        let choice = match sight.stage {
            Stage::Waiting => return 0,
            Stage::Judging(offer) => Choice::Judge(bot.judge(&view, offer)),
            Stage::Bribing(_) => {
                Choice::Bribe(bot.pack(&view).bribe().min(Coins::new(LARGEST_BRIBE as i32)))
            }
            Stage::Packing => {
                let wanted = bot.pack(&view);
                let is_lacking = |&good: &Good| {
                    sight.allows(Choice::Add(good))
                        && sight.bag.count(good) < wanted.cards().count(good)
                };
                wanted
                    .cards()
                    .iter()
                    .find(is_lacking)
                    .map_or(Choice::Declare(wanted.declared()), Choice::Add)
            }
        };
        self.choices.all().take_while(|&other| other != choice).count()
    }

    pub(super) fn widest_margin(&self) -> i32 {
        self.widest_margin
    }

    /// Over the best of the others. It is the worst that can be if the game was not played out.
    fn margin(&self, seat: Seat) -> i32 {
        let Some(outcome) = self.game.outcome() else { return -self.widest_margin };
        let others =
            outcome.scores().iter().enumerate().filter(|&(other, _)| other != seat.index());
        let best = others.map(|(_, &score)| score).max().unwrap_or(Coins::ZERO);
        (outcome.scores()[seat.index()] - best).get()
    }

    pub(super) fn figures(&self, seat: Seat) -> Figures {
        let winners = self.game.outcome().map(|outcome| outcome.winners()).unwrap_or_default();
        let win = if winners.contains(&seat) { 1.0 / winners.len() as f64 } else { 0.0 };
        Figures { score: self.margin(seat), win }
    }
}

impl Observed for Table {
    type Number = i16;

    fn layout(&self) -> Layout {
        observation::layout(&self.game, self.widest_margin)
    }

    fn action_count(&self) -> usize {
        self.choices.all().count()
    }

    fn action_names(&self) -> Vec<String> {
        self.choices.all().map(|choice| choice.to_string()).collect()
    }
}
