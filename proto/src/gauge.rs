/// Counts towards a gauge for as long as it lives.
pub struct Tally(metrics::Gauge);

impl Tally {
    pub fn new(gauge: metrics::Gauge) -> Self {
        gauge.increment(1);
        Self(gauge)
    }
}

impl Drop for Tally {
    fn drop(&mut self) {
        self.0.decrement(1);
    }
}
