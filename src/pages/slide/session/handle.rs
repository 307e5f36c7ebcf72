use leptos::prelude::*;
use tilework::model::slide::session::{Action, GameScreen, Session};

use crate::browser::runtime::{Runtime, SharedScreen};

type Lend = Box<dyn Fn(&mut dyn FnMut(&Session)) + Send + Sync>;

/// A screen's game, without the screen's type, so that the views of it are compiled only once.
#[derive(Clone, Copy)]
pub struct SessionHandle {
    lend: StoredValue<Lend>,
    send: Callback<Action>,
}

impl SessionHandle {
    pub fn of<S: GameScreen + SharedScreen>(screen: Runtime<S>) -> Self {
        let lend: Lend = Box::new(move |read| screen.with(|state| read(state.session())));
        let send = move |action| match screen.peek(|state| state.session().is_slow(&action)) {
            true => screen.send_in_turns(action),
            false => screen.send(action),
        };
        Self { lend: StoredValue::new(lend), send: Callback::new(send) }
    }

    pub fn with<T>(self, read: impl Fn(&Session) -> T) -> T {
        let mut result = None;
        self.lend.with_value(|lend| lend(&mut |session| result = Some(read(session))));
        result.expect("the session has been lent")
    }

    pub fn peek<T>(self, read: impl Fn(&Session) -> T) -> T {
        untrack(|| self.with(read))
    }

    pub fn select<T: PartialEq + Send + Sync + 'static>(self, read: fn(&Session) -> T) -> Memo<T> {
        Memo::new(move |_| self.with(read))
    }

    pub fn send(self, action: Action) {
        self.send.try_run(action);
    }

    pub fn sends(self, action: Action) -> Callback<()> {
        Callback::new(move |()| self.send(action.clone()))
    }
}
