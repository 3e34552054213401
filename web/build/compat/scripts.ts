/** Finds the built-in objects and members that scripts use, by their types. The build lowers syntax. */

import ts from "typescript";
import type { Use } from "./support.ts";

/** TypeScript's names for the static side and the read-only form of a built-in. */
const builtIn = (name: string) =>
  name.replace(/^Readonly|Constructor$/g, "").replace(/^\w+\d+Array$/, "TypedArray");

export function usesInScripts(files: string[], options: ts.CompilerOptions): Use[] {
  const program = ts.createProgram(files, options);
  const checker = program.getTypeChecker();
  const isBuiltIn = (symbol?: ts.Symbol) =>
    symbol?.declarations?.some((it) => program.isSourceFileDefaultLibrary(it.getSourceFile()));

  /** A member is listed under the interface that has it, which TypeScript may get from a mixin. */
  function owners(type: ts.Type): string[] {
    if (type.isUnionOrIntersection()) return type.types.flatMap(owners);
    const declared = type.symbol && checker.getDeclaredTypeOfSymbol(type.symbol);
    const bases = declared?.isClassOrInterface() ? checker.getBaseTypes(declared) : [];
    return [builtIn(type.symbol?.name ?? ""), ...bases.flatMap(owners)];
  }

  function features(node: ts.Node): string[] {
    if (ts.isRegularExpressionLiteral(node) && /\(\?<[=!]/.test(node.text))
      return ["javascript.regular_expressions.lookbehind_assertion"];
    if (!ts.isIdentifier(node) || !isBuiltIn(checker.getSymbolAtLocation(node))) return [];
    const { parent, text: name } = node;
    if (!ts.isPropertyAccessExpression(parent) || parent.name !== node)
      return ["api", "api.Window", "javascript.builtins"].map((scope) => `${scope}.${name}`);
    const type = checker.getApparentType(
      checker.getTypeAtLocation(parent.expression).getNonNullableType(),
    );
    return [
      `api.${parent.expression.getText()}.${name}_static`,
      ...owners(type).flatMap((owner) =>
        ["api", "javascript.builtins", "javascript.builtins.Intl"].map(
          (scope) => `${scope}.${owner}.${name}`,
        ),
      ),
    ];
  }

  const uses: Use[] = [];
  for (const file of files) {
    const source = program.getSourceFile(file) as ts.SourceFile;
    const visit = (node: ts.Node) => {
      if (ts.isTypeNode(node)) return;
      for (const feature of new Set(features(node)))
        uses.push({
          feature,
          file,
          line: source.getLineAndCharacterOfPosition(node.getStart()).line + 1,
        });
      ts.forEachChild(node, visit);
    };
    if (!source.isDeclarationFile) visit(source);
  }
  return uses;
}
