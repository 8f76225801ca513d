// The probes that find a crash and its line. Every function gets them, whether or not it is recorded.
import { childIn, descendantsOf, partsOf, type SyntaxNode } from "../../syntax/parse";
import { hasWord } from "../source/declarations";
import { argumentsOf, enclosing, FUNCTIONS } from "../source/functions";
import type { Program } from "../source/program";

const isStatement = ({ type, field, parent }: SyntaxNode): boolean =>
  /_statement$|^for_range_loop$|^declaration$/.test(type) &&
  !/^(compound|case|init)_/.test(type) &&
  (/^(compound_statement|case_statement|labeled_statement|else_clause)$/.test(parent?.type ?? "") ||
    field === "body" ||
    field === "consequence");

/** Whether a node can have a probe. It must be inside a function, and be evaluated while the program runs. */
export function isRun(node: SyntaxNode | undefined): boolean {
  if (!node || node.type === "ERROR" || hasWord(node, "constexpr") || hasWord(node, "consteval")) return false;
  if (FUNCTIONS.includes(node.type)) return true;
  const isLeftAlone =
    /^(sizeof_expression|decltype|template_argument_list|static_assert_declaration|parameter_list|field_declaration)$/.test(
      node.type,
    ) ||
    (node.type === "declaration" && hasWord(node, "static")) ||
    // The value of GNU's `({ … })` is that of its last statement, which must not be a probe.
    (node.type === "compound_statement" && node.parent?.type === "parenthesized_expression") ||
    (node.field === "value" && node.parent?.type === "case_statement");
  return !isLeftAlone && isRun(node.parent);
}

const onLine = (line: number, expression: string): string => `(__q_line=${line},${expression})`;

/** Returns the variable that an expression such as `(*rows)[i]` starts from, and how many levels it goes into that. */
function rootOf(node: SyntaxNode | undefined, depth = 0): [root: SyntaxNode | undefined, depth: number] {
  if (node?.type === "parenthesized_expression") return rootOf(partsOf(node)[0], depth);
  const goesIn =
    node?.type === "subscript_expression" || (node?.type === "pointer_expression" && node.text.startsWith("*"));
  return goesIn ? rootOf(childIn(node, "argument"), depth + 1) : [node, depth];
}

/** Returns the call that checks an index, if the program's declarations say that it is one of an array or a pointer. */
function checkedIndex(index: string, subscript: SyntaxNode, { scopes, amendments }: Program): string | undefined {
  const [items, { parent, line }] = [childIn(subscript, "argument"), subscript];
  const [root, depth] = rootOf(items);
  const variable = scopes.variableOf(root);
  const [level, inner] = variable?.levels.slice(depth) ?? [];
  // The probe evaluates the array a second time, so that must have no effect.
  if (!items || !level || descendantsOf(items).some(({ type }) => /^(call|update|assignment)_expression$/.test(type)))
    return undefined;
  // In `end[-1]`, the end of one array may also be the start of another.
  const isMoved = childIn(enclosing(variable?.node, ["init_declarator"]), "value")?.type === "binary_expression";
  if (level === "pointer" && (isMoved || /^\s*-/.test(index))) return undefined;
  const isAddress = parent?.type === "pointer_expression" && parent.text.startsWith("&");
  const isRow = inner === "array" && parent?.type === "subscript_expression";
  const [text, use] = [amendments.inline(items), isAddress ? "ADDRESS" : isRow ? "ROW" : "VALUE"];
  return `__q_index(${text},sizeof*(${text}),${level === "array" ? `sizeof(${text})` : "-1"},(${index})|0,${line},__q_AS_${use})`;
}

/** Whether the line that is set before a node's statement may be another than the node's own. */
function needsOwnLine(node: SyntaxNode): boolean {
  let statement = node;
  while (statement.parent && !isStatement(statement)) statement = statement.parent;
  return statement.line !== node.line;
}

/** Tells the page when a read fails and the program does not look at the result, as it then goes on with no value. */
function checkedRead(text: string, node: SyntaxNode, { scopes, looksForEnd }: Program): string {
  const [isScanf, targets] = [childIn(node, "function")?.text === "scanf", argumentsOf(node).slice(1)];
  const isNumber = (target: SyntaxNode): boolean => {
    const [root, depth] = rootOf(target);
    const variable = scopes.variableOf(root);
    return variable?.levels.length === depth && variable.base?.type === "primitive_type";
  };
  if (isScanf && targets.some(isNumber)) return `__q_fault(__q_NO_ADDRESS,${node.line},0,-1),${text}`;
  if (looksForEnd) return text;
  if (/^(std::)?cin\s*>>/.test(node.text) && node.type === "binary_expression") return `__q_checkRead(!!(${text}))`;
  return isScanf && targets.length > 0 ? `__q_checkRead(${text}>=${targets.length})` : text;
}

/** Adds the checks to one node, given its source. With `isLight`, only lines are set. */
export function withChecks(text: string, node: SyntaxNode, program: Program, isLight: boolean): string {
  const { parent, field, line, type } = node;
  if (!parent || !node.isNamed || type === "comment" || !isRun(parent)) return text;
  if (isStatement(node)) {
    const marked = `__q_line=${line};${type === "goto_statement" ? `__q_tick(${line});` : ""}${text}`;
    return /^(compound|case|labeled)_statement$/.test(parent.type) ? marked : `{${marked}}`;
  }
  if (isLight || type === "initializer_list" || type === "declaration" || type === "init_statement") return text;
  if (parent.type === "expression_statement") return checkedRead(text, node, program);

  // The head of a loop runs again after the lines of its body.
  const loop =
    /^(condition_clause|parenthesized_expression)$/.test(parent.type) && parent.field === "condition"
      ? parent.parent
      : undefined;
  const isInHead =
    parent.type === "for_statement"
      ? field === "condition" || field === "update"
      : /^(while|do)_/.test(loop?.type ?? "");
  if (isInHead) return onLine(line, text);

  const subscript = field === "index" ? parent : parent.type === "subscript_argument_list" ? parent.parent : undefined;
  if (subscript) return checkedIndex(text, subscript, program) ?? (needsOwnLine(node) ? onLine(line, text) : text);
  const isAt = parent.type === "argument_list" && childIn(childIn(parent.parent, "function"), "field")?.text === "at";
  return isAt && program.language === "cpp" ? `__q::noted(${text},${line})` : text;
}
