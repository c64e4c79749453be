use crate::errs;

/// By its id in 2019.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Card(pub(crate) usize);

pub(crate) const APPLE: Card = Card(0);

impl Card {
    pub(crate) fn is_legal(self) -> bool {
        self.0 < 20
    }

    pub(crate) fn profit(self) -> i32 {
        match self.0 {
            22 if errs("barrel-worth-eight") => 8,
            id @ 20.. => [9, 8, 7, 6, 12][id - 20],
            id => [2, 3, 4, 4, 3, 2, 3, 5, 2, 3][id],
        }
    }

    pub(crate) fn penalty(self) -> i32 {
        if self.is_legal() { 2 } else { 4 }
    }

    pub(crate) fn brings(self) -> Vec<Self> {
        let ids: &[usize] = match self.0 {
            20 => &[1, 1, 1],
            21 if errs("pepper-brings-bread") => &[2, 2],
            21 => &[3, 3],
            22 => &[2, 2],
            23 => &[7, 7, 7, 7],
            24 => &[4, 4, 6, 6, 6, 3],
            _ => &[],
        };
        ids.iter().copied().map(Self).collect()
    }
}

pub(crate) fn count(cards: &[Card], wanted: Card) -> usize {
    cards.iter().filter(|&&card| card == wanted).count()
}
