//! Merging lists and maps: things that have a name, and may have been edited on either phone.

use serde_json::Value;

use crate::limits::LONGEST_NAME;

/// Adds each of `theirs` that none of `ours` by its name `holds`. It takes the place of an earlier
/// version of itself; beside a namesake that has gone another way, it gets a number.
pub fn merge(ours: &mut Vec<Value>, theirs: &[Value], holds: fn(&Value, &Value) -> bool) {
    for thing in theirs.iter().filter(|thing| thing.is_object()) {
        let stem = thing["name"].as_str().unwrap_or_default();
        for (attempt, name) in (1..).map(|number| numbered(stem, number)).enumerate() {
            let namesakes: Vec<usize> = (0..ours.len()).filter(|&index| ours[index]["name"] == *name).collect();
            if namesakes.iter().any(|&index| holds(&ours[index], thing)) {
                break;
            }
            if let Some(&earlier) = namesakes.iter().find(|&&index| attempt == 0 && holds(thing, &ours[index])) {
                // Only a list can hold another without being held by it.
                ours[earlier]["items"] = thing["items"].clone();
                break;
            }
            if namesakes.is_empty() {
                let mut thing = thing.clone();
                thing["name"] = name.into();
                ours.push(thing);
                break;
            }
        }
    }
}

/// Whether `list` has every item of `other`.
pub fn holds_list(list: &Value, other: &Value) -> bool {
    list["pack"] == other["pack"]
        && super::lacking(&list["items"], &other["items"]).is_none_or(|items| items.is_empty())
}

/// Whether they are the same drawing.
pub fn holds_map(map: &Value, other: &Value) -> bool {
    map["rows"] == other["rows"]
}

fn numbered(stem: &str, number: usize) -> String {
    if number == 1 {
        return stem.into();
    }
    let number = format!(" {number}");
    stem.chars().take(LONGEST_NAME - number.len()).chain(number.chars()).collect()
}
