//! The sentences of a game: its start, its questions, its refusals and its end.

use super::seats;
use super::voice::Voice;
use crate::app::controller::Refusal;
use crate::app::series::{self, GameOrigin, Series, Settings};
use crate::game::board::{Cell, Mark, MoveError, Outcome, Position, Rules, Trap};
use crate::game::referee::UndoError;

pub(crate) const WELCOME: &str = "Welcome to Tic-Tac-Toe!";
pub(crate) const INCLUDE_A_TRAP: &str = "Would you like to include a trap cell in your game?";
pub(crate) const YOUR_MOVE: &str = "What is your move?";
/// [`Voice::yes_or_no`] adds "(yes/no)?" to this question and to [`LEAVE`].
pub(crate) const PLAY_AGAIN: &str = "Would you like to play again";
pub(crate) const LEAVE: &str = "Leave this game";
pub(crate) const NOBODY_CAN_WIN: &str = "Nobody can win now. Press d to fill the board.";
pub(crate) const DRAWISH: &str = "nearly always drawn";
pub(crate) const WINNING_LINE: &str = "A winning line runs across, down or diagonally.";
pub(crate) const FORK: &str = "A fork is a move that threatens to win in two places at once.";
pub(crate) const GOODBYE: &str = "Goodbye!";

pub(crate) fn line(rules: Rules) -> String {
    format!("{} in a row", rules.line())
}

pub(crate) fn goal(rules: Rules) -> String {
    format!("Get {} to win.", line(rules))
}

/// Returns three short paragraphs that explain the goal, the trap and forks.
pub(crate) fn how_to_play(rules: Rules) -> [String; 3] {
    [
        format!("Get {} to win: across, down or diagonally.", line(rules)),
        "A trap is one secret spot that takes no mark and costs a turn, every time. Fill the rest for a draw.".into(),
        FORK.into(),
    ]
}

pub(crate) fn size(rules: Rules) -> String {
    format!("{0}×{0}", rules.size())
}

/// Describes the rules, as in "5 by 5, 4 in a row, a trap".
pub(crate) fn terms(Settings { rules, trap, .. }: Settings) -> String {
    format!("{0} by {0}, {1}, {2} trap", rules.size(), line(rules), if trap { "a" } else { "no" })
}

/// Returns the first lines of a game. Above 3×3 they also give the length of a winning line.
pub(crate) fn greeting(series: &Series, voice: Voice) -> Vec<String> {
    let settings @ Settings { trap, rules, seats, .. } = series.settings();
    let reminder = match series.position().trap() {
        Trap::Absent => String::new(),
        Trap::Hidden => " The trap has been hidden afresh.".into(),
        Trap::Sprung(cell) => format!(" The trap was sprung in spot {}.", voice.spot(cell)),
    };
    let hello = match series.origin() {
        GameOrigin::Practice(moves) => {
            return vec![format!("Practice from move {}. It does not count.{reminder}", moves + 1)];
        }
        GameOrigin::Resumed(moves) => {
            let [x, o] = [Mark::X, Mark::O].map(|mark| seats::side(seats, mark, voice));
            let unseen = voice.is_spoken.then(|| format!("{x} against {o}: {}.", terms(settings)));
            let welcome = format!("Welcome back! This is move {}.{reminder}", moves + 1);
            return [welcome].into_iter().chain(unseen).collect();
        }
        GameOrigin::Start if trap => "Great! A trap has been hidden on the board.",
        GameOrigin::Start => "Great! Let's begin!",
    };
    [hello.into()].into_iter().chain((rules != Rules::default()).then(|| goal(rules))).collect()
}

pub(crate) fn trap_was(cell: Cell, voice: Voice) -> String {
    format!("The trap was in spot {}.", voice.spot(cell))
}

/// Says how the game ended, and tells a screen reader the winning line. Returns no lines while the
/// game goes on.
pub(crate) fn ending(position: &Position, voice: Voice) -> Vec<String> {
    match position.outcome() {
        Some(won @ Outcome::Win(mark)) if voice.is_spoken => {
            let line = voice.list(position.completed_lines(mark));
            vec![outcome(won, voice), format!("The winning line is {line}.")]
        }
        other => other.map(|ended| outcome(ended, voice)).into_iter().collect(),
    }
}

/// Returns the lines of [`ending`], and says where the trap was. If two computers played, it also
/// names the winner.
pub(crate) fn result(series: &Series, voice: Voice) -> Vec<String> {
    let mut lines = ending(series.position(), voice);
    if let Some(Outcome::Win(mark)) = series.position().outcome().filter(|_| series.is_watched()) {
        lines[0] += &format!(" That is {}.", seats::side(series.settings().seats, mark, voice));
    }
    lines.extend(series.revealed_trap().map(|trap| trap_was(trap, voice)));
    lines
}

pub(crate) fn whose_turn(mark: Mark) -> String {
    whose_turn_in_parts(mark).concat()
}

/// Returns "It's X's turn." in three parts, so that the full screen can colour the middle part.
pub(crate) fn whose_turn_in_parts(mark: Mark) -> [String; 3] {
    ["It's ".into(), format!("{mark}'s turn"), ".".into()]
}

pub(crate) fn outcome(outcome: Outcome, voice: Voice) -> String {
    match outcome {
        Outcome::Win(mark) => format!("Player {mark} wins!"),
        Outcome::Draw => voice.trailing("It's a draw"),
    }
}

pub(crate) fn invalid_move(cause: &str) -> String {
    format!("That is not a valid move! {cause}")
}

pub(crate) fn undone(cell: Cell, voice: Voice) -> String {
    format!("Took back the move in spot {}.", voice.spot(cell))
}

pub(crate) fn refusal(refusal: Refusal, voice: Voice) -> String {
    match refusal {
        Refusal::Move(series::AnswerError::Illegal(cell, MoveError::Taken)) => {
            return invalid_move(&format!("Spot {} is already taken.", voice.spot(cell)));
        }
        Refusal::Move(refusal) => return invalid_move(&sentence(refusal)),
        Refusal::NoSuchMove(moves) => {
            return format!("Type retry and a move's number, from 1 to {moves}.");
        }
        Refusal::TooLongToReview(most) => {
            return format!("That game is too long to review: the limit is {most} moves.");
        }
        Refusal::NoMoveToExplain(moves) => {
            return format!("Type why and a move's number, from 1 to {moves}.");
        }
        Refusal::NothingIsForced => "No forced win is proven here, for either side.",
        Refusal::TrapIsHidden => "No sequence can be shown while the trap is hidden.",
        Refusal::InPuzzle => "That is not offered in a puzzle.",
        Refusal::OnlyInPuzzle => "Only a puzzle can be given up.",
        Refusal::PuzzleIsOver => "This puzzle is over.",
        Refusal::NothingTried => "No move has failed yet, so there is nothing to show.",
        Refusal::NothingToShow => "There is no forced win to show here.",
        Refusal::NotNow => "That cannot be done now.",
        Refusal::NoGame => "No game has started yet.",
        Refusal::WithFriend => "That is not offered in a game with a friend.",
        Refusal::OutOfTurn => "Your friend moves next, so nothing was played.",
        Refusal::Undo(UndoError::GameOver) => "A finished game stays finished.",
        Refusal::Undo(UndoError::TrapWasHidden) => {
            "No undo: that move was made while the trap was hidden."
        }
        Refusal::Undo(UndoError::NoMove) => "You have no move to take back.",
        Refusal::SuggestionAfterTheEnd => "The game is over. Type review to go through it.",
        Refusal::ReviewBeforeTheEnd => "A game can be reviewed once it is over.",
        Refusal::RetryBeforeTheEnd => "A move can be tried again once the game is over.",
        Refusal::NothingToResume => "There is no unfinished game to resume.",
        Refusal::GameHasChanged => "Another window has changed that game, so nothing was deleted.",
        Refusal::NothingFits => "There is no unfinished game that fits those flags.",
        Refusal::NothingIsKept => {
            "There is no unfinished game to resume: none is read with a seed, a pipe or no saving."
        }
    }
    .into()
}

/// Turns an error's message into a sentence, with a capital and a full stop.
pub(crate) fn sentence(error: impl ToString) -> String {
    let words = error.to_string();
    let mut letters = words.chars();
    let capital: String = letters.next().into_iter().flat_map(char::to_uppercase).collect();
    format!("{capital}{}.", letters.as_str())
}
