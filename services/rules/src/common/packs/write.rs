//! From messages to a pack file, in the short forms that a person would write.

use std::collections::BTreeMap;

use data_encoding::BASE64;
use dreadtable_proto::{json, options, verbs};
use prost_reflect::{DynamicMessage, FieldDescriptor, ReflectMessage, Value as Proto};
use toml::{Table, Value};

use super::read::SECTIONS;
use crate::base::budget;
use crate::common::prelude::*;

/// `renamed` has what to write in place of some texts.
pub(crate) fn pack(
    pack: &Pack,
    entries: &[PackEntry],
    adventure: &Adventure,
    renamed: &BTreeMap<String, String>,
) -> Result<String> {
    let writer = Writer { renamed };
    let mut file = writer.typed(pack)?;
    let mut adventure = writer.typed(adventure)?;
    // They are long and nobody reads them, so they come last.
    let pictures = adventure.remove("pictures");
    file.extend(adventure);

    for (section, kind) in SECTIONS {
        let of_this_kind = entries.iter().filter(|entry| entry.kind() == kind);
        let written = of_this_kind.map(|entry| writer.entry(entry)).collect::<Result<Vec<_>>>()?;
        file.extend((!written.is_empty()).then(|| (section.to_owned(), written.into())));
    }
    file.extend(pictures.map(|pictures| ("pictures".to_owned(), pictures)));
    toml::to_string(&file).map_err(|_| budget::failed())
}

struct Writer<'r> {
    renamed: &'r BTreeMap<String, String>,
}

impl Writer<'_> {
    /// A pack writes an entry's body and its listing beside its id.
    fn entry(&self, entry: &PackEntry) -> Result<Table> {
        let parts = PackEntry { body: entry.body.clone(), listing: entry.listing.clone(), ..PackEntry::default() };
        let mut written = Table::from_iter([("id".to_owned(), entry.id.clone().into())]);
        for (_, part) in self.typed(&parts)? {
            written.extend(part.as_table().cloned().into_iter().flatten().filter(|(key, _)| key != "entry"));
        }
        Ok(written)
    }

    fn typed<T: prost::Name>(&self, message: &T) -> Result<Table> {
        let dynamic = DynamicMessage::decode(verbs::descriptor::<T>(), message.encode_to_vec().as_slice());
        Ok(self.message(&dynamic.map_err(|_| budget::failed())?, false))
    }

    /// A character's file is whole only with what the server has filled in.
    fn message(&self, message: &DynamicMessage, is_whole: bool) -> Table {
        let is_whole = is_whole || message.descriptor() == verbs::descriptor::<CharacterFile>();
        let given = message.fields().filter(|(field, _)| is_whole || !options::is_output_only(field));
        given.map(|(field, value)| (field.json_name().to_owned(), self.value(&field, value, is_whole))).collect()
    }

    fn value(&self, field: &FieldDescriptor, value: &Proto, is_whole: bool) -> Value {
        match value {
            Proto::Message(message) => self.message(message, is_whole).into(),
            Proto::List(items) => Value::Array(items.iter().map(|item| self.value(field, item, is_whole)).collect()),
            Proto::Map(map) => {
                let pair = |(key, value): (&prost_reflect::MapKey, _)| {
                    (key.as_str().unwrap_or_default().to_owned(), self.value(field, value, is_whole))
                };
                Value::Table(map.iter().map(pair).collect::<BTreeMap<_, _>>().into_iter().collect())
            }
            Proto::EnumNumber(number) => {
                let named = field.kind().as_enum().and_then(|choices| choices.get_value(*number));
                named.map_or((*number).into(), |value| json::short_name(&value).into())
            }
            Proto::String(text) => self.renamed.get(text).unwrap_or(text).clone().into(),
            Proto::Bytes(bytes) => BASE64.encode(bytes).into(),
            Proto::Bool(flag) => (*flag).into(),
            Proto::I32(number) => (*number).into(),
            Proto::U32(number) => (*number).into(),
            // The API has no numbers of 64 bits but these.
            _ => value.as_f64().unwrap_or_default().into(),
        }
    }
}
