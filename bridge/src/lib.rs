//! Turns JSON frames into RPCs. It holds connections and no game state, and has no list of commands.

mod bridge;
mod client;
mod commits;
mod decode;
mod files;
mod foundry;
mod frames;
mod http;
mod invitations;
pub mod json;
mod language;
mod limits;
mod locales;
mod meter;
mod methods;
mod origins;
mod pictures;
mod reference;
mod request;
mod route;
mod routes;
mod site;
mod socket_io;
mod socket_loop;
mod subscription;
mod tableless;
mod webhooks;
mod websocket;

pub use bridge::Bridge;
pub use client::Client;
pub use limits::Patience;
pub use meter::{Meter, Metered};
pub use site::{GuestAccess, Site};
pub use webhooks::Webhooks;
