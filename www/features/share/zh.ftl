### Simplified Chinese, model-translated from en.ftl, whose comments explain the messages.

## The link, its QR code and the offline file

share-link = 链接
    .copy = 复制链接
share-copied = 已复制。
share-local-file = 本页面是你电脑上的一个文件，别人打不开它的链接。请发送这个文件，或把它放到网站上。
share-loopback = 这个地址只有本机能打开，别人用不了这个链接。请加上 --host 启动 Queenstep 并打开它给出的地址，或把页面放到网站上。
share-qr = 二维码
    .too-long = 这个链接有 { $length } 个字符，太长，无法生成二维码。
share-offline = 离线文件
share-zip =
    { $isBusy ->
       *[no] 离线包（含编程语言）
        [yes] 正在获取……
    }
    .what = 一个 zip 压缩包，内含本页面和运行 Python、C 和 C++ 所需的文件。解压后打开 queenstep.html 即可。
    .partial = 本站不提供 { $name }，所以这个离线包无法运行需要它的语言。
    .missing = 本站不提供 { $name }，所以没有生成压缩包。离线文件仍然可以使用，但不能运行 Python、C 或 C++。

## Embeds

share-embed = 嵌入
share-html = HTML
    .copy = 复制 HTML
embed-title = { name }：{ $title }
embed-loop = 循环播放范围（可选）
embed-bad-loop =
    { $last ->
        [none] 循环范围由一前一后两个步号组成，例如 4-9。
       *[other] 循环范围由一前一后两个步号组成，例如 4-9，最大到 { NUMBER($last, useGrouping: 0) }。
    }
