//! One game. Undo restores the timeline; the trail, the clock and the standing only go forward.

use super::{Clock, Millis, Pushes, Standing};
use crate::{
    model::timeline::{Pushed, Timeline},
    puzzle_core::{Board, Goal, Push, Puzzle},
    store::{Fields, FieldsWriter, Format, Kind},
};

/// Each move takes `now`: the time, or `None` while the clock is turned off.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    timeline: Timeline,
    goal: Board,
    /// Every push that the tiles have made, those of Undo and Redo too.
    trail: Pushes,
    clock: Clock,
    standing: Standing,
    /// What Start again replaced, until the new try has its first move.
    last_try: Option<Box<Game>>,
}

impl Game {
    pub fn new(puzzle: Puzzle, standing: Standing) -> Self {
        let (start, goal) = puzzle.into();
        Self {
            timeline: Timeline::new(start),
            goal,
            trail: Pushes::default(),
            clock: Clock::Ready,
            standing,
            last_try: None,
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

    /// Whether there is play here that someone may want back.
    pub fn is_in_progress(&self) -> bool {
        (self.is_started() && !self.is_won())
            || self.last_try.as_deref().is_some_and(Self::is_in_progress)
    }

    pub fn can_undo(&self) -> bool {
        self.timeline.cursor() > 0 || self.last_try.is_some()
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
            self.standing = self.standing.repeated();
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
        if self.is_started() {
            let fresh = Self::new(self.puzzle(), self.standing.repeated());
            self.last_try = Some(Box::new(std::mem::replace(self, fresh)));
        }
    }

    /// Takes back Start again, if no move has been made since.
    pub fn resume_last_try(&mut self) -> bool {
        self.last_try.take().map(|last_try| *self = *last_try).is_some()
    }

    pub fn take_help(&mut self) {
        self.standing = Standing::Helped;
        if let Some(last_try) = &mut self.last_try {
            last_try.take_help();
        }
    }

    /// Ends a timed try. The position stays playable, as a repeat.
    pub fn give_up(&mut self) {
        self.clock = Clock::Untimed;
        self.standing = self.standing.repeated();
    }

    /// For when the clock is turned off in mid-game.
    pub fn drop_time(&mut self) {
        if self.clock.is_running() {
            self.clock = Clock::Untimed;
        }
    }

    fn count(&mut self, pushed: Pushed, now: Option<Millis>) -> Pushed {
        self.trail.0.push(Push { direction: pushed.direction, tiles: pushed.tiles.len() });
        self.clock = self.clock.after_move(now, self.is_won());
        self.last_try = None;
        pushed
    }
}

/// The clock is left out: a game that is resumed has no time.
impl Format for Game {
    const KIND: Kind = Kind { key: "slide.games", version: 1, label: "your sliding game" };

    fn read(fields: &mut Fields) -> Option<Self> {
        let goal: Goal = fields.parsed("goal")?;
        let puzzle = Puzzle::new(fields.parsed("board")?, &goal).ok()?;
        let mut game = Self::new(puzzle, fields.parsed("standing").unwrap_or(Standing::Repeat));
        for push in fields.parsed::<Pushes>("pushes")?.0 {
            game.timeline.push(push)?;
        }
        game.timeline.seek(fields.get("cursor")?);
        game.trail = fields.parsed("trail")?;
        if game.is_started() {
            game.clock = Clock::Untimed;
        }
        let trail_end = game.timeline.start().after(&game.trail.moves()).ok()?;
        (trail_end == *game.board()).then_some(game)
    }

    fn write(&self, fields: &mut FieldsWriter) {
        fields.text("board", self.timeline.start());
        fields.text("goal", &Goal::of(&self.goal));
        fields.text("standing", &self.standing.key());
        fields.text("pushes", &Pushes(self.timeline.pushes().to_vec()));
        fields.set("cursor", &self.timeline.cursor());
        fields.text("trail", &self.trail);
    }
}
