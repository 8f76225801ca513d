import { expect, test, vi } from "vitest";
import { readLink, writeLink } from "../../www/app/link";
import { player } from "../../www/app/player";
import { playing, run } from "../../www/app/state";
import { embedOf } from "../../www/features/share/links";
import { ReachNote } from "../../www/features/share/reach";
import { openAfresh } from "./support.js";

test.each([
  ["loop=4-9&step=25", "#mode=embed&loop=4-9"],
  ["loop=4-9&step=3", "#mode=embed&loop=4-9"],
  ["loop=4-9&step=9", "#mode=embed&loop=4-9&step=9"],
  ["tour=4&vote=1&mode=present&bar=1&step=8", "#mode=embed&step=8"],
  ["view=solutions&loop=4-9", "#view=solutions&mode=embed"],
  ["view=practise&activity=homework&teacher=1", "#view=practise&mode=embed&activity=homework"],
])("the embed of #%s is %s", (link, embed) => {
  expect(writeLink(embedOf(readLink(link)))).toBe(embed);
});

test.each([
  ["mode=embed&loop=4-9", 4, true],
  ["mode=embed&loop=4-9&step=25", 4, true],
  ["mode=embed&loop=4-9&step=2", 4, true],
  ["mode=embed&loop=4-9&step=7", 7, true],
  ["mode=embed&loop=4-9&view=practise&activity=bug&mistake=2", 4, true],
  ["mode=embed&loop=4-9&view=practise", 0, false],
  ["mode=embed&loop=4-9&view=practise&activity=bug", 0, false],
  ["mode=embed&loop=4-9&view=compare", 0, false],
  ["mode=embed", 0, false],
  ["loop=4-9&step=25", 25, false],
])("#%s opens at step %d, playing: %s", (link, step, plays) => {
  openAfresh(link);
  expect([run.step.value, playing.value]).toEqual([step, plays]);
});

test("an embedded loop does not play by itself where motion is reduced", () => {
  vi.stubGlobal("matchMedia", () => ({ matches: true }));
  openAfresh("mode=embed&loop=4-9");
  expect(playing.value).toBe(false);
});

test("play from before a loop starts in it", () => {
  openAfresh("loop=40-49&step=2");
  player.toggle();
  vi.advanceTimersToNextTimer();
  expect(run.step.value).toBe(40);
});

test.each([
  [true, "127.0.0.1 127.8.9.10 127.1 localhost LOCALHOST. class.localhost [::1] [::] [::ffff:127.0.0.1] 0.0.0.0"],
  [false, "192.168.1.5 10.127.0.1 127.example localhost.example notlocalhost [fd00::1] laptop.local"],
])("a warning is %s for %s", (warns, hosts) => {
  for (const host of hosts.split(" ")) {
    vi.stubGlobal("location", new URL(`http://${host}:4173/`));
    expect(Boolean(ReachNote()), host).toBe(warns);
  }
});
