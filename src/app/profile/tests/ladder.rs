//! Tests how each game against the computer player Rival changes the player's level.

use super::game;
use crate::app::profile::{Change, Ladder, Saved, Variant};
use crate::game::board::Rules;

/// Plays `games` starting at `level`, and describes the resulting ladder. Each game is `W`, `D` or
/// `L`, in lower case if it was aided. A number after the letter gives Rival's level, which is
/// otherwise the current level, and a final `!` means that the level was fixed.
fn after(level: u8, games: &str) -> String {
    let variant = Variant { rules: Rules::default(), trap: false };
    let mut saved = Saved::default();
    let level = level.to_string().parse().unwrap();
    saved.ladders.insert(variant, Ladder { level, ..Ladder::default() });
    for word in games.split(' ') {
        let (result, rest) = word.split_at(1);
        let moves = match result {
            "W" | "w" => "1 4 2 5 3",
            "D" | "d" => "1 5 2 3 7 4 6 8 9",
            _ => "1 4 2 5 9 6",
        };
        let counted_as = if "WDL".contains(result) { "unaided" } else { "aided" };
        let level = rest.trim_end_matches('!').parse().unwrap_or(saved.ladder(variant).level);
        let fixed = if rest.ends_with('!') { "level=fixed" } else { "" };
        let now = Some(game(&format!("human rival:{level} x {counted_as} {fixed} {moves}")));
        saved.apply(&Change::Game { was: None, now });
    }
    assert_eq!(saved.ladder(Variant { trap: true, ..variant }), Ladder::default());
    let Ladder { level, is_held, is_beaten, .. } = saved.ladder(variant);
    format!(
        "{level}{}{}",
        if is_held { " held" } else { "" },
        if is_beaten { " beaten" } else { "" }
    )
}

#[test]
fn each_ruling_on_the_ladder_holds() {
    for (level, games, expected) in [
        (5, "W", "6"),
        (5, "w", "5"),
        (5, "L l", "3"),
        (1, "L", "1"),
        // Three unaided draws in a row raise the level.
        (5, "D D", "5"),
        (5, "D D D", "6"),
        (5, "D D D D D", "6"),
        (5, "D D D D D D", "7"),
        (5, "D D d D", "5"),
        (5, "D D w D", "5"),
        (5, "D D W D", "6"),
        (5, "D D L D", "4"),
        // These games were started earlier, against another level.
        (9, "W2", "9"),
        (9, "D2 D2 D2", "9"),
        (9, "L2", "8"),
        (2, "L9", "2"),
        (2, "W9", "3"),
        (2, "D D9 D", "3"),
        (2, "D D L9 D", "2"),
        (5, "D D W2 D", "6"),
        // Games at a fixed level do not change the player's level.
        (5, "W9! L2! L5!", "5"),
        (5, "D D L9! D", "6"),
        // In these games the player reaches the highest level, draws against it or beats it.
        (9, "W", "10"),
        (9, "D D D D D", "10"),
        (9, "D D10 D10", "10"),
        (10, "W", "10 beaten"),
        (10, "w D D d D", "10"),
        (10, "D D D", "10 held"),
        (10, "D D W D", "10 beaten"),
        (10, "D D L2 W D", "10"),
        (10, "D D D W L L", "8 held beaten"),
        (10, "D D D D D D", "10 held"),
        (5, "W10!", "5 beaten"),
        (5, "D10! D10! D10!", "5 held"),
    ] {
        assert_eq!(after(level, games), expected, "{games} from level {level}");
    }
}
