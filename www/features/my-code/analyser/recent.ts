/** Keeps the values that were asked for last, so that they need not be made again. */
export class Recent<Value> {
  readonly #values = new Map<string, Value>();

  constructor(private readonly most: number) {}

  get(key: string, make: () => Value): Value {
    const value = this.#values.get(key) ?? make();
    // A map keeps its keys in the order in which they were added.
    this.#values.delete(key);
    this.#values.set(key, value);
    for (const old of [...this.#values.keys()].slice(0, -this.most)) this.#values.delete(old);
    return value;
  }

  delete(key: string): void {
    this.#values.delete(key);
  }
}
