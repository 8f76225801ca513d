/** Returns the name of each item, which is its value. Equal items also get a letter that tells them apart: 1a, 1b. */
export const namesOf = (items: number[]): string[] =>
  items.map((item, index) => {
    const equal = items.flatMap((other, at) => (other === item ? [at] : []));
    return `${item}${equal.length > 1 ? (10 + equal.indexOf(index)).toString(36) : ""}`;
  });
