// What stands where content is loading, missing or refused.

import type { ComponentChildren, JSX } from "preact";
import type { Loading } from "../api";
import { visible } from "../format";
import { capitalised, t } from "../messages";
import { Button } from "./controls";
import { useTitle } from "./hooks";
import { Icon, type IconName } from "./Icon";

interface EmptyProps {
  icon: IconName;
  title: string;
  text?: string;
  children?: ComponentChildren;
}

export function Empty({ icon, title, text, children }: EmptyProps): JSX.Element {
  return (
    <div class="empty">
      <span class="empty-icon">
        <Icon name={icon} />
      </span>
      <h2>{title}</h2>
      {text && <p>{text}</p>}
      {children}
    </div>
  );
}

export function NotFound({ text }: { text?: string }): JSX.Element {
  useTitle(t("page-not-found"));
  return (
    <Empty icon="search" title={t("page-not-found")} text={text ?? t("page-not-found-text")}>
      <Button label={t("page-to-course")} look="primary" href="/" />
    </Empty>
  );
}

export function Alert({ text }: { text: string | null | undefined }): JSX.Element | null {
  return text ? (
    <p class="notice bad" role="alert">
      <Icon name="alert" />
      <span>{capitalised(visible(text))}</span>
    </p>
  ) : null;
}

export function Note({ children }: { children: ComponentChildren }): JSX.Element {
  return <p class="notice">{children}</p>;
}

interface LoadedProps<T> {
  from: Loading<T>;
  children: (data: T) => ComponentChildren;
}

/** What has loaded stays when loading it again fails, so that no work is taken off the screen. */
export function Loaded<T>({
  from: { data, error, reload },
  children,
}: LoadedProps<T>): JSX.Element {
  if (data !== undefined) return <>{children(data)}</>;
  if (!error) {
    return (
      <div class="loading" role="status" aria-label={t("page-loading")}>
        <span class="spinner" />
      </div>
    );
  }
  const text = capitalised(visible(error.message));
  if (error.status === 404) return <NotFound text={text} />;
  return (
    <div role="alert">
      <Empty icon="alert" title={t("page-failed")} text={text}>
        <Button label={t("page-retry")} look="primary" onClick={reload} />
      </Empty>
    </div>
  );
}
