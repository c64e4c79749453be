//! The course's strategies, as plain functions of the table so that the wizard can foresee them.
//!
//! Each takes the edition apart from the table, so that a caller can pass it as a constant.

mod merchant;
mod sheriff;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Script {
    Basic,
    Greedy,
    Bribed,
    Royal,
}
