// Arrays, grids and graphs, in a lesson or a counterexample.

import type { JSX } from "preact";
import { range, visible } from "../format";
import { t } from "../messages";
import type { Figure, FigureCell } from "../types";
import { bush } from "./graphs";
import { network } from "./network";
import { spread, tree } from "./placing";

export function Figures({ figures }: { figures: Figure[] }): JSX.Element {
  return (
    <div class="pictures">
      {figures.map((figure, index) => (
        <figure key={index}>
          <Drawn figure={figure} />
        </figure>
      ))}
    </div>
  );
}

function Drawn({ figure }: { figure: Figure }): JSX.Element {
  if (figure.kind === "array") return <Cells {...figure} />;
  if (figure.kind === "grid") return <Cells rows={figure.rows} />;
  const { kind, vertices, edges } = figure;
  const { width, height, shapes } =
    kind === "bush"
      ? bush(edges.flatMap(({ from, to }) => [from, to]))
      : network(figure, (kind === "tree" && tree(figure)) || spread(figure));
  const listed = edges.map(
    ({ from, to, directed, weight }) =>
      `${from}${directed ? "→" : "–"}${to}${weight && ` (${weight})`}`,
  );
  return (
    <svg
      role="img"
      aria-label={t("page-graph", { count: vertices.length, edges: listed.join(", ") || "–" })}
      viewBox={`0 0 ${width} ${height}`}
      width={width}
      height={height}
    >
      {shapes}
    </svg>
  );
}

interface CellsProps {
  rows: FigureCell[][];
  /** An array has these two. */
  first?: number;
  labels?: string[];
}

function Cells({ rows, first, labels }: CellsProps): JSX.Element {
  const columns = Math.max(...rows.map((row) => row.length));
  const isGrid = first === undefined;
  return (
    <table class="cells">
      {!isGrid && (
        <tr>
          <td class="corner" />
          {range(columns).map((column) => (
            <th key={column} scope="col">
              {first + column}
            </th>
          ))}
        </tr>
      )}
      {rows.map((row, index) => (
        <tr key={index}>
          {labels?.[index] ? (
            <th scope="row">{visible(labels[index])}</th>
          ) : (
            !isGrid && <td class="corner" />
          )}
          {row.map(({ text, marked }, column) => {
            const look = isGrid ? { "#": "wall", ".": "empty" }[text] : undefined;
            return (
              <td key={column} class={`${look ?? ""} ${marked ? "marked" : ""}`}>
                {visible(text)}
              </td>
            );
          })}
        </tr>
      ))}
    </table>
  );
}
