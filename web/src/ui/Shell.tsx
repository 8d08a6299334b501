// What every page has: the navigation, and the choices of language and theme.

import type { ComponentChildren, JSX } from "preact";
import { useEffect, useErrorBoundary, useLayoutEffect, useRef } from "preact/hooks";
import { ContestBar } from "../contests/ContestBar";
import { sectionTitle } from "../contests/words";
import { visible } from "../format";
import { IS_CLASS, isCoach, member } from "../member";
import { type Locale, loadMessages, locale, t } from "../messages";
import { visitId } from "../router";
import { recall, remember } from "../storage";
import { Button } from "./controls";
import { Icon } from "./Icon";
import { keepScroll, lastScroll } from "./scroll";
import { Empty } from "./states";

const SYSTEM_DARK = matchMedia("(prefers-color-scheme: dark)");
const LOCALES: [Locale, string, string][] = [
  ["en", "EN", "English"],
  ["el", "ΕΛ", "Ελληνικά"],
];

function systemTheme(): string {
  return SYSTEM_DARK.matches ? "dark" : "light";
}

export function applyTheme(theme: string = recall("theme") ?? systemTheme()): void {
  document.documentElement.dataset.theme = theme;
}

interface Props {
  path: string[];
  redraw: () => void;
  children: ComponentChildren;
}

export function Shell({ path, redraw, children }: Props): JSX.Element {
  const main = useRef<HTMLElement>(null);
  const address = path.join("/");
  const shown = useRef(address);
  useLayoutEffect(() => {
    const isNewPage = shown.current !== address;
    shown.current = address;
    // A screen reader should start at the new page, as it would after a load.
    if (isNewPage) main.current?.focus({ preventScroll: true });
    const start = lastScroll("page") ?? (isNewPage ? 0 : scrollY);
    return keepScroll(document.documentElement, "page", start);
  }, [address, visitId()]);
  useEffect(() => {
    SYSTEM_DARK.onchange = () => {
      applyTheme();
      redraw();
    };
  }, [redraw]);

  const isDark = document.documentElement.dataset.theme === "dark";
  const switchTheme = () => {
    const theme = isDark ? "light" : "dark";
    remember("theme", theme === systemTheme() ? null : theme);
    applyTheme(theme);
    redraw();
  };
  const speak = (wanted: Locale) => {
    remember("locale", wanted);
    loadMessages(wanted).then(redraw, () => {});
  };
  const section = ["courses", "lessons", "problems"].includes(path[0] ?? "") ? "" : (path[0] ?? "");
  const account = member();
  const isAdmitted = !IS_CLASS || account !== undefined;
  const sections = [
    ["", t("page-course")],
    ["contests", sectionTitle()],
    ...(isCoach() ? [["class", t("coach-class")]] : []),
    ["play", t("page-play")],
    ["grundy", t("page-grundy")],
    ["history", t("page-history")],
  ].filter(() => isAdmitted);
  const themeLabel = isDark ? t("page-theme-light") : t("page-theme-dark");
  return (
    <>
      <Button label={t("page-skip")} look="skip" onClick={() => main.current?.focus()} />
      <header class="top">
        <a class="brand" href="/">
          <img src="/assets/icon.svg" alt="" width="28" height="28" />
          Agon
        </a>
        <nav aria-label={t("page-sections")}>
          {sections.map(([name, label]) => (
            <a key={name} href={`/${name}`} aria-current={name === section ? "page" : undefined}>
              {label}
            </a>
          ))}
        </nav>
        {account && (
          <a
            class="button quiet account"
            href="/account"
            aria-label={`${t("account-title")}: ${account.name}`}
          >
            <Icon name="person" />
            <span>{visible(account.name)}</span>
          </a>
        )}
        <fieldset class="segments" aria-label={t("page-locale")}>
          {LOCALES.map(([code, short, name]) => (
            <button
              key={code}
              type="button"
              lang={code}
              aria-label={`${short}: ${name}`}
              aria-pressed={code === locale()}
              onClick={() => speak(code)}
            >
              {short}
            </button>
          ))}
        </fieldset>
        <button
          type="button"
          class="button quiet"
          aria-label={themeLabel}
          title={themeLabel}
          onClick={switchTheme}
        >
          <Icon name={isDark ? "sun" : "moon"} />
        </button>
      </header>
      {isAdmitted && <ContestBar />}
      <main ref={main} tabIndex={-1}>
        <Contained key={address}>{children}</Contained>
      </main>
    </>
  );
}

/** A fault in one page leaves the navigation working. */
function Contained({ children }: { children: ComponentChildren }): ComponentChildren {
  const [fault] = useErrorBoundary((error) => console.error(error));
  return fault ? <Empty icon="alert" title={t("page-failed")} text={String(fault)} /> : children;
}
