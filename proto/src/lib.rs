//! Dreadtable's messages, and the little that all three services must agree on.

mod audience;
mod checks;
pub mod dice;
mod equality;
mod gauge;
pub mod json;
#[doc(hidden)]
pub mod limits;
#[doc(hidden)]
pub mod locales;
pub mod options;
pub mod records;
mod refusal;
mod remote;
mod replicas;
#[doc(hidden)]
pub mod shared_commits;
pub mod text;
pub mod verbs;
#[doc(hidden)]
pub mod webhooks;
#[doc(hidden)]
pub mod wire;
#[doc(hidden)]
pub mod words;

use futures_util::stream::BoxStream;
pub use gauge::Tally;
pub use refusal::{Refusal, Result, no_token};
pub use remote::{RemoteRules, RemoteSession};
pub use replicas::{Replica, Replicas};
pub use tonic::Code;

#[allow(clippy::all, unreachable_pub)]
mod generated {
    pub mod v1 {
        tonic::include_proto!("dreadtable.v1");
    }
    pub mod steps {
        pub mod v1 {
            tonic::include_proto!("dreadtable.steps.v1");
        }
    }
    pub mod store {
        pub mod v1 {
            tonic::include_proto!("dreadtable.store.v1");
        }
    }
}

/// How the rules keep an action that waits. A stored format, and no part of the API.
#[doc(hidden)]
pub use generated::steps::v1 as steps;
/// How the session service keeps a table. A stored format, and no part of the API.
#[doc(hidden)]
pub use generated::store::v1 as store;
/// The public API.
pub use generated::v1;

/// The public API's descriptors, with their comments.
pub const DESCRIPTORS: &[u8] = include_bytes!(concat!(env!("OUT_DIR"), "/descriptors.bin"));

/// The largest gRPC message between the services, which must hold a whole table.
pub const MAX_MESSAGE_BYTES: usize = 32 << 20;

/// The metadata that names the seat for which a program's token acts.
pub const ACTS_FOR: &str = "dreadtable-as-bin";

/// The rules as the session service calls them, in this process or in another.
#[tonic::async_trait]
pub trait Rules: Send + Sync {
    /// The scene is borrowed, so that a call within one process does not copy the table.
    async fn resolve(&self, scene: &v1::Scene, command: &v1::Command) -> Result<v1::Outcome>;

    async fn consult(&self, scene: &v1::Scene, query: &v1::Query) -> Result<v1::ConsultResponse>;

    /// The same for another seat than the scene's, so that the seats of a table can share one scene.
    async fn consult_as(&self, seat: &v1::Seat, scene: &v1::Scene, query: &v1::Query) -> Result<v1::ConsultResponse> {
        self.consult(&scene.with_seat(seat), query).await
    }

    /// Dropping the future stops the work.
    async fn simulate(
        &self,
        scene: &v1::Scene,
        simulation: &v1::Simulation,
    ) -> Result<v1::RulesServiceSimulateResponse>;
}

impl v1::Scene {
    /// A copy in which another seat is the sender.
    pub fn with_seat(&self, seat: &v1::Seat) -> Self {
        Self { seat: Some(seat.clone()), ..self.clone() }
    }
}

impl From<v1::Simulation> for v1::SimulateRequest {
    fn from(simulation: v1::Simulation) -> Self {
        Self { simulation: Some(simulation) }
    }
}

/// What `Watch` returns.
pub type Updates = BoxStream<'static, Result<v1::WatchResponse, tonic::Status>>;

/// The session service as the bridge calls it, in this process or in another.
pub type Session = dyn v1::session_service_server::SessionService<WatchStream = Updates>;
