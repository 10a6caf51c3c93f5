//! What moves on the screen by itself: turning discs, the spinner and the clocks.

use std::time::{Duration, Instant};

use sanban_app::session::{Mark, Session, View};

const FLIP: Duration = Duration::from_millis(260);
const FRAME: Duration = Duration::from_millis(33);
pub const SPINNER_STEP: Duration = Duration::from_millis(120);

#[derive(Default)]
pub struct Animation {
    flipping_since: Option<Instant>,
}

impl Animation {
    pub fn moved(&mut self, view: &View) {
        self.flipping_since = view.board.marked(Mark::Changed).next().map(|_| Instant::now());
    }

    /// How far the last move's discs have turned, while they are turning.
    pub fn flip(&self, now: Instant) -> Option<f32> {
        let turned = now.saturating_duration_since(self.flipping_since?).div_duration_f32(FLIP);
        (turned < 1.0).then_some(turned)
    }

    pub fn next_change(&self, session: &Session, now: Instant) -> Option<Duration> {
        let (frame, spinner) =
            (self.flip(now).map(|_| FRAME), session.is_thinking().then_some(SPINNER_STEP));
        let next_second =
            |left: Duration| Duration::new(0, left.subsec_nanos()) + Duration::from_millis(1);
        [frame, spinner, session.running_clock(now).map(next_second)].into_iter().flatten().min()
    }
}
