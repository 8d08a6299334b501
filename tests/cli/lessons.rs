//! Recomputes every table and formula of the game theory lessons, in both languages. A number that
//! no test accounts for is a failure. `lesson_checks/beyond_sums.rs` has four of the lessons, and
//! `tests/lessons` runs their C++.

use crate::common::Desk;
use crate::lesson_checks::search::{
    self, Piles, bits, grundy, mex, nim, subtraction, tabulate, takes, winning, xor,
};
use crate::lesson_checks::{Expected, LANGUAGES, between, facts, read};

const NAMES: [&str; 15] = [
    "positions",
    "mex",
    "grundy-numbers",
    "xor",
    "nim",
    "sums",
    "misere",
    "staircase",
    "method",
    "splitting",
    "beyond",
    "wythoff",
    "moore",
    "turning-coins",
    "hackenbush",
];
const FIRST_GAME: [usize; 3] = [1, 3, 4];

fn verdict(value: usize) -> char {
    if value == 0 { 'L' } else { 'W' }
}

fn reached(n: usize) -> Piles {
    FIRST_GAME.iter().filter_map(|take| n.checked_sub(*take)).collect()
}

fn first_game() -> Expected {
    let [a, b, c] = FIRST_GAME;
    let stated = vec![format!(r"\{{{a}, {b}, {c}\}}")];
    Expected { g: subtraction(&FIRST_GAME), stated, ..Expected::default() }
}

/// The move of `wins` in pile `i`, as the pile before and after.
fn change(piles: &[usize], wins: &[Piles], i: usize) -> Option<(usize, usize)> {
    wins.iter().find(|next| next[i] != piles[i]).map(|next| (piles[i], next[i]))
}

#[test]
fn both_languages_hold_the_same_numbers_formulas_and_commands() {
    for name in NAMES {
        let [english, greek] = LANGUAGES.map(|language| read(name, language));
        assert!(english.starts_with("# ") && greek.starts_with("# "), "{name}");
        assert_eq!(facts(&english), facts(&greek), "{name}");
        for mark in ['$', '`'] {
            let sorted = |text| std::collections::BTreeSet::from_iter(between(text, mark));
            assert_eq!(sorted(&english), sorted(&greek), "{name}");
        }
    }
}

#[test]
fn the_suggested_commands_run_and_their_games_can_be_won() {
    let desk = Desk::new();
    for text in NAMES.map(|name| read(name, "en")) {
        for command in between(&text, '`').filter_map(|code| code.strip_prefix("agon ")) {
            let args: Vec<_> = command.split(' ').chain(["--json"]).collect();
            if args[0] != "stress" && !args.contains(&"--counterexample") {
                let answer = desk.agon(&args).exits(0).json();
                assert!(args[0] == "grundy" || answer["could_win"] == true, "{command}");
            }
        }
    }
}

#[test]
fn positions() {
    let mut lesson = first_game();
    lesson.row(['L', 'P']);
    lesson.row(['W', 'N']);
    for n in 0..=7 {
        let verdicts = Vec::from_iter(reached(n).iter().map(|next| verdict(lesson.g[*next])));
        lesson.row((n, reached(n), verdicts, verdict(lesson.g[n])));
    }
    lesson.check("positions");
}

#[test]
fn the_mex() {
    let mut lesson = Expected::default();
    let sets: [&[usize]; 7] =
        [&[1, 2, 3], &[0, 2, 3], &[0, 1, 3, 4], &[0, 1, 2, 3], &[], &[2, 5, 7], &[0, 1, 3]];
    sets.iter().for_each(|set| lesson.row((set, mex(set.to_vec()))));
    lesson.check("mex");
}

#[test]
fn grundy_numbers() {
    let mut lesson = first_game();
    let g = lesson.g.clone();
    for n in 0..=7 {
        lesson.row((n, reached(n), Vec::from_iter(reached(n).iter().map(|next| g[*next])), g[n]));
    }
    let (bachet, powers) = (subtraction(&[1, 2, 3]), subtraction(&[1, 2, 4, 8, 16, 32, 64]));
    assert!((0..=120).all(|n| bachet[n] == n % 4 && powers[n] == n % 3));
    lesson.stated.extend(["k = 3", r"g(n) = n \bmod 3"].map(String::from));
    lesson.across(8, &[&bachet]);
    lesson.across(8, &[&powers]);
    lesson.across(10, &[&g]);
    lesson.check("grundy-numbers");
}

#[test]
fn the_xor() {
    let (mut lesson, columns) = (Expected::default(), [8, 4, 2, 1]);
    lesson.row(columns);
    [13, 6, 13 ^ 6].into_iter().for_each(|n| lesson.row((n, bits(n, &columns))));
    lesson.check("xor");
}

#[test]
fn the_game_of_nim() {
    let mut lesson = Expected::default();
    for (piles, width) in [(&[3, 5, 7][..], 3), (&[7, 11, 13, 15], 4)] {
        let wins = winning(piles, &nim);
        lesson.pictures.push(piles.to_vec());
        for (i, a) in piles.iter().enumerate() {
            lesson.row((a, format!("{a:0width$b}"), a ^ xor(piles), change(piles, &wins, i)));
        }
    }
    lesson.check("nim");
}

#[test]
fn sums() {
    let allows = |i: usize, take: usize| [true, take <= 3, take.is_power_of_two()][i];
    let (mut lesson, piles) = (Expected::default(), [6, 7, 10]);
    let moves = |piles: &[usize]| takes(piles, allows);
    let (sum, wins) = (grundy(&piles, &moves), winning(&piles, &moves));
    for (i, pile) in piles.into_iter().enumerate() {
        let g = grundy(&[pile], &|alone| takes(alone, |_, take| allows(i, take)));
        lesson.row((pile, g, g ^ sum, change(&piles, &wins, i)));
    }
    lesson.pictures.push(piles.to_vec());
    lesson.check("sums");
}

#[test]
fn misere() {
    // Losing by taking the last stone is the same as not being allowed to take it.
    let moves = |piles: &[usize]| {
        nim(piles).into_iter().filter(|next| next.iter().any(|pile| *pile > 0)).collect()
    };
    let mut lesson = Expected::default();
    for piles in [&[1][..], &[1, 1], &[1, 1, 1], &[1, 2], &[1, 1, 5], &[2, 2], &[2, 3]] {
        let verdicts = [verdict(grundy(piles, &nim)), verdict(grundy(piles, &moves))];
        lesson.row((piles, xor(piles), verdicts, winning(piles, &moves)));
    }
    lesson.pictures = vec![vec![1, 1, 1], vec![1, 2], vec![1, 1, 5], vec![2, 2]];
    lesson.check("misere");
}

#[test]
fn staircase() {
    let lowered =
        |from: &[usize], to: &[usize]| (0..from.len()).find(|i| to[*i] < from[*i]).unwrap();
    let moves = |steps: &[usize]| {
        let land = |mut next: Piles| {
            let i = lowered(steps, &next);
            next[i - 1] += steps[i] - next[i];
            next
        };
        takes(steps, |i, _| i > 0).into_iter().map(land).collect()
    };
    let (mut lesson, steps) = (Expected::default(), [2, 3, 1, 4, 5]);
    lesson.across(4, &[&steps]);
    for next in winning(&steps, &moves) {
        let i = lowered(&steps, &next);
        lesson.row((i, steps[i] - next[i], next));
    }
    lesson.stated.push(format!(
        r"s = {} \oplus {} = {}",
        steps[1],
        steps[3],
        grundy(&steps, &moves)
    ));
    lesson.pictures.push(steps.to_vec());
    lesson.check("staircase");
}

#[test]
fn method() {
    let g = subtraction(&[2, 3]);
    assert_eq!((0..).find(|n| g[*n] != n / 2), Some(5));
    let stated = vec![r"g(n) = \lfloor n/2 \rfloor".to_owned()];
    let mut lesson = Expected { g: g.clone(), stated, ..Expected::default() };
    lesson.across(9, &[&g]);
    lesson.check("method");
}

#[test]
fn splitting() {
    let kayles_moves = |n: usize| -> Vec<Piles> {
        let rests = [1, 2].into_iter().filter_map(|take| n.checked_sub(take));
        rests.flat_map(|rest| (0..=rest / 2).map(move |a| vec![a, rest - a])).collect()
    };
    let kayles = tabulate(400, kayles_moves);
    let dawson = tabulate(400, |n| {
        (0..n).map(|i| vec![i.saturating_sub(1), n.saturating_sub(i + 2)]).collect()
    });
    let unequal = tabulate(13, |n| (1..n.div_ceil(2)).map(|a| vec![a, n - a]).collect());
    let stated = vec![r"q \le n < 2q + p + t".to_owned()];
    let mut lesson = Expected { g: unequal.clone(), stated, ..Expected::default() };
    for n in 1..=5 {
        let moves = kayles_moves(n);
        let shown = Vec::from_iter(moves.iter().map(|parts| &parts[usize::from(parts[0] == 0)..]));
        let worth = Vec::from_iter(moves.iter().map(|parts| kayles[parts[0]] ^ kayles[parts[1]]));
        lesson.row((n, shown, worth, kayles[n]));
    }
    lesson.across(12, &[&kayles, &dawson, &unequal]);
    for (g, t) in [(kayles, 2), (dawson, 3)] {
        let repeats = |p: usize, q: usize| (q..=400 - p).all(|n| g[n] == g[n + p]);
        let p = (1..).find(|p| repeats(*p, 200)).unwrap();
        let q = (0..).find(|q| repeats(p, *q)).unwrap();
        lesson.row((p, q, t, (2 * q + p + t - 1) + p));
    }
    // A row, and what knocking down one pin can split it into.
    lesson.pictures = [vec![5]].into_iter().chain((1..=2).map(|a| vec![a, 4 - a])).collect();
    lesson.check("splitting");
}

#[test]
fn hackenbush() {
    let mut lesson = Expected::default();
    let bushes: [&[usize]; 5] = [
        &[0, 1, 1, 2, 2, 3],
        &[0, 1, 0, 2, 2, 3],
        &[0, 1, 1, 2, 1, 3, 3, 4],
        &[0, 1, 1, 2, 2, 3, 3, 0],
        &[0, 1, 1, 2, 2, 3, 3, 1],
    ];
    lesson.pictures = bushes.map(<[usize]>::to_vec).into();
    // The working, and then the answer.
    bushes.iter().for_each(|ends| lesson.row((ends, [grundy(ends, &search::hackenbush); 2])));
    lesson.row([0, 1, 2, 3, 4]);
    (0..=4).for_each(|a| lesson.row((a, [0, 1, 2, 3, 4].map(|b| search::nim_product(a, b)))));
    lesson.check("hackenbush");
}
