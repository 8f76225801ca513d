### These are the messages of graph colouring. $at is a colour's name, and $option is that colour's number.

## Links, and settings that are refused

allowed-edges = It takes a comma-separated list of edges such as 0.1, with vertices from 0.
error-bad-vertices = A graph has from 1 to { $most } vertices, not { $value }.
error-bad-colours = A colouring has from 1 to { $most } colours, not { $value }.
error-edge-loop = The edge { $vertex }-{ $vertex } is a loop. An edge joins two different vertices.
error-unknown-vertex = There is no vertex { $vertex }: this graph's vertices run from { $first } to { $last }.

## The setup menu

colouring-setup = Colouring: { $graph }, { colouring-colours }
colours = Number of colours
    .value =
        { $value ->
            [one] 1 colour
           *[other] { $value } colours
        }
    .less = Fewer colours
    .more = More colours
graph = Graphs to try
graph-square = Square
graph-diagonal = Square with a diagonal
graph-pentagon = Pentagon
graph-australia = Map of Australia
graph-petersen = Petersen graph
graph-own = Your graph
graph-form = Or type your own
    .vertices = Vertices
    .edges = Edges
    .submit = Draw this graph
    .example =
        { $base ->
           *[0] 0-1, 1-2
            [1] 1-2, 2-3
        }
colouring-no-zero = There is no vertex 0: vertices count from 1. “{ base }” can change that.
colouring-more-vertices =
    { $base ->
       *[0] Raise Vertices, or count from 1 under “{ base }”.
        [1] Raise Vertices.
    }
colouring-not-a-count = Vertices must be a whole number, not "{ $typed }".
colouring-not-an-edge = "{ $typed }" is not an edge. Write each edge as two vertices, such as { $first }-{ $second }, with commas between edges.

## The names of the colours

colour-purple = purple
colour-yellow = yellow
colour-teal = teal
colour-pink = pink
colour-brown = brown
colour-grey = grey
colour-lime = lime
colour-orange = orange

## The picture, and the panel of the safety test

colouring-picture = Graph
colouring-join =
    { $held ->
        [none] Click two vertices to join or part them
       *[other] Now click another vertex, or { $held } to cancel
    }
colouring-palette = Pick a colour
colouring-vertex =
    Vertex { $vertex }, { $colour ->
        [none] no colour
       *[other] { $colour }
    }, { $joined ->
        [none] no neighbours
       *[other] joined to { $joined }
    }{ $held ->
        [yes] , picked
       *[no] {""}
    }
colouring-named =
    { $name ->
        [none] { $vertex }
       *[other] { $vertex } ({ $name })
    }
colouring-reads =
    { $vertex ->
        [none] The colours
       *[other] What the safety test reads for vertex { $vertex }
    }
colouring-holders =
    { $count ->
        [0] free
       *[other]
            { $short ->
                [yes] on { $holders }
               *[no]
                    { $count ->
                        [one] on neighbour { $holders }
                       *[other] on neighbours { $holders }
                    }
            }
    }

## The dry run, the counters and the tree

colouring-level = vertex { $level }
colouring-column = Vertex
colouring-cell = { $vertex }
colouring-pick = { $at } for vertex { $vertex }
colouring-choice = { $at } ({ $option })
colouring-why = { colouring-choice }: { any-why }
colouring-counter-tested =
    { $count ->
        [one] colour tested
       *[other] colours tested
    }
colouring-counter-placed =
    { $count ->
        [one] colour placed
       *[other] colours placed
    }
colouring-tree = Search tree, one level for each vertex. Arrow keys move, Enter goes to a node's step.
colouring-node =
    { $kind ->
       *[place] Vertex { $vertex } coloured { $at } at step { $step }{ tree-outcome }
        [reject] Vertex { $vertex } refused { $at } at step { $step }{ tree-outcome }
    }
colouring-folded =
    Folded below it: { $placed ->
        [one] 1 colour
       *[other] { $placed } colours
    } placed, { $rejected } rejected, { solutions-noun }.
colouring-wedge =
    { $pruned ->
        [one] 1 colouring
       *[other] { $size } colourings
    }
colouring-prunes = That prunes { colouring-wedge }.
colouring-ruled-out = full colourings ruled out{ by-tests }

## Each step

colouring-vertices =
    { $vertices ->
        [one] 1 vertex
       *[other] { $vertices } vertices
    }
colouring-colours =
    { $colours ->
        [one] 1 colour
       *[other] { $colours } colours
    }
colouring-start = Colour { colouring-vertices } with { colouring-colours }
    .rest = so that no edge joins two of the same colour. Backtracking colours one vertex at a time, and takes a colour back at a dead end.
colouring-place = Colour vertex { $vertex } { $at }.
    .action = Place
    .summary = Place { $at } on vertex { $vertex }
    .rest =
        No neighbour is { $at }. { $full ->
            [yes] Every vertex has a colour.
           *[no] The next step is one call deeper.
        }
colouring-reject = Reject { $at } for vertex { $vertex }.
    .action = Reject: { colouring-reject.why }
    .why =
        { $culprits ->
            [one] used by vertex { $blamed }
           *[other] used by vertices { $blamed }
        }
    .rest = { $reason }
colouring-taken =
    { $count ->
        [one] Its neighbour, vertex { $neighbours }, is { $at } already.
       *[other] Its neighbours, vertices { $neighbours }, are { $at } already.
    }
colouring-undo =
    { $callers ->
        [0] Undo { $at } on vertex { $vertex }.
       *[other] Undo the colours of vertices { $levels }.
    }
    .summary =
        { $why ->
            [solution] Solution recorded
           *[no-safe-choice] Vertex { $returned } has no safe colour
        }: undo { $callers ->
            [0] vertex
           *[other] vertices
        } { $levels }
    .action = Undo: { colouring-undo.why }
    .why =
        { $why ->
            [solution] solution recorded
            [no-safe-choice] no safe colour below
           *[all-tried] all tried below
        }
    .rest =
        { $call } { $why ->
            [solution] recorded a solution
            [no-safe-choice] found no safe colour
           *[all-tried] tried all its colours{ found-below }
        } { and-returned } { $resume ->
            [none]
                { $done ->
                    [yes] Vertex { $level } has no more colours.
                   *[no] Vertex { $level } has no more colours, so its call returns too.
                }
           *[other] Vertex { $level } resumes at { $resumeAt }.
        }
colouring-solution = Solution { $solutions }.
    .action = Record solution { $solutions }
    .summary = Place { $at } on vertex { $vertex }, and record the colouring
    .rest = No edge joins two of the same colour: { $options }.
colouring-ending =
    { $solutions ->
        [0] No colouring with { colouring-colours } exists: it took { $tested } tests to show that.
       *[other] { any-ending }
    }
colouring-vote = Vote: which colour is taken back, and where does the search resume?

## The title of a search, in a heading or a file

colouring-subject = colouring { colouring-vertices } with { colouring-colours }
colouring-title = { colouring-subject }, { title-stop }
colouring-title-by-hand = { colouring-subject }, a dry run by hand
