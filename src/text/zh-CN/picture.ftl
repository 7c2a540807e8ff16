## Reading a screenshot

picture-too-large = 图片为 { $width }×{ $height } 像素，而最多只能读取 { $megapixels }00 万像素，且每边不超过 { $side }
picture-broken = 图片已损坏或不完整，或者不是 PNG、JPEG、WebP、BMP 或 GIF
picture-no-board = 图片中没有找到扫雷盘面
picture-cancelled = 已取消读取图片

picture-total-usual = 总雷数取自这种尺寸的常见雷区
picture-total-counter = 总雷数取自图片中的计数器
