use battleship_core::{Fleet, Game, Layout, Rules, Seat, Setup, Ship};

/// How far a match has come.
#[derive(Clone, Debug)]
pub(crate) enum Progress {
    /// A record ends here only by a forfeit or an interruption.
    Placing {
        rules: Rules,
        layouts: [Layout; 2],
    },
    Battle(Box<Game>),
}

impl Progress {
    /// Two empty boards.
    pub(crate) fn new(rules: Rules) -> Self {
        Self::Placing { rules, layouts: [Layout::new(rules), Layout::new(rules)] }
    }

    /// Only the first player has placed.
    pub(crate) fn with_first(fleet: &Fleet) -> Self {
        let (rules, mut first) = (fleet.rules(), Layout::new(fleet.rules()));
        fleet.ships().iter().for_each(|&ship| first.place(ship).expect("the fleet is legal"));
        Self::Placing { rules, layouts: [first, Layout::new(rules)] }
    }

    pub(crate) fn rules(&self) -> Rules {
        match self {
            Self::Placing { rules, .. } => *rules,
            Self::Battle(game) => game.rules(),
        }
    }

    pub(crate) fn ships(&self, seat: Seat) -> &[Ship] {
        match self {
            Self::Placing { layouts, .. } => layouts[seat.index()].ships(),
            Self::Battle(game) => game.fleet(seat).ships(),
        }
    }

    pub(crate) fn has_whole_fleet(&self, seat: Seat) -> bool {
        match self {
            Self::Placing { layouts, .. } => layouts[seat.index()].fleet().is_some(),
            Self::Battle(_) => true,
        }
    }

    /// Whether the match waits for this player. Only such a player can forfeit.
    pub(crate) fn owes_a_move(&self, seat: Seat) -> bool {
        match self {
            Self::Placing { .. } => !self.has_whole_fleet(seat),
            Self::Battle(game) => game.may_shoot(seat),
        }
    }

    /// A player's board, while it lacks a ship.
    pub(crate) fn unfinished_layout(&mut self, seat: Seat) -> Option<&mut Layout> {
        let Self::Placing { layouts, .. } = self else { return None };
        let layout = &mut layouts[seat.index()];
        layout.fleet().is_none().then_some(layout)
    }

    /// The battle to start, if both fleets are whole and it has not started.
    pub(crate) fn setup(&self) -> Option<Setup> {
        let Self::Placing { layouts: [first, second], .. } = self else { return None };
        Some(Setup::new([first.fleet()?, second.fleet()?]))
    }
}
