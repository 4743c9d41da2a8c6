//! Every frame and record, read from the descriptors. Their comments are only passed on, as documentation.

use std::collections::BTreeMap;

use dreadtable_proto::{
    options,
    v1::{self, AuthFrame, Commit, ExecuteRequest, Snapshot, Welcome},
    verbs::{self, descriptor},
};
use prost_reflect::{FieldDescriptor, FileDescriptor, Kind, MessageDescriptor};

use crate::{
    frames::{self, AUTH, CANCEL},
    methods::METHODS,
};

pub(crate) struct Frame {
    pub name: String,
    pub about: String,
    pub takes: MessageDescriptor,
    pub gives: MessageDescriptor,
    pub is_command: bool,
}

/// The comment above a part of a .proto file, on one line.
pub(crate) fn comment(file: &FileDescriptor, path: &[i32]) -> String {
    let locations = file.file_descriptor_proto().source_code_info.iter().flat_map(|info| &info.location);
    let words =
        locations.filter(|location| location.path == path).flat_map(|it| it.leading_comments().split_whitespace());
    words.collect::<Vec<_>>().join(" ")
}

pub(crate) fn about(field: &FieldDescriptor) -> String {
    comment(&field.parent_file(), field.path())
}

pub(crate) fn frames() -> Vec<Frame> {
    let auth = descriptor::<AuthFrame>();
    let commit = descriptor::<Commit>();
    let frame =
        |name: &str, about, takes, gives| Frame { name: name.to_owned(), about, takes, gives, is_command: false };
    let file = commit.parent_file();
    let mut all = vec![frame(AUTH, comment(&file, auth.path()), auth, descriptor::<Welcome>())];
    let cancel = descriptor::<v1::CancelFrame>();
    all.push(frame(CANCEL, comment(&file, cancel.path()), cancel.clone(), cancel));
    let rpcs: Vec<_> = file.services().flat_map(|service| service.methods().collect::<Vec<_>>()).collect();
    for method in METHODS {
        let about = rpcs.iter().find(|rpc| rpc.name() == method.rpc).map(|rpc| comment(&file, rpc.path()));
        all.push(frame(method.name, about.unwrap_or_default(), (method.takes)(), (method.gives)()));
    }
    for (name, field) in verbs::queries() {
        let gives = descriptor::<v1::Finding>().get_field(field.number()).map(|field| field.kind());
        if let (Kind::Message(takes), Some(Kind::Message(gives))) = (field.kind(), gives) {
            all.push(frame(&name, about(&field), takes, gives));
        }
    }
    for verb in verbs::all() {
        all.push(Frame {
            is_command: true,
            ..frame(&verb.name, about(&verb.field), verb.data.clone(), commit.clone())
        });
    }
    all
}

/// The fields that a frame can carry. A request's id stands beside its data.
pub(crate) fn fields(message: &MessageDescriptor) -> impl Iterator<Item = FieldDescriptor> {
    message.fields().filter(|field| field.name() != "request_id")
}

/// What a command may carry beside its data.
pub(crate) fn options() -> Vec<FieldDescriptor> {
    descriptor::<ExecuteRequest>().fields().filter(frames::is_option).chain(common_options()).collect()
}

/// What any frame may carry there.
pub(crate) fn common_options() -> Vec<FieldDescriptor> {
    descriptor::<v1::FrameWait>().fields().chain(descriptor::<v1::FrameSeat>().fields()).collect()
}

/// What each value of a field is, be the field a list, a map or neither.
pub(crate) fn element(field: &FieldDescriptor) -> Kind {
    match field.kind() {
        Kind::Message(entry) if field.is_map() => entry.map_entry_value_field().kind(),
        kind => kind,
    }
}

/// The bodies of the records that a seat can get, by the first part of their ids.
pub(crate) fn records() -> BTreeMap<String, MessageDescriptor> {
    let id = |message: MessageDescriptor| Some((options::record(&message)?, message));
    descriptor::<Commit>().parent_pool().all_messages().filter(is_ours).filter_map(id).collect()
}

/// Our messages that a frame can hold, by name.
pub(crate) fn messages() -> BTreeMap<String, MessageDescriptor> {
    let of_frames = frames().into_iter().flat_map(|frame| [frame.takes, frame.gives]);
    let mut queue: Vec<_> = of_frames
        .chain(records().into_values())
        .chain([descriptor::<Snapshot>(), descriptor::<v1::WebhookMessage>()])
        .collect();
    let mut found = BTreeMap::new();
    while let Some(message) = queue.pop() {
        if is_ours(&message) && found.insert(message.name().to_owned(), message.clone()).is_none() {
            queue.extend(message.fields().filter_map(|field| element(&field).as_message().cloned()));
        }
    }
    found
}

pub(crate) fn is_ours(message: &MessageDescriptor) -> bool {
    message.package_name() == "dreadtable.v1"
}
