### Simplified Chinese, model-translated from en.ftl, whose comments explain the messages.

template = 五个问题，一个模板
tour-offer = 跟随导览学习
tour-start = 开始导览
tour-offer-pattern = 开始第二课
tour-start-pattern = 第二课：四个问题
tour-start-lab = 第三课：“我的代码”上机实验
