//! The sliding game's rules, its coach and its history.

#[path = "../common/mod.rs"]
mod common;

mod coaching;
mod controls;
mod files;
mod game;
mod statistics;
mod timeline;

use tilework::{
    Push,
    model::slide::{Game, Pushes, Standing},
};

fn pushes(text: &str) -> Vec<Push> {
    text.parse::<Pushes>().unwrap().0
}

fn push(text: &str) -> Push {
    pushes(text)[0]
}

/// A first try, with the pushes made one second apart.
fn played(board: &str, text: &str) -> Game {
    let mut game = Game::new(common::puzzle(board), Standing::FirstTry);
    for (second, push) in (5..).zip(pushes(text)) {
        game.push(push, Some(second * 1000)).unwrap();
    }
    game
}
