# What the Mafias share.

-pass = Pass it round
-pass-hint = Quiet, and everybody plays: at night the phone goes from hand to hand
-middle = In the middle
-middle-hint = Eyes closed: the phone lies on the table, and calls each role aloud
-host = With a host
-host-hint = One more person, who isn’t listed as a player, holds the phone and reads the script
-usual = Usual
-in = In
-out = Out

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
night-wanted = Wanted
night-last-word = { $name } has the last word

## Cards and the menu

night-your-role = Your role
night-your-answer = Your answer
night-visit = Who wants to see their role?
night-visit-hint = Tap your name to see your role again
night-visit-item = See a role again
night-host-looked = Somebody opens the host’s screen
night-roles = Everybody’s roles
night-roles-hint = A host needn’t know them: the phone applies the rules. The table is told of each look.
night-roles-seen = Somebody opens the list of roles

## The story

night-story = The whole story
night-story-aloud = Read it aloud
night-story-cast = Who was who
night-story-end = The end
night-story-sharpest = Sharpest eye: { $names }, right { $count ->
    [1] once
    [2] twice
   *[other] { $count } times
}.

## With special roles

night-several = { $title } × { $count }
night-holders = { $title }: { $names }
night-sound-check-hint = It will call each role while your eyes are closed, so turn it up. Only those who are called open their eyes and tap.
night-tone-wake = Open your eyes only if you are called
night-meet = Get to know each other, without a sound
night-greet = Nothing to do tonight
night-host-waits = Nothing to tap. Wait as long as usual
night-host-taps = Tap whoever they point at
night-signal = { $answer } Show it with a nod or a shake of the head
night-sit-back = Sit back and close your eyes · { $count }
night-pick = Pick a name
night-question-else = Who else do you suspect?
night-answer-nothing = Nothing to report tonight.
night-talk = Discussion
night-extend = One more minute
night-to-nominations = On to nominations
night-nominations-hint = Tap who is nominating, then their nominee
night-nominee = Who does { $name } nominate?
night-nominated = { $name } nominates { $nominee }
night-close-nominations = { $count ->
    [0] No nominees today
   *[other] On to last words
}
night-to-vote = On to the vote
night-vote-hint = Tap each raised hand. One vote each
night-vote-again-hint = Vote again, on the tied players only
night-vote-reopened-hint = A nominee has left. Their voters vote again
night-hands = { $count ->
    [0] No votes
    [one] One vote
   *[other] { $count } votes
}
night-tie = A tie: { $names }
night-verdict = { $name } gets the most votes
night-verdict-hint = The next step can’t be undone
night-story-wronged = Wrongly suspected: { $names }.
night-coach-talk = Talk it over aloud: who do you suspect, and why?
night-coach-last-words = Let each nominee speak in their defence, then go on
night-no-allies = You have no partners.
night-your-question = { $count ->
    [1] Your question
   *[other] Question { $number } of { $count }
}
night-barred = { $question } Ruled out: { $names }.
night-pick-check = Hold the question to check your pick
night-slip-void = That pick didn’t count.
night-slip-replaced = The phone had to pick for you.
