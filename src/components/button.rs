use leptos::{html, prelude::*};

/// One of the Lucide icons, from `icondata_lu`.
pub type IconData = icondata_core::Icon;

#[component]
pub fn Icon(icon: IconData) -> impl IntoView {
    view! { <svg class="icon" viewBox="0 0 24 24" aria-hidden="true" inner_html=icon.data /> }
}

/// `class` takes `primary` for the page's main action, `quiet`, `stacked` or `icon-only`.
#[component]
pub fn Button(
    #[prop(into)] label: Signal<String>,
    #[prop(into)] on_press: Callback<()>,
    #[prop(optional, into)] icon: MaybeProp<IconData>,
    #[prop(optional)] class: &'static str,
    /// It keeps the focus and its place in the tab order, so that keyboard users are not stranded.
    #[prop(optional, into)]
    disabled: MaybeProp<bool>,
    /// For a button that stays down.
    #[prop(optional, into)]
    pressed: MaybeProp<bool>,
) -> impl IntoView {
    let press = move |_| {
        if disabled.get_untracked() != Some(true) {
            on_press.run(());
        }
    };
    view! {
        <button
            type="button"
            class=format!("button {class}")
            aria-disabled=move || disabled.get().map(aria_flag)
            aria-pressed=move || pressed.get().map(aria_flag)
            on:click=press
        >
            {move || icon.get().map(|icon| view! { <Icon icon /> })}
            <span>{label}</span>
        </button>
    }
}

/// ARIA wants the words, where HTML's own flags are present or absent.
pub(super) fn aria_flag(flag: bool) -> &'static str {
    if flag { "true" } else { "false" }
}

#[component]
pub fn LinkButton(
    #[prop(into)] label: Signal<String>,
    #[prop(into)] href: Signal<String>,
    icon: IconData,
    #[prop(optional)] class: &'static str,
) -> impl IntoView {
    view! {
        <a class=format!("button {class}") href=href>
            <Icon icon />
            <span>{label}</span>
        </a>
    }
}

/// Opens the device's file chooser. Its label is the file input's name.
#[component]
pub fn FileButton(
    label: &'static str,
    icon: IconData,
    accept: &'static str,
    #[prop(into)] on_file: Callback<web_sys::File>,
    /// Which camera to open instead, on a device that can.
    #[prop(optional)]
    capture: Option<&'static str>,
) -> impl IntoView {
    let input = NodeRef::<html::Input>::new();
    let choose = move |_| {
        let Some(input) = input.get_untracked() else { return };
        let file = input.files().and_then(|files| files.get(0));
        // Otherwise choosing the same file again would be no change.
        input.set_value("");
        if let Some(file) = file {
            on_file.run(file);
        }
    };
    view! {
        <label class="button">
            <input class="covering" type="file" accept=accept capture=capture node_ref=input on:change=choose />
            <Icon icon />
            <span>{label}</span>
        </label>
    }
}
