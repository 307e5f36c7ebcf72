use leptos::prelude::*;
use tilework::{Goal, Size};

use super::{Choices, Select};

/// Any size, as Across and Down.
#[component]
pub fn SizePicker(
    #[prop(into)] size: Signal<Size>,
    #[prop(into)] on_choose: Callback<Size>,
) -> impl IntoView {
    let sides = || (Size::MIN_SIDE..=Size::MAX_SIDE).map(|side| side.to_string()).collect();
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
                chosen=Signal::derive(move || size.get().width() - Size::MIN_SIDE)
                on_choose=move |index| choose(index + Size::MIN_SIDE, size.get_untracked().height())
            />
            <Select
                label="Down"
                options=sides()
                chosen=Signal::derive(move || size.get().height() - Size::MIN_SIDE)
                on_choose=move |index| choose(size.get_untracked().width(), index + Size::MIN_SIDE)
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
    view! {
        <Choices
            label="Goal"
            options=Goal::NAMED.map(|goal| goal.label().to_owned()).to_vec()
            chosen=Signal::derive(move || Goal::NAMED.iter().position(|named| *named == *goal.read()))
            on_choose=move |index: usize| on_choose.run(Goal::NAMED[index].clone())
        />
    }
}
