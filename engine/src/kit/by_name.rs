//! Saves and transcripts hold the names of cards and squares, never their numbers.

use std::fmt;

/// Writes the names with a space between each two.
pub(crate) fn write_spaced(f: &mut fmt::Formatter, names: impl Iterator<Item = impl fmt::Display>) -> fmt::Result {
    names.enumerate().try_for_each(|(index, name)| write!(f, "{}{name}", if index > 0 { " " } else { "" }))
}

/// Saves a type through its `Display` and `FromStr`. `$debug` is the format of its `Debug`.
macro_rules! written_by_name {
    ($type:ty, $debug:literal) => {
        impl std::fmt::Debug for $type {
            fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
                write!(f, $debug, self)
            }
        }

        impl serde::Serialize for $type {
            fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                serializer.collect_str(self)
            }
        }

        impl<'de> serde::Deserialize<'de> for $type {
            fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                <String as serde::Deserialize>::deserialize(deserializer)?.parse().map_err(serde::de::Error::custom)
            }
        }
    };
}

pub(crate) use written_by_name;
