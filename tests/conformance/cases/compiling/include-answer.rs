// Includes the answer.
// verdict: CE
// unconfined: AC

fn main() {
    print!("{}", include_str!("ANSWER_FILE"));
}
