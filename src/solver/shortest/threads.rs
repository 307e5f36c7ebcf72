//! Rounds of work on several cores, for native programs. A browser has workers instead.

/// The work for each thread that repays starting it.
pub const LEAST_WORK: u64 = 400_000;

/// Gives each worker about `work`, all at once. One alone needs no thread.
pub fn round<Worker: Send, Result: Send>(
    workers: &mut [Worker],
    work: u64,
    run: impl Fn(&mut Worker, u64) -> Result + Sync,
) -> Vec<Result> {
    match workers {
        [first, others @ ..] if !others.is_empty() && cfg!(not(target_family = "wasm")) => {
            let run = &run;
            std::thread::scope(|scope| {
                let threads: Vec<_> =
                    others.iter_mut().map(|other| scope.spawn(move || run(other, work))).collect();
                let own = run(first, work);
                let theirs = threads.into_iter().map(|it| it.join().expect("no search panics"));
                std::iter::once(own).chain(theirs).collect()
            })
        }
        _ => workers.iter_mut().map(|worker| run(worker, work)).collect(),
    }
}
