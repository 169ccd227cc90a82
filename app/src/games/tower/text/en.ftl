tower-name = Tower
tower-blurb = Pull out a block and lay it on top, without toppling the tower
tower-search = tower, jenga, blocks, tumbling, stacking, truth or dare, дженга, башня
tower-start = Build the tower
tower-losses = Topples

## Set-up

tower-preset-tasks = With tasks
tower-preset-tasks-hint = Every block has a question or a dare on it
tower-preset-plain = Just blocks
tower-preset-plain-hint = Only a steady hand. Alone, you build for a height record
tower-preset-wooden = Wooden
tower-preset-wooden-hint = You have a real tower. The phone deals tasks and tracks the turns
tower-option-tasks = Tasks
tower-option-tasks-hint = Who the questions and dares on the blocks are written for
tower-option-tasks-friends = Friends
tower-option-tasks-children = Children
tower-option-tasks-acquaintance = Just met
tower-option-tasks-none = None
tower-option-place = Place
tower-option-place-hint = Only tasks that can be done where you are
tower-option-place-room = Room
tower-option-place-train = Train
tower-option-place-outdoors = Outdoors
tower-option-wooden = A wooden tower
tower-option-wooden-hint = The phone only deals the tasks and tracks the turns
tower-option-strict = Protect the top
tower-option-strict-hint = The layer under an unfinished top is off limits too

## On the screen

tower-starting = Stacking the blocks…
tower-hint-choose =
    Tap a block to test it
    Drag beside the tower to turn it
tower-cue = Drag a loose block out, slowly
tower-assist = Buttons
tower-hint-chosen =
    Layer { $layer }, { $slot ->
        [middle] middle block
       *[side] side block
    }{ $fit ->
        [loose] : loose
        [snug] : snug
        [tight] : tight
       *[untested] { "" }
    }
    { $fit ->
        [tight] It bears weight. Try another?
       *[other] Drag it slowly along an arrow
    }
tower-hint-hold =
    The block is over { $slot ->
        [middle] the middle
       *[side] a side
    }
    Tap a place on top to lay it
tower-hint-lay = Will it stand?
tower-keys = The tower. Arrow keys choose a block, Space tests it, Enter pulls or lays it, and Shift with an arrow turns the table.
tower-turn = Turn the table
tower-up = One layer up
tower-down = One layer down
tower-across = Next block along
tower-knock = Test
tower-pull = Pull
tower-stop = Stop
tower-lay = Lay it on top
tower-swap = Another task
tower-say-again = Say it again
tower-read-aloud = Somebody read this out
tower-laid = Earlier tasks
tower-finish = See the result
tower-not-top = The top layer is off limits.
tower-not-under-top = Not until the layer above it is finished.
tower-layers = { $count ->
    [one] layer
   *[other] layers
}
tower-record = Record: { $count }
tower-failed = The tower didn’t load
tower-failed-hint = It can’t run on this phone just now. If you have a wooden tower, the phone can still deal the tasks and track the turns.
tower-retry = Try again
tower-go-wooden = Use a wooden one

## With a wooden tower

tower-wooden-pull = { $name }, pull a block
tower-wooden-lay = { $name }, do the task and lay the block
tower-wooden-out = It’s out
tower-wooden-stands = It’s on top
tower-wooden-fell = It fell

## A first game

tower-intro-1 = Tap the blocks to find a loose one, and ease it out.
tower-intro-2 = Do its task, if it has one, and lay it on top.
tower-intro-3 = Whoever brings the tower down loses.

## News, the result and the rules page

tower-placed = { $name } lays a block, and the tower stands
tower-fell = { $name } brings the tower down
tower-collapsed = The tower falls by itself
tower-leave-round-ends = The next player takes over the turn, along with any block that has been pulled out.
tower-leave-game-ends = The game ends here, as it stands.
tower-height = { $count } { tower-layers } high
tower-blocks = { $count ->
    [one] { $count } block
   *[other] { $count } blocks
}
tower-diagram-pull = Ease a block out
tower-diagram-lay = Lay it on top
tower-diagram-fall = Topple it and lose

## The history

tower-award-height = Tallest tower
tower-highlight-height = { $number ->
    [one] built the tower up to { $number } layer
   *[other] built the tower up to { $number } layers
}
tower-award-fall = Wrecking ball
tower-highlight-fall = { $number ->
    [one] brought down a tower of { $number } layer
   *[other] brought down a tower of { $number } layers
}
