//! Wrong: keeps every letter of the first text that it can still match.

fn main() {
    let text = std::io::read_to_string(std::io::stdin()).unwrap();
    let words: Vec<&[u8]> = text.split_ascii_whitespace().map(str::as_bytes).collect();
    let (a, b) = (words[2], words[3]);
    let mut common = Vec::new();
    let mut rest = b;
    for &letter in a {
        if let Some(j) = rest.iter().position(|&other| other == letter) {
            common.push(letter);
            rest = &rest[j + 1..];
        }
    }
    println!("{}\n{}", common.len(), String::from_utf8_lossy(&common));
}
