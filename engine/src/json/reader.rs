//! A deserializer that asks as little of each type as it can. Names are looked up here, once for all
//! types: a struct gets its fields as a list, in order, and an enum gets its variant's number.
//! So `#[serde(alias)]` and `#[serde(flatten)]` don't work, and a map's keys must be strings.

use std::cell::Cell;
use std::fmt::Display;
use std::slice::Iter;

use serde::de::value::{MapDeserializer, U64Deserializer};
use serde::de::{self, DeserializeSeed, Deserializer, EnumAccess, IntoDeserializer, SeqAccess, VariantAccess, Visitor};
use serde_json::Value;

use super::place::Place;

type Names = &'static [&'static str];
type Read<T> = Result<T, Misfit>;

/// A value doesn't fit its type. It carries nothing, so that no type needs code to pass it on: the [`Place`] says where.
#[derive(Debug, thiserror::Error)]
#[error("a value doesn't fit its type")]
pub(super) struct Misfit;

impl de::Error for Misfit {
    fn custom<T: Display>(_: T) -> Self {
        Misfit
    }
}

/// A value, and where to note how far the reading has got.
#[derive(Clone, Copy)]
pub(super) struct Reader<'a>(pub &'a Value, pub &'a Cell<Place<'a>>);

impl<'a> Reader<'a> {
    fn enter(self, value: &'a Value) -> Self {
        self.1.set(Place::At(value));
        Reader(value, self.1)
    }
}

/// For the types that are one `Value::as_…` away.
macro_rules! plain {
    ($($get:ident -> $visit:ident: $($method:ident)*;)*) => {
        $($(fn $method<V: Visitor<'a>>(self, visitor: V) -> Read<V::Value> {
            visitor.$visit(self.0.$get().ok_or(Misfit)?)
        })*)*
    };
}

impl<'a> Deserializer<'a> for Reader<'a> {
    type Error = Misfit;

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
        self.0.as_null().ok_or(Misfit)?;
        visitor.visit_unit()
    }

    fn deserialize_unit_struct<V: Visitor<'a>>(self, _: &str, visitor: V) -> Read<V::Value> {
        self.deserialize_unit(visitor)
    }

    fn deserialize_newtype_struct<V: Visitor<'a>>(self, _: &str, visitor: V) -> Read<V::Value> {
        visitor.visit_newtype_struct(self)
    }

    fn deserialize_seq<V: Visitor<'a>>(self, visitor: V) -> Read<V::Value> {
        visitor.visit_seq(&mut Items::of_list(self, None)?)
    }

    fn deserialize_tuple<V: Visitor<'a>>(self, len: usize, visitor: V) -> Read<V::Value> {
        visitor.visit_seq(&mut Items::of_list(self, Some(len))?)
    }

    fn deserialize_tuple_struct<V: Visitor<'a>>(self, _: &str, len: usize, visitor: V) -> Read<V::Value> {
        self.deserialize_tuple(len, visitor)
    }

    fn deserialize_map<V: Visitor<'a>>(self, visitor: V) -> Read<V::Value> {
        let entries = self.0.as_object().ok_or(Misfit)?.iter();
        visitor.visit_map(MapDeserializer::new(entries.map(|(key, value)| (key.as_str(), self.enter(value)))))
    }

    fn deserialize_struct<V: Visitor<'a>>(self, _: &str, fields: Names, visitor: V) -> Read<V::Value> {
        visitor.visit_seq(&mut Items::of_fields(self, fields)?)
    }

    fn deserialize_enum<V: Visitor<'a>>(self, _: &str, variants: Names, visitor: V) -> Read<V::Value> {
        visitor.visit_enum(Variant::find(self, variants).ok_or(Misfit)?)
    }
}

impl<'a> IntoDeserializer<'a, Misfit> for Reader<'a> {
    type Deserializer = Self;

    fn into_deserializer(self) -> Self {
        self
    }
}

struct Items<'a> {
    of: Reader<'a>,
    list: Iter<'a, Value>,
    fields: Iter<'static, &'static str>,
}

impl<'a> Items<'a> {
    fn of_list(of: Reader<'a>, len: Option<usize>) -> Read<Self> {
        let list = of.0.as_array().filter(|list| len.is_none_or(|len| len == list.len())).ok_or(Misfit)?;
        Ok(Items { of, list: list.iter(), fields: [].iter() })
    }

    fn of_fields(of: Reader<'a>, fields: Names) -> Read<Self> {
        of.0.as_object().ok_or(Misfit)?;
        Ok(Items { of, list: [].iter(), fields: fields.iter() })
    }

    /// The next item, which is `None` for a field that was left out.
    #[inline(never)]
    fn next(&mut self) -> Option<Option<&'a Value>> {
        if let Some(item) = self.list.next() {
            return Some(Some(self.of.enter(item).0));
        }
        let name = *self.fields.next()?;
        let field = self.of.0.get(name);
        self.of.1.set(field.map_or(Place::Missing(self.of.0, name), Place::At));
        Some(field)
    }
}

impl<'a> SeqAccess<'a> for Items<'a> {
    type Error = Misfit;

    fn next_element_seed<S: DeserializeSeed<'a>>(&mut self, seed: S) -> Read<Option<S::Value>> {
        let Some(item) = self.next() else { return Ok(None) };
        // A field that was left out is null if its type allows, and otherwise takes its default if it has one.
        match seed.deserialize(Reader(item.unwrap_or(&Value::Null), self.of.1)) {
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
    fn find(of: Reader<'a>, variants: Names) -> Option<Self> {
        let number = |name| variants.iter().position(|known| known == name);
        match of.0 {
            Value::String(name) => Some(Variant { number: number(name)?, content: Reader(&Value::Null, of.1) }),
            Value::Object(object) if object.len() == 1 => {
                let (name, content) = object.iter().next()?;
                Some(Variant { number: number(name)?, content: of.enter(content) })
            }
            _ => None,
        }
    }
}

impl<'a> EnumAccess<'a> for Variant<'a> {
    type Error = Misfit;
    type Variant = Reader<'a>;

    fn variant_seed<S: DeserializeSeed<'a>>(self, seed: S) -> Read<(S::Value, Reader<'a>)> {
        Ok((seed.deserialize(U64Deserializer::<Misfit>::new(self.number as u64))?, self.content))
    }
}

impl<'a> VariantAccess<'a> for Reader<'a> {
    type Error = Misfit;

    fn unit_variant(self) -> Read<()> {
        self.0.as_null().ok_or(Misfit)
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
