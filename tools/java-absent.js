// `node tools/java-absent.js` rewrites java/absent.txt, the public names that the JDK has and java/library lacks. Run it
// after a build, with the newest JDK on the path. It also fails if the library has a public method that the JDK lacks.
import { execFileSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gunzipSync } from "node:zlib";
import { JAVA_GENERATED } from "./java.js";
import { fail, root } from "./shell.js";

/** A program may use the classes of these packages without importing them. */
const PACKAGES = ["java.lang", "java.io", "java.math", "java.util", "java.util.function", "java.util.stream"];
/** LeetCode supplies these, so a program that does not declare them may still be valid there. */
const SUPPLIED = "leetcode: ListNode Node Pair TreeNode";
const PRIMITIVE = /^(boolean|char|byte|short|int|long|float|double)$/;

/**
 * The parts of java/src/table that are read here.
 * @typedef {{ Class?: [number], Array?: Type, Variable?: number, Primitive?: string }} Type
 * @typedef {{ name: string, access: string, parameters: Type[] }} Method
 * @typedef {{ name: string, full_name: string, access: string, supertypes: Type[], methods: number[],
 *   member_classes: number[], fields: { name: string }[] }} Class
 * @type {{ classes: Class[], methods: Method[], variables: { bounds: Type[] }[] }}
 */
const table = JSON.parse(JSON.parse(`${gunzipSync(readFileSync(join(JAVA_GENERATED, "library.json.gz")))}`).table);

/** @param {Type | undefined} type @returns {string} */
function erased(type = {}) {
  if (type.Array) return `${erased(type.Array)}[]`;
  if (type.Variable !== undefined) return erased(table.variables[type.Variable]?.bounds[0]);
  return type.Primitive?.toLowerCase() ?? table.classes[type.Class?.[0] ?? -1]?.name ?? "";
}

/** @param {Class} own @returns {Class[]} */
const ancestryOf = (own) => [
  own,
  ...own.supertypes.flatMap((it) => table.classes[it.Class?.[0] ?? -1] ?? []).flatMap(ancestryOf),
];

/** The members of a class, written as java-members.java writes the JDK's. @param {Class} own */
const membersOf = (own) =>
  ancestryOf(own).flatMap((it) => [
    ...[...it.fields, ...it.member_classes.flatMap((at) => table.classes[at] ?? [])].map(({ name }) => name),
    ...it.methods
      .flatMap((at) => table.methods[at] ?? [])
      .filter(({ name, access }) => access === "Public" && (it === own || name !== "constructor"))
      .map(({ name, parameters }) => `${name}(${parameters.map(erased)})`),
  ]);

const classes = table.classes.filter(({ access }) => access === "Public");
const asked = [...PACKAGES, ...classes.map((it) => it.full_name)];
const listed = execFileSync("java", [join(root, "tools/java-members.java"), ...asked], { encoding: "utf8" });
const real = new Map(listed.split("\n").map((line, at) => [asked[at], line.split(" ")]));

/** @param {Class} own */
function absentFrom(own) {
  const present = membersOf(own);
  return (real.get(own.full_name) ?? [])
    .filter((member) => !present.includes(member.replace("...", "[]")))
    .map((member) =>
      member.replace(/\((.*)\)/, (_, all) => `/${all.includes("...") ? "*" : all ? all.split(",").length : 0}`),
    );
}

const lines = classes.map((own) => {
  /** @param {string} member */
  const shapeOf = (member) => member.replace(/[\w[\].]+(?=[,)])/g, (type) => (PRIMITIVE.test(type) ? type : "_"));
  const known = (real.get(own.full_name) ?? []).map(shapeOf);
  const invented = membersOf({ ...own, supertypes: [] }).filter(
    (it) => /^\w+\(/.test(it) && !known.includes(shapeOf(it)),
  );
  // A class that declares no constructor is given one.
  const faulty = invented.filter((it) => it !== "constructor()");
  if (faulty.length > 0) fail(`the JDK's ${own.name} has no ${faulty.join(", ")}.`);
  const inherited = ancestryOf(own).slice(1).flatMap(absentFrom);
  const absent = absentFrom(own).filter((it) => it.startsWith("constructor") || !inherited.includes(it));
  return `${own.name}: ${[...new Set(absent)].sort().join(" ")}`;
});
const packages = PACKAGES.map((name) => {
  const absent = real.get(name)?.filter((it) => !asked.includes(`${name}.${it}`));
  return `${name}: ${absent?.sort().join(" ")}`;
});
const kept = [SUPPLIED, `Packages: ${listed.trim().split("\n").at(-1)}`, ...packages, ...lines.sort()].filter(
  (line) => !line.endsWith(" "),
);
writeFileSync(join(root, "java/absent.txt"), `${kept.join("\n")}\n`);
