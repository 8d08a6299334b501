// bug: It adds the values of the branches at a vertex instead of XORing them.
struct Bush {
    adj: Vec<Vec<(usize, u64)>>,
    depth: Vec<usize>,
    low: Vec<usize>,
}

impl Bush {
    fn value(&mut self, v: usize, from: u64, depth: usize) -> u64 {
        self.depth[v] = depth;
        self.low[v] = depth;
        let mut total = 0;
        for (u, edge) in std::mem::take(&mut self.adj[v]) {
            if self.depth[u] == 0 {
                let sub = self.value(u, edge, depth + 1);
                self.low[v] = self.low[v].min(self.low[u]);
                total += if self.low[u] > depth { sub + 1 } else { sub ^ 1 };
            } else if edge != from && self.depth[u] <= depth {
                self.low[v] = self.low[v].min(self.depth[u]);
                total += 1;
            }
        }
        total
    }
}

fn main() {
    let text = std::io::read_to_string(std::io::stdin()).unwrap();
    let mut words = text.split_whitespace();
    let mut next = || words.next().unwrap().parse::<u64>().unwrap();
    for _ in 0..next() {
        let (n, m) = (next() as usize, next());
        let mut bush = Bush { adj: vec![vec![]; n], depth: vec![0; n], low: vec![0; n] };
        for edge in 0..m {
            let (u, v) = (next() as usize, next() as usize);
            bush.adj[u].push((v, edge));
            if u != v {
                bush.adj[v].push((u, edge));
            }
        }
        println!("{}", bush.value(0, m, 1));
    }
}
