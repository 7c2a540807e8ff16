## Reading a screenshot

picture-too-large = 图片为 { $width }×{ $height } 像素，而最多只能读取 { $megapixels }00 万像素，且每边不超过 { $side }
picture-broken = 图片已损坏或不完整，或者不是 PNG、JPEG、WebP、BMP 或 GIF
picture-unsupported = 这是一张图片，但这个版本的 Minewise 不能读取图片：请在构建时启用“pictures”功能
picture-no-board = 图片中没有找到扫雷盘面

picture-total-usual = 这是这种大小的盘面常见的雷数。
picture-total-counter = 这是根据图中的数字算出的。请确认那不是计时器。
picture-total-earlier = 这是上一张图的雷数。
