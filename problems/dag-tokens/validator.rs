use kit::Validator;

fn main() {
    let mut input = Validator::from_env();
    let vertices = input.int("n");
    input.space();
    let mut successors = vec![Vec::new(); vertices as usize];
    for _ in 0..input.int_line("m") {
        let from = input.int_in(1..=vertices, "u");
        input.space();
        let to = input.int_in(1..=vertices, "v");
        input.newline();
        successors[from as usize - 1].push(to as usize - 1);
    }
    input.require(is_acyclic(&successors), "the edges above form a cycle");

    let mut total_tokens = 0;
    for _ in 0..input.int_line("t") {
        let count = input.int("k");
        total_tokens += count;
        for _ in 0..count {
            input.space();
            input.int_in(1..=vertices, "p");
        }
        input.newline();
    }
    input.bound("sum_k", total_tokens);
    input.finish();
}

fn is_acyclic(successors: &[Vec<usize>]) -> bool {
    let mut entering = vec![0; successors.len()];
    for &to in successors.iter().flatten() {
        entering[to] += 1;
    }
    let mut free: Vec<usize> = (0..entering.len()).filter(|&to| entering[to] == 0).collect();
    while let Some(from) = free.pop() {
        for &to in &successors[from] {
            entering[to] -= 1;
            if entering[to] == 0 {
                free.push(to);
            }
        }
    }
    entering.iter().all(|&count| count == 0)
}
