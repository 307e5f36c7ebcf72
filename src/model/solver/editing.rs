//! Changes to the board, and what each new board keeps and forgets.

use super::{
    Arrangement, Message, Setup, SolverState, TypingAction, WalkthroughAction,
    pictures::{CutPhoto, Pictures},
    state::Mode,
    typing::Caret,
};
use crate::{
    link::SolverLink,
    model::{
        Command, Context,
        hand::{Hand, Handling},
        intent::Intent,
    },
    puzzle_core::Place,
};

impl SolverState {
    pub(super) fn handle(&mut self, intent: Intent, cx: &mut Context<Message>) {
        let (size, shows_boxes) = (self.size(), self.shows_boxes());
        if let Mode::Answered(walk) = &mut self.mode {
            let board = walk.playback().timeline().board();
            let step = walk.steps(self.saved.settings).next();
            // Any tile of a line that is to be pushed will do.
            let is_next = |place: Place| {
                board.push_from(place).zip(step).is_some_and(|(push, step)| step.includes(push))
            };
            return match intent {
                Intent::Focus(place) => self.focus(place),
                // Follow along takes its own taps, from anywhere on the page.
                _ if walk.is_following() => {}
                Intent::Tap(place) if !is_next(place) => {}
                Intent::Tap(_) | Intent::Activate(_) => {
                    walk.act(WalkthroughAction::Forward, &mut self.saved, cx)
                }
                _ => {}
            };
        }
        if shows_boxes {
            return intent
                .moved_focus(size, self.hand.focus())
                .into_iter()
                .for_each(|it| self.focus(it));
        }
        let Some(handling) = self.hand.apply(intent) else { return };
        match (handling, &mut self.mode) {
            (
                Handling::PickedUp(gap) | Handling::Swap(gap, _),
                Mode::Arranging(cut @ CutPhoto { pieces: None, .. }),
            ) => {
                cut.pieces = Some(Arrangement::new(size, gap));
                cut.save_arrangement(cx);
                self.hand.empty();
                cx.announce(Message::GapChosen(size, gap));
            }
            (Handling::PickedUp(place), _) => cx.announce(Message::PickedUp(size, place)),
            (Handling::PutDown(_), _) => cx.announce(Message::PutDown),
            (Handling::Swap(one, other), _) => {
                self.swap(one, other, cx);
                self.scan.iter_mut().for_each(|scan| scan.trust(|it| it == one || it == other));
            }
        }
    }

    pub(super) fn swap(&mut self, one: Place, other: Place, cx: &mut Context<Message>) {
        cx.announce(Message::Swapped(self.size(), one, other));
        if let Mode::Arranging(cut) = &mut self.mode {
            cut.pieces.iter_mut().for_each(|pieces| pieces.swap(one, other));
            cut.save_arrangement(cx);
        } else {
            self.edit(|setup| setup.swap(one, other), cx);
        }
    }

    /// Opens the board at the present step, to go on following once it matches the real one.
    pub(super) fn note_slip(&mut self, cx: &mut Context<Message>) {
        let Mode::Answered(walk) = &self.mode else { return };
        let (board, method) = (walk.playback().timeline().board().clone(), walk.solving().method());
        self.saved.keep_place(&walk.link, None, cx);
        self.edit(|setup| setup.set_board(&board), cx);
        (self.slip, self.scan) = (Some((board.size(), method)), None);
    }

    pub(super) fn type_in(
        &mut self,
        place: Place,
        action: &TypingAction,
        cx: &mut Context<Message>,
    ) {
        // A box loses the focus as it goes from the page, too.
        if *action == TypingAction::Leave && self.waiting_box() != Some(place)
            || !self.shows_boxes()
        {
            return;
        }
        let mut setup = self.setup.clone();
        let caret = Caret::after(action, place, &mut setup);
        if setup != self.setup {
            self.pictures = Pictures::default();
            self.scan.iter_mut().for_each(|scan| scan.trust(|it| it == place));
            self.edit(|old| *old = setup, cx);
        }
        self.mode = Mode::Typing(caret.is_waiting.then_some(caret.place));
        if *action != TypingAction::Leave {
            self.focus(caret.place);
        }
        match self.setup.grid().cell(caret.place) {
            Some(tile) if caret.is_waiting => cx.announce(Message::Waiting(tile)),
            _ if caret.has_filled_last => cx.announce(Message::FilledLast),
            _ => {}
        }
    }

    /// Changes the board or its goal, and leaves behind all that was found or said of the old one.
    pub(super) fn edit(&mut self, change: impl FnOnce(&mut Setup), cx: &mut Context<Message>) {
        change(&mut self.setup);
        self.long_text = None;
        let is_typing = matches!(self.mode, Mode::Typing(_)) || self.setup.is_half_typed();
        self.mode = if is_typing { Mode::Typing(None) } else { Mode::Swapping };
        self.hand.empty();
        self.student.forget_board();
        self.pictures.stop_waiting();
        cx.withdraw_notices();
        self.attempts.draft(self.setup.link(), cx);
    }

    /// For a change that makes another board of it. Back returns to the old one.
    pub(super) fn replace_board(
        &mut self,
        change: impl FnOnce(&mut Setup),
        cx: &mut Context<Message>,
    ) {
        self.attempts.commit(cx);
        (self.slip, self.scan, self.pictures) = (None, None, Pictures::default());
        self.edit(change, cx);
    }

    pub(super) fn enter(&mut self, mode: Mode, cx: &mut Context<Message>) {
        self.mode = mode;
        self.hand = Hand::new(self.size());
        cx.command(Command::FocusBoard);
    }

    pub(super) fn arrange(&mut self, cut: CutPhoto, cx: &mut Context<Message>) {
        if !matches!(self.mode, Mode::Arranging(_)) {
            self.attempts.commit(cx);
            let metric = self.setup.metric();
            self.attempts
                .draft(SolverLink { is_arranging: true, metric, ..SolverLink::default() }, cx);
        }
        self.long_text = None;
        self.pictures.stop_waiting();
        cut.save_arrangement(cx);
        self.enter(Mode::Arranging(cut), cx);
    }

    pub(super) fn focus(&mut self, place: Place) {
        self.hand.apply(Intent::Focus(place));
    }
}
