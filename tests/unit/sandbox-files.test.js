// How a language's files reach its worker.
import { expect, test } from "vitest";
import { piecesOf, receiveFiles } from "../../www/features/my-code/sandbox/files";

test("long files arrive whole, in pieces that are each short", async () => {
  const files = { long: "0123456".repeat(400_000), short: "abc" };
  const [pieces, lengths] = [piecesOf(files), []];
  const port = {
    postMessage() {
      const data = pieces.next();
      lengths.push(data.value?.[1].length ?? 0);
      port.onmessage({ data });
    },
  };
  expect(await receiveFiles(port)).toEqual(files);
  expect(Math.max(...lengths)).toBeLessThan(files.long.length / 2);
});
