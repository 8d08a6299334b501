// Remembers how far a pane was scrolled in each visit. The browser cannot do this itself: it tries
// before the content has come from the server, and knows nothing of panes within the page.

import { visitId } from "../router";
import { recall, remember } from "../storage";

/** For how long content may go on arriving: about 15 s of the tab being shown. */
const MOST_FRAMES = 900;
const USERS_EVENTS = ["wheel", "touchstart", "pointerdown", "keydown"];

function keyOf(name: string): string {
  return `scroll/${visitId()}/${name}`;
}

/** Where the pane of this name last was in this visit, if it has been shown. */
export function lastScroll(name: string): number | undefined {
  const stored = recall(keyOf(name), "sessionStorage");
  return stored === null ? undefined : Number(stored);
}

/** Scrolls to `start`, and notes each later position until the returned function is called. */
export function keepScroll(pane: HTMLElement, name: string, start: number): () => void {
  const key = keyOf(name);
  const note = (top: number) => remember(key, String(top), "sessionStorage");
  let framesLeft = start > 0 ? MOST_FRAMES : 0;
  let frame = 0;
  let placed = { top: 0, height: 0 };
  const place = () => {
    pane.scrollTop = start;
    placed = { top: pane.scrollTop, height: pane.scrollHeight };
  };
  const placeAsContentArrives = () => {
    if (framesLeft === 0) return;
    framesLeft--;
    if (pane.scrollHeight !== placed.height) place();
    frame = requestAnimationFrame(placeAsContentArrives);
  };
  const stopPlacing = () => {
    framesLeft = 0;
  };
  const onScroll = () => {
    // When only the height has changed, the browser moved it, and not the user.
    if (pane.scrollHeight === placed.height && pane.scrollTop !== placed.top) stopPlacing();
    if (framesLeft === 0 && key === keyOf(name)) note(pane.scrollTop);
  };

  note(start);
  place();
  placeAsContentArrives();
  const listening = new AbortController();
  const options = { signal: listening.signal, passive: true };
  (pane === document.documentElement ? window : pane).addEventListener("scroll", onScroll, options);
  for (const event of USERS_EVENTS) addEventListener(event, stopPlacing, options);
  return () => {
    listening.abort();
    cancelAnimationFrame(frame);
  };
}
