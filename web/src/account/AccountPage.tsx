import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { call } from "../api";
import { visible } from "../format";
import { t } from "../messages";
import type { Account } from "../types";
import { Button } from "../ui/controls";
import { Field, Form, useAction } from "../ui/forms";
import { useTitle } from "../ui/hooks";
import { Alert, Note } from "../ui/states";
import { NewPassword } from "./SignInPage";

export function AccountPage({ account }: { account: Account }): JSX.Element {
  const [old, setOld] = useState("");
  const [fresh, setFresh] = useState("");
  const [isChanged, setIsChanged] = useState(false);
  const changing = useAction(() => {
    setOld("");
    setFresh("");
    setIsChanged(true);
  });
  const leaving = useAction(() => location.assign("/"));
  useTitle(t("account-title"));
  const change = () => {
    setIsChanged(false);
    return call("POST", "/password", { old, new: fresh });
  };
  return (
    <div class="page narrow stack">
      <header class="row spread">
        <div>
          <h1>{visible(account.name)}</h1>
          <p class="faint">{account.username}</p>
        </div>
        <Button
          label={t("account-sign-out")}
          onClick={() => leaving.run(() => call("POST", "/logout"))}
        />
      </header>
      <Alert text={leaving.fault} />
      <div class="card padded">
        <Form label={t("account-change-password")} onSubmit={() => changing.run(change)}>
          <Field
            label={t("account-old-password")}
            type="password"
            required
            autocomplete="current-password"
            value={old}
            onChange={setOld}
          />
          <NewPassword value={fresh} onChange={setFresh} />
          <Alert text={changing.fault} />
          {isChanged && <Note>{t("account-password-changed")}</Note>}
          <Button label={t("account-change-password")} type="submit" />
        </Form>
      </div>
      {!account.coach && <p class="faint">{t("account-privacy")}</p>}
    </div>
  );
}
