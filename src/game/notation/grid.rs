//! Reads a board as rows of cells.
//!
//! A divider is a line between two rows, and a bar is a separator between two cells. The same
//! characters mean different things in different styles: `---` is a divider or three empty cells,
//! and a space is a separator or an empty cell. So every way to find the rows is tried with every
//! way to split them into cells. The text is accepted only if all the readings that give a square
//! board agree.

use super::signs::{self, CellSign, EmptyAs};
use crate::game::board::{Mark, Rules};

/// The characters that may separate the rows of a board written on one line, likeliest first.
const ROW_ENDS: [char; 5] = ['/', ';', '|', ',', ' '];
/// The characters that may separate the cells of a row. A blank between two separators can stand
/// for an empty cell.
const BARS: [char; 4] = ['|', ',', ';', '\t'];
/// The most lines of text that one row can take: the row, a divider, and padding above and below.
const MOST_LINES_PER_ROW: usize = 4;

type Rows<'a> = Vec<&'a str>;

#[derive(Clone, Copy)]
enum RowStyle {
    /// Every cell is written as a symbol or a number, and the separators between cells are ignored.
    Signs,
    /// The cells are the fields between `bar` characters, which may also stand at both ends.
    Fields { bar: char, has_outer_bars: bool },
    /// Each character is a cell, and a space is an empty cell. There may be a `|` at each end.
    Characters,
    /// The text is not split any further, but read as a single cell. This suits a flat list such as
    /// `x,o,,,x,,,,o`, which has already been split at its commas.
    Whole,
}

/// Reads a board and returns the mark on each cell, row by row. The number of cells is always the
/// square of a valid board size.
pub(super) fn read(text: &str) -> Result<Vec<Option<Mark>>, String> {
    let text = normalised(text);
    // Two bars with nothing between them may be an empty cell, or the end of one row and the start of
    // the next. If other cells are padded with spaces, there is no telling which.
    if text.contains("||") && text.contains("  ") {
        return Err(
            "some cells are padded and others take no room, so they cannot be counted".into()
        );
    }
    let layouts = layouts(&text);
    let readings =
        layouts.iter().flat_map(|rows| row_styles().filter_map(|style| style.apply(rows)));
    let mut boards: Vec<_> = readings.filter_map(|rows| marks(&rows).ok()).collect();
    boards.dedup();
    // On a single line, spaces may be empty cells or row separators. The text is also read with
    // spaces as cells, and is refused if that gives a different board.
    let flat = RowStyle::Characters.apply(&[&text]).and_then(|rows| marks(&rows).ok());
    match &boards[..] {
        [] if has_only_marks_and_spaces(&text) => {
            Err("the spaces do not show which cells are empty, so write those as dots".into())
        }
        [] => Err(cause(layouts.first().map_or(&[], Vec::as_slice))),
        [board] if flat.is_none_or(|flat| flat == *board) => Ok(board.clone()),
        _ => Err("it can be read as more than one board".into()),
    }
}

fn has_only_marks_and_spaces(text: &str) -> bool {
    let rows = text.lines().filter(|line| !may_be_divider(line));
    let mut rows = rows.map(|row| inside(row, '|').unwrap_or(row));
    text.contains(' ') && rows.all(|row| row.chars().all(|c| "xo ".contains(c)))
}

/// Converts the text to lower case, replaces box-drawing characters with ASCII, and turns an array
/// into plain rows. It also restores the line breaks of a grid that has dividers but is on one
/// line.
fn normalised(text: &str) -> String {
    let ascii = |c| match c {
        '│' | '┃' | '║' | '╎' | '┆' => '|',
        '\u{2500}'..='\u{257f}' => '+',
        '\r' => '\n',
        '−' | '–' | '—' => '-',
        '·' => '.',
        _ if c.is_whitespace() && !"\n\t".contains(c) => ' ',
        _ => c,
    };
    let text: String = text.replace("\r\n", "\n").to_lowercase().chars().map(ascii).collect();
    let text = text.trim_matches('\n');
    if let Some(rows) = array_rows(text) {
        rows
    } else if !text.contains('\n') && text.contains('+') {
        let words = text
            .split(' ')
            .map(|word| if word.contains('+') && must_be_divider(word) { "\n" } else { word });
        words.collect::<Vec<_>>().join(" ")
    } else {
        text.into()
    }
}

/// Converts an array, as JSON, Python or NumPy prints it, into rows separated by slashes.
fn array_rows(text: &str) -> Option<String> {
    let parts = text.trim_start().strip_prefix('[')?.split('[');
    let (lists, between): (Vec<_>, String) = parts.filter_map(|part| part.split_once(']')).unzip();
    let is_array = text.matches('[').count() == text.matches(']').count()
        && between.chars().all(|c| c.is_whitespace() || ",]".contains(c));
    let joint = if lists.len() == 1 { "/" } else { "," };
    let rows: Vec<_> = lists.into_iter().map(|list| items(list).join(joint)).collect();
    is_array.then(|| rows.join("/").replace("null", "").replace("none", ""))
}

fn items(list: &str) -> Vec<&str> {
    const QUOTES: [char; 2] = ['"', '\''];
    if list.contains(',') {
        list.split(',').map(|item| item.trim().trim_matches(QUOTES)).collect()
    } else if list.contains(QUOTES) {
        list.split(QUOTES).skip(1).step_by(2).collect()
    } else {
        vec![list]
    }
}

/// Returns every way to split the text into rows, likeliest first.
fn layouts(text: &str) -> Vec<Rows<'_>> {
    if text.contains('\n') {
        return multiline_layouts(
            &text.lines().filter(|line| !line.is_empty()).collect::<Vec<_>>(),
        );
    }
    let mut layouts = Vec::new();
    for end in ROW_ENDS.into_iter().filter(|&end| text.contains(end)) {
        let inner = inside(text, end).filter(|_| has_border(&[text]));
        let text = inner.unwrap_or(text);
        let rows: Rows = match end {
            ' ' => text.split_whitespace().collect(),
            '/' => text.split(end).collect(),
            // The parts are trimmed, so that the single row `| X | O |   |` is not read as three
            // rows of three characters.
            _ => text.split(end).map(|row| row.trim_matches(' ')).collect(),
        };
        layouts.push(rows.clone());
        // The last row may be followed by a separator too. If so, the first row may also have a
        // separator in front.
        if let [first, inner @ .., last] = &rows[..]
            && last.trim().is_empty()
        {
            layouts.push(rows[..=inner.len()].to_vec());
            layouts.extend(first.trim().is_empty().then(|| inner.to_vec()));
        }
    }
    layouts.extend(layouts.is_empty().then(|| vec![text]));
    layouts
}

/// Returns every way to pick out the rows from among the divider lines and the padding.
fn multiline_layouts<'a>(lines: &[&'a str]) -> Vec<Rows<'a>> {
    let is_row = |line: &&str| !must_be_divider(line) && !line.trim().is_empty();
    let mut layouts = vec![lines.iter().copied().filter(is_row).collect()];
    for period in 1..=MOST_LINES_PER_ROW {
        for offset in 0..period {
            layouts.extend(every_nth(lines, period, offset));
        }
    }
    if let [top, inner @ .., bottom] = lines
        && top == bottom
        && may_be_divider(top)
        && !is_blank_row(top)
    {
        layouts.push(inner.to_vec());
    }
    // A Markdown table has one divider, and above it either the first row or a heading.
    if let [first, divider, rest @ ..] = lines
        && divider.contains('|')
        && divider.contains('-')
        && may_be_divider(divider)
    {
        layouts.push([&[*first], rest].concat());
        layouts.extend((!first.contains(['x', 'o'])).then(|| rest.to_vec()));
    }
    layouts
}

/// Takes every `period`-th line as a row, starting at `offset`. Returns `None` unless the lines
/// skipped between two rows are only padding and at most one divider.
fn every_nth<'a>(lines: &[&'a str], period: usize, offset: usize) -> Option<Rows<'a>> {
    let at = |offset| lines.iter().copied().skip(offset).step_by(period);
    let others = (0..period).filter(|&other| other != offset);
    let is_drawn = |line: &str| !line.trim_matches([' ', '|']).is_empty();
    let dividers = others.clone().filter(|&other| at(other).any(is_drawn)).count();
    // A divider must follow every row, except that padding may take its place under the last row.
    let is_regular = others.clone().all(|other| {
        let drawn: Vec<_> = at(other).map(is_drawn).collect();
        !drawn.contains(&true) || drawn.iter().rev().skip(1).all(|&is_drawn| is_drawn)
    });
    let mut rest = others.flat_map(at);
    // In a grid without dividers, a line of blank cells is a row and not padding.
    let has_no_other_row = dividers == 1 || dividers == 0 && !rest.clone().any(is_blank_row);
    (is_regular && has_no_other_row && rest.all(may_be_divider)).then(|| at(offset).collect())
}

/// Tells whether a line could be a divider between rows, having no mark, dot or number. Such a line
/// may still be a row, as `---` is in some styles.
fn may_be_divider(line: &str) -> bool {
    line.chars().all(|c| "-_=+|:~*".contains(c) || c.is_whitespace())
}

/// Tells whether a line is blank cells separated by `|`, with no `|` in front.
fn is_blank_row(line: &str) -> bool {
    line.starts_with(' ') && line.contains('|') && line.trim_matches([' ', '|']).is_empty()
}

/// Returns the text between the `bar` characters at the two ends of a row, if it has both.
fn inside(row: &str, bar: char) -> Option<&str> {
    row.trim().strip_prefix(bar)?.strip_suffix(bar)
}

/// Tells whether the first and last `|` of each row are the board's frame, as in `| X |`. They are
/// not if a blank cell fits outside them, as in `   | X |   `.
fn has_border(rows: &[&str]) -> bool {
    let margin = rows.iter().filter_map(|row| row.find('|')).max().unwrap_or(0);
    rows.iter().all(|row| inside(row, '|').is_some())
        && rows.iter().flat_map(|row| row.trim().split('|')).any(|field| field.len() > margin + 1)
}

/// Tells whether a line can only be a divider and not a row, such as `---+---+---`.
fn must_be_divider(line: &str) -> bool {
    let has_wide_field = line.contains('|') && (line.contains("--") || line.contains("__"));
    may_be_divider(line) && (line.contains(['+', '=', '~', '*']) || has_wide_field)
}

fn row_styles() -> impl Iterator<Item = RowStyle> {
    let fields = BARS.into_iter().flat_map(|bar| {
        [false, true].map(|has_outer_bars| RowStyle::Fields { bar, has_outer_bars })
    });
    [RowStyle::Signs, RowStyle::Characters, RowStyle::Whole].into_iter().chain(fields)
}

impl RowStyle {
    /// Splits each row into cells, or returns `None` if the rows are not written in this style.
    fn apply(self, rows: &[&str]) -> Option<Vec<Vec<CellSign>>> {
        if matches!(self, RowStyle::Fields { bar: '|', has_outer_bars: false }) && has_border(rows)
        {
            return None;
        }
        // If only some of the lines have a `|`, the others are dividers that were mistaken for
        // rows.
        if rows.windows(2).any(|pair| pair[0].contains('|') != pair[1].contains('|')) {
            return None;
        }
        let mut spot = 1;
        let mut split = |row| {
            let cells = self.cells(row, spot)?;
            spot += cells.len();
            Some(cells)
        };
        rows.iter().map(|row| split(row)).collect()
    }

    /// Splits one row into cells. `spot` is the number of the row's first cell.
    fn cells(self, row: &str, spot: usize) -> Option<Vec<CellSign>> {
        let fields: Vec<_> = match self {
            RowStyle::Signs => {
                // A row with a blank field is refused, since skipping the field would shift every
                // later cell.
                let fields: Vec<_> = row.split(BARS).collect();
                let mut inner = fields.iter().skip(1).take(fields.len().saturating_sub(2));
                let words = row.split(|c| BARS.contains(&c) || c == ' ');
                return inner
                    .all(|field| !field.trim().is_empty())
                    .then(|| signs::in_words(words, spot));
            }
            RowStyle::Characters => {
                let row = inside(row, '|').unwrap_or(row);
                row.char_indices().map(|(start, c)| &row[start..start + c.len_utf8()]).collect()
            }
            RowStyle::Whole => vec![row],
            RowStyle::Fields { bar, .. } if !row.contains(bar) => return None,
            RowStyle::Fields { bar, has_outer_bars: false } => row.split(bar).collect(),
            RowStyle::Fields { bar, .. } => inside(row, bar)?.split(bar).collect(),
        };
        let is_barred = matches!(self, RowStyle::Fields { bar: '|', .. });
        let fields =
            fields.into_iter().map(|it| if is_barred { without_underline(it) } else { it });
        Some(fields.zip(spot..).map(|(field, spot)| signs::of_field(field, spot)).collect())
    }
}

/// Strips the underscores from a field such as `_X_`. Some grids underline a row in place of
/// drawing a divider, as in `_X_|___`.
fn without_underline(field: &str) -> &str {
    if field.len() == 3 && inside(field, '_').is_some() { field.trim_matches('_') } else { field }
}

/// Converts rows of cells into marks, or says why they are not a board. The rows must form a
/// square, or be one flat list of all the cells.
fn marks(rows: &[Vec<CellSign>]) -> Result<Vec<Option<Mark>>, String> {
    let signs = rows.concat();
    let marks =
        signs.iter().zip(1..).map(|(sign, cell)| sign.mark(cell)).collect::<Result<_, _>>()?;
    let ways: Vec<_> = signs.iter().filter_map(CellSign::empty_as).collect();
    let first = rows.first().map_or(0, Vec::len);
    let is_list = rows.len() == 1 || rows.iter().all(|row| row.len() == 1);
    if ways.contains(&EmptyAs::Number) && ways.iter().any(|&way| way != EmptyAs::Number) {
        Err(signs::MIXED_NUMBERS.into())
    } else if let Some((row, number)) = rows.iter().zip(1..).find(|(row, _)| row.len() != first) {
        Err(format!(
            "the rows differ in length: row 1 has {} and row {number} has {}",
            counted(first),
            row.len()
        ))
    } else if ways.iter().any(|&way| way != ways[0]) {
        Err("some empty cells are blank and others have a sign".into())
    } else if !is_list && rows.len() != first {
        Err(format!("{} rows of {} are not a square", rows.len(), counted(first)))
    } else if !Rules::SIZES.into_iter().any(|size| usize::from(size * size) == signs.len()) {
        Err(format!("no board from 3x3 to 8x8 has {}", counted(signs.len())))
    } else {
        Ok(marks)
    }
}

fn counted(cells: usize) -> String {
    format!("{cells} cell{}", if cells == 1 { "" } else { "s" })
}

/// Returns an error message that says what is wrong with the likeliest reading of `rows`.
fn cause(rows: &[&str]) -> String {
    let bar = BARS.into_iter().find(|&bar| rows.iter().all(|row| row.contains(bar)));
    let fields = bar.into_iter().flat_map(|bar| {
        [true, false].map(|has_outer_bars| RowStyle::Fields { bar, has_outer_bars })
    });
    let is_list = rows.len() > usize::from(*Rules::SIZES.end());
    let mut likeliest =
        is_list.then_some(RowStyle::Whole).into_iter().chain(fields).chain([RowStyle::Signs]);
    let cause = likeliest.find_map(|style| marks(&style.apply(rows)?).err());
    cause.unwrap_or("its rows are not all parted in the same way".into())
}

/// The role that one line of text can have in a board that is printed on several lines.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum GridLine {
    /// The line has no cells, only words that describe the game, such as `trap` or `5x5`.
    Words,
    /// The line is a divider, padding or a row of blank cells.
    Unmarked,
    /// The line is a row with at least one cell that is not blank.
    Row,
}

impl GridLine {
    /// Classifies a line, or returns `None` if the line cannot be part of a grid.
    pub(crate) fn of(line: &str) -> Option<GridLine> {
        let cells = super::header::without_words(line);
        let text = normalised(cells).replace('\n', "+");
        let parted = text.split(|c| BARS.contains(&c) || c == ' ' || c == '/');
        let words: Vec<_> = parted.filter(|word| !word.is_empty()).collect();
        let width = |word: &&str| {
            if word.parse::<u8>().is_ok() && word.len() <= 2 { 1 } else { word.len() }
        };
        let is_short = words.iter().map(width).sum::<usize>() <= (*Rules::SIZES.end()).into()
            && text.matches(',').count() < (*Rules::SIZES.end()).into();
        if cells.is_empty() {
            (!line.is_empty()).then_some(GridLine::Words)
        } else if may_be_divider(&text) || words.is_empty() && is_short {
            Some(GridLine::Unmarked)
        } else if !is_short
            || cells.contains('/')
            || !words.iter().all(|word| signs::is_made_of_signs(word))
        {
            None
        } else {
            Some(GridLine::Row)
        }
    }
}
