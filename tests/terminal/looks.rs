//! Tests the colours, the character set and the numbering of spots.

use vt100::Color;

use crate::TWO_PEOPLE;
use crate::window::{GAME, Window, command};

/// Goes through the menu, the help, a game with a trap and its end.
fn tour(args: &str, environment: &[(&str, &str)]) -> Window {
    let mut command = command(GAME, &format!("--seed 1 {args}"));
    environment.iter().for_each(|(name, value)| command.env(name, value));
    let mut window = Window::run(command, 80, 24);
    window
        .wait_for("Start")
        .send("?")
        .wait_for("How to play")
        .send("\x1b")
        .wait_for("Start")
        .send("1t\r5")
        .wait_for("Oh no!");
    window.send("17283").wait_for("Player O wins!");
    window
}

#[test]
fn no_color_sets_no_colour_and_keeps_bold() {
    let colours = |window: &Window| String::from_utf8_lossy(&window.raw).matches("8;5;").count();
    let window = tour("", &[("NO_COLOR", "1")]);
    let (x, y) = window.find("Player O wins!");
    assert!(window.screen().cell(y, x).unwrap().bold());
    assert_eq!(colours(&window), 0);
    assert_ne!(colours(&tour("", &[("NO_COLOR", "")])), 0);
}

#[test]
fn only_named_colours_are_used_on_the_terminals_own_background() {
    let window = tour("", &[]);
    let mut terminal = vt100::Parser::new(24.try_into().unwrap(), 80.try_into().unwrap(), 0);
    // Every style that was ever set is checked, not only the styles of the last screen.
    for piece in window.raw.split_inclusive(|&byte| byte == b'm') {
        terminal.process(piece);
        assert!(matches!(terminal.screen().fgcolor(), Color::Default | Color::Idx(0..16)));
        assert_eq!(terminal.screen().bgcolor(), Color::Default);
    }
}

#[test]
fn ascii_is_drawn_when_asked_for_or_when_unicode_is_not_safe() {
    for (args, environment, ascii) in [
        ("--ascii", &[][..], true),
        ("", &[("LANG", "C")], true),
        ("", &[("LC_ALL", "en_US.ISO-8859-1")], true),
        ("", &[("LANG", "C"), ("LC_CTYPE", "en_GB.utf8")], false),
        ("", &[("LANG", "")], true),
        ("", &[("TERM", "linux")], true),
        ("", &[("TERM", "vt220")], true),
        ("", &[("TERM", "vte-256color")], false),
        ("", &[("LANG", "ja_JP.UTF-8")], true),
        ("", &[("LC_CTYPE", "zh_TW.utf8")], true),
        ("", &[("LANG", "kok_IN.UTF-8")], false),
        ("--unicode", &[("LANG", "ko_KR.UTF-8"), ("TERM", "linux")], false),
    ] {
        assert_eq!(tour(args, environment).raw.is_ascii(), ascii, "{environment:?}");
    }
}

#[test]
fn keypad_numbers_the_grid_the_keys_and_the_messages_alike() {
    let mut window = Window::open("--keypad --opponent adjacent --no-trap", 40, 12);
    assert!(window.wait_for("7  │  8  │  9").find("7  │").1 < window.find("1  │").1);
    window.send("7").wait_for("[ X ]│  O  │  9").wait_for("The computer moved in spot 8.");
    window.send("8").wait_for("Spot 8 is");
}

#[test]
fn the_board_grows_with_the_window() {
    let pitch = |columns, rows| {
        let mut window = Window::open(TWO_PEOPLE, columns, rows);
        let [left, right, below] =
            [" 1 ", " 2 ", " 4 "].map(|spot| window.wait_for("Great").find(spot));
        (right.0 - left.0, below.1 - left.1)
    };
    assert_eq!([pitch(40, 12), pitch(80, 24), pitch(160, 50)], [(6, 2), (12, 6), (28, 14)]);
}
