// Generated from the Rust views by `UPDATE_TYPES=1 cargo test --bin agon typescript`.

export type Account = { id: number, username: string, name: string, coach: boolean, };

export type Added = { slips: Array<Slip>,
/**
 * The names that were in the class already.
 */
skipped: Array<string>, };

export type AppliedLimits = {
/**
 * The processor time for one test.
 */
time_ms: number,
/**
 * What the problem's time limit was multiplied by.
 */
time_factor: number,
/**
 * The memory for one test.
 */
memory_kib: number,
/**
 * How much of that memory was added for the language.
 */
memory_extra_kib: number, };

export type Backlog = {
/**
 * Those that have no verdict yet.
 */
submissions: number,
/**
 * Submissions that are still to be judged again.
 */
rejudges: number,
/**
 * For how long the oldest of the `submissions` has been waiting.
 */
longest_wait_ms: number,
/**
 * The median, over the latest submissions, of the time until judging began.
 */
usual_wait_ms: number | null, };

export type Bound = {
/**
 * The variable's name.
 */
name: string,
/**
 * Its least value.
 */
min: number,
/**
 * Its greatest value.
 */
max: number, };

export type ClassEntry = { student: Account | null, id: number,
/**
 * In UTC.
 */
time: string, problem: string, language: string, file: string, verdict: Verdict, score: number, max_score: number, counts: boolean,
/**
 * Whether the problem had no test but its samples.
 */
only_samples?: boolean,
/**
 * Whether the tests have changed since. The record itself does not know.
 */
outdated?: boolean, };

export type ClassStatus = { accounts: Array<Account>,
/**
 * Null while nobody may join.
 */
join_code: string | null,
/**
 * How many submissions have no verdict yet.
 */
waiting: number, failed: Array<FailedSubmission>,
/**
 * Such as a full disk, or a contest's problem whose tests cannot be made.
 */
faults: Array<string>,
/**
 * Null if it is served without `--nats`.
 */
workers: ClassWorkers | null, };

export type ClassWorkers = {
/**
 * By name. One that is switched off stays here.
 */
kept_out: Array<string>,
/**
 * The NATS server's.
 */
address: string,
/**
 * Why that is out of reach.
 */
fault: string | null,
/**
 * Whether no worker can be given a job, so that the server judges by itself.
 */
is_alone: boolean, workers: Array<WorkerStatus>, queue: Backlog, };

export type Comparison = { old: Entry, new: Entry,
/**
 * A unified diff. Empty if the sources are the same.
 */
diff: string, };

export type Contest = {
/**
 * One for each of the `problems`.
 */
tasks: Array<ContestTask>, has_scoreboard: boolean,
/**
 * Whether it has a frozen or hidden scoreboard that has not been revealed.
 */
is_unrevealed: boolean, max_submissions: number | null,
/**
 * In seconds.
 */
min_interval: number | null, notices: Array<Notice>,
/**
 * For whoever may change it.
 */
form: ContestForm | null, id: string, title: string, rules: ContestRules, phase: Phase, start: string,
/**
 * The user's own, with any extra time; in a virtual run, that run's.
 */
end: string,
/**
 * In seconds: how long each student has from when they begin.
 */
window: number | null,
/**
 * None until the user has begun. One that has become a secret again is null.
 */
problems: Array<string | null>,
/**
 * While it runs, how many notices and answers the user can read.
 */
news: number, };

export type ContestForm = { id: string, title: string, rules: ContestRules,
/**
 * RFC 3339. By default, now.
 */
start: string | null, duration: string, problems: Array<string>, window: string | null, freeze: string | null,
/**
 * Usernames. By default, every student.
 */
students: Array<string> | null,
/**
 * By username.
 */
extra_time: { [key in string]: string }, scoreboard: Visibility,
/**
 * For each student and problem.
 */
max_submissions: number | null, min_interval: string | null, };

export type ContestList = {
/**
 * The server's clock, by which every deadline is kept.
 */
now: string,
/**
 * The one that starts last comes first.
 */
contests: Array<ContestSummary>, };

export type ContestRules = "ioi" | "icpc" | "homework";

export type ContestSummary = { id: string, title: string, rules: ContestRules, phase: Phase, start: string,
/**
 * The user's own, with any extra time; in a virtual run, that run's.
 */
end: string,
/**
 * In seconds: how long each student has from when they begin.
 */
window: number | null,
/**
 * None until the user has begun. One that has become a secret again is null.
 */
problems: Array<string | null>,
/**
 * While it runs, how many notices and answers the user can read.
 */
news: number, };

export type ContestTask = { label: string, title: string | null, max_score: number | null,
/**
 * Whatever the scoreboard hides.
 */
own: ScoreCell, };

export type Counterexample = {
/**
 * The input's text.
 */
input: string,
/**
 * A right output. For an interactive task, this and `output` are conversations.
 */
expected: string,
/**
 * What the submission wrote.
 */
output: string,
/**
 * The submission's verdict on it.
 */
verdict: Verdict,
/**
 * The checker's reason, or how the run ended.
 */
message: string,
/**
 * Whether shrinking ended with no item left to drop and no number left to lower.
 */
smallest: boolean,
/**
 * Whether a search with more effort might find a smaller one.
 */
can_shrink: boolean,
/**
 * What matters in an input that is too large to read, in the judge's language.
 */
summary?: string,
/**
 * Drawings of the input, if the problem says how to draw one.
 */
figures?: Array<Figure>, };

export type CourseProgress = { id: string, title: string, about: string | null, steps: Array<Step>,
/**
 * The first of its steps that is ready.
 */
next: string | null, timed_set: TimedSet | null, };

export type Diagnosis = {
/**
 * A fixed word for the reason, for programs to read.
 */
kind: string,
/**
 * The reason, in the judge's language.
 */
message: string,
/**
 * The file that it is about: the source, as the user named it, or one of their headers.
 */
file?: string,
/**
 * The line of that file, from 1.
 */
line?: number,
/**
 * The column in that line, from 1, where it is known.
 */
column?: number, };

export type Draft = { language: string,
/**
 * When it was saved, in seconds since 1970.
 */
time: number, source: string, };

export type EarlierDraft = {
/**
 * When it was saved, in seconds since 1970.
 */
time: number,
/**
 * Whether another text took its place, or it was only typed over.
 */
replaced: boolean, source: string, };

export type EditorialPage = { exists: boolean, open: boolean, tree: Array<TreeNode> | null, problem: string, editorial: string | null, reference: Reference | null,
/**
 * Those that were written for students to read. They are shown in place of the reference.
 */
solutions: Array<Reference>, topics: Array<string>, };

export type Entry = { id: number,
/**
 * In UTC.
 */
time: string, problem: string, language: string, file: string, verdict: Verdict, score: number, max_score: number, counts: boolean,
/**
 * Whether the problem had no test but its samples.
 */
only_samples?: boolean,
/**
 * Whether the tests have changed since. The record itself does not know.
 */
outdated?: boolean, };

export type Excerpt = {
/**
 * The lines, whose text may hold control characters.
 */
lines: Array<ExcerptLine>,
/**
 * Whether the file goes on after them.
 */
continues: boolean,
/**
 * The size of the whole file.
 */
bytes: number, };

export type ExcerptLine = {
/**
 * Its number in the file, from 1.
 */
number: number,
/**
 * Its text, with `…` where it is cut.
 */
text: string,
/**
 * The first differing token, as a range of characters in `text`. Empty where one is missing.
 */
mark?: [number, number], };

export type ExplainedRow = { steps: string, n: number, reaches: Array<number>, grundy: number, };

export type FailedSubmission = { job: string, name: string, problem: string, error: string, };

export type Failure = {
/**
 * The test's name.
 */
test: string,
/**
 * The start of its input.
 */
input: Excerpt,
/**
 * Part of the right answer, where it may be shown.
 */
expected: Excerpt | null,
/**
 * Part of what the submission wrote.
 */
output: Excerpt | null,
/**
 * Whether a checker judged, so that `expected` is only one of the right outputs.
 */
checked: boolean,
/**
 * What the submission wrote to standard error.
 */
stderr: string,
/**
 * The end of an interactive run: the judge's lines start with `<`, the program's with `>`.
 */
transcript: Array<string>, };

export type Figure = { "kind": "array",
/**
 * The number of the first position.
 */
first: number,
/**
 * One for each row. It may be empty.
 */
labels: Array<string>,
/**
 * They may differ in length.
 */
rows: Array<Array<FigureCell>>, } | { "kind": "grid",
/**
 * From the top.
 */
rows: Array<Array<FigureCell>>, } | { "kind": "network" } & FigureGraph | { "kind": "tree" } & FigureGraph | { "kind": "bush" } & FigureGraph;

export type FigureCell = {
/**
 * What it holds.
 */
text: string,
/**
 * Whether it is highlighted.
 */
marked: boolean, };

export type FigureEdge = {
/**
 * A vertex's number.
 */
from: number,
/**
 * A vertex's number.
 */
to: number,
/**
 * Whether it leads only from `from` to `to`.
 */
directed: boolean,
/**
 * Empty if it has none.
 */
weight: string,
/**
 * Whether it is highlighted.
 */
marked: boolean, };

export type FigureGraph = {
/**
 * Their numbers, each once. Every edge's ends are among them.
 */
vertices: Array<number>,
/**
 * There may be loops, and parallel ones.
 */
edges: Array<FigureEdge>, };

export type GameView = { start: string, position: Array<string>, value: string, could_win: boolean, moves: Array<PlayedMove>, winner: Player | null, lost_at: MistakeView | null, };

export type Grid = {
/**
 * In course order.
 */
problems: Array<GridColumn>, rows: Array<GridRow>, };

export type GridCell = { submissions: number, hints_seen: number,
/**
 * Null before the first submission.
 */
best_score: number | null,
/**
 * Never for a problem that has only samples.
 */
solved: boolean,
/**
 * Whether it has no test but its samples, so that no score means much.
 */
only_samples: boolean,
/**
 * Whether it has only samples, and a submission passed them all.
 */
samples_passed: boolean,
/**
 * Whether the score rests on tests that have changed since.
 */
outdated: boolean, };

export type GridColumn = { id: string, title: string, max_score: number, };

export type GridRow = { username: string, name: string,
/**
 * Null where they have sent nothing.
 */
cells: Array<GridCell | null>, };

export type GrundyView = { table: Array<ExplainedRow>, period: Period | null, summary: string, position: Working<string> | null, };

export type HintsPage = { trees: Array<Array<TreeNode>>, problem: string,
/**
 * Those seen so far, as Markdown.
 */
hints: Array<string>, total: number, };

export type Job = { id: string, kind: JobKind, problem: string,
/**
 * The one for which it counts.
 */
contest?: string, ahead: number,
/**
 * Rises with each change.
 */
revision: number, stage: Stage,
/**
 * Tests generated, or tests run.
 */
done: number, total: number,
/**
 * The results so far, until there is a report.
 */
tests: Array<TestResult>,
/**
 * Absent once the record has it whole.
 */
report: JobReport | null,
/**
 * Its number in the history.
 */
submission: number | null,
/**
 * Why it failed; or beside a report, what went wrong after the verdict.
 */
error: string | null, };

export type JobKind = "submit" | "test" | "run";

export type JobReport = Report | Practice;

export type Language = { id: string, name: string, extensions: Array<string>, limits: AppliedLimits, starter: string, };

export type Lesson = { tree: Array<TreeNode>, read: boolean, name: string, title: string,
/**
 * Markdown, with the title as its first heading.
 */
text: string, };

export type MistakeView = { turn: number, position: Array<string>, played: MoveView, better: MoveView, reason: string, };

export type MoveView = { index: number, take: string, text: string, };

export type Notice = { id: number, time: string,
/**
 * Otherwise it is an announcement.
 */
is_question: boolean,
/**
 * The name of who asked, for a coach.
 */
asker: string | null, text: string, answer: string | null, public: boolean, };

export type Openings = {
/**
 * By the id of a problem, or `lessons/NAME`.
 */
steps: { [key in string]: boolean },
/**
 * Whether what is added to the class's folder later is open at once.
 */
opens_new: boolean | null, };

export type Order = { kind: JobKind, problem: string,
/**
 * The one that a submission is for, where its problem is in several.
 */
contest?: string, language?: string,
/**
 * What messages and the history call the source.
 */
file?: string, source?: string, input?: string, outputs?: Array<Upload>, all?: boolean, no_diagnose?: boolean, effort?: number, };

export type Overview = { faults: Array<string>, courses: Array<CourseProgress>,
/**
 * The id of the course that `next` is in.
 */
current: string | null, next: string | null, repeat: Array<Repeat>, };

export type OwnCase = {
/**
 * A number, which it keeps.
 */
name: string, input: string,
/**
 * Without one, the case is only run, and has the verdict `RAN`.
 */
answer: string | null,
/**
 * Whether only the start of a text is here. Saving that would lose the rest.
 */
is_cut: boolean, };

export type OwnFlags = {
/**
 * Each is `NAME` or `NAME=VALUE`.
 */
macros: Array<string>,
/**
 * Such as `c++17`.
 */
standard: string | null, };

export type PastSubmission<R> = {
/**
 * An output-only task has none.
 */
source: string | null, report: R, id: number,
/**
 * In UTC.
 */
time: string, problem: string, language: string, file: string, verdict: Verdict, score: number, max_score: number, counts: boolean,
/**
 * Whether the problem had no test but its samples.
 */
only_samples?: boolean,
/**
 * Whether the tests have changed since. The record itself does not know.
 */
outdated?: boolean, };

export type Period = { start: number, length: number, proof: Proof | null, };

export type Phase = "coming" | "ready" | "running" | "waiting" | "over" | "virtual";

export type PlayedMove = { player: Player, index: number, take: string, text: string, };

export type Player = "you" | "agon";

export type Practice = {
/**
 * Its output. The middle of a long one is left out.
 */
stdout: string,
/**
 * What it wrote to standard error.
 */
stderr: string,
/**
 * In an interactive task, the last lines of the conversation.
 */
transcript: Array<string>,
/**
 * Why the input may be to blame for a failure, or why the run was not ruled on.
 */
input_warning: string | null,
/**
 * The id of the program's language.
 */
language: string,
/**
 * The sandbox in which it ran.
 */
sandbox: string,
/**
 * How it failed, or `None` if it ended well. With nothing to check, it is never accepted.
 */
verdict: Verdict | null,
/**
 * The reason for the verdict.
 */
message: string,
/**
 * Its exit code, if it exited by itself.
 */
exit_code: number | null,
/**
 * The processor time that it used.
 */
cpu_ms: number,
/**
 * The time that passed on the clock.
 */
wall_ms: number,
/**
 * The most memory that it used.
 */
memory_kib: number,
/**
 * The limits that held.
 */
limits: AppliedLimits,
/**
 * The compiler's messages.
 */
compile_log: string,
/**
 * Where it crashed, if that could be found.
 */
diagnosis?: Array<Diagnosis>, };

export type Problem = { tree: Array<TreeNode> | null,
/**
 * How many of the tree's nodes come before the samples.
 */
samples_at: number, interactive: boolean, multi_pass: boolean, graders: boolean, output_only: boolean, file_rule: string | null, exam: boolean, help: boolean, attachments: Array<string>,
/**
 * Those in which it can be solved.
 */
languages: Array<Language>, id: string, title: string, time_limit_ms: number, memory_limit_kib: number, max_score: number, statement: string | null, bounds: Array<Bound>, subtasks: Array<SubtaskDetails>, samples: Array<Sample>,
/**
 * Null before the first submission.
 */
best_score: number | null,
/**
 * Never for a problem that has only samples.
 */
solved: boolean,
/**
 * Whether it has no test but its samples, so that no score means much.
 */
only_samples: boolean,
/**
 * Whether it has only samples, and a submission passed them all.
 */
samples_passed: boolean,
/**
 * Whether the score rests on tests that have changed since.
 */
outdated: boolean, };

export type Proof = "window" | "guy-smith";

export type Reference = { file: string, source: string, };

export type Rejudge = { id: number, problem: string, contest: string | null, done: number, total: number,
/**
 * Those that would get another verdict or other points, or could not be judged.
 */
changes: Array<RejudgeChange>, };

export type RejudgeChange = { submission: number, name: string, old: VerdictAndScore, new: VerdictAndScore | null,
/**
 * Why it has no new one, and so keeps the old.
 */
error: string | null, };

export type Repeat = { problem: string, title: string, } & ({ "reason": "hints", hints: number, } | { "reason": "mistake", times: number, mistake: string, });

export type Report = {
/**
 * The problem's id.
 */
problem: string,
/**
 * The id of the submission's language, or `outputs`.
 */
language: string,
/**
 * The sandbox in which it ran.
 */
sandbox: string,
/**
 * The name of the worker that judged it, unless the machine that it was sent to did.
 */
worker?: string,
/**
 * The verdict of the first failing test, or else of the first subtask that lost points.
 */
verdict: Verdict,
/**
 * The points that it earned.
 */
score: number,
/**
 * The points that it could have earned.
 */
max_score: number,
/**
 * Whether the problem has no test but its samples, so that the score proves little.
 */
only_samples?: boolean,
/**
 * The user's own macros and standard, if it was built with any.
 */
flags?: OwnFlags,
/**
 * The compiler's messages.
 */
compile_log: string,
/**
 * The limits that held.
 */
limits: AppliedLimits,
/**
 * Each subtask's result.
 */
subtasks: Array<SubtaskResult>,
/**
 * Each test's result. With exam feedback, only the samples are here.
 */
tests: Array<TestResult>,
/**
 * The first failing test, where it may be shown.
 */
failure?: Failure,
/**
 * Why the submission failed, once it has been diagnosed.
 */
diagnosis?: Array<Diagnosis>,
/**
 * A small input on which it fails, if diagnosis found one.
 */
counterexample?: Counterexample, };

export type Sample = {
/**
 * The test's name.
 */
name: string,
/**
 * The start of its input.
 */
input: string,
/**
 * The start of its answer, if one is stored.
 */
output: string | null, };

export type SavedDraft = {
/**
 * The `base` of the next save.
 */
time: number,
/**
 * Whether it replaced a draft that its writer had not seen, which is now an earlier one.
 */
stale: boolean, };

export type ScoreCell = { score: number, attempts: number, pending: number,
/**
 * Under ICPC rules, when it was solved.
 */
minute?: number,
/**
 * If any work came late, the score with it.
 */
late_score?: number, };

export type ScoreRow = { rank: number, username: string, name: string, score: number,
/**
 * Under ICPC rules, in minutes.
 */
penalty?: number,
/**
 * In a homework, with the late work too.
 */
late_score?: number, virtual?: boolean, cells: Array<ScoreCell>, };

export type Scoreboard = { rules: ContestRules,
/**
 * One for each cell of a row.
 */
labels: Array<string>,
/**
 * Whether the latest results are shown as pending.
 */
frozen: boolean, rows: Array<ScoreRow>, };

export type SimilarPair = { problem: string, title: string, percent: number, sources: [SimilarSource, SimilarSource], };

export type SimilarSource = { name: string, submission: number, text: string,
/**
 * Those that the other has too, from 0.
 */
lines: Array<number>, };

export type Slip = { name: string, username: string, password: string, };

export type Stage = "queued" | "compiling" | "generating" | "running" | "diagnosing" | "done" | "cancelled" | "failed";

export type Step = { id: string, title: string, done: boolean, needs: Array<string>, } & ({ best_score?: never, max_score?: never } | { max_score: number, hints_seen: number,
/**
 * None where they would be help in an exam or a contest.
 */
topics: Array<string>, difficulty: number | null,
/**
 * Null before the first submission.
 */
best_score: number | null,
/**
 * Never for a problem that has only samples.
 */
solved: boolean,
/**
 * Whether it has no test but its samples, so that no score means much.
 */
only_samples: boolean,
/**
 * Whether it has only samples, and a submission passed them all.
 */
samples_passed: boolean,
/**
 * Whether the score rests on tests that have changed since.
 */
outdated: boolean, });

export type StuckGroup = {
/**
 * That of a diagnosis, or `same-output`, `unexplained` or `awaited`.
 */
kind: string, message: string,
/**
 * The shortest that any of them has.
 */
counterexample: Counterexample | null, students: Array<StuckStudent>, };

export type StuckOn = { problem: string, title: string,
/**
 * How many have solved it.
 */
solved: number,
/**
 * The largest first.
 */
groups: Array<StuckGroup>, };

export type StuckStudent = { username: string, name: string, submission: number, verdict: Verdict, attempts: number, };

export type SubtaskDetails = { about_tree: Array<TreeNode>, conditions: Array<string>,
/**
 * Positions in a report's tests. An exam shows none.
 */
tests: Array<number>, name: string, max_score: number, about: string, bounds: Array<Bound>, needs: Array<string>, };

export type SubtaskResult = {
/**
 * The subtask's name.
 */
name: string,
/**
 * The points earned.
 */
score: number,
/**
 * The points that it is worth.
 */
max_score: number,
/**
 * Its verdict.
 */
verdict: Verdict,
/**
 * The earlier group whose failure cost it its points.
 */
blocked_by?: string,
/**
 * Its own tests, as positions in the report's.
 */
tests: Array<number>, };

export type TestResult = {
/**
 * The test's name.
 */
name: string,
/**
 * Absent from reports that an older Agon stored.
 */
sample?: boolean | null,
/**
 * Whether it is a case that the student added.
 */
own?: boolean,
/**
 * Its verdict.
 */
verdict: Verdict,
/**
 * The part of the test's worth that it earned, from 0 to 1.
 */
share: number,
/**
 * What the checker gave it, for a subtask with a formula.
 */
points?: number | null,
/**
 * The processor time that the submission used.
 */
cpu_ms: number,
/**
 * The time that passed on the clock.
 */
wall_ms: number,
/**
 * The most memory that the submission used.
 */
memory_kib: number,
/**
 * The reason for the verdict.
 */
message: string,
/**
 * What the program wrote, if the test has no answer or the request keeps outputs.
 */
written?: Written, };

export type TimedSet = { minutes: number, problems: Array<string>, };

export type ToolchainStatus = {
/**
 * The version that most machines have, if that is another.
 */
usual_version: string | null,
/**
 * The language's id.
 */
language: string, name: string, version: string | null, };

export type TreeElement = { tag: string,
/**
 * A link's or image's target, a list's first number, a cell's alignment, a code block's
 * language, a picture's kind, or a formula.
 */
value?: string, children?: Array<TreeNode>, positions?: Array<Array<number>>, figure?: Figure, };

export type TreeNode = string | TreeElement;

export type Unjudged = { id: string, time: string, problem: string, contest?: string, stage: Stage, error: string | null, };

export type Upload = { name: string, base64: string, };

export type Verdict = "AC" | "WA" | "TLE" | "MLE" | "OLE" | "RE" | "CE" | "PARTIAL" | "JE" | "SKIPPED" | "RAN";

export type VerdictAndScore = { verdict: Verdict, score: number, };

export type Visibility = "live" | "hidden";

export type WinningMove<N = number> = {
/**
 * From 1.
 */
pile: N, take: N,
/**
 * One pile, perhaps empty, or two with the smaller first.
 */
leaves: Array<N>,
/**
 * How many further splits win, each with one more period of stones in the smaller part.
 */
more: N, };

export type WorkerStatus = { name: string,
/**
 * How many programs it runs at once.
 */
places: number,
/**
 * How many jobs it has.
 */
running: number,
/**
 * Its speed, as a part of the median of the other machines'.
 */
relative_speed: number, is_slow: boolean, is_stopping: boolean,
/**
 * Its version of Agon, if that differs. It then gets no jobs.
 */
other_agon: string | null, toolchains: Array<ToolchainStatus>,
/**
 * Why it failed on its last job, if it did.
 */
fault: string | null, };

export type Working<N = number> = { piles: Array<N>, grundy: Array<N>, nim_sum: N, winning_moves: Array<WinningMove<N>>, };

export type Written = {
/**
 * Its output, or for an interactive task the end of the conversation.
 */
output: string,
/**
 * What it wrote to standard error.
 */
stderr: string, };
