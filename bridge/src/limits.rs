//! The sizes and times that all transports share.

use std::time::Duration;

pub(crate) const MAX_FRAME_BYTES: usize = 256 << 10;
/// Up to this size a frame that is too large is refused. Past it, the socket is closed.
pub(crate) const MAX_MESSAGE_BYTES: usize = MAX_FRAME_BYTES * 4;
/// The default buffers would make an idle socket cost 136 KiB.
pub(crate) const BUFFER_BYTES: usize = 1024;
/// How long a socket has to send its closing error, or a control frame.
pub(crate) const CONTROL_TIMEOUT: Duration = Duration::from_secs(5);

/// How long a client may take.
#[derive(Debug, Clone, Copy)]
#[non_exhaustive]
pub struct Patience {
    /// For a socket to authenticate.
    pub auth: Duration,
    /// To accept a frame. One that is closed for it resumes from its cursor.
    pub send: Duration,
}

impl Default for Patience {
    fn default() -> Self {
        Self { auth: Duration::from_secs(30), send: Duration::from_secs(20) }
    }
}
