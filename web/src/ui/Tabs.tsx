import type { ComponentChildren, JSX } from "preact";

interface Props<Name> {
  label: string;
  tabs: [Name, string][];
  current: Name;
  choose: (name: Name) => void;
  children: ComponentChildren;
}

export function Tabs<Name extends string>(props: Props<Name>): JSX.Element {
  const { label, tabs, current, choose, children } = props;
  const onKeyDown = ({ key }: KeyboardEvent) => {
    const at = tabs.findIndex(([name]) => name === current);
    const to = { ArrowLeft: at - 1, ArrowRight: (at + 1) % tabs.length, Home: 0, End: -1 }[key];
    const name = to === undefined ? undefined : tabs.at(to)?.[0];
    if (name) {
      choose(name);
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
            onClick={() => choose(name)}
          >
            {title}
          </button>
        ))}
      </div>
      <div
        key={current}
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
