//! A simulation works on a copy of the table, so that play goes on meanwhile.

use dreadtable_proto::{
    Result,
    v1::{Forecast, Simulation},
};

use crate::{shared::Shared, token::Token};

impl Shared {
    pub(crate) async fn simulate(&self, token: &Token, simulation: &Simulation) -> Result<Option<Forecast>> {
        let mut scene = self.read_rate_limited(token, |state, seat| Ok(state.scene.with_seat(seat))).await?;
        let table = self.cache.get(&token.table);
        let _only_one = table.begin_simulation(&token.seat)?;
        loop {
            let simulated = self.rules.simulate(&scene, simulation).await?;
            if simulated.needs.is_empty() {
                return Ok(simulated.forecast);
            }
            self.add_needed(token, &mut scene, &simulated.needs).await?;
        }
    }
}
