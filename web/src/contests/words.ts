// What contests, and their parts, are called.

import { IS_CLASS } from "../member";
import { t } from "../messages";

export function sectionTitle(): string {
  return IS_CLASS ? t("contest-section") : t("contest-section-alone");
}

export function letter(position: number): string {
  return String.fromCharCode(65 + position);
}
