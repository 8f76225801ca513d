/** Equal items are told apart by letters: 1a, 1b. */
export const namesOf = (items: number[]): string[] =>
  items.map((item, index) => {
    const equal = items.flatMap((other, at) => (other === item ? [at] : []));
    return `${item}${equal.length > 1 ? (10 + equal.indexOf(index)).toString(36) : ""}`;
  });
