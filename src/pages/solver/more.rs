//! All that starts closed.

use icondata_lu::{LuBookOpen, LuGraduationCap, LuSettings, LuShare2, LuSplit};
use leptos::prelude::*;
use tilework::model::solver::{SolverState, Stage};

use super::{
    learning::{ForStudents, HowItWorks},
    options::Options,
    others::OtherSolutions,
    share::Share,
};
use crate::{
    browser::runtime::Runtime,
    components::{Disclosure, lazy_views},
};

lazy_views! { extras:
    fn share(page: Runtime<SolverState>) { view! { <Share page /> } }
    fn other_solutions(page: Runtime<SolverState>) { view! { <OtherSolutions page /> } }
    fn options(page: Runtime<SolverState>) { view! { <Options page /> } }
    fn for_students(page: Runtime<SolverState>) { view! { <ForStudents page /> } }
    fn how_it_works() { view! { <HowItWorks /> } }
}

#[component]
pub fn MoreSections(page: Runtime<SolverState>) -> impl IntoView {
    let is_answered = page.select(|state| state.stage() == Stage::Answered);
    view! {
        {move || is_answered.get().then(|| view! {
            <Disclosure title="Proof and other solutions" icon=LuSplit>{other_solutions(page)}</Disclosure>
            <Disclosure title="Share" icon=LuShare2>{share(page)}</Disclosure>
        })}
        <Disclosure title="Options" icon=LuSettings>{options(page)}</Disclosure>
        <Disclosure title="For students" icon=LuGraduationCap>{for_students(page)}</Disclosure>
        <Disclosure title="How it works" icon=LuBookOpen>{how_it_works()}</Disclosure>
    }
}
