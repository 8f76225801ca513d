### Simplified Chinese, model-translated from en.ftl, whose comments explain the messages.

table-copy = 复制
table-copied = 已复制
export = 导出
format-md = Markdown
format-csv = CSV
format-tex = LaTeX
export-no-steps = 还没有可导出的步骤。
