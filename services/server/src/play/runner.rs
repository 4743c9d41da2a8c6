//! A table for one scenario. It is played through the bridge and the session service, as a client would.

use std::{collections::BTreeMap, sync::Arc};

use dreadtable_bridge::Bridge;
use dreadtable_rules::Referee;
use dreadtable_session::{Limits, Storage, Tables};
use serde_json::{Value, json};

use super::{
    scenario::{Scenario, Step},
    view,
};
use crate::{
    failure::{Failure, Result},
    files,
};

const GM: &str = "GM";

/// The commands that name what they act on, and the field that a scenario may leave out.
const IMPLIED_FIELDS: [(&str, &str); 3] =
    [("roll.spend", "roll"), ("prompt.answer", "prompt"), ("combat.next-turn", "turn")];

pub(super) struct Runner {
    bridge: Bridge,
    tokens: BTreeMap<String, String>,
    /// What `$roll`, `$prompt`, `$turn` and `$action` stood for after each step, from step 0.
    placeholders: Vec<Value>,
}

/// How a step went.
#[derive(Default)]
pub(super) struct Report {
    pub narration: Vec<String>,
    pub faults: Vec<String>,
}

impl Runner {
    pub(super) async fn set_up(scenario: &Scenario, language: Option<&str>) -> Result<Self> {
        let mut limits = Limits::default();
        limits.commands_per_second = u32::MAX;
        let tables = Tables::new(Storage::in_memory()?, Arc::new(Referee), limits, None);
        let mut runner =
            Self { bridge: Bridge::beside(tables), tokens: BTreeMap::new(), placeholders: vec![json!({})] };

        let mut settings = scenario.table.clone();
        settings.entry("game").or_insert("phase-six".into());
        settings.entry("physicalDice").or_insert(true.into());
        settings.extend(language.map(|language| ("language".to_owned(), language.into())));
        runner.create_seat(GM, "table.create", json!({ "name": "Scenario", "settings": settings })).await?;

        let owners =
            scenario.characters.iter().filter_map(|character| Some((character.get("owner")?.as_str()?, "player")));
        for (name, role) in scenario.seats.iter().map(|(name, role)| (name.as_str(), role.as_str())).chain(owners) {
            if !runner.tokens.contains_key(name) {
                runner.create_seat(name, "seat.create", json!({ "name": name, "role": role })).await?;
            }
        }
        let inline = scenario.pack.iter().map(|pack| Ok(json!(pack).to_string()));
        for text in scenario.packs.iter().map(|file| files::read_text(file)).chain(inline) {
            runner.send_ok(GM, "gm.load-pack", json!({ "text": text? })).await?;
        }
        for character in &scenario.characters {
            runner.send_ok(GM, "character.create", json!(character)).await?;
        }
        Ok(runner)
    }

    async fn create_seat(&mut self, name: &str, verb: &str, data: Value) -> Result<()> {
        let token = self.send_ok(GM, verb, data).await?["token"].as_str().unwrap_or_default().to_owned();
        self.tokens.insert(name.to_owned(), token);
        Ok(())
    }

    async fn send(&self, seat: &str, frame: &Value) -> Result<Value> {
        let token = self.tokens.get(seat).map(String::as_str);
        if token.is_none() && seat != GM {
            return Err(Failure::BadInput(format!("there is no seat {seat}; name it in [seats] or as an owner")));
        }
        serde_json::from_str(&self.bridge.call(token, &frame.to_string()).await)
            .map_err(|cause| Failure::Failed(cause.to_string()))
    }

    async fn send_ok(&self, seat: &str, verb: &str, data: Value) -> Result<Value> {
        let mut result = self.send(seat, &json!({ "type": verb, "data": data })).await?;
        match result["error"]["message"].as_str() {
            Some(message) => Err(Failure::BadInput(format!("{verb}: {message}"))),
            None => Ok(result["data"].take()),
        }
    }

    /// What a seat sees of the table and of one commit, and that commit's events.
    async fn view_of(&self, seat: &str, version: &Value) -> Result<(Value, Vec<Value>)> {
        let table = self.send_ok(seat, "table.get", json!({})).await?;
        let history = self.send_ok(seat, "table.history", json!({ "pageSize": 1 })).await?;
        let last = &history["commits"][0];
        let events = if last["version"] == *version { &last["events"] } else { &Value::Null };
        Ok((view::of(&table["snapshot"]["records"], events), events.as_array().cloned().unwrap_or_default()))
    }

    /// `$prompt` is the oldest open prompt, `$prompt:Ann` is Ann's, and `$prompt@3` is the one after step 3.
    fn resolve(&self, placeholder: &str) -> Option<Value> {
        let (name, placeholders) = match placeholder.split_once('@') {
            Some((name, step)) => (name, self.placeholders.get(step.parse::<usize>().ok()?)?),
            None => (placeholder, self.placeholders.last()?),
        };
        placeholders.get(name.strip_prefix('$')?).filter(|mark| !mark.is_null()).cloned()
    }

    fn frame(&self, step: &Step) -> Value {
        let mut data = step.data.clone();
        if let Some((_, field)) = IMPLIED_FIELDS.iter().find(|(verb, _)| *verb == step.verb) {
            data.entry(*field).or_insert(format!("${field}").into());
        }
        for value in data.values_mut() {
            if let Some(mark) = value.as_str().and_then(|placeholder| self.resolve(placeholder)) {
                *value = mark;
            }
        }

        let mut frame = json!({ "type": step.verb, "data": data });
        let options = [
            ("faces", json!(step.faces)),
            ("visibility", json!(step.visibility)),
            ("force", json!(step.force)),
            ("cautious", json!(step.cautious)),
        ];
        for (name, value) in
            options.into_iter().filter(|(_, value)| ![json!([]), json!(null), json!(false)].contains(value))
        {
            frame[name] = value;
        }
        frame
    }

    fn record_placeholders(&mut self, view: &Value, commit: &Value) {
        let before = self.placeholders.last().cloned().unwrap_or_default();
        let rolls = view["rolls"].as_array().into_iter().flatten();
        // A panic die or a table's result is nothing to spend on.
        let roll = rolls.rev().find(|roll| roll["needed"] != 0);
        let mut placeholders = json!({
            "roll": roll.map_or(&before["roll"], |roll| &roll["id"]),
            "prompt": view["prompt"]["id"],
            "turn": view["fight"]["turn"],
            "action": commit["action"],
        });
        for prompt in view["prompts"].as_array().into_iter().flatten().rev() {
            placeholders[format!("prompt:{}", prompt["character"].as_str().unwrap_or_default())] = prompt["id"].clone();
        }
        for (name, who) in view.as_object().into_iter().flatten().filter(|(_, who)| who["joined"].is_number()) {
            placeholders[format!("id:{name}")] = who["id"].clone();
        }
        self.placeholders.push(placeholders);
    }

    pub(super) async fn play(&mut self, step: &Step) -> Result<Report> {
        let result = self.send(step.seat.as_deref().unwrap_or(GM), &self.frame(step)).await?;
        let commit = &result["data"];
        let error = &result["error"];
        let mut report = Report::default();
        let (view, events) = self.view_of(GM, &commit["version"]).await?;
        self.record_placeholders(&view, commit);
        report.narration.extend(events.iter().filter_map(|event| event["text"].as_str()).map(str::to_owned));

        let reason = error["reason"].as_str();
        let message = error["message"].as_str().unwrap_or_default();
        report.narration.extend(reason.map(|_| format!("(Refused: {message})")));
        if reason != step.refused.as_deref() {
            let outcome =
                |reason: Option<&str>| reason.map_or("no refusal".to_owned(), |reason| format!("refusal {reason}"));
            report.faults.push(format!(
                "expected {}, actual {} {message}",
                outcome(step.refused.as_deref()),
                outcome(reason)
            ));
            return Ok(report);
        }

        let mut dice = events.iter().filter_map(|event| event["roll"]["dice"].as_array()).flatten();
        let rolls_dice = dice.any(|die| die["kept"] != true);
        if rolls_dice && step.faces.is_empty() {
            report.faults.push("expected no dice, actual a roll: give its faces".to_owned());
        }

        view::differences("expect", &json!(step.expect), &view, &mut report.faults);
        for (seat, expected) in &step.seen {
            let (view, _) = self.view_of(seat, &commit["version"]).await?;
            view::differences(&format!("seen.{seat}"), expected, &view, &mut report.faults);
        }
        Ok(report)
    }
}
