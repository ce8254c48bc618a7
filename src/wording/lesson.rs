//! Why the answer to a puzzle is right, in a few sentences.

use super::advice::{in_words, lines};
use super::odds;
use super::voice::Voice;
use crate::board::{Cell, Cells, Trap};
use crate::coach::{self, Sequence, Step, StepRole, forking_cells};
use crate::puzzle::{Alternative, Failure, Idea, Lesson, OwnMove, TrapEffect};

/// Above this many, forks and right moves are counted and not listed.
const MOST_LISTED: u32 = 3;

/// A lesson in words. It notes each spot as it names it, so that the board can point to them all.
pub(crate) struct Telling {
    pub(crate) sentences: Vec<String>,
    /// The spots that the sentences name, apart from the places of a hidden trap.
    pub(crate) named: Cells,
    voice: Voice,
}

impl Telling {
    pub(crate) fn of(lesson: &Lesson, voice: Voice) -> Telling {
        let mut telling = Telling { sentences: Vec::new(), named: Cells::NONE, voice };
        let own_move = lesson.own_move.as_ref();
        let opening = [
            own_move.map(|own| telling.own_move(own, lesson)),
            lesson.trap_effect.map(|effect| telling.trap(effect, lesson)),
        ];
        let idea = match &lesson.idea {
            Idea::Win(sequence) => telling.win(sequence),
            Idea::Defence { threat, is_only_move } => {
                let danger = threat.as_ref().and_then(|threat| {
                    let really = if lesson.trap_effect == Some(TrapEffect::FalseThreat) {
                        "really "
                    } else {
                        ""
                    };
                    Some(format!(
                        "{} was {really}threatening {}.",
                        threat.winner,
                        telling.attack(threat)?
                    ))
                });
                let answer = match own_move.filter(|_| !is_only_move) {
                    Some(own) => telling.all_defences(own, lesson),
                    None => telling.defence(lesson, *is_only_move),
                };
                danger.into_iter().chain([answer]).collect()
            }
            &Idea::Odds(split, alternative) => {
                let spot = telling.spot(lesson.cell);
                let best = format!("With best play, spot {spot} {}.", odds::listed(split, voice));
                // The player's own move has served as the comparison.
                let other = own_move.is_none().then(|| telling.alternative(alternative));
                [best].into_iter().chain(other).collect()
            }
        };
        let others = own_move.filter(|_| !matches!(lesson.idea, Idea::Defence { .. }));
        let others = others.and_then(|own| telling.as_good(own.solutions - lesson.cell.into()));
        telling.sentences = opening.into_iter().flatten().chain(idea).chain(others).collect();
        telling
    }

    fn spot(&mut self, cell: Cell) -> String {
        self.joined(cell.into())
    }

    fn joined(&mut self, cells: Cells) -> String {
        self.named = self.named | cells;
        self.voice.joined(cells)
    }

    fn either(&mut self, cells: Cells) -> String {
        self.named = self.named | cells;
        self.voice.either(cells)
    }

    fn in_turn<'a>(&mut self, steps: impl Iterator<Item = &'a Step>) -> String {
        let spots: Vec<_> = steps.map(|step| self.spot(step.cell)).collect();
        self.voice.in_turn(&spots)
    }

    /// Why the move that the player made in their game fails.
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
                format!("{mover} would win by playing on the trap, but no mark can go there.")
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
        let [first, between @ .., _, _] = &attack[..] else {
            return vec![format!("Spot {fork_words}"), format!("{other} can block only one.")];
        };
        let lead = if between.iter().all(|step| matches!(step.role, StepRole::Threatens(_))) {
            let reply = (!matches!(first.role, StepRole::Threatens(_)))
                .then(|| format!("If {other} tries {}, ", self.spot(sequence.steps[1].cell)));
            let blocks = (!between.is_empty()).then(|| {
                format!("{mark} forces blocks with {}, and ", self.in_turn(between.iter()))
            });
            let start: String = reply.into_iter().chain(blocks).collect();
            if start.is_empty() { "Then".into() } else { start + "then" }
        } else {
            let steps = sequence.steps[1..].iter().take_while(|step| step.cell != fork.at);
            format!("After the sides play {} in turn,", self.in_turn(steps))
        };
        vec![self.first_move(*first, attack.len()), format!("{lead} spot {fork_words}")]
    }

    /// What the first of this many winning moves does.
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

    /// As in "forks at 3 and 7".
    fn forks(&mut self, cells: Cells) -> Option<String> {
        Some(match cells.len() {
            0 => return None,
            1 => format!("a fork at {}", self.joined(cells)),
            2..=MOST_LISTED => format!("forks at {}", self.joined(cells)),
            many => format!("{} forks", in_words(many as usize)),
        })
    }

    /// What the winner of a sequence has in hand at its first turn, as in "a win at 9".
    fn attack(&mut self, sequence: &Sequence) -> Option<String> {
        let first = sequence.attack().next()?;
        let forks = forking_cells(&first.before);
        Some(match sequence.last_fork() {
            None => format!("a win at {}", self.spot(first.cell)),
            Some(_) if forks.has_several() => self.forks(forks)?,
            Some(fork) if fork.at == first.cell => {
                format!("a fork at {}, to win at {}", self.spot(fork.at), self.either(fork.threats))
            }
            Some(fork) => format!(
                "a win in {} moves, starting at {} and forking at {}",
                in_words(sequence.attack().count()),
                self.spot(first.cell),
                self.spot(fork.at)
            ),
        })
    }

    fn defence(&mut self, lesson: &Lesson, is_only_move: bool) -> String {
        let Lesson { before, cell, .. } = *lesson;
        let other = before.mover().other();
        let first = lesson.sequence().and_then(|threat| threat.attack().next());
        let is_its_spot = first.is_some_and(|step| step.cell == cell)
            && !forking_cells(&before.after_lost_turn()).has_several();
        let is_needed = lesson.sequence().is_some_and(|threat| {
            let cells: Cells = threat.attack().map(|step| step.cell).collect();
            let threats = threat.attack().map(|step| step.after().completing(other));
            threats.fold(cells, |all, it| all | it).contains(cell)
        });
        let how = match before.after_choosing(cell).completing(before.mover()).first() {
            _ if is_its_spot => ": it gets there first".into(),
            Some(win) => {
                format!(": it threatens to win at {}, so {other} must block first", self.spot(win))
            }
            None if is_needed => ": it takes a spot that this attack needs".into(),
            None if first.is_some() => format!(": it stops that, and leaves {other} no other win"),
            None => String::new(),
        };
        let start = if is_only_move { "Only spot" } else { "Spot" };
        format!("{start} {} holds the draw{how}.", self.spot(cell))
    }

    /// Where several moves would have done, none of them is the point of the lesson.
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
