//! The full-screen interface. The bindings of the screen on top turn a key into an action, that
//! screen turns the action into intents (requests to the controller), and then the controller's
//! view is drawn.

mod animation;
mod app;
mod event_loop;
mod frame;
mod keys;
mod screens;
mod terminal;
#[cfg(test)]
mod tests;
mod view;

pub(crate) use self::event_loop::{largest_board, run};
pub(crate) use self::view::Look;
