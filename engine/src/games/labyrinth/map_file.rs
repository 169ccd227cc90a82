//! A map as a file that people send each other. `docs/files.md` describes the format.

use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::map::{BadMap, Map};

const FORMAT: &str = "igroteka-labyrinth";
const VERSION: u64 = 1;

/// A map with its name.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct MapFile {
    /// As its author typed it; it may be empty.
    pub name: String,
    /// The drawing.
    #[serde(rename = "rows")]
    pub map: Map,
}

/// Why a file can't be opened as a map.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum BadFile {
    /// It has nothing in it.
    #[error("the file is empty")]
    Empty,
    /// It is over [`MapFile::MOST_BYTES`].
    #[error("the file is too large to be a map")]
    TooLarge,
    /// It is some other kind of file.
    #[error("the file isn't a map")]
    NotAMap,
    /// It calls itself a map, but its JSON breaks on this line.
    #[error("the file is damaged at line {0}")]
    Damaged(usize),
    /// This field is missing, or of the wrong type.
    #[error("the file has no proper `{0}`")]
    Field(&'static str),
    /// A later release wrote it.
    #[error("the file is from a newer release")]
    Newer,
    /// Its drawing isn't a map.
    #[error(transparent)]
    Map(#[from] BadMap),
}

impl MapFile {
    /// The size limit of a file. The largest map takes about one kilobyte.
    pub const MOST_BYTES: usize = 16 * 1024;
    /// The limit on a name, in characters. A longer one is cut.
    pub const LONGEST_NAME: usize = 40;

    /// Opens a file, whatever is in it.
    pub fn read(bytes: &[u8]) -> Result<MapFile, BadFile> {
        if bytes.len() > Self::MOST_BYTES {
            return Err(BadFile::TooLarge);
        }
        // Some editors put a byte order mark first.
        let text = str::from_utf8(bytes).map_err(|_| BadFile::NotAMap)?.trim_start_matches('\u{feff}');
        if text.trim().is_empty() {
            return Err(BadFile::Empty);
        }
        let file: Value = serde_json::from_str(text)
            .map_err(|error| if text.contains(FORMAT) { BadFile::Damaged(error.line()) } else { BadFile::NotAMap })?;
        if file["format"] != FORMAT {
            return Err(BadFile::NotAMap);
        }
        match file["version"].as_u64() {
            None | Some(0) => return Err(BadFile::Field("version")),
            Some(VERSION) => {}
            Some(_) => return Err(BadFile::Newer),
        }
        let name = if file["name"].is_null() { "" } else { file["name"].as_str().ok_or(BadFile::Field("name"))? };
        let name: String = name.trim().chars().filter(|sign| !sign.is_control()).take(Self::LONGEST_NAME).collect();
        let rows: Option<Vec<&str>> = file["rows"].as_array().and_then(|rows| rows.iter().map(Value::as_str).collect());
        Ok(MapFile { name: name.trim().into(), map: Map::from_rows(&rows.ok_or(BadFile::Field("rows"))?)? })
    }

    /// The file's text, with a line for each row so that the map can be seen in it.
    pub fn write(&self) -> String {
        let (name, rows) = (Value::from(self.name.as_str()), self.map.rows().join("\",\n    \""));
        let head = format!("  \"format\": \"{FORMAT}\",\n  \"version\": {VERSION},\n  \"name\": {name},");
        format!("{{\n{head}\n  \"rows\": [\n    \"{rows}\"\n  ]\n}}\n")
    }
}
