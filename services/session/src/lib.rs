//! Tables and seats: who is asking, the one way to commit, and what each seat may see. It knows no game.
//!
//! Each module imports only from those after it in this list:
//!
//! - `service`: the RPCs
//! - `webhooks`: sending the public events of tables
//! - `hosting`: tenants, and making, listing, checking, backing up and deleting tables
//! - `commit`: the one way to store a change
//! - `changes`: what each kind of request would change
//! - `reads`: the requests that make no commit
//! - `shared`: what all requests share, and reading a table on a seat's behalf
//! - `table`: a table in memory, and what a seat may see of it
//! - `store`: the embedded file and Redis
//! - `token`, `checksum`, `limits` and `tasks`

mod changes;
mod checksum;
mod commit;
mod hosting;
mod limits;
mod reads;
mod service;
mod shared;
mod store;
mod table;
mod tasks;
mod token;
mod webhooks;

pub use hosting::archive::Archive;
pub use limits::Limits;
pub use service::Tables;
pub use store::{RedisSettings, Retention, Storage};
