// The box for the student's own input. The browser keeps it, whether the box is open or not.

import type { JSX } from "preact";
import { t } from "../messages";
import { useTypedState } from "../storage";
import type { Problem } from "../types";
import { Button } from "../ui/controls";
import { Alert } from "../ui/states";

interface Kept {
  text: string;
  isOpen: boolean;
  /** What the student had typed before another input was put in the box. */
  displaced?: string;
  /** Whether `text` was typed, and so exists nowhere else. */
  isTyped?: boolean;
}

export interface OwnInput extends Kept {
  isKept: boolean;
  change: (changes: Partial<Kept>) => void;
  /** Opens the box with this text in it. */
  use: (text: string) => void;
}

export function useOwnInput({ id, samples }: Problem): OwnInput {
  const first = { text: samples[0]?.input ?? "", isOpen: false };
  const [kept, setKept, isKept] = useTypedState<Kept>(`input/${id}`, first);
  const change = (changes: Partial<Kept>) => setKept({ ...kept, ...changes });
  const use = (text: string) => {
    const displaced = kept.isTyped && kept.text !== text ? kept.text : kept.displaced;
    change({ text, isOpen: true, displaced, isTyped: kept.isTyped && kept.text === text });
  };
  return { ...kept, isKept, change, use };
}

interface Props {
  problem: Problem;
  input: OwnInput;
  keepAsCase: () => void;
}

export function OwnInputBox({ problem, input, keepAsCase }: Props): JSX.Element {
  const { text, displaced, isTyped, isKept, change } = input;
  const bringBack = () =>
    change({ text: displaced, isTyped: true, displaced: isTyped ? text : undefined });
  return (
    <div class="own-input">
      <div class="row">
        <label for="own-input">{t("page-own-input")}</label>
        {displaced && <Button label={t("page-input-back")} look="small" onClick={bringBack} />}
        <Button label={t("page-case-keep")} look="small" onClick={keepAsCase} />
      </div>
      <textarea
        id="own-input"
        rows={4}
        wrap="off"
        spellcheck={false}
        value={text}
        onInput={({ currentTarget }) => change({ text: currentTarget.value, isTyped: true })}
      />
      {(problem.interactive || problem.multi_pass) && <small>{t("page-input-is-test")}</small>}
      {!isKept && <Alert text={t("page-input-not-kept")} />}
    </div>
  );
}
