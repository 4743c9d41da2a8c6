//! What comes with a formula that is copied from a chat or a book: commands, double brackets and typography.

use std::borrow::Cow;

use dreadtable_proto::v1::Visibility;

use super::Parser;

/// The chat commands of Foundry, Roll20 and Avrae. Longer ones come before their prefixes.
const COMMANDS: [(&str, Option<Visibility>); 15] = [
    ("/roll", None),
    ("/r", None),
    ("!roll", None),
    ("!r", None),
    ("/publicroll", None),
    ("/pr", None),
    ("/gmroll", Some(Visibility::Gm)),
    ("/gmr", Some(Visibility::Gm)),
    ("/gr", Some(Visibility::Gm)),
    ("/blindroll", Some(Visibility::Blind)),
    ("/broll", Some(Visibility::Blind)),
    ("/br", Some(Visibility::Blind)),
    ("/selfroll", Some(Visibility::Self_)),
    ("/sroll", Some(Visibility::Self_)),
    ("/sr", Some(Visibility::Self_)),
];

/// Turns full-width characters into plain ones, one for one, so that positions hold. Labels and the remark stay.
pub(super) fn narrowed(source: &str) -> Cow<'_, str> {
    const FULL_WIDTH_OFFSET: u32 = '！' as u32 - '!' as u32;
    if source.is_ascii() {
        return source.into();
    }

    let mut text = String::with_capacity(source.len());
    let mut is_in_label = false;
    let mut chars = source.chars();
    for written in chars.by_ref() {
        let plain = match written {
            '！'..='～' => char::from_u32(u32::from(written) - FULL_WIDTH_OFFSET).unwrap_or(written),
            _ => written,
        };
        let was_in_label = is_in_label;
        is_in_label = match plain {
            // A second bracket makes an inline roll of what looked like a label.
            '[' => !text.ends_with('['),
            ']' => false,
            _ => is_in_label,
        };
        text.push(if was_in_label && is_in_label { written } else { plain });
        if plain == '#' && !is_in_label {
            break;
        }
    }
    text.extend(chars);
    text.into()
}

impl Parser<'_> {
    /// Takes off the brackets of an inline roll that is the whole formula, since they may hold a command and a remark.
    pub(super) fn unwrap_inline_roll(&mut self) {
        let whole = self.rest.trim_end();
        let inner = whole.strip_prefix("[[").and_then(|rest| rest.strip_suffix("]]"));
        if let Some(inner) = inner.filter(|inner| !inner.contains("]]") && !inner.contains("[[")) {
            // Positions are counted from the end of the source, so it loses the same ending.
            self.source = &self.source[..self.source.len() - (self.rest.len() - "[[".len() - inner.len())];
            self.rest = inner;
        }
    }

    /// Reads a chat command if there is one, and returns the visibility that it asks for.
    pub(super) fn chat_command(&mut self) -> Option<Visibility> {
        self.skip_space();
        if !self.rest.starts_with(['/', '!']) {
            return None;
        }
        COMMANDS.iter().find(|(command, _)| self.eat(command)).and_then(|(_, visibility)| *visibility)
    }
}
