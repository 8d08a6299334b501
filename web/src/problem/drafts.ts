// Drafts live in the record, so that they outlast the browser and the port. Until the server has
// one, the browser keeps it too.

import { asRefusal, call } from "../api";
import { path } from "../router";
import { recall, remember } from "../storage";
import type { Draft, Language } from "../types";

const PAUSE_MS = 500;
const RETRY_MS = 3000;

export type Saving =
  { state: "untouched" | "saving" | "saved" } | { state: "failed"; cause: string };

export class Drafts {
  private readonly problem: string;
  private readonly tell: (saving: Saving) => void;
  private readonly drafts = new Map<string, Draft>();
  private readonly unsaved = new Set<string>();
  private isOpen = true;
  private timer: number | undefined;
  private sending: Promise<void> = Promise.resolve();

  constructor(
    problem: string,
    languages: Language[],
    stored: Draft[],
    tell: (saving: Saving) => void,
  ) {
    this.problem = problem;
    this.tell = tell;
    for (const { id } of languages) {
      const saved = stored.find((draft) => draft.language === id);
      this.forget(id, saved?.source);
      const kept = this.kept(id);
      const latest = kept && kept.time > (saved?.time ?? 0) ? kept : saved;
      if (latest) this.drafts.set(id, latest);
      if (kept && latest === kept) this.unsaved.add(id);
    }
    if (this.unsaved.size > 0) this.sendIn(0);
  }

  /** The language that was written in last. */
  latest(): string | undefined {
    return [...this.drafts.values()].sort((a, b) => b.time - a.time)[0]?.language;
  }

  source(language: Language): string {
    return this.drafts.get(language.id)?.source ?? language.starter;
  }

  change(language: string, source: string): void {
    this.keep({ language, time: Date.now() / 1000, source });
    this.unsaved.add(language);
    this.tell({ state: "saving" });
    this.sendIn(PAUSE_MS);
  }

  /** In turn, so that an older text never lands on a newer one. */
  sendIn(ms: number): void {
    clearTimeout(this.timer);
    this.timer = window.setTimeout(() => {
      this.sending = this.sending.then(() => this.send());
    }, ms);
  }

  private async send(): Promise<void> {
    try {
      for (const language of [...this.unsaved]) {
        const draft = this.drafts.get(language);
        await call("PUT", path`/problems/${this.problem}/drafts/${language}`, {
          source: draft?.source,
        });
        const now = this.drafts.get(language);
        if (now === draft) {
          this.unsaved.delete(language);
          // Not at once: a page opened just now may have been given the server's older text.
          setTimeout(() => this.forget(language, draft?.source), RETRY_MS);
        } else if (now) {
          // It was typed while the older text was on its way, and must still count as the later.
          this.keep({ ...now, time: Date.now() / 1000 + 0.01 });
        }
      }
      if (this.unsaved.size === 0) this.tell({ state: "saved" });
    } catch (thrown) {
      const { status, message } = asRefusal(thrown);
      this.tell({ state: "failed", cause: message });
      if (status === 0 && this.isOpen) this.sendIn(RETRY_MS);
    }
  }

  /** One last try. If it fails, the next visit takes the draft from the browser. */
  close(): void {
    this.isOpen = false;
    this.sendIn(0);
  }

  private key(language: string): string {
    return `draft/${this.problem}/${language}`;
  }

  private keep(draft: Draft): void {
    this.drafts.set(draft.language, draft);
    remember(this.key(draft.language), JSON.stringify(draft));
  }

  private forget(language: string, saved: string | undefined): void {
    if (this.kept(language)?.source === saved) remember(this.key(language), null);
  }

  private kept(language: string): Draft | undefined {
    try {
      const draft = JSON.parse(recall(this.key(language)) ?? "null");
      return typeof draft?.source === "string" ? draft : undefined;
    } catch {
      return undefined;
    }
  }
}
