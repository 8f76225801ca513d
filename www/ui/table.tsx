import type { ComponentChildren, HTMLAttributes, VNode } from "preact";

interface TableProps extends HTMLAttributes<HTMLTableElement> {
  columns: string[];
  foot?: ComponentChildren;
}

/** Its children are the rows of its body. */
export function Table({ columns, children, foot, ...attributes }: TableProps): VNode {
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
      {foot && <tfoot>{foot}</tfoot>}
    </table>
  );
}

export const dataCells = (cells: string[]): VNode[] => cells.map((cell, column) => <td key={column}>{cell}</td>);
