### Settings.

settings-title = Settings
settings-appearance = Appearance
settings-theme = Theme
settings-system = System
settings-light = Light
settings-dark = Dark
settings-clouds-help = Keeps the sky behind the menu still.
settings-play = Play
settings-timer = Timer
settings-timer-help = Times each solve and keeps your bests. It pauses while the tab is hidden. Runs are never timed.
settings-two-taps-help = In Basin, the first tap only picks the cell, so that a slip costs no star.
settings-heights-help = A number on each cell of the map.
settings-arrows-help = An arrow wherever water runs to a neighbour.

## Progress

settings-progress = Your progress
settings-progress-intro =
    Progress is kept in this browser only. Export it to keep a copy or to move it. An import adds to
    what is here, and loses nothing.
settings-import = Import Progress
settings-safari = In Safari, and on an iPhone or iPad
settings-safari-deletes =
    Safari may delete a site’s saves after a week without a visit. To keep yours, choose Share and
    then Add to Home Screen, or export them now and then.
settings-safari-home-screen =
    The app on the Home Screen starts empty. Export your progress here first, then import it there.
settings-exported = Your progress was exported.
settings-imported = Progress imported: { $added } new, { $updated } updated.
settings-nothing-new = You already have everything in that file.

## Why a file is refused

# $cause is one of the messages below.
settings-refused = { $cause } Nothing was changed.
settings-file-unreadable = The browser could not read that file.
settings-file-too-large = That file is over the limit of { $megabytes } MB.
settings-file-empty = That file is empty.
settings-file-wrong = That is not a Wellspring progress file.
settings-file-cut-short = That file is cut short.
settings-file-malformed = That file is not valid JSON at line { $line }.
settings-file-newer = That file comes from a newer Wellspring. Reload to update.
settings-no-room = This browser’s storage is blocked, or has no room for that file.

## What an import did

import-settings = It changed these settings: { $names }.
import-board-view = how boards are shown
import-handmade = A handmade board
import-kept-ours = { $board } had two unfinished attempts. Where they differ, the one from this device was kept.
import-kept-theirs = { $board } had two unfinished attempts. Where they differ, the one from the file was kept.
import-left-out =
    { $count ->
        [one] One record is damaged or too new, and was left out
       *[other] { $count } records are damaged or too new, and were left out
    }: { $names }.
import-newer =
    { $newer ->
        [one] One record needs a newer Wellspring, and is kept for it.
       *[other] { $newer } records need a newer Wellspring, and are kept for it.
    }
import-not-text = That file is not valid text. If an editor saved it, save it again as UTF-8.

## A guest

guest-section = On a shared computer
guest-help = A guest starts with nothing, and never sees or changes the progress here. What they do lasts until they leave or close the tab.
guest-play = Play as Guest
