//! Small changes to JSON, many of which still parse as the type that it came from.

use engine::Data;
use serde_json::{Value, json};

/// Only the start of a list is changed, so that a long log doesn't crowd out the state.
const LIST_ITEMS: usize = 6;

/// Each copy of `original` with one thing changed. `relatives` are values of the same type, which
/// lend it their parts.
pub fn mutations(original: &Value, relatives: &[Value]) -> impl Iterator<Item = Value> {
    pointers(original).into_iter().flat_map(move |pointer| {
        let part = original.pointer(&pointer).cloned().unwrap_or_default();
        let mut replacements = near(&part);
        replacements.extend(relatives.iter().filter_map(|relative| relative.pointer(&pointer)).cloned());
        replacements.retain(|replacement| *replacement != part);
        replacements.into_iter().filter_map(move |replacement| {
            let mut copy = original.clone();
            *copy.pointer_mut(&pointer)? = replacement;
            Some(copy)
        })
    })
}

/// Those [`mutations`] of a value that are still of its type.
pub fn near_misses<T: Data>(original: &T, relatives: &[T]) -> Vec<T> {
    let relatives: Vec<Value> = relatives.iter().map(|relative| json!(relative)).collect();
    mutations(&json!(original), &relatives).filter_map(|mutated| engine::json::read(&mutated).ok()).collect()
}

/// The JSON pointer of each part of a value.
fn pointers(value: &Value) -> Vec<String> {
    let children: Vec<(String, &Value)> = match value {
        Value::Array(items) => {
            items.iter().take(LIST_ITEMS).enumerate().map(|(i, item)| (i.to_string(), item)).collect()
        }
        Value::Object(fields) => fields.iter().map(|(key, field)| (key.clone(), field)).collect(),
        _ => Vec::new(),
    };
    let below =
        children.iter().flat_map(|(key, child)| pointers(child).into_iter().map(move |rest| format!("/{key}{rest}")));
    below.chain([String::new()]).collect()
}

fn near(value: &Value) -> Vec<Value> {
    let mut near = match value {
        Value::Null => vec![json!(0), json!(1), json!(255)],
        Value::Bool(flag) => vec![json!(!flag)],
        Value::Number(_) => [0, 1, 2, 3, 6, 255, u32::MAX.into(), u64::MAX].map(Value::from).into(),
        Value::String(text) => vec![json!(""), json!(format!("{text} {text}")), json!(text.split(' ').next())],
        Value::Array(items) => {
            let reversed = items.iter().rev().cloned().collect();
            let longer = items.iter().chain(items.first()).cloned().collect();
            vec![json!([]), items.iter().skip(1).cloned().collect(), reversed, longer]
        }
        Value::Object(_) => vec![json!({})],
    };
    near.push(Value::Null);
    near
}
