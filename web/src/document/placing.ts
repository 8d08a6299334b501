// Where to put the vertices of a small graph. Neighbours are about 1 apart.

import type { FigureGraph } from "../types";

export type Point = [number, number];
export type Places = Map<number, Point>;

const ROUNDS = 200;
/** How near a vertex may be to an edge that is not its own. */
const CLEARANCE = 0.25;

function neighbours({ edges }: FigureGraph, vertex: number): number[] {
  return edges.flatMap(({ from, to }) => (from === vertex ? [to] : to === vertex ? [from] : []));
}

/** With the first vertex at the top. Nothing if the graph is no tree. */
export function tree(graph: FigureGraph): Places | undefined {
  const places: Places = new Map();
  const reached = new Set<number>();
  let leaves = 0;
  const place = (vertex: number, depth: number): number => {
    reached.add(vertex);
    const children = neighbours(graph, vertex).flatMap((child) =>
      reached.has(child) ? [] : [place(child, depth + 1)],
    );
    const x = children.length ? (Math.min(...children) + Math.max(...children)) / 2 : leaves++;
    places.set(vertex, [x * 0.7, depth * 0.7]);
    return x;
  };
  place(graph.vertices[0] ?? 0, 0);
  const size = graph.vertices.length;
  return places.size === size && graph.edges.length === size - 1 ? places : undefined;
}

/** So that two vertices are about as far apart as the way between them is long. */
export function spread(graph: FigureGraph): Places {
  const order = graph.vertices.toSorted((a, b) => a - b);
  const radius = Math.max(0.5, order.length / 5);
  const circle = (): Places =>
    new Map(
      order.map((vertex, at) => {
        const angle = (2 * Math.PI * at) / order.length;
        return [vertex, [-radius * Math.cos(angle), -radius * Math.sin(angle)]];
      }),
    );
  const places = circle();
  const lengths = new Map(order.map((vertex) => [vertex, distances(graph, vertex)]));
  for (let round = 0; round < ROUNDS && order.length > 1; round++) {
    for (const [vertex, wanted] of lengths) places.set(vertex, bestPlace(vertex, wanted, places));
  }
  return isClear(graph, places) ? levelled(places) : circle();
}

/** A vertex that cannot be reached counts as a little further than a neighbour. */
function distances(graph: FigureGraph, start: number): Map<number, number> {
  const found = new Map([[start, 0]]);
  // A map's iteration reaches what is added to it, so this is a breadth-first search.
  for (const [at, distance] of found) {
    for (const next of neighbours(graph, at)) if (!found.has(next)) found.set(next, distance + 1);
  }
  return new Map(graph.vertices.map((vertex) => [vertex, found.get(vertex) ?? 1.8]));
}

/** One step of stress majorisation: the mean of where each other vertex would have it. */
function bestPlace(vertex: number, wanted: Map<number, number>, places: Places): Point {
  const [x, y] = places.get(vertex) ?? [0, 0];
  let [sumX, sumY, sum] = [0, 0, 0];
  for (const [other, [otherX, otherY]] of places) {
    const length = wanted.get(other);
    if (!length) continue;
    const [weight, stretch] = [length ** -2, length / (Math.hypot(x - otherX, y - otherY) || 1)];
    sumX += weight * (otherX + (x - otherX) * stretch);
    sumY += weight * (otherY + (y - otherY) * stretch);
    sum += weight;
  }
  return [sumX / sum, sumY / sum];
}

function isClear({ edges }: FigureGraph, places: Places): boolean {
  const at = (vertex: number) => places.get(vertex) ?? [0, 0];
  return [...places].every(([vertex, point]) =>
    edges.every(
      ({ from, to }) =>
        vertex === from || vertex === to || distanceTo(point, at(from), at(to)) >= CLEARANCE,
    ),
  );
}

/** From a point to a line segment. */
function distanceTo([x, y]: Point, [x1, y1]: Point, [x2, y2]: Point): number {
  const [dx, dy] = [x2 - x1, y2 - y1];
  const share = Math.min(
    1,
    Math.max(0, ((x - x1) * dx + (y - y1) * dy) / (dx * dx + dy * dy || 1)),
  );
  return Math.hypot(x - x1 - share * dx, y - y1 - share * dy);
}

/** Turned so that its longest extent runs from left to right, starting with the lower vertex. */
function levelled(places: Places): Places {
  const points = [...places.values()];
  const spans = points.flatMap(([x, y], at) =>
    points.slice(at).map(([farX, farY]): Point => [farX - x, farY - y]),
  );
  const length = ([x, y]: Point) => Math.hypot(x, y);
  const [dx, dy] = spans.reduce((a, b) => (length(b) > length(a) + 0.01 ? b : a));
  const angle = Math.atan2(dy, dx);
  const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
  return new Map([...places].map(([at, [x, y]]) => [at, [x * cos + y * sin, y * cos - x * sin]]));
}
