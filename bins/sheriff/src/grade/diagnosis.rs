//! Looks for the reading of the rules under which a program's answers would all be right.

use sheriff_core::Edition;
use sheriff_core::classroom::{Misreading, Reading};

use super::Graded;
use super::folder::ScriptedGame;

/// What the wrong answers in one edition's games come from.
pub(crate) struct Diagnosis<'a> {
    pub(super) edition: Edition,
    /// The games that the program answered, rightly or not.
    pub(super) cases: Vec<Case<'a>>,
    pub(super) finding: Finding,
}

#[derive(Clone, Copy)]
pub(super) struct Case<'a> {
    pub(super) graded: &'a Graded,
    pub(super) game: &'a ScriptedGame,
}

pub(super) enum Finding {
    /// The program keeps the rules, and the references do not.
    WrongReferences,
    Explained(Box<Reading>),
    /// The games cannot tell these apart, and no two have the same mistakes.
    OneOf(Vec<Reading>),
    Unexplained,
}

/// One for each edition in which there is a wrong answer.
pub(crate) fn diagnose(graded: &[Graded]) -> Vec<Diagnosis<'_>> {
    let answered = graded.iter().filter(|graded| graded.attempt.answer().is_some());
    let cases =
        answered.filter_map(|graded| Some(Case { graded, game: graded.test.game.as_ref()? }));
    let in_edition = |&edition: &Edition| {
        let cases: Vec<_> =
            cases.clone().filter(|case| case.game.game.edition() == edition).collect();
        let has_wrong_answer = cases.iter().any(|case| case.graded.is_wrong());
        has_wrong_answer.then(|| Diagnosis { edition, finding: find(edition, &cases), cases })
    };
    Edition::ALL.iter().filter_map(in_edition).collect()
}

/// The fewest mistakes win: any other could be added that these games never show.
fn find(edition: Edition, cases: &[Case<'_>]) -> Finding {
    let explains_all = |reading: &Reading| cases.iter().all(|case| case.is_explained_by(reading));
    if explains_all(&Reading::right(edition)) {
        return Finding::WrongReferences;
    }
    for readings in [Reading::singles, Reading::pairs] {
        let mut fitting: Vec<Reading> = Vec::new();
        for reading in readings(edition).into_iter().filter(explains_all) {
            // Several forms of one mistake may fit, and the plainest comes first.
            if fitting.iter().all(|other| other.mistakes() != reading.mistakes()) {
                fitting.push(reading);
            }
        }
        match fitting.len() {
            0 => {}
            1 => return Finding::Explained(Box::new(fitting.remove(0))),
            _ => return Finding::OneOf(fitting),
        }
    }
    Finding::Unexplained
}

impl Case<'_> {
    pub(super) fn is_explained_by(&self, reading: &Reading) -> bool {
        self.game.answer(reading).as_ref() == self.graded.attempt.answer()
    }
}

impl Finding {
    /// The mistakes that are in every explanation.
    pub(super) fn certain_mistakes(&self) -> Vec<&'static Misreading> {
        match self {
            Self::WrongReferences | Self::Unexplained => Vec::new(),
            Self::Explained(reading) => reading.mistakes(),
            Self::OneOf(readings) => {
                let sets: Vec<_> = readings.iter().map(Reading::mistakes).collect();
                let is_in_all = |mistake: &_| sets.iter().all(|set| set.contains(mistake));
                sets.iter().take(1).flatten().copied().filter(is_in_all).collect()
            }
        }
    }
}
