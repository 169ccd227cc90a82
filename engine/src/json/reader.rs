//! A deserializer that asks as little of each type as it can. Names are looked up here, once for all
//! types: a struct gets its fields as a list, in order, and an enum gets its variant's number.
//! So `#[serde(alias)]` and `#[serde(flatten)]` don't work, and a map's keys must be strings.

use std::fmt::Display;
use std::slice::Iter;

use serde::de::value::{MapDeserializer, U64Deserializer};
use serde::de::{self, DeserializeSeed, Deserializer, EnumAccess, IntoDeserializer, SeqAccess, VariantAccess, Visitor};
use serde_json::{Map, Value};

use super::BadJson;

type Names = &'static [&'static str];
type Read<T> = Result<T, BadJson>;

impl de::Error for BadJson {
    fn custom<T: Display>(_: T) -> Self {
        BadJson
    }
}

#[derive(Clone, Copy)]
pub(super) struct Reader<'a>(pub &'a Value);

/// For the types that are one `Value::as_…` away.
macro_rules! plain {
    ($($get:ident -> $visit:ident: $($method:ident)*;)*) => {
        $($(fn $method<V: Visitor<'a>>(self, visitor: V) -> Read<V::Value> {
            visitor.$visit(self.0.$get().ok_or(BadJson)?)
        })*)*
    };
}

impl<'a> Deserializer<'a> for Reader<'a> {
    type Error = BadJson;

    plain! {
        as_bool -> visit_bool: deserialize_bool;
        as_u64 -> visit_u64: deserialize_u8 deserialize_u16 deserialize_u32 deserialize_u64;
        as_i64 -> visit_i64: deserialize_i8 deserialize_i16 deserialize_i32 deserialize_i64;
        as_f64 -> visit_f64: deserialize_f32 deserialize_f64;
        as_str -> visit_borrowed_str: deserialize_char deserialize_str deserialize_string deserialize_identifier;
    }

    serde::forward_to_deserialize_any! { <V: Visitor<'a>> bytes byte_buf ignored_any }

    fn deserialize_any<V: Visitor<'a>>(self, visitor: V) -> Read<V::Value> {
        match self.0 {
            Value::Null => visitor.visit_unit(),
            Value::Bool(_) => self.deserialize_bool(visitor),
            Value::Number(number) if number.is_u64() => self.deserialize_u64(visitor),
            Value::Number(number) if number.is_i64() => self.deserialize_i64(visitor),
            Value::Number(_) => self.deserialize_f64(visitor),
            Value::String(_) => self.deserialize_str(visitor),
            Value::Array(_) => self.deserialize_seq(visitor),
            Value::Object(_) => self.deserialize_map(visitor),
        }
    }

    fn deserialize_option<V: Visitor<'a>>(self, visitor: V) -> Read<V::Value> {
        if self.0.is_null() { visitor.visit_none() } else { visitor.visit_some(self) }
    }

    fn deserialize_unit<V: Visitor<'a>>(self, visitor: V) -> Read<V::Value> {
        self.0.as_null().ok_or(BadJson)?;
        visitor.visit_unit()
    }

    fn deserialize_unit_struct<V: Visitor<'a>>(self, _: &str, visitor: V) -> Read<V::Value> {
        self.deserialize_unit(visitor)
    }

    fn deserialize_newtype_struct<V: Visitor<'a>>(self, _: &str, visitor: V) -> Read<V::Value> {
        visitor.visit_newtype_struct(self)
    }

    fn deserialize_seq<V: Visitor<'a>>(self, visitor: V) -> Read<V::Value> {
        visitor.visit_seq(&mut Items::of_list(self.0, None)?)
    }

    fn deserialize_tuple<V: Visitor<'a>>(self, len: usize, visitor: V) -> Read<V::Value> {
        visitor.visit_seq(&mut Items::of_list(self.0, Some(len))?)
    }

    fn deserialize_tuple_struct<V: Visitor<'a>>(self, _: &str, len: usize, visitor: V) -> Read<V::Value> {
        self.deserialize_tuple(len, visitor)
    }

    fn deserialize_map<V: Visitor<'a>>(self, visitor: V) -> Read<V::Value> {
        let entries = self.0.as_object().ok_or(BadJson)?.iter();
        visitor.visit_map(MapDeserializer::new(entries.map(|(key, value)| (key.as_str(), Reader(value)))))
    }

    fn deserialize_struct<V: Visitor<'a>>(self, _: &str, fields: Names, visitor: V) -> Read<V::Value> {
        visitor.visit_seq(&mut Items::Fields(fields.iter(), self.0.as_object().ok_or(BadJson)?))
    }

    fn deserialize_enum<V: Visitor<'a>>(self, _: &str, variants: Names, visitor: V) -> Read<V::Value> {
        visitor.visit_enum(Variant::find(self.0, variants).ok_or(BadJson)?)
    }
}

impl<'a> IntoDeserializer<'a, BadJson> for Reader<'a> {
    type Deserializer = Self;

    fn into_deserializer(self) -> Self {
        self
    }
}

enum Items<'a> {
    List(Iter<'a, Value>),
    Fields(Iter<'static, &'static str>, &'a Map<String, Value>),
}

impl<'a> Items<'a> {
    fn of_list(value: &'a Value, len: Option<usize>) -> Read<Self> {
        let list = value.as_array().filter(|list| len.is_none_or(|len| len == list.len()));
        list.map(|list| Items::List(list.iter())).ok_or(BadJson)
    }

    /// The next item, which is `None` for a field that was left out.
    #[inline(never)]
    fn next(&mut self) -> Option<Option<&'a Value>> {
        match self {
            Items::List(list) => list.next().map(Some),
            Items::Fields(names, object) => names.next().map(|&name| object.get(name)),
        }
    }
}

impl<'a> SeqAccess<'a> for Items<'a> {
    type Error = BadJson;

    fn next_element_seed<S: DeserializeSeed<'a>>(&mut self, seed: S) -> Read<Option<S::Value>> {
        let Some(item) = self.next() else { return Ok(None) };
        // A field that was left out is null if its type allows, and otherwise takes its default if it has one.
        match seed.deserialize(Reader(item.unwrap_or(&Value::Null))) {
            Err(_) if item.is_none() => Ok(None),
            read => read.map(Some),
        }
    }
}

struct Variant<'a> {
    number: usize,
    content: Reader<'a>,
}

impl<'a> Variant<'a> {
    fn find(value: &'a Value, variants: Names) -> Option<Self> {
        let (name, content) = match value {
            Value::String(name) => (name, &Value::Null),
            Value::Object(object) if object.len() == 1 => object.iter().next()?,
            _ => return None,
        };
        Some(Variant { number: variants.iter().position(|known| known == name)?, content: Reader(content) })
    }
}

impl<'a> EnumAccess<'a> for Variant<'a> {
    type Error = BadJson;
    type Variant = Reader<'a>;

    fn variant_seed<S: DeserializeSeed<'a>>(self, seed: S) -> Read<(S::Value, Reader<'a>)> {
        Ok((seed.deserialize(U64Deserializer::<BadJson>::new(self.number as u64))?, self.content))
    }
}

impl<'a> VariantAccess<'a> for Reader<'a> {
    type Error = BadJson;

    fn unit_variant(self) -> Read<()> {
        self.0.as_null().ok_or(BadJson)
    }

    fn newtype_variant_seed<S: DeserializeSeed<'a>>(self, seed: S) -> Read<S::Value> {
        seed.deserialize(self)
    }

    fn tuple_variant<V: Visitor<'a>>(self, len: usize, visitor: V) -> Read<V::Value> {
        self.deserialize_tuple(len, visitor)
    }

    fn struct_variant<V: Visitor<'a>>(self, fields: Names, visitor: V) -> Read<V::Value> {
        self.deserialize_struct("", fields, visitor)
    }
}
