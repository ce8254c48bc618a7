//! Tests that random positions are read back after being printed in many styles.

use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use tictactoe::{Game, Mark, Position, Rules};

/// A style of printing a board. `rule` is the ruled line between rows, given as the piece under
/// each cell and the joint between pieces.
#[derive(Clone, Copy, Debug)]
struct Style {
    /// The text of an empty cell, or `None` to show the cell's number.
    empty: Option<&'static str>,
    between_cells: &'static str,
    edges: [&'static str; 2],
    between_rows: &'static str,
    rule: Option<[&'static str; 2]>,
    ruling: Ruling,
    cuts_trailing_spaces: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Ruling {
    Between,
    Around,
    Markdown,
    Padded,
}

const PLAIN: Style = Style {
    empty: Some("."),
    between_cells: "",
    edges: ["", ""],
    between_rows: "\n",
    rule: None,
    ruling: Ruling::Between,
    cuts_trailing_spaces: false,
};
const GRID: Style = Style {
    empty: Some(" "),
    between_cells: " | ",
    edges: [" ", " "],
    rule: Some(["---", "+"]),
    ..PLAIN
};

/// The styles that the parser must accept.
const COMMON: [Style; 17] = [
    PLAIN,
    Style { between_rows: "/", ..PLAIN },
    Style { between_rows: "", ..PLAIN },
    Style { between_cells: " ", empty: Some("-"), ..PLAIN },
    Style { between_rows: "/", empty: Some(" "), ..PLAIN },
    Style { between_cells: ",", between_rows: ",", empty: Some(""), ..PLAIN },
    Style { between_cells: "\t", empty: Some(""), ..PLAIN },
    GRID,
    Style { empty: None, ..GRID },
    Style { rule: None, cuts_trailing_spaces: true, ..GRID },
    Style { rule: Some(["---", "-"]), between_rows: "\r\n", cuts_trailing_spaces: true, ..GRID },
    Style { rule: Some(["===", "="]), edges: ["| ", " |"], ruling: Ruling::Around, ..GRID },
    Style { rule: Some(["___", "|"]), ruling: Ruling::Padded, ..GRID },
    Style { rule: Some([":-:", "|"]), edges: ["| ", " |"], ruling: Ruling::Markdown, ..GRID },
    Style { rule: Some(["-", "+"]), between_cells: "|", edges: ["", ""], ..GRID },
    Style {
        rule: Some(["───", "┼"]), between_cells: " │ ", cuts_trailing_spaces: true, ..GRID
    },
    Style {
        rule: Some(["═══", "╬"]),
        between_cells: " ║ ",
        edges: ["║ ", " ║"],
        ruling: Ruling::Around,
        ..GRID
    },
];

fn any_style() -> impl Strategy<Value = Style> {
    use prop::sample::select;
    let empty = select(vec![
        None,
        Some("."),
        Some("-"),
        Some("_"),
        Some(" "),
        Some(""),
        Some("b"),
        Some("0"),
    ]);
    let between_cells = select(vec!["", " ", "  ", "|", " | ", ",", ", ", "\t", "│", ";", "/"]);
    let edges = select(vec![["", ""], [" ", " "], ["|", "|"], ["| ", " |"], ["[", "]"], ["", ","]]);
    let between_rows = select(vec!["\n", "\r\n", "\n\n", "/", " / ", " ", ",", "|", ";", ""]);
    let rule = prop::option::of(select(vec![
        ["-", ""],
        ["-", "-"],
        ["-", "|"],
        ["-", " "],
        ["---", "+"],
        ["_", "_"],
        ["──", "┼"],
    ]));
    let ruling = select(vec![Ruling::Between, Ruling::Around, Ruling::Markdown, Ruling::Padded]);
    (empty, between_cells, edges, between_rows, rule, ruling, any::<bool>())
        .prop_map(
            |(empty, between_cells, edges, between_rows, rule, ruling, cuts_trailing_spaces)| {
                let rule = rule.filter(|_| between_rows.contains('\n'));
                Style {
                    empty,
                    between_cells,
                    edges,
                    between_rows,
                    rule,
                    ruling,
                    cuts_trailing_spaces,
                }
            },
        )
        // Without a bar between them, cells that take no room or are cut off cannot be counted.
        .prop_filter("the text has to show every cell", |style| {
            let has_bar = !style.between_cells.trim_matches(' ').is_empty();
            let is_blank = style.empty.is_some_and(|empty| empty.trim().is_empty());
            let is_seen = style.between_cells.is_empty()
                && style.empty == Some(" ")
                && !style.cuts_trailing_spaces;
            let keeps_tabs = style.between_cells != "\t" || !style.cuts_trailing_spaces;
            !is_blank
                || (has_bar && keeps_tabs || is_seen) && !["", " "].contains(&style.between_rows)
        })
}

fn printed(position: &Position, style: Style) -> String {
    let size = position.rules().size();
    let cell = |spot| match position.mark_at(position.rules().cell(spot).unwrap()) {
        Some(mark) => mark.to_string(),
        None => style.empty.map_or(spot.to_string(), String::from),
    };
    let line = |cells: Vec<String>| {
        [style.edges[0], &cells.join(style.between_cells), style.edges[1]].concat()
    };
    let rule = style.rule.map(|[dash, joint]| vec![dash; size.into()].join(joint));
    let mut lines = Vec::new();
    for row in 0..size {
        let is_ruled = match style.ruling {
            Ruling::Around => true,
            Ruling::Markdown => row == 1,
            Ruling::Between | Ruling::Padded => row > 0,
        };
        lines.extend(rule.clone().filter(|_| is_ruled));
        if style.ruling == Ruling::Padded && rule.is_some() {
            lines.push(line(vec![" ".into(); size.into()]));
        }
        lines.push(line((1..=size).map(|column| cell(row * size + column)).collect()));
    }
    lines.extend(rule.filter(|_| style.ruling == Ruling::Around));
    let cut = |line: &String| {
        if style.cuts_trailing_spaces { line.trim_end().into() } else { line.clone() }
    };
    lines.iter().map(cut).collect::<Vec<_>>().join(style.between_rows)
}

fn any_position() -> impl Strategy<Value = Position> {
    let size = prop_oneof![3 => Just(3_u8), 2 => 4..=5_u8, 1 => 6..=8_u8];
    (size, prop::collection::vec(any::<usize>(), 64), 0.0..1.0).prop_map(|(size, picks, share)| {
        let mut game = Game::new(Rules::of_size(size).unwrap(), Mark::X);
        for pick in picks.into_iter().take((share * f64::from(size * size + 1)) as usize) {
            if let Some(&cell) = game.position().legal_moves().iter().cycle().nth(pick % 64) {
                game.play(cell).unwrap();
            }
        }
        *game.position()
    })
}

/// Returns a position's text without the last move, which a board does not show.
fn board(position: &Position) -> String {
    position.to_string().split(" last=").next().unwrap().into()
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 6000, max_local_rejects: 100_000, max_global_rejects: 100_000, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default() })]

    #[test]
    fn a_board_in_a_common_style_is_read(position in any_position(), style in prop::sample::select(&COMMON[..])) {
        let text = printed(&position, style);
        prop_assert_eq!(text.parse().map(|read| board(&read)), Ok(board(&position)), "{:?}", text);
    }

    #[test]
    fn a_board_in_any_style_is_read_as_itself_or_refused(position in any_position(), style in any_style()) {
        let text = printed(&position, style);
        // With no mark on it, a board can also be a list of moves, or no text at all.
        prop_assume!(text.contains('X'));
        if let Ok(read) = text.parse() {
            prop_assert_eq!(board(&read), board(&position), "{:?}", text);
        }
    }
}

#[test]
fn arrays_and_underlined_grids_are_read_and_doubtful_spaces_are_refused() {
    for (text, rows) in [
        (r#"["XO "," X ","  O"]"#, "XO./.X./..O"),
        (r#"["XOX "," XOO","OXX ","   O"]"#, "XOX./.XOO/OXX./...O"),
        ("[['X', 'O', None], [None, 'X', None], [None, None, 'O']]", "XO./.X./..O"),
        ("[['X' 'O' ' ']\n [' ' 'X' ' ']\n [' ' ' ' 'O']]", "XO./.X./..O"),
        ("[X][O][ ]\n[ ][X][ ]\n[ ][ ][O]", "XO./.X./..O"),
        ("_X_|_O_|___\n___|_X_|___\n   |   | O ", "XO./.X./..O"),
    ] {
        assert_eq!(text.parse::<Position>(), rows.parse(), "{text}");
    }
    for (text, cause) in [
        ("XOX XOO OXX     ", "more than one board"),
        ("|O--|\n---\n|X--|\n|---|", "row by row"),
        (" |X| | | \n-----\n |O| | | \n | | | | \n |X| | | \n | | | | ", "row by row"),
        ("X O  \n  X  \n    O", "write those as dots"),
    ] {
        assert!(text.parse::<Position>().unwrap_err().to_string().contains(cause), "{text}");
    }
}
