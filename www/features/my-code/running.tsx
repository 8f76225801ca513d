// The progress of a run, or of the compiler that loads before it, with Cancel.
import type { VNode } from "preact";
import { useEffect } from "preact/hooks";
import { t } from "../../locales";
import { Progress } from "../../ui/progress";
import type { ClangLanguage } from "./clang/bundle-data";
import { compilerLoading, dropCompiler, loadCompiler } from "./clang/compiler/loading";
import { cancelRun, language, status } from "./state";
import { shortened } from "./verdict/wording";

function cancel(): void {
  if (status.value.kind === "running") cancelRun();
  if (compilerLoading.value) dropCompiler();
}

async function prepareCompiler(compiled: ClangLanguage): Promise<void> {
  const [{ warmUp }] = await Promise.all([import("./clang"), loadCompiler()]);
  if (status.value.kind !== "running") await warmUp(compiled);
}

export function Running(): VNode | null {
  const [now, known] = [status.value, language.value];
  const compiled = known === "c" || known === "cpp" ? known : undefined;
  useEffect(() => {
    // If the compiler cannot load, Run tries again and then says why.
    if (compiled) prepareCompiler(compiled).catch(() => {});
  }, [compiled]);

  const compiler = compiled && compilerLoading.value;
  if (compiler)
    return <Progress label={t("program-loading.compiler")} fraction={compiler.fraction} onCancel={cancel} />;
  if (now.kind !== "running") return null;
  const label = now.isLoading
    ? t("program-loading")
    : t("program-running.input", { input: (now.input && shortened(now.input, 32)) || undefined });
  return <Progress label={label} fraction={now.loaded} onCancel={cancel} />;
}
