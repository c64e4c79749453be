//! How each edition is written down, in files and in the ranking.
//!
//! `Edition` can grow, so the compiler cannot check a match on it in this crate. Such choices are
//! made here instead, where a test notices an edition that has none.

use sheriff_core::Edition;

#[derive(Clone, Copy, Debug)]
pub(crate) struct Conventions {
    edition: Edition,
    pub(crate) rounds: Rounds,
    pub(crate) ranking_line: RankingLine,
}

/// Whether a file says how many rounds its game has.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Rounds {
    /// The rules leave no choice.
    Implied,
    Stated,
}

#[derive(Clone, Copy, Debug)]
pub(crate) enum RankingLine {
    /// `BASIC: 148`
    NameAndScore,
    /// `1 BASIC 124`
    SeatNameAndScore,
}

const BY_EDITION: &[Conventions] = &[
    Conventions {
        edition: Edition::Y2018,
        rounds: Rounds::Implied,
        ranking_line: RankingLine::NameAndScore,
    },
    Conventions {
        edition: Edition::Y2019,
        rounds: Rounds::Stated,
        ranking_line: RankingLine::SeatNameAndScore,
    },
];

impl Conventions {
    /// An edition from a newer core than this list gets the forms that leave nothing out.
    pub(crate) fn of(edition: Edition) -> Self {
        let listed = BY_EDITION.iter().copied().find(|listed| listed.edition == edition);
        listed.unwrap_or(Self {
            edition,
            rounds: Rounds::Stated,
            ranking_line: RankingLine::SeatNameAndScore,
        })
    }
}

#[cfg(test)]
mod tests {
    use sheriff_core::{Game, Seed, Setup};

    use super::*;

    #[test]
    fn every_edition_is_listed() {
        let listed: Vec<Edition> = BY_EDITION.iter().map(|listed| listed.edition).collect();
        assert_eq!(listed, Edition::ALL);
    }

    #[test]
    fn rounds_are_stated_where_the_rules_leave_a_choice() {
        for &edition in Edition::ALL {
            let names = vec!["someone"; *edition.players().start()];
            let setup = Setup::shuffled(edition, names, Seed::new(1));
            let usual = Game::new(setup.clone()).unwrap().rounds();
            let has_choice = Game::new(setup.with_rounds(usual + 1)).is_ok();
            assert_eq!(Conventions::of(edition).rounds == Rounds::Stated, has_choice, "{edition}");
        }
    }
}
