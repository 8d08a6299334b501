// Finds problems and lessons by id, title and topic.

import type { Step } from "../types";
import { topicName, topicsOf } from "./steps";

/** Without capitals, accents or the final form of sigma, and with a space for a dash. */
function plain(text: string): string {
  const bare = text.toLowerCase().normalize("NFD").replace(/\p{M}/gu, "");
  return bare.replaceAll("ς", "σ").replace(/[-_]/g, " ").trim();
}

/** The steps that have every word, each once. One whose id is just what was typed comes first. */
export function search(steps: Step[], typed: string): Step[] {
  const wanted = plain(typed);
  const words = wanted.split(/\s+/);
  const distinct = [...new Map(steps.map((step) => [step.id, step])).values()];
  const found = distinct.filter((step) => {
    const topics = topicsOf(step).flatMap((topic) => [topic, topicName(topic)]);
    const text = plain([step.id.replace("lessons/", ""), step.title, ...topics].join(" "));
    return words.every((word) => text.includes(word));
  });
  const rank = (step: Step) => (plain(step.id) === wanted ? 0 : 1);
  return found.sort((a, b) => rank(a) - rank(b));
}
