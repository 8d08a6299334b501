use std::io::{self, BufRead, BufWriter, Write};
use std::str::FromStr;

/// Διαβάζει μία γραμμή τη φορά, οπότε κάνει και για διαδραστικά προβλήματα.
struct Input(Vec<String>);

impl Input {
    /// Το επόμενο στοιχείο ως `T`, ή `None` αν δεν υπάρχει τέτοιο στοιχείο.
    fn read<T: FromStr>(&mut self) -> Option<T> {
        while self.0.is_empty() {
            let line = io::stdin().lock().lines().next()?.ok()?;
            self.0 = line.split_ascii_whitespace().rev().map(String::from).collect();
        }
        self.0.pop()?.parse().ok()
    }
}

fn main() -> io::Result<()> {
    let mut input = Input(Vec::new());
    let mut out = BufWriter::new(io::stdout().lock());

    let _n: i64 = input.read().unwrap_or(0);
    // Γράψε εδώ τη λύση σου. Τύπωσε με: writeln!(out, "{_n}")?;

    out.flush()
}
