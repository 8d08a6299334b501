// A constant that only the compiler's time limit stops.
// verdict: CE
// says: compiler was stopped
// slow: yes

#![allow(long_running_const_eval)]

const NEVER: u8 = loop {};

fn main() {
    println!("{NEVER}");
}
