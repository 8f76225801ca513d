// What the translation of a program and of the library hand to the runtime. java/src/emit/entry.rs writes both.
import type { Recorder } from "../../recording/recorder";

/** Any object of the program or the library. */
export interface JavaObject {
  /** The JavaScript value that stands for it. */
  $shown(): unknown;
}

export interface JavaString extends JavaObject {
  text: string;
}

export interface Throwable extends JavaObject {
  /** An error whose stack says where the exception was made. */
  $trace: unknown;
}

export interface JavaClass {
  new (): JavaObject;
  readonly name: string;
  readonly prototype: JavaObject;
  fullName?: string;
  /** The class itself, and every interface that it implements. */
  interfaces?: Set<JavaClass>;
}

/** The static methods of `Bridge` in java/library/Host.java, and two classes. */
export interface Bridge {
  box(type: JavaString, number: number, whole: bigint): JavaObject;
  collect(name: JavaString, items: unknown[]): JavaObject;
  mapOf(keys: unknown[], values: unknown[]): JavaObject;
  itemsOf(object: unknown): unknown[] | null;
  stringOf(object: unknown): JavaString | null;
  exception(kind: JavaString, message: JavaString): Throwable;
  fromInitialiser(thrown: Throwable): Throwable;
  describe(thrown: Throwable): JavaString;
  Object: JavaClass;
  String: new () => JavaString;
}

export type Primitive = "boolean" | "char" | "byte" | "short" | "int" | "long" | "float" | "double";

/** How a value from the Input box becomes one of some type. It is `undefined` if none can. */
export type Shape =
  | { kind: Primitive; isBoxed: boolean }
  /** `any` is for `Object` and type variables, which take a value as the type that it looks like. */
  | { kind: "String" | "any" }
  | { kind: "map"; key: Shape; item: Shape }
  | { kind: "array" | "collection"; name: string; item: Shape }
  | undefined;

export interface Method {
  /** A constructor that the language supplies has no site. */
  site: number | undefined;
  isMain: boolean;
  /** The number of the class that it constructs, and of the class of which it needs an instance as `self`. */
  creates: number | undefined;
  needs: number | undefined;
  parameters: { written: string; shape: Shape }[];
  call(self: unknown, given: unknown[]): unknown;
}

export interface Student {
  /** For each line of the program's script, its line in the source, or 0. */
  lines: number[];
  /** Defines the library. Returns a function that defines the program's classes anew, with fresh static fields. */
  load(runtime: object): (recorder: Recorder) => Method[];
}
