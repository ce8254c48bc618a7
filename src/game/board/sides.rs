//! A pair of values, one for X and one for O.

use std::ops::{Index, IndexMut};

use super::mark::Mark;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Sides<T> {
    pub(crate) x: T,
    pub(crate) o: T,
}

impl<T> Sides<T> {
    pub(crate) fn iter(&self) -> impl Iterator<Item = (Mark, &T)> {
        [(Mark::X, &self.x), (Mark::O, &self.o)].into_iter()
    }
}

impl<T> Index<Mark> for Sides<T> {
    type Output = T;

    fn index(&self, mark: Mark) -> &T {
        if mark == Mark::X { &self.x } else { &self.o }
    }
}

impl<T> IndexMut<Mark> for Sides<T> {
    fn index_mut(&mut self, mark: Mark) -> &mut T {
        if mark == Mark::X { &mut self.x } else { &mut self.o }
    }
}
