// Draws the server's tree of a Markdown document.

import { type ComponentChild, h, type JSX } from "preact";
import { isGameName } from "../games/names";
import { path } from "../router";
import type { TreeElement, TreeNode } from "../types";
import { Figures } from "./Figures";
import { Formula } from "./Formula";
import { Pictures } from "./Pictures";
import { Code } from "./syntax";

const PLAIN_TAGS = "p h1 h2 h3 h4 h5 h6 blockquote ul li tr em strong br hr".split(" ");

interface Props {
  tree: TreeNode[];
  /** The route of the problem or lesson whose attachments it may name. */
  owner: string;
}

export function Document({ tree, owner }: Props): JSX.Element {
  return <div class="prose">{nodes(tree, owner)}</div>;
}

function nodes(tree: TreeNode[], owner: string): ComponentChild[] {
  // Punctuation goes into the formula before it, or else it could begin a line.
  const tail = (index: number) => {
    const node = tree[index];
    const next = tree[index + 1];
    const follows = typeof node === "object" && node.tag === "math" && typeof next === "string";
    return follows ? (/^[.,:;]/.exec(next)?.[0] ?? "") : "";
  };
  return tree.map((node, index) => {
    if (typeof node === "string") return node.slice(tail(index - 1).length);
    return node.tag === "math" ? (
      <Formula tex={node.value ?? ""} tail={tail(index)} />
    ) : (
      element(node, owner)
    );
  });
}

function element(
  { tag, value = "", children = [], positions = [], figure }: TreeElement,
  owner: string,
): ComponentChild {
  const inner = nodes(children, owner);
  switch (tag) {
    case "display-math":
      return <Formula tex={value} display />;
    case "picture":
      return <Pictures kind={value} positions={positions} />;
    case "figure":
      return figure && <Figures figures={[figure]} />;
    case "code":
      return link(pageFor(value), <code>{value}</code>);
    case "pre":
      return (
        <pre>
          <Code code={text(children)} file={value} />
        </pre>
      );
    case "a":
      return link(/^https?:\/\//i.test(value) ? value : attachment(value, owner), inner);
    case "img": {
      const source = attachment(value, owner);
      return source ? <img src={source} alt={text(children)} /> : `[${text(children) || value}]`;
    }
    case "ol":
      return <ol start={Number(value)}>{inner}</ol>;
    case "table":
      return (
        <div class="scrolls">
          <table>
            {inner[0]}
            <tbody>{inner.slice(1)}</tbody>
          </table>
        </div>
      );
    case "thead":
      return (
        <thead>
          <tr>{inner}</tr>
        </thead>
      );
    case "th":
    case "td":
      return h(tag, { class: value }, inner);
    default:
      return h(PLAIN_TAGS.includes(tag) ? tag : "span", null, inner);
  }
}

function text(tree: TreeNode[]): string {
  return tree.map((node) => (typeof node === "string" ? node : text(node.children ?? []))).join("");
}

function link(address: string | undefined, inner: ComponentChild): ComponentChild {
  if (!address) return inner;
  return (
    <a href={address} target={address.startsWith("/") ? undefined : "_blank"} rel="noreferrer">
      {inner}
    </a>
  );
}

function attachment(target: string, owner: string): string | undefined {
  if (!/^(\.\/)?attachments\//.test(target)) return undefined;
  const { pathname } = new URL(target, `${location.origin}/api${owner}/`);
  return pathname.startsWith(`/api${owner}/attachments/`) ? pathname : undefined;
}

/** The page that does what a command in a lesson does. */
function pageFor(command: string): string | undefined {
  const [, name, game = "", rest = ""] =
    /^agon (play|grundy) ([\w.,]+)([\d ^]*)$/.exec(command) ?? [];
  if (name === "grundy") return path`/grundy?game=${game}&piles=${rest.trim()}`;
  return isGameName(game) ? path`/play/${game}?position=${rest.trim()}` : undefined;
}
