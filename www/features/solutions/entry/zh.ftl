### Simplified Chinese, model-translated from en.ftl, whose comments explain the messages.

view-solutions = 所有解
