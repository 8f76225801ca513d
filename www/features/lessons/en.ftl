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
    .rest = One call fills one { queens-line }. Each running call has a box under Calls, with its own loop variable. Step, and watch them pile up.
stage-4 = The dry run
    .rest = Each step adds a row to the table, with its reason and the state after it. Before each undo, vote on what comes next.
stage-4b = The dry run, as books print it
    .rest = The same search in ten rows: rejections are left out, and a run of undos is one row.
stage-5 = Draw the tree
    .rest =
        A node is a queen, { $labels ->
            [position] a B or cross
           *[other] a cross
        } a rejection. The bar under the tree fills as boards are ruled out. Draw the next subtree, then step.
stage-6 = No solution
    .rest = Step until every board is ruled out: that is a proof. The numbers under the board count the work.
stage-6b = No solution
    .rest = How many squares will it take to prove the same of n{"\u00A0"}={"\u00A0"}2? Guess, then step.
stage-7 = The constant-time test
    .rest = Three arrays record the taken lines. Point at a square, then at a cell of an array. Why are three look-ups enough?
stage-8 = The cost of n = 8
    .rest = With no pruning, the tree has 19,173,961 nodes. Guess how many of them backtracking visits.
stage-8b = The cost of n = 8
    .rest = Keeping to one queen a column prunes much. Testing the diagonals too prunes nearly all.
stage-8c = The cost of a test
    .rest = The first five methods test the same squares. Compare their figures under Cells read.
stage-9 = Break the code
    .rest = The faulty program has one bug. Step until the two boards differ. Why does it reject a safe square?
stage-9b = Break the code
    .rest = Its undo never clears the column and the diagonals. Step to the end, and watch safe squares being rejected.
stage-10 = Exit question
    .rest = Write down the next two queens to be taken back, and the next square to be tested. Then step. That ends the lesson.

## The stages of the second lesson

stage-p1 = Queens again
    .rest = Step, and find four lines in the code: the choices, the test, the placement and its undo.
stage-p2 = Colouring
    .rest = The problem is new, but solve has the same shape. Which of its lines changed? What is a level now?
stage-p3 = Subset sum
    .rest = A node is the sum so far, with or without each item. Step, and at each cross say why the sum cannot reach exactly 15.
stage-p3b = Subset sum, the code
    .rest = The code has the same shape, and the target is 8. Why is a solution recorded before the last item? What does undo put back?
stage-p4 = The exam question
    .rest = Draw the tree for 3, 4, 5, 6 and target 13 on paper. Enter it with Take, Leave and Backtrack, and press Finish for the marks.
stage-p5 = Permutations
    .rest = A level is a slot, and a choice is an item. Before each undo, vote on where the search resumes.
stage-p6 = Equal items
    .rest = The first slot has had 1a, and 1b is next. Which orders would 1b give there? Then step.
stage-p7 = One template
    .rest = Read each row across. What stays the same, and what does a problem have to supply?
stage-p8 = Your turn
    .rest = Write this method from the template. Type n{"\u00A0"}={"\u00A0"}2 in the box beside Run, press Run, and step through the tree.
stage-p8b = Your turn
    .rest = Run this answer for n{"\u00A0"}={"\u00A0"}2: it finds (()), then ()(). “Bring back my text” returns to yours. That ends the lesson.

## The stages of the third lesson, the lab

lab-language = Language of the lab
    .option =
        { $option ->
           *[python] Python
            [java] Java
            [javascript] JavaScript
            [cpp] C++
            [c] C
        }
# The line of the example Subsets that takes a choice back.
lab-undo =
    { $language ->
       *[python] path.pop()
        [java] path.remove(path.size() - 1);
        [javascript] path.pop();
        [cpp] path.pop_back();
        [c] size--;
    }
stage-lab1 = Run an example
    .rest = Choose your language here. Guess how many subsets [1,2,3] has, and press Run.
stage-lab2 = Read the tree
    .rest = Each node is one call of pick. Step to the end, and watch what path holds. Why are there 8 calls?
stage-lab3 = Break it
    .rest = Delete the line “{ lab-undo }”, which takes a choice back. Guess what will change, and press Run.
stage-lab4 = Read the broken tree
    .rest = With a line deleted in stage 3, the same 8 calls give a wrong answer. Go to step 8, and step on. What is left behind in path, and which answer does it spoil first? If you see no wrong answer, go back to stage 3.
stage-lab4b = Mend it
    .rest = Run the program that you broke in stage 3, and say why its answer is wrong. Then press Explain under the editor, Show the fix, and Apply the fix. If you have not broken it yet, go back to stage 3.
stage-lab5 = Break it another way
    .rest = In the call of pick, change i{"\u00A0"}+{"\u00A0"}1 to start{"\u00A0"}+{"\u00A0"}1, and press Run. Step, and count the calls. Where is an item first chosen twice?
stage-lab6 = Write the next problem
    .rest = Fill in this method as in Subsets, but record path only when it holds k numbers. Press Run until the page says that it is right.
stage-lab7 = Prune it
    .rest = Run your program from stage 6, and step through its tree. Which calls lead to no answer? Skip a number when too few are left to fill path, and run again.
stage-lab8 = Compare
    .rest = Run this answer. It makes 10 calls, and 15 without pruning. “Bring back my text” returns to your programs. That ends the lab.
