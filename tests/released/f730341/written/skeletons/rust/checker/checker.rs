// Judges one output. Read all of it before giving points, so that junk earns none.
fn main() {
    let mut check = kit::Checker::from_env();
    let n = check.input.int();
    let values = check.input.ints(n as usize);
    let largest = check.answer.int();
    let value = check.output.int();
    let position = check.output.int();
    check.output.end();
    if value != largest {
        kit::reject(&format!("{value} is not the largest"));
    }
    if !(1..=n).contains(&position) || values[position as usize - 1] != largest {
        kit::partial(0.5, "the value is right, but not its position");
    }
    kit::accept()
}
