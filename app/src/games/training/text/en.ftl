training-name = Applause
training-blurb = Get a friend to do a secret action, with only claps to guide them
training-search = training game, clicker, hot and cold, дрессировка

## Set-up

training-preset-room = In a room
training-preset-room-hint = One player steps out, and the rest agree on what they must do
training-preset-train = On a train
training-preset-train-hint = Actions that fit a compartment, and a silent flash instead of claps
training-preset-outdoors = Outdoors
training-preset-outdoors-hint = Actions for a park, a yard or a camp
training-option-place = Actions for
training-option-place-room = A room
training-option-place-train = A train
training-option-place-outdoors = Outdoors
training-option-reward = Signal for “warmer”
training-option-reward-hint = How the phone tells the guesser that they are on the right track
training-option-reward-applause = Applause
training-option-reward-click = Click
training-option-reward-flash = Flash
training-option-laps = Turns for each player
training-option-laps-hint = How many times each of you is the one who guesses

## Play

training-leaves = { $place ->
    [train] { $name } covers eyes and ears
   *[other] { $name } steps out
}
training-leaves-hint = Once they can’t see or hear, the rest pick an action
training-who-leaves = Who’s guessing?
training-task = The action
training-task-hint = { $name } has to work this out from your signals alone
training-swap = Another
training-own = Our own
training-type = Type an action
training-call-back = { $place ->
    [train] They may look
   *[other] Call them back
}
training-returns = { $name } tries things out
training-teach-hint = Reward each right move, and say nothing
training-muted = Sound is off in Settings, so use your hands
training-peek = See the action
training-succeed = They did it!
training-hide = { $name } mustn’t see this
training-leave-round-ends = This action is dropped, and the next player has a go.
training-leave-game-ends = There would be nobody left to guess or to clap, so the game ends.
training-leave-reveals = The action is shown, so this can’t be undone.

## A first game

training-intro-1 = One of you steps out, and the rest pick a secret action, such as “sit on the chair”.
training-intro-2 = Back in the room, they try anything. A wrong move gets only silence.
training-intro-3 = Clap for every move in the right direction, until they do it.
training-coach-reward = Tap the big button the moment they make a right move

## The result and the rules page

training-task-was = The action was: { $task }
training-done-in = { $name } does it in { $time }
training-not-done = The action was
training-ending = Tricks learnt: { $learnt } of { $played }
training-best = Best time { $time }
training-diagram-leave = One steps out
training-diagram-try = Then tries anything
training-diagram-clap = A right move gets applause

## The history

training-award-quick = Quickest learner
training-highlight-quick = { $number ->
    [one] “{ $word }” in { $number } second
   *[other] “{ $word }” in { $number } seconds
}
