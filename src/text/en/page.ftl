# The web page shows those that begin with `page-` before the program runs, or when it cannot.
# Each of them is plain text on one line.

page-about = Minesweeper with a coach that explains every move. Free, and it works offline.
page-loading = Loading…
page-again = Try again
page-reader = Use Minewise with a screen reader
page-no-javascript = Minewise needs JavaScript, which is turned off in this browser.
page-no-webassembly = Minewise needs WebAssembly, which this browser lacks or has turned off.
page-no-webgl = Minewise needs WebGL, which this browser lacks or has turned off. Turning on hardware acceleration in its settings often helps.
page-too-old = This browser is too old for Minewise. Update it, or try another.
page-unloaded = Minewise could not be downloaded. Check your connection.
page-crashed = Minewise has stopped on a fault of its own. What it had saved is still there.

no-database = This browser lets Minewise store nothing, so your games will be gone when the page closes.
copy-refused = The browser did not allow that to be copied.
font-unfetched = The font for { $language } could not be downloaded, so Minewise is in English. Reload the page when you are online.
