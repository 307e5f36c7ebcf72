//! From a board to its answer, or to a remedy for having none.

use super::{
    Arrangement, Message, Method, Remedy, Setup, SolverState, Walkthrough, WalkthroughAction,
    pictures::{CutPhoto, Pictures},
    state::Mode,
};
use crate::{
    link::{GoalScope, Link},
    model::{Command, Context, hand::Hand},
    puzzle_core::{Goal, Metric, Place},
};

impl SolverState {
    pub(super) fn remedy(&mut self, remedy: Remedy, cx: &mut Context<Message>) {
        match (remedy, self.unmoved_picture(), self.setup.puzzle()) {
            (Remedy::UsualGoal, ..) => self.solve_for(Goal::default(), GoalScope::Page, cx),
            (Remedy::OtherGoal(goal), ..) => self.solve_for(goal, GoalScope::Board, cx),
            (Remedy::AllButTwo, _, Ok(puzzle)) if !puzzle.is_solvable() => {
                // Asked twice over, the two exchanges cancel out.
                let is_second = self.setup.scope() == GoalScope::AllButTwo;
                let scope = if is_second { GoalScope::Board } else { GoalScope::AllButTwo };
                self.solve_for(puzzle.goal_but_for_two(), scope, cx);
            }
            (Remedy::ReadAs(size), ..) => {
                self.edit(|setup| setup.set_size(size), cx);
                self.solve(cx);
            }
            (Remedy::TypeInGrid, ..) => self.mode = Mode::Typing(None),
            (Remedy::CheckTiles, Some(cut), _) => self.arrange(cut, cx),
            (Remedy::CheckTiles, None, _) => self.mode = Mode::Swapping,
            (Remedy::ExchangeSlip(tiles), _, Ok(puzzle)) if !puzzle.is_solvable() => {
                let [one, other] = tiles.map(|tile| puzzle.board().places()[usize::from(tile)]);
                self.exchange(one, other, cx);
            }
            (Remedy::ExchangeLookAlikes(one, other), _, Ok(puzzle)) if !puzzle.is_solvable() => {
                self.exchange(one, other, cx);
            }
            _ => {}
        }
        cx.command(Command::FocusBoard);
    }

    /// Takes what stands in two places for each other, and says so.
    fn exchange(&mut self, one: Place, other: Place, cx: &mut Context<Message>) {
        if let Some(mut cut) = self.unmoved_picture() {
            cut.pieces.iter_mut().for_each(|pieces| pieces.exchange(one, other));
            self.solve_picture(cut, cx);
        } else {
            self.edit(|setup| setup.swap(one, other), cx);
            self.solve(cx);
        }
        cx.notify(Message::Exchanged(self.size(), one, other));
    }

    pub(super) fn solve_picture(&mut self, cut: CutPhoto, cx: &mut Context<Message>) {
        let Some(puzzle) = cut.pieces.as_ref().map(Arrangement::puzzle) else { return };
        let pieces = Some(Arrangement::resumed(puzzle.board().clone(), puzzle.goal().clone()));
        self.pictures.shown = Some(CutPhoto { pieces, ..cut });
        let change = |setup: &mut Setup| {
            setup.set_board(puzzle.board());
            setup.set_goal(Goal::of(puzzle.goal()), GoalScope::Board);
        };
        self.edit(change, cx);
        self.solve(cx);
        Pictures::forget_arrangement(cx);
        cx.command(Command::FocusBoard);
    }

    pub(super) fn solve_for(&mut self, goal: Goal, scope: GoalScope, cx: &mut Context<Message>) {
        self.edit(|setup| setup.set_goal(goal, scope), cx);
        self.solve(cx);
    }

    /// The board stays the same, and so does all that was typed or checked for it.
    pub(super) fn set_metric(&mut self, metric: Metric, cx: &mut Context<Message>) {
        if matches!(self.mode, Mode::Arranging(_)) {
            return;
        }
        let is_new = metric != self.setup.metric();
        self.setup.set_metric(metric);
        match &mut self.mode {
            Mode::Answered(_) if is_new => self.solve(cx),
            Mode::Answered(walk) => {
                walk.act(WalkthroughAction::Choose(Method::Shortest), &mut self.saved, cx);
            }
            _ => {
                self.attempts.draft(self.setup.link(), cx);
                cx.announce(Message::Counting(metric));
            }
        }
    }

    /// A board that is solved anew is followed from its start, whatever an earlier visit did.
    pub(super) fn solve(&mut self, cx: &mut Context<Message>) {
        if let Some(long) = &mut self.long_text {
            long.is_to_be_solved = true;
            return;
        }
        self.attempts.draft(self.setup.link(), cx);
        self.attempts.commit(cx);
        if self.shows_boxes() && self.setup.board().is_some() {
            self.hand = Hand::new(self.size());
        }
        let slip = self.slip.filter(|&(size, _)| size == self.size());
        self.judge(slip.map(|(_, method)| method).unwrap_or_default(), cx);
        if let Ok(puzzle) = self.setup.puzzle() {
            self.saved.keep_place(&self.setup.link().address(), None, cx);
            self.pictures.save(&puzzle, cx);
        }
        if let Mode::Answered(walk) = &mut self.mode {
            self.slip = None;
            slip.into_iter().for_each(|_| walk.follow_soon(cx.now));
        }
    }

    pub(super) fn judge(&mut self, method: Method, cx: &mut Context<Message>) {
        self.hand.empty();
        self.mode = match self.setup.puzzle() {
            Err(refusal) => {
                cx.announce(Message::Finding(refusal));
                Mode::Invalid
            }
            Ok(puzzle) if !puzzle.is_solvable() => {
                cx.announce(Message::Unsolvable);
                Mode::Unsolvable
            }
            Ok(puzzle) => Mode::Answered(Box::new(Walkthrough::start(
                puzzle,
                &self.setup.link(),
                method,
                self.ending(),
                cx,
            ))),
        };
    }
}
