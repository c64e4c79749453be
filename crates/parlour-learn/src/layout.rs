//! Which numbers of an observation mean what.

use std::ops::RangeInclusive;

/// An observation's parts, which lie one after another.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Layout {
    /// The shape of the whole array.
    pub shape: Vec<usize>,
    /// In order.
    pub parts: Vec<Part>,
}

/// Some numbers that belong together.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Part {
    /// As in the manual.
    pub name: &'static str,
    /// Its own shape.
    pub shape: Vec<usize>,
    /// What each number can be.
    pub range: RangeInclusive<i32>,
}

impl Layout {
    /// One row with all the parts.
    pub(crate) fn flat(parts: Vec<Part>) -> Self {
        Self { shape: vec![parts.iter().map(Part::len).sum()], parts }
    }

    /// How many numbers an observation has.
    pub fn size(&self) -> usize {
        self.shape.iter().product()
    }
}

impl Part {
    pub(crate) fn new(name: &'static str, shape: &[usize], range: RangeInclusive<i32>) -> Self {
        Self { name, shape: shape.to_vec(), range }
    }

    /// Counts from 0 up to `most`.
    pub(crate) fn counts(name: &'static str, shape: &[usize], most: usize) -> Self {
        Self::new(name, shape, 0..=most as i32)
    }

    fn len(&self) -> usize {
        self.shape.iter().product()
    }
}

/// Cuts the next part off an array.
#[inline]
pub(crate) fn next_part<'a, N>(rest: &mut &'a mut [N], length: usize) -> &'a mut [N] {
    rest.split_off_mut(..length).expect("the layout has room for each part")
}
