// Forms, and the requests that they make.

import type { ComponentChildren, InputHTMLAttributes, JSX } from "preact";
import { useState } from "preact/hooks";
import { asRefusal } from "../api";

export interface Action {
  /** Why the last one failed. */
  fault: string;
  isBusy: boolean;
  /** Does nothing while another is under way. */
  run: (work: () => Promise<unknown>) => Promise<void>;
}

/** `after` follows each one that succeeds. */
export function useAction(after?: () => void): Action {
  const [{ fault, isBusy }, setState] = useState({ fault: "", isBusy: false });
  const run = async (work: () => Promise<unknown>) => {
    if (isBusy) return;
    setState({ fault: "", isBusy: true });
    try {
      await work();
      setState({ fault: "", isBusy: false });
      after?.();
    } catch (thrown) {
      setState({ fault: asRefusal(thrown).message, isBusy: false });
    }
  };
  return { fault, isBusy, run };
}

interface FormProps {
  label: string;
  look?: string;
  onSubmit: () => void;
  children: ComponentChildren;
}

export function Form({ label, look = "stack", onSubmit, children }: FormProps): JSX.Element {
  const submit = (event: Event) => {
    event.preventDefault();
    onSubmit();
  };
  return (
    <form class={look} aria-label={label} onSubmit={submit}>
      {children}
    </form>
  );
}

type Attributes = Pick<
  InputHTMLAttributes<HTMLInputElement>,
  "required" | "autocomplete" | "min" | "minLength" | "maxLength" | "placeholder" | "step"
>;

interface FieldProps extends Attributes {
  label: string;
  type?: "text" | "password" | "number" | "datetime-local";
  value: string;
  onChange: (value: string) => void;
}

export function Field({ label, type = "text", onChange, ...rest }: FieldProps): JSX.Element {
  return (
    <label class="field">
      {label}
      <input
        {...rest}
        type={type as "text"}
        autocapitalize="off"
        spellcheck={false}
        onInput={({ currentTarget }) => onChange(currentTarget.value)}
      />
    </label>
  );
}

interface TextProps {
  label: string;
  value: string;
  rows?: number;
  onChange: (value: string) => void;
}

export function TextField({ label, value, rows = 2, onChange }: TextProps): JSX.Element {
  return (
    <label class="field">
      {label}
      <textarea
        required
        rows={rows}
        value={value}
        onInput={({ currentTarget }) => onChange(currentTarget.value)}
      />
    </label>
  );
}

interface ChoiceProps<Value> {
  label: string;
  value: Value;
  /** Each value, with its name. */
  options: [Value, string][];
  onChange: (value: Value) => void;
}

export function Choice<Value extends string>(props: ChoiceProps<Value>): JSX.Element {
  const { label, value, options, onChange } = props;
  return (
    <label class="field">
      {label}
      <select
        aria-label={label}
        value={value}
        onChange={({ currentTarget }) => onChange(currentTarget.value as Value)}
      >
        {options.map(([value, name]) => (
          <option key={value} value={value}>
            {name}
          </option>
        ))}
      </select>
    </label>
  );
}
