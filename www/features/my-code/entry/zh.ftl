### Simplified Chinese, model-translated from en.ftl, whose comments explain the messages.

view-code = 我的代码
