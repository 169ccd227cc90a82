office-mafia-name = Office Mafia
office-mafia-heading = Office · { $time }
office-mafia-blurb = Mafia at work, with ten roles: find the crooks before they have you fired
office-mafia-search = office corporate mafia werewolf roles company корпоративная мафия
office-mafia-start = Deal the roles
office-mafia-losses = Losses
office-mafia-progress = { $count } still at work
office-mafia-leave-eliminated = They resign and are out, which may end the game.
office-mafia-leave-reveals = Their card is shown, so this can’t be undone.

## Set-up

office-mafia-preset-pass = { -pass }
office-mafia-preset-pass-hint = { -pass-hint }
office-mafia-preset-middle = { -middle }
office-mafia-preset-host = { -host }
office-mafia-preset-host-hint = { -host-hint }
office-mafia-preset-middle-hint = { -middle-hint }
office-mafia-option-corrupt = The Corrupt
office-mafia-option-corrupt-hint = How many are in the clan that fires somebody each night. Usual depends on how many play
office-mafia-option-corrupt-usual = { -usual }
office-mafia-option-raiders = The Raiders
office-mafia-option-raiders-hint = How many are in a second such clan, for a big table
office-mafia-option-raiders-usual = { -usual }
office-mafia-option-rivals = Rival clans
office-mafia-option-rivals-hint = The two clans don’t win together: each must outnumber everybody else
office-mafia-option-talk-minutes = Minutes of discussion
office-mafia-option-intern = Intern
office-mafia-option-intern-hint = Inherits the power of a colleague who is fired
office-mafia-option-intern-usual = { -usual }
office-mafia-option-intern-in = { -in }
office-mafia-option-intern-out = { -out }
office-mafia-option-commercial = Commercial director
office-mafia-option-commercial-hint = Learns each night whether two players are on the same side
office-mafia-option-commercial-usual = { -usual }
office-mafia-option-commercial-in = { -in }
office-mafia-option-commercial-out = { -out }
office-mafia-option-hr = HR specialist
office-mafia-option-hr-hint = Shields one player each night
office-mafia-option-hr-usual = { -usual }
office-mafia-option-hr-in = { -in }
office-mafia-option-hr-out = { -out }
office-mafia-option-security = Security officer
office-mafia-option-security-hint = Learns each night whether one player is a crook
office-mafia-option-security-usual = { -usual }
office-mafia-option-security-in = { -in }
office-mafia-option-security-out = { -out }
office-mafia-option-director = Company director
office-mafia-option-director-hint = May fire anybody, once in the game
office-mafia-option-director-usual = { -usual }
office-mafia-option-director-in = { -in }
office-mafia-option-director-out = { -out }
office-mafia-option-kickback = Kickback man
office-mafia-option-kickback-hint = A crook who also takes away one player’s vote each night
office-mafia-option-kickback-usual = { -usual }
office-mafia-option-kickback-in = { -in }
office-mafia-option-kickback-out = { -out }
office-mafia-option-head = Head of department
office-mafia-option-head-hint = Saves one player from the next day’s vote
office-mafia-option-head-usual = { -usual }
office-mafia-option-head-in = { -in }
office-mafia-option-head-out = { -out }
office-mafia-option-contractor = Contractor
office-mafia-option-contractor-hint = Learns whether there is a crook among three neighbours
office-mafia-option-contractor-usual = { -usual }
office-mafia-option-contractor-in = { -in }
office-mafia-option-contractor-out = { -out }
office-mafia-lone-kickback = The Kickback man is one of the Corrupt. Add one, or leave him out.
office-mafia-no-hostile = There is nobody to catch. Add a Corrupt official or a Raider.
office-mafia-too-hostile = The clans must be fewer than the staff. Make them smaller, or add players.
office-mafia-no-room = There are more roles than players. Leave a role out, or add players.

## Roles

office-mafia-role = { $role ->
    [corrupt] Corrupt official
    [raider] Raider
    [intern] Intern
    [commercial] Commercial director
    [hr] HR specialist
    [security] Security officer
    [director] Company director
    [kickback] Kickback man
    [head] Head of department
    [contractor] Contractor
   *[employee] Employee
}
office-mafia-clan = { $role ->
    [raider] The Raiders
   *[corrupt] The Corrupt
}
office-mafia-about = { $role ->
    [corrupt] Hostile. Each night you pick somebody to dismiss.
    [raider] Hostile. Each night you pick somebody to dismiss.
    [intern] Staff. Pick a mentor on the first night. If they are dismissed and were staff, their ability becomes yours.
    [commercial] Staff. Each night you pick two other players, and learn whether they are on the same side.
    [hr] Staff. Each night you shield somebody, or yourself, from dismissal; never the same one twice running.
    [security] Staff. Each night you check one other player, and learn whether they are hostile.
    [director] Staff. Once in the game, on any night you choose, you may dismiss anybody at all. Choose well.
    [kickback] Hostile: you are one of the Corrupt. Each night you pick somebody to dismiss, and buy somebody’s silence: they can’t vote tomorrow.
    [head] Staff. Each night you vouch for somebody else, whom tomorrow’s vote can’t dismiss; not twice running.
    [contractor] Staff. Each night you check a player and both neighbours: is any of them hostile? The first “no” ends your contract.
   *[employee] Staff. You have no night job: only your eyes, your wits and your vote. Find the hostile players, and vote them out.
}
office-mafia-findings = { $found ->
    [security-yes] Hostile
   *[security-no] Staff
}: { $names }.
office-mafia-allies = In your clan: { $names }.
office-mafia-will-meet = You will meet your clan on the first night.
office-mafia-goal = To win, outnumber everybody else.
office-mafia-goal-shared = You don’t know { $other ->
    [raider] the Raiders
   *[corrupt] the Corrupt
} and may hit them, but you win together, by outnumbering the staff.
office-mafia-goal-rivals = { $other ->
    [raider] The Raiders
   *[corrupt] The Corrupt
} are your rivals: to win, outnumber them and the staff together.
office-mafia-spent = { $role ->
    [director] Staff. You have used your one dismissal. You still have your wits and your vote.
   *[contractor] Staff. The contract has ended, so there are no more checks. You still have your vote.
}
office-mafia-inherited = You have taken over: { $title }.

## After hours

office-mafia-dusk = The working day is over. Everybody, close your eyes
office-mafia-night = After hours. The phone goes round
office-mafia-all-done = The office is locked
office-mafia-call = { $role ->
    [corrupt] Corrupt officials, open your eyes
    [raider] Raiders, open your eyes
    [intern] Intern, open your eyes
    [commercial] Commercial director, open your eyes
    [hr] HR specialist, open your eyes
    [security] Security officer, open your eyes
    [director] Company director, open your eyes
    [kickback] Kickback man, open your eyes
    [head] Head of department, open your eyes
   *[contractor] Contractor, open your eyes
}
office-mafia-call-next = Close your eyes. { office-mafia-call }
office-mafia-intern-call = If your mentor is gone, answer to their role’s call
office-mafia-question = { $role ->
    [corrupt] Who do you want dismissed?
    [raider] Who do you want dismissed?
    [intern] Who is your mentor?
    [commercial] Which two do you compare?
    [hr] Who do you shield?
    [security] Who do you check?
    [director] Use your one dismissal, or wait?
    [kickback] Whose silence do you buy?
    [head] Who do you vouch for?
    [contractor] Who do you check, with their neighbours?
   *[employee] Who do you suspect?
}
office-mafia-question-first = Who is the first of your pair?
office-mafia-question-second = And the second?
office-mafia-question-with = Who do you compare with { $name }?
office-mafia-not-them = { $role ->
    [intern] Pick somebody other than yourself.
    [commercial] Pick two different players, other than yourself.
    [hr] Not the same player two nights running.
    [security] Pick somebody other than yourself.
    [head] Not yourself, and not the same player twice running.
   *[corrupt] Pick somebody outside your clan.
}
office-mafia-answer = { $role ->
    [intern] Your mentor: { $names }.
    [hr] Shielded tonight: { $names }.
    [director] The order is signed: { $names }.
    [kickback] Silence bought: { $names }.
    [head] You vouch for { $names }.
    [employee] You suspect { $names }.
   *[corrupt] Marked for dismissal: { $names }.
}
office-mafia-answer-open = Your pick: { $names }. A partner picks after you, and the clan’s choice may differ.
office-mafia-answer-outvoted = You are outvoted. The clan’s choice: { $names }.
office-mafia-answer-alike = Yes: { $names } are both staff, or both hostile, perhaps from rival clans.
office-mafia-answer-yes = { $role ->
    [commercial] Yes: { $names } are on the same side.
    [contractor] Yes: somebody among { $names } is hostile.
   *[security] Yes: { $names } is hostile.
}
office-mafia-answer-no = { $role ->
    [commercial] No: { $names } are on different sides.
    [contractor] No: { $names } are all staff. That ends the contract.
   *[security] No: { $names } isn’t hostile.
}

## Working hours

office-mafia-morning = Good morning. Everybody, back to work
office-mafia-morning-calm = Nobody was dismissed overnight.
office-mafia-dismissed = { $name } is dismissed: { $title }
office-mafia-left = { $name } resigns: { $title }
office-mafia-silenced = { $name } can’t vote today
office-mafia-is-silenced = Can’t vote today
office-mafia-talk-hint = Who is working against the firm?
office-mafia-nominations = Nominations
office-mafia-is-nominee = Nominated
office-mafia-vote = Who votes to dismiss { $name }?
office-mafia-voted = { $count ->
    [0] Nobody votes against { $nominee }
   *[other] Against { $nominee }: { $names }
}
office-mafia-confirm-verdict = Sign the dismissal
office-mafia-vouched = Somebody has vouched for { $name }, so nobody is dismissed
office-mafia-nobody-dismissed = Nobody is dismissed today
office-mafia-nightfall = End the working day

## A first game

office-mafia-intro-1 = Everybody gets a secret role. Most are loyal staff, but a few are robbing the firm.
office-mafia-intro-2 = By night the enemies have somebody fired, while other roles check and protect.
office-mafia-intro-3 = By day, vote on who to fire. The staff win once every enemy is gone.

## The end

office-mafia-enemy = Who worked against the firm
office-mafia-won-staff = The staff save the firm
office-mafia-won-hostile = The firm falls to its enemies
office-mafia-won-corrupt = The Corrupt take the firm
office-mafia-won-raiders = The Raiders take the firm
office-mafia-story-deed = { $role ->
    [raider] For the Raiders, { $name } points at { $names }.
    [intern] { $name }, the Intern, picks { $names } as a mentor.
    [commercial] { $name } compares two files. { $names }
    [hr] { $name } gets HR to shield { $names }.
    [security] { $name } runs a security check. { $names }
    [director] { $name } signs an order dismissing { $names }.
    [kickback] { $name } slips { $names } an envelope.
    [head] { $name } vouches for { $names }.
    [contractor] { $name } takes a look around. { $names }
   *[corrupt] For the Corrupt, { $name } points at { $names }.
}
office-mafia-story-shielded = The shield holds, and { $name } never knows how close it was.
office-mafia-story-suspects = { $names } { $count ->
    [1] suspects
   *[other] suspect
} { $name }, and rightly so.

## The history

office-mafia-award-bluff = Best cover
office-mafia-highlight-bluff = { $number ->
    [one] fooled the office for { $number } day, and won
   *[other] fooled the office for { $number } days, and won
}
office-mafia-award-vigilance = Most watchful
office-mafia-highlight-vigilance = { $number ->
    [one] { $number } vote against the firm’s enemies
   *[other] { $number } votes against the firm’s enemies
}
