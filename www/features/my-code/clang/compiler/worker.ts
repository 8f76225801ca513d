// The worker that starts Clang from the data in clang.js, without any network request.
import { unpack } from "../../../../engine/unpack";
import { receiveFiles } from "../../sandbox/files";
import type { Reply } from "../../sandbox/protocol";
import { unpackedFiles } from "./offline-fetch";
import { serve } from "./serve";

self.onmessage = async ({ ports: [port] }: MessageEvent) => {
  if (!port) return;
  const reply = (message: Reply): void => port.postMessage(message);
  try {
    const [files, support] = [await receiveFiles(port), new Map<string, Uint8Array>()];
    const total = Object.values(files).reduce((sum, { length }) => sum + length, 0);
    let done = 0;
    const unpacking = Object.entries(files).map(async ([name, text]) => {
      const [bytes, path] = [new Uint8Array(await unpack(text)), name.replace(/^support\//, "")];
      (path === name ? unpackedFiles : support).set(path, bytes);
      done += text.length;
      reply({ kind: "loading", fraction: (0.9 * done) / total });
    });
    await Promise.all(unpacking);
    await serve(support, port);
    unpackedFiles.clear();
  } catch {
    reply({ kind: "failed" });
  }
};
