//! Reads a board as rows of cells.
//!
//! The same signs mean different things in different styles: `---` is a rule or three empty cells,
//! and a space parts two cells or is one. So each way to find the rows is tried with each way to
//! split them, and the text is read only if all that give a square give the same one.

use super::signs::{self, Blank, Sign};
use crate::board::{Mark, Rules};

/// What may part the rows of a board that is on one line, from the likeliest.
const ROW_ENDS: [char; 5] = ['/', ';', '|', ',', ' '];
/// What may stand between the cells of a row, so that a cell can be blank.
const BARS: [char; 4] = ['|', ',', ';', '\t'];
/// A row, a rule, and a line of padding on each side of the row.
const MOST_LINES_PER_ROW: usize = 4;

type Rows<'a> = Vec<&'a str>;

#[derive(Clone, Copy)]
enum Split {
    /// Each cell has a sign, and whatever stands between them is left out.
    Signs,
    /// The cells are the fields between bars, and there may be a bar at each end too.
    Fields { bar: char, has_outer_bars: bool },
    /// Each character is a cell, and a space is an empty one. There may be a bar at each end.
    Characters,
    /// The row is one cell.
    Whole,
}

/// The mark on each cell, row by row. Their number is the square of a board's size.
pub(super) fn read(text: &str) -> Result<Vec<Option<Mark>>, String> {
    let text = normalised(text);
    if text.contains("||") && text.contains("  ") {
        return Err(
            "some cells are padded and others take no room, so they cannot be counted".into()
        );
    }
    let layouts = layouts(&text);
    let readings = layouts.iter().flat_map(|rows| splits().filter_map(|split| split.apply(rows)));
    let mut boards: Vec<_> = readings.filter_map(|rows| marks(&rows).ok()).collect();
    boards.dedup();
    match (boards.pop(), boards.is_empty()) {
        (Some(board), true) => Ok(board),
        (Some(_), false) => Err("it can be read as more than one board".into()),
        (None, _) => Err(cause(layouts.first().map_or(&[], Vec::as_slice))),
    }
}

/// In lower case, with ASCII for box drawing, and with a line for each row of a JSON array or of a
/// ruled grid that has lost its line breaks.
fn normalised(text: &str) -> String {
    let ascii = |c| match c {
        '│' | '┃' | '║' | '╎' | '┆' => '|',
        '\u{2500}'..='\u{257f}' => '+',
        '\r' => '\n',
        '−' => '-',
        '·' => '.',
        _ if c.is_whitespace() && !"\n\t".contains(c) => ' ',
        _ => c,
    };
    let text: String = text.replace("\r\n", "\n").to_lowercase().chars().map(ascii).collect();
    let text = text.trim_matches('\n');
    if text.trim_start().starts_with('[') && text.contains(',') {
        let packed: String =
            text.chars().filter(|&c| !c.is_whitespace() && !"\"'".contains(c)).collect();
        packed.replace("],[", "\n").replace(['[', ']'], "").replace("null", "")
    } else if !text.contains('\n') && text.contains('+') {
        let words = text
            .split(' ')
            .map(|word| if word.contains('+') && is_rule(word) { "\n" } else { word });
        words.collect::<Vec<_>>().join(" ")
    } else {
        text.into()
    }
}

/// Each way to find the rows, from the likeliest.
fn layouts(text: &str) -> Vec<Rows<'_>> {
    if text.contains('\n') {
        return without_rules(&text.lines().filter(|line| !line.is_empty()).collect::<Vec<_>>());
    }
    let mut layouts = Vec::new();
    for end in ROW_ENDS.into_iter().filter(|&end| text.contains(end)) {
        let inner = inside(text, end).filter(|_| has_border(&[text]));
        let text = inner.unwrap_or(text);
        let rows: Rows = match end {
            ' ' => text.split_whitespace().collect(),
            '/' => text.split(end).collect(),
            // Spaces round a bar are padding, or one row of a grid would be a whole board.
            _ => text.split(end).map(|row| row.trim_matches(' ')).collect(),
        };
        layouts.push(rows.clone());
        // The last row may end as the others do, and then the first may also start that way.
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

/// Each way to tell the rows from the rules and the padding between them.
fn without_rules<'a>(lines: &[&'a str]) -> Vec<Rows<'a>> {
    let is_row = |line: &&str| !is_rule(line) && !line.trim().is_empty();
    let mut layouts = vec![lines.iter().copied().filter(is_row).collect()];
    for period in 1..=MOST_LINES_PER_ROW {
        for offset in 0..period {
            layouts.extend(every_nth(lines, period, offset));
        }
    }
    if let [top, inner @ .., bottom] = lines
        && top == bottom
        && may_be_rule(top)
        && !is_blank_row(top)
    {
        layouts.push(inner.to_vec());
    }
    // A Markdown table has one rule, and above it either the first row or a heading.
    if let [first, rule, rest @ ..] = lines
        && rule.contains('|')
        && rule.contains('-')
        && may_be_rule(rule)
    {
        layouts.push([&[*first], rest].concat());
        layouts.extend((!first.contains(['x', 'o'])).then(|| rest.to_vec()));
    }
    layouts
}

/// One line in each `period`, if the others can be one rule and some padding.
fn every_nth<'a>(lines: &[&'a str], period: usize, offset: usize) -> Option<Rows<'a>> {
    let at = |offset| lines.iter().copied().skip(offset).step_by(period);
    let others = (0..period).filter(|&other| other != offset);
    let is_drawn = |line: &str| !line.trim_matches([' ', '|']).is_empty();
    let rules = others.clone().filter(|&other| at(other).any(is_drawn)).count();
    let mut rest = others.flat_map(at);
    // With no rule beside it, a line of blank cells is a row and not padding.
    let fits = rules == 1 || rules == 0 && !rest.clone().any(is_blank_row);
    (fits && rest.all(may_be_rule)).then(|| at(offset).collect())
}

/// Whether a line has nothing that only a row could have.
fn may_be_rule(line: &str) -> bool {
    line.chars().all(|c| "-_=+|:".contains(c) || c.is_whitespace())
}

/// Whether a line is blank cells with bars between them, and no bar in front.
fn is_blank_row(line: &str) -> bool {
    line.starts_with(' ') && line.contains('|') && line.trim_matches([' ', '|']).is_empty()
}

/// What stands between the bars at the ends of a row.
fn inside(row: &str, bar: char) -> Option<&str> {
    row.trim().strip_prefix(bar)?.strip_suffix(bar)
}

/// Whether the rows have a bar at each end, with too little room outside it for a blank cell.
fn has_border(rows: &[&str]) -> bool {
    let margin = rows.iter().filter_map(|row| row.find('|')).max().unwrap_or(0);
    rows.iter().all(|row| inside(row, '|').is_some())
        && rows.iter().flat_map(|row| row.trim().split('|')).any(|field| field.len() > margin + 1)
}

/// Whether a line cannot be a row.
fn is_rule(line: &str) -> bool {
    let has_wide_field = line.contains('|') && (line.contains("--") || line.contains("__"));
    may_be_rule(line) && (line.contains(['+', '=']) || has_wide_field)
}

fn splits() -> impl Iterator<Item = Split> {
    let fields = BARS
        .into_iter()
        .flat_map(|bar| [false, true].map(|has_outer_bars| Split::Fields { bar, has_outer_bars }));
    [Split::Signs, Split::Characters, Split::Whole].into_iter().chain(fields)
}

impl Split {
    /// `None` if the rows are not of this style.
    fn apply(self, rows: &[&str]) -> Option<Vec<Vec<Sign>>> {
        if matches!(self, Split::Fields { bar: '|', has_outer_bars: false }) && has_border(rows) {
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

    /// `spot` is the number of the row's first cell.
    fn cells(self, row: &str, spot: usize) -> Option<Vec<Sign>> {
        let fields: Vec<_> = match self {
            Split::Signs => {
                // Leaving a blank field out would move every cell after it.
                let fields: Vec<_> = row.split(BARS).collect();
                let mut inner = fields.iter().skip(1).take(fields.len().saturating_sub(2));
                let words = row.split(|c| BARS.contains(&c) || c == ' ');
                return inner
                    .all(|field| !field.trim().is_empty())
                    .then(|| signs::in_words(words, spot));
            }
            Split::Characters => inside(row, '|').unwrap_or(row).matches(|_| true).collect(),
            Split::Whole => vec![row],
            Split::Fields { bar, .. } if !row.contains(bar) => return None,
            Split::Fields { bar, has_outer_bars: false } => row.split(bar).collect(),
            Split::Fields { bar, .. } => inside(row, bar)?.split(bar).collect(),
        };
        Some(
            fields
                .into_iter()
                .zip(spot..)
                .map(|(field, spot)| signs::of_field(field, spot))
                .collect(),
        )
    }
}

/// The cells of a square of rows, or of one list of them.
fn marks(rows: &[Vec<Sign>]) -> Result<Vec<Option<Mark>>, String> {
    let signs = rows.concat();
    let marks =
        signs.iter().zip(1..).map(|(sign, cell)| sign.mark(cell)).collect::<Result<_, _>>()?;
    let blanks: Vec<Blank> = signs.iter().filter_map(Sign::blank).collect();
    let first = rows.first().map_or(0, Vec::len);
    let is_list = rows.len() == 1 || rows.iter().all(|row| row.len() == 1);
    if blanks.contains(&Blank::Number) && blanks.iter().any(|&blank| blank != Blank::Number) {
        Err(signs::MIXED_NUMBERS.into())
    } else if let Some((row, number)) = rows.iter().zip(1..).find(|(row, _)| row.len() != first) {
        Err(format!(
            "the rows differ in length: row 1 has {} and row {number} has {}",
            counted(first),
            row.len()
        ))
    } else if blanks.iter().any(|&blank| blank != blanks[0]) {
        Err("some empty cells are blank and others have a sign".into())
    } else if !is_list && rows.len() != first {
        Err(format!("{} rows of {} are not a square", rows.len(), counted(first)))
    } else if !Rules::SIZES.into_iter().any(|size| usize::from(size * size) == signs.len()) {
        Err(format!("{} do not make a board from 3x3 to 8x8", counted(signs.len())))
    } else {
        Ok(marks)
    }
}

fn counted(cells: usize) -> String {
    format!("{cells} cell{}", if cells == 1 { "" } else { "s" })
}

/// What is wrong with the likeliest reading.
fn cause(rows: &[&str]) -> String {
    let bar = BARS.into_iter().find(|&bar| rows.iter().all(|row| row.contains(bar)));
    let fields = bar
        .into_iter()
        .flat_map(|bar| [true, false].map(|has_outer_bars| Split::Fields { bar, has_outer_bars }));
    let is_list = rows.len() > usize::from(*Rules::SIZES.end());
    let mut likeliest =
        is_list.then_some(Split::Whole).into_iter().chain(fields).chain([Split::Signs]);
    let cause = likeliest.find_map(|split| marks(&split.apply(rows)?).err());
    cause.unwrap_or("its rows are not all parted in the same way".into())
}

/// Whether a line could be part of a board that is printed on several: a row, a rule or padding.
#[cfg(feature = "program")]
pub(crate) fn may_be_part_of_grid(line: &str) -> bool {
    let line = normalised(line).replace('\n', "+");
    let words = line.split(|c| BARS.contains(&c) || c == ' ').filter(|word| !word.is_empty());
    let cells = words
        .clone()
        .map(|word| if word.parse::<u8>().is_ok() && word.len() <= 2 { 1 } else { word.len() });
    let is_short = cells.sum::<usize>() <= (*Rules::SIZES.end()).into();
    may_be_rule(&line) || is_short && words.clone().all(signs::is_made_of_signs)
}

#[cfg(feature = "program")]
pub(crate) fn is_rule_or_padding(line: &str) -> bool {
    may_be_rule(&normalised(line))
}
