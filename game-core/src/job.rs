use std::future::{Future, poll_fn};
use std::pin::{Pin, pin};
use std::task::{Context, Poll, Waker};

/// Long work cut into short steps, so that a caller can keep its screen alive.
///
/// Dropping a job cancels it. Its result never depends on when the steps are taken.
#[must_use = "a job does nothing until it is stepped or finished"]
pub struct Job<T> {
    work: Option<Pin<Box<dyn Future<Output = T>>>>,
}

impl<T> Job<T> {
    /// Wraps work that awaits nothing but [`pause`].
    pub(crate) fn new(work: impl Future<Output = T> + 'static) -> Job<T> {
        Job {
            work: Some(Box::pin(work)),
        }
    }

    /// A job whose result is known already.
    pub fn done(result: T) -> Job<T>
    where
        T: 'static,
    {
        Job::new(std::future::ready(result))
    }

    /// The same work, ending in what `convert` makes of its result.
    pub fn map<U>(self, convert: impl FnOnce(T) -> U + 'static) -> Job<U>
    where
        T: 'static,
    {
        Job::new(async move { convert(self.joined().await) })
    }

    /// Works for about a millisecond. The step that ends the work returns its result;
    /// all others, before and after it, return `None`.
    pub fn step(&mut self) -> Option<T> {
        let mut context = Context::from_waker(Waker::noop());
        let Poll::Ready(result) = self.work.as_mut()?.as_mut().poll(&mut context) else {
            return None;
        };
        self.work = None;
        Some(result)
    }

    /// Takes all remaining steps at once.
    ///
    /// # Panics
    ///
    /// If [`Job::step`] has already returned the result.
    pub fn finish(mut self) -> T {
        assert!(self.work.is_some(), "the job has already ended");
        loop {
            if let Some(result) = self.step() {
                return result;
            }
        }
    }

    /// Takes its steps as steps of the enclosing job.
    pub(crate) async fn joined(mut self) -> T {
        loop {
            match self.step() {
                Some(result) => return result,
                None => pause().await,
            }
        }
    }
}

/// Ends the current step of the enclosing [`Job`].
pub(crate) fn pause() -> impl Future<Output = ()> {
    let mut paused = false;
    poll_fn(move |_| match std::mem::replace(&mut paused, true) {
        true => Poll::Ready(()),
        false => Poll::Pending,
    })
}

/// Does `work` at once, passing over each [`pause`].
pub(crate) fn at_once<T>(work: impl Future<Output = T>) -> T {
    let (mut work, mut context) = (pin!(work), Context::from_waker(Waker::noop()));
    loop {
        if let Poll::Ready(result) = work.as_mut().poll(&mut context) {
            return result;
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_pause_ends_a_step() {
        let mut job = Job::new(async {
            pause().await;
            pause().await;
            7
        });
        assert_eq!([(); 4].map(|()| job.step()), [None, None, Some(7), None]);
    }
}
