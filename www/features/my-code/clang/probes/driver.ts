// Writes the function that calls an entry. The page fills in its arguments while it runs, so another input needs no
// new compile.
import { childIn, type SyntaxNode } from "../../syntax/parse";
import { readDeclarator } from "../source/declarations";
import type { Definition } from "../source/functions";
import type { Program } from "../source/program";
import { resultOf } from "../source/results";
import type { Notes } from "./notes";
import type { Exchange, Table } from "./table";

/** Returns the declaration of a variable that can be passed for a parameter, and that the page can write to. */
function variableFor(parameter: SyntaxNode, name: string, { amendments, declarations }: Program): string {
  const declarator = readDeclarator(childIn(parameter, "declarator"));
  const type = amendments.inline(childIn(parameter, "type") ?? parameter);
  const steps = declarator.steps.filter(({ kind }) => kind !== "reference");
  const written = steps.reduce((inner, { kind, node }, at) => {
    const [size, isPointer] = [childIn(node, "size"), kind !== "array" || declarator.steps[0] === steps[at]];
    return isPointer ? `(*${inner})` : `${inner}[${size ? amendments.inline(size) : ""}]`;
  }, name);
  // A parameter whose typedef is an array is a pointer to that array's items.
  const isArray = steps.length === 0 && declarations.typeOf(parameter, declarator).levels[0] === "array";
  const preset = childIn(parameter, "default_value");
  const isConst = steps.length > 0 && parameter.children.some(({ text }) => text === "const");
  return `${isConst ? "const " : ""}${isArray ? `__typeof__(**(${type}*)0)*` : type} ${written}${preset ? `=${amendments.inline(preset)}` : ""};`;
}

export function driverFor(entry: Definition, site: number, program: Program, notes: Notes, table: Table): string {
  const { amendments, declarations, functions, language } = program;
  const exchange = (it: Exchange): string => `__q_exchange(${table.exchanges.push(it) - 1});`;

  /** Returns the statements that make the arguments, and the arguments of the call. */
  function argumentsOf({ declared, supplies }: Definition, isOfOwner: boolean): [string, string] {
    const parts = declared.map((parameter, at) => {
      const [variable] = declarations.variablesOf(parameter);
      const expression = amendments.renaming.spelled(variable?.name ?? `__q_unnamed${at}`);
      const note = variable && notes.noteOf({ ...variable, expression }, "__q_FILLABLE_TYPE");
      const type = parameter.text.replace(new RegExp(`\\s*&?\\s*\\b${variable?.name}\\b(\\s*=.*)?`, "s"), "");
      const supply = supplies[at] ?? { kind: "result-length" };
      const fill = exchange({ kind: "parameter", variable: note?.variable ?? null, supply, isOfOwner, type });
      return [variableFor(parameter, expression, program) + (note?.source ?? "") + fill, expression];
    });
    return [parts.map(([made]) => made).join(""), parts.map(([, name]) => name).join()];
  }

  const constructors = functions.all.filter(({ name, owner }) => name === "constructor" && owner === entry.owner);
  const isConstructor = entry.name === "constructor";
  const chosen = isConstructor ? entry : constructors.at(-1);
  const [ownerMade, ownerArguments] = chosen ? argumentsOf(chosen, true) : ["", ""];
  const owner = entry.owner
    ? `${ownerMade}auto*__q_owner=new ${amendments.renaming.spelled(entry.owner)}(${ownerArguments});`
    : "";
  const [made, given] = isConstructor ? ["", ""] : argumentsOf(entry, false);
  const result = resultOf(entry, program);
  const call = isConstructor
    ? ""
    : `${entry.owner ? `__q_owner->${entry.name}` : amendments.renaming.spelled(entry.name)}(${given})`;
  const note = result && notes.noteOf({ ...result, name: "", expression: "__q_result" });
  const called = result
    ? `${language === "c" ? "__auto_type" : "auto"} __q_result=${call};${note?.source ?? ""}`
    : `${call};`;
  const body = `{__q_line=${entry.node.line};${owner}{${made}${called}${exchange({ kind: "result", variable: note?.variable ?? null })}}}`;
  // A friend that is defined in the class can name the class's own types, and changes nothing else about it.
  return `__attribute__((used,export_name("entry${site}")))${entry.owner ? "friend " : ""}void __q_entry${site}(void)${body}`;
}
