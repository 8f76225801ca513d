table-copy = Copy
table-copied = Copied
export = Export
format-md = Markdown
format-csv = CSV
format-tex = LaTeX
export-no-steps = There are no steps to export yet.
