## The search for a fix

fix-panel = Fix
fix-searching =
    { $tried ->
        [0] Looking for a fix…
       *[other] Looking for a fix: { $tried } tried
    }
fix-again = Look for a fix
fix-none = No fix was found.
    .tried =
        { $isOutOfTime ->
            [yes] The time ran out after { $tried } small edits, and none made the program right.
           *[no] None of { $tried } small edits made the program right.
        }
    .unreadable = Mend the error first. Until then, only the spelling of a name can be tested.
    .unknown = The page does not know the right answer, so it tested only the spelling of names. To test more, choose its problem or give the expected output in the menu below.
fix-place =
    { $place ->
        [before] Something is missing before line { $line }.
        [after] Something is missing after line { $line }.
       *[on] The mistake is on line { $line }.
    }
    .repeated = The same mistake is on lines { $lines }.
    .two =
        { $count ->
            [1] Two edits are needed at line { $lines }.
           *[other] Two edits are needed, at lines { $lines }.
        }
    .perhaps =
        { $count ->
            [1] The mistake may be at line { $lines }.
           *[other] The mistake may be at lines { $lines }.
        }
fix-tested = With a small edit there, the program was right for all { $count } inputs tried.
    .range = With a small edit there, the program was right for n = { $least } to { $most }.
    .sizes = With a small edit there, the program was right for n = { $sizes }.
    .expected = With a small edit there, the program gives the output that you expect. It passes that one case, perhaps by chance, so try other inputs.
    .runs = With a small edit there, the program runs to its end. The page cannot tell whether its answer is right.
    .unusual = Its moves still differ from the usual search.
fix-explain = Explain
fix-show = Show the fix
fix-apply = Apply the fix
fix-applied = The fix is applied.
    .undo = Undo the fix
fix-effect = The mistake first shows at step { $step }.
    .go = Go there
    .here = The mistake first shows here.
    .variable = The variable { $name } is { $own }, and without the mistake it would be { $wanted }.
    .move = Without it, this step would be: { $move }
fix-perhaps = If this is the mistake:

## One sentence for each kind of mistake in fix/src/table. $old and $new are code.

fix-why = What is wrong
    .comparison = The comparison { $old } is true in the wrong cases, and should be { $new }.
    .assigns = { $old } assigns a value, where { $new } would compare two.
    .compares = { $old } compares two values and changes nothing, where { $new } would assign one.
    .logic = { $old } joins its tests the wrong way: “and” needs all of them to hold, and “or” needs only one.
    .extra-test = { $old } has a test too many, and { $new } is enough.
    .negation = The test { $old } is the wrong way round, and should be { $new }.
    .truth = { $old } has the opposite truth value to the one that is needed.
    .arithmetic = { $old } has the wrong operator, and should be { $new }.
    .changes-argument = { $old } changes the caller's own variable, where { $new } would only pass the next value.
    .absolute = A difference in { $old } can be negative, so equal distances are missed unless its absolute value is compared.
    .off-by-one = { $old } is off by one, and should be { $new }.
    .offset = The index in { $old } can be negative, so it needs an offset, as in { $new }.
    .array-size = The array is too short for the indices that it gets, and needs { $new }.
    .unset = { $old } is read before it has been given a value.
    .letter = { $old } uses another sign than the rest of the program, and should be { $new }.
    .variable = { $old } uses the wrong value, and should be { $new }.
    .start = { $old } starts the loop at the wrong place, and should be { $new }.
    .order = Two parts of { $old } are the wrong way round.
    .jump = { $old } goes on at the wrong place, so the wrong choices are tried or skipped; it should be { $new }.
    .missing-return = The function must stop here with { $new }, and it does not.
    .lost-result = { $old } throws the result of the call away, so the caller never learns what was found.
    .early-return = { $old } ends the function before the other choices have been tried.
    .extra-return = { $old } leaves too early, while there is still work to do.
    .extra-statement = { $old } makes a change that should not be made.
    .semicolon = The semicolon ends the statement, so the code after it is not inside it.
    .counter = The loop never moves on to its next choice, because { $new } is missing.
    .move-out = { $old } is inside { $new }, and belongs outside it.
    .move-in = { $old } is outside { $new }, and belongs inside it.
    .too-early = { $old } runs too early, and belongs after { $new }.
    .too-late = { $old } runs too late, and belongs before { $new }.
    .undo = { $old } is not undone after the call, so the next choice starts with it still in place.
    .wrong-undo = { $old } does not undo the change that was made before the call, and { $new } would.
    .mark = { $old } undoes a change that is never made before the call.
    .one-direction = { $old } looks in one direction only, so a clash in the other is missed.
    .restart = This loop goes on from where the one before it stopped, and should start afresh with { $new }.
    .else = { $old } runs whatever { $new } decides, and should run only when that test fails.
    .empty-input = When { $old } is empty there is nothing to choose, and the search still records one empty answer.
    .live-list = { $old } keeps the list itself and not a copy, so undoing a choice also changes what was kept.
    .deep-copy = { $old } still shares its rows with the board, so undoing a choice also changes what was kept.
    .wrapped = { $old } puts the list itself inside another list, where a copy of its items is needed.
    .join = { $old } writes the row with commas, where only its letters are wanted.
    .rows = { $old } repeats one row, so a change to one row shows in all of them.
    .reference = { $old } is a copy, so what the call does to it is lost when the call returns.
    .value = { $old } is the caller's own variable, so what one call does to it stays for the next choice.
    .reset = { $old } still holds what the last search left in it, and must start afresh each time.
    .default = A default value is made only once, so { $old } starts with what the last search left in it.
    .outer-name = Assigning to { $old } makes a new local variable, unless the function says { $new }.
    .shared-name = { $old } is shared by all the calls, so a deeper call changes it for its caller.
    .never-called = { $old } is defined and never called.
    .sort = The search relies on the order of { $old }, which is never sorted.
    .spelling = { $old } is a misspelling of { $new }.
    .own-name = { $old } belongs to the object, and must be written { $new }.
    .unknown-name = There is no variable { $old } here, and { $new } is the one that is needed.
    .special-case = { $old } answers some inputs wrongly without searching, and the search itself gets them right.
    .method = This kind of collection has no such method as in { $old }, and needs { $new }.
    .edge = { $old } is tested and { $new } is not, so the search can leave the board on that side.
    .overshoot = The search stops at { $old }, and does not stop once { $new }.
    .list-end = { $old } can be outside the list, so { $new } must be tested first.
    .brackets = { $old } names a method without calling it, and should be { $new }.
