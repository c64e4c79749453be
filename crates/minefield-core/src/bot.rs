use alloc::boxed::Box;

use crate::{Direction, View};

/// A player. [`Prover`](crate::Prover) is the built-in one.
pub trait Bot {
    /// The way to step next.
    fn step(&mut self, view: &View<'_>) -> Direction;
}

impl<B: Bot + ?Sized> Bot for &mut B {
    fn step(&mut self, view: &View<'_>) -> Direction {
        (**self).step(view)
    }
}

impl<B: Bot + ?Sized> Bot for Box<B> {
    fn step(&mut self, view: &View<'_>) -> Direction {
        (**self).step(view)
    }
}
