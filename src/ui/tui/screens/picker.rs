//! Lets the player choose a spot in a game or a puzzle. It keeps the cursor, what is being typed,
//! and any message about the last key, such as why a move was refused.

use std::collections::VecDeque;
use std::time::{Duration, Instant};

use crossterm::event::KeyCode::{Backspace, Char, Enter};

use super::screen::{Context, LegendEntry};
use crate::app::controller::Intent;
use crate::game::board::{Cell, Direction, Numbering};
use crate::ui::tui::keys::{Action, Binding, ExpectedInput};
use crate::ui::tui::view::Cursor;
use crate::ui::wording::{Voice, game, typed};

pub(super) const CURSOR: LegendEntry =
    ("Brackets", "The cursor, in the mover's colour. Enter plays its spot.");
/// The longest gap between the letter and the digit of a square such as `b2`.
const SAME_SQUARE: Duration = Duration::from_secs(1);
/// A typed number that has not changed for this long counts as abandoned.
const ABANDONED: Duration = Duration::from_secs(2);
/// The most characters kept of a typed spot. No valid spot is this long, so Enter refuses an entry
/// that was cut short.
const LONGEST_ENTRY: usize = 8;
/// The most typed-ahead moves that are shown while they wait to be played.
const MOST_QUEUED_SHOWN: usize = 3;

#[derive(Default)]
pub(super) struct SpotPicker {
    /// The cursor's cell. It is `None` until the cursor leaves its first place, the centre.
    cursor: Option<Cell>,
    /// Whether the cursor is hidden. It is hidden when the trap springs, so that an Enter meant as
    /// "OK" plays no move.
    is_put_away: bool,
    /// A spot's number as it is being typed, with whatever else was typed into it.
    entry: String,
    /// The time at which the entry last changed.
    entered: Option<Instant>,
    /// A message about the last key, such as why a move was refused.
    pub(super) notice: Option<String>,
    /// A letter that was just typed and may be the column of a square such as `b2`, with its time.
    column: Option<(char, Instant)>,
}

/// Tells whether a letter names a column but is only remembered, and not shown as typed text. That
/// is so for any column on 3×3, and for `h` on 8×8, where `h` also moves the cursor left.
/// Remembering the letter stops the digit of `b2` or `h8` from being played as a spot's number.
fn is_remembered_column(typed: char, numbering: Numbering) -> bool {
    let is_column = ('a'..).take(numbering.rules().size().into()).any(|column| column == typed);
    is_column && (numbering.is_one_digit() || typed == 'h')
}

fn cell_of(entry: &str, voice: Voice) -> Result<Cell, String> {
    typed::spot(entry.trim(), voice)
}

fn type_into(entry: &mut String, character: char) {
    let is_redundant_zero = entry == "0" && character == '0';
    if entry.len() < LONGEST_ENTRY && !is_redundant_zero {
        entry.push(typed::ascii(character));
    }
    // There is no row 9, so the `h` of `h9` or `h12` was a step to the left.
    if let Some(Ok(9..)) = entry.strip_prefix('h').map(str::parse::<u32>) {
        entry.remove(0);
    }
}

impl SpotPicker {
    pub(super) fn expects(numbering: Numbering) -> ExpectedInput {
        if numbering.is_one_digit() { ExpectedInput::Digit } else { ExpectedInput::Commands }
    }

    pub(super) fn cursor(&self, numbering: Numbering) -> Cell {
        self.cursor.unwrap_or(numbering.rules().centre())
    }

    pub(super) fn shown_cursor(&self, numbering: Numbering) -> Cursor {
        if self.is_put_away { Cursor::PutAway } else { Cursor::At(self.cursor(numbering)) }
    }

    /// Hides the cursor, unless a number is being typed, since Enter is going to play that number.
    pub(super) fn put_away(&mut self) {
        self.is_put_away = !self.is_typing();
    }

    pub(super) fn is_typing(&self) -> bool {
        !self.entry.is_empty()
    }

    /// Returns the keys for choosing a spot, then the screen's `own` keys, and then the keys that
    /// every board has.
    pub(super) fn bindings(
        &self,
        numbering: Numbering,
        can_play: bool,
        own: Vec<Binding>,
    ) -> Vec<Binding> {
        let is_typing = self.is_typing();
        let is_one_digit = numbering.is_one_digit();
        let enter = match self.is_put_away {
            true => Binding::new("Enter", Enter, "go on", Action::ShowCursor),
            false => Binding::new("Enter", Enter, "play", Action::Confirm),
        };
        let mut bindings = vec![
            // Once a number is being typed, letters and spaces are added to it and are not
            // commands, so that a typo such as `2h` or `1 2` plays nothing.
            Binding::typing(move |&typed| {
                (is_typing && !"?q".contains(typed)) || is_remembered_column(typed, numbering)
            }),
            Binding::arrows("←↑↓→", "move"),
            enter.or("Space", Char(' ')).listed_if(can_play),
        ];
        if is_one_digit {
            bindings.push(Binding::digits("1-9", "spot").listed_if(can_play));
        } else {
            bindings.push(Binding::digits("0-9", "number").listed_if(can_play));
            bindings
                .push(Binding::new("Bksp", Backspace, "erase", Action::Erase).listed_if(is_typing));
        }
        bindings.extend(own);
        // A letter of another alphabet means the wrong keyboard layout, so it is not typed into the
        // entry.
        let typos = Binding::typing(move |typed| {
            !is_one_digit && (typed.is_ascii() || !typed.is_alphabetic())
        });
        bindings.extend([
            Binding::escape("menu", Action::Back),
            Binding::help(),
            Binding::quit(),
            typos,
        ]);
        bindings
    }

    pub(super) fn handle(&mut self, action: Action, voice: Voice, context: &mut Context) {
        let numbering = voice.numbering;
        let column = self.column.take().filter(|&(_, typed)| context.now < typed + SAME_SQUARE);
        match action {
            Action::Paste(_) => return self.column = column,
            Action::Help | Action::Ignore => return context.handle_common(action),
            Action::Type(typed) if !self.is_typing() && is_remembered_column(typed, numbering) => {
                if typed == 'h' {
                    self.handle(Action::Step(Direction::Left), voice, context);
                }
                return self.column = Some((typed, context.now));
            }
            _ => self.notice = None,
        }
        let cursor = self.cursor(numbering);
        let mut entry = std::mem::take(&mut self.entry);
        match action {
            Action::Back if entry.is_empty() => context.request(Intent::TO_MENU),
            Action::Step(direction) => {
                self.point_at(
                    numbering.rules().neighbour(cursor, direction).unwrap_or(cursor),
                    context,
                );
            }
            Action::ShowCursor => self.point_at(cursor, context),
            Action::Confirm if entry.is_empty() => self.play(Ok(cursor), context),
            Action::Confirm => self.play(cell_of(&entry, voice), context),
            Action::Point(cell) => self.play(Ok(cell), context),
            Action::Type(typed) => {
                if let Some((letter, _)) = column.filter(|_| typed.is_ascii_digit()) {
                    type_into(&mut entry, letter);
                }
                type_into(&mut entry, typed);
                if numbering.is_one_digit() && typed.is_ascii_digit() {
                    self.play(cell_of(&entry, voice), context);
                } else {
                    self.keep_entry(entry, voice, context);
                }
            }
            Action::Erase => {
                entry.pop();
                self.keep_entry(entry, voice, context);
            }
            other => context.handle_common(other),
        }
    }

    /// Moves the cursor. If a suggestion is shown while the trap is hidden, this also asks how the
    /// new spot turns out for each place where the trap could be.
    pub(super) fn point_at(&mut self, cell: Cell, context: &mut Context) {
        self.move_to(cell);
        context.request(Intent::Split(cell.into()));
    }

    fn move_to(&mut self, cell: Cell) {
        self.cursor = Some(cell);
        self.is_put_away = false;
    }

    fn play(&mut self, cell: Result<Cell, String>, context: &mut Context) {
        match cell {
            Ok(cell) => {
                self.move_to(cell);
                context.request(Intent::Play(cell));
            }
            Err(cause) => self.notice = Some(game::invalid_move(&cause)),
        }
    }

    /// Stores the entry, and moves the cursor to the spot that it names so far.
    fn keep_entry(&mut self, entry: String, voice: Voice, context: &mut Context) {
        if let Ok(cell) = cell_of(&entry, voice) {
            self.point_at(cell, context);
        }
        self.is_put_away &= entry.is_empty();
        self.entry = entry;
        self.entered = Some(context.now);
    }

    /// When the remote opponent moves, clears the notice and any number left half typed for a
    /// while. A number still being typed is kept, since its later digits alone would name another
    /// spot.
    pub(super) fn on_friends_move(&mut self, now: Instant) {
        self.notice = None;
        if self.entered.is_some_and(|entered| now >= entered + ABANDONED) {
            self.entry.clear();
        }
    }

    /// Returns the text that lists the latest queued moves and the number that is being typed.
    pub(super) fn typed(
        &self,
        queued: &VecDeque<Cell>,
        is_computers_turn: bool,
        voice: Voice,
    ) -> String {
        let queued = queued.iter().rev().take(MOST_QUEUED_SHOWN).rev();
        let entry = self.is_typing().then(|| format!("{}_", self.entry));
        let spots: Vec<_> = queued.map(|&cell| voice.spot(cell)).chain(entry).collect();
        format!(
            "{}{}",
            if is_computers_turn && !spots.is_empty() { "Next: " } else { "" },
            spots.join(", ")
        )
    }
}
