//! Names the line, or else the loop or function, in which most of the samples fell.

use super::code::Code;
use super::outline::Block;
use super::profile::{Line, Sample, commonest, percent};
use crate::model::{Diagnosis, Message, msg};

/// Fewer samples than this could all fall on one line by chance.
pub const FEWEST_SAMPLES: usize = 20;
/// The share, in percent, that a line or a block must have to be the place where the time goes.
const MOST: usize = 70;
/// Where nothing has that, the share that is still worth telling.
const MUCH: usize = 40;
/// In lines. A block this short is quoted whole.
const SHORT: usize = 6;
/// In lines. A function this short is slow only for being called so often.
const HELPER: usize = 12;

/// A place, with what to say of it.
pub struct HotSpot {
    line: Line,
    messages: Vec<Message>,
    /// How many calls of the user's own functions usually lie between it and the samples.
    depth: usize,
    is_function: bool,
}

impl HotSpot {
    pub fn note(&self, code: &Code) -> Diagnosis {
        code.note("slow-line", self.line, &self.messages)
    }
}

pub fn find(code: &Code, samples: &[Sample]) -> Option<HotSpot> {
    if samples.len() < FEWEST_SAMPLES {
        return None;
    }
    let (line, count) = commonest(samples.iter().filter_map(Sample::line))?;
    let with_share = |least: usize| {
        let as_line = || {
            let is_enough = code.has_exact_samples() && count * 100 >= samples.len() * least;
            is_enough.then(|| one_line(code, line, percent(count, samples.len())))?
        };
        as_line().or_else(|| innermost_block(code, samples, least))
    };
    // A function that only passes the work on, or a loop that is several calls away from it, says
    // less than a place that does part of the work.
    let found = [with_share(MOST), with_share(MUCH)].into_iter().flatten();
    let mut spot = found.min_by_key(|spot| spot.depth > usize::from(!spot.is_function))?;
    spot.messages.extend(recursion(code, samples, &spot));
    spot.messages.extend(caller(code, samples, spot.line));
    Some(spot)
}

fn one_line(code: &Code, line: Line, share: usize) -> Option<HotSpot> {
    let (file, quoted) = (code.name(line), code.quote(line)?);
    let message = msg!("slow-line", file, line = line.number, share, code = quoted);
    Some(HotSpot { line, messages: vec![message], depth: 0, is_function: false })
}

/// For each sample that passes through a block, how many frames lie further in, and the line.
fn visits(samples: &[Sample], file: usize, block: &Block) -> Vec<(usize, Line)> {
    let visit = |sample: &Sample| {
        let mut frames = sample.own.iter().map(|(line, _)| *line).enumerate();
        frames.find(|(_, line)| line.file == file && block.lines.contains(&line.number))
    };
    samples.iter().filter_map(visit).collect()
}

fn innermost_block(code: &Code, samples: &[Sample], least: usize) -> Option<HotSpot> {
    let outlines = code.outlines.iter().enumerate();
    let blocks = outlines.flat_map(|(file, one)| one.blocks.iter().map(move |block| (file, block)));
    let (file, block, visits) = blocks
        .map(|(file, block)| (file, block, visits(samples, file, block)))
        .filter(|(.., visits)| visits.len() * 100 >= samples.len() * least)
        // A loop that calls the hot code is further from it than one that holds it.
        .min_by_key(|(_, block, visits)| (usual_depth(visits), length(block), !block.is_loop))?;
    let shape = match block.is_loop {
        true => "loop",
        false if is_recursive(code, samples, file, block) => "recursion",
        false => "function",
    };
    let (first, last) = (*block.lines.start(), *block.lines.end());
    let share = percent(visits.len(), samples.len());
    let start = Line { file, number: first };
    let file = code.name(start);
    let (line, message) = if length(block) <= SHORT {
        let code = code.quote_all(start.file, &block.lines);
        (start, msg!("slow-short-block", file, line = first, shape, share, code))
    } else if code.has_exact_samples() {
        let (busiest, _) = commonest(visits.iter().map(|(_, line)| *line))?;
        let (line, code) = (busiest.number, code.quote(busiest)?);
        (busiest, msg!("slow-block-busiest", file, line, shape, first, last, share, code))
    } else {
        let code = code.quote(start)?;
        (start, msg!("slow-block", file, line = first, shape, first, last, share, code))
    };
    Some(HotSpot {
        line,
        messages: vec![message],
        depth: usual_depth(&visits),
        is_function: !block.is_loop,
    })
}

fn usual_depth(visits: &[(usize, Line)]) -> usize {
    let mut depths: Vec<_> = visits.iter().map(|(depth, _)| *depth).collect();
    depths.sort_unstable();
    depths[depths.len() / 2]
}

fn length(block: &Block) -> usize {
    block.lines.end() - block.lines.start() + 1
}

/// Whether most of the samples that pass through a function do so twice.
fn is_recursive(code: &Code, samples: &[Sample], file: usize, function: &Block) -> bool {
    let (mut once, mut twice) = (0, 0);
    for sample in samples {
        let mut inside = sample
            .own
            .iter()
            .filter(|(line, _)| line.file == file && code.function_at(*line) == Some(function));
        // A lambda or a comprehension has a frame among the function's lines too, by another name.
        let Some((_, name)) = inside.next_back() else { continue };
        once += 1;
        twice += usize::from(inside.any(|(_, other)| other == name));
    }
    twice * 2 > once
}

/// A quick loop or line can be hot only because the function around it calls itself so often.
fn recursion(code: &Code, samples: &[Sample], spot: &HotSpot) -> Option<Message> {
    let function = code.function_at(spot.line).filter(|_| !spot.is_function)?;
    let (first, last) = (function.lines.start(), function.lines.end());
    is_recursive(code, samples, spot.line.file, function)
        .then(|| msg!("slow-in-recursion", first, last))
}

/// Where the hot line is in a small function or in another file, the line that mostly leads there.
fn caller(code: &Code, samples: &[Sample], hot: Line) -> Option<Message> {
    let function = code.function_at(hot)?;
    if hot.file == 0 && (length(function) > HELPER || is_recursive(code, samples, 0, function)) {
        return None;
    }
    let is_inside = |line: &Line| line.file == hot.file && function.lines.contains(&line.number);
    let caller_in = |sample: &Sample| {
        let lines = sample.own.iter().map(|(line, _)| *line);
        lines.skip_while(|line| !is_inside(line)).find(|line| line.file == 0 && !is_inside(line))
    };
    let (line, count) = commonest(samples.iter().filter_map(caller_in))?;
    let (file, quoted) = (code.name(line), code.quote(line)?);
    (count * 2 > samples.len())
        .then(|| msg!("slow-caller", file, line = line.number, code = quoted))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::model::{Locale, Source};

    const TEXT: &str = "int twice(int x) {\n return 2 * x;\n}\n\
                        int f(int n) {\n if (n < 2) return n;\n return f(n - 1) + f(n - 2);\n}\n\
                        int main() {\n for (;;) {\n  a += twice(a);\n  b++;\n }\n f(50);\n}";

    /// Each stack is its lines, the innermost first, and comes so many times.
    fn said(stacks: &[(&[usize], usize)]) -> String {
        let languages = crate::load::languages::builtin().unwrap();
        let source = Source::new(languages.named("c").unwrap(), "a.c", TEXT.into());
        let code = Code::new(&source, Locale::En);
        let frame = |&number: &usize| (Line { file: 0, number }, String::new());
        let samples = stacks.iter().flat_map(|(lines, count)| {
            vec![Sample { own: lines.iter().map(frame).collect(), ..Sample::default() }; *count]
        });
        let spot = find(&code, &samples.collect::<Vec<_>>());
        spot.map_or(String::new(), |spot| spot.note(&code).message)
    }

    #[test]
    fn time_that_is_spread_is_given_to_the_loop_or_the_recursion() {
        let in_loop = said(&[(&[2, 10], 40), (&[10], 30), (&[11], 30)]);
        assert!(in_loop.starts_with("a.c, line 9: this loop takes nearly all"), "{in_loop}");
        let in_f = said(&[(&[5, 6, 6, 13], 45), (&[6, 6, 13], 45), (&[11], 10)]);
        assert!(in_f.starts_with("a.c, line 4: this recursive function takes about 90%"), "{in_f}");
    }

    #[test]
    fn a_hot_helper_comes_with_its_caller() {
        let said = said(&[(&[2, 10], 80), (&[11], 20)]);
        assert!(said.starts_with("a.c, line 2: ") && said.contains("a.c, line 10"), "{said}");
    }

    #[test]
    fn a_line_with_half_of_the_work_beats_a_function_that_passes_it_on() {
        let said = said(&[(&[2, 13], 55), (&[11], 25), (&[13], 20)]);
        assert!(said.starts_with("a.c, line 2: this line takes about 60%"), "{said}");
    }

    #[test]
    fn few_samples_or_time_outside_the_users_code_name_nothing() {
        assert_eq!(said(&[(&[11], 5)]), "");
        assert_eq!(said(&[(&[], 80), (&[11], 20)]), "");
    }
}
