//! The site: four pages over the `tilework` library.

mod app;
mod browser;
mod components;
mod pages;

fn main() {
    browser::lifecycle::start();
    leptos::mount::mount_to_body(app::App);
}
