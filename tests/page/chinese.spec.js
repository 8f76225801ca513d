import { skipWithoutChineseFont } from "../../tools/install.js";
import { notChinese } from "../chinese.js";
import { button, expect, finished, open, reload, sentence, test, visit } from "./page.js";
import { choose, save } from "./share-support.js";

test.skip(!!skipWithoutChineseFont(), "there is no Chinese font");

const VIEWS = [
  "",
  "step=2",
  "step=25&tab=code",
  "step=78",
  "stop=first&step=31&climb=2",
  "step=44&tab=table&method=forward&chess=1",
  "n=8&step=982&tab=found&method=bitmask",
  "method=brute&step=9",
  "method=rays&step=9&lang=java",
  "detail=summary&stop=first&step=31",
  "problem=colouring&step=12",
  "problem=subset-sum&step=9",
  "problem=hamiltonian&step=10",
  "problem=permutations&items=1,1,2&step=18",
  "n=99&speed=3",
  "mode=present&tour=4&step=8&vote=1",
  "view=practise",
  "view=practise&activity=dry-run&tries=0.0,1.2,b",
  "view=practise&activity=dry-run&tries=0.0,1.1&marked=1",
  "view=practise&activity=dry-run&typed=1",
  "view=practise&activity=puzzle&queens=0.0,1.1",
  "view=practise&activity=bug",
  "view=practise&activity=bug&mistake=no-undo&step=13",
  "view=practise&activity=program",
  "view=practise&activity=check",
  "view=practise&activity=homework",
  "view=compare&n=6",
  "view=solutions&n=6&group=1",
  "view=template",
  "view=template&exercise=answer",
];

/** Each run of text outside code, and each label for a screen reader. */
function wordsOnPage() {
  const CODE = "code, pre, textarea, script, style, noscript, .call, .cm-editor";
  const own = (element) => [...element.childNodes].flatMap((node) => (node instanceof Text ? node.data.trim() : []));
  return [...document.body.querySelectorAll("*")].flatMap((element) => [
    ...(element.closest(CODE) ? [] : own(element)),
    ...(element.matches(".sentence") ? [element.textContent.trim()] : []),
    ...["aria-label", "aria-valuetext", "title"].flatMap((name) => element.getAttribute(name) ?? []),
  ]);
}

for (const viewport of [
  { width: 1280, height: 720 },
  { width: 390, height: 844 },
]) {
  test(`every view is in Chinese, and no wider than ${viewport.width} pixels`, async ({ page }) => {
    test.slow();
    await page.setViewportSize(viewport);
    for (const link of VIEWS) {
      await visit(page, `locale=zh&${link}`);
      await finished(page);
      expect.soft(notChinese(await page.evaluate(wordsOnPage)), link).toEqual([]);
      expect.soft(await page.evaluate(() => document.documentElement.scrollWidth), link).toBe(viewport.width);
    }
  });
}

test("every menu is in Chinese, and fits a phone", async ({ page }) => {
  await page.setViewportSize({ width: 390, height: 844 });
  for (const problem of ["queens", "colouring", "subset-sum"]) {
    await visit(page, `locale=zh&problem=${problem}&step=1`);
    const menus = await page.locator(".menu > button").all();
    expect(menus.length).toBe(5);
    for (const menu of menus) {
      await menu.click();
      await expect(page.locator(".menu-panel")).toBeVisible();
      expect.soft(notChinese(await page.evaluate(wordsOnPage))).toEqual([]);
      expect.soft(await page.locator(".menu-panel").evaluate((panel) => panel.scrollWidth - panel.clientWidth)).toBe(0);
      await page.keyboard.press("Escape");
    }
  }
});

test("pictures, sheets and slides are in Chinese", async ({ page }) => {
  await page.addInitScript("window.print = () => {}");
  await open(page, "locale=zh&problem=subset-sum&step=9&loop=8-9");
  await button(page, "分享").click();
  const { name, text } = await save(page, "树", "SVG");
  expect(name).toBe("subset-sum-15-tree.svg");
  expect(text).toMatch(/Noto Sans CJK SC.*不选/s);
  await choose(page, "打印", "练习纸");
  await expect(page).toHaveTitle(/^练习纸：/);
  expect(notChinese(await page.evaluate(wordsOnPage))).toEqual([]);
  await choose(page, "幻灯片", "课件（PDF）");
  await button(page, "打印课件").click();
  await expect(page.locator(".deck .slide")).toHaveCount(2);
  expect(notChinese(await page.evaluate(wordsOnPage))).toEqual([]);
});

test.describe("in a Chinese browser", () => {
  test.use({ locale: "zh-CN" });

  test("the page follows the browser, until the link or the user chooses", async ({ page }) => {
    const html = page.locator("html");
    await open(page, "step=1&locale=en");
    await expect(html).toHaveAttribute("lang", "en");
    await open(page, "step=1");
    await expect(html).toHaveAttribute("lang", "zh");
    await button(page, "更多").click();
    await choose(page, "页面语言", "English");
    await expect(html).toHaveAttribute("lang", "en");
    await expect(sentence(page)).toContainText("Place (0, 0).");
    await page.goto(page.url().replace(/#.*/, ""));
    await expect(sentence(page)).toContainText("Place 4 queens");
  });
});

for (const [link, text] of [
  ["step=25"],
  ["problem=subset-sum&step=9&tour=p3"],
  ["view=practise&activity=check", "1 3 0 2\n0 2 3 1"],
  ["view=practise&activity=dry-run&tries=0.0,1.1&marked=1"],
  ["view=solutions&group=1"],
]) {
  test(`a change of language in #${link} gives what a reload does`, async ({ page }) => {
    await open(page, link);
    if (text) await page.getByRole("textbox").fill(text);
    await finished(page);
    await button(page, "More").click();
    await choose(page, "Page language", "中文");
    await finished(page);
    await expect(button(page, "中文")).toBeFocused();
    if (text) await expect(page.getByRole("textbox")).toHaveValue(text);
    await page.keyboard.press("Escape");
    // The time that a count took is left out.
    const words = async () => (await page.evaluate(wordsOnPage)).filter((text) => !text.endsWith("秒"));
    const changed = await words();
    await expect(page).toHaveURL(/locale=zh/);
    await reload(page);
    await finished(page);
    await expect.poll(words).toEqual(changed);
  });
}
