// Numbers in binary, one under another, with their XOR.

import type { JSX } from "preact";
import { range } from "../format";

/** With more columns, each one's worth would not fit above it. */
const MOST_HEADED = 8;

export function xor(values: bigint[]): bigint {
  return values.reduce((sum, value) => sum ^ value, 0n);
}

export function Binary({ rows }: { rows: [string, bigint][] }): JSX.Element {
  const sum = xor(rows.map(([, value]) => value));
  const width = Math.max(1, ...rows.map(([, value]) => value.toString(2).length));
  const columns = range(width).map((column) => 1n << BigInt(width - 1 - column));
  const row = (name: string, value: bigint) => (
    <tr key={name}>
      <th scope="row">{name}</th>
      <td class="right">{String(value)}</td>
      {columns.map((worth) => (
        <td
          key={String(worth)}
          class={`bit ${value & worth ? "one" : ""} ${sum & worth ? "odd" : ""}`}
        >
          {value & worth ? 1 : 0}
        </td>
      ))}
    </tr>
  );
  return (
    <div class="scrolls">
      <table class={`binary ${width > MOST_HEADED ? "dense" : ""}`}>
        {width <= MOST_HEADED && (
          <thead>
            <tr>
              <td colSpan={2} />
              {columns.map((worth) => (
                <th key={String(worth)} scope="col" class="bit">
                  {String(worth)}
                </th>
              ))}
            </tr>
          </thead>
        )}
        <tbody>{rows.map(([name, value]) => row(name, value))}</tbody>
        <tfoot>{row("XOR", sum)}</tfoot>
      </table>
    </div>
  );
}
