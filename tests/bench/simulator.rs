//! 10,000 fights of four against six, by `dreadtable simulate`.

use std::time::Instant;

use serde_json::Value;

use crate::{
    arrangements::binary,
    beside,
    figures::{ROUNDS, Samples, at_most, note},
};

pub(crate) fn measure() {
    for game in ["phase-six", "year-zero"] {
        let (file, mut seconds) = (beside(&format!("../../docs/examples/{game}-fight.toml")), Samples::default());
        let mut forecast = Value::Null;
        for _ in 0..ROUNDS {
            let start = Instant::now();
            let ran = binary().arg("simulate").arg(&file).args(["--runs", "10000", "--json"]).output().unwrap();
            seconds.0.push(start.elapsed().as_secs_f64());
            assert!(ran.status.success(), "{}", String::from_utf8_lossy(&ran.stderr));
            forecast = serde_json::from_slice(&ran.stdout).unwrap();
        }
        assert_eq!((&forecast["runs"], forecast["characters"].as_array().unwrap().len()), (&10_000.into(), 10));
        seconds.report(game, "s");
        note("rounds of a fight", forecast["rounds"]["value"].as_f64().unwrap(), "on average");
        at_most("seconds", seconds.median(), 2.0);
    }
}
