//! Set-up's switch for a special role.

use serde::Deserialize;

use crate::OptionValue;

pub(crate) const USUAL: OptionValue = OptionValue::word("usual");
/// The values of a [`Casting`].
pub(crate) const CASTING: &[OptionValue] = &[USUAL, OptionValue::word("in"), OptionValue::word("out")];

/// Whether a role is dealt.
#[derive(Clone, Copy, PartialEq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Casting {
    /// If the table is large enough.
    Usual,
    In,
    Out,
}
