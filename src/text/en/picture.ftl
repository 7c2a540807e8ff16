## Reading a screenshot

picture-too-large = the picture is { $width }×{ $height } pixels, and the most that is read is { $megapixels } million, with { $side } along a side
picture-broken = the picture is damaged or incomplete, or is not a PNG, JPEG, WebP, BMP or GIF
picture-unsupported = this is a picture, and this build of Minewise cannot read one: build it with the 'pictures' feature
picture-no-board = no board of Minesweeper was found in the picture

picture-total-usual = That is usual for a board of this size.
picture-total-counter = That comes from a number in the picture. Check that it is not the clock.
picture-total-earlier = That is the total of the last picture.
