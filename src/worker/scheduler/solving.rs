//! One board in a worker, and when there is something to say of it.

use crate::{
    puzzle_core::{Metric, Puzzle},
    solver::{Answer, Job, Share, Tables},
    worker::protocol::{Message, Ticket},
};

/// A search that only counts more positions is reported this often.
const REPORT_MILLIS: f64 = 100.0;

/// A step that seems to take longer has had the device's sleep in it.
const LONGEST_STEP_MILLIS: f64 = 1000.0;

pub struct BoardInWork {
    pub job: Job,
    /// What its lower bound holds for.
    share: Share,
    /// The last report, and when it was made.
    reported: Option<(Answer, f64)>,
    /// The time spent on the proof with its tables, and the positions searched in that time.
    timed: (f64, u64),
    positions_seen: u64,
    /// Whether the page has been told that it is ready for parts.
    has_offered: bool,
}

/// What a task asks of a board.
pub struct SolveTerms {
    pub puzzle: Puzzle,
    pub known: Option<Answer>,
    pub share: Share,
    pub metric: Metric,
    pub is_long_proof: bool,
    pub lane: usize,
}

impl BoardInWork {
    /// Goes on with `earlier` if it is the same share, or a long proof, whose parts suit any share.
    /// An unsolvable board gives `None`.
    pub fn new(order: SolveTerms, earlier: Option<Box<Self>>) -> Option<Box<Self>> {
        let SolveTerms { puzzle, known, share, metric, is_long_proof, lane } = order;
        let mut solving = match earlier {
            Some(solving) if solving.share == share || is_long_proof => solving,
            _ => {
                let moves = known.as_ref().map(|known| known.moves.clone());
                let (job, share) = match is_long_proof {
                    true => (Job::in_parts(puzzle, moves, share)?, Share::WHOLE),
                    false => {
                        (Job::sharing_in(metric, puzzle, moves, share).ok()?.in_lane(lane), share)
                    }
                };
                Box::new(Self {
                    job,
                    share,
                    reported: None,
                    timed: (0.0, 0),
                    positions_seen: 0,
                    has_offered: false,
                })
            }
        };
        if is_long_proof {
            solving.has_offered = false;
            solving.job.allow_large_tables(u64::MAX);
        }
        if let Some(known) = known.filter(|known| known.metric == metric) {
            solving.job.know_solution(&known.moves);
            solving.job.know_bound(known.lower_bound);
        }
        Some(solving)
    }

    /// Otherwise the first slice may well end in a proof, and an earlier answer would only flicker.
    pub fn is_far_from_proof(&self, tables: &Tables) -> bool {
        !self.job.answer().is_shortest() && (!self.job.has_tables() || tables.bytes() == 0)
    }

    pub fn has_asked_for_parts(&self) -> bool {
        self.has_offered && self.job.is_waiting_for_parts()
    }

    /// Notes a step's time, and says whether that counts against the board's limit. A table for
    /// pushes does not, or a slow device would always stop before its first proof.
    pub fn spend(&mut self, millis: f64) -> bool {
        let positions = self.job.proof_positions();
        let before = std::mem::replace(&mut self.positions_seen, positions);
        if before > 0 {
            self.timed =
                (self.timed.0 + millis.min(LONGEST_STEP_MILLIS), self.timed.1 + positions - before);
        }
        self.job.answer().metric == Metric::Tiles || !self.job.is_waiting_for_tables()
    }

    /// The answer, if it is worth a message, and what has come of any parts. `spent` only ever grows.
    pub fn news(
        &mut self,
        ticket: Ticket,
        tables: &Tables,
        spent: f64,
        millis_left: f64,
    ) -> Vec<Message> {
        let speed = (1000.0 * self.timed.1 as f64 / self.timed.0.max(1.0)) as u32;
        let answer = self.answer(ticket, tables, spent, millis_left);
        let parts = self.job.take_reports();
        let had_offered = std::mem::replace(&mut self.has_offered, parts.is_some());
        let parts = parts.filter(|it| !had_offered || answer.is_some() || !it.is_empty());
        let parts = parts.map(|reports| Message::PartsSearched { ticket, reports, speed });
        parts.into_iter().chain(answer).collect()
    }

    fn answer(
        &mut self,
        ticket: Ticket,
        tables: &Tables,
        spent: f64,
        millis_left: f64,
    ) -> Option<Message> {
        let answer = self.job.answer();
        let millis_left =
            if self.job.is_over() && !answer.is_shortest() { 0.0 } else { millis_left };
        let is_news = self.reported.as_ref().is_none_or(|(last, then)| {
            (last.length(), last.lower_bound) != (answer.length(), answer.lower_bound)
                || spent - then >= REPORT_MILLIS
        });
        if !is_news && !answer.is_shortest() && millis_left > 0.0 {
            return None;
        }
        let last = self.reported.replace((answer.clone(), spent));
        let positions = answer.positions - last.map_or(0, |(last, _)| last.positions);
        let (answer, millis_left) =
            (Answer { positions, ..answer.clone() }, millis_left.ceil() as u32);
        let building = self.job.tables_percent(tables);
        Some(Message::Searched { ticket, answer, share: self.share, millis_left, building })
    }
}
