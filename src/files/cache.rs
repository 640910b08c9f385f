//! A map of remembered results that threads can share.

use std::borrow::Borrow;
use std::convert::Infallible;
use std::hash::Hash;

use foldhash::HashMap;
use parking_lot::Mutex;

/// The lock is not held while a value is worked out. If two threads work out the same one, both get the first result.
pub struct Cache<K, V>(Mutex<HashMap<K, V>>);

impl<K, V> Default for Cache<K, V> {
    fn default() -> Self {
        Self(Mutex::default())
    }
}

impl<K: Eq + Hash, V: Clone> Cache<K, V> {
    pub fn get_or<Q>(&self, key: &Q, compute: impl FnOnce() -> V) -> V
    where
        K: Borrow<Q>,
        Q: Eq + Hash + ToOwned<Owned = K> + ?Sized,
    {
        let Ok(value) = self.try_get_or(key, || Ok::<V, Infallible>(compute()));
        value
    }

    pub fn has<Q: Eq + Hash + ?Sized>(&self, key: &Q) -> bool
    where
        K: Borrow<Q>,
    {
        self.0.lock().contains_key(key)
    }

    /// An error is not remembered.
    pub fn try_get_or<Q, E>(&self, key: &Q, compute: impl FnOnce() -> Result<V, E>) -> Result<V, E>
    where
        K: Borrow<Q>,
        Q: Eq + Hash + ToOwned<Owned = K> + ?Sized,
    {
        if let Some(known) = self.0.lock().get(key) {
            return Ok(known.clone());
        }
        let value = compute()?;
        Ok(self.0.lock().entry(key.to_owned()).or_insert(value).clone())
    }
}
