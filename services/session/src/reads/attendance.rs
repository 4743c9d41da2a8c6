//! Who is at the table now, and leases. Both run out by themselves, so neither is a commit.

use std::time::{Duration, SystemTime};

use dreadtable_proto::{
    Result,
    records::SEAT,
    refuse, text,
    v1::{AttendRequest, AttendResponse, Role},
};

use crate::{shared::Shared, store::Hold, token::Token};

const LASTS: Duration = Duration::from_secs(15);
const MAX_NAME: usize = 100;

impl Shared {
    pub(crate) async fn attend(&self, token: &Token, request: &AttendRequest) -> Result<AttendResponse> {
        let sender = self.read_rate_limited(token, |state, seat| {
            if !request.lease.is_empty() {
                state.require_may_act(token, seat)?;
            }
            Ok((seat.clone(), state.program(token).is_some()))
        });
        let (seat, is_program) = sender.await?;

        let lease = text::line("lease", &request.lease, MAX_NAME)?;
        let holder = text::line("holder", &request.holder, MAX_NAME)?;
        if lease.is_empty() != holder.is_empty() {
            refuse!(InvalidArgument, "MISSING_FIELD.lease");
        }
        if !lease.is_empty() && seat.role() != Role::Gm {
            refuse!(PermissionDenied, "GM_ONLY.lease");
        }

        // A program does not make its seat look present. Its hold lasts no time, and only lists the others.
        let (name, lasts) =
            if is_program { (String::new(), Duration::ZERO) } else { ([SEAT, &seat.id].concat(), LASTS) };
        let presence = Hold { name, holder: String::new(), lasts };
        let mut held = self.store.hold(&token.table, &presence).await?;

        let lease_hold = Hold {
            name: format!("lease/{lease}"),
            holder: format!("{}/{holder}", seat.id),
            lasts: if request.release { Duration::ZERO } else { LASTS },
        };
        if !lease.is_empty() {
            held = self.store.hold(&token.table, &lease_hold).await?;
        }

        Ok(AttendResponse {
            present: held.keys().filter_map(|name| name.strip_prefix(SEAT)).map(str::to_owned).collect(),
            holds_lease: held.get(&lease_hold.name) == Some(&lease_hold.holder),
            seconds: LASTS.as_secs() as u32,
            time: Some(SystemTime::now().into()),
        })
    }
}
