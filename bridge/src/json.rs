//! From a message to ProtoJSON.

use std::io;

use dreadtable_proto::{Refusal, Result, refusal, verbs};
use prost::Name;
use prost_reflect::{DynamicMessage, SerializeOptions};
use serde_json::{
    Serializer,
    ser::{CompactFormatter, Formatter},
};

fn unknown(cause: impl ToString) -> Refusal {
    let cause = cause.to_string();
    refusal!(
        Internal,
        "UNKNOWN_MESSAGE",
        "The bridge is older than the table, and cannot show it: {cause}",
        cause = cause
    )
}

/// Writes a message with its defaults written out.
pub fn write<T: Name>(message: &T) -> Result<String> {
    write_dynamic(&dynamic(message)?)
}

pub(crate) fn dynamic<T: Name>(message: &T) -> Result<DynamicMessage> {
    let mut dynamic = DynamicMessage::new(verbs::descriptor::<T>());
    dynamic.transcode_from(message).map(|()| dynamic).map_err(unknown)
}

pub(crate) fn write_dynamic(message: &DynamicMessage) -> Result<String> {
    let mut serializer = Serializer::with_formatter(Vec::new(), WholeNumbers);
    let options = SerializeOptions::new().skip_default_fields(false);
    message.serialize_with_options(&mut serializer, &options).map_err(unknown)?;
    String::from_utf8(serializer.into_inner()).map_err(unknown)
}

/// Writes a total of 14 as `14`, not `14.0`.
struct WholeNumbers;

impl Formatter for WholeNumbers {
    fn write_f64<W: ?Sized + io::Write>(&mut self, writer: &mut W, value: f64) -> io::Result<()> {
        if value.fract() == 0.0 && value.abs() < 1e15 {
            return self.write_i64(writer, value as i64);
        }
        CompactFormatter.write_f64(writer, value)
    }
}
