//! Reading JSON into the games' types, in little code.
//!
//! `serde_json` parses the text. Its own way from there to a type compiles a parser and error messages
//! for each of some hundreds of types, which came to a sixth of the app. This reads the same JSON.

mod reader;

use serde::de::DeserializeOwned;
use serde_json::Value;

/// The text isn't JSON, or isn't that type's.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the JSON is cut short or wrongly shaped")]
pub struct BadJson;

/// The `T` that `text` holds.
pub fn parse<T: DeserializeOwned>(text: &str) -> Result<T, BadJson> {
    read(&value(text)?)
}

/// The `T` that `value` holds.
pub fn read<T: DeserializeOwned>(value: &Value) -> Result<T, BadJson> {
    T::deserialize(reader::Reader(value))
}

/// Any JSON.
pub fn value(text: &str) -> Result<Value, BadJson> {
    serde_json::from_str(text).map_err(|_| BadJson)
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeMap;

    use serde::Deserialize;

    use super::*;

    #[derive(Debug, PartialEq, Deserialize)]
    struct Sample {
        count: u8,
        #[serde(default)]
        later: Vec<i8>,
        maybe: Option<f32>,
        #[serde(rename = "kind")]
        kinds: Vec<Kind>,
    }

    #[derive(Debug, PartialEq, Deserialize)]
    enum Kind {
        Plain,
        One(Wrapped),
        Two(bool, ()),
        Named { by: BTreeMap<String, Value> },
    }

    #[derive(Debug, PartialEq, Deserialize)]
    struct Wrapped([String; 2]);

    fn agrees(text: &str) -> bool {
        let ours = parse::<Sample>(text).ok();
        assert_eq!(ours, serde_json::from_str(text).ok(), "{text}");
        ours.is_some()
    }

    #[test]
    fn it_reads_what_serde_json_does() {
        assert!(agrees(r#"{"kind": [], "count": 0}"#));
        assert!(agrees(r#"{"count": 255, "later": [-128], "maybe": 2, "unknown": [{}], "kind": []}"#));
        assert!(agrees(
            r#"{"count": 1, "maybe": 0.1, "kind":
                ["Plain", {"One": ["a", "b"]}, {"Two": [true, null]}, {"Named": {"by": {"x": [1, -2, 0.5, null]}}}]}"#
        ));
    }

    #[test]
    fn it_refuses_what_serde_json_does() {
        let counts = ["256", "-1", "1.5", "null", r#""1""#, r#"1, "later": null"#, r#"1, "maybe": "x""#];
        for count in counts {
            assert!(!agrees(&format!(r#"{{"kind": [], "count": {count}}}"#)));
        }
        let kinds = [
            r#""Other""#,
            r#""One""#,
            r#"{"Plain": 1}"#,
            r#"{"One": ["a"]}"#,
            r#"{"One": ["a", "b", "c"]}"#,
            r#"{"Two": [true]}"#,
            r#"{"Named": {}}"#,
            r#"{"Plain": null, "Two": [true, null]}"#,
            "{}",
            "0",
        ];
        for kind in kinds {
            assert!(!agrees(&format!(r#"{{"count": 1, "kind": [{kind}]}}"#)));
        }
        assert!(!agrees(r#"{"kind": []}"#) && !agrees(r#"{"count": 1, "kind": []"#));
    }
}
