cheat-name = Cheat
cheat-title = { $preset ->
    [quick] Quick Cheat
   *[classic] Cheat
}
cheat-blurb = Get rid of your cards by bluffing, and catch the others lying
cheat-search = блеф карты bluff bullshit I doubt it liar cards верю — не верю
cheat-start = Deal the cards
cheat-progress = { cards } in play

## Set-up

cheat-preset-classic = Full rules
cheat-preset-classic-hint = Believe the last player and add your cards, or turn one of theirs over
cheat-preset-quick = Quick
cheat-preset-quick-hint = You may skip a turn, and four of a kind leaves the game
cheat-option-deck = Cards in the pack
cheat-option-deck-hint = Auto is 36 cards for up to four players, and 54 for more
cheat-option-deck-auto = Auto
cheat-option-deck-24 = 24
cheat-option-deck-36 = 36
cheat-option-deck-52 = 52
cheat-option-deck-54 = 54
cheat-option-true-jokers = A Joker is always true
cheat-option-true-jokers-hint = It counts as whatever was claimed. Only the 54-card pack has Jokers
cheat-option-passing = Skipping a turn
cheat-option-passing-hint = You may skip your turn. If everybody does, the pile leaves the game
cheat-option-fours = Four of a kind is discarded
cheat-option-fours-hint = As soon as one hand holds all four
cheat-option-last-only = Check only the last player’s cards
cheat-option-last-only-hint = A doubter checks only the latest cards, not those under them
cheat-option-no-showdown = The pile is never shown
cheat-option-no-showdown-hint = Usually a pile that everybody has believed is turned face up. With this it grows until somebody doubts

## The table

cheat-ranks = { $rank ->
    [Two] twos
    [Three] threes
    [Four] fours
    [Five] fives
    [Six] sixes
    [Seven] sevens
    [Eight] eights
    [Nine] nines
    [Ten] tens
    [Jack] jacks
    [Queen] queens
    [King] kings
   *[Ace] aces
}
cheat-claim = { $count ->
    [1] { $rank ->
        [Two] a two
        [Three] a three
        [Four] a four
        [Five] a five
        [Six] a six
        [Seven] a seven
        [Eight] an eight
        [Nine] a nine
        [Ten] a ten
        [Jack] a jack
        [Queen] a queen
        [King] a king
       *[Ace] an ace
    }
   *[other] { $count } { cheat-ranks }
}
cheat-pile = The pile
cheat-role-answers = played last
cheat-role-doubts = doubts
cheat-opens = { $name } opens the round
cheat-believe-or-not = { $name }, do you believe it?
cheat-last-of-lap = { $name }, believe it and every card is shown
cheat-turn-one = { $name } turns over one card
cheat-turn-card = Turn over card { $number }, played by { $name }
cheat-turning = And it is…
cheat-showdown = Showdown
cheat-goes-to = { $name } takes the pile
cheat-goes-out = The pile is discarded
cheat-true = true
cheat-false = a lie
cheat-doubt = I doubt it
cheat-pass = Pass

## One's own screen

cheat-pick-cards = Pick one to four cards
cheat-name-rank = Name a rank
cheat-name-any = What will you claim?
cheat-rank-gone = { $ranks }: all four have been discarded
cheat-open = Say “{ $claim }”
cheat-believe = I believe it
cheat-believe-hint = { $count ->
    [0] pick cards to add
   *[other] and add { cards }
}

## What happens

cheat-news-dealt = { $name } deals
cheat-news-opened = { $name } says “{ $claim }”
cheat-news-believed = { $name } believes it, and adds “{ $claim }”
cheat-news-passed = { $name } passes
cheat-news-doubted = { $name } doubts it
cheat-news-true = It is { $card } — true!
cheat-news-false = It is { $card } — a lie!
cheat-news-showdown = Nobody doubted it: showdown
cheat-news-shown-true = { $name } told the truth: { $cards }
cheat-news-shown-false = { $name } lied: { $cards }
cheat-news-picked-up = { $name } picks up { cards }
cheat-news-discarded = All true: { cards } discarded
cheat-news-discarded-unseen = All passed: { cards } discarded unseen
cheat-news-four = { $name } discards { $claim }

## Why not

cheat-no-too-many = Four cards at most.
cheat-no-such-rank = That rank can’t be named.
cheat-no-passing = There is no passing in this game.
cheat-no-own-card = You can’t turn over your own card.
cheat-no-not-the-last = In this game you can only turn over the last player’s cards.

## A first game

cheat-intro-1 = Lay cards face down and say what they are. It needn’t be true.
cheat-intro-2 = The next player believes you and adds more, or doubts and turns one over.
cheat-intro-3 = Whoever was wrong takes the whole pile. Be the first with no cards.
cheat-coach-open = Tap up to four cards, then name any rank, true or not
cheat-coach-answer = Believe it? Tap cards to add. If not, doubt it
cheat-coach-doubt = Press “I doubt it”, or take the phone to add cards
cheat-coach-turn = Tap a card in the pile to turn it over

## Rules and results

cheat-diagram-lie = A lie: the previous player takes the pile
cheat-diagram-truth = The truth: the doubter takes it
cheat-left-holding = { $count ->
    [0] { $name } is the last to run out
   *[other] { $name } is left with { cards }
}
cheat-losses = Losses

cheat-hint-open = put down { $cards } and say “{ $claim }”
cheat-hint-believe = believe it, and add { $cards }
cheat-hint-pass = pass
cheat-hint-doubt = doubt it
cheat-hint-turn = turn over one of { $name }’s cards

## The history

cheat-award-detector = Lie detector
cheat-highlight-detector = { $number ->
    [one] caught { $number } lie
   *[other] caught { $number } lies
}
cheat-award-pile = Card collector
cheat-highlight-pile = { $number ->
    [one] picked up { $number } card at once
   *[other] picked up { $number } cards at once
}

## Why a hint’s move is good, and a move’s name in a review

cheat-why-last = Those are your last cards, and it’s the truth.
cheat-why-truth = It’s the truth, so those cards can’t catch you out.
cheat-why-padded = { $some } of the { $all } would pass a check, and the rest go with them.
cheat-why-no-truth = You have no true card to put down.
cheat-why-keeps-truth = It’s a bluff that keeps your true cards: you have { $count }.
cheat-why-too-many = Somebody is lying: they claim { $count }, and can have { $most } at most.
cheat-why-going-out = { $name } has no cards left, and is about to get away.
cheat-why-claimed = They claim { $count }, and apart from yours there are { $most } at most.
cheat-why-stack = That stack has { $count }, and apart from yours there are { $most } true cards at most.
cheat-why-pile = A wrong answer would bring you { cards }.
cheat-move-open = { $cards } as “{ $claim }”
cheat-move-believe = believe, with { $cards }
cheat-move-pass = pass
cheat-move-doubt = doubt
cheat-move-turn = check { $name }
cheat-chances = Chance to be out next
