// Searching the problems and lessons.

import type { JSX } from "preact";
import { range } from "../format";
import { t } from "../messages";
import type { Overview, Step } from "../types";
import { Icon } from "../ui/Icon";
import { Shelf } from "./parts";
import { search } from "./search";
import { difficultyOf, topicName, topicsOf } from "./steps";

const HARDEST = 5;
const MOST_SHOWN = 120;

/** Each is empty if it does not matter. */
export interface Wanted {
  words: string;
  topic: string;
  difficulty: string;
}

export const NO_SEARCH: Wanted = { words: "", topic: "", difficulty: "" };

interface Props {
  overview: Overview;
  wanted: Wanted;
}

function stepsOf({ courses }: Overview): Step[] {
  return courses.flatMap(({ steps }) => steps);
}

export function Finder(props: Props & { onChange: (wanted: Wanted) => void }): JSX.Element {
  const { overview, wanted, onChange } = props;
  const topics = [...new Set(stepsOf(overview).flatMap(topicsOf))]
    .map((topic) => [topic, topicName(topic)] as const)
    .sort(([, a], [, b]) => a.localeCompare(b));
  return (
    <search class="finder">
      <div class="search">
        <Icon name="search" />
        <input
          type="search"
          value={wanted.words}
          aria-label={t("page-search")}
          placeholder={t("page-search")}
          spellcheck={false}
          onInput={({ currentTarget }) => onChange({ ...wanted, words: currentTarget.value })}
        />
      </div>
      <select
        aria-label={t("page-topic")}
        value={wanted.topic}
        onChange={({ currentTarget }) => onChange({ ...wanted, topic: currentTarget.value })}
      >
        <option value="">{t("page-any-topic")}</option>
        {topics.map(([topic, name]) => (
          <option key={topic} value={topic}>
            {name}
          </option>
        ))}
      </select>
      <select
        aria-label={t("page-difficulty")}
        value={wanted.difficulty}
        onChange={({ currentTarget }) => onChange({ ...wanted, difficulty: currentTarget.value })}
      >
        <option value="">{t("page-any-difficulty")}</option>
        {range(HARDEST).map((index) => (
          <option key={index} value={index + 1}>
            {t("page-difficulty-of", { level: index + 1 })}
          </option>
        ))}
      </select>
    </search>
  );
}

export function Found({ overview, wanted }: Props): JSX.Element {
  const fits = (step: Step) =>
    (!wanted.topic || topicsOf(step).includes(wanted.topic)) &&
    (!wanted.difficulty || difficultyOf(step) === Number(wanted.difficulty));
  const steps = search(stepsOf(overview).filter(fits), wanted.words);
  return (
    <section class="course stack">
      <h1 aria-live="polite">{t("page-found", { count: steps.length })}</h1>
      {steps.length === 0 && <p class="faint">{t("page-found-none")}</p>}
      <Shelf steps={steps.slice(0, MOST_SHOWN)} next={overview.next} showsTopics />
      {steps.length > MOST_SHOWN && (
        <p class="faint">{t("page-found-more", { count: MOST_SHOWN })}</p>
      )}
    </section>
  );
}
