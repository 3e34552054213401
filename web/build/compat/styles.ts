/** Finds the features that a style sheet uses outside `@supports`. The build lowers media ranges. */

import { type ChildNode, parse } from "postcss";
import { lookUp, type Use } from "./support.ts";

const FUNCTION_GROUPS = ["", ".color", ".gradient", ".image", ".easing-function", ".basic-shape"];

const words = (text: string, pattern: RegExp) => [...text.matchAll(pattern)].map((it) => it[1]);

function features(node: ChildNode): string[] {
  if (node.type === "rule")
    return words(node.selector, /:([a-z-]+)/g).map((name) => `css.selectors.${name}`);
  if (node.type === "atrule") {
    const queries = words(node.params, /\(([a-z-]+)/g).map(
      (name) => `css.at-rules.${node.name}.${name}`,
    );
    return [`css.at-rules.${node.name}`, ...queries];
  }
  if (node.type !== "decl") return [];
  const { prop, value } = node;
  const property = `css.properties.${prop}`;
  // The data lists the values of this shorthand under its longhands.
  const owner = /^grid(-template)?$/.test(prop) ? "css.properties.grid-template-rows" : property;
  return [
    property,
    ...words(value, /([a-z][a-z-]*)/g).map((keyword) => `${owner}.${keyword}`),
    ...words(value, /([a-z-]+)\(/g).flatMap((name) =>
      FUNCTION_GROUPS.map((group) => `css.types${group}.${name}`),
    ),
    ...words(value, /\d([a-z]+)\b/g).map((unit) => `css.types.length.${unit}`),
  ].filter(lookUp);
}

export function usesInStyles(file: string, css: string): Use[] {
  const within = (nodes: ChildNode[] = []): Use[] =>
    nodes.flatMap((node) => {
      if (node.type === "atrule" && node.name === "supports") return [];
      const line = node.source?.start?.line ?? 0;
      const own = features(node).map((feature) => ({ feature, file, line }));
      return "nodes" in node ? [...own, ...within(node.nodes)] : own;
    });
  return within(parse(css).nodes);
}
