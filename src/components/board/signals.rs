use leptos::prelude::*;

use crate::components::turns::after_next_frame;

/// When more items than this change together, they do so over the frames that follow.
const MOST_AT_ONCE: usize = 64;
const CHANGES_A_FRAME: usize = 40;

/// Spreads a list over one signal for each of its items. Whatever read the whole list would wake
/// after every change; this way a move wakes a few readers instead of 400. Past the list's end, an
/// item keeps the value that it last had.
pub fn signal_for_each<T: Clone + Default + PartialEq + Send + Sync + 'static>(
    list: impl Fn() -> Vec<T> + 'static,
) -> impl Fn(usize) -> T + Copy + Send + Sync {
    let signals = StoredValue::new(Vec::<ArcRwSignal<T>>::new());
    let signal = move |index: usize| {
        let mut signals = signals.write_value();
        let length = signals.len().max(index + 1);
        signals.resize_with(length, ArcRwSignal::default);
        signals[index].clone()
    };
    let next_frame = ArcTrigger::new();
    let updater = RenderEffect::new(move |earlier: Option<(usize, bool)>| {
        next_frame.track();
        let list = list();
        let length = list.len();
        let mut changed = Vec::new();
        for (index, value) in list.into_iter().enumerate() {
            if *signal(index).read_untracked() != value {
                changed.push((index, value));
            }
        }
        let room = match earlier {
            // A list of another length is drawn anew, and needs all its items.
            Some((earlier, is_behind)) if earlier == length && changed.len() > MOST_AT_ONCE => {
                if is_behind {
                    CHANGES_A_FRAME
                } else {
                    0
                }
            }
            _ => length,
        };
        let is_behind = changed.len() > room;
        changed.into_iter().take(room).for_each(|(index, value)| signal(index).set(value));
        if is_behind {
            let next_frame = next_frame.clone();
            after_next_frame(Box::new(move || next_frame.notify()));
        }
        (length, is_behind)
    });
    on_cleanup(move || drop(updater));
    move |index| signal(index).get()
}
