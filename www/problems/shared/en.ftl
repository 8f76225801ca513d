### These are the messages that all problems but the queens share. `any-ID` is used if a problem has no `NAME-ID`, and
### each attribute falls back by itself.
###
### A problem's `NAME-words` arrive as $levelNoun, $levelsNoun, $choiceNoun, $choicesNoun, $wholeNoun and $wholesNoun.
### $LevelNoun starts with a capital. Its `NAME-subject`, `NAME-rule` and `NAME-unsolvable` arrive under those names.
### $Subject is $subject with a capital.
### $level is the label of a level, and $at is a choice in words. For a rejection, $reason is the message `NAME-CAUSE`,
### $brief is that message's `.brief`, and $blamed names what is to blame.

allowed-names = It takes a comma-separated list of names, each of up to 24 letters and digits.

## The pictures, and the panel of the safety test

pool = Pool
any-picture = Graph
any-palette = Pick a { $choiceNoun }
reads =
    { $where ->
        [none] Nothing is left to test
       *[other] What the safety test finds for { $where }
    }

## The comments in the code

comment-vertices = vertices
comment-numbered-vertices = Vertices run from 1.

## The dry run, the counters and the tree

any-level = { $levelNoun } { $level }
any-column = { $LevelNoun }
any-cell = { $level }
any-pick = { $at } for { any-level }
any-why = { $choiceNoun } { $at }: { place-in-loop }
place-in-loop =
    { $kind ->
        [undo] the latest choice
        [place]
            { $after ->
                [none] first safe { $choiceNoun }
               *[other] next safe { $choiceNoun }
            }
       *[other]
            { $after ->
                [none] first { $choiceNoun }
               *[other] next { $choiceNoun }
            }
    }
any-counter-tested =
    { $count ->
        [one] { $choiceNoun } tested
       *[other] { $choicesNoun } tested
    }
any-counter-placed =
    { $count ->
        [one] { $choiceNoun } placed
       *[other] { $choicesNoun } placed
    }
any-tree = Search tree, one level for each { $levelNoun }. Arrow keys move, Enter goes to a node's step.
any-node =
    { $kind ->
       *[place] { $LevelNoun } { $level } gets { $at } at step { $step }{ tree-outcome }
        [reject] { $LevelNoun } { $level } refuses { $at } at step { $step }{ tree-outcome }
    }
any-folded = Folded below it: { $placed } placed, { $rejected } rejected, { solutions-noun }.
any-wedge =
    { $pruned ->
        [one] 1 { $wholeNoun }
       *[other] { $size } { $wholesNoun }
    }
any-prunes = That prunes { any-wedge }.
any-ruled-out = { $wholesNoun } ruled out{ by-tests }

## Each step

any-place = Put { $at } in { any-level }.
    .action = Place
    .summary = Place { any-pick }
    .rest = { after-place }
after-place =
    { $full ->
        [yes] Every { $levelNoun } is decided.
       *[no] The next step is one call deeper.
    }
any-reject = Reject { $choiceNoun } { any-pick }.
    .action = Reject: { $brief } { $blamed }
    .why = { $at }: { $brief } { $blamed }
    .rest = { $reason }
any-undo =
    { $callers ->
        [0] Undo { any-pick }.
       *[other] Undo the choices for { $levelsNoun } { $levels }.
    }
    .summary =
        { $why ->
            [solution] Solution recorded
            [no-safe-choice] { $LevelNoun } { $returned } has no safe { $choiceNoun }
           *[all-tried] All tried
        }: undo { $callers ->
            [0] { $levelNoun }
           *[other] { $levelsNoun }
        } { $levels }
    .by-hand =
        { $callers ->
            [0] Undo
           *[other] Undo the last { $undos } choices
        }
    .action = Undo: { any-undo.why }
    .why =
        { $why ->
            [solution] solution recorded
            [no-safe-choice] no safe { $choiceNoun } below
           *[all-tried] all tried below
        }
    .rest = { why-returned } { $resume ->
            [none] { loop-ran-out }
           *[other] { $LevelNoun } { $level } resumes at { $choiceNoun } { $resumeAt }.
        }
why-returned =
    { $call } { $why ->
        [solution] recorded a solution
        [no-safe-choice] found no safe { $choiceNoun }
       *[all-tried] tried all its { $choicesNoun }{ found-below }
    } { and-returned }
loop-ran-out =
    { $done ->
        [yes] { $LevelNoun } { $level } has no more { $choicesNoun }.
       *[no] { $LevelNoun } { $level } has no more { $choicesNoun }, so its call returns too.
    }
any-solution = Solution { $solutions }.
    .action = Record solution { $solutions }
    .summary = Place { any-pick }, and record { $vector }
    .by-hand = Solution { $solutions }
any-unsolvable = There is no solution
any-ending =
    { $solutions ->
        [0] { $unsolvable }: it took { $tested } tests to show that.
       *[other]
            { $stop ->
                [first] { first-found }
               *[all] The search is over, with { solutions-noun }.
            }
    }
any-vote = Vote: which { $choiceNoun } is taken back next, and where does the search resume?

## The title of a search, in a heading or a file

any-title = { $Subject }, { title-stop }
any-title-by-hand = { $Subject }, a dry run by hand
