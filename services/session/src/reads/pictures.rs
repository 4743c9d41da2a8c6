//! Serving a picture to a seat that sees its record.

use dreadtable_proto::{Result, records::PICTURE, refusal, v1::PictureFile};

use crate::{shared::Shared, table::filter, token::Token};

impl Shared {
    /// One that the seat may not see is refused like one that never was.
    pub(crate) async fn picture(&self, token: &Token, id: &str) -> Result<PictureFile> {
        let unknown = || refusal!(NotFound, "UNKNOWN_PICTURE");
        let record = [PICTURE, id].concat();
        let seen = self.read_rate_limited(token, |state, seat| {
            Ok(filter::records(state.scene.records.get_key_value(&record), seat))
        });
        if seen.await?.is_empty() {
            return Err(unknown());
        }
        self.picture_files(token).get(id).await?.ok_or_else(unknown)?.open(id)
    }
}
