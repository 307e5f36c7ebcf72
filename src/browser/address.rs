//! The address bar. Every link is built here, because the router neither adds the base path to
//! links nor leaves a query undecoded.

use std::time::Duration;

use leptos::prelude::*;
use leptos_router::{
    NavigateOptions,
    hooks::{use_location, use_navigate},
};
use tilework::link::Link;
use wasm_bindgen::JsValue;

use super::notices::{Notices, use_notices};

/// The whole address of the site's folder, ending in a slash.
fn root() -> String {
    document().base_uri().ok().flatten().unwrap_or_default()
}

/// The path that the site is served under, without its last slash: empty at a host's root.
pub fn base() -> String {
    let path = web_sys::Url::new(&root()).map(|url| url.pathname()).unwrap_or_default();
    path.trim_end_matches('/').to_owned()
}

pub fn within_site(address: &str) -> String {
    format!("{}/{address}", base())
}

/// For an `<a>`.
pub fn href(link: &impl Link) -> String {
    within_site(&link.address())
}

/// With the host's name, for sending to someone.
pub fn full_url(link: &impl Link) -> String {
    root() + &link.address()
}

/// Where this release keeps one of the worker's files.
pub fn asset(name: &str) -> String {
    let meta = document().query_selector("meta[name=worker-folder]").ok().flatten();
    root() + &meta.and_then(|meta| meta.get_attribute("content")).unwrap_or_default() + name
}

/// Reads and changes the address.
#[derive(Clone, Copy)]
pub struct Address {
    route: Memo<String>,
    search: Memo<String>,
    navigate: Callback<(String, bool)>,
    /// What the present page has had to say about its link.
    complaints: StoredValue<Vec<String>>,
    notices: Notices,
}

pub fn use_address() -> Address {
    expect_context()
}

/// Call once, inside the router. Gives the route: `swap`, or nothing for the home page.
pub fn provide_address() -> Memo<String> {
    let location = use_location();
    let route = Memo::new(move |_| {
        let path = location.pathname.read();
        path.strip_prefix(&base()).unwrap_or(&path).trim_matches('/').to_owned()
    });
    let navigate = use_navigate();
    let navigate = Callback::new(move |(address, replace): (String, bool)| {
        let options =
            NavigateOptions { resolve: false, replace, scroll: false, ..Default::default() };
        navigate(&within_site(&address), options);
    });
    let search = location.search;
    Effect::new(move || {
        search.track();
        route.track();
        set_timeout(move || _ = catch_up_address_bar(location.pathname, search), Duration::ZERO);
    });
    let complaints = StoredValue::default();
    provide_context(Address { route, search, navigate, complaints, notices: use_notices() });
    route
}

/// The router skips a history entry that it takes for the current one, and after Back and Forward
/// it can be mistaken.
fn catch_up_address_bar(path: Memo<String>, search: Memo<String>) -> Option<()> {
    let (path, search) = (path.get_untracked(), search.get_untracked());
    let bar = window().location();
    if bar.pathname().ok()? == path && bar.search().ok()?.trim_start_matches('?') == search {
        return None;
    }
    let address = if search.is_empty() { path } else { format!("{path}?{search}") };
    window().history().ok()?.push_state_with_url(&JsValue::NULL, "", Some(&address)).ok()
}

/// The page's checked link. Bad values become notices.
pub fn use_link<L: Link + Clone + PartialEq + Send + Sync + 'static>() -> Memo<L> {
    let address = use_address();
    let parsed = Memo::new(move |earlier: Option<&(L, Vec<String>)>| {
        let search = address.search.get();
        match earlier {
            // The address changes a moment before the page that is being left goes away.
            Some(earlier) if address.route.read().as_str() != L::PATH => earlier.clone(),
            _ => L::parse(&search),
        }
    });
    // Not an `Effect`: the page's own effects may mend the address before that would run.
    let watcher = RenderEffect::new(move |_| address.complain(parsed.read().1.clone()));
    on_cleanup(move || {
        drop(watcher);
        address.withdraw_complaints();
    });
    Memo::new(move |_| parsed.read().0.clone())
}

impl Address {
    /// Goes to a link, so that Back returns to this one.
    pub fn go(self, link: &impl Link) {
        self.withdraw_complaints();
        self.navigate.run((link.address(), false));
    }

    /// Rewrites the address in place. Safari allows 100 of these in 10 s, so never call it per move.
    pub fn replace(self, link: &impl Link) {
        self.navigate.run((link.address(), true));
    }

    fn complain(self, complaints: Vec<String>) {
        if !complaints.is_empty() {
            self.withdraw_complaints();
            complaints.iter().for_each(|complaint| self.notices.add(complaint));
            self.complaints.set_value(complaints);
        }
    }

    fn withdraw_complaints(self) {
        for complaint in std::mem::take(&mut *self.complaints.write_value()) {
            self.notices.dismiss(&complaint);
        }
    }
}
