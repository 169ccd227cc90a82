labyrinth-name = Labyrinth
labyrinth-blurb = Feel your way through an unseen maze, and escape with the treasure
labyrinth-search = maze treasure map dungeon terra incognita pencil paper лабиринт
labyrinth-start = Into the labyrinth
labyrinth-progress = { $size }×{ $size }, round { $round }

## Set-up

labyrinth-preset-first = First game
labyrinth-preset-first-hint = A 4×4 maze, with one treasure and a short river
labyrinth-preset-classic = Classic
labyrinth-preset-classic-hint = 5×5, with a river, pits and a fake treasure
labyrinth-preset-everything = Everything
labyrinth-preset-everything-hint = 7×7, and also a biting tick, a forest, a hill and walls to build
labyrinth-preset-peaceful = Treasure hunt
labyrinth-preset-peaceful-hint = For children: a 4×4 race to the treasure, with no shooting
labyrinth-option-size = Cells along a side
labyrinth-option-fakes = Fake treasures
labyrinth-option-fakes-hint = They look like the real one until they are carried outside
labyrinth-option-river = River
labyrinth-option-river-hint = Carries you a cell downstream, and won’t say which way
labyrinth-option-pits = Pits
labyrinth-option-pits-hint = Fall into one, and climb out of the next
labyrinth-option-tick = Tick
labyrinth-option-tick-hint = It bites everybody but its first visitor, and they must reach the Hospital in time
labyrinth-option-forest = Forest
labyrinth-option-forest-hint = You get lost, and end up on any of its cells
labyrinth-option-hill = Hill
labyrinth-option-hill-hint = Shows the four cells around it
labyrinth-option-building = Building walls
labyrinth-option-building-hint = Each player can put up a wall in the others’ way, and find another in the Arsenal
labyrinth-option-peaceful = No shooting
labyrinth-option-peaceful-hint = Nobody has bullets. Grenades still break walls
labyrinth-option-private = Private reports
labyrinth-option-private-hint = Nobody hears where the others go, and the phone is passed every turn
labyrinth-option-aloud = Read reports aloud
labyrinth-option-aloud-hint = The phone says aloud what happens to you
labyrinth-option-paper = We’ll draw on paper
labyrinth-option-paper-hint = No sketch pad on the phone
labyrinth-too-crowded = That won’t all fit on such a small map. Make it larger, or switch something off.
labyrinth-unplayable-map = This map needs a real treasure and an open exit.

## Maps

labyrinth-map = Map
labyrinth-map-generated = A new random map
labyrinth-map-generated-hint = Nobody has seen it, so everybody can play
labyrinth-map-drawn-hint = Players are told its size, how many treasures are fake and what kinds of ground it has. Whoever has seen it had better just watch.
labyrinth-drawn-title = A drawn map
labyrinth-drawn-hint = A drawn map has its own size and landscape.
labyrinth-drawn-again = on the same map
labyrinth-drawn-without = Random map
labyrinth-map-hint = { $size }×{ $size }, { $verdict ->
    [unfinished] unfinished
    [unfair] unfair
   *[fair] fair
}
labyrinth-map-edit = Edit “{ $name }”
labyrinth-map-new = Draw a map
labyrinth-map-new-name = My map
labyrinth-map-import = Open a file
labyrinth-map-name = The map’s name
labyrinth-map-use = Play on this map
labyrinth-map-use-unfair = Play on it anyway
labyrinth-map-received = The map “{ $name }” is saved. Play on it:
labyrinth-map-export = Export
labyrinth-map-delete = Delete
labyrinth-record-title = Your Labyrinth maps
labyrinth-record-name = your Labyrinth maps
labyrinth-editor = Map editor
labyrinth-editor-keys = The map. Arrows go from cell to cell, Enter draws, and Shift with an arrow changes that wall.
labyrinth-smaller = Smaller
labyrinth-larger = Larger
labyrinth-tool = Tool
labyrinth-brush = { $brush ->
    [wall] Walls and exits
    [treasure] Real treasure
    [fake] Fake treasure
    [arsenal] Arsenal
    [hospital] Hospital
    [river] River
    [pit] Pit
    [forest] Forest
    [hill] Hill
    [tick] Tick
   *[rubber] Eraser
}
labyrinth-brush-hint = { $brush ->
    [wall] Tap between two cells. On the outer wall, one tap opens an exit and a second bricks it up.
    [river] Tap its cells one after another, from the source to the mouth.
    [pit] Each leads to the next number, and the last to the first.
    [forest] Cells that touch make one forest.
    [rubber] Tap a cell to clear it.
   *[other] Tap a cell to put it there, and again to take it away.
}
labyrinth-edit-wall-across-river = A wall can’t cut a river’s flow.
labyrinth-edit-too-many-pits = A map holds nine pits at most.
labyrinth-fair = The map is fair
labyrinth-lack-missing = { $goal ->
    [treasure] There is no real treasure
    [exit] There is no open exit
    [arsenal] There is no Arsenal
   *[hospital] There is no Hospital
}
labyrinth-lack-cut-off = No way to { $goal ->
    [treasure] the real treasure
    [exit] the open exit
    [arsenal] an Arsenal
   *[hospital] a Hospital
} from { $cells }
labyrinth-lack-spare-exits = Only one exit should be open: { $cells }
labyrinth-lack-hospital-by-arsenal = A Hospital adjoins an Arsenal: { $cells }
labyrinth-lack-lone-pit = The pit on { $cells } needs another to lead to
labyrinth-more-cells = { $cells } and { $count } more
labyrinth-file-empty = That file is empty.
labyrinth-file-too-large = That file is too large to be a map: over { $most } KB.
labyrinth-file-not-a-map = That file isn’t a Labyrinth map. A map’s file name ends in .labyrinth.json.
labyrinth-file-damaged = The file is damaged or cut short at line { $line }. Ask for it again.
labyrinth-file-field = The file’s “{ $field }” field is missing or wrong.
labyrinth-file-newer = That map is from a newer Igroteka. Update the app to open it.
labyrinth-file-size = The number of rows in the drawing ({ $rows }) fits no map from 3×3 to 10×10.
labyrinth-file-ragged = Row { $row } of the drawing is too long or too short.
labyrinth-file-sign = Row { $row } of the drawing has a stray sign in column { $column }.
labyrinth-file-river = The river on { $cell } never reaches a mouth.
labyrinth-file-twin-pits = Two pits have the number { $number }.
labyrinth-file-two-treasures = The map has more than one real treasure.

## Naming a cell

labyrinth-name-start = Where do you start?
labyrinth-name-start-hint = Tap a cell. Nobody else will know which.
labyrinth-name-flee = You are wounded. Where to?
labyrinth-name-flee-hint = Flee to any cell, and look for a Hospital.
labyrinth-name-cell = To { $cell }
labyrinth-name-anywhere = Anywhere
labyrinth-remain = Don’t flee
labyrinth-named = You named { $cell }

## A turn

labyrinth-turn-of = { $name }’s turn
labyrinth-prompt-step = { $name }, tap an arrow to take a step
labyrinth-prompt-aim = Tap an arrow to aim
labyrinth-aim = { $tool ->
    [bullet] Shoot { $dir }
    [grenade] Throw a grenade { $dir }
    [wall] Build a wall: { $dir }
   *[step] Step { $dir }
}
labyrinth-stay = Stay
labyrinth-end-turn = Done
labyrinth-shoot = Shoot
labyrinth-throw = Grenade
labyrinth-build = Wall
labyrinth-linger = Then shoot
labyrinth-bag = Bag
labyrinth-things = Items
labyrinth-things-hint = Leave something on a cell, and you’ll know the place again. This doesn’t use up your turn.
labyrinth-item = { $item ->
    [treasure] Treasure
    [body] Body
    [bullet] Bullets
   *[grenade] Grenades
}
labyrinth-counts = carried { $held }, here { $lying }
labyrinth-take = Take
labyrinth-swap = Swap
labyrinth-drop = Drop
labyrinth-log = The story so far
labyrinth-draw = Agree a draw
labyrinth-draw-sure = Does everybody agree? Tap again
labyrinth-draw-offer = A draw?
labyrinth-draw-why = Nobody has been hurt or brought a treasure out for { $count } rounds. You can agree a draw and see the map, or play on.
labyrinth-last-turn = { $name }, last turn
labyrinth-goal-treasure = Find the treasure
labyrinth-goal-exit = Now find the exit!
labyrinth-goal-hospital = Get to a Hospital
labyrinth-chest-found = { $name } has a treasure!
labyrinth-chest-fake = It’s a fake!
labyrinth-state-dead = Dead
labyrinth-state-wounded = Wounded
labyrinth-state-fever = Fever: { $count ->
    [one] { $count } turn
   *[other] { $count } turns
}
labyrinth-state-treasure = Has a treasure
labyrinth-state-body = Has a body
labyrinth-state-outside = Outside

## The sketch pad

labyrinth-pad = Pad
labyrinth-pad-of = { $name }’s pad
labyrinth-pad-label = { $name }’s pad. { $here }
labyrinth-pad-keys = The pad. Arrows move the cursor, Shift with an arrow slides the scrap under it, and Enter writes or erases.
labyrinth-pad-blank = blank
labyrinth-pad-slide = Slide
labyrinth-pad-write = Write
labyrinth-pad-erase = Erase
labyrinth-pad-slide-hint = Drag the scraps together where they match, and pinch to zoom.
labyrinth-pad-borrow-hint = You can add the others’ scraps too:
labyrinth-pad-borrow = Add { $name }’s scraps
labyrinth-pad-write-hint = Tap a cell to write there, or drag to draw.
labyrinth-pad-full = No room for more lines: erase some.
labyrinth-pad-word = A word of your own
labyrinth-pad-erase-hint = Tap a note, a line or an old scrap to erase it. Scraps with only river, pits or forest are tidied away for you.
labyrinth-pad-restore = Bring back scraps: { $count }
labyrinth-zoom-in = Zoom in
labyrinth-zoom-out = Zoom out

## Parts of sentences

labyrinth-dir = { $dir }
labyrinth-side = { $dir ->
    [up] above
    [right] to the right
    [down] below
   *[left] to the left
}
labyrinth-terrain = { $terrain ->
    [arsenal] an Arsenal
    [hospital] a Hospital
    [river] the river
    [pit] a pit
    [forest] a forest
    [hill] a hill
    [tick] the tick
   *[plain] bare floor
}
labyrinth-edge = { $edge ->
    [wall] a wall
    [exit] an exit
    [door] a bricked-up exit
   *[open] open
} { $side }
labyrinth-heap = { $count ->
    [one] a { $item }
   *[other] { $count } { $item ->
        [body] bodies
       *[other] { $item }s
    }
}
labyrinth-nothing = nothing
labyrinth-sight = { $what } { $side }
labyrinth-no-sights = bare floor all round
labyrinth-beyond = the world outside
labyrinth-someone = somebody

## The host’s words

labyrinth-say-welcome = Welcome to the labyrinth. Find the treasure, and carry it out.
labyrinth-say-ground = { $terrain ->
    [arsenal] An Arsenal!
    [hospital] A Hospital. You’re safe here.
    [river] Splash! You’re in the river.
    [pit] A pit! Down you go, and out of another.
    [forest] A forest. You lose your way among the trees.
    [hill] A hill.
    [tick] Long grass, and a tick in it.
   *[plain] Bare floor.
}
labyrinth-say-placed = You look around. { $ground }
labyrinth-say-remained = You stand your ground. It’s still your turn.
labyrinth-say-moved = You step { $dir }. { $ground }
labyrinth-say-blocked = Bump! A wall { $side }.{ $terrain ->
    [river] { " " }You’re still in the river, somewhere.
   *[other] { "" }
}
labyrinth-say-stayed = { $terrain ->
    [river] You let the river have its way.
    [pit] You wait, and fall through to the next pit.
   *[other] You stay where you are.
}
labyrinth-say-left = Daylight! There’s an exit { $side }.
labyrinth-say-returned = You step back inside. { $ground }
labyrinth-say-found = You find { $things }.
labyrinth-say-lifted = { $fakes ->
    [0] You take it. Now find the way out!
   *[other] You take it. Real or fake? Get it outside and see.
}
labyrinth-say-took = You pick up a { $item }.
labyrinth-say-dropped = You leave a { $item } here.
labyrinth-say-saw = You see { $sights }.
labyrinth-say-refilled = You restock your ammunition.
labyrinth-say-healed = Your wound is healed.
labyrinth-say-cured = You’re cured for good.
labyrinth-say-woke = You’ve woken it. Pity whoever comes next.
labyrinth-say-infected = You’re infected, and drop everything. Reach a Hospital in { $count } turns!
labyrinth-say-shot = You fire { $dir }{ $count ->
    [0] , and hit nobody.
   *[other] , and hit { $names }!
}
labyrinth-say-threw = { $fell ->
    [yes] Boom! The wall { $side } comes down.
   *[no] The grenade goes off { $side }, and nothing falls.
}
labyrinth-say-built = { $how ->
    [stands] Your wall stands { $side }.
    [needless] There’s a wall { $side } already.
   *[crumbles] Your wall crumbles: none can stand { $side }.
}
labyrinth-say-carried = { $prize ->
    [treasure] You open the chest. It’s the real treasure!
   *[fake] You open the chest. Pebbles! It was a fake.
}
labyrinth-say-died = Your journey ends here.

## News

labyrinth-news-placed = { $name } names a cell: { $terrain }
labyrinth-news-remained = { $name } doesn’t flee
labyrinth-news-moved = { $name } steps { $dir }: { $terrain }
labyrinth-news-blocked = { $name } steps { $dir }: a wall{ $terrain ->
    [river] , and the river
   *[other] { "" }
}
labyrinth-news-stayed = { $name } stays put: { $terrain }
labyrinth-news-left = { $name } steps { $dir } and out of the labyrinth
labyrinth-news-returned = { $name } steps back in: { $terrain }
labyrinth-news-found = At { $name }’s feet: { $things }
labyrinth-news-took = { $name } takes a { $item }
labyrinth-news-dropped = { $name } leaves a { $item }
labyrinth-news-saw = { $name } sees { $sights }
labyrinth-news-refilled = { $name } restocks
labyrinth-news-healed = { $name } is well again
labyrinth-news-woke = { $name } wakes the tick
labyrinth-news-infected = { $name } is infected: { $count } turns to reach a Hospital
labyrinth-news-shot = { $name } fires { $dir }: { $count ->
    [0] a miss
   *[other] a hit
}
labyrinth-news-threw = { $name } throws a grenade { $dir }: { $fell ->
    [yes] a wall falls
   *[no] nothing falls
}
labyrinth-news-built = { $name } builds a wall { $side }{ $how ->
    [needless] : there is one already
    [crumbles] : it crumbles
   *[stands] { "" }
}
labyrinth-news-wounded = { $name } is wounded, and drops everything
labyrinth-news-wounded-many = { $names } are wounded
labyrinth-news-died = { $name } dies
labyrinth-news-died-many = { $names } die
labyrinth-news-carried = { $name } brings out { $prize ->
    [treasure] the real treasure
   *[fake] a fake treasure
}
labyrinth-news-passed = { $name } has had a turn

## Why not

labyrinth-no-not-now = You can’t do that now.
labyrinth-no-stepped = You’ve already taken a step this turn.
labyrinth-no-outside = From outside you can only step back in.
labyrinth-no-have-none = You have none left.
labyrinth-no-none-here = There is none here.
labyrinth-no-belt-full = You can’t carry more than three.
labyrinth-no-too-weak = You can’t carry anything until you’ve been treated at a Hospital.

## A first game

labyrinth-intro-1 = The phone hides a maze. Tap an arrow to step, and it tells you what you find.
labyrinth-intro-2 = Your map grows as you go. If a wall is in the way, a grenade may break it.
labyrinth-intro-3 = Find the real treasure, and be the first to get it out.

## The ending

labyrinth-end-treasure = { $name } escapes with the treasure!
labyrinth-end-survivor = { $name } is the last one alive
labyrinth-end-draw = The labyrinth keeps its treasure
labyrinth-verdict-treasure = The real treasure
labyrinth-true-map = The true map, with everybody’s path
labyrinth-only-path = Only { $name }’s path

labyrinth-hint-name = pick { $cell }
labyrinth-hint-step = step { $dir }
labyrinth-hint-linger = step { $dir }, and keep the turn for a shot
labyrinth-hint-stay = stay put
labyrinth-hint-end = end your turn
labyrinth-hint-shoot = shoot { $dir }
labyrinth-hint-throw = throw a grenade { $dir }
labyrinth-hint-take = take a { $item }

## The history

labyrinth-award-treasure = Treasure hunter
labyrinth-highlight-treasure = escaped with the treasure in round { $number }
labyrinth-award-walls = Hardest head
labyrinth-highlight-walls = { $number ->
    [one] walked into { $number } wall
   *[other] walked into { $number } walls
}

## The daily challenge

labyrinth-daily = Labyrinth: beat the par
labyrinth-daily-goal = Carry the treasure out. A grenade costs no move
labyrinth-daily-failed = The treasure is still inside.
labyrinth-given = Start: { $cell } · map { $size }×{ $size }
labyrinth-give-up = Give up
labyrinth-give-up-sure = End this try? Tap again

## Why a hint’s move is good

labyrinth-need = { $aim ->
    [Exit] you need a way out for your treasure
    [Hospital] you need a Hospital
   *[Treasure] you need a treasure
}
labyrinth-why-start = You know nothing of the map yet, so any cell will do.
labyrinth-why-outside = From outside, the only way is back in.
labyrinth-why-way-out = That’s an exit, and you carry a treasure.
labyrinth-why-untried = That side is blank on your scrap, and { $aim }.
labyrinth-why-open = That way was open, and { $aim }.
labyrinth-why-seeks = For now { $aim }.
labyrinth-why-drifts = A river or a pit works on whoever stays in it.
labyrinth-why-stepped = You have taken this turn’s step.
labyrinth-why-laden = { $name } carries a treasure, and a hit makes them drop it.
labyrinth-why-wounded = { $name } is wounded, and one more hit kills.
labyrinth-why-wall = You have met a wall there.
labyrinth-why-treasure = Carry the true one out, and you win.
labyrinth-why-free = It doesn’t use up your turn.
