//! The values that a grammar has stored. A plain variable is the item that has no index.

use std::collections::BTreeMap;

use super::budget::Budget;
use super::stop::{Step, invalid};
use super::value::Value;
use crate::model::msg;

/// About what an item takes in the maps, in bytes.
const ITEM_SIZE: u64 = 128;
/// About how many comparisons it takes to find an item.
const SEARCH: u64 = 16;

#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
pub enum Key {
    Plain,
    /// The usual index, which needs no allocation.
    One(i64),
    Other(Box<[Value]>),
}

#[derive(Clone)]
pub struct Item {
    pub value: Value,
    /// While tracing, the positions of the values from which it was worked out.
    pub origins: Box<[usize]>,
}

#[derive(Clone, Default)]
pub struct Variable {
    items: BTreeMap<Key, Item>,
    /// How many items have each value. It is kept from the first `INARRAY` on.
    counts: Option<BTreeMap<Value, usize>>,
    /// The greatest [`Value::weight`] so far.
    weight: u64,
    size: u64,
}

impl Key {
    fn indices(&self) -> &[Value] {
        if let Self::Other(indices) = self { indices } else { &[] }
    }

    fn size(&self) -> u64 {
        self.indices().iter().map(|index| size_of::<Value>() as u64 + index.size()).sum()
    }

    pub fn search_steps(&self) -> u64 {
        1 + SEARCH * self.indices().iter().map(Value::weight).sum::<u64>()
    }

    /// As it follows a variable's name.
    pub fn written(&self) -> String {
        let indices: Vec<_> = self.indices().iter().map(Value::to_string).collect();
        match self {
            Self::Plain => String::new(),
            Self::One(index) => format!("[{index}]"),
            Self::Other(_) => format!("[{}]", indices.join(",")),
        }
    }
}

impl Variable {
    pub fn get(&self, key: &Key) -> Option<&Item> {
        self.items.get(key)
    }

    pub fn set(&mut self, key: Key, item: Item, budget: &mut Budget) -> Step<()> {
        let key_size = key.size();
        let size = |item: &Item| {
            ITEM_SIZE + key_size + item.value.size() + size_of_val(&*item.origins) as u64
        };
        budget.hold(size(&item))?;
        self.size += size(&item);
        self.weight = self.weight.max(item.value.weight());
        if let Some(counts) = &mut self.counts {
            budget.spend(1 + SEARCH * self.weight)?;
            *counts.entry(item.value.clone()).or_default() += 1;
        }
        let Some(old) = self.items.insert(key, item) else { return Ok(()) };
        budget.release(size(&old));
        self.size -= size(&old);
        if let Some(counts) = &mut self.counts
            && let Some(count @ 2..) = counts.remove(&old.value)
        {
            counts.insert(old.value, count - 1);
        }
        Ok(())
    }

    pub fn unset(&mut self, budget: &mut Budget) {
        budget.release(std::mem::take(self).size);
    }

    pub fn holds(&mut self, value: &Value, budget: &mut Budget) -> Step<bool> {
        let searches = 1 + if self.counts.is_none() { self.items.len() as u64 } else { 0 };
        budget.spend(searches * (1 + SEARCH * self.weight.max(value.weight())))?;
        let counts = self.counts.get_or_insert_with(|| {
            let mut counts = BTreeMap::new();
            for item in self.items.values() {
                *counts.entry(item.value.clone()).or_default() += 1;
            }
            counts
        });
        Ok(counts.contains_key(value))
    }
}

/// Whether no two indices have the same values in all these variables.
pub fn are_unique(variables: &[&Variable], budget: &mut Budget) -> Step<bool> {
    let first = variables[0];
    let mut columns = Vec::new();
    for variable in variables {
        let count = variable.items.len() as u64;
        let comparisons = count * u64::from(count.max(1).ilog2());
        budget.spend(1 + variable.size / 1024 + comparisons / 4 + comparisons * variable.weight)?;
        budget.require_room(8 * count * (1 + variables.len() as u64))?;
        if !variable.items.keys().eq(first.items.keys()) {
            return Err(invalid(msg!("ctd-indices-differ")));
        }
        columns.push(variable.items.values().map(|item| &item.value).collect::<Vec<_>>());
    }
    let row = |at: usize| columns.iter().map(move |column| column[at]);
    let mut order: Vec<_> = (0..first.items.len()).collect();
    order.sort_unstable_by(|&a, &b| row(a).cmp(row(b)));
    Ok(order.windows(2).all(|pair| row(pair[0]).ne(row(pair[1]))))
}
