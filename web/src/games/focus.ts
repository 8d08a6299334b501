// Moves the focus among a board's stones, and keeps it there as stones are taken.

import type { RefObject } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";

interface BoardAttributes {
  ref: RefObject<HTMLFieldSetElement | null>;
  onKeyDown: (event: KeyboardEvent) => void;
  onFocusIn: (event: FocusEvent) => void;
}

/** For each pile, its top stone if that can be taken. */
function topStones(board: HTMLElement | null): (HTMLElement | null)[] {
  const piles = [...(board?.querySelectorAll(".pile") ?? [])];
  return piles.map((pile) => pile.querySelector<HTMLElement>("button[tabindex='0']"));
}

export function useStoneFocus(): BoardAttributes {
  const board = useRef<HTMLFieldSetElement>(null);
  const pile = useRef(0);
  const firstFrom = (index: number) => topStones(board.current).slice(index).find(Boolean);
  const lastBefore = (index: number) => topStones(board.current).slice(0, index).findLast(Boolean);
  const nearest = () => firstFrom(pile.current) ?? lastBefore(pile.current);

  const hasFocus = () => board.current?.contains(document.activeElement);
  // Asked before this drawing takes any stone away.
  const hadFocus = hasFocus();
  useLayoutEffect(() => {
    if (hadFocus && !hasFocus()) (nearest() ?? board.current)?.focus({ preventScroll: true });
  });

  const onKeyDown = (event: KeyboardEvent) => {
    const { key, target } = event;
    // Alt and an arrow is the browser's Back or Forward.
    if (!key.startsWith("Arrow") || event.altKey || !(target instanceof HTMLElement)) return;
    event.preventDefault();
    const beside = {
      ArrowUp: target.nextElementSibling,
      ArrowDown: target.previousElementSibling,
      ArrowLeft: lastBefore(pile.current),
      ArrowRight: firstFrom(pile.current + 1),
    }[key];
    const next = target === board.current ? nearest() : beside;
    if (next instanceof HTMLButtonElement) next.focus();
  };
  const onFocusIn = ({ target }: FocusEvent) => {
    const holder = target instanceof Element ? target.closest(".pile") : null;
    if (holder) pile.current = [...(board.current?.children ?? [])].indexOf(holder);
  };
  return { ref: board, onKeyDown, onFocusIn };
}
