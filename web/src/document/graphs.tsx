// Small graphs, drawn in levels: a Hackenbush bush upwards, a game's graph from left to right.

import type { JSX } from "preact";
import type { Point } from "./placing";

export interface Drawing {
  width: number;
  height: number;
  shapes: JSX.Element[];
}

type Edge = [number, number];

export const RADIUS = 11;

function pairs(ends: number[]): Edge[] {
  return ends.flatMap((from, index): Edge[] =>
    index % 2 ? [] : [[from, ends[index + 1] ?? from]],
  );
}

/** Each vertex's level and its place across, which is 0 in the middle. */
function places(levels: Map<number, number>): Map<number, Point> {
  const all = [...levels];
  return new Map(
    all.map(([vertex, level]) => {
      const peers = all.filter(([, other]) => other === level).map(([peer]) => peer);
      return [vertex, [level, peers.indexOf(vertex) - (peers.length - 1) / 2]];
    }),
  );
}

export function vertex(label: number, [x, y]: Point): JSX.Element {
  return (
    <g transform={`translate(${x} ${y})`}>
      <circle class="vertex" r={RADIUS} />
      <text>{label}</text>
    </g>
  );
}

/** The point that pulls a curve `bend` to the side of the straight line. */
export function pull([x1, y1]: Point, [x2, y2]: Point, bend: number): Point {
  const length = Math.hypot(x2 - x1, y2 - y1) || 1;
  return [(x1 + x2) / 2 + ((y2 - y1) / length) * bend, (y1 + y2) / 2 - ((x2 - x1) / length) * bend];
}

export function bush(ends: number[]): Drawing {
  const edges = pairs(ends);
  const levels = new Map([[0, 0]]);
  // A map's iteration reaches what is added to it, so this is a breadth-first search.
  for (const [at, level] of levels) {
    const around = edges.filter((edge) => edge.includes(at)).flat();
    for (const next of around) if (!levels.has(next)) levels.set(next, level + 1);
  }
  const placed = places(levels);
  const width = Math.max(...[...placed.values()].map(([, across]) => across)) * 92 + 52;
  const height = Math.max(...levels.values()) * 44 + (edges.some(([a, b]) => a === b) ? 58 : 28);
  const point = (at: number): Point => {
    const [level, across] = placed.get(at) ?? [0, 0];
    return [width / 2 + across * 46, height - 14 - level * 44];
  };
  const key = (edge: Edge) => String(edge.toSorted());
  const lines = edges.map((edge, index) => {
    const from = point(Math.min(...edge));
    const to = point(Math.max(...edge));
    const twins = edges.flatMap((other, at) => (key(other) === key(edge) ? [at] : []));
    const bend = (twins.indexOf(index) - (twins.length - 1) / 2) * 44;
    const curve =
      edge[0] === edge[1]
        ? `c${bend - 40},-52 ${bend + 40},-52 0,0`
        : `Q${pull(from, to, bend)} ${to}`;
    return <path key={index} class="branch" d={`M${from}${curve}`} />;
  });
  const ground = <rect class="ground" y={height - 15} width={width} height={2} />;
  return {
    width,
    height,
    shapes: [ground, ...lines, ...[...levels.keys()].map((at) => vertex(at, point(at)))],
  };
}

export function graph(ends: number[]): Drawing {
  const edges = pairs(ends);
  const levels = new Map(ends.map((at) => [at, 0]));
  // The longest path to each vertex. Bounded rounds end it even if there is a cycle.
  for (let round = 1; round < levels.size; round++) {
    for (const [from, to] of edges) {
      levels.set(
        to,
        Math.min(levels.size, Math.max(levels.get(to) ?? 0, (levels.get(from) ?? 0) + 1)),
      );
    }
  }
  const placed = places(levels);
  const width = Math.max(...levels.values()) * 76 + 28;
  const height = Math.max(...[...placed.values()].map(([, across]) => across)) * 110 + 110;
  const point = (at: number): Point => {
    const [level, across] = placed.get(at) ?? [0, 0];
    return [14 + level * 76, height / 2 + across * 55];
  };
  const arrows = edges.map(([a, b], index) => {
    const from = point(a);
    const to = point(b);
    const skipped = Math.max(0, Math.abs(to[0] - from[0]) / 76 - 1);
    const control = pull(
      from,
      to,
      Math.min(skipped * 48, 100) * ((levels.get(a) ?? 0) % 2 ? -1 : 1),
    );
    const angle = (Math.atan2(to[1] - control[1], to[0] - control[0]) * 180) / Math.PI;
    return (
      <g key={index}>
        <path class="arrow" d={`M${from}Q${control} ${to}`} />
        <path
          class="arrow-head"
          d={`M${-RADIUS},0l-9,-4v8z`}
          transform={`translate(${to}) rotate(${angle})`}
        />
      </g>
    );
  });
  return {
    width,
    height,
    shapes: [...arrows, ...[...levels.keys()].map((at) => vertex(at, point(at)))],
  };
}
