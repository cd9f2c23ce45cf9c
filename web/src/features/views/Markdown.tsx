import { createElement, Fragment, type ReactNode } from "react";
import type { MarkdownNode } from "@/api/accountViews";
import styles from "./Views.module.css";

/** The server has read the Markdown and judged its links. Its text only ever becomes text. */
export function Markdown({ nodes }: { nodes: MarkdownNode[] }) {
  return createElement("div", { className: styles.markdown }, ...nodes.map(element));
}

function element({ kind, text, href, start, children = [] }: MarkdownNode): ReactNode {
  const inside = [...(text ? [text] : []), ...children.map(element)];
  switch (kind) {
    case "text":
    case "span":
      return createElement(Fragment, null, ...inside);
    case "a":
      return createElement("a", { href, rel: "noreferrer" }, ...inside);
    case "ol":
      return createElement("ol", { start }, ...inside);
    default:
      return createElement(kind, null, ...inside);
  }
}
