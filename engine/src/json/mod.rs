//! Reading JSON into the games' types, in little code.
//!
//! `serde_json` parses the text. Its own way from there to a type compiles a parser and error messages
//! for each of some hundreds of types, which came to a sixth of the app. This reads the same JSON.

mod place;
mod reader;

use std::cell::Cell;

use serde::de::DeserializeOwned;
use serde_json::Value;

use place::Place;

/// The text isn't JSON, or isn't that type's. A field is named by its path, such as `match.state.hands[1]`.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum BadJson {
    /// It is cut short, or isn't JSON at all.
    #[error("the text stops being JSON at line {0}, column {1}")]
    Syntax(usize, usize),
    /// This field has to be there.
    #[error("`{0}` is missing")]
    Missing(String),
    /// This field has a value that its type can't hold.
    #[error("`{0}` has a wrong value")]
    Wrong(String),
}

/// The `T` that `text` holds.
pub fn parse<T: DeserializeOwned>(text: &str) -> Result<T, BadJson> {
    read(&value(text)?)
}

/// The `T` that `value` holds.
pub fn read<T: DeserializeOwned>(value: &Value) -> Result<T, BadJson> {
    let place = Cell::new(Place::At(value));
    T::deserialize(reader::Reader(value, &place)).map_err(|_| place.get().error(value))
}

/// Any JSON.
pub fn value(text: &str) -> Result<Value, BadJson> {
    serde_json::from_str(text).map_err(|error| BadJson::Syntax(error.line(), error.column()))
}

impl BadJson {
    /// The same error, for a value that was read by itself and lies at `path`.
    pub(crate) fn within(self, path: &str) -> BadJson {
        match self {
            BadJson::Missing(field) => BadJson::Missing(place::join(path, &field)),
            BadJson::Wrong(field) => BadJson::Wrong(place::join(path, &field)),
            BadJson::Syntax(..) => self,
        }
    }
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

    #[test]
    fn an_error_names_the_field() {
        for (text, error) in [
            (r#"{"kind": []}"#, "`count` is missing"),
            (r#"{"count": 256, "kind": []}"#, "`count` has a wrong value"),
            (r#"{"count": 1, "later": [1, 2, "3"], "kind": []}"#, "`later[2]` has a wrong value"),
            (r#"{"count": 1, "kind": ["Plain", "Other"]}"#, "`kind[1]` has a wrong value"),
            (r#"{"count": 1, "kind": [{"One": ["a"]}]}"#, "`kind[0].One` has a wrong value"),
            (r#"{"count": 1, "kind": [{"Two": [0, null]}]}"#, "`kind[0].Two[0]` has a wrong value"),
            (r#"{"count": 1, "kind": [{"Named": {}}]}"#, "`kind[0].Named.by` is missing"),
            (r#"{"count": 1,"#, "the text stops being JSON at line 1, column 12"),
        ] {
            assert_eq!(parse::<Sample>(text).expect_err(text).to_string(), error);
        }
    }
}
