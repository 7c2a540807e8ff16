language-name = 简体中文
language-name-in-english = Simplified Chinese
# Read only by someone who is being shown English.
language-fonts = { PLATFORM() ->
        [windows] "Chinese (Simplified) Supplemental Fonts" from the optional features in Settings
        [macos] PingFang SC from Font Book
       *[other] Noto Sans CJK (the package fonts-noto-cjk on Debian and Ubuntu)
    }

## Frames for other messages

sentence = { $clause }。
label = { $name }
list-middle = { $start }、{ $next }
list-end = { $start } 和 { $next }
sequence = { $start }，{ $next }

## Why the system could not read or write a file

system-not-found = 找不到该文件或文件夹
system-permission-denied = 没有权限
system-already-exists = 已有同名文件
system-is-a-folder = 这是一个文件夹
system-not-a-folder = 路径中有一段不是文件夹
system-read-only = 磁盘是只读的
system-disk-full = 磁盘已满
system-other = 系统报告“{ $detail }”
cancelled = 已取消
