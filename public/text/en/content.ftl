content-title = { $pack ->
    [charades] Charades and your lists
    [situations] Riddles and your lists
    [tower] Tasks and your own blocks
    [training] Actions and your lists
   *[words] Words and your lists
}
content-summary = { $language ->
    [ru] In Russian
   *[en] In English
}{ $lists ->
    [0] { "" }
   *[other] , with your own
}
content-children = With children
content-children-hint = Shorter games, easy bots, and nothing hard or grim
content-language = Language of the words
content-russian = Russian
content-english = English
content-missing = There is nothing to deal: the pack hasn’t been downloaded yet. Try again when you’re online, or add a list of your own in set-up.
content-retry = Try again
content-level-children = Child and easy
content-children-in-force = With children: nothing hard or grim from the built-in pack
content-children-own = Your own lists aren’t filtered for children
quarantine-draft = a draft
quarantine-lists = your own lists
quarantine-seen = the list of words already played

## Themes

themes-title = Word themes
themes-all = All themes
themes-many = { $count ->
    [one] { $count } theme
   *[other] { $count } themes
}
themes-hint = Pick one or several, for all the word games. If they have too few words, others fill in.
themes-name = { $theme ->
    [actions] Actions
    [animals] Animals
    [arts] Arts
    [body] Body and health
    [city] Town
    [clothes] Clothes
    [food] Food
    [home] Home
    [ideas] Ideas
    [leisure] Hobbies
    [nature] Nature
    [people] People
    [school] School
    [science] Science
    [sport] Sport
    [tales] Stories
    [tech] Technology
    [travel] Travel
   *[work] Work
}

## Users’ lists

lists-title = { $pack ->
    [charades] Your charades
    [situations] Your riddles
    [tower] Your blocks
    [training] Your actions
   *[words] Your words
}
lists-alone = Use only your lists
lists-alone-hint = The built-in pack is left out
list-new = New list
list-edit = Edit: { $name }
list-count = { $pack ->
    [charades] { $count ->
        [one] { $count } charade
       *[other] { $count } charades
    }
    [situations] { $count ->
        [one] { $count } riddle
       *[other] { $count } riddles
    }
    [tower] { $count ->
        [one] { $count } block
       *[other] { $count } blocks
    }
    [training] { $count ->
        [one] { $count } action
       *[other] { $count } actions
    }
   *[words] { $count ->
        [one] { $count } word
       *[other] { $count } words
    }
}
list-name = Name of the list
list-name-default = Our list
list-hint = { $pack ->
    [charades] Type or paste one to a line, with a plus between the parts: car+pet
    [situations] The situation on one line, its solution on the next, then up to two hints. Leave an empty line between riddles.
    [tower] Type or paste one question or task to a line. Each line is a block.
    [training] Type or paste one action to a line.
   *[words] Type or paste one to a line, or all on one line with commas.
}
list-save = Save
list-delete = Delete the list
list-empty = The list is empty. Add at least one line.
list-bad-entry = “{ $entry }”: { $why }
