use dreadtable_proto::v1::{Audience, Clock, Record, Roll};
use prost_reflect::{DynamicMessage, FieldDescriptor, Kind, MapKey, MessageDescriptor, SerializeOptions, Value};
use rand::{RngExt, SeedableRng, seq::IndexedRandom};
use rand_chacha::ChaCha8Rng;

use super::*;
use crate::reference::descriptors;

fn random(descriptor: &MessageDescriptor, rng: &mut ChaCha8Rng, depth: u32) -> DynamicMessage {
    let mut message = DynamicMessage::new(descriptor.clone());
    match descriptor.name() {
        "Any" => message.transcode_from(&Record::new(&Clock { seconds: rng.random() }, Audience::gm()).body.unwrap()),
        "Timestamp" => message.transcode_from(&prost_types::Timestamp { seconds: 1 << 30, nanos: 1000 }),
        _ => Ok(()),
    }
    .unwrap();
    for field in descriptor.fields().filter(|_| descriptors::is_ours(descriptor) && depth < 3) {
        let count = rng.random_range(0..3);
        let mut values = std::iter::repeat_with(|| single(&field, rng, depth)).take(count);
        let value = match () {
            () if field.is_map() => {
                Some(Value::Map(["", "a\""].map(|key| MapKey::String(key.into())).into_iter().zip(values).collect()))
            }
            () if field.is_list() => Some(Value::List(values.collect())),
            () => values.next(),
        };
        value.into_iter().for_each(|value| message.set_field(&field, value));
    }
    message
}

fn single(field: &FieldDescriptor, rng: &mut ChaCha8Rng, depth: u32) -> Value {
    match descriptors::element(field) {
        Kind::Message(message) => Value::Message(random(&message, rng, depth + 1)),
        Kind::Enum(values) => Value::EnumNumber(rng.random_range(-1..=values.values().len() as i32)),
        Kind::String => Value::String(["", "Ärger,", "\"\\\n\u{0}</script>\u{1f3b2}"].choose(rng).unwrap().to_string()),
        Kind::Bytes => Value::Bytes(vec![251; rng.random_range(0..3)].into()),
        Kind::Bool => Value::Bool(rng.random()),
        Kind::Int32 => Value::I32(*[0, 7, -1, i32::MIN].choose(rng).unwrap()),
        Kind::Uint32 => Value::U32(*[0, 7, u32::MAX].choose(rng).unwrap()),
        Kind::Double => Value::F64(*[0.5, -1e300, 1e-9, f64::NAN, f64::NEG_INFINITY].choose(rng).unwrap()),
        other => panic!("{} is {other:?}, which the writer does not know", field.full_name()),
    }
}

/// Only 0.0 differs, which is written as 0.
fn alike(ours: &serde_json::Value, theirs: &serde_json::Value) -> bool {
    use serde_json::Value::{Array, Number, Object};
    match (ours, theirs) {
        (Number(ours), Number(theirs)) => ours.as_f64() == theirs.as_f64(),
        (Array(ours), Array(theirs)) => {
            ours.len() == theirs.len() && ours.iter().zip(theirs).all(|it| alike(it.0, it.1))
        }
        (Object(all), Object(others)) => {
            all.len() == others.len() && all.iter().all(|(key, it)| alike(it, &theirs[key]))
        }
        _ => ours == theirs,
    }
}

#[test]
fn every_message_of_a_frame_is_written_as_prost_reflect_would() {
    let mut rng = ChaCha8Rng::seed_from_u64(1);
    let options = SerializeOptions::new().skip_default_fields(false);
    for descriptor in descriptors::messages().values().flat_map(|descriptor| [descriptor; 10]) {
        let bytes = random(descriptor, &mut rng, 0).encode_to_vec();
        let ours = serde_json::from_str(&write_encoded(descriptor.full_name(), &bytes).unwrap()).unwrap();
        let message = DynamicMessage::decode(descriptor.clone(), &*bytes).unwrap();
        let theirs = message.serialize_with_options(serde_json::value::Serializer, &options).unwrap();
        assert!(alike(&ours, &theirs), "{ours}\n{theirs}");
    }
}

#[test]
fn a_whole_total_has_no_point() {
    assert!(write(&Roll { total: 14.0, ..Roll::default() }).unwrap().contains(r#""total":14,"#));
}

#[test]
fn a_newer_field_is_passed_over_and_a_newer_record_is_refused() {
    // The field 15, which a clock does not have, and then its seconds.
    assert_eq!(write_encoded("dreadtable.v1.Clock", &[15 << 3, 1, 1 << 3, 9]).unwrap(), r#"{"seconds":9}"#);
    let mut record = Record::new(&Clock::default(), Audience::gm());
    record.body.as_mut().unwrap().type_url += "OfTheFuture";
    assert_eq!(write(&record).unwrap_err().reason, "UNKNOWN_MESSAGE");
    assert_eq!(write_encoded("dreadtable.v1.Clock", &[1 << 3]).unwrap_err().reason, "UNKNOWN_MESSAGE");
}
