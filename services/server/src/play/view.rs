//! What one seat sees after a step, in the short form that scenarios are written against.

use serde_json::{Map, Value, json};

fn list(value: &Value) -> &[Value] {
    value.as_array().map_or(&[], Vec::as_slice)
}

fn entries(value: &Value) -> impl Iterator<Item = (&String, &Value)> {
    value.as_object().into_iter().flatten()
}

fn text(value: &Value) -> &str {
    value.as_str().unwrap_or_default()
}

fn each(items: &Value, field: &str) -> Value {
    list(items).iter().map(|item| item[field].clone()).collect()
}

/// From a seat's records, and the events that it was told in the step.
pub(super) fn of(records: &Value, events: &Value) -> Value {
    let body = |id: &str| &records[id]["body"];
    let under = |prefix: &'static str| {
        entries(records).filter(move |(id, _)| id.starts_with(prefix)).map(|(_, it)| &it["body"])
    };
    let name = |kind: &str, id: &Value| body(&format!("{kind}/{}", text(id)))["name"].clone();
    let now = body("clock")["seconds"].as_i64().unwrap_or(0);
    let mut view = json!({ "clock": now / 60, "events": {}, "settings": body("settings") });

    let mut rolls = Vec::new();
    for event in list(events) {
        let told = &mut view["events"][text(&event["kind"])];
        let mut facts: Map<_, _> =
            entries(&event["numbers"]).chain(entries(&event["words"])).map(|(k, v)| (k.clone(), v.clone())).collect();
        facts.insert("count".into(), (told["count"].as_i64().unwrap_or(0) + 1).into());
        facts.insert("character".into(), name("character", &event["character"]));
        facts.insert("moment".into(), event["moment"].clone());
        *told = facts.into();
        if event["roll"].is_object() {
            let mut roll = roll(&event["roll"]);
            roll["character"] = name("character", &roll["character"]);
            rolls.push(roll);
        }
    }
    view["roll"] = rolls.last().cloned().unwrap_or_default();
    view["rolls"] = rolls.into();

    let mut prompts: Vec<Value> = under("prompt/").cloned().collect();
    for prompt in &mut prompts {
        prompt["character"] = name("character", &prompt["character"]);
        prompt["seat"] = name("seat", &prompt["seat"]);
        prompt["labels"] = each(&prompt["options"], "label");
        prompt["options"] = each(&prompt["options"], "key");
    }
    prompts.sort_by_key(|prompt| (prompt["action"].as_i64(), text(&prompt["character"]).to_owned()));
    view["prompt"] = prompts.first().cloned().unwrap_or_default();
    view["prompts"] = prompts.into();

    let fight = Some(body("initiative/gm")).filter(|fight| fight.is_object()).unwrap_or(body("initiative"));
    let combatants = list(&fight["combatants"]);
    view["fight"] = fight.clone();
    view["round"] = fight["round"].clone();
    view["order"] = each(&fight["combatants"], "name");
    view["turn"] = combatants.iter().find(|it| it["active"] == true).map(|it| it["name"].clone()).unwrap_or_default();

    view["chase"] = body("chase").clone();
    view["journey"] = flattened(body("journey"));
    view["mishap"] = body("journey-secrets")["mishap"].clone();
    view["scene"] = body("scene")["name"].clone();
    view["zones"] = each(&body("map")["zones"], "name");
    view["notes"] = under("note/").map(|note| (text(&note["name"]).to_owned(), note.clone())).collect();
    let clocks = under("open-countdown/").chain(under("countdown/"));
    view["clocks"] = clocks.map(|clock| (text(&clock["name"]).to_owned(), clock.clone())).collect();
    let hexes = under("hexes/").flat_map(|row| list(&row["hexes"]));
    view["hexes"] = hexes.map(|hex| (format!("{},{}", hex["x"], hex["y"]), hex.clone())).collect();

    for who in under("character/") {
        let id = text(&who["id"]);
        let mut character = character(who, |part| body(&format!("{part}/{id}")), now);
        character["owner"] = name("seat", &who["owner"]);
        character["aboard"] = name("character", &body(&format!("position/{id}"))["aboard"]);
        character["initiative"] =
            combatants.iter().find(|it| it["character"] == id).map(|it| it["initiative"].clone()).unwrap_or_default();
        view[text(&who["name"])] = character;
    }
    view
}

/// An item from a pack goes by its entry, which is the same in every language.
fn label(item: &Value) -> &str {
    Some(text(&item["entry"])).filter(|entry| !entry.is_empty()).unwrap_or(text(&item["name"]))
}

/// A message, with the fields of its parts drawn up beside its own.
fn flattened(message: &Value) -> Value {
    entries(message)
        .flat_map(|(_, part)| entries(part))
        .chain(entries(message))
        .map(|(key, value)| (key.clone(), value.clone()))
        .collect()
}

fn roll(roll: &Value) -> Value {
    let mut view = flattened(roll);
    view["criticals"] = each(&roll["dice"], "critical");
    view["totals"] = each(&roll["dice"], "total");
    view["reasons"] = each(&roll["modifiers"], "key");
    view
}

fn character<'a>(who: &Value, part: impl Fn(&str) -> &'a Value, now: i64) -> Value {
    let mut view = who.clone();
    for (key, found) in entries(&part("sheet")["traits"]).chain(entries(&part("tracks")["tracks"])) {
        view[key.rsplit(':').next().unwrap_or(key)] = found["value"].clone();
    }

    view["quirks"] = each(&part("sheet")["quirks"], "name");
    view["items"] = list(&part("gear")["items"]).iter().map(|item| (label(item), flattened(item))).collect();
    view["career"] = part("career").clone();
    view["templates"] = each(&part("career")["templates"], "entry");
    view["spells"] = part("spells")["spells"].clone();
    view["active"] = list(&part("spells")["active"]).iter().map(flattened).collect();
    view["influences"] = each(&part("sheet")["influences"], "modifiers");
    view["grace"] = part("faith")["grace"].clone();
    view["nerve"] = flattened(part("nerve"));
    view["secrets"] = part("secrets").clone();
    view["zone"] = part("position")["zone"].clone();
    view["drives"] = part("position")["drives"].clone();
    view["maneuver"] = part("maneuver")["maneuver"].clone();
    view["marks"] = part("sheet")["yearZero"]["marks"].clone();
    view["money"] = part("gear")["money"].clone();

    view["stance"] = flattened(part("stance"));
    let unit = |unit: &Value| text(unit).trim_start_matches("PROTECTION_").to_lowercase();
    view["pool"] = list(&view["stance"]["protection"]).iter().map(unit).collect();

    let conditions = list(&part("conditions")["conditions"]);
    let named = |condition: &Value| match condition["level"].as_i64() {
        Some(level @ 2..) => format!("{} {level}", text(&condition["key"])),
        _ => text(&condition["key"]).to_owned(),
    };
    view["conditions"] = conditions.iter().map(named).collect();
    for flag in ["dangerous", "lethal"] {
        view[flag] = conditions.iter().filter(|it| it[flag] == true).map(|it| it["key"].clone()).collect();
    }
    view["hiddenConditions"] = list(&part("hidden-conditions")["conditions"]).iter().map(named).collect();
    view["rules"] = part("rules").clone();

    view["minutes"] =
        conditions.iter().filter_map(|it| Some((text(&it["key"]), (it["endsAt"].as_i64()? - now) / 60))).collect();
    view["due"] =
        conditions.iter().filter_map(|it| Some((text(&it["key"]), (it["dueAt"].as_i64()? - now) / 60))).collect();
    view
}

/// Where the actual differs from the expected. A table expects only the keys that it names, a list all of its items,
/// and `false` also stands for "there is none".
pub(super) fn differences(path: &str, expected: &Value, actual: &Value, found: &mut Vec<String>) {
    match (expected, actual) {
        (Value::Object(fields), Value::Object(_)) => {
            for (key, expected) in fields {
                differences(&format!("{path}.{key}"), expected, &actual[key], found);
            }
        }
        (Value::Array(wanted), Value::Array(items))
            if wanted.len() == items.len() && wanted.iter().any(Value::is_object) =>
        {
            for (index, (expected, actual)) in wanted.iter().zip(items).enumerate() {
                differences(&format!("{path}[{index}]"), expected, actual, found);
            }
        }
        (Value::Bool(false), Value::Null) => {}
        (Value::Number(a), Value::Number(b)) if a.as_f64() == b.as_f64() => {}
        _ if expected == actual => {}
        (_, Value::Null) => found.push(format!("{path}: expected {expected}, actual none")),
        _ => found.push(format!("{path}: expected {expected}, actual {actual}")),
    }
}
