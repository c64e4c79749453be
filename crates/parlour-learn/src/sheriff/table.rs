//! A game in which whoever is due makes small choices, until they add up to a move.

use sheriff_core::{
    Action, Bag, Bot, Cards, Coins, Edition, Game, Good, Seat, Seed, Setup, SetupError, Verdict,
    View,
};

use super::actions::{Choice, Choices, LARGEST_BRIBE, VERDICTS};
use super::observation;
use crate::layout::next_part;
use crate::{End, Figures, Layout, Observed, Step};

/// What is asked of the seat that is due.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Stage {
    Packing,
    /// The bag is closed, and declared as this.
    Bribing(Good),
    Judging,
}

/// A game, and the bag that is being packed.
///
/// An illegal action changes nothing and costs a point. Once a seat has lost as many that way as the
/// worst margin would, the episode is cut short. So stalling is never better than playing on.
#[derive(Clone, Debug)]
pub struct Table {
    game: Game,
    choices: Choices,
    bag: Cards,
    declared: Option<Good>,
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
            bag: Cards::EMPTY,
            declared: None,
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

    /// Starts again, with everyone so many seats lower.
    pub fn redeal(&mut self, seed: Seed, seats: usize) {
        self.game.redeal(seed);
        (0..seats).for_each(|_| self.game.rotate());
        (self.bag, self.declared) = (Cards::EMPTY, None);
        self.illegal_actions.fill(0);
    }

    /// Takes an action of the seat that is due, and gives what it brings each seat.
    pub fn choose_for_all(&mut self, action: usize) -> Vec<Step> {
        let (chooser, chosen) = (self.game.to_move(), self.choose(action));
        let step = |seat| match chosen {
            Ok(()) => self.last_step(seat),
            Err(penalty) if Some(seat) == chooser => penalty,
            Err(penalty) => Step { reward: 0.0, ..penalty },
        };
        self.game.seats().map(step).collect()
    }

    /// The error is what an illegal action costs.
    #[inline]
    pub(super) fn choose(&mut self, action: usize) -> Result<(), Step> {
        let Some(seat) = self.game.to_move() else { return Ok(()) };
        let view = self.game.view(seat);
        let edition = view.edition();
        let has_room = self.bag.len() < *edition.bag_sizes().end();
        let next = match (self.stage(&view), self.choices.get(action)) {
            (Stage::Packing, Some(Choice::Add(good)))
                if has_room && self.bag.count(good) < view.hand().count(good) =>
            {
                self.bag.push(good);
                return Ok(());
            }
            (Stage::Packing, Some(Choice::Declare(good)))
                if edition.bag_sizes().contains(&self.bag.len()) =>
            {
                self.declared = Some(good);
                return Ok(());
            }
            (Stage::Bribing(good), Some(Choice::Bribe(coins))) => {
                Some(Action::Pack(Bag::new(self.bag, good).with_bribe(coins)))
            }
            (Stage::Judging, Some(Choice::Judge(verdict))) => {
                view.offers().next().map(|offer| Action::Judge(offer.merchant(), verdict))
            }
            _ => None,
        };
        if next.is_some_and(|next| self.game.play(next).is_ok()) {
            (self.bag, self.declared) = (Cards::EMPTY, None);
            return Ok(());
        }
        self.illegal_actions[seat.index()] += 1;
        let is_stalling = self.illegal_actions[seat.index()] >= self.widest_margin;
        Err(Step { reward: -1.0, end: if is_stalling { End::Truncated } else { End::NotYet } })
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
        let view = self.game.view(seat);
        let stage = (self.game.to_move() == Some(seat)).then(|| self.stage(&view));
        let bag = if stage.is_some() { self.bag } else { Cards::EMPTY };
        observation::write(&view, self.choices, stage, bag, observation);
        self.write_mask(&view, stage, mask);
    }

    #[inline]
    fn write_mask(&self, view: &View<'_>, stage: Option<Stage>, mut mask: &mut [i8]) {
        mask.fill(0);
        let Choices { goods, legal_goods } = self.choices;
        let [adding, declaring, bribing, judging] =
            [goods.len(), legal_goods.len(), LARGEST_BRIBE + 1, VERDICTS.len()]
                .map(|length| next_part(&mut mask, length));
        match stage {
            Some(Stage::Packing) => {
                let (sizes, hand) = (view.edition().bag_sizes(), view.hand());
                if self.bag.len() < *sizes.end() {
                    for (may, &good) in adding.iter_mut().zip(goods) {
                        *may = (self.bag.count(good) < hand.count(good)).into();
                    }
                }
                declaring.fill(sizes.contains(&self.bag.len()).into());
            }
            Some(Stage::Bribing(_)) => bribing[..=largest_bribe(view)].fill(1),
            Some(Stage::Judging) => judging.copy_from_slice(&VERDICTS.map(|verdict| {
                i8::from(
                    verdict != Verdict::PassRefusingBribe
                        || view.edition().sheriff_may_refuse_bribes(),
                )
            })),
            None => {}
        }
    }

    #[inline]
    fn stage(&self, view: &View<'_>) -> Stage {
        if view.sheriff() == view.seat() {
            Stage::Judging
        } else {
            self.declared.map_or(Stage::Packing, Stage::Bribing)
        }
    }

    #[inline]
    pub(super) fn play_bot(&mut self, bot: &mut impl Bot) {
        let Some(seat) = self.game.to_move() else { return };
        self.game.play(bot.act(&self.game.view(seat))).expect("a built-in bot keeps to the rules");
    }

    /// The next small action on the way to a bot's move, as far as the bag so far allows.
    pub(super) fn next_towards(&self, bot: &mut impl Bot) -> usize {
        let Some(view) = self.game.to_move().map(|seat| self.game.view(seat)) else { return 0 };
        let choice = match (self.stage(&view), view.offers().next()) {
            (Stage::Judging, Some(offer)) => Choice::Judge(bot.judge(&view, offer)),
            (Stage::Bribing(_), _) => {
                Choice::Bribe(bot.pack(&view).bribe().min(Coins::new(LARGEST_BRIBE as i32)))
            }
            _ => {
                let (wanted, has_room) =
                    (bot.pack(&view), self.bag.len() < *view.edition().bag_sizes().end());
                let is_lacking =
                    |&good: &Good| has_room && self.bag.count(good) < wanted.cards().count(good);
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

fn largest_bribe(view: &View<'_>) -> usize {
    view.legal_bribes().end().get().clamp(0, LARGEST_BRIBE as i32) as usize
}

impl Observed for Table {
    type Number = i16;

    fn layout(&self) -> Layout {
        observation::layout(&self.game, self.choices, self.widest_margin)
    }

    fn action_count(&self) -> usize {
        self.choices.all().count()
    }

    fn action_names(&self) -> Vec<String> {
        self.choices.all().map(|choice| choice.to_string()).collect()
    }
}
