### This file holds the page's own messages, in Fluent: https://projectfluent.org. Each problem and each feature has its
### own messages, in the en.ftl of its folder under www/problems or www/features.
###
### If a message has the attribute `.rest`, its value is the bold start of a text, and `.rest` is what follows. A
### boolean argument arrives as `yes` or `no`, and a missing argument as `none`.

## Lists, gaps and numbers in this language

# This is the locale whose rules are used to write a list, such as "a, b and c".
list-style = en-GB
# This goes between two sentences.
sentence-gap = {" "}
list-comma = ,{" "}
list-semicolon = ;{" "}
# This stands for a number that is too long to read in full.
about = ≈{"\u00A0"}{ $digits }{"\u00A0"}×{"\u00A0"}{ $power }

## The header, and words that any menu or dialog uses

name = Queenstep
more = More
cancel = Cancel
close = Close
# A screen reader says this before the value that a menu's button shows.
menu-purpose = { $purpose }:{" "}
dismiss = Dismiss
problem = Problem
setup = Setup
view = Views
view-watch = Watch
stop = Search for
stop-all = All solutions
stop-first = First solution
with-stop =
    { $stop ->
        [first] { $name }, first solution
       *[all] { $name }
    }

## The names of the problems

problem-queens = N-Queens
    .note = Place queens so that none attacks another
problem-colouring = Graph colouring
    .note = Colour vertices so that no neighbours match
problem-subset-sum = Subset sum
    .note = Take or leave items to make a target
problem-permutations = Permutations
    .note = List every order of some items: LeetCode 46 and 47
problem-hamiltonian = Hamiltonian cycles
    .note = Visit each vertex once, and return

## Browsers that cannot run the page

browsers = Chrome or Edge 111, Firefox 121 or Safari 16.4, or later
no-wasm = This browser has WebAssembly switched off, and the solver needs it. Switch it on, or use { browsers }.
browser-too-old = The solver could not start. It needs WebAssembly with SIMD: use { browsers }. If you do, this site's content security policy must allow 'wasm-unsafe-eval'.

## Links, and settings that are refused

link-ignored = Ignored { $key }={ $value } in the link: { $why }
link-repeated = The link has that key twice.
link-unknown = The page has no such key.
    .more =
        { $count ->
            [one] Ignored 1 more unknown key.
           *[other] Ignored { $count } more unknown keys.
        }
link-other-problem = That key belongs to another problem.
not-changed = Not changed: { $why }
partly-changed = The book is applied, but not its { $parts }: { $why }
    .part =
        { $key ->
            [method] method
            [by] direction
           *[other] labels
        }
allowed-values =
    { $inList ->
        [yes] It takes a comma-separated list of { $values }.
       *[no] It takes { $values }.
    }
allowed-whole =
    { $inList ->
        [yes] It takes a comma-separated list of whole numbers.
       *[no] It takes a whole number.
    }
allowed-range = It takes two steps, such as 4-9.
no-such-step = There is no step={ NUMBER($step, useGrouping: 0) }: this search ends at step { $last }, which is shown instead.
no-such-solution =
    { $found ->
        [one] There is no solution { $wanted }: this search finds 1 solution.
       *[other] There is no solution { $wanted }: this search finds { $found } solutions.
    }
no-solution-zero = There is no solution 0: solutions are numbered from 1.
error-unexpected = That did not work, for a reason that the page did not foresee. The browser's console has the details.
error-unsuited = That is for { $capability ->
        [sums] subset sum
       *[other] queens
    } only.
error-backward-loop = A loop must end at a later step than it starts.

## Saved work

storage-unsaved = This browser cannot save your work: its storage is forbidden or full. Keep this tab open, and copy what you need or save your homework’s file.
storage-unreadable = Some saved work is damaged, and could not be opened.
bring-back =
    { $what ->
        [moves] Bring back my moves
        [queens] Bring back my queens
        [score] Bring back my score
        [files] Bring back the files
        [list] Bring back my list
       *[text] Bring back my text
    }
    .files = Adds the files that you removed last.
    .how =
        { $count ->
            [one] What is here now is kept, and another press returns to it.
           *[other] { $count } other versions are kept, and each press shows the next. What is here now is kept too.
        }
clear-work = Clear saved work
    .what = This removes the moves, scores, pasted text, programs, IDs and class marks that Queenstep keeps in this browser. It cannot be undone. Files that you saved stay, and so does the browser's own history.
    .confirm = Clear it all
    .done = All saved work is cleared.
    .ok = Done

## Match my book

book = Match my book
base = Count from
    .option = { $option }
by = Fill by
by-row = Row
by-column = Column
labels = Tree nodes show
labels-choice = Choice
labels-placed = Order placed
labels-tested = Order tested
labels-position = Unpruned position
chess = Chess notation (b4)
boards =
    { $problem ->
        [queens] Small boards as nodes
       *[other] Small pictures as nodes
    }
ghosts = Ghost the pruned subtrees (n ≤ 4)
unfold = Unfold the tree (up to 2,000 nodes)

## Watch: showing and hiding its parts

shown = Show
show-or-hide = Show or hide parts
picture =
    { $problem ->
        [queens] The board
       *[other] The picture
    }
crosses = The tree's crosses
pruning = What pruning rules out
panels =
    { $problem ->
        [queens] Beside the board
       *[other] Beside the picture
    }
panel-stack = Calls
panel-tree = Search tree
panel-state = Safety test
panel-counters = Counters
panel-tabs = Code or dry run

## Watch: the sentence for a step

press-to-start = Press Step, or →, to begin.
press-to-climb = Step on to watch.
# This ends the sentence that says why a call returned. $callers is how many more calls return in the same row of the
# summary.
and-returned =
    and returned{ $result ->
        [none] {""}
       *[other] {" "}{ $result }
    }{ $callers ->
        [0] .
        [one] , and then its caller returned.
       *[other] , and then { $callers } more calls returned.
    }
first-found = Each call in turn returns { $result }. The search stops here.
backtrack = Backtrack.
dead-end = Dead end.
last-step = The last step: { $words }
climb = { $call } returns { $result }.
    .rest =
        The call below it returned { $result }, so it undoes nothing and tries nothing more.{ $isLast ->
            [yes] {" "}That was the outermost call, so the search is over.
           *[no] {""}
        }
solutions-noun =
    { $solutions ->
        [one] 1 solution
       *[other] { $solutions } solutions
    }
found-below =
    { $found ->
        [0] {""}
        [one] , found 1 solution
       *[other] , found { $found } solutions
    }

## Watch: the call stack

stack-returned = returned
stack-passed = given
stack-count = Count
# This follows the arrow in place of the next value when a loop has run out, as in "col = 3 → end".
stack-loop-ends = end
stack-more = { $count } more above

## Watch: the code

tab-code = Code
lang = Language
lang-python = Python
lang-java = Java
lang-cpp = C++
lang-javascript = JavaScript
lang-rust = Rust
lang-pseudocode = Pseudocode
program = The program
program-boards = Returns boards
program-count = Only counts
show-python = Show it in Python
# This marks the place where a program with a bug lacks some lines.
bug-omission = Lines are missing here.

## Watch: the comments in the code

# A program writes `{ID}` in a comment to get the message `comment-ID`.

comment-rows-from-1 = Rows and columns run from 1.
comment-lowest-bit = the lowest set bit
comment-in-use = in use
comment-square-bits = one bit for each square
comment-barred = ruled out from the start
comment-no-candidate = not a candidate
comment-unsigned = Subtract col last: a usize cannot go below zero.
comment-up = up
comment-down = down
comment-left = left
comment-right = right
comment-up-left = up-left
comment-up-right = up-right
comment-down-left = down-left
comment-down-right = down-right
comment-given-there = , since a given queen may stand there

## Watch: the dry run, and the solutions found

tab-table = Dry run
column-step = Step
column-number = #
column-choice = Choice
column-action = Action
column-state = State
column-move = Move
column-why = Why, and the state after
# This fills the Choice column for a move that a student chose in a dry run by hand.
hand-picked = picked
table-empty =
    { $detail ->
        [summary] Press Step to add a row, or drag the timeline to add many. As in the books, rejected choices are left out, and a run of undos is one row.
       *[other] Press Step to add a row.
    }
go-to-this-step =
    { $same ->
       *[yes] Go to step { NUMBER($step, useGrouping: 0) }
        [no] Row { NUMBER($number, useGrouping: 0) }: go to step { NUMBER($step, useGrouping: 0) }
    }
earlier = Earlier
later = Later
found =
    { $count ->
        [0] No solution has been found yet.
       *[other]
            { $isAll ->
                [yes] Solutions found
               *[no] Solutions { $first } to { $last } of { $count }
            }
    }
found-title = Solution { $number }
    .rest = , step { $step }
    .how = Solution { $number }: go to step { $step }

## Watch: the tree and its legend

tree-zoom-in = Zoom in
tree-zoom-out = Zoom out
tree-follow = Follow
# This is Horowitz and Sahni's mark for a node that the bounding function kills.
tree-killed = B
tree-outcome =
    { $outcome ->
        [solved] : a solution.
        [failed] : a dead end.
       *[other] .
    }
tree-root = The start{ tree-outcome }
tree-open = Click the count to open it, or reach it by keyboard and press +.
tree-too-large = Too large to unfold at once: open one subtree at a time.
tree-folds = A box counts folded tests; green has a solution.
    .open = Click to open.
tree-folded-levels =
    { $count ->
        [one] 1 level above is folded
       *[other] { $count } levels above are folded
    }
tree-overview = The whole tree, without its rejections. Green leads to a solution.
legend = Legend
    .marks = The marks
    .terms = The books' words
term-live = Live node
    .meaning = It still has children to try: a node on the blue path.
term-e-node = E-node
    .meaning = The live node that is being expanded: the lowest blue one.
term-dead = Dead node
    .meaning = It is rejected, or all its children are tried: a cross, or a node that is no longer blue.
term-promising = Promising
    .meaning = It passes the test, so it may still lead to a solution. A cross is nonpromising.
term-bounding = Bounding function
    .meaning = The safety test. It kills a node before any child is made.

## Watch: the strip under the tree, and the wedge

ruled-out = { $ruledOut } of { $whole }
    .short = ruled out
to-go =
    { $toGo ->
        [none] { solutions-noun }
       *[other]
            { $solutions ->
                [0] { $toGo } to go
               *[other] { solutions-noun }, { $toGo } to go
            }
    }
never-built = never built
by-tests =
    { $tested ->
        [none] {""}
        [one] {" "}by 1 test
       *[other] {" "}by { $tested } tests
    }

## Playback

playback = Playback
playback-menu = Speed and jumps
start = Start
back = Back
step = Step
play = Play
pause = Pause
step-over = Step over this subtree
next-solution = Next solution
previous-solution = Previous solution
end = End
timeline = Timeline
position-step =
    { $total ->
        [none] Step { $now }
       *[other] Step { $now } of { $total }
    }
position-row = Row { $now } of { $total }
detail = Step by
detail-tests = Every test
detail-moves = Place and undo
detail-summary = Summary
loop = Loop { NUMBER($from, useGrouping: 0) }–{ NUMBER($to, useGrouping: 0) }
    .end = Stop repeating these steps
vote = Pause before each undo, for a vote
speed = Speed
    .option =
        { $option ->
            [max] As fast as it goes
            [0.5] A step every 2 seconds
            [one] 1 step a second
           *[other] { $option } steps a second
        }
go = Go
go-to-step = Go to step
    .refusal = Step must be a whole number, not "{ $typed }".
go-to-solution = Go to solution
    .refusal = Solution must be a whole number, not "{ $typed }".
searching =
    { $steps ->
        [one] Searching: 1 step so far
       *[other] Searching: { $steps } steps so far
    }
indexing = Measuring the timeline

## Defaults for any problem

# The message `any-ID` is used for a problem that has no message `PROBLEM-ID`. $where names a level in the words of the
# problem's message `PROBLEM-level`, such as "row 2".

any-no-listing = There is no { $language } listing for this problem.
any-move =
    { $kind ->
        [reject] Reject
        [undo] Undo
        [solution] Solution
        [fail] Dead end
        [fault] Crash
       *[place] Place
    }
any-state-note = The small line is the state: what the program holds after the move.
any-dead-end = Nothing is safe for { $where }.
any-invitation = Each press of Step tries one choice, and draws it here.
any-mark-root = The root: nothing is chosen yet.
any-mark-node = A node is a choice that was made.
any-mark-path = The blue path holds the choices that stand now.
any-mark-cross =
    { $labels ->
        [position] A B marks a choice that was rejected.
       *[other] A cross is a choice that was rejected.
    }
any-mark-wedge = The wedge is the subtree that is now never built. That is pruning.
any-mark-diamond = A diamond is a solution, here and on the timeline.
any-mark-strip = The strip stands for every full set of choices. It turns red as they are ruled out.
any-hand-column = Move
any-counter-undone = undone
any-counter-solutions =
    { $count ->
        [one] solution
       *[other] solutions
    }

## The title of a search, in a heading or a file

title-at-step = { $title }, step { $step }
title-stop =
    { $stop ->
       *[all] all solutions
        [first] first solution
    }

## Messages that more than one feature uses

solutions-count = Count them all
copy-by-hand = There is no clipboard here: copy the selected text.

## The page's language and colours

locale = Page language
# Each language is named in its own words, so these names are not translated.
locale-en = English
locale-zh = 中文
theme = Colours
theme-auto = System
theme-light = Light
theme-dark = Dark

## Presenting, and embeds

present = Present full screen
presenting = Presenting
bar = Top bar: views, setup, Share, More
full-screen = Full screen
no-full-screen = This browser or frame does not allow full screen.
    .advice = Try the browser's own Full Screen command.
stop-presenting = Stop presenting
embed-reset = Reset
    .how = Go back to what was embedded

## Help: keys and ideas

help-ideas = Keys and ideas
keys = Keys
    .clicker = A presenter's clicker sends Page Down and Page Up, which work wherever the focus is. In a lesson they also change stage, and so do → and ←.
key-step = → or Page Down
    .effect = Step
key-back = ← or Page Up
    .effect = Step back
key-play = Space
    .effect = Play or pause
key-ends = Home, End
    .effect = First or last step
key-solution = Shift + →, Shift + ←
    .effect = Next or previous solution
key-over = Shift + ↓
    .effect = Step over a subtree
key-explore = Tab, then arrows
    .effect = Explore the picture or the tree
key-tree = Enter, →, ← in the tree
    .effect = Go to a node, open it, fold it
idea-template = One search for every problem
    .rest = Choose, test, go deeper, undo: this is the search that places the queens. Each call settles one level, and each band on the screen is one call. Only the choices and the test change from one problem to the next.
