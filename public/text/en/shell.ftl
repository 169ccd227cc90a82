app-name = Igroteka
back = Back
close = Close
done = Done
cancel = Cancel
delete-sure = Delete for good? Tap again
understood = OK
automatic = Auto
bot = Bot
team = Team { $number }
place = { $place ->
    [1] 1st
    [2] 2nd
    [3] 3rd
   *[other] { $place }th
}
points = { $count ->
    [one] { $count } point
   *[other] { $count } points
}

## Players who go by their picture

avatar-fox = Fox
avatar-bear = Bear
avatar-owl = Owl
avatar-frog = Frog
avatar-tiger = Tiger
avatar-wolf = Wolf
avatar-penguin = Penguin
avatar-rabbit = Rabbit
avatar-panda = Panda
avatar-cat = Cat
avatar-lion = Lion
avatar-hedgehog = Hedgehog
avatar-dog = Dog
avatar-koala = Koala
avatar-raccoon = Raccoon
avatar-zebra = Zebra
avatar-dolphin = Dolphin
avatar-hamster = Hamster
avatar-parrot = Parrot
avatar-elephant = Elephant
avatar-crab = Crab
avatar-giraffe = Giraffe
avatar-bee = Bee
avatar-dragon = Dragon
avatar-mouse = Mouse
avatar-shark = Shark
avatar-octopus = Octopus
avatar-swan = Swan
avatar-beaver = Beaver
avatar-eagle = Eagle

## Catalogue

filter-how-many = How many?
filter-any = Any number
filter-people = { $count ->
    [1] Just me
   *[other] { $count } of us
}
filter-short = { $minutes } min
filter-quiet = Quiet
filter-children = Children
filter-nothing = No games match.
filter-reset = Show all games
search = Search
search-hint = Name of a game
tiles-any = What shall we play?
tiles-for = { $count ->
    [1] For one
   *[other] For the { $count } of you
}
tiles-older = For older players
tiles-other-sizes = For more or fewer players
tile-bots = { $count ->
    [1] With a bot
   *[other] With bots
}
tile-short = { $count ->
    [1] One player short
   *[other] { $count } players short
}
tile-over = { $count ->
    [1] One sits out
   *[other] { $count } sit out
}
tile-minutes = { $minutes } min
tile-facts = { $seats } players · { $time }
tile-phone = The phone:
tile-passing = { $how ->
    [never] stays on the table
    [rarely] rarely passed
    [round] passed each round
   *[turn] passed every turn
}
pick = Pick for us
pick-again = Not this one? Tap the button again
pick-only = It’s the only one left that fits
pick-all-played = You’ve played everything that fits tonight. Play one again?
pick-nothing = No game suits all of you. Try fewer filters
resume = Carry on
resume-turn = { $name } to move · { $progress }
resume-untouched = just started
resume-dismiss = { $game }: dismiss
resume-dismissed = Dismissed
resume-undo = { $game }: bring back
fetching = Loading…
fetch-failed-title = No connection
fetch-failed = This part of the app isn’t on the phone yet, and couldn’t be downloaded. Check the connection and try again. Your games are safe.
fetch-again = Try again

past = Past games
past-unfinished = unfinished
past-hint = The latest games are kept, for as long as there is room.

## Set-up

setup-preset = Variant
setup-players = Who’s playing
setup-players-hint = Clockwise. Names are optional
setup-name = Name of player { $number }
setup-add-person = Player
setup-count = Number of players
setup-add-all = Everybody
setup-paste = Paste names
setup-paste-hint = Clockwise, one name to a line or separated by commas. They replace the current players.
setup-paste-seat = { $count ->
    [0] Seat them
    [one] Seat { $count } player
   *[other] Seat { $count } players
}
setup-paste-too-many = That’s { $count } names, and this game takes { $most } at most.
setup-paste-too-long = “{ $start }…” is longer than { $most } characters. Is a comma missing?
setup-level = Bot level
setup-avatar = { $name }: change the picture
setup-remove = { $name }: remove
setup-to-bot = { $name }: give the seat to a bot
setup-to-person = { $name }: give the seat to a person
setup-reorder = Change the order
setup-up = { $name }: move up
setup-down = { $name }: move down
setup-options = House rules
setup-changed = { $count ->
    [0] None changed
   *[other] { $count } changed
}
setup-seats = This game takes { $fewest } to { $most } players.
setup-seats-exactly = This game takes exactly { $count } players.
setup-unknown = This game can’t be played with these settings. Pick a variant again.
option-is = { $option }: { $value }
level-easy = Easy
level-plain = Normal
level-strong = Strong
face-to-face = Face to face
face-to-face-turns = The phone lies between you, and faces whoever is to move
face-to-face-ends = The phone lies between you, and is never passed
pace-quick = Quick pace
pace-quick-hint = Only players who can play out of turn are asked. There are fewer pauses, but everybody learns who can.

## What a game says unless it has its own words

game-start = Play
game-shortened = Shortened
screen-advice = { $phone ->
    [ios] To keep the screen on, set Settings › Display & Brightness › Auto-Lock to Never.
   *[other] To keep the screen on, lengthen its timeout in the phone’s settings.
}
game-losses = Losses
game-option-level = Difficulty
game-option-level-mixed = Mixed
game-option-level-child = Child
game-option-level-easy = Easy
game-option-level-medium = Medium
game-option-level-hard = Hard

## Play

to-catalog = All games
to-table = Hide my screen
undo = Take it back
turn = { $name }, your turn
turn-hint = Take the phone and slide up
turn-hint-window = Slide up if nobody steps in
lift-hint = Hold, or slide up
private-only = For { $name }’s eyes only
private-all-but = { $name }, look away
private-host = For the host’s eyes only
put-down = Put the phone down
keep-holding = Keep hold of the phone…
hint = Hint
hint-says = Hint: { $advice }. { $reason }
hint-none = Couldn’t get a hint. Try again.
bot-thinks = { $name } is thinking…
bot-stuck = The bot isn’t answering. Trying again…
skip-to-result = Skip to the result
peek = It’s me: let me look
peek-hint = Press and hold. The others will be told
names-and = { $first } and { $last }
leave = Leave the game
leave-to-bot = Give the seat to a bot
leave-sure = Sure? Tap again
game-leave-bot-plays = A bot takes over, and they can have the seat back under Players.
game-leave-play-goes-on = The game goes on without them.
game-leave-round-ends = This round ends, and the next player takes over.
game-leave-regroups = The remaining players are put into new teams.
game-leave-eliminated = They’re knocked out of the game.
game-leave-game-ends = That would leave too few players, so the game ends as it stands.
game-leave-reveals = A secret will be revealed, so this can’t be undone.
players = Players
players-hint = Tap whoever is leaving or coming back.
seat-left = has left
seat-lent = a bot is playing
seat-out = is out
seat-out-hint = Out of this game, but can play in the next.
come-back = Come back in
take-seat-back = Take the seat back
take-seat-back-hint = They pick up where the bot left off.
latecomer = Add a player
latecomer-who = Who’s joining?
latecomer-name = Name (optional)
latecomer-add = Add to the game
latecomer-when = { $when ->
    [round] They get a seat now, and play from the next turn.
    [deal] They play from the next deal.
   *[game] They play from the next game.
}
latecomer-waits = { $name } joins { $when ->
    [deal] at the next deal
   *[game] the next game
}
latecomer-goes = { $name } isn’t joining after all
news-joined = { $name } joins the game
news-came-back = { $name } is back in the game
timer-pause = Pause
timer-paused = Paused
window-hint = Press and hold your picture
recap = Since you last looked
news-looked = { $name } takes a look out of turn
menu = Game menu
news-peeked = { $name } takes a private look
news-left = { $name } leaves the game
not-your-move = It isn’t your turn.
not-now = You can’t do that right now.
news-watched = A spectator has seen everything
news-replaced = A bot takes over for { $name }

## Rules and results

rules = Rules
rules-of = { $game }: rules
rules-play = Play
rules-in-force = Rules in force
rules-missing = The rules haven’t been downloaded yet. Open this page once while online.
result-change = Change players or rules
result-games = { $count ->
    [one] After { $count } game
   *[other] After { $count } games
}
result-wins = Wins
result-winners = { $count ->
    [0] It’s a draw
    [1] { $names } wins
   *[other] Joint winners: { $names }
}
new-record = A new record!
next-game = Next game
rematch = Rematch
play-again = Play again

## Offline, installing and updates

offline-sign = { $status ->
    [ready] Ready offline
    [loading] Saving for offline…
   *[other] Not ready offline
}
offline-about = { $status ->
    [ready] Everything is on this phone. It will open with no network.
    [loading] Stay online for a moment while the games are downloaded.
    [failed] The download didn’t finish. It starts again by itself when the network is back.
    [insecure] You can play now, but only a site whose address starts with https can work offline.
   *[unsupported] This browser won’t keep the app for offline use. A private tab or Lockdown Mode can cause that.
}
install-title = Take it on the road
install-why = From the home screen it opens like any other app, even with no network.
install-now = Install
install-manual = Look for “Install” or “Add to Home screen” in the browser’s menu.
install-ios-share = Tap Share, then “Add to Home Screen”.
install-ios-open = Open it once from its icon while online, and wait for “Ready offline”.
install-ios-why = Safari may erase your games if you stay away for a week. The installed app saves its own, and keeps them.
update-ready = A new version is ready. Your games will be kept.
update-busy = Close Igroteka’s other tabs, then update.
update-now = Update

## Storage

storage-forbidden = This browser won’t let Igroteka save. You can play, but games, players and lists will be lost if you close the page.
storage-full = There is no room to save. You can play, but new moves and other changes will be lost if you close the page.
quarantine-game = a saved game of { $game }
quarantine-players = the list of players
quarantine-settings = your settings
quarantine-setup = the last set-up of { $game }
quarantine-records = the records of { $game }
quarantine-other = some saved data
quarantine-damaged = Couldn’t read { $what }. The data is set aside in Settings, and everything else is safe.
quarantine-newer = A newer version of Igroteka saved { $what }. The data is set aside in Settings.
quarantine-title = Set aside
quarantine-about = This couldn’t be read. It is kept until you delete it.
quarantine-row = From { $what }
quarantine-retry = Try to open it
quarantine-retry-failed = It still can’t be read.
quarantine-export = Save to a file
quarantine-delete = Delete

## Settings and About

settings = Settings
language = Language
theme = Theme
theme-light = Light
theme-dark = Dark
text-size = Text size
sound = Sound
sound-hint = The narrator’s voice, timers and the games’ sounds
sound-test = Test the sound
sound-muted = Sound is off. Testing it turns it on.
sound-voice-off = The voice is off. Testing it turns it on.
sound-sample = You should hear: “{ $words }”
voice = Voice
voice-hint = The phone reads the host’s words aloud. They are always on the screen too
sound-no-voice = This phone has no offline English voice, so there will be only tones and captions.
about = About
about-what = Table games on one phone that you pass round. It is the pack, the table and the referee.
about-privacy = No account, no ads and no server: the app doesn’t send your names or games anywhere.
about-voice = The voice is the phone’s own. On Android it may use the internet, and then what it reads out, names included, goes to the voice’s maker. To rule that out, turn off Voice in Settings, or play with no network.
credits = Made with
credit-app = The app and its cards
credit-avatars = Pictures of players and words
credit-icons = Icons
credit-text-font = Text font
credit-title-font = Title font
credit-libraries = Libraries
