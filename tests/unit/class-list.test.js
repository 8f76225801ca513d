import { expect, test } from "vitest";
import { idsOf, parseClassList } from "../../www/features/homework/teacher/class-list";
import { range } from "../../www/ui/lists";

const read = (text, reading = 0, hasHeading) => idsOf(parseClassList(text), reading, hasHeading);

test.each([
  ["quotes and trailing commas", '"s001",\n"s002",\n'],
  ["Windows, with a byte-order mark and empty lines", '\ufeff"s001"\r\n\r\n s002 \r\n'],
  ["one line", "s001, s002"],
  ["one line with quotes", '"s001"; "s002"\t'],
  ["one line in Chinese", "s001、s002"],
  ["an empty first column", "\ts001\n\ts002"],
  ["a title and a heading", "Class 7b;\n\nStudent ID;\ns001;\ns002;"],
  ["a Chinese heading", "学号\ns001\ns002"],
  ["Excel's own forms", 'sep=;\n="s001";\n="s002";'],
])("%s: there is nothing to ask", (_, text) => {
  expect([parseClassList(text).readings, read(text).ids]).toEqual([[0], ["s001", "s002"]]);
});

test.each([
  ["s001,Ana\ns002,Bo\n", 0],
  ['"Li, Ana",s001\n"O""Neil",s002', 1],
  ["Name;ID\nLi, Ana;s001\nBo;s002", 1],
  ["s001\tLi, Ana\ns002\tBo, Jr.", 0],
  ["s001，李伟\ns002，王芳", 0],
  ["s001\ns002,Bo", 0],
  ["s001 Ana Ruiz\ns002  Bo", 0],
  ["Ana s001\nBo s002", 1],
])("%j has two columns to choose from", (text, column) => {
  expect([parseClassList(text).readings.slice(0, 2), read(text, column).ids]).toEqual([
    [0, 1],
    ["s001", "s002"],
  ]);
});

test("a line with a comma can be one ID, or several", () => {
  const text = "007\r\n\r\n Smith, Jo \r\nS1\r\ns 1\r\n";
  expect(read(text, "lines")).toEqual({ ids: ["007", "Smith, Jo", "S1"], repeats: ["s 1"], heading: undefined });
  expect(read(text, "cells").ids).toEqual(["007", "Smith", "Jo", "S1"]);
  expect(read("a, b; c\td").ids).toEqual(["a", "b", "c", "d"]);
});

test("a line that may be one student or several is asked about, and a name with a space is not", () => {
  for (const text of ["s001,Ana", "s001 s002 s003"]) expect(parseClassList(text).readings).toContain("cells");
  expect(read("s001 s002 s003", "cells").ids).toEqual(["s001", "s002", "s003"]);
  expect(parseClassList("Li Wei\nAna Ruiz").readings).toEqual([0]);
});

test("the teacher can overrule what is taken for a heading", () => {
  expect(read("Matrikel\n1\n2", 0, true)).toMatchObject({ ids: ["1", "2"], heading: "Matrikel" });
  expect(read("No\nLi", 0, false).ids).toEqual(["No", "Li"]);
});

test.each([
  ["s1,Ana\n,Bo", "Entry 2: It has no ID in that column."],
  ['s1\n"s2\ns3', "Entry 2: A quotation mark is not closed."],
  ["Zoe\nZo\uFFFD", "Entry 2: That ID has a character (\uFFFD) that could not be read as UTF-8."],
  [" \n", "at least one ID"],
  [range(301).join("\n"), "at most 300"],
  [`a\n${",".repeat(100)}`, "at most 60 columns"],
  ["a\n".repeat(200_000), "at most 200,000 characters"],
])("bad list %# is refused", (text, why) => {
  expect(() => read(text)).toThrow(why);
});
