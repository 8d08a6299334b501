// The members of the class: adding them, their passwords, and their data.

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { call } from "../api";
import { visible } from "../format";
import { member } from "../member";
import { t } from "../messages";
import { FilePicker, readBase64 } from "../problem/files";
import { path } from "../router";
import type { Account, Added, ClassStatus, Slip } from "../types";
import { Button, Check } from "../ui/controls";
import { Form, TextField, useAction } from "../ui/forms";
import { Alert, Note } from "../ui/states";
import { Slips } from "./Slips";

interface Props {
  status: ClassStatus;
  reload: () => void;
}

export function Students({ status, reload }: Props): JSX.Element {
  const [slips, setSlips] = useState<Slip[]>([]);
  const { fault, run } = useAction(reload);
  // None can be shown again, so a new one does not push the others out.
  const show = (fresh: Slip[]) =>
    setSlips((old) => [
      ...fresh,
      ...old.filter((slip) => fresh.every(({ username }) => username !== slip.username)),
    ]);
  const reset = ({ username, name }: Account) =>
    confirm(t("coach-reset-sure", { name })) &&
    run(async () => show([await call("POST", path`/class/accounts/${username}/password`)]));
  const remove = ({ username, name }: Account) =>
    confirm(t("coach-delete-sure", { name })) &&
    run(() => call("DELETE", path`/class/accounts/${username}`));
  const setJoining = (open: boolean) => run(() => call("PUT", "/class/joining", { open }));
  const others = status.accounts.filter(({ id }) => id !== member()?.id);
  return (
    <div class="stack">
      {slips.length > 0 && <Slips slips={slips} onClose={() => setSlips([])} />}
      <div class="halves">
        <Adding onAdded={show} reload={reload} />
        <div class="stack tight">
          <Check
            label={t("coach-joining")}
            checked={status.join_code !== null}
            onChange={setJoining}
          />
          {status.join_code && <p class="join-code">{status.join_code}</p>}
          <p class="faint">{t("coach-joining-about")}</p>
        </div>
      </div>
      <Alert text={fault} />
      <ul class="entries">
        {others
          .toSorted((one, other) => one.name.localeCompare(other.name))
          .map((account) => (
            <li key={account.id} class="row spread">
              <div>
                <a href={path`/class?tab=submissions&student=${account.username}`}>
                  {visible(account.name)}
                </a>{" "}
                <span class="faint">{account.username}</span>{" "}
                {account.coach && <span class="chip">{t("coach-role")}</span>}
              </div>
              <div class="row">
                <Button label={t("coach-reset")} look="small" onClick={() => reset(account)} />
                <Button
                  label={t("coach-export")}
                  look="small"
                  href={path`/api/class/accounts/${account.username}`}
                  download={`${account.username}.json`}
                />
                <Button label={t("coach-delete")} look="small" onClick={() => remove(account)} />
              </div>
            </li>
          ))}
      </ul>
    </div>
  );
}

interface AddingProps {
  onAdded: (slips: Slip[]) => void;
  reload: () => void;
}

function Adding({ onAdded, reload }: AddingProps): JSX.Element {
  const [text, setText] = useState("");
  const [skipped, setSkipped] = useState<string[]>([]);
  const { fault, isBusy, run } = useAction(reload);
  const add = async (who: { names: string[] } | { roster: string }) => {
    const added = await call<Added>("POST", "/class/accounts", who);
    onAdded(added.slips);
    setSkipped(added.skipped);
    setText("");
  };
  const names = text.split("\n").filter((line) => line.trim());
  const upload = ([file]: File[]) =>
    file && run(async () => add({ roster: await readBase64(file) }));
  return (
    <Form label={t("coach-add")} look="stack tight" onSubmit={() => run(() => add({ names }))}>
      <TextField label={t("coach-names")} rows={3} value={text} onChange={setText} />
      <div class="row">
        <Button label={t("coach-add")} look="primary" type="submit" aria-disabled={isBusy} />
        <FilePicker label={t("coach-roster")} style="" onPick={upload} />
        {isBusy && <span class="spinner" />}
      </div>
      <Alert text={fault} />
      {skipped.length > 0 && (
        <Note>{t("class-skipped", { names: visible(skipped.join(", ")) })}</Note>
      )}
    </Form>
  );
}
