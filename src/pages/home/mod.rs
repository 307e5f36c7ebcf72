mod card_art;

use leptos::prelude::*;

use self::card_art::card_art;
use super::DESTINATIONS;
use crate::{browser::address, components::Icon};

#[component]
pub fn HomePage() -> impl IntoView {
    view! {
        <div class="home">
            <h1>"Tile puzzles to play, set and solve"</h1>
            <Cards />
            <p class="home-promise">
                <Icon icon=icondata_lu::LuShieldCheck />
                "Everything stays on your device: no account, no upload, no tracking."
            </p>
        </div>
    }
}

#[component]
pub fn NotFoundPage() -> impl IntoView {
    view! {
        <div class="home">
            <h1>"There is no page at this address"</h1>
            <p class="muted">"The link may be mistyped or cut short. These are the four pages:"</p>
            <Cards />
        </div>
    }
}

#[component]
fn Cards() -> impl IntoView {
    let cards = DESTINATIONS.iter().map(|page| {
        view! {
            <a class="home-card" href=address::within_site(page.path)>
                <div class="home-art" aria-hidden="true" inner_html=card_art(page.path) />
                <h2>{page.name}</h2>
                <p>{page.promise}</p>
            </a>
        }
    });
    view! { <div class="home-cards">{cards.collect_view()}</div> }
}
