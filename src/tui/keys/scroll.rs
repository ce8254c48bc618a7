//! Moving through a list, a text or the steps of a game.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Scroll {
    Back,
    Forward,
    PageBack,
    PageForward,
    ToStart,
    ToEnd,
}

impl Scroll {
    /// Where it leads from `index`. It stops at 0 and at `last`.
    pub(crate) fn apply(self, index: usize, last: usize, page: usize) -> usize {
        let index = index.min(last);
        last.min(match self {
            Scroll::Back => index.saturating_sub(1),
            Scroll::Forward => index + 1,
            Scroll::PageBack => index.saturating_sub(page),
            Scroll::PageForward => index + page,
            Scroll::ToStart => 0,
            Scroll::ToEnd => last,
        })
    }
}
