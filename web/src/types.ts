// The API's documents, as far as the page reads them. docs/web.md describes them.

export type Verdict =
  "AC" | "WA" | "TLE" | "MLE" | "OLE" | "RE" | "CE" | "PARTIAL" | "JE" | "SKIPPED";

export type Tree = (string | TreeElement)[];

export interface TreeElement {
  tag: string;
  value?: string;
  children?: Tree;
  positions?: number[][];
}

export interface Step {
  id: string;
  title: string;
  done: boolean;
  needs: string[];
  best_score?: number | null;
  /** A lesson has none. */
  max_score?: number;
}

export interface Overview {
  courses: { title: string; steps: Step[] }[];
  next: string | null;
  faults: string[];
}

export interface Language {
  id: string;
  name: string;
  extensions: string[];
  limits: Limits;
  starter: string;
}

export interface Subtask {
  name: string;
  max_score: number;
  about_tree: Tree;
  conditions: string[];
  needs: string[];
  tests: number[];
}

export interface Problem {
  id: string;
  title: string;
  time_limit_ms: number;
  memory_limit_kib: number;
  max_score: number;
  tree: Tree | null;
  subtasks: Subtask[];
  samples: { name: string; input: string; output: string | null }[];
  interactive: boolean;
  multi_pass: boolean;
  graders: boolean;
  output_only: boolean;
  file_rule: string | null;
  exam: boolean;
  help: boolean;
  attachments: string[];
  languages: Language[];
  best_score: number | null;
  solved: boolean;
}

export interface Limits {
  time_ms: number;
  memory_kib: number;
}

export interface Test {
  name: string;
  /** Absent from reports that an older Agon stored. */
  sample?: boolean;
  verdict: Verdict;
  cpu_ms: number;
  memory_kib: number;
  message: string;
}

export interface Excerpt {
  lines: { number: number; text: string; mark?: [number, number] }[];
  continues: boolean;
}

export interface Failure {
  test: string;
  input: Excerpt;
  expected: Excerpt | null;
  output: Excerpt | null;
  checked: boolean;
  stderr: string;
  transcript: string[];
}

export interface Counterexample {
  input: string;
  expected: string;
  output: string;
  verdict: Verdict;
  message: string;
}

export interface Report {
  problem: string;
  sandbox: string;
  verdict: Verdict;
  score: number;
  max_score: number;
  compile_log: string;
  limits: Limits;
  subtasks: {
    name: string;
    score: number;
    max_score: number;
    verdict: Verdict;
    blocked_by?: string;
    tests: number[];
  }[];
  tests: Test[];
  failure?: Failure;
  diagnosis?: { kind: string; message: string; line?: number }[];
  counterexample?: Counterexample;
}

export interface Practice {
  verdict: Verdict | null;
  message: string;
  cpu_ms: number;
  memory_kib: number;
  limits: Limits;
  compile_log: string;
  stdout: string;
  stderr: string;
}

export interface Order {
  kind: "submit" | "test" | "run";
  problem: string;
  language?: string;
  file?: string;
  source?: string;
  input?: string;
  outputs?: { name: string; base64: string }[];
}

export interface Job {
  id: string;
  kind: Order["kind"];
  revision: number;
  stage:
    | "queued"
    | "compiling"
    | "generating"
    | "running"
    | "diagnosing"
    | "done"
    | "cancelled"
    | "failed";
  ahead: number;
  done: number;
  total: number;
  tests: Test[];
  report: Report | Practice | null;
  submission: number | null;
  error: string | null;
}

export interface Entry {
  id: number;
  time: string;
  problem: string;
  language: string;
  file: string;
  verdict: Verdict;
  score: number;
  max_score: number;
  counts: boolean;
}

export interface Submission extends Entry {
  source: string | null;
  report: Report;
}
