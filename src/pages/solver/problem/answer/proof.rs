//! Prove it: what it would take, and how far it has got.

use icondata_lu::{LuBadgeCheck, LuPlay};
use leptos::{html, prelude::*};
use tilework::model::solver::problem::{
    BoardSearch, NO_ROOM, Problem, Proof, SearchAction, forecast_in_words,
};

use crate::{
    browser::{
        focus::focus_in_place, lifecycle::scroll_to_board, runtime::Runtime,
        solver_client::usable_cores,
    },
    components::{Button, Dialog},
    pages::solver::problem::parts::{asks, of_search},
};

#[component]
pub fn ProveIt(screen: Runtime<Problem>) -> impl IntoView {
    let forecast = of_search(screen, |search| match search.proof() {
        Proof::Offered(kept) => search.forecast(kept, usable_cores()).map(forecast_in_words),
        _ => None,
    });
    let is_open = of_search(screen, |search| *search.proof() != Proof::Unasked);
    view! {
        <Button label="Prove it" icon=LuBadgeCheck on_press=asks(screen, SearchAction::OfferProof) />
        <Dialog title="Prove it" class="solver-dialog" is_open on_close=asks(screen, SearchAction::DeclineProof) close_label="Not now">
            <p>
                {move || forecast.get().unwrap_or("Looking at what this device keeps…".to_owned())}
                " It runs while this board is open, and is saved as it goes, so you can stop and go on another day."
            </p>
            <Button
                label="Start the proof"
                icon=LuPlay
                class="primary"
                disabled=Signal::derive(move || forecast.read().is_none())
                on_press=asks(screen, SearchAction::BeginProof)
            />
        </Dialog>
    }
}

/// It stands with the answer, far above the button that began it, so it takes the view and the focus.
#[component]
pub fn ProofProgress(screen: Runtime<Problem>) -> impl IntoView {
    let section = NodeRef::<html::Section>::new();
    Effect::new(move || {
        scroll_to_board();
        section.get().as_ref().map(focus_in_place);
    });
    let words = of_search(screen, BoardSearch::proof_in_words);
    let percent = of_search(screen, |search| search.proof().progress().map(|it| it.percent()));
    let lacks_room =
        of_search(screen, |search| matches!(search.proof(), Proof::Begun { lacks_room: true, .. }));
    view! {
        <section class="stack solver-proof" aria-label="Proof" tabindex="-1" node_ref=section>
            <p class="small" id="proof-progress">{move || words.get()}</p>
            <progress aria-labelledby="proof-progress" max="100" value=move || percent.get() />
            <p class="small" hidden=move || !lacks_room.get()>{NO_ROOM}</p>
        </section>
    }
}
