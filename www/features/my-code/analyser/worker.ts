// The analyser's worker.
import type { Clang } from "../clang/compiler/commands";
import { perform, type TaskInput, type TaskName, type TaskReply } from "./tasks";

self.onmessage = async ({ data, ports: [port] }: MessageEvent<{ name: TaskName; input: TaskInput<TaskName> }>) => {
  if (!port) return;
  const reply = (message: TaskReply<TaskName>): void => port.postMessage(message);
  const clang: Clang = (command) =>
    new Promise((resolve) => {
      port.onmessage = (event) => resolve(event.data);
      reply({ command });
    });
  try {
    reply({ output: await perform(data.name, data.input, clang) });
  } catch (error) {
    reply({ error: String(error) });
  }
};
