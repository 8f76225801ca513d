## The headline, and the notes under it

solutions-headline =
    { $total ->
        [none] Solutions
        [0] No solution
        [one] 1 solution
       *[other] { $total } solutions
    }
    .rest =
        for n = { $n }{ $given ->
            [0]
                { $blocks ->
                    [0] {""}
                   *[other] {" "}with { queens-extras }
                }
           *[other] {" "}with { queens-extras }
        }{ $classes ->
            [0] .
            [one] , in 1 class.
           *[other] , in { $classes } classes.
        } { $total ->
            [0] {""}
           *[other] Choose one to watch the step that finds it.
        }
solutions-first-few = Without a count, the gallery holds at most the first { $most }.
solutions-switches = Choosing any but the first sets Watch to find all solutions.
solutions-without-bug = These are the true solutions. Choosing one takes the deliberate bug out.

## Counting

solutions-again = Count again
solutions-counting =
    { $unit ->
       *[none] Counting
        [seconds] Counting: about { $seconds } s left
        [minutes] Counting: about { $minutes } min left
    }
solutions-counted =
    { $workers ->
        [0] Counted in { $time } without workers, which are not available
        [one] Counted in { $time } on 1 worker
       *[other] Counted in { $time } on { $workers } workers
    }
solutions-seconds = { NUMBER($seconds, minimumFractionDigits: 3, useGrouping: 0) } s
solutions-count-limit = Counting goes up to n = { $most }.

## Grouping by symmetry

group = Group by symmetry
    .limit = Grouping goes up to n = { $most }.
    .meaning =
        The boards of a class are turns and mirror images of each other.{ $plain ->
           *[yes] {""}
            [no] {" "}Images that miss a given queen or use a blocked square are left out.
        }
solutions-grouping = Grouping
solutions-class =
    { $boards ->
        [one] Class { $number }: 1 board
       *[other] Class { $number }: { $boards } boards
    }

## The gallery

solutions-no-board = There is no solution, so there is no board to export.
solutions-no-such = The gallery has no solution { $solution }.
solutions-gallery = Gallery of solutions
solutions-board = Solution { $number }: { $vector }
solutions-range = { $first } to { $last }
solutions-earlier = Earlier solutions
solutions-later = Later solutions
solutions-searching = Searching
solutions-resume = Go on

## Printing and exports

solutions-on-paper = Only the boards near those on screen are printed. Share > Export can save the list as a file.
# This is suggested when there are too many solutions to export as one picture.
narrow-solution = “{ go-to-solution }”
