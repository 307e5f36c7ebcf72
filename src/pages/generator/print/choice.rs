use tilework::{
    generator::worksheet::PrintSettings,
    model::generator::{Action, GeneratorState},
};

use crate::browser::runtime::Runtime;

pub fn change(page: Runtime<GeneratorState>, change: impl FnOnce(&mut PrintSettings)) {
    let mut print = page.peek(GeneratorState::print);
    change(&mut print);
    page.send(Action::SetPrint(print));
}
