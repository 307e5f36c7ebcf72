//! The frame round every page.

use leptos::{html, prelude::*};
use leptos_router::components::Router;
use tilework::link::{Link, SlideLink};
use tr::tr;

use crate::{
    browser::{
        address,
        focus::focus_in_place,
        language::{self, reworded},
        lifecycle, wait_bar,
    },
    components::{Icon, StorageNotice},
    routes::{DESTINATIONS, metadata_of, page_at},
};

#[component]
pub fn App() -> impl IntoView {
    view! {
        <Router base=address::base()>
            <Frame />
        </Router>
    }
}

#[component]
fn Frame() -> impl IntoView {
    let path = address::provide_address().path;
    let main = NodeRef::<html::Main>::new();
    Effect::new(move || {
        language::in_use();
        lifecycle::describe_page(metadata_of(&path.read()));
    });
    Effect::new(move |earlier: Option<()>| {
        path.track();
        // A new page is read from its top, as it would be after a full load.
        if let (Some(()), Some(main)) = (earlier, main.get_untracked()) {
            focus_in_place(&main);
        }
    });
    view! {
        <Header path />
        <main node_ref=main tabindex="-1">
            <progress id=wait_bar::ID max="100" hidden />
            <StorageNotice />
            {move || page_at(&path.get())}
        </main>
        <footer class="site-footer" hidden=move || *path.read() == "data">
            <a href=address::within_site("data")>{reworded(|| tr!("Your data"))}</a>
        </footer>
    }
}

#[component]
fn Header(path: Memo<String>) -> impl IntoView {
    let address = address::use_address();
    let links = DESTINATIONS.iter().map(|page| {
        let current = move || (*path.read() == page.metadata.path).then_some("page");
        let name = page.name;
        let href = move || match address.query_of(page.metadata.path) {
            Some(query) if page.metadata.path == SlideLink::PATH => {
                address::within_site(&SlideLink::header_address(&query))
            }
            _ => address::within_site(page.metadata.path),
        };
        view! {
            <a href=href aria-current=current>
                <Icon icon=page.icon />
                {reworded(move || tr!(name))}
            </a>
        }
    });
    view! {
        <header class="site-header">
            <a class="brand" href=address::within_site("") aria-label=reworded(|| tr!("Tilework home"))>
                <span class="brand-mark" inner_html=include_str!("../assets/icon.svg") aria-hidden="true" />
                <span class="brand-name">"Tilework"</span>
            </a>
            <nav aria-label=reworded(|| tr!("Puzzles"))>{links.collect_view()}</nav>
        </header>
    }
}
