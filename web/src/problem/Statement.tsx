import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { Document } from "../document/Document";
import { capitalised, t } from "../messages";
import { needsInWords, subtaskNumber } from "../results/names";
import { path } from "../router";
import type { Problem } from "../types";
import { Button } from "../ui/controls";
import { Listing } from "../ui/Listing";
import { Note } from "../ui/states";

export function Statement({ problem }: { problem: Problem }): JSX.Element {
  const owner = path`/problems/${problem.id}`;
  const rules = [
    problem.file_rule,
    problem.interactive && t("problem-interactive"),
    problem.graders && t("page-grader"),
    problem.exam && t("page-exam"),
  ];
  const samples = problem.interactive || problem.multi_pass ? [] : problem.samples;
  const [before, after] = useMemo(() => {
    const tree = problem.tree ?? [];
    return [tree.slice(0, problem.samples_at), tree.slice(problem.samples_at)] as const;
  }, [problem.tree, problem.samples_at]);
  return (
    <div class="stack">
      {rules.map((rule) => rule && <Note key={rule}>{rule}</Note>)}
      {problem.tree ? (
        <Document tree={before} owner={owner} />
      ) : (
        <p class="faint">{t("page-no-statement")}</p>
      )}
      {samples.length > 0 && <h2>{capitalised(t("samples"))}</h2>}
      {samples.map(({ name: whole, input, output }) => {
        const name = whole.replace("sample/", "");
        return (
          <div key={name} class="abreast">
            <Listing title={t("page-sample-input", { name })} text={input} />
            {output !== null && <Listing title={t("page-sample-output", { name })} text={output} />}
          </div>
        );
      })}
      {after.length > 0 && <Document tree={after} owner={owner} />}
      {problem.subtasks.length > 1 && <Subtasks problem={problem} owner={owner} />}
      {problem.attachments.length > 0 && <h2>{t("page-attachments")}</h2>}
      <div class="row">
        {problem.attachments.map((name) => (
          <Button
            label={name}
            icon="download"
            key={name}
            href={path`/api/problems/${problem.id}/attachments/${name}`}
            download={name}
          />
        ))}
      </div>
    </div>
  );
}

function Subtasks({ problem, owner }: { problem: Problem; owner: string }): JSX.Element {
  return (
    <>
      <h2>{t("subtasks")}</h2>
      <table class="list">
        <thead>
          <tr>
            <th>{t("page-subtask")}</th>
            <th class="right">{t("page-points")}</th>
            <th>{t("page-conditions")}</th>
          </tr>
        </thead>
        <tbody>
          {problem.subtasks.map(({ name, max_score, about_tree, conditions, needs: all }) => {
            const needs = needsInWords(
              problem.subtasks,
              all.filter((needed) => needed !== "samples"),
            );
            return (
              <tr key={name}>
                <th scope="row" title={name}>
                  {subtaskNumber(problem.subtasks, name)}
                </th>
                <td class="right">{max_score}</td>
                <td>
                  <Document tree={about_tree} owner={owner} />
                  {conditions.join(", ")}
                  {needs && <div class="faint">{needs}</div>}
                </td>
              </tr>
            );
          })}
        </tbody>
      </table>
    </>
  );
}
