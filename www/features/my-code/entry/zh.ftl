view-code = 我的代码
