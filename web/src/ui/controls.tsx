// Buttons, and tick boxes.

import { type ButtonHTMLAttributes, h, type JSX } from "preact";
import { Icon, type IconName } from "./Icon";

interface ButtonProps extends Omit<ButtonHTMLAttributes<HTMLButtonElement>, "children"> {
  label: string;
  /** Classes from styles/controls.css, such as `primary` or `small`. */
  look?: string;
  icon?: IconName;
  /** With an address, it is a link that looks like a button. */
  href?: string;
  download?: string;
}

export function Button({ label, look = "", icon, ...rest }: ButtonProps): JSX.Element {
  const attributes = { type: rest.href ? undefined : "button", class: `button ${look}`, ...rest };
  const text = <span class="label">{label}</span>;
  return h(rest.href ? "a" : "button", attributes, icon && <Icon name={icon} />, text);
}

interface CheckProps {
  label: string;
  checked: boolean;
  onChange: (checked: boolean) => void;
}

export function Check({ label, checked, onChange }: CheckProps): JSX.Element {
  return (
    <label class="check">
      <input type="checkbox" checked={checked} onChange={() => onChange(!checked)} />
      {label}
    </label>
  );
}
