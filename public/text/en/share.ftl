share = Share
share-ready = The picture is ready

## Giving the app to a friend

give-title = Give it to a friend
give-code = The app’s address as a QR code
give-scan = Point a camera at the code
give-install = Before you lose signal, add Igroteka to the home screen, open it from there and wait for “Ready offline”.
give-local = This address works only on this device. Put the app on a website first.
give-copy = Copy the link
give-send = Send the link
give-copied = Link copied.
give-not-copied = The browser couldn’t copy it. Press and hold the address to copy it yourself.

## Sending and opening files

file-send = Send to a friend
file-advice = To play with this, save the file, and in Igroteka go to Settings → Open a file.
open-title = Open a file
open-pick = Choose a file
open-how = If it came in a chat, save it to the phone first.
open-kind-list = Words, riddles or tasks
open-kind-map = A map for Labyrinth
open-which = Where should this list go?
open-list-saved = “{ $name }” is saved. Play with it:
open-list-here = You have this list already, as “{ $name }”.
open-foreign = That file isn’t a list, a map or a backup. Nothing has been changed.
open-newer = That list is for a game that this version doesn’t have. Update the app, and try again.
