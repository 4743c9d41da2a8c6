//! `GET /api`: every frame and message, read from the descriptors and their comments.

use std::{collections::BTreeMap, sync::LazyLock};

use axum::response::Html;
use dreadtable_proto::{
    json::short_name,
    v1::{self, AuthFrame, Commit, ExecuteRequest, Snapshot, Welcome},
    verbs::{self, descriptor},
};
use html_escape::encode_text;
use prost_reflect::{FieldDescriptor, FileDescriptor, Kind, MessageDescriptor};

use crate::{
    frames::{self, AUTH},
    methods::METHODS,
};

static PAGE: LazyLock<String> = LazyLock::new(render);

pub(crate) async fn page() -> Html<&'static str> {
    Html(&PAGE)
}

/// The comment above a part of a .proto file, as HTML.
fn comment(file: &FileDescriptor, path: &[i32]) -> String {
    let locations = file.file_descriptor_proto().source_code_info.iter().flat_map(|info| &info.location);
    let text = locations
        .filter(|location| location.path == path)
        .map(|location| location.leading_comments())
        .collect::<String>();
    let parts = text.trim().split('`').enumerate();
    parts
        .map(
            |(index, part)| {
                if index % 2 == 0 { encode_text(part).into() } else { format!("<code>{}</code>", encode_text(part)) }
            },
        )
        .collect()
}

/// The messages that the page has linked to.
#[derive(Default)]
struct Linked(BTreeMap<String, MessageDescriptor>);

impl Linked {
    fn link(&mut self, message: &MessageDescriptor) -> String {
        if message.package_name() != "dreadtable.v1" {
            return message.name().to_owned();
        }
        if self.0.insert(message.name().to_owned(), message.clone()).is_none() {
            message.fields().for_each(|field| _ = self.kind(&field));
        }
        format!(r##"<a href="#{0}">{0}</a>"##, message.name())
    }

    fn kind(&mut self, field: &FieldDescriptor) -> String {
        let kind = match field.kind() {
            Kind::Message(entry) if field.is_map() => {
                format!("object of {}", self.kind(&entry.map_entry_value_field()))
            }
            Kind::Message(message) => self.link(&message),
            Kind::Enum(choices) => {
                let choice = |value| format!("<code>{}</code>", short_name(&value));
                choices.values().skip(1).map(choice).collect::<Vec<_>>().join(", ")
            }
            Kind::String | Kind::Bytes => "string".to_owned(),
            Kind::Bool => "boolean".to_owned(),
            _ => "number".to_owned(),
        };
        if field.is_list() { format!("list of {kind}") } else { kind }
    }

    fn fields(&mut self, fields: impl Iterator<Item = FieldDescriptor>) -> String {
        let row = |field: FieldDescriptor| {
            let (name, about) = (field.json_name(), comment(&field.parent_file(), field.path()));
            format!("<tr><th scope=row><code>{name}</code><td>{}<td>{about}\n", self.kind(&field))
        };
        format!("<table>\n{}</table>\n", fields.map(row).collect::<String>())
    }

    fn frame(&mut self, name: &str, about: &str, takes: &MessageDescriptor, gives: &MessageDescriptor) -> String {
        let (gives, fields) =
            (self.link(gives), self.fields(takes.fields().filter(|field| field.name() != "request_id")));
        format!("<h3 id=\"{name}\"><code>{name}</code></h3>\n<p>{about} Its result is {gives}.\n{fields}")
    }
}

fn render() -> String {
    let (mut linked, commit, auth) = (Linked::default(), descriptor::<Commit>(), descriptor::<AuthFrame>());
    let mut frames = linked.frame(AUTH, &comment(&auth.parent_file(), auth.path()), &auth, &descriptor::<Welcome>());
    let file = commit.parent_file();
    for method in METHODS {
        let rpc = file
            .services()
            .flat_map(|service| service.methods().collect::<Vec<_>>())
            .find(|rpc| rpc.name() == method.rpc);
        let about = rpc.map(|rpc| comment(&file, rpc.path())).unwrap_or_default();
        frames += &linked.frame(method.name, &about, &(method.takes)(), &(method.gives)());
    }
    let queries = verbs::queries();
    for (name, field) in &queries {
        let gives = descriptor::<v1::Finding>().get_field(field.number()).map(|field| field.kind());
        if let (Kind::Message(takes), Some(Kind::Message(gives))) = (field.kind(), gives) {
            frames += &linked.frame(name, &comment(&field.parent_file(), field.path()), &takes, &gives);
        }
    }
    let options = linked.fields(descriptor::<ExecuteRequest>().fields().filter(frames::is_option));
    let command = |verb: &verbs::Verb| {
        linked.frame(&verb.name, &comment(&verb.field.parent_file(), verb.field.path()), &verb.data, &commit)
    };
    let commands: String = verbs::all().iter().map(command).collect();
    linked.link(&descriptor::<Snapshot>());
    // The comment of each kind of record names its id.
    let is_record = |message: &MessageDescriptor| {
        comment(&message.parent_file(), message.path()).to_lowercase().contains("the record <code>")
    };
    let bodies = file
        .parent_pool()
        .all_messages()
        .filter(|message| is_record(message) && *message != descriptor::<v1::Action>());
    let records: Vec<String> = bodies.map(|message| linked.link(&message)).collect();

    let mut messages = String::new();
    for (name, message) in linked.0.clone() {
        let about = comment(&message.parent_file(), message.path());
        messages += &format!("<h3 id=\"{name}\">{name}</h3>\n<p>{about}\n{}", linked.fields(message.fields()));
    }
    let names = [AUTH]
        .into_iter()
        .chain(METHODS.iter().map(|method| method.name))
        .chain(queries.iter().map(|(name, _)| name.as_str()))
        .chain(verbs::all().iter().map(|verb| verb.name.as_str()));
    let contents: Vec<String> = names.map(|name| format!(r##"<a href="#{name}"><code>{name}</code></a>"##)).collect();
    format!(
        include_str!("reference.html"),
        contents = contents.join(" "),
        frames = frames,
        options = options,
        commands = commands,
        records = records.join(", "),
        messages = messages
    )
}
