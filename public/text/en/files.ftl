file-unreadable = The file couldn’t be opened. If it is in the cloud, download it to the phone first.
file-unsaved-title = The file wasn’t saved
file-unsaved = The phone couldn’t save “{ $name }”. Nothing in the app is lost. Try again, and if that fails, check that the phone has free space and restart the app.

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

list-import = From a file
list-as-text = Export as text
list-as-csv = Export as CSV
list-new-begun = Finish the new list
list-edited = { $count } · unsaved changes
list-discard = Discard the changes
list-clear = Start again
list-bring-back = Bring back what you typed
list-opening = Reading the file…
list-no-decoder = The part of the app that reads files hasn’t been downloaded yet. Try again when you’re online, or paste the list here.
list-file-empty = There are no entries in that file.
list-too-big = A list can be up to { $most } MB, and this one is bigger. Paste part of it here.
list-not-text = That is a document or a picture, not plain text. Copy the list from it, and paste it here.
list-broken-json = This looks like JSON, but there’s a mistake near “{ $line }”. Fix it in the box.
list-no-room = There is no room for this list: the remaining space is needed for games. Shorten it, or delete another.
lists-alone-in-force = { $pack ->
    [charades] Only your own charades
    [situations] Only your own riddles
    [tower] Only your own blocks
    [training] Only your own actions
   *[words] Only your own words
}
lists-short = Your lists are too short: this game deals { $count } different words at a time, and they have { $have }.
lists-short-of-words = Your lists are too short: this game needs single words, and they have only phrases.
lists-add-built-in = Add the built-in words

## A list’s preview

list-preview = What will be saved
list-repeats = repeats dropped: { $count }
list-more = { $count } more
list-ask-column = Which column is the list?
list-ask-line = Is “{ $line }” one entry or several?
list-ask-part = Which part of “{ $line }” is the entry?
list-ask-story = Which of these is the situation?
list-ask-solution = Which is the solution?
list-ask-riddles = Where does one riddle end and the next begin?
list-ask-heading = Is “{ $line }” a heading?
list-ask-extras = These don’t look like entries: { $lines }
list-ask-excess = A list holds up to { $thousands },000 entries. From “{ $line }” on, they don’t fit.
list-quoted = “{ $line }”
list-choose-several = Several
list-choose-one = One to a line
list-choose-together = One entry
list-choose-every-column = All of them
list-choose-whole-lines = Whole lines
list-choose-only = Only “{ $sample }”
list-choose-paragraphs = At empty lines
list-choose-lines = { $count } lines each
list-choose-dash = One to a line, with the solution after a dash
list-choose-question-mark = One to a line, with the solution after the question
list-choose-brackets = One to a line, with the solution in brackets
list-choose-heading = Yes, a heading
list-choose-entry = No, an entry
list-choose-leave-out = Leave out
list-choose-keep = Keep
list-choose-without = Go on without { $count ->
    [1] it
   *[other] all { $count } like it
}
list-choose-first = Keep those that fit
