### What surrounds every screen.

shell-copied = Copied. Paste it anywhere.
shell-copy-this = Copy this to share
shell-text-to-copy = Text to share

## Languages

shell-language = Language
shell-language-help = The translations are model-made, and no speaker has reviewed them.
shell-language-failed =
    The words for { $language } could not be loaded. Check your connection, then choose it again.

## Trouble with saves

shell-cannot-save =
    Wellspring cannot save, because this browser’s storage is blocked or full. You can play on, and
    export your progress before you leave.
shell-newer-save =
    Some progress was saved by a newer Wellspring and is left untouched. Reload to update.
shell-damaged-save =
    { $subject ->
        [run] The save of your Water Path run was damaged and has been set aside.
        [scores] The save of a Water Path score was damaged and has been set aside.
        [path] The save of a Water Path board was damaged and has been set aside.
        [basin] The save of a Basin board was damaged and has been set aside.
        [daily] The save of a daily result was damaged and has been set aside.
        [settings] The save of your settings was damaged and has been set aside.
        [history] The save of some older boards was damaged and has been set aside.
        [draft] The save of a draft was damaged and has been set aside.
       *[board] The save of a board was damaged and has been set aside.
    } Your other progress is safe.
