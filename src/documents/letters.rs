//! How a statement writes each bound's variable: `N` for the bound `n`, or `a_i` for `a`.

use pulldown_cmark::Event;

use super::parse;

/// Longest first, since one starts with another.
const AT_MOST: [&str; 4] = ["\\leqslant", "\\leq", "\\le", "≤"];
const OTHER_RELATIONS: [&str; 7] = ["\\geqslant", "\\geq", "\\ge", "\\lt", "<", ">", "="];
/// More would only repeat the same letters.
const MOST_FORMULAS: usize = 1000;

pub struct Letters {
    /// The sides of each formula's relations, each with whether `≤` comes before it.
    formulas: Vec<Vec<(bool, String)>>,
}

impl Letters {
    /// The statement still has `{{n.max}}` in it.
    pub fn of(statement: &str) -> Self {
        let formulas = parse::events(statement).filter_map(|event| match event {
            Event::InlineMath(tex) | Event::DisplayMath(tex) => Some(sides(&tex)),
            _ => None,
        });
        Self { formulas: formulas.take(MOST_FORMULAS).collect() }
    }

    /// As TeX.
    pub fn of_bound(&self, name: &str) -> String {
        let quoted = format!("{{{{{name}.max}}}}");
        let pairs = || self.formulas.iter().flat_map(|sides| sides.windows(2));
        let limited =
            || pairs().filter(|pair| pair[1].0 && pair[1].1 == quoted).map(|pair| &pair[0].1);
        let compared = || pairs().flatten().map(|(_, side)| side);
        let all = || self.formulas.iter().flatten().map(|(_, side)| side);
        let mut variables =
            limited().chain(compared()).chain(all()).flat_map(|side| side.split(", "));
        // A statement with both `n` and `N` means two things by them.
        let exact = variables.clone().find(|variable| base(variable) == name);
        let alike = || variables.find(|variable| base(variable).eq_ignore_ascii_case(name));
        let only_limited = || match limited().collect::<Vec<_>>()[..] {
            [only] if !only.is_empty() && !only.contains(", ") => Some(only.as_str()),
            _ => None,
        };
        match (exact.or_else(alike).or_else(only_limited), name.strip_prefix("sum_")) {
            (Some(own), _) => own.to_owned(),
            (None, Some(summed)) => format!("\\sum {}", self.of_bound(summed)),
            (None, None) if name.chars().count() == 1 => name.to_owned(),
            (None, None) => format!("\\text{{{}}}", name.replace('_', " ")),
        }
    }
}

/// A variable without an index such as `_i` or `_{i,j}`, and without the bars of a length.
fn base(variable: &str) -> &str {
    let variable = variable.trim().trim_matches('|');
    let is_index = |index: &str| index.chars().all(|c| "ijk{},".contains(c));
    variable.split_once('_').filter(|(_, index)| is_index(index)).map_or(variable, |(base, _)| base)
}

/// Cuts it at each relation that is in no braces. Commas there get one space after them.
fn sides(tex: &str) -> Vec<(bool, String)> {
    let mut sides = Vec::new();
    let (mut follows_at_most, mut side) = (false, String::new());
    let mut depth = 0;
    let mut rest = tex;
    while let Some(first) = rest.chars().next() {
        let starts = |relation: &&&str| {
            rest.strip_prefix(**relation).is_some_and(|after| {
                !relation.starts_with('\\') || !after.starts_with(|c: char| c.is_ascii_alphabetic())
            })
        };
        if let Some(relation) =
            AT_MOST.iter().chain(&OTHER_RELATIONS).find(starts).filter(|_| depth == 0)
        {
            sides.push((follows_at_most, std::mem::take(&mut side).trim().to_owned()));
            follows_at_most = AT_MOST.contains(relation);
            rest = &rest[relation.len()..];
            continue;
        }
        depth += i32::from(first == '{') - i32::from(first == '}');
        rest = &rest[first.len_utf8()..];
        if first == ',' && depth == 0 && !side.ends_with('\\') {
            side += ", ";
            rest = rest.trim_start();
        } else {
            side.push(first);
        }
    }
    sides.push((follows_at_most, side.trim().to_owned()));
    sides
}

#[cfg(test)]
mod tests {
    use super::Letters;

    #[test]
    fn a_bound_is_written_as_the_statement_writes_it() {
        let letters = Letters::of(
            r"$A_1, \dots, A_N$ and $Q$. $1 \le N,M \le {{n.max}}$, $0 \leq A_i \leq 10^9$,
              $1 \le u, v \le {{n.max}}$, $\left|S\right| \le {{length.max}}$, $w_{i,j} < 5$, $k$, $K$",
        );
        let names = ["n", "m", "a", "q", "length", "w", "sum_n", "k", "z", "queries_left"];
        assert_eq!(
            names.map(|name| letters.of_bound(name)),
            [
                "N",
                "M",
                "A_i",
                "Q",
                r"\left|S\right|",
                "w_{i,j}",
                r"\sum N",
                "k",
                "z",
                r"\text{queries left}"
            ]
        );
    }
}
