## The Export menu

scope = Steps
scope-whole = Whole search
scope-step = Up to this step
export-rows = Rows
export-solutions = Solutions
export-picture = Picture
export-tree = Tree
export-print = Print
format-svg = SVG
format-png = PNG
format-json = JSON
format-grids = Grids
format-vectors = Vectors
format-gif = GIF
format-deck = Deck (PDF)
format-worksheet = Worksheet
format-key = Answer key
exporting = Exporting
export-elsewhere = { view-watch } has the search's slides, tree, dry run and worksheets.

## Exports that are refused, and ways to make them smaller

# $ways lists some of the narrow- and -smaller messages below.
export-too-large =
    { $unit ->
        [node]
            Too large: { $exact ->
               *[yes] { $size }
                [no] over { $size }
            } nodes, and the limit is { $most }. Try { $ways }.
       *[row]
            Too large: { $exact ->
               *[yes] { $size }
                [no] over { $size }
            } rows, and the limit is { $most }. Try { $ways }.
        [solution] Too large: { $size } solutions, and the limit is { $most }. Try { $ways }.
    }
export-unknown-end = The end of this search is not known yet, nor its size. Try { $ways }.
export-uncounted = These solutions are not counted yet. Press “{ solutions-count }”, or try { $ways }.
export-too-wide = Too large for a PNG: { $width } pixels wide. Try SVG.
narrow-input = run the program with a smaller input
narrow-first = the first solution only
# narrow-DETAIL suggests the next detail that has fewer rows than DETAIL.
narrow-tests = “{ detail-moves }”
narrow-moves = “{ detail-summary }”
narrow-step = “{ scope-step }”
narrow-earlier = an earlier step
queens-smaller = a smaller n
any-smaller =
    { $given ->
        [none] fewer items
       *[other] a smaller graph
    }

## Text inside exported files

# A spreadsheet would read a cell that starts with a bracket, such as "(1, 2)", as a negative number.
export-square = square { $at }
export-no-solution = There is no solution.
    .file = There is no solution, so the file lists none.
export-level = level { $depth }

## Printed sheets

sheet-title =
    { $kind ->
       *[worksheet] { format-worksheet }: { $title }
        [key] { format-key }: { $title }
    }
sheet-continued = The tree, continued
sheet-name = Name:
sheet-found = Found ({ $count })
sheet-no-table = { tab-table }: { $why }
task-extent =
    { $step ->
        [none]
            { $stop ->
               *[all] for all solutions
                [first] as far as the first solution
            }
       *[other] up to step { NUMBER($step, useGrouping: 0) }
    }
task-steps =
    { $detail ->
       *[tests] Each placement, rejection, undo and solution is a step.
        [moves] Each placement, rejection, undo and solution is a step, but leave rejections out of the table.
        [summary] Leave rejections out of the table. Undos that follow each other share one line of it, and a solution shares the line of its last placement.
    }
task-draw = Draw the search tree, with a cross for each rejection, and write the dry run in the table.
task-draw-plain = Draw the search tree, and write the dry run in the table.
task-spare = You may not need every line.

## Each problem's worksheet

# `PROBLEM-task` states the task, and `PROBLEM-forms` says how to fill in the table. The examples use letters, because
# any number could be part of the answer.

queens-task =
    Search by { queens-line }, { task-extent }. { $tests ->
       *[square] { task-draw }
        [line] { task-draw-plain }
        [board] { task-draw-plain }
    } { $detail ->
        [summary] { task-steps }
       *[other]
            { $deadEnds ->
                [yes] Each placement, dead end, undo and solution is a step.
               *[no]
                    { $tests ->
                       *[square] { task-steps }
                        [line] Each placement, undo and solution is a step.
                    }
            }
    } { task-spare }
queens-forms =
    { square-form } Choice says why this square comes next. { $state ->
       *[arrays] { arrays-form }
        [slope] { vector-form }
        [savings] { vector-form }
        [scan] State lists the squares that hold a queen after the step.
        [masks] State is three masks of { $n } bits for the next empty { queens-line }. A 1 marks a square that is attacked along a { queens-across }, a rising diagonal or a falling diagonal. The first square is the last bit.
        [domains] State lists the free squares of each empty { queens-line } after the step.
    }
square-form =
    { $chess ->
        [yes] Square is written in chess notation.
       *[no] Square is written as (row, column).
    }
vector-form = State lists the { queens-across } of each { queens-line }’s queen after the step, with _ for none.
arrays-form = State lists what the queens take in the three arrays after the step: their { queens-across }s, their rising diagonals (sum = row + col) and their falling diagonals (diff = row − col + n − 1, where n = { $n }). Count row and col from { $base }, at the top left.
# $given lists a graph's edges. The picture of any other problem shows all that is given.
any-task =
    { $given ->
        [none] {""}
       *[other] { $given }{" "}
    }Take the { $levelsNoun } in order, and the { $choicesNoun } too, { task-extent }. { $rule } { task-draw } { task-steps } { task-spare }
any-forms = { $LevelNoun } names the { $levelNoun }. Choice is the { $choiceNoun } that it tries, and why. State is what each { $levelNoun } holds after the step, with _ for none, as [x, y, _, …].
colouring-forms = Vertex names the vertex. Choice is the colour that it tries, and why: { $palette }. State is the number of each vertex’s colour after the step, with _ for none, as [x, y, _, …].
subset-sum-forms = Item is the item’s value. Choice is Take or Leave, and why. State is the choices after the step, with 1 for taken, 0 for left and _ for none, and their sum, as taken [x, y, _, …]; total s.
permutations-forms = Slot is the slot’s number. Choice is the item that it tries, and why. State is what the slots hold after the step, with _ for none, and a 1 for each item in use, as order [x, _, …]; used [1, 0, …].

## Slides

slides = Slides
slides-count =
    { $count ->
        [one] 1 slide
       *[other] { $count } slides
    }
slides-gif = A looping GIF
    .make = Save GIF
    .note =
        { $done ->
            [yes] Saved, with { slides-count }.
           *[no] { slides-count }, each with its sentence.
        }
slides-deck = A deck of slides
    .make = Print deck
    .note = { slides-count } at 16:9. In the print dialog, choose “Save as PDF”.
slides-from = From step
slides-to = To step
slides-detail = A slide for
slides-tab = “{ panel-tabs }” shows
slides-tab-code = { tab-code }
slides-tab-table = { tab-table }
slides-tab-found = Solutions
slides-width = Width in pixels
    .option = { NUMBER($option, useGrouping: 0) }
slides-seconds = Time for a slide
    .option = { $option } s
slides-title = { $title }, steps { $from } to { $to }
slides-bad-range =
    Give two whole numbers, the second no less than the first{ $last ->
        [none] .
       *[other] . This search runs from step 0 to { NUMBER($last, useGrouping: 0) }.
    }
slides-not-reached = The search has not reached step { NUMBER($step, useGrouping: 0) } yet. Go there first.
slides-none = These steps are all rejections. Choose more steps, or “{ detail-tests }”.
slides-too-many =
    Too long: the limit is { $most } slides. Choose fewer steps{ $detail ->
       *[tests] , or “{ detail-moves }”.
        [moves] , or “{ detail-summary }”.
        [summary] .
    }
slides-fit = Use steps { $from } to { $to }
