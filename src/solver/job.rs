use super::{
    Answer, MOST_PLACES_WITH_TABLES, Share, Tables, human,
    quick::QuickSearch,
    shortest::{GROWTH, Outcome, Prover},
};
use crate::puzzle_core::{Direction, Metric, Moves, Puzzle};

/// The longest turn of either search, in work.
const TURN: u64 = 20_000;

/// How much work one position of the quick search is, on a board of middling size.
const WORK_OF_A_QUICK_POSITION: u64 = 4;

/// Most boards with tables are proven within this much work, and need no quick search at all.
const HEAD_START: u64 = 3_000_000;

/// A bound this high means that the proof may take seconds, so it gets a tenth of the head start.
const FAR_FROM_GOAL: usize = 70;

/// All the work that a board with tables gives to the quick search. Its proof will end anyway.
const MOST_QUICK_WORK_WITH_TABLES: u64 = 6_000_000;

/// The most work that anyone would wait for a proof: about a minute's.
const PATIENCE: u64 = 2_000_000_000;

/// On a board with a bound this low, a poor solution may hide a short one, so the proof leads for
/// the first seconds' work however hopeless it looks.
const NEAR_GOAL: usize = 30;
const NEAR_GOAL_WORK: u64 = 100_000_000;

/// The search for one board's shortest solution. It has a valid answer from the start, and each
/// step may shorten that or raise its lower bound, until the two meet.
///
/// It knows no clock: the caller decides how many steps to take, and can always take more.
///
/// ```
/// use tilework::{Goal, Puzzle, solver::{Job, Tables}};
///
/// let mut tables = Tables::default();
/// let mut job = Job::new(Puzzle::new("8 6 7/2 5 4/3 0 1".parse()?, &Goal::BlankLast)?)?;
/// while !job.answer().is_shortest() {
///     job.step(&mut tables, 100_000);
/// }
/// assert_eq!(job.answer().moves.len(), 31);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct Job {
    puzzle: Puzzle,
    answer: Answer,
    prover: Prover,
    quick: Quick,
    proof_work: u64,
    quick_work: u64,
}

enum Quick {
    NotStarted,
    Running(Box<QuickSearch>),
    Over,
}

/// A board that no moves can bring to its goal.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("No moves lead from this board to its goal.")]
#[non_exhaustive]
pub struct Unsolvable;

impl Job {
    /// Refuses an unsolvable board, and answers any other by the human method.
    pub fn new(puzzle: Puzzle) -> Result<Self, Unsolvable> {
        Self::sharing(puzzle, None, Share::WHOLE)
    }

    /// The best that is known so far.
    pub fn answer(&self) -> &Answer {
        &self.answer
    }

    /// Searches, or builds tables, for about as long as `work` positions of a proof take. A million
    /// is some tens of milliseconds.
    pub fn step(&mut self, tables: &mut Tables, work: u64) {
        let mut spent = 0;
        while spent < work && !self.answer.is_shortest() {
            let turn = TURN.min(work - spent);
            spent +=
                if self.is_quick_turn() { self.shorten(turn) } else { self.prove(tables, turn) };
        }
    }
}

#[doc(hidden)]
impl Job {
    /// A job that does one share of the proof, so that its lower bound holds only for that share.
    /// `known` saves finding a first solution.
    pub fn sharing(puzzle: Puzzle, known: Option<Moves>, share: Share) -> Result<Self, Unsolvable> {
        let moves = match known.filter(|moves| puzzle.is_solved_by(moves)) {
            Some(moves) => moves,
            None if puzzle.is_solvable() => human::joined(&human::solve(&puzzle)),
            None => return Err(Unsolvable),
        };
        let prover = Prover::new(&puzzle, share);
        Ok(Self {
            answer: Answer {
                moves,
                lower_bound: prover.limit(),
                positions: 0,
                metric: Metric::Tiles,
            },
            puzzle,
            prover,
            quick: if share.index == 0 { Quick::NotStarted } else { Quick::Over },
            proof_work: 0,
            quick_work: 0,
        })
    }

    /// A job that spends all its work on the proof.
    pub fn shortest_only(puzzle: Puzzle, known: Option<Moves>) -> Result<Self, Unsolvable> {
        Ok(Self { quick: Quick::Over, ..Self::sharing(puzzle, known, Share::WHOLE)? })
    }

    /// Takes `moves` as the answer, if they are a shorter solution.
    pub fn know_solution(&mut self, moves: &[Direction]) {
        if moves.len() < self.answer.moves.len() && self.puzzle.is_solved_by(moves) {
            self.answer.moves = moves.to_vec().into();
            self.answer.lower_bound = self.answer.lower_bound.min(moves.len());
        }
    }

    /// Takes the caller's word that no solution has fewer than `bound` moves.
    pub fn know_bound(&mut self, bound: usize) {
        // All solutions of a board are even, or all are odd.
        let length = self.answer.moves.len();
        self.prover.raise_limit(length - length.saturating_sub(bound) / 2 * 2);
        self.answer.lower_bound = self.prover.limit().min(length);
    }
}

impl Job {
    /// Shares out the work, by how likely each search is to be of use.
    fn is_quick_turn(&self) -> bool {
        let (quick, proof) = (self.quick_work, self.proof_work);
        let spread = self.answer.moves.len() - self.answer.lower_bound;
        match self.quick {
            Quick::Over => false,
            // With one length left to try, the proof settles it either way.
            _ if self.has_tables() && spread <= 2 => false,
            _ if self.has_tables() && self.prover.is_waiting_for_tables() => quick * 4 < proof,
            _ if self.has_tables() && self.answer.lower_bound >= FAR_FROM_GOAL => {
                quick + HEAD_START / 10 < proof
            }
            _ if self.has_tables() => quick + HEAD_START < proof,
            _ if self.is_proof_in_reach() => quick * 4 < proof,
            _ => quick < proof * 64,
        }
    }

    pub(crate) fn has_tables(&self) -> bool {
        self.puzzle.size().places() <= MOST_PLACES_WITH_TABLES
    }

    /// Whether a proof without tables is worth most of the work.
    fn is_proof_in_reach(&self) -> bool {
        let Answer { moves, lower_bound, .. } = &self.answer;
        let limits_left = (moves.len() - lower_bound) as u32 / 2;
        let forecast = self.proof_work.saturating_mul(GROWTH.saturating_pow(limits_left));
        forecast < PATIENCE || *lower_bound <= NEAR_GOAL && self.proof_work < NEAR_GOAL_WORK
    }

    fn prove(&mut self, tables: &mut Tables, work: u64) -> u64 {
        let (outcome, positions) = self.prover.run(tables, work);
        self.answer.positions += positions;
        let spent = match outcome {
            Outcome::Unfinished => work,
            Outcome::RuledOut => positions + 1,
            Outcome::Found(moves) => {
                self.know_solution(&moves);
                positions
            }
        };
        self.answer.lower_bound = self.prover.limit().min(self.answer.moves.len());
        self.proof_work += spent;
        spent
    }

    fn shorten(&mut self, work: u64) -> u64 {
        let Quick::Running(search) = &mut self.quick else {
            self.quick = Quick::Running(QuickSearch::new(&self.puzzle).into());
            return 1;
        };
        let before = search.positions();
        let found = search.step(work.div_ceil(WORK_OF_A_QUICK_POSITION));
        let (positions, is_spent) = (search.positions() - before, search.is_spent());
        self.answer.positions += positions;
        // A turn that ends early has gone into setting up the next beam.
        let spent = work.max(positions * WORK_OF_A_QUICK_POSITION);
        self.quick_work += spent;
        if is_spent || self.has_tables() && self.quick_work >= MOST_QUICK_WORK_WITH_TABLES {
            self.quick = Quick::Over;
        }
        if let Some(moves) = found {
            self.know_solution(&moves);
        }
        spent
    }
}
