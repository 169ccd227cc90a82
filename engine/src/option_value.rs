//! What a table chooses in set-up.

use std::borrow::Cow;
use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

/// The value of one option.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(untagged)]
#[non_exhaustive]
pub enum OptionValue {
    /// A switch.
    Flag(bool),
    /// A quantity, shown as it is.
    Number(u32),
    /// A named choice, which the app words.
    Word(Cow<'static, str>),
}

impl OptionValue {
    /// A switch that is on.
    pub const ON: OptionValue = OptionValue::Flag(true);
    /// A switch that is off.
    pub(crate) const OFF: OptionValue = OptionValue::Flag(false);

    /// A named choice.
    pub const fn word(word: &'static str) -> OptionValue {
        OptionValue::Word(Cow::Borrowed(word))
    }
}

/// Values by option id.
pub type OptionValues = BTreeMap<String, OptionValue>;
