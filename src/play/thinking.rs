//! Work that is done in slices. It is written as a future only so that it can stop in the middle and go on
//! in the next frame; nothing waits, and the result does not depend on time.

use std::pin::Pin;
use std::task::{Context, Poll, Waker};

use crate::rules::Move;

/// Nodes between pauses: about a millisecond.
pub(super) const SLICE: u32 = 2_000;

/// A search under way: by default for a move, which is none only where there is no legal one.
pub struct Thinking<T = Option<Move>>(Option<Pin<Box<dyn Future<Output = T>>>>);

impl<T: Default> Thinking<T> {
    pub(super) fn new(work: impl Future<Output = T> + 'static) -> Self {
        Self(Some(Box::pin(work)))
    }

    /// Does one slice of the work. The result is given once.
    pub fn step(&mut self) -> Poll<T> {
        let Some(work) = &mut self.0 else { return Poll::Ready(T::default()) };
        let progress = work.as_mut().poll(&mut Context::from_waker(Waker::noop()));
        self.0.take_if(|_| progress.is_ready());
        progress
    }

    /// Does all of it, where no frame is waiting.
    pub fn finish(mut self) -> T {
        loop {
            if let Poll::Ready(found) = self.step() {
                return found;
            }
        }
    }
}

/// Ends a slice.
pub(super) async fn pause() {
    let mut paused = false;
    std::future::poll_fn(
        |_| if std::mem::replace(&mut paused, true) { Poll::Ready(()) } else { Poll::Pending },
    )
    .await;
}
