contact-name = Contact
contact-blurb = Trade clues that the host won’t get, to win their word letter by letter
contact-search = contact, letters, word game, есть контакт

## Set-up

contact-option-rounds = Words in a game
contact-option-count = Count up to
contact-option-count-hint = How long the host has to guess a clue that two players share
contact-option-no-first-letter = No first letter
contact-option-no-first-letter-hint = The host doesn’t give it away: you win it like the rest
contact-option-invented = Invented words
contact-option-invented-hint = A clue may be for a word that isn’t in any dictionary

## Play

contact-hosts = { $name } is the host
contact-hosts-hint = The host thinks of a noun, and the rest win it letter by letter
contact-who-hosts = Who’s the host?
contact-choose = Choose your word
contact-choose-hint = Take this one, or type a common noun of your own
contact-own = My own word
contact-take = That’s my word
contact-type = Type your word in secret
contact-field = A common noun
contact-known = Known letters: { $known }
contact-no-letters = No letters yet
contact-clues = Give a clue to a noun that starts like this. Don’t let the host get it
contact-clues-invented = Give a clue to a noun that starts like this. Invented words count
contact-call = Contact!
contact-guess = Somebody said the word
contact-who-guessed = Who said the word?
contact-break = The host got it
contact-recount = Another word fits: count again
contact-say = Say it together!
contact-say-hint = Did the words match?
contact-match = They match
contact-differ = They differ
contact-hit = It’s the host’s word!
contact-who-began = Whose clue was it?
contact-who-hit = The word is out! Whose clue was it?
contact-more = More
contact-began = { $name } has a word
contact-broken = The host breaks the contact
contact-recounted = The count starts again
contact-matched = { $name } wins a letter: { $known }…
contact-differed = The words differ: no letter
contact-leave-round-ends = This word is dropped with no point for it, and the next player hosts.
contact-leave-reveals = The host’s word is shown, so this can’t be undone.

## A first game

contact-intro-1 = The host has a secret word. The rest of you know only how it starts.
contact-intro-2 = Hint at any word that starts the same way. Whoever gets it calls “Contact!”
contact-intro-3 = Say it together before the host guesses it, and you win the next letter.
contact-coach-clues = Got somebody’s clue? Don’t say the word: tap “Contact!”
contact-coach-count = Host, name the word they mean before the count ends

## The result and the rules page

contact-end-hit = { $name } gets it with a contact
contact-end-spelt = Every letter has been revealed
contact-end-dropped = The host’s word was
contact-diagram-word = ca
contact-diagram-clue = “It purrs.” “Contact!”
contact-diagram-count = The host has a count of ten to get it
contact-diagram-letter = A match wins a letter

## The history

contact-award-word = Mind reader
contact-highlight-word = found the word “{ $word }”
contact-award-breaker = Sharpest host
contact-highlight-breaker = { $number ->
    [one] broke { $number } contact
   *[other] broke { $number } contacts
}
