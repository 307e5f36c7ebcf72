//! One worker's scheduling, on a clock that ticks a millisecond at each reading.

use tilework::{
    Goal, Puzzle,
    solver::Share,
    worker::{
        protocol::{Message, Options, Priority, RequestId, Task},
        scheduler::Scheduler,
    },
};

use crate::common::{puzzle, random_puzzle, size, stream};

pub fn slice(scheduler: &mut Scheduler) -> Vec<Message> {
    let mut now = 0.0;
    scheduler.run_slice(|| {
        now += 1.0;
        now
    })
}

/// A board that no test could finish.
pub fn endless() -> Puzzle {
    random_puzzle(size("6x6"), &Goal::BlankLast, &mut stream("endless"))
}

fn start(request: RequestId, puzzle: Puzzle, priority: Priority, millis: u32) -> Message {
    let task = Task::Solve(puzzle, None, Share::WHOLE);
    Message::Start((request, 0), Options { priority, millis }, task)
}

/// Whose answers the replies are, and whether each is proven.
fn summary(replies: &[Message]) -> Vec<(RequestId, bool)> {
    let summarise = |reply: &Message| match reply {
        Message::Searched { ticket, answer, .. } => (ticket.0, answer.is_shortest()),
        other => panic!("unexpected {other:?}"),
    };
    replies.iter().map(summarise).collect()
}

#[test]
fn a_hint_goes_ahead_of_a_batch_which_then_resumes() {
    let mut scheduler = Scheduler::default();
    scheduler.receive(start(1, endless(), Priority::Background, 1000));
    scheduler.receive(start(2, puzzle("1 2/0 3"), Priority::Foreground, 1000));
    assert_eq!(summary(&slice(&mut scheduler)), [(2, true), (1, false)]);
}

#[test]
fn a_newer_request_is_answered_in_the_next_slice() {
    let mut scheduler = Scheduler::default();
    scheduler.receive(start(1, endless(), Priority::Foreground, 1000));
    assert_eq!(summary(&scheduler.take_replies()), [(1, false)], "before any slice");
    slice(&mut scheduler);
    scheduler.receive(Message::Cancel(1));
    scheduler.receive(start(2, puzzle("1 2/0 3"), Priority::Foreground, 1000));
    assert_eq!(summary(&slice(&mut scheduler)), [(2, true)]);
    assert!(scheduler.is_idle());
}

#[test]
fn a_task_whose_time_is_up_goes_on_from_where_it_was() {
    let last_answer = |turns: &[u32]| {
        let mut scheduler = Scheduler::default();
        let answers = turns.iter().map(|&millis| {
            scheduler.receive(start(1, endless(), Priority::Foreground, millis));
            match slice(&mut scheduler).pop() {
                Some(Message::Searched { answer, millis_left: 0, .. }) => answer,
                other => panic!("unexpected {other:?}"),
            }
        });
        answers.fold((0, 0), |(_, sum), answer| (answer.moves.len(), sum + answer.positions))
    };
    assert_eq!(last_answer(&[3, 3]), last_answer(&[6]));
}

#[test]
fn the_ready_message_never_changes_its_form() {
    assert_eq!(Message::from_json(r#"{"Ready":7}"#), Some(Message::Ready(7)));
    assert_eq!(Message::from_json(r#"{"Newer":7}"#), None);
}
