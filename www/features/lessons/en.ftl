## The template

template-intro = Choose, test, recurse, undo.
    .rest = Every problem here is this one program. Only its blanks are filled differently.
template-skeleton = The template
template-level = A level is
    .code = solve(level):
template-solved = It is solved when
    .code = if solved: record, return
template-choices = Choose, in turn
    .code = for choice in choices:
template-test = Test: reject it if
    .code = if rejected: continue
template-choose = If not, place it
    .code = place(level, choice)
template-recurse = Recurse
    .code = solve(level + 1)
    .same = The same for every problem: one call deeper, for the next level.
template-undo = Undo restores
    .code = undo(level, choice)
template-try = Try it on a new problem

## How each problem fills the template's blanks

queens-template =
    .level = A row
    .solved = Every row has a queen
    .choices = Each column, from the left
    .test = A queen holds its column or a diagonal
    .choose = Set the queen down, and mark her three lines
    .undo = The square and its three lines, free again
colouring-template =
    .level = A vertex
    .solved = Every vertex has a colour
    .choices = Each colour, in order
    .test = An earlier neighbour has that colour
    .choose = Give the vertex that colour
    .undo = The vertex, uncoloured
subset-sum-template =
    .level = An item
    .solved = The sum is the target
    .choices = Take, then Leave
    .test = The sum is over, or is under and cannot come out right
    .choose = Add the item to the sum, if it is taken
    .undo = The sum before the item
permutations-template =
    .level = A slot
    .solved = Every slot is filled
    .choices = Each item, in order
    .test = It is in use, or an equal one before it is not
    .choose = Fill the slot, and mark the item used
    .undo = The slot and the pool as they were
hamiltonian-template =
    .level = A position on the path
    .solved = Every vertex is on the path
    .choices = Each vertex but the first
    .test = It is on the path, or lacks an edge in or, if last, an edge back
    .choose = Extend the path, and mark the vertex used
    .undo = The path as it was

## The lesson's bar

tour = Guided tour
tour-stage = { $stage }/{ $last } { $title }.
tour-previous = Previous stage
tour-next = Next stage
tour-end = End the tour

## The stages of the first lesson

stage-1 = The rules
    .rest = A queen attacks along her row, her column and both diagonals. Add a queen on a crossed square, then on a free one.
stage-2 = Get stuck
    .rest = Place four queens, starting in a corner. When no square is left, what do you have to do?
stage-3 = One queen a { queens-line }
    .rest = One call fills one { queens-line }. The call stack has a frame for each, with its own loop. Step, and watch them pile up.
stage-4 = The dry run
    .rest = The table adds a row a step; State is what the program has marked as taken. Before each undo, vote on what comes next.
stage-4b = The dry run, as books print it
    .rest = The same search in ten rows: rejections are left out, and a run of undos is one row.
stage-5 = Draw the tree
    .rest =
        A node is a queen, { $labels ->
            [position] a B or cross
           *[other] a cross
        } a rejection; the strip counts the boards ruled out. Draw the next subtree, then step to check.
stage-6 = No solution
    .rest = Step until every board is ruled out: that is a proof. The counters say what it took.
stage-6b = No solution
    .rest = How many squares will it take to prove the same of n{"\u00A0"}={"\u00A0"}2? Guess, then step.
stage-7 = The constant-time test
    .rest = The code keeps three arrays of taken lines. Point at a square, then at a cell. Why do three look-ups suffice?
stage-8 = The cost of n = 8
    .rest = With no pruning, the tree has 19,173,961 nodes. Guess how many backtracking visits.
stage-8b = The cost of n = 8
    .rest = Keeping to one queen a column prunes much. Testing the diagonals too prunes nearly all.
stage-8c = The cost of a test
    .rest = The first five methods make the same tests. Compare how many cells they read.
stage-9 = Break the code
    .rest = One of these programs has a bug. Step until they differ. Why does it reject a safe square?
stage-9b = Break the code
    .rest = Its undo stops three lines short. Step to the end, and watch safe squares being rejected.
stage-10 = Exit question
    .rest = Write down the next two queens to be taken back, and the next square to be tested. Then step. That ends the lesson.

## The stages of the second lesson

stage-p1 = Queens again
    .rest = Step, and find four lines in the code: the choices, the test, the placement and its undo.
stage-p2 = Colouring
    .rest = A new problem, and the same ten lines. Which of them changed? What is a level now?
stage-p3 = Subset sum
    .rest = A node is the sum so far, and an edge takes or leaves an item. At each cross, say which bound failed.
stage-p3b = Subset sum, the code
    .rest = The same lines, and the target is now 8. Why is a solution recorded before the last item? What does undo put back?
stage-p4 = The exam question
    .rest = Draw the tree for 3, 4, 5, 6 and 13 on paper. Then enter your moves, and press Finish for the marks.
stage-p5 = Permutations
    .rest = A level is a slot, and a choice is an item. Before each undo, vote on where the search resumes.
stage-p6 = Equal items
    .rest = The first slot has had 1a, and 1b is next. Which orders would 1b give there? Then step.
stage-p7 = One template
    .rest = Read each row across. What stays the same, and what does a problem have to supply?
stage-p8 = Your turn
    .rest = Write this method from the template, and press Run. Then step through its tree for n = 2.
stage-p8b = Your turn
    .rest = Compare this answer with yours, which is kept under the editor. For n = 2 the search finds (()) and then ()(). That ends the lesson.
