### Simplified Chinese, model-translated from en.ftl, whose comments explain the messages.

allowed-homework = 作业链接不完整，或来自更新版本的 Queenstep。
activity-homework = 作业
