//! Explains in a few sentences why the answer to a puzzle is right.

use super::advice::{self, in_words, lines, merit};
use super::odds;
use super::voice::Voice;
use crate::ai::Analysis;
use crate::app::coach::{self, Reason, Sequence, Step, StepRole, forking_cells};
use crate::app::puzzle::{Alternative, Failure, Lesson, LessonKind, OwnMove, TrapEffect};
use crate::game::board::{Cell, Cells, Trap};

/// The most forks or right moves that are listed. Above this number they are only counted.
const MOST_LISTED: u32 = 3;

/// The sentences of a lesson, with the spots that they name, so that the board can highlight them.
pub(crate) struct LessonText {
    pub(crate) sentences: Vec<String>,
    /// The spots that the sentences name, apart from the places of a hidden trap.
    pub(crate) named: Cells,
    voice: Voice,
}

impl LessonText {
    pub(crate) fn of(lesson: &Lesson, voice: Voice) -> LessonText {
        let mut lesson_text = LessonText { sentences: Vec::new(), named: Cells::NONE, voice };
        let own_move = lesson.own_move.as_ref();
        let opening = [
            own_move.map(|own| lesson_text.own_move(own, lesson)),
            lesson.trap_effect.map(|effect| lesson_text.trap(effect, lesson)),
        ];
        let kind = match &lesson.kind {
            LessonKind::Win(sequence) => lesson_text.win(sequence),
            LessonKind::Defence { threat, is_only_move } => {
                let danger = threat.as_ref().and_then(|threat| {
                    let really = if lesson.trap_effect == Some(TrapEffect::FalseThreat) {
                        "really "
                    } else {
                        ""
                    };
                    Some(format!(
                        "{} was {really}threatening {}.",
                        threat.winner,
                        lesson_text.attack(threat)?
                    ))
                });
                let answer = match own_move.filter(|_| !is_only_move) {
                    Some(own) => lesson_text.all_defences(own, lesson),
                    None => lesson_text.defence(lesson, *is_only_move),
                };
                danger.into_iter().chain([answer]).collect()
            }
            &LessonKind::Odds(split, alternative) => {
                let spot = lesson_text.spot(lesson.cell);
                let best = format!("With best play, spot {spot} {}.", odds::listed(split, voice));
                // The answer is compared with another move, unless the puzzle is from the player's
                // own game. Then it is compared with the move that they played.
                let other = own_move.is_none().then(|| lesson_text.alternative(alternative));
                let point = alternative
                    .filter(|_| other.is_some())
                    .map(|_| format!("Counting wins against losses, spot {spot} does better."));
                [best].into_iter().chain(other).chain(point).collect()
            }
        };
        let others = own_move.filter(|_| !matches!(lesson.kind, LessonKind::Defence { .. }));
        let others = others.and_then(|own| lesson_text.as_good(own.solutions - lesson.cell.into()));
        lesson_text.sentences = opening.into_iter().flatten().chain(kind).chain(others).collect();
        lesson_text
    }

    fn spot(&mut self, cell: Cell) -> String {
        self.joined(cell.into())
    }

    fn joined(&mut self, cells: Cells) -> String {
        self.named = self.named | cells;
        self.voice.joined(cells)
    }

    /// Lists moves, as in "X 17, O 3, X 9".
    fn moves(&mut self, steps: &[Step]) -> String {
        let moves =
            steps.iter().map(|step| format!("{} {}", step.before.mover(), self.spot(step.cell)));
        moves.collect::<Vec<_>>().join(self.voice.separator())
    }

    /// Explains why the move that the player made in their game fails.
    fn own_move(&mut self, own: &OwnMove, lesson: &Lesson) -> String {
        let other = lesson.before.mover().other();
        let fails = match (own.loss.as_ref().and_then(|loss| self.attack(loss)), own.failure) {
            (Some(attack), _) => format!("loses: {other} then has {attack}"),
            (None, Failure::Loses) => "loses".into(),
            (None, Failure::NoLine) => "misses the win".into(),
            (None, Failure::Answered(reply)) => {
                format!("misses the win: {other} answers at {}", self.spot(reply))
            }
            (None, Failure::WorseOdds(split)) => odds::briefly(split, self.voice),
        };
        let is_trap = lesson.before.trap() == Trap::Sprung(own.played);
        let aside = if is_trap { ", the trap," } else { "" };
        format!("Your spot {}{aside} {fails}.", self.spot(own.played))
    }

    fn trap(&mut self, effect: TrapEffect, lesson: &Lesson) -> String {
        let mover = lesson.before.mover();
        match effect {
            TrapEffect::DeadOwnLine => {
                format!("{mover}'s line through the trap can never be filled.")
            }
            TrapEffect::FalseThreat => {
                format!("{}'s line through the trap is no threat.", mover.other())
            }
            TrapEffect::SpoiledWin(cell) if lesson.before.trap() == Trap::Sprung(cell) => {
                format!("If the trap were a free spot, {mover} could start a winning attack there.")
            }
            TrapEffect::SpoiledWin(cell) => {
                format!("Spot {} is tempting, but needs a line through the trap.", self.spot(cell))
            }
        }
    }

    fn win(&mut self, sequence: &Sequence) -> Vec<String> {
        let (mark, other) = (sequence.winner, sequence.winner.other());
        let attack: Vec<_> = sequence.attack().collect();
        let Some(fork) = sequence.last_fork() else {
            return vec![format!("Spot {} completes {mark}'s line.", self.spot(attack[0].cell))];
        };
        let at = self.spot(fork.at);
        let threats = in_words(fork.threats.len() as usize);
        let fork_words = format!(
            "{at} makes a fork: {threats} threats at once, at {}.",
            self.joined(fork.threats)
        );
        // The last three steps are the fork, a block and the win.
        let [first, reply, between @ .., _, _, _] = &sequence.steps[..] else {
            return vec![format!("Spot {fork_words}"), format!("{other} can block only one.")];
        };
        let mut sentences = vec![self.first_move(*first, attack.len())];
        let is_threat = |step: &Step| matches!(step.role, StepRole::Threatens(_));
        let tries =
            (!is_threat(first)).then(|| format!("If {other} tries {}, ", self.spot(reply.cell)));
        let mut lead = tries.clone().map_or("Then".into(), |tries| tries + "then");
        if !between.is_empty() {
            let goes_on = match between.iter().step_by(2).all(is_threat) {
                true => format!("{mark} keeps {other} blocking"),
                false => format!("{mark} keeps attacking"),
            };
            sentences.push(format!(
                "{}{goes_on}: {}.",
                tries.unwrap_or_default(),
                self.moves(between)
            ));
            lead = "Then".into();
        }
        sentences.push(format!("{lead} spot {fork_words}"));
        sentences
    }

    /// Describes what the first move does in a win that takes `moves` moves.
    fn first_move(&mut self, step: Step, moves: usize) -> String {
        let (mark, other) = (step.before.mover(), step.before.mover().other());
        let spot = self.spot(step.cell);
        if let StepRole::Threatens(win) = step.role {
            let win = self.spot(win);
            return format!("Spot {spot} threatens to win at {win}, so {other} must block.");
        }
        let forks = forking_cells(&step.after().after_lost_turn());
        let prepared =
            match (self.forks(forks), coach::open_lines(&step.before, mark, step.cell).count()) {
                (Some(forks), _) => format!("prepares {forks}"),
                (None, 0) => "keeps the attack going".into(),
                (None, open) => format!("strengthens {}", lines(open, mark)),
            };
        match step.role {
            StepRole::Blocks => format!("Spot {spot} blocks {other}'s line, and {prepared}."),
            _ if moves == 3 && forks.has_several() => {
                format!("Spot {spot} quietly {prepared}, and {other} cannot stop them all.")
            }
            _ => format!("Spot {spot} threatens nothing yet, but {prepared}."),
        }
    }

    /// Names the forks at `cells`, as in "forks at 3 and 7".
    fn forks(&mut self, cells: Cells) -> Option<String> {
        Some(match cells.len() {
            0 => return None,
            1 => format!("a fork at {}", self.joined(cells)),
            2..=MOST_LISTED => format!("forks at {}", self.joined(cells)),
            many => format!("{} forks", in_words(many as usize)),
        })
    }

    /// Describes the attack that the winner of `sequence` has at the start, as in "a win at 9".
    fn attack(&mut self, sequence: &Sequence) -> Option<String> {
        let first = sequence.attack().next()?;
        let forks = forking_cells(&first.before);
        Some(match sequence.last_fork() {
            None => format!("a win at {}", self.spot(first.cell)),
            Some(_) if forks.has_several() => self.forks(forks)?,
            Some(fork) if fork.at == first.cell => {
                self.named = self.named | fork.cells();
                advice::fork(fork, self.voice)
            }
            Some(fork) => {
                let before_fork = sequence.attack().take_while(|step| step.cell != fork.at);
                let spots: Vec<_> = before_fork.map(|step| self.spot(step.cell)).collect();
                let moves = in_words(sequence.attack().count());
                let spots = spots.join(", then ");
                format!(
                    "a win in {moves} moves, with {spots}, then a fork at {}",
                    self.spot(fork.at)
                )
            }
        })
    }

    fn defence(&mut self, lesson: &Lesson, is_only_move: bool) -> String {
        let Lesson { before, cell, .. } = *lesson;
        let other = before.mover().other();
        let has_forks = forking_cells(&before.after_lost_turn()).has_several();
        let threat = before.after_choosing(cell).completing(before.mover()).first();
        let how = match (lesson.sequence(), threat) {
            (Some(attack), _) if !has_forks && attack.attack().any(|step| step.cell == cell) => {
                ": it gets there first".into()
            }
            (_, Some(win)) => {
                format!(": it threatens to win at {}, so {other} must block first", self.spot(win))
            }
            (Some(_), None) if has_forks => ": it spoils all of those forks".into(),
            (Some(attack), None) => self.how_it_stops(attack, lesson).unwrap_or_else(|| {
                let does =
                    merit(Reason::estimate(&before, cell), &Analysis::blank(before), self.voice);
                format!(": it {does}, and that is just enough")
            }),
            (None, None) => String::new(),
        };
        let start = if is_only_move { "Only spot" } else { "Spot" };
        format!("{start} {} holds the draw{how}.", self.spot(cell))
    }

    /// Explains how a defence that makes no threat stops the attack. Most such defences lie on a
    /// line that the attack needs, or turn a later forced block into a threat.
    fn how_it_stops(&mut self, attack: &Sequence, lesson: &Lesson) -> Option<String> {
        let (mark, other) = (lesson.before.mover(), attack.winner);
        let lines = || lesson.before.rules().lines().filter(|line| line.contains(lesson.cell));
        let lacks_one = |line: Cells, step: Step, side| {
            let gaps = line - step.after().marks(side);
            !gaps.has_several() && (gaps - step.after().playable()).is_empty()
        };
        if let Some(line) =
            lines().find(|&line| attack.attack().any(|it| lacks_one(line, it, other)))
        {
            let [from, to] = [line.first()?, line.iter().last()?].map(|end| self.spot(end));
            return Some(format!(": it cuts the line from {from} to {to}, which {other} needs"));
        }
        let mut position = lesson.before.after_choosing(lesson.cell);
        let block =
            attack.steps.iter().skip_while(|step| step.before.mover() == mark).find(|step| {
                position = position.after_choosing(step.cell);
                !position.completing(mark).is_empty()
            });
        Some(format!(
            ": {mark}'s answer at {} would then be a threat itself",
            self.spot(block?.cell)
        ))
    }

    /// Describes the moves that hold the draw. As there are several, no single move is explained.
    fn all_defences(&mut self, own: &OwnMove, lesson: &Lesson) -> String {
        let count = in_words(own.solutions.len() as usize);
        if (lesson.before.playable() - own.played.into()) == own.solutions {
            format!("Any of the {count} other spots holds the draw.")
        } else if own.solutions.len() > MOST_LISTED {
            format!(
                "There are {count} spots that hold the draw, such as {}.",
                self.spot(lesson.cell)
            )
        } else {
            format!("Spots {} each hold the draw.", self.joined(own.solutions))
        }
    }

    fn as_good(&mut self, others: Cells) -> Option<String> {
        Some(match others.len() {
            0 => return None,
            1 => format!("Spot {} is as good.", self.joined(others)),
            2..=MOST_LISTED => format!("Spots {} are as good.", self.joined(others)),
            many => format!("Another {} spots are as good.", in_words(many as usize)),
        })
    }

    fn alternative(&mut self, alternative: Option<Alternative>) -> String {
        let Some(Alternative { cell, split, is_tied }) = alternative else {
            return "It is the best with no trap too.".into();
        };
        let merit = if is_tied { "as good with no trap" } else { "the best with no trap" };
        format!("Spot {}, {merit}, {}.", self.spot(cell), odds::briefly(split, self.voice))
    }
}
