// Compiled with each submission: reads the test, calls the function and prints the result.
// Change the function here, in solution.rs (the students' starter) and in solutions/.
mod solution;

fn main() {
    let text = std::io::read_to_string(std::io::stdin()).unwrap();
    let a: Vec<i64> = text.split_whitespace().skip(1).map(|word| word.parse().unwrap()).collect();
    println!("{}", solution::largest(&a));
}
