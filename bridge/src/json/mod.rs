//! From a message to ProtoJSON, with its defaults written out. It reads the encoded message and builds no tree, since
//! every frame comes this way.

mod shape;

use std::io::Write;

use data_encoding::BASE64;
use dreadtable_proto::{
    Refusal, Result, limits, refusal,
    wire::{Value as Wire, field as next, pair, value},
};
use prost::{Message, Name};
use prost_reflect::DynamicMessage;
use shape::{Field, Form, SHAPES, Shape, Type};

/// As in prost, which would not decode anything deeper.
const MAX_DEPTH: usize = 100;
/// Writing a larger one takes long enough to delay the thread's other sockets.
const LARGE_MESSAGE_BYTES: usize = 256 << 10;

pub fn write<T: Name>(message: &T) -> Result<String> {
    write_encoded(&T::full_name(), &message.encode_to_vec())
}

fn write_encoded(name: &str, bytes: &[u8]) -> Result<String> {
    if bytes.len() > LARGE_MESSAGE_BYTES { limits::blocking(|| write_now(name, bytes)) } else { write_now(name, bytes) }
}

fn write_now(name: &str, bytes: &[u8]) -> Result<String> {
    let mut writer = Writer { out: Vec::with_capacity(4 * bytes.len() + 64), found: Vec::with_capacity(64), depth: 0 };
    SHAPES.named(name).and_then(|shape| writer.message(shape, bytes)).ok_or_else(unknown)?;
    String::from_utf8(writer.out).map_err(|_| unknown())
}

/// Writes the message that a oneof of messages holds.
pub(crate) fn write_choice<T: Name>(oneof: &T) -> Result<String> {
    let bytes = oneof.encode_to_vec();
    let Some((number, Wire::Bytes(inner))) = next(&mut bytes.as_slice()) else { return Ok("{}".to_owned()) };
    let field = dreadtable_proto::verbs::descriptor::<T>().get_field(number).map(|field| field.kind());
    write_encoded(field.as_ref().and_then(|kind| kind.as_message()).ok_or_else(unknown)?.full_name(), inner)
}

fn unknown() -> Refusal {
    refusal!(Internal, "UNKNOWN_MESSAGE")
}

type Found<'b> = (u32, Wire<'b>);

/// Each method gives `None` for bytes that are not what the shape says.
struct Writer<'b> {
    out: Vec<u8>,
    /// The fields of all the messages that are being written, the innermost last.
    found: Vec<Found<'b>>,
    depth: usize,
}

impl<'b> Writer<'b> {
    fn put(&mut self, text: &str) {
        self.out.extend_from_slice(text.as_bytes());
    }

    /// Every member is followed by a comma, and the last one's gives way to the bracket.
    fn close(&mut self, bracket: u8) {
        self.out.pop_if(|last| *last == b',');
        self.out.push(bracket);
    }

    fn message(&mut self, shape: &Shape, bytes: &'b [u8]) -> Option<()> {
        match shape {
            Shape::Ours(fields) => {
                self.put("{");
                self.members(fields, bytes)
            }
            Shape::Any => {
                let [url, body] = pair(bytes)?.map(|it| if let Some(Wire::Bytes(bytes)) = it { bytes } else { &[] });
                let Shape::Ours(fields) = SHAPES.named(str::from_utf8(url).ok()?.rsplit('/').next()?)? else {
                    return None;
                };
                self.put("{\"@type\":");
                self.text(url)?;
                self.put(",");
                self.members(fields, body)
            }
            Shape::Timestamp => write!(self.out, "\"{}\"", prost_types::Timestamp::decode(bytes).ok()?).ok(),
            Shape::WellKnown(descriptor) => {
                serde_json::to_writer(&mut self.out, &DynamicMessage::decode(descriptor.clone(), bytes).ok()?).ok()
            }
        }
    }

    fn members(&mut self, fields: &[Field], mut bytes: &'b [u8]) -> Option<()> {
        self.depth = Some(self.depth + 1).filter(|depth| *depth <= MAX_DEPTH)?;
        let start = self.found.len();
        while !bytes.is_empty() {
            self.found.push(next(&mut bytes)?);
        }
        if !self.found[start..].is_sorted_by_key(|found| found.0) {
            self.found[start..].sort_by_key(|found| found.0);
        }
        let mut at = start;
        for field in fields {
            // A newer service may know fields that this one does not.
            at += self.found[at..].iter().take_while(|found| found.0 < field.number).count();
            let count = self.found[at..].iter().take_while(|found| found.0 == field.number).count();
            match count {
                0 => self.put(&field.when_missing),
                _ => self.member(field, at..at + count)?,
            }
            at += count;
        }
        self.found.truncate(start);
        self.depth -= 1;
        self.close(b'}');
        Some(())
    }

    fn member(&mut self, field: &Field, places: std::ops::Range<usize>) -> Option<()> {
        self.put(&field.key);
        match &field.form {
            Form::One => self.one(&field.of, Some(self.found[places.end - 1].1))?,
            Form::List => {
                self.put("[");
                places.into_iter().try_for_each(|place| self.elements(&field.of, self.found[place].1))?;
                self.close(b']');
            }
            Form::Map => {
                self.put("{");
                places.into_iter().try_for_each(|place| self.entry(&field.of, self.found[place].1))?;
                self.close(b'}');
            }
        }
        self.put(",");
        Some(())
    }

    fn elements(&mut self, of: &Type, found: Wire<'b>) -> Option<()> {
        let (Wire::Bytes(mut packed), Some(wire)) = (found, of.packed_as()) else {
            return self.one(of, Some(found)).map(|()| self.put(","));
        };
        while !packed.is_empty() {
            self.one(of, Some(value(&mut packed, wire)?))?;
            self.put(",");
        }
        Some(())
    }

    fn entry(&mut self, of: &Type, found: Wire<'b>) -> Option<()> {
        let Wire::Bytes(entry) = found else { return None };
        let [key, value] = pair(entry)?;
        self.one(&Type::String, key)?;
        self.put(":");
        self.one(of, value).map(|()| self.put(","))
    }

    /// With no value, the type's default.
    fn one(&mut self, of: &Type, value: Option<Wire<'b>>) -> Option<()> {
        let empty = if of.packed_as().is_some() { Wire::Number(0) } else { Wire::Bytes(&[]) };
        match (of, value.unwrap_or(empty)) {
            (Type::Bool, Wire::Number(number)) => self.put(if number == 0 { "false" } else { "true" }),
            (Type::Signed, Wire::Number(number)) => self.put(itoa::Buffer::new().format(number as i32)),
            (Type::Unsigned, Wire::Number(number)) => self.put(itoa::Buffer::new().format(number as u32)),
            (Type::Double, Wire::Number(bits)) => self.double(f64::from_bits(bits))?,
            (Type::Enum(names), Wire::Number(number)) => match names.iter().find(|it| it.0 == number as i32) {
                Some((_, name)) => self.put(name),
                None => self.one(&Type::Signed, value)?,
            },
            (Type::String, Wire::Bytes(text)) => self.text(text)?,
            (Type::Bytes, Wire::Bytes(bytes)) => self.text(BASE64.encode(bytes).as_bytes())?,
            (Type::Message(index), Wire::Bytes(bytes)) => self.message(SHAPES.at(*index), bytes)?,
            _ => return None,
        }
        Some(())
    }

    fn text(&mut self, text: &[u8]) -> Option<()> {
        if text.iter().fold(false, |escapes, byte| escapes | (*byte < b' ') | (*byte == b'"') | (*byte == b'\\')) {
            return serde_json::to_writer(&mut self.out, str::from_utf8(text).ok()?).ok();
        }
        self.out.push(b'"');
        self.out.extend_from_slice(text);
        self.out.push(b'"');
        Some(())
    }

    /// A total of 14 is `14`, not `14.0`.
    fn double(&mut self, number: f64) -> Option<()> {
        match number {
            _ if number.fract() == 0.0 && number.abs() < 1e15 => self.put(itoa::Buffer::new().format(number as i64)),
            _ if number.is_finite() => serde_json::to_writer(&mut self.out, &number).ok()?,
            _ if number.is_nan() => self.put("\"NaN\""),
            _ => self.put(if number > 0.0 { "\"Infinity\"" } else { "\"-Infinity\"" }),
        }
        Some(())
    }
}

#[cfg(test)]
mod tests;
