//! Each test has a format, a validator and a fault, and names the input that shrinking must reach.

use fastrand::Rng;

use super::*;

type Lines = [Vec<String>];

struct Program<F> {
    /// Gives `None` for an invalid input, and otherwise whether the program fails on it.
    fails: F,
    best: String,
}

impl<F: Fn(&Lines) -> Option<bool>> Oracle for Program<F> {
    fn first_failing(&mut self, candidates: Candidates) -> Result<Option<(usize, String)>> {
        for (number, input) in candidates {
            let words = |line: &str| line.split_whitespace().map(str::to_owned).collect();
            if (self.fails)(&input.lines().map(words).collect::<Vec<_>>()) == Some(true) {
                self.best.clone_from(&input);
                return Ok(Some((number, input)));
            }
        }
        Ok(None)
    }

    fn can_go_on(&self) -> bool {
        true
    }
}

fn shrunk(sample: &str, input: &str, fails: impl Fn(&Lines) -> Option<bool>) -> String {
    let formats = Formats::learn(&[sample.to_owned()], input);
    let mut program = Program { fails, best: input.to_owned() };
    shrink(input, &formats, Depth::Full, &mut program).unwrap();
    program.best
}

fn numbers(line: &[String]) -> Vec<i64> {
    line.iter().filter_map(|token| token.parse().ok()).collect()
}

fn table(lines: &Lines) -> Vec<Vec<i64>> {
    lines.iter().map(|line| numbers(line)).collect()
}

fn is_connected(vertices: i64, edges: &[Vec<i64>]) -> bool {
    let mut reached = std::collections::HashSet::from([1]);
    loop {
        let before = reached.len();
        for edge in edges {
            if reached.contains(&edge[0]) || reached.contains(&edge[1]) {
                reached.extend(&edge[..2]);
            }
        }
        if reached.len() == before {
            let is_fair = |edge: &Vec<i64>| {
                edge[0] != edge[1] && edge[..2].iter().all(|end| (1..=vertices).contains(end))
            };
            return before as i64 == vertices && edges.iter().all(is_fair);
        }
    }
}

fn line(values: impl Iterator<Item = impl ToString>) -> String {
    values.map(|value| value.to_string()).collect::<Vec<_>>().join(" ") + "\n"
}

#[test]
fn one_case_of_many_shrinks_to_the_edge_of_32_bits() {
    let case = |case| if case == 617 { "4\n5 987654321987654321 3 70\n" } else { "3\n1 20 300\n" };
    let input = "1000\n".to_owned() + &(0..1000).map(case).collect::<String>();
    let overflows = |lines: &Lines| {
        let lines = table(lines);
        let is_valid = lines.len() % 2 == 1
            && lines[0] == [lines.len() as i64 / 2]
            && lines[1..].chunks(2).all(|case| case[0] == [case[1].len() as i64]);
        is_valid.then(|| lines.concat().iter().any(|&value| value > i32::MAX.into()))
    };
    assert_eq!(shrunk("2\n1\n5\n2\n8 9\n", &input, overflows), "1\n1\n2147483648\n");
}

#[test]
fn a_tree_shrinks_to_its_one_fork() {
    let edge = |child| format!("{} {child}\n", if child == 150 { 70 } else { child - 1 });
    let input = "200\n".to_owned() + &(2..=200).map(edge).collect::<String>();
    let forks = |lines: &Lines| {
        let lines = table(lines);
        let (n, edges) = (lines[0][0], &lines[1..]);
        let degree = |vertex| edges.iter().filter(|edge| edge.contains(&vertex)).count();
        (edges.len() as i64 == n - 1 && is_connected(n, edges))
            .then(|| (1..=n).any(|v| degree(v) > 2))
    };
    assert!(shrunk("3\n1 2\n2 3\n", &input, forks).starts_with("4\n"));
}

#[test]
fn a_weighted_graph_stays_connected_and_keeps_its_heavy_edge() {
    let rng = &mut Rng::with_seed(1);
    let mut input = "60 120\n".to_owned();
    for edge in 0..120 {
        let to = edge % 59 + 2;
        let weight = if edge == 77 { 5000 } else { rng.u32(1..1000) };
        input += &format!("{} {to} {weight}\n", rng.u32(1..to));
    }
    let has_heavy_edge = |lines: &Lines| {
        let lines = table(lines);
        let edges = &lines[1..];
        let is_valid = lines[0][1] == edges.len() as i64 && is_connected(lines[0][0], edges);
        is_valid.then(|| edges.iter().any(|edge| edge[2] >= 4096))
    };
    let found = shrunk("3 2\n1 2 50\n2 3 7\n", &input, has_heavy_edge);
    assert!(["2 1\n1 2 4096\n", "2 1\n2 1 4096\n"].contains(&&*found), "{found}");
}

#[test]
fn typed_queries_and_their_array_both_shrink() {
    let rng = &mut Rng::with_seed(2);
    let mut input = "90 70\n".to_owned() + &line((0..90).map(|_| rng.i32(-999..999)));
    for _ in 0..70 {
        let (left, right) = (rng.u32(1..=45), rng.u32(46..=90));
        input += &match rng.bool() {
            true => format!("ADD {left} {right} {}\n", rng.u32(100..999)),
            false => format!("SUM {left} {right}\n"),
        };
    }
    let sums_after_adding = |lines: &Lines| {
        let (header, queries) = (numbers(&lines[0]), &lines[2..]);
        let is_fair =
            |query: &Vec<String>| [&[1], &numbers(query)[..2], &header[..1]].concat().is_sorted();
        let is_valid =
            header == [lines[1].len() as i64, queries.len() as i64] && queries.iter().all(is_fair);
        is_valid.then(|| queries.windows(2).any(|pair| pair[0][0] == "ADD" && pair[1][0] == "SUM"))
    };
    let sample = "5 3\n1 2 3 4 5\nSUM 1 5\nADD 2 2 10\nSUM 1 3\n";
    assert_eq!(shrunk(sample, &input, sums_after_adding), "1 2\n0\nADD 1 1 0\nSUM 1 1\n");
}

#[test]
fn a_grid_loses_rows_and_columns() {
    let row = |row| {
        (0..50)
            .map(move |at| if (row, at) == (17, 31) || (row, at) == (18, 32) { '#' } else { '.' })
    };
    let input = "30 50\n".to_owned()
        + &(0..30).map(|at| row(at).collect::<String>() + "\n").collect::<String>();
    let has_two_walls = |lines: &Lines| {
        let (header, rows) = (numbers(&lines[0]), lines[1..].concat());
        let is_valid =
            header[0] == rows.len() as i64 && rows.iter().all(|row| row.len() as i64 == header[1]);
        is_valid.then(|| rows.concat().matches('#').count() == 2)
    };
    assert_eq!(shrunk("2 3\n.#.\n...\n", &input, has_two_walls), "2 2\n#.\n.#\n");
}

#[test]
fn lines_of_text_go_before_their_letters() {
    let input = "70 7\n".to_owned()
        + &line(["alpha", "beta", "gamma", "delta", "omega"].repeat(2).iter()).repeat(7);
    let always = |lines: &Lines| {
        let (header, words) = (numbers(&lines[0]), lines[1..].concat());
        let is_valid =
            header[1] == lines.len() as i64 - 1 && (1..=words.len() as i64).contains(&header[0]);
        is_valid.then_some(true)
    };
    assert_eq!(shrunk(&input, &input, always), "1 1\na\n");
}

#[test]
fn a_permutation_stays_one() {
    let mut values: Vec<_> = (1..=100).collect();
    Rng::with_seed(3).shuffle(&mut values);
    let input = "100\n".to_owned() + &line(values.iter());
    let falls_twice = |lines: &Lines| {
        let values = numbers(&lines[1]);
        let is_valid = numbers(&lines[0]) == [values.len() as i64]
            && (1..=values.len() as i64).all(|it| values.contains(&it));
        is_valid.then(|| values.windows(3).any(|three| three[0] > three[1] && three[1] > three[2]))
    };
    assert_eq!(shrunk("4\n2 1 4 3\n", &input, falls_twice), "3\n3 2 1\n");
}

#[test]
fn a_failure_that_needs_a_long_list_stops_at_the_exact_length() {
    let input = "700\n".to_owned() + &line((0..700).map(|_| 0));
    let is_too_long = |lines: &Lines| {
        (numbers(&lines[0]) == [lines[1].len() as i64]).then(|| lines[1].len() > 512)
    };
    assert!(shrunk("2\n0 0\n", &input, is_too_long).starts_with("513\n"));
}

#[test]
fn cases_that_end_with_a_zero_are_dropped_whole() {
    let case =
        |case: usize| format!("{}\n", case % 3 + 1) + &format!("{case} 7\n").repeat(case % 3 + 1);
    let input = (0..40).map(case).collect::<String>() + "0\n";
    let has_case_29 = |lines: &Lines| {
        let (lines, mut at) = (table(lines), 0);
        while let [count @ (1..)] = lines.get(at)?[..] {
            at += count as usize + 1;
        }
        (lines[at..] == [[0]]).then(|| lines.iter().any(|line| line.len() == 2 && line[0] == 29))
    };
    assert_eq!(shrunk("2\n1 1\n5 2\n1\n4 4\n0\n", &input, has_case_29), "1\n29 0\n0\n");
}

#[test]
fn any_text_can_be_shrunk_without_a_fault() {
    let words = [
        "0",
        "1",
        "2",
        "3",
        "4",
        "-1",
        "007",
        "ab",
        "αβγ",
        "1.5",
        "99999999999999999999",
        "\n",
        "\n",
        "\n",
    ];
    for seed in 0..150 {
        let rng = &mut Rng::with_seed(seed);
        let mut text = || {
            (0..rng.usize(..25))
                .map(|_| format!("{} ", words[rng.usize(..words.len())]))
                .collect::<String>()
        };
        let (sample, input) = (text(), text());
        let result = shrunk(&sample, &input, |lines| Some(lines.concat().concat().len() % 3 == 0));
        assert!(Size::of(&result) <= Size::of(&input), "seed {seed}");
    }
}
