//! A TOML or JSON file as one tree, with the line of each value.

use std::collections::HashMap;

use jsonc_parser::{ast, common::Ranged};
use serde_json::{Map, Value};
use toml::de::{DeTable, DeValue};

use super::PackFault;

pub(super) struct Document {
    pub root: Value,
    pub faults: Vec<PackFault>,
    /// By path, as `plain` spells it.
    lines: HashMap<String, usize>,
    line_starts: Vec<usize>,
}

/// A path, whatever its letter case and style.
fn plain(path: &str) -> String {
    path.chars().filter(|c| !matches!(c, ' ' | '-' | '_')).flat_map(char::to_lowercase).collect()
}

fn join(path: &str, key: &str) -> String {
    if path.is_empty() { key.to_owned() } else { format!("{path}.{key}") }
}

impl Document {
    pub(super) fn parse(text: &str) -> Result<Self, Vec<PackFault>> {
        let lines: Vec<&str> = text.lines().collect();
        let hint = |fault: PackFault| {
            let hint = dreadtable_proto::text::lookalike(lines.get(fault.line.saturating_sub(1)).unwrap_or(&""));
            PackFault { message: fault.message + hint, ..fault }
        };
        Self::read(text).map_err(|faults| faults.into_iter().map(hint).collect())
    }

    fn read(text: &str) -> Result<Self, Vec<PackFault>> {
        let line_starts = text.match_indices('\n').map(|(index, _)| index + 1).collect();
        let mut document = Self { root: Value::Null, faults: Vec::new(), lines: HashMap::new(), line_starts };
        if text.trim_start().starts_with('{') {
            // The strict parser first: it bounds the depth, and says where a file breaks off.
            let fault = |line, cause: &dyn ToString| {
                vec![PackFault { line, message: format!("This is no JSON: {}.", cause.to_string()) }]
            };
            serde_json::from_str::<Value>(text).map_err(|cause| fault(cause.line(), &cause))?;
            let tree = jsonc_parser::parse_to_ast(text, &Default::default(), &Default::default());
            document.root =
                tree.map_err(|cause| fault(1, &cause))?.value.map(|root| document.json(&root, "")).unwrap_or_default();
            return Ok(document);
        }
        let (table, errors) = DeTable::parse_recoverable(text);
        let fault = |error: &toml::de::Error| PackFault {
            line: document.line_at(error.span().map_or(0, |span| span.start)),
            message: format!("This is no TOML: {}.", error.message()),
        };
        if !errors.is_empty() {
            let mut faults: Vec<PackFault> = errors.iter().map(fault).collect();
            faults.sort_by_key(|fault| fault.line);
            faults.dedup_by_key(|fault| fault.line);
            return Err(faults);
        }
        document.root = document.toml(&DeValue::Table(table.into_inner()), "");
        Ok(document)
    }

    fn line_at(&self, offset: usize) -> usize {
        self.line_starts.partition_point(|start| *start <= offset) + 1
    }

    fn mark(&mut self, path: String, offset: usize) -> String {
        self.lines.insert(plain(&path), self.line_at(offset));
        path
    }

    /// The line of a value, or of the nearest thing around it that the file has.
    pub(super) fn line(&self, path: &str) -> usize {
        let path = plain(path);
        let ends = path.rmatch_indices(['.', '[']).map(|(index, _)| index);
        [path.len()].into_iter().chain(ends).find_map(|end| self.lines.get(&path[..end]).copied()).unwrap_or(1)
    }

    fn toml(&mut self, value: &DeValue, path: &str) -> Value {
        match value {
            DeValue::String(text) => text.as_ref().into(),
            DeValue::Integer(number) => {
                i64::from_str_radix(number.as_str(), number.radix()).map_or(f64::MAX.into(), Value::from)
            }
            DeValue::Float(number) => number
                .as_str()
                .parse::<f64>()
                .ok()
                .filter(|it| it.is_finite())
                .map_or(number.as_str().into(), Value::from),
            DeValue::Boolean(flag) => (*flag).into(),
            DeValue::Datetime(date) => date.to_string().into(),
            DeValue::Array(items) => Value::from_iter(items.iter().enumerate().map(|(index, item)| {
                let path = self.mark(format!("{path}[{index}]"), item.span().start);
                self.toml(item.get_ref(), &path)
            })),
            DeValue::Table(fields) => Value::from_iter(fields.iter().map(|(key, value)| {
                let path = self.mark(join(path, key.get_ref()), key.span().start);
                (key.get_ref().to_string(), self.toml(value.get_ref(), &path))
            })),
        }
    }

    fn json(&mut self, value: &ast::Value, path: &str) -> Value {
        match value {
            ast::Value::StringLit(text) => text.value.as_ref().into(),
            ast::Value::NumberLit(number) => serde_json::from_str(number.value).unwrap_or_default(),
            ast::Value::BooleanLit(flag) => flag.value.into(),
            ast::Value::NullKeyword(_) => Value::Null,
            ast::Value::Array(array) => Value::from_iter(array.elements.iter().enumerate().map(|(index, item)| {
                let path = self.mark(format!("{path}[{index}]"), item.start());
                self.json(item, &path)
            })),
            ast::Value::Object(object) => {
                let mut fields = Map::new();
                for field in &object.properties {
                    let path = self.mark(join(path, field.name.as_str()), field.start());
                    if fields.insert(field.name.as_str().to_owned(), self.json(&field.value, &path)).is_some() {
                        self.faults
                            .push(PackFault { line: self.line(&path), message: format!("{path} is given twice.") });
                    }
                }
                fields.into()
            }
        }
    }
}
