// The right solution, which writes the answers. It uses the files that problem.toml names.
fn main() {
    let text = std::fs::read_to_string("task.in").unwrap();
    let values = text.split_whitespace().skip(1).map(|word| word.parse::<i64>().unwrap());
    std::fs::write("task.out", format!("{}\n", values.max().unwrap())).unwrap();
}
