// Draws a graph whose vertices have been given places.

import type { FigureEdge, FigureGraph } from "../types";
import { type Drawing, pull, RADIUS, vertex } from "./graphs";
import type { Places, Point } from "./placing";

/** In pixels, as are the others. */
const SHORTEST_EDGE = 84;
const LETTER = 7;
const LOOP = 52;
const BETWEEN_PARALLEL = 40;

export function network({ vertices, edges }: FigureGraph, places: Places): Drawing {
  const longestWeight = Math.max(0, ...edges.map(({ weight }) => weight.length));
  const scale = Math.max(SHORTEST_EDGE, longestWeight * LETTER + 56);
  const bends = edges.map((edge) => bendOf(edge, edges));
  const hasLoop = edges.some(({ from, to }) => from === to);
  const margin = 16 + Math.max(hasLoop ? LOOP - 16 : 0, ...bends.map((bend) => Math.abs(bend) / 2));
  const xs = [...places.values()].map(([x]) => x);
  const ys = [...places.values()].map(([, y]) => y);
  const point = (at: number): Point => {
    const [x, y] = places.get(at) ?? [0, 0];
    return [margin + (x - Math.min(...xs)) * scale, margin + (y - Math.min(...ys)) * scale];
  };
  const lines = edges.map((edge, index) => {
    const [from, to, bend] = [point(edge.from), point(edge.to), bends[index] ?? 0];
    const isLoop = edge.from === edge.to;
    const control: Point = isLoop
      ? [to[0] + bend + 40, to[1] - LOOP]
      : pull(from, to, edge.from < edge.to ? bend : -bend);
    const curve = isLoop
      ? `C${to[0] + bend - 40},${to[1] - LOOP} ${control} ${to}`
      : `Q${control} ${to}`;
    const angle = (Math.atan2(to[1] - control[1], to[0] - control[0]) * 180) / Math.PI;
    const [x, y] = isLoop ? [to[0] + bend, to[1] - LOOP * 0.75] : along(from, control, to);
    return (
      <g key={index} class={edge.marked ? "edge marked" : "edge"}>
        <path class="line" d={`M${from}${curve}`} />
        {edge.directed && (
          <path
            class="head"
            d={`M${-RADIUS},0l-9,-4v8z`}
            transform={`translate(${to}) rotate(${angle})`}
          />
        )}
        <text class="weight" x={x} y={y}>
          {edge.weight}
        </text>
      </g>
    );
  });
  const extent = (all: number[]) => (Math.max(...all) - Math.min(...all)) * scale + 2 * margin;
  return {
    width: Math.ceil(extent(xs)),
    height: Math.ceil(extent(ys)),
    shapes: [...lines, ...vertices.map((at) => vertex(at, point(at)))],
  };
}

/** Parallel edges fan out to both sides. */
function bendOf(edge: FigureEdge, edges: FigureEdge[]): number {
  const ends = ({ from, to }: FigureEdge) => `${Math.min(from, to)} ${Math.max(from, to)}`;
  const twins = edges.filter((other) => ends(other) === ends(edge));
  return (twins.indexOf(edge) - (twins.length - 1) / 2) * BETWEEN_PARALLEL;
}

/** A little before a curve's middle, since that is where edges tend to cross. */
function along(from: Point, control: Point, to: Point): Point {
  const share = 0.42;
  const mix = (axis: 0 | 1) =>
    (1 - share) ** 2 * from[axis] + 2 * share * (1 - share) * control[axis] + share ** 2 * to[axis];
  return [mix(0), mix(1)];
}
