// Writes Java programs of random expressions over every primitive type and its box.

const VALUES = {
  byte: ["(byte) -128", "(byte) 7"],
  short: ["(short) 32767", "(short) -300"],
  char: ["'a'", "'\\u00ff'"],
  int: ["0", "3", "-17", "33", "0x7fffffff", "-2147483648"],
  long: ["5L", "-4294967297L", "0x7fffffffffffffffL", "65L"],
  float: ["0.1f", "-2.5f", "3e10f"],
  double: ["0.3", "-7.75", "1e19", "0.0"],
};
const BOXES = { char: "Character", int: "Integer", long: "Long", double: "Double" };
const [TYPES, WHOLE] = [Object.keys(VALUES), ["byte", "short", "char", "int", "long"]];

/** Each of the program's `count` lines shows the type and the value of an expression. */
export function randomExpressions({ pick }, count) {
  /** Returns an expression whose type is no wider than the widest of `types`. */
  function number(types, depth) {
    const type = pick(types);
    const variable = type in BOXES ? pick([`${type}s[0]`, `${type}Field`, `${type}Box`]) : `${type}Field`;
    if (depth === 0) return pick([variable, pick(VALUES[type])]);
    const [own, whole, any] = [types, WHOLE, TYPES].map((it) => () => number(it, depth - 1));
    return pick([
      () => `${own()} ${pick(["+", "-", "*", "/", "%"])} ${own()}`,
      () => `(${own()}) ${pick(["+", "-", "*"])} (${own()})`,
      () => `((${whole()}) ${pick(["&", "|", "^", "<<", ">>", ">>>"])} (${whole()}))`,
      () => `${pick(["-", "+"])}(${own()})`,
      () => `~(${whole()})`,
      () => `(${type}) +(${any()})`,
      () => `(${truth(depth - 1)} ? ${own()} : ${own()})`,
      () => `(${type}Field ${pick(["+", "-", "*", "/"])}= ${any()})`,
      () => `(${pick(WHOLE)}Field ${pick(["^", "<<", ">>>", "%"])}= ${whole()})`,
      () => pick([`${variable}++`, `--${variable}`]),
      () => `Math.${pick(["max", "min"])}(${own()}, ${own()})`,
    ])();
  }
  function truth(depth) {
    const comparison = `(${number(TYPES, depth)}) ${pick(["<", ">=", "==", "!="])} +(${number(TYPES, depth)})`;
    return depth === 0 ? comparison : `!(${comparison}) ${pick(["&&", "||", "^", "&"])} ${truth(depth - 1)}`;
  }
  const fields = TYPES.map((type) => {
    const [first, second] = VALUES[type];
    const more =
      type in BOXES ? `static ${type}[] ${type}s = {${first}}; static ${BOXES[type]} ${type}Box = ${second};` : "";
    return `static ${type} ${type}Field; ${more}`;
  });
  const reset = TYPES.map((type) => `${type}Field = ${VALUES[type][1]};`).join(" ");
  // Releases of the JDK write some floating-point numbers with different digits, so their bits are shown.
  const shows = TYPES.map(
    (type) =>
      `static void show(${type} it) { System.out.println("${type} " + ${WHOLE.includes(type) ? "it" : "Double.hashCode(it)"}); }`,
  );
  const lines = Array.from({ length: count }, () => {
    const expression = number(pick([WHOLE, WHOLE, TYPES]), pick([1, 2, 3]));
    return `try { reset(); show(${expression}); } catch (ArithmeticException e) { System.out.println(e); }`;
  });
  const members = [...fields, ...shows, `static void reset() { ${reset} }`];
  return `class Main {\n${members.join("\n")}\npublic static void main(String[] args) {\n${lines.join("\n")}\n}\n}\n`;
}
