//! Long work in slices, so that no frame waits for it, in a browser too.
//!
//! It is written as `async` only so that it can stop in the middle: nothing waits, and no result depends on time.

use std::pin::{Pin, pin};
use std::task::{Context, Poll, Waker};

/// Work under way. A slice is what lies between two calls of [`pause`], and should take about a millisecond.
pub struct Task<T>(Option<Pin<Box<dyn Future<Output = T>>>>);

impl<T> Task<T> {
    pub fn new(work: impl Future<Output = T> + 'static) -> Self {
        Self(Some(Box::pin(work)))
    }

    /// Does one slice. The result is given once.
    pub fn step(&mut self) -> Option<T> {
        let result = poll(self.0.as_mut()?.as_mut())?;
        self.0 = None;
        Some(result)
    }

    /// Does all of it, for a task that has not been begun.
    pub fn finish(mut self) -> T {
        loop {
            if let Some(result) = self.step() {
                return result;
            }
        }
    }
}

fn poll<T>(work: Pin<&mut (impl Future<Output = T> + ?Sized)>) -> Option<T> {
    match work.poll(&mut Context::from_waker(Waker::noop())) {
        Poll::Ready(result) => Some(result),
        Poll::Pending => None,
    }
}

/// Does all of the work at once, where no frame is waiting.
pub fn block_on<T>(work: impl Future<Output = T>) -> T {
    let mut work = pin!(work);
    loop {
        if let Some(result) = poll(work.as_mut()) {
            return result;
        }
    }
}

/// Ends a slice.
pub async fn pause() {
    let mut has_paused = false;
    let once = |_: &mut Context| match std::mem::replace(&mut has_paused, true) {
        true => Poll::Ready(()),
        false => Poll::Pending,
    };
    std::future::poll_fn(once).await;
}
