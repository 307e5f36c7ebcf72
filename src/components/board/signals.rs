use leptos::prelude::*;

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
    let updater = RenderEffect::new(move |_| {
        for (index, value) in list().into_iter().enumerate() {
            let signal = signal(index);
            if *signal.read_untracked() != value {
                signal.set(value);
            }
        }
    });
    on_cleanup(move || drop(updater));
    move |index| signal(index).get()
}
