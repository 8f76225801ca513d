%% The method arrays. tools/listings.js explains the notation.
const n = $n;
// {rows-from-1}                                            ?from-1
const board = Array.from({ length: $size }, () =>           ?!count
  Array($size).fill("."));                                  ?!count
const $columns = Array($size).fill(false);
const diag_sum = Array($sums).fill(false);
const diag_diff = Array(2 * n - 1).fill(false);
const solutions = [];                                       ?!count

function solve($row) {                                      @start
%let done $row === n                                        ?!from-1
%let done $row > n                                          ?from-1
  if ($done) return record();                               ?void @record
  if ($done) return 1;                                      ?tally @record
%if first
  if ($done) {
    record();                                               ?!count @record
    return true;                                            @record
  }
%end
  let count = 0;                                            ?tally
  for (let $col = $base; $col $within n; $col++) {          @loop
    const s = row + col, d = row - col + n - 1;
    if ($columns[$col] || diag_sum[s] || diag_diff[d])      @reject
      continue;                                             @reject
    place(row, col);                                        @place
    solve($row + 1);                                        ?void @call
    count += solve($row + 1);                               ?tally @call
    if (solve($row + 1)) return true;                       ?first @call
    undo(row, col);                                         @undo
  }
  return false;                                             ?first
  return count;                                             ?tally
}

function place(row, col) {
  board[row][col] = "Q";                                    ?!count
  $columns[$col] = true;
  diag_sum[row + col] = true;
  diag_diff[row - col + n - 1] = true;
}

function undo(row, col) {
  board[row][col] = ".";                                    ?!count
  $columns[$col] = false;
  diag_sum[row + col] = false;
  diag_diff[row - col + n - 1] = false;
}

%if count
console.log("Solutions: " + solve($base));                  ?tally
console.log("Solutions: " + (solve($base) ? 1 : 0));        ?first
%else
function record() {
  solutions.push(board.map((line) => line.join("")));       ?!from-1
  const lines = board.slice(1);                             ?from-1
  solutions.push(lines.map((line) => line.slice(1).join("")));   ?from-1
}

solve($base);
console.log("Solutions: " + solutions.length);
for (const found of solutions) console.log("\n" + found.join("\n"));
%end
