town-mafia-name = Town Mafia
town-mafia-heading = Town · { $time }
town-mafia-blurb = The Mafia everybody knows: find the killers, with a Detective and a Doctor
town-mafia-search = town city classic mafia werewolf detective sheriff doctor don maniac городская мафия
town-mafia-start = Deal the roles
town-mafia-losses = Losses
town-mafia-progress = { $count } alive
town-mafia-leave-eliminated = They leave town and are out, which may end the game.
town-mafia-leave-reveals = This can’t be undone. Their card is shown, unless roles are kept secret.

## Set-up

town-mafia-preset-pass = { -pass }
town-mafia-preset-pass-hint = { -pass-hint }
town-mafia-preset-middle = { -middle }
town-mafia-preset-middle-hint = { -middle-hint }
town-mafia-preset-host = { -host }
town-mafia-preset-host-hint = { -host-hint }
town-mafia-option-mafia = Number of mafia
town-mafia-option-mafia-hint = The Don counts as one of them. Usual depends on how many play
town-mafia-option-mafia-usual = { -usual }
town-mafia-option-detective = Detective
town-mafia-option-detective-hint = Learns each night whether one player is mafia
town-mafia-option-detective-usual = { -usual }
town-mafia-option-detective-in = { -in }
town-mafia-option-detective-out = { -out }
town-mafia-option-doctor = Doctor
town-mafia-option-doctor-hint = Saves one player each night
town-mafia-option-doctor-usual = { -usual }
town-mafia-option-doctor-in = { -in }
town-mafia-option-doctor-out = { -out }
town-mafia-option-don = Don
town-mafia-option-don-hint = Has the final say on the mafia’s victim, and hunts for the Detective
town-mafia-option-don-usual = { -usual }
town-mafia-option-don-in = { -in }
town-mafia-option-don-out = { -out }
town-mafia-option-maniac = Maniac
town-mafia-option-maniac-hint = Kills somebody each night, and plays against everybody
town-mafia-option-maniac-usual = { -usual }
town-mafia-option-maniac-in = { -in }
town-mafia-option-maniac-out = { -out }
town-mafia-option-secret-roles = The dead keep their secret
town-mafia-option-secret-roles-hint = Nobody’s card is shown until the game is over. Harder for the town
town-mafia-option-talk-minutes = Minutes of discussion
town-mafia-option-talk-minutes-off = No limit
town-mafia-too-hostile = The town must outnumber its killers. Deal fewer of them, or add players.

## Roles

town-mafia-role = { $role ->
    [mafioso] Mafioso
    [don] Don
    [maniac] Maniac
    [doctor] Doctor
    [detective] Detective
   *[citizen] Citizen
}
town-mafia-clan = { $role ->
    [maniac] Maniac
   *[mafioso] The mafia
}
town-mafia-about = { $role ->
    [mafioso] Pass for a citizen by day. Each night the mafia pick a victim.
    [don] The mafia’s victim is your choice. Each night you also check whether one player is the Detective.
    [maniac] You are on nobody’s side. Each night you kill somebody, and the Detective takes you for a citizen.
    [doctor] You are with the town. Each night you save one player from death: never the same one two nights running, and yourself only once.
    [detective] You are with the town. Each night you check one player, and learn whether they are mafia. Be careful who you tell.
   *[citizen] You are with the town. You sleep through the night, so all you have is your wits and your vote. Find the killers before they find you.
}
town-mafia-findings = { $found ->
    [don-yes] The Detective
    [don-no] Not the Detective
    [detective-yes] Mafia
   *[detective-no] Not mafia
}: { $names }.
town-mafia-allies = With you: { $names }.
town-mafia-don = { $name } is the Don.
town-mafia-will-meet = You will meet the others on the first night.
town-mafia-goal = { $role ->
    [maniac] To win, be one of the last two alive.
   *[mafioso] To win, equal the town in number.
}

## The night

town-mafia-dusk = The town goes to sleep. Everybody, close your eyes
town-mafia-night = The town sleeps. The phone goes round
town-mafia-all-done = The last light goes out
town-mafia-call = { $role ->
    [don] Don, wake up
    [maniac] Maniac, wake up
    [doctor] Doctor, wake up
    [detective] Detective, wake up
   *[mafioso] Mafia, wake up
}
town-mafia-call-next = Back to sleep. { town-mafia-call }
town-mafia-question = { $role ->
    [mafioso] Who is tonight’s victim?
    [don] Who might be the Detective?
    [maniac] Who is tonight’s victim?
    [doctor] Who do you save?
    [detective] Who do you check?
   *[citizen] Who do you suspect?
}
town-mafia-not-them = { $role ->
    [mafioso] Pick somebody who isn’t mafia.
    [doctor] Not last night’s patient, and yourself only once.
   *[detective] Pick somebody other than yourself.
}
town-mafia-answer = { $role ->
    [doctor] Safe tonight: { $names }.
    [citizen] You suspect { $names }.
   *[mafioso] Tonight’s victim: { $names }.
}
town-mafia-answer-open = Your pick: { $names }. A partner picks after you, so the victim may change.
town-mafia-answer-outvoted = You are overruled. Tonight’s victim: { $names }.
town-mafia-answer-yes = { $role ->
    [don] Yes: { $names } is the Detective.
   *[detective] Yes: { $names } is mafia.
}
town-mafia-answer-no = { $role ->
    [don] No: { $names } isn’t the Detective.
   *[detective] No: { $names } isn’t mafia.
}

## The day

town-mafia-morning = Morning. The town wakes up
town-mafia-morning-calm = Everybody made it through the night.
town-mafia-dismissed = { $name } is dead. Role: { $title }
town-mafia-dismissed-unseen = { $name } is dead
town-mafia-left = { $name } leaves town. Role: { $title }
town-mafia-left-unseen = { $name } leaves town
town-mafia-talk-hint = Who among you is a killer?
town-mafia-nominations = Who goes on trial?
town-mafia-is-nominee = On trial
town-mafia-vote = Who finds { $name } guilty?
town-mafia-voted = { $count ->
    [0] Nobody votes against { $nominee }
   *[other] Against { $nominee }: { $names }
}
town-mafia-confirm-verdict = Carry out the sentence
town-mafia-nobody-dismissed = Nobody is found guilty today
town-mafia-nightfall = Let night fall

## A first game

town-mafia-intro-1 = Everybody gets a secret role. Most of you are citizens, but the mafia are in town.
town-mafia-intro-2 = By night the mafia pick a victim, the Doctor saves somebody and the Detective checks a suspect.
town-mafia-intro-3 = By day, argue and vote a suspect out. The town wins once every killer is gone.

## The end

town-mafia-enemy = Who kept the town awake
town-mafia-won-town = The town wins
town-mafia-won-mafia = The mafia take over the town
town-mafia-won-maniac = The Maniac has the last laugh
town-mafia-story-deed = { $role ->
    [don] { $name }, the Don, asks around. { $names }
    [maniac] { $name }, the Maniac, lies in wait for { $names }.
    [doctor] { $name }, the Doctor, sits up with { $names }.
    [detective] { $name }, the Detective, follows a lead. { $names }
   *[mafioso] For the mafia, { $name } points at { $names }.
}
town-mafia-story-shielded = The Doctor is just in time, and { $name } pulls through.
town-mafia-story-suspects = { $names } { $count ->
    [1] suspects
   *[other] suspect
} { $name }, and rightly so.

## The history

town-mafia-award-bluff = Best alibi
town-mafia-highlight-bluff = { $number ->
    [one] fooled the town for { $number } day, and won
   *[other] fooled the town for { $number } days, and won
}
town-mafia-award-sleuth = Best detective
town-mafia-highlight-sleuth = { $number ->
    [one] unmasked a mafioso
   *[other] unmasked { $number } of the mafia
}
town-mafia-award-rescue = Lifesaver
town-mafia-highlight-rescue = { $number ->
    [one] saved a life
   *[other] saved { $number } lives
}
town-mafia-award-vigilance = Sharpest juror
town-mafia-highlight-vigilance = { $number ->
    [one] { $number } vote against a killer
   *[other] { $number } votes against the killers
}
