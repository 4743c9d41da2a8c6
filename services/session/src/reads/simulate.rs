//! A simulation works on a copy of the table, so that play goes on meanwhile.

use dreadtable_proto::{
    Result,
    v1::{Forecast, Scene, Simulation},
};

use crate::{shared::Shared, token::Token};

impl Shared {
    pub(crate) async fn simulate(&self, token: &Token, simulation: &Simulation) -> Result<Option<Forecast>> {
        let copy = self.read_rate_limited(token, |state, seat| {
            Ok(Scene { records: state.scene.records.clone(), seat: Some(seat.clone()), ..Scene::default() })
        });
        let mut scene = copy.await?;
        let table = self.cache.get(&token.table);
        let _only_one = table.begin_simulation(&token.seat)?;
        loop {
            let simulated = self.rules.simulate(&scene, simulation).await?;
            if simulated.needs.is_empty() {
                return Ok(simulated.forecast);
            }
            let more = self.read(token, |state, _| state.missing_entries(&simulated.needs, &scene)).await?;
            scene.records.extend(more);
        }
    }
}
