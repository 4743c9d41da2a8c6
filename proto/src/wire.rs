//! Reading an encoded message field by field, where decoding all of it would be a waste. `None` means bad bytes.

use prost::encoding::{WireType, decode_varint};

#[derive(Clone, Copy)]
pub enum Value<'b> {
    Number(u64),
    Bytes(&'b [u8]),
}

#[inline(always)]
fn varint(bytes: &mut &[u8]) -> Option<u64> {
    match bytes.split_first()? {
        (small @ ..0x80, rest) => {
            *bytes = rest;
            Some(u64::from(*small))
        }
        _ => decode_varint(bytes).ok(),
    }
}

#[inline(always)]
pub fn value<'b>(bytes: &mut &'b [u8], wire: WireType) -> Option<Value<'b>> {
    Some(match wire {
        WireType::Varint => Value::Number(varint(bytes)?),
        WireType::SixtyFourBit => Value::Number(u64::from_le_bytes(bytes.split_off(..8)?.try_into().ok()?)),
        WireType::ThirtyTwoBit => Value::Number(u32::from_le_bytes(bytes.split_off(..4)?.try_into().ok()?).into()),
        WireType::LengthDelimited => {
            let length = usize::try_from(varint(bytes)?).ok()?;
            Value::Bytes(bytes.split_off(..length)?)
        }
        WireType::StartGroup | WireType::EndGroup => return None,
    })
}

/// The next field's number and value.
#[inline(always)]
pub fn field<'b>(bytes: &mut &'b [u8]) -> Option<(u32, Value<'b>)> {
    let key = varint(bytes)?;
    Some((u32::try_from(key >> 3).ok()?, value(bytes, WireType::try_from(key & 7).ok()?)?))
}

/// The fields 1 and 2 of a map's entry or of an `Any`.
#[inline(always)]
pub fn pair(mut bytes: &[u8]) -> Option<[Option<Value<'_>>; 2]> {
    let mut pair = [None; 2];
    while !bytes.is_empty() {
        let (number, value) = field(&mut bytes)?;
        *pair.get_mut((number as usize).checked_sub(1)?)? = Some(value);
    }
    Some(pair)
}
