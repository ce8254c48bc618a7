//! The full screen, tested without a terminal and on a clock that the tests move.

mod everywhere;
mod flow;
mod habits;
mod keys;
mod large;
mod learning;
mod look;
mod progress;
mod properties;
mod puzzles;
mod screens;
mod side;
mod tabs;
mod trap;

use std::io;
use std::time::{Duration, Instant};

use crossterm::event::KeyCode;
use rand::SeedableRng;
use rand::rngs::ChaCha20Rng;
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;

use super::app::App;
use super::keys::Action;
use super::screens::Decoration;
use super::view::Look;
use crate::ai::Limit;
use crate::ai::player::Opponent;
use crate::app::controller::{
    Controller, Effect, Event, FrontEnd, FrontEndOptions, Input, Intent, Job, Lane, View,
};
use crate::app::profile::Journal;
use crate::app::series::{PartialSettings, Series};
use crate::game::board::Rules;
use crate::io::runtime::Driver;

/// For each spot, a seed whose first game has its trap in that spot.
const TRAP_IN: [u64; 10] = [0, 3, 2, 6, 10, 1, 0, 17, 14, 4];

struct Table {
    app: App<Simulation>,
}

/// Stands in for the runtime.
struct Simulation {
    controller: Controller,
    now: Instant,
    /// The searches that are running.
    job: Option<Job>,
    background_job: Option<Job>,
    changes: u64,
}

impl Simulation {
    fn handle(&mut self, input: Input) -> Vec<Event> {
        let mut events = Vec::new();
        let mut is_loading = false;
        for effect in self.controller.handle(input, self.now) {
            match effect {
                Effect::Tell(event) => events.push(event),
                Effect::Search(Lane::Foreground, job) => self.job = job,
                Effect::Search(Lane::Background, job) => self.background_job = job,
                Effect::Save(_) => self.changes += 1,
                Effect::Load => is_loading = true,
                _ => {}
            }
        }
        if is_loading {
            // No other copy of the program is running, so the files would match the journal, which
            // is the saved data in memory.
            let finished = self.controller.journal().saved().games.finished.clone();
            events.extend(self.handle(Input::Loaded(finished, self.changes)));
        }
        events
    }
}

impl Driver for Simulation {
    fn controller(&self) -> &Controller {
        &self.controller
    }

    fn request(&mut self, intent: Intent) -> io::Result<Vec<Event>> {
        Ok(self.handle(Input::Intent(intent)))
    }

    fn now(&self) -> Instant {
        self.now
    }
}

fn against(opponent: &str, trap: bool) -> PartialSettings {
    PartialSettings {
        opponent: Opponent::named(opponent),
        trap: Some(trap),
        ..PartialSettings::default()
    }
}

fn on_board(size: u8, presets: PartialSettings) -> PartialSettings {
    PartialSettings { rules: Rules::of_size(size).ok(), ..presets }
}

fn with_trap_in_first_spot(size: u8, opponent: &str) -> Table {
    let presets = on_board(size, against(opponent, true));
    let rules = presets.rules.unwrap();
    let springs = |&seed: &u64| {
        let mut game = crate::Game::with_trap(rules, crate::Mark::X, &mut crate::Dice::new(seed));
        matches!(game.play(rules.cell(1).unwrap()), Ok(crate::Move::Sprang(_)))
    };
    Table::new(presets, (0..).find(springs).unwrap())
}

fn coach_text(screen: &str) -> String {
    panel_text(screen, "Coach", |row| row.starts_with('|'))
}

/// Returns all the text beside the board, without the boxes' borders.
fn side_text(screen: &str) -> String {
    let top = screen.lines().nth(1).and_then(|row| row.rsplit_once("╭ ")?.1.split(' ').next());
    panel_text(screen, top.unwrap_or("Moves"), |row| row.starts_with(['|', '+', '╰']))
}

/// Returns the rows under a panel's title, joined into one line. The screen may be in Unicode or in
/// ASCII.
fn panel_text(screen: &str, title: &str, is_inside: fn(&String) -> bool) -> String {
    let (screen, corner) = (screen.replace('╭', "+").replace('│', "|"), format!("+ {title}"));
    let mut lines = screen.lines().skip_while(|line| !line.contains(&corner));
    let column = lines.next().map_or(0, |line| line.split(&corner).next().unwrap().chars().count());
    let rows = lines.map(|line| line.chars().skip(column).collect::<String>());
    let text = rows.take_while(is_inside).collect::<String>().replace('|', " ");
    text.split_whitespace().collect::<Vec<_>>().join(" ")
}

impl Table {
    fn new(presets: PartialSettings, seed: u64) -> Table {
        Table::with_series(presets, Series::new(presets.or_defaults(), seed))
    }

    fn with_series(presets: PartialSettings, series: Series) -> Table {
        Table::launch(presets, series, Journal::default(), true)
    }

    fn launch(
        presets: PartialSettings,
        series: Series,
        journal: Journal,
        is_animated: bool,
    ) -> Table {
        let now = Instant::now();
        let options = FrontEndOptions { front_end: FrontEnd::FullScreen, is_animated };
        let controller =
            Controller::new(series, journal, options, ChaCha20Rng::seed_from_u64(0), now);
        let driver = Simulation { controller, now, job: None, background_job: None, changes: 0 };
        let mut app = App::new(driver, presets, Look { colour: true, unicode: true, is_animated });
        app.resize((80, 24).into()).unwrap();
        app.open(None, presets).unwrap();
        Table { app }
    }

    fn give(&mut self, input: Input) -> &mut Table {
        let events = self.app.driver.handle(input);
        self.app.show(events).unwrap();
        self
    }

    fn controller(&self) -> &Controller {
        &self.app.driver.controller
    }

    fn job(&self) -> Option<Job> {
        self.app.driver.job.clone()
    }

    fn key(&mut self, key: KeyCode) -> &mut Table {
        self.keys_at_once([key])
    }

    /// Sends keys in one piece, as a paste does on Windows. The clock is left as it was.
    fn keys_at_once(&mut self, keys: impl IntoIterator<Item = KeyCode>) -> &mut Table {
        for key in keys {
            self.app.on_key(key).unwrap();
        }
        self.app.on_quiet();
        let now = self.app.driver.now;
        self.app.driver.now += Duration::from_millis(20);
        self.app.on_timeout().unwrap();
        self.app.driver.now = now;
        self
    }

    fn paste(&mut self, text: &str) -> &mut Table {
        self.app.on_action(Action::Paste(text.into())).unwrap();
        self
    }

    /// Returns the areas that can be clicked.
    fn targets(&mut self) -> Vec<(Rect, Action)> {
        self.app.draw(&mut Buffer::empty(self.app.window.into())).1
    }

    fn series(&self) -> &Series {
        self.controller().series()
    }

    /// Returns the name of the controller's view.
    fn view(&self) -> &'static str {
        match self.controller().view() {
            View::Menu => "Menu",
            View::Lobby(..) => "Lobby",
            View::Turns(_) => "Turns",
            View::Leaving(..) => "Leaving",
            View::Delivering(..) => "Delivering",
            View::Over(_) => "Over",
            View::Review(..) => "Review",
            View::Why(..) => "Why",
            View::MakingPuzzle { .. } => "MakingPuzzle",
            View::Puzzle(_) => "Puzzle",
            View::Lesson(_) => "Lesson",
            View::Closed(_) => "Closed",
        }
    }

    /// Returns the keys that play the puzzle's right move.
    fn solution(&self) -> String {
        let position = self.controller().view().game().unwrap().record.position();
        let wins_in = |moves| {
            crate::Engine::new(position.rules())
                .shortest_win(position, 1..=moves, &Limit::none())
                .unwrap()
                .1
                .first()
        };
        let View::Puzzle(puzzle) = self.controller().view() else { panic!("no puzzle is set") };
        let cell = match puzzle.attempt.goal {
            crate::app::puzzle::Goal::Win(moves) => wins_in(moves),
            _ => crate::solve(position, &Limit::none()).advised().first(),
        };
        format!("{}{}", cell.unwrap(), if position.rules().size() > 3 { "\n" } else { "" })
    }

    fn decoration(&mut self) -> Decoration {
        self.app.top().decoration()
    }

    fn has_quit(&self) -> bool {
        self.app.has_quit()
    }

    fn deadline(&self) -> Option<Instant> {
        self.controller().deadline().or(self.app.deadline())
    }

    /// Returns the smallest window for what is in view.
    fn needs(&self) -> ratatui::layout::Size {
        super::screens::needs(self.controller().view())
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
                '\t' => KeyCode::Tab,
                '\x1b' => KeyCode::Esc,
                '\x08' => KeyCode::Backspace,
                letter => KeyCode::Char(letter),
            };
            self.key(key);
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

    fn answer(&mut self, Job { number, task }: Job) {
        // Up to 5×5 searches are exact. Above that, these tests need no strong play.
        let is_large = self.controller().rules().size() > 5;
        let limit = if is_large { Limit::positions(2_000) } else { Limit::none() };
        self.give(Input::SearchResult(number, task.run(&limit, &mut Default::default())));
    }

    fn think(&mut self) -> &mut Table {
        while let Some(job) =
            self.app.driver.job.take().or_else(|| self.app.driver.background_job.take())
        {
            self.answer(job);
        }
        self
    }

    fn pass_time(&mut self, milliseconds: u64) -> &mut Table {
        self.app.top().on_shown();
        self.app.driver.now += Duration::from_millis(milliseconds);
        // An animation ends only when a frame is drawn after its time.
        self.app.draw(&mut Buffer::empty(Rect::ZERO));
        self.give(Input::Tick)
    }

    fn wait(&mut self, milliseconds: u64) -> &mut Table {
        self.think().pass_time(milliseconds)
    }

    /// Types keys slowly, so that each key's searches and pauses end before the next key.
    fn press(&mut self, keys: &str) -> &mut Table {
        for key in keys.chars() {
            self.burst(&key.to_string()).wait(1000).wait(1000);
        }
        self
    }

    /// Returns the last place on screen where `text` is.
    #[track_caller]
    fn find(&mut self, text: &str) -> ratatui::layout::Position {
        let screen = self.screen(80, 24);
        let before = &screen[..screen.rfind(text).expect(text)];
        let place = (
            before.rsplit('\n').next().unwrap().chars().count() as u16,
            before.matches('\n').count() as u16,
        );
        place.into()
    }

    #[track_caller]
    fn click(&mut self, text: &str) -> &mut Table {
        let place = self.find(text);
        assert!(self.app.on_click(place).unwrap(), "{text:?} cannot be clicked");
        self.wait(1000).wait(1000)
    }

    fn buffer(&mut self, width: u16, height: u16) -> Buffer {
        let mut buffer = Buffer::empty(Rect::new(0, 0, width, height));
        self.app.resize(buffer.area.as_size()).unwrap();
        self.app.draw(&mut buffer);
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
        assert!(
            screen.contains(text) || side_text(&screen).contains(text),
            "{text:?} is not in\n{screen}"
        );
        self
    }

    #[track_caller]
    fn hides(&mut self, text: &str) -> &mut Table {
        let screen = self.screen(80, 24);
        assert!(
            !screen.contains(text) && !side_text(&screen).contains(text),
            "{text:?} is in\n{screen}"
        );
        self
    }

    /// Checks the marks, row by row, with `.` for an empty cell.
    #[track_caller]
    fn has(&mut self, marks: &str) -> &mut Table {
        let position = self.series().position();
        let mark = |cell| position.mark_at(cell).map_or(".".into(), |mark| mark.to_string());
        let board: String = position.rules().cells().iter().map(mark).collect();
        assert_eq!(board, marks.replace(' ', ""));
        self
    }

    /// Returns the spot that has the cursor's brackets round it.
    fn cursor(&mut self) -> u8 {
        let buffer = self.buffer(80, 24);
        let is_bracket = |place| ["┏", "["].contains(&buffer[place].symbol());
        let is_bracket = |area: &Rect| area.columns().next().unwrap().positions().any(is_bracket);
        let mut targets = self.targets().into_iter();
        match targets.find(|(area, _)| is_bracket(area)) {
            Some((_, Action::Point(cell))) => cell.spot(),
            _ => panic!("no cursor is on screen"),
        }
    }
}
