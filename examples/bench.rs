//! The native side of `scripts/bench`: the solver's worker on standard input and output, one
//! message a line, so that the same script can time it and the browser's.

use std::{io::stdin, sync::mpsc, thread, time::Instant};

use tilework::worker::{
    protocol::{Message, VERSION},
    scheduler::Scheduler,
};

fn millis_since(start: Instant) -> f64 {
    start.elapsed().as_secs_f64() * 1000.0
}

fn main() {
    let (sender, inbox) = mpsc::channel();
    thread::spawn(move || {
        let lines = stdin().lines().map_while(Result::ok);
        lines.filter_map(|line| Message::from_json(&line)).all(|it| sender.send(it).is_ok())
    });
    let (mut scheduler, start) = (Scheduler::default(), Instant::now());
    println!("{}", Message::Ready(VERSION).to_json());
    while let Ok(message) = inbox.recv() {
        scheduler.receive(message);
        scheduler.take_replies().iter().for_each(|reply| println!("{}", reply.to_json()));
        loop {
            for reply in scheduler.run_slice(|| millis_since(start)) {
                println!("{}", reply.to_json());
            }
            inbox.try_iter().for_each(|message| scheduler.receive(message));
            if scheduler.is_idle() {
                break;
            }
        }
    }
}
