//! Bounds what a websocket library buffers for a client. It keeps a message until the last part has come, and queues
//! a pong for each ping, whether or not the client reads. Socket.IO offers no setting for either, so the bytes are
//! counted below it.

use std::{
    io,
    pin::Pin,
    sync::{Arc, Mutex, MutexGuard, PoisonError},
    task::{Context, Poll, ready},
    time::Duration,
};

use dreadtable_proto::limits::Lease;
use tokio::{
    io::{AsyncRead, AsyncWrite, ReadBuf},
    time::{Instant, Sleep},
};

use crate::limits::{CONTROL_TIMEOUT, Patience};

/// How much more a client may send than it reads, while frames are waiting for it.
const MAX_UNANSWERED_BYTES: usize = 1 << 20;

#[derive(Default)]
enum Phase {
    /// The connection is no socket, and HTTP has its own bounds.
    #[default]
    Http,
    /// All that it sends counts against the memory of strangers, until its time is up.
    Stranger {
        lease: Lease,
        ends_at: Instant,
    },
    Seated,
}

/// Tells a [`Metered`] connection what it is used for. The server puts it into each request's extensions.
#[derive(Clone, Default)]
pub struct Meter(Arc<Mutex<Phase>>);

impl Meter {
    pub fn wrap<Io>(&self, io: Io, patience: Patience) -> Metered<Io> {
        // Longer than the socket's own timeouts, so that the socket closes first and can say why.
        let max_stall = patience.send + 2 * CONTROL_TIMEOUT;
        Metered { io, meter: self.clone(), unanswered_bytes: None, max_stall, stall: None }
    }

    pub(crate) fn begin_socket(&self, time_to_authenticate: Duration) {
        *self.phase() =
            Phase::Stranger { lease: Lease::for_stranger(), ends_at: Instant::now() + time_to_authenticate };
    }

    pub(crate) fn note_seat(&self) {
        *self.phase() = Phase::Seated;
    }

    fn phase(&self) -> MutexGuard<'_, Phase> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

/// A connection that fails once its socket has passed a bound, or its client has long stopped reading.
pub struct Metered<Io> {
    io: Io,
    meter: Meter,
    /// From a write that had to wait until the next flush: the bytes read, less those written.
    unanswered_bytes: Option<usize>,
    max_stall: Duration,
    /// When the write that is waiting fails.
    stall: Option<Pin<Box<Sleep>>>,
}

impl<Io> Metered<Io> {
    fn count_read(&mut self, bytes: usize) -> io::Result<()> {
        match &mut *self.meter.phase() {
            Phase::Http => return Ok(()),
            Phase::Stranger { ends_at, .. } if *ends_at < Instant::now() => return Err(io::ErrorKind::TimedOut.into()),
            Phase::Stranger { lease, .. } => lease.grow(bytes).map_err(io::Error::other)?,
            Phase::Seated => {}
        }

        self.unanswered_bytes = self.unanswered_bytes.map(|before| before + bytes);
        if self.unanswered_bytes > Some(MAX_UNANSWERED_BYTES) {
            return Err(io::Error::other("the client sends and does not read"));
        }
        Ok(())
    }

    fn count_written(&mut self, written: Poll<io::Result<usize>>, context: &mut Context) -> Poll<io::Result<usize>> {
        match &written {
            Poll::Ready(Ok(bytes)) => self.unanswered_bytes = self.unanswered_bytes.map(|it| it.saturating_sub(*bytes)),
            _ => _ = self.unanswered_bytes.get_or_insert(0),
        }
        self.unless_stalled(written, context)
    }

    fn unless_stalled<T>(&mut self, polled: Poll<io::Result<T>>, context: &mut Context) -> Poll<io::Result<T>> {
        if polled.is_ready() {
            self.stall = None;
            return polled;
        }
        let stall = self.stall.get_or_insert_with(|| Box::pin(tokio::time::sleep(self.max_stall)));
        stall.as_mut().poll(context).map(|()| Err(io::ErrorKind::TimedOut.into()))
    }
}

impl<Io> Drop for Metered<Io> {
    /// Others may keep the meter for longer, and must not keep its lease.
    fn drop(&mut self) {
        *self.meter.phase() = Phase::Http;
    }
}

impl<Io: AsyncRead + Unpin> AsyncRead for Metered<Io> {
    fn poll_read(mut self: Pin<&mut Self>, context: &mut Context, buffer: &mut ReadBuf) -> Poll<io::Result<()>> {
        let before = buffer.filled().len();
        ready!(Pin::new(&mut self.io).poll_read(context, buffer))?;
        let counted = self.count_read(buffer.filled().len() - before);
        if counted.is_err() {
            buffer.set_filled(before);
            // Socket.IO writes from another task, which would keep the connection open.
            self.max_stall = Duration::ZERO;
            self.stall.iter_mut().for_each(|stall| stall.as_mut().reset(Instant::now()));
        }
        Poll::Ready(counted)
    }
}

impl<Io: AsyncWrite + Unpin> AsyncWrite for Metered<Io> {
    fn poll_write(mut self: Pin<&mut Self>, context: &mut Context, bytes: &[u8]) -> Poll<io::Result<usize>> {
        let written = Pin::new(&mut self.io).poll_write(context, bytes);
        self.count_written(written, context)
    }

    fn poll_write_vectored(
        mut self: Pin<&mut Self>,
        context: &mut Context,
        parts: &[io::IoSlice],
    ) -> Poll<io::Result<usize>> {
        let written = Pin::new(&mut self.io).poll_write_vectored(context, parts);
        self.count_written(written, context)
    }

    fn is_write_vectored(&self) -> bool {
        self.io.is_write_vectored()
    }

    fn poll_flush(mut self: Pin<&mut Self>, context: &mut Context) -> Poll<io::Result<()>> {
        // A plain connection flushes at once however full it is, which must not count as progress.
        if Pin::new(&mut self.io).poll_flush(context)?.is_pending() {
            return self.unless_stalled(Poll::Pending, context);
        }
        self.unanswered_bytes = None;
        Poll::Ready(Ok(()))
    }

    fn poll_shutdown(mut self: Pin<&mut Self>, context: &mut Context) -> Poll<io::Result<()>> {
        Pin::new(&mut self.io).poll_shutdown(context)
    }
}
