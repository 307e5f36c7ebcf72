use leptos::prelude::*;
use tilework::{Goal, Metric, Size, model::metric_words};

use super::{Choices, Select, labelled};

/// Any size, as Across and Down.
#[component]
pub fn SizePicker(
    #[prop(into)] size: Signal<Size>,
    #[prop(into)] on_choose: Callback<Size>,
    #[prop(default = Size::MAX_SIDE)] longest: usize,
) -> impl IntoView {
    let sides = || labelled(Size::MIN_SIDE..=longest, usize::to_string);
    let choose = move |width, height| {
        if let Ok(size) = Size::new(width, height) {
            on_choose.run(size);
        }
    };
    view! {
        <div class="row size-picker">
            <Select
                label="Across"
                options=sides()
                chosen=move || size.get().width()
                on_choose=move |width| choose(width, size.get_untracked().height())
            />
            <Select
                label="Down"
                options=sides()
                chosen=move || size.get().height()
                on_choose=move |height| choose(size.get_untracked().width(), height)
            />
        </div>
    }
}

/// The named goals. None is chosen while the goal is a board of someone's own.
#[component]
pub fn GoalPicker(
    #[prop(into)] goal: Signal<Goal>,
    #[prop(into)] on_choose: Callback<Goal>,
) -> impl IntoView {
    let options = labelled(Goal::NAMED, |goal| goal.label());
    view! { <Choices label="Goal" options chosen=move || Some(goal.get()) on_choose=move |goal| on_choose.run(goal) /> }
}

/// What counts as one move.
#[component]
pub fn MetricPicker(
    metric: Memo<Metric>,
    #[prop(into)] on_choose: Callback<Metric>,
    #[prop(optional)] hide_label: bool,
) -> impl IntoView {
    let options = labelled([Metric::Tiles, Metric::Pushes], |&metric| metric_words::label(metric));
    view! { <Choices label="Count" hide_label options chosen=move || Some(metric.get()) on_choose=move |metric| on_choose.run(metric) /> }
}
