file-unreadable = The file couldn’t be opened. If it is in the cloud, download it to the phone first.
file-unsaved-title = The file wasn’t saved
file-unsaved = The phone wouldn’t take “{ $name }”. Nothing in the app is lost. Try again, and if that fails, check that the phone has free space and restart the app.

## Backups

backup-title = Backup
backup-about = Games, players, lists and settings in one file: to keep safe, or to take to another phone, or from Safari to the installed app.
backup-save = Save a backup
backup-open = Open a backup
backup-of = Backup of { $day }
backup-merged = Will be merged with yours
backup-added = Will be added
backup-players = Players
backup-lists = Your lists
backup-game-over = Finished
backup-other = Other data
backup-lesser = Set-ups, words played, best scores and the like ({ $count })
backup-nothing-goes = Nothing on this phone is erased, and you can undo it.
backup-restore = Restore
backup-undo = Undo the restore
backup-done = { $what ->
    [same] Everything in that backup is on this phone already.
    [undone] Everything is as it was before the restore.
    [partly-undone] The restore is undone, except for what you have played or changed since.
   *[restored] The backup is restored.
}
backup-foreign = That file isn’t an Igroteka backup. Nothing has been changed.
backup-damaged = That backup is damaged, or didn’t download in full. Nothing has been changed.
backup-bad-record = That backup is damaged: couldn’t read { $what }. Nothing has been changed.
backup-newer = A newer version of Igroteka made that backup. Update the app, and try again. Nothing has been changed.
backup-too-big = That file is over { $most } MB, too big to be a backup. Nothing has been changed.
backup-no-room = There is no room for that backup. Delete lists that you don’t need, or free some space on the phone. Nothing has been changed.
backup-forbidden = The browser isn’t letting Igroteka save, so a backup can’t be restored here. Nothing has been changed.
backup-too-much = A backup holds up to { $most } MB, and you have more than that. Export your longest lists, delete them, and try again.

## Lists

list-import = From a text or CSV file
list-as-text = Export as text
list-as-csv = Export as CSV
list-found = Found { $count }. Look them over, then save.
list-repeats = Repeats dropped: { $count }.
list-skipped = Skipped the heading “{ $heading }”.
list-file-empty = There are no entries in that file.
list-too-big = A list can be up to { $most } MB, and this one is bigger. Split it up.
list-too-many = A list holds up to { $thousands },000 entries, and this one has more. Split it up.
list-not-text = That file isn’t plain text. Save it as CSV or TXT, or copy the list and paste it here.
list-encoding = The file’s encoding is unclear, so its letters could come out wrong. Save it as UTF-8, or copy the list and paste it here.
list-commas = Is “{ $line }” one entry or several? Most lines have commas or semicolons. Put each entry on a line of its own, and start it with “- ” to keep its commas. If this is a table, save it as CSV.
list-open-quote = The quotation mark before “{ $cell }” is never closed. Close it or remove it.
list-long-row = The row “{ $row }” has more cells than there are headings. If a cell has a comma or a semicolon in it, put that cell in quotation marks.
list-columns = Which column is the list: “{ $one }” or “{ $other }”? Give that column the heading “Text”, or delete the others.
