// Changes, ends or deletes a contest.

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { call } from "../api";
import { t } from "../messages";
import { navigate, path } from "../router";
import type { Contest, ContestForm } from "../types";
import { Button } from "../ui/controls";
import { useAction } from "../ui/forms";
import { Alert, Note } from "../ui/states";
import { announceChange } from "./news";
import { Setup } from "./Setup";

interface Props {
  contest: Contest;
  form: ContestForm;
  reload: () => void;
}

export function Settings({ contest, form, reload }: Props): JSX.Element {
  const route = path`/contests/${contest.id}`;
  const [isSaved, setIsSaved] = useState(false);
  const ending = useAction(reload);
  const removing = useAction(() => {
    announceChange();
    navigate("/contests");
  });
  const end = () =>
    confirm(t("contest-end-sure")) && ending.run(() => call("POST", `${route}/end`));
  const remove = () =>
    confirm(t("contest-delete-sure")) && removing.run(() => call("DELETE", route));
  const onSaved = () => {
    setIsSaved(true);
    reload();
  };
  return (
    <div class="stack">
      <div class="row">
        {contest.phase === "running" && <Button label={t("contest-end")} onClick={end} />}
        <Button label={t("contest-delete")} onClick={remove} />
      </div>
      <Alert text={ending.fault || removing.fault} />
      {/* Saving an old form would undo what has been changed since. */}
      <Setup key={JSON.stringify(form)} saved={form} onSaved={onSaved} />
      <div role="status">{isSaved && <Note>{t("contest-saved")}</Note>}</div>
    </div>
  );
}
