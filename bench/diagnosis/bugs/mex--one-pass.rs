// bug: It finds the mex in one pass without sorting, so it depends on the order of the list.

fn main() {
    let text = std::io::read_to_string(std::io::stdin()).unwrap();
    let mut words = text.split_whitespace();
    let mut next = || words.next().unwrap().parse::<u64>().unwrap();
    for _ in 0..next() {
        let mut mex = 0;
        for _ in 0..next() {
            if next() == mex {
                mex += 1;
            }
        }
        println!("{mex}");
    }
}
