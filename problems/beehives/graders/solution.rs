// The grader has `main`, and does all the reading and printing. The hives are 0 to n - 1.
pub struct Hives {}

impl Hives {
    pub fn init(n: usize) -> Self {
        todo!("{n} empty hives")
    }

    pub fn weigh(&mut self, hive: usize, w: i64) {
        todo!("hive {hive} now holds {w}")
    }

    pub fn total(&mut self, first: usize, last: usize) -> i64 {
        todo!("the honey in hives {first} to {last}")
    }
}
