// Pictures of positions.

import type { JSX } from "preact";
import { range } from "../format";
import { isGameName } from "../games/names";
import { t } from "../messages";
import { path } from "../router";
import { Icon } from "../ui/Icon";
import { bush, type Drawing, graph } from "./graphs";

const COLUMN = 44;
const STONE = 12;
const RISE = 16;

interface PicturesProps {
  kind: string;
  positions: number[][];
}

export function Pictures({ kind, positions }: PicturesProps): JSX.Element {
  return (
    <div class="pictures">
      {positions.map((numbers, index) => {
        const { width, height, shapes } = draw(kind, numbers);
        const listed = numbers
          .join(", ")
          .replace(/(\d+), (\d+)/g, ["bush", "graph"].includes(kind) ? "$1–$2" : "$&");
        return (
          <figure key={index}>
            <svg
              role="img"
              aria-label={t("page-picture", { kind, numbers: listed })}
              viewBox={`0 0 ${width} ${height}`}
              width={width}
              height={height}
            >
              {shapes}
            </svg>
            {isGameName(kind) && (
              <a href={path`/play/${kind}?position=${numbers.join(" ")}`}>
                <Icon name="play" />
                {t("page-play-short")}
              </a>
            )}
          </figure>
        );
      })}
    </div>
  );
}

function draw(kind: string, numbers: number[]): Drawing {
  if (kind === "bush") return bush(numbers);
  if (kind === "graph") return graph(numbers);
  if (kind === "pins") return pins(numbers);
  return kind === "coins" ? coins(numbers) : piles(numbers, kind === "staircase");
}

/** Under a pile stands its size; on a step, the step's number. */
function piles(counts: number[], areSteps: boolean): Drawing {
  const base = (index: number) => 22 + (areSteps ? index * RISE : 0);
  const height = Math.max(...counts.map((count, index) => base(index) + count * STONE)) + 4;
  const shapes = counts.map((count, index) => (
    <g key={index} transform={`translate(${index * COLUMN} ${height - base(index)})`}>
      <rect
        class={areSteps ? "stair" : "ground"}
        width={COLUMN}
        height={areSteps ? base(index) : 2}
      />
      {range(count).map((level) => (
        <rect
          key={level}
          class="pebble"
          x={6}
          y={-(level + 1) * STONE}
          width={COLUMN - 12}
          height={STONE - 1.5}
          rx={5}
        />
      ))}
      <text x={COLUMN / 2} y={13}>
        {areSteps ? index : count}
      </text>
    </g>
  ));
  return { width: counts.length * COLUMN, height, shapes };
}

/** Rows of standing pins, with a fallen one's place between them. */
function pins(rows: number[]): Drawing {
  const places = rows.flatMap((length) => [false, ...range(length).map(() => true)]).slice(1);
  const shapes = places.map((stands, index) => (
    <g key={index} transform={`translate(${index * 24 + 12} 2)`}>
      {stands ? (
        <path
          class="pebble"
          d="M0 0c7 0 5 8 3 13 7 10 7 19 2 29H-5c-5-10-5-19 2-29-2-5-4-13 3-13z"
        />
      ) : (
        <ellipse class="ground" cy={40} rx={6} ry={2} />
      )}
    </g>
  ));
  return { width: Math.max(places.length, 1) * 24, height: 46, shapes };
}

function coins(heads: number[]): Drawing {
  const shapes = heads.map((isHead, index) => (
    <g key={index} transform={`translate(${index * 34 + 17} 16)`}>
      <circle class={isHead ? "pebble" : "stair"} r={14} />
      <text y={27}>{index + 1}</text>
    </g>
  ));
  return { width: heads.length * 34, height: 52, shapes };
}
