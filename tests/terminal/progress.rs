//! Tests levels, aid and saved games across launches, and with two windows open.

use crate::home::Home;
use crate::window::Window;

const LEVEL: &str = "level 3x3 3-in-a-row no-trap";

/// Returns the saved line of a game against Rival, in which spot 3 wins and spot 9 loses.
fn winnable(level: u8, id: u8) -> String {
    format!("unfinished human rival:{level} x unaided id={id} 1 4 2 5")
}

/// Returns the saved line of a game against Rival, in which spot 9 draws.
fn drawable(level: u8, id: u8) -> String {
    format!("unfinished human rival:{level} x unaided id={id} 1 5 2 3 7 4 6 8")
}

fn quit(window: &mut Window) {
    assert_eq!(window.send("q").status().exit_status(), Some(0));
}

fn level(home: &Home) -> serde_json::Value {
    let stats: serde_json::Value = serde_json::from_str(&home.printed("stats --json")).unwrap();
    stats["levels"][0].clone()
}

#[test]
fn an_old_game_moves_the_level_only_as_the_rulings_say() {
    for (mine, played, spot, news) in
        [(9, 2, "3", "That was level 2"), (2, 9, "9", "That was level 9")]
    {
        let home = Home::with_state(&format!("{LEVEL} {mine}\n{}", winnable(played, 1)));
        home.play("--resume", &[("Welcome back", spot), (news, "")]);
        assert_eq!(level(&home)["level"], mine);
    }
}

#[test]
fn three_draws_raise_the_level_across_launches_and_hold_the_top_for_good() {
    let games: Vec<_> =
        [10, 10, 10, 9, 9, 9].into_iter().zip(1..).map(|(level, id)| drawable(level, id)).collect();
    let home = Home::with_state(&format!("opponent rival\n{LEVEL} 9\n{}", games.join("\n")));
    for news in [
        "Draw 1 of 3 toward level 10.\nA win, or two more draws in a row, takes you to level 10.",
        "Draw 2 of 3 toward level 10.\nA win, or one more draw, takes you to level 10.",
        "Rival goes up to level 10.\nIt takes a win to beat level 10, and three draws in a row to",
        "Draw 1 of 3 toward holding level 10.",
        "Draw 2 of 3 toward holding level 10.",
        "You held level 10, the highest there is!\nIt takes a win to beat it.",
    ] {
        home.open("--resume --plain")
            .wait_for("Welcome back")
            .send("9\nno\n")
            .wait_for(news)
            .status();
    }
    let expected = serde_json::json!({
        "size": 3, "line": 3, "trap": false, "level": 10, "draws": 0, "held": true, "beaten": false
    });
    assert_eq!(level(&home), expected);
    assert!(home.printed("stats").ends_with("3x3 3-in-a-row  no       10               0  held\n"));
    home.play("", &[("Level 10 held", "g"), ("3×3  level 10  held", "")]);
}

#[test]
fn a_window_that_has_idled_starts_at_the_level_that_another_has_reached() {
    let home = Home::with_state(&format!("opponent rival\n{}", winnable(5, 1)));
    let mut idle = home.open("");
    idle.wait_for("Level 5 of 10");
    home.play("--resume", &[("Welcome back", "3"), ("up to level 6", "")]);
    quit(idle.send("\r").wait_for("Great").wait_for("Level 6 of 10."));
}

#[test]
fn each_window_saves_only_the_rows_of_the_menu_that_it_changed() {
    let home = Home::new();
    let mut idle = home.open("");
    idle.wait_for("Start");
    home.play("", &[("Start", "5"), ("[5 Expert]", "")]);
    quit(idle.send("t").wait_for("[1 Yes]").send("\r").wait_for("Great"));
    home.play("", &[("[5 Expert]", ""), ("[1 Yes]", "")]);
}

#[test]
fn advice_in_another_window_or_a_review_aids_the_game_for_good() {
    let advise = |home: &Home| home.play("--resume", &[("Welcome back", "s"), ("Best: spot", "")]);
    let review = |home: &Home| assert!(home.printed("review").contains("now counts as aided"));
    for aid in [&advise as &dyn Fn(&Home), &review] {
        let home = Home::with_state(&winnable(5, 1));
        let mut window = home.open("--resume");
        window.wait_for("Welcome back");
        aid(&home);
        quit(window.send("3").wait_for("You had help, so your level"));
        assert!(home.state().contains("no-trap aided wins 1") && level(&home)["level"] == 5);
    }
}

#[test]
fn a_request_that_shows_nothing_is_no_aid() {
    let home = Home::new();
    let steps =
        [("Start", "\r"), ("Great", "w"), ("No forced win is proven", "147"), ("X wins!", "")];
    home.play("--no-animation", &steps);
    assert!(home.state().contains("no-trap unaided wins 1"));
}

#[test]
fn resuming_takes_the_latest_game_that_fits_the_flags() {
    let home = Home::with_state(
        "unfinished human human x unaided id=1 5x5 trap 1\n\
         unfinished human human x unaided id=2 5x5 3-in-a-row trap 1 2\n\
         unfinished rival:7 human o unaided id=3 5x5 o-first 1 2 3 4\n\
         unfinished human adjacent x unaided id=4 1 2 4 5",
    );
    let before = home.state();
    for (flags, expected) in [
        ("", "against Adjacent"),
        ("--size 5 --trap", "This is move 3."),
        ("--size 5 --line 4 --trap", "This is move 2."),
        ("--size 5 --no-trap", "Rival 7"),
        ("--opponent rival", "Rival 7"),
        ("--player rival --level 7 --first o", "Rival 7"),
        ("--opponent human", "This is move 3."),
        ("--size 4", "no unfinished game that fits"),
        ("--opponent rival --level 6", "no unfinished game that fits"),
        ("--size 3 --trap", "no unfinished game that fits"),
    ] {
        std::fs::write(home.file("state.txt"), &before).unwrap();
        home.open(&format!("--resume --screen-reader {flags}"))
            .wait_for(expected)
            .send("q\n")
            .status();
    }
}

#[test]
fn a_game_that_was_resumed_and_left_is_the_one_that_resume_continues() {
    let home = Home::with_state(
        "unfinished human human x unaided id=1 1\nunfinished human human x unaided id=2 1 2",
    );
    home.play("", &[("Start", "g"), ("›Move 3", "j"), ("›Move 2", "\r"), ("This is move 2.", "")]);
    home.play("--resume", &[("This is move 2.", "")]);
}

#[test]
fn an_open_games_tab_follows_another_window_and_deletes_only_what_it_showed() {
    let home =
        Home::with_state(&format!("{}\nunfinished human human x unaided id=2 1", winnable(5, 1)));
    let mut window = home.open("");
    window.wait_for("Start").send("g").wait_for("›Move 2").send("d").wait_for("Delete this game");
    home.play("--resume", &[("Welcome back", "2"), ("X's turn", "")]);
    window.send("y").wait_for("so nothing was deleted");
    home.play("--resume --opponent rival", &[("Welcome back", "3"), ("X wins!", "")]);
    quit(window.send("k").wait_for(" Won     3×3").wait_for("Games: 2"));
}

#[test]
fn every_boards_level_can_be_reached_in_the_smallest_window() {
    let boards = (3..=8).map(|size| format!("level {size}x{size} 3-in-a-row trap {size}"));
    let home = Home::with_state(&boards.collect::<Vec<_>>().join("\n"));
    let mut window = home.open("");
    window
        .wait_for("Start")
        .send("g")
        .wait_for("level 8")
        .resize(40, 12)
        .wait_for("2 of 6 boards: m for more");
    quit(window.wait_for("level 4").send("m").wait_for("level 6").send("m").wait_for("level 8"));
}

#[test]
fn a_deleted_game_is_gone_from_the_files_and_the_record_stays() {
    let home = Home::with_version_1();
    let record = home.printed("stats");
    let steps = [
        ("Start", "g"),
        (" X won", "j"),
        ("›X won", "d"),
        ("Delete this game", "y"),
        ("›O won", ""),
    ];
    home.play("", &steps);
    assert_eq!(home.printed("stats --games"), "5x5 4-in-a-row trap o-first 13 1t 12 2 14 3 11\n");
    assert_eq!(home.printed("stats"), record);
    let games = std::fs::read_to_string(home.file("games.txt")).unwrap();
    assert!(!(games + &home.state()).contains("1 2 4 5 7"));
}
