//! What validators say of the values in an input, under the names of the problem's bounds.

use serde::{Deserialize, Serialize};

use crate::model::{Bound, Message, msg};

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Reported {
    /// The least and the greatest value of each variable.
    pub ranges: Vec<Bound>,
    /// From testlib's own record.
    pub limits: Vec<Limit>,
}

/// What a testlib validator allowed a variable to be.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Limit {
    pub name: String,
    /// The lower end and the upper, where it was the same whole number each time.
    pub ends: [Option<i64>; 2],
    /// Whether some value was equal to each end.
    pub is_reached: [bool; 2],
}

impl Reported {
    /// `N`, `a_i` and `a[i]` become the bounds `n` and `a`.
    pub fn rename_to(&mut self, bounds: &[Bound]) {
        let ranges = self.ranges.iter_mut().map(|range| &mut range.name);
        let mut names: Vec<_> =
            ranges.chain(self.limits.iter_mut().map(|limit| &mut limit.name)).collect();
        let is_declared = |name: &str| bounds.iter().any(|bound| bound.name == name);
        for bound in bounds {
            // Beside `n`, an `N` is another variable.
            if names.iter().all(|name| **name != bound.name) {
                let is_alike = |name: &str| base(name).eq_ignore_ascii_case(&bound.name);
                let alike = names.iter_mut().filter(|name| !is_declared(name) && is_alike(name));
                alike.for_each(|name| name.clone_from(&bound.name));
            }
        }
    }

    /// Values that a variable is known to have had.
    pub fn values_of<'a>(&'a self, name: &'a str) -> impl Iterator<Item = i64> + 'a {
        let ranges = self.ranges.iter().filter(move |range| range.name == name);
        let limits = self.limits.iter().filter(move |limit| limit.name == name);
        let reached = limits.flat_map(|limit| limit.ends.into_iter().zip(limit.is_reached));
        let reached = reached.filter_map(|(end, is_reached)| end.filter(|_| is_reached));
        ranges.flat_map(|range| [range.min, range.max]).chain(reached)
    }

    /// Names a value that lies outside its bound, though the validators let it pass.
    pub fn objection(&self, bounds: &[Bound]) -> Option<Message> {
        bounds.iter().find_map(|Bound { name, min, max }| {
            let value = self.values_of(name).find(|value| !(min..=max).contains(&value))?;
            Some(msg!("value-outside-bound", name, value, min, max))
        })
    }

    pub fn has_range_of(&self, name: &str) -> bool {
        self.ranges.iter().any(|range| range.name == name)
    }

    /// Whether its values are known to lie within the bound. `None` if it was not read at all.
    pub fn vouches_for(&self, bound: &Bound) -> Option<bool> {
        if self.has_range_of(&bound.name) {
            return Some(true);
        }
        let is_within =
            |end: &Option<i64>| end.is_some_and(|end| (bound.min..=bound.max).contains(&end));
        let limits = self.limits.iter().filter(|limit| limit.name == bound.name);
        limits.map(|limit| limit.ends.iter().all(is_within)).reduce(|all, one| all && one)
    }
}

/// A variable's name without its index, and without testlib's marks for ends that need no test.
fn base(name: &str) -> String {
    let name = name.split('[').next().unwrap_or(name).replace('~', "");
    let indices = ["_i", "_j", "_ij", "_i_j", "_{i}", "_{i,j}"];
    let unindexed = indices.iter().filter_map(|index| name.strip_suffix(index));
    unindexed.min_by_key(|base| base.len()).unwrap_or(&name).to_owned()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::model::bounds::decode;

    #[test]
    fn a_variable_is_its_bound_whatever_its_case_or_index() {
        let ranges = decode("N=5..5 w_i=1..900 sum_N=5..5 k=1..1 K=7..7 ~x_{i,j}=0..0");
        let mut reported = Reported { ranges, limits: Vec::new() };
        let bounds = decode("n=1..9 w=1..1 sum_n=1..9 k=1..1 x=0..1");
        reported.rename_to(&bounds);
        let names: Vec<_> = reported.ranges.iter().map(|range| range.name.as_str()).collect();
        assert_eq!(names, ["n", "w", "sum_n", "k", "K", "x"]);
        assert!(
            reported.objection(&bounds).is_some() && reported.objection(&bounds[2..]).is_none()
        );
    }

    #[test]
    fn a_limit_vouches_only_for_a_bound_that_holds_it() {
        let limit =
            Limit { name: "p".into(), ends: [Some(0), Some(10)], is_reached: [true, false] };
        let reported = Reported { ranges: Vec::new(), limits: vec![limit] };
        let vouched =
            decode("p=0..10 p=0..5 q=0..1").into_iter().map(|bound| reported.vouches_for(&bound));
        assert_eq!(vouched.collect::<Vec<_>>(), [Some(true), Some(false), None]);
        assert!(reported.objection(&decode("p=0..5")).is_none());
        assert!(reported.objection(&decode("p=1..10")).is_some());
    }
}
