//! Requests made from the descriptors, each with one repeated, map or text field filled up to a size.

use std::collections::HashSet;

use dreadtable_proto::{Refusal, v1::Command, verbs};
use prost::{
    bytes::{Buf, BufMut},
    encoding::{WireType, encode_key, encode_varint},
};
use prost_reflect::{FieldDescriptor, Kind, MessageDescriptor, MethodDescriptor};
use serde_json::{Value, json};
use tonic::{
    Status,
    codec::{Codec, DecodeBuf, Decoder, EncodeBuf, Encoder},
    transport::Channel,
};

/// What a request needs to get as far as the filled field. The player's character is called Hagen.
const USUAL: [(&str, &str); 3] = [("character", "Hagen"), ("target", "Ghoul"), ("name", "Thing")];
/// For the envelope and the usual fields.
const MARGIN: usize = 512;

/// The way from a request to one of its fields.
pub(crate) struct Target(Vec<FieldDescriptor>);

/// Every field under a message that can be filled, each by the shortest way to it.
pub(crate) fn targets(message: &MessageDescriptor) -> Vec<Target> {
    let mut seen = HashSet::from([message.full_name().to_owned()]);
    let mut queue = std::collections::VecDeque::from([(message.clone(), Vec::new())]);
    let mut found = Vec::new();
    while let Some((message, way)) = queue.pop_front() {
        for field in message.fields() {
            let way = [&way[..], std::slice::from_ref(&field)].concat();
            match field.kind() {
                Kind::Message(inner) if seen.insert(inner.full_name().to_owned()) => {
                    queue.push_back((inner, way.clone()))
                }
                _ => {}
            }
            if field.is_list() || field.is_map() || matches!(field.kind(), Kind::String | Kind::Bytes) {
                found.push(Target(way));
            }
        }
    }
    found
}

fn delimited(number: u32, content: &[u8]) -> Vec<u8> {
    let mut bytes = Vec::with_capacity(content.len() + 12);
    encode_key(number, WireType::LengthDelimited, &mut bytes);
    encode_varint(content.len() as u64, &mut bytes);
    bytes.extend_from_slice(content);
    bytes
}

fn usual(field: &FieldDescriptor) -> impl Iterator<Item = (FieldDescriptor, &'static str)> {
    let siblings = USUAL.iter().filter_map(|(name, it)| Some((field.parent_message().get_field_by_name(name)?, *it)));
    siblings.filter(move |(sibling, _)| sibling != field && sibling.kind() == Kind::String)
}

impl Target {
    fn field(&self) -> &FieldDescriptor {
        self.0.last().unwrap()
    }

    pub(crate) fn name(&self) -> String {
        self.0.iter().map(FieldDescriptor::name).collect::<Vec<_>>().join(".")
    }

    /// Whether it lies in a message that many requests hold, such as an effect, and has been filled by another way.
    pub(crate) fn is_covered(&self, filled: &mut HashSet<String>, own_depth: usize) -> bool {
        !filled.insert(self.field().full_name().to_owned()) && self.0.len() > own_depth
    }

    pub(crate) fn is_text(&self) -> bool {
        !self.field().is_list() && !self.field().is_map()
    }

    /// The encoded request, of about this size. A list is filled with the smallest values there are.
    pub(crate) fn message(&self, size: usize) -> Vec<u8> {
        let field = self.field();
        let size = size - MARGIN;
        let filled = if field.is_map() {
            // Past this many keys, making them would take the test longer than the server.
            let entry = |key: usize| delimited(field.number(), &delimited(1, format!("{key:06}").as_bytes()));
            let entries: Vec<u8> = (0..(size / 11).min(20_000)).flat_map(entry).collect();
            entries.repeat(size / entries.len())
        } else if self.is_text() || field.is_packed() {
            delimited(field.number(), &vec![if self.is_text() { b'x' } else { 1 }; size])
        } else {
            let empty = delimited(field.number(), &[]);
            empty.repeat(size / empty.len())
        };

        self.0.iter().rev().enumerate().fold(filled, |inner, (depth, field)| {
            let mut outer = if depth == 0 { inner } else { delimited(field.number(), &inner) };
            outer.extend(usual(field).flat_map(|(sibling, text)| delimited(sibling.number(), text.as_bytes())));
            outer
        })
    }

    /// A frame of about this size. `None` for the key or the value of a map, which JSON does not name.
    pub(crate) fn frame(&self, kind: &str, size: usize) -> Option<String> {
        let field = self.field();
        let size = size - MARGIN;
        let smallest = |kind: Kind| match kind {
            Kind::Message(_) => "{}",
            Kind::String => "\"\"",
            _ => "1",
        };
        let filled = match field.kind() {
            _ if field.parent_message().is_map_entry() => return None,
            Kind::Message(entry) if field.is_map() => {
                let value = smallest(entry.map_entry_value_field().kind());
                let entries: Vec<_> = (0..size / 12).map(|key| format!("\"{key:06}\":{value}")).collect();
                format!("{{{}}}", entries.join(","))
            }
            kind if field.is_list() => {
                let value = smallest(kind);
                format!("[{}]", vec![value; size / (value.len() + 1)].join(","))
            }
            _ => format!("\"{}\"", "x".repeat(size / 4 * 4)),
        };

        let data = self.0.iter().rev().enumerate().fold(json!("FILLED"), |inner, (depth, field)| {
            let mut outer: Value = usual(field).map(|(sibling, text)| (sibling.name().to_owned(), text)).collect();
            outer[field.name()] = if depth > 0 && field.is_list() { json!([inner]) } else { inner };
            outer
        });
        Some(json!({ "type": kind, "data": data }).to_string().replace("\"FILLED\"", &filled))
    }
}

/// The methods of one of our services.
pub(crate) fn methods(service: &str) -> Vec<MethodDescriptor> {
    let pool = verbs::descriptor::<Command>().parent_pool().clone();
    pool.get_service_by_name(&format!("dreadtable.v1.{service}")).unwrap().methods().collect()
}

/// The type of each frame, with the message that its `data` is.
pub(crate) fn frames(schema: &Value) -> Vec<(String, MessageDescriptor)> {
    let message =
        |name: &Value| verbs::pool().get_message_by_name(&format!("dreadtable.v1.{}", name.as_str().unwrap()));
    let all = schema["frames"].as_object().unwrap();
    all.iter().map(|(kind, frame)| (kind.clone(), message(&frame["takes"]).unwrap())).collect()
}

/// Sends bytes as they are, and drops the answer.
#[derive(Clone, Copy)]
struct Raw;

impl Codec for Raw {
    type Encode = Vec<u8>;
    type Decode = ();
    type Encoder = Self;
    type Decoder = Self;

    fn encoder(&mut self) -> Self {
        Self
    }

    fn decoder(&mut self) -> Self {
        Self
    }
}

impl Encoder for Raw {
    type Item = Vec<u8>;
    type Error = Status;

    fn encode(&mut self, message: Vec<u8>, buffer: &mut EncodeBuf) -> Result<(), Status> {
        buffer.put_slice(&message);
        Ok(())
    }
}

impl Decoder for Raw {
    type Item = ();
    type Error = Status;

    fn decode(&mut self, buffer: &mut DecodeBuf) -> Result<Option<()>, Status> {
        buffer.advance(buffer.remaining());
        Ok(Some(()))
    }
}

/// Gives the reason of the refusal, or `OK`.
pub(crate) async fn call(channel: &Channel, method: &MethodDescriptor, token: &str, message: Vec<u8>) -> String {
    let mut request = tonic::Request::new(message);
    if !token.is_empty() {
        request.metadata_mut().insert("authorization", format!("Bearer {token}").parse().unwrap());
    }
    let path = format!("/{}/{}", method.parent_service().full_name(), method.name());
    let mut client = tonic::client::Grpc::new(channel.clone());
    client.ready().await.unwrap();
    match client.server_streaming(request, path.parse().unwrap(), Raw).await {
        Ok(_) => "OK".to_owned(),
        Err(status) => Refusal::from(status).reason.clone(),
    }
}
