//! The stored games of one size and goal, kept in step with the device.

use super::{
    Message,
    history::{Best, Row, Solve, Statistics, category},
};
use crate::{
    model::{Command, Context, RecordReply},
    puzzle_core::Puzzle,
    store::Format,
};

/// The browser is asked to keep the history at this game of a size, and then every so many games:
/// Firefox asks the person each time, and other browsers agree only once a site is much used.
const GAMES_WORTH_KEEPING: usize = 5;
const GAMES_BETWEEN_ASKING: usize = 25;

/// Games are named by their rows' keys.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum PastGamesAction {
    Replay(String),
    Delete(String),
    UndoDelete,
    /// An import has added some.
    Reload,
}

#[derive(Default)]
pub struct PastGames {
    category: String,
    statistics: Option<Statistics>,
    revision: u32,
    /// How many listings are under way. One that began before a write will have missed it.
    listings: usize,
    /// Actions that wait for their game's moves.
    waiting: Vec<PastGamesAction>,
    deleted: Vec<Solve>,
}

impl PastGames {
    /// `None` until they have been read.
    pub fn statistics(&self) -> Option<&Statistics> {
        self.statistics.as_ref()
    }

    /// Changes whenever the statistics do, which spares a view from comparing 20,000 rows.
    pub fn revision(&self) -> u32 {
        self.revision
    }

    pub fn can_undo_delete(&self) -> bool {
        !self.deleted.is_empty()
    }

    /// Turns to the games with this puzzle's size and goal.
    pub(super) fn follow(&mut self, puzzle: &Puzzle, cx: &mut Context<Message>) {
        let category = category(puzzle);
        if category != self.category {
            (self.category, self.statistics) = (category, None);
            self.revision += 1;
            self.deleted.clear();
            self.list(cx);
        }
    }

    /// Stores a game, and says what it has beaten.
    pub(super) fn add(&mut self, solve: Solve, cx: &mut Context<Message>) -> Option<Best> {
        cx.put(&solve);
        let row = solve.row();
        let is_shown = row.key.starts_with(&self.category);
        let games = self.statistics.as_ref().map_or(0, |it| it.rows().len() + 1);
        if games % GAMES_BETWEEN_ASKING == GAMES_WORTH_KEEPING {
            cx.command(Command::AskToKeep);
        }
        self.change(cx, |statistics| {
            let best = statistics.record_set_by(&row).filter(|_| is_shown);
            if is_shown {
                statistics.add(row);
            }
            best
        })?
    }

    pub(super) fn act(&mut self, action: PastGamesAction, cx: &mut Context<Message>) {
        match &action {
            PastGamesAction::Replay(key) | PastGamesAction::Delete(key) => {
                if !self.waiting.contains(&action) {
                    cx.command(Command::FetchRecord(Solve::KIND, key.clone()));
                    self.waiting.push(action);
                }
            }
            PastGamesAction::UndoDelete => {
                if let Some(solve) = self.deleted.pop() {
                    self.add(solve, cx);
                    cx.announce(Message::Restored);
                }
            }
            PastGamesAction::Reload => {
                cx.command(Command::AskToKeep);
                self.list(cx);
            }
        }
    }

    /// Returns a game that has been fetched for a replay.
    pub(super) fn receive(
        &mut self,
        reply: RecordReply,
        cx: &mut Context<Message>,
    ) -> Option<Solve> {
        match reply {
            RecordReply::Listed { prefix, ids } => {
                self.listings -= 1;
                if prefix == self.category {
                    self.statistics =
                        Some(Statistics::new(ids.into_iter().filter_map(Row::from_key)));
                    self.revision += 1;
                }
            }
            RecordReply::Fetched { id, text } => match (self.waiting.remove(0), cx.read(text)) {
                (PastGamesAction::Delete(_), solve) => {
                    cx.command(Command::RemoveRecord(Solve::KIND, id.clone()));
                    self.change(cx, |statistics| statistics.remove(&id));
                    cx.announce(if solve.is_some() {
                        Message::Deleted
                    } else {
                        Message::NotStored
                    });
                    self.deleted.extend(solve);
                }
                (_, None) => cx.announce(Message::NotStored),
                (_, solve) => return solve,
            },
            RecordReply::Changed(key) if key == Solve::KIND.key => self.list(cx),
            _ => {}
        }
        None
    }

    fn change<T>(
        &mut self,
        cx: &mut Context<Message>,
        change: impl FnOnce(&mut Statistics) -> T,
    ) -> Option<T> {
        if self.listings > 0 {
            self.list(cx);
        }
        self.revision += 1;
        self.statistics.as_mut().map(change)
    }

    fn list(&mut self, cx: &mut Context<Message>) {
        self.listings += 1;
        cx.command(Command::ListRecords(Solve::KIND, self.category.clone()));
    }
}
