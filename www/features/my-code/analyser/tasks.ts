// All that the analyser can do. Each task takes one plain value and gives one back, so that both can be posted.

import type { Clang } from "../clang/compiler/commands";
import type { Command } from "../clang/compiler/serve";
import * as clangTasks from "../clang/tasks";
import * as fixTasks from "../fix/tasks";
import * as javaTasks from "../java/tasks";
import * as javaScriptTasks from "../javascript/tasks";
import * as judgeTasks from "../judge/tasks";
import { loadGrammar } from "../syntax/parse";

const TASKS = { loadGrammar, ...clangTasks, ...fixTasks, ...javaTasks, ...javaScriptTasks, ...judgeTasks };

export type TaskName = keyof typeof TASKS;
export type TaskInput<Name extends TaskName> = Parameters<(typeof TASKS)[Name]>[0];
export type TaskOutput<Name extends TaskName> = Awaited<ReturnType<(typeof TASKS)[Name]>>;
export type TaskReply<Name extends TaskName> = { output: TaskOutput<Name> } | { error: string } | { command: Command };

export const perform = async (name: TaskName, input: unknown, clang: Clang): Promise<TaskOutput<TaskName>> =>
  TASKS[name](input as never, clang);
