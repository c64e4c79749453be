//! What the command line has left for the menu to choose from.

use battleship_core::{Fleet, Player, RuleOptions, Rules, Seed, Session, Ship};

use super::menu::Choice;
use super::opponent::{BOT, Opponent, PERSON};

/// The person's name in the record of a game against a bot.
const PERSONS_NAME: &str = "you";

pub(crate) struct Offer {
    pub(crate) opponents: Vec<Opponent>,
    pub(crate) presets: Vec<Rules>,
    /// How they are changed: by the command line, and later by the menu.
    pub(crate) options: RuleOptions,
    /// The first preset that can be changed so.
    pub(crate) first_rules: Rules,
    /// The first player's file, as it reads under each of the rules that allow it.
    pub(crate) fleets: Vec<Fleet>,
}

impl Offer {
    pub(super) fn needs_a_menu(&self) -> bool {
        self.opponents.len() > 1 || self.presets.len() > 1
    }

    /// The file's ships, if they are legal under these rules too.
    pub(super) fn fleet(&self, rules: Rules) -> Option<Fleet> {
        let under_rules =
            |fleet: &Fleet| Fleet::parse(rules, fleet.ships().iter().map(Ship::to_string));
        self.fleets.iter().find_map(|fleet| under_rules(fleet).ok())
    }

    pub(super) fn session(&self, choice: Choice, seed: Seed) -> Session {
        let opponent = &self.opponents[choice.opponent];
        let mut session = Session::new(choice.rules, [Player::Waiting, opponent.player()], seed);
        if !opponent.seating().is_shared() {
            session.set_name(PERSON, PERSONS_NAME);
            session.set_name(BOT, opponent.name());
        }
        session
    }
}
