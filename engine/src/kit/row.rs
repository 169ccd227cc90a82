//! A short list that is copied in one piece. Views are built millions of times a second, and an
//! `ArrayVec` is cloned item by item: with one, Last Card plays out at half the speed.

use std::fmt;
use std::ops::{Deref, DerefMut};

use arrayvec::ArrayVec;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

/// Most hands have no more cards than this.
const SHORT: usize = 16;

/// Up to `N` items, at most 255. One more panics, or fails to deserialise.
#[derive(Clone)]
pub struct Row<T: Copy, const N: usize> {
    items: [T; N],
    len: u8,
}

impl<T: Copy, const N: usize> Row<T, N> {
    /// No items. The `filler` takes up the room.
    pub const fn empty(filler: T) -> Self {
        Row { items: [filler; N], len: 0 }
    }

    /// The items, and after them whatever fills the rest of the room.
    #[inline]
    pub fn padded(&self) -> &[T; N] {
        &self.items
    }

    /// Adds an item at the end.
    #[inline]
    pub fn push(&mut self, item: T) {
        self.items[usize::from(self.len)] = item;
        self.len += 1;
    }

    /// Takes the last item.
    #[inline]
    pub fn pop(&mut self) -> Option<T> {
        self.last().copied().inspect(|_| self.len -= 1)
    }

    /// Drops an item, and closes the gap.
    #[inline]
    pub fn remove(&mut self, index: usize) {
        // Moving a fixed number of items needs no call.
        if index + SHORT < N && self.len() <= index + SHORT {
            self.items.copy_within(index + 1..index + 1 + SHORT, index);
        } else {
            self.copy_within(index + 1.., index);
        }
        self.len -= 1;
    }

    /// Drops the first item. Moving a fixed number of them needs no call and no branch.
    #[inline]
    pub fn remove_first(&mut self) {
        self.items.copy_within(1.., 0);
        self.len -= 1;
    }

    /// Keeps at most the first `len` items.
    #[inline]
    pub fn truncate(&mut self, len: usize) {
        self.len = len.min(self.len.into()) as u8;
    }

    /// Adds an item if it is `wanted`, with no branch to mispredict. There has to be room either way.
    #[inline]
    pub fn push_if(&mut self, wanted: bool, item: T) {
        self.items[usize::from(self.len)] = item;
        self.len += u8::from(wanted);
    }
}

impl<T: Copy + Default, const N: usize> Row<T, N> {
    /// What `part` makes of each of the first `N` of `sources`. It is much quicker than collecting.
    #[inline]
    pub fn of<S>(sources: &[S], part: impl Fn(&S) -> T) -> Self {
        let items = std::array::from_fn(|index| sources.get(index).map(&part).unwrap_or_default());
        Row { items, len: sources.len().min(N) as u8 }
    }
}

impl<T: Copy + Default, const N: usize> Default for Row<T, N> {
    #[inline]
    fn default() -> Self {
        Row { items: [T::default(); N], len: 0 }
    }
}

impl<T: Copy, const N: usize> Deref for Row<T, N> {
    type Target = [T];

    #[inline]
    fn deref(&self) -> &[T] {
        &self.items[..self.len.into()]
    }
}

impl<T: Copy, const N: usize> DerefMut for Row<T, N> {
    #[inline]
    fn deref_mut(&mut self) -> &mut [T] {
        &mut self.items[..self.len.into()]
    }
}

impl<T: Copy, const N: usize> IntoIterator for Row<T, N> {
    type Item = T;
    type IntoIter = std::iter::Take<std::array::IntoIter<T, N>>;

    #[inline]
    fn into_iter(self) -> Self::IntoIter {
        self.items.into_iter().take(self.len.into())
    }
}

impl<T: Copy, const N: usize> Extend<T> for Row<T, N> {
    #[inline]
    fn extend<I: IntoIterator<Item = T>>(&mut self, items: I) {
        items.into_iter().for_each(|item| self.push(item));
    }
}

impl<T: Copy + Default, const N: usize> FromIterator<T> for Row<T, N> {
    #[inline]
    fn from_iter<I: IntoIterator<Item = T>>(items: I) -> Self {
        let mut row = Self::default();
        row.extend(items);
        row
    }
}

impl<T: Copy + PartialEq, const N: usize> PartialEq for Row<T, N> {
    fn eq(&self, other: &Self) -> bool {
        **self == **other
    }
}

impl<T: Copy + Eq, const N: usize> Eq for Row<T, N> {}

impl<T: Copy + fmt::Debug, const N: usize> fmt::Debug for Row<T, N> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        (**self).fmt(f)
    }
}

impl<T: Copy + Serialize, const N: usize> Serialize for Row<T, N> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        (**self).serialize(serializer)
    }
}

impl<'de, T: Copy + Default + Deserialize<'de>, const N: usize> Deserialize<'de> for Row<T, N> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Ok(ArrayVec::<T, N>::deserialize(deserializer)?.into_iter().collect())
    }
}

#[cfg(test)]
mod tests {
    use super::Row;

    #[test]
    fn a_row_is_saved_as_a_list_and_a_list_too_long_for_it_is_refused() {
        let mut row: Row<u8, 3> = serde_json::from_str("[1, 2, 3]").unwrap();
        row.remove(0);
        assert_eq!(serde_json::to_string(&row).unwrap(), "[2,3]");
        assert!(serde_json::from_str::<Row<u8, 3>>("[1, 2, 3, 4]").is_err());
    }
}
