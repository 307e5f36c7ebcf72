//! One game. Undo restores the timeline; the trail, the clock and the standing only go forward.

use super::{Clock, Pushes, Standing};
use crate::{
    model::{
        Millis,
        saved_games::GAMES_KEPT,
        timeline::{Pushed, Timeline},
    },
    puzzle_core::{Board, Goal, Push, Puzzle},
    store::{Fields, FieldsWriter},
};

/// Each move takes `now`: the time, or `None` while the clock is turned off.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    timeline: Timeline,
    goal: Board,
    /// Every push that the tiles have made, those of Undo and Redo too.
    trail: Pushes,
    /// How often the trail has reached the goal.
    wins: usize,
    clock: Clock,
    standing: Standing,
    /// The unfinished tries that Start again has replaced. The latest comes last.
    earlier: Vec<Game>,
}

impl Game {
    pub fn new(puzzle: Puzzle, standing: Standing) -> Self {
        let (start, goal) = puzzle.into();
        Self {
            timeline: Timeline::new(start),
            goal,
            trail: Pushes::default(),
            wins: 0,
            clock: Clock::Ready,
            standing,
            earlier: Vec::new(),
        }
    }

    pub fn board(&self) -> &Board {
        self.timeline.board()
    }

    /// The puzzle as it was dealt.
    pub fn puzzle(&self) -> Puzzle {
        Puzzle::between(self.timeline.start().clone(), self.goal.clone())
    }

    /// What is left of it.
    pub fn position(&self) -> Puzzle {
        Puzzle::between(self.board().clone(), self.goal.clone())
    }

    pub fn trail(&self) -> &Pushes {
        &self.trail
    }

    pub fn clock(&self) -> Clock {
        self.clock
    }

    pub fn standing(&self) -> Standing {
        self.standing
    }

    pub fn is_started(&self) -> bool {
        !self.trail.0.is_empty()
    }

    pub fn is_won(&self) -> bool {
        self.is_started() && *self.board() == self.goal
    }

    /// A try is won once. Undoing the win and making it again is no new result.
    pub fn is_first_win(&self) -> bool {
        self.is_won() && self.wins == 1
    }

    /// Whether there is play here that someone may want back.
    pub fn is_in_progress(&self) -> bool {
        !self.is_won() && (self.is_started() || !self.earlier.is_empty())
    }

    /// Whether this try began on the clock, and so must end in the history, won or given up.
    pub fn owes_a_result(&self) -> bool {
        let is_first = matches!(self.standing, Standing::FirstTry | Standing::Linked);
        is_first && self.clock.has_unfinished_time() && self.wins == 0
    }

    pub fn can_take_back_a_push(&self) -> bool {
        self.timeline.cursor() > 0
    }

    pub fn can_undo(&self) -> bool {
        self.can_take_back_a_push() || !self.earlier.is_empty()
    }

    pub fn can_redo(&self) -> bool {
        !self.timeline.is_at_end() && !self.is_won()
    }

    /// A won board stays still, so that a fast player's extra key press cannot spoil it.
    pub fn push(&mut self, push: Push, now: Option<Millis>) -> Option<Pushed> {
        if self.is_won() {
            return None;
        }
        let pushed = self.timeline.push(push)?;
        Some(self.count(pushed, now))
    }

    pub fn undo(&mut self, now: Option<Millis>) -> Option<Pushed> {
        let was_won = self.is_won();
        let pushed = self.timeline.back()?;
        if was_won {
            self.give_up();
        }
        Some(self.count(pushed, now))
    }

    pub fn redo(&mut self, now: Option<Millis>) -> Option<Pushed> {
        if !self.can_redo() {
            return None;
        }
        let pushed = self.timeline.forward()?;
        Some(self.count(pushed, now))
    }

    pub fn start_again(&mut self) {
        if !self.is_started() {
            return;
        }
        let fresh = Self::new(self.puzzle(), self.standing.repeated());
        let mut left = std::mem::replace(self, fresh);
        if !left.is_won() {
            self.earlier = std::mem::take(&mut left.earlier);
            self.earlier.push(Self { clock: Clock::Untimed, ..left });
            self.earlier.drain(..self.earlier.len().saturating_sub(GAMES_KEPT));
        }
    }

    /// Takes back Start again, once every move since has been taken back.
    pub fn resume_earlier_try(&mut self) -> bool {
        let is_at_start = !self.can_take_back_a_push();
        let Some(mut resumed) = self.earlier.pop_if(|_| is_at_start) else { return false };
        resumed.earlier = std::mem::take(&mut self.earlier);
        *self = resumed;
        true
    }

    pub fn take_help(&mut self) {
        self.standing = Standing::Helped;
        self.earlier.iter_mut().for_each(Self::take_help);
    }

    /// Ends a try. The position stays playable, as a repeat.
    pub fn give_up(&mut self) {
        self.clock = Clock::Untimed;
        self.standing = self.standing.repeated();
    }

    /// For when the clock is turned off in mid-game, or a reload takes the game up again.
    pub fn interrupt_clock(&mut self) {
        if matches!(self.clock, Clock::Running { .. } | Clock::Abandoned) {
            self.clock = Clock::Interrupted;
        }
    }

    /// For when the document goes. Whoever is timing the game in another tab keeps it.
    pub fn abandon(&mut self) {
        if self.owes_a_result() && self.clock != Clock::RunningElsewhere {
            self.clock = Clock::Abandoned;
        }
    }

    fn count(&mut self, pushed: Pushed, now: Option<Millis>) -> Pushed {
        self.trail.0.push(Push { direction: pushed.direction, tiles: pushed.tiles.len() });
        self.wins += usize::from(self.is_won());
        self.clock = self.clock.after_move(now, self.is_won());
        // What a later try has taught would help an earlier one.
        for earlier in self.earlier.iter_mut().filter(|it| it.standing.counts()) {
            earlier.give_up();
        }
        pushed
    }
}

/// A clock's reading is left out: a game that is resumed has no time.
impl Game {
    pub(super) fn read(fields: &mut Fields) -> Option<Self> {
        let goal: Goal = fields.parsed("goal")?;
        let puzzle = Puzzle::new(fields.parsed("board")?, &goal).ok()?;
        let mut game = Self::read_try(fields, &puzzle)?;
        for text in fields.items("earlier") {
            game.earlier.extend(fields.expect(Self::read_try(&mut Fields::new(text), &puzzle)));
        }
        Some(game)
    }

    pub(super) fn write(&self, fields: &mut FieldsWriter) {
        fields.text("board", self.timeline.start());
        fields.text("goal", &Goal::of(&self.goal));
        self.write_try(fields);
        fields.objects("earlier", &self.earlier, Self::write_try);
    }

    fn read_try(fields: &mut Fields, puzzle: &Puzzle) -> Option<Self> {
        let standing = fields.parsed("standing").unwrap_or(Standing::Repeat);
        let mut game = Self::new(puzzle.clone(), standing);
        for push in fields.parsed::<Pushes>("pushes")?.0 {
            game.timeline.push(push)?;
        }
        game.timeline.seek(fields.get("cursor")?);
        game.trail = fields.parsed("trail")?;
        let mut board = puzzle.board().clone();
        for &push in &game.trail.0 {
            board.push(push)?;
            game.wins += usize::from(board == game.goal);
        }
        game.clock = match fields.get::<String>("clock").as_deref() {
            _ if !game.is_started() => Clock::Ready,
            Some("running") => Clock::RunningElsewhere,
            Some("abandoned") => Clock::Abandoned,
            Some(_) => Clock::Interrupted,
            None => Clock::Untimed,
        };
        (board == *game.board()).then_some(game)
    }

    fn write_try(&self, fields: &mut FieldsWriter) {
        fields.text("standing", &self.standing.key());
        fields.text("pushes", &Pushes(self.timeline.pushes().to_vec()));
        fields.set("cursor", &self.timeline.cursor());
        fields.text("trail", &self.trail);
        if self.owes_a_result() {
            let clock = match self.clock {
                Clock::Interrupted => "interrupted",
                Clock::Abandoned => "abandoned",
                _ => "running",
            };
            fields.set("clock", clock);
        }
    }
}
