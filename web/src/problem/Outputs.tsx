// In place of the editor, for a task whose submissions are outputs.

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { t } from "../messages";
import { path } from "../router";
import type { Order } from "../types";
import { Button } from "../ui/controls";
import { Alert, Empty } from "../ui/states";
import { FilePicker, readBase64 } from "./files";

/** In base 64, this much fits the server's limit. */
const LARGEST_UPLOAD = 11 << 20;

interface Props {
  problem: string;
  isBusy: boolean;
  start: (order: Order) => void;
}

export function Outputs({ problem, isBusy, start }: Props): JSX.Element {
  const [files, setFiles] = useState<File[]>([]);
  const [fault, setFault] = useState("");
  const submit = async () => {
    const name = files.map((file) => file.name).join(", ");
    try {
      if (files.reduce((sum, file) => sum + file.size, 0) > LARGEST_UPLOAD) {
        throw new Error(t("page-file-large", { name, limit: "11 MiB" }));
      }
      const read = async (file: File) => ({ name: file.name, base64: await readBase64(file) });
      start({ kind: "submit", problem, outputs: await Promise.all(files.map(read)) });
      setFault("");
    } catch (thrown) {
      setFault(thrown instanceof Error ? thrown.message : String(thrown));
    }
  };
  return (
    <section class="solution outputs card">
      <Empty icon="upload" title={t("page-outputs")} text={t("page-outputs-how")}>
        <div class="row">
          <Button
            label={t("page-outputs-inputs")}
            icon="download"
            href={path`/api/problems/${problem}/inputs.zip`}
            download={`${problem}-inputs.zip`}
          />
          <FilePicker label={t("page-outputs-pick")} style="" multiple onPick={setFiles} />
        </div>
        <p aria-live="polite">{files.map((file) => file.name).join(", ")}</p>
        <Button
          label={t("page-submit")}
          look="primary"
          disabled={files.length === 0 || isBusy}
          onClick={submit}
        />
        <Alert text={fault} />
      </Empty>
    </section>
  );
}
