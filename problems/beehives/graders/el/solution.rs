// Ο grader έχει τη `main`, και αναλαμβάνει την είσοδο και την έξοδο. Οι κυψέλες είναι 0 έως n - 1.
pub struct Hives {}

impl Hives {
    pub fn init(n: usize) -> Self {
        todo!("{n} άδειες κυψέλες")
    }

    pub fn weigh(&mut self, hive: usize, w: i64) {
        todo!("η κυψέλη {hive} έχει τώρα {w}")
    }

    pub fn total(&mut self, first: usize, last: usize) -> i64 {
        todo!("το μέλι στις κυψέλες {first} έως {last}")
    }
}
