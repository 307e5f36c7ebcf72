//! The routes, and the frame round every page.

use leptos::{html, prelude::*};
use leptos_router::{
    components::{Route, Router, Routes},
    path,
};

use crate::{
    browser::{address, lifecycle, notices::Notices},
    components::{Icon, NoticeList, lazy_views},
    pages::{
        DESTINATIONS,
        generator::GeneratorPage,
        home::{HomePage, NotFoundPage},
        slide::SlidePage,
        solver::SolverPage,
        swap::SwapPage,
    },
};

// A part that is named after its route is asked for by that route's HTML, along with the frame.
lazy_views! { home:
    fn home_page() { view! { <HomePage /> } }
    fn not_found_page() { view! { <NotFoundPage /> } }
}
lazy_views! { swap: fn swap_page() { view! { <SwapPage /> } } }
lazy_views! { slide: fn slide_page() { view! { <SlidePage /> } } }
lazy_views! { generator: fn generator_page() { view! { <GeneratorPage /> } } }
lazy_views! { solver: fn solver_page() { view! { <SolverPage /> } } }

#[component]
pub fn App() -> impl IntoView {
    provide_context(Notices::default());
    view! {
        <Router base=address::base()>
            <Frame />
        </Router>
    }
}

#[component]
fn Frame() -> impl IntoView {
    let route = address::provide_address();
    let main = NodeRef::<html::Main>::new();
    Effect::new(move |earlier: Option<()>| {
        route.with(|route| lifecycle::describe_page(route));
        // A new page is read from its top, as it would be after a full load.
        if let (Some(()), Some(main)) = (earlier, main.get_untracked()) {
            lifecycle::focus_in_place(&main);
        }
    });
    view! {
        <Header route />
        <main node_ref=main tabindex="-1">
            <NoticeList />
            <Routes fallback=not_found_page>
                <Route path=path!("") view=home_page />
                <Route path=path!("swap") view=swap_page />
                <Route path=path!("slide") view=slide_page />
                <Route path=path!("generator") view=generator_page />
                <Route path=path!("solver") view=solver_page />
            </Routes>
        </main>
    }
}

#[component]
fn Header(route: Memo<String>) -> impl IntoView {
    let links = DESTINATIONS.iter().map(|page| {
        let current = move || (route.read() == page.path.to_owned()).then_some("page");
        view! {
            <a href=address::within_site(page.path) aria-current=current>
                <Icon icon=page.icon />
                {page.name}
            </a>
        }
    });
    view! {
        <header class="site-header">
            <a class="brand" href=address::within_site("") aria-label="Tilework home">
                <span class="brand-mark" inner_html=include_str!("../assets/icon.svg") aria-hidden="true" />
                <span class="brand-name">"Tilework"</span>
            </a>
            <nav aria-label="Puzzles">{links.collect_view()}</nav>
        </header>
    }
}
