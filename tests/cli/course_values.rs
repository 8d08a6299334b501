//! The values that the course teaches, asked of the bundled problems' references.

use crate::common::{Desk, Ran, lacks, repository};

/// The reference's output lines for these cases.
fn answers(problem: &str, cases: impl IntoIterator<Item = String>) -> Vec<String> {
    let cases: Vec<_> = cases.into_iter().collect();
    let input = format!("{}\n{}\n", cases.len(), cases.join("\n"));
    let reference = repository(&format!("problems/{problem}/solutions/reference.rs"));
    let desk = Desk::new().sharing_cache();
    let ran = Ran::of(&mut desk.command(&["run", &reference]), &input).exits(0);
    ran.stdout.lines().map(str::to_owned).collect()
}

fn numbers(problem: &str, cases: impl IntoIterator<Item = String>) -> Vec<u64> {
    answers(problem, cases).iter().map(|line| line.parse().unwrap()).collect()
}

/// Each case as a line with its length, then a line with its items.
fn lists(cases: &[&str]) -> Vec<String> {
    cases.iter().map(|items| format!("{}\n{items}", items.split_whitespace().count())).collect()
}

/// The Grundy numbers of one row or pile, from size 0 up to `last`.
fn table(problem: &str, last: usize) -> Vec<u64> {
    numbers(problem, (0..=last).map(|size| format!("1 {size}")))
}

#[test]
fn mex() {
    let sets = ["1 2 3", "0 2 3", "0 1 3 4", "0 1 2 3", "", "2 5 7", "0 1 3"];
    assert_eq!(numbers("mex", lists(&sets)), [0, 1, 2, 4, 0, 0, 2]);
}

#[test]
fn bachet_is_n_modulo_k_plus_one() {
    let cases = || [3, 1, 2, 7].into_iter().flat_map(|k| (0..=8).map(move |n| (n, k)));
    let found = numbers("bachet", cases().map(|(n, k)| format!("{n} {k}")));
    assert_eq!(found[..9], [0, 1, 2, 3, 0, 1, 2, 3, 0]);
    assert_eq!(found, cases().map(|(n, k)| n % (k + 1)).collect::<Vec<u64>>());
}

#[test]
fn powers_of_two_is_n_modulo_three() {
    let found = numbers("powers-of-two", (0..200).map(|n| n.to_string()));
    assert_eq!(found, (0..200).map(|n| n % 3).collect::<Vec<_>>());
}

#[test]
fn nim_makes_one_of_the_winning_moves() {
    let found = answers("nim", lists(&["3 5 7", "7 11 13 15", "1 2 3"]));
    assert!(["WIN 1 2", "WIN 2 4", "WIN 3 6"].contains(&&*found[0]), "{found:?}");
    assert!(["WIN 2 5", "WIN 3 3", "WIN 4 1"].contains(&&*found[1]), "{found:?}");
    assert_eq!(found[2], "LOSE");
}

#[test]
fn the_nim_sum_of_7_11_13_15_is_14_not_4() {
    let after_false_moves = ["3 11 13 15", "7 11 9 15", "7 11 13 11"];
    let cases = lists(&[&["3 5 7", "7 11 13 15"], &after_false_moves[..]].concat());
    let found = answers("challenge", cases);
    assert_eq!(found[..4], ["1 3", "1 2", "2 4", "3 6"]);
    assert_eq!(found[4..8], ["14 3", "2 5", "3 3", "4 1"]);
    assert_eq!(found[8..].iter().filter(|line| *line == "10 3").count(), 3, "{found:?}");
}

#[test]
fn in_misere_nim_an_even_number_of_ones_wins() {
    let found = answers("misere", lists(&["1 1", "1 1 1", "1 2"]));
    assert!(["WIN 1 0", "WIN 2 0"].contains(&&*found[0]), "{found:?}");
    assert_eq!(found[1..], ["LOSE", "WIN 2 0"]);
}

#[test]
fn the_staircase_2_3_1_4_5_has_value_7() {
    // Another odd step acts as a Nim pile, and only one of 7 coins cancels the rest.
    let found = answers("staircase", lists(&["2 3 1 4 5", "2 3 1 4 5 7", "2 3 1 4 5 6"]));
    assert!(["WIN 3 1", "WIN 2 1"].contains(&&*found[0]), "{found:?}");
    assert!(found[1] == "LOSE" && found[2].starts_with("WIN"), "{found:?}");
}

#[test]
fn a_bamboo_stalk_is_a_nim_pile() {
    let stalk = |length: usize| {
        let edges: String = (0..length).map(|low| format!("\n{low} {}", low + 1)).collect();
        format!("{} {length}{edges}", length + 1)
    };
    assert_eq!(numbers("hackenbush", (1..=20).map(stalk)), (1..=20).collect::<Vec<_>>());
}

#[test]
fn kayles_has_period_12_from_71() {
    let g = table("kayles", 500);
    assert_eq!(g[..20], [0, 1, 2, 3, 1, 4, 3, 2, 1, 4, 2, 6, 4, 1, 2, 7, 1, 4, 3, 2]);
    assert_eq!((0..488).rfind(|&n| g[n] != g[n + 12]), Some(70));
}

#[test]
fn dawsons_chess_has_period_34_after_51() {
    let g = table("dawson", 500);
    assert_eq!(g[..20], [0, 1, 1, 2, 0, 3, 1, 1, 0, 3, 3, 2, 2, 4, 0, 5, 2, 2, 3, 3]);
    assert_eq!((0..466).rfind(|&n| g[n] != g[n + 34]), Some(51));
}

#[test]
fn the_last_known_zero_of_grundys_game_is_1222() {
    let g = table("grundys-game", 3000);
    assert_eq!(g[..21], [0, 0, 0, 1, 0, 2, 1, 0, 2, 1, 0, 2, 1, 3, 2, 1, 3, 2, 4, 3, 0]);
    assert_eq!(g.iter().rposition(|&value| value == 0), Some(1222));
}

#[test]
fn wythoffs_losing_pairs() {
    let pairs = || (0..=13).flat_map(|a| (a..=13).map(move |b| (a, b)));
    let found = answers("wythoff", pairs().map(|(a, b)| format!("{a} {b}")));
    let losing = pairs().zip(found).filter(|(_, line)| line == "LOSE").map(|(pair, _)| pair);
    assert_eq!(losing.collect::<Vec<_>>(), [(0, 0), (1, 2), (3, 5), (4, 7), (6, 10), (8, 13)]);
}

#[test]
#[ignore = "takes minutes: it generates every test and judges every solution"]
fn every_bundled_problem_is_sound() {
    if lacks(&["python3", "g++"]) {
        return;
    }
    let desk = Desk::new();
    let listed = desk.agon(&["list", "--json"]).exits(0).json();
    desk.agon(&["verify"]).exits(0);
    let verified = desk.agon(&["verify", "--json"]).exits(0).json();
    assert_eq!(verified["problems"].as_array().unwrap().len(), listed.as_array().unwrap().len());
    for problem in verified["problems"].as_array().unwrap() {
        assert_eq!(problem["notes"], serde_json::json!([]), "{}", problem["problem"]);
    }
}
