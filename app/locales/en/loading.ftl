### What is said while a part of the app is on its way.

shell-page-loading = Opening…
shell-page-failed = This page could not be loaded. Check your connection.
shell-page-retry = Try Again
