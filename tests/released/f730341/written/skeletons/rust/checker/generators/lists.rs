// Prints one test. `min` and `max` reach the ends of the bounds; add modes for your own task.
fn main() {
    let mut out = kit::Generator::from_env();
    let values = match out.arg(0).as_str() {
        "min" => vec![out.bounds.min("a"); out.bounds.min("n") as usize],
        "max" => vec![out.bounds.max("a"); out.bounds.max("n") as usize],
        "random" => {
            let n = out.rng.range(out.bounds.range("n"));
            (0..n).map(|_| out.rng.range(out.bounds.range("a"))).collect()
        }
        mode => kit::fail(&format!("unknown mode {mode}")),
    };
    out.line([values.len()]);
    out.line(values);
}
