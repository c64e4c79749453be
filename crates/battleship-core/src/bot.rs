use alloc::boxed::Box;

use crate::{Cell, Fleet, Rules, View};

/// A player. [`Strategy`](crate::Strategy) has the built-in ones.
pub trait Bot {
    /// A fleet for a new game.
    fn place(&mut self, rules: Rules) -> Fleet;

    /// The cell to shoot at.
    fn aim(&mut self, view: &View<'_>) -> Cell;
}

macro_rules! forward_bot {
    ($pointer:ty) => {
        impl<B: Bot + ?Sized> Bot for $pointer {
            fn place(&mut self, rules: Rules) -> Fleet {
                (**self).place(rules)
            }

            fn aim(&mut self, view: &View<'_>) -> Cell {
                (**self).aim(view)
            }
        }
    };
}

forward_bot!(&mut B);
forward_bot!(Box<B>);
