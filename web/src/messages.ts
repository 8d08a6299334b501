// The command line's catalogues, and the page's own, formatted here.

import { FluentBundle, FluentResource } from "@fluent/bundle";
import { recall } from "./storage";

export type Locale = "en" | "el";

let bundle = new FluentBundle("en");

export function locale(): Locale {
  return document.documentElement.lang === "el" ? "el" : "en";
}

/** The last one chosen here, or else the server's. */
export function preferredLocale(): Locale {
  const chosen = recall("locale");
  return chosen === "en" || chosen === "el" ? chosen : locale();
}

export async function loadMessages(wanted: Locale): Promise<void> {
  const source = await (await fetch(`/messages.ftl?lang=${wanted}`)).text();
  bundle = new FluentBundle(wanted, { useIsolating: false });
  bundle.addResource(new FluentResource(source));
  document.documentElement.lang = wanted;
}

/** Write the id and the variables' names out: tests/catalogues.rs reads them from the source. */
export function t(id: string, variables: Record<string, string | number> = {}): string {
  const pattern = bundle.getMessage(id)?.value;
  if (!pattern) console.error(`there is no message ${id}`);
  return pattern ? bundle.formatPattern(pattern, variables, []) : id;
}

/** Messages that follow "error:" in a terminal begin with a small letter; a file's name stays. */
export function capitalised(text: string): string {
  return /^\S*[./]\S/.test(text) ? text : text.charAt(0).toUpperCase() + text.slice(1);
}
