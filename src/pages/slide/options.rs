use icondata_lu::{LuSettings2, LuTrophy};
use leptos::prelude::*;
use tilework::{
    Goal,
    model::slide::{Deal, Settings},
    picture::{Colouring, PictureChoice},
};

use super::{controls::resize, session::Session};
use crate::components::{
    Button, Choices, Disclosure, GoalPicker, SizePicker, Toggle, lazy_views,
    photo_picker::{Intake, PhotoPicker},
    picture_picker::PicturePicker,
};

type Switch = fn(&mut Settings) -> &mut bool;

const SWITCHES: [(&str, Switch); 5] = [
    ("Numbers over a picture", |settings| &mut settings.numbers_on_picture),
    ("Clock", |settings| &mut settings.timed),
    ("Animation", |settings| &mut settings.animated),
    ("Arrow keys move the gap", |settings| &mut settings.arrows_move_gap),
    ("Slide on hover", |settings| &mut settings.hover),
];

#[component]
pub fn Options(session: Session, intake: Intake) -> impl IntoView {
    view! { <Disclosure title="Options" icon=LuSettings2>{options(session, intake)}</Disclosure> }
}

lazy_views! { extras:
    fn options(session: Session, intake: Intake) {
        view! { <Looks session intake /><Switches session /><Boards session /> }
    }
}

#[component]
fn Looks(session: Session, intake: Intake) -> impl IntoView {
    let picture = Signal::derive(move || session.link.read().picture);
    let leave_photo = move || {
        session.choose_picture(picture.get_untracked().filter(|it| *it != PictureChoice::Photo));
    };
    let colouring = move || {
        Colouring::ALL.iter().position(|colouring| *colouring == session.settings.read().colouring)
    };
    view! {
        <PicturePicker choice=picture on_pick=move |it| session.choose_picture(it) numbers=true />
        <PhotoPicker intake on_removed=leave_photo />
        <Choices
            label="Colouring"
            options=Colouring::ALL.map(|it| it.label().to_owned()).to_vec()
            chosen=Signal::derive(colouring)
            on_choose=move |index: usize| session.change_settings(|it| it.colouring = Colouring::ALL[index])
        />
    }
}

#[component]
fn Switches(session: Session) -> impl IntoView {
    let toggle = move |(label, switch): (&'static str, Switch)| {
        view! {
            <Toggle
                label
                checked=Signal::derive(move || *switch(&mut session.settings.get()))
                on_change=move |is_on| session.change_settings(|settings| *switch(settings) = is_on)
            />
        }
    };
    view! {
        <div class="switches">
            {SWITCHES.map(toggle)}
            <Toggle
                label="Explore mode"
                checked=Signal::derive(move || session.settings.read().explore)
                on_change=move |_| session.toggle_explore()
            />
        </div>
    }
}

#[component]
fn Boards(session: Session) -> impl IntoView {
    let deal = session.deal;
    let loyd = move || {
        let unassisted = deal.read_untracked().unassisted;
        session.go_to(Deal { unassisted, ..Deal::loyd() });
        session.status.say("Loyd’s puzzle: only 14 and 15 are out of place. Can you mend it?");
    };
    view! {
        <SizePicker
            size=Signal::derive(move || deal.read().puzzle.size())
            on_choose=move |size| resize(session, size)
        />
        <GoalPicker
            goal=Signal::derive(move || Goal::of(deal.read().puzzle.goal()))
            on_choose=move |goal| session.shuffle_with(|link| link.goal = goal)
        />
        <div class="row"><Button label="Loyd’s 14-15 puzzle" icon=LuTrophy on_press=loyd /></div>
    }
}
