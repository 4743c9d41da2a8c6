//! The words for time that passes, which a scenario cannot check.

use serde_json::json;

use crate::support::harness::Harness;

#[tokio::test]
async fn one_minute_is_told_without_a_plural() {
    for (language, sentence) in [("en", "Time passes: 1 minute."), ("de", "Zeit vergeht: 1 Minute.")] {
        let mut table = Harness::new(0, json!({ "game": "phase-six", "language": language })).await;
        assert_eq!(table.gm("gm.pass-time", json!({ "minutes": 1 })).await.events[0].text, sentence);
    }
}
