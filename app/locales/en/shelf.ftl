### A row in a list of drafts, sets or boards. $name is its title.

shelf-ready = Ready
shelf-not-ready = Not ready
shelf-checking = Checking…
shelf-deleted = Deleted
shelf-delete = Delete { $name }
shelf-restore = Bring Back { $name }
