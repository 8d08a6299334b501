// Passwords, to print and cut apart.

import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { visible } from "../format";
import { t } from "../messages";
import type { Slip } from "../types";
import { Button } from "../ui/controls";

/** The coach's own browser may use a name that means nothing on another computer. */
const IS_LOOPBACK = ["localhost", "127.0.0.1", "[::1]", "0.0.0.0"].includes(location.hostname);

export function Slips({ slips, onClose }: { slips: Slip[]; onClose: () => void }): JSX.Element {
  const section = useRef<HTMLElement>(null);
  useEffect(() => {
    section.current?.scrollIntoView({ block: "nearest" });
  }, [slips]);
  return (
    <section ref={section} class="stack tight" aria-label={t("coach-slips")}>
      <div class="notice warn row">
        <span class="grows">{t("coach-slips-about")}</span>
        <Button label={t("coach-print")} look="small" onClick={() => print()} />
        <Button label={t("coach-slips-done")} look="small" onClick={onClose} />
      </div>
      <ul class="slips">
        {slips.map(({ name, username, password }) => (
          <li key={username}>
            <strong>{visible(name)}</strong>
            {!IS_LOOPBACK && <p>{location.origin}</p>}
            <dl>
              <dt>{t("class-username")}</dt>
              <dd>{username}</dd>
              <dt>{t("class-password")}</dt>
              <dd>{password}</dd>
            </dl>
          </li>
        ))}
      </ul>
    </section>
  );
}
