//! The full screen, tested without a terminal and on a clock that the tests move.

mod flow;
mod habits;
mod large;
mod learning;
mod properties;
mod screens;

use std::time::{Duration, Instant};

use crossterm::event::KeyCode;
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;

use super::app::App;
use super::screens::Screen;
use super::thinking::{Job, Order};
use super::view::{self, Look};
use crate::board::Rules;
use crate::player::Opponent;
use crate::series::{Presets, Series};
use crate::solver::Limit;
use crate::store::Launch;

/// Seeds whose first trap is in the spot of the same number.
const TRAP_IN: [u64; 10] = [0, 3, 2, 6, 10, 1, 0, 17, 14, 4];

struct Table {
    app: App,
    now: Instant,
    look: Look,
    /// The job that the thinker was last given.
    latest: Option<Job>,
}

fn against(opponent: &str, trap: bool) -> Presets {
    Presets { opponent: Opponent::named(opponent), trap: Some(trap), ..Presets::default() }
}

fn on_board(size: u8, presets: Presets) -> Presets {
    Presets { rules: Rules::of_size(size).ok(), ..presets }
}

impl Table {
    fn new(presets: Presets, seed: u64) -> Table {
        Table::with_series(presets, Series::new(presets.or_defaults(), seed))
    }

    fn with_series(presets: Presets, series: Series) -> Table {
        let now = Instant::now();
        let mut app = App::new(Launch::new(presets, series), None, now);
        app.window = (80, 24).into();
        Table { app, now, latest: None, look: Look { colour: true, unicode: true } }
    }

    /// Types keys before any search can end. `<^v>` are the arrows, `\n` is Enter, `\x1b` Esc and
    /// `\x08` Backspace.
    fn type_ahead(&mut self, keys: &str) -> &mut Table {
        for key in keys.chars() {
            let key = match key {
                '<' => KeyCode::Left,
                '>' => KeyCode::Right,
                '^' => KeyCode::Up,
                'v' => KeyCode::Down,
                '\n' => KeyCode::Enter,
                '\x1b' => KeyCode::Esc,
                '\x08' => KeyCode::Backspace,
                letter => KeyCode::Char(letter),
            };
            self.app.press(key, self.now);
        }
        self
    }

    /// Types keys with no time between them, but lets each search end.
    fn burst(&mut self, keys: &str) -> &mut Table {
        for key in keys.chars() {
            self.type_ahead(&key.to_string()).think();
        }
        self
    }

    fn job(&mut self) -> Option<Job> {
        if let Some(Order::Run(job)) = self.app.order() {
            self.latest = Some(job);
        }
        self.app.task().and(self.latest)
    }

    fn think(&mut self) -> &mut Table {
        while let Some(job) = self.job() {
            // Up to 5×5 searches are exact. Above that, these tests need no strong play.
            let is_large = self.app.shared.series.settings().rules.size() > 5;
            let limit =
                if is_large { Limit::time(Duration::from_millis(2)) } else { Limit::none() };
            self.app.answer(job, job.task.run(&limit, &mut Default::default()), self.now);
        }
        self
    }

    fn wait(&mut self, milliseconds: u64) -> &mut Table {
        self.think();
        self.app.shown(self.now);
        self.now += Duration::from_millis(milliseconds);
        self.app.advance(self.now);
        self
    }

    /// Types keys slowly, so that all that each one starts has been seen.
    fn press(&mut self, keys: &str) -> &mut Table {
        for key in keys.chars() {
            self.burst(&key.to_string()).wait(1000).wait(1000);
        }
        self
    }

    /// Clicks the last place where `text` is.
    #[track_caller]
    fn click(&mut self, text: &str) -> &mut Table {
        let screen = self.screen(80, 24);
        let before = &screen[..screen.rfind(text).expect(text)];
        let place = (
            before.rsplit('\n').next().unwrap().chars().count() as u16,
            before.matches('\n').count() as u16,
        );
        let mut targets = view::targets(&self.app, self.look).into_iter();
        self.app
            .click(targets.find(|(area, _)| area.contains(place.into())).expect(text).1, self.now);
        self.wait(1000).wait(1000)
    }

    fn buffer(&mut self, width: u16, height: u16) -> Buffer {
        let mut buffer = Buffer::empty(Rect::new(0, 0, width, height));
        self.app.window = buffer.area.as_size();
        view::draw(&self.app, self.look, &mut buffer);
        buffer
    }

    fn screen(&mut self, width: u16, height: u16) -> String {
        let buffer = self.buffer(width, height);
        let row = |y| (0..width).map(|x| buffer[(x, y)].symbol()).collect::<String>();
        (0..height).map(|y| row(y).trim_end().to_owned() + "\n").collect()
    }

    #[track_caller]
    fn shows(&mut self, text: &str) -> &mut Table {
        let screen = self.screen(80, 24);
        assert!(screen.contains(text), "{text:?} is not in\n{screen}");
        self
    }

    #[track_caller]
    fn hides(&mut self, text: &str) -> &mut Table {
        let screen = self.screen(80, 24);
        assert!(!screen.contains(text), "{text:?} is in\n{screen}");
        self
    }

    /// Checks the marks, row by row, with `.` for an empty cell.
    #[track_caller]
    fn has(&mut self, marks: &str) -> &mut Table {
        let position = self.app.shared.series.position();
        let mark = |cell| position.mark_at(cell).map_or(".".into(), |mark| mark.to_string());
        let board: String = position.rules().cells().iter().map(mark).collect();
        assert_eq!(board, marks.replace(' ', ""));
        self
    }

    fn cursor(&self) -> u8 {
        let Screen::Game(round) = &self.app.screen else { panic!("no game is on screen") };
        round.cursor.spot()
    }
}
