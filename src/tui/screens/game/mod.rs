//! A game in play: the cursor, what is being typed, and the answer to the last key.

mod entry;
mod view;

use std::time::{Duration, Instant};

use crossterm::event::KeyCode::{self, Backspace, Char, Enter, Esc};
use ratatui::layout::Rect;

use self::entry::SpotEntry;
use super::screen::{Context, DrawContext, LAST_MOVE, Place, Screen, Sign, TRAP_SIGN};
use crate::board::Cell;
use crate::controller::{Controller, Event, Intent, Phase, Subject};
use crate::puzzle::Hint;
use crate::tui::keys::{Action, Binding};
use crate::tui::view::Canvas;
use crate::wording::{Voice, advice, game, puzzle};

/// The longest gap between the letter and the digit of a square such as `b2`.
const SAME_SQUARE: Duration = Duration::from_secs(1);

#[derive(Default)]
pub(super) struct Game {
    /// `None` is the centre.
    cursor: Option<Cell>,
    entry: SpotEntry,
    /// The answer to the last key, such as why a move was refused.
    notice: Option<String>,
    /// The last key and its time, if it could be the column of a square.
    column: Option<(char, Instant)>,
}

impl Game {
    fn cursor(&self, controller: &Controller) -> Cell {
        self.cursor.unwrap_or(controller.series().settings().rules.centre())
    }

    fn move_cursor(&mut self, cell: Cell, context: &mut Context) {
        self.cursor = Some(cell);
        context.ask(Intent::Split(cell.into()));
    }

    fn play(&mut self, cell: Result<Cell, String>, context: &mut Context) {
        match cell {
            Ok(cell) => {
                self.cursor = Some(cell);
                context.ask(Intent::Play(cell));
            }
            Err(cause) => self.notice = Some(game::invalid_move(&cause)),
        }
    }

    /// The cursor follows the number as it is typed.
    fn keep_entry(&mut self, entry: SpotEntry, context: &mut Context) {
        if let Ok(cell) = entry.cell(Voice::written(context.controller.numbering())) {
            self.move_cursor(cell, context);
        }
        self.entry = entry;
    }
}

impl Screen for Game {
    fn place(&self) -> Place {
        Place::During(Phase::Playing)
    }

    fn signs(&self) -> Vec<Sign> {
        vec![
            ("Brackets", "The cursor: Enter plays its spot."),
            LAST_MOVE,
            (
                "Lit number",
                "A move that the coach advises. Purple frames are the spots that it speaks of.",
            ),
            (
                "+3, -1",
                "A spot's odds: over all the places for the trap, its wins less its losses.",
            ),
            TRAP_SIGN,
        ]
    }

    fn bindings(&self, controller: &Controller) -> Vec<Binding> {
        let can_play = !controller.is_watched() || controller.is_held();
        let mut bindings = vec![
            Binding::arrows("←↑↓→", "move"),
            Binding::new("Enter", Enter, "play", Action::Confirm)
                .or("Space", Char(' '))
                .listed_if(can_play),
        ];
        if controller.numbering().is_one_digit() {
            bindings.push(Binding::digits("1-9", "spot").listed_if(can_play));
        } else {
            bindings.extend([
                Binding::digits("0-9", "number").listed_if(can_play),
                Binding::new("Bksp", Backspace, "erase", Action::Erase)
                    .listed_if(!self.entry.is_empty()),
            ]);
        }
        // Only a suggestion gives the cursor's spot a verdict.
        let pointed_at = controller.advice().map(|_| self.cursor(controller));
        let is_forced = controller
            .advice()
            .is_some_and(|advice| advice.analysis.decisive_move(pointed_at).is_some());
        bindings.extend([
            Binding::letter("u", "undo", Action::Ask(Intent::Undo)),
            Binding::letter(
                "s",
                if controller.attempt().is_some() { "hint" } else { "suggest" },
                Action::Ask(Intent::Suggest),
            ),
            Binding::letter("w", "why", Action::Ask(Intent::Why(Subject::Board(pointed_at))))
                .listed_if(is_forced || controller.attempt().is_some_and(|it| it.wrong.is_some())),
            Binding::new("Esc", Esc, "menu", Action::Back),
        ]);
        bindings
    }

    /// Once an entry has begun, letters are part of it, so that `b2` and `1 2` play nothing.
    fn read(&mut self, key: KeyCode, bound: Option<Action>, context: &Context) -> Option<Action> {
        let column = self.column.take().filter(|&(_, typed)| context.now < typed + SAME_SQUARE);
        let Char(typed) = key else { return bound };
        let numbering = context.controller.numbering();
        if ('a'..)
            .take(context.controller.series().settings().rules.size().into())
            .any(|it| it == typed)
        {
            self.column = Some((typed, context.now));
        }
        if let Some((letter, _)) =
            column.filter(|_| typed.is_ascii_digit() && self.entry.is_empty())
        {
            self.entry.push(letter);
        }
        let is_foreign = typed.is_alphabetic() && !typed.is_ascii();
        match bound {
            Some(Action::Help | Action::Ask(Intent::Quit)) => bound,
            _ if !self.entry.is_empty() => Some(Action::Type(typed)),
            None if !numbering.is_one_digit() && !is_foreign => Some(Action::Type(typed)),
            _ => bound,
        }
    }

    fn act(&mut self, action: Action, context: &mut Context) {
        let controller = context.controller;
        let voice = Voice::written(controller.numbering());
        let cursor = self.cursor(controller);
        let mut entry = std::mem::take(&mut self.entry);
        self.notice = None;
        match action {
            Action::Back if entry.is_empty() => context.ask(Intent::Leave),
            Action::Step(direction) => {
                let next = controller.series().settings().rules.neighbour(cursor, direction);
                self.move_cursor(next.unwrap_or(cursor), context);
            }
            Action::Confirm if entry.is_empty() => self.play(Ok(cursor), context),
            Action::Confirm => self.play(entry.cell(voice), context),
            Action::Point(cell) => self.play(Ok(cell), context),
            Action::Type(typed) => {
                entry.push(typed);
                if voice.numbering.is_one_digit() && typed.is_ascii_digit() {
                    self.play(entry.cell(voice), context);
                } else {
                    self.keep_entry(entry, context);
                }
            }
            Action::Erase => {
                entry.erase();
                self.keep_entry(entry, context);
            }
            _ => {}
        }
    }

    fn hear(&mut self, event: &Event, context: &mut Context) {
        let controller = context.controller;
        let voice = Voice::written(controller.numbering());
        match *event {
            Event::Started => *self = Game::default(),
            Event::Refused(refusal) => self.notice = Some(game::refusal(refusal, voice)),
            Event::Wrong(cell, verdict) => {
                self.notice = controller.attempt().map(|it| puzzle::wrong(it, cell, verdict, voice))
            }
            Event::Hinted => {
                if let Some(Hint::Spot(cell)) = controller.attempt().and_then(|it| it.hint) {
                    self.cursor = Some(cell);
                }
            }
            Event::Undone(cell) => {
                self.cursor = Some(cell);
                self.notice = Some(game::undone(cell, voice));
            }
            Event::Advised => {
                let named =
                    controller.advice().map(|it| advice::named(&it.analysis)).unwrap_or_default();
                let cursor = self.cursor(controller);
                let stays = named.contains(cursor) || !self.entry.is_empty();
                self.move_cursor(named.first().filter(|_| !stays).unwrap_or(cursor), context);
            }
            _ => {}
        }
    }

    fn draw(&self, canvas: &mut Canvas, area: Rect, scene: &DrawContext) {
        let cursor = self.cursor(scene.controller);
        view::draw(canvas, area, scene, cursor, &self.entry, self.notice.as_deref());
    }
}
