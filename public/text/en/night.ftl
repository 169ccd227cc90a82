# What the two Mafias share.

-pass = Pass it round
-pass-hint = Quiet, and everybody plays: at night the phone goes from hand to hand
-middle = In the middle
-host = With a host
-host-hint = One more person, who isn’t listed as a player, holds the phone and reads the script

night-nobody = nobody
night-players = { $count } players
night-pick-nobody = Nobody
night-yes = Yes
night-next = Next
night-tap-player = Tap a player
night-draw = A draw

## The course of the game

night-day = Day { $number }
night-night = Night { $number }
night-host-heading = Host · { $time }
night-falls = Night { $number } falls
night-ends = Day { $number } begins
night-sound-check = Can everybody hear the phone?
night-can-hear = We can hear it
night-captions = Captions only
night-read-captions = Read the captions out instead
night-pass-instead = Pass the phone instead
night-deal = Dealing the roles
night-dealt = The roles are dealt
night-lap-left = { $count } to go
night-lay-down = Put the phone in the middle
night-to-host = The phone is the host’s now
night-first-day = Begin
night-tones = Learn the night’s tones
night-tones-hint = Tap one to hear it again
night-tone-sleep = Close your eyes again
night-tone-dawn = Morning: everybody, open your eyes
night-first-night = Begin the first night
night-close-eyes = Everybody, close your eyes
night-morning = Morning
night-begin-day = Begin the day
night-last-word = { $name } has the last word

## Cards and the menu

night-your-role = Your role
night-your-answer = Your answer
night-visit = Who wants to see their role?
night-visit-hint = Tap a player to see their role
night-visit-item = See a role again
night-host-looked = The host’s screen is opened
night-roles = Everybody’s roles
night-roles-hint = A host needn’t know them: the phone applies the rules. The table is told of each look.
night-roles-seen = The list of roles is opened

## The story

night-story = The whole story
night-story-aloud = Read it aloud
night-story-cast = Who was who
night-story-end = The end
night-story-sharpest = The sharpest eye: { $names }, right { $count ->
    [1] once
    [2] twice
   *[other] { $count } times
}.
