shelf-ready = Tayari
shelf-not-ready = Haiko tayari
shelf-checking = Inakaguliwa…
shelf-deleted = Imefutwa
shelf-delete = Futa { $name }
shelf-restore = Rejesha { $name }
