//! A list in JSON or JSON Lines, as a table.

use std::fmt;

use serde::de::{Deserialize, Deserializer, Error, MapAccess, SeqAccess, Visitor};

use engine::pack::Layout;

use crate::Problem;
use crate::cells::{Cell, Row, is_blank};
use crate::headings::{self, HINTS, is_one_of};
use crate::reader::Reader;
use crate::table::Table;

/// Fields past this many are ignored, or a file with a new name in every record would fill the memory.
const MOST_FIELDS: usize = 32;
/// How many characters before a fault are quoted with it.
const LEAD_IN: usize = 20;

/// A JSON value. Unlike `serde_json::Value`, it keeps an object's fields in order, and takes a tenth of the memory.
enum Node {
    Text(String),
    List(Vec<Node>),
    Object(Vec<(String, Node)>),
}

/// The table in `text`, if that is JSON.
pub fn table(text: &str, reader: &mut Reader) -> Result<Option<Table>, Problem> {
    let mut signs = text.chars().filter(|sign| !sign.is_whitespace());
    if !matches!((signs.next(), signs.next()), (Some('{'), Some('"' | '}')) | (Some('['), Some('"' | '{' | '[' | ']')))
    {
        return Ok(None);
    }
    let nodes: Result<Vec<Node>, _> = serde_json::Deserializer::from_str(text).into_iter().collect();
    let mut nodes = nodes.map_err(|error| {
        let line = text.lines().take(error.line()).filter(|line| !line.trim().is_empty()).last();
        // Only the part near the fault is quoted, since the whole file may be one line.
        let line = line.unwrap_or_default();
        let before = line.char_indices().take_while(|&(at, _)| at < error.column()).count();
        Problem::BrokenJson(line.chars().skip(before.saturating_sub(LEAD_IN)).collect::<String>().trim().into())
    })?;
    let mut table = Table::default();
    let whole = if nodes.len() == 1 { nodes.remove(0) } else { Node::List(nodes) };
    gather(&whole, true, &mut table, reader);
    table.rows.retain(|row| !is_blank(row));
    Ok(Some(table))
}

/// Adds the rows that `node` holds, however deep the list is wrapped.
fn gather(node: &Node, is_whole: bool, table: &mut Table, reader: &mut Reader) {
    let layout = reader.pack.layout;
    let is_entries = |name: &str| is_one_of(headings::of_entries(layout), name);
    match node {
        Node::Text(text) => table.rows.push(vec![cell(text)]),
        Node::List(items) => {
            for item in items {
                match item {
                    Node::List(cells) if cells.iter().all(Node::is_text) => {
                        table.rows.push(item.texts().map(cell).collect())
                    }
                    _ => gather(item, false, table, reader),
                }
            }
        }
        Node::Object(fields) => {
            let has_entry = fields.iter().any(|(name, node)| node.is_text() && is_entries(name));
            let holds_list = |(name, node): &(String, Node)| match node {
                Node::List(items) if items.iter().all(Node::is_text) => {
                    !is_one_of(HINTS, name) && (is_whole || (layout != Layout::QuestionAndAnswer && is_entries(name)))
                }
                Node::List(_) => true,
                Node::Object(_) => is_whole || !fields.iter().any(|(_, node)| node.is_text()),
                Node::Text(_) => false,
            };
            let lists = || fields.iter().filter(|field| !has_entry && holds_list(field));
            // A field that is named for the entries counts before any other array, and an array before an object.
            let rank = |(name, node): &(String, Node)| (is_entries(name), matches!(node, Node::List(_)));
            if let Some(best) = lists().map(rank).max() {
                for field in lists().filter(|field| rank(field) == best || !reader.skips(&field.0)).collect::<Vec<_>>()
                {
                    gather(&field.1, is_whole && field.1.wraps_a_list(), table, reader);
                }
            } else if is_whole
                && !has_entry
                && (layout != Layout::QuestionAndAnswer || fields.iter().all(|(name, _)| name.contains(' ')))
            {
                // A dictionary: each name is a cell too.
                table.rows.extend(
                    fields.iter().map(|(name, node)| [&**name].into_iter().chain(node.texts()).map(cell).collect()),
                );
            } else {
                add_record(fields, table);
            }
        }
    }
}

fn add_record(fields: &[(String, Node)], table: &mut Table) {
    let mut row = Row::new();
    for (name, node) in fields {
        for (index, text) in node.texts().take(MOST_FIELDS).enumerate() {
            let name = if index == 0 { name.clone() } else { format!("{name} {}", index + 1) };
            let column = table.names.iter().position(|known| *known == name).unwrap_or(table.names.len());
            if column < MOST_FIELDS {
                table.names.extend((column == table.names.len()).then_some(name));
                row.resize(row.len().max(column + 1), Cell::default());
                row[column] = cell(text);
            }
        }
    }
    table.rows.push(row);
}

fn cell(text: &str) -> Cell {
    Cell { quoted: true, ..Cell::of(&crate::clean::plain(text).unwrap_or_default()) }
}

impl Node {
    fn is_text(&self) -> bool {
        matches!(self, Node::Text(_))
    }

    /// Whether it is an object of arrays, as `data` is in `{"data": {"easy": […], "hard": […]}}`.
    fn wraps_a_list(&self) -> bool {
        matches!(self, Node::Object(fields) if fields.iter().all(|(_, node)| !node.is_text()))
    }

    /// Its text, or the texts that are directly in it.
    fn texts(&self) -> impl Iterator<Item = &str> {
        let nodes = if let Node::List(items) = self { items } else { std::slice::from_ref(self) };
        nodes.iter().filter_map(|node| if let Node::Text(text) = node { Some(&**text) } else { None })
    }
}

impl<'de> Deserialize<'de> for Node {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Node, D::Error> {
        deserializer.deserialize_any(NodeVisitor)
    }
}

struct NodeVisitor;

impl<'de> Visitor<'de> for NodeVisitor {
    type Value = Node;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("JSON")
    }

    fn visit_str<E: Error>(self, text: &str) -> Result<Node, E> {
        Ok(Node::Text(text.into()))
    }

    fn visit_u64<E: Error>(self, number: u64) -> Result<Node, E> {
        Ok(Node::Text(number.to_string()))
    }

    fn visit_i64<E: Error>(self, number: i64) -> Result<Node, E> {
        Ok(Node::Text(number.to_string()))
    }

    fn visit_f64<E: Error>(self, number: f64) -> Result<Node, E> {
        Ok(Node::Text(number.to_string()))
    }

    fn visit_bool<E: Error>(self, _: bool) -> Result<Node, E> {
        self.visit_unit()
    }

    fn visit_unit<E: Error>(self) -> Result<Node, E> {
        Ok(Node::Text(String::new()))
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut items: A) -> Result<Node, A::Error> {
        std::iter::from_fn(|| items.next_element().transpose()).collect::<Result<_, _>>().map(Node::List)
    }

    fn visit_map<A: MapAccess<'de>>(self, mut fields: A) -> Result<Node, A::Error> {
        std::iter::from_fn(|| fields.next_entry().transpose()).collect::<Result<_, _>>().map(Node::Object)
    }
}
