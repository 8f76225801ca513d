### Simplified Chinese, model-translated from en.ftl, whose comments explain the messages.

share = 分享
