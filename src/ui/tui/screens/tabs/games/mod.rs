//! The Games tab: the player's wins, draws and losses, and the unfinished and finished games.

mod list;
mod record;

use crossterm::event::KeyCode::{Delete, Enter, Esc};
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Margin, Rect, Size};
use ratatui::text::{Line, Span};

use self::list::GameList;
use self::record::LevelPage;
use super::keys;
use crate::app::controller::{Event, Intent};
use crate::app::profile::{CountedAs, GameLine, Journal, List, SavedGame};
use crate::ui::tui::keys::{Action, Binding, ExpectedInput, Tab};
use crate::ui::tui::screens::screen::{Context, Decoration, LegendEntry, Screen, WINNING_LINE};
use crate::ui::tui::view::layout::holds;
use crate::ui::tui::view::text::wrapped;
use crate::ui::tui::view::{Board, Canvas, sentence, theme};
use crate::ui::wording::typed::ascii;
use crate::ui::wording::{Voice, kept};

/// From this size up, the list of games has a border, and the player's results have a table of
/// their own.
const PANELLED: Size = Size::new(76, 18);
const LIST_WIDTH: u16 = 47;
const ROOMY_LIST_WIDTH: u16 = 56;

#[derive(Default)]
pub(crate) struct GamesForm {
    /// The index of the game in focus. It may be past the end, if another window has deleted games.
    focus: usize,
    /// How many times the player has pressed `m` for the next page of levels.
    level_pages: usize,
    /// The game that the player is being asked whether to delete.
    deleting: Option<GameLine>,
}

pub(crate) struct GamesTab<'a> {
    pub(crate) journal: &'a Journal,
    pub(crate) form: &'a mut GamesForm,
}

impl<'a> GamesTab<'a> {
    /// Returns the list. Another running copy of the program may add or remove games while the
    /// player is asked whether to delete a game, so the focus follows that game.
    fn list(&self) -> GameList<'a> {
        let games = &self.journal.saved().games;
        GameList::new(games, self.form.focus, self.form.deleting.as_ref())
    }

    fn open(&mut self, context: &mut Context) {
        match self.list().game() {
            Some(Ok(game)) if game.is_finished() => context.request(Intent::ReviewKept(game)),
            Some(Ok(game)) => {
                self.form.focus = 0;
                context.request(Intent::ResumeKept(game));
            }
            _ => {}
        }
    }
}

impl Screen for GamesTab<'_> {
    fn decoration(&self) -> Decoration {
        Decoration::Tabs(Tab::Games)
    }

    fn bindings(&self) -> Vec<Binding> {
        if self.form.deleting.is_some() {
            // Enter does not answer yes here, since a deletion cannot be taken back.
            let yes = Binding::letter("y", "delete", Action::Confirm);
            let no = Binding::letter("n", "keep", Action::Back).or("Esc", Esc);
            return vec![yes, no, Binding::help(), Binding::quit()];
        }
        let list = self.list().line().map(GameLine::list);
        let does = if list == Some(List::Unfinished) { "resume" } else { "review" };
        let mut own = Binding::scrolling("↑↓", "choose", list.is_some());
        own.push(
            Binding::letter("d", "delete", Action::Erase)
                .or("Del", Delete)
                .listed_if(list.is_some()),
        );
        own.push(Binding::letter("m", "more levels", Action::Type('m')).listed_if(false));
        let can_open = self.list().game().is_some_and(|game| game.is_ok());
        let enter = Binding::new("Enter", Enter, does, Action::Confirm).listed_if(can_open);
        keys::bindings(Tab::Games, own, enter)
    }

    fn expects(&self) -> ExpectedInput {
        if self.form.deleting.is_some() {
            ExpectedInput::YesOrNo
        } else {
            ExpectedInput::CommandsOrPaste
        }
    }

    fn legend(&self) -> Vec<LegendEntry> {
        vec![
            ("›", "The game that the board shows."),
            ("Move 5", "A game that you can resume."),
            ("Aided", "Games with advice or an undo: wins, draws and losses."),
            ("Held", "You drew three times in a row against level 10, unaided."),
            ("Beaten", "You won against level 10, unaided."),
            WINNING_LINE,
        ]
    }

    fn handle(&mut self, action: Action, context: &mut Context) {
        let list = self.list();
        self.form.focus = list.focus;
        match (action, self.form.deleting.take()) {
            (Action::Confirm, Some(line)) => context.request(Intent::Delete(line)),
            (Action::Back | Action::Pick { .. }, Some(_)) => {}
            (Action::Type('m'), _) => self.form.level_pages += 1,
            (Action::Erase, _) => self.form.deleting = list.line().cloned(),
            (Action::Scroll(scroll), _) => {
                self.form.focus = context.scrolled(scroll, list.focus, list.len())
            }
            (Action::Pick { row, .. }, _) if row != list.focus => self.form.focus = row,
            (Action::Pick { .. } | Action::Confirm, _) => self.open(context),
            (leaving @ Action::OpenTab(_), _) => context.handle_common(leaving),
            (other, deleting) => {
                self.form.deleting = deleting;
                context.handle_common(other);
            }
        }
    }

    fn on_event(&mut self, event: &Event, context: &mut Context) {
        if let Event::Left | Event::Refreshed = event {
            context.request(Intent::Load);
        }
    }

    fn draw(&self, canvas: &mut Canvas, area: Rect) {
        let saved = self.journal.saved();
        let list = self.list();
        let game = list.game();
        let readable = game.as_ref().and_then(|game| game.as_ref().ok());
        let wanted =
            LevelPage { with: readable.map(SavedGame::variant), further: self.form.level_pages };
        let caption = match readable.map(|game| game.counted_as) {
            Some(CountedAs::Aided) => "Played with help",
            Some(CountedAs::Uncounted) => "Not counted",
            _ => "Board",
        };
        let asking = u16::from(self.form.deleting.is_some());
        let [area, question] = Layout::vertical([Fill(1), Length(asking)]).areas(area);
        let words = format!(" {} ", Voice::default().yes_or_no(kept::DELETE));
        canvas.render(Line::from(Span::styled(words, theme::PICKED)).centered(), question);
        let area = area.inner(Margin::new(1, 0));
        let (rows, picture) = if holds(Size::new(area.width, area.height + asking), PANELLED) {
            let list_width =
                if area.width >= 2 * ROOMY_LIST_WIDTH { ROOMY_LIST_WIDTH } else { LIST_WIDTH };
            let [left, right] = Layout::horizontal([Length(list_width), Fill(1)]).areas(area);
            let rest = record::draw_panels(canvas, left, saved, wanted);
            let is_counted = self.journal.has_all_games() && list.len() > 0;
            let title = if is_counted { format!("Games: {}", list.len()) } else { "Games".into() };
            (canvas.panel(rest, &title), canvas.panel(right, caption))
        } else {
            let rest = record::draw_lines(canvas, area, saved, wanted);
            let picture = if game.is_none() { Length(0) } else { Fill(1) };
            Layout::horizontal([Fill(1), picture]).areas(rest).into()
        };
        list.draw(canvas, rows);
        let (place, text) = match game {
            Some(Ok(game)) => {
                let board = Board::new(game.record.position(), None);
                if board.fits(picture) {
                    canvas.render_stateful(&board, picture);
                }
                return;
            }
            Some(Err(cause)) => (picture, format!("This game's line makes no sense: {cause}.")),
            None if !self.journal.is_saving() => (rows, kept::NONE_KEPT.into()),
            None if self.journal.has_all_games() => (rows, kept::NONE_YET.into()),
            None => return,
        };
        let text: String = text.chars().map(ascii).collect();
        canvas.centred(place, wrapped(&[sentence(text, theme::PLAIN)], place.width));
    }
}
