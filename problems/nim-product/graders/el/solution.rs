// Ο grader έχει τη `main`, και αναλαμβάνει την είσοδο και την έξοδο.
pub fn nim_product(a: u64, b: u64) -> u64 {
    todo!("το γινόμενο nim των {a} και {b}")
}
