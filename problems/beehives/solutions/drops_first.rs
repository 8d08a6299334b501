//! Wrong: subtracts the first hive too.

pub struct Hives {
    honey: Vec<i64>,
    tree: Vec<i64>,
}

impl Hives {
    pub fn init(n: usize) -> Self {
        Self { honey: vec![0; n], tree: vec![0; n + 1] }
    }

    pub fn weigh(&mut self, hive: usize, w: i64) {
        let change = w - self.honey[hive];
        self.honey[hive] = w;
        let mut i = hive + 1;
        while i < self.tree.len() {
            self.tree[i] += change;
            i += i & i.wrapping_neg();
        }
    }

    pub fn total(&mut self, first: usize, last: usize) -> i64 {
        self.prefix(last + 1) - self.prefix(first + 1)
    }

    fn prefix(&self, mut i: usize) -> i64 {
        let mut sum = 0;
        while i > 0 {
            sum += self.tree[i];
            i &= i - 1;
        }
        sum
    }
}
