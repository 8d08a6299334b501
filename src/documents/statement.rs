//! A problem's statement, and what stands around it wherever it is shown.

use agon_judge::{Locale, Message, Problem, Result, Sample, format_duration};

use super::images::Images;
use super::points::points;
use super::{bounds, picture};
use crate::messages::msg;

/// A line that says where the samples go.
const SAMPLES_MARK: &str = "{{samples}}";

/// Markdown, with the bounds filled in.
#[derive(Default)]
pub struct Statement {
    pub before_samples: String,
    /// Such as their explanation.
    pub after_samples: String,
}

impl Statement {
    pub fn of(problem: &Problem, locale: Locale) -> Result<Option<Self>> {
        let Some(text) = bounds::document(problem, "statement", locale)? else { return Ok(None) };
        let mut lines = text.split_inclusive('\n');
        let before_samples =
            lines.by_ref().take_while(|line| line.trim() != SAMPLES_MARK).collect();
        Ok(Some(Self { before_samples, after_samples: lines.collect() }))
    }

    pub fn whole(&self) -> String {
        match self.after_samples.trim_start_matches('\n') {
            "" => self.before_samples.clone(),
            after => format!("{}\n\n{after}", self.before_samples.trim_end()),
        }
    }

    /// With its pictures drawn as a terminal has them, and its images under their new names.
    pub fn standing_alone(self, problem: &Problem, images: &mut Images) -> Self {
        let mut convert =
            |text: &str| images.take_from(&with_pictures_drawn(text), &problem.folder);
        Self {
            before_samples: convert(&self.before_samples),
            after_samples: convert(&self.after_samples),
        }
    }
}

/// Whether the problem has a statement in this very language.
pub fn is_written_in(problem: &Problem, locale: Locale) -> bool {
    problem.folder.has_file(&format!("statement.{}.md", locale.code()))
}

fn with_pictures_drawn(markdown: &str) -> String {
    let mut pictures = 0;
    let mut draw = |block: &str| {
        let (fence, code) = block.split_once('\n').filter(|_| pictures < picture::MOST_BLOCKS)?;
        pictures += usize::from(picture::is_fence(fence));
        Some(format!("text\n{}", picture::read(fence, code)?.drawn()))
    };
    let blocks = markdown.split("\n```").map(|block| draw(block).unwrap_or(block.to_owned()));
    blocks.collect::<Vec<_>>().join("\n```")
}

/// The time, the memory and the points.
pub fn limits(problem: &Problem) -> Message {
    let time = format_duration(problem.rules.time_limit);
    let points = points(problem.max_score());
    msg!("problem-limits", time, memory = problem.rules.memory_limit, points)
}

/// Where the judge's program answers, an input is its secret and not what a submission reads.
pub fn shows_samples(problem: &Problem) -> bool {
    !problem.is_interactive() && !problem.is_multi_pass()
}

/// A sample's input and output, each with its heading. `escape` makes its name safe to show.
pub fn sample_parts(sample: &Sample, escape: fn(&str) -> String) -> Vec<(Message, &String)> {
    let name = escape(sample.name.strip_prefix("sample/").unwrap_or(&sample.name));
    let mut parts = vec![(msg!("sample-input", name), &sample.input)];
    parts.extend(sample.output.iter().map(|output| (msg!("sample-output", name), output)));
    parts
}
