// Groups a course's steps into chapters, and lays those out in rows by what each builds on.

import type { Step } from "../types";
import { isLesson } from "./steps";

/** A lesson with the problems that follow it; or with no steps, a gap for a road to pass through. */
export interface Place {
  key: string;
  steps: Step[];
  row: number;
  /** The places in the row above from which a road leads here. */
  from: Place[];
}

function leadsTo(start: Place, end: Place): boolean {
  const earlier = new Set(end.from);
  for (const place of earlier) for (const parent of place.from) earlier.add(parent);
  return earlier.has(start);
}

function chapters(steps: Step[]): Step[][] {
  const grouped: Step[][] = [];
  for (const step of steps) {
    if (isLesson(step) || grouped.length === 0) grouped.push([]);
    grouped.at(-1)?.push(step);
  }
  return grouped;
}

/** One below another, in the course's order. */
export function column(steps: Step[]): Place[][] {
  const rows: Place[][] = [];
  for (const [row, chapter] of chapters(steps).entries()) {
    rows.push([{ key: String(row), steps: chapter, row, from: rows.at(-1) ?? [] }]);
  }
  return rows;
}

export function layers(steps: Step[]): Place[][] {
  const places: Place[] = [];
  for (const [index, chapter] of chapters(steps).entries()) {
    const needs = chapter[0]?.needs ?? [];
    const needed = places.filter((place) => place.steps.some((step) => needs.includes(step.id)));
    // No road where a longer way leads too.
    const parents = needed.filter((place) => !needed.some((other) => leadsTo(place, other)));
    const row = Math.max(-1, ...parents.map((parent) => parent.row)) + 1;
    const from = parents.map((parent) => {
      let last = parent;
      while (last.row < row - 1) {
        last = { key: `${last.key}>${index}`, steps: [], row: last.row + 1, from: [last] };
        places.push(last);
      }
      return last;
    });
    places.push({ key: String(index), steps: chapter, row, from });
  }
  const rows: Place[][] = [];
  for (let row = 0; places.some((place) => place.row === row); row++) {
    // Each under the middle of its parents, so that few roads cross.
    const above = rows.at(-1) ?? [];
    const middle = ({ from }: Place) =>
      from.reduce((sum, parent) => sum + above.indexOf(parent) / from.length, 0);
    rows.push(places.filter((place) => place.row === row).sort((a, b) => middle(a) - middle(b)));
  }
  return rows;
}
