// Drafts live in the record, so that they outlast the browser and the port. Until the server has
// one, the browser keeps it too. Whatever takes a draft's place, it joins the earlier drafts.

import { useEffect, useState } from "preact/hooks";
import { asRefusal, call } from "../api";
import { path } from "../router";
import type { Draft, Language, Problem, SavedDraft } from "../types";
import { forget, newKey, store, type Unsent, unsentFor } from "./unsent";

const PAUSE_MS = 500;
const RETRY_MS = 3000;
const TOO_LARGE = 413;

export interface Saving {
  /** When it `failed` the browser still has the text; when it is `unsaved` only this page does. */
  state: "untouched" | "saving" | "saved" | "failed" | "unsaved";
  cause?: string;
}

export class Drafts {
  saving: Saving = { state: "untouched" };
  /** Whether the server has been asked for its drafts once, whatever came of it. */
  isReady = false;
  /** Why the server's drafts have not been seen yet. */
  unread: string | undefined;
  /** By language: whether this page saved over a draft from elsewhere, or took one up. */
  readonly news = new Map<string, "stale" | "updated">();

  private readonly problem: string;
  private readonly redraw: () => void;
  /** By language, as the server last had them. */
  private readonly saved = new Map<string, Draft>();
  /** By language, the texts that are to follow those. */
  private readonly unsent = new Map<string, Unsent>();
  /** Of the languages that were typed in on this page. */
  private readonly ownKeys = new Map<string, string>();
  private readonly replaced: Unsent[] = [];
  private isInBrowser = true;
  private isOpen = true;
  private timer: number | undefined;
  /** One request at a time, so that an older text never lands on a newer one. */
  private turn: Promise<void> = Promise.resolve();

  constructor({ id, languages }: Problem, redraw: () => void) {
    this.problem = id;
    this.redraw = redraw;
    // Before the server is asked: a text that is gone from here by then is in its answer.
    for (const text of unsentFor(id)) {
      if (!languages.some((language) => language.id === text.language)) continue;
      const older = text.isReplaced ? text : this.unsent.get(text.language);
      if (older) this.replaced.push(older);
      if (!text.isReplaced) this.unsent.set(text.language, text);
    }
  }

  /** The language that was written in last. */
  latest(): string | undefined {
    const all = [...this.saved.values(), ...this.unsent.values()];
    return all.sort((a, b) => b.time - a.time)[0]?.language;
  }

  source({ id, starter }: Language): string {
    return (this.unsent.get(id) ?? this.saved.get(id))?.source ?? starter;
  }

  change(language: string, source: string): void {
    const before = this.unsent.get(language);
    const key = this.ownKeys.get(language) ?? newKey(this.problem, language);
    const base = before?.base ?? this.saved.get(language)?.time ?? 0;
    this.ownKeys.set(language, key);
    this.hold({ key, language, time: Date.now() / 1000, source, base });
    if (before && before.key !== key && this.isInBrowser) forget(before);
    this.saving = { state: "saving" };
    this.redraw();
    this.sendIn(PAUSE_MS);
  }

  /** Adds the draft to the earlier ones, since `next` is about to take its place. */
  setAside(language: Language, next: string): void {
    const source = this.source(language);
    if (source === next || source === language.starter) return;
    const key = newKey(this.problem, language.id);
    const time = Date.now() / 1000;
    const text = { key, language: language.id, time, source, base: 0, isReplaced: true };
    store(text);
    this.replaced.push(text);
  }

  dismissNews(language: string): void {
    this.news.delete(language);
    this.redraw();
  }

  /** Takes up what was saved elsewhere, in each language that has nothing unsent here. */
  refresh(): void {
    this.turn = this.turn.then(() => this.load()).then(() => this.send());
  }

  /** Sends what is unsent now, and ends when that has worked or failed. */
  flush(): Promise<void> {
    clearTimeout(this.timer);
    this.turn = this.turn.then(() => this.send());
    return this.turn;
  }

  /** One last try. If it fails, the next visit takes the texts from the browser. */
  close(): void {
    this.isOpen = false;
    this.flush();
  }

  private hold(text: Unsent): void {
    this.unsent.set(text.language, text);
    this.isInBrowser = store(text);
  }

  private sendIn(ms: number): void {
    clearTimeout(this.timer);
    this.timer = window.setTimeout(() => this.flush(), ms);
  }

  private async load(): Promise<void> {
    const isFirstSight = !this.isReady || this.unread !== undefined;
    try {
      for (const draft of await call<Draft[]>("GET", path`/problems/${this.problem}/drafts`)) {
        this.takeUp(draft, isFirstSight);
      }
      this.unread = undefined;
    } catch (thrown) {
      if (isFirstSight) {
        this.unread = asRefusal(thrown).message;
        setTimeout(() => this.isOpen && this.unread && this.refresh(), RETRY_MS);
      }
    }
    this.isReady = true;
    this.redraw();
  }

  private takeUp(draft: Draft, isFirstSight: boolean): void {
    const { language, time, source } = draft;
    const text = this.unsent.get(language);
    if (text?.source === source) {
      this.hold({ ...text, base: time });
    } else if (text && !this.ownKeys.has(language) && text.base !== time && text.time < time) {
      // It was left in this browser, and the work went on elsewhere.
      this.unsent.delete(language);
      this.replaced.push(text);
    } else if (!text && !isFirstSight && this.saved.get(language)?.source !== source) {
      this.news.set(language, "updated");
    }
    this.saved.set(language, draft);
  }

  private async send(): Promise<void> {
    if (this.replaced.length + this.unsent.size === 0) return;
    try {
      // These first, or the server would be without them for a moment.
      while (this.replaced[0]) {
        await this.sendReplaced(this.replaced[0]);
        this.replaced.shift();
      }
      for (const text of [...this.unsent.values()]) {
        // What was replaced meanwhile must go first too, and its turn is coming.
        if (this.replaced.length === 0) await this.sendDraft(text);
      }
      if (this.unsent.size === 0) this.saving = { state: "saved" };
    } catch (thrown) {
      const { status, message } = asRefusal(thrown);
      this.saving = { state: this.isInBrowser ? "failed" : "unsaved", cause: message };
      if (status === 0 && this.isOpen) this.sendIn(RETRY_MS);
    }
    this.redraw();
  }

  private async sendReplaced(text: Unsent): Promise<void> {
    const route = path`/problems/${this.problem}/drafts/${text.language}/earlier`;
    await call("POST", route, { source: text.source }).catch((refusal) => {
      // It was never a saved draft, and must not hold up the ones after it.
      if (asRefusal(refusal).status !== TOO_LARGE) throw refusal;
    });
    forget(text);
  }

  private async sendDraft(text: Unsent): Promise<void> {
    const { language, source, base } = text;
    const route = path`/problems/${this.problem}/drafts/${language}`;
    const { time, stale } = await call<SavedDraft>("PUT", route, { source, base });
    this.saved.set(language, { language, time, source });
    if (stale) this.news.set(language, "stale");
    const latest = this.unsent.get(language);
    if (latest && latest !== text) {
      this.hold({ ...latest, base: time });
    } else {
      this.unsent.delete(language);
      forget(text);
    }
  }
}

/** The component is drawn again whenever they change. */
export function useDrafts(problem: Problem): Drafts {
  const [, setChanges] = useState(0);
  const [drafts] = useState(() => new Drafts(problem, () => setChanges((count) => count + 1)));
  useEffect(() => {
    const refresh = () => drafts.refresh();
    refresh();
    addEventListener("focus", refresh);
    return () => {
      removeEventListener("focus", refresh);
      drafts.close();
    };
  }, [drafts]);
  return drafts;
}
