//! ProtoJSON: forgiving on the way in, complete on the way out.

mod read;

use std::io;

use dreadtable_proto::{Result, refusal, verbs};
use prost::Name;
use prost_reflect::{DynamicMessage, SerializeOptions};
pub(crate) use read::{message, set_field, short_name};
use serde_json::{
    Serializer, Value,
    ser::{CompactFormatter, Formatter},
};

/// Reads a message. An enum may be written short, and a field in either case style.
pub fn read<T: Name + Default>(value: &Value) -> Result<T> {
    typed(&message(&verbs::descriptor::<T>(), value, "data")?)
}

pub(crate) fn typed<T: Name + Default>(message: &DynamicMessage) -> Result<T> {
    message.transcode_to().map_err(|cause| refusal!(InvalidArgument, "BAD_VALUE", "{cause}", cause = cause))
}

/// Writes a message with its defaults written out.
pub fn write<T: Name>(message: &T) -> Result<String> {
    let failed = |cause: &dyn ToString| {
        refusal!(
            Internal,
            "UNKNOWN_MESSAGE",
            "The bridge is older than the table, and cannot show it: {cause}",
            cause = cause.to_string()
        )
    };
    let mut dynamic = DynamicMessage::new(verbs::descriptor::<T>());
    dynamic.transcode_from(message).map_err(|cause| failed(&cause))?;
    let mut serializer = Serializer::with_formatter(Vec::new(), WholeNumbers);
    let options = SerializeOptions::new().skip_default_fields(false);
    dynamic.serialize_with_options(&mut serializer, &options).map_err(|cause| failed(&cause))?;
    String::from_utf8(serializer.into_inner()).map_err(|cause| failed(&cause))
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
