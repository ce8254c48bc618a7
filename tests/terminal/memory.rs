//! Tests what is remembered from one launch to the next.

use std::fs;
use std::process::Command;

use rustix::process::Signal;

use crate::TWO_PEOPLE;
use crate::home::Home;
use crate::window::{GAME, Window, command};

const ADJACENT: &str = "--opponent adjacent --no-trap --no-animation";

#[test]
fn nothing_is_written_until_there_is_something_to_keep_or_when_it_is_not_wanted() {
    let home = Home::new();
    home.play("", &[("Start", "\r"), ("Great", "")]);
    for flag in ["--seed 1", "--no-save"] {
        home.play(flag, &[("Start", "1\r14253"), ("wins!", "")]);
    }
    assert!(
        home.printed("stats").starts_with("No game")
            && home.printed("review").contains("no finished game")
    );
    assert!(home.printed("--player random --opponent random --trap").contains("play again"));
    assert_eq!(fs::read_dir(home.0.path()).unwrap().count(), 0);

    let home = Home::with_version_1();
    home.play("--seed 1", &[("[2 Adjacent]", "")]);
    assert!(home.printed("--resume").contains("no unfinished game"));
}

#[test]
fn the_menu_opens_as_it_was_left_and_flags_win() {
    let home = Home::new();
    home.play("", &[("Start", "61j5")]);
    home.play("", &[("[6 Rival]", ""), ("[1 Yes]", ""), ("[5×5]", "")]);
    home.play("--size 4", &[("[6 Rival]", ""), ("[4×4]", "")]);
    home.play("--keypad", &[("[3×3]", "")]);
    home.play("--opponent random --no-trap", &[("Tic-Tac-Toe", "")]);
    home.play("", &[("[6 Rival]", "\r"), ("A trap has been hidden on the board. Get 4", "")]);
}

#[test]
fn results_are_counted_with_aided_games_apart_and_practice_not_at_all() {
    let home = Home::new();
    let won = [("Great", "147"), ("X wins!", "y")];
    home.play(
        ADJACENT,
        &[
            won[0],
            won[1],
            won[0],
            ("X wins!", "r"),
            ("Move 5 of 5", "mt"),
            ("Practice", "47"),
            ("play again", "y"),
            ("Great", "s147"),
            won[1],
            ("Great", "149"),
            ("O wins!", ""),
        ],
    );
    home.play(
        "--player random --opponent adjacent --no-trap --no-animation",
        &[("play again", "")],
    );
    let stats: serde_json::Value = serde_json::from_str(&home.printed("stats --json")).unwrap();
    let counts = |row: usize| {
        ["wins", "draws", "losses", "streak", "best_streak"]
            .map(|name| stats["results"][row][name].as_u64().unwrap())
    };
    assert_eq!(
        (counts(0), counts(1), &stats["results"][1]["aided"]),
        ([2, 0, 1, 0, 2], [1, 0, 0, 1, 1], &true.into())
    );
    assert!(
        home.printed("stats")
            .contains("adjacent     3x3 3-in-a-row  no         2      0       1       0     2\n")
    );
    home.play("", &[("Won 2, drew 0,", ""), ("lost 1.", ""), ("Aided: 1W 0D 0L", "")]);

    let games = home.printed("stats --games");
    assert_eq!(
        (games.lines().count(), games.lines().last()),
        (4, Some("3x3 3-in-a-row no-trap x-first 1 2 4 5 9 8"))
    );
    assert!(home.printed("review").contains("X in spot 9 was a blunder"));
    assert!(
        home.printed("review").lines().next().unwrap().contains(", against Adjacent, on 3 by 3")
    );
    // Only a saved game names its players, so the first line and the last lines are not compared.
    let verdicts =
        |text: &str| text.split_once('\n').unwrap().1.split("Mistakes:").next().unwrap().to_owned();
    assert_eq!(
        verdicts(&home.printed("review")),
        verdicts(&home.printed(&format!("review {}", games.lines().last().unwrap())))
    );
    assert!(!home.state().contains("unfinished"));
}

#[test]
fn an_unfinished_game_survives_any_ending_and_comes_back_whole() {
    for signal in [Signal::HUP, Signal::INT, Signal::KILL] {
        let home = Home::new();
        let mut window =
            home.open("--player adjacent --opponent human --first o --no-trap --no-animation");
        window.wait_for("Great").send("14").wait_for("moved in spot 5");
        if signal == Signal::KILL {
            window.wait_until("the save", |_| home.state().contains("1 2 4 5"));
        }
        window.signal(signal).status();
        home.play(TWO_PEOPLE, &[("Great", "")]);
        home.play(
            "",
            &[("Continue", "c"), ("This is move 5.", "u"), ("Took back the move in spot 4", "")],
        );
        let mut window = home.open("--resume --plain");
        window
            .wait_for("O | X | 3")
            .send("4\n7\nreview\nno\n")
            .wait_for("X in spot 2 was a blunder")
            .status();
        assert!(
            home.state().contains("no-trap aided wins 1") && !home.state().contains("unfinished")
        );
        home.play("--resume", &[("no unfinished game", "")]);
    }
}

#[test]
fn a_save_is_the_same_wherever_the_trap_is() {
    let saves = std::iter::repeat_with(|| {
        let home = Home::new();
        home.play("--opponent human --trap", &[("Great", "1"), ("O's turn", "")]);
        home.state()
    });
    for save in saves.filter(|save| !save.contains("1t")).take(5) {
        // The id is random but independent of the trap, so it is left out, as is the date.
        let words =
            save.split(' ').filter(|word| !word.starts_with("id=") && !word.starts_with("date="));
        assert_eq!(
            words.collect::<Vec<_>>().join(" "),
            "tictactoe state 3\nunfinished human human x unaided 3x3 3-in-a-row trap x-first 1\n"
        );
    }
}

#[test]
fn version_1_opens() {
    let home = Home::with_version_1();
    home.play(
        "",
        &[
            ("Won 4, drew 2,", ""),
            ("lost 5.", ""),
            ("[Alternate]", "c"),
            ("trap was sprung in spot 7", ""),
            ("Rival (O)", ""),
        ],
    );
    assert!(home.printed("review").contains("O in spot 2 was a blunder"));
}

#[test]
fn a_long_record_is_whole_in_the_smallest_window() {
    let home = Home::with_version_1();
    let state = "tictactoe state 1\nopponent rival\ntrap no\n\
        results rival 3x3 3-in-a-row no-trap unaided wins 1300 draws 2900 losses 1400 streak 11 best 12\n";
    fs::write(home.file("state.txt"), state).unwrap();
    home.open("")
        .resize(120, 40)
        .wait_for("Won 1300, drew 2900, lost")
        .wait_for("Streak 11, best 12.")
        .resize(40, 12)
        .wait_for("1300W 2900D 1400L. Streak 11, best 12.");
}

#[test]
fn kill_9_at_any_moment_leaves_whole_files() {
    let home = Home::new();
    let mut wins = 0;
    for games in 0..25 {
        let mut window = home.open(&format!("{ADJACENT} --plain"));
        window.wait_for("Great").send("1\n4\n7\ny\n".repeat(200));
        // The game keeps running while its output is read, so the signal lands at a different step
        // each time.
        window.wait_until("enough games", |window| {
            String::from_utf8_lossy(&window.raw).matches("X wins!").count() >= games
        });
        window.wait_until("a save", |_| home.state().contains("results"));
        window.signal(Signal::KILL).status();
        let stats: serde_json::Value = serde_json::from_str(&home.printed("stats --json")).unwrap();
        let counted = stats["results"][0]["wins"].as_u64().unwrap_or(0);
        assert!(counted >= wins && !home.file("state.txt.damaged-1").exists());
        assert_eq!(stats["games"].as_array().unwrap().len() as u64, counted);
        wins = counted;
    }
    assert!(wins > 0);
}

#[test]
fn without_a_home_or_room_the_game_plays_and_says_why_once() {
    let mut homeless = command(GAME, &format!("{ADJACENT} --plain"));
    homeless.env("HOME", "");
    let mut full = command("/bin/sh", "-c");
    full.args([&format!("ulimit -f 0; exec \"$0\" {ADJACENT} --plain"), GAME]);
    for (command, cause) in
        [(homeless, "Cannot save: there is no home folder."), (full, "Cannot save: File too large")]
    {
        let mut window = Window::run(command, 200, 60);
        window.wait_for("Great").send("1\n4\n7\n").wait_for("X wins!").wait_for(cause);
        assert_eq!(window.text().matches("Cannot save").count(), 1);
    }
}

#[test]
fn each_failure_to_save_is_told_and_the_save_is_made_without_a_key_once_it_can_be() {
    for (mode, enter) in [("", ""), ("--plain", "\n")] {
        let home = Home::new();
        let mut window = home.open(&format!("{ADJACENT} {mode}"));
        let told = |window: &Window| match mode {
            "" => window.text().matches("Cannot save").count(),
            _ => String::from_utf8_lossy(&window.raw).matches("Cannot save").count(),
        };
        for wins in 1..=2 {
            let _ = fs::remove_file(home.file("lock"));
            fs::create_dir_all(home.file("lock")).unwrap();
            let times = if mode.is_empty() { 1 } else { wins };
            window.wait_for("Great").send(format!("1{enter}"));
            window.wait_until("the failure", |window| told(window) == times);
            window
                .send(format!("4{enter}7{enter}"))
                .wait_for("play again")
                .wait_for("Is a directory");
            assert_eq!(told(&window), times);
            fs::remove_dir(home.file("lock")).unwrap();
            let is_archived = || !home.state().contains("\nfinished");
            let record = format!("unaided wins {wins}");
            window.wait_until("the save", |_| home.state().contains(&record) && is_archived());
            window.wait_until("no warning", |window| !mode.is_empty() || told(window) == 0);
            window.send(format!("y{enter}"));
        }
    }
}

#[test]
fn a_deletion_that_cannot_reach_the_games_file_is_told() {
    let home = Home::with_version_1();
    fs::create_dir(home.file("games.txt.new")).unwrap();
    let mut window = home.open("");
    window.wait_for("Start").send("g").wait_for("Games: 3").send("\x1b[Bd").wait_for("Delete this");
    window.send("y").wait_for("games.txt cannot be written");
}

#[test]
fn a_game_counts_when_an_older_state_file_is_put_back_under_it() {
    let home = Home::new();
    home.play(ADJACENT, &[("Great", "147"), ("X wins!", "")]);
    let older = home.state();
    let mut window = home.open(ADJACENT);
    window.wait_for("Great").send("1");
    window.wait_until("the save", |_| home.state().contains("x-first 1 2"));
    fs::write(home.file("state.txt"), older).unwrap();
    assert!(!window.send("47").wait_for("X wins!").text().contains("another window"));
    window.send("q").status();
    assert!(home.state().contains("unaided wins 2"));
}

#[test]
fn no_other_game_drops_an_unfinished_one() {
    let home = Home::with_version_1();
    home.play("--opponent rival --first o --no-trap", &[("The computer moved", "")]);
    home.play("--player expert --opponent random --no-trap --no-animation", &[("play again", "")]);
    home.play(ADJACENT, &[("Great", "147"), ("X wins!", "")]);
    home.play("--resume", &[("This is move 5.", "")]);
}

#[test]
fn while_the_lock_is_held_no_move_waits_and_leaving_says_what_was_not_saved() {
    for (mode, keys) in [("", "147"), ("--plain", "1\n4\n7\n")] {
        for is_freed in [false, true] {
            let home = Home::with_version_1();
            let lock = fs::File::create(home.file("lock")).unwrap();
            rustix::fs::flock(&lock, rustix::fs::FlockOperation::LockExclusive).unwrap();
            let mut window = home.open(&format!("{ADJACENT} {mode}"));
            window.wait_for("Great").send(keys).wait_for("X wins!").wait_for("another program");
            if is_freed {
                drop(lock);
                window.wait_until("the save", |_| home.state().contains("unaided wins 2"));
            }
            assert_eq!(window.send("q\n").status().exit_status(), Some(0));
            let text = window.wait_for("Goodbye!").text();
            assert_eq!(text.contains("was not saved: another program"), !is_freed, "{text}");
        }
    }
}

#[test]
fn stats_fails_with_the_cause_if_it_cannot_read() {
    for name in ["state.txt", "games.txt"] {
        let home = Home::new();
        fs::create_dir_all(home.file(name)).unwrap();
        for args in [&["stats"][..], &["stats", "--json"], &["review"]] {
            let output = Command::new(GAME)
                .args(args)
                .env_clear()
                .env("HOME", home.0.path())
                .output()
                .unwrap();
            assert_eq!((output.status.code(), output.stdout.len()), (Some(1), 0));
            assert!(String::from_utf8(output.stderr).unwrap().contains("it is not a plain file"));
        }
    }
}

#[test]
fn a_signal_while_the_lock_is_held_restores_the_terminal_and_says_what_was_not_saved() {
    for signal in [Signal::INT, Signal::TERM] {
        let home = Home::with_version_1();
        let lock = fs::File::create(home.file("lock")).unwrap();
        rustix::fs::flock(&lock, rustix::fs::FlockOperation::LockExclusive).unwrap();
        let mut window = home.open(ADJACENT);
        window.wait_for("Great").send("147").wait_for("X wins!").signal(signal);
        assert_eq!(window.status().terminating_signal(), Some(signal.as_raw()));
        window.assert_restored().wait_for("was not saved");
    }
}

#[test]
fn leaving_says_how_to_come_back_and_line_mode_mentions_a_kept_game() {
    let home = Home::new();
    let mut window = home.open(&format!("{ADJACENT} --size 5"));
    window.wait_for("Great").send("1\r").wait_for("moved").send("q");
    window.wait_for("Your game is kept. To continue it, run: tictactoe --resume\nGoodbye!");
    home.open("--plain").wait_for("You have an unfinished game on 5 by 5, against Adjacent.");
    home.open("--screen-reader --resume")
        .wait_for("You as X against Adjacent as O: 5 by 5, 4 in a row, no trap.");
}
