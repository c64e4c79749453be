//! Looks for the rules under which a program's answers would all be right.

use sheriff_core::Edition;

use crate::evidence::{self, Step};
use crate::{Case, Mistake, Variant};

/// What the wrong answers in one edition's games come from.
#[derive(Debug)]
pub struct Diagnosis<'a> {
    /// The edition of those games.
    pub edition: Edition,
    /// What was found.
    pub finding: Finding,
    cases: Vec<Case<'a>>,
}

/// How a program's answers can be explained.
#[derive(Debug)]
pub enum Finding {
    /// The program keeps the rules, and the references do not.
    WrongReferences,
    /// These rules give every answer, and no others with as few mistakes do.
    Explained(Box<Variant>),
    /// The games cannot tell these apart, and no two have the same mistakes.
    OneOf(Vec<Variant>),
    /// No known mistake gives every answer, alone or with one other.
    Unexplained,
}

/// One diagnosis for each edition in which there is a wrong answer. Give it the right answers too,
/// since they rule mistakes out.
pub fn diagnose<'a>(cases: &[Case<'a>]) -> Vec<Diagnosis<'a>> {
    let in_edition = |&edition: &Edition| {
        let cases: Vec<_> = cases.iter().copied().filter(|it| it.game.edition == edition).collect();
        let has_wrong_answer = cases.iter().any(Case::is_wrong);
        has_wrong_answer.then(|| Diagnosis { edition, finding: find(edition, &cases), cases })
    };
    Edition::ALL.iter().filter_map(in_edition).collect()
}

/// The fewest mistakes win: any other could be added that these games never show.
fn find(edition: Edition, cases: &[Case<'_>]) -> Finding {
    let explains_all = |variant: &Variant| cases.iter().all(|case| case.is_explained_by(variant));
    if explains_all(&Variant::right(edition)) {
        return Finding::WrongReferences;
    }
    for variants in [Variant::singles, Variant::pairs] {
        let mut fitting: Vec<Variant> = Vec::new();
        for variant in variants(edition).into_iter().filter(explains_all) {
            // Several forms of one mistake may fit, and the plainest comes first.
            if fitting.iter().all(|other| other.mistakes() != variant.mistakes()) {
                fitting.push(variant);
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

impl Diagnosis<'_> {
    /// The first place at which a mistake changes one of the games. `alone` is from
    /// [`whole.one_by_one()`](Variant::one_by_one), and `whole` from the finding.
    pub(crate) fn example(&self, alone: &Variant, whole: &Variant) -> Vec<Step> {
        evidence::first_difference(&self.cases, self.edition, alone, whole)
    }
}

impl Finding {
    /// The mistakes that are in every explanation.
    pub fn certain_mistakes(&self) -> Vec<&'static Mistake> {
        match self {
            Self::WrongReferences | Self::Unexplained => Vec::new(),
            Self::Explained(variant) => variant.mistakes(),
            Self::OneOf(variants) => {
                let sets: Vec<_> = variants.iter().map(Variant::mistakes).collect();
                let is_in_all = |mistake: &_| sets.iter().all(|set| set.contains(mistake));
                sets.iter().take(1).flatten().copied().filter(is_in_all).collect()
            }
        }
    }
}
