//! The keys that every tab has.

use crossterm::event::KeyCode::{self, BackTab};
use strum::VariantArray;

use crate::ui::tui::keys::{Action, Binding, Tab};

/// Returns a tab's own bindings, followed by `enter` and the keys for other tabs, the help and
/// quitting.
pub(super) fn bindings(tab: Tab, mut bindings: Vec<Binding>, enter: Binding) -> Vec<Binding> {
    let open = |steps| Action::OpenTab(Tab::VARIANTS[(tab as usize + steps) % Tab::VARIANTS.len()]);
    let previous = open(Tab::VARIANTS.len() - 1);
    // A narrow footer leaves out its first entries, so Tab is put first, to be dropped before
    // Enter.
    bindings.extend([Binding::new("Tab", KeyCode::Tab, "next tab", open(1)), enter]);
    if tab != Tab::Play {
        bindings.push(Binding::escape("back", Action::OpenTab(Tab::Play)));
    }
    let others = Binding::unnamed(move |key| match key {
        BackTab => Some(previous.clone()),
        _ => with_initial(key.as_char()?, tab).map(Action::OpenTab),
    });
    bindings.extend([Binding::help(), Binding::quit(), others]);
    bindings
}

/// Returns the tab that a letter opens. Play and Puzzles share `p`: it opens Puzzles, or Play if
/// Puzzles is already open.
fn with_initial(letter: char, in_view: Tab) -> Option<Tab> {
    let has_initial = |tab: Tab| <&str>::from(tab).starts_with(letter.to_ascii_uppercase());
    Tab::VARIANTS.iter().copied().rfind(|&tab| tab != in_view && has_initial(tab))
}
