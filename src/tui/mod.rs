//! The full screen. A key becomes an action, a screen turns that into intents, and then the
//! controller's state is drawn.

mod animation;
mod app;
mod driver;
mod event_loop;
mod frame;
mod help;
mod keys;
mod screens;
mod terminal;
#[cfg(test)]
mod tests;
mod view;

pub(crate) use self::event_loop::run;
pub(crate) use self::view::Look;
