import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { visitId } from "../router";
import { keepScroll, lastScroll } from "./scroll";

interface Props<Name> {
  label: string;
  tabs: [Name, string][];
  current: Name;
  choose: (name: Name) => void;
  children: ComponentChildren;
}

export function Tabs<Name extends string>(props: Props<Name>): JSX.Element {
  const { label, tabs, current, choose, children } = props;
  const panel = useRef<HTMLDivElement>(null);
  const picked = useRef<Name>(null);
  const seen = useRef(new Set<Name>());
  const pick = (name: Name) => {
    picked.current = name;
    choose(name);
  };
  useLayoutEffect(() => {
    // When the page itself goes back to a tab, that tab has something new, which is at its top.
    const resumes = picked.current === current || !seen.current.has(current);
    picked.current = null;
    seen.current.add(current);
    const name = `tab/${current}`;
    const start = resumes ? (lastScroll(name) ?? 0) : 0;
    return panel.current ? keepScroll(panel.current, name, start) : undefined;
  }, [current, visitId()]);
  const onKeyDown = ({ key }: KeyboardEvent) => {
    const at = tabs.findIndex(([name]) => name === current);
    const to = { ArrowLeft: at - 1, ArrowRight: (at + 1) % tabs.length, Home: 0, End: -1 }[key];
    const name = to === undefined ? undefined : tabs.at(to)?.[0];
    if (name) {
      pick(name);
      document.getElementById(`tab-${name}`)?.focus();
    }
  };
  return (
    <>
      <div class="tabs" role="tablist" aria-label={label} onKeyDown={onKeyDown}>
        {tabs.map(([name, title]) => (
          <button
            key={name}
            id={`tab-${name}`}
            type="button"
            role="tab"
            aria-selected={name === current}
            aria-controls="tab-panel"
            tabIndex={name === current ? 0 : -1}
            onClick={() => pick(name)}
          >
            {title}
          </button>
        ))}
      </div>
      <div
        key={current}
        ref={panel}
        id="tab-panel"
        class="tab-panel"
        role="tabpanel"
        aria-labelledby={`tab-${current}`}
        // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it.
        tabIndex={0}
      >
        {children}
      </div>
    </>
  );
}
