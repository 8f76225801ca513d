// The worker that starts Clang from the data in clang.js, without any network request.
import { unpack } from "../../../../engine/unpack";
import type { Reply } from "../../sandbox/protocol";
import type { CompilerData } from "../bundle-data";
import { unpackedFiles } from "./offline-fetch";
import { serve } from "./serve";

self.onmessage = async ({ data, ports: [port] }: MessageEvent<CompilerData>) => {
  if (!port) return;
  const reply = (message: Reply): void => port.postMessage(message);
  const total = Object.values({ ...data.compiler, ...data.support }).reduce((sum, { length }) => sum + length, 0);
  let done = 0;
  const unpackInto = async (files: Map<string, Uint8Array<ArrayBuffer>>, packed: Record<string, string>) => {
    for (const [name, text] of Object.entries(packed)) {
      files.set(name, new Uint8Array(await unpack(text)));
      done += text.length;
      reply({ kind: "loading", fraction: (0.9 * done) / total });
    }
    return files;
  };
  try {
    const [support] = await Promise.all([
      unpackInto(new Map(), data.support),
      unpackInto(unpackedFiles, data.compiler),
    ]);
    await serve(support, port);
    unpackedFiles.clear();
  } catch {
    reply({ kind: "failed" });
  }
};
