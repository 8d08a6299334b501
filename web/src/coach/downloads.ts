import { locale } from "../messages";

/** The attributes of a link to a CSV file, written as the spreadsheets of the page's language expect. */
export function spreadsheet(route: string, name: string): { href: string; download: string } {
  return {
    href: `/api${route}?lang=${locale()}&decimal_comma=${locale() === "el"}`,
    download: `${name}.csv`,
  };
}
