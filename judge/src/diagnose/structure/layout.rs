//! Where one input's lists and values are, however that was found out.

use std::collections::HashMap;
use std::ops::Range;

use super::text::Spot;

/// A number above this is a value, whatever it bounds: its items would not fit in a test.
pub const LONGEST_LIST: usize = 4_000_000;

#[derive(Debug, Default)]
pub struct Layout {
    /// Outer ones first.
    pub lists: Vec<List>,
    /// Every token that counts nothing, in order.
    pub values: Vec<Value>,
}

/// What one number counts: the cases, an array's items, a grid's rows, a graph's vertices.
#[derive(Debug, Default)]
pub struct List {
    /// The number that falls by one for each item dropped.
    pub count: Option<Spot>,
    pub len: usize,
    /// A graph's vertices may have none.
    pub parts: Vec<Part>,
    pub references: Vec<Reference>,
    /// Whether it is a tree's edges, which go only when vertices do.
    pub is_tree_edges: bool,
}

/// An entry for each item of a list. It may have one entry more or fewer, at its start.
#[derive(Clone, Debug)]
pub enum Part {
    Lines(Vec<Range<usize>>),
    /// Each entry is `width` tokens.
    Tokens {
        start: Spot,
        width: usize,
        entries: usize,
    },
    Characters {
        word: Spot,
        entries: usize,
    },
}

/// A number that names one of a list's items, as an edge's end names a vertex.
#[derive(Debug)]
pub struct Reference {
    pub spot: Spot,
    pub item: usize,
    /// The first item's number.
    pub base: usize,
    /// The list, and the item of it, in which the number stands.
    pub owner: Option<(usize, usize)>,
}

#[derive(Clone, Copy, Debug)]
pub struct Value {
    pub spot: Spot,
    /// The same for values that mean the same thing, in every input of the problem.
    pub column: usize,
    /// The least and the greatest that it may be, where that is known.
    pub range: Option<(i128, i128)>,
    pub is_reference: bool,
}

impl Layout {
    /// The positions of the lists that can be cut, the one that holds most first.
    pub fn heaviest_lists(&self) -> Vec<usize> {
        let can_be_cut = |&at: &usize| self.lists[at].len > 0 && !self.lists[at].is_tree_edges;
        let mut lists: Vec<_> = (0..self.lists.len()).filter(can_be_cut).collect();
        lists.sort_by_cached_key(|&at| std::cmp::Reverse(self.lists[at].weight()));
        lists
    }
}

impl Part {
    pub fn entries(&self) -> usize {
        match self {
            Self::Lines(lines) => lines.len(),
            Self::Tokens { entries, .. } | Self::Characters { entries, .. } => *entries,
        }
    }
}

impl List {
    /// Roughly how much of the input would go with it.
    pub fn weight(&self) -> usize {
        let weight = |part: &Part| match part {
            Part::Lines(items) => items.iter().map(|lines| lines.len() * 2).sum(),
            Part::Tokens { width, entries, .. } => width * entries,
            Part::Characters { entries, .. } => entries.div_ceil(4),
        };
        self.parts.iter().map(weight).sum::<usize>() + self.references.len() * 2
    }
}

/// Collects a layout's lists by the numbers that count them.
#[derive(Default)]
pub struct LayoutBuilder {
    layout: Layout,
    by_count: HashMap<Spot, usize>,
}

impl LayoutBuilder {
    pub fn counted(&mut self, count: Spot, len: usize) -> &mut List {
        let lists = &mut self.layout.lists;
        let at = *self.by_count.entry(count).or_insert_with(|| {
            lists.push(List { count: Some(count), len, ..List::default() });
            lists.len() - 1
        });
        &mut lists[at]
    }

    pub fn add_uncounted(&mut self, part: Part) {
        self.layout.lists.push(List { len: part.entries(), parts: vec![part], ..List::default() });
    }

    pub fn add_value(&mut self, spot: Spot, column: usize, range: Option<(i128, i128)>) {
        self.layout.values.push(Value { spot, column, range, is_reference: false });
    }

    /// A `number` that is no item's, such as 0 for "no parent", is a plain value.
    pub fn add_reference(
        &mut self,
        (spot, column): (Spot, usize),
        number: Option<usize>,
        (count, len): (Spot, usize),
        base: usize,
    ) {
        let item = number.and_then(|number| number.checked_sub(base));
        let Some(item) = item.filter(|&item| item < len && len <= LONGEST_LIST) else {
            return self.add_value(spot, column, None);
        };
        self.counted(count, len).references.push(Reference { spot, item, base, owner: None });
        let range = Some((base as i128, (base + len - 1) as i128));
        self.layout.values.push(Value { spot, column, range, is_reference: true });
    }

    pub fn finish(self, lines: usize) -> Layout {
        let Self { mut layout, by_count } = self;
        layout.values.retain(|value| !by_count.contains_key(&value.spot));
        for list in &mut layout.lists {
            list.references.retain(|reference| !by_count.contains_key(&reference.spot));
        }
        let edges: Vec<_> = layout.lists.iter_mut().filter_map(take_tree_edges).collect();
        layout.lists.extend(edges);
        find_owners(&mut layout.lists, lines);
        layout
    }
}

/// One line fewer than there are items, each naming two of them, is a list of its own.
fn take_tree_edges(list: &mut List) -> Option<List> {
    let is_edges = |part: &Part| {
        let Part::Lines(items) = part else { return false };
        let is_in_first = |reference: &&Reference| items[0].contains(&reference.spot.0);
        !items.is_empty()
            && items.len() + 1 == list.len
            && list.references.iter().filter(is_in_first).count() == 2
    };
    let part = list.parts.remove(list.parts.iter().position(is_edges)?);
    Some(List { len: part.entries(), parts: vec![part], is_tree_edges: true, ..List::default() })
}

fn find_owners(lists: &mut [List], lines: usize) {
    let mut of_line = vec![None; lines];
    let mut within_line = HashMap::new();
    for (at, list) in lists.iter().enumerate() {
        for part in &list.parts {
            let item = |entry: usize| (entry + list.len).checked_sub(part.entries());
            match part {
                Part::Lines(entries) => {
                    // An entry of several lines is a case, which owns its lists and not their numbers.
                    for (entry, lines) in entries.iter().enumerate().filter(|(_, it)| it.len() == 1)
                    {
                        of_line[lines.start] = item(entry).map(|item| (at, item));
                    }
                }
                &Part::Tokens { start, width, entries } => {
                    within_line.insert(start.0, (at, list.len, start.1, width, entries));
                }
                Part::Characters { .. } => {}
            }
        }
    }
    for reference in lists.iter_mut().flat_map(|list| &mut list.references) {
        let (line, token) = reference.spot;
        let in_tokens = within_line.get(&line).and_then(|&(list, len, first, width, entries)| {
            let entry = Some(token.checked_sub(first)? / width).filter(|&entry| entry < entries)?;
            Some((list, (entry + len).checked_sub(entries)?))
        });
        reference.owner = in_tokens.or(of_line[line]);
    }
}
