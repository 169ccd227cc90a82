whist-name = Knockout Whist
whist-blurb = Win at least one trick in every deal, or you’re out
whist-search = нокаут взятки карты trumps tricks cards knock-out вист с нокаутом
whist-start = Deal the cards
whist-progress = deal { $number }

## Set-up

whist-option-name-trumps = Winner of most tricks picks trumps
whist-option-name-trumps-hint = Whoever did best in the last deal picks the suit that beats the others
whist-option-dogs-life = Dog’s life: a second chance
whist-option-dogs-life-hint = The first players to miss out on a trick stay in, with just one card
whist-option-always-seven = Always seven cards
whist-option-always-seven-hint = Usually each deal is a card shorter. This makes a much longer game
whist-option-free-trumping = Trump at any time
whist-option-free-trumping-hint = Even while you hold a card of the suit that was played first
whist-option-quick = A forced card plays itself
whist-option-quick-hint = The phone is passed less, but everybody learns that you had no choice

## The table

whist-count = trick { $number } of { $size }
whist-trick = The trick
whist-last-trick = The last trick, taken by { $name }
whist-takes = takes the trick
whist-leads = { $name } leads
whist-names = { $name } picks trumps
whist-tricks = { $count ->
    [0] no tricks
    [one] { $count } trick
   *[other] { $count } tricks
}
whist-out = out
whist-joins = joins
whist-role-safe = safe
whist-role-in-danger = needs a trick
whist-role-dog = on a dog’s life
whist-need-one = Take a trick to stay in
whist-trickless = No trick yet: { $names }
whist-players = { $count } players
whist-all-safe = Everybody has a trick
whist-knocked-out = Knocked out: { $names }
whist-spared = A dog’s life: { $names }
whist-deal = Next deal

## Your own screen

whist-pick = Pick a card
whist-play = Play
whist-wait = Not this trick
whist-end-name = { $name }, pick trumps
whist-end-facts = Trumps { $suit } · { $standing }
whist-name-trumps = Pick trumps

## What happens

whist-news-dealt = { $name } deals { cards } each
whist-news-most = { $name } took the most tricks, and picks trumps
whist-news-lot = { $name } wins the toss, and picks trumps
whist-news-named = { $name } makes { $suit } trumps
whist-news-played = { $name } plays { $card }
whist-news-waited = { $name } waits for another trick
whist-news-took = { $name } takes the trick with { $card }
whist-news-spared = { $name } gets a dog’s life
whist-news-out = { $name } is knocked out

## Why not

whist-no-follow = You hold { $suit }, so you must follow suit.
whist-no-follow-or-trump = You hold { $suit }, so follow suit or play a trump.

## A first game

whist-intro-1 = Each of you plays one card, in the suit that was led if you can.
whist-intro-2 = The highest card of that suit takes them all, unless somebody plays a trump.
whist-intro-3 = Win no trick in a deal, and you’re out. The last player left wins.
whist-coach-lead = Lead any card: flick it onto the table
whist-coach-follow = Follow suit. If you can’t, play any card

## Rules and results

whist-diagram-suit = The highest card of the suit led wins…
whist-diagram-trump = …unless somebody plays a trump
whist-losses = Out first
whist-verdict-winner = winner
whist-verdict-out = out in deal { $number }
whist-verdict-late = came late, { $count ->
    [one] played { $count } deal
   *[other] played { $count } deals
}

whist-hint-play = play { $card }
whist-hint-wait = wait for another trick
whist-hint-name = make { $suit } trumps

## The history

whist-award-comeback = Best comeback
whist-highlight-comeback = won after a dog’s life
whist-award-tricks = Most tricks
whist-highlight-tricks = { $number ->
    [one] took { $number } trick
   *[other] took { $number } tricks
}

## Why a hint’s move is good, and a move’s name in a review

whist-why-trumps = You hold { $count } of them.
whist-why-stays-in = It’s a sure trick, and one trick keeps you in.
whist-why-sure = Nobody can beat it.
whist-why-only = No other card is allowed.
whist-why-no-higher = Only a trump can beat it: they can’t have a higher card in { $suit }.
whist-why-ruffs = A trump beats any { $suit }.
whist-why-cant-take = None of your cards can take this trick.
whist-why-few-higher = { $count ->
    [one] { $count } higher card of that suit hasn’t been played, but it may not have been dealt.
   *[other] { $count } higher cards of that suit haven’t been played, but they may not have been dealt.
}
whist-why-last-trump = That keeps your last trump.
whist-why-keeps = That keeps { $card } for a later trick.
whist-why-tricks-left = Tricks still to come after this one: { $count }.
whist-move-wait = wait
