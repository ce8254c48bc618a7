//! Plays both example games, by digits, by arrows and by mouse.

use crate::window::{GAME, Window, command};

#[derive(Clone, Copy, Debug)]
enum By {
    Digits,
    Arrows,
    Mouse,
}

fn play(window: &mut Window, by: By, (x, y): (u16, u16), spot: u16) {
    let (row, column) = ((spot - 1) / 3, (spot - 1) % 3);
    match by {
        By::Digits => window.send(spot.to_string()),
        By::Arrows => window
            .send("\x1b[A\x1b[A\x1b[D\x1b[D")
            .send("\x1b[B".repeat(row.into()) + &"\x1b[C".repeat(column.into()) + "\r"),
        By::Mouse => {
            // A cell is 11×5, and (`x`, `y`) is the first crossing of the grid's lines.
            window.click_at(x - 6 + 12 * column, y - 3 + 6 * row)
        }
    };
}

fn finish(window: &mut Window, final_rows: [&str; 3]) {
    window.wait_for("It's a draw...").wait_for("Would you like to play again (yes/no)?");
    window.wait_for("Draws 1").resize(40, 12);
    let rows = window.wait_for("X 0 · Draws 1").text().replace([' ', '░'], "");
    assert!(rows.lines().filter(|row| row.contains('│')).eq(final_rows), "{rows}");
    assert_eq!(window.send("n").status().exit_status(), Some(0));
    window.assert_restored().wait_for("Goodbye!");
}

#[test]
fn the_adjacent_game() {
    for by in [By::Digits, By::Arrows, By::Mouse] {
        let mut window = Window::open("--seed 6", 80, 24);
        match by {
            By::Mouse => window.click("Start\n"),
            _ => window.wait_for("[2 Adjacent]").send("\r"),
        };
        let crossing = window.wait_for("Great! Let's begin!").find("┼");
        for (spot, reply) in [
            (1, "The computer moved in spot 2."),
            (6, "The computer moved in spot 5."),
            (3, "The computer moved randomly in spot 7."),
            (8, "The computer moved in spot 9."),
            (4, "It's a draw..."),
        ] {
            play(&mut window, by, crossing, spot);
            window.wait_for(reply);
        }
        finish(&mut window, ["X│O│X", "X│O│X", "O│X│O"]);
    }
}

#[test]
fn the_trap_game() {
    for by in [By::Digits, By::Arrows, By::Mouse] {
        let mut window = Window::open("--seed 1", 80, 24);
        window.wait_for("[2 Adjacent]");
        match by {
            By::Digits => window.send("11\r"),
            By::Arrows => window.send("\x1b[D\x1b[B\x1b[C\r"),
            By::Mouse => window.click("1 Human").click("Yes").click("Start\n"),
        };
        let crossing = window.wait_for("Great! A trap has been hidden on the board.").find("┼");
        for (spot, mark) in [1, 3, 5, 2, 6, 7, 8, 5, 9, 4].into_iter().zip(["X", "O"].repeat(5)) {
            window.wait_for(&format!("It's {mark}'s turn."));
            play(&mut window, by, crossing, spot);
            if spot == 5 {
                window.wait_for(&format!("Oh no! You set off the trap! {mark} loses their turn."));
            }
        }
        window.wait_for("The trap was in spot 5.");
        finish(&mut window, ["X│O│O", "O│TRAP!│X", "O│X│X"]);
    }
}

#[test]
fn a_whole_game_typed_ahead_ends_on_its_result() {
    let mut window = Window::open("--seed 6 --no-animation", 80, 24);
    window.wait_for("Start").send("\r16384\r\ry").wait_for("It's a draw...");
    window.send("y").wait_for("Great! Let's begin!").wait_for("Draws 1");
}

#[test]
fn plain_and_a_dumb_terminal_get_line_mode() {
    let mut dumb = command(GAME, "");
    dumb.env("TERM", "dumb");
    for command in [command(GAME, "--plain"), dumb] {
        let mut window = Window::run(command, 100, 24);
        window.wait_for("What is your selection?").send("1\n").wait_for("include a trap");
        assert_eq!(window.send("\x04").wait_for("Goodbye!").status().exit_status(), Some(0));
        assert!(window.text().contains("selection? 1\nWould"), "the answer shows only once");
        assert!(!window.raw.contains(&0x1b));
    }
}
