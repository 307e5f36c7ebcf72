use leptos::prelude::*;
use tilework::Size;

/// Spreads a list over one signal for each place or piece that a board can have. Whatever read the
/// whole position would wake after every move; this way a move wakes a few readers instead of 400.
pub fn signal_for_each<T: Clone + Default + PartialEq + Send + Sync + 'static>(
    list: impl Fn() -> Vec<T> + 'static,
) -> impl Fn(usize) -> T + Copy + Send + Sync {
    let signals = (0..=Size::MAX_SIDE.pow(2)).map(|_| ArcRwSignal::<T>::default());
    let signals = StoredValue::new(signals.collect::<Vec<_>>());
    let updater = RenderEffect::new(move |_| {
        for (signal, value) in signals.read_value().iter().zip(list()) {
            if *signal.read_untracked() != value {
                signal.set(value);
            }
        }
    });
    on_cleanup(move || drop(updater));
    move |index| signals.read_value()[index].get()
}
