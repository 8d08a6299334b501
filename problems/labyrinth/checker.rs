//! Accepts any shortest way from S to E.

use kit::{Checker, Tokens, fail, reject, tr};

fn main() {
    let mut checker = Checker::from_env();
    let rows = checker.input.int();
    checker.input.int();
    let grid: Vec<Vec<u8>> = (0..rows).map(|_| checker.input.word().into_bytes()).collect();
    match (read_way(&mut checker.output, &grid), read_way(&mut checker.answer, &grid)) {
        (found, best) if found == best => checker.finish(),
        (None, Some(best)) => reject(&tr(
            format!("you print -1, but there is a way to the exit, of length {best}"),
            format!("τυπώνεις -1, αλλά υπάρχει διαδρομή ως την έξοδο, με μήκος {best}"),
        )),
        (Some(found), Some(best)) if found > best => reject(&tr(
            format!("your way has length {found}, but the shortest has length {best}"),
            format!("η διαδρομή σου έχει μήκος {found}, αλλά η συντομότερη έχει μήκος {best}"),
        )),
        _ => fail("the output has a better way than the reference"),
    }
}

/// The length of a way that does lead to the exit, or `None` for -1.
fn read_way(tokens: &mut Tokens, grid: &[Vec<u8>]) -> Option<i64> {
    let length = tokens.int_in(-1..=i64::MAX, "k");
    if length == -1 {
        return None;
    }
    let steps = tokens.word();
    if let Err(fault) = walk(&steps, grid) {
        tokens.blame(&fault);
    }
    let letters = steps.len() as i64;
    if letters != length {
        tokens.blame(&tr(
            format!("you print k = {length}, but your way has length {letters}"),
            format!("τυπώνεις k = {length}, αλλά η διαδρομή σου έχει μήκος {letters}"),
        ));
    }
    Some(length)
}

fn walk(steps: &str, grid: &[Vec<u8>]) -> Result<(), String> {
    let start_in = |r: usize| Some((r, grid[r].iter().position(|&cell| cell == b'S')?));
    let (mut r, mut c) = (0..grid.len()).find_map(start_in).expect("the grid has an S");
    for (number, step) in (1..).zip(steps.chars()) {
        (r, c) = match step {
            'U' => (r.wrapping_sub(1), c),
            'D' => (r + 1, c),
            'L' => (r, c.wrapping_sub(1)),
            'R' => (r, c + 1),
            _ => {
                return Err(tr(
                    format!("step {number} is not U, D, L or R"),
                    format!("το βήμα {number} δεν είναι U, D, L ή R"),
                ));
            }
        };
        let fault = match grid.get(r).and_then(|row| row.get(c)) {
            None => tr("leaves the grid", "βγαίνει από το πλέγμα").to_owned(),
            Some(b'#') => {
                format!("{} {}", tr("hits the wall at", "πέφτει σε τοίχο στη"), place(r, c))
            }
            Some(_) => continue,
        };
        return Err(format!("{} {number} ({step}) {fault}", tr("step", "το βήμα")));
    }
    if grid[r][c] == b'E' {
        return Ok(());
    }
    let end = place(r, c);
    Err(tr(
        format!("your way ends at {end}, which is not the exit"),
        format!("η διαδρομή σου τελειώνει στη {end}, όπου δεν είναι η έξοδος"),
    ))
}

fn place(r: usize, c: usize) -> String {
    format!("{} {}, {} {}", tr("row", "γραμμή"), r + 1, tr("column", "στήλη"), c + 1)
}
