// g(n) against n, with every other period shaded.

import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import { range } from "../format";
import { t } from "../messages";
import type { Period } from "../types";
import { useWidth } from "../ui/hooks";

const HEIGHT = 260;
const LEFT = 40;
const RIGHT = 16;
const TOP = 12;
const BOTTOM = 28;

/** Round numbers from 0, at most `most` steps of them. */
function ticks(last: number, most: number): number[] {
  const steps = range(4).flatMap((power) => [1, 2, 5].map((lead) => lead * 10 ** power));
  const step = steps.find((step) => last / step <= most) ?? last;
  return range(Math.floor(last / step) + 1).map((index) => index * step);
}

interface Props {
  values: number[];
  period: Period | null;
}

export function Plot({ values, period }: Props): JSX.Element {
  const holder = useRef<HTMLDivElement>(null);
  const width = Math.max(useWidth(holder), 200);
  const [pointed, point] = useState(-1);
  const last = values.length - 1;
  const highest = Math.max(1, ...values);
  const pitch = (width - LEFT - RIGHT) / values.length;
  const x = (n: number) => LEFT + (n + 0.5) * pitch;
  const y = (value: number) =>
    HEIGHT - BOTTOM - 8 - (value / highest) * (HEIGHT - BOTTOM - TOP - 16);
  const radius = Math.min(5, Math.max(1.5, pitch * 0.42));
  const { start, length } = period ?? { start: values.length, length: 1 };
  const bands = range(Math.max(0, Math.ceil((values.length - start) / length / 2))).map(
    (index) => start + 2 * index * length,
  );
  const value = values[pointed];
  return (
    <div ref={holder} class="plot">
      <svg
        role="img"
        aria-label={t("page-plot", { last })}
        height={HEIGHT}
        onPointerMove={({ clientX, currentTarget }) =>
          point(Math.floor((clientX - currentTarget.getBoundingClientRect().left - LEFT) / pitch))
        }
        onPointerLeave={() => point(-1)}
      >
        {bands.map((from) => (
          <rect
            key={from}
            class="band"
            x={x(from - 0.5)}
            y={TOP}
            width={Math.min(length, values.length - from) * pitch}
            height={HEIGHT - TOP - BOTTOM}
          />
        ))}
        {ticks(highest, 8).map((tick) => (
          <g key={tick}>
            <line x1={LEFT} x2={width - RIGHT} y1={y(tick)} y2={y(tick)} />
            <text x={LEFT - 8} y={y(tick) + 4} text-anchor="end">
              {tick}
            </text>
          </g>
        ))}
        {ticks(last, width / 70).map((tick) => (
          <text key={tick} x={x(tick)} y={HEIGHT - 8} text-anchor="middle">
            {tick}
          </text>
        ))}
        {values.map((value, n) => (
          <circle
            key={n}
            class={value === 0 ? "zero" : ""}
            cx={x(n)}
            cy={y(value)}
            r={n === pointed ? radius + 3 : radius}
          />
        ))}
      </svg>
      <p class="legend">
        <span class="zero">{t("page-plot-losing")}</span>
        <span>{t("page-plot-winning")}</span>
        {bands.length > 0 && <span class="band">{t("page-plot-period")}</span>}
        <b>{value !== undefined && `g(${pointed}) = ${value}`}</b>
      </p>
    </div>
  );
}
