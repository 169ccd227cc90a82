## The daily challenge

daily = Daily challenge
daily-title = Challenge of { $day }
daily-making = Setting up the challenge…
daily-unmade = The challenge didn’t load.
daily-try = Try { $number }
daily-moves =
    Moves: { $count }
    Par: { $par }
daily-failed = Not that way
daily-again = Try again
daily-replay = Play again
daily-solved-on = { $tries ->
    [1] Solved on the first try
   *[other] Solved on try { $tries }
}
daily-solved-in = Done in { $count ->
    [one] { $count } move
   *[other] { $count } moves
}, par { $par }{ $tries ->
    [1] { "" }
   *[other] , on try { $tries }
}
daily-tomorrow = There’s a new one tomorrow
daily-first-counts = Solved again. Your first solution is the one that counts
daily-streak = { $count ->
    [0] No streak yet
    [one] Streak: { $count } day
   *[other] Streak: { $count } days
}
daily-best = best: { $count }
daily-days = Other days
daily-earlier = The month before
daily-later = The month after
daily-weekdays = Mo Tu We Th Fr Sa Su
daily-catch-up = Solve a day you missed, and it joins the streak.
daily-solved-days = Solved: { $count }

# What a game says unless it has words of its own.
game-daily = Find the win
game-daily-goal = Win against the best defence
game-daily-failed = The win has slipped away.

## Medals

medals-earned = Medals for beating bots: { $levels }
medals-record = Wins against bots
medals-score = { $wins } of { $games }
medals-new = { $level ->
    [easy] Bronze medal
    [plain] Silver medal
   *[strong] Gold medal
}
medals-first-win = { $names }: a first win over { $level ->
    [easy] an easy
    [plain] a normal
   *[strong] a strong
} bot
