// What a class shows to whoever is not signed in.

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { call } from "../api";
import { t } from "../messages";
import type { Account } from "../types";
import { Button } from "../ui/controls";
import { Field, Form, useAction } from "../ui/forms";
import { useTitle } from "../ui/hooks";
import { Alert, Note } from "../ui/states";

export function SignInPage(): JSX.Element {
  const [isJoining, setIsJoining] = useState(false);
  const title = isJoining ? t("account-join") : t("account-sign-in");
  useTitle(title);
  return (
    <div class="page narrow stack">
      <h1>{title}</h1>
      <div class="card padded">{isJoining ? <Join /> : <SignIn />}</div>
      <Button
        label={isJoining ? t("account-have-one") : t("account-have-code")}
        look="quiet"
        onClick={() => setIsJoining(!isJoining)}
      />
    </div>
  );
}

function SignIn(): JSX.Element {
  const [username, setUsername] = useState("");
  const [password, setPassword] = useState("");
  const { fault, isBusy, run } = useAction(() => location.reload());
  return (
    <Form
      label={t("account-sign-in")}
      onSubmit={() => run(() => call("POST", "/login", { username, password }))}
    >
      <Field
        label={t("class-username")}
        required
        autocomplete="username"
        value={username}
        onChange={setUsername}
      />
      <Field
        label={t("class-password")}
        type="password"
        required
        autocomplete="current-password"
        value={password}
        onChange={setPassword}
      />
      <Alert text={fault} />
      <Button label={t("account-sign-in")} look="primary" type="submit" aria-disabled={isBusy} />
      <small class="faint">{t("account-forgot")}</small>
    </Form>
  );
}

function Join(): JSX.Element {
  const [code, setCode] = useState("");
  const [name, setName] = useState("");
  const [password, setPassword] = useState("");
  const [joined, setJoined] = useState<Account>();
  const { fault, isBusy, run } = useAction();
  if (joined) {
    return (
      <div class="stack">
        <Note>{t("account-joined", { username: joined.username })}</Note>
        <Button label={t("account-go-on")} look="primary" onClick={() => location.reload()} />
      </div>
    );
  }
  const join = () => call<Account>("POST", "/join", { code, name, password }).then(setJoined);
  return (
    <Form label={t("account-join")} onSubmit={() => run(join)}>
      <Field
        label={t("account-code")}
        required
        autocomplete="off"
        value={code}
        onChange={setCode}
      />
      <Field
        label={t("account-name")}
        required
        autocomplete="name"
        value={name}
        onChange={setName}
      />
      <NewPassword value={password} onChange={setPassword} />
      <Alert text={fault} />
      <Button label={t("account-join")} look="primary" type="submit" aria-disabled={isBusy} />
    </Form>
  );
}

interface NewPasswordProps {
  value: string;
  onChange: (value: string) => void;
}

export function NewPassword(props: NewPasswordProps): JSX.Element {
  return (
    <Field
      label={t("account-new-password")}
      type="password"
      required
      autocomplete="new-password"
      {...props}
    />
  );
}
