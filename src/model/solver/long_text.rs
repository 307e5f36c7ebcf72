//! A text that is too long to read between two frames. A worker reads it, and the board on the
//! page stays as it is until there is another to show. A worker also unpacks a replay link, but a
//! short one stays in the text box like any other text.

use super::{Message, SolverState, state::Mode};
use crate::{
    model::{Context, WorkId},
    reading::{Cause, LONGEST_TEXT, Listed},
    worker::{Work, dispatch::Event},
};

pub(super) struct LongText {
    pub work: WorkId,
    /// Solve was pressed in the meantime.
    pub is_to_be_solved: bool,
    is_in_text_box: bool,
    listed: Vec<Listed>,
}

impl SolverState {
    pub fn is_reading(&self) -> bool {
        self.long_text.is_some()
    }

    pub(super) fn unpack_replay_link(&mut self, cx: &mut Context<Message>) {
        if self.setup.awaits_unpacking() {
            self.read_long(self.setup.text().to_owned(), cx);
        }
    }

    pub(super) fn read_long(&mut self, text: String, cx: &mut Context<Message>) {
        if text.len() > LONGEST_TEXT {
            return cx.notify(Message::TextRefused(Cause::TooLong.to_string()));
        }
        let is_in_text_box = text == self.setup.text();
        let work = cx.start(Work::Read(text, self.setup.solved_for_next_text()));
        self.long_text =
            Some(LongText { work, is_to_be_solved: false, is_in_text_box, listed: Vec::new() });
        cx.announce(Message::Reading);
    }

    pub(super) fn receive_long(&mut self, event: Event, cx: &mut Context<Message>) {
        let Some(mut long) = self.long_text.take() else { return };
        let refusal = match event {
            Event::Read { listed, is_last } => {
                long.listed.extend(listed);
                if !is_last {
                    self.long_text = Some(long);
                    return;
                }
                let has_board = long.listed.iter().any(|listed| listed.board.is_some());
                let is_refused = !has_board && !long.is_in_text_box;
                long.listed.first().filter(|_| is_refused).map(|first| first.note.clone())
            }
            Event::Failed(failure) => Some(failure.to_string()),
            _ => return,
        };
        if let Some(cause) = refusal {
            cx.announce(Message::Finding(String::new()));
            return cx.notify(Message::TextRefused(cause));
        }
        self.mode = Mode::Swapping;
        match long.is_in_text_box {
            true => self.edit(|setup| setup.set_unpacked(long.listed), cx),
            false => self.replace_board(|setup| setup.set_list(long.listed), cx),
        }
        cx.announce(Message::Finding(self.setup.note()));
        if long.is_to_be_solved {
            self.solve(cx);
        }
    }
}
