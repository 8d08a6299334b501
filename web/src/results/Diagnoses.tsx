// Why a program failed, with a way to each line that is named.

import type { JSX } from "preact";
import { visible } from "../format";
import { t } from "../messages";
import type { Diagnosis } from "../types";
import { Button } from "../ui/controls";
import { Icon } from "../ui/Icon";
import { lineOf, type Pointer } from "./marks";

interface Props {
  all: Diagnosis[] | undefined;
  pointer: Pointer;
}

export function Diagnoses({ all = [], pointer }: Props): JSX.Element {
  return (
    <>
      {all.map((diagnosis) => {
        const { kind, message } = diagnosis;
        const line = lineOf(diagnosis, pointer.file);
        return (
          <section key={message} class="diagnosis">
            <Icon name="bulb" />
            <div>
              <h3>{t("why-heading", { kind })}</h3>
              <p>{visible(message)}</p>
              {line && (
                <Button
                  label={t("page-go-to-line", { line })}
                  look="small"
                  onClick={() => pointer.goTo(line)}
                />
              )}
            </div>
          </section>
        );
      })}
    </>
  );
}
