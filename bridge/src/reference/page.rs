//! `GET /api`: the API's description as a page.

use std::sync::LazyLock;

use axum::response::Html;
use dreadtable_proto::json::short_name;
use html_escape::encode_text;
use prost_reflect::{FieldDescriptor, Kind, MessageDescriptor};

use super::{
    descriptors::{self, Frame},
    vocabulary,
};

static PAGE: LazyLock<String> = LazyLock::new(render);

pub(crate) async fn page() -> Html<&'static str> {
    Html(&PAGE)
}

fn html(comment: &str) -> String {
    let part = |(index, part): (usize, &str)| match index % 2 {
        0 => encode_text(part).into(),
        _ => format!("<code>{}</code>", encode_text(part)),
    };
    comment.split('`').enumerate().map(part).collect()
}

fn link(message: &MessageDescriptor) -> String {
    if descriptors::is_ours(message) {
        format!(r##"<a href="#{0}">{0}</a>"##, message.name())
    } else {
        message.name().to_owned()
    }
}

fn kind(field: &FieldDescriptor) -> String {
    let kind = match descriptors::element(field) {
        Kind::Message(message) => link(&message),
        Kind::Enum(choices) => {
            let choice = |value| format!("<code>{}</code>", short_name(&value));
            choices.values().skip(1).map(choice).collect::<Vec<_>>().join(", ")
        }
        Kind::String | Kind::Bytes => "string".to_owned(),
        Kind::Bool => "boolean".to_owned(),
        _ => "number".to_owned(),
    };
    match (field.is_map(), field.is_list()) {
        (true, _) => format!("object of {kind}"),
        (_, true) => format!("list of {kind}"),
        _ => kind,
    }
}

fn table(fields: impl IntoIterator<Item = FieldDescriptor>) -> String {
    let row = |field: FieldDescriptor| {
        let name = field.json_name();
        let about = html(&descriptors::about(&field));
        format!("<tr><th scope=row><code>{name}</code><td>{}<td>{about}\n", kind(&field))
    };
    format!("<table>\n{}</table>\n", fields.into_iter().map(row).collect::<String>())
}

fn frame(Frame { name, about, takes, gives, .. }: &Frame) -> String {
    let about = html(about);
    let gives = link(gives);
    let fields = table(descriptors::fields(takes));
    format!("<h3 id=\"{name}\"><code>{name}</code></h3>\n<p>{about} Its result is {gives}.\n{fields}")
}

fn message((name, message): (String, MessageDescriptor)) -> String {
    let about = html(&descriptors::comment(&message.parent_file(), message.path()));
    format!("<h3 id=\"{name}\">{name}</h3>\n<p>{about}\n{}", table(descriptors::fields(&message)))
}

fn list(terms: vocabulary::Terms) -> String {
    let row = |(term, sentence): (String, String)| {
        format!("<tr id=\"{term}\"><th scope=row><code>{term}</code><td colspan=2>{}\n", encode_text(&sentence))
    };
    format!("<table>\n{}</table>\n", terms.into_iter().map(row).collect::<String>())
}

fn render() -> String {
    let frames = descriptors::frames();
    let contents = frames.iter().map(|frame| format!(r##"<a href="#{0}"><code>{0}</code></a>"##, frame.name));
    format!(
        include_str!("page.html"),
        contents = contents.collect::<Vec<_>>().join(" "),
        frames = frames.iter().filter(|frame| !frame.is_command).map(frame).collect::<String>(),
        options = table(descriptors::options()),
        commands = frames.iter().filter(|frame| frame.is_command).map(frame).collect::<String>(),
        records = descriptors::records().values().map(link).collect::<Vec<_>>().join(", "),
        kinds = list(vocabulary::event_kinds()),
        reasons = list(vocabulary::reasons()),
        messages = descriptors::messages().into_iter().map(message).collect::<String>()
    )
}
