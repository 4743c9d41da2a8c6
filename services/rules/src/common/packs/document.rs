//! A TOML or JSON file as one tree, with the line of each value.

use std::collections::HashMap;

use dreadtable_proto::{
    text,
    words::{Phrase, ToWords, Words, phrase_with},
};
use jsonc_parser::{ast, common::Ranged};
use serde_json::{Map, Value};
use toml::de::{DeTable, DeValue};

use super::{PackFault, document_size};

const MAX_FAULTS: usize = 1000;
/// The parser may report an error for every byte, so of a larger file it is asked only for the first.
const MAX_BYTES_FOR_ALL_ERRORS: usize = 256 << 10;
const ROOT: NodeId = 0;
/// How a comment starts, and how it ends.
const COMMENTS: [(&str, &str); 4] = [("//", "\n"), ("#", "\n"), ("/*", "*/"), ("<!--", "-->")];

/// Numbers the values of a file, in the order of reading.
type NodeId = usize;

pub(crate) struct Document {
    pub root: Value,
    pub faults: Vec<PackFault>,
    /// Each value by its parent and by its key or index, as `plain` spells it. Whole paths would repeat a long key for
    /// every value under it.
    nodes: HashMap<(NodeId, String), NodeId>,
    /// By node.
    lines: Vec<usize>,
    line_starts: Vec<usize>,
}

/// A key, whatever its letter case and style.
fn plain(key: &str) -> String {
    key.chars().filter(|c| !matches!(c, ' ' | '-' | '_')).flat_map(char::to_lowercase).collect()
}

/// The text from its first value on. People write the comments of any language above a pack.
fn after_comments(mut text: &str) -> &str {
    loop {
        text = text.trim_start();
        let Some((start, end)) = COMMENTS.iter().find(|(start, _)| text.starts_with(start)) else { return text };
        text = text[start.len()..].split_once(end).map_or("", |(_, rest)| rest);
    }
}

/// Whether the parser has stopped at the start of a comment. Lines and columns count from 1.
fn is_at_comment(text: &str, error: &serde_json::Error) -> bool {
    let line = text.lines().nth(error.line().saturating_sub(1)).unwrap_or_default();
    let rest = line.get(error.column().saturating_sub(1)..).unwrap_or_default();
    COMMENTS.iter().any(|(start, _)| rest.starts_with(start))
}

/// The way from the root to a value, which is spelled out only for a fault.
enum Path<'p> {
    Root,
    Key(&'p Path<'p>, &'p str),
    Index(&'p Path<'p>, usize),
}

impl Path<'_> {
    fn spelled(&self) -> String {
        match self {
            Path::Root => String::new(),
            Path::Key(Path::Root, key) => text::excerpt(key),
            Path::Key(parent, key) => format!("{}.{}", parent.spelled(), text::excerpt(key)),
            Path::Index(parent, index) => format!("{}[{index}]", parent.spelled()),
        }
    }
}

impl Document {
    pub(crate) fn parse(text: &str) -> Result<Self, Vec<PackFault>> {
        let is_json = after_comments(text).starts_with('{');
        document_size::check(text, if is_json { "JSON" } else { "TOML" }).map_err(|fault| vec![fault])?;

        let mut document = Self {
            root: Value::Null,
            faults: Vec::new(),
            nodes: HashMap::new(),
            lines: vec![1],
            line_starts: text.match_indices('\n').map(|(index, _)| index + 1).collect(),
        };
        match if is_json { document.read_json(text) } else { document.read_toml(text) } {
            Ok(root) => Ok(Self { root, ..document }),
            Err(faults) => Err(faults.into_iter().map(|fault| document.with_hint(fault, text)).collect()),
        }
    }

    fn with_hint(&self, fault: PackFault, text: &str) -> PackFault {
        let start = fault.line.checked_sub(2).and_then(|line| self.line_starts.get(line)).unwrap_or(&0);
        let line = text[*start..].lines().next().unwrap_or_default();
        match text::lookalike_phrase(line) {
            Some(hint) => PackFault::new(fault.line, Words::Joined(vec![fault.words, Words::spaced(hint)])),
            None => fault,
        }
    }

    fn read_json(&mut self, text: &str) -> Result<Value, Vec<PackFault>> {
        let fault = |line, cause: &dyn ToWords| vec![PackFault::new(line, phrase_with("no-json", &[("cause", cause)]))];
        // The strict parser first: it says where a file breaks off.
        serde_json::from_str::<Value>(text).map_err(|cause| match is_at_comment(text, &cause) {
            true => fault(cause.line(), &Phrase("json-has-no-comments")),
            false => fault(cause.line(), &cause),
        })?;
        let tree = jsonc_parser::parse_to_ast(text, &Default::default(), &Default::default());
        let root = tree.map_err(|cause| fault(1, &cause))?.value;
        Ok(root.map(|root| self.json(root, ROOT, &Path::Root)).unwrap_or_default())
    }

    fn read_toml(&mut self, text: &str) -> Result<Value, Vec<PackFault>> {
        let (table, errors) = if text.len() <= MAX_BYTES_FOR_ALL_ERRORS {
            DeTable::parse_recoverable(text)
        } else {
            (DeTable::parse(text).map_err(|error| vec![self.toml_fault(&error)])?, Vec::new())
        };
        if errors.is_empty() {
            return Ok(self.toml(DeValue::Table(table.into_inner()), ROOT));
        }

        let mut faults: Vec<PackFault> = errors.iter().map(|error| self.toml_fault(error)).collect();
        faults.sort_by_key(|fault| fault.line);
        faults.dedup_by_key(|fault| fault.line);
        faults.truncate(MAX_FAULTS);
        Err(faults)
    }

    fn toml_fault(&self, error: &toml::de::Error) -> PackFault {
        let line = self.line_at(error.span().map_or(0, |span| span.start));
        PackFault::new(line, phrase_with("no-toml", &[("cause", &error.message())]))
    }

    fn line_at(&self, offset: usize) -> usize {
        self.line_starts.partition_point(|start| *start <= offset) + 1
    }

    fn add_node(&mut self, parent: NodeId, key: String, offset: usize) -> NodeId {
        let node = self.lines.len();
        self.lines.push(self.line_at(offset));
        self.nodes.insert((parent, key), node);
        node
    }

    /// The line of a value such as `foes[2].name`, or of the nearest thing around it that the file has.
    pub(crate) fn line(&self, path: &str) -> usize {
        let mut node = ROOT;
        for key in path.split(['.', '[', ']']).filter(|key| !key.is_empty()) {
            let Some(child) = self.nodes.get(&(node, plain(key))) else { break };
            node = *child;
        }
        self.lines[node]
    }

    fn toml(&mut self, value: DeValue, node: NodeId) -> Value {
        match value {
            DeValue::String(text) => text.into(),
            DeValue::Integer(number) => {
                i64::from_str_radix(number.as_str(), number.radix()).map_or(f64::MAX.into(), Value::from)
            }
            DeValue::Float(number) => {
                let finite = number.as_str().parse::<f64>().ok().filter(|it| it.is_finite());
                finite.map_or(number.as_str().into(), Value::from)
            }
            DeValue::Boolean(flag) => flag.into(),
            DeValue::Datetime(date) => date.to_string().into(),
            DeValue::Array(items) => Value::from_iter(items.into_iter().enumerate().map(|(index, item)| {
                let child = self.add_node(node, index.to_string(), item.span().start);
                self.toml(item.into_inner(), child)
            })),
            DeValue::Table(fields) => Value::from_iter(fields.into_iter().map(|(key, value)| {
                let child = self.add_node(node, plain(key.get_ref()), key.span().start);
                (key.into_inner().into_owned(), self.toml(value.into_inner(), child))
            })),
        }
    }

    fn json(&mut self, value: ast::Value, node: NodeId, path: &Path) -> Value {
        match value {
            ast::Value::StringLit(text) => text.value.into(),
            ast::Value::NumberLit(number) => serde_json::from_str(number.value).unwrap_or_default(),
            ast::Value::BooleanLit(flag) => flag.value.into(),
            ast::Value::NullKeyword(_) => Value::Null,
            ast::Value::Array(array) => {
                Value::from_iter(array.elements.into_iter().enumerate().map(|(index, item)| {
                    let child = self.add_node(node, index.to_string(), item.start());
                    self.json(item, child, &Path::Index(path, index))
                }))
            }
            ast::Value::Object(object) => {
                let mut fields = Map::new();
                for field in object.properties {
                    let key = field.name.as_str();
                    let child = self.add_node(node, plain(key), field.start());
                    let path = Path::Key(path, key);
                    let earlier = fields.insert(key.to_owned(), self.json(field.value, child, &path));
                    if earlier.is_some() && self.faults.len() < MAX_FAULTS {
                        let words = Words::message("NAMED_TWICE.given-twice", &[("field", &path.spelled())]);
                        self.faults.push(PackFault::new(self.lines[child], words));
                    }
                }
                fields.into()
            }
        }
    }
}
