### Results, and keeping progress safe.

# $score is "1 of 3 stars" or "9 drops".
saves-improved-late = Improved late. The day keeps { $score }.
saves-late-score = Improved late: { $score }
saves-export = Export Progress
saves-export-failed = This browser would not save the file.
saves-backup-offer = Safari deletes a site’s progress after a week away. Keep your streak safe in a file.
saves-share-file = Save Progress File

## A guest

guest-on = Playing as a guest
guest-leave = Leave
guest-leave-title = Stop playing as a guest?
guest-leave-text = All that you did as a guest is erased. To keep it, export it from Settings first.
guest-leave-agree = Erase and Leave
