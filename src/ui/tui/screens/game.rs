//! The screen of a game in play.

use ratatui::layout::Rect;

use super::picker::{CURSOR, SpotPicker};
use super::screen::{Context, LAST_MOVE, LegendEntry, Screen, TRAP_SIGN};
use crate::ai::Analysis;
use crate::app::controller::{Event, Intent, TrapMoment, TurnsView};
use crate::app::profile::Journal;
use crate::app::series::NextInput;
use crate::game::board::{Cell, Move};
use crate::ui::tui::keys::{Action, Binding, ExpectedInput};
use crate::ui::tui::view::text::run_on;
use crate::ui::tui::view::{Board, Canvas, Label, Page, Panel, TrapSign, news, sentence, theme};
use crate::ui::wording::{Voice, advice, friend, game, odds};

pub(super) struct GameScreen<'a> {
    pub(super) turns: TurnsView<'a>,
    pub(super) moment: Option<TrapMoment>,
    pub(super) journal: &'a Journal,
    pub(super) picker: &'a mut SpotPicker,
    pub(super) voice: Voice,
}

impl Screen for GameScreen<'_> {
    fn bindings(&self) -> Vec<Binding> {
        let TurnsView { series, suggestion, .. } = self.turns;
        // `w` (why) asks about the spot under the cursor only while a suggestion is shown.
        let pointed_at = suggestion.advice().map(|_| self.picker.cursor(self.voice.numbering));
        let is_forced =
            suggestion.advice().is_some_and(|it| it.analysis.decisive_move(pointed_at).is_some());
        let mut own = vec![
            Binding::letter("u", "undo", Intent::Undo),
            Binding::letter("s", "suggest", Intent::Suggest),
            Binding::letter("w", "why", Intent::Why(pointed_at)).listed_if(is_forced),
        ];
        // While somebody can still win, `d` is left free to name a column of the larger boards.
        if series.can_fill() {
            own.push(Binding::letter("d", "draw", Intent::Fill));
        }
        let can_play = match series.next_input() {
            NextInput::Message | NextInput::Toss(_) => false,
            _ => !series.is_watched() || suggestion.is_on(),
        };
        self.picker.bindings(self.voice.numbering, can_play, own)
    }

    fn expects(&self) -> ExpectedInput {
        SpotPicker::expects(self.voice.numbering)
    }

    fn legend(&self) -> Vec<LegendEntry> {
        let advised =
            "A move that the coach advises. Purple frames are the spots that it speaks of.";
        let odds = "A spot's odds: over all the places for the trap, its wins less its losses.";
        vec![CURSOR, LAST_MOVE, ("Underline", advised), ("+3, -1", odds), TRAP_SIGN]
    }

    fn handle(&mut self, action: Action, context: &mut Context) {
        self.picker.handle(action, self.voice, context);
    }

    fn on_event(&mut self, event: &Event, context: &mut Context) {
        let friend = self.turns.series.settings().seats.friend();
        match (event, self.turns.suggestion.advice()) {
            (&Event::Refused(refusal), _) => {
                self.picker.notice = Some(game::refusal(refusal, self.voice))
            }
            (Event::Moved(moved), _) => {
                if Some(moved.mark) == friend {
                    self.picker.on_friends_move(context.now);
                }
                if let Move::Sprang(_) = moved.played {
                    self.picker.put_away();
                }
            }
            (&Event::Undone(cell), _) => {
                self.picker.point_at(cell, context);
                self.picker.notice = Some(game::undone(cell, self.voice));
            }
            (Event::Advised, Some(advice)) => {
                let named = advice.analysis.named();
                let cursor = self.picker.cursor(self.voice.numbering);
                let stays = named.contains(cursor) || self.picker.is_typing();
                self.picker.point_at(named.first().filter(|_| !stays).unwrap_or(cursor), context);
            }
            _ => {}
        }
    }

    fn draw(&self, canvas: &mut Canvas, area: Rect) {
        let GameScreen { turns, moment, journal, ref picker, voice } = *self;
        let TurnsView { series, queued, suggestion } = turns;
        let cursor = picker.cursor(voice.numbering);
        let mut page = Page::of(series, journal);
        page.board.cursor = picker.shown_cursor(voice.numbering);
        let springing = moment.filter(|moment| moment.holds_up_game());
        page.board.trap = springing.map(|moment| TrapSign::Springing(moment.fall.played.cell()));
        // A suggestion replaces the latest moves, and a notice replaces the greeting.
        match suggestion.advice() {
            Some(advice) => mark_advice(&mut page.board, &advice.analysis, cursor, voice),
            None if picker.notice.is_some() && series.has_just_begun() => {}
            None if picker.notice.is_some() => page.status = news::moves(series, moment),
            None => page.status = news::greeting_or_moves(series, moment),
        }
        if series.can_fill() && suggestion.advice().is_none() && picker.notice.is_none() {
            page.status.push(sentence(game::NOBODY_CAN_WIN, theme::STRONG));
        }
        page.status.extend(picker.notice.clone().map(|notice| sentence(notice, theme::STRONG)));

        // A notice replaces the advice, since a small window has no room for both.
        let advice = suggestion.advice().filter(|_| picker.notice.is_none() && !picker.is_typing());
        let question = match (suggestion.advice(), series.next_input()) {
            // While two computers play, nobody is asked for a move, so the suggestion keeps this
            // line even if there is a notice.
            (Some(ready), _) if advice.is_some() || series.is_watched() => {
                advice::suggestion(&ready.analysis, voice)
            }
            (_, NextInput::Search(_)) => voice.trailing("Thinking"),
            (None, _) if suggestion.is_on() => voice.trailing("Thinking"),
            (_, NextInput::Message | NextInput::Toss(_)) => friend::waiting(voice),
            _ => game::YOUR_MOVE.into(),
        };
        let turn = news::whose_turn(series.position().mover(), canvas.state.look);
        let typed =
            picker.typed(queued, matches!(series.next_input(), NextInput::Search(_)), voice);
        let question = sentence(format!("{question} {typed}").trim_end(), theme::STRONG);
        page.status.push(run_on(&[turn, question]));
        if let Some(advice) = advice {
            let split = advice.split(cursor).map(|split| (cursor, split));
            let split = odds::counted(split.as_slice(), voice);
            let reasons =
                advice::about(&advice.analysis, cursor.into(), voice).into_iter().chain(split);
            let said: Vec<_> = reasons.map(|reason| sentence(reason, theme::PLAIN)).collect();
            if !said.is_empty() {
                page.panel = Panel::Coach(said);
            }
        }
        canvas.render_stateful(page, area);
    }
}

fn mark_advice(board: &mut Board, analysis: &Analysis, cursor: Cell, voice: Voice) {
    let named = analysis.named();
    // On 3×3 every spot shows its score. A larger board shows only those of the advised spots and
    // the cursor's spot.
    let shown = if voice.numbering.is_one_digit() {
        analysis.position().empty()
    } else {
        named | cursor.into()
    };
    board.frames = vec![(advice::mentioned(analysis, cursor.into()), theme::BAD)];
    for cell in shown.iter() {
        let worth = advice::worth(analysis, cell);
        if named.contains(cell) {
            board.single_out(cell, theme::GOOD, &[worth.as_deref().unwrap_or_default()]);
        } else {
            let caption = worth.map(|worth| (worth, theme::score(analysis.score(cell))));
            let caption = caption.into_iter().collect();
            board.labels.push(Label { cell, style: theme::PLAIN, caption });
        }
    }
}
