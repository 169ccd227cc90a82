//! Where in a document the reading stopped. Its path is worked out only then, so reading costs no more for it.

use serde_json::Value;

use super::BadJson;

#[derive(Clone, Copy)]
pub(super) enum Place<'a> {
    At(&'a Value),
    /// This object lacks this field.
    Missing(&'a Value, &'static str),
}

impl Place<'_> {
    pub fn error(self, document: &Value) -> BadJson {
        let path_to = |value| path(document, value).unwrap_or_default();
        match self {
            Place::At(value) => BadJson::Wrong(path_to(value)),
            Place::Missing(object, field) => BadJson::Missing(join(&path_to(object), field)),
        }
    }
}

pub(super) fn join(outer: &str, inner: &str) -> String {
    let dot = if outer.is_empty() || inner.is_empty() || inner.starts_with('[') { "" } else { "." };
    format!("{outer}{dot}{inner}")
}

/// The way from `from` to this very value, and not to an equal one.
fn path(from: &Value, to: &Value) -> Option<String> {
    match from {
        _ if std::ptr::eq(from, to) => Some(String::new()),
        Value::Array(list) => list
            .iter()
            .enumerate()
            .find_map(|(index, item)| path(item, to).map(|rest| join(&format!("[{index}]"), &rest))),
        Value::Object(object) => object.iter().find_map(|(name, field)| Some(join(name, &path(field, to)?))),
        _ => None,
    }
}
