language-name = English
language-name-in-english = English
language-fonts = Noto Sans

## Frames for other messages

# An error's clause, standing alone.
sentence = { CAPITAL($clause) }.
# A name from the middle of a sentence, standing alone.
label = { CAPITAL($name) }
list-middle = { $start }, { $next }
list-end = { $start } and { $next }
sequence = { $start }, { $next }

## Why the system could not read or write a file

system-not-found = there is no such file or folder
system-permission-denied = permission was denied
system-already-exists = it already exists
system-is-a-folder = it is a folder
system-not-a-folder = part of its path is not a folder
system-read-only = the disk is read-only
system-disk-full = the disk is full
system-other = the system says "{ $detail }"
cancelled = the work was cancelled
