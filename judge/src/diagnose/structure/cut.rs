//! Drops items from one list of an input, and corrects the numbers that count or name them.

use std::collections::{BTreeMap, HashSet, VecDeque};

use super::layout::{Layout, List, Part, Reference};
use super::text::{Spot, Text};

/// What becomes of a number that names a dropped item.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Repair {
    /// It names the item before, as suits the ends of a range.
    Nearest,
    /// The item in which it stands goes too, as an edge goes with its vertex.
    DropOwner,
    /// The item is merged into one that it was joined to, which keeps a graph connected.
    Merge,
}

impl Layout {
    /// The repairs that could give a valid input, the likeliest first.
    pub fn repairs(&self, list: usize) -> &'static [Repair] {
        let mut owners = self.lists[list].references.iter().filter_map(|one| one.owner);
        if owners.clone().any(|(owner, _)| self.lists[owner].is_tree_edges) {
            &[Repair::Merge]
        } else if owners.clone().any(|(owner, _)| owner != list) {
            &[Repair::DropOwner, Repair::Merge, Repair::Nearest]
        } else if owners.next().is_some() {
            &[Repair::Merge, Repair::Nearest]
        } else {
            &[Repair::Nearest]
        }
    }

    /// For each item of the list, whether any number names it.
    pub fn named_items(&self, list: usize) -> Vec<bool> {
        let mut is_named = vec![false; self.lists[list].len];
        self.lists[list].references.iter().for_each(|one| is_named[one.item] = true);
        is_named
    }

    /// The text with only those items of the list for which `kept` is true.
    pub fn cut<'a>(&self, text: &Text<'a>, list: usize, kept: &[bool], repair: Repair) -> Text<'a> {
        let mut stand_ins = nearest(kept);
        if repair == Repair::Merge {
            merge_into_neighbours(&self.lists[list], list, kept, &mut stand_ins);
        }
        let mut changed = BTreeMap::from([(list, kept.to_vec())]);
        for (owner, item) in self.owners_to_drop(list, kept, &stand_ins, repair) {
            changed.entry(owner).or_insert_with(|| vec![true; self.lists[owner].len])[item] = false;
        }
        let parts: Vec<_> = (changed.iter())
            .flat_map(|(&at, kept)| self.lists[at].parts.iter().map(move |part| (part, kept)))
            .map(|(part, kept)| (part, kept_entries(kept, part.entries())))
            .collect();

        let mut copy = Copy::of_remaining_lines(text, &parts);
        for (&at, kept) in &changed {
            let List { count, references, .. } = &self.lists[at];
            if let Some((spot, count)) = count.and_then(|spot| Some((spot, text.count(spot)?))) {
                copy.set(spot, count.saturating_sub(kept.iter().filter(|kept| !**kept).count()));
            }
            let numbers = if at == list { &stand_ins } else { &nearest(kept) };
            references.iter().for_each(|one| copy.set(one.spot, numbers[one.item] + one.base));
        }
        copy.drop_within_lines(parts);
        copy.text
    }

    fn owners_to_drop(
        &self,
        list: usize,
        kept: &[bool],
        stand_ins: &[usize],
        repair: Repair,
    ) -> Vec<(usize, usize)> {
        let references = &self.lists[list].references;
        let other_owner = |one: &Reference| one.owner.filter(|(owner, _)| *owner != list);
        match repair {
            Repair::Nearest => Vec::new(),
            Repair::DropOwner => {
                references.iter().filter(|one| !kept[one.item]).filter_map(other_owner).collect()
            }
            Repair::Merge => {
                let mut seen = HashSet::new();
                let becomes_loop_or_copy = |[from, to]: &[&Reference; 2]| {
                    let ends = [stand_ins[from.item], stand_ins[to.item]];
                    let owner = from.owner.map(|(owner, _)| owner);
                    let is_needless = ends[0] == ends[1]
                        || !seen.insert((owner, ends[0].min(ends[1]), ends[0].max(ends[1])));
                    is_needless && !(kept[from.item] && kept[to.item] && ends[0] == ends[1])
                };
                let needless = edges(references).filter(becomes_loop_or_copy);
                needless.filter_map(|[from, _]| other_owner(from)).collect()
            }
        }
    }
}

/// The new position of each item, or of the kept one before it.
fn nearest(kept: &[bool]) -> Vec<usize> {
    let position = |so_far: &mut usize, &is_kept: &bool| {
        *so_far += usize::from(is_kept);
        Some(so_far.saturating_sub(1))
    };
    kept.iter().scan(0, position).collect()
}

/// The pairs of references that stand alone in one item.
fn edges(references: &[Reference]) -> impl Iterator<Item = [&Reference; 2]> {
    references.chunk_by(|a, b| a.owner == b.owner).filter_map(|chunk| match chunk {
        [from, to] if from.owner.is_some() => Some([from, to]),
        _ => None,
    })
}

/// Gives each dropped item the position of the kept one that the fewest steps lead to.
fn merge_into_neighbours(list: &List, at: usize, kept: &[bool], stand_ins: &mut [usize]) {
    // A step is from the item that absorbs to the one absorbed. A parent absorbs its children.
    let mut steps: Vec<_> = (list.references.iter())
        .filter_map(|one| one.owner.filter(|owner| owner.0 == at).map(|owner| (one.item, owner.1)))
        .collect();
    if steps.is_empty() {
        // Later lists of pairs, such as queries, are not the graph's edges.
        let owner = |[from, _]: &[&Reference; 2]| from.owner.map(|(owner, _)| owner);
        let first = edges(&list.references).next().and_then(|edge| owner(&edge));
        let pairs = edges(&list.references).filter(|edge| owner(edge) == first);
        steps.extend(pairs.flat_map(|[a, b]| [(a.item, b.item), (b.item, a.item)]));
    }
    steps.sort_unstable();
    let mut is_placed = kept.to_vec();
    let mut queue: VecDeque<_> = (0..list.len).filter(|&item| kept[item]).collect();
    while let Some(item) = queue.pop_front() {
        let first = steps.partition_point(|step| step.0 < item);
        for &(_, next) in steps[first..].iter().take_while(|step| step.0 == item) {
            if !std::mem::replace(&mut is_placed[next], true) {
                stand_ins[next] = stand_ins[item];
                queue.push_back(next);
            }
        }
    }
}

/// A part with an entry fewer has none for the first item, whichever that becomes.
fn kept_entries(kept: &[bool], entries: usize) -> Vec<bool> {
    let mut kept = kept.to_vec();
    if entries >= kept.len() {
        kept.splice(..0, vec![true; entries - kept.len()]);
    }
    while entries < kept.len() {
        if let Some(first) = kept.iter_mut().find(|is_kept| **is_kept) {
            *first = false;
        }
        kept.remove(0);
    }
    kept
}

/// The lines that remain of a text, which are still addressed as in the whole of it.
struct Copy<'a> {
    text: Text<'a>,
    new_lines: Vec<Option<usize>>,
}

impl<'a> Copy<'a> {
    fn of_remaining_lines(text: &Text<'a>, parts: &[(&Part, Vec<bool>)]) -> Self {
        let mut remains = vec![true; text.0.len()];
        for (part, kept) in parts {
            if let Part::Lines(entries) = part {
                let dropped = entries.iter().zip(kept).filter(|(_, is_kept)| !**is_kept);
                dropped.for_each(|(lines, _)| remains[lines.clone()].fill(false));
            }
        }
        let mut lines = Vec::new();
        let mut copy = |line: &Vec<_>| {
            lines.push(line.clone());
            lines.len() - 1
        };
        let new_lines =
            text.0.iter().zip(remains).map(|(line, remains)| remains.then(|| copy(line))).collect();
        Self { text: Text(lines), new_lines }
    }

    fn set(&mut self, (line, token): Spot, value: usize) {
        if let Some(line) = self.new_lines[line] {
            self.text.set((line, token), value);
        }
    }

    fn drop_within_lines(&mut self, mut parts: Vec<(&Part, Vec<bool>)>) {
        // Tokens go last, and from the right, so that the other parts' positions still hold.
        parts.sort_by_key(|(part, _)| match part {
            Part::Tokens { start, .. } => usize::MAX - start.1,
            _ => 0,
        });
        for (part, kept) in parts {
            match *part {
                Part::Characters { word: (line, token), .. } => {
                    let Some(line) = self.new_lines[line] else { continue };
                    let mut kept = kept.into_iter();
                    self.text.0[line][token].to_mut().retain(|_| kept.next().unwrap_or(true));
                }
                Part::Tokens { start: (line, first), width, .. } => {
                    let Some(line) = self.new_lines[line] else { continue };
                    let each = kept.into_iter().flat_map(|kept| std::iter::repeat_n(kept, width));
                    let mut kept = std::iter::repeat_n(true, first).chain(each);
                    self.text.0[line].retain(|_| kept.next().unwrap_or(true));
                }
                Part::Lines(_) => {}
            }
        }
    }
}
