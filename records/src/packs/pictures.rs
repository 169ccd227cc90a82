//! The pictures of words and tasks, for those who can't read.

use std::collections::BTreeMap;

use engine::kit::talk::fold;

/// Where the pictures' file is in the site. Its columns are `picture`, a text for each language, and `svg`.
pub const PATH: &str = "content/pictures.tsv";

/// Every picture, by its text in either language.
#[derive(Debug, Default)]
pub struct Pictures {
    drawings: Vec<String>,
    /// Positions in `drawings`, by folded text.
    by_text: BTreeMap<String, usize>,
}

impl Pictures {
    /// Reads the file at [`PATH`].
    pub fn parse(file: &str) -> Pictures {
        let mut pictures = Pictures::default();
        for line in file.lines().skip(1) {
            let Some((labels, drawing)) = line.rsplit_once('\t') else { continue };
            for text in labels.split('\t').skip(1) {
                pictures.by_text.insert(fold(text), pictures.drawings.len());
            }
            pictures.drawings.push(drawing.into());
        }
        pictures
    }

    /// Whether the file gave none.
    pub fn is_empty(&self) -> bool {
        self.drawings.is_empty()
    }

    /// The picture of a word or a task: the inside of an `<svg>` of 32 by 32 units.
    pub fn of(&self, text: &str) -> Option<&str> {
        self.by_text.get(&fold(text)).map(|&index| self.drawings[index].as_str())
    }
}
