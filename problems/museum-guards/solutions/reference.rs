//! Goes through the arrivals and departures in order of time.

use std::io;

fn main() {
    let text = io::read_to_string(io::stdin()).unwrap();
    let mut numbers = text.split_ascii_whitespace().map(|word| word.parse::<i64>().unwrap());
    let mut next = || numbers.next().unwrap();
    let (n, t, k) = (next(), next(), next());
    let shifts: Vec<(i64, i64)> = (0..n).map(|_| (next(), next())).collect();
    let mut events = vec![(t, 0)];
    for (start, end) in shifts {
        events.extend([(start, 1), (end, -1)]);
    }
    events.sort_unstable();
    let (mut now, mut guards, mut total, mut stretch, mut longest) = (0, 0, 0, 0, 0);
    for (moment, change) in events {
        if moment > now {
            if guards < k {
                total += moment - now;
                stretch += moment - now;
                longest = longest.max(stretch);
            } else {
                stretch = 0;
            }
        }
        now = moment;
        guards += change;
    }
    println!("{total}\n{longest}");
}
