page-about = 带教练的扫雷，每一步都讲得明白。免费，离线也能玩。
page-loading = 正在加载…
page-again = 重试
page-reader = 配合屏幕阅读器使用 Minewise
page-no-javascript = Minewise 需要 JavaScript，但此浏览器已将其关闭。
page-no-webassembly = Minewise 需要 WebAssembly，但此浏览器不支持或已将其关闭。
page-no-webgl = Minewise 需要 WebGL，但此浏览器不支持或已将其关闭。在浏览器设置中开启硬件加速通常可以解决。
page-too-old = 此浏览器版本过旧，无法运行 Minewise。请更新或换一个浏览器。
page-unloaded = 无法下载 Minewise，请检查网络连接。
page-crashed = Minewise 因自身故障而停止。已保存的内容都还在。

no-database = 此浏览器不允许 Minewise 保存数据，关闭页面后对局记录将会丢失。
copy-refused = 浏览器不允许复制。
font-unfetched = 无法下载 { $language } 字体，Minewise 暂时使用英文。请联网后刷新页面。
