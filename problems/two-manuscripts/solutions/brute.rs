//! Tries every subsequence of the first text that the second holds too.

fn longest(a: &[u8], b: &[u8], chosen: &mut Vec<u8>, best: &mut Vec<u8>) {
    if chosen.len() > best.len() {
        best.clone_from(chosen);
    }
    for (i, letter) in a.iter().enumerate() {
        if let Some(j) = b.iter().position(|other| other == letter) {
            chosen.push(*letter);
            longest(&a[i + 1..], &b[j + 1..], chosen, best);
            chosen.pop();
        }
    }
}

fn main() {
    let text = std::io::read_to_string(std::io::stdin()).unwrap();
    let words: Vec<&[u8]> = text.split_ascii_whitespace().map(str::as_bytes).collect();
    let (a, b) = (words[2], words[3]);
    let mut common = Vec::new();
    longest(a, b, &mut Vec::new(), &mut common);
    println!("{}\n{}", common.len(), String::from_utf8_lossy(&common));
}
