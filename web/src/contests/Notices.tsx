// Announcements, and questions with their answers.

import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { call } from "../api";
import { date, visible } from "../format";
import { isCoach } from "../member";
import { t } from "../messages";
import { path } from "../router";
import type { Contest, Notice } from "../types";
import { Button, Check } from "../ui/controls";
import { Form, TextField, useAction } from "../ui/forms";
import { Alert } from "../ui/states";
import { markRead } from "./news";

interface Props {
  contest: Contest;
  reload: () => void;
}

export function Notices({ contest, reload }: Props): JSX.Element {
  const [text, setText] = useState("");
  const { fault, run } = useAction(() => {
    setText("");
    reload();
  });
  useEffect(() => markRead(contest), [contest.news]);
  const route = path`/contests/${contest.id}/${isCoach() ? "announcements" : "questions"}`;
  const label = isCoach() ? t("contest-announcement") : t("contest-question");
  return (
    <div class="stack readable">
      <Form
        label={label}
        look="stack tight"
        onSubmit={() => run(() => call("POST", route, { text }))}
      >
        <TextField label={label} value={text} onChange={setText} />
        <Alert text={fault} />
        <div class="row">
          <Button
            label={isCoach() ? t("contest-announce") : t("contest-ask")}
            look="primary"
            type="submit"
          />
        </div>
      </Form>
      <ul class="entries">
        {contest.notices.map((notice) => (
          <li key={notice.id} class="stack tight">
            <small class="faint">
              {notice.is_question ? t("contest-question") : t("contest-announcement")}
              {notice.asker && ` · ${visible(notice.asker)}`} · {date(notice.time)}
            </small>
            <p class="written">{visible(notice.text)}</p>
            {notice.is_question && <Answer notice={notice} contest={contest} reload={reload} />}
          </li>
        ))}
      </ul>
    </div>
  );
}

function Answer({ notice, contest, reload }: Props & { notice: Notice }): JSX.Element {
  const [text, setText] = useState("");
  const [isPublic, setIsPublic] = useState(false);
  const { fault, run } = useAction(reload);
  if (notice.answer !== null) {
    return (
      <div class="notice answer">
        <small>{notice.public ? t("contest-answer-public") : t("contest-answer")}</small>
        {visible(notice.answer)}
      </div>
    );
  }
  if (!isCoach()) return <p class="faint">{t("contest-unanswered")}</p>;
  const route = path`/contests/${contest.id}/questions/${notice.id}`;
  const send = () => call("PUT", route, { text, public: isPublic });
  return (
    <Form label={t("contest-answer")} look="stack tight" onSubmit={() => run(send)}>
      <TextField label={t("contest-answer")} value={text} onChange={setText} />
      <Alert text={fault} />
      <div class="row">
        <Button label={t("contest-send-answer")} type="submit" />
        <Check label={t("contest-to-everyone")} checked={isPublic} onChange={setIsPublic} />
      </div>
    </Form>
  );
}
