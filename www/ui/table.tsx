import type { HTMLAttributes, VNode } from "preact";

interface TableProps extends HTMLAttributes<HTMLTableElement> {
  columns: string[];
}

/** A table with a row of headings. The children are the rows of its body. */
export function Table({ columns, children, ...attributes }: TableProps): VNode {
  return (
    <table {...attributes}>
      <thead>
        <tr>
          {columns.map((name) => (
            <th key={name} scope="col">
              {name}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>{children}</tbody>
    </table>
  );
}

export const dataCells = (cells: string[]): VNode[] => cells.map((cell, column) => <td key={column}>{cell}</td>);
