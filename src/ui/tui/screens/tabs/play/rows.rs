//! The rows of the Play tab, and their options.

use crate::ai::player::{Level, OPPONENTS};
use crate::app::series::{First, MenuChoice, PartialSettings};
use crate::game::board::{Direction, Mark, Rules};
use crate::ui::wording::game;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Topic {
    Opponent,
    Trap,
    Board,
    Line,
    Mark,
    First,
    Level,
}

impl Topic {
    /// Returns the row's name, in one or two words.
    pub(super) fn name(self) -> &'static str {
        match self {
            Topic::Opponent => "Opponent",
            Topic::Trap => "Trap",
            Topic::Board => "Board",
            Topic::Line => "In a row",
            Topic::Mark => "You play",
            Topic::First => "Starts",
            Topic::Level => "Level",
        }
    }
}

pub(super) struct MenuRow {
    pub(super) topic: Topic,
    /// What the row's present choice means, in a line that fits 40 columns.
    pub(super) note: String,
    pub(super) options: Vec<MenuOption>,
}

pub(super) struct MenuOption {
    pub(super) name: String,
    /// The digit that picks this option.
    pub(super) key: Option<char>,
    pub(super) choice: MenuChoice,
}

/// Returns the rows for these settings. Each size of board is offered with its usual number in a
/// row to win, except that the size of `kept_line` keeps the number in `kept_line`.
pub(super) fn rows(now: PartialSettings, kept_line: Rules) -> Vec<MenuRow> {
    let settings = now.or_defaults();
    let rules = settings.rules;
    let opponents = OPPONENTS.iter().zip(1..).map(|(&opponent, number)| {
        (format!("{number} {}", opponent.name), MenuChoice::Opponent(opponent))
    });
    let traps = [("1 Yes", MenuChoice::Trap(true)), ("2 No", MenuChoice::Trap(false))];
    let marks = [Mark::X, Mark::O].map(|mark| (mark, MenuChoice::Mark(mark)));
    let firsts = [("X", First::X), ("O", First::O), ("Alternate", First::Alternate)]
        .map(|(name, first)| (name, MenuChoice::First(first)));
    let boards = Rules::SIZES
        .flat_map(Rules::of_size)
        .filter(|&rules| !now.keypad || rules == Rules::default())
        .map(|usual| if usual.size() == kept_line.size() { kept_line } else { usual })
        .map(|rules| option(game::size(rules), rules.size().into(), MenuChoice::Board(rules)));
    let lines = Rules::SIZES
        .flat_map(|line| Rules::new(rules.size(), line))
        .map(|rules| option(rules.line(), rules.line().into(), MenuChoice::Board(rules)));
    let auto = MenuOption { name: "Auto".into(), key: None, choice: MenuChoice::Level(None) };
    // Level 10 has the key 0, so typing 10 picks it.
    let levels = Level::all()
        .map(|level| option(level, level.number() % 10, MenuChoice::Level(Some(level))));
    let line_note = match rules.is_drawish() {
        true => format!("{} here is {}.", game::line(rules), game::DRAWISH),
        false => game::goal(rules),
    };
    let level_note = match (now.level, settings.seats.you()) {
        (Some(level), _) => format!("Rival stays at level {level}."),
        (None, Some(_)) => "Rival's level follows your results.".into(),
        (None, None) => format!("Rival plays at level {}.", Level::default()),
    };
    let row = |topic, note: &str, options| MenuRow { topic, note: note.into(), options };
    let style = match now.opponent.unwrap_or_default() {
        rival if rival.has_levels() && now.level.is_some() => &level_note,
        opponent => opponent.style,
    };
    let mut rows = vec![
        row(Topic::Opponent, style, numbered(opponents)),
        row(Topic::Trap, "A secret spot costs a turn every time.", numbered(traps)),
        row(Topic::Board, &game::goal(rules), boards.collect()),
        row(Topic::Line, &line_note, lines.collect()),
        row(Topic::Mark, "Your opponent takes the other mark.", numbered(marks)),
        row(Topic::First, "This side makes the first move.", numbered(firsts)),
        row(Topic::Level, &level_note, [auto].into_iter().chain(levels).collect()),
    ];
    rows.retain(|row| match row.topic {
        Topic::Line => row.options.len() > 1,
        // The choice of mark is left out between two people, and when `--player` has already said
        // who plays X.
        Topic::Mark => now.player.is_none() && settings.seats.you().is_some(),
        Topic::Level => [now.player, now.opponent].iter().flatten().any(|it| it.has_levels()),
        _ => true,
    });
    rows
}

fn option(name: impl ToString, digit: usize, choice: MenuChoice) -> MenuOption {
    MenuOption { name: name.to_string(), key: char::from_digit(digit as u32, 10), choice }
}

fn numbered(options: impl IntoIterator<Item = (impl ToString, MenuChoice)>) -> Vec<MenuOption> {
    let numbered = options.into_iter().zip(1..);
    numbered.map(|((name, choice), digit)| option(name, digit, choice)).collect()
}

impl MenuOption {
    pub(super) fn is_chosen(&self, menu: PartialSettings) -> bool {
        menu.with(self.choice) == menu
    }
}

impl MenuRow {
    /// Returns the option to the left or the right of the chosen one, wrapping round at the ends.
    pub(super) fn next(&self, now: PartialSettings, sideways: Direction) -> MenuChoice {
        let chosen = self.options.iter().position(|option| option.is_chosen(now)).unwrap_or(0);
        let step = if sideways == Direction::Right { 1 } else { self.options.len() - 1 };
        self.options[(chosen + step) % self.options.len()].choice
    }
}
