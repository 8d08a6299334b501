//! Wrong: finds the longest common run of adjacent letters.

fn main() {
    let text = std::io::read_to_string(std::io::stdin()).unwrap();
    let words: Vec<&[u8]> = text.split_ascii_whitespace().map(str::as_bytes).collect();
    let (a, b) = (words[2], words[3]);
    let mut run = vec![vec![0; b.len() + 1]; a.len() + 1];
    let mut common = Vec::new();
    for i in 1..=a.len() {
        for j in (1..=b.len()).filter(|&j| a[i - 1] == b[j - 1]) {
            run[i][j] = run[i - 1][j - 1] + 1;
            if run[i][j] > common.len() {
                common = a[i - run[i][j]..i].to_vec();
            }
        }
    }
    println!("{}\n{}", common.len(), String::from_utf8_lossy(&common));
}
