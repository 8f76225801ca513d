// The sizes, the type and the motion of Watch, which only a browser can show.
import { stageAt } from "../../www/features/lessons/entry/stages.ts";
import {
  button,
  expect,
  finished,
  MOTION,
  open,
  PAGE,
  position,
  press,
  sentence,
  settled,
  setUp,
  test,
  visit,
} from "./page.js";

const box = (page, selector) => page.locator(selector).first().boundingBox();
const PHONE = { width: 390, height: 844 };

/** Runs in the page: the lines of the recursive function that are not wholly inside the listing's box. */
function hiddenLines(last = /^\s*(return (False|false|count)|false$|count$|\S*undo\(|free \^=|queens\[.*None)/) {
  const [view, lines] = [document.querySelector(".listing"), [...document.querySelectorAll(".listing code")]];
  const first = lines.findIndex(
    ({ textContent }) => /\w solve\(/.test(textContent) && !/return|if|\+=/.test(textContent),
  );
  const blank = lines.findIndex((line, index) => index > first && line.matches(".blank"));
  const shown = lines.slice(first, blank);
  if (shown.length < 8 || !shown.some(({ textContent }) => last.test(textContent))) return ["no function"];
  const { top, bottom } = view.getBoundingClientRect();
  return shown
    .filter((line) => line.getBoundingClientRect().top < top - 1 || line.getBoundingClientRect().bottom > bottom + 1)
    .map((line) => line.textContent);
}

test("at 1280 by 720 the board is at least 440 px, among at most 16 controls", async ({ page }) => {
  for (const link of ["", "step=25", "n=8", "n=8&step=9000", "stop=first&step=31", "locale=zh&step=9"]) {
    await visit(page, link);
    expect((await box(page, "[data-picture]")).width, link).toBeGreaterThanOrEqual(440);
    expect(await page.locator(":is(button, input, select, a):visible").count(), link).toBeLessThanOrEqual(16);
  }
});

test("the board stays where it is, from step to step and from panel to panel", async ({ page }) => {
  await open(page);
  const first = await box(page, ".light-squares");
  for (const name of ["Step", "Code", "Dry run", "Step", "Step"]) {
    await button(page, name).click();
    await settled(page);
    const { x, y, width } = await box(page, ".light-squares");
    for (const gap of [x - first.x, y - first.y, width - first.width]) expect(Math.abs(gap), name).toBeLessThan(2);
  }
});

test("1920 by 1080 has the code beside the tree, which Code closes and a link keeps closed", async ({ page }) => {
  await page.setViewportSize({ width: 1920, height: 1080 });
  await open(page, "step=25");
  for (const part of [".board", ".tree", ".listing", ".picture"])
    await expect(page.locator(part)).toBeInViewport({ ratio: 1 });
  await button(page, "Code").click();
  await expect(page).toHaveURL(`${PAGE}#tab=none&step=25`);
  await expect(page.locator(".listing")).toHaveCount(0);
});

test("both typefaces come with the page", async ({ page }) => {
  await open(page, "step=4");
  const session = await page.context().newCDPSession(page);
  for (const domain of ["DOM", "CSS"]) await session.send(`${domain}.enable`);
  const { root } = await session.send("DOM.getDocument");
  for (const [selector, family] of [
    [".sentence strong", /^Inter/],
    [".call span", /^JetBrains Mono/],
  ]) {
    const { nodeId } = await session.send("DOM.querySelector", { nodeId: root.nodeId, selector });
    const { fonts } = await session.send("CSS.getPlatformFontsForNode", { nodeId });
    expect(fonts).toMatchObject([{ familyName: expect.stringMatching(family), isCustomFont: true }]);
  }
});

for (const [width, height] of [
  [1280, 720],
  [1024, 768],
  [390, 844],
]) {
  test(`at ${width} px Code shows the whole recursive function`, async ({ page }) => {
    await page.setViewportSize({ width, height });
    for (const link of [
      ...["python", "java", "cpp", "javascript", "rust", "pseudocode"].map((lang) => `lang=${lang}&stop=first`),
      "lang=java&method=bitmask&stop=first",
      "lang=java&method=scan&blocked=3.3&program=count",
      "tab=code&method=mrv&n=8&given=7.3&stop=first",
      "problem=colouring&lang=cpp&stop=first",
    ]) {
      await visit(page, `${link}&step=4`);
      expect.soft(await page.evaluate(hiddenLines), link).toEqual([]);
    }
  });
}

test("a row of the dry run is as high alone as among others, at every detail", async ({ page }) => {
  for (const detail of ["summary", "moves", "tests"]) {
    await visit(page, `detail=${detail}&tab=table&step=1`);
    expect((await box(page, ".dry-run tbody tr")).height, detail).toBeLessThan(50);
  }
});

test("a mark's note covers no node of its level", async ({ page }) => {
  for (const link of [
    "step=1",
    "step=2",
    "step=31",
    "stop=first&step=31",
    "method=permutation&base=1&labels=position&stop=first&step=20",
  ]) {
    await visit(page, link);
    const note = await box(page, ".mark-note");
    const covered = await page.$$eval(
      ".node",
      (all, { x, y, width, height }) =>
        all.filter((node) => {
          const { left, right, top, bottom } = node.getBoundingClientRect();
          return left < x + width && right > x && top < y + height && bottom > y;
        }).length,
      note,
    );
    expect(covered, link).toBe(0);
  }
});

test("step 0 shows the lines of a queen on the square that is pointed at", async ({ page }) => {
  await open(page);
  const { x, y, width } = await box(page, "[data-picture]");
  await page.mouse.move(x + width * 0.375, y + width * 0.375);
  await expect(page.locator(".preview-lines")).toHaveAttribute("d", /^(M1.5 1.5L[^M]+){8}$/);
  await expect(page.locator(".board .lit")).toHaveAttribute("d", /^(M[^M]+){12}$/);
});

test("a queen slides from try to try, and on a backtrack she lifts off as her edge retracts", async ({ page }) => {
  await page.emulateMedia(MOTION);
  const motionAfter = async (step) => {
    await visit(page, `step=${step}`);
    return page.evaluate(async () => {
      document.body.dispatchEvent(new KeyboardEvent("keydown", { key: "ArrowRight", bubbles: true }));
      await new Promise(requestAnimationFrame);
      return document
        .getAnimations()
        .map((motion) => `${motion.effect.target.classList[0]} ${motion.animationName ?? motion.transitionProperty}`);
    });
  };
  expect(await motionAfter(2)).toEqual(expect.arrayContaining(["piece transform", "attack draw"]));
  expect(await motionAfter(8)).toEqual(
    expect.arrayContaining(["queen lift", "call close", "edge stroke-dashoffset", "band transform"]),
  );
  expect(await motionAfter(30)).toEqual(expect.arrayContaining(["queen hop", "solved-frame glow", "body pop"]));
});

test("no two labels of a folded tree collide", async ({ page }) => {
  for (const [width, height] of [
    [1280, 720],
    [1024, 768],
    [1920, 1080],
  ]) {
    await page.setViewportSize({ width, height });
    for (const link of [
      "method=permutation&base=1&labels=position&stop=first&step=442",
      "method=permutation&base=1&labels=position&step=3000",
      "base=1&labels=tested&step=982",
      "base=1&labels=placed&step=9000",
      "step=9000",
    ]) {
      await visit(page, `n=8&${link}`);
      const collisions = await page.$$eval(".node text", (all) => {
        // A text's box is taller than its digits, by about a fifth above them and below.
        const inked = all
          .filter((text) => text.textContent.trim())
          .map((text) => {
            const { left, right, top, bottom, height } = text.getBoundingClientRect();
            return { words: text.textContent, left, right, top: top + height / 5, bottom: bottom - height / 5 };
          });
        const meet = (a, b) => a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
        return inked.flatMap((a, at) => inked.slice(0, at).flatMap((b) => (meet(a, b) ? `${a.words}/${b.words}` : [])));
      });
      expect.soft(collisions, `${link} at ${width}`).toEqual([]);
    }
  }
});

test("a fold opens and closes under the pointer", async ({ page }) => {
  await page.emulateMedia(MOTION);
  await open(page, "n=8&step=9000");
  for (const name of ["(0, 0) placed", "(0, 3) placed", "(4, 2) placed"]) {
    const node = page.getByRole("treeitem", { name }).last();
    const before = await node.locator(".body").boundingBox();
    const badge = await node.locator(".badge text").boundingBox();
    for (const isOpen of ["true", "false"]) {
      await page.mouse.click(badge.x + 4, badge.y + badge.height / 2);
      await expect(node).toHaveAttribute("aria-expanded", isOpen);
      await settled(page);
      const after = await node.locator(".body").boundingBox();
      expect(Math.hypot(after.x - before.x, after.y - before.y), name).toBeLessThan(1);
    }
  }
});

test("the subset-sum tree of seven items is whole, and all in sight", async ({ page }) => {
  await open(page, "problem=subset-sum&items=5,7,10,12,15,18,20&target=35&step=117");
  await expect(page.locator(".node")).toHaveCount(75);
  const view = await box(page, ".tree");
  const xs = await page.$$eval(".node", (all) =>
    all.flatMap((node) => [node.getBoundingClientRect().left, node.getBoundingClientRect().right]),
  );
  expect([Math.min(...xs) >= view.x, Math.max(...xs) <= view.x + view.width]).toEqual([true, true]);
});

test("the lessons are large enough for the back row, and show what they ask about", async ({ page }) => {
  await page.setViewportSize({ width: 1024, height: 768 });
  await visit(page, `${stageAt("4").link}&tour=4&mode=present`);
  expect((await box(page, "[data-picture]")).width).toBeGreaterThan(360);
  for (const size of [
    { width: 1024, height: 768 },
    { width: 1280, height: 720 },
  ]) {
    await page.setViewportSize(size);
    for (const lang of ["python", "java", "cpp", "pseudocode"]) {
      await visit(page, `${stageAt("p3b").link}&tour=p3b&mode=present&lang=${lang}`);
      for (const line of [/solve\((int )?i\)/, /total (-=|← total -)/]) {
        await expect(page.locator(".listing code").filter({ hasText: line }), lang).toBeInViewport({ ratio: 0.95 });
      }
    }
  }
});

test("on a phone the board and the current row are in sight together", async ({ page }) => {
  await page.setViewportSize(PHONE);
  for (const link of [
    "detail=summary&step=31",
    "n=8&tab=table&step=900",
    "view=practise&activity=dry-run&tries=0.0,1.2,b,1.3,2.1,b,b,b,0.1,1.3",
    "view=practise&activity=dry-run&free=1&tries=0.0,1.0,1.1,1.2,2.0,2.1",
  ]) {
    await visit(page, link);
    const [board, row, controls] = await Promise.all(
      [".board", "tr[aria-current]", ".controls"].map((part) => box(page, part)),
    );
    await expect(page.locator("tr[aria-current]"), link).toBeInViewport({ ratio: 0.95 });
    expect([board.y > 0, row.y > board.y + board.height, row.y + row.height <= controls.y], link).toEqual([
      true,
      true,
      true,
    ]);
  }
});

test("on a phone no name is cut", async ({ page }) => {
  await page.setViewportSize(PHONE);
  const cut = () =>
    page.$$eval("#app :is(button, .menu-label, .student, .saved)", (all) =>
      all
        .filter(
          (part) =>
            part.clientWidth > 1 &&
            (part.scrollWidth > part.clientWidth + 1 || part.getBoundingClientRect().right > innerWidth),
        )
        .map((part) => part.textContent),
    );
  for (const link of [
    "n=12&method=mrv&stop=first",
    "problem=subset-sum&items=5,7,10,12,15,18,20&target=35&stop=first",
  ]) {
    await visit(page, `${link}&step=1`);
    expect(await cut(), link).toEqual([]);
  }
  await visit(page, "view=practise&activity=homework&homework=v1.dry-run.predict.puzzle.short.row.482130");
  await page.getByLabel("Your ID").fill("maria.fernanda.rodriguez2027@uni.example");
  await button(page, "Start").click();
  await expect(page.locator(".student")).toContainText("@uni.example");
  expect((await box(page, ".student")).height).toBeLessThan(45);
  expect(await cut()).toEqual([]);
});

for (const [link, text] of [
  ["activity=check", "1 3 0 2\n0 1 2 3\nTraceback"],
  ["activity=dry-run&typed=1", "Place (0,0)\nThe monarch lands on (1,1)\nPlace (2,2)"],
  ["activity=program", "def solve(row):\n  pass"],
]) {
  test(`on a phone the box of ${link} stays put while a text is typed`, async ({ page }) => {
    await page.setViewportSize(PHONE);
    await open(page, `view=practise&${link}`);
    const field = page.locator(".text-box textarea, .cm-content");
    await field.focus();
    const tops = new Set();
    for (const word of ["", ...text.split(/(?<=\s)/)]) {
      await page.keyboard.insertText(word);
      await finished(page);
      tops.add((await field.boundingBox()).y);
    }
    expect([...tops]).toHaveLength(1);
  });
}

test("Back undoes a jump, and leaves the theme, book, language and presenting as they are", async ({ page }) => {
  await open(page, "step=9");
  await press(page, "End");
  await expect(page).toHaveURL(/step=78/);
  await setUp(page, /^Levitin/);
  await button(page, "More").click();
  for (const name of ["Dark", "中文", "全屏演示"]) await button(page, name).click();
  await expect(page).toHaveURL(/mode=present/);
  await page.goBack();
  await expect(page).toHaveURL(`${PAGE}#base=1&labels=placed&theme=dark&locale=zh&mode=present&step=9`);
});

test("Back keeps a book's method at the same move, and undoes a method that was chosen alone", async ({ page }) => {
  await open(page, "step=9");
  await setUp(page, /^Horowitz/);
  await expect(page).toHaveURL(/labels=position$/);
  await page.goBack();
  await expect(sentence(page)).toContainText("Undo (2, 3).");
  await expect(page).toHaveURL(/#method=permutation&base=1&labels=position&step=6$/);
  await setUp(page, /^Bit masks/);
  await expect(page).toHaveURL(/bitmask/);
  await page.goBack();
  await expect(page).toHaveURL(/#method=permutation&/);
});

test("an embed has a way back to what was embedded", async ({ page }) => {
  await open(page, "mode=embed&view=solutions&n=6");
  await page.locator(".shelf button").first().click();
  await expect(position(page)).toHaveText("Step 197 of 1050");
  await button(page, "Reset").click();
  await expect(sentence(page)).toContainText("4 solutions");
  await open(page, "mode=embed&panels=tree&step=21");
  for (const name of ["Step", "Dry run", "Reset"]) await button(page, name).click();
  await expect(position(page)).toHaveText("Step 21 of 78");
  await expect(page.locator(".stack, .dry-run")).toHaveCount(0);
});
