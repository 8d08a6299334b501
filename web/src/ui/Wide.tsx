import type { ComponentChildren, JSX } from "preact";

/** A table that may be wider than the screen. */
export function Wide(props: { label: string; children: ComponentChildren }): JSX.Element {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it.
    <section class="scrolls wide" aria-label={props.label} tabIndex={0}>
      <table class="list">{props.children}</table>
    </section>
  );
}
