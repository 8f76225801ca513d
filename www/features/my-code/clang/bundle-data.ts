import type { Sibling } from "../sandbox/sibling";

export type ClangLanguage = "c" | "cpp";

/** What the compiler's worker needs. Each file is gzipped and in base64. */
export interface CompilerData {
  /** The worker's source. */
  worker: string;
  /** The files of @yowasp/clang, by their names. */
  compiler: Record<string, string>;
  /** The folder `support`, with its precompiled header and its compiled runtime, by the files' paths in it. */
  support: Record<string, string>;
}

/** The data in clang.js, which `tools/clang.js` writes. */
export interface Bundle extends Sibling, CompilerData {
  /** The source of the worker that runs a compiled program. */
  runtime: string;
  /** The grammars for tree-sitter, gzipped and in base64. */
  grammars: Record<ClangLanguage, string>;
}
