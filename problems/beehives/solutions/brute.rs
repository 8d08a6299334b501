//! Adds up the hives for every total.

pub struct Hives {
    honey: Vec<i64>,
}

impl Hives {
    pub fn init(n: usize) -> Self {
        Self { honey: vec![0; n] }
    }

    pub fn weigh(&mut self, hive: usize, w: i64) {
        self.honey[hive] = w;
    }

    pub fn total(&mut self, first: usize, last: usize) -> i64 {
        self.honey[first..=last].iter().sum()
    }
}
