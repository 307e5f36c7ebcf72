use super::{
    Answer, MOST_PLACES_WITH_LARGE_TABLES, MOST_PLACES_WITH_TABLES, Part, PartReport, Reduction,
    Share, Tables, human,
    quick::QuickSearch,
    shortest::{Prover, SearchState, TwinProver, threads},
    work_spent::WorkSpent,
};
use crate::puzzle_core::{Direction, Metric, Moves, Puzzle, Size};

/// The longest turn of either search, in work.
const TURN: u64 = 20_000;

/// How much work one position of the quick search is, on a board of middling size.
const WORK_OF_A_QUICK_POSITION: u64 = 4;

/// Each thread's beam may grow to 160 MB, and more lanes than this gain little.
const MOST_LANES: usize = 8;

/// The search for one board's shortest solution. It has a valid answer from the start, and each
/// step may shorten that or raise its lower bound, until the two meet.
///
/// It knows no clock: the caller decides how many steps to take.
///
/// With [twins](crate::Board::has_twins), "shortest" is over every way of giving them homes. That
/// is searched in single tiles, on up to 16 places. Elsewhere it gives them the nearest homes, and
/// [can end](Self::is_over) without a proof, as it can in pushes with a parking cell.
///
/// ```
/// use tilework::{Goal, Puzzle, solver::{Job, Tables}};
///
/// let mut tables = Tables::default();
/// let mut job = Job::new(Puzzle::new("8 6 7/2 5 4/3 0 1".parse()?, &Goal::BlankLast)?)?;
/// while !job.is_over() {
///     job.step(&mut tables, 100_000);
/// }
/// assert_eq!(job.answer().moves.len(), 31);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct Job {
    puzzle: Puzzle,
    reduction: Reduction,
    answer: Answer,
    /// Of the plain puzzle, as the quick search is.
    prover: Prover,
    /// Takes the prover's place, where that could not speak for every placing of twins.
    twins: Option<TwinProver>,
    has_proven_plain: bool,
    quick: Quick,
    /// Of its first quick search.
    lane: usize,
    spent: WorkSpent,
}

enum Quick {
    /// One for each thread.
    Running(Vec<QuickSearch>),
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

    /// Does the same, with lengths and bounds counted in `metric`.
    ///
    /// ```
    /// use tilework::{Goal, Job, Metric, Puzzle, Tables};
    ///
    /// let puzzle = Puzzle::new("8 6 7/2 5 4/3 0 1".parse()?, &Goal::BlankLast)?;
    /// let (mut job, mut tables) = (Job::counting(puzzle, Metric::Pushes)?, Tables::default());
    /// while !job.is_over() {
    ///     job.step(&mut tables, 100_000);
    /// }
    /// assert_eq!(job.answer().length(), 20);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn counting(puzzle: Puzzle, metric: Metric) -> Result<Self, Unsolvable> {
        Self::sharing_in(metric, puzzle, None, Share::WHOLE)
    }

    /// The best that is known so far.
    pub fn answer(&self) -> &Answer {
        &self.answer
    }

    /// Whether more steps would change nothing.
    pub fn is_over(&self) -> bool {
        let plain_bound = self.prover.limit() + self.reduction.added_length(self.answer.metric);
        let has_nothing_shorter = self.has_proven_plain || plain_bound >= self.answer.length();
        self.answer.is_shortest() || self.twins.is_none() && has_nothing_shorter
    }

    /// Searches, or builds tables, for about as long as `work` positions of a proof take. A million
    /// is some tens of milliseconds.
    pub fn step(&mut self, tables: &mut Tables, work: u64) {
        let mut spent = 0;
        while spent < work && !self.is_over() {
            let turn = TURN.min(work - spent);
            spent += match self.is_quick_turn() {
                true => self.shorten(turn, tables.threads()),
                false => self.prove(tables, turn),
            };
        }
    }
}

#[doc(hidden)]
impl Job {
    /// A job that does one share of the proof, so that its lower bound holds only for that share.
    /// `known` saves finding a first solution.
    pub fn sharing(puzzle: Puzzle, known: Option<Moves>, share: Share) -> Result<Self, Unsolvable> {
        Self::sharing_in(Metric::Tiles, puzzle, known, share)
    }

    pub fn sharing_in(
        metric: Metric,
        puzzle: Puzzle,
        known: Option<Moves>,
        share: Share,
    ) -> Result<Self, Unsolvable> {
        let reduction = Reduction::of(&puzzle).ok_or(Unsolvable)?;
        let moves = known.filter(|moves| puzzle.is_solved_by(moves)).unwrap_or_else(|| {
            reduction.whole_solution(&human::joined(&human::solve(reduction.plain())))
        });
        let twins =
            || TwinProver::new(reduction.rectangle(), reduction.bound_for_any_placing(metric));
        let mut job = Self {
            answer: Answer { moves, lower_bound: 0, positions: 0, metric },
            prover: Prover::counting(reduction.plain(), metric, share),
            twins: reduction.can_prove_twins(metric).then(twins),
            has_proven_plain: false,
            puzzle,
            reduction,
            quick: if share.index == 0 { Quick::Running(Vec::new()) } else { Quick::Over },
            lane: 0,
            spent: WorkSpent::default(),
        };
        job.note_bound();
        Ok(job)
    }

    /// A job whose tables search only the parts that it is handed, so that its lower bound holds
    /// for the whole proof. `None` if the board cannot be solved, or twins have other placings.
    pub fn in_parts(puzzle: Puzzle, known: Option<Moves>, share: Share) -> Option<Self> {
        let job = Self::sharing(puzzle, known, share).ok()?;
        let prover = Prover::in_parts(job.reduction.plain(), share);
        job.reduction.is_exact(Metric::Tiles).then_some(Self { prover, ..job })
    }

    /// Takes the caller's word that no solution is shorter than `limit`, and looks for one of that
    /// length in these parts.
    pub fn assign(&mut self, limit: usize, parts: &[Part]) {
        self.know_bound(limit);
        self.prover.assign(limit.saturating_sub(self.reduction.added_length(Metric::Tiles)), parts);
    }

    /// What has come of its parts since the last call, if it is ready for more.
    pub fn take_reports(&mut self) -> Option<Vec<PartReport>> {
        let mut reports = self.prover.take_reports()?;
        reports.iter_mut().for_each(|it| it.limit += self.reduction.added_length(Metric::Tiles));
        Some(reports)
    }

    pub fn is_waiting_for_parts(&self) -> bool {
        self.prover.is_waiting_for_parts()
    }

    /// How much of the tables that it waits for is there.
    pub fn tables_percent(&self, tables: &Tables) -> Option<u8> {
        self.prover.tables_progress(tables).map(|built| (100.0 * built).min(99.0) as u8)
    }

    /// A job whose quick search goes other ways than that of any other lane.
    pub fn in_lane(self, lane: usize) -> Self {
        Self { lane, ..self }
    }

    /// A job that spends all its work on the proof.
    pub fn shortest_only(puzzle: Puzzle, known: Option<Moves>) -> Result<Self, Unsolvable> {
        Ok(Self { quick: Quick::Over, ..Self::sharing(puzzle, known, Share::WHOLE)? })
    }

    /// Takes `moves` as the answer, if they are a shorter solution.
    pub fn know_solution(&mut self, moves: &[Direction]) {
        let length = self.answer.metric.count(moves);
        if length < self.answer.length() && self.puzzle.is_solved_by(moves) {
            self.answer.moves = moves.to_vec().into();
            self.answer.lower_bound = self.answer.lower_bound.min(length);
        }
    }

    /// Takes the caller's word that no solution is shorter than `bound`.
    pub fn know_bound(&mut self, bound: usize) {
        let length = self.answer.length();
        let bound = match self.answer.metric {
            // All solutions of a board are even, or all are odd.
            Metric::Tiles => length - length.saturating_sub(bound) / 2 * 2,
            Metric::Pushes => bound.min(length),
        };
        let added = self.reduction.added_length(self.answer.metric);
        self.prover.raise_limit(bound.saturating_sub(added));
        self.answer.lower_bound = self.answer.lower_bound.max(bound);
        self.note_bound();
        self.prover.expect_limits(self.answer.limits_left());
    }

    /// For a caller who will wait for so much work. A board of 17 to 25 places may then have its
    /// large tables, and a smaller one gets heavy tables sooner. It changes nothing in pushes.
    pub fn allow_large_tables(&mut self, patience: u64) {
        let is_in_range = self.size().places() <= MOST_PLACES_WITH_LARGE_TABLES;
        if is_in_range && self.answer.metric == Metric::Tiles {
            self.prover.allow_large_tables();
            self.spent.patience = Some(patience);
        }
    }

    pub fn is_waiting_for_tables(&self) -> bool {
        self.prover.is_waiting_for_tables()
    }

    /// The positions that its proof has searched with tables.
    pub fn proof_positions(&self) -> u64 {
        if self.prover.has_tables() { self.prover.positions() } else { 0 }
    }
}

impl Job {
    pub(crate) fn has_tables(&self) -> bool {
        self.size().places() <= MOST_PLACES_WITH_TABLES
    }

    fn size(&self) -> Size {
        self.reduction.plain().size()
    }

    fn note_bound(&mut self) {
        let (reduction, metric) = (&self.reduction, self.answer.metric);
        let bound = match &self.twins {
            Some(twins) => twins.limit(),
            None if reduction.has_other_placings() => reduction.bound_for_any_placing(metric),
            None => self.prover.limit(),
        };
        let bound = self.answer.lower_bound.max(bound + reduction.added_length(metric));
        self.answer.lower_bound = bound.min(self.answer.length());
    }

    fn is_quick_turn(&self) -> bool {
        !matches!(self.quick, Quick::Over)
            && self.spent.is_quick(self.size(), &self.answer, &self.prover)
    }

    fn prove(&mut self, tables: &mut Tables, work: u64) -> u64 {
        if self.is_waiting_for_parts() {
            return work;
        }
        let work = work.max(self.prover.least_work(tables));
        let (outcome, positions) = match &mut self.twins {
            Some(twins) => twins.run(work),
            None => self.prover.run(tables, work),
        };
        self.answer.positions += positions;
        let spent = match outcome {
            SearchState::Unfinished => work,
            SearchState::RuledOut => positions + 1,
            SearchState::Found(moves) => {
                self.know_solution(&self.reduction.whole_solution(&moves));
                self.has_proven_plain = self.twins.is_none();
                positions
            }
        };
        self.note_bound();
        self.spent.proof += spent;
        spent
    }

    fn shorten(&mut self, work: u64, threads: usize) -> u64 {
        let is_long = !self.has_tables() && self.spent.quick >= threads::LEAST_WORK;
        let Quick::Running(searches) = &mut self.quick else { return work };
        while searches.len() < if is_long { threads.min(MOST_LANES) } else { 1 } {
            let search = QuickSearch::counting(self.reduction.plain(), self.answer.metric);
            searches.push(search.in_lane(self.lane + searches.len()));
        }
        let work = if searches.len() > 1 { work.max(threads::LEAST_WORK) } else { work };
        let results = threads::round(searches, work, |search, work| {
            let before = search.positions();
            let found = search.step(work.div_ceil(WORK_OF_A_QUICK_POSITION));
            (found, search.positions() - before)
        });
        let is_spent = searches.iter().any(QuickSearch::is_spent);
        // A turn that ends early has gone into setting up the next beam.
        let spent = work.max(results[0].1 * WORK_OF_A_QUICK_POSITION);
        self.spent.quick += spent;
        if is_spent || self.spent.is_quick_over(self.size()) {
            self.quick = Quick::Over;
        }
        for (found, positions) in results {
            self.answer.positions += positions;
            if let Some(moves) = found {
                self.know_solution(&self.reduction.whole_solution(&moves));
            }
        }
        spent
    }
}
