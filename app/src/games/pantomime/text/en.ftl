pantomime-name = Pantomime and Charades
pantomime-blurb = Act out a word without a sound, while the others guess
pantomime-search = charades, mime, crocodile, acting, крокодил и шарады
pantomime-title = { $preset ->
    [charades] Charades
   *[mime] Pantomime
}

## Set-up

pantomime-preset-mime = Pantomime
pantomime-preset-mime-hint = One player acts out a word. Whoever guesses it goes next
pantomime-preset-charades = Charades
pantomime-preset-charades-hint = The word is acted out in two parts: car + pet
pantomime-option-charades = Words in two parts
pantomime-option-charades-hint = Each part is acted out on its own
pantomime-option-rounds = Words in a game
pantomime-option-typed = We choose the words
pantomime-option-typed-hint = The player on the performer’s right types a word in secret
pantomime-option-timer = Against the clock
pantomime-option-timer-hint = A bell rings when the time is up
pantomime-option-seconds = Seconds per word
pantomime-option-score = Keep score
pantomime-option-score-hint = A point each to the performer and the guesser
pantomime-nobody-to-guess = With two players, whoever types the word would have to guess it. Add a third, or let the app choose the words.

## Play

pantomime-shows = { $name } is acting
pantomime-who-shows = Who’s acting?
pantomime-others-guess = Everybody else guesses
pantomime-setter-types = First { $name } types a word
pantomime-setter-silent = { $name } knows the word, and keeps quiet
pantomime-type = { $name } will have to act out…
pantomime-field = A word or a phrase
pantomime-pass = Let the app choose
pantomime-typed = { $name } has chosen a word
pantomime-no-sound = Gestures only, and not a sound
pantomime-read-charade = Act out one part at a time
pantomime-begin = I’m ready
pantomime-part = Part { $number }
pantomime-part-on = Tap when guessed
pantomime-part-waiting = Switch to it
pantomime-whole = Go to the whole word
pantomime-whole-on = Now the whole word
pantomime-solved = One part is “{ $part }”
pantomime-who-guessed = Who guessed it?
pantomime-leave-round-ends = This word is dropped, and a new one takes its place.
pantomime-leave-reveals = The word is shown, so this can’t be undone.

## A first game

pantomime-intro-1 = One of you reads a secret word on the phone.
pantomime-intro-2 = Act it out with gestures alone, and not a sound.
pantomime-intro-3 = The rest call out guesses. Whoever gets it performs next.
pantomime-coach-guess = Call out guesses, and tap “Guessed it!” when one is right

## The result and the rules page

pantomime-ending = { $guessed } of { $played } guessed
pantomime-diagram-show = Act it out in silence
pantomime-diagram-first = car
pantomime-diagram-second = pet
pantomime-diagram-charade = A charade has two parts
pantomime-diagram-next = The guesser goes next

## The history

pantomime-award-word = Best mime
pantomime-highlight-word = got “{ $word }” across without a word
pantomime-award-guesser = Best guesser
pantomime-highlight-guesser = { $number ->
    [one] guessed { $number } word
   *[other] guessed { $number } words
}
