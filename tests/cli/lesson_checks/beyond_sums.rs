//! The lessons on games that are not sums of piles.

use super::Expected;
use super::search::{Piles, bits, grundy, mex, nim, searcher, tabulate, takes, winning, xor};

/// A picture of the P-positions of two piles.
fn grid(last: usize, moves: &dyn Fn(&[usize]) -> Vec<Piles>) -> Vec<Vec<usize>> {
    let mut value = searcher(moves);
    (0..=last).map(|a| (0..=last).map(|b| usize::from(value(&[a, b]) == 0)).collect()).collect()
}

/// Each move that takes equally many stones from both piles, and at most `most`.
fn from_both(piles: &[usize], most: usize) -> Vec<Piles> {
    let most = most.min(piles[0]).min(piles[1]);
    (1..=most).map(|take| vec![piles[0] - take, piles[1] - take]).collect()
}

#[test]
fn beyond() {
    let moves = |piles: &[usize]| [takes(piles, |_, take| take == 1), from_both(piles, 1)].concat();
    assert_eq!(grundy(&[1, 0], &moves), 1);
    Expected { pictures: grid(4, &moves), ..Expected::default() }.check("beyond");
}

#[test]
fn wythoff() {
    let moves = |piles: &[usize]| [nim(piles), from_both(piles, usize::MAX)].concat();
    let mut value = searcher(&moves);
    let mut lesson = Expected { pictures: grid(7, &moves), ..Expected::default() };
    let smaller =
        Vec::from_iter((0..=12).map(|d| (0..).find(|a| value(&[*a, a + d]) == 0).unwrap()));
    let larger = Vec::from_iter((0..=12).map(|d| smaller[d] + d));
    assert!((0..=12).all(|d| smaller[d] == mex([&smaller[..d], &larger[..d]].concat())));
    lesson.across(5, &[&smaller, &larger]);
    for [a, b] in [[4, 9], [4, 6]] {
        let partner = (0..).find(|c| value(&[a, *c]) == 0).unwrap();
        let left = winning(&[a, b], &moves).remove(0);
        lesson.row((a, b, partner, b - left[1], left));
    }

    let phi = (1.0 + 5f64.sqrt()) / 2.0;
    let square = phi * phi;
    assert!((square - phi - 1.0).abs() < 1e-12 && (1.0 / phi + 1.0 / square - 1.0).abs() < 1e-12);
    lesson.row(Vec::from_iter(1..=5));
    for (ratio, piles) in [(phi, smaller), (square, larger)] {
        assert!((0..=12).all(|d| piles[d] == (d as f64 * ratio) as usize));
        let below = |n: usize| piles[1..].iter().filter(|pile| **pile < n).count();
        assert!((1..=19).all(|n| below(n) == (n as f64 / ratio) as usize));
        lesson.row(Vec::from_iter((1..=5).map(|d| format!("{:.2}", f64::from(d) * ratio))));
    }
    let stated = [
        r"\varphi = (1 + \sqrt{5})/2",
        r"\varphi^2",
        r"\varphi^2 = \varphi + 1",
        r"\varphi + 1 = \varphi^2",
        r"1/\varphi + 1/\varphi^2 = 1",
        r"d \cdot \varphi^2 = d \cdot \varphi + d",
        r"n/\varphi^2",
        r"\lfloor n/\varphi^2 \rfloor",
    ];
    lesson.stated = stated.map(String::from).into();
    lesson.check("wythoff");
}

#[test]
fn moore() {
    let (m, columns) = (2, [4, 2, 1]);
    let moves = |piles: &[usize]| -> Vec<Piles> {
        nim(piles).into_iter().flat_map(|next| [nim(&next), vec![next]].concat()).collect()
    };
    let (losing, start) = ([3, 5, 6, 7], [4, 5, 6, 6]);
    assert_eq!(grundy(&losing, &moves), 0);
    let (pictures, stated) = (vec![losing.to_vec(), start.to_vec()], vec![format!("m = {m}")]);
    let mut lesson = Expected { pictures, stated, ..Expected::default() };
    lesson.row(columns);
    losing.iter().for_each(|pile| lesson.row((pile, bits(*pile, &columns))));
    lesson.row(columns.map(|column| losing.iter().filter(|pile| *pile & column != 0).count()));

    let (mut piles, mut free) = (start.to_vec(), Vec::new());
    for column in columns {
        let ones = Vec::from_iter((0..4).filter(|i| !free.contains(i) && piles[*i] & column != 0));
        let (c, r) = (free.len(), ones.len() % (m + 1));
        if r > 0 && m + 1 - r <= c {
            free[..m + 1 - r].iter().for_each(|i| piles[*i] += column);
        } else {
            ones[..r].iter().for_each(|i| piles[*i] -= column + piles[*i] % column);
            free.extend(&ones[..r]);
        }
        lesson.row((column, c, ones.len(), r, &piles));
    }
    assert!(winning(&start, &moves).contains(&piles));
    lesson.check("moore");
}

#[test]
fn turning_coins() {
    // Where each move from a lone head leaves heads.
    let leaves = |n: usize, longest: usize| -> Vec<Piles> {
        (0..n.min(longest)).map(|others| (n - others..n).collect()).collect()
    };
    let g = tabulate(5, |n| leaves(n, 3));
    let values = |places: &[usize]| Vec::from_iter(places.iter().map(|place| g[*place]));
    let stated = vec![r"g(n-1) \oplus g(n-2)".to_owned()];
    let mut lesson = Expected { g: g.clone(), stated, ..Expected::default() };
    for (n, value) in g.iter().enumerate().skip(1) {
        let worth = Vec::from_iter(leaves(n, 3).iter().map(|heads| xor(&values(heads))));
        lesson.row((n, leaves(n, 3), worth, value));
    }

    let differing = |a: &[usize], b: &[usize]| -> Piles {
        (1..=5).filter(|place| a.contains(place) != b.contains(place)).collect()
    };
    let moves = |heads: &[usize]| -> Vec<Piles> {
        let runs = heads.iter().flat_map(|n| leaves(*n, 3).into_iter().map(|run| (run, *n)));
        runs.map(|(run, n)| differing(heads, &[run, vec![n]].concat())).collect()
    };
    let heads = [2, 3, 5];
    assert_eq!(grundy(&heads, &moves), xor(&values(&heads)));
    lesson.pictures.push((1..=5).map(|place| usize::from(heads.contains(&place))).collect());
    for left in winning(&heads, &moves) {
        let turned = differing(&heads, &left);
        lesson.row((&turned, values(&turned), left));
    }
    lesson.row(Vec::from_iter(1..=8));
    lesson.row(&tabulate(8, |n| leaves(n, n))[1..]);
    lesson.check("turning-coins");
}
