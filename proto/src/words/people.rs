//! Words as people read them: in their language, and with the labels that the page shows.

use heck::ToLowerCamelCase;

use super::{Term, Words, format, sentences};
use crate::locales::ENGLISH;

/// Finds a game's label by its family and its key. Only the rules have any.
pub type GameLabels<'a> = &'a dyn Fn(&str, &str) -> Option<String>;

/// The fields whose keys are a game's traits and tracks.
const MAPS_OF_VALUES: [&str; 4] = ["traits", "values", "modifiers", "adjust"];

pub struct Reader<'a> {
    pub language: &'static str,
    pub game_labels: GameLabels<'a>,
}

impl Reader<'_> {
    /// One who needs no game's labels.
    pub fn of(language: &'static str) -> Self {
        Self { language, game_labels: &|_, _| None }
    }

    pub fn say(&self, words: &Words) -> String {
        match words {
            Words::Plain(text) => text.clone(),
            Words::Message { id, values } => {
                let values: Vec<_> = values.iter().map(|(name, value)| (*name, self.say(value))).collect();
                self.find(id, &values).unwrap_or_else(|| id.to_string())
            }
            Words::Field(path) => self.quoted(self.path(path)),
            Words::Verb(name) => {
                self.quoted(self.find(&format!("verb-{}", name.replace('.', "-")), &[]).unwrap_or_else(|| name.clone()))
            }
            Words::Term { families, key } => self.term(Term(families, key)).unwrap_or_else(|| key.clone()),
            Words::Labelled { key, label } => if label.is_empty() { key } else { label }.clone(),
            Words::Clause(words) => self.say(words).trim_end_matches('.').to_owned(),
            Words::Joined(parts) => parts.iter().map(|part| self.say(part)).collect(),
        }
    }

    /// A language may have a message, but not all of its attributes.
    fn find(&self, id: &str, values: &[(&'static str, String)]) -> Option<String> {
        [self.language, ENGLISH].into_iter().find_map(|tag| format(sentences(tag)?, id, values))
    }

    fn quoted(&self, label: String) -> String {
        self.find("label", &[("label", label)]).unwrap_or_default()
    }

    fn term(&self, Term(families, key): Term) -> Option<String> {
        families.iter().find_map(|family| (self.game_labels)(family, key))
    }

    /// `data.weapons[2].range` is "Weapons 3 › Range".
    fn path(&self, path: &str) -> String {
        let mut labels = Vec::new();
        let mut parent = "";
        for part in path.strip_prefix("data.").unwrap_or(path).split('.') {
            let (key, index) = part.split_once('[').unwrap_or((part, ""));
            let label = self.field(parent, key).unwrap_or_else(|| key.to_owned());
            labels.push(match index.trim_end_matches(']').parse::<u32>() {
                Ok(index) => format!("{label} {}", index.saturating_add(1)),
                Err(_) => label,
            });
            parent = key;
        }
        labels.join(" › ")
    }

    /// A frame may spell a field in any case style.
    fn field(&self, parent: &str, key: &str) -> Option<String> {
        let name = |key: &str| self.find(&format!("name-{key}"), &[]);
        if MAPS_OF_VALUES.contains(&parent) {
            return self.term(Term::value(key));
        }
        name(key).or_else(|| name(&key.to_lower_camel_case()))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_path_is_spelled_with_labels_and_counts_from_one() {
        let say = |path| Reader::of("de").say(&Words::field(path));
        assert_eq!(say("data.blast_power"), "„Sprengkraft“");
        assert_eq!(say("data.weapons[2].range"), "„Waffen 3 › Reichweite“");
        assert_eq!(say("weapons[x].colour"), "„Waffen › colour“");
    }

    #[test]
    fn a_key_of_a_map_of_values_takes_the_games_label() {
        let game_labels = &|family: &str, key: &str| (family == "trait" && key == "strength").then(|| "Kraft".into());
        let reader = Reader { language: "de", game_labels };
        assert_eq!(reader.say(&Words::field("values.strength")), "„Werte › Kraft“");
    }
}
