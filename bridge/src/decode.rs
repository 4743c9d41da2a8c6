//! Decoding a frame into the request that session takes.

use std::{sync::LazyLock, time::Duration};

use dreadtable_proto::{
    ACTS_FOR, Result,
    json::{self, Faults},
    limits::Deadline,
    refuse, text,
    v1::{AskRequest, ExecuteRequest, FrameSeat, FrameWait},
    verbs::{self, Verb},
    words::{Phrase, Words},
};
use prost::encoding;
use prost_reflect::{FieldDescriptor, Kind, MessageDescriptor};
use serde_json::{Map, Value};
use tonic::metadata::{MetadataMap, MetadataValue};

use crate::{
    frames::{self, malformed},
    methods::authorized,
};

const MAX_SEAT_NAME: usize = 100;

/// A decoded frame, less its type.
pub(crate) struct Frame {
    pub id: String,
    pub data: Value,
    pub deadline: Deadline,
    /// The seat that a program's token acts for, or nothing.
    pub acts_for: String,
    pub options: Map<String, Value>,
}

impl Frame {
    pub(crate) fn parse(text: String) -> Result<Self> {
        let mut options: Map<String, Value> = serde_json::from_str(&text).map_err(malformed)?;
        options.remove("type");
        let id = match options.remove("requestId").or_else(|| options.remove("request_id")).unwrap_or_default() {
            Value::String(id) => id,
            Value::Number(id) => id.to_string(),
            Value::Null => String::new(),
            _ => return Err(malformed(Phrase("frame-has-bad-id"))),
        };
        let deadline = take_deadline(&mut options)?;
        let acts_for = take_seat(&mut options)?;
        Ok(Self { id, data: options.remove("data").unwrap_or_default(), deadline, acts_for, options })
    }

    /// For any frame but a command.
    pub(crate) fn require_no_options(&self, kind: &str) -> Result<()> {
        match self.options.keys().next() {
            Some(name) => refuse!(InvalidArgument, "UNKNOWN_FIELD.of-frame", kind = kind, field = name),
            None => Ok(()),
        }
    }

    /// What goes to session beside the message.
    pub(crate) fn metadata(&self, token: Option<&str>) -> Result<MetadataMap> {
        let (mut metadata, ..) = authorized(token, ())?.into_parts();
        self.deadline.pass_on(&mut metadata);
        if !self.acts_for.is_empty() {
            metadata.insert_bin(ACTS_FOR, MetadataValue::from_bytes(self.acts_for.as_bytes()));
        }
        Ok(metadata)
    }
}

fn take_seat(options: &mut Map<String, Value>) -> Result<String> {
    let Some(given) = options.remove_entry("as") else { return Ok(String::new()) };
    let seat: FrameSeat = Faults::first(|faults| json::read_all(&Value::from_iter([given]), "", faults))?;
    text::line_of(Words::field("as"), &seat.r#as, MAX_SEAT_NAME)
}

fn take_deadline(options: &mut Map<String, Value>) -> Result<Deadline> {
    let given: Map<_, _> = ["timeout", "deadline"].into_iter().filter_map(|name| options.remove_entry(name)).collect();
    if given.is_empty() {
        return Ok(Deadline::NEVER);
    }
    let FrameWait { timeout, deadline } = json::read(&given.into())?;
    let by_timeout = (timeout > 0).then(|| Deadline::after(Duration::from_millis(timeout.into())));
    let by_the_clock = (deadline != 0.0).then_some(Deadline(deadline as u64));
    Ok(by_timeout.into_iter().chain(by_the_clock).min().unwrap_or(Deadline::NEVER))
}

/// Gives the encoded message.
fn read_data(message: &MessageDescriptor, data: Value) -> Result<Vec<u8>> {
    Faults::first(|faults| json::encode(message, &data, "data", faults))
}

pub(crate) fn ask_request(field: &FieldDescriptor, frame: Frame) -> Result<AskRequest> {
    let mut query = Vec::new();
    if let Kind::Message(takes) = field.kind() {
        encoding::bytes::encode(field.number(), &read_data(&takes, frame.data)?, &mut query);
    }
    Ok(AskRequest { query: Some(json::decode(&query)?) })
}

pub(crate) fn execute_request(verb: &Verb, frame: Frame) -> Result<ExecuteRequest> {
    static REQUEST: LazyLock<MessageDescriptor> = LazyLock::new(verbs::descriptor::<ExecuteRequest>);
    let options =
        Faults::first(|faults| json::encode_allowed(&REQUEST, &frame.options.into(), "", frames::is_option, faults))?;

    let command = verb.command_of(read_data(&verb.data, frame.data)?)?;
    Ok(ExecuteRequest { request_id: frame.id, command: Some(command), ..json::decode(&options)? })
}

/// The encoded request of one of session's other methods.
pub(crate) fn method_request(takes: &MessageDescriptor, frame: Frame) -> Result<Vec<u8>> {
    let mut request = read_data(takes, frame.data)?;
    // Only the methods that change something have the field.
    if let Some(field) = takes.get_field_by_name("request_id").filter(|_| !frame.id.is_empty()) {
        encoding::string::encode(field.number(), &frame.id, &mut request);
    }
    Ok(request)
}
