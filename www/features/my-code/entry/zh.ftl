### Simplified Chinese, model-translated from en.ftl, whose comments explain the messages.

view-code = 我的代码
open-in-my-code = 在“我的代码”中运行
