// One language's messages and formatters. Each is made when it is first used, so that the page opens sooner.
import { FluentBundle, FluentResource, type Message } from "@fluent/bundle";

function once<T>(make: () => T): () => T {
  let made: T | undefined;
  return () => (made ??= make());
}

export function catalogueOf(locale: string, text: string) {
  const bundle = new FluentBundle(locale, { useIsolating: false });
  const unread = new Map(text.split(/^(?=[\w-]+ *=)/m).map((source) => [source.split(/[ =]/, 1)[0], source]));

  function message(id: string): Message | undefined {
    const source = unread.get(id);
    if (source) {
      unread.delete(id);
      bundle.addResource(new FluentResource(source));
      for (const [, referred = ""] of source.matchAll(/\{\s*([\w-]+)/g)) message(referred);
    }
    return bundle.getMessage(id);
  }

  const style = bundle.formatPattern(message("list-style")?.value ?? locale);
  return {
    bundle,
    message,
    plain: once(() => new Intl.NumberFormat(locale)),
    short: once(() => new Intl.NumberFormat(locale, { notation: "compact", maximumSignificantDigits: 2 })),
    percent: once(() => new Intl.NumberFormat(locale, { style: "percent", maximumFractionDigits: 2 })),
    and: once(() => new Intl.ListFormat(style)),
    or: once(() => new Intl.ListFormat(style, { type: "disjunction" })),
  };
}
