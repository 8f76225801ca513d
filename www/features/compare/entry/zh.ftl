### Simplified Chinese, model-translated from en.ftl, whose comments explain the messages.

view-compare = 对比
