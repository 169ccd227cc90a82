//! One of a game's own values, held by code that is compiled once for all games.

use std::any::Any;
use std::sync::{Arc, OnceLock};

use serde::{Serialize, Serializer};
use serde_json::value::{RawValue, to_raw_value};

const OWN_TYPE: &str = "a match's values go only to its own game";

trait Saved: Any + Send + Sync {
    fn to_json(&self) -> Box<RawValue>;
}

impl<T: Serialize + Send + Sync + 'static> Saved for T {
    fn to_json(&self) -> Box<RawValue> {
        to_raw_value(self).expect("a game's types have only maps with string keys")
    }
}

/// A state, a note or a line of history. Clones share it until one of them is changed.
#[derive(Clone)]
pub(crate) struct Erased {
    value: Arc<dyn Saved>,
    /// A match is saved after every move, and most of it is as it was the move before.
    json: OnceLock<Box<RawValue>>,
}

impl Erased {
    pub fn new<T: Serialize + Send + Sync + 'static>(value: T) -> Self {
        Erased { value: Arc::new(value), json: OnceLock::new() }
    }

    pub fn get<T: 'static>(&self) -> &T {
        <dyn Any>::downcast_ref(&*self.value).expect(OWN_TYPE)
    }

    pub fn get_mut<T: Clone + Serialize + Send + Sync + 'static>(&mut self) -> &mut T {
        if Arc::strong_count(&self.value) > 1 {
            *self = Erased::new(self.get::<T>().clone());
        }
        self.json.take();
        Arc::get_mut(&mut self.value).and_then(|value| <dyn Any>::downcast_mut(value)).expect(OWN_TYPE)
    }

    fn json(&self) -> &RawValue {
        self.json.get_or_init(|| self.value.to_json())
    }
}

impl PartialEq for Erased {
    fn eq(&self, other: &Erased) -> bool {
        self.json().get() == other.json().get()
    }
}

impl Serialize for Erased {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.json().serialize(serializer)
    }
}

/// An action or a refusal on its way between a caller and the rules.
pub(crate) type Boxed = Box<dyn Any>;

pub(crate) fn boxed<T: 'static>(value: T) -> Boxed {
    Box::new(value)
}

pub(crate) fn unbox<T: 'static>(boxed: Boxed) -> T {
    *boxed.downcast().expect(OWN_TYPE)
}

#[cfg(test)]
mod tests {
    use super::Erased;

    #[test]
    fn a_change_reaches_its_own_json_and_no_clone() {
        let mut changed = Erased::new(vec![1]);
        assert_eq!(changed.json().get(), "[1]");
        let kept = changed.clone();
        for item in [2, 3] {
            changed.get_mut::<Vec<i32>>().push(item);
            assert!(changed != kept);
        }
        assert_eq!([changed.json().get(), kept.json().get()], ["[1,2,3]", "[1]"]);
    }
}
