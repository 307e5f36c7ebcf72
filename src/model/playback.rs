//! Stepping through a timeline, by hand or by itself: a replay on /slide, a solution on /solver.

use std::fmt;

use super::{
    Millis,
    metric_words::step_name,
    timeline::{Pushed, Timeline},
};
use crate::puzzle_core::{Metric, words::grouped};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Speed {
    Slow,
    #[default]
    Normal,
    Fast,
    Faster,
    Fastest,
}

impl Speed {
    pub const ALL: [Self; 5] = [Self::Slow, Self::Normal, Self::Fast, Self::Faster, Self::Fastest];

    pub const fn label(self) -> &'static str {
        match self {
            Self::Slow => "Slow",
            Self::Normal => "Normal",
            Self::Fast => "Fast",
            Self::Faster => "Faster",
            Self::Fastest => "Fastest",
        }
    }

    /// The time between beats, and the steps in each.
    const fn beat(self) -> (Millis, usize) {
        match self {
            Self::Slow => (1000, 1),
            Self::Normal => (350, 1),
            Self::Fast => (125, 1),
            Self::Faster => (40, 2),
            Self::Fastest => (40, 25),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PlaybackAction {
    Back,
    Next,
    PlayOrPause,
    Scrub(usize),
    SetSpeed(Speed),
}

/// All that the controls show.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Playhead {
    pub cursor: usize,
    pub length: usize,
    /// What the cursor and the length count.
    pub metric: Metric,
    pub is_playing: bool,
    pub speed: Speed,
}

/// Each step made by hand is told, but only the start and end of playing.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum PlaybackMessage {
    Stepped(Playhead, Pushed),
    Playing,
    Paused(Playhead),
    Finished(Playhead),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Playback {
    timeline: Timeline,
    metric: Metric,
    speed: Speed,
    next_beat: Option<Millis>,
}

impl Playback {
    pub fn new(timeline: Timeline, metric: Metric) -> Self {
        Self { timeline, metric, speed: Speed::default(), next_beat: None }
    }

    /// Starts over with other moves, at the same speed.
    pub fn load(&mut self, timeline: Timeline, metric: Metric) {
        (self.timeline, self.metric, self.next_beat) = (timeline, metric, None);
    }

    pub fn timeline(&self) -> &Timeline {
        &self.timeline
    }

    pub fn playhead(&self) -> Playhead {
        Playhead {
            cursor: self.timeline.cursor(),
            length: self.timeline.pushes().len(),
            metric: self.metric,
            is_playing: self.next_beat.is_some(),
            speed: self.speed,
        }
    }

    pub fn deadline(&self) -> Option<Millis> {
        self.next_beat
    }

    /// Stops playing, and goes to `cursor` or the end.
    pub fn seek(&mut self, cursor: usize) {
        self.next_beat = None;
        self.timeline.seek(cursor);
    }

    /// The same, for a place given in single moves.
    pub fn seek_move(&mut self, moves: usize) {
        self.next_beat = None;
        self.timeline.seek_move(moves);
    }

    pub fn apply(&mut self, action: PlaybackAction, now: Millis) -> Option<PlaybackMessage> {
        let was_playing = self.next_beat.take().is_some();
        let pushed = match action {
            PlaybackAction::Back => self.timeline.back(),
            PlaybackAction::Next => self.timeline.forward(),
            PlaybackAction::PlayOrPause if was_playing => {
                return Some(PlaybackMessage::Paused(self.playhead()));
            }
            PlaybackAction::PlayOrPause => {
                if self.timeline.is_at_end() {
                    self.timeline.seek(0);
                }
                self.next_beat = Some(now + self.speed.beat().0);
                return Some(PlaybackMessage::Playing);
            }
            PlaybackAction::Scrub(cursor) => {
                self.seek(cursor);
                None
            }
            PlaybackAction::SetSpeed(speed) => {
                self.speed = speed;
                self.next_beat = was_playing.then_some(now + speed.beat().0);
                None
            }
        };
        Some(PlaybackMessage::Stepped(self.playhead(), pushed?))
    }

    pub fn tick(&mut self, now: Millis) -> Option<PlaybackMessage> {
        self.next_beat.filter(|&due| due <= now)?;
        let (period, steps) = self.speed.beat();
        self.timeline.seek(self.timeline.cursor() + steps);
        self.next_beat = (!self.timeline.is_at_end()).then_some(now + period);
        self.next_beat.is_none().then(|| PlaybackMessage::Finished(self.playhead()))
    }
}

/// "Move 3 of 52", or "Push 3 of 37".
impl fmt::Display for Playhead {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(
            f,
            "{} {} of {}",
            step_name(self.metric),
            grouped(self.cursor as u64),
            grouped(self.length as u64)
        )
    }
}

impl fmt::Display for PlaybackMessage {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Stepped(playhead, pushed) => write!(f, "{playhead}. {pushed}"),
            Self::Playing => f.write_str("Playing the moves."),
            Self::Paused(playhead) => write!(f, "Paused. {playhead}."),
            Self::Finished(playhead) => write!(f, "Finished. {playhead}."),
        }
    }
}
