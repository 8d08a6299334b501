//! A contest as an event feed of the CLICS Contest API, version 2026-01, for a resolver.
//!
//! Each student is a team. With windows, every student's times are moved to the common start.

use std::collections::{BTreeSet, HashSet};

use agon_judge::{Locale, Result, Verdict};
use serde_json::{Value, json};

use super::results::Results;
use super::{by_id, label};
use crate::documents::points::points;
use crate::messages::msg;
use crate::record::contests::{Contest, Rules, Setup};
use crate::service::context::Context;
use crate::service::problems;
use crate::service::refusal::Refusable;
use crate::service::schedule::{self, as_text};

const VERDICTS: [Verdict; 7] =
    [Verdict::Ac, Verdict::Wa, Verdict::Tle, Verdict::Mle, Verdict::Ole, Verdict::Re, Verdict::Ce];

/// One line of JSON for each event.
#[derive(Default)]
struct Feed {
    text: String,
    events: usize,
}

pub fn event_feed(context: &Context, id: &str) -> Refusable<String> {
    let contest = &by_id(context, id)?;
    let results = Results::of_everyone(context, contest)?;
    let mut feed = Feed::default();
    feed.add_contest(contest, context.locale);
    feed.add_languages(context, &results)?;
    feed.add_problems(context, &contest.setup)?;
    for contestant in &results.contestants {
        let student = &contestant.account;
        let id = student.id.to_string();
        feed.add("teams", json!({ "id": id, "label": student.username, "name": student.name }));
    }
    let is_all_judged = feed.add_submissions(&contest.setup, &results);
    feed.add_state(&contest.setup, is_all_judged);
    Ok(feed.text)
}

impl Feed {
    fn add(&mut self, kind: &str, data: Value) {
        self.events += 1;
        let token = self.events.to_string();
        let event = json!({ "type": kind, "id": data["id"], "data": data, "token": token });
        self.text += &format!("{event}\n");
    }

    fn add_contest(&mut self, Contest { id, setup, .. }: &Contest, locale: Locale) {
        let mut contest = json!({
            "id": id,
            "name": setup.title,
            "start_time": as_text(setup.start),
            "duration": length(longest(setup)),
            "scoreboard_freeze_duration": frozen_from(setup).map(|from| length(longest(setup) - from)),
            "scoreboard_type": "score",
        });
        if setup.rules == Rules::Icpc {
            contest["scoreboard_type"] = "pass-fail".into();
            contest["penalty_time"] = "0:20:00".into();
        }
        self.add("contest", contest);
        for verdict in VERDICTS {
            let judgement_type = json!({
                "id": code(verdict),
                "name": msg!("verdict", code = verdict.code()).text(locale),
                "penalty": !matches!(verdict, Verdict::Ac | Verdict::Ce),
                "solved": verdict == Verdict::Ac,
            });
            self.add("judgement-types", judgement_type);
        }
    }

    fn add_languages(&mut self, context: &Context, results: &Results) -> Result<()> {
        let languages = context.app.settings()?.languages;
        let outcomes = results.counted().filter_map(|(attempt, _)| attempt.outcome.as_ref());
        for id in BTreeSet::from_iter(outcomes.map(|outcome| &outcome.language)) {
            let known = languages.named(id).ok();
            let language = json!({
                "id": id,
                "name": known.map_or(id, |language| &language.name),
                "extensions": known.map_or(&[][..], |language| &language.extensions),
                "entry_point_required": false,
            });
            self.add("languages", language);
        }
        Ok(())
    }

    /// Each has its letter as its id, since its own may be in Greek.
    fn add_problems(&mut self, context: &Context, setup: &Setup) -> Refusable<()> {
        for (position, id) in setup.problems.iter().enumerate() {
            let problem = problems::load(context, id)?;
            let tests = problem.subtasks().iter().flat_map(|subtask| subtask.tests());
            let mut data = json!({
                "id": label(position),
                "label": label(position),
                "name": problem.title.get(context.locale),
                "ordinal": position,
                "test_data_count": tests.collect::<HashSet<_>>().len(),
            });
            if setup.rules != Rules::Icpc {
                data["max_score"] = points(problem.max_score()).into();
            }
            self.add("problems", data);
        }
        Ok(())
    }

    /// Those that are judged. Says whether all are.
    fn add_submissions(&mut self, setup: &Setup, results: &Results) -> bool {
        let mut attempts: Vec<_> = results.counted().filter(|(_, one)| !one.is_late).collect();
        attempts.sort_by_key(|(_, scored)| scored.elapsed);
        let mut is_all_judged = true;
        for (attempt, scored) in attempts {
            let Some(outcome) = attempt.outcome.as_ref().filter(|one| one.verdict != Verdict::Je)
            else {
                is_all_judged = false;
                continue;
            };
            let id = outcome.submission.to_string();
            let (time, elapsed) = (as_text(setup.start + scored.elapsed), length(scored.elapsed));
            let submission = json!({
                "id": id, "team_id": attempt.user.to_string(), "problem_id": label(scored.problem),
                "language_id": outcome.language, "entry_point": null, "files": [],
                "time": time, "contest_time": elapsed,
            });
            self.add("submissions", submission);
            let mut judgement = json!({
                "id": id, "submission_id": id, "judgement_type_id": code(outcome.verdict),
                "start_time": time, "start_contest_time": elapsed,
                "end_time": time, "end_contest_time": elapsed,
            });
            if setup.rules != Rules::Icpc {
                judgement["score"] = points(outcome.subtasks.iter().sum()).into();
            }
            self.add("judgements", judgement);
        }
        is_all_judged
    }

    fn add_state(&mut self, setup: &Setup, is_all_judged: bool) {
        let now = schedule::now();
        let if_past = |time: i64| (time <= now).then(|| as_text(time));
        let is_over = now >= setup.end();
        let finalized = (is_over && is_all_judged).then(|| as_text(now));
        let state = json!({
            "started": if_past(setup.start),
            "frozen": frozen_from(setup).and_then(|from| if_past(setup.start + from)),
            "ended": is_over.then(|| as_text(setup.start + longest(setup))),
            "thawed": frozen_from(setup).and(finalized.as_ref()),
            "finalized": finalized,
            "end_of_updates": finalized,
        });
        self.add("state", state);
    }
}

/// With extra time, since a reader of the feed drops what comes after the end.
fn longest(setup: &Setup) -> i64 {
    setup.length() + setup.end() - (setup.start + setup.duration)
}

fn frozen_from(setup: &Setup) -> Option<i64> {
    setup.freeze.map(|freeze| setup.length() - freeze)
}

fn code(verdict: Verdict) -> &'static str {
    match verdict {
        Verdict::Re => "RTE",
        Verdict::Partial => "WA",
        same => same.code(),
    }
}

fn length(seconds: i64) -> String {
    format!("{}:{:02}:{:02}", seconds / 3600, seconds / 60 % 60, seconds % 60)
}
